"""Improved Initiative's stat blocks."""

from turnwright.importers.statblocks.block import Entry, StatBlock
from turnwright.importers.statblocks.formats.record import Record
from turnwright.importers.statblocks.words import ABILITIES


def recognises(record: Record) -> bool:
    return "value" in record.child("hp") or ("abilities" in record and "challenge" in record)


def read(record: Record) -> StatBlock:
    def bonuses(key: str) -> dict[str, object]:
        return {item.text("name"): item.get("modifier") for item in record.children(key)}

    armor = record.child("ac")
    block = StatBlock(
        name=record.text("name"),
        kind=record.text("type"),
        defense=armor.text("value")
        and f"{armor.text('value')} ({armor.text('notes').strip('()')})",
        hp=record.child("hp").get("value"),
        hp_dice=record.child("hp").get("notes"),
        speed=record.get("speed"),
        senses=record.get("senses"),
        cr=None if record.text("player") == "player" else record.get("challenge"),
        stats={key: record.child("abilities").get(key) for key in ABILITIES},
        saves=bonuses("saves"),
        skills=bonuses("skills"),
        resistances=record.get("damage_resistances"),
        vulnerabilities=record.get("damage_vulnerabilities"),
        immunities=record.get("damage_immunities"),
        condition_immunities=record.get("condition_immunities"),
        entries=[
            *record.entries("traits", "trait"),
            *record.entries("actions", "action"),
            *record.entries("bonus_actions", "bonus"),
            *record.entries("reactions", "reaction"),
            *record.entries("legendary_actions", "legendary"),
            *record.entries("mythic_actions", "other"),
        ],
    )
    # The modifier is on top of Dexterity's, so it is 0 for nearly every creature.
    if extra := record.number("initiative_modifier"):
        block.entries.append(Entry("other", "Initiative", f"{extra:+} on top of Dexterity."))
    return block
