"""Every class at every level, against the SRD's tables."""

import pytest
from scripted import Fight, character, foe
from srd5.characters.class_figures import CLASSES, IMPROVEMENTS, PROFICIENCY

SCORES = ("str", "dex", "con", "int", "wis", "cha")
LEVELS = range(1, 21)


@pytest.mark.parametrize("name", CLASSES)
def test_the_numbers_at_every_level(name):
    """srd5.class"""
    die, saves, casting = CLASSES[name]
    cast = {f"at{n}": character(n, 12 * (n == 5), name, n, subclass="none") for n in LEVELS}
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
    for score in SCORES:
        bonus = (fight["at5"].stats[score] - 10) // 2 + 3 * (score in saves)
        assert f": {10 + bonus}" in fight.do(f"gm save at5 {score}").log
