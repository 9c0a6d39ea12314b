"""Every monster of the SRD has its printed figures, and bots can play the odd ones."""

import json
from fractions import Fraction
from pathlib import Path

import pytest

from turnwright.bots import play
from turnwright.encounters import read_encounter
from turnwright.model.sheets import SIZES, WEAPON
from turnwright.model.state import OVER

ROWS = [
    line.split() for line in (Path(__file__).parent / "figures.txt").read_text().splitlines()[1:]
]
STATS = ("max-hp", "defense", "str", "dex", "con", "int", "wis", "cha")


def test_figures():
    creatures = {row[0]: {"monster": row[0]} for row in ROWS}
    encounter = read_encounter({"rules": "srd5", "creatures": creatures}, None)
    s = encounter.state
    assert (len(ROWS), encounter.warnings) == (334, [])
    for (name, size, *numbers), c in zip(ROWS, s.creatures[1:], strict=True):
        stats = [str(c.sheet.stats[s.rules.stat_named[stat].index]) for stat in STATS]
        challenge = Fraction(str(json.loads(c.sheet.source)["sheet"]["cr"]))
        assert (SIZES[c.sheet.size][0].upper(), stats) == (size, numbers[:8]), name
        assert challenge == Fraction(numbers[8]), name
        specs = [s.things[item].spec for item in c.things]
        attacks = [json.loads(spec.source)["thing"] for spec in specs if spec.kind == WEAPON]
        made = {f"+{attack.get('bonus')}:{attack.get('damage')}" for attack in attacks}
        assert made >= set(numbers[9:]), name


@pytest.mark.parametrize(
    "names",
    [
        "stirge darkmantle swarm-of-rats magmin boar gray-ooze harpy rust-monster",
        "basilisk gelatinous-cube gibbering-mouther ochre-jelly troll ghost lion werewolf-hybrid",
    ],
)
def test_bots_play_odd_monsters_against_each_other(names):
    """`benchmarks/bestiary.py` has them fight every one, which takes minutes."""
    creatures = {
        name: {"monster": name, "side": ("red", "blue")[number % 2]}
        for number, name in enumerate(names.split())
    }
    encounter = {"rules": "srd5", "map": ["." * 14] * 8, "creatures": creatures}
    end = play.fight(read_encounter(encounter, None).state, 1, 0, 8)
    assert end.asking == OVER or end.round >= 8
    assert any(not c.up for c in end.creatures[1:])
