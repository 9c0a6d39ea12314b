"""Open5e's creatures, versions 1 and 2, from its repository or its API."""

from collections import defaultdict

from turnwright.importers.statblocks.block import Entry, Section, StatBlock
from turnwright.importers.statblocks.formats import fifth_edition_database
from turnwright.importers.statblocks.formats.record import Record
from turnwright.importers.statblocks.prose.revised.reader import is_revised
from turnwright.importers.statblocks.source import Source
from turnwright.importers.statblocks.words import ABILITIES, SKILLS

# Attack rows are not read: their damage types, dice and bonuses contradict the actions' text.
PART_MODELS = ("api_v2.creatureaction", "api_v2.creaturetrait", "api_v2.creatureactionattack")
_PART_FILES = ("creatureaction.json", "creaturetrait.json")

_SECTIONS: dict[str, Section] = {
    "action": "action",
    "bonus_action": "bonus",
    "reaction": "reaction",
    "legendary_action": "legendary",
}


def is_version_1(record: Record) -> bool:
    return any(key in record for key in ("actions_json", "speed_json", "strength_save"))


def is_version_2(record: Record) -> bool:
    return "ability_score_strength" in record or "ability_scores" in record


def read_version_1(record: Record, source: Source) -> StatBlock:
    unpacked = dict(record.raw)
    for key, value in record.raw.items():
        if str(key).lower().endswith("_json"):
            embedded = source.embedded_json(value, str(key)) if isinstance(value, str) else value
            unpacked[str(key)[: -len("_json")]] = embedded
    record = Record(unpacked)
    block = fifth_edition_database.read(record)
    block.saves = {key: record.get(f"{name}_save") for key, name in ABILITIES.items()}
    block.skills = record.get("skills")
    return block


def parts_by_creature(rows: list[Record], source: Source) -> dict[str, list[Record]]:
    """Version 2's actions and traits, from this file or else from the two beside it."""
    if (source.path or source.sent) and not any(row.text("model") in PART_MODELS for row in rows):
        rows = []
        for other in source.neighbours(lambda path: path.name.lower() in _PART_FILES):
            rows += Record({"rows": other.json()}).children("rows")
    parts = defaultdict(list)
    for row in rows:
        if row.text("model") in PART_MODELS[:2]:
            fields = row.child("fields")
            parts[str(fields.get("parent"))].append(fields)
    return parts


def read_version_2(record: Record, parts: list[Record]) -> StatBlock:
    parts = parts + record.children("traits") + record.children("actions")
    parts.sort(key=lambda part: part.number("order_in_statblock"))
    speed = record.child("speed") if "speed" in record else record
    block = StatBlock(
        name=record.text("name"),
        kind=" ".join(
            record.child(key).text("name") or record.text(key) for key in ("size", "type")
        ),
        defense=record.get("armor_class"),
        hp=record.get("hit_points"),
        hp_dice=record.get("hit_dice"),
        speed={way: speed.get(way) for way in ("walk", "fly", "swim", "climb", "burrow", "hover")},
        senses={
            sense: record.get(f"{sense}_range")
            for sense in ("blindsight", "darkvision", "tremorsense", "truesight")
        },
        cr=record.get("challenge_rating", "challenge_rating_text", "challenge_rating_decimal"),
        stats={
            key: record.get(f"ability_score_{name}") or record.child("ability_scores").get(name)
            for key, name in ABILITIES.items()
        }
        | {"pb": record.get("proficiency_bonus"), "initiative": record.get("initiative_bonus")},
        saves=record.get("saving_throws")
        or {key: record.get(f"saving_throw_{name}") for key, name in ABILITIES.items()},
        skills=record.get("skill_bonuses")
        or {skill: record.get(f"skill_bonus_{skill}") for skill in SKILLS},
        resistances=_defense(record, "damage_resistances"),
        vulnerabilities=_defense(record, "damage_vulnerabilities"),
        immunities=_defense(record, "damage_immunities"),
        condition_immunities=_defense(record, "condition_immunities"),
        entries=[_entry(part) for part in parts],
        revised="2024" in (record.child("document").text("key") or record.text("document")),
    )
    if not any("action_type" in part for part in parts):
        block.warnings.append(
            "no actions found: Open5e keeps them in CreatureAction.json, and traits in"
            " CreatureTrait.json, which must be in the same folder"
        )
    doubtful = [entry.name for entry in block.entries if _may_have_lost_its_limit(entry)]
    if doubtful and not (block.revised or is_revised(block.entries)):
        block.warnings.append(
            f"Open5e v2 leaves out some recharges and uses; check {', '.join(doubtful)}"
        )
    return block


def _may_have_lost_its_limit(entry: Entry) -> bool:
    attack = " to hit" in entry.text or "Attack Roll:" in entry.text
    routine = attack or entry.name in ("Multiattack", "Frightful Presence")
    return entry.section == "action" and "(" not in entry.name and not routine


def _defense(record: Record, key: str) -> object:
    """The printed wording if there is one, as the list leaves out "from nonmagical attacks"."""
    if "resistances_and_immunities" in record:
        record = record.child("resistances_and_immunities")
    listed = [Record(item).get("name") or item for item in record.values(key)]
    return record.get(f"{key}_display") or listed


def _entry(part: Record) -> Entry:
    kind = str(part.get("action_type") or "").lower()
    section = _SECTIONS.get(kind, "other") if kind else "trait"
    limits = part.child("usage_limits")
    uses = str(part.get("uses_type") or limits.get("type") or "").lower()
    amount = part.text("uses_param") or limits.text("param")
    brackets = [
        {"per_day": f"{amount}/Day", "recharge_on_roll": f"Recharge {amount}"}.get(uses, ""),
        "Recharges after a rest" if uses == "recharge_after_rest" else "",
        part.text("limited_to_form"),
    ]
    # Ordinary actions have a legendary cost too, which means nothing.
    if section == "legendary":
        brackets.append(f"Costs {part.number('legendary_action_cost', 1)} Actions")
    name = part.text("name") + "".join(f" ({text})" for text in brackets if text)
    return Entry(section, name, part.text("desc"))
