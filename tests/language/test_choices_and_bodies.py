"""A choice at a step, a chosen level, summoned creatures and other forms."""

import pytest
from tabletop import FIELD, fighter

import turnwright

WOLF = {
    "name": "Wolf",
    "hp": 11,
    "speed": 40,
    "attacks": {"bite": {"bonus": 4, "damage": 7, "tags": ["natural"]}},
}
RULES = {
    "extends": "srd5",
    "ladders": {"slot": 9},
    "creatures": {"wolf": WOLF, "bear": WOLF | {"name": "Bear", "hp": 30, "size": "large"}},
    "actions": {"ability": {"form": ["ABILITY [at TARGETS] [level LEVEL]", "ABILITY at SQUARE"]}},
}


def cast_of(thing, **keys):
    return {
        "ana": fighter("party", (1, 1), abilities={"trick": {"range": 60} | thing}, **keys),
        "orc": fighter("foes", (4, 1), hp=50, resistances=["fire"]),
        "imp": fighter("foes", (9, 5), hp=30),
    }


def start(table, thing, **keys):
    return table.start(RULES, cast_of(thing, **keys))


ELEMENTS = {"fire": [{"damage": 10, "type": "fire"}], "cold": [{"damage": 8, "type": "cold"}]}


def test_a_choice_is_a_prompt_with_options(table):
    game = start(table, {"do": [{"choose": "Which element?", "options": ELEMENTS}]})
    table.play("ana trick at orc")
    assert (table.asked, game.prompt.text) == ("choice ana", "Ana: Which element?")
    assert [option.command for option in game.prompt.options] == [
        "ana choose fire",
        "ana choose cold",
    ]
    assert game.view("orc").prompt.kind == "ruling"
    assert table.refused("ana choose acid").message == "The choices are: fire, cold."
    assert table.refused("orc choose fire").code == "not-now"
    table.play("choose fire", "undo", "ana choose cold")
    assert table.orc.hp == 42


def test_what_is_chosen_can_be_named(table):
    steps = [
        {"choose": "Which element?", "options": ["fire", "cold"], "as": "element"},
        {"choose": "Whom?", "among": "enemy", "as": "victim"},
        {"damage": 10, "type": "element", "to": "victim"},
    ]
    start(table, {"do": steps})
    table.play("ana trick", "ana choose fire", "ana choose orc")
    assert (table.orc.hp, table.imp.hp) == (45, 30)


def test_a_hidden_creature_is_no_choice_and_one_choice_is_no_prompt(table):
    start(
        table,
        {"do": [{"choose": "Whom?", "among": "enemy", "as": "foe"}, {"damage": 1, "to": "foe"}]},
    )
    table.play("gm hide imp", "ana trick")
    assert (table.asked, table.orc.hp) == ("turn ana", 49)


def test_a_bot_chooses_what_does_the_most():
    creatures = cast_of({"do": [{"choose": "Which?", "options": ELEMENTS}]}, attacks={})
    del creatures["imp"]
    encounter = {"rules": RULES, "map": FIELD, "order": list(creatures), "creatures": creatures}
    assert turnwright.open(encounter, seed=1, bots=["party"]).creature("orc").hp == 42


def test_a_cost_on_a_ladder_takes_the_lowest_rung_that_will_do(table):
    trick = {"cost": {"slot-2": 1}, "time": "free", "damage": "(chosen-level + 1) d6"}
    start(table, trick, resources={"slot-1": 1, "slot-3": 1, "slot-5": 1})
    assert table.refused("ana trick at orc level 1").message == "Trick is used at level 2 to 9."
    assert table.refused("ana trick at orc level 4").code == "no-budget"
    table.play("ana trick at orc level 5")
    assert table.asked == "roll 6d6"
    table.play("roll 1 1 1 1 1 1", "ana trick at orc")
    assert table.asked == "roll 4d6"
    assert table.ana.resources == {"slot-1": 1, "slot-3": 0, "slot-5": 0}


