"""Spells whose exceptions random samples found missing."""

import pytest
from scripted import Fight, caster, character, hero, monster


@pytest.mark.parametrize("warded", [True, False])
def test_death_ward_turns_aside_a_death_that_follows_a_failed_save(warded):
    fight = Fight({"zed": caster(0, 0, "death-ward"), "solar": monster(8, 0, "solar")})
    fight.do(*["zed cast death-ward at zed"] * warded, "zed end")
    fight.do("solar attack zed with slaying-longbow", d20=[18, 1])
    assert (fight["zed"].hp > 0) == warded
    assert "death-warded" not in fight["zed"].conditions


def test_death_ward_turns_aside_a_divine_word():
    foe = hero(3, side="foes", hp=15, conditions=["death-warded"])
    fight = Fight({"zed": caster(0, 0, "divine-word"), "orc": foe})
    assert fight.do("zed cast divine-word at orc", d20=1)["orc"].hp == 15


def test_a_giants_rock_passes_a_wind_wall():
    fight = Fight({"zed": caster(0, 3, "wind-wall"), "giant": monster(10, 3, "hill-giant")})
    fight.do("zed cast wind-wall at 4,0 to 4,8", "zed end")
    assert fight.do("giant attack zed with rock", d20=18).lost("zed") == 14


@pytest.mark.parametrize(("name", "stuck"), [("drider", False), ("ogre", True)])
def test_the_web_spell_holds_no_web_walker(name, stuck):
    fight = Fight({"zed": caster(0, 0, "web"), "it": monster(8, 0, name)})
    fight.do("zed cast web at it", "zed end", d20=1)
    assert ("restrained" in fight["it"].conditions) == stuck


def test_mage_armor_on_oneself_is_refused_in_armour():
    fight = Fight({"wyn": character(0, 0, "warlock", 2, features=["armor-of-shadows"])})
    assert "wears no armor" in fight.refused("wyn cast mage-armor").message


def test_a_simulacrum_does_not_heal():
    fight = Fight({"zed": character(0, 0, "wizard", 13, spells=["simulacrum"])})
    fight.do("zed cast simulacrum at zed", "gm damage simulacrum1 9", "gm rest long")
    assert fight.lost("simulacrum1") == 9


def test_a_solar_cannot_swing_the_sword_that_it_has_let_fly():
    fight = Fight({"solar": monster(1, 0, "solar"), "ana": hero(0)})
    assert fight.do("solar flying-sword", "solar command-sword ana").lost("ana") == 38
    fight.until_turn_of("solar").refused("solar attack ana with greatsword")
    fight.refused("solar multiattack ana")
    assert fight.do("solar recall-sword", "solar multiattack ana").lost("ana") == 3 * 38
