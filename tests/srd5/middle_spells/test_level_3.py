"""Spells of 3rd level that have logic of their own. A d20 of 10 fails a save, and hits."""

import pytest
from scripted import Fight, caster, foe, hero

import turnwright

BOW = {"bow": {"bonus": 5, "damage": 4, "range": 100}}


def duel(*spells, at=5, **keys):
    return Fight({"zed": caster(0, 5, *spells), "orc": foe(at, 5, **keys), "ana": hero(0, 6)})


def test_haste_gives_a_limited_action_and_then_lethargy():
    fight = duel("haste", at=1).do("zed cast haste at ana").until_turn_of("ana")
    assert (fight["ana"].budget["move"], fight["ana"].stats["defense"]) == (60, 14)
    fight.do("ana attack orc", "ana dodge").refused("ana attack orc")
    fight.until_turn_of("ana").do("ana dodge").refused("ana dodge")
    assert fight.do("ana dash")["ana"].budget["move"] == 120
    fight.do("ana end", "zed drop-concentration").until_turn_of("ana").refused("ana attack orc")
    fight.refused("ana move to 0,7")
    assert fight.until_turn_of("ana").do("ana attack orc").lost("orc") == 12


@pytest.mark.parametrize(("slot", "d20", "lost"), [(3, 10, 30), (3, 11, 0), (5, 1, 0)])
def test_counterspell_goes_by_both_slots(slot, d20, lost):
    mage = caster(8, 5, "lightning-bolt", side="foes")
    fight = Fight({"mage": mage, "zed": caster(0, 5, "counterspell")})
    fight.do(
        "mage cast lightning-bolt at zed level 5", d20=d20, take=[f"counterspell level {slot}"]
    )
    assert fight.lost("zed") == lost


@pytest.mark.parametrize(("d20", "ended"), [(10, False), (11, True)])
def test_dispel_magic_checks_against_the_slot_that_was_used(d20, ended):
    fight = Fight({"mage": caster(8, 5, "fly", side="foes"), "zed": caster(0, 5, "dispel-magic")})
    fight.do("mage cast fly at mage level 5", "mage move to 8,6 height 20", "mage end")
    fight.do("zed cast dispel-magic at mage", d20=d20)
    assert (fight.lost("mage"), "concentrating" in fight["mage"].conditions) == (
        6 * ended,
        not ended,
    )


def test_dispel_magic_ends_an_area_but_not_a_wall_of_force():
    mage = caster(8, 5, "stinking-cloud", "wall-of-force", side="foes")
    fight = Fight({"mage": mage, "zed": caster(0, 5, "dispel-magic")})
    fight.do("mage cast stinking-cloud at 15,5", "mage end", "zed cast dispel-magic at 11,5")
    assert (fight.dice, fight.game.state.get("zones", [])) == ([], [])
    fight.do(
        "zed end",
        "mage cast wall-of-force at 4,5",
        "mage end",
        "zed cast dispel-magic at 4,5",
        d20=20,
    )
    assert len(fight.game.state["zones"]) == 1


def test_spirit_guardians_halve_speed():
    fight = duel("spirit-guardians", at=2).do("zed cast spirit-guardians", "zed end")
    assert (fight["orc"].budget["move"], fight.lost("orc")) == (15, 9)


def test_hypnotic_pattern_holds_those_who_see_it_until_they_are_hurt():
    blind, fey = foe(9, 6, conditions=["blinded"]), foe(9, 4, condition_immunities=["charmed"])
    fight = Fight(
        {"zed": caster(0, 5, "hypnotic-pattern"), "orc": foe(9, 5), "bat": blind, "elf": fey}
    )
    fight.do("zed cast hypnotic-pattern at 9,5", "zed end").refused("orc dodge")
    assert ["spellbound" in fight[who].conditions for who in ("bat", "elf")] == [False, False]
    assert not fight.do("gm damage orc 1")["orc"].conditions


def test_fear_drops_the_weapon_and_makes_the_run():
    fight = duel("fear", at=3).do("zed cast fear at orc", "zed end")
    assert (fight["orc"].at[0], fight["orc"].budget["action"]) == (15, 0)
    assert "drops sword" in fight.log


