import pytest
from tabletop import fighter

import turnwright

SPELLS = {
    "bolt": {"range": 60, "damage": "1d6"},
    "spark": {"time": "bonus", "range": 60, "damage": "1d4"},
    "storm": {"time": "2 actions", "range": 60, "damage": "2d6", "cost": {"mana": 2}},
    "sleep": {"range": 60, "damage": "1", "prepared": False},
}
ITEMS = {
    "potion": {"heal": "1d4"},
    "rope": {},
    "anvil": {"tags": ["heavy"]},
    "wand": {"activate": "cast", "range": 30, "damage": "1d10"},
}
ROUND = ("ana end", "bo end", "orc end")


@pytest.fixture
def hall(table):
    stats = {"str": 14, "dex": 16, "knowledge": 12}
    ana = fighter(
        "party",
        (1, 1),
        stats=stats,
        skills=["stealth", "medicine"],
        spells=SPELLS,
        items=ITEMS,
        resources={"mana": 4},
    )
    ana["attacks"]["bow"] = {"bonus": 5, "damage": "1d6", "range": 80}
    orc = fighter("foes", (2, 1), features=["opportunity-attack"], stats={"perception": 12})
    rows = ["." * 12] * 4 + ["#########..."] + ["." * 12] * 2
    creatures = {"ana": ana, "bo": fighter("party", (1, 2)), "orc": orc}
    table.start("psr", creatures, map=rows, objects={"lever": {"hp": 5, "at": [0, 0]}})
    table.play("gm set ana reactions.catch never", "gm set bo reactions.catch never")
    return table


def test_psr_action_can_come_from_the_stat_block(hall):
    """psr.action: there is one a turn."""
    hall.play("gm set ana abilities.roar {range: 30, damage: 2}", "ana ability roar at orc")
    assert hall.orc.hp == 18
    assert hall.refused("ana attack orc").rule == "psr.action"


def test_psr_bonus_is_one_a_turn(hall):
    """psr.bonus: Jump is one, as far as the Str score."""
    assert hall.refused("ana jump to 4,3").code == "out-of-range"
    hall.play("ana jump to 3,2")
    assert hall.refused("ana gulp potion").rule == "psr.bonus"


def test_psr_reaction_returns_with_the_turn_not_the_round(hall):
    """psr.reaction: at the start of the creature's turn."""
    hall.play(
        *ROUND[:2],
        "orc end",
        "ana move to 0,1",
        "orc react opportunity-attack",
        "roll 2",
        "ana end",
    )
    assert hall.orc.budget["reaction"] == 0
    hall.play("bo end")
    assert hall.orc.budget["reaction"] == 1


def test_psr_attack_draws_picks_up_and_needs_sight(hall):
    """psr.attack: a weapon, an unarmed strike or an improvised weapon; a creature or an object."""
    hall.play("ana attack orc with unarmed", "roll 8")
    assert hall.orc.hp == 17
    hall.play("undo action", "ana attack lever with bow", "roll 20")
    assert hall.lever.hp == 0
    hall.play("ana drop rope", "ana end", "bo attack orc with rope", "roll 12")
    assert (hall.asked, hall.bo.items) == ("roll 1d4", ["rope", "sword"])
    hall.play("undo action", "gm add orc invisible")
    assert hall.refused("bo attack orc").rule == "psr.attack"


def test_psr_attack_against_cover(table):
    """psr.attack: half cover is +2."""
    bow = {"bow": {"bonus": 0, "damage": "1", "range": 80}}
    table.start(
        "psr",
        {"ana": fighter("party", (0, 1), attacks=bow), "orc": fighter("foes", (4, 1))},
        map="......\n..#...\n......",
    )
    table.play("ana attack orc")
    assert "13 against 14, a miss" in table.game.do("roll 13")[0].text


