"""The spells of 2nd level that have logic of their own."""

from scripted import Fight, caster, foe, hero


def trio(*spells, orc=None, ana=None, **keys):
    """The orc acts after the caster, and is next to both."""
    zed = caster(5, 5, *spells)
    return Fight(
        {"zed": zed, "orc": foe(6, 5, **orc or {}), "ana": hero(5, 6, **ana or {})}, **keys
    )


def apart(*spells, **orc):
    return Fight({"zed": caster(0, 5, *spells), "orc": foe(8, 5, **orc), "imp": foe(20, 5)})


def test_acid_arrow_burns_again_or_splashes():
    fight = apart("acid-arrow").do("zed cast acid-arrow at orc level 3", "zed end", "orc end")
    assert (fight.dice, fight.until_turn_of("imp").lost("orc")) == (["1d20", "5d4", "3d4"], 24)
    fight = apart("acid-arrow").do("zed cast acid-arrow at orc", "zed end", "orc end", d20=2)
    assert fight.lost("orc") == 6


def test_aid_does_not_add_up_and_takes_its_hit_points_back():
    fight = trio("aid").do("gm remove orc", "zed cast aid at ana", "zed cast aid at ana level 3")
    assert (fight["ana"].hp, fight["ana"].max_hp) == (210, 210)
    assert (fight.do("gm skip 9 h")["ana"].hp, fight["ana"].max_hp) == (200, 200)


def test_alter_self_changes_again():
    fight = trio("alter-self").do("zed cast alter-self with claws").until_turn_of("zed")
    assert fight.do("zed attack orc with unarmed").lost("orc") == 4
    fight.until_turn_of("zed").do("zed alter-self", "zed choose gills")
    assert set(fight["zed"].conditions) == {"concentrating", "gilled"}


def test_barkskin_is_a_floor():
    fight = trio("barkskin", ana={"defense": 18}).do("zed cast barkskin at ana")
    assert fight["ana"].stats["defense"] == 18
    assert fight.do("gm set ana defense 11")["ana"].stats["defense"] == 16


def test_blindness_or_deafness():
    for words, condition in (("", "blinded"), ("with deafness", "deafened")):
        fight = trio("blindness-deafness").do(f"zed cast blindness-deafness at orc {words}")
        assert fight["orc"].conditions == [condition]
        assert fight.do("zed end", "orc end", d20=15)["orc"].conditions == []


def test_blur_does_not_fool_blindsight():
    for senses, dice in (({}, "2d20"), ({"blindsight": 10}, "1d20")):
        fight = trio("blur", orc={"senses": senses})
        assert fight.do("zed cast blur", "zed end", "orc attack zed").dice[0] == dice


def test_branding_smite_comes_once_and_shows_its_target():
    fight = trio("branding-smite", orc={"conditions": ["invisible"]})
    fight.do("zed cast branding-smite", "zed attack orc").until_turn_of("zed").do("zed attack orc")
    assert (fight.lost("orc"), fight["orc"].conditions) == (18, ["branded"])


def test_calm_emotions():
    fight = trio("calm-emotions", ana={"conditions": ["frightened"]})
    fight.do("zed cast calm-emotions at 9,5", "zed end").refused("orc attack ana")
    assert fight["ana"].conditions == ["calmed"]
    fight.do("orc end", "ana attack orc", "zed drop-concentration")
    assert (fight["ana"].conditions, fight["orc"].conditions) == (["frightened"], [])


def test_darkness_hides_from_darkvision_and_can_be_carried():
    fight = trio("darkness", "sacred-flame").do("zed cast darkness at zed", "zed move to 10,5")
    assert ["in-darkness" in fight[x].conditions for x in ("zed", "ana")] == [True, False]
    fight.do("gm set zed senses.darkvision 60").until_turn_of("zed")
    fight.refused("zed cast sacred-flame at orc")