def test_a_cost_can_depend_on_the_level(table):
    trick = {"levels": "1 to 5", "cost": {"pool": "5 * chosen-level"}, "damage": "5 * chosen-level"}
    start(table, trick, resources={"pool": 17})
    assert table.refused("ana trick at orc level 4").code == "no-budget"
    table.play("ana trick at orc level 3")
    assert (table.orc.hp, table.ana.resources["pool"]) == (35, 2)


def test_until_the_end_of_the_turn_means_whoever_has_it(table):
    mark = {"on": "turn-start by other", "do": [{"apply": "poisoned", "until": "end of turn"}]}
    start(table, {"do": [{"apply": "watching", "triggers": [mark]}]})
    table.play("ana trick", "ana end")
    assert table.game.state["creatures"]["ana"]["effects"][1]["ends"] == "at the end of Orc's turn"
    table.play("orc end", "imp end")
    assert table.ana.conditions == ["watching"]


PACK = {
    "concentration": True,
    "do": [{"summon": "wolf", "count": 2, "while": "concentrating", "cause": "item"}],
}


def test_summoned_creatures_act_and_leave_with_the_effect(table):
    game = start(table, PACK)
    table.play("ana trick at 4,2", "ana end", "wolf1 attack orc", "roll 15")
    assert game.state["order"] == ["ana", "wolf1", "wolf2", "orc", "imp"]
    assert (table.wolf2.name, table.wolf1.side, table.orc.hp) == ("Wolf 2", "party", 43)
    table.play("gm clear ana concentrating")
    assert (game.state["order"], table.asked) == (["ana", "orc", "imp"], "turn orc")
    table.play("undo")
    assert (table.wolf1.hp, table.asked) == (11, "turn wolf1")


def test_bots_and_the_lab_play_with_summoned_creatures():
    encounter = {"rules": RULES, "map": FIELD, "creatures": cast_of(PACK | {"uses": 1})}
    alone = encounter | {"creatures": cast_of({"text": "Nothing."})}
    shares = [
        turnwright.simulate(each, fights=40, seed=1, workers=1).as_data()["wins"]["party"]["share"]
        for each in (encounter, alone)
    ]
    assert shares[0] > shares[1]


def test_a_form_has_its_own_body_and_passes_on_the_damage_left_over(table):
    start(table, {"do": [{"become": "bear", "keeps": "wis", "until": "1 h"}]}, stats={"wis": 17})
    table.play("ana trick")
    assert (table.ana.name, table.ana.hp, table.ana.stats["wis"], table.ana.items) == (
        "Ana",
        30,
        17,
        [],
    )
    assert table.game.state["creatures"]["ana"]["attacks"] == ["bite", "unarmed"]
    table.play("gm damage ana 34")
    assert (table.ana.hp, table.ana.items, table.ana.conditions) == (16, ["sword"], [])
    table.play("undo", "gm skip 1 h")
    assert (table.ana.hp, table.ana.max_hp, table.ana.stats["speed"]) == (20, 20, 30)


def test_forms_and_summons_are_saved_and_stay_behind(tmp_path):
    creatures = cast_of({"do": [{"summon": "wolf"}, {"become": "bear"}]})
    encounter = {"rules": RULES, "map": FIELD, "order": list(creatures), "creatures": creatures}
    with turnwright.open(encounter, save=tmp_path / "g") as game:
        game.do("ana trick")
        state = game.state
    with turnwright.resume(tmp_path / "g") as game:
        assert game.state == state
        game.do("gm clear ana bear-form")
        assert game.creature("ana").items == ["sword"]
        game.undo()
    onward = turnwright.open(encounter, party=tmp_path / "g")
    assert (onward.state["order"], onward.creature("ana").hp) == (["ana", "orc", "imp"], 20)


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ({"summon": "wulf"}, 'Did you mean "wolf"'),
        ({"choose": "Which?", "options": ["a", "b"]}, "need steps under them"),
        ({"choose": "Which?", "among": "enemy"}, 'needs "as"'),
    ],
)
def test_mistakes(table, step, cause):
    with pytest.raises(turnwright.InvalidFile, match=cause):
        start(table, {"do": [step]})
