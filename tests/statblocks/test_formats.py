"""Every format gives the same creature."""

import json
import textwrap
from pathlib import Path

import pytest
from statblocks.blocks import (
    BITE,
    NIMBLE,
    PASTED,
    SCORES,
    SPRAY,
    Data,
    from_json,
    from_text,
    named,
    only,
)

from turnwright.importers.statblocks import import_bytes, import_file
from turnwright.language.files.mistakes import InvalidFile

TRAITS = {"Nimble Escape": NIMBLE}
ACTIONS = {"Bite": BITE, "Spray (Recharge 5-6)": SPRAY}
RESISTS = "acid; slashing from nonmagical attacks"
NEWT = {
    "name": "Bog Newt",
    "size": "small",
    "hp": 18,
    "defense": 14,
    "speed": 25,
    "speeds": {"swim": 30},
    "senses": {"darkvision": 60},
    "cr": 0.125,
    "edition": 2014,
    "tags": ["beast"],
    "stats": {"str": 14, "dex": 16, "con": 12, "int": 8, "wis": 10, "cha": 7, "pb": 2},
    "saves": {"dex": 5},
    "skills": {"stealth": 7},
    "resistances": ["acid", "slashing unless magical"],
    "condition-immunities": ["poisoned"],
    "features": ["nimble-escape"],
    "attacks": {
        "bite": {"bonus": 5, "reach": 5, "damage": "1d6+3", "type": "piercing", "tags": ["natural"]}
        | {"on hit": [{"save": "str", "mark": 12, "on fail": [{"inflict": "prone"}]}]}
    },
    "abilities": {
        "spray": {"area": "15 ft cone", "save": "dex", "mark": 11, "half": True, "recharge": 5}
        | {"damage": "2d6", "type": "acid"}
    },
}

