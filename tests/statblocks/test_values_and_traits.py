"""The head of a stat block, and its traits."""

import pytest
from statblocks.blocks import BITE, NIMBLE, creature, from_json, monster, named

from turnwright.language.files.mistakes import InvalidFile


@pytest.mark.parametrize("rating", [0.125, "1/8", "0.125", "0,125", "\u215b", "1/8 (25 XP)"])
def test_challenge_one_eighth_is_neither_one_nor_zero(rating: object) -> None:
    assert creature(challenge_rating=rating)["cr"] == 0.125


def test_a_speed_with_two_bracketed_notes() -> None:
    speed = "30 ft. (40 ft., climb 30 ft. in bear form), fly 60 ft. (hover) (only at night)"
    made = creature(speed=speed)
    assert (made["speed"], made["speeds"], made["tags"]) == (30, {"fly": 60}, ["hover"])
    assert made["notes"] == {"speed": speed}


@pytest.mark.parametrize(
    "speed",
    ["fly 40 ft. It can hover.", "0 m, fly 12 m (hover)", {"walk": 0, "fly": 40, "hover": True}],
)
def test_hovering_without_walking(speed: object) -> None:
    made = creature(speed=speed)
    assert (made["speed"], made["speeds"], made["tags"]) == (0, {"fly": 40}, ["hover"])
    assert "notes" not in made


def test_a_proviso_covers_only_the_weapon_damage_types() -> None:
    text = "cold, piercing, and slashing from nonmagical weapons that aren't silvered"
    assert creature(damage_resistances=text)["resistances"] == [
        "cold",
        "piercing unless magical or silvered",
        "slashing unless magical or silvered",
    ]


def test_an_unknown_proviso_is_a_note() -> None:
    made = creature(damage_vulnerabilities=["fire", "piercing from blessed arrows"])
    assert made["vulnerabilities"] == ["fire"]
    assert made["notes"] == {"vulnerabilities": "piercing from blessed arrows"}


def test_the_armor_class_is_the_one_that_always_holds() -> None:
    classes = [
        {"type": "natural", "value": 13},
        {"type": "armor", "value": 15},
        {"type": "spell", "value": 16, "spell": {"name": "Barkskin"}},
    ]
    made = creature(armor_class=classes)
    assert made["defense"] == 15
    assert "16 with barkskin" in made["notes"]["armor-class"]


@pytest.mark.parametrize("hp", ["lots", "2d", "7.5", "1/2", -3, 10**12, 1e300, True, [1, 2], None])
def test_hit_points_are_never_guessed(hp: object) -> None:
    with pytest.raises(InvalidFile, match="Newt: the number of hit points"):
        creature(hit_points=hp)


def test_known_traits_are_features_and_others_are_notes() -> None:
    traits = {
        "Nimble Escape": NIMBLE,
        "Legendary Resistance (2/Day)": "If the newt fails a saving throw, it can choose to succeed"
        " instead.",
        "Pack Tactics": "The newt carries a pack.",
        "Slimy (1/Turn)": "It drips.",
    }
    parry = {"Parry": "The newt adds 3 to its AC against one melee attack that would hit it."}
    imported = from_json(monster(special_abilities=named(traits), reactions=named(parry)))
    made = imported.creatures["newt"]
    assert made["features"] == ["nimble-escape", "legendary-resistance", "parry"]
    assert (made["resources"], made["stats"]["parry"]) == ({"legendary-resistance": 2}, 3)
    assert made["notes"] == {"pack-tactics": traits["Pack Tactics"], "slimy": "(1/Turn) It drips."}
    assert imported.warnings == ["newt: kept as notes, not automated: pack-tactics, slimy"]


@pytest.mark.parametrize(("proviso", "noted"), [("", False), (" Fire stops this.", True)])
def test_regeneration(proviso: str, noted: bool) -> None:
    text = "The newt regains 5 hit points at the start of its turn if it has at least 1 hit point."
    made = creature(special_abilities=named({"Regeneration": text + proviso}))
    assert (made["stats"]["regeneration"], "notes" in made) == (5, noted)


def test_a_trait_that_takes_a_bonus_action_can_be_used() -> None:
    made = creature(special_abilities=named({"Fade": "As a bonus action, the newt turns grey."}))
    assert made["abilities"]["fade"]["time"] == "bonus"


def test_magic_weapons_make_attacks_magical() -> None:
    traits = named({"Magic Weapons": "The newt's weapon attacks are magical."})
    made = creature(special_abilities=traits, actions=named({"Bite": BITE}))
    assert made["attacks"]["bite"]["tags"] == ["natural", "magical"]


def test_spellcasting() -> None:
    text = (
        "The newt is a 3rd-level spellcaster. Its spellcasting ability is Wisdom (spell save DC 12,"
        " +4 to hit with spell attacks). It has the following druid spells prepared:\n"
        "- Cantrips (at will): produce flame\n- 1st level (4 slots): entangle, cure wounds*\n"
        "2/day each: fog cloud"
    )
    made = creature(special_abilities=named({"Spellcasting": text}))
    numbers = {"by-name": True, "mark": 12}
    slotted = numbers | {"level": 1, "cost": {"slot-1": 1}}
    assert made["resources"] == {"slot-1": 4}
    assert (made["stats"]["spell-attack"], made["stats"]["caster-level"]) == (4, 3)
    assert made["spells"] == {
        "produce-flame": numbers | {"cost": {}},
        "entangle": slotted,
        "cure-wounds": slotted,
        "fog-cloud": numbers | {"uses": 2, "cost": {}},
    }
    assert "notes" not in made


def test_a_lone_innate_spell_keeps_the_limit_that_only_its_row_has() -> None:
    spells = [{"name": "Sleep", "usage": {"type": "per day", "times": 1}}]
    (trait,) = named({"Innate Spellcasting": "The newt can innately cast sleep."})
    made = creature(special_abilities=[trait | {"spellcasting": {"spells": spells}}])
    assert made["spells"]["sleep"]["uses"] == 1
