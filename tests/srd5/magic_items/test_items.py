"""The magic items. Dice show 3, a hero has scores of 10, and foes have defense 12."""

from pathlib import Path

import pytest
from scripted import Fight, caster, character, foe, hero

import turnwright

IDS = (Path(__file__).parent / "ids.txt").read_text(encoding="utf-8").split()


def wielding(weapon, keys=None, **foe_keys):
    return Fight({"ana": hero(2, 6, attacks={weapon: keys or {}}), "orc": foe(3, 6, **foe_keys)})


def carrying(*items, **keys):
    return Fight({"ana": hero(2, 6, items=list(items), **keys), "orc": foe(3, 6), "bo": hero(1, 6)})


def seen(fight, who, key):
    return fight.game.state["creatures"][who].get(key)


def test_every_item_of_the_srd_can_be_carried():
    parts = [IDS[n::8] for n in range(8)]
    owners = {f"ana{n}": hero(n, 0, items=part, attacks={}) for n, part in enumerate(parts)}
    fight = Fight(owners | {"orc": foe(20, 9, attacks={})})
    for n, part in enumerate(parts):
        assert set(part) <= set(fight[f"ana{n}"].items)
        assert len(seen(fight, f"ana{n}", "attuned")) == 3
    specs = [thing.spec for thing in fight.game.position.things]
    assert [spec.name for spec in specs if spec.name in IDS and not spec.text] == []


def test_bots_use_what_their_items_give():
    wands = {"zed": "wand-of-fireballs", "ana": "wand-of-magic-missiles", "bo": "ring-of-the-ram"}
    creatures = {who: hero(0, n, items=[x], attacks={}) for n, (who, x) in enumerate(wands.items())}
    creatures["orc"] = foe(11, 0, hp=30, speed=0, count=3)
    encounter = {"rules": "srd5", "map": ["." * 14] * 4, "creatures": creatures}
    result = turnwright.simulate(encounter, fights=3, seed=1, workers=1).as_data()
    assert (result["wins"]["party"]["share"], result["rounds_per_fight"] < 3) == (1, True)


@pytest.mark.parametrize(
    ("weapon", "kind", "d20", "lost"),
    [
        ("weapon-2", "humanoid", 8, 5),
        ("weapon-2", "humanoid", 7, 0),
        ("dragon-slayer", "dragon", 15, 13),
        ("dragon-slayer", "giant", 15, 4),
        ("giant-slayer", "giant", 15, 10),
        ("frost-brand", "humanoid", 15, 6),
        ("holy-avenger", "fiend", 15, 12),
        ("mace-of-disruption", "undead", 15, 9),
        ("mace-of-smiting", "construct", 20, 21),
        ("sun-blade", "undead", 15, 8),
        ("sword-of-life-stealing", "humanoid", 20, 15),
        ("sword-of-sharpness", "humanoid", 20, 18),
        ("vicious-weapon", "humanoid", 20, 12),
        ("vorpal-sword", "humanoid", 20, 200),
    ],
)
def test_what_a_weapon_deals(weapon, kind, d20, lost):
    assert wielding(weapon, tags=[kind]).do("ana attack orc", d20=d20).lost("orc") == lost


def test_a_weapon_takes_any_base_and_its_wielder_s_training():
    bow = {"weapon-1": {"base": "longbow"}}
    ana = character(2, 6, "fighter", 1, attacks=bow, stats={"dex": 14}, features=[])
    zed = character(2, 7, "wizard", 1, attacks=bow, stats={"dex": 14})
    fight = Fight({"zed": zed, "ana": ana, "orc": foe(20, 6)})
    assert "13 against 12" in fight.do("zed attack orc").log
    assert fight.lost("orc") == 6


def test_a_weapon_is_plain_to_one_who_is_not_attuned():
    fight = wielding("holy-avenger", {"attuned": False}, tags=["fiend"])
    assert fight.do("ana attack orc", d20=15).lost("orc") == 3


def test_only_a_paladin_attunes_to_a_holy_avenger():
    creatures = {
        who: character(n, 0, who, 3, attacks=["holy-avenger"])
        for n, who in enumerate(["rogue", "paladin"])
    }
    fight = Fight(creatures | {"orc": foe(9)})
    assert [seen(fight, who, "attuned") for who in creatures] == [None, ["holy-avenger"]]


def test_a_flame_tongue_burns_until_it_is_put_away():
    fight = wielding("flame-tongue").do("ana ignite", "ana attack orc")
    assert (fight.lost("orc"), fight["ana"].budget["bonus"]) == (9, 0)
    assert fight.do("ana sheathe flame-tongue")["ana"].conditions == []


