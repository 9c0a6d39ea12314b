"""The spells of 6th and 7th level that have logic of their own. Dice show 3, and marks are 15."""

import pytest
from scripted import Fight, caster, foe, hero

BOW = {"bow": {"bonus": 5, "damage": "1d8+3", "range": 150}}


def duel(spell, **keys):
    return Fight({"zed": caster(2, 6, spell), "orc": foe(8, 6, **keys), "ana": hero(1, 6)})


def test_blade_barrier_gives_cover_and_cuts_one_who_crosses():
    fight = duel("blade-barrier", attacks=BOW).do("zed cast blade-barrier at 5,6", "zed end")
    assert "against 17" in fight.do("orc attack zed", d20=2).log
    assert fight.do("orc move to 4,6").lost("orc") == 18


def test_chain_lightning_leaps_30_ft_and_once_more_for_each_slot():
    orcs = {f"orc{n}": foe(8, n) for n in range(5)}
    fight = Fight({"zed": caster(2, 6, "chain-lightning"), **orcs, "far": foe(20, 0)})
    assert "30 ft" in fight.refused("zed cast chain-lightning at orc0 far").message
    fight.refused(f"zed cast chain-lightning at {' '.join(orcs)}")
    fight.do(f"zed cast chain-lightning at {' '.join(orcs)} level 7")
    assert ([fight.lost(orc) for orc in orcs], fight.dice.count("10d8")) == ([30] * 5, 1)


def test_a_conjured_fey_turns_on_one_who_stops_concentrating():
    fight = duel("conjure-fey").do("gm explore", "zed cast conjure-fey at 4,2 as dryad", "gm fight")
    assert fight["dryad1"].conditions == ["summoned"]
    assert "unbound" in fight.do("zed drop-concentration", "zed end")["dryad1"].conditions


@pytest.mark.parametrize(
    ("words", "kind", "count"),
    [("", "ghoul", 3), ("level 8 as wight", "wight", 2), ("level 9 as mummy", "mummy", 2)],
)
def test_create_undead_raises_more_from_a_higher_slot(words, kind, count):
    fight = duel("create-undead").do("gm explore")
    fight.refused("zed cast create-undead level 8 as mummy")
    fight.do(f"zed cast create-undead {words}")
    assert sum(who.startswith(kind) for who in fight.game.state["creatures"]) == count


def test_only_true_resurrection_brings_back_the_disintegrated():
    zed = caster(2, 6, "disintegrate", "resurrection", "true-resurrection")
    fight = Fight({"zed": zed, "ana": hero(3, 6, hp=60), "orc": foe(9)})
    assert {"dead", "disintegrated"} <= {
        *fight.do("zed cast disintegrate at ana")["ana"].conditions
    }
    assert fight.do("gm explore", "zed cast resurrection at ana")["ana"].hp == 0
    assert fight.do("zed cast true-resurrection at ana")["ana"].hp == 60


def test_resurrection_gives_all_hit_points_and_a_penalty():
    fight = duel("resurrection").do("gm set ana hp 0", "gm add ana dead", "gm explore")
    fight.do("gm skip 400 days", "zed cast resurrection at ana", "gm check ana str mark 7")
    assert (fight["ana"].hp, "6 against 7" in fight.log) == (200, True)


def test_eyebite_is_used_again_but_not_on_one_who_saved():
    fight = duel("eyebite").do("zed cast eyebite at orc with sickened", d20=2)
    assert "queasy" in fight["orc"].conditions
    fight.until_turn_of("zed", d20=2).do("zed eyebite at ana", d20=19).until_turn_of("zed", d20=2)
    assert "withstood" in fight.refused("zed eyebite at ana").message
    assert "unconscious" in fight.do("zed eyebite at orc", d20=2)["orc"].conditions
    assert fight["zed"].resources["slot-6"] == 3


def test_one_whom_eyebite_panics_runs():
    fight = duel("eyebite").do("zed cast eyebite at orc with panicked", "zed end")
    assert (fight["orc"].at[0], fight["orc"].budget["action"]) == (20, 0)


def test_flesh_to_stone_takes_three_of_a_kind_and_a_minute_makes_it_last():
    fight = duel("flesh-to-stone").do("zed cast flesh-to-stone at orc")
    for d20 in (2, 19, 2, 19):
        assert "restrained" in fight.until_turn_of("zed", d20=d20)["orc"].conditions
    start = fight.game.copy()
    assert fight.until_turn_of("zed", d20=19)["orc"].conditions == fight["zed"].conditions == []
    fight.game = start
    assert "petrified" in fight.until_turn_of("zed", d20=2)["orc"].conditions
    assert "petrified" not in fight.do("zed drop-concentration")["orc"].conditions
    assert "petrified" in fight.do("undo", "gm skip 1 min")["orc"].conditions


