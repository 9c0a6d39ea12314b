"""Water, air, murk and weariness."""

import pytest
from scripted import Fight, foe, hero

SHOT = {"range": 20, "long-range": 60}


@pytest.mark.parametrize(
    ("name", "keys", "apart", "own", "dice"),
    [
        ("longsword", {}, 1, {}, "2d20"),
        ("longsword", {}, 1, {"speeds": {"swim": 30}}, "1d20"),
        ("trident", {}, 1, {}, "1d20"),
        ("longbow", SHOT, 3, {"speeds": {"swim": 30}}, "2d20"),
        ("crossbow-light", SHOT, 3, {}, "1d20"),
        ("crossbow-light", SHOT, 5, {}, None),
    ],
)
def test_weapons_under_water(name, keys, apart, own, dice):
    """srd5.underwater: only a few work well, and none beyond its normal range."""
    ana = hero(
        0, attacks={name: {"bonus": 5, "damage": 4} | keys}, conditions=["underwater"], **own
    )
    fight = Fight({"ana": ana, "orc": foe(apart)}).do("ana attack orc")
    assert (fight.dice, fight.lost("orc")) == (([dice], 4) if dice else ([], 0))


def test_water_resists_fire_and_does_not_hinder_spells():
    bolt = {"bolt": {"bonus": 5, "range": 60, "damage": 9, "type": "fire"}}
    fight = Fight({"ana": hero(0, spells=bolt), "orc": foe(5)})
    fight.do("gm add ana underwater", "gm add orc underwater", "ana cast bolt at orc")
    assert (fight.dice, fight.lost("orc")) == (["1d20"], 4)


def test_holding_one_s_breath_and_drowning():
    """srd5.suffocating: a Constitution of 14 gives 3 minutes, and then 2 rounds."""
    fight = Fight({"ana": hero(0, stats={"con": 14}), "bo": hero(1)}).do("gm add ana underwater")
    assert "drowning" not in fight.do("gm skip 174 s")["ana"].conditions
    assert "drowning" in fight.do("gm skip 6 s")["ana"].conditions
    assert fight.do("gm skip 6 s")["ana"].hp == 200
    assert fight.do("gm skip 6 s")["ana"].hp == 0
    fight.do("gm set bo items.potion-of-healing {}", "bo use potion-of-healing on ana")
    assert "stable" not in fight.do("bo stabilize ana")["ana"].conditions
    assert fight["ana"].hp == 0
    assert "stable" in fight.do("gm clear ana underwater", "bo stabilize ana")["ana"].conditions


def test_coming_up_for_air_starts_afresh():
    fight = Fight({"ana": hero(0, conditions=["underwater"])}).do("gm skip 54 s")
    fight.do("gm clear ana underwater", "gm add ana underwater", "gm skip 54 s")
    assert fight["ana"].conditions == ["underwater", "holding-breath"]


@pytest.mark.parametrize("keys", [{"stats": {"breathes-water": 1}}, {"tags": ["undead"]}])
def test_some_do_not_drown(keys):
    fight = Fight({"ana": hero(0, conditions=["underwater"], **keys)}).do("gm skip 1 h")
    assert (fight.lost("ana"), fight["ana"].conditions) == (0, ["underwater"])


def test_blindsight_has_the_advantage_in_fog():
    fog = {"fog": {"range": 60, "area": "20 ft sphere", "do": [{"zone": "fog", "obscures": True}]}}
    fight = Fight({"ana": hero(0, abilities=fog), "orc": foe(1, senses={"blindsight": 10})})
    fight.do("ana ability fog at 1,0", "ana end", "orc attack ana", d20=[2, 19])
    assert fight.lost("ana") == 6


def test_exhaustion_adds_up():
    toil = {"toil": {"range": 60, "each target": [{"exhaust": 2}]}}
    fight = Fight({"ana": hero(0, abilities=toil), "orc": foe(1)})
    for speed, most in ((15, 200), (15, 100)):
        orc = fight.do("gm force ana ability toil at orc")["orc"]
        assert (orc.stats["speed"], orc.hp, orc.max_hp) == (speed, most, most)
    assert "dead" in fight.do("gm force ana ability toil at orc")["orc"].conditions


def test_the_paralyzed_handle_nothing():
    fight = Fight({"ana": hero(0, conditions=["paralyzed"]), "orc": foe(1)})
    for deed in ("sheathe sword", "drop sword", "drop-prone"):
        fight.refused(f"ana {deed}")


def lurking(**orc):
    return Fight({"ana": hero(2, conditions=["invisible"]), "orc": foe(3, **orc)})


def test_the_invisible_can_hide_in_the_open_except_from_truesight():
    assert "hidden" in lurking().do("ana hide", "ana move to 2,1")["ana"].conditions
    lurking(senses={"truesight": 30}).refused("ana hide")


@pytest.mark.parametrize(
    ("orc", "least"),
    [({}, 10), ({"skills": ["perception"]}, 12), ({"conditions": ["poisoned"]}, 5)],
)
def test_passive_perception_counts_skill_and_disadvantage(orc, least):
    for face in (least - 1, least):
        hidden = "hidden" in lurking(**orc).do("ana hide", d20=face)["ana"].conditions
        assert hidden == (face == least)


@pytest.mark.parametrize(("square", "lost"), [("2,0", 6), ("2,1", 0)])
def test_attacking_where_the_hidden_may_be(square, lost):
    """srd5.guess: with disadvantage, and a wrong guess looks like a miss."""
    fight = lurking().do("ana hide", "ana end").do(f"orc attack {square}")
    assert (fight.dice[0], fight.lost("ana"), fight["orc"].budget["action"]) == ("2d20", lost, 0)


def test_a_fall_that_does_no_damage_leaves_one_standing():
    fight = Fight({"ana": hero(0, immunities=["bludgeoning"]), "orc": foe(3)})
    fight.do("gm temp orc 9", "gm fall ana", "gm fall orc")
    assert (fight["ana"].conditions, fight["orc"].conditions) == ([], ["prone"])


def test_a_readied_action_waits_for_its_trigger_to_finish():
    fight = Fight({"ana": hero(0), "orc": foe(1, hp=1)})
    fight.do("ana ready attack when enemy-attacks", "ana end", "orc attack ana", take=["readied"])
    assert (fight.lost("ana"), fight["orc"].hp) == (6, 0)


def test_a_shield_takes_the_action_to_take_up():
    ana = hero(0, items={"shield": {"held": False}})
    assert Fight({"ana": ana, "orc": foe(3)}).do("ana draw shield")["ana"].budget["action"] == 0
