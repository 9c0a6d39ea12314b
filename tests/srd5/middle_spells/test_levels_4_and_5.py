"""Spells of 4th and 5th level that have logic of their own. A d20 of 10 fails a save, and hits."""

import pytest
from scripted import Fight, caster, foe, hero

import turnwright


def duel(*spells, at=5, **keys):
    return Fight({"zed": caster(0, 5, *spells), "orc": foe(at, 5, **keys), "ana": hero(0, 6)})


def at_peace(*spells, **others):
    return Fight({"zed": caster(0, 5, *spells), "ana": hero(0, 6)} | others, start="between")


@pytest.mark.parametrize(("kind", "back"), [("humanoid", True), ("fiend", False)])
def test_banishment_is_for_good_only_for_one_from_another_plane(kind, back):
    fight = duel("banishment", tags=[kind]).do("zed cast banishment at orc", "gm skip 1 min")
    assert ("orc" in fight.game.state["creatures"]) == back


def test_black_tentacles_hold_and_crush():
    fight = duel("black-tentacles", at=9).do("zed cast black-tentacles at orc", "zed end")
    assert fight.until_turn_of("orc", d20=20).lost("orc") == 18
    assert "restrained" not in fight.do("orc escape", d20=15)["orc"].conditions


@pytest.mark.parametrize(("kind", "lost"), [("plant", 64), ("undead", 0)])
def test_blight(kind, lost):
    assert duel("blight", tags=[kind]).do("zed cast blight at orc").lost("orc") == lost


def test_compulsion_walks_them_and_then_they_save():
    fight = duel("compulsion").do("zed cast compulsion at orc", "zed compulsion to 25,5")
    fight.do("zed end", d20=20)
    assert (fight["orc"].at, list(fight["orc"].conditions)) == ((11, 5), [])


@pytest.mark.parametrize(
    ("face", "at", "action", "lost"),
    [(1, (7, 0), 0, 0), (4, (7, 5), 0, 0), (7, (7, 5), 0, 10), (9, (7, 5), 1, 0)],
)
def test_confusion(face, at, action, lost):
    fight = Fight({"zed": caster(0, 5, "confusion"), "orc": foe(7, 5), "rat": foe(8, 5)})
    fight.do("zed cast confusion at 5,5", "zed end", face=face)
    assert (fight["orc"].at, fight["orc"].budget["action"], fight.lost("rat")) == (at, action, lost)


def test_confusion_widens():
    fight = duel("confusion", at=9).do("zed cast confusion at 13,5 level 6")
    assert "confused" in fight["orc"].conditions


def test_a_whirlpool_holds():
    fight = duel("control-water", at=9).do(
        "zed cast control-water at orc with whirlpool", "zed end"
    )
    fight.refused("orc move to 10,5")
    assert fight.do("orc swim-free", d20=15).dice == ["2d20"]
    fight.do("orc move to 10,5")


def test_death_ward_works_once():
    fight = duel("death-ward").do("zed cast death-ward at ana", "gm damage ana 900")
    assert (fight["ana"].hp, fight.do("gm damage ana 1")["ana"].hp) == (1, 0)


def test_death_ward_stops_a_word_of_death():
    lich = caster(5, 5, "power-word-kill", side="foes")
    fight = Fight({"zed": caster(0, 5, "death-ward", hp=50), "lich": lich})
    fight.do("zed cast death-ward at zed", "zed end", "lich cast power-word-kill at zed")
    assert (fight["zed"].hp, list(fight["zed"].conditions)) == (50, [])


def test_dimension_door():
    fight = duel("dimension-door").do("zed cast dimension-door to 20,5 with friend")
    assert (fight["zed"].at, abs(fight["ana"].at[0] - 20) <= 1) == ((20, 5), True)
    fight = duel("dimension-door", at=20, hidden=True).do("zed cast dimension-door to 20,5")
    assert (fight["zed"].at, fight.lost("zed")) == ((0, 5), 12)


