import pytest
from tabletop import fighter

import turnwright

PASS, FAIL = "roll 10", "roll 9"  # Ana's AGL check, at +10.
SPELLS = {
    "blast": {"range": 80, "damage": "1d6", "tags": ["provokes"]},
    "spark": {"range": 80, "damage": 1},
}
SHIELD = "gm set ana items.shield {tags: [shield], held: true}"


@pytest.fixture
def yard(table):
    common = {
        "stats": {"agl": 10, "sdf": 14, "mag": 10, "deflect": 8},
        "reactions": {"default": "never"},
    }
    orc = fighter("foes", (3, 2), spells=SPELLS, **common)
    orc["attacks"]["knife"] = {"bonus": 5, "damage": "1d4", "tags": ["off-hand"]}
    creatures = {
        "orc": orc,
        "ana": fighter("party", (2, 2), **common),
        "bo": fighter("party", (2, 3), **common),
        "imp": fighter("foes", (12, 6), **common),
    }
    rows = ["." * 14] * 2 + [".O" + "." * 12] + ["." * 14] * 4
    table.start(
        "threat",
        creatures,
        map=rows,
        objects={"cart": {"hp": 9, "at": [2, 0]}, "wall": {"hp": 9, "at": [9, 0]}},
    )
    return table


def asks(yard, *reactions, who="ana"):
    yard.play(*(f"{who} standing {name} ask" for name in reactions))


def offered(yard):
    return {option.action for option in yard.game.prompt.options} - {"pass"}


def needs_feature(yard, reaction, feature, *trigger):
    """Set off the trigger, which asks Ana only once she has the feature."""
    asks(yard, reaction)
    probe = yard.game.copy()
    for command in trigger:
        probe.do(command)
    assert probe.prompt.kind != "reaction"
    yard.play(f"gm grant ana {feature}", *trigger)
    assert yard.asked == "reaction ana"


def test_threat_round(table):
    """threat.round: the order is d20 + AGL, and armour comes off damage."""
    mail = {"mail": {"armour": 2, "worn": True}}
    creatures = {
        "orc": fighter("foes", (1, 1), armour=1, items=mail, reactions={"default": "never"}),
        "ana": fighter("party", (2, 1), stats={"agl": 3}),
    }
    table.start("threat", creatures, order=None)
    table.play("roll 10", "roll 8", "ana attack orc", "roll 10", "roll 2")
    assert table.orc.hp == 18


def test_threat_budget(yard):
    """threat.budget: All in the Reflexes gives one more."""
    yard.play("gm grant ana all-in-the-reflexes", "bo react drop-prone", PASS, "orc end")
    assert (yard.ana.budget["reaction"], yard.bo.budget["reaction"]) == (2, 0)
    assert yard.refused("bo react move-5-feet to 2,4").rule == "threat.budget"


def test_threat_own_turn(yard):
    """threat.own-turn: no check, and gone until the next turn."""
    assert "threat.own-turn" in yard.play("orc react drop-prone", "orc end", "ana end", "bo end")
    assert (yard.orc.conditions, yard.orc.budget["reaction"]) == (["prone"], 0)


def test_threat_check_is_one_chance_for_a_whole_move(yard):
    """threat.check: failure spends nothing, and another action gives another try."""
    asks(yard, "threat-attack")
    yard.play("orc move to 2,1 via 3,1", "ana react threat-attack", FAIL)
    assert (yard.asked, yard.orc.at, yard.ana.budget["reaction"]) == ("turn orc", (2, 1), 1)
    yard.play("orc move to 3,1", "ana react threat-attack", PASS)
    assert yard.ana.budget["reaction"] == 0


def test_threat_unprovoked_comes_after_the_action(yard):
    """threat.unprovoked: a failed check loses it."""
    yard.play(
        "orc attack ana", "bo react drop-prone", FAIL, "ana react drop-prone", PASS, "roll 15"
    )
    assert (yard.ana.conditions, yard.bo.budget["reaction"]) == ([], 0)
    yard.play("roll 1")
    assert (yard.ana.conditions, yard.bo.conditions) == (["prone"], [])


def test_threat_timing_before_the_action(yard):
    """threat.timing: the provoker goes on only if it is still able."""
    asks(yard, "threat-attack")
    yard.play(
        "gm set orc hp 5",
        "orc attack ana with unarmed",
        "ana react threat-attack",
        PASS,
        "roll 15",
        "roll 1",
    )
    assert (yard.asked, yard.game.prompt.who) == ("roll 1d20", ["orc"])
    yard.play("undo", "roll 2")
    assert yard.asked == "turn ana"


