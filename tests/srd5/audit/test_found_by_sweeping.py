"""What a reading of every spell, feature and monster beside its source found wrong."""

import pytest
from scripted import Fight, caster, character, foe, hero, monster

WALLED = ["...#......"] * 3 + ["." * 10] * 3
SEER = {"senses": {"devils-sight": 120}}


def test_a_teleport_to_a_place_that_is_seen_goes_through_no_wall_or_fog():
    zed = caster(0, 0, "misty-step", "dimension-door")
    fight = Fight({"zed": zed, "balor": monster(6, 0, "balor")}, map=WALLED, fog=False)
    assert "must see" in fight.refused("zed cast misty-step to 4,0").message
    assert (
        "must see"
        in fight.do("gm zone fog 0,4 to 1,5 obscures").refused("zed cast misty-step to 0,5").message
    )
    assert list(fight.do("zed cast dimension-door to 4,0", "zed end")["zed"].at) == [4, 0]
    assert "must see" in fight.refused("balor teleport to 0,0").message


@pytest.mark.parametrize(
    ("zone", "seen"), [("gloom 4,0 to 5,13 dark", True), ("darkness 4,0 to 5,13 obscures", False)]
)
def test_devils_sight_goes_by_what_a_zone_is_and_not_by_its_name_or_by_fog_elsewhere(zone, seen):
    fight = Fight({"zed": caster(0, 0, "sacred-flame", **SEER), "orc": foe(8, 0)}, fog=False)
    fight.do(f"gm zone {zone}", "gm zone fog 20,10 obscures")
    assert any(option.item == "sacred-flame" for option in fight.game.prompt.options) == seen


def test_rules_from_before_zones_were_dark_go_by_the_name():
    rules = {"extends": "srd5", "senses": {"devils-sight": ["darkness", "magical-darkness"]}}
    fight = Fight({"zed": caster(0, 0, "sacred-flame", **SEER), "orc": foe(8, 0)}, rules=rules)
    fight.do("gm zone darkness 4,0 to 5,13 obscures", "zed cast sacred-flame at orc", d20=1)
    assert fight.lost("orc") == 3


def test_darkness_ends_lesser_lights_and_daylight_ends_it():
    ana = caster(0, 2, "dancing-lights", "light", "daylight", side="party")
    fight = Fight({"ana": ana, "zed": caster(0, 0, "darkness"), "orc": foe(29, 13)})
    fight.do("gm force ana cast light at ana", "gm force ana cast dancing-lights at 8,0")
    fight.do("gm force zed cast darkness at 5,0")
    assert not {"shining", "concentrating"} & set(fight["ana"].conditions)
    fight.do("gm force ana cast daylight at 5,5", "gm force zed cast darkness at 5,0")
    assert "concentrating" not in fight["zed"].conditions


def test_a_pattern_holds_those_who_see_it_though_not_its_caster():
    zed = caster(0, 0, "hypnotic-pattern", conditions=["invisible"])
    fight = Fight({"zed": zed, "orc": foe(12, 5), "ooze": monster(12, 6, "gray-ooze")})
    fight.do("zed cast hypnotic-pattern at orc", d20=1)
    assert ("spellbound" in fight["orc"].conditions, len(fight.dice)) == (True, 1)


def test_a_conjured_animal_is_fey():
    ana = foe(4, 0, conditions=["warded-from-evil"])
    fight = Fight({"zed": caster(0, 0, "conjure-animals"), "ana": ana})
    fight.do("zed cast conjure-animals at 2,0 with polar-bear", "zed end")
    assert fight.do("polar-bear1 attack ana", d20=2).dice == ["2d20"]


def test_an_arcane_sword_is_not_hindered_by_an_enemy_beside_its_caster():
    fight = Fight({"zed": caster(0, 0, "arcane-sword"), "near": foe(1, 0), "far": foe(8, 0)})
    fight.do("zed cast arcane-sword at far", d20=5)
    assert (fight.dice[0], fight.lost("far")) == ("1d20", 9)


