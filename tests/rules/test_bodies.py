"""Getting past other creatures, squeezing, crawling, and being pushed."""

from itertools import permutations

import pytest
from tabletop import Table, fighter

import turnwright

CORRIDOR = ["." * 10]
GAP = ["...#......", "..........", "...#......"]
QUIET = {"default": "never"}


def start(table: Table, rules="srd5", ana=None, rows=CORRIDOR, **others):
    creatures = {"ana": fighter("party", (0, 0)) | (ana or {}), **others}
    creatures.setdefault("orc", fighter("foes", (9, 0)))
    return table.start(rules, creatures, map=rows)


def house(**movement):
    return {"extends": "psr", "movement": movement}


@pytest.mark.parametrize(("rules", "left"), [("srd5", 15), ("psr", 20)])
def test_an_allys_square_costs_what_the_rules_say(table, rules, left):
    start(table, rules, bo=fighter("party", (1, 0)))
    table.play("ana move to 2,0")
    assert table.ana.budget["move"] == left


def test_an_ally_on_difficult_ground_is_no_more_difficult(table):
    start(table, rows=[".~........"], bo=fighter("party", (1, 0)))
    table.play("ana move to 2,0")
    assert table.ana.budget["move"] == 15


def test_a_route_goes_round_an_ally_if_that_is_cheaper(table):
    game = start(table, rows=CORRIDOR * 2, bo=fighter("party", (1, 0)))
    assert game.preview("ana move to 2,0").path == ((1, 1), (2, 0))
    assert game.preview("ana move to orc").feet == 30


def test_allies_can_be_made_to_block(table):
    start(table, house(allies="blocked"), bo=fighter("party", (1, 0)))
    assert table.refused("ana move to 2,0").message == "There is no way to 2,0."


@pytest.mark.parametrize(
    ("rules", "size", "slips"),
    [("srd5", "small", True), ("srd5", "medium", False), ("psr", "small", False)],
)
def test_one_two_sizes_smaller_slips_by_an_enemy(table, rules, size, slips):
    ogre = fighter("foes", (1, 0), size="large", reactions=QUIET)
    start(table, rules, {"size": size}, CORRIDOR * 2, orc=ogre)
    assert table.refused("ana move to 1,0").message == "Someone is at 1,0."
    if slips:
        table.play("ana move to 3,0")
        assert table.ana.budget["move"] == 5
    else:
        assert table.refused("ana move to 3,0").message == "There is no way to 3,0."


def test_a_large_creature_squeezes_at_a_cost(table):
    """srd5.squeezing: each foot costs one more, and it fights at a disadvantage."""
    start(table, ana={"size": "large", "speed": 60}, rows=GAP, orc=fighter("foes", (5, 1)))
    assert table.refused("ana move to 9,1").message == "There is no room at 9,1."
    table.play("ana move to 3,1")
    assert table.ana.budget["move"] == 35
    table.play("ana attack orc")
    assert table.asked == "roll 2d20"
    table.play("roll 1 20", "ana end", "orc attack ana", "roll 1 15")
    assert table.asked == "roll 1d8"


@pytest.mark.parametrize(("rules", "size"), [("srd5", "huge"), ("psr", "large")])
def test_squeezing_is_by_one_size_and_only_where_the_rules_allow(table, rules, size):
    start(table, rules, {"size": size, "speed": 90}, GAP)
    assert table.refused("ana move to 4,0").message == "There is no way to 4,0."


@pytest.mark.parametrize(("rules", "feet"), [("srd5", 15), ("psr", 20)])
def test_crawling_over_difficult_ground(table, rules, feet):
    game = start(table, rules, {"conditions": ["prone"]}, ["..~......."])
    assert game.preview("ana move to 1,0").feet == 10
    assert game.preview("ana move to 2,0").feet == 10 + feet


@pytest.mark.parametrize(
    ("rules", "between", "hit"),
    [
        ("srd5", {}, False),
        ("srd5", {"size": "tiny"}, True),
        ("srd5", {"at": [3, 1]}, True),
        ("srd5", {"speeds": {"fly": 30}, "height": 5}, True),
        ("srd5", {"side": "foes", "hidden": True}, True),
        ("psr", {}, True),
    ],
)
def test_a_creature_in_the_way_gives_half_cover(table, rules, between, hit):
    bow = {"attacks": {"bow": {"bonus": 5, "damage": "1d6", "range": 80}}}
    start(table, rules, bow, CORRIDOR * 2, bo=fighter("party", (3, 0)) | between)
    table.play("ana attack orc", "roll 8")
    assert (table.asked == "roll 1d6") == hit


@pytest.mark.parametrize("order", [*permutations([1, 2, 3])])
@pytest.mark.parametrize("rules", ["srd5", "threat"])
def test_a_row_is_pushed_alike_in_any_order(table, rules, order):
    gust = {"spells": {"gust": {"area": "15 ft line", "push": 10}}}
    row = {f"orc{x}": fighter("foes", (x, 0)) for x in order}
    game = start(table, rules, gust, **row)
    table.play("ana cast gust at 3,0")
    assert [game.creature(f"orc{x}").at for x in (1, 2, 3)] == [(3, 0), (4, 0), (5, 0)]


@pytest.mark.parametrize(
    ("movement", "cause"),
    [({"allies": "dificult"}, "difficult"), ({"cover": 3}, "2"), ({"fall": "nap"}, "nap")],
)
def test_nonsense_about_movement_is_a_mistake(table, movement, cause):
    with pytest.raises(turnwright.InvalidFile, match=cause):
        start(table, house(**movement))


def test_a_long_weapon_keeps_its_bearer_from_foes_but_not_from_friends(table):
    pike = {"pike": {"bonus": 5, "damage": "1d10", "reach": 10}}
    for goal, stop in (("orc", 4), ("bo", 5)):
        ana = fighter("party", (1, 1), attacks=pike)
        others = {"bo": fighter("party", (6, 0)), "orc": fighter("foes", (6, 1))}
        table.start("psr", {"ana": ana} | others).do(f"ana move to {goal}")
        assert table.ana.at[0] == stop