def test_domination_is_resisted_with_advantage_and_lasts_by_slot():
    fight = duel("dominate-person").do("zed cast dominate-person at orc level 6")
    assert fight.dice == ["2d20"]
    assert "dominated" in fight.do("gm skip 9 min")["orc"].conditions
    assert not fight.do("gm skip 1 min")["orc"].conditions
    assert not duel("dominate-beast").do("zed cast dominate-beast at orc")["orc"].conditions


def test_the_hound_bites_at_the_start_of_its_masters_turn():
    fight = duel("faithful-hound").do("zed cast faithful-hound at 4,5")
    assert (fight.lost("orc"), fight.until_turn_of("zed").lost("orc")) == (0, 12)


def test_fire_shield():
    fight = duel(
        "fire-shield", at=1, attacks={"icicle": {"bonus": 5, "damage": 10, "type": "cold"}}
    )
    fight.do("zed cast fire-shield", "zed end", "orc attack zed")
    assert (fight.lost("orc"), fight.lost("zed")) == (6, 5)


def test_freedom_of_movement():
    fight = duel("freedom-of-movement", at=1).do("zed cast freedom-of-movement at zed")
    fight.do("gm add zed grappled", "gm zone mud 0,0 to 0,4 difficult", "zed slip-free")
    assert fight.do("zed move to 0,4")["zed"].budget["move"] == 20


def test_the_guardian_goes_after_60_damage():
    fight = duel("guardian-of-faith", at=7).do("zed cast guardian-of-faith at 5,5")
    for x in (6, 7, 6, 7):
        fight.until_turn_of("orc").do(f"orc move to {x},5")
    assert fight.lost("orc") == 60


def test_ice_storm_has_two_types_and_leaves_hail():
    fight = duel("ice-storm", at=9, immunities=["cold"]).do("zed cast ice-storm at orc", "zed end")
    assert (fight.lost("orc"), fight.do("orc move to 10,5")["orc"].budget["move"]) == (6, 20)
    assert not fight.until_turn_of("orc").game.state.get("zones")


@pytest.mark.parametrize(("choice", "lost"), [("", 18), ("with fire", 12)])
def test_flame_strike_grows_as_chosen(choice, lost):
    fight = duel("flame-strike", immunities=["fire"])
    assert fight.do(f"zed cast flame-strike at orc {choice} level 7").lost("orc") == lost


def test_a_phantasmal_killer_ends_on_a_save():
    fight = duel("phantasmal-killer").do("zed cast phantasmal-killer at orc").do("zed end", d20=15)
    assert (fight.lost("orc"), list(fight["orc"].conditions)) == (0, [])


def test_polymorph_makes_a_friend_mighty_and_a_foe_harmless():
    ana = {"side": "party", "at": [0, 9], "class": "fighter", "level": 7}
    fight = Fight({"zed": caster(0, 5, "polymorph"), "orc": foe(5, 5, cr=3), "ana": ana})
    fight.refused("zed cast polymorph at ana as tyrannosaurus-rex")
    assert fight.do("zed cast polymorph at ana")["ana"].hp == 157
    assert fight.until_turn_of("zed").do("zed cast polymorph at orc")["orc"].hp == 1
    assert fight.do("gm damage orc 5").lost("orc") == 4


def test_nothing_passes_a_resilient_sphere():
    fight = duel("resilient-sphere", at=1).do("zed cast resilient-sphere at orc", "zed end")
    fight.refused("orc attack zed")
    fight.do("orc end").refused("ana attack orc")


def test_stoneskin_resists_only_what_is_not_magical():
    fight = duel("stoneskin", at=1).do("zed cast stoneskin at ana", "zed end", "orc attack ana")
    fight.do("gm set orc attacks.sword.tags magical").until_turn_of("orc")
    assert fight.do("orc attack ana").lost("ana") == 9