def test_threat_together_a_downed_caster_still_casts(yard):
    """threat.together: and a downed mover finishes the step."""
    asks(yard, "threat-attack")
    yard.play(
        "gm set orc hp 1",
        "orc move to 6,2 via 4,2",
        "ana react threat-attack",
        PASS,
        "roll 15",
        "roll 1",
    )
    assert yard.orc.at == (4, 2)
    yard.play(
        "undo action",
        "orc cast blast at bo",
        "ana react threat-attack",
        PASS,
        "roll 15",
        "roll 1",
        "roll 10",
        "roll 6",
    )
    assert (yard.orc.hp, yard.bo.hp) == (0, 14)


def test_threat_provoke_a_table_can_add_more(table):
    """threat.provoke: a cue of the group."""
    rules = {
        "extends": "threat",
        "cues": {"swings": {"on": "attacking by enemy", "group": "provocation"}},
    }
    table.start(rules, {"orc": fighter("foes", (1, 1)), "ana": fighter("party", (2, 1))})
    table.play("orc attack ana")
    assert offered(table) == {"threat-attack", "drop-prone", "move-5-feet"}


def test_threat_provoke_move(yard):
    """threat.provoke.move: leaving a square in reach, not walking up."""
    asks(yard, "threat-attack")
    yard.play("gm set orc at 5,2", "orc move to 3,2")
    assert yard.asked == "turn orc"
    assert "threat.provoke.move" in yard.play("orc move to 3,1", "ana react threat-attack")


def test_threat_provoke_polearm(yard):
    """threat.provoke.polearm: it strikes at the square entered."""
    asks(yard, "threat-attack")
    yard.play(
        "gm set ana attacks.sword {bonus: 1, damage: 1, reach: 10, tags: [polearm]}",
        "gm set orc at 6,2",
        "orc move to 4,2",
    )
    assert (yard.game.prompt.rule, yard.orc.at) == ("threat.provoke.polearm", (4, 2))


@pytest.mark.parametrize(
    ("quiet", "provoking", "clause"),
    [
        ("cast spark at bo", "cast blast at bo", "cast"),
        ("stand", "stand quickly", "stand"),
        ("attack ana with knife", "attack ana with both", "both"),
        ("attack cart with unarmed", "attack ana with unarmed", "unarmed"),
    ],
)
def test_threat_provoke_by_acting(yard, quiet, provoking, clause):
    """threat.provoke.cast, threat.provoke.stand, threat.provoke.both, threat.provoke.unarmed:"""
    asks(yard, "threat-attack")
    yard.play("gm set orc at 2,1", "gm add orc prone", f"orc {quiet}")
    assert yard.game.prompt.kind != "reaction"
    yard.play("undo", f"orc {provoking}")
    assert (yard.asked, yard.game.prompt.rule) == ("reaction ana", f"threat.provoke.{clause}")


def test_standing_takes_the_move_and_both_weapons_strike(yard):
    yard.play(
        "gm add orc prone",
        "orc stand",
        "orc attack ana with both",
        "roll 10",
        "roll 1",
        "roll 10",
        "roll 1",
    )
    assert (yard.orc.budget["move"], yard.ana.hp) == (0, 15)


def test_threat_once(yard):
    """threat.once: a further reaction is not a further threat action."""
    asks(yard, "threat-attack", "drop-prone")
    yard.play("gm grant ana all-in-the-reflexes", "orc end", "ana end", "bo end", "imp end")
    yard.play("orc move to 3,1", "ana react threat-attack", PASS, "roll 2", "orc move to 3,2")
    assert yard.game.check("ana react drop-prone") is None
    assert yard.refused("ana react threat-attack").rule == "threat.once"


def test_threat_critical_is_one_try_and_only_on_the_first_check(yard):
    """threat.critical: with a d12."""
    asks(yard, "threat-attack")
    yard.play(
        "orc move to 3,1",
        "ana react threat-attack",
        "roll 20",
        "roll 2",
        "orc move to 3,2",
        "ana react threat-attack",
    )
    assert yard.asked == "roll 1d12"
    yard.play(FAIL, "orc move to 3,1")
    assert yard.asked == "turn orc"
    yard.play("undo turn")
    asks(yard, "threat-attack")
    yard.play("orc move to 3,1", "ana react threat-attack", FAIL)
    yard.play("orc move to 3,2", "ana react threat-attack", "roll 20", "roll 2", "orc move to 3,1")
    assert yard.asked == "turn orc"