def test_slow_takes_six_enemies_and_drags_their_spells():
    creatures = {"zed": caster(0, 5, "slow"), "mage": caster(9, 5, "lightning-bolt", side="foes")}
    creatures |= {f"orc{n}": foe(10, 2 + n) for n in range(6)} | {"ana": hero(9, 6)}
    fight = Fight(creatures).do("zed cast slow at 9,5", "zed end")
    assert sum("slowed" in fight[who].conditions for who in creatures) == 6
    assert fight["mage"].stats["defense"] == 10
    assert fight.do("mage cast lightning-bolt at zed", d20=11).lost("zed") == 0
    fight.until_turn_of("mage").do("mage cast lightning-bolt at zed")
    assert (fight.lost("zed"), fight["mage"].resources["slot-3"]) == (24, 3)


def test_bestow_curse():
    fight = duel("bestow-curse", "remove-curse", at=1).do("zed cast bestow-curse at orc", "zed end")
    assert fight["orc"].budget["action"] == 0
    fight.until_turn_of("zed").do(
        "zed drop-concentration", "zed cast bestow-curse at orc with damage level 5"
    )
    assert "concentrating" not in fight["zed"].conditions
    assert fight.until_turn_of("zed").do("zed attack orc").lost("orc") == 9
    assert not fight.until_turn_of("zed").do("zed cast remove-curse at orc")["orc"].conditions
    fight.until_turn_of("zed").do("zed cast bestow-curse at orc with dex")
    assert fight.do("gm save orc dex mark 5", "gm save orc wis mark 5").dice == ["2d20", "1d20"]


def test_blink():
    fight = duel("blink", at=1).do("zed cast blink", "zed end", d20=11)
    fight.refused("orc attack zed")
    assert fight.until_turn_of("zed").do("zed reappear to 0,3")["zed"].at == (0, 3)
    fight.refused("zed reappear to 0,1")


def test_call_lightning_strikes_again_with_no_slot():
    fight = duel("call-lightning").do("zed cast call-lightning at orc with storm level 4")
    fight.until_turn_of("zed").do("zed call-lightning at 5,6")
    assert (fight.lost("orc"), fight["zed"].resources["slot-3"]) == (30, 4)


def test_vampiric_touch_heals_half_each_time():
    fight = duel("vampiric-touch", at=1).do(
        "gm damage zed 50", "zed cast vampiric-touch at orc level 4"
    )
    assert fight.until_turn_of("zed").do("zed vampiric-touch orc").lost("zed") == 38


@pytest.mark.parametrize(
    ("words", "count"), [("", 2), ("as wolf", 8), ("as polar-bear level 5", 2)]
)
def test_conjure_animals(words, count):
    fight = duel("conjure-animals", at=20).do(f"zed cast conjure-animals at 5,5 {words}")
    assert len(fight.game.state["creatures"]) == 3 + count
    assert len(fight.do("zed drop-concentration").game.state["creatures"]) == 3


def test_animate_dead_and_the_steed():
    fight = duel("animate-dead", "phantom-steed").do("gm damage orc 500")
    fight.do("zed cast animate-dead as zombie level 4", "zed cast phantom-steed")
    assert (fight["zombie3"].hp, fight["shadowy-steed1"].stats["speed"]) == (22, 100)
    assert "shadowy-steed1" not in fight.do("gm damage shadowy-steed1 1").game.state["creatures"]


def test_revivify_needs_a_fresh_corpse():
    fight = duel("revivify")
    fight.do("gm damage ana 200").refused("zed cast revivify at ana")
    assert fight.do("gm damage ana 500", "zed cast revivify at ana")["ana"].hp == 1


def test_beacon_of_hope_and_mass_healing_word():
    fight = duel("beacon-of-hope", "mass-healing-word").do("gm damage ana 50", "gm damage zed 50")
    fight.do("zed cast beacon-of-hope at ana").until_turn_of("zed")
    fight.do("zed cast mass-healing-word at ana zed level 5", face=1)
    assert (fight.lost("ana"), fight.lost("zed")) == (34, 43)


