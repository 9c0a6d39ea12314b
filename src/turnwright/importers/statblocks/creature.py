"""Turning a stat block into a creature as an encounter file has it."""

import re

from turnwright.importers.statblocks import values
from turnwright.importers.statblocks.block import Data, StatBlock
from turnwright.importers.statblocks.coverage import (
    DESCRIPTIVE,
    HEAD_NOTES,
    matters,
    narrated_spells,
)
from turnwright.importers.statblocks.entries import Entries
from turnwright.importers.statblocks.prose.revised.reader import is_revised
from turnwright.importers.statblocks.steps import IN_FULL
from turnwright.importers.statblocks.words import (
    ABILITIES,
    CONDITIONS,
    COUNTS,
    SKILLS,
    ability,
    slug,
)
from turnwright.language.files.mistakes import closest

_KEYS = (
    *("name", "side", "count", "size", "hp", "max-hp", "hp-dice", "defense"),
    *("speed", "speeds", "senses"),
    *("cr", "edition", "tags", "stats", "saves", "skills"),
    *("resistances", "vulnerabilities", "immunities"),
    *("condition-immunities", "resources", "features", "notes"),
    *("attacks", "abilities", "items", "spells"),
)
_EMPTY: tuple[object, ...] = (None, "", [], {})
_ALWAYS_READ = ("armor-class", "speed")
_PIERCES = " (unimpeded by magical Darkness)"
_USUAL_LEGENDARY_ACTIONS = 3


def build_creature(block: StatBlock) -> tuple[Data, list[str]]:
    """The creature and its warnings. Raises `Unreadable` for a value that makes no sense."""
    if block.finished:
        return {"name": block.name} | block.given, list(block.warnings)
    creature: Data = {"name": " ".join(block.name.split()), "features": []}
    for key in ("speeds", "stats", "resources", "notes", "attacks", "abilities", "spells"):
        creature[key] = {}
    creature |= block.given
    warnings = list(block.warnings)
    notes = _read_numbers(block, creature) | _read_movement(block, creature, warnings)
    notes |= _read_bonuses(block, creature) | _read_defenses(block, creature)

    if is_revised(block.entries):
        creature.setdefault("edition", 2024)
    elif any(re.search(r"(?i)(?:weapon|spell) attack[*_]*:", each.text) for each in block.entries):
        creature.setdefault("edition", 2014)
    elif block.revised:
        creature.setdefault("edition", 2024)

    entries = Entries(creature, warnings)
    for name, text in notes.items():
        entries.note(name, text, in_part=name in _ALWAYS_READ or bool(creature.get(name)))
    entries.add_all(block.entries)
    if any(entry.section == "legendary" for entry in block.entries):
        creature["stats"]["legendary"] = _legendary_actions(block.legendary)

    if creature["spells"] and isinstance(cr := creature.get("cr"), int) and cr > 1:
        creature["stats"].setdefault("caster-level", cr)  # An innate caster's cantrips go by it.

    if not creature.keys() & {"hp", "max-hp"}:
        warnings.append("no hit points given; an encounter must add hp")
    warnings += _what_is_left(creature, block.partial, entries.in_part)
    return {key: creature[key] for key in _KEYS if creature.get(key) not in _EMPTY}, warnings


def _read_numbers(block: StatBlock, creature: Data) -> dict[str, str]:
    notes = {}
    creature["size"], creature["tags"] = values.size_and_tags(block.kind)
    if not block.partial or values.as_text(block.hp):
        creature["hp"] = values.hit_points(block.hp)
        if dice := values.hit_dice(block.hp_dice or block.hp, creature["hp"]):
            creature["hp-dice"] = dice
    if not block.partial or values.as_text(block.defense):
        creature["defense"], rest = values.number_and_rest(block.defense, "the armor class", 0)
        if re.search(r"(?<![+\d])\d", rest):  # "(16 with barkskin)", but not "(+1 plate)"
            notes["armor-class"] = values.as_text(block.defense)
    for name, value in block.stats.items():
        if values.as_text(value):
            creature["stats"][name] = values.number(value, ABILITIES.get(name, name))
    if values.as_text(block.cr):
        creature["cr"] = values.challenge(block.cr)
        creature["stats"].setdefault("pb", values.proficiency_bonus(creature["cr"]))
    return notes


