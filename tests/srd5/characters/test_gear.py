"""Weapons, armour and adventuring gear."""

from scripted import Fight, character, foe, hero
from srd5.characters.class_figures import ARMOUR, WEAPONS

STRONG = {"str": 18, "dex": 14, "con": 10}


def fighter(level=1, **keys):
    plain = {"stats": STRONG, "items": [], "without": ["fighting-style-defense"]}
    return character(0, 0, "fighter", level, **plain | keys)


def test_every_weapon_works_out_its_own_bonus_and_damage():
    """srd5.weapons"""
    rows = [row.split() for row in WEAPONS.split(",")]
    cast = {f"with-{name}": fighter(attacks=[name], at=None) for name, *_ in rows}
    fight = Fight(cast | {"orc": foe(1, hp=5000, defense=1, at=None, next_to=list(cast))}, map=None)
    for name, dice, score in rows:
        adds, before = 2 if score == "dex" else 4, fight.lost("orc")
        fight.do(f"with-{name} attack orc")
        count, _, sides = dice.partition("d")
        assert f": {12 + adds} against" in fight.log, name
        assert fight.dice[1:] == ([dice] if sides else []), name
        assert fight.lost("orc") - before == (3 * int(count) if sides else 1) + adds, name
        fight.do(f"with-{name} end")


def test_proficiency_counts_only_for_a_class_that_has_it():
    wizard = character(0, 0, "wizard", 1, stats=STRONG, attacks=["greataxe"])
    guard = hero(1, 1, stats=STRONG, attacks=["greataxe"])
    fight = Fight({"zed": wizard, "bo": guard, "orc": foe(1)})
    assert ": 14 against" in fight.do("zed attack orc").log
    assert ": 16 against" in fight.do("zed end", "bo attack orc").log


def test_a_weapon_with_its_own_damage_takes_nothing_from_the_library():
    own = {"greataxe": {"damage": "1d6"}}
    fight = Fight({"ana": hero(0, stats=STRONG, attacks=own), "orc": foe(1, defense=10)})
    assert ": 10 against" in fight.do("ana attack orc").log
    assert fight.lost("orc") == 3


def test_a_shield_keeps_a_longsword_in_one_hand_and_a_bow_out_of_use():
    ana = fighter(attacks=["longsword", "longbow"], items=["shield"])
    fight = Fight({"ana": ana, "orc": foe(1)})
    assert "shield" in fight.refused("ana attack orc with longbow").message
    assert fight.do("ana attack orc").dice == ["1d20", "1d8"]
    fight.until_turn_of("ana").do("ana doff shield")
    assert fight["ana"].stats["defense"] == 16  # It has the chain mail of its class.
    assert fight.until_turn_of("ana").do("ana attack orc").dice == ["1d20", "1d10"]


def test_a_crossbow_shoots_once_for_each_action():
    fight = Fight({"ana": fighter(5, attacks=["crossbow-heavy", "dagger"]), "orc": foe(3)})
    fight.do("ana attack orc")
    assert "once for each action" in fight.refused("ana attack orc").message
    fight.do("ana attack orc with dagger")


def test_a_heavy_weapon_hinders_the_small_and_a_lance_is_poor_up_close():
    small = Fight({"ana": fighter(attacks=["maul"], size="small"), "orc": foe(1)})
    assert small.do("ana attack orc").dice[0] == "2d20"
    for x, dice in ((1, "2d20"), (2, "1d20")):
        fight = Fight({"ana": fighter(attacks=["lance"]), "orc": foe(x)})
        assert fight.do("ana attack orc").dice[0] == dice


def test_a_net_restrains_and_is_the_only_attack():
    fight = Fight({"ana": fighter(5, attacks=["net", "dagger"]), "orc": foe(2)})
    fight.do("ana attack orc")
    assert ("restrained" in fight["orc"].conditions, fight.lost("orc")) == (True, 0)
    fight.refused("ana attack orc with dagger")
    assert "restrained" not in fight.do("ana end", "orc escape")["orc"].conditions


def test_every_armour_sets_defense():
    """srd5.armour"""
    cast = {
        name: fighter(stats={"dex": 18}, items=[name], at=[x, 0]) for x, name in enumerate(ARMOUR)
    }
    fight = Fight(cast | {"orc": foe(0, 5)})
    assert {name: fight[name].stats["defense"] for name in ARMOUR} == ARMOUR


def test_heavy_armour_slows_the_weak_and_is_loud():
    fight = Fight({"ana": fighter(stats={"str": 14}, items=["plate-armor"]), "orc": foe(5)})
    assert fight["ana"].budget["move"] == 20
    assert fight.do("gm check ana dex stealth").dice == ["2d20"]
    assert "no time" in fight.refused("ana doff plate-armor").message


def test_unfamiliar_armour_hinders_and_stops_spells():
    fight = Fight({"zed": character(0, 0, "wizard", 1, items=["chain-shirt"]), "orc": foe(1)})
    fight.refused("zed cast fire-bolt at orc")
    assert fight.do("gm save zed dex", "gm save zed wis", "zed attack orc", d20=1).dice == [
        "2d20",
        "1d20",
        "2d20",
    ]