def test_psr_opportunity_only_for_moving_away(hall):
    """psr.opportunity: not for coming near or circling, nor unseen, nor at disadvantage."""
    hall.play("ana move to 2,0")
    assert hall.asked == "turn ana"
    for edit in ("gm add ana invisible", "gm add orc prone", "gm revoke orc opportunity-attack"):
        hall.play(edit, "ana move to 4,0")
        assert hall.asked == "turn ana"
        hall.play("undo", "undo")
    hall.play("ana move to 4,0", "orc pass", "ana move to 3,0")
    assert hall.asked == "turn ana"
    assert "psr.opportunity" in hall.play("ana move to 4,0", "orc react opportunity-attack")


def test_psr_opportunity_never_on_a_shove(hall):
    """psr.opportunity: only on the mover's own turn."""
    hall.play("gm set bo abilities.gust {range: 30, push: 10}", "ana end", "bo ability gust at ana")
    assert (hall.asked, hall.ana.at) == ("turn bo", (1, 0))


def test_psr_cast_needs_the_spell_learned_and_prepared(hall):
    """psr.cast: it then does what it says."""
    assert hall.refused("ana cast sleep at orc").rule == "psr.cast"
    hall.play("ana cast bolt at orc", "roll 4", "ana end")
    assert hall.orc.hp == 16
    assert hall.refused("bo cast bolt at orc").rule == "psr.cast"


def test_psr_cast_once_a_turn(hall):
    """psr.cast.once: even as a bonus action."""
    hall.play("ana cast bolt at orc", "roll 1")
    assert hall.refused("ana cast spark at orc").rule == "psr.cast.once"


@pytest.mark.parametrize(
    "breaks", [(*ROUND, *ROUND), ("gm add ana incapacitated",), ("gm set ana hp 0",)]
)
def test_psr_cast_long_is_lost_when_broken(hall, breaks):
    """psr.cast.long: nothing is paid."""
    hall.play("ana cast storm at orc")
    assert hall.ana.progress == {"storm": 1}
    hall.play(*breaks)
    assert (hall.ana.progress, hall.ana.resources) == ({}, {"mana": 4})


def test_psr_cast_long_happens_with_the_last(hall):
    """psr.cast.long: and is paid for then."""
    hall.play("ana cast storm at orc", *ROUND, "ana cast storm at orc", "roll 3 4")
    assert (hall.orc.hp, hall.ana.resources, hall.ana.progress) == (13, {"mana": 2}, {})


def test_psr_cast_item_is_the_turns_cast(hall):
    """psr.cast.item: not Use."""
    assert hall.refused("ana use wand on orc").rule == "psr.cast.item"
    assert "psr.cast.item" in hall.play("ana cast wand at orc", "roll 7")
    assert hall.refused("ana cast spark at orc").rule == "psr.cast.once"


def test_psr_dash(hall):
    """psr.dash: one more move."""
    hall.play("ana dash")
    assert hall.ana.budget["move"] == 60


def test_psr_deduce(hall):
    """psr.deduce: Knowledge or Perception, and the narrator reads the total."""
    assert hall.refused("ana deduce str").rule == "psr.deduce"
    hall.play("ana deduce knowledge medicine")
    assert hall.game.do("roll 10")[0].text.endswith(": 13.")
    assert hall.asked == "turn ana"


def test_psr_dodge_needs_to_see_the_attacker(hall):
    """psr.dodge: until the dodger's next turn starts."""
    hall.play("ana dodge", "gm save ana reflex mark 10")
    assert hall.asked == "roll 2d20"
    hall.play("roll 1 2", "ana end", "bo end", "orc attack ana", "roll 19 2")
    assert hall.asked == "turn orc"
    hall.play("undo", "gm add orc obscured")
    assert hall.asked == "roll 1d20"
    hall.play("roll 2", "orc end")
    assert hall.ana.conditions == []


@pytest.mark.parametrize("condition", ["incapacitated", "grappled"])
def test_psr_dodge_lost(hall, condition):
    """psr.dodge.lost: and it does not come back."""
    assert "psr.dodge.lost" in hall.play(
        "ana dodge", f"gm add ana {condition}", f"gm clear ana {condition}"
    )
    assert hall.ana.conditions == []


