"""The traits of monsters. Unless a test says otherwise, a d20 shows 10 and any other die 3."""

import pytest
from scripted import Fight, caster, foe, hero, monster


def duel(name, at=1, **keys):
    """The monster has the first turn."""
    return Fight({"it": monster(at, 0, name), "ana": hero(0, **keys)})


def assault(name, damage, kind="slashing", **keys):
    """Ana has the first turn, and her blow always hits."""
    blow = {"blow": {"bonus": 30, "damage": damage, "type": kind, "tags": ["magical"]}}
    return Fight({"ana": hero(0, attacks=blow), "it": monster(1, 0, name, **keys), "orc": foe(20)})


def has(fight, who, condition):
    return condition in fight[who].conditions


@pytest.mark.parametrize(("start", "lost", "prone"), [(5, 7, True), (4, 4, False)])
def test_a_charge_needs_its_run_up(start, lost, prone):
    fight = duel("boar", start).do("it move to 1,0", "it attack ana")
    assert (fight.lost("ana"), has(fight, "ana", "prone")) == (lost, prone)


def test_a_charge_is_part_of_a_critical_hit():
    fight = duel("boar", 5).do("it move to 1,0", "it attack ana", d20=20)
    assert fight.lost("ana") == 4 * 3 + 1


def test_last_turns_run_is_no_charge():
    fight = duel("boar", 5).do("it move to 1,0").until_turn_of("it").do("it attack ana")
    assert fight.lost("ana") == 4


def test_a_minotaur_drives_its_target_back():
    fight = Fight({"it": monster(0, 0, "minotaur"), "ana": hero(4)})
    fight.do("it move to ana", "it attack ana with gore")
    assert (fight.lost("ana"), fight["ana"].at, has(fight, "ana", "prone")) == (16, (6, 0), True)


def test_a_pounce_opens_a_bite():
    fight = duel("panther", 5)
    fight.do("it move to 1,0").refused("it ability bonus-bite at ana")
    fight.do("it attack ana with claw", "it ability bonus-bite at ana")
    assert (fight.lost("ana"), fight["it"].budget["bonus"]) == (5 + 5, 0)


def test_rampage():
    fight = Fight({"it": monster(1, 0, "gnoll"), "ana": hero(0, hp=2), "bo": hero(4)})
    fight.refused("it rampage bo")
    assert fight.do("it attack ana with spear", "it rampage bo").lost("bo") == 5


def test_martial_advantage_needs_an_ally():
    assert duel("hobgoblin").do("it attack ana").lost("ana") == 4
    fight = Fight({"it": monster(1, 0, "hobgoblin"), "ana": hero(0), "orc": foe(0, 1)})
    assert fight.do("it attack ana").lost("ana") == 10


def test_sneak_attack_comes_once_a_turn():
    fight = duel("spy", conditions=["prone"]).do("it ability multiattack at ana")
    assert fight.lost("ana") == 2 * 5 + 6


def test_a_surprise_lasts_the_first_round():
    fight = Fight({"ana": hero(0, conditions=["surprised"]), "it": monster(1, 0, "bugbear")})
    assert fight.until_turn_of("it").do("it attack ana").lost("ana") == 8 + 6
    assert fight.until_turn_of("it").do("it attack ana").lost("ana") == 14 + 8


def test_assassinate():
    fight = duel("assassin", conditions=["surprised"]).do("it attack ana")
    assert fight.dice[0] == "2d20" and "critical" in fight.log


def test_sunlight_comes_from_the_narrator_or_the_weather():
    assert duel("kobold").do("it attack ana").dice[0] == "1d20"
    assert duel("kobold").do("gm add foes sunlit", "it attack ana").dice[0] == "2d20"
    creatures = {"it": monster(1, 0, "shadow"), "ana": hero(0)}
    assert Fight(creatures, options={"sunny": True}).do("gm save it con").dice == ["2d20"]


def test_the_sun_burns_a_vampire_and_stops_its_healing():
    fight = Fight({"ana": hero(0), "it": monster(1, 0, "vampire-spawn")})
    fight.do("gm damage it 15", "gm add it sunlit").until_turn_of("it")
    assert fight.lost("it") == 35


@pytest.mark.parametrize(("damage", "left"), [(7, 1), (8, 0)])
def test_relentless(damage, left):
    fight = assault("boar", damage).do("gm set it hp 5", "ana attack it")
    assert fight["it"].hp == left
    assert fight.do("gm damage it 1")["it"].hp == 0


@pytest.mark.parametrize(("kind", "hp"), [("slashing", 10), ("fire", 0)])
def test_a_troll_gets_up_unless_it_is_burnt(kind, hp):
    fight = assault("troll", 90, kind).do("ana attack it", "ana end")
    assert (fight["it"].hp, has(fight, "it", "dead")) == (hp, not hp)