def test_threat_caster(yard):
    """threat.caster: SDF less the damage, then MAG, then the narrator."""
    asks(yard, "threat-attack")
    yard.play(
        "orc cast blast at bo",
        "ana react threat-attack",
        PASS,
        "roll 15",
        "roll 2",
        "roll 10",
        "roll 9",
    )
    assert yard.asked == "ruling"
    yard.play("rule yes")
    assert (yard.asked, yard.bo.hp) == ("turn orc", 20)


def test_threat_deflect_half_from_the_larger_and_critical_for_critical(yard):
    """threat.deflect, threat.react.deflect: aware, with something in hand, before the damage."""
    asks(yard, "deflect")
    yard.play("orc attack ana", "roll 20", "ana react deflect", PASS, "roll 19")
    assert yard.asked == "roll 1d8"
    yard.play("undo", "roll 20")
    assert (yard.asked, yard.ana.hp, yard.ana.budget["reaction"]) == ("turn orc", 20, 0)
    yard.play(
        "undo action",
        "gm set ana size small",
        "orc attack ana",
        "roll 15",
        "ana react deflect",
        PASS,
        "roll 12",
        "roll 4",
    )
    assert yard.ana.hp == 17
    for edit in ("gm add orc invisible", "gm set ana attacks.sword.held false"):
        yard.play("undo action", edit, "orc attack ana", "roll 15")
        assert yard.asked == "roll 1d8"
        yard.play("undo action", "undo", "orc attack ana")


def test_threat_shield(yard):
    """threat.shield: one free deflect, or two at +1 with training."""
    asks(yard, "shield-deflect")
    yard.play(
        SHIELD,
        "orc attack ana with both",
        "roll 15",
        "ana react shield-deflect",
        "roll 12",
        "roll 15",
    )
    assert (yard.asked, yard.ana.budget["reaction"]) == ("roll 1d4", 1)
    yard.play(
        "roll 1",
        "gm grant ana shield-training",
        "orc end",
        "ana end",
        "bo end",
        "imp end",
        "orc attack ana with both",
    )
    yard.play(*["roll 15", "ana react shield-deflect", "roll 11"] * 2)
    assert (yard.asked, yard.ana.hp) == ("turn orc", 19)


def test_threat_react_threat_attack(yard):
    """threat.react.threat-attack: one melee attack, within reach."""
    asks(yard, "threat-attack")
    yard.play(
        "orc move to 5,2",
        "ana react threat-attack",
        PASS,
        "roll 10",
        "roll 2",
        "orc cast blast at bo",
    )
    assert (yard.orc.hp, yard.ana.budget["reaction"], yard.asked) == (15, 0, "roll 1d6")


def test_threat_react_ready_weapon_attack(yard):
    """threat.react.ready-weapon-attack: a readied bow meets a distant caster."""
    asks(yard, "ready-weapon-attack")
    yard.play(
        "gm set orc at 9,2",
        "gm set ana attacks.bow {bonus: 5, damage: 2, range: 80}",
        "orc cast blast at bo",
        "roll 1",
    )
    yard.play(
        "orc end", "ana ready-weapon bow", "ana end", "bo end", "imp end", "orc cast blast at bo"
    )
    yard.play("ana react ready-weapon-attack", PASS, "roll 10")
    assert (yard.orc.hp, yard.ana.budget["reaction"]) == (18, 0)


def test_threat_react_avoid(yard):
    """threat.react.avoid: a blinded attacker misses."""
    asks(yard, "avoid")
    yard.play("orc attack ana")
    assert yard.asked == "roll 1d20"
    yard.play("undo", "gm add orc blinded", "orc attack ana", "ana react avoid", PASS)
    assert (yard.asked, yard.ana.budget["reaction"]) == ("turn orc", 0)


def test_threat_react_catch_edge(yard):
    """threat.react.catch-edge: one check, even on one's own turn."""
    asks(yard, "catch-edge")
    yard.play("orc end", "ana jump to 1,2", "ana react catch-edge", PASS)
    assert (yard.asked, yard.ana.at, yard.ana.budget["reaction"]) == ("turn ana", (2, 2), 0)
    yard.play("undo", FAIL, "roll 3")
    assert (yard.ana.at, yard.ana.hp, yard.ana.budget["reaction"]) == ((1, 2), 17, 1)


