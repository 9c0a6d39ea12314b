"""Actors of Foundry VTT's dnd5e system. A monster is written out as a printed stat block."""

import re
from contextlib import suppress
from copy import deepcopy

from turnwright.importers.statblocks.block import Entry, Section, StatBlock, Unreadable
from turnwright.importers.statblocks.creature import build_creature
from turnwright.importers.statblocks.formats.foundry_activities import DEEDS, Activity
from turnwright.importers.statblocks.formats.foundry_character import read_character
from turnwright.importers.statblocks.formats.foundry_effects import Affected
from turnwright.importers.statblocks.formats.foundry_items import Actor, Item
from turnwright.importers.statblocks.formats.foundry_numbers import read_numbers
from turnwright.importers.statblocks.formats.foundry_scores import Scores
from turnwright.importers.statblocks.formats.foundry_spells import Spells
from turnwright.importers.statblocks.formats.foundry_uses import Uses
from turnwright.importers.statblocks.formats.record import Record
from turnwright.importers.statblocks.words import slug

_SECTIONS: dict[str, Section] = {
    "action": "action",
    "bonus": "bonus",
    "reaction": "reaction",
    "legendary": "legendary",
    "lair": "other",
    "mythic": "other",
}


_UNREAD = {"text", "ruling", "time", "uses", "recharge", "spends", "restored-by"}


def recognises(record: Record) -> bool:
    return "abilities" in record.child("system") or "abilities" in record.child("data")


def read(record: Record) -> StatBlock:
    if record.text("type") == "character":
        return read_character(record)
    affected = Affected(record)
    actor = Actor(record, Record(affected.system), affected.scores)
    block = read_numbers(actor)
    block.warnings += affected.warnings()
    casters = _add_spells(actor, block) if actor.scores.revised else []
    block.entries = _entries(actor, [item for item in actor.items if item not in casters])
    if actor.scores.revised:
        block.given["edition"] = 2024
        _roll_what_is_unread(actor, block)
    return block


def _roll_what_is_unread(actor: Actor, block: StatBlock) -> None:
    """Where the wording of an action defeats the reader, its activity still has the save."""
    saves = {
        slug(item.name): Activity(item, record)
        for item in actor.items
        for record in reversed(item.activities.values())
        if item.kind == "feat" and record.text("type") == "save"
    }
    if not saves:
        return
    for name, thing in build_creature(deepcopy(block))[0].get("abilities", {}).items():
        if name in saves and "ruling" in thing and thing.keys() <= _UNREAD:
            with suppress(Unreadable):
                keys = saves[name].keys()
                if "save" in keys and DEEDS & keys.keys():
                    keys.pop("time", None)
                    block.given.setdefault("abilities", {})[name] = keys | thing
                    block.entries = [
                        x for x in block.entries if slug(x.name.partition("(")[0]) != name
                    ]


def _add_spells(actor: Actor, block: StatBlock) -> list[Item]:
    """Give it the spells that its features cast. Returns those that do nothing else."""
    uses, scores = Uses(actor.items), actor.scores
    spells, done = Spells(uses), []
    # Spellcasting goes first, so that its spells have their plain names.
    for item in sorted(actor.items, key=lambda item: item.id != "spellcasting"):
        if item.kind == "feat" and item.activation != "legendary":
            cast = [
                activity.text("type") == "cast" and spells.add_cast(item, key, activity, True)
                for key, activity in item.activities.items()
            ]
            done += [item] * all(cast)
    for name in spells.abilities:  # A monster's abilities come from its text alone.
        spells.spells.get(name.removesuffix("-again"), {})["reminder"] = "By hand: using it again."
    if spells.spells:
        block.given["spells"] = {name: uses.as_uses(keys) for name, keys in spells.spells.items()}
        texts = " ".join(item.text() for item in done)
        mark = re.search(r"spell save DC (\d\d?)", texts)
        usual = scores.proficiency + scores.modifier("spellcasting")
        block.stats["spell-attack"] = int(mark[1]) - 8 if mark else usual
    return done


def _entries(actor: Actor, items: list[Item]) -> list[Entry]:
    system, scores, entries = actor.system, actor.scores, []
    for item in items:
        if item.kind not in ("weapon", "feat") and not (item.activation and item.kind != "spell"):
            continue
        if slug(item.name) == "legendary-actions":
            continue
        section = _SECTIONS.get(item.activation, "action" if item.attack else "trait")
        name = item.name + item.limits()
        is_resistance = slug(item.name) == "legendary-resistance"
        if is_resistance or ("trait" in item.properties and not item.attack):
            section = "trait"
        if is_resistance and name == item.name:
            name += f" ({system.child('resources', 'legres').number('max', 3)}/Day)"
        try:
            text, aside = item.prose()
        except Unreadable as fault:
            raise Unreadable(f"{item.name}: {fault}") from None
        entries += [Entry(section, name, text), Entry("other", item.name, aside)]
    spells = [item for item in items if item.kind == "spell" and not item.cached_for()]
    if spells and not any("spellcasting" in slug(entry.name) for entry in entries):
        entries.append(Entry("trait", "Spellcasting", _spell_lists(system, spells, scores)))
    return entries


def _spell_lists(system: Record, spells: list[Item], scores: Scores) -> str:
    """A Spellcasting trait for an actor that has spells and no such trait."""
    bonus = scores.proficiency + scores.modifier("spellcasting")
    lines = [
        f"Its spellcasting ability is {scores.casting or 'int'}"
        f" (spell save DC {8 + bonus}, {bonus:+} to hit with spell attacks)."
    ]
    for spell in spells:
        level = spell.system.number("level")
        slots = system.child("spells", f"spell{level}")
        count = slots.number("override") or slots.number("max") or slots.number("value")
        if uses := spell.system.child("uses").text("max"):
            heading = f"{uses}/day"
        else:
            free = not level or spell.casting_method() == "atwill"
            heading = "At will" if free else f"{level}th level ({count} slots)"
        lines.append(f"{heading}: {spell.name}")
    return "\n".join(lines)
