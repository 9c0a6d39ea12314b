import pytest
from tabletop import fighter

ROUND = ("ana end", "bo end", "orc end")
ACTIVITIES = {
    "lock": {"takes": "3 rounds", "kind": "continuous"},
    "door": {"takes": "3 rounds", "kind": "cumulative"},
    "knot": {"takes": "2 rounds", "kind": "cumulative", "tags": ["minor"]},
    "tome": {"takes": "10 h", "kind": "cumulative"},
}


@pytest.fixture
def inn(table):
    items = {
        "potion": {"heal": "1d4"},
        "rope": {"weight": 10},
        "anvil": {"weight": 13},
        "wand": {"tags": ["magical"], "range": 30, "damage": 2},
    }
    ana = fighter(
        "party",
        (2, 1),
        stats={"str": 12},
        items=items,
        spells={"bolt": {"range": 60, "damage": "1d6"}},
    )
    ana["attacks"]["dagger"] = {"bonus": 5, "damage": "1d4"}
    creatures = {
        "ana": ana,
        "bo": fighter("party", (1, 1), stats={"int": 14}),
        "orc": fighter("foes", (3, 1)),
    }
    table.start("fourslot", creatures, activities=ACTIVITIES)
    return table


def test_fourslot_round_slots_cannot_be_traded(inn):
    """fourslot.round: moving and talking cost none."""
    inn.play("ana move to 2,0", 'ana say "hello"')
    assert inn.ana.budget == {"action": 1, "minor": 1, "interaction": 1, "reaction": 1, "move": 25}
    assert inn.refused("ana consume potion as action").rule == "fourslot.round"
    inn.play("ana jump to 3,0")
    assert inn.refused("ana consume potion").rule == "fourslot.round"


def test_fourslot_round_measures_time_outside_a_fight(inn):
    """fourslot.round: a second action takes a second round."""
    inn.play("gm remove orc", "ana utilize rope", "ana sheathe sword")
    assert inn.game.state["seconds"] == 0
    inn.play("ana utilize rope")
    assert inn.game.state["seconds"] == 6


def test_fourslot_cost_is_the_action_unless_stated(inn):
    """fourslot.cost: a stat block's options."""
    inn.play("gm set ana abilities {roar: Loud, wink: {time: minor}, nod: {time: interaction}}")
    for ability, slot in (("wink", "minor"), ("nod", "interaction"), ("roar", "action")):
        assert inn.ana.budget[slot] == 1
        assert "fourslot.cost" in inn.play(f"ana ability {ability}")
        assert inn.ana.budget[slot] == 0


def test_fourslot_attack_armed_unarmed_or_a_shove(inn):
    """fourslot.attack: a critical hit doubles the dice."""
    inn.play("ana attack orc", "roll 20")
    assert inn.asked == "roll 2d8"
    inn.play("undo action", "ana attack orc with unarmed", "roll 15")
    assert inn.orc.hp == 18
    inn.play("undo action", "ana shove orc prone", "roll 10", "roll 10")
    assert inn.orc.conditions == ["prone"]


def test_fourslot_dash(inn):
    """fourslot.dash: for the rest of the turn."""
    inn.play("ana dash")
    assert inn.ana.budget["move"] == 60
    inn.play(*ROUND)
    assert inn.ana.budget["move"] == 30


def test_fourslot_step(inn):
    """fourslot.step: 10 ft, unprovoking, and apart from the move."""
    assert inn.refused("ana step to 2,4").rule == "fourslot.step"
    inn.play("ana step to 2,3")
    assert (inn.asked, inn.ana.budget["move"], inn.ana.budget["action"]) == ("turn ana", 30, 0)


def test_fourslot_dodge_needs_no_sight(inn):
    """fourslot.dodge: an unseen attacker's advantage is cancelled."""
    inn.play("ana dodge", "gm save ana reflex mark 9")
    assert inn.asked == "roll 2d20"
    inn.play("roll 1 1", "ana end", "bo end", "gm add orc invisible", "orc attack ana")
    assert inn.asked == "roll 1d20"


def test_fourslot_help(inn):
    """fourslot.help: the next check or attack."""
    inn.play("ana help bo", "gm check bo str mark 5")
    assert inn.asked == "roll 2d20"
    inn.play("roll 1 2", "gm check bo str mark 5")
    assert inn.asked == "roll 1d20"


def test_fourslot_magic_covers_spells_and_magic_items(inn):
    """fourslot.magic: and nothing mundane."""
    assert inn.refused("ana magic rope").rule == "fourslot.magic"
    inn.play("ana magic wand at orc")
    assert (inn.orc.hp, inn.ana.budget["action"]) == (18, 0)