@pytest.mark.parametrize("mishap", ["fall", "topple"])
def test_threat_react_catch_companion(yard, mishap):
    """threat.react.catch-companion: from falling or going prone, if adjacent."""
    asks(yard, "catch-companion")
    yard.play(f"gm {mishap} bo", "ana react catch-companion", PASS)
    assert (yard.asked, yard.bo.conditions, yard.ana.budget["reaction"]) == ("turn orc", [], 0)


def test_threat_react_counterspell(yard):
    """threat.react.counterspell: a MAG check cancels the spell."""
    needs_feature(yard, "counterspell", "counterspell", "orc cast spark at bo")
    yard.play("ana react counterspell", PASS, "roll 10")
    assert (yard.bo.hp, yard.ana.budget["reaction"]) == (20, 0)
    yard.play("undo", "roll 9")
    assert yard.bo.hp == 19


def test_threat_react_counterattack(yard):
    """threat.react.counterattack: after a melee attack misses."""
    needs_feature(yard, "counterattack", "counterattack", "orc attack ana", "roll 2")
    yard.play("ana react counterattack", PASS, "roll 10", "roll 1")
    assert (yard.orc.hp, yard.ana.budget["reaction"]) == (16, 0)


def test_threat_react_desperate_deflect(yard):
    """threat.react.desperate-deflect: at -5, when unaware."""
    needs_feature(
        yard,
        "desperate-deflect",
        "desperate-deflect",
        "gm add ana unaware",
        "orc attack ana",
        "roll 15",
    )
    yard.play("ana react desperate-deflect", PASS, "roll 16")
    assert yard.asked == "roll 1d8"
    yard.play("undo", "roll 17")
    assert (yard.asked, yard.ana.budget["reaction"]) == ("turn orc", 0)


@pytest.mark.parametrize(
    ("reaction", "feature"),
    [("desperate-times", "warwager"), ("follow-up", "warwager"), ("recover", "blood-and-honour")],
)
def test_threat_react_with_a_narrators_effect(yard, reaction, feature):
    """threat.react.desperate-times, threat.react.follow-up, threat.react.recover: a ruling."""
    assert yard.refused(f"ana react {reaction}").rule == f"threat.react.{reaction}"
    needs_feature(yard, reaction, feature, "orc move to 4,2")
    yard.play(f"ana react {reaction}", PASS)
    assert (yard.asked, yard.ana.budget["reaction"]) == ("ruling", 0)


def test_threat_react_drop_prone(yard):
    """threat.react.drop-prone: when provoked, it comes first."""
    asks(yard, "drop-prone")
    yard.play("orc cast blast at ana", "ana react drop-prone", PASS)
    assert (yard.asked, yard.ana.conditions, yard.ana.budget["reaction"]) == (
        "roll 1d6",
        ["prone"],
        0,
    )


def test_threat_react_follow_through(yard):
    """threat.react.follow-through: on downing a foe, another in reach."""
    felling = (
        "gm set imp at 3,1",
        "gm set orc hp 1",
        "orc end",
        "ana attack orc",
        "roll 10",
        "roll 1",
    )
    needs_feature(yard, "follow-through", "wheat-from-the-chaff", *felling)
    yard.play("ana react follow-through", "roll 10", "roll 1")
    assert (yard.imp.hp, yard.ana.budget["reaction"]) == (16, 0)


def test_threat_react_i_can_take_it(yard):
    """threat.react.i-can-take-it: when struck, the narrator's effect."""
    asks(yard, "i-can-take-it")
    yard.play("orc attack ana", "roll 15", "ana react i-can-take-it", PASS)
    assert (yard.asked, yard.ana.budget["reaction"]) == ("ruling", 0)


def test_threat_react_look_out(yard):
    """threat.react.look-out: the ally can then deflect."""
    asks(yard, "deflect", who="bo")
    needs_feature(yard, "look-out", "look-out", "gm add bo unaware", "orc attack bo")
    yard.play("ana react look-out", PASS, "roll 15")
    assert (yard.asked, yard.ana.budget["reaction"]) == ("reaction bo", 0)


