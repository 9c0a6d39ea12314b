"""The races and their traits."""

import pytest
from scripted import Fight, character, foe, hero

SCORES = ("str", "dex", "con", "int", "wis", "cha")
# Its speed, its size, and what it adds to each score.
RACES = {
    "dwarf": (25, "medium", "002000"),
    "hill-dwarf": (25, "medium", "002010"),
    "elf": (30, "medium", "020000"),
    "high-elf": (30, "medium", "020100"),
    "halfling": (25, "small", "020000"),
    "lightfoot-halfling": (25, "small", "020001"),
    "human": (30, "medium", "111111"),
    "dragonborn": (30, "medium", "200001"),
    "gnome": (25, "small", "000200"),
    "rock-gnome": (25, "small", "001200"),
    "half-elf": (30, "medium", "101002"),
    "half-orc": (30, "medium", "201000"),
    "tiefling": (30, "medium", "000102"),
}


def one(race, level=1, **keys):
    return character(0, 0, "fighter", level, race=race, **keys)


def test_each_races_figures():
    cast = {name: one(name, at=[x, 1]) for x, name in enumerate(RACES)}
    fight = Fight(cast | {"plain": one(None), "orc": foe(0, 9)})
    for name, (speed, size, adds) in RACES.items():
        c = fight.game.state["creatures"][name]
        assert (c["stats"]["speed"], c["size"]) == (speed, size)
        assert "".join(str(c["stats"][x] - fight["plain"].stats[x]) for x in SCORES) == adds, name


def test_a_hill_dwarf_is_tough_resists_poison_and_is_not_slowed_by_plate():
    sting = {"sting": {"range": 30, "save": "con", "mark": 30, "damage": 10, "type": "poison"}}
    ana = one("hill-dwarf", 5, stats={"str": 10, "con": 14}, items=["plate-armor"])
    fight = Fight({"orc": foe(1, abilities=sting), "ana": ana})
    assert fight.do("orc ability sting at ana").dice == ["2d20"]
    assert (fight.lost("ana"), fight["ana"].max_hp, fight["ana"].stats["speed"]) == (5, 49, 25)


def test_darkvision():
    cast = {
        "ana": one("elf"),
        "bo": one("human", at=[0, 1]),
        "orc": foe(1, senses={"darkvision": 60}),
    }
    fight = Fight(cast, light="dark")
    assert fight.do("ana attack orc", "ana end", "bo attack orc", d20=1).dice == ["1d20", "2d20"]


def test_a_halfling_is_lucky_and_slips_past_a_larger_foe():
    fight = Fight(
        {"ana": one("halfling"), "orc": foe(1, reactions={"default": "never"})}, map=["...."]
    )
    fight.do("ana attack orc", d20=[1, 15])
    assert fight.lost("orc") > 0
    assert fight.do("ana move to 2,0")["ana"].at == (2, 0)


@pytest.mark.parametrize("race", ["halfling", "lightfoot-halfling"])
def test_only_a_lightfoot_hides_behind_a_friend(race):
    fight = Fight({"ana": one(race, items=[]), "bo": hero(1), "orc": foe(6)})
    if race == "halfling":
        fight.refused("ana hide")
    else:
        assert "hidden" in fight.do("ana hide", d20=20)["ana"].conditions


@pytest.mark.parametrize(
    ("level", "dice"), [(1, "2d6"), (5, "2d6"), (6, "3d6"), (11, "4d6"), (16, "5d6")]
)
def test_a_dragonborns_breath(level, dice):
    ana = one("dragonborn", level, features=["draconic-ancestry-blue"])
    fight = Fight({"ana": ana, "orc": foe(6, vulnerabilities=["lightning"])})
    assert fight.do("ana ability breath-weapon at 6,0", d20=1).dice == [dice, "1d20"]
    assert fight.lost("orc") == 6 * int(dice[0])
    fight.until_turn_of("ana").refused("ana ability breath-weapon at 6,0")
    fight.do("gm explore", "gm rest short", "ana ability breath-weapon at 6,0")


def test_a_half_orc_stays_up_once_and_hits_hard():
    ana = one("half-orc", attacks=["greataxe"], hp=4)
    fight = Fight({"ana": ana, "orc": foe(1, attacks={"fist": {"bonus": 30, "damage": 4}})})
    assert fight.do("ana attack orc", d20=20).dice == ["1d20", "3d12"]
    assert fight.do("ana end", "orc attack ana")["ana"].hp == 1
    assert fight.until_turn_of("orc").do("orc attack ana")["ana"].hp == 0


def test_a_half_orc_keeps_its_endurance_when_a_dodge_is_enough():
    fight = Fight({"orc": foe(1), "ana": character(0, 0, "rogue", 5, race="half-orc")})
    ana = fight.do("gm set ana hp 5", "orc attack ana", d20=18, take=["uncanny-dodge"])["ana"]
    assert (ana.hp, ana.resources["relentless-endurance"]) == (2, 1)


def test_a_high_elfs_cantrip_goes_by_intelligence():
    ana = one("high-elf", stats={"int": 14, "wis": 20})
    assert (
        ": 14 against" in Fight({"ana": ana, "orc": foe(5)}).do("ana cast ray-of-frost at orc").log
    )


def test_a_tiefling_rebukes_once_at_the_second_level():
    fight = Fight(
        {"orc": foe(1, attacks={"fist": {"bonus": 30, "damage": 1}}), "ana": one("tiefling", 3)}
    )
    assert "3d10" in fight.do("orc attack ana", take=["hellish-rebuke"]).dice
    assert fight.until_turn_of("orc").do("orc attack ana").offered == []
