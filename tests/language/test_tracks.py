"""Tracks, beside hit points and in their place."""

import random

import pytest
from tabletop import Table, fighter

import turnwright

MIND = {
    "extends": "d20",
    "tracks": {"sanity": {"size": "10 + grit", "counts": "down", "full": "mad"}},
    "stats": {"grit": 0},
    "conditions": {"mad": {"out": True}, "frail": {"modifiers": [{"stat": "grit", "add": -5}]}},
}


def horror(**keys):
    table, extra = Table(), {"damage": "1d6", "type": "sanity"}
    stare = {"stare": {"bonus": 5, "damage": "1d4", "type": "cold", "extra": extra}}
    ana, bo = fighter("party", next_to="orc", **keys), fighter("party")
    table.start(MIND, {"orc": fighter("foes", attacks=stare), "ana": ana, "bo": bo})
    return table


def test_each_type_of_one_blow_goes_its_own_way():
    table = horror(resistances=["sanity"])
    table.play("orc attack ana", "roll 15", "roll 3 5")
    assert (table.ana.hp, table.ana.tracks["sanity"]["value"]) == (17, 8)


def test_a_track_that_shrinks_can_take_a_creature_out():
    table = horror(sanity=4)
    table.play("gm add ana frail")
    assert "mad" in table.ana.conditions
    assert "no boxes of sanity left" in table.refused("gm clear ana mad").message
    table.play("gm clear ana frail")
    assert (table.ana.conditions, table.ana.tracks["sanity"]["value"]) == ([], 4)


def test_a_creature_with_no_boxes_has_no_such_track():
    table = horror(max_sanity=0)
    table.play("gm damage ana 5 sanity")
    assert (table.ana.tracks, table.ana.conditions, table.ana.hp) == ({}, [], 20)


def test_another_side_sees_who_is_out_but_no_boxes():
    game = turnwright.open("dice-pool-fight", seed=1)
    game.do("gm damage lookout 9")
    seen = game.view("ana").state["creatures"]["lookout"]
    assert (seen["out"], seen.keys() & {"tracks", "hp", "max-hp"}) == (True, set())


@pytest.mark.parametrize("seed", range(5))
def test_boxes_follow_a_plain_count_through_harm_healing_and_a_save(seed, tmp_path):
    dice, game = random.Random(seed), turnwright.open("dice-pool-fight", seed=seed)
    wounds = stress = 0
    for _ in range(30):
        n, kind = dice.randint(0, 4), dice.choice(["wounds", "stress", "heal", "calm"])
        if kind == "heal":
            game.do(f"gm heal bo {n}")
            wounds = max(0, wounds - n)
        elif kind == "calm":
            game.do(f"gm set bo stress -{n}")
            stress = max(0, stress - n)
        else:
            game.do(f"gm damage bo {n} {kind}")
            taken = min(n, 4 - stress) if kind == "stress" else 0
            stress, wounds = stress + taken, min(6, wounds + n - taken)
        bo = game.creature("bo")
        assert [track["value"] for track in bo.tracks.values()] == [wounds, stress]
        assert ("taken-out" in bo.conditions, bo.hp) == (wounds == 6, None)
    game.save(tmp_path / "game.tw")
    assert turnwright.resume(tmp_path / "game.tw").state == game.state


@pytest.mark.parametrize(
    ("rules", "keys", "cause"),
    [
        ({}, {"hp": 5}, "has no hit points"),
        ({}, {"stats": {"max-hp": 5}}, "has no hit points"),
        ({}, {"wounds": 7}, "only 6 boxes"),
        ({"formulas": {"hurt": "self.hp < 3"}}, {}, "no hit points"),
        ({"tracks": {"wounds": {"spills": "stress"}}}, {}, "spill into each other"),
        ({"tracks": {"wounds": {"size": "self.wounds"}}}, {}, "worked out from itself"),
        ({"tracks": {"might": 3}}, {}, "already means something"),
        ({"tracks": {"luck": {"full": "taken-out"}}}, {}, 'needs a "size"'),
    ],
)
def test_what_makes_no_sense_without_hit_points_is_a_mistake(rules, keys, cause):
    creatures = {"ana": {"side": "party"} | keys, "orc": {}}
    with pytest.raises(turnwright.InvalidFile, match=cause):
        turnwright.open({"rules": {"extends": "dice-pool"} | rules, "creatures": creatures})


def test_bots_fill_the_track_that_takes_a_creature_out():
    result = turnwright.simulate("dice-pool-fight", fights=30, seed=1, workers=1).as_data()
    assert result["draws"] < 3  # A glitch can fell the last two at once.
    assert result["attacks_per_fight"] > 2


@pytest.mark.parametrize(
    ("change", "ending"),
    [
        ("+ 1", {"if": "target.harm >= 6", "apply": "beaten", "to": "target"}),
        ("- 1", {"if": "target.harm == 0", "set": {"target.hp": 0}}),
        ("+ 1", {"announce": "struck"}),
    ],
)
def test_bots_work_on_a_counter_that_takes_a_creature_out(change, ending):
    steps = [{"roll": "hit"}, {"set": {"target.harm": f"target.harm {change}"}, "if": "success"}]
    trigger = {"on": "struck against self", "when": "5 < self.harm", "do": [{"apply": "beaten"}]}
    rules = {
        "counters": {"harm": "Harm."},
        "events": {"struck": "x"},
        "conditions": {"beaten": {"out": True}},
        "always": {"toll": {"triggers": [trigger]}} if "announce" in ending else {},
        "rolls": {"hit": {"dice": "1d6", "against": 3, "attack": True}},
        "actions": {"hit": {"form": "TARGET", "cost": "action", "do": [*steps, ending]}},
        "budgets": {"action": 1},
    }
    one = {"hp": 1, "resources": {"harm": 3}}
    encounter = {"rules": rules, "creatures": {"ana": one | {"side": "party"}, "orc": one}}
    assert turnwright.simulate(encounter, fights=10, seed=1, workers=1).as_data()["draws"] == 0
