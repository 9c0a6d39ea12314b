"""Every cantrip and spell of 1st and 2nd level, against the SRD's tables."""

import copy
import re
from functools import cache
from pathlib import Path

import pytest
from scripted import Fight, caster, foe, hero

ROWS = [
    [cell.strip() for cell in line.split("|")]
    for line in (Path(__file__).parent / "figures.txt").read_text().splitlines()[1:]
]
NAMES = [row[0] for row in ROWS]
SECONDS = {"round": 6, "minute": 60, "hour": 3600, "day": 86400}
MOD = 4
STAFF = {"quarterstaff": {"bonus": 2, "damage": "1d6", "type": "bludgeoning"}}

# What the tables leave to the text: more beams, rays and dice.
FROM_THE_TEXT = {
    "eldritch-blast": "1=1d10 5=2d10 11=3d10 17=4d10",
    "scorching-ray": " ".join(f"{slot}={2 * slot + 2}d6" for slot in range(2, 10)),
    "sleep": " ".join(f"{slot}={2 * slot + 3}d8" for slot in range(1, 10)),
    "color-spray": " ".join(f"{slot}={2 * slot + 4}d10" for slot in range(1, 10)),
}
# What has to follow the casting before there is any damage.
THEN = {
    "branding-smite": ["zed attack orc"],
    "divine-favor": ["zed attack orc"],
    "flame-blade": ["zed flame-blade at orc"],
    "flaming-sphere": ["zed flaming-sphere at orc"],
    "moonbeam": ["zed end"],
}


@cache
def _field():
    creatures = {
        "zed": caster(0, 5, *NAMES, attacks=STAFF, reactions={"default": "never"}),
        "orc": foe(1, 5, hp=500),
        "ana": hero(0, 7, hp=1, max_hp=500),
    }
    return Fight(creatures)


def field():
    fight = copy.copy(_field())
    fight.game = fight.game.copy()
    return fight


def seconds(time):
    count, unit = time.split()
    return int(count) * SECONDS[unit.rstrip("s")]


def test_all_are_here():
    assert len(ROWS) == 127


@pytest.mark.parametrize("row", ROWS, ids=NAMES)
def test_level_time_range_duration_and_concentration(row):
    name, level, time, reach, duration, flags, _ = row
    spec = next(t.spec for t in _field().game.position.things if t.spec.name == name)
    assert spec.cost == ({f"slot-{level}": 1} if level != "0" else {})
    budget = re.search("bonus|reaction|action", time)
    assert (spec.time, spec.length) == ((budget[0], 1) if budget else ("action", seconds(time) / 6))
    if "feet" in reach:
        assert spec.range == int(reach.split()[0])
    elif name != "produce-flame":  # It is hurled 30 ft.
        assert spec.range == spec.extent
    assert ("concentration" in spec.stated) == ("concentration" in flags)
    assert ("ritual" in spec.tags) == ("ritual" in flags)
    if duration[0].isdigit() and duration != "1 round":
        assert spec.duration.seconds == seconds(duration)


def at_each_level(name, level, table):
    """The SRD lists only the slots at which some spells change."""
    listed = dict(entry.split("=") for entry in FROM_THE_TEXT.get(name, table).split())
    levels = listed if level == "0" else map(str, range(int(level), 10))
    dice = ""
    return [(at, dice := listed.get(at, dice)) for at in levels]


def highest(dice):
    terms = dice.replace("MOD", str(MOD)).split("+")
    return sum(
        int(count) * int(sides or 1) for count, _, sides in (t.partition("d") for t in terms)
    )


@pytest.mark.parametrize(
    "row", [row for row in ROWS if row[6] or row[0] in FROM_THE_TEXT], ids=lambda row: row[0]
)
def test_damage_or_healing_at_every_slot_and_tier(row):
    name, level, _, _, _, flags, table = row
    kind = next((word for word in flags.split() if word not in ("concentration", "ritual")), "")
    for at, dice in at_each_level(name, level, table):
        fight, slot = field(), "" if level == "0" else f"level {at}"
        if level == "0":
            fight.do(f"gm set zed stats.caster-level {at}")
        if kind:  # Only damage of the right type is doubled.
            fight.do(f"gm set orc vulnerabilities [{kind}]")
        assert outcome(fight, name, slot, bool(kind)) == highest(dice) * (2 if kind else 1), at


def outcome(fight, name, slot, harms):
    """With every die at its highest, an attack that hits and a save that fails."""
    dice = {"d20": 10, "face": 12}
    if name == "hellish-rebuke":
        fight.do("zed standing hellish-rebuke ask", "zed end")
        return fight.do("orc attack zed", take=[f"{name} {slot}"], **dice).lost("orc")
    if name == "prayer-of-healing":
        fight.do("gm remove orc")
    if name == "false-life":
        return fight.do(f"zed cast {name} {slot}", **dice)["zed"].resources["temp-hp"]
    if name in ("sleep", "color-spray"):
        return highest(fight.do(f"zed cast {name} at orc {slot}", **dice).dice[0])
    if not harms:
        return fight.do("gm set ana at 0,6", f"zed cast {name} at ana {slot}", **dice)["ana"].hp - 1
    aim = "" if "attack" in str(THEN.get(name)) or name == "flame-blade" else "at orc"
    aim = "at 4,5" if name == "flaming-sphere" else aim
    fight.do(f"zed cast {name} {aim} {slot}", *THEN.get(name, []), **dice)
    return fight.lost("orc") - (6 if "attack" in str(THEN.get(name)) else 0)