def test_forbiddance_burns_the_named_kind_and_stops_teleporting():
    imp = foe(8, 6, tags=["fiend"], spells=["misty-step"], resources={"slot-2": 1})
    fight = Fight({"zed": caster(2, 6, "forbiddance"), "imp": imp, "elf": foe(9, 9, tags=["fey"])})
    fight.do("gm explore", "zed cast forbiddance with fiends", "gm fight", "gm set imp hp 200")
    fight.do("zed end", "imp cast misty-step to 5,6")
    assert (fight.lost("imp"), fight["imp"].at, fight.lost("elf")) == (15, (8, 6), 0)


def test_the_globe_keeps_out_lesser_spells_whatever_their_slot():
    mage = caster(15, 6, "fireball", "fire-bolt", "disintegrate", side="foes")
    fight = Fight({"zed": caster(5, 6, "globe-of-invulnerability"), "mage": mage})
    fight.do("zed cast globe-of-invulnerability", "zed end", "mage cast fireball at 5,6 level 9")
    assert fight.until_turn_of("mage").do("mage cast fire-bolt at zed").lost("zed") == 0
    assert fight.until_turn_of("mage").do("mage cast disintegrate at zed").lost("zed") == 70


def test_harm_leaves_one_hit_point_and_lowers_the_maximum_for_an_hour():
    fight = duel("harm", hp=30, max_hp=100).do("zed cast harm at orc")
    assert (fight["orc"].hp, fight["orc"].max_hp) == (1, 71)
    assert fight.do("gm skip 1 h")["orc"].max_hp == 100


def test_heal_cures_but_not_the_undead():
    fight = duel("heal", hp=5, max_hp=99, tags=["undead"]).do("zed cast heal at orc")
    fight.until_turn_of("zed").do("gm add ana blinded", "zed cast heal at ana")
    assert (fight["orc"].hp, fight["ana"].conditions) == (5, [])


def test_a_heroes_feast_lasts_a_day():
    fight = duel("heroes-feast").do("gm explore", "zed cast heroes-feast")
    assert (fight["ana"].hp, fight["zed"].hp, fight["orc"].hp) == (206, 206, 200)
    assert fight.do("gm save ana wis mark 5").dice == ["2d20"]
    assert fight.do("gm skip 24 h")["ana"].hp == 200


def test_the_dance_takes_no_save_until_an_action_is_spent():
    fight = duel("irresistible-dance").do("zed cast irresistible-dance at orc", "zed end")
    assert fight.dice == []
    fight.refused("orc move to 9,6")
    assert fight.do("orc stop-dancing", d20=15)["orc"].conditions == fight["zed"].conditions == []


def test_mass_suggestion_lasts_by_its_slot():
    fight = duel("mass-suggestion").do("zed cast mass-suggestion at orc level 7", "gm skip 9 days")
    assert fight["orc"].conditions == ["persuaded"]
    assert fight.do("gm skip 1 days")["orc"].conditions == []


def test_sunbeam_blinds_is_hard_on_undead_and_comes_again():
    fight = duel("sunbeam", tags=["undead"]).do("zed cast sunbeam at orc")
    assert ("2d20" in fight.dice, "blinded" in fight["orc"].conditions) == (True, True)
    assert "blinded" not in fight.until_turn_of("zed")["orc"].conditions
    assert fight.do("zed sunbeam at 8,6").lost("orc") == 36


def test_true_seeing_shows_the_invisible():
    fight = duel("true-seeing", at=[1, 7], conditions=["invisible"])
    fight.do("zed cast true-seeing at ana").until_turn_of("ana")
    assert fight.do("ana attack orc").dice[0] == "1d20"


def test_a_broken_wall_of_ice_leaves_frigid_air():
    fight = duel("wall-of-ice").do("zed cast wall-of-ice at 5,6 level 7", "zed end")
    fight.refused("orc move to 4,6")
    assert fight.do("gm zone ice off", "orc move to 4,6").lost("orc") == 18


def test_a_square_of_thorns_costs_20_ft():
    fight = duel("wall-of-thorns").do("zed cast wall-of-thorns at 7,6", "zed end")
    fight.do("orc move to 7,6")
    assert (fight.lost("orc"), fight["orc"].budget["move"]) == (21, 10)


def test_wind_walkers_fly_and_take_a_minute_to_change_back():
    fight = duel("wind-walk").do("gm explore", "zed cast wind-walk at ana")
    assert fight["ana"].stats["speed"] == 300
    assert "cloud-form" in fight.refused("ana attack zed").message
    assert fight.do("ana change-form", "gm skip 1 min")["ana"].stats["speed"] == 30


def test_the_arcane_sword_attacks_again_for_a_bonus_action():
    fight = duel("arcane-sword").do("zed cast arcane-sword at orc").until_turn_of("zed")
    assert (fight.do("zed arcane-sword at orc").lost("orc"), fight["zed"].budget["action"]) == (
        18,
        1,
    )