def test_sculpt_spells_spares_friends_though_the_blast_fells_its_caster():
    wiz = character(5, 5, "wizard", 5, hp=1)
    fight = Fight({"wiz": wiz, "ana": hero(6, 5), "orc": foe(7, 5)})
    fight.do("wiz cast fireball at 6,5", d20=1)
    assert (fight["wiz"].hp, fight.lost("ana"), fight.lost("orc")) == (0, 0, 24)


def test_dragon_scales_add_up_with_a_spell_that_guards():
    fight = Fight({"sor": character(0, 0, "sorcerer", 1), "zed": caster(1, 0, "shield-of-faith")})
    before = fight["sor"].stats["defense"]
    assert fight.do("zed cast shield-of-faith at sor")["sor"].stats["defense"] == before + 2


def test_command_can_be_twinned_and_a_spell_of_range_self_cannot():
    sor = character(0, 0, "sorcerer", 11, spells=["command", "eyebite"])
    fight = Fight({"sor": sor, "orc": foe(4, 0), "imp": foe(4, 1)})
    fight.refused("sor twinned-spell eyebite at orc imp")
    fight.do("sor twinned-spell command at orc imp with halt", d20=1)
    assert all("commanded" in fight[who].conditions for who in ("orc", "imp"))


@pytest.mark.parametrize(
    ("name", "command", "keys"),
    [
        ("wolf", "attack ana", {"conditions": ["prone"]}),
        ("ghoul", "attack ana with claws", {"condition_immunities": ["paralyzed"]}),
        ("bearded-devil", "attack ana with beard", {"condition_immunities": ["poisoned"]}),
        ("cockatrice", "attack ana", {"condition_immunities": ["petrified"]}),
    ],
)
def test_no_save_is_asked_against_what_cannot_take_hold(name, command, keys):
    fight = Fight({"it": monster(1, 0, name), "ana": hero(0, **keys)}).do(
        f"it {command}", d20=[18, 18, 1]
    )
    assert fight.lost("ana") > 0
    assert "save" not in fight.log


def test_a_gaze_gives_its_second_save_at_the_end_of_the_next_turn():
    fight = Fight({"it": monster(3, 0, "basilisk"), "ana": hero(0)}).do("it end", "ana end", d20=1)
    assert list(fight["ana"].conditions) == ["restrained"]
    assert "petrified" in fight.do("it end", "ana end", d20=1)["ana"].conditions


def test_one_who_resists_a_dryad_is_safe_and_she_can_call_her_charm_off():
    fight = Fight({"it": monster(3, 0, "dryad"), "ana": hero(0), "bo": hero(0, 1)})
    fight.do(
        "it fey-charm ana", "gm force it fey-charm ana", "gm force it fey-charm bo", d20=[20, 1]
    )
    assert ["charmed" in fight[who].conditions for who in ("ana", "bo")] == [False, True]
    assert "charmed" not in fight.do("it call-off fey-charm")["bo"].conditions


@pytest.mark.parametrize(
    "cure",
    [
        ["pia turn-undead"],
        ["gm force pia cast dispel-evil-and-good", "gm force pia break-enchantment ana"],
    ],
)
def test_a_ghost_is_driven_out(cure):
    pia = character(0, 1, "cleric", 9, spells=["dispel-evil-and-good"])
    fight = Fight({"it": monster(1, 0, "ghost"), "pia": pia, "ana": hero(0)})
    assert "possessed" in fight.do("it possession ana", "it end", d20=1)["ana"].conditions
    assert "possessed" not in fight.do(*cure, d20=1)["ana"].conditions


def test_what_a_disease_wastes_comes_back_with_the_cure():
    fight = Fight({"it": monster(1, 0, "death-dog"), "zed": caster(0, 0, "lesser-restoration")})
    fight.do("it attack zed", "gm damage it 99", "gm rest long", d20=[18, 1])
    assert fight["zed"].max_hp == 197
    assert fight.do("zed cast lesser-restoration with disease")["zed"].max_hp == 200