def test_darkvision_and_see_invisibility_give_sight():
    for spell, light, conditions in (
        ("darkvision", "dark", []),
        ("see-invisibility", "bright", ["invisible"]),
    ):
        fight = trio(spell, "sacred-flame", orc={"conditions": conditions}, light=light)
        fight.refused("zed cast sacred-flame at orc")
        fight.do(f"zed cast {spell} at zed").until_turn_of("zed")
        assert fight.do("zed cast sacred-flame at orc").lost("orc") == 3


def test_enhance_ability():
    fight = trio("enhance-ability").do("zed cast enhance-ability at ana with bear")
    assert fight["ana"].resources["temp-hp"] == 6
    assert fight.do("gm check ana con mark 10", "gm check ana str mark 10").dice == ["2d20", "1d20"]


def test_enlarge_a_friend_and_reduce_a_foe():
    fight = trio("enlarge-reduce").do("zed cast enlarge-reduce at ana").until_turn_of("ana")
    assert fight.game.state["creatures"]["ana"]["size"] == "large"
    assert fight.do("ana attack orc").lost("orc") == 9
    fight.do("ana end", "zed cast enlarge-reduce at orc", "zed end", "orc attack zed")
    assert (fight.lost("zed"), fight["ana"].conditions) == (3, [])


def test_enthrall():
    fight = trio("enthrall").do("zed cast enthrall at orc", "zed end", "orc search")
    assert fight.dice == ["2d20", "2d20"]
    assert fight.do("gm add zed stunned")["orc"].conditions == []


def test_a_steed_can_be_ridden():
    fight = Fight({"zed": caster(0, 0, "find-steed")}, start="between")
    assert "mounted" in fight.do("zed cast find-steed", "zed mount warhorse1")["zed"].conditions


def test_flaming_sphere_burns_at_the_end_of_a_turn_and_rolls_30_ft():
    fight = apart("flaming-sphere").do("zed cast flaming-sphere at 9,5", "zed end", "orc end")
    assert fight.lost("orc") == 6
    fight.until_turn_of("zed").refused("zed flaming-sphere at imp")
    fight.do("zed flaming-sphere to 15,5").until_turn_of("zed").do("zed flaming-sphere at imp")
    assert (fight.lost("orc"), fight.lost("imp")) == (6, 6)


def test_gust_of_wind_pushes_slows_and_turns():
    fight = apart("gust-of-wind").do("zed cast gust-of-wind at orc", "zed end")
    assert fight["orc"].at == (11, 5)
    assert fight.do("orc move to 9,5 via 10,5")["orc"].budget["move"] == 10
    fight.until_turn_of("zed").do("zed gust-of-wind at 0,0", "zed end")
    assert fight["orc"].at == (9, 5)


def test_heat_metal_on_a_weapon_and_on_armor():
    fight = trio("heat-metal").do("zed cast heat-metal at orc")
    assert (fight.lost("orc"), fight["orc"].items) == (6, [])
    fight = trio("heat-metal", orc={"tags": ["metal-armor"]}).do("zed cast heat-metal at orc")
    fight.refused("zed heat-metal")
    assert fight.do("zed end", "orc attack ana").dice[0] == "2d20"
    assert fight.until_turn_of("zed").do("zed heat-metal").lost("orc") == 12


def test_hold_person_takes_only_humanoids_near_each_other():
    fight = apart("hold-person").do("gm set imp at 0,12")
    fight.refused("zed cast hold-person at orc imp level 3")
    fight.do(
        "gm set imp at 8,8", "gm set imp tags [fiend]", "zed cast hold-person at orc imp level 3"
    )
    assert (fight["orc"].conditions, fight["imp"].conditions) == (["paralyzed"], [])


def test_invisibility_ends_for_the_one_who_attacks():
    fight = trio("invisibility").do("zed cast invisibility at zed ana level 3")
    fight.until_turn_of("ana").do("ana attack orc")
    assert ["invisible" in fight[x].conditions for x in ("zed", "ana")] == [True, False]


def test_invisibility_ends_after_a_spell_whose_attack_it_has_helped():
    for spell, dice in (("fire-bolt", "2d20"), ("sacred-flame", "1d20")):
        fight = trio("invisibility", spell).do("zed cast invisibility at zed").until_turn_of("zed")
        fight.do(f"zed cast {spell} at orc")
        assert (fight.dice[0], fight["zed"].conditions) == (dice, [])