def test_psr_help_is_within_5_ft_and_not_for_the_grappled(hall):
    """psr.help: an ally, or for Setup an enemy."""
    assert hall.refused("ana aid orc").rule == hall.refused("ana setup bo").rule == "psr.help"
    hall.play("gm add bo grappled")
    assert hall.refused("ana aid bo").rule == "psr.help"
    hall.play("undo", "gm set bo at 5,3")
    assert hall.refused("ana assist bo stealth").code == "out-of-range"


def test_psr_help_aid_frees_only_one_with_hit_points(hall):
    """psr.help.aid: the check comes first."""
    hall.play("gm set bo hp 0", "gm add bo prone", "ana aid bo", "roll 6")
    assert (hall.bo.hp, hall.bo.conditions) == (0, ["down", "prone"])
    hall.play("undo", "roll 7")
    assert (hall.bo.hp, hall.bo.conditions) == (1, [])


def test_psr_help_assist_can_be_saved_and_lapses(hall):
    """psr.help.assist: once, for a skill of the helper's."""
    assert hall.refused("ana assist bo athletics").rule == "psr.help.assist"
    hall.play("ana assist bo stealth", "gm check bo dex stealth mark 9")
    assert hall.asked == "roll 2d20"
    hall.play("bo save-assist")
    assert hall.asked == "roll 1d20"
    hall.play("roll 5", *ROUND)
    assert hall.bo.conditions == []


def test_psr_help_setup_is_kept_by_an_attack_that_has_advantage(hall):
    """psr.help.setup: a Tiny creature cannot."""
    hall.play("ana setup orc", "ana end", "gm add bo invisible", "bo attack orc", "roll 2 3")
    assert hall.orc.conditions == ["set-up"]
    hall.play("undo", "gm clear bo invisible", "roll 2 3")
    assert hall.orc.conditions == []
    hall.play("bo end", "orc end", "gm set ana size tiny")
    assert hall.refused("ana setup orc").rule == "psr.help.setup"


def test_psr_hide_out_of_sight_and_hearing(hall):
    """psr.hide: by cover or by being obscured."""
    assert hall.refused("ana hide").rule == "psr.hide"
    hall.play("gm add ana obscured", "gm add ana heard")
    assert hall.refused("ana hide").rule == "psr.hide"
    hall.play("undo", "ana hide")
    assert "hidden" in hall.ana.conditions


def test_psr_hide_with_no_map_is_a_ruling(table):
    """psr.hide: a no keeps the action."""
    table.start("psr", {"ana": fighter("party"), "orc": fighter("foes")})
    table.play("ana hide", "rule no")
    assert table.ana.budget["action"] == 1
    table.play("ana hide", "rule yes")
    assert table.ana.conditions == ["hidden"]


@pytest.mark.parametrize(
    "giveaway",
    [('ana say "boo"',), ("gm set orc at 5,6",), ("gm add ana heard", "gm clear ana heard")],
)
def test_psr_hide_stay_only_while_it_holds(hall, giveaway):
    """psr.hide.stay: being seen, heard or speaking ends it."""
    hall.play("gm set ana at 1,6", "ana hide")
    assert "psr.hide.stay" in hall.play(*giveaway)
    assert hall.ana.conditions == []


def test_psr_hide_stay_counts_as_invisible(hall):
    """psr.hide.stay: it attacks with advantage, which gives it away."""
    hall.play("gm add ana obscured", "ana hide", *ROUND, "ana attack orc")
    assert hall.asked == "roll 2d20"
    hall.play("roll 1 2")
    assert hall.ana.conditions == ["obscured"]


def test_psr_hide_notice(hall):
    """psr.hide.notice: the observer rolls against the Stealth mark."""
    hall.play("gm set ana at 1,6", "ana hide", "gm notice orc ana")
    assert hall.game.prompt.who == ["orc"]
    hall.play("roll 13")
    assert hall.ana.conditions == ["hidden"]
    hall.play("gm notice orc ana", "roll 14")
    assert hall.ana.conditions == []


