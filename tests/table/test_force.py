"""`gm force` does just what was asked, or is refused with nothing spent."""

import pytest
from tabletop import Table, fighter

import turnwright

RULES = ["psr", "fourslot", "threat", "systemrpg", "srd5"]
POWERS = {
    "spells": {"bolt": {"range": 10, "bonus": 5, "damage": 3}},
    "abilities": {
        "flurry": {"sequence": ["sword", "sword"]},
        "blink": {"move": 30, "teleport": True},
    },
}


def field(rules, **keys):
    creatures = {
        "ana": fighter("party", (0, 0), hp=90, **POWERS),
        "imp": fighter("foes", (1, 0), hp=90),
        "orc": fighter("foes", (9, 0), hp=90),
        "bare": {"side": "party", "hp": 5, "at": [0, 1]},
    }
    encounter = {"rules": rules, "map": ["." * 10] * 2, "order": list(creatures)}
    return turnwright.open(encounter | {"creatures": creatures} | keys, seed=1)


def told(game, command):
    events = game.do(command)
    while game.prompt.kind == "reaction":
        events += game.do("pass")
    return " ".join(event.text for event in events)


@pytest.mark.parametrize("rules", RULES)
def test_an_attack_out_of_reach_is_made(rules):
    assert "Ana attacks Orc" in told(field(rules), "gm force ana attack orc")


def test_it_is_made_even_if_someone_reacts_first():
    game = field("fourslot")
    for command in ("gm force imp ready attack when enemy-attacks", "gm force ana attack orc"):
        game.do(command)
    text = told(game, "imp react readied")
    assert "Imp attacks Ana" in text and "Ana attacks Orc" in text


@pytest.mark.parametrize("rules", ["psr", "fourslot", "srd5"])
def test_a_multiattack_goes_at_the_named_target(rules):
    text = told(field(rules), "gm force ana ability flurry at orc")
    assert (text.count("Ana attacks Orc"), text.count("attacks Imp")) == (2, 0)


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize(
    "command",
    [
        *["ana move to 1,0", "ana move to 0,0", "ana ability bolt", "ana ability flurry"],
        *["ana ability blink to 1,0", "ana ability blink", "ana open 3,1", "imp end"],
        *["ana attack orc with flurry", "ana react readied", "bare drop sword"],
    ],
)
def test_what_cannot_be_done_as_worded_is_refused(rules, command):
    table = Table()
    table.game = field(rules)
    assert table.refused(f"gm force {command}").message


def test_a_forced_declaration_moves_as_far_as_it_says():
    game = field("systemrpg")
    game.do("gm force bare declare move to 9,1")
    for who in ("ana", "imp", "orc"):
        told(game, f"{who} declare nothing")
    assert game.creature("bare").at == (9, 1)


def test_one_who_is_down_cannot_be_forced():
    game = field("psr")
    game.do("gm damage imp 90")
    assert "down" in game.check("gm force imp attack ana").message
