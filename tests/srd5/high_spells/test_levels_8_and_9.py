"""The spells of 8th and 9th level that have logic of their own. Dice show 3, and marks are 15."""

from scripted import Fight, caster, foe, hero

RING = {"band": {"while": "worn", "modifiers": [{"stat": "defense", "add": 1}]}}


def duel(spell, **keys):
    return Fight({"zed": caster(2, 6, spell), "orc": foe(8, 6, **keys), "ana": hero(1, 6)})


def test_animal_shapes_can_be_changed():
    fight = duel("animal-shapes")
    fight.refused("zed cast animal-shapes at ana as elephant")
    assert fight.do("zed cast animal-shapes at ana as wolf")["ana"].hp == 11
    assert fight.until_turn_of("zed").do("zed animal-shapes at ana as ape")["ana"].hp == 19
    assert fight.do("zed drop-concentration")["ana"].hp == 200


def test_antimagic_stops_spells_and_items():
    mage = caster(15, 6, "fireball", side="foes")
    zed = caster(5, 6, "antimagic-field", "fire-bolt", items=RING)
    fight = Fight({"zed": zed, "mage": mage, "ana": hero(8, 6)})
    fight.do("zed cast antimagic-field", "zed end", "mage cast fireball at 6,6")
    assert (fight.lost("zed"), fight.lost("ana"), fight["zed"].stats["defense"]) == (0, 24, 12)
    fight.until_turn_of("zed").refused("zed cast fire-bolt at mage")
    assert fight.do("zed drop-concentration")["zed"].stats["defense"] == 13


def test_antipathy_frightens_the_kind_that_the_narrator_names():
    fight = duel("antipathy-sympathy", at=[15, 6]).do("gm explore")
    fight.do("zed cast antipathy-sympathy at ana", "gm fight", "zed end", rule="no")
    assert "frightened" in fight.do("orc move to 12,6")["orc"].conditions


def test_a_dominated_monster_saves_when_hurt():
    fight = duel("dominate-monster", tags=["dragon"]).do("zed cast dominate-monster at orc")
    assert (fight.dice, "dominated" in fight["orc"].conditions) == (["2d20"], True)
    assert fight.do("gm damage orc 1", d20=19)["orc"].conditions == []


def test_an_earthquake_topples_again_as_its_caster_s_turn_ends():
    fight = duel("earthquake", at=[28, 6]).do("zed cast earthquake at 28,6", d20=19)
    assert "prone" not in fight["orc"].conditions
    assert "prone" in fight.do("zed end")["orc"].conditions


def test_a_feeble_mind_casts_nothing_until_healed():
    zed, mage = caster(2, 6, "feeblemind", "heal"), caster(8, 6, "fire-bolt", side="foes")
    fight = Fight({"zed": zed, "mage": mage}).do("zed cast feeblemind at mage", "zed end", d20=2)
    assert fight["mage"].stats["int"] == 1
    fight.refused("mage cast fire-bolt at zed")
    assert fight.do("mage end", "zed cast heal at mage")["mage"].stats["int"] == 18


def test_glibness_makes_the_die_15():
    fight = duel("glibness").do("zed cast glibness", "gm check zed cha mark 15", d20=2)
    assert "15 against 15" in fight.log


def test_a_holy_aura_blinds_a_fiend_that_hits():
    fight = duel("holy-aura", at=[1, 7], tags=["fiend"]).do("zed cast holy-aura", "zed end")
    fight.do("orc attack ana")
    assert (fight.dice[0], "blinded" in fight["orc"].conditions) == ("2d20", True)


def test_an_incendiary_cloud_burns_at_a_turn_s_end_and_drifts():
    fight = duel("incendiary-cloud").do("zed cast incendiary-cloud at 11,6").until_turn_of("zed")
    assert (fight.lost("orc"), "in-embers" in fight["orc"].conditions) == (60, False)


def test_the_way_out_of_a_maze_is_a_check_against_20():
    fight = duel("maze").do("zed cast maze at orc", "zed end", "orc escape-maze", d20=19)
    assert "in-a-maze" in fight["orc"].conditions
    fight.until_turn_of("orc").do("orc escape-maze", d20=20)
    assert fight["orc"].conditions == fight["zed"].conditions == []


def test_a_blank_mind_takes_no_psychic_damage():
    zed = caster(2, 6, "mind-blank", "vicious-mockery")
    fight = Fight({"zed": zed, "orc": foe(3, 6)}).do("zed cast mind-blank at orc")
    assert fight.until_turn_of("zed").do("zed cast vicious-mockery at orc").lost("orc") == 0


def test_the_words_of_power_go_by_hit_points():
    fight = duel("power-word-stun", hp=151).do("zed cast power-word-stun at orc")
    assert fight["orc"].conditions == []
    fight = duel("power-word-stun", hp=150).do("zed cast power-word-stun at orc")
    assert (fight.dice, "stunned" in fight["orc"].conditions) == ([], True)
    assert fight.until_turn_of("ana", d20=15)["orc"].conditions == []
    assert duel("power-word-kill", hp=101).do("zed cast power-word-kill at orc")["orc"].hp == 101
    assert duel("power-word-kill", hp=100).do("zed cast power-word-kill at orc")["orc"].hp == 0


