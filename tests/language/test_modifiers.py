"""Modifiers that add dice, change damage, reroll or widen a critical; damage added to a blow."""

from fractions import Fraction

import icepool
import pytest
from tabletop import fighter

import turnwright
from turnwright import lab

GREATSWORD = {"greatsword": {"bonus": 5, "damage": "2d6+3", "type": "slashing"}}
SNEAK = {
    "on": "hit by self",
    "once": "turn",
    "when": "advantage",
    "do": [{"add damage": "(self.pb + 2) / 2 d6"}],
}


def start(table, feature, orc=None, attacks=GREATSWORD, **rules):
    creatures = {
        "ana": fighter("party", (1, 1), features=["gift", "extra-attack"], attacks=attacks),
        "orc": fighter("foes", (2, 1), hp=100, reactions={"default": "never"}, **(orc or {})),
    }
    return table.start({"extends": "srd5", "features": {"gift": feature}, **rules}, creatures)


def modified(table, *modifiers, **keys):
    return start(table, {"modifiers": list(modifiers)}, **keys)


@pytest.mark.parametrize(
    ("add", "faces", "hit"),
    [("1d4", "4 3", 1), ("1d4", "4 2", 0), ("-1d4", "9 2", 1), ("-1d4", "9 3", 0)],
)
def test_dice_are_added_to_a_roll_or_taken_off(table, add, faces, hit):
    modified(table, {"roll": "attack", "add": add})
    table.play("ana attack orc")
    assert table.asked == "roll 1d20+1d4"
    table.play(f"roll {faces}")
    assert table.asked == ("roll 2d6" if hit else "turn ana")


def test_a_critical_range(table):
    modified(table, {"roll": "attack", "critical": 19})
    table.play("ana attack orc", "roll 19")
    assert table.asked == "roll 4d6"
    table.play("roll 1 1 1 1", "ana attack orc", "roll 18")
    assert table.asked == "roll 2d6"


def test_a_low_die_is_rolled_again_once_and_the_pause_is_saved(table, tmp_path):
    modified(table, {"damage": "blow", "reroll": 2}, {"roll": "attack", "reroll": 1})
    table.play("ana attack orc", "roll 1", "roll 15", "roll 2 5")
    assert table.asked == "roll 1d6"
    table.play("roll 3", "undo", "roll 1")
    assert table.orc.hp == 100 - 1 - 5 - 3


def test_a_floor_under_a_die_and_under_a_stat(table):
    modified(table, {"roll": "attack", "at least": 10}, {"stat": "defense", "at least": 16})
    table.play("ana attack orc", "roll 2")
    assert (table.asked, table.ana.stats["defense"]) == ("roll 2d6", 16)


def test_what_is_added_to_a_blow_is_added_once(table):
    venom = {"bonus": 5, "damage": 5, "then": {"damage": 1}}
    modified(
        table, {"damage": "blow", "add": 2}, {"damage": "dealt", "add": 10}, attacks={"fang": venom}
    )
    table.play("ana attack orc", "roll 15")
    assert table.orc.hp == 100 - (5 + 2 + 10) - (1 + 10)


def test_added_damage_keeps_its_own_type(table):
    flame = {"damage": "blow", "add": "1d4", "type": "fire"}
    modified(table, flame, orc={"immunities": ["fire"], "vulnerabilities": ["slashing"]})
    table.play("ana attack orc", "roll 15", "roll 1 1 4")
    assert table.orc.hp == 100 - 2 * 5


def test_damage_taken_is_lessened_and_halved_only_once(table):
    hide = [{"damage": "taken", "add": -1}, {"damage": "taken", "take": "half", "type": "slashing"}]
    modified(table, *hide, orc={"features": ["gift"], "resistances": ["slashing"]})
    table.play("ana attack orc", "roll 15", "roll 5 5")
    assert table.orc.hp == 100 - (13 - 1) // 2


def test_a_trigger_reads_advantage_and_adds_to_the_blow_once_a_turn(table):
    start(table, {"triggers": [SNEAK]})
    table.play(
        "ana attack orc", "roll 15", "roll 1 1", "gm add orc prone", "ana attack orc", "roll 20 1"
    )
    assert table.asked == "roll 8d6"
    table.play("roll " + "1 " * 8, "ana end", "orc end", "ana attack orc", "roll 15 1")
    assert table.asked == "roll 4d6"
    table.play("roll 1 1 1 1", "ana attack orc", "roll 15 1")
    assert table.asked == "roll 2d6"


def test_advantage_that_is_cancelled_is_no_advantage(table):
    start(table, {"triggers": [SNEAK]})
    table.play("gm add orc prone", "gm add ana poisoned", "ana attack orc", "roll 15")
    assert table.asked == "roll 2d6"


def test_a_reaction_that_comes_once_a_turn_is_kept_until_it_is_taken(table):
    offered = SNEAK | {"when": "natural >= 15", "needs": "gift"}
    start(table, "A gift.", reactions={"sneak": offered})
    table.play("ana attack orc", "roll 15", "ana pass", "roll 1 1", "ana attack orc", "roll 16")
    table.play("ana react sneak", "roll 1 1 1 1", "gm force ana attack orc", "roll 16")
    assert table.asked == "roll 2d6"


def test_a_game_names_its_own_edges(table):
    modified(table, {"roll": "attack", "give": "mastery"}, edges={"mastery": 2})
    table.play("ana attack orc")
    assert table.asked == "roll 3d20"
    table.play("roll 1 2 20")
    assert table.asked == "roll 4d6"


def test_the_exact_odds_follow_every_modifier(table):
    game = modified(
        table,
        {"roll": "attack", "add": "1d4"},
        {"roll": "attack", "give": "advantage", "critical": 19},
        {"damage": "blow", "reroll": 2},
    )
    die = icepool.d6.reroll([1, 2], depth=1)
    damage = icepool.map(
        lambda d20, d4: (
            4 @ die + 3 if d20 >= 19 else 2 @ die + 3 if d20 > 1 and d20 + d4 >= 7 else 0
        ),
        icepool.d20.highest(2),
        icepool.d4,
    )
    expected = {n: Fraction(ways, damage.denominator()) for n, ways in damage.items()}
    assert lab.odds(game, "ana attack orc").damage("orc") == expected


def test_rolled_dice_agree_with_the_odds():
    sword = {"sword": {"bonus": 3, "damage": 1}}
    lucky = {"modifiers": [{"roll": "attack", "add": "1d4", "reroll": 1}]}
    creatures = {
        "ana": fighter("party", attacks=sword, features=["lucky"]),
        "post": fighter("foes", hp=1, defense=15, attacks={}, conditions=["incapacitated"]),
    }
    rules = {"extends": "srd5", "features": {"lucky": lucky}}
    encounter = {"rules": rules, "creatures": creatures}
    attacks = turnwright.simulate(encounter, fights=1500, seed=1, workers=1).as_data()[
        "attacks_per_fight"
    ]
    hit = (icepool.d20.reroll([1], depth=1) + icepool.d4 >= 12).mean()
    assert attacks == pytest.approx(float(1 / hit), rel=0.06)


def test_a_game_says_how_many_hands_there_are(table):
    rules = {"extends": "fourslot", "hands": 3}
    items = {"pole": {"hands": 2}, "cup": {}}
    table.start(rules, {"ana": fighter("party", items=items), "orc": fighter("foes")})
    table.play("ana draw pole", "ana end", "orc end")
    assert "no hand free" in table.refused("ana draw cup").message
