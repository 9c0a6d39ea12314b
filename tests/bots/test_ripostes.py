"""Blows that answer a trigger are ranked with no forecast of the fight as it stands."""

from skirmishes import bot, hero, played

LASH = {"lash": {"time": "legendary", "sequence": ["sword"]}}
GUST = {"gust": {"time": "legendary", "area": "10 ft aura", "damage": 3}}


def legend(abilities, **cast):
    wyrm = bot(5, 5, abilities=abilities, stats={"legendary": 1}, speed=0)
    first = next(iter(cast))
    return played(cast | {"wyrm": wyrm}, f"{first} end")[1].partition("turn.")[2].split("turn.")[0]


def test_it_strikes_the_one_in_reach_who_is_nearest_to_falling():
    log = legend(LASH, ana=hero(4, 5), bo=hero(6, 5, hp=6), cy=hero(9, 5, hp=1))
    assert "Wyrm attacks Bo" in log


def test_an_aura_beats_a_blow_only_in_a_crowd():
    assert "uses lash" in legend(LASH | GUST, ana=hero(4, 5), bo=hero(12, 5))
    crowd = {"ana": hero(4, 5), "bo": hero(6, 5), "cy": hero(5, 7), "di": hero(5, 3)}
    assert "uses gust" in legend(LASH | GUST, **crowd)


def test_an_aura_is_not_used_on_a_friend_or_on_nobody():
    assert "gust" not in legend(GUST, ana=hero(4, 5), pal=bot(6, 5, speed=0))
    assert "gust" not in legend(GUST, ana=hero(12, 5))


def test_it_picks_the_weapon_that_the_target_does_not_resist():
    weapons = {
        "brand": {"bonus": 5, "damage": 9, "type": "fire", "tags": ["natural"]},
        "claw": {"bonus": 5, "damage": 4, "type": "slashing", "tags": ["natural"]},
    }
    cast = {"ana": hero(4, 5, immunities=["fire"]), "imp": bot(5, 5, attacks=weapons)}
    assert "Imp attacks Ana with claw" in played(cast, "ana move to 1,5")[1]
