"""Things that hold their own steps, keys that own theirs, parameters and named results."""

import inspect

import pytest
from tabletop import fighter

import turnwright
from turnwright.engine.steps.catalogue import STEPS
from turnwright.model.rules import Step

TEST = {
    "text": "The target saves.",
    "takes": {
        "test": "stat",
        "mark": {"type": "number", "default": 10},
        "on fail": "steps",
        "on success": "steps",
    },
    "do": [
        {"roll": "save", "by": "target", "stat": "test", "mark": "mark"},
        {"if": "success", "then": [{"do": "on-success"}], "else": [{"do": "on-fail"}]},
    ],
}


def start(table, steps, ana=None, **rules):
    hex_ = {"range": 60, "do": steps}
    creatures = {
        "ana": fighter("party", (1, 1), abilities={"hex": hex_}, **(ana or {})),
        "orc": fighter("foes", (2, 1)),
        "imp": fighter("foes", (9, 5), hp=3),
    }
    return table.start({"extends": "srd5", **rules}, creatures)


def test_a_thing_in_an_encounter_runs_its_own_steps(table):
    start(
        table, [{"damage": "2d6", "type": "fire"}, {"apply": ["prone", "poisoned"], "to": "target"}]
    )
    table.play("ana ability hex at orc", "roll 3 4")
    assert (table.orc.hp, table.orc.conditions) == (13, ["prone", "poisoned"])


def test_a_mistake_in_a_things_own_steps_is_reported_at_its_place(tmp_path):
    path = tmp_path / "e.yaml"
    path.write_text(
        "rules: srd5\ncreatures:\n  ana:\n    hp: 5\n    abilities:\n"
        "      hex:\n        do:\n          - apply: porne\n"
    )
    with pytest.raises(turnwright.InvalidFile, match=r'e.yaml:8:20: .*"porne"'):
        turnwright.open(path)


def test_a_procedure_with_parameters_is_a_step_and_can_stand_inside_itself(table):
    inner = {"test": "con", "mark": "5 + self.pb", "on fail": [{"damage": 5}]}
    outer = {"test": "dex", "mark": 15, "on fail": [{"damage": 2}, inner], "on success": "stop"}
    start(table, [outer, {"test": "wis", "on success": [{"damage": 1}]}], procedures={"test": TEST})
    table.play("ana ability hex at orc", "roll 14", "roll 6", "roll 10")
    assert table.orc.hp == 20 - 2 - 5 - 1


def test_an_authors_own_step_wins_over_a_built_in_one(table):
    push = {"takes": {"push": "number"}, "do": [{"damage": "push"}]}
    rules = {"extends": "common", "procedures": {"push": push}}
    rules["actions"] = {"shove": {"form": "TARGET", "do": [{"push": 5}]}}
    table.start(rules, {"ana": {"side": "party", "hp": 9}, "orc": {"hp": 9}})
    table.play("ana shove orc")
    assert table.orc.hp == 4


def test_named_results_outlast_later_rolls(table):
    steps = [
        {"roll": "check", "stat": "str", "mark": 10, "as": "first-try"},
        {"throw": "1d6", "as": "sting"},
        {"roll": "check", "stat": "str", "mark": 10},
        {"throw": "1d4"},
        {"damage": "first-try.natural + sting", "if": "first-try and not success"},
    ]
    start(table, steps)
    table.play("ana ability hex at orc", "roll 12", "roll 5", "roll 2", "roll 1")
    assert table.orc.hp == 20 - 12 - 5


def test_a_loop_can_name_its_member_and_a_variable_can_hold_a_creature(table):
    steps = [
        {"set": {"weakest": "lowest(it.hp for enemy)"}},
        {
            "for each": "enemy",
            "as": "foe",
            "do": [{"damage": 2, "to": "foe", "if": "foe != weakest"}],
        },
    ]
    start(table, steps)
    table.play("ana ability hex")
    assert (table.orc.hp, table.imp.hp) == (18, 3)


def test_a_list_is_a_list(table):
    steps = [{"damage": 'entries(["a, b", "c"])', "if": 'item.name in ["bolt", "hex"]'}]
    start(table, steps)
    table.play("ana ability hex at orc")
    assert table.orc.hp == 18


def test_a_key_owns_its_steps_and_only_things_that_have_it_run_them(table):
    rules = {
        "extends": "common",
        "stages": {"landing": "It lands."},
        "properties": {
            "barbed": {"type": "number", "steps": {"landing": [{"damage": "item.barbed"}]}},
            "on landing": {"type": "steps", "steps": {"landing": [{"invoke": "on-landing"}]}},
        },
        "actions": {"hurl": {"form": "WEAPON at TARGET", "do": [{"stage": "landing"}]}},
    }
    attacks = {
        "stone": {"damage": 1},
        "dart": {"damage": 1, "barbed": 3, "on landing": [{"damage": 10}]},
    }
    table.start(rules, {"ana": {"side": "party", "hp": 9, "attacks": attacks}, "orc": {"hp": 30}})
    table.play("ana hurl stone at orc")
    assert table.orc.hp == 30
    table.play("ana hurl dart at orc")
    assert table.orc.hp == 17


def test_an_edit_in_mid_action_is_heeded_by_the_steps_that_follow(table):
    start(table, [], ana={"attacks": {"whip": {"bonus": 5, "damage": "1d4"}}})
    table.play("ana attack orc", "gm set ana attacks.whip.push 10", "roll 15", "roll 2")
    assert (table.orc.hp, table.orc.at) == (18, (4, 1))


def test_a_bot_weighs_a_things_own_steps():
    flurry = {"range": 5, "do": [{"damage": "1d6", "times": 8}]}
    creatures = {
        "orc": fighter("foes", (2, 1), abilities={"flurry": flurry}),
        "ana": fighter("party", (1, 1), hp=200),
    }
    encounter = {
        "rules": "srd5",
        "map": ["...."] * 3,
        "order": list(creatures),
        "creatures": creatures,
    }
    game = turnwright.open(encounter, seed=1, bots=["foes"])
    assert "Orc uses flurry." in [event.text for event in game.log()]


def kinds_of(base):
    for kind in base.__subclasses__():
        yield kind
        yield from kinds_of(kind)


def test_every_step_has_text_and_an_expectation():
    assert [name for name, step in STEPS.items() if not step.text] == []
    kinds = list(kinds_of(Step))
    assert len(kinds) > len(STEPS)
    for kind in kinds:
        assert any("expect" in vars(base) for base in inspect.getmro(kind)[:-2]), kind


def test_an_effect_carries_its_own_modifiers_triggers_and_values(table):
    hexed = {
        "apply": "hexed",
        "to": "target",
        "modifiers": [
            {"stat": "defense", "add": "-depth"},
            {"roll": "attack", "give": "disadvantage"},
        ],
        "triggers": [
            {"on": "turn-end by self", "do": [{"damage": "depth", "to": "self"}, {"clear": "this"}]}
        ],
    }
    start(table, [{"throw": "1d6", "as": "depth"}, hexed])
    table.play("ana ability hex at orc", "roll 4", "ana end", "orc attack ana")
    assert (table.orc.stats["defense"], table.asked) == (8, "roll 2d20")
    table.play("roll 1 20", "orc end")
    assert (table.orc.hp, table.orc.conditions, table.orc.stats["defense"]) == (16, [], 12)


def test_an_effect_can_say_when_it_ends(table):
    start(table, [{"apply": "prone", "to": "target", "ends when": "source.hp < 10"}])
    table.play("ana ability hex at orc")
    assert table.orc.conditions == ["prone"]
    table.play("gm damage ana 11")
    assert table.orc.conditions == []
