"""Each reaction of `threat` that needs no ruling is taken where it pays, and not otherwise."""

import pytest
from skirmishes import BOW, bot, hero, played

SURE = {"agl": 30, "deflect": 30, "mag": 30, "sdf": 30}
QUICK = {"agl": 30}
WALL, PIT = ["......#"] * 8, ["......O."] * 8
ATTACK = "ana attack imp"


def axe(damage, **keys):
    return {"attacks": {"axe": {"bonus": 30, "damage": damage} | keys}}


def reply(ana, imp, command=ATTACK, pal=None, **keys):
    cast = {"ana": hero(4, 5, **ana), "imp": bot(5, 5, **{"stats": SURE} | imp)}
    cast |= {} if pal is None else {"pal": bot(5, 4, stats=SURE, **pal)}
    return played(cast, command, rules="threat", **keys)[1]


BARE = {"attacks": {}}
SHIELD = {"items": ["shield"], "stats": QUICK}
MAGE = {"spells": ["flame-burst"], "resources": {"mana": 9}}
BOTH = {"attacks": axe(20)["attacks"] | {"knife": {"bonus": 30, "damage": 20, "held": True}}}
CASES = {
    "Imp attacks Ana": ({}, {}, "ana move to 1,5"),
    "avoids the attack": (axe(20) | {"conditions": ["blinded"]}, BARE),
    "turns the blow": (axe(20), {}),
    "tries to deflect": (axe(20), BARE | {"features": ["desperate-deflect"]}),
    "is destroyed": (axe(20), SHIELD | {"hp": 10}),
    "is maimed": (axe(20), BARE | {"hp": 10}),
    "Imp attacks Ana with sword": (axe(3, bonus=-30), {"features": ["counterattack"]}),
    "counters flame-burst": (
        MAGE,
        BARE | {"features": ["counterspell"]},
        "ana cast flame-burst at 7,5",
    ),
    "Pal warns Imp": (axe(20), {"conditions": ["unaware"]}, ATTACK, {"features": ["look-out"]}),
    "Pal catches Imp": (axe(1, inflicts=["prone"]), BARE, ATTACK, {}),
    "Imp moves to": (
        BOTH,
        {"attacks": BOW, "features": ["agile-combatant"]},
        f"{ATTACK} with both",
    ),
}


@pytest.mark.parametrize("sign", CASES)
def test_it_is_taken(sign):
    assert sign in reply(*CASES[sign])


def test_a_shield_is_not_given_up_for_a_scratch():
    assert "destroyed" not in reply(axe(3), SHIELD)


@pytest.mark.parametrize(("damage", "craters"), [(20, True), (3, False)])
def test_a_wound_is_taken_only_to_halve_a_heavy_blow(damage, craters):
    assert ("takes a wound" in reply(axe(damage), BARE, map=WALL)) == craters


def test_it_catches_the_edge():
    assert "catches the edge" in reply(axe(1, push=5), BARE, map=PIT)


def test_it_follows_through():
    imp = bot(5, 5, features=["wheat-from-the-chaff"], **axe(20))
    cast = {"imp": imp, "ana": hero(4, 5, hp=1), "bo": hero(6, 5, hp=1)}
    assert played(cast, rules="threat")[0].prompt.kind == "over"


def test_one_with_nobody_in_range_readies_its_weapon():
    imp = bot(1, 1, speed=0, attacks={"sling": {"bonus": 5, "damage": 6, "range": 20}})
    assert "readies sling" in played({"imp": imp, "ana": hero(9, 1)}, rules="threat")[1]


def test_it_does_not_provoke_a_heavy_blow_for_a_little_more():
    imp = bot(5, 5, attacks={}, spells=["ember", "flame-burst"], resources={"mana": 9}, speed=0)
    ana = hero(4, 5, stats=SURE, **axe(20))
    assert "casts ember" in played({"imp": imp, "ana": ana}, rules="threat")[1]
