"""What random samples of the library, read against the SRD and played, once had wrong."""

import pytest
from scripted import Fight, caster, character, foe, hero, monster


def test_the_narrators_damage_meets_resistances_only_if_it_has_a_type():
    fight = Fight({"ana": hero(0), "azer": monster(1, 0, "azer")})
    assert fight.do("gm damage azer 9 fire").lost("azer") == 0
    assert fight.do("gm damage azer 9").lost("azer") == 9
    assert 'Did you mean "fire"?' in fight.refused("gm damage azer 9 fier").message


def test_the_narrators_fire_stops_regeneration():
    fight = Fight({"ana": hero(0), "troll": monster(1, 0, "troll")})
    assert fight.do("gm damage troll 10 fire", "ana end").lost("troll") == 10


def test_two_breaths_share_one_roll_to_recharge():
    fight = Fight({"wyrm": monster(1, 0, "brass-dragon-wyrmling"), "ana": hero(0)})
    assert fight.do("wyrm fire-breath ana").until_turn_of("wyrm").dice == ["1d6"]
    fight.until_turn_of("wyrm", face=5).do("wyrm sleep-breath ana")
    assert "unconscious" in fight["ana"].conditions


@pytest.mark.parametrize(("save", "swallowed"), [(2, True), (19, False)])
def test_a_purple_worm_swallows_whoever_fails_the_save(save, swallowed):
    fight = Fight({"worm": monster(1, 0, "purple-worm"), "ana": hero(0)})
    fight.do("worm attack ana with bite", d20=[15, save])
    assert ("swallowed" in fight["ana"].conditions) == swallowed


def test_draconic_presence_is_against_the_sorcerers_mark():
    fight = Fight({"zed": character(0, 0, "sorcerer", 18, stats={"cha": 20}), "orc": foe(3)})
    assert "against 19" in fight.do("zed draconic-presence", "zed end").log


def test_a_last_defence_is_kept_when_a_dodge_is_enough():
    vex = character(0, 0, "rogue", 5, hp=5, max_hp=30)
    fight = Fight({"zed": caster(0, 1, "death-ward"), "orc": foe(1), "vex": vex})
    fight.do("zed cast death-ward at vex", "zed end")
    fight.do("orc attack vex", d20=18, take=["uncanny-dodge"])
    assert (fight["vex"].hp, "death-warded" in fight["vex"].conditions) == (2, True)


def test_cunning_action_can_be_named():
    fight = Fight({"vex": character(0, 0, "rogue", 2), "orc": foe(1)})
    fight.do("vex cunning-action disengage", "vex attack orc")
    assert "disengaged" in fight["vex"].conditions
    assert fight.refused("vex cunning-action dash").code == "no-budget"


def test_empowered_spell_can_be_typed_in_place_of_cast():
    zed = character(0, 0, "sorcerer", 3, features=["empowered-spell"], spells=["fire-bolt"])
    fight = Fight({"zed": zed, "orc": foe(4)}).do("zed empowered-spell fire-bolt at orc")
    assert "rolls low dice again" in fight.log
    assert fight["zed"].resources["sorcery-points"] == 2


def test_the_open_hand_trips_unless_told_otherwise():
    fight = Fight({"li": character(0, 0, "monk", 3), "orc": foe(1)}).do("li attack orc")
    fight.do("li flurry-of-blows orc", d20=[15, 2], take=["open-hand-technique"])
    assert "prone" in fight["orc"].conditions


def test_small_words_before_a_level_or_a_choice_can_go_unsaid():
    zed = character(0, 0, "sorcerer", 5, resources={"sorcery-points": 0})
    imp, oak = monster(9, 0, "quasit"), character(0, 1, "druid", 2)
    fight = Fight({"zed": zed, "imp": imp, "oak": oak})
    fight.do("zed convert-slot 2", "zed end", "imp shapechanger bat", "imp end")
    assert fight["zed"].resources["sorcery-points"] == 2
    assert "bat-shape" in fight["imp"].conditions
    assert "form of badger" in fight.do("oak wild-shape into badger").log