def test_psr_hide_mark(hall):
    """psr.hide.mark: disadvantage counts once, however many causes it has."""
    assert (hall.ana.stats["stealth-mark"], hall.bo.stats["stealth-mark"]) == (15, 10)
    hall.play("gm add ana loud-attire", "gm set ana items.mail {tags: [loud], worn: true}")
    assert hall.ana.stats["stealth-mark"] == 10
    hall.play("gm set bo skills [sneaking]", "ana assist bo stealth")
    assert hall.bo.stats["stealth-mark"] == 17


def test_psr_improvise(hall):
    """psr.improvise: any kind of d20 roll; impossible keeps the action."""
    hall.play('ana improvise "lift the hall"', "rule no")
    assert hall.ana.budget["action"] == 1
    hall.play('ana improvise "swing"', "rule save reflex mark 12")
    assert hall.game.do("roll 9")[-1].text == "Ana succeeds: swing."
    assert hall.ana.budget["action"] == 0


def test_psr_influence(hall):
    """psr.influence: the mark comes first, and then a Charisma check."""
    hall.play("ana influence orc bo persuasion", "rule mark 15")
    assert "charisma (persuasion) check: 15 against 15" in hall.game.do("roll 15")[0].text


def test_psr_ready_is_kept_when_declined(hall):
    """psr.ready: a readied Dash moves at once."""
    hall.play(
        "gm set orc at 9,1",
        'ana ready dash when "the wagon passes"',
        "ana end",
        "gm trigger ana",
        "ana pass",
    )
    hall.play("gm trigger ana")
    assert hall.refused("ana react readied to 8,1").code == "out-of-range"
    hall.play("ana react readied to 7,1")
    assert (hall.ana.at, hall.ana.budget["reaction"], hall.asked) == ((7, 1), 0, "turn bo")


def test_psr_ready_cast_names_its_spell(hall):
    """psr.ready.cast: it is that turn's Cast."""
    assert hall.refused('ana ready cast when "it moves"').rule == "psr.ready.cast"
    hall.play("ana ready cast bolt when enemy-moves")
    assert hall.refused("ana cast spark at orc").rule == "psr.cast.once"
    hall.play("ana end", "bo end", "orc move to 3,1", "ana react readied", "roll 5")
    assert hall.orc.hp == 15


def test_psr_ready_bonus_rules_out_another(hall):
    """psr.ready.bonus: before or after."""
    hall.play('ana ready gulp potion when "I am hit"')
    assert hall.refused("ana jump to 0,1").rule == "psr.ready.bonus"
    hall.play("undo", "ana jump to 1,0")
    assert hall.refused('ana ready gulp potion when "I am hit"').rule == "psr.ready.bonus"


def test_psr_use_an_item_or_an_object(hall):
    """psr.use: not for what needs an attack roll."""
    assert hall.refused("ana use bow on orc").rule == "psr.use"
    for command in ("ana use rope", "ana use lever", 'ana use "the key"'):
        assert "psr.use" in hall.play(command)
        assert hall.ana.budget["action"] == 0
        hall.play("undo")


def test_psr_gulp(hall):
    """psr.gulp: the bonus action."""
    assert hall.refused("ana gulp rope").rule == "psr.gulp"
    hall.play("gm set ana hp 18", "ana gulp potion", "roll 4")
    assert (hall.ana.hp, hall.ana.budget["action"], hall.ana.budget["bonus"]) == (20, 1, 0)
    assert "potion" not in hall.ana.items


@pytest.mark.parametrize("throw", ["rope to 6,1", "anvil to 3,1", "rope to 4,1 in an arc"])
def test_psr_toss_that_is_hard_goes_to_the_narrator(hall, throw):
    """psr.toss: farther, heavy, or in an arc."""
    hall.play(f"ana toss {throw}")
    assert hall.asked == "ruling"


def test_psr_toss_in_an_arc_passes_over_those_between(hall):
    """psr.toss: unless its check fails."""
    hall.play("ana toss rope to 5,1 in an arc", "rule check dex mark 10", "roll 7")
    assert hall.game.state["ground"] == [{"item": "rope", "at": [5, 1]}]
    hall.play("undo", "roll 6")
    assert hall.asked == "reaction orc"