def test_knock_unlocks_a_door():
    ground = {"rows": ["..+.."], "locked": [[2, 0]]}
    fight = Fight({"zed": caster(1, 0, "knock"), "orc": foe(0)}, map=ground)
    assert "unlocked" in fight.do("zed cast knock at 2,0").log


def test_lesser_restoration_ends_one_ailment():
    fight = trio("lesser-restoration", ana={"conditions": ["poisoned", "paralyzed", "deafened"]})
    fight.do("zed cast lesser-restoration at ana").until_turn_of("zed")
    assert fight.do("zed cast lesser-restoration at ana with deafness")["ana"].conditions == [
        "poisoned"
    ]


def test_levitate_lifts_holds_and_lets_down_gently():
    def height():
        return fight.game.state["creatures"]["orc"]["height"]

    fight = apart("levitate").do("zed cast levitate at orc", "zed end")
    fight.refused("orc move to 7,5")
    fight.until_turn_of("zed").do("zed levitate up 15 ft", "gm add orc prone")
    assert height() == 35
    assert (fight.do("zed drop-concentration").lost("orc"), height()) == (0, 0)


def test_magic_weapon_by_slot():
    for level, plus in ((2, 1), (3, 1), (4, 2), (6, 3), (9, 3)):
        fight = trio("magic-weapon", orc={"immunities": ["slashing unless magical"]})
        fight.do(f"zed cast magic-weapon at zed level {level}", "zed attack orc", d20=7 - plus)
        assert fight.lost("orc") == 6 + plus


def test_mirror_image_loses_a_double_to_each_hit():
    fight = trio("mirror-image").do("zed cast mirror-image")
    for roll, doubles, lost in ((6, 2, 0), (7, 2, 6), (8, 1, 6), (11, 0, 6)):
        fight.until_turn_of("orc").do("orc attack zed", d20=[roll, 10])
        assert (fight["zed"].resources["doubles"], fight.lost("zed")) == (doubles, lost)
    assert fight["zed"].conditions == []


def test_moonbeam_burns_at_the_start_of_a_turn_and_moves():
    fight = apart("moonbeam", tags=["shapechanger"], conditions=["transformed"])
    fight.do("zed cast moonbeam at orc", "zed end")
    assert (fight.dice, fight["orc"].conditions) == (
        ["2d20", "2d10"],
        ["in-moonbeam", "held-in-true-form"],
    )
    fight.until_turn_of("zed").do("zed moonbeam at imp").until_turn_of("imp")
    assert (fight.lost("orc"), fight.lost("imp")) == (6, 6)


def test_pass_without_trace():
    fight = trio("pass-without-trace").do("zed cast pass-without-trace")
    for who, total in (("zed", 20), ("ana", 20), ("orc", 10)):
        assert f"{total} against 15" in fight.do(f"gm check {who} dex stealth mark 15").log


def test_protection_from_poison():
    sting = {
        "sting": {
            "save": "con",
            "mark": 15,
            "damage": 10,
            "type": "poison",
            "inflicts": ["poisoned"],
        }
    }
    fight = trio(
        "protection-from-poison", ana={"conditions": ["poisoned"]}, orc={"abilities": sting}
    )
    assert "poisoned" not in fight.do("zed cast protection-from-poison at ana")["ana"].conditions
    fight.do("zed end", "orc ability sting at ana")
    assert (fight.dice, fight.lost("ana")) == (["2d20"], 5)


def test_ray_of_enfeeblement():
    fight = trio("ray-of-enfeeblement").do("zed cast ray-of-enfeeblement at orc", "zed end")
    assert fight.do("orc attack ana").lost("ana") == 3
    assert fight.do("orc end", d20=15)["orc"].conditions == []


def test_shatter_is_worse_for_stone():
    assert "2d20" in apart("shatter", tags=["inorganic"]).do("zed cast shatter at orc").dice


