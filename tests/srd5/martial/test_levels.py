"""Each class's numbers at every level. The columns are the SRD's, from level 1."""

from scripted import Fight, character, foe, hero

RAGES = [2, 2, 3, 3, 3, 4, 4, 4, 4, 4, 4, 5, 5, 5, 5, 5, 6, 6, 6]
RAGE_DAMAGE = [2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 4, 4, 4, 4, 4]
BRUTAL = [0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3]
SURGES = [0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2]
INDOMITABLE = [0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3]
EXTRA_ATTACKS = [0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3]
ARTS_DIE = [4, 4, 4, 4, 6, 6, 6, 6, 6, 6, 8, 8, 8, 8, 8, 8, 10, 10, 10, 10]
KI = [0, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20]
STRIDE = [0, 10, 10, 10, 10, 15, 15, 15, 15, 20, 20, 20, 20, 25, 25, 25, 25, 30, 30, 30]
SNEAK = [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 10]
AURA = [0, 0, 0, 0, 0, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 30, 30, 30]
STATS = {"str": 16, "dex": 16, "con": 14, "wis": 14, "cha": 16}
NAMES = [f"pc{level}" for level in range(1, 21)]


def ladder(kind, weapon, **others):
    """One of each level, around a gargantuan orc that is always in reach."""
    ring = [(x, y) for x in range(6) for y in range(6) if {x, y} & {0, 5}]
    creatures = {
        name: character(*ring[n], kind, n + 1, stats=STATS, attacks=[weapon], items=[])
        for n, name in enumerate(NAMES)
    }
    orc = foe(1, 1, hp=5000, size="gargantuan", reactions={"default": "never"})
    return Fight(creatures | {"orc": orc} | others, fog=False)


def column(fight, resource):
    return [fight[name].resources.get(resource, 0) for name in NAMES]


def test_the_barbarian():
    fight = ladder("barbarian", "greataxe")
    assert column(fight, "rage")[:19] == RAGES
    for name, bonus, brutal in zip(NAMES, RAGE_DAMAGE, BRUTAL, strict=True):
        before = fight.lost("orc")
        fight.do(f"{name} rage", f"{name} attack orc", f"{name} end", d20=20)
        assert fight.lost("orc") - before == 3 * (2 + brutal) + 3 + bonus, name


def test_the_fighter():
    fight = ladder("fighter", "greataxe")
    assert (column(fight, "action-surge"), column(fight, "indomitable")) == (SURGES, INDOMITABLE)
    for name, extra in zip(NAMES, EXTRA_ATTACKS, strict=True):
        fight.do(*[f"{name} attack orc"] * (1 + extra), d20=1).refused(f"{name} attack orc")
        fight.do(f"{name} end")


def test_the_monk():
    fight = ladder("monk", "dagger")
    assert column(fight, "ki") == KI
    for name, die, stride in zip(NAMES, ARTS_DIE, STRIDE, strict=True):
        assert (fight[name].budget["move"], fight[name].stats["defense"]) == (30 + stride, 15)
        assert fight.do(f"{name} attack orc", f"{name} end").dice[-1] == f"1d{die}", name


def test_the_rogue():
    fight = ladder("rogue", "rapier")
    for name, dice in zip(NAMES, SNEAK, strict=True):
        fight.do(f"{name} attack orc", f"{name} end", d20=20, take=["sneak-attack"])
        assert fight.dice[-1] == f"2d8+{2 * dice}d6", name


def test_the_paladin():
    fight = ladder("paladin", "maul", bo=hero(20, 13))
    assert column(fight, "lay-on-hands") == [5 * level for level in range(1, 21)]
    for name, feet in zip(NAMES, AURA, strict=True):
        for x, total in ((20 + max(1, feet // 5), 13 if feet else 10), (21 + feet // 5, 10)):
            assert f": {total}." in fight.do(f"gm set {name} at {x},13", "gm save bo wis").log, name
        fight.do(f"gm remove {name}")
