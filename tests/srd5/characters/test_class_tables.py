"""Every class at every level, against the SRD's tables."""

import pytest
from scripted import Fight, character, foe
from srd5.characters.class_figures import CLASSES, IMPROVEMENTS, PROFICIENCY

SCORES = ("str", "dex", "con", "int", "wis", "cha")
LEVELS = range(1, 21)
PREPARING = {"cleric": ("wis", 1), "druid": ("wis", 1), "paladin": ("cha", 2), "wizard": ("int", 1)}
# These give spells beyond the table's.
GIFTS = [
    "pact-of-the-tome",
    "fiendish-vigor",
    "armor-of-shadows",
    "thief-of-five-fates",
    "eldritch-sight",
]


def check_spells(fight, who, name, level, row):
    """It knows or prepares the right number, none of them above what it can cast."""
    cantrips, known, slots = row.split("/")
    book, had = fight.game.book, fight.game.state["creatures"][who].get("spells", [])
    levels = [book.library[spell].plain().get("level", 0) for spell in had]
    wanted = int(known)
    if name in PREPARING and slots:
        score, share = PREPARING[name]
        wanted = max(1, level // share + (fight[who].stats[score] - 10) // 2)
    arcana = [n for n in (6, 7, 8, 9) if name == "warlock" and level >= 2 * n - 1]
    assert [n for n in sorted(levels) if n > len(slots)] == arcana, level
    assert levels.count(0) == int(cantrips), level
    assert len(levels) == int(cantrips) + wanted + len(arcana), level


@pytest.mark.parametrize("name", CLASSES)
def test_the_numbers_at_every_level(name):
    """srd5.class"""
    die, saves, casting = CLASSES[name]
    cast = {
        f"at{n}": character(n, 12 * (n == 5), name, n, subclass="none", without=GIFTS)
        for n in LEVELS
    }
    fight = Fight(cast | {"orc": foe(0, 9)})
    for level, row in zip(LEVELS, casting.split() or ["0/0/"] * 20, strict=True):
        c, slots = fight[f"at{level}"], row.split("/")[-1]
        con = (c.stats["con"] - 10) // 2
        assert c.max_hp == c.hp == die + (level - 1) * (die // 2 + 1) + level * con
        assert c.stats["pb"] == PROFICIENCY[level - 1]
        had = "".join(str(c.resources.get(f"slot-{n}", 0)) for n in range(1, 10))
        assert had.rstrip("0") == slots, level
        raised = 2 * sum(at <= level for at in IMPROVEMENTS[name])
        if (name, level) != ("barbarian", 20):
            assert sum(c.stats[score] for score in SCORES) == 72 + raised
        if casting:
            check_spells(fight, f"at{level}", name, level, row)
    for score in SCORES:
        bonus = (fight["at5"].stats[score] - 10) // 2 + 3 * (score in saves)
        assert f": {10 + bonus}" in fight.do(f"gm save at5 {score}").log
