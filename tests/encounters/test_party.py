"""A party that carries over, into a file that has changed it."""

import pytest
from tabletop import fighter

import turnwright

POTIONS = {"potion": {"heal": 4, "count": 2}, "tonic": {"heal": 1}}
ANA = fighter("party", items=POTIONS, resources={"slot-1": 2}, str=14, features=["flyby"])


def start(ana, **keys):
    creatures = {"ana": ana, "orc": fighter("foes")}
    encounter = {"rules": "srd5", "creatures": creatures, "order": list(creatures)}
    return turnwright.open(encounter, seed=1, **keys)


def carried(game):
    s = game.position
    return {s.things[item].spec.name: s.things[item] for item in s.creatures[1].things}


@pytest.fixture
def played(tmp_path):
    with start(ANA, save=tmp_path / "first") as game:
        for edit in ("hp 12", "resources.slot-1 0", "items.potion.count 1", "items.tonic.count 0"):
            game.do(f"gm set ana {edit}")
        game.do("gm set ana ac 17")
        game.do("gm give ana ring")
        game.do("gm grant ana cunning-action")
    return tmp_path / "first"


@pytest.mark.parametrize("again", [ANA, {"side": "party", "hp": 1}])
def test_a_file_that_repeats_or_only_seats_a_member_changes_nothing(played, again):
    with turnwright.resume(played) as first:
        expected = first.state["creatures"]["ana"]
    second = start(again, party=played)
    for game in (second, start(ANA, party=second)):
        assert game.state["creatures"]["ana"] == expected
        assert carried(game)["potion"].count == 1


def test_a_level_gained_between_files(played):
    ana = ANA | {
        "hp": 28,
        "str": 16,
        "features": ["flyby", "nimble-escape"],
        "attacks": {"sword": {"bonus": 7, "damage": "1d8+4"}},
        "items": POTIONS | {"potion": {"heal": 4, "count": 3}, "rope": None},
        "resources": {"slot-1": 3, "slot-2": 1},
        "spells": ["shield"],
        "conditions": ["prone"],
    }
    game = start(ana, party=played)
    shown, things = game.state["creatures"]["ana"], carried(game)
    assert (shown["hp"], game.creature("ana").max_hp, shown["conditions"]) == (20, 28, ["prone"])
    assert (shown["stats"]["str"], shown["stats"]["defense"]) == (16, 17)
    assert shown["resources"] == {"slot-1": 1, "slot-2": 1}
    assert things.keys() == {"sword", "potion", "ring", "rope", "shield", "unarmed"}
    assert (things["potion"].count, things["sword"].held) == (2, True)
    assert "1d8+4" in things["sword"].spec.source
    assert {"flyby", "nimble-escape", "cunning-action", "shield"} <= game.position.creatures[
        1
    ].sheet.words
    assert "max-hp 28" in game.log()[0].text


def test_what_was_gained_at_the_table_is_not_gained_again():
    first = start(ANA)
    for edit in ("max-hp 28", "hp 25", "resources.slot-1 3"):
        first.do(f"gm set ana {edit}")
    ana = start(ANA | {"hp": 28, "resources": {"slot-1": 3}}, party=first).creature("ana")
    assert (ana.hp, ana.max_hp, ana.resources["slot-1"]) == (25, 28, 3)


def test_more_hit_points_do_not_raise_the_fallen():
    first = start(ANA)
    first.do("gm damage ana 100")
    assert start(ANA | {"hp": 28}, party=first).creature("ana").hp == 0
