"""Bots play every class, with no error and no endless fight."""

import pytest
from scripted import character, monster
from srd5.characters.class_figures import CLASSES

import turnwright

FOES = {1: "goblin", 5: "ogre", 11: "troll", 20: "fire-giant"}
RACES = ["hill-dwarf", "high-elf", "lightfoot-halfling", "human", "dragonborn", "rock-gnome"]
RACES += ["half-elf", "half-orc", "tiefling"]


@pytest.mark.parametrize(("level", "bot"), [*((n, "default") for n in FOES), (5, "random")])
def test_all_twelve_fight(level, bot):
    party = {
        name: character(n % 2, n // 2, name, level, race=RACES[(n + level) % len(RACES)])
        for n, name in enumerate(CLASSES)
    }
    foes = {"foe": monster(10, 3, FOES[level], count=6)}
    encounter = {"rules": "srd5", "map": ["." * 16] * 9, "creatures": party | foes}
    result = turnwright.simulate(
        encounter, fights=1, seed=level, workers=1, bots=[f"party={bot}"]
    ).as_data()
    assert result["attacks_per_fight"] > 1
    assert bot == "random" or result["draws"] == 0