def test_fourslot_ready(inn):
    """fourslot.ready: as the enemy comes in reach."""
    inn.play(
        "gm set orc at 6,1",
        "ana ready attack when enemy-in-reach",
        "ana end",
        "bo end",
        "orc move to 3,1",
    )
    inn.play("ana react readied", "roll 10", "roll 2")
    assert (inn.orc.hp, inn.ana.budget["reaction"]) == (15, 0)


def test_fourslot_utilize(inn):
    """fourslot.utilize: not what is magical."""
    assert inn.refused("ana utilize wand on orc").rule == "fourslot.utilize"
    inn.play("ana utilize rope")
    assert inn.ana.budget["action"] == 0


def test_fourslot_consume(inn):
    """fourslot.consume: a minor action."""
    inn.play("gm set ana hp 1", "ana consume potion", "roll 3")
    assert (inn.ana.hp, inn.ana.budget["minor"], inn.ana.budget["action"]) == (4, 0, 1)


def test_fourslot_mount(inn):
    """fourslot.mount: the rider moves with a willing mount."""
    assert inn.refused("ana mount orc").rule == "fourslot.mount"
    inn.play("ana mount bo")
    assert inn.refused("ana move to 0,0").rule == "fourslot.mount"
    inn.play("ana end", "bo move to 1,5", "bo end", "orc end")
    assert inn.ana.at == (1, 5)
    inn.play("ana dismount to 2,5")
    assert (inn.ana.at, inn.ana.conditions, inn.ana.budget["minor"]) == ((2, 5), [], 0)


def test_fourslot_jump_and_leap(table):
    """fourslot.jump: 5 ft, or the Str score; a leap clears a pit."""
    table.start(
        "fourslot", {"ana": fighter("party", (0, 0)), "orc": fighter("foes", (6, 0))}, map=".O....."
    )
    assert table.refused("ana jump to 2,0").rule == "fourslot.jump"
    table.play("ana leap to 2,0", "ana jump to 3,0")
    assert (table.ana.at, table.ana.hp, table.ana.budget["move"]) == ((3, 0), 20, 30)


def test_fourslot_cunning(inn):
    """fourslot.cunning: Dash, Disengage or Hide as a minor action."""
    assert inn.refused("ana disengage as minor").rule == "fourslot.cunning"
    inn.play("gm grant ana cunning-action", "ana disengage as minor", "ana move to 2,4")
    assert (inn.asked, inn.ana.budget["action"], inn.ana.budget["minor"]) == ("turn ana", 1, 0)


def test_fourslot_reaction_is_one_until_the_next_turn(inn):
    """fourslot.reaction: it returns with the turn, not the round."""
    inn.play('orc say "ha"', "ana move to 2,4")
    assert inn.asked == "turn ana"
    assert inn.refused('orc say "ha"').rule == "fourslot.reaction"
    inn.play("ana end", "bo end", "orc end", 'orc say "ha"', "ana end")
    assert inn.orc.budget["reaction"] == 0


def test_fourslot_give_is_quiet_and_limited_by_strength(inn):
    """fourslot.give: when another starts its turn within 5 ft."""
    inn.play("ana end")
    assert inn.asked == "turn bo"
    assert inn.refused("ana react give anvil").rule == "fourslot.give"
    inn.play("ana react give rope")
    assert ("rope" in inn.bo.items, inn.ana.budget["reaction"]) == (True, 0)


def test_fourslot_identify(inn):
    """fourslot.identify: an Int (Esoteric) check, on seeing it."""
    inn.play("ana magic bolt at orc", "roll 1", "bo react identify")
    assert "int (esoteric) check: 12" in inn.game.do("roll 10")[0].text
    inn.play("gm add orc blinded", "gm wonder ana", "ana end")
    assert inn.refused("orc react identify").code == "not-now"


def test_fourslot_opportunity_comes_just_before_leaving_reach(inn):
    """fourslot.opportunity: not within reach, not on coming near, not against the unseen."""
    inn.play(
        "ana move to 3,0",
        "gm add ana invisible",
        "ana move to 5,0",
        "gm clear ana invisible",
        "ana move to 4,0",
    )
    assert inn.asked == "turn ana"
    inn.play("ana move to 5,0", "orc react opportunity-attack with unarmed")
    assert inn.ana.at == (4, 0)
    inn.play("roll 15")
    assert (inn.ana.at, inn.ana.hp) == ((5, 0), 19)


