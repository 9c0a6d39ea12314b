"""Faults that playing random samples against their source brought to light."""

import pytest
from scripted import Fight, caster, character, foe, hero, monster


def duel(*spells, **others):
    return Fight({"ana": caster(0, 0, *spells), "orc": foe(1), **others})


def test_naming_the_first_target_twice_makes_no_more_darts():
    fight = duel("magic-missile", imp=foe(3))
    fight.do("ana cast magic-missile level 3 at orc, orc, imp")
    assert (fight.lost("orc"), fight.lost("imp")) == (16, 4)


def test_a_minotaur_of_any_name_walks_out_of_a_maze():
    fight = duel("maze", bull=monster(4, 4, "minotaur")).do("ana cast maze at bull")
    assert (
        "in-a-maze" not in fight.until_turn_of("bull").do("bull escape", d20=2)["bull"].conditions
    )


def test_the_double_outlasts_the_invisibility():
    fight = duel("mislead").do("ana cast mislead", "ana end", "orc end", "ana attack orc")
    assert set(fight["ana"].conditions) == {"concentrating", "doubled"}


def test_a_shrieker_shrieks_at_one_who_is_near_already():
    assert "shrieks" in Fight({"ana": hero(4), "it": monster(0, 0, "shrieker")}).do("ana end").log


def test_a_refusal_names_the_weapon_that_would_reach():
    fight = Fight({"it": monster(0, 0, "bugbear"), "ana": hero(4)})
    assert "in reach of javelin-ranged" in str(fight.refused("it attack ana"))


def test_a_refusal_says_that_a_feature_is_for_between_fights():
    fight = Fight({"ana": character(0, 0, "warlock", 20), "orc": foe(1)})
    assert "between fights" in str(fight.refused("ana eldritch-master"))


def test_magical_darkness_is_darkness_to_vanish_in():
    warlock = character(0, 0, "warlock", 5, features=["one-with-shadows"], spells=["darkness"])
    fight = Fight({"ana": warlock, "orc": foe(9)})
    fight.refused("ana one-with-shadows")
    fight.do("ana cast darkness at 0,0", "ana end", "orc end", "ana one-with-shadows")
    assert "invisible" in fight["ana"].conditions


def test_a_weapon_among_the_items_gets_a_warning():
    fight = Fight({"ana": character(0, 0, "fighter", 1, items=["longbow"]), "orc": foe(9)})
    assert 'list it under "attacks"' in " ".join(map(str, fight.game.warnings))


def test_a_spell_with_no_darts_works_once_on_each():
    fight = duel("chain-lightning", "eldritch-blast", imp=foe(3))
    assert "only once" in str(fight.refused("ana cast chain-lightning at orc, imp, imp"))


def test_what_is_attached_gets_no_opportunity_attack_on_its_host():
    fight = Fight({"it": monster(0, 0, "darkmantle"), "ana": hero(1)}).do("it attack ana", "it end")
    assert fight.do("ana move 5,0").offered == []


def test_a_wand_that_is_used_on_a_square_says_how_it_works():
    fight = Fight({"ana": hero(0, items=["wand-of-fireballs"]), "orc": foe(9)})
    assert "help wand-of-fireballs" in str(fight.refused("ana use wand-of-fireballs on 9,0"))


def test_an_unknown_spell_is_answered_with_spells_only():
    assert "Choose from: sleep." in str(duel("sleep").refused("ana cast cure-wounds at ana"))


def test_a_vampire_may_claw_and_then_grapple():
    fight = Fight({"it": monster(0, 0, "vampire-spawn"), "ana": hero(1)})
    fight.do("it attack ana with claws", "it attack ana with claws-grapple")
    assert "grappled" in fight["ana"].conditions


def test_a_potent_acid_splash_hurts_one_who_saves():
    fight = Fight({"ana": character(0, 0, "wizard", 6, spells=["acid-splash"]), "orc": foe(1)})
    assert fight.do("ana cast acid-splash at orc", d20=20).lost("orc") == 3


def test_a_thief_attunes_to_a_casters_wand():
    thief = character(0, 0, "rogue", 13, items=["wand-of-fireballs"])
    assert (
        "casts fireball" in Fight({"ana": thief, "orc": foe(9)}).do("ana cast fireball at orc").log
    )


@pytest.mark.parametrize("spell", ["cloudkill", "insect-plague", "incendiary-cloud", "moonbeam"])
def test_a_caster_suffers_in_its_own_area(spell):
    fight = Fight({"ana": caster(0, 0, spell), "orc": foe(20)})
    lost = fight.do(f"ana cast {spell} at 0,0", d20=20).lost("ana")
    assert fight.do("ana end", "orc end", d20=20).lost("ana") > lost
