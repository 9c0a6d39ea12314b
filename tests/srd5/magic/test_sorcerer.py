"""The sorcerer's features."""

import pytest
from scripted import Fight, caster, foe, hero

SPELLS = "fire-bolt", "fireball", "hold-person", "inflict-wounds", "magic-missile", "invisibility"


def start(*features, level=10, **others):
    stats = {"cha": 14, "pb": 3, "dex": 14, "sorcerer-level": level}
    sor = caster(0, 0, *SPELLS, features=["font-of-magic", *features], stats=stats)
    return Fight({"sor": sor, "orc": foe(5), **others})


def points(fight):
    return fight["sor"].resources["sorcery-points"]


@pytest.mark.parametrize(("level", "cost"), [(1, 2), (2, 3), (3, 5), (4, 6), (5, 7)])
def test_points_make_a_slot(level, cost):
    fight = start().do(f"sor create-slot level {level}")
    assert (points(fight), fight["sor"].resources[f"slot-{level}"]) == (10 - cost, 5)


def test_a_slot_makes_points_up_to_the_maximum():
    fight = start()
    fight.refused("sor convert-slot")
    fight.refused("sor create-slot 6")
    fight.do("sor create-slot 1").until_turn_of("sor").do("sor convert-slot level 3")
    assert (points(fight), fight["sor"].resources["slot-3"]) == (10, 3)


def test_sorcerous_restoration():
    fight = start("sorcerous-restoration").do("sor create-slot 5", "gm explore", "gm rest short")
    assert points(fight) == 7


def test_an_ordinary_casting_is_not_stopped():
    names = "careful distant empowered extended heightened quickened subtle twinned"
    fight = start(*(f"{name}-spell" for name in names.split()))
    assert not fight.do("sor cast fire-bolt at orc").offered and points(fight) == 10


def test_careful_spell():
    fight = start("careful-spell", a=hero(6), b=hero(7), c=hero(8))
    fight.do("sor careful-spell fireball at 7,0", d20=1)
    assert [fight.lost(who) for who in ("a", "b", "c", "orc")] == [12, 12, 24, 24]


def test_distant_spell():
    fight = start("distant-spell", far=foe(24), beyond=foe(25))
    fight.refused("sor cast inflict-wounds at orc")
    fight.refused("sor distant-spell hold-person at beyond")
    assert not fight.game.check("sor distant-spell hold-person at far")
    assert (fight.do("sor distant-spell inflict-wounds at orc").lost("orc"), points(fight)) == (
        9,
        9,
    )


def test_empowered_spell():
    fight = start("empowered-spell").do("sor empowered-spell", "sor cast fireball at 9,0")
    assert (fight.dice[:2], points(fight), fight["sor"].conditions) == (["8d6", "2d6"], 9, [])


def test_extended_spell():
    fight = start("extended-spell")
    fight.refused("sor extended-spell fireball at 9,0")
    fight.do("sor extended-spell invisibility at sor", "gm skip 119 min")
    assert "invisible" in fight["sor"].conditions
    assert not fight.do("gm skip 1 min")["sor"].conditions


def test_heightened_spell_touches_only_the_first_save():
    fight = start("heightened-spell").do("sor heightened-spell hold-person at orc", d20=1)
    assert (fight.dice, points(fight)) == (["2d20"], 7)
    assert fight.do("sor end", "orc end").dice == ["1d20"]


def test_quickened_spell_leaves_the_action_for_a_cantrip():
    fight = start("quickened-spell").do("sor quickened-spell fireball at 9,0")
    assert fight.refused("sor cast magic-missile at orc").rule == "srd5.cast.bonus"
    assert points(fight.do("sor cast fire-bolt at orc")) == 8


def test_subtle_spell():
    fight = start("subtle-spell", mage=caster(3, 0, "counterspell", side="foes"))
    fight.do("gm add sor silenced").refused("sor cast magic-missile at orc")
    assert not fight.do("sor subtle-spell magic-missile at orc").offered and fight.lost("orc") == 12


@pytest.mark.parametrize("named", ["orc imp", "orc"])
def test_twinned_spell(named):
    fight = start("twinned-spell", imp=foe(5, 2), bo=hero(0, 1))
    for words in (
        "magic-missile at orc imp",
        "fireball at orc",
        "fire-bolt at orc orc",
        "hold-person at orc imp level 3",
    ):
        fight.refused(f"sor twinned-spell {words}")
    fight.do(f"sor twinned-spell hold-person at {named}", d20=1)
    assert "paralyzed" in set(fight["orc"].conditions) & set(fight["imp"].conditions)
    assert points(fight) == 8


def test_draconic_resilience():
    sor = {"class": "sorcerer", "level": 3, "stats": {"dex": 14, "con": 10}}
    fight = Fight({"sor": sor | {"features": ["draconic-resilience"]}})
    assert (fight["sor"].max_hp, fight["sor"].stats["defense"]) == (17, 15)


@pytest.mark.parametrize(("colour", "lost"), [("red", 26), ("white", 24)])
def test_elemental_affinity(colour, lost):
    fight = start("elemental-affinity", f"dragon-ancestor-{colour}")
    fight.refused("sor elemental-affinity")
    assert fight.do("sor cast fireball at 9,0", d20=1).lost("orc") == lost
    if colour == "red":
        fight.do("sor elemental-affinity", "gm force sor cast fireball at sor", d20=1)
        assert (fight.lost("sor"), points(fight)) == (13, 9)


def test_dragon_wings():
    fight = start("dragon-wings")
    fight.refused("sor move to 1,1 height 10")
    fight.do("sor dragon-wings", "sor move to 1,1 height 10")


@pytest.mark.parametrize(("words", "condition"), [("", "frightened"), ("with awe", "charmed")])
def test_draconic_presence(words, condition):
    fight = start("draconic-presence", imp=foe(6)).do(
        f"sor draconic-presence {words}", "sor end", d20=1
    )
    assert condition in fight["orc"].conditions and points(fight) == 5
    assert not fight.do("orc end", d20=20).until_turn_of("imp").dice
    assert condition not in fight.do("sor drop-concentration")["orc"].conditions