def test_threat_react_move_5_feet_nests_and_survives_a_save(yard, tmp_path):
    """threat.react.move-5-feet: it provokes an attack, which is deflected, which draws another."""
    asks(yard, "move-5-feet", "shield-deflect", "counterattack")
    asks(yard, "threat-attack", who="orc")
    yard.play(
        SHIELD,
        "gm grant ana counterattack",
        "gm grant ana all-in-the-reflexes",
        "orc end",
        "ana end",
        "bo end",
        "imp end",
    )
    yard.play("orc attack ana with unarmed")
    assert yard.refused("ana react move-5-feet to 0,0").code == "out-of-range"
    yard.play(
        "ana react move-5-feet to 1,1",
        PASS,
        "orc react threat-attack",
        "roll 15",
        "ana react shield-deflect",
        "roll 12",
    )
    yard.play("ana react counterattack", PASS)
    assert [layer.what for layer in yard.game.prompt.stack] == [
        "attack",
        "move-5-feet",
        "threat-attack",
        "counterattack",
    ]
    yard.game.save(tmp_path / "deep.save")
    yard.game.close()
    yard.game = turnwright.resume(tmp_path / "deep.save")
    yard.play("roll 15", "roll 1")
    assert (yard.asked, yard.orc.hp, yard.ana.at, yard.ana.hp) == ("turn orc", 16, (1, 1), 20)
    yard.game.close()


def test_an_agile_combatant_moves_5_feet_without_provoking(yard):
    asks(yard, "threat-attack", who="orc")
    yard.play("gm grant ana agile-combatant", "ana react move-5-feet to 1,1", PASS)
    assert (yard.asked, yard.ana.at) == ("turn orc", (1, 1))


def test_threat_react_sacrifice_shield(yard):
    """threat.react.sacrifice-shield: no damage, and no shield."""
    asks(yard, "sacrifice-shield")
    yard.play(SHIELD, "orc attack ana", "roll 15", "ana react sacrifice-shield", PASS)
    assert (yard.asked, yard.ana.items, yard.ana.budget["reaction"]) == ("turn orc", ["sword"], 0)


def test_threat_react_sacrifice_limb(yard):
    """threat.react.sacrifice-limb: only when the blow would down."""
    asks(yard, "sacrifice-limb")
    yard.play("gm set ana hp 5", "orc attack ana", "roll 15", "roll 1")
    assert yard.asked == "turn orc"
    yard.play("undo", "roll 2", "ana react sacrifice-limb", PASS)
    assert (yard.ana.hp, yard.ana.conditions, yard.ana.budget["reaction"]) == (5, ["maimed"], 0)


def test_threat_react_crater(yard):
    """threat.react.crater: half each, rounded down, with the nearest object."""
    asks(yard, "crater")
    yard.play("orc attack ana", "roll 15", "ana react crater", PASS, "roll 4")
    assert (yard.ana.hp, yard.cart.hp, yard.wall.hp, yard.ana.conditions) == (17, 6, 9, ["wounded"])
    assert yard.ana.budget["reaction"] == 0


def crater(yard, *check):
    asks(yard, "crater")
    yard.play("orc attack ana", "roll 15", "ana react crater", *(check or [PASS]), "roll 4")


def test_each_wound_takes_one_from_checks_until_it_is_treated(yard):
    crater(yard)
    yard.play("orc end", "ana end", "bo end", "imp end")
    crater(yard, "roll 11")
    assert yard.ana.hp == 14

    def total():
        yard.play("gm check ana agl")
        return yard.game.do("roll 10")[0].text

    assert "18 against 20" in total()
    yard.refused("bo treat ana")
    yard.play("gm remove imp", "gm set orc hp 0", "bo treat ana")
    assert "19 against 20" in total()
    yard.play("ana treat ana")
    assert ("20 against 20" in total(), yard.ana.conditions) == (True, [])


@pytest.mark.parametrize("edit", ["gm set cart at 9,1", "gm set cart hp 0"])
def test_there_is_no_crater_with_nothing_within_10_ft(yard, edit):
    asks(yard, "crater")
    yard.play(edit, "orc attack ana", "roll 15")
    assert yard.asked == "roll 1d8"


@pytest.mark.parametrize(("row", "hp"), [("....#", 17), ("....+", 17), (".....#", None)])
def test_a_wall_will_do_for_a_crater(table, row, hp):
    ana = fighter(
        "party", (2, 0), stats={"agl": 10}, reactions={"default": "never", "crater": "ask"}
    )
    cart = {"cart": {"hp": 9, "at": [9, 0]}}
    creatures = {"orc": fighter("foes", (1, 0)), "ana": ana}
    table.start("threat", creatures, map=[row.ljust(10, ".")], objects=cart)
    table.play("orc attack ana", "roll 15")
    assert table.asked == ("reaction ana" if hp else "roll 1d8")
    if hp:
        table.play("ana react crater", PASS, "roll 4")
        assert (table.ana.hp, table.cart.hp) == (hp, 9)