def test_a_fire_elemental_sets_one_fire():
    fight = Fight({"it": monster(2, 0, "fire-elemental"), "ana": hero(1)})
    before = fight.do("it attack ana", "it move to 0,0", d20=18).lost("ana")
    assert fight.do("it end").lost("ana") == before + 3


@pytest.mark.parametrize(
    ("boon", "who", "lost"), [("protection", "ana", 5), ("vulnerability", "orc", 20)]
)
def test_hallowed_ground_wards_from_a_type_of_damage_or_lays_open_to_it(boon, who, lost):
    fight = Fight(
        {"zed": caster(0, 0, "hallow"), "ana": hero(1), "orc": foe(29, 13, hp=0, max_hp=200)}
    )
    fight.do(
        "zed cast hallow at 0,0 with " + boon,
        "zed choose fire",
        "gm heal orc 200",
        "gm set orc at [3, 3]",
    )
    fight.until_turn_of("orc", d20=1)
    assert fight.do(f"gm damage {who} 10 fire").lost(who) == lost


def test_only_a_ninth_slot_dispels_an_imprisonment():
    fight = Fight({"zed": caster(0, 0, "imprisonment", "dispel-magic"), "ana": hero(1)})
    fight.do("zed cast imprisonment at ana with chaining", d20=1)
    assert "restrained" in fight.do("zed cast dispel-magic at ana", d20=20)["ana"].conditions
    assert "restrained" not in fight.do("zed cast dispel-magic at ana level 9")["ana"].conditions


def test_what_a_monster_does_to_itself_cannot_be_aimed_at_another():
    fight = Fight({"imp": monster(0, 0, "imp"), "ana": hero(1, 0)})
    assert "alone" in fight.refused("imp ability invisibility at ana").message
    assert "invisible" in fight.do("imp ability invisibility")["imp"].conditions


def test_a_save_that_cannot_be_made_shows_no_total():
    fight = Fight({"zed": caster(0, 0, "sacred-flame"), "orc": foe(2, 0)})
    fight.do("gm add orc paralyzed", "zed cast sacred-flame at orc")
    assert "a failure, with no roll" in fight.log


@pytest.mark.parametrize(
    ("name", "attack", "x", "lost"), [("giant-ape", "rock", 6, 13), ("goblin", "scimitar", 1, 5)]
)
def test_enfeeblement_goes_by_the_score_behind_a_monsters_bonus(name, attack, x, lost):
    fight = Fight({"zed": caster(0, 0, "ray-of-enfeeblement"), "it": monster(x, 0, name)})
    fight.do(
        "zed cast ray-of-enfeeblement at it", "zed end", f"it attack zed with {attack}", d20=15
    )
    assert fight.lost("zed") == lost


def test_a_golem_slows_only_those_whom_it_sees():
    fight = Fight({"it": monster(0, 0, "stone-golem"), "ana": hero(3, 0), "bo": hero(3, 1)})
    fight.do("gm add ana invisible", "it slow", d20=1)
    assert "slowed" in fight["bo"].conditions and "slowed" not in fight["ana"].conditions


def test_a_second_roar_deafens_the_fearless():
    fearless = hero(3, 0, condition_immunities=["frightened"])
    fight = Fight({"it": monster(0, 0, "androsphinx"), "ana": fearless})
    assert fight.do("it roar", "gm force it roar", d20=1)["ana"].conditions == ["deafened"]


@pytest.mark.parametrize(("name", "dice"), [("goblin", "1d20"), ("orc", "2d20")])
def test_weakness_goes_by_the_score_behind_a_monsters_bonus(name, dice):
    fight = Fight({"it": monster(0, 0, name), "ana": hero(1, 0)})
    assert fight.do("gm add it weakened", "it attack ana").dice[0] == dice


