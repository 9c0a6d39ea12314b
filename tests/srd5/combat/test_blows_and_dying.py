"""Damage, dropping to 0 hit points, and coming round."""

import pytest
from scripted import Fight, foe, hero

import turnwright

TEN = {"bonus": 30, "damage": 14, "type": "slashing"}
IN_PARTS = {
    "on-critical": TEN | {"on-critical": {"damage": 14}},
    "then": TEN | {"then": {"damage": 14, "type": "fire"}},
    "on hit": TEN | {"on hit": [{"damage": 14, "type": "fire"}]},
    "save": TEN | {"on hit": [{"save": "con", "mark": 30, "damage": 14}]},
}
PARTS = pytest.mark.parametrize("axe", IN_PARTS.values(), ids=IN_PARTS)
FOCUS = {"focus": {"concentration": True, "on-self": True, "inflicts": ["enlarged"]}}


def failures(fight, who="ana"):
    return fight[who].resources.get("death-failures", 0)


@PARTS
@pytest.mark.parametrize(("face", "kept"), [(13, False), (14, True)])
def test_a_blow_is_one_concentration_save_against_all_its_damage(axe, face, kept):
    """srd5.blow: 14 and 14 call for one save, against 14."""
    fight = Fight({"ana": hero(0, abilities=FOCUS), "orc": foe(1, attacks={"axe": axe})})
    fight.do("ana ability focus", "ana end", "orc attack ana", d20=[20, face])
    assert fight.lost("ana") == 28
    assert fight.log.count("against 14") == 1 and "against 10" not in fight.log
    assert ("concentrating" in fight["ana"].conditions) == kept


def test_damage_that_a_blow_leaves_behind_calls_for_its_own_save():
    wound = {"inflict": "cursed", "each turn": [{"damage": 2}]}
    axe = {"axe": TEN | {"on hit": [wound]}}
    fight = Fight({"ana": hero(0, abilities=FOCUS), "orc": foe(1, attacks=axe)})
    fight.do("ana ability focus", "ana end", "orc attack ana")
    assert "concentrating" not in fight.do("orc end", d20=9)["ana"].conditions


def test_temporary_hit_points_count_toward_the_blow():
    axe = {"axe": IN_PARTS["then"]}
    fight = Fight({"ana": hero(0, abilities=FOCUS), "orc": foe(1, attacks=axe)})
    fight.do("gm temp ana 20", "ana ability focus", "ana end", "orc attack ana", d20=[10, 13])
    assert (fight.lost("ana"), fight["ana"].conditions) == (8, [])


@PARTS
def test_the_blow_that_fells_is_no_failed_death_save(axe):
    ana = hero(0, hp=5, max_hp=60)
    fight = Fight({"orc": foe(1, attacks={"axe": axe}), "ana": ana, "bo": hero(9)})
    assert failures(fight.do("orc attack ana", d20=20)) == 0
    assert failures(fight.do("gm force orc attack ana", d20=20)) == 2
    assert failures(fight.do("gm damage ana 1")) == 3


def test_massive_damage_is_that_of_the_whole_blow():
    ana, axe = hero(0, hp=5, max_hp=23), {"axe": IN_PARTS["on hit"]}
    fight = Fight({"orc": foe(1, attacks=axe), "ana": ana, "bo": hero(9)})
    assert "dead" in fight.do("orc attack ana")["ana"].conditions


def test_a_death_save_is_a_save():
    rules = {"extends": "srd5", "features": {"hardy": {"modifiers": [{"roll": "save", "add": 3}]}}}
    fight = Fight({"bo": hero(0), "ana": hero(1, features=["hardy"]), "orc": foe(9)}, rules=rules)
    fight.do("gm damage ana 200", "bo end", d20=7)
    assert fight["ana"].resources["death-successes"] == 1


@pytest.mark.parametrize(
    ("keys", "lost"),
    [
        ({"resistances": ["slashing", "slashing unless magical"]}, 7),
        ({"resistances": ["slashing"], "conditions": ["petrified"]}, 7),
        ({"resistances": ["slashing"], "vulnerabilities": ["slashing"]}, 14),
        ({"immunities": ["slashing unless magical"]}, 0),
    ],
)
def test_resistance_counts_once(keys, lost):
    fight = Fight({"ana": hero(0, attacks={"axe": TEN}), "orc": foe(1, **keys)})
    assert fight.do("ana attack orc").lost("orc") == lost


def test_immunity_to_mundane_attacks_stops_neither_a_fall_nor_a_rockslide():
    rocks = {"rocks": {"range": 30, "damage": 4, "type": "bludgeoning", "save": "dex", "mark": 30}}
    wolf = foe(1, immunities=["bludgeoning unless magical or silvered"])
    fight = Fight({"ana": hero(0, abilities=rocks), "wolf": wolf})
    assert fight.do("gm fall wolf").lost("wolf") == 3
    assert fight.do("ana ability rocks at wolf").lost("wolf") == 7