def test_a_punch_has_its_own_reach(yard):
    asks(yard, "threat-attack")
    spear = "{spear: {bonus: 5, damage: 1, reach: 10, tags: [polearm], held: true}}"
    yard.play(f"gm set ana attacks {spear}", "gm set orc at 5,2", "orc move to 4,2")
    assert yard.refused("ana react threat-attack with unarmed").code == "out-of-range"
    yard.play("ana react threat-attack", PASS, "roll 15")
    assert yard.orc.hp == 19


def test_an_attack_can_be_tried_unprovoked(yard):
    assert yard.refused("ana react threat-attack at imp").code == "out-of-range"
    assert yard.refused("ana react threat-attack at bo").rule == "threat.unprovoked"
    yard.play("bo react attack", FAIL)
    assert (yard.bo.budget["reaction"], yard.asked) == (0, "turn orc")
    yard.play("orc attack bo", "ana react threat-attack", PASS, "roll 15", "roll 1")
    assert (yard.bo.hp, yard.orc.hp) == (16, 20)  # It comes after the action under way.
    yard.play("roll 15", "roll 2")
    assert (yard.orc.hp, yard.ana.budget["reaction"]) == (15, 0)


def test_an_unprovoked_attack_is_lost_if_its_target_has_gone(yard):
    yard.play("orc attack bo", "ana react threat-attack", PASS, "gm set orc at 6,2", "roll 2")
    assert (yard.asked, yard.orc.hp) == ("turn orc", 20)


def test_a_readied_weapon_can_be_tried_unprovoked(yard):
    yard.refused("ana react ready-weapon-attack")
    yard.play("gm set ana attacks.bow {bonus: 5, damage: 2, range: 80}", "orc end")
    yard.play("ana ready-weapon bow", "ana end", "ana react ready-weapon-attack at imp")
    yard.play(PASS, "roll 15")
    assert yard.imp.hp == 18


def test_the_lab_counts_no_reaction_whose_check_failed():
    def taken(agl):
        only = {"default": "never", "deflect": "always"}
        ana = fighter("party", stats={"agl": agl}, reactions=only, next_to=["orc"])
        creatures = {"ana": ana, "orc": fighter("foes", reactions={"default": "never"})}
        result = turnwright.simulate(
            {"rules": "threat", "creatures": creatures}, fights=100, workers=1
        )
        counts = result.economy()["reactions"]["deflect"]
        return counts["taken"] / counts["offered"]

    assert (taken(30), taken(-30)) == (1, pytest.approx(0.05, abs=0.05))


def test_threat_features_count_as_soon_as_they_are_granted(yard):
    yard.play("gm grant ana all-in-the-reflexes", "gm grant ana shield-training", SHIELD)
    assert yard.ana.budget["reaction"] == 2
    asks(yard, "shield-deflect")
    yard.play("orc attack ana with both")
    for _ in range(2):
        yard.play("roll 15", "ana react shield-deflect", "roll 11")
    assert (yard.asked, yard.ana.hp) == ("turn orc", 20)


@pytest.mark.parametrize("provocation", ["move to 6,2", "cast blast at bo"])
def test_threat_together_is_cited_when_the_provoker_falls(yard, provocation):
    asks(yard, "threat-attack")
    yard.play("gm set orc hp 1", f"orc {provocation}", "ana react threat-attack", PASS, "roll 15")
    assert "threat.together" in yard.play("roll 1")


def test_threat_together_leaves_an_incapacitated_mover_one_step(yard):
    asks(yard, "threat-attack")
    yard.play("orc move to 6,2 via 4,2", "gm add orc incapacitated", "ana pass")
    assert yard.orc.at == (4, 2)


def test_threat_timing_is_cited_when_the_provoker_cannot_go_on(yard):
    asks(yard, "move-5-feet")
    yard.play("orc attack ana with unarmed", "ana react move-5-feet to 1,1")
    assert "threat.timing" in yard.play(PASS)
    assert yard.asked == "turn orc"


def test_threat_unprovoked_is_cited_before_the_check(yard):
    assert "threat.unprovoked" in yard.play("ana react drop-prone")