def test_a_dagger_of_venom_poisons_once():
    fight = wielding("dagger-of-venom").do("ana envenom").until_turn_of("ana").do("ana attack orc")
    assert (fight.lost("orc"), fight["orc"].conditions) == (10, ["poisoned"])
    assert fight.until_turn_of("ana").refused("ana envenom").code == "no-budget"


def test_a_defender_trades_its_bonus():
    fight = wielding("defender").do("ana defend level 2", "ana attack orc")
    assert (fight["ana"].stats["defense"], fight.lost("orc")) == (14, 4)


def test_a_dancing_sword_attacks_from_afar():
    fight = wielding("dancing-sword", at=[8, 6]).do("ana sword-dance at orc")
    assert (fight.lost("orc"), fight["ana"].budget["action"]) == (3, 1)


def test_a_scimitar_of_speed_attacks_again():
    assert wielding("scimitar-of-speed").do("ana attack orc", "ana swift-cut orc").lost("orc") == 10


def test_wounds_add_up_until_a_save():
    fight = wielding("sword-of-wounding").do("ana attack orc").until_turn_of("ana")
    assert fight.do("ana attack orc", "ana end", d20=16).lost("orc") == 3 + 3 + 3 + 6
    assert fight["orc"].conditions == []


def test_a_javelin_of_lightning_strikes_those_between():
    ana = hero(2, 6, attacks=["javelin-of-lightning"])
    fight = Fight({"ana": ana, "orc": foe(20, 6), "imp": foe(9, 6), "far": foe(22, 6)})
    fight.do("ana hurl-lightning at orc", d20=12)
    assert [fight.lost(who) for who in ("orc", "imp", "far")] == [15, 12, 0]


def test_an_oathbow_favours_its_sworn_enemy():
    fight = wielding("oathbow", at=[20, 6]).do("ana swear-enmity at orc", "ana attack orc")
    assert (fight.dice[0], fight.lost("orc")) == ("2d20", 12)


def test_a_luck_blade_rolls_again_once_a_day():
    fight = wielding("luck-blade").do("ana attack orc", d20=[2, 15], take=["luck-blade"])
    assert fight.lost("orc") == 4
    assert fight.until_turn_of("ana").do("ana attack orc", d20=2).offered == []


def test_a_staff_of_striking_spends_charges_on_a_hit():
    fight = wielding("staff-of-striking").do("ana attack orc", take=["staff-of-striking three"])
    assert (fight.lost("orc"), seen(fight, "ana", "uses")) == (15, {"staff-of-striking": 7})


def test_magic_arrows_are_shot_when_nocked():
    ana = hero(2, 6, attacks=["longbow"], items=["arrow", "ammunition-2"])
    fight = Fight({"ana": ana, "orc": foe(20, 6, resistances=["piercing unless magical"])})
    assert fight.do("ana attack orc").lost("orc") == 1
    fight.until_turn_of("ana").do("ana nock ammunition-2", "ana attack orc", d20=8)
    assert (fight.lost("orc"), "ammunition-2" in fight["ana"].items) == (6, False)


def test_an_arrow_of_slaying_is_for_its_kind():
    ana = hero(2, 6, attacks=["longbow"], items={"arrow-of-slaying": {"affects": ["giant"]}})
    fight = Fight({"ana": ana, "orc": foe(20, 6, tags=["giant"])})
    assert fight.do("ana attack orc").lost("orc") == 21


@pytest.mark.parametrize(
    ("items", "defense"),
    [
        ({"armor-2": {"base": "plate-armor"}}, 20),
        ({"leather-armor": {"plus": 1}, "shield-3": {}}, 17),
        ({"dwarven-plate": {}, "ring-of-protection": {}, "cloak-of-protection": {}}, 22),
        ({"bracers-of-defense": {}}, 12),
        ({"bracers-of-defense": {}, "shield": {}}, 12),
        ({"robe-of-the-archmagi": {}}, 15),
    ],
)
def test_defense(items, defense):
    ana = hero(2, 6, items=items, defense=None, stats={"str": 15})
    assert Fight({"ana": ana, "orc": foe(3, 6)})["ana"].stats["defense"] == defense


@pytest.mark.parametrize(
    ("item", "stat", "before", "after"),
    [
        ("belt-of-giant-strength-storm", "str", 10, 29),
        ("gauntlets-of-ogre-power", "str", 20, 20),
        ("headband-of-intellect", "int", 8, 19),
        ("ioun-stone-of-agility", "dex", 19, 20),
        ("ioun-stone-of-strength", "str", 24, 24),
    ],
)
def test_scores(item, stat, before, after):
    assert carrying(item, stats={stat: before})["ana"].stats[stat] == after


def test_adamantine_turns_a_critical_hit():
    assert carrying("adamantine-armor").do("ana end", "orc attack ana", d20=20).lost("ana") == 6