def test_a_death_burst():
    assert assault("magmin", 90).do("ana attack it").lost("ana") == 6
    assert has(assault("dust-mephit", 90).do("ana attack it", d20=2), "ana", "blinded")


def test_absorption():
    fight = assault("iron-golem", 12, "fire").do("gm damage it 30", "ana attack it")
    assert fight.lost("it") == 18


def test_fire_and_cold_hinder():
    assert has(assault("flesh-golem", 5, "fire").do("ana attack it"), "it", "shrinking-from-fire")
    fight = assault("water-elemental", 5, "cold").do("ana attack it").until_turn_of("it")
    assert fight["it"].budget["move"] == 10


def test_a_pudding_splits():
    fight = assault("black-pudding", 5).do("ana attack it")
    assert (fight["it"].hp, fight["it1"].hp) == (42, 42)
    fight.until_turn_of("ana").do("ana attack it").until_turn_of("ana").do("ana attack it")
    assert (fight["it"].hp, fight["it2"].hp, len(fight.game.state["order"])) == (21, 21, 5)


def test_a_weapon_corrodes():
    fight = Fight({"ana": hero(0), "it": monster(1, 0, "gray-ooze", hp=90)}).do("ana attack it")
    assert fight.until_turn_of("ana").do("ana attack it").lost("it") == 6 + 5


def test_armour_corrodes():
    assert duel("gray-ooze").do("it attack ana")["ana"].stats["defense"] == 11


def test_a_hydra_loses_a_head_and_grows_two():
    fight = assault("hydra", 25).do("ana attack it").until_turn_of("it")
    assert fight.do("it ability multiattack at ana").dice.count("1d20") == 4
    assert fight.until_turn_of("it").lost("it") == 5
    assert fight.do("it ability multiattack at ana").dice.count("1d20") == 6
    assert fight["it"].budget["reaction"] == 6


def test_a_swarm_does_not_heal():
    fight = duel("swarm-of-rats").do("gm damage it 5", "gm heal it 5")
    assert fight.lost("it") == 5


def test_a_stalker_is_invisible_even_as_it_attacks():
    fight = duel("invisible-stalker").do("it attack ana")
    assert fight.dice[0] == "2d20" and has(fight, "it", "invisible")


def test_a_gaze_petrifies_one_who_does_not_look_away():
    fight = duel("basilisk", 3).until_turn_of("ana")
    assert fight.offered == ["avert-eyes"] and has(fight, "ana", "restrained")
    assert not has(fight.until_turn_of("ana"), "ana", "petrified")
    assert has(fight.do("ana end"), "ana", "petrified")


def test_averted_eyes_attack_blindly():
    fight = duel("medusa").until_turn_of("ana", take=["avert-eyes"])
    assert not fight.dice and fight.do("ana attack it").dice[0] == "2d20"


def test_a_sea_hag_frightens():
    fight = duel("sea-hag").until_turn_of("ana")
    assert has(fight, "ana", "frightened") and fight.do("ana end").dice == ["2d20"]


def test_a_mouther_mires_and_bewilders():
    fight = duel("gibbering-mouther").until_turn_of("ana", d20=2)
    assert (fight["ana"].budget["move"], fight["ana"].budget["action"]) == (0, 0)


def test_a_fiery_body_burns_a_grappler_and_those_it_enters():
    assert assault("azer", 1).do("ana grapple it").lost("ana") == 3
    fight = duel("fire-elemental", 2).do("it move to 0,0")
    assert fight.until_turn_of("ana").lost("ana") == 6 and has(fight, "ana", "burning")


def test_barbs_hurt_a_grappler():
    fight = assault("barbed-devil", 1).do("ana grapple it", d20=[20, 1]).until_turn_of("it")
    assert fight.lost("ana") == 3


def test_a_ghost_goes_through_a_wall():
    fight = Fight({"it": monster(0, 0, "specter"), "ana": hero(4)}, map=[".#..."], fog=False)
    assert fight.do("it phase to 3,0")["it"].at == (3, 0)


@pytest.mark.parametrize(
    ("name", "condition", "dice"),
    [
        ("knight", "frightened", "2d20"),
        ("knight", "charmed", "1d20"),
        ("cultist", "charmed", "2d20"),
        ("drow", "charmed", "2d20"),
        ("ettin", "stunned", "2d20"),
        ("duergar", "poisoned", "2d20"),
        ("goat", "prone", "2d20"),
    ],
)
def test_advantage_against_a_condition(name, condition, dice):
    trick = {"range": 30, "save": "dex", "on fail": [{"inflict": condition}]}
    fight = Fight({"ana": hero(0, abilities={"trick": trick}), "it": monster(1, 0, name)})
    assert fight.do("ana ability trick at it").dice == [dice]