def test_targets_that_must_be_near_each_other_are_not_measured_from_the_first_alone():
    foes = {"a": foe(10, 3), "b": foe(5, 3), "c": foe(15, 3)}
    fight = Fight({"zed": caster(0, 0, "hold-monster", "chain-lightning")} | foes)
    assert "each other" in fight.refused("zed cast hold-monster level 7 at a b c").message
    assert not fight.game.check("zed cast hold-monster level 7 at a b")
    assert not fight.game.check("zed cast chain-lightning at a b c")


@pytest.mark.parametrize("name", ["adult-black-dragon", "tarrasque"])
def test_one_whose_fright_ends_in_any_way_is_proof_against_it(name):
    fight = Fight({"it": monster(0, 0, name), "ana": hero(5, 0)})
    assert "frightened" in fight.do("it frightful-presence", d20=1)["ana"].conditions
    fight.do("gm clear ana frightened", "gm force it frightful-presence", d20=1)
    assert "frightened" not in fight["ana"].conditions


def test_a_zombie_with_temporary_hit_points_does_not_save_too_soon():
    zombie = monster(1, 0, "zombie", hp=5, resources={"temp-hp": 10})
    fight = Fight({"ana": hero(0, 0), "it": zombie}).do("ana attack it", d20=19)
    assert "con save" not in fight.log and fight["it"].resources["temp-hp"] == 4


def test_one_who_is_set_alight_twice_burns_once():
    fight = Fight({"a": monster(0, 0, "magmin"), "b": monster(2, 0, "magmin"), "ana": hero(1, 0)})
    fight.do("a attack ana", "a end", "b attack ana", "b end", d20=19)
    assert fight.do("ana end").dice == ["1d6"]


def test_a_monk_takes_nobody_along_to_the_astral_plane():
    fight = Fight({"mo": character(0, 0, "monk", 18), "ana": hero(1, 0)})
    assert fight.refused("mo cast astral-projection at ana")
    assert "projecting" in fight.do("mo cast astral-projection")["mo"].conditions


def test_a_fetid_cloud_does_nothing_to_one_who_cannot_be_poisoned():
    fight = Fight({"it": monster(0, 0, "dretch"), "zo": monster(1, 0, "zombie", side="heroes")})
    assert "sickened" not in fight.do("it fetid-cloud", "it end", d20=1)["zo"].conditions


def test_animated_objects_are_blind_beyond_their_blindsight():
    fight = Fight({"zed": caster(0, 0, "animate-objects"), "orc": foe(20, 0)})
    fight.do("zed cast animate-objects with animated-huge-object")
    it = next(who for who in fight.game.state["creatures"] if who.startswith("animated"))
    assert fight.do(f"gm force orc attack {it}").dice[0] == "2d20"


@pytest.mark.parametrize(("name", "way"), [("bandit-captain", 2), ("gladiator", 5)])
def test_one_who_throws_twice_has_two_to_throw(name, way):
    fight = Fight({"it": monster(0, 0, name), "ana": hero(4, 0)})
    assert fight.do(f"it multiattack-{way} at ana").log.count("attacks Ana") == 2


def test_a_shove_is_an_attack_that_ends_invisibility():
    fight = Fight({"zed": caster(0, 0, "invisibility"), "imp": monster(1, 0, "imp")})
    fight.do("zed cast invisibility at zed", "zed end", "imp invisibility", "imp end")
    fight.do("gm force zed shove imp", "gm force imp shove zed", d20=[1, 20, 1, 20])
    assert "invisible" not in fight["zed"].conditions + fight["imp"].conditions


def test_one_whom_a_cockatrice_bites_in_its_own_turn_has_until_its_next():
    fight = Fight({"ana": hero(1, 0), "it": monster(0, 0, "cockatrice")})
    fight.do("ana move to 3,0", "ana end", d20=[19, 1], take=["opportunity-attack"])
    assert fight["ana"].conditions == ["restrained"]
    assert "petrified" in fight.do("it end", "ana end", d20=1)["ana"].conditions


