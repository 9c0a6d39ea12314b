"""Bots play every class, with no error and no endless fight."""

import pytest
from scripted import character, monster
from srd5.characters.class_figures import CLASSES

import turnwright

RACES = ["hill-dwarf", "high-elf", "lightfoot-halfling", "human", "dragonborn", "rock-gnome"]
RACES += ["half-elf", "half-orc", "tiefling"]


@pytest.mark.parametrize(("name", "race"), list(zip(CLASSES, RACES * 2, strict=False)))
def test_it_fights_at_four_levels(name, race):
    party = {f"at{n}": character(0, y, name, n, race=race) for y, n in enumerate([1, 5, 11, 20])}
    cast = party | {"ogre": monster(7, 1, "ogre", hp=200)}
    encounter = {"rules": "srd5", "map": ["." * 10] * 5, "order": list(cast), "creatures": cast}
    game = turnwright.open(encounter, seed=1, bots=["all"])
    assert game.prompt.kind == "over"
    assert game.creature("ogre").hp < 200