def test_fourslot_speak(inn):
    """fourslot.speak: 15 words for the reaction, even in mid-action."""
    inn.play("ana attack orc")
    assert inn.refused(f'bo say "{"word " * 16}"').rule == "fourslot.speak"
    inn.play(f'bo say "{"word " * 15}"')
    assert (inn.asked, inn.bo.budget["reaction"]) == ("roll 1d20", 0)


@pytest.mark.parametrize(
    ("command", "held"),
    [
        ("draw dagger", ["sword", "dagger"]),
        ("sheathe sword", None),
        ("swap dagger", ["dagger"]),
        ("swap sword for rope", ["rope"]),
        ("hand sword to bo", None),
        ("sip", ["sword"]),
        ('interact "turn the key"', ["sword"]),
    ],
)
def test_fourslot_interaction(inn, command, held):
    """fourslot.interaction: one a round, and hands are tracked."""
    inn.play(f"ana {command}")
    assert inn.game.state["creatures"]["ana"].get("held") == held
    assert inn.refused("ana sip").rule == "fourslot.interaction"


def test_fourslot_activity_takes_the_action_or_the_time(inn):
    """fourslot.activity: eight hours is one command."""
    assert inn.refused("ana work tome for 8 h").code == "not-now"
    inn.play("ana work tome", "gm remove orc", "ana work tome for 8 h")
    assert (inn.ana.progress, inn.game.state["seconds"]) == ({"tome": 4801}, 8 * 3600)
    inn.play("ana work tome for 8 h")
    assert (inn.ana.progress, inn.game.state["seconds"]) == ({}, 10 * 3600 - 6)


def test_fourslot_activity_continuous(inn):
    """fourslot.activity.continuous: a turn without it resets it."""
    inn.play("ana work lock", *ROUND, "ana work lock", *ROUND)
    assert inn.ana.progress == {"lock": 2}
    assert "finishes lock" in inn.game.do("ana work lock")[0].text
    inn.play("undo", "ana end")
    assert inn.ana.progress == {}


def test_fourslot_activity_cumulative(inn):
    """fourslot.activity.cumulative: only another significant activity resets it."""
    inn.play("ana work door", *ROUND, *ROUND, "ana work knot", *ROUND)
    assert inn.ana.progress == {"door": 1, "knot": 1}
    inn.play("ana work lock")
    assert inn.ana.progress == {"lock": 1}


def test_fourslot_opportunity_can_be_quiet(inn):
    inn.play("orc standing opportunity-attack quiet", "ana move to 0,0")
    inn.play("orc react opportunity-attack", "roll 15", "roll 1")
    assert inn.ana.hp == 16


def test_fourslot_cunning_is_cited_only_for_the_minor_action(inn):
    inn.play("gm grant ana cunning-action")
    assert "fourslot.cunning" in inn.play("ana dash as minor")
    assert "fourslot.cunning" not in inn.play("ana dash")
    assert inn.ana.budget["move"] == 90


def test_fourslot_activity_says_when_progress_is_lost(inn):
    inn.play("ana work door", *ROUND)
    assert "fourslot.activity.cumulative" in inn.play("ana work lock", *ROUND)
    assert "fourslot.activity.continuous" in inn.play("ana end")


def test_a_lock_is_picked_from_beside_its_door(table):
    lock = {"lock": {"takes": "2 rounds", "at": [3, 0], "unlocks": True}}
    creatures = {"ana": fighter("party", (0, 0)), "orc": fighter("foes", (0, 2))}
    table.start("fourslot", creatures, activities=lock, map=["...L.", "...#.", "...#."])
    assert table.refused("ana work lock").code == "out-of-range"
    table.play("ana move to 2,0", "ana work lock", "ana open 3,0")
    table.refused("ana move to 4,0")
    table.play("ana end", "orc end", "ana work lock", "ana open 3,0", "ana move to 4,0")
    assert table.ana.at == (4, 0)


@pytest.mark.parametrize("keys", [{"heal": 3}, {"do": [{"heal": 3, "to": "self"}]}])
def test_a_finished_activity_does_what_it_says(table, keys):
    creatures = {"ana": fighter("party", hp=1, max_hp=20), "orc": fighter("foes")}
    table.start("fourslot", creatures, activities={"bind": {"takes": "2 rounds"} | keys})
    table.play("ana work bind", "ana end", "orc end")
    assert table.ana.hp == 1
    table.play("ana work bind")
    assert table.ana.hp == 4