def test_mithral_is_quiet():
    assert carrying("mithral-armor").do("gm check ana dex stealth mark 9").dice == ["1d20"]


def test_a_shield_catches_an_arrow():
    ana = hero(2, 6, items=["arrow-catching-shield"])
    fight = Fight({"orc": foe(9, 7, attacks=["shortbow"]), "ana": ana, "bo": hero(2, 7)})
    fight.do("orc attack bo", d20=15, take=["catch-arrow"])
    assert (fight.lost("ana"), fight.lost("bo"), "against 14" in fight.log) == (3, 0, True)


def test_displacement_fails_after_a_wound():
    fight = carrying("cloak-of-displacement").do("ana end")
    assert fight.do("orc attack ana").dice[0] == "2d20"
    assert fight.do("gm force orc attack ana").dice[0] == "1d20"


def test_boots_give_their_speed_to_whoever_wears_them():
    fight = carrying("boots-of-speed", "slippers-of-spider-climbing").do("ana click-heels")
    assert (fight["ana"].stats["speed"], "climb 30" in fight.do("help ana").log) == (60, True)
    assert fight.do("ana take-off boots-of-speed")["ana"].stats["speed"] == 30


def test_a_ring_s_reaction_goes_with_it():
    fight = carrying("ring-of-evasion").do("ana hand ring-of-evasion to bo")
    fight.do(
        "gm set bo items.ring-of-evasion.worn true", "gm set bo items.ring-of-evasion.attuned true"
    )
    assert fight.do("gm save ana dex mark 15").offered == []
    fight.do("gm save bo dex mark 15", take=["ring-of-evasion"])
    assert seen(fight, "bo", "uses") == {"ring-of-evasion": 2}


def test_a_ring_of_free_action_shrugs_off_a_hold():
    ana = hero(2, 6, items=["ring-of-free-action"])
    fight = Fight({"mage": caster(5, 6, "hold-person", side="foes"), "ana": ana})
    assert fight.do("mage cast hold-person at ana")["ana"].conditions == []


def test_a_ring_of_the_ram_pushes_by_its_charges():
    fight = carrying("ring-of-the-ram").do("ana spectral-ram at orc level 3")
    assert (fight.lost("orc"), fight["orc"].at) == (18, (6, 6))


@pytest.mark.parametrize(
    ("potion", "hp"), [("common", 9), ("greater", 17), ("superior", 33), ("supreme", 51)]
)
def test_potions_of_healing(potion, hp):
    fight = carrying(f"potion-of-healing-{potion}", hp=1, max_hp=99)
    assert (fight.do(f"ana drink potion-of-healing-{potion}")["ana"].hp, fight["ana"].items) == (
        hp,
        ["sword"],
    )


def test_a_potion_can_be_given_to_a_friend_and_wears_off():
    fight = carrying("potion-of-giant-strength-fire").do(
        "ana use potion-of-giant-strength-fire on bo"
    )
    assert (fight["bo"].stats["str"], fight["ana"].stats["str"]) == (25, 10)
    assert fight.do("gm skip 1 h")["bo"].stats["str"] == 10


def test_a_potion_of_speed_gives_another_attack():
    assert (
        carrying("potion-of-speed").do("ana drink potion-of-speed", "ana attack orc").lost("orc")
        == 6
    )


def test_a_potion_of_poison_weakens_with_each_save():
    fight = carrying("potion-of-poison").do("ana drink potion-of-poison")
    for _ in range(3):
        fight.until_turn_of("ana", d20=19)
    assert (fight.lost("ana"), fight["ana"].conditions) == (9 + 6 + 3, [])


def test_a_wand_s_last_charge_can_destroy_it():
    fight = carrying("wand-of-magic-missiles")
    assert "help" in fight.refused("ana use wand-of-magic-missiles on orc").message
    fight.do("ana cast magic-missile at orc level 7", d20=1)
    assert (fight.lost("orc"), fight["ana"].items) == (36, ["sword"])


def test_a_staff_casts_with_its_holder_s_mark_and_recharges():
    zed = caster(2, 6, attacks=["staff-of-fire"])
    fight = Fight({"zed": zed, "orc": foe(12, 6)}).do("zed cast wall-of-fire at orc")
    assert ("against 15" in fight.log, seen(fight, "zed", "uses")) == (True, {"staff-of-fire": 6})
    assert seen(fight.do("gm remove orc", "gm rest long"), "zed", "uses") == {"staff-of-fire": 10}