def test_stone_is_not_poisoned():
    dart = {"dart": {"range": 30, "damage": 9, "type": "poison", "inflicts": ["poisoned"]}}
    fight = Fight({"ana": hero(0, abilities=dart), "orc": foe(1, conditions=["petrified"])})
    fight.do("ana ability dart at orc")
    assert (fight.lost("orc"), fight["orc"].conditions) == (0, ["petrified"])


@pytest.mark.parametrize("others", [{}, {"rat": foe(9)}], ids=["the last foe", "one of two"])
def test_knocking_out(others):
    """srd5.knock-out: it is claimed after a melee attack, and stops nobody."""
    fight = Fight({"ana": hero(0), "orc": foe(1, hp=2), **others})
    assert fight.do("ana attack orc").offered == []
    assert {"down", "stable"} <= set(fight.do("ana react knock-out")["orc"].conditions)
    assert "stable" not in fight.do("gm damage orc 1")["orc"].conditions


def test_an_arrow_knocks_nobody_out():
    bow = {"bow": {"bonus": 5, "damage": 5, "range": 80}}
    fight = Fight({"ana": hero(0, attacks=bow), "orc": foe(4, hp=2), "rat": foe(9)})
    fight.do("ana attack orc").refused("ana react knock-out")


def test_the_stable_come_round_after_1d4_hours():
    fight = Fight({"ana": hero(0), "bo": hero(1)}).do("gm damage bo 200", "ana stabilize bo")
    assert fight.do("gm skip 170 min", face=3)["bo"].hp == 0
    assert fight.do("gm skip 11 min")["bo"].hp == 1


def test_a_long_rest_needs_a_hit_point_at_its_start():
    fight = Fight({"ana": hero(0), "bo": hero(1)}).do("gm damage bo 200")
    assert fight.do("gm rest long", d20=20)["bo"].hp == 1
    assert fight.do("gm rest long")["bo"].hp == 200


@pytest.mark.parametrize("how", ["gm damage ana 200", "gm add ana unconscious"])
def test_the_unconscious_drop_what_they_hold_and_wake_prone(how):
    """srd5.rearm: picking the weapon up again is the turn's interaction."""
    ana = hero(0, items={"shield": {"held": True}})
    fight = Fight({"orc": foe(9), "ana": ana, "bo": hero(5)}).do(how)
    assert fight["ana"].items == ["shield"]
    fight.do("gm heal ana 5" if "damage" in how else "gm clear ana unconscious", "orc end")
    assert fight["ana"].conditions == ["prone"]
    assert sorted(fight.do("ana rearm")["ana"].items) == ["shield", "sword"]
    assert fight["ana"].budget["action"] == 1


def test_a_slain_monster_keeps_its_gear():
    assert Fight({"ana": hero(0), "orc": foe(1)}).do("gm damage orc 200")["orc"].items == ["sword"]


def test_a_bot_picks_its_weapon_up_again():
    cast = {"bo": hero(9), "ana": hero(0, bot=True), "orc": foe(1)}
    encounter = {"rules": "srd5", "map": ["." * 12], "order": list(cast), "creatures": cast}
    game = turnwright.open(encounter, seed=1)
    for command in ("gm damage ana 200", "gm heal ana 5", "bo end"):
        events = game.do(command)
    assert any("attacks Orc with sword" in event.text for event in events)


def test_one_who_is_kept_on_its_feet_drops_nothing():
    answer = {"on": "downed against self", "do": [{"set": {"self.hp": 1}}]}
    rules = {"extends": "srd5", "features": {"dogged": {"triggers": [answer]}}}
    fight = Fight({"ana": hero(0, features=["dogged"]), "orc": foe(9)}, rules=rules)
    fight.do("gm damage ana 200")
    assert (fight["ana"].items, fight["ana"].conditions) == (["sword"], [])


def test_only_the_narrator_heals_the_dead():
    balm = {"balm": {"reach": 5, "do": [{"heal": 5}]}}
    fight = Fight({"ana": hero(0, abilities=balm), "bo": hero(1), "orc": foe(9)})
    assert fight.do("gm damage bo 400", "ana ability balm at bo")["bo"].hp == 0
    assert fight.do("gm heal bo 1")["bo"].hp == 1


def test_a_blow_is_still_one_after_a_resume_in_its_middle(tmp_path):
    orc = foe(1, attacks={"axe": IN_PARTS["save"]})
    fight = Fight({"ana": hero(0, abilities=FOCUS), "orc": orc}).do("ana ability focus", "ana end")
    for command in ("orc attack ana", "roll 10"):
        fight.game.do(command)
    fight.game.save(tmp_path / "game")
    fight.game = turnwright.resume(tmp_path / "game")
    assert fight.do("roll 1", d20=13).log.count("against 14") == 1
    assert fight["ana"].conditions == []
