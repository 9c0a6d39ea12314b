"""Monsters of the 5e-bits/5e-database project, which dnd5eapi.co also serves."""

from turnwright.importers.statblocks.block import Entry, StatBlock
from turnwright.importers.statblocks.formats.record import Record
from turnwright.importers.statblocks.values import as_text
from turnwright.importers.statblocks.words import ABILITIES


def recognises(record: Record) -> bool:
    return "hit_points" in record or "armor_class" in record


def read(record: Record) -> StatBlock:
    bonuses: dict[str, dict[str, object]] = {"saving throw": {}, "skill": {}}
    for item in record.children("proficiencies"):
        kind, _, name = item.child("proficiency").text("name").lower().partition(": ")
        bonuses.get(kind, {})[name] = item.get("value")
    conditions = record.values("condition_immunities")
    return StatBlock(
        name=record.text("name"),
        kind=f"{record.text('size')} {record.text('type')} ({record.text('subtype')})",
        defense=_armor_class(record),
        hp=record.get("hit_points"),
        hp_dice=record.get("hit_points_roll", "hit_dice"),
        speed=record.get("speed"),
        senses=record.get("senses"),
        cr=record.get("challenge_rating"),
        stats={key: record.get(name) for key, name in ABILITIES.items()}
        | {"pb": record.get("proficiency_bonus")},
        saves=bonuses["saving throw"],
        skills=bonuses["skill"],
        resistances=as_text(record.get("damage_resistances"), "; "),
        vulnerabilities=as_text(record.get("damage_vulnerabilities"), "; "),
        immunities=as_text(record.get("damage_immunities"), "; "),
        condition_immunities=[Record(item).get("name") or item for item in conditions],
        legendary=record.get("legendary_desc"),
        entries=entries(record),
    )


def entries(record: Record) -> list[Entry]:
    return [
        *record.entries("special_abilities", "trait"),
        *record.entries("actions", "action"),
        *record.entries("bonus_actions", "bonus"),
        *record.entries("reactions", "reaction"),
        *record.entries("legendary_actions", "legendary"),
    ]


def _armor_class(record: Record) -> object:
    """The last class that always holds: a shield's follows that of the hide beneath it."""
    listed = [item for item in record.children("armor_class") if "value" in item]
    if not listed:
        return record.get("armor_class")
    lasting = [item for item in listed if item.text("type") not in ("spell", "condition")]
    chosen = lasting[-1] if lasting else listed[0]
    others = ", ".join(
        f"{item.text('value')} {_circumstance(item)}" for item in listed if item is not chosen
    )
    return f"{chosen.text('value')} ({others})"


def _circumstance(item: Record) -> str:
    if cause := item.child("spell").text("name") or item.child("condition").text("name"):
        return f"{'with' if 'spell' in item else 'while'} {cause.lower()}"
    return item.text("desc") or "without its equipment"