def test_the_log_keeps_quiet_about_plumbing_and_falls_of_no_height():
    fight = Fight({"zed": caster(0, 0, "arcane-hand", "feather-fall"), "orc": foe(3)})
    assert "overbearing" not in fight.do("zed cast arcane-hand at orc with push").log
    log = fight.do("gm set zed height 30", take=["feather-fall"]).log
    assert "like a feather" in log
    assert "0 ft" not in log


def test_help_gives_the_time_of_a_spell_whose_steps_it_cannot_tell():
    fight = Fight({"zed": caster(0, 0, "heat-metal"), "orc": foe(3)})
    assert "heat-metal (spell, action," in fight.do("help heat-metal").log


def test_no_beam_follows_one_who_is_gone():
    fight = Fight({"lok": character(0, 0, "warlock", 14), "orc": foe(4), "imp": foe(9)})
    fight.do("lok cast eldritch-blast at orc", d20=15, take=["hurl-through-hell"])
    assert fight.log.count("attacks Orc") == 1


def test_a_spell_in_play_can_be_named_as_the_weapon():
    fight = Fight({"zed": caster(0, 0, "flame-blade"), "orc": foe(1)})
    assert fight.refused("zed attack orc with flame-blade").message == "Zed has no blade of fire."
    assert fight.do("zed cast flame-blade", "zed attack orc with flame-blade").lost("orc") == 9


def test_a_shape_can_be_named_with_no_word_before_it():
    fight = Fight({"cat": monster(0, 0, "weretiger-human"), "ana": hero(9)})
    assert "form of weretiger-tiger" in fight.do("cat shapechanger weretiger-tiger").log


@pytest.mark.parametrize("cast", ["heat-metal at orc", "command at orc with drop"])
def test_a_weapon_that_is_dropped_is_logged(cast):
    fight = Fight({"zed": caster(0, 0, cast.split()[0]), "orc": monster(3, 0, "orc")})
    assert "Orc drops greataxe." in fight.do(f"zed cast {cast}", "zed end", d20=2).log


@pytest.mark.parametrize(
    ("levels", "left"),
    [({"fighter": 3}, "3 d10"), ({"fighter": 2, "wizard": 1}, "3 d10 or smaller")],
)
def test_a_rest_tells_of_mixed_hit_dice(levels, left):
    fight = Fight({"ana": character(0, 0, levels, 3)})
    assert f": {left} left." in fight.do("gm damage ana 5", "gm rest short").log


@pytest.mark.parametrize(
    ("name", "deed"),
    [
        ("dryad", "fey-charm"),
        ("aboleth", "enslave"),
        ("vampire-vampire", "charm"),
        ("vampire-bat", "charm"),
        ("succubus-incubus", "charm"),
    ],
)
def test_an_elf_has_advantage_against_a_monsters_charm(name, deed):
    elf = character(0, 0, "fighter", 1, race="elf")
    assert Fight({"it": monster(3, 0, name), "elf": elf}).do(f"it {deed} elf").dice == ["2d20"]


def test_the_brave_have_advantage_against_intimidating_presence():
    fight = Fight({"ulf": character(0, 0, "barbarian", 10), "sir": monster(3, 0, "knight")})
    assert fight.do("ulf intimidating-presence sir").dice == ["2d20"]


def test_a_modifier_for_one_roll_is_not_logged_as_a_condition():
    fight = Fight({"zed": caster(0, 0, "blight"), "tree": monster(3, 0, "awakened-tree")})
    assert "withering" not in fight.do("zed cast blight at tree").log
    assert fight.dice == ["2d20"]


@pytest.mark.parametrize(
    ("name", "cast"),
    [
        ("dust", "sleep at 9,0"),
        ("ice", "fog-cloud at 9,0"),
        ("magma", "heat-metal at ana"),
        ("steam", "blur"),
    ],
)
def test_a_mephit_casts_its_spell_once_a_day(name, cast):
    fight = Fight({"imp": monster(0, 0, f"{name}-mephit"), "ana": character(3, 0, "fighter", 9)})
    fight.do(f"imp cast {cast}").until_turn_of("imp")
    assert fight.refused(f"imp cast {cast}").code == "no-budget"


