"""`flees-at` and `routs-at`."""

import pytest
from skirmishes import SWORD, bot, hero, played

import turnwright

HURT = {"hp": 5, "max_hp": 40, "flees_at": "25%"}


@pytest.mark.parametrize("name", ["default", "charge", "random", "lookahead"])
@pytest.mark.parametrize("rules", ["srd5", "systemrpg"])
def test_one_who_is_hurt_enough_leaves_the_fight(rules, name):
    cast = {"imp": bot(5, 5, bot=name, **HURT), "ana": hero(4, 5)}
    game, log = played(cast, rounds=4, rules=rules)
    assert "Imp flees the fight." in log
    assert "Imp attacks" not in log
    assert game.prompt.kind == "over"


def test_it_disengages_first():
    assert "Imp is disengaged" in played({"imp": bot(5, 5, **HURT), "ana": hero(4, 5)})[1]


def test_one_hit_point_more_and_it_fights_on():
    assert "Imp attacks" in played({"imp": bot(5, 5, **HURT | {"hp": 11}), "ana": hero(4, 5)})[1]


def test_the_cornered_fight():
    cast = {"imp": bot(1, 1, **HURT), "ana": hero(2, 1)}
    assert "Imp attacks" in played(cast, map=["#####", "#...#", "#####"])[1]


def test_it_flees_with_no_map():
    imp = {"hp": 5, "max-hp": 40, "flees-at": "25%", "bot": True, "next-to": ["ana"]}
    cast = {"imp": imp, "ana": {"side": "party", "hp": 20, "attacks": SWORD}}
    assert "Imp flees the fight." in played(cast, map=None)[1]


def test_a_side_routs_when_half_of_it_is_down():
    cast = {"ana": hero(4, 5), "imp": bot(9, 5, routs_at="50%"), "pal": bot(5, 5)}
    assert "flees" not in played(cast, rounds=2)[1]
    assert "Imp flees the fight." in played(cast, "gm set pal hp 0", rounds=2)[1]


def test_the_lab_counts_those_who_flee_as_beaten_but_alive():
    cast = {"imp": bot(5, 5, **HURT), "ana": hero(20, 5)}
    encounter = {"rules": "srd5", "map": ["." * 24] * 12, "order": list(cast), "creatures": cast}
    data = turnwright.simulate(encounter, fights=4, seed=1, workers=1).as_data()
    assert data["draws"] == 0
    assert data["deaths"]["foes"]["share"] == 0


@pytest.mark.parametrize("share", ["7", "half", "101%"])
def test_a_share_is_a_percentage(share):
    with pytest.raises(Exception, match="should be a share from 0% to 100%"):
        played({"imp": bot(5, 5, flees_at=share), "ana": hero(4, 5)})