def test_a_scroll_is_for_its_class_and_may_be_beyond_its_reader():
    scroll = {"spell-scroll": {"spells": ["fireball"], "count": 2}}
    readers = {
        kind: character(2, n, kind, 1, items=scroll) for n, kind in enumerate(["wizard", "cleric"])
    }
    fight = Fight(readers | {"orc": foe(20, 6)})
    assert fight.do("wizard cast fireball at orc", d20=2).lost("orc") == 0
    assert "list" in fight.do("wizard end").refused("cleric cast fireball at orc").message
    fight.until_turn_of("wizard").do("wizard cast fireball at orc", d20=14)
    assert (fight.lost("orc"), "against 15" in fight.log) == (24, True)
    assert "spell-scroll" not in fight["wizard"].items


def test_a_scroll_s_spell_goes_on_after_the_scroll_is_gone():
    ana = hero(2, 6, items={"spell-scroll": {"spells": ["sunbeam"]}})
    fight = Fight({"ana": ana, "orc": foe(8, 6)}).do("ana cast sunbeam at orc").until_turn_of("ana")
    assert "against 17" in fight.do("ana sunbeam at orc").log
    fight.until_turn_of("ana").refused("ana cast sunbeam at orc")


def test_a_rod_drinks_a_spell_and_gives_a_slot():
    zed = caster(2, 6, items=["rod-of-absorption"])
    fight = Fight({"mage": caster(9, 6, "blight", side="foes", at=[6, 6]), "zed": zed})
    fight.do(
        "mage cast blight at zed", "mage end", "zed draw-on-the-rod level 3", take=["absorb-spell"]
    )
    assert (fight.lost("zed"), fight["zed"].resources["slot-3"]) == (0, 5)
    fight.refused("zed draw-on-the-rod level 2")


def test_a_broken_staff_of_power_bursts_by_distance():
    fight = wielding("staff-of-power", at=[6, 6]).do("ana retributive-strike", face=99)
    assert (fight.lost("orc"), fight["ana"].hp) == (120, 0)


def test_a_figurine_rests_for_days():
    name = "figurine-of-wondrous-power-golden-lions"
    fight = carrying(name).do(f"ana use {name} on 5,5")
    assert [fight[lion].side for lion in ("lion1", "lion2")] == ["party"] * 2
    fight.do("gm explore", "gm skip 6 days").refused(f"ana use {name}")
    assert fight.do("gm skip 1 days", f"ana use {name}")["lion3"].hp == 26


def test_a_pearl_gives_back_a_spent_slot():
    fight = Fight({"zed": caster(2, 6, "bless", items=["pearl-of-power"]), "orc": foe(9)})
    fight.refused("zed regain-slot level 3")
    fight.do("zed cast bless at zed level 3").until_turn_of("zed").do("zed regain-slot level 3")
    assert fight["zed"].resources["slot-3"] == 4


def test_hit_points_follow_an_amulet_of_health():
    ana = character(2, 6, "fighter", 5, stats={"con": 10}, items=["amulet-of-health"])
    fight = Fight({"ana": ana, "orc": foe(9)})
    assert (fight["ana"].hp, fight["ana"].max_hp) == (54, 54)
    assert fight.do("ana take-off amulet-of-health")["ana"].hp == 34


def test_only_remove_curse_frees_one_from_a_cursed_item():
    ana = hero(1, 6, attacks=["berserker-axe"])
    fight = Fight({"zed": caster(2, 6, "remove-curse"), "ana": ana}, start="between")
    assert "cursed" in fight.do("gm rest short").refused("ana unattune berserker-axe").message
    assert fight.do("zed cast remove-curse at ana")["ana"].conditions == []
    assert seen(fight, "ana", "attuned") is None


def test_items_go_by_the_names_that_a_table_says():
    wand = ["wand-of-fireballs", "scroll of sleep", "+1 leather armor"]
    zed = character(2, 6, "wizard", 5, attacks=["dagger +2"], items=wand, stats={"dex": 10})
    fight = Fight({"zed": zed, "orc": foe(3, 6)}).do("gm give zed +1 longsword")
    assert (fight["zed"].stats["defense"], seen(fight, "zed", "attuned")) == (12, wand[:1])
    fight.do("gm give zed scroll of fireball", "gm give zed shield +3")
    assert {"sleep-from-scroll-of-sleep", "fireball-from-scroll-of-fireball"} <= {
        *seen(fight, "zed", "spells")
    }
    assert {"longsword-plus-1", "shield-3"} <= {*fight["zed"].items}
    assert fight.do("zed attack orc with dagger-plus-2").lost("orc") == 5


def test_help_counts_what_is_worn_and_names_what_a_thing_gives():
    ana = hero(2, 6, attacks=["flame-tongue"], items=["gauntlets-of-ogre-power"])
    told = Fight({"ana": ana, "orc": foe(9)}).do("help flame-tongue").log
    assert ("attack at +6" in told, "can use ignite" in told) == (True, True)
