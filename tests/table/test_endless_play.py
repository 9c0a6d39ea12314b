"""Play neither sticks nor runs away."""

import pytest

import turnwright

MORE_TURNS = {"on": "turn-end by self", "do": [{"next": "self", "again": True}]}


@pytest.mark.parametrize("rules", ["psr", "systemrpg", "srd5"])
def test_a_fight_is_over_when_only_a_hidden_side_stands(rules, brawl):
    game = turnwright.open(brawl(rules), seed=1)
    for command in ("gm hide orc", "gm hide imp", "gm damage ana 99", "gm damage bo 99"):
        game.do(command)
    assert game.prompt.text == "The fight is over. Still standing: foes."
    assert "foes" not in game.view("ana").prompt.text


@pytest.mark.parametrize("rules", ["psr", "systemrpg"])
def test_hidden_creatures_are_asked_when_nobody_else_is_left(rules, brawl, choose):
    encounter = brawl(rules)
    for creature in encounter["creatures"].values():
        creature["hidden"] = True
    game = turnwright.open(encounter, seed=1)
    assert (game.state["round"], game.prompt.who[0]) == (1, "ana")
    assert game.view().prompt.text == "Waiting for the narrator."


@pytest.mark.parametrize("aside", ["gm set ana bot default", "gm damage ana 99", "gm hide ana"])
def test_an_endless_round_is_refused(aside, brawl):
    rules = {"extends": "psr", "always": {"more": {"triggers": [MORE_TURNS]}}}
    encounter = brawl() | {"rules": rules}
    for name in ("orc", "imp"):
        encounter["creatures"][name]["hp"] = 100_000
    game = turnwright.open(encounter, seed=1)
    refusals = [game.reply(command).get("error") for command in (aside, "ana end")]
    assert game.state["round"] == 1
    assert "without end" in str(refusals)