def test_protection_from_energy_and_gaseous_form():
    attacks = {
        kind: {"bonus": 5, "damage": 10, "type": kind, "tags": ["natural"]}
        for kind in ("fire", "cold")
    }
    fight = duel("protection-from-energy", "gaseous-form", at=1, attacks=attacks)
    fight.do(
        "zed cast protection-from-energy at ana with cold", "zed end", "orc attack ana with cold"
    )
    fight.until_turn_of("orc").do("orc attack ana with fire")
    assert fight.lost("ana") == 15
    fight.until_turn_of("zed").do(
        "zed cast gaseous-form at ana", "zed end", "orc attack ana", "orc end"
    )
    fight.refused("ana attack orc")
    fight.do("ana move to 0,7 height 10", take=[])
    assert (fight.lost("ana"), fight["ana"].budget["move"]) == (20, 0)


def test_a_glyph_bursts_once():
    fight = duel("glyph-of-warding", at=20).do("gm damage orc 500")
    fight.do(
        "zed cast glyph-of-warding at 1,5 with cold level 4", "zed move to 0,13", "ana move to 1,13"
    )
    fight.do("gm spawn rat hp 50 at 4,5").until_turn_of("rat").do("rat move to 1,5")
    assert (fight.lost("rat"), fight.lost("zed"), fight.game.state.get("zones", [])) == (18, 0, [])


def test_magic_circle_bars_fiends_and_spoils_their_aim():
    fight = duel("magic-circle", tags=["fiend"], attacks=BOW)
    for _ in range(9):
        fight.do("zed cast magic-circle at 0,5").until_turn_of("zed")
    fight.do("zed cast magic-circle at 0,5", "zed end").refused("orc move to 2,5")
    assert fight.do("orc attack ana").dice == ["2d20"]


def test_plant_growth_costs_four_feet_a_foot():
    fight = duel("plant-growth", speed=40).do("zed cast plant-growth at 25,5", "zed end")
    assert fight.do("orc move to 6,5")["orc"].budget["move"] == 20


def test_sleet_storm_trips_and_breaks_concentration():
    fight = Fight({"mage": caster(20, 5, "fly", side="foes"), "zed": caster(0, 5, "sleet-storm")})
    fight.do("mage cast fly at mage", "mage end", "zed cast sleet-storm at 20,5", "zed end")
    assert set(fight["mage"].conditions) - {"in-sleet"} == {"prone"}


@pytest.mark.parametrize(("tags", "action"), [(["humanoid"], 0), (["undead"], 1)])
def test_stinking_cloud(tags, action):
    fight = duel("stinking-cloud", at=9, tags=tags).do("zed cast stinking-cloud at orc", "zed end")
    assert fight["orc"].budget["action"] == action


def test_wind_wall_stops_arrows_that_cross_it():
    fight = duel("wind-wall", at=9, attacks=BOW).do("zed cast wind-wall at 5,4 to 5,6", "zed end")
    assert fight.do("orc attack zed").lost("zed") == 0
    assert fight.until_turn_of("orc").do("orc move to 4,5", "orc attack zed").lost("zed") == 4


def test_tiny_hut_lets_friends_pass_and_ends_when_its_caster_leaves():
    fight = duel("tiny-hut", at=20).do("gm damage orc 500", "zed cast tiny-hut", "ana move to 6,6")
    fight.do("gm spawn rat hp 5 at 5,5").refused("rat move to 1,5")
    assert not fight.do("zed move to 4,4").game.state.get("zones")


def test_daylight_ends_darkness():
    mage = caster(9, 5, "darkness", side="foes")
    fight = Fight({"mage": mage, "zed": caster(0, 5, "daylight")})
    fight.do("mage cast darkness at 9,5", "mage end", "zed cast daylight")
    assert [zone["name"] for zone in fight.game.state["zones"]] == ["daylight"]


def test_a_narrated_spell_costs_its_slot_and_is_timed():
    fight = duel("tongues").do("zed cast tongues at ana")
    assert (len(fight.rulings), list(fight["ana"].conditions)) == (1, ["tongues"])
    assert not fight.do("gm skip 1 h")["ana"].conditions


def test_the_conjured_roll_one_initiative():
    creatures = {"zed": caster(0, 5, "conjure-animals"), "orc": foe(20)}
    fight = object.__new__(Fight)
    encounter = {"rules": "srd5", "map": ["." * 30] * 14, "creatures": creatures}
    fight.game = turnwright.open(encounter, dice="manual")
    fight.do(d20=[20, 1]).do("zed cast conjure-animals at 5,5 as wolf")
    assert (fight.dice, len(fight.game.state["order"])) == (["1d20"], 10)
