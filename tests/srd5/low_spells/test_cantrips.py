"""The cantrips that do more than damage."""

from scripted import Fight, caster, foe, hero


def duel(spell, orc=None, **keys):
    return Fight({"zed": caster(0, 0, spell, **keys), "orc": foe(1, **orc or {})})


def sees_orc(fight):
    return fight.game.view("zed").state["creatures"].get("orc", {}).get("at") is not None


def test_acid_splash_takes_two_who_stand_together_with_one_roll():
    fight = Fight({"zed": caster(0, 0, "acid-splash"), "a": foe(3), "b": foe(4), "c": foe(6)})
    assert "within 5 ft" in fight.refused("zed cast acid-splash at a c").message
    fight.do("zed cast acid-splash at a b")
    assert (fight.lost("a"), fight.lost("b"), fight.dice.count("1d6")) == (3, 3, 1)


def test_chill_touch_stops_healing_and_daunts_the_undead():
    fight = duel("chill-touch", {"tags": ["undead"]}).do("zed cast chill-touch at orc", "zed end")
    assert "unhealable" in fight["orc"].conditions
    assert fight.do("orc attack zed").dice[0] == "2d20"
    assert fight.do("orc end", "zed end")["orc"].conditions == []


def test_eldritch_blast_splits_its_beams():
    zed = caster(0, 0, "eldritch-blast", caster_level=11)
    fight = Fight({"zed": zed, "a": foe(3), "b": foe(3, 3)}).do("zed cast eldritch-blast at a b")
    assert (fight.lost("a"), fight.lost("b")) == (6, 3)


def test_guidance_waits_for_a_check_that_it_can_turn():
    fight = duel("guidance").do("zed cast guidance at zed", "gm check zed str mark 5")
    assert "guided" in fight["zed"].conditions
    fight.do("gm check zed str mark 12")
    assert (fight.dice, fight.offered, fight["zed"].conditions) == (["1d20", "1d4"], [], [])


def test_resistance_turns_one_save():
    fight = duel("resistance").do("zed cast resistance at zed", "gm save zed dex mark 12")
    assert (fight.dice, fight["zed"].conditions) == (["1d20", "1d4"], [])


def test_lights_shine_until_they_are_dismissed_or_moved():
    creatures = {"zed": caster(0, 0, "light", "produce-flame", "dancing-lights"), "orc": foe(4)}
    fight = Fight(creatures, light="dark")
    for spell in ("light", "produce-flame"):
        assert sees_orc(fight.do(f"zed cast {spell}").until_turn_of("zed"))
        assert not sees_orc(fight.do(f"zed dismiss {spell}").until_turn_of("zed"))
    assert sees_orc(fight.do("zed cast dancing-lights at 5,0"))
    assert not sees_orc(fight.do("zed dancing-lights to 12,0"))


def test_ray_of_frost_slows_for_one_turn():
    fight = duel("ray-of-frost").do("zed cast ray-of-frost at orc", "zed end")
    assert fight["orc"].budget["move"] == 20
    assert fight.until_turn_of("orc")["orc"].budget["move"] == 30


def test_sacred_flame_ignores_cover_and_needs_sight():
    fight = Fight({"zed": caster(0, 0, "sacred-flame"), "ana": hero(2), "orc": foe(4)})
    assert fight.do("zed cast sacred-flame at orc", d20=14).lost("orc") == 3
    fight.until_turn_of("zed").do("gm add orc invisible").refused("zed cast sacred-flame at orc")


def test_shillelagh_makes_a_club_a_magical_d8_that_uses_the_casting_score():
    duel("shillelagh").refused("zed cast shillelagh")
    club = {"club": {"bonus": 3, "damage": "1d4", "type": "bludgeoning"}}
    fight = duel("shillelagh", {"resistances": ["bludgeoning unless magical"]}, attacks=club)
    fight.do("zed cast shillelagh", "zed attack orc", d20=5)
    assert (fight.dice, fight.lost("orc")) == (["1d20", "1d8"], 7)
    assert fight.do("zed drop club")["zed"].conditions == []


def test_shocking_grasp_finds_metal_and_stops_reactions():
    fight = duel("shocking-grasp", {"tags": ["metal-armor"]})
    fight.do("zed cast shocking-grasp at orc", "zed move to 0,5")
    assert (fight.dice[0], fight.offered) == ("2d20", [])


def test_spare_the_dying():
    fight = Fight({"zed": caster(0, 0, "spare-the-dying"), "ana": hero(1), "orc": foe(9)})
    fight.refused("zed cast spare-the-dying at ana")
    fight.do("gm damage ana 200", "zed cast spare-the-dying at ana")
    assert "stable" in fight["ana"].conditions


def test_true_strike_helps_the_next_turn_and_not_before():
    fight = duel("true-strike").do("zed cast true-strike at orc", "gm force zed attack orc")
    assert fight.dice[0] == "1d20"
    assert fight.until_turn_of("zed").do("zed attack orc").dice[0] == "2d20"


def test_vicious_mockery_spoils_one_attack():
    fight = duel("vicious-mockery").do("zed cast vicious-mockery at orc", "zed end")
    assert fight.do("orc attack zed").dice[0] == "2d20"
    assert fight["orc"].conditions == []


def test_a_spell_for_the_narrator_is_asked_about_wherever_it_is_aimed():
    for aim in ("", "at orc", "at 3,3"):
        assert len(duel("minor-illusion").do(f"zed cast minor-illusion {aim}").rulings) == 1