COMMON = {"name": "Bog Newt", "size": "Small", "type": "beast", "hit_points": 18}
DATABASE = (COMMON | SCORES) | {
    "armor_class": [{"type": "natural", "value": 14}],
    "speed": {"walk": "25 ft.", "swim": "30 ft."},
    "senses": {"darkvision": "60 ft.", "passive_perception": 10},
    "challenge_rating": 0.125,
    "proficiencies": [
        {"value": 5, "proficiency": {"name": "Saving Throw: DEX"}},
        {"value": 7, "proficiency": {"name": "Skill: Stealth"}},
    ],
    "damage_resistances": RESISTS.split("; "),
    "condition_immunities": [{"index": "poisoned", "name": "Poisoned"}],
    "special_abilities": named(TRAITS),
    "actions": [
        {"name": "Bite", "desc": BITE, "attack_bonus": 99},
        {"name": "Spray", "desc": SPRAY, "usage": {"type": "recharge on roll", "min_value": 5}},
    ],
}
OPEN5E_1 = (COMMON | SCORES) | {
    "armor_class": 14,
    "speed_json": '{"walk": 25, "swim": 30}',
    "senses": "darkvision 60 ft., passive Perception 10",
    "challenge_rating": "1/8",
    "dexterity_save": 5,
    "strength_save": None,
    "skills_json": '{"stealth": 7}',
    "damage_resistances": RESISTS,
    "condition_immunities": "poisoned",
    "special_abilities_json": json.dumps(named(TRAITS)),
    "actions_json": json.dumps(named(ACTIONS)),
    "reactions_json": "null",
}
OPEN5E_2 = {
    "model": "api_v2.creature",
    "pk": "newt",
    "fields": COMMON
    | {f"ability_score_{name}": score for name, score in SCORES.items()}
    | {"armor_class": 14, "walk": 25.0, "swim": 30.0, "darkvision_range": 60.0, "hover": False}
    | {"challenge_rating": "0.125", "saving_throw_dexterity": 5, "skill_bonus_stealth": 7}
    | {"damage_resistances": ["acid", "slashing"], "damage_resistances_display": RESISTS}
    | {"condition_immunities": ["poisoned"]},
}
ORDINARY = {"parent": "newt", "action_type": "ACTION", "legendary_action_cost": 1}
OPEN5E_ACTIONS = [
    {"model": "api_v2.creatureaction", "fields": ORDINARY | fields}
    for fields in (
        {"name": "Bite", "desc": BITE},
        {"name": "Spray", "desc": SPRAY, "uses_type": "RECHARGE_ON_ROLL", "uses_param": 5},
    )
]
OPEN5E_TRAITS = [{"model": "api_v2.creaturetrait", "fields": {"parent": "newt"} | named(TRAITS)[0]}]
INITIATIVE = {
    "Name": "Bog Newt",
    "Type": "Small beast, unaligned",
    "HP": {"Value": 18, "Notes": "(4d6+4)"},
    "AC": {"Value": 14, "Notes": ""},
    "InitiativeModifier": 0,
    "Speed": ["25 ft.", "swim 30 ft."],
    "Abilities": {name[:3].title(): score for name, score in SCORES.items()},
    "DamageResistances": ["acid", "and slashing from nonmagical weapons"],
    "ConditionImmunities": ["poisoned"],
    "Saves": [{"Name": "Dex", "Modifier": 5}],
    "Skills": [{"Name": "Stealth", "Modifier": 7}],
    "Senses": ["darkvision 60 ft."],
    "Challenge": "1/8",
    "Traits": [{"Name": name, "Content": text, "Usage": ""} for name, text in TRAITS.items()],
    "Actions": [{"Name": name, "Content": text, "Usage": ""} for name, text in ACTIONS.items()],
}
NOTE = f"""\
Some lore.

```statblock
image: [[Newt.png]]
name: Bog Newt
size: Small
type: beast
ac: 14
hp: 18
speed: 25 ft., swim 30 ft.
stats: [14, 16, 12, 8, 10, 7]
saves:
  - dexterity: 5
skillsaves:
  - name: Stealth
    desc: "+7"
senses: darkvision 60 ft.
damage_resistances: {RESISTS}
condition_immunities: poisoned
cr: 1/8
traits: {json.dumps(named(TRAITS))}
actions: {json.dumps(named(ACTIONS))}
```
"""
MARKDOWN = f"""\
___
> ## Bog Newt
> *Small beast, unaligned*
> ___
> - **Armor Class** 14 (natural armor)
> - **Hit Points** 18 (4d6 + 4)
> - **Speed** 25 ft., swim 30 ft.
>___
>|STR|DEX|CON|INT|WIS|CHA|
>|:---:|:---:|:---:|:---:|:---:|:---:|
>|14 (+2)|16 (+3)|12 (+1)|8 (\u22121)|10 (+0)|7 (\u20132)|
>___
> - **Saving Throws** Dex +5
> - **Skills** Stealth +7
> - **Damage Resistances** {RESISTS}
> - **Condition Immunities** poisoned
> - **Senses** darkvision 60 ft., passive Perception 10
> - **Challenge** 1/8 (25 XP) **Proficiency Bonus** +2
> ___
> ***Nimble Escape.*** {NIMBLE}
> ### Actions
> ***Bite.*** {BITE.replace("Hit:", "*Hit:*")}
>
> ***Spray (Recharge 5\u20136).*** {SPRAY}
"""


def foundry_item(name: str, kind: str, text: str = "", **system: object) -> Data:
    return {"name": name, "type": kind, "system": {"description": {"value": text}, **system}}


def foundry(bite: Data | None = None, critical: str = "") -> Data:
    used = {"activation": {"type": "action"}}
    dice = {"number": 2, "denomination": 6, "types": ["acid"]}
    bite = bite or foundry_item(
        "Bite",
        "weapon",
        "<p>[[/attack extended]]. [[/damage extended]].</p><p>If the target is a creature, it must"
        " succeed on a [[/save]] saving throw or be knocked &amp;Reference[prone].</p>",
        properties=["fin"],
        range={"units": "ft"},
        damage={"base": {"number": 1, "denomination": 6, "types": ["piercing"]}},
        activities={
            "a": used
            | {"type": "attack", "damage": {"includeBase": True, "critical": {"bonus": critical}}},
            "b": used
            | {"type": "save", "save": {"ability": ["str"], "dc": {"calculation": "str"}}},
        },
    )
    spray = foundry_item(
        "Spray",
        "feat",
        SPRAY.replace("DC 11 Dexterity", "[[/save]]").replace(
            "7 (2d6) acid", "[[/damage average]]"
        ),
        uses={"max": "1", "recovery": [{"period": "recharge", "formula": "5"}]},
        activities={
            "a": used
            | {"type": "save", "save": {"ability": "dex", "dc": {"formula": "11"}}}
            | {"damage": {"parts": [dice]}}
        },
    )
    armor = [
        foundry_item(kind, "equipment", equipped=True, type={"value": kind}, armor={"value": value})
        for kind, value in (("medium", 10), ("shield", 2))
    ]
    abilities = {name[:3]: {"value": score} for name, score in SCORES.items()}
    abilities["dex"]["proficient"] = 1
    return {
        "name": "Bog Newt",
        "system": {
            "abilities": abilities,
            "attributes": {
                "ac": {"calc": "default", "flat": None},
                "hp": {"value": 3, "max": 18},
                "movement": {"walk": 25, "swim": 30, "fly": 0, "units": "ft"},
                "senses": {"darkvision": 60},
            },
            "details": {"type": {"value": "beast"}, "cr": 0.125},
            "skills": {"ste": {"value": 2}},
            "traits": {
                "size": "sm",
                "dr": {"value": ["acid", "slashing"], "bypasses": ["mgc"]},
                "ci": {"value": ["poisoned"]},
            },
        },
        "items": [*armor, foundry_item("Nimble Escape", "feat", NIMBLE), bite, spray],
    }