@pytest.mark.parametrize(("name", "face", "hurt"), [("rakshasa", 3, 0), ("tarrasque", 6, 1)])
def test_spells_glance_off(name, face, hurt):
    fight = Fight({"zed": caster(0, 0, "magic-missile"), "it": monster(3, 0, name)})
    fight.do("zed cast magic-missile at it", face=face)
    assert (fight.lost("it"), bool(fight.lost("zed"))) == (0, hurt)


def test_a_golem_goes_berserk_on_its_friend():
    fight = Fight({"ana": hero(9), "it": monster(1, 0, "flesh-golem"), "orc": foe(0)})
    assert fight.do("gm set it hp 40").until_turn_of("it", face=6).lost("orc") == 2 * 16


def test_a_marilith_reacts_on_every_turn():
    fight = Fight({"ana": hero(0), "bo": hero(0, 1), "it": monster(1, 0, "marilith")})
    for who in ("ana", "bo"):
        fight.do(f"{who} attack it", f"{who} end", d20=14, take=["parry"])
    assert fight.lost("it") == 0


def test_a_guardian_shares_its_masters_wounds():
    mage = foe(1, conditions=["amulet-bearer"])
    fight = Fight({"ana": hero(0), "mage": mage, "it": monster(5, 0, "shield-guardian")})
    assert (fight.do("ana attack mage").lost("mage"), fight.lost("it")) == (3, 3)


def test_a_werewolf_keeps_its_wounds_in_every_form():
    fight = duel("werewolf-human").do(
        "gm damage it 8", "it ability shapechanger with werewolf-wolf"
    )
    assert (fight["it"].hp, fight["it"].stats["speed"]) == (50, 40)
    assert fight.do("gm damage it 50")["it"].hp == 0


def test_a_shadow_hides_quickly_in_gloom():
    fight = Fight({"it": monster(9, 0, "shadow"), "ana": hero(0)}, light="dark")
    assert fight.do("it shadow-stealth")["it"].budget["action"] == 1 and has(fight, "it", "hidden")


def test_a_frog_leaps_from_standing():
    assert duel("giant-frog", 9).do("it leap to 5,0")["it"].at == (5, 0)


def test_a_siege_monster_breaks_objects():
    door = {"door": {"hp": 90, "defense": 5, "at": [3, 0]}}
    fight = Fight({"it": monster(1, 0, "earth-elemental"), "ana": hero(9)}, objects=door)
    assert "takes 22" in fight.do("it attack door").log


@pytest.mark.parametrize(
    ("spell", "condition"),
    [("antimagic-field", "incapacitated"), ("dispel-magic at it", "unconscious")],
)
def test_animated_armor_needs_its_magic(spell, condition):
    fight = Fight({"zed": caster(0, 0, spell.split()[0]), "it": monster(1, 0, "animated-armor")})
    assert has(fight.do(f"zed cast {spell}", "zed end", d20=2), "it", condition)


def test_a_golem_keeps_its_form():
    fight = Fight({"zed": caster(0, 0, "polymorph"), "it": monster(1, 0, "stone-golem")})
    assert fight.do("zed cast polymorph at it", d20=1)["it"].max_hp == 178


def test_a_ghast_steadies_a_ghoul_against_turning():
    turn = {"range": 30, "save": "wis", "on fail": [{"inflict": "turned"}]}
    fight = Fight(
        {"ana": hero(0, abilities={"turn": turn}), "it": monster(1, 0, "ghoul")}
        | {"ghast": monster(5, 0, "ghast")}
    )
    assert fight.do("ana ability turn at it").dice == ["2d20"]


def test_a_drow_does_not_sleep():
    fight = Fight({"zed": caster(0, 0, "sleep"), "it": monster(9, 0, "drow")})
    assert not has(fight.do("zed cast sleep at 9,0"), "it", "unconscious")


def test_a_kraken_slips_a_grip():
    fight = assault("kraken", 1).do("gm add it grappled").until_turn_of("it")
    assert not has(fight, "it", "grappled")


def test_a_devil_among_friends_is_fearless():
    fight = Fight({"it": monster(1, 0, "bearded-devil"), "orc": foe(3), "ana": hero(0)})
    assert not has(fight.do("gm add it frightened"), "it", "frightened")


def test_a_vampire_flees_as_mist():
    assert has(assault("vampire-vampire", 200).do("ana attack it"), "it", "fled-as-mist")


def test_a_duergar_grows():
    fight = duel("duergar", 3).do("it ability enlarge").until_turn_of("it")
    assert fight.do("it move to 1,0", "it attack ana").lost("ana") == 8
