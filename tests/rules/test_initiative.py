"""One roll for a side or a group, and places in the order that are no creature's."""

import pytest
from tabletop import fighter

import turnwright

CAST = {"ana": fighter("party"), "goblin": fighter("foes", count=3), "orc": fighter("foes")}


def turns(game, count):
    """Who has each turn, and what comes up between them."""
    told = [event.text for _ in range(count) for event in game.do("end")]
    return [text.split()[0].removesuffix("'s") for text in told if "begins" not in text]


def test_a_group_rolls_once_and_so_do_its_reinforcements(table):
    game = table.start("srd5", CAST, order=[], initiative={"goblin": "shared"})
    table.play("roll 5", "roll 12", "roll 12")
    assert game.state["order"] == ["goblin1", "goblin2", "goblin3", "orc", "ana"]
    table.play("gm spawn goblin4 like goblin1")
    assert (table.asked, game.state["order"][3]) == ("turn goblin1", "goblin4")


def test_the_narrator_joins_a_side_up_and_parts_it_again(table):
    game = table.start("srd5", CAST, order=[])
    table.play("roll 10", "roll 20", "roll 1", "roll 2", "roll 3", "gm initiative foes shared")
    assert game.state["order"] == ["goblin1", "orc", "goblin3", "goblin2", "ana"]
    table.play("gm explore", "gm fight", "roll 1", "roll 9")
    assert table.asked == "turn ana"
    table.play("gm initiative foes apart", "gm explore", "gm fight", *["roll 4"] * 4)
    assert table.asked == "roll 1d20"


def test_a_lair_loses_ties_and_is_the_narrators_secret(table, tmp_path):
    lair = {"lair": {"at": 20, "text": "The roof drips."}, "tide": 0}
    game = table.start("srd5", {"ana": CAST["ana"], "orc": CAST["orc"]}, order=[], initiative=lair)
    table.play("roll 20", "roll 7")
    assert turns(game, 3) == ["Lair", "Orc", "Tide", "Ana", "Lair", "Orc"]
    assert "air" not in str([game.view("ana").reply(), game.view("ana").log()])
    table.play("gm initiative tide off", 'gm initiative bell 15 "It tolls."')
    game.save(tmp_path / "save")
    with game, turnwright.resume(tmp_path / "save") as resumed:
        assert turns(resumed, 2) == ["Ana", "Lair", "Bell", "Orc"]


def test_a_fixed_order_says_where_it_goes(table):
    order = ["ana", "goblin", "lair", "orc"]
    game = table.start("srd5", CAST, order=order, initiative={"lair": 20})
    assert turns(game, 4) == ["Goblin", "Goblin", "Goblin", "Lair", "Orc"]


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"gobin": "shared"}, "goblin"),
        ({"ana": 12}, "rolls for its place"),
        ({"foes": "sharde"}, "shared"),
        ({"lair": {"text": "Drip."}}, 'needs "at"'),
    ],
)
def test_a_mistake_is_named(table, given, cause):
    with pytest.raises(turnwright.InvalidFile, match=cause):
        table.start("srd5", CAST, initiative=given)