def numbers(creature: Data) -> Data:
    for thing in (creature["attacks"] | creature["abilities"]).values():
        del thing["text"]
    assert creature.pop("hp-dice", "4d6+4") == "4d6+4"  # Not every source has them.
    return creature


def wrapped(width: int) -> str:
    return "\n".join(textwrap.fill(line, width) for line in PASTED.split("\n"))


SOURCES = {
    "5e-database": json.dumps([DATABASE]),
    "fenced-json": f"```json\n// newts\n{json.dumps(DATABASE)}\n```\n",
    "open5e-1": json.dumps([{"model": "api.monster", "fields": OPEN5E_1}]),
    "open5e-1-api": json.dumps({"count": 1, "results": [OPEN5E_1]}),
    "open5e-2": json.dumps([OPEN5E_2, *OPEN5E_ACTIONS, *OPEN5E_TRAITS]),
    "improved-initiative": json.dumps([INITIATIVE]),
    "improved-initiative-backup": json.dumps({"II.Creatures.x": json.dumps(INITIATIVE)}),
    "foundry": json.dumps(foundry()),
    "foundry-yaml": "\n".join(f"{key}: {json.dumps(value)}" for key, value in foundry().items()),
    "fantasy-statblocks": NOTE,
    "front-matter": "---\nstatblock: true" + NOTE.split("```")[1].removeprefix("statblock") + "---",
    "text": PASTED,
    "markdown": MARKDOWN,
    "lower-case": PASTED.lower().replace("bog newt", "Bog Newt"),
    "upper-case": PASTED.upper(),
    "colons": PASTED.replace("Class", "Class:").replace("Points", "Points:"),
    "web-page": PASTED.replace(
        "STR DEX CON INT WIS CHA\n14 (+2) 16 (+3) 12 (+1) 8 (-1) 10 (+0) 7 (-2)",
        "\n".join(f"{name[:3].upper()}\n{score} (+0)" for name, score in SCORES.items()),
    ),
    **{f"wrapped-{width}": wrapped(width) for width in range(30, 80, 3)},
}


@pytest.mark.parametrize("source", SOURCES)
def test_every_format_gives_the_same_creature(source: str) -> None:
    imported = from_text(SOURCES[source])
    assert numbers(imported.creatures["bog-newt"]) == NEWT
    assert imported.warnings == []


@pytest.mark.parametrize(
    "source",
    [
        PASTED,
        json.dumps(DATABASE | {"hit_dice": "4d6"}),
        json.dumps(DATABASE | {"hit_points_roll": "4d6+4"}),
    ],
)
def test_the_dice_of_the_hit_points_are_kept(source: str) -> None:
    assert only(from_text(source))["hp-dice"] == "4d6+4"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_encodings_and_line_ends(encoding: str, line_end: str) -> None:
    text = PASTED.replace("5-6", "5\u20136").replace("\n", line_end)
    assert numbers(only(import_bytes(text.encode(encoding), "newt.txt"))) == NEWT


def test_several_pasted_blocks_keep_their_order_and_get_their_own_ids() -> None:
    imported = from_text("My monsters\n\n" + PASTED + PASTED.replace("Bog", "Ash") + PASTED)
    assert list(imported.creatures) == ["bog-newt", "ash-newt", "bog-newt-2"]
    assert numbers(imported.creatures["bog-newt"]) == NEWT
    assert (imported.find("ASH newt"), imported.find("toad")) == ("ash-newt", None)