def test_wall_of_fire_burns_on_one_side_and_when_crossed():
    fight = duel("wall-of-fire", at=4).do("zed cast wall-of-fire at 2,0 to 2,11", "zed end")
    assert fight.do("orc end", "ana move to 1,6", "ana end").lost("ana") == 0
    assert fight.do("zed end", "orc move to 1,4", "orc end").lost("orc") == 30


def test_the_antilife_shell_bars_the_living_and_breaks_if_forced():
    creatures = {
        "zed": caster(0, 5, "antilife-shell"),
        "orc": foe(3, 5),
        "ghoul": foe(4, 7, tags=["undead"]),
    }
    fight = Fight(creatures).do("zed cast antilife-shell", "zed end")
    fight.refused("orc move to 2,5")
    fight.do("orc end", "ghoul move to 2,7", "ghoul end", "zed move to 1,5")
    assert not fight["zed"].conditions


def test_cloudkill_rolls_away():
    fight = duel("cloudkill", at=15).do("zed cast cloudkill at 9,5").until_turn_of("orc")
    assert (fight.lost("orc"), fight.until_turn_of("orc").lost("orc")) == (0, 15)


def test_mass_cure_wounds_passes_over_enemies_and_the_undead():
    creatures = {"zed": caster(0, 5, "mass-cure-wounds"), "orc": foe(2, 5), "ana": hero(1, 5)}
    fight = Fight(creatures | {"bones": hero(1, 6, tags=["undead"])})
    fight.do(
        "gm damage orc 20",
        "gm damage ana 200",
        "gm damage bones 20",
        "zed cast mass-cure-wounds at 1,5",
    )
    assert (fight.lost("orc"), fight["ana"].hp, fight.lost("bones")) == (20, 13, 20)


@pytest.mark.parametrize(("wait", "stays"), [("9 min", False), ("10 min", True)])
def test_a_wall_of_stone_sets(wait, stays):
    fight = duel("wall-of-stone", at=20).do("zed cast wall-of-stone at 4,5", f"gm skip {wait}")
    assert bool(fight.do("gm damage zed 200").game.state.get("zones")) == stays


def test_contagion_is_thrown_off_by_three_saves():
    fight = duel("contagion", at=1).do("zed cast contagion at orc with flesh-rot")
    fight.until_turn_of("ana").do("ana attack orc")
    for _ in range(3):
        assert "diseased" in fight["orc"].conditions
        fight.until_turn_of("ana", d20=15)
    assert (fight.lost("orc"), list(fight["orc"].conditions)) == (12, [])


def test_a_geas_hurts_once_a_day_and_is_a_curse():
    fight = at_peace("geas", "greater-restoration").do("zed cast geas at ana", "ana defy-geas")
    fight.refused("ana defy-geas")
    assert fight.lost("ana") == 15
    assert not fight.do("zed cast greater-restoration at ana with curse")["ana"].conditions


def test_greater_restoration_takes_off_a_level_of_exhaustion():
    fight = at_peace("greater-restoration").do(
        "gm exhaust ana 2", "zed cast greater-restoration at ana"
    )
    assert fight.game.state["creatures"]["ana"]["levels"]["exhausted"] == 1


def test_hold_monster_takes_more_targets_that_are_close_together():
    fight = Fight(
        {"zed": caster(0, 5, "hold-monster"), "orc": foe(2, 5), "rat": foe(3, 5), "bat": foe(15, 5)}
    )
    fight.refused("zed cast hold-monster at orc rat level 5")
    fight.refused("zed cast hold-monster at orc bat level 6")
    assert "paralyzed" in fight.do("zed cast hold-monster at orc rat level 6")["rat"].conditions


def test_the_raised_recover_by_long_rests():
    fight = at_peace("raise-dead").do(
        "gm damage ana 500", "gm skip 9 days", "zed cast raise-dead at ana"
    )
    assert "6 against 10" in fight.do("gm save ana dex mark 10").log
    assert "7 against 10" in fight.do("gm rest long", "gm save ana dex mark 10").log


