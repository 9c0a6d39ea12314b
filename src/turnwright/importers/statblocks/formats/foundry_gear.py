"""A Foundry character's weapons and armour, with the file's own numbers."""

import re

from turnwright.importers.statblocks import library
from turnwright.importers.statblocks.block import Data
from turnwright.importers.statblocks.formats.foundry_activities import Activity
from turnwright.importers.statblocks.formats.foundry_editions import editions
from turnwright.importers.statblocks.formats.foundry_items import Item, part_formula
from turnwright.importers.statblocks.formats.foundry_scores import spelt
from turnwright.importers.statblocks.formats.record import Record

_TAGS = {
    "amm": "ammunition",
    "fin": "finesse",
    "hvy": "heavy",
    "lgt": "light",
    "lod": "loading",
    "rch": "reach",
    "two": "two-handed",
    "ver": "versatile",
    "mgc": "magical",
    "sil": "silvered",
    "ada": "adamantine",
}
_GROUPS = {"sim": "simple", "mar": "martial", "nat": "natural"}
_TRAINING = {"sim": "simple-weapons", "mar": "martial-weapons", "shl": "shields"}
_TRAINING |= {"lgt": "light-armor", "med": "medium-armor", "hvy": "heavy-armor"}
_MASTERIES = ("cleave", "graze", "nick", "push", "sap", "slow", "topple", "vex")
_MOST_DEXTERITY = {"light": 99, "medium": 2, "heavy": 0}


def proficiencies(traits: Record) -> list[str]:
    keys = [
        str(x) for kind in ("armor_prof", "weapon_prof") for x in traits.child(kind).values("value")
    ]
    return [_TRAINING.get(key, key) for key in keys if key.isalpha()]


def weapon(item: Item, record: Record) -> Data:
    activity, system = Activity(item, record), item.system
    tags = [tag for key, tag in _TAGS.items() if key in item.properties]
    tags += [tag for key, tag in _GROUPS.items() if item.armor_kind.startswith(key)]
    base_item = system.child("type").text("base_item")
    is_plain = item.armor_kind == "simpleM" and (
        item.revised or not {"heavy", "two-handed"} & {*tags}
    )
    if (
        is_plain
        or base_item == "shortsword"
        or (item.revised and item.armor_kind == "martialM" and "light" in tags)
    ):
        tags.append("monk")
    if record.child("attack", "type").text("classification") == "unarmed":
        tags.append("unarmed")
    keys: Data = {"standalone": True, "bonus": item.to_hit(record)}
    parts = [{"damage": activity.dice(x)} | activity.type_of(x) for x in activity.damage_parts()]
    base = system.child("damage", "base")
    if (formula := part_formula(base)) and record.child("damage").get("include_base") is not False:
        rolls = any(item.scores.sum_of(formula, item.local(record)))
        formula += "+@mod" * (rolls and "@mod" not in formula) + f"+{item.magic()}"
        total = item.scores.sum_of(formula, item.local(record))
        parts.insert(0, {"damage": spelt(total)} | activity.type_of(base))
        if "versatile" in tags and rolls:
            stated = re.search(r"d(\d+)", part_formula(system.child("damage", "versatile")))
            keys["two-hand-die"] = int(stated[1]) if stated else min(12, max(total) + 2)
    keys |= parts[0] if parts else {"ruling": item.summary() or item.name}
    keys |= {"extra": parts[1:]} if parts[1:] else {}
    keys |= _distances(activity, "reach" in tags)
    mastered = item.actor.system.child("traits", "weapon_prof", "mastery").values("value")
    if mastered and system.text("mastery") in _MASTERIES:
        keys["mastery"] = system.text("mastery")
    if mastered and base_item not in mastered:
        keys["unmastered"] = True
    return keys | {"tags": tags}


def _distances(activity: Activity, is_long: bool) -> Data:
    item, given = activity.item, activity.part("range")
    near, far, reach = (
        activity.feet(given.get(x), given.text("units")) for x in ("value", "long", "reach")
    )
    ranges = {"range": near} | ({"long-range": far} if far > near else {})
    if near and item.is_ranged(activity.record):
        return ranges | ({"thrown": True} if "thr" in item.properties else {})
    usual = 10 if is_long else 5
    if near and "thr" in item.properties:
        return {"reach": reach or usual} | ranges | {"thrown": "ret" not in item.properties}
    return {"reach": reach or max(near, usual)}


def armour(item: Item) -> Data | None:
    """None if it is neither a suit nor a shield."""
    given, kind = item.system.child("armor"), item.armor_kind
    if item.kind != "equipment" or kind not in (*_MOST_DEXTERITY, "shield"):
        return None
    protects = given.number("value") + item.total(given.get("magical_bonus"))
    keys: Data = {"standalone": True, "protects": protects}
    if kind == "shield":
        return keys | {"held": item.is_equipped, "tags": ["shield"]}
    keys |= {"worn": item.is_equipped, "dex-at-most": given.number("dex", _MOST_DEXTERITY[kind])}
    noisy = "stealthDisadvantage" in item.properties or bool(item.system.get("stealth"))
    if strength := item.system.number("strength"):
        keys["needs-strength"] = strength
    return keys | {"tags": ["suit-of-armour", f"{kind}-armor", *["noisy"] * noisy]}


def in_library(item: Item, name: str) -> str:
    """The library's item that this is. Of the 2024 edition, only a light or a healer's kit is."""
    spellings = (name, item.id, f"{name}-vial", f"{name}-flask", name.removesuffix("s"))
    found = next((x for x in spellings if library.thing(x, "item") is not None), "")
    return found if not item.revised or found in editions()["same items"] else ""