def test_a_pasted_legendary_section() -> None:
    more = "Legendary Actions\nThe newt can take 2 legendary actions.\nNip. It makes a bite attack."
    made = only(from_text(PASTED + more))
    assert (made["stats"]["legendary"], made["abilities"]["nip"]["sequence"]) == (2, ["bite"])


def test_open5e_2_reads_the_files_beside_it(tmp_path: Path) -> None:
    files = {
        "Creature": [OPEN5E_2],
        "CreatureAction": OPEN5E_ACTIONS,
        "CreatureTrait": OPEN5E_TRAITS,
    }
    for name, rows in files.items():
        (tmp_path / f"{name}.json").write_text(json.dumps(rows))
    path = tmp_path / "Creature.json"
    assert numbers(only(import_file(path))) == numbers(only(import_file(tmp_path))) == NEWT
    assert "CreatureAction.json" in import_bytes(path.read_bytes(), str(path)).warnings[0]
    with pytest.raises(InvalidFile, match=r"Import Creature\.json"):
        import_file(tmp_path / "CreatureAction.json")


def test_a_note_inherits_from_its_neighbour(tmp_path: Path) -> None:
    heir = (
        "```statblock\nmonster: bog newt\nname: Gus\nhp: 30\nactions-:\n  - name: Bite\n"
        "traits+:\n  - name: Old\n    desc: Very.\n```"
    )
    (tmp_path / "newt.md").write_text(NOTE)
    (tmp_path / "gus.md").write_text(heir)
    gus = import_file(tmp_path / "gus.md").creatures["gus"]
    assert (gus["hp"], gus["defense"], gus["notes"]) == (30, 14, {"old": "Very."})
    assert (gus["features"], "attacks" in gus) == (["nimble-escape"], False)
    with pytest.raises(InvalidFile, match='based on "bog newt"'):
        import_bytes(heir.encode(), str(tmp_path / "gus.md"))


def test_notes_that_extend_each_other_are_refused() -> None:
    notes = (f"```statblock\nname: {a}\nextends: {b}\n```\n" for a, b in ("AB", "BA"))
    with pytest.raises(InvalidFile, match="extends itself"):
        from_text("".join(notes))


def test_foundrys_extra_critical_dice_are_not_added_to_the_damage() -> None:
    bite = only(from_json(foundry(critical="2d6")))["attacks"]["bite"]
    assert (bite["damage"], "extra" in bite) == ("1d6+3", False)
    assert "critical hit it deals an extra 2d6" in bite["ruling"]


def test_a_foundry_item_from_before_activities() -> None:
    old = foundry_item(
        "Bite",
        "weapon",
        actionType="mwak",
        ability="dex",
        activation={"type": "action"},
        range={"value": 10},
        damage={"parts": [["1d6 + @mod", "piercing"]]},
    )
    bite = only(from_json(foundry(old)))["attacks"]["bite"]
    assert (bite["bonus"], bite["reach"], bite["damage"]) == (5, 10, "1d6+3")


def test_foundry_effects_that_are_in_force_change_the_numbers() -> None:
    def effect(key: str, mode: int, value: str) -> dict[str, object]:
        change = {"key": f"system.{key}", "mode": mode, "value": value}
        return {"name": "Magic", "transfer": True, "changes": [change]}

    ring = {
        "name": "Ring",
        "type": "equipment",
        "effects": [effect("attributes.ac.bonus", 2, "+1")],
    }
    attributes = {"hp": {"max": 9}, "ac": {"calc": "default"}, "movement": {"walk": 30}}
    actor = {
        "name": "Mage",
        "system": {"abilities": {"dex": {"value": 14}}, "attributes": attributes},
        "items": [ring | {"system": {"equipped": worn}} for worn in (True, False)],
        "effects": [
            effect("attributes.ac.calc", 5, "mage"),
            effect("attributes.movement.walk", 2, "10") | {"disabled": True},
            effect("bonuses.mwak.damage", 2, "2"),
        ],
    }
    imported = import_bytes(json.dumps(actor).encode(), "mage.json")
    assert (only(imported)["defense"], only(imported)["speed"]) == (16, 30)
    assert (
        'mage: the effect "Magic" is not applied to system.bonuses.mwak.damage' in imported.warnings
    )