def test_sanctuary_counts_a_grapple_or_a_shove_as_an_attack():
    fight = Fight({"zed": caster(0, 0, "sanctuary"), "orc": foe(1, 0)})
    fight.do("zed cast sanctuary at zed", "zed end", "orc grapple zed", d20=[1, 20, 1])
    assert fight["zed"].conditions == ["in-sanctuary"] and fight.dice == ["1d20"]
    assert not fight.do("orc end", "zed shove orc")["zed"].conditions


def test_a_beast_must_save_to_lay_hold_of_a_great_druid():
    fight = Fight({"ape": monster(1, 0, "ape"), "fen": character(0, 0, "druid", 14)})
    assert "holds back" in fight.do("ape shove fen", d20=[1, 20, 1]).log
    assert fight.dice == ["1d20"] and fight["fen"].at == (0, 0)


def test_a_water_elemental_that_holds_an_ogre_has_room_for_no_more():
    held = {"ogre": monster(2, 0, "ogre", side="heroes"), "ana": hero(2, 2)}
    fight = Fight({"it": monster(0, 0, "water-elemental")} | held)
    fight.do("it whelm at ogre", "gm force it whelm at ana", d20=1)
    assert [who for who in held if "grappled" in fight[who].conditions] == ["ogre"]


def test_entangle_catches_only_those_on_the_ground():
    foes = {"it": monster(10, 5, "eagle"), "orc": foe(10, 6)}
    fight = Fight(foes | {"zed": caster(0, 0, "entangle")})
    fight.do("it move to 10,5 height 10", "it end", "orc end", "zed cast entangle at 10,5", d20=1)
    assert [who for who in foes if "restrained" in fight[who].conditions] == ["orc"]


def test_dancing_lights_wink_out_when_their_caster_is_too_far():
    fight = Fight({"zed": caster(4, 0, "dancing-lights"), "orc": foe(9, 9)})
    assert fight.do("zed cast dancing-lights at 27,0").game.state["zones"]
    assert not fight.do("zed move to 0,0").game.state.get("zones")


@pytest.mark.parametrize("spell", ["ice-storm", "flame-strike"])
@pytest.mark.parametrize(("height", "struck"), [(35, True), (40, False)])
def test_a_cylinder_reaches_as_high_as_it_is_tall(spell, height, struck):
    fight = Fight({"it": monster(10, 5, "roc"), "zed": caster(0, 0, spell)})
    fight.do(f"it move to 10,5 height {height}", "it end", f"zed cast {spell} at 10,5")
    assert (fight.lost("it") > 0) == struck


@pytest.mark.parametrize(("race", "asleep"), [("high-elf", False), ("human", True)])
def test_no_magic_puts_an_elf_to_sleep(race, asleep):
    victim = character(2, 0, "fighter", 3, race=race, side="foes")
    fight = Fight({"zed": caster(0, 0, "eyebite"), "it": victim, "orc": foe(9, 9)})
    fight.do("zed cast eyebite at it with asleep", d20=1)
    assert ("unconscious" in fight["it"].conditions) == asleep


def test_one_whom_a_succubus_lets_go_is_proof_against_her():
    people = {"ana": hero(2, 0, tags=["humanoid"]), "bo": hero(2, 1, tags=["humanoid"])}
    fight = Fight({"it": monster(0, 0, "succubus-incubus")} | people)
    fight.do("it charm ana", "gm force it charm bo", "gm force it charm ana", d20=1)
    assert "charmed" not in fight["ana"].conditions and "charmed" in fight["bo"].conditions


def test_shapechange_keeps_the_casters_proficiency():
    wizard = character(0, 0, "wizard", 17, spells=["shapechange"])
    fight = Fight({"wiz": wizard, "orc": foe(9, 0)})
    before = fight.do("gm save wiz int").log
    assert fight.do("wiz cast shapechange as ogre").do("gm save wiz int").log == before


