"""all.sight: bots know only what their side has seen, and go looking."""

import pytest
from tabletop import fighter

import turnwright
from turnwright.board.grid import square
from turnwright.model.knowledge import has_seen

ROOMS = ["....#.....#....", "....+.....#....", "....#.....+....", "#+#######+#####", "." * 15]
RING = ["." * 14, *[".############."] * 3, "." * 14]


def encounter(rules, rows, far, **keys):
    cast = {"orc": fighter("foes", (0, 0)), "ana": fighter("party", far)}
    return {"rules": rules, "map": rows, "creatures": cast} | keys


@pytest.mark.parametrize("bot", ["default", "random", "lookahead"])
def test_a_bots_search_does_not_depend_on_what_it_has_not_seen(bot):
    turns = []
    for far, end in (((14, 0), "....."), ((8, 4), "#.#.#")):
        rows = [*ROOMS[:-1], "." * 10 + end]
        given = encounter("srd5", rows, far, order=["orc", "ana"], light="dark")
        game = turnwright.open(given, seed=1, bots=[f"orc={bot}"])
        turns.append([event.text for event in game.log()])
    assert turns[0] == turns[1] and any("Orc moves" in text for text in turns[0])


@pytest.mark.parametrize("rows", [ROOMS, RING], ids=["rooms", "ring"])
@pytest.mark.parametrize("rules", ["psr", "fourslot", "threat", "systemrpg", "srd5"])
def test_bots_who_start_out_of_sight_find_each_other(rules, rows):
    for seed in range(3):
        game = turnwright.open(encounter(rules, rows, (13, 4)), seed=seed, bots=["all"])
        assert game.prompt.kind == "over" and game.state["round"] < 50


def test_a_bot_follows_one_who_has_slipped_round_a_corner():
    given = encounter("srd5", RING, (9, 0), order=["ana", "orc"])
    game = turnwright.open(given, seed=1, bots=["orc"])
    for command in ("ana move to 13,2", "ana end"):
        game.do(command)
    assert game.creature("orc").at == (12, 0)


def test_what_is_seen_on_the_way_is_remembered_though_the_move_is_one_stride():
    rows = ["." * 13, *["###.#########"] * 6]
    cast = {"ana": fighter("party", (0, 0)), "orc": fighter("foes", (12, 0))}
    game = turnwright.open(
        {"rules": "srd5", "map": rows, "creatures": cast, "order": ["ana", "orc"]}
    )
    assert not has_seen(game.position, square(3, 6), "party")
    game.do("ana move to 6,0")
    assert has_seen(game.position, square(3, 6), "party")
