"""The features and spells that srd52 changes, as the SRD 5.2 has them."""

import pytest
from scripted import Fight, caster, character, foe

SPELLS = """black-tentacles blade-barrier blight cloudkill counterspell fire-bolt guidance haste
hunters-mark incendiary-cloud magic-weapon mirror-image moonbeam polymorph power-word-kill
spirit-guardians spiritual-weapon stinking-cloud stoneskin"""


def duel(**orc):
    return Fight({"zed": caster(0, 0, *SPELLS.split()), "orc": foe(4, **orc)}, rules="srd52")


def bout(kind, level, **keys):
    orc = foe(1, reactions={"default": "never"})
    return Fight({"ana": character(0, 0, kind, level, **keys), "orc": orc}, rules="srd52")


@pytest.mark.parametrize(
    ("command", "dice"),
    [
        ("moonbeam at 4,0 level 3", "3d10"),
        ("cloudkill at 7,0", "5d8"),
        ("incendiary-cloud at 7,0", "10d8"),
        ("black-tentacles at 4,0", "3d6"),
        ("blade-barrier at 4,0 to 4,8", "6d10"),
    ],
)
def test_an_area_strikes_as_it_appears_and_as_a_turn_ends_there(command, dice):
    fight = duel()
    assert fight.do(f"zed cast {command}", d20=2).dice == ["1d20", dice]
    assert fight.do("zed end").dice == []
    assert fight.do("orc end", d20=2).dice[:2] == ["1d20", dice]


def test_spirit_guardians_strike_once_as_they_come_over_a_creature():
    fight = duel().do("zed cast spirit-guardians")
    assert fight.do("zed move to 2,0", "zed move to 0,0", "zed move to 2,0", d20=2).lost("orc") == 9
    assert fight.until_turn_of("zed", d20=2).do("zed move to 2,1").lost("orc") == 18


def test_a_moonbeam_strikes_as_it_is_moved():
    fight = duel().do("zed cast moonbeam at 9,9 level 4").until_turn_of("zed")
    assert fight.do("zed moonbeam at orc").dice == ["1d20", "4d10"]


@pytest.mark.parametrize(("d20", "lost", "slots"), [(14, 0, 1), (15, 24, 0)])
def test_counterspell_calls_for_a_save_and_leaves_the_slot(d20, lost, slots):
    fight = duel(spells=["fireball"], resources={"slot-3": 1}).do("zed end")
    fight.do("orc cast fireball at 0,0", take=["counterspell"], d20=[d20, 1])
    assert (fight.lost("zed"), fight["orc"].resources["slot-3"]) == (lost, slots)


@pytest.mark.parametrize(("face", "lost", "dice"), [(3, 0, 1), (2, 5, 3)])
def test_a_double_takes_a_hit_on_a_three(face, lost, dice):
    fight = duel().do("zed cast mirror-image", "zed end", "orc move to 1,0")
    fight.do("orc attack zed", d20=15, face=face)
    assert (fight.lost("zed"), fight.dice.count("1d6")) == (lost, dice)


def test_polymorph_ends_with_its_temporary_hit_points():
    fight = duel(cr=1).do("zed cast polymorph at orc as wolf", d20=1)
    assert (fight["orc"].hp, fight["orc"].resources["temp-hp"]) == (200, 11)
    fight.do("gm damage orc 14")
    assert (fight.lost("orc"), fight["orc"].conditions, fight["zed"].conditions) == (3, [], [])


@pytest.mark.parametrize(
    ("commands", "dice"),
    [
        (["cast guidance at zed with stealth", "gm check zed dex stealth mark 9"], ["1d20+1d4"]),
        (["cast guidance at zed with stealth", "gm check zed dex mark 9"], ["1d20"]),
        (["cast hunters-mark at orc", "zed cast fire-bolt at orc"], ["1d20", "1d10+1d6"]),
        (["cast spiritual-weapon at orc level 3"], ["1d20", "2d8"]),
        (["cast power-word-kill at orc"], ["12d12"]),
        (["cast blight at orc"], ["8d8"]),
    ],
)
def test_a_spell_rolls_its_revised_dice(commands, dice):
    assert duel(tags=["plant"]).do(f"zed {commands[0]}", *commands[1:]).dice == dice


def test_which_spells_need_concentration():
    fight = duel()
    assert "concentrating" not in fight.do("zed cast magic-weapon at zed")["zed"].conditions
    fight.until_turn_of("zed").do("zed cast spiritual-weapon at orc")
    assert "concentrating" in fight["zed"].conditions


def test_a_rage_is_kept_up_by_a_bonus_action_but_not_by_wounds():
    fight = bout("barbarian", 1).do("ana rage").until_turn_of("ana")
    assert "raging" in fight.do("ana extend-rage").until_turn_of("ana")["ana"].conditions
    assert "raging" not in fight.do("gm damage ana 2", "ana end")["ana"].conditions


def test_a_rage_ends_fear_and_outlasts_a_felling_blow():
    fight = bout("barbarian", 11).do("gm add ana frightened", "ana rage")
    assert fight["ana"].conditions == ["raging"]
    assert fight.do("gm damage ana 120", d20=15)["ana"].hp == 22


@pytest.mark.parametrize(("level", "dice"), [(2, ["1d6"] * 2), (11, ["1d10"] * 3)])
def test_a_flurry_needs_no_attack_first(level, dice):
    assert bout("monk", level).do("ana flurry-of-blows orc", d20=15).dice[1::2] == dice


def test_a_stunning_strike_is_once_a_turn_and_slows_one_who_saves():
    fight = bout("monk", 5).do("ana attack orc", d20=18, take=["stunning-strike"])
    assert fight["orc"].stats["speed"] == 15
    fight.do("ana attack orc", d20=18)
    assert (fight.dice[0], fight.offered) == ("2d20", [])


def test_a_monk_deflects_a_melee_hit_back():
    fight = bout("monk", 5).do("ana end")
    fight.do("orc attack ana", d20=[18, 1], take=["deflect-missiles", "return-missile"])
    assert (fight.lost("ana"), fight.dice[-1]) == (0, "2d8")


def test_a_smite_takes_the_bonus_action_and_once_no_slot():
    fight = bout("paladin", 17).do("ana attack orc", d20=15, take=["divine-smite free"])
    assert fight["ana"].resources["slot-1"] == 4
    assert fight.do("ana attack orc", d20=15).offered == []
    fight.until_turn_of("ana").do("ana attack orc", d20=15, take=["divine-smite level 5"])
    assert fight.dice[-1] == "8d8"  # With the sword's die, and that of Improved Divine Smite.


def test_a_fighter_surges_but_not_to_cast():
    style = ["fighting-style-great-weapon-fighting"]
    fight = bout("fighter", 9, attacks=["greatsword"], features=style, spells=["fire-bolt"])
    assert fight.do("ana attack orc", d20=15, face=1).lost("orc") == 3 + 3 + 5
    assert fight.do("ana action-surge").refused("ana cast fire-bolt at orc").code == "no-budget"
    assert "a success" in fight.do("gm save ana wis mark 20", d20=10, take=["indomitable"]).log


def test_wild_shape_keeps_the_druids_hit_points():
    ana = bout("druid", 4).do("ana wild-shape as wolf")["ana"]
    assert (ana.hp, ana.resources["temp-hp"], ana.budget["action"]) == (31, 4, 1)


def test_a_potent_cantrip_that_misses_deals_half():
    assert bout("wizard", 6).do("ana cast fire-bolt at orc", d20=2).lost("orc") == 3