def test_a_wish_for_healing_gives_back_what_was_withered():
    fight = Fight({"it": monster(0, 0, "clay-golem"), "zed": caster(2, 0, "wish")})
    whole = fight["zed"].max_hp
    assert fight.do("it attack zed", "it end", d20=[19, 1])["zed"].max_hp < whole
    assert fight.do("zed cast wish at zed with healing", face=6)["zed"].hp == whole


def test_a_vampires_mist_can_only_move_or_change_shape():
    fight = Fight({"it": monster(0, 0, "vampire-mist"), "ana": hero(1, 0)})
    for deed in ("attack ana", "grapple ana", "dash"):
        fight.refused(f"it {deed}")
    assert fight.do("it shapechanger", "it end", "ana end", "it attack ana", d20=19).lost("ana")


def test_a_deva_keeps_its_saves_in_another_shape():
    fight = Fight({"it": monster(0, 0, "deva"), "ana": hero(5, 0)})
    before = fight.do("gm save it wis").log
    assert fight.do("it change-shape as wolf").do("gm save it wis").log == before


def test_no_grapple_reaches_the_ethereal():
    fight = Fight({"it": monster(0, 0, "ghost"), "ana": hero(1, 0)})
    assert "check" not in fight.do("it etherealness", "it end", "ana grapple it").log


@pytest.mark.parametrize("spell", ["cloudkill", "spike-growth", "wall-of-fire", "web"])
def test_no_area_of_a_low_spell_touches_a_rakshasa(spell):
    fight = Fight({"zed": caster(0, 0, spell), "it": monster(9, 0, "rakshasa")})
    fight.do(f"zed cast {spell} at it", "zed end", "it move to 10,0", "it end", d20=1)
    assert not fight.lost("it")


def test_an_area_cast_from_a_high_slot_does():
    fight = Fight({"zed": caster(0, 0, "cloudkill"), "it": monster(9, 0, "rakshasa")})
    assert fight.do("zed cast cloudkill at it level 7", "zed end", d20=1).lost("it")


@pytest.mark.parametrize(("kind", "burnt"), [("rakshasa", False), ("ogre", True)])
def test_a_fire_shields_flames_are_the_spells(kind, burnt):
    fight = Fight({"zed": caster(0, 0, "fire-shield"), "it": monster(1, 0, kind)})
    fight.do("zed cast fire-shield with warm", "zed end", "it attack zed", d20=19)
    assert (fight.lost("it") > 0) == burnt


def test_no_area_reaches_the_ethereal():
    fight = Fight({"it": monster(8, 0, "phase-spider"), "zed": caster(0, 0, "cloudkill")})
    fight.do("it ethereal-jaunt", "it end", "zed cast cloudkill at 8,0", "zed end", d20=1)
    assert not fight.lost("it")


def test_no_area_reaches_the_swallowed():
    people = {"zed": caster(0, 9, "moonbeam"), "ana": hero(4, 0)}
    fight = Fight({"it": monster(0, 0, "purple-worm")} | people)
    fight.do("it attack ana with bite", "it end", d20=[15, 1])
    before = fight.lost("ana")
    assert fight.do("zed cast moonbeam at it", "zed end", d20=1).lost("ana") == before
    assert fight.do("ana end").lost("ana") > before


def test_nobody_evades_the_heat_of_a_wall_of_fire():
    rogue = character(9, 0, "rogue", 9, side="foes")
    fight = Fight({"zed": caster(0, 0, "wall-of-fire"), "it": rogue})
    assert "evades" in fight.do("zed cast wall-of-fire at it", "zed end", d20=20).log
    assert fight.do("it end", face=2).lost("it") == 10


def test_slow_takes_no_speed_from_a_kraken():
    fight = Fight({"zed": caster(0, 0, "slow"), "it": monster(9, 0, "kraken")})
    fight.do("zed cast slow at it", "zed end", "it move to 13,0", d20=1)
    assert "slowed" in fight["it"].conditions