def test_psr_toss_catch_asks_the_nearest_first(hall):
    """psr.toss.catch: friend or foe."""
    hall.play(
        "gm set bo at 4,2",
        "bo standing catch ask",
        "ana toss rope to 5,1",
        "orc pass",
        "bo react catch",
    )
    assert ("rope" in hall.bo.items, hall.bo.budget["reaction"]) == (True, 0)


def test_psr_stow_takes_use_and_dropping_is_free(hall):
    """psr.stow: anyone can claim what is dropped."""
    hall.play("ana stow rope", "ana drop sword")
    assert hall.ana.budget["action"] == 0
    assert hall.refused("bo drop sword").code == "not-now"
    hall.play("ana drop rope", "ana end", "bo pick-up rope")
    assert "rope" in hall.bo.items


def test_psr_round_is_ordered_by_reflex(table):
    """psr.round: the higher of Dex and Perception."""
    creatures = {
        "ana": fighter("party", stats={"dex": 14}),
        "orc": fighter("foes", stats={"dex": 8, "perception": 16}),
    }
    table.game = turnwright.open({"rules": "psr", "creatures": creatures}, dice="manual")
    assert "psr.round" in table.play("roll 10", "roll 10")
    assert table.game.state["order"] == ["orc", "ana"]


def test_psr_toss_does_not_go_through_a_wall(hall):
    hall.play("gm set ana at 1,3", "gm set bo at 1,5")
    for aim in ("2,5", "1,4", "bo"):
        assert hall.refused(f"ana toss rope to {aim}").rule == "psr.toss"
    assert "psr.toss" in hall.play("ana toss rope to 4,3")


def test_an_area_cannot_be_centred_behind_a_wall(hall):
    hall.play("gm set ana spells.blast {range: 60, area: 5 ft sphere, damage: 1d6}")
    assert hall.refused("ana cast blast at 1,6").code == "out-of-range"
    hall.play("ana cast blast at 3,0")
    assert hall.asked == "roll 1d6"


def test_psr_cast_item_is_the_reason_given_even_with_no_target(hall):
    assert hall.refused("ana use wand").rule == "psr.cast.item"


def test_psr_cast_long_says_when_it_is_broken(hall):
    hall.play("ana cast storm at orc")
    assert "psr.cast.long" in hall.play("gm add ana incapacitated")


@pytest.mark.parametrize(
    ("action", "clause"), [("cast bolt", "psr.ready.cast"), ("gulp potion", "psr.ready.bonus")]
)
def test_psr_ready_says_what_else_it_spends(hall, action, clause):
    assert clause in hall.play(f'ana ready {action} when "the door opens"')


def test_psr_improvise_can_be_an_attack_roll_on_a_stat(hall):
    hall.play('ana improvise "kick the stool at him"', "rule attack dex mark 12")
    roll, outcome = hall.game.do("roll 9")
    assert (roll.text, "succeeds" in outcome.text) == ("Ana attacks: 12 against 12, a hit.", True)


def test_a_mover_grappled_during_a_reaction_prompt_stays(hall):
    hall.play("ana move to 0,1", "gm add ana grappled", "orc pass")
    assert hall.ana.at == (1, 1)


def test_a_mover_put_elsewhere_draws_no_reaction(hall):
    hall.play("ana move to 0,1", "gm set ana at 5,3")
    assert (hall.asked, hall.ana.at) == ("turn ana", (5, 3))


@pytest.mark.parametrize(
    ("words", "clause"),
    [
        ("bo", "aid"),
        ("aid bo", "aid"),
        ("bo stealth", "assist"),
        ("assist bo stealth", "assist"),
        ("orc", "setup"),
        ("setup orc", "setup"),
    ],
)
def test_help_is_whichever_of_its_forms_fits(hall, words, clause):
    assert hall.play(f"ana help {words}") == {f"psr.help.{clause}"}
    assert hall.ana.budget["action"] == 0


def test_help_has_the_limits_of_its_forms(hall):
    assert hall.refused("ana help bo athletics").rule == "psr.help.assist"
    hall.play("gm add bo grappled", "gm set ana size tiny")
    assert hall.refused("ana help bo").rule == "psr.help"
    assert hall.refused("ana help orc").rule == "psr.help.setup"