def test_a_vampire_can_bite_one_whom_it_has_charmed():
    fight = Fight({"vlad": monster(1, 0, "vampire-vampire"), "ana": hero(0)})
    fight.do("vlad charm ana").until_turn_of("vlad")
    assert "a hit" in fight.do("vlad attack ana with bite").log


def test_a_frog_jumps_its_whole_way_from_standing():
    fight = Fight({"frog": monster(0, 0, "frog"), "ana": hero(9)})
    assert fight.do("frog jump to 2,0")["frog"].at == (2, 0)


def test_a_haunting_from_the_ethereal_plane_reaches_the_narrator():
    fight = Fight({"hag": monster(1, 0, "night-hag"), "ana": hero(0)})
    fight.do("hag etherealness").until_turn_of("hag")
    assert len(fight.do("hag nightmare-haunting ana").rulings) == 1


def test_horde_breaker_finds_its_own_target():
    ranger = character(0, 0, "ranger", 3, features=["horde-breaker"])
    fight = Fight({"ana": ranger, "orc": foe(5), "imp": foe(5, 1)})
    assert fight.do("ana attack orc", take=["horde-breaker"]).lost("imp") > 0


def test_multiattack_takes_the_first_of_its_ways_that_will_do():
    fight = Fight({"oni": monster(1, 0, "oni"), "ana": hero(0), "bow": monster(9, 0, "scout")})
    fight.do("oni change-shape").until_turn_of("bow")
    assert fight.do("bow multiattack ana").log.count("with longbow") == 2
    assert fight.do("bow end", "oni multiattack ana").log.count("with glaive-small") == 2


def test_a_hidden_attackers_advantage_is_put_down_to_hiding():
    fight = Fight({"ana": hero(0), "orc": foe(1)}, map=["......"])
    fight.do("gm add orc blinded", "gm add ana hidden").game.do("ana attack orc")
    reasons = [line.split(" [")[0] for line in fight.game.do("roll 5 15")[0].details]
    assert "advantage: hidden" in reasons
    assert "advantage: invisible" not in reasons


def test_half_a_pudding_is_named_after_the_whole():
    fight = Fight({"ana": hero(0), "black-pudding": monster(1, 0, "black-pudding")})
    assert fight.do("ana attack black-pudding", d20=15)["black-pudding1"].hp == 42


def test_a_fallen_allys_square_is_refused_with_the_reason():
    fight = Fight({"ana": hero(0), "bo": hero(1), "orc": foe(9)}).do("gm damage bo 200")
    assert "Bo lies at 1,0" in fight.refused("ana move to 1,0").message


def test_a_vampire_cannot_bite_one_whom_another_holds():
    fight = Fight({"orc": foe(0, 1), "vlad": monster(1, 0, "vampire-vampire"), "ana": hero(0)})
    fight.do("orc grapple ana", "orc end", d20=[19, 1])
    assert "grappled" in fight["ana"].conditions
    fight.refused("vlad attack ana with bite")
    fight.do("vlad attack ana with unarmed-strike-grapple", "vlad attack ana with bite")
    assert fight["ana"].max_hp < 200


def test_levitate_moves_nobody_who_is_out_of_its_range():
    fight = Fight({"zed": caster(0, 0, "levitate"), "orc": foe(12)})
    fight.do("zed cast levitate at orc", d20=1).until_turn_of("zed").do("gm set orc at 20,0")
    assert fight.refused("zed levitate up 10").code == "out-of-range"


def test_a_djinni_picks_lightning_or_thunder_for_each_blow():
    fight = Fight({"djinni": monster(1, 0, "djinni"), "ana": hero(0)})
    fight.do(*(f"djinni attack ana with scimitar{x}" for x in ("", "-thunder", "")))
    assert fight.lost("ana") == 42