def _read_movement(block: StatBlock, creature: Data, warnings: list[str]) -> dict[str, str]:
    speeds, hovers, speed_note = values.speeds(block.speed)
    if speeds:
        creature["speed"] = speeds.pop("walk", 0)
        creature["speeds"] = {way: feet for way, feet in speeds.items() if feet}
    if hovers:
        creature["tags"].append("hover")
    senses, senses_note = values.senses(block.senses)
    if _PIERCES in senses_note:
        creature["features"].append("devils-sight")
        senses, senses_note = values.senses(senses_note.replace(_PIERCES, ""))
    if re.fullmatch(r"blindsight \d+ ft\.? \(blind beyond this radius\)", senses_note):
        senses_note = ""
    if "blind beyond" in values.as_text(block.senses).lower() and senses.get("blindsight"):
        creature["features"].append("sightless")
        creature["stats"]["blind-beyond"] = senses["blindsight"]
    creature["senses"] = {sense: feet for sense, feet in senses.items() if feet}
    if not block.partial:
        missing = [name for key, name in ABILITIES.items() if key not in creature["stats"]]
        missing += ["speed"] * ("speed" not in creature)
        if missing:
            warnings.append(f"no {', '.join(missing)} given, so the rules' defaults apply")
    return {"speed": speed_note, "senses": senses_note}


def _read_bonuses(block: StatBlock, creature: Data) -> dict[str, str]:
    saves, odd_saves = values.bonuses(block.saves, "the saving throws")
    creature["saves"] = {key: bonus for name, bonus in saves.items() if (key := ability(name))}
    odd_saves += [f"{name} {bonus:+}" for name, bonus in saves.items() if not ability(name)]
    skills, odd_skills = values.bonuses(block.skills, "the skills")
    if not skills and (block.partial or all(slug(name) in SKILLS for name in odd_skills)):
        creature["skills"], odd_skills = [_skill(slug(name)) for name in odd_skills], []
    else:
        creature["skills"] = {_skill(name): bonus for name, bonus in skills.items()}
    return {"saves": ", ".join(odd_saves), "skills": ", ".join(odd_skills)}


def _skill(name: str) -> str:
    """A misspelt skill would never apply. One that is like no other may be a game's own."""
    return name if name in SKILLS else closest(name, SKILLS, 88) or name


def _read_defenses(block: StatBlock, creature: Data) -> dict[str, str]:
    notes = {}
    # One list often holds both kinds of immunity.
    parts = re.split(r"([,;])", values.as_text(block.immunities))
    mixed = [part for part in parts if slug(part) in CONDITIONS]
    given = {key: getattr(block, key) for key in ("resistances", "vulnerabilities", "immunities")}
    if mixed:
        given["immunities"] = "".join(part for part in parts if part not in mixed)
    for key, value in given.items():
        creature[key], notes[key] = values.damage_types(value, f"the {key}")
    key = "condition-immunities"
    creature[key], notes[key] = values.conditions([block.condition_immunities, *mixed])
    return notes


def _legendary_actions(given: object) -> int:
    stated = re.search(
        rf"^([1-9])$|\b([1-9]|{'|'.join(COUNTS)}) legendary action|(?:uses: |\()([1-9])",
        values.as_text(given).lower(),
    )
    if not stated:
        return _USUAL_LEGENDARY_ACTIONS
    count = stated[1] or stated[2] or stated[3]
    return COUNTS.get(count) or int(count)


def reminders(thing: Data) -> list[str]:
    """What the thing and its riders tell the narrator, with no prompt."""
    nested = [text for part in thing.values() if isinstance(part, dict) for text in reminders(part)]
    return [thing["reminder"], *nested] if "reminder" in thing else nested


def _what_is_left(creature: Data, in_roster: bool, in_part: list[str]) -> list[str]:
    warnings = []
    for name, thing in (creature["attacks"] | creature["abilities"]).items():
        if IN_FULL in thing:
            continue
        if thing.get("ruling", "").rstrip(".") == thing.get("text", name).rstrip("."):
            warnings.append(f"{name} is left to the narrator")
        elif "ruling" in thing:
            warnings.append(f"{name} leaves this to the narrator: {thing['ruling']}")
        if told := " ".join(reminders(thing)):
            warnings.append(f"{name} only reminds the narrator of this: {told}")
    # A roster's odd column may be a misspelt header, so its text cannot tell whether it matters.
    pressing = [
        name
        for name, text in creature["notes"].items()
        if (name not in DESCRIPTIVE if in_roster else name in HEAD_NOTES or matters(name, text))
    ]
    if notes := [name for name in pressing if name not in in_part]:
        warnings.append(f"kept as notes, not automated: {', '.join(notes)}")
    if in_part := [name for name in pressing if name in in_part]:
        warnings.append(f"applied, but for the exceptions in its note: {', '.join(in_part)}")
    if spells := ", ".join(narrated_spells(creature)):
        warnings.append(f"these spells are left to the narrator: {spells}")
    return warnings
