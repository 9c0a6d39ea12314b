"""The class features that `srd52` adds, as a Foundry character brings them."""

import json

import pytest
from scripted import Fight, foe, hero
from statblocks.foundry_documents import actor, calling, item, part, spell

from turnwright.importers.statblocks import import_bytes

DAGGER = item(
    "Dagger",
    "weapon",
    {"type": "attack", "damage": {"includeBase": True}},
    type={"value": "simpleM"},
    properties=["fin"],
    damage={"base": part(1, 4, "piercing")},
)
SPARK = spell("Spark", 0, {"type": "attack", "damage": {"parts": [part(1, 8, "fire")]}})
SPARK["system"]["sourceClass"] = "cleric"


def playing(kind, level, *features):
    """A dagger deals 5, and the cantrip 3."""
    feats = [item(name, "feat") for name in features]
    document = actor(calling(kind, level, "2024"), DAGGER, SPARK, *feats)
    imported = import_bytes(json.dumps(document).encode(), "ana.json")
    assert imported.warnings == []
    ana = imported.creatures["ana"] | {"at": [0, 0]}
    return Fight({"ana": ana, "orc": foe(1), "pal": foe(2, 1, side="party")}, rules="srd52")


def test_a_frenzy_adds_dice_to_the_first_reckless_hit():
    game = playing("Barbarian", 7, "Rage", "Reckless Attack", "Frenzy", "Instinctive Pounce")
    game.do("ana rage", "ana reckless-attack", "ana attack orc")
    assert (game.lost("orc"), game["ana"].budget["move"]) == (5 + 2 + 6, 45)


@pytest.mark.parametrize(("how", "at", "speed"), [("", (1, 0), 15), (" forceful", (4, 0), 30)])
def test_a_brutal_strike(how, at, speed):
    game = playing("Barbarian", 9, "Reckless Attack", "Brutal Strike")
    game.do("ana reckless-attack", f"ana brutal-strike{how}", "ana attack orc")
    assert (game.dice[0], game.lost("orc"), game["orc"].at) == ("1d20", 8, at)
    assert game.do("ana end")["orc"].budget["move"] == speed


@pytest.mark.parametrize(("effect", "left"), [("poison", "poisoned"), ("trip", "prone")])
def test_a_cunning_strike_costs_a_die(effect, left):
    game = playing("Rogue", 5, "Sneak Attack", "Cunning Strike")
    game.do("ana attack orc", take=[f"sneak-attack {effect}"])
    assert (game.lost("orc"), list(game["orc"].conditions)) == (5 + 6, [left])


def test_a_move_that_a_feature_gives_provokes_nothing():
    game = playing("Fighter", 5, "Second Wind", "Tactical Shift")
    assert game.refused("ana slip to 0,3")
    game.do("ana second-wind", "ana slip to 0,3")
    assert (game["ana"].at, game["ana"].budget["move"], game.offered) == ((0, 3), 30, [])


@pytest.mark.parametrize(("face", "left"), [(1, 1), (5, 0)])
def test_tactical_mind_is_spent_only_on_a_success(face, left):
    game = playing("Fighter", 2, "Second Wind", "Tactical Mind")
    game.do("gm check ana str mark 16", take=["tactical-mind"], face=face)
    assert game["ana"].resources["second-wind"] == left


def test_a_miss_is_studied():
    game = playing("Fighter", 13, "Studied Attacks").do("ana attack orc", d20=2)
    assert game.until_turn_of("ana").do("ana attack orc", d20=15).dice[0] == "2d20"
    assert game.until_turn_of("ana").do("ana attack orc").dice[0] == "1d20"


@pytest.mark.parametrize(
    ("kind", "feature", "take"),
    [
        ("Cleric", "Blessed Strikes: Divine Strike", "blessed-strike"),
        ("Druid", "Elemental Fury: Primal Strike", "primal-strike fire"),
    ],
)
def test_a_strike_adds_a_die(kind, feature, take):
    assert playing(kind, 7, feature).do("ana attack orc", take=[take]).lost("orc") == 8


def test_a_potent_cantrip_adds_wisdom():
    game = playing("Cleric", 4, "Blessed Strikes: Potent Spellcasting")
    assert game.do("ana cast spark at orc").lost("orc") == 6


def test_innate_sorcery_gives_spells_advantage():
    game = playing("Sorcerer", 1, "Innate Sorcery").do("ana innate-sorcery", "gm set orc at 5,0")
    assert game.do("ana cast spark at orc").dice[0] == "2d20"


@pytest.mark.parametrize(("features", "held"), [(["martial-arts"], True), ([], False)])
def test_a_monk_grapples_with_dexterity(features, held):
    ana = hero(0, features=features, stats={"dex": 18, "pb": 2}, attacks={})
    game = Fight({"ana": ana, "orc": foe(1)}, rules="srd52").do("ana grapple orc", d20=13)
    assert ("grappled" in game["orc"].conditions) == held