def test_reincarnate_names_a_body():
    fight = at_peace("reincarnate").do("gm damage ana 500", "zed cast reincarnate at ana", face=55)
    assert ("a half-elf" in fight.log, fight.lost("ana")) == (True, 0)


def test_an_elemental_turns_on_a_caster_who_loses_control():
    fight = at_peace("conjure-elemental").do("zed cast conjure-elemental at 3,5 as fire-elemental")
    fight.do("gm spawn orc hp 9 at 20,5", "zed drop-concentration").until_turn_of("zed")
    assert "unbound" in fight["fire-elemental1"].conditions


@pytest.mark.parametrize(("words", "count"), [("", 10), ("as animated-large-object level 6", 3)])
def test_animate_objects(words, count):
    fight = duel("animate-objects", at=25).do(f"zed cast animate-objects at 9,5 {words}")
    assert len(fight.game.state["creatures"]) == 3 + count


def test_dispel_evil_and_good_wards_and_then_dismisses():
    fight = duel("dispel-evil-and-good", at=1, tags=["fiend"]).do(
        "zed cast dispel-evil-and-good", "zed end"
    )
    assert fight.do("orc attack zed", d20=1).dice == ["2d20"]
    fight.until_turn_of("zed").do("zed dismissal orc")
    assert ("orc" in fight.game.state["creatures"], list(fight["zed"].conditions)) == (False, [])


def test_the_arcane_hand_grasps_crushes_and_pushes():
    fight = duel("arcane-hand").do("zed cast arcane-hand at orc with grasp", "zed end")
    fight.refused("orc move to 6,5")
    assert fight.until_turn_of("zed").do("zed arcane-hand orc").lost("orc") == 10
    assert fight.until_turn_of("zed").do("zed arcane-hand orc with push")["orc"].at == (10, 5)
    assert "in-the-hand" not in fight["orc"].conditions


def test_telekinesis_grips_and_carries_once():
    fight = duel("telekinesis").do("zed cast telekinesis at orc", "zed carry orc to 10,7")
    fight.refused("zed carry orc to 9,7")
    assert (fight["orc"].at, list(fight["orc"].conditions)) == ((10, 7), ["restrained"])


def test_contact_other_plane_can_break_a_mind():
    fight = at_peace("contact-other-plane").do("zed cast contact-other-plane")
    assert (fight.lost("zed"), list(fight["zed"].conditions), fight.rulings) == (18, ["raving"], [])


def test_tree_stride_is_once_a_round():
    fight = duel("tree-stride", at=9).do("zed cast tree-stride", "zed tree-stride to 25,5")
    fight.refused("zed tree-stride to 20,5")
    assert fight["zed"].budget["move"] == 20


def test_greater_restoration_mends_a_broken_mind():
    fight = at_peace("greater-restoration", "contact-other-plane").do("gm add ana raving")
    assert not fight.do("zed cast greater-restoration at ana")["ana"].conditions


def test_the_time_of_a_death_goes_with_the_party():
    earlier = at_peace("revivify").do("gm skip 1 h", "gm damage ana 500", "gm skip 2 min").game
    fight = object.__new__(Fight)
    fight.game = turnwright.open(
        {"rules": "srd5", "start": "between", "creatures": {"orc": {"hp": 5}}}, party=earlier
    )
    assert "too long" in fight.do(rule="no").do("zed cast revivify at ana", rule="no").log


def test_haste_ends_in_lethargy_after_a_resume(tmp_path):
    fight = duel("haste").do("zed cast haste at ana level 4")
    fight.game.save(tmp_path / "game")
    fight.game.close()
    fight.game = turnwright.resume(tmp_path / "game")
    assert list(fight.do("zed drop-concentration")["ana"].conditions) == ["lethargic"]