@pytest.mark.parametrize(("save", "leaves"), [(2, False), (19, True)])
def test_a_forcecage_calls_for_a_save_to_shift_planes(save, leaves):
    lich = caster(9, 5, "plane-shift", side="foes")
    fight = Fight({"zed": caster(0, 0, "forcecage"), "lich": lich, "orc": foe(20)})
    fight.do("zed cast forcecage at lich", "zed end", "lich cast plane-shift at lich", d20=save)
    assert ("Lich vanishes" in fight.log) == leaves


@pytest.mark.parametrize("spell", ["plane-shift", "etherealness"])
def test_one_who_is_bound_stays_on_this_plane(spell):
    fight = Fight({"zed": caster(0, 0, spell), "orc": foe(9)})
    before = fight.do("gm add zed plane-bound")["zed"].conditions
    fight.do(f"zed cast {spell} at zed")
    assert "vanishes" not in fight.log
    assert fight["zed"].conditions == before


def test_only_a_wizards_spell_is_overchanneled():
    both = {"class": {"wizard": 14, "cleric": 1}, "spells": ["guiding-bolt", "magic-missile"]}
    fight = Fight({"zed": {"side": "party", "at": [0, 0]} | both, "orc": foe(5)})
    assert "wizard's spell" in fight.refused("zed overchannel guiding-bolt at orc").message
    assert fight.do("zed overchannel magic-missile at orc").lost("orc") >= 15


def test_harm_takes_from_the_maximum_what_temporary_hit_points_took_too():
    fight = Fight({"orc": caster(3, 0, "false-life", side="foes"), "zed": caster(0, 0, "harm")})
    fight.do("orc cast false-life", "orc end", "zed cast harm at orc", d20=1)
    assert fight["orc"].hp == fight["orc"].max_hp == 200 - 42


def test_nobody_is_recalled_out_of_a_private_sanctum():
    zed = caster(0, 0, "private-sanctum", "word-of-recall")
    fight = Fight({"zed": zed}, start="between", fog=False)
    fight.do("zed cast private-sanctum at 3,3", "zed cast word-of-recall at zed")
    assert "Zed is held fast" in fight.log


@pytest.mark.parametrize("spell", ["plane-shift", "banishment", "maze"])
def test_one_who_is_bound_is_sent_to_no_other_plane(spell):
    fight = Fight({"zed": caster(0, 0, spell), "orc": foe(1)}).do("gm add orc plane-bound")
    rolls = [15, 1] if spell == "plane-shift" else 1
    assert "Orc is held fast" in fight.do(f"zed cast {spell} at orc", d20=rolls).log


def test_a_heated_weapon_burns_whoever_picks_it_up():
    fight = Fight({"zed": caster(0, 0, "heat-metal"), "orc": monster(3, 0, "veteran")})
    fight.do("zed cast heat-metal at orc with weapon", d20=1).until_turn_of("zed")
    assert "Nobody is touching" in fight.refused("zed heat-metal").message
    fight.do("zed end", "orc pick-up longsword", "orc end", "zed heat-metal", d20=1)
    assert (fight.lost("orc"), "drops longsword" in fight.log) == (12, True)


@pytest.mark.parametrize("spell", ["raise-dead", "resurrection"])
def test_the_risen_keep_a_magical_disease(spell):
    zed = caster(0, 0, "contagion", spell)
    fight = Fight({"zed": zed, "ana": hero(1)}, start="between", fog=False)
    fight.do("zed cast contagion at ana", d20=[19, 1]).do("gm damage ana 500")
    fight.do(f"zed cast {spell} at ana", d20=1)
    assert fight["ana"].hp > 0
    assert "diseased" in fight["ana"].conditions


def test_a_sunbeams_dim_light_is_sunlight_too():
    fight = Fight({"zed": caster(0, 0, "sunbeam"), "near": foe(12), "far": foe(13)})
    fight.do("zed cast sunbeam at 0,5")
    assert ["sunlit" in fight[who].conditions for who in ("near", "far")] == [True, False]