def test_sunburst_ends_darkness():
    mage = caster(20, 6, "darkness", side="foes")
    fight = Fight({"mage": mage, "zed": caster(2, 6, "sunburst")})
    fight.do("mage cast darkness at 20,6", "mage end", "zed cast sunburst at 16,6", d20=19)
    assert fight["mage"].conditions == []


def test_foresight_gives_edges():
    fight = duel("foresight", at=[1, 7]).do("gm explore", "zed cast foresight at ana", "gm fight")
    assert fight.do("zed end", "orc attack ana").dice[0] == "2d20"


def test_imprisonment_fails_for_ever_on_one_who_saves():
    fight = duel("imprisonment").do("gm explore", "zed cast imprisonment at orc", d20=19)
    assert fight.do("gm explore", "zed cast imprisonment at orc", d20=1)["orc"].conditions == []
    fight.do("gm explore", "zed cast imprisonment at ana with chaining")
    assert fight["ana"].conditions == ["restrained"]


def test_mass_heal_shares_out_700():
    hurt = {who: hero(n, hp=1, max_hp=501) for n, who in enumerate(["ana", "bo"])}
    fight = Fight({"zed": caster(2, 2, "mass-heal"), **hurt, "orc": foe(5, hp=1, max_hp=9)})
    fight.do("zed cast mass-heal")
    assert [fight[who].hp for who in ("ana", "bo", "orc")] == [501, 201, 1]


def test_meteors_fall_in_several_places_and_catch_nobody_twice():
    orcs = {
        "a": foe(12, 0),
        "b": foe(13, 0, resistances=["fire"]),
        "c": foe(29, 13),
        "d": foe(28, 13),
    }
    fight = Fight({"zed": caster(0, 13, "meteor-swarm"), **orcs}).do(
        "zed cast meteor-swarm at a b c"
    )
    assert [fight.lost(who) for who in (*orcs, "zed")] == [120, 90, 120, 120, 0]


def test_a_prismatic_wall_dazzles_and_strikes_with_each_layer():
    fight = duel("prismatic-wall", hp=400).do("zed cast prismatic-wall at 6,6", "zed end")
    assert "blinded" in fight["orc"].conditions
    assert fight.do("orc move to 6,6", d20=19).lost("orc") == 75
    assert "fails" in duel("prismatic-wall").do("zed cast prismatic-wall at orc").log


def test_shapechange_gains_no_hit_points_by_a_second_form():
    fight = duel("shapechange").do("zed cast shapechange as wolf")
    assert (fight["zed"].hp, fight["zed"].stats["int"]) == (11, 18)
    fight.until_turn_of("zed").do("zed shapechange as ogre")
    assert (fight["zed"].hp, fight["zed"].max_hp, fight["zed"].resources["slot-9"]) == (11, 59, 3)


def test_the_storm_changes_each_round():
    fight, lost = duel("storm-of-vengeance"), []
    fight.do("zed cast storm-of-vengeance at orc", d20=[19, 2, 19])
    for _ in range(5):
        lost.append(fight.until_turn_of("zed", d20=14).lost("orc"))
    assert lost == [9, 39, 45, 48, 51]


def test_time_stop_gives_turns_until_another_is_affected():
    fight = duel("time-stop", at=[3, 6]).do("zed cast time-stop", face=1)
    assert fight.do("zed move to 2,9").offered == []
    assert [fight.do("zed end").game.prompt.who[0] for _ in range(3)] == ["zed", "zed", "orc"]
    fight = duel("time-stop", at=[3, 6]).do("zed cast time-stop", "zed end", "zed attack orc")
    assert fight.do("zed end").game.prompt.who == ["orc"]


def test_a_true_polymorph_stays_after_its_hour():
    fight = duel("true-polymorph", cr=2)
    fight.refused("zed cast true-polymorph at orc as troll")
    assert fight.do("zed cast true-polymorph at orc as wolf")["orc"].hp == 11
    assert fight.do("zed drop-concentration")["orc"].hp == 200
    assert fight.do("undo", "gm skip 2 h")["orc"].hp == 11


def test_a_weird_ends_for_one_who_saves():
    fight = duel("weird", at=[12, 6]).do("zed cast weird at orc").do("zed end", d20=19)
    assert (fight.lost("orc"), fight["orc"].conditions) == (0, [])


def test_a_wish_that_is_no_spell_strains_its_caster():
    fight = Fight({"zed": caster(2, 6, "wish", "bless"), "orc": foe(9), "ana": hero(1, 6)})
    fight.do("gm set ana hp 1", "zed cast wish with healing", face=40)
    assert (fight["ana"].hp, fight["zed"].stats["str"]) == (200, 3)
    assert fight.until_turn_of("zed").do("zed cast bless at ana").lost("zed") == 3