@pytest.mark.parametrize("mapped", [True, False])
def test_a_delayed_blast_grows_until_concentration_ends(mapped):
    creatures = {"zed": caster(2, 6, "delayed-blast-fireball"), "orc": foe(12, 6)}
    unplaced = {who: keys | {"at": None} for who, keys in creatures.items()}
    fight = Fight(creatures) if mapped else Fight(unplaced, map=None)
    fight.do("zed cast delayed-blast-fireball at orc").until_turn_of("zed").until_turn_of("zed")
    assert fight.lost("orc") == 0
    assert (fight.do("zed drop-concentration").lost("orc"), fight.lost("zed")) == (42, 0)


def test_divine_word_goes_by_hit_points():
    orcs = {f"orc{hp}": foe(4, hp // 10, hp=hp) for hp in (20, 30, 40, 50, 60)}
    fight = Fight({"zed": caster(2, 4, "divine-word"), **orcs, "imp": foe(3, 3, tags=["fiend"])})
    fight.do(f"zed cast divine-word at {' '.join(orcs)} imp")
    assert "dead" in fight["orc20"].conditions
    felt = [{"blinded", "deafened", "stunned"} & {*fight[orc].conditions} for orc in orcs]
    assert list(map(len, felt[1:])) == [3, 2, 1, 0]
    assert "imp" not in fight.game.state["creatures"]


def test_nothing_touches_the_ethereal():
    fight = duel("etherealness", at=[3, 6])
    fight.refused("zed cast etherealness at zed ana")
    fight.do("zed cast etherealness at zed ana level 8", "zed end")
    fight.do("gm force orc attack zed", d20=19)
    assert (fight.lost("zed"), "in-the-ethereal" in fight["ana"].conditions) == (0, True)


def test_finger_of_death_raises_a_zombie_next_turn():
    fight = Fight({"zed": caster(2, 6, "finger-of-death"), "orc": foe(8, 6, hp=9), "ogre": foe(9)})
    fight.do("zed cast finger-of-death at orc").until_turn_of("zed")
    assert (fight["zombie1"].at, fight["zombie1"].side) == ((8, 6), "party")


def test_a_forcecage_holds_all_but_a_teleporter_who_saves():
    fight = duel("forcecage", spells=["misty-step"], resources={"slot-2": 2})
    fight.do(
        "zed cast forcecage at 8,6", "zed end", "orc move to 14,6", "orc cast misty-step to 13,6"
    )
    assert "caged" in fight["orc"].conditions
    fight.until_turn_of("orc").do("orc cast misty-step to 13,6", d20=18)
    assert (fight["orc"].at, fight["orc"].conditions) == ((13, 6), [])


def test_plane_shift_banishes_an_enemy_that_is_hit_and_fails():
    fight = duel("plane-shift", at=[3, 6]).do("zed cast plane-shift at orc")
    assert ("orc" in fight.game.state["creatures"], fight.rulings) == (False, [])


def test_the_last_prismatic_rays_petrify_and_banish():
    fight = duel("prismatic-spray").do("zed cast prismatic-spray at orc", face=6)
    for _ in range(3):
        fight.until_turn_of("zed")
    assert "petrified" in fight["orc"].conditions
    fight = duel("prismatic-spray").do("zed cast prismatic-spray at orc", face=7)
    assert "blinded" in fight["orc"].conditions
    assert "orc" not in fight.do("zed end", "orc end", "ana end").game.state["creatures"]


def test_regenerate_goes_on_healing():
    fight = duel("regenerate").do("gm set ana hp 1", "gm explore", "zed cast regenerate at ana")
    assert fight["ana"].hp == 28
    assert fight.do("gm fight").until_turn_of("ana")["ana"].hp == 29


def test_reversed_gravity_drops_them_when_it_ends():
    fight = duel("reverse-gravity", at=[20, 6]).do("zed cast reverse-gravity at 20,6")
    assert fight.game.state["creatures"]["orc"]["height"] == 100
    assert fight.do("zed drop-concentration").lost("orc") == 30


def test_a_simulacrum_has_half_the_hit_points_and_replaces_the_last():
    fight = duel("simulacrum").do("gm explore", "zed cast simulacrum at zed")
    assert (fight["simulacrum1"].max_hp, fight["simulacrum1"].resources["slot-7"]) == (100, 3)
    assert "simulacrum1" not in fight.do("zed cast simulacrum at ana").game.state["creatures"]


def test_a_symbol_waits_for_an_enemy_and_then_strikes_all_near():
    fight = duel("symbol").do("gm explore", "zed cast symbol at 3,6", "gm set zed at 25,6")
    assert fight.do("gm fight", "zed end").lost("ana") == 0
    fight.do("orc move to 4,6")
    assert (fight.lost("orc"), fight.lost("ana"), fight.lost("zed")) == (30, 30, 0)


def test_a_teleport_mishap_hurts_and_is_rolled_again():
    fight = duel("teleport").do("zed cast teleport at ana with familiar", face=6, rule="no")
    assert ("similar place" in fight.log, fight.lost("ana")) == (True, 0)
    fight.until_turn_of("zed").do("zed cast teleport at ana with familiar", face=5, rule="no")
    assert fight.lost("ana") == fight.lost("zed") == 45