def test_silence_stops_words_and_thunder():
    fight = apart("silence", "shatter", spells=["fire-bolt"]).do(
        "zed cast silence at orc", "zed end"
    )
    fight.refused("orc cast fire-bolt at zed")
    assert fight.until_turn_of("zed").do("zed cast shatter at orc").lost("orc") == 0


def test_spider_climb():
    fight = Fight({"zed": caster(0, 0, "spider-climb"), "orc": foe(4)}, map=[".....", "#####"])
    fight.refused("zed move height 30")
    assert fight.do("zed cast spider-climb at zed", "zed move height 30")["zed"].budget["move"] == 0


def test_spiritual_weapon_goes_20_ft_a_turn_and_needs_no_concentration():
    fight = apart("spiritual-weapon").do("zed cast spiritual-weapon at orc level 4")
    assert (fight.lost("orc"), "concentrating" in fight["zed"].conditions) == (10, False)
    fight.until_turn_of("zed").refused("zed spiritual-weapon at imp")
    fight.do("gm set imp at 12,5", "zed spiritual-weapon at imp")
    assert fight.lost("imp") == 10
    fight.do("gm skip 1 min").until_turn_of("zed").refused("zed spiritual-weapon at imp")


def test_suggestion_is_the_narrators_after_a_failed_save():
    assert trio("suggestion").do("zed cast suggestion at orc", d20=15).rulings == []
    fight = trio("suggestion").do("zed cast suggestion at orc")
    assert (len(fight.rulings), fight["orc"].conditions) == (1, ["persuaded"])
    fight.until_turn_of("ana").do("ana attack orc")
    assert fight["orc"].conditions == fight["zed"].conditions == []


def test_warding_bond_shares_wounds_within_60_ft():
    fight = trio("warding-bond").do("zed cast warding-bond at ana", "zed end", "orc attack ana")
    assert (fight.lost("ana"), fight.lost("zed"), fight["ana"].stats["defense"]) == (3, 3, 13)
    assert fight.do("gm set zed at 25,5")["ana"].conditions == []


def test_web_catches_at_the_start_of_a_turn_and_on_entering():
    fight = apart("web").do("zed cast web at orc", "zed end")
    assert "restrained" in fight["orc"].conditions
    assert "restrained" not in fight.do("orc escape", d20=15)["orc"].conditions
    fight.do("orc end", "gm set imp at 12,5", "imp move to 9,5")
    assert "restrained" in fight["imp"].conditions
    assert fight.do("gm set imp at 20,5")["imp"].conditions == []


def test_zone_of_truth_holds_only_inside():
    fight = apart("zone-of-truth").do("zed cast zone-of-truth at orc", "zed end")
    assert "truthful" in fight["orc"].conditions
    assert fight.do("orc move to 13,5")["orc"].conditions == []


def test_a_spiritual_weapon_is_not_hindered_by_what_is_near_its_caster():
    fight = apart("spiritual-weapon").do(
        "gm set imp at 1,5", "zed cast spiritual-weapon at orc", d20=5
    )
    assert (fight.dice[0], fight.lost("orc")) == ("1d20", 7)


def test_concentration_ends_with_the_last_that_it_holds():
    fight = apart("hold-person").do("gm set imp at 8,8", "zed cast hold-person at orc imp level 3")
    assert "concentrating" in fight.do("zed end", "orc end", d20=15)["zed"].conditions
    assert fight.do("imp end", d20=15)["zed"].conditions == []


def test_a_slot_is_not_spent_on_what_the_spell_cannot_be_aimed_at():
    fight = trio("blur", "healing-word", "web", "hunters-mark")
    for words in (
        "blur at ana",
        "blur at 3,3",
        "healing-word at 3,3",
        "web",
        "hunters-mark at zed",
    ):
        fight.refused(f"zed cast {words}")


def test_rays_are_shared_out_as_they_are_named():
    fight = apart("scorching-ray").do("zed cast scorching-ray at orc imp imp")
    assert (fight.lost("orc"), fight.lost("imp")) == (6, 12)
