"""Every spell of 6th to 9th level against the SRD's figures, and in a bot's hands."""

from collections import Counter
from pathlib import Path

import pytest
from scripted import Fight, caster, foe, hero

import turnwright
from turnwright.bots import play
from turnwright.engine import answers
from turnwright.model.state import OVER

ZED, ORC = 1, 2

ROWS = (Path(__file__).parent / "figures.txt").read_text(encoding="utf-8").splitlines()[1:]
SPELLS = {name: rest for name, *rest in map(str.split, ROWS)}
# The SRD says "self" or "touch" of these, and then how far they reach.
REACH = {"eyebite": 60, "holy-aura": 30, "etherealness": 10, "wish": 5280, "symbol": 5}
FOR_FRIENDS = ("animal-shapes", "astral-projection", "word-of-recall", "heroes-feast", "wind-walk")
UNAIMED = ("create-undead", "transport-via-plants", "etherealness", "time-stop", "wish")

# The commands, and the SRD's damage or healing at each slot from the spell's own.
AMOUNTS = """
arcane-sword | at orc | 3d10 3d10 3d10
blade-barrier | at orc; end | 6d10 6d10 6d10 6d10
chain-lightning | at orc | 10d8 10d8 10d8 10d8
circle-of-death | at 19,5 | 8d6 10d6 12d6 14d6
delayed-blast-fireball | at 9,5; drop-concentration | 12d6 13d6 14d6
disintegrate | at orc | 10d6+40 13d6+40 16d6+40 19d6+40
feeblemind | at orc | 4d6 4d6
finger-of-death | at orc | 7d8+30 7d8+30 7d8+30
fire-storm | at orc | 7d10 7d10 7d10
freezing-sphere | at 19,5 | 10d6 11d6 12d6 13d6
harm | at orc | 14d6 14d6 14d6 14d6
heal | at ana | 70 80 90 100
incendiary-cloud | at 9,5 | 10d8 10d8
mass-heal | at ana | 700
meteor-swarm | at 15,5 | 40d6
prismatic-spray | at orc | 10d6 10d6 10d6
storm-of-vengeance | at orc | 2d6
sunbeam | at orc | 6d8 6d8 6d8 6d8
sunburst | at 19,5 | 12d6 12d6
wall-of-ice | at orc | 10d6 12d6 14d6 16d6
wall-of-thorns | at orc | 7d8 8d8 9d8 10d8
weird | at 12,5; end | 4d10
"""


def with_threes(amount):
    return sum(
        3 * int(part.split("d")[0]) if "d" in part else int(part) for part in amount.split("+")
    )


@pytest.fixture(scope="module")
def game():
    ana = hero(2, 4, hp=1, max_hp=999)
    return Fight({"zed": caster(3, 5, *SPELLS), "orc": foe(7, 5, hp=999), "ana": ana}).game


def at(game):
    fight = object.__new__(Fight)
    fight.game = game.copy()
    return fight


def test_all_are_there():
    levels = Counter(level for level, *_ in SPELLS.values())
    assert levels == {"6": 31, "7": 20, "8": 16, "9": 15}


@pytest.mark.parametrize("name", SPELLS)
def test_level_time_range_and_duration(game, name):
    level, time, reach, lasts, flags = SPELLS[name]
    spec = next(thing.spec for thing in game.position.things if thing.spec.name == name)
    assert (spec.level, list(spec.costs)) == (int(level), list(range(int(level), 10)))
    assert 6 * spec.length == int(time) if time.isdecimal() else spec.budget.name == time
    assert ("ritual" in spec.tags, "concentration" in spec.stated) == ("R" in flags, "C" in flags)
    assert (spec.duration.seconds if spec.duration else 0) == int(lasts)
    near = {"sight": 5280, "self": spec.extent, "touch": spec.extent}
    assert spec.range == (REACH.get(name) or near[reach] if reach in near else int(reach))


@pytest.mark.parametrize("row", AMOUNTS.strip().splitlines(), ids=lambda row: row.split()[0])
def test_damage_and_healing_at_every_slot(game, row):
    name, commands, amounts = (part.strip() for part in row.split("|"))
    aim, *rest = (command.strip() for command in commands.split(";"))
    for slot, amount in zip(range(int(SPELLS[name][0]), 10), amounts.split(), strict=True):
        fight = at(game).do(
            f"zed cast {name} {aim} level {slot}", *(f"zed {each}" for each in rest), d20=8
        )
        changed = fight["ana"].hp - 1 if "heal" in name else 999 - fight["orc"].hp
        assert (changed, fight["zed"].resources[f"slot-{slot}"]) == (with_threes(amount), 3)


@pytest.mark.parametrize("name", SPELLS)
def test_each_can_be_described_and_cast(game, name):
    level, time, reach, *_ = SPELLS[name]
    fight = at(game).do("gm set ana hp 50", "gm set orc hp 90", f"help {name}")
    if "resurrection" in name:
        fight.do("gm set ana hp 0", "gm add ana dead")
    if time.isdecimal():
        fight.do("gm explore")
    aim = "at ana" if reach == "touch" or name in FOR_FRIENDS else "at orc"
    if name in UNAIMED or (
        reach == "self" and name not in ("eyebite", "sunbeam", "prismatic-spray")
    ):
        aim = ""
    fight.do(
        f"zed cast {name} {'at ana with once' if name == 'teleport' else aim}", d20=2, rule="no"
    )
    assert fight["zed"].resources[f"slot-{level}"] == 3


@pytest.mark.parametrize("name", [name for name in SPELLS if not SPELLS[name][1].isdecimal()])
def test_it_is_among_a_bot_s_commands_and_bots_play_on_after_it(offered, name):
    """A bot seldom picks some of these, so the pick is made for it."""
    game, commands = offered
    s = game.position.copy()
    casts = [f for f in commands if s.things[f.item].spec.name == name]
    cast = max(casts, key=lambda f: f.target == ORC).copy()
    s.creatures[ZED].things = [cast.item]  # Weighing all 82 would take seconds.
    assert answers.act(s, cast) is None
    s = play.fight(s, 1, 0, 3)
    assert s.creatures[ZED].resources[f"slot-{SPELLS[name][0]}"] <= 3
    assert s.round > 3 or s.asking == OVER


@pytest.fixture(scope="module")
def offered():
    creatures = {"zed": caster(3, 5, *SPELLS), "orc": foe(4, 5, hp=90, cr=1), "ana": hero(2, 5)}
    encounter = {"rules": "srd5", "map": ["." * 12] * 10, "order": list(creatures)}
    game = turnwright.open(encounter | {"creatures": creatures}, seed=1)
    legal = answers.legal(game.position, ZED)
    return game, [f for f in legal if f.action.name == "cast"]
