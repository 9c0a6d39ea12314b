"""Small stat blocks, written for these tests."""

import json
from typing import Any

from turnwright.importers.statblocks import Imported, import_bytes

Data = dict[str, Any]

SCORES = {
    "strength": 14,
    "dexterity": 16,
    "constitution": 12,
    "intelligence": 8,
    "wisdom": 10,
    "charisma": 7,
}
BITE = (
    "Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 6 (1d6 + 3) piercing damage."
    " If the target is a creature, it must succeed on a DC 12 Strength saving throw or be knocked"
    " prone."
)
SPRAY = (
    "The newt exhales acid in a 15-foot cone. Each creature in that area must make a DC 11"
    " Dexterity saving throw, taking 7 (2d6) acid damage on a failed save, or half as much damage"
    " on a successful one."
)
NIMBLE = "The newt can take the Disengage or Hide action as a bonus action on each of its turns."
PASTED = f"""\
Bog Newt
Small beast, unaligned
Armor Class 14 (natural armor)
Hit Points 18 (4d6 + 4)
Speed 25 ft., swim 30 ft.
STR DEX CON INT WIS CHA
14 (+2) 16 (+3) 12 (+1) 8 (-1) 10 (+0) 7 (-2)
Saving Throws Dex +5
Skills Stealth +7
Damage Resistances acid; slashing from nonmagical attacks
Condition Immunities poisoned
Senses darkvision 60 ft., passive Perception 10
Languages -
Challenge 1/8 (25 XP)

Nimble Escape. {NIMBLE}

Actions
Bite. {BITE}
Spray (Recharge 5-6). {SPRAY}
"""


def from_text(text: str) -> Imported:
    return import_bytes(text.encode(), "file")


def from_json(data: object) -> Imported:
    return from_text(json.dumps(data))


def only(imported: Imported) -> Data:
    (creature,) = imported.creatures.values()
    return creature


def named(paragraphs: dict[str, str]) -> list[Data]:
    return [{"name": name, "desc": text} for name, text in paragraphs.items()]


def monster(**fields: object) -> Data:
    """A monster in 5e-database's form."""
    speed = {"walk": "30 ft.", "fly": "60 ft."}
    return {"name": "Newt", "armor_class": 12, "hit_points": 9, "speed": speed, **SCORES, **fields}


def creature(**fields: object) -> Data:
    return only(from_json(monster(**fields)))


def action(text: str, name: str = "Act") -> Data:
    """The keys that an action's prose gives."""
    made = creature(actions=named({name: text}))
    thing = next(iter((made.get("attacks") or made["abilities"]).values()))
    return {key: value for key, value in thing.items() if key != "text"}
