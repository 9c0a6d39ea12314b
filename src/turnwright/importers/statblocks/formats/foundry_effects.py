"""Foundry's active effects: on an actor, as Mage Armor is, or on an item, as an enchantment is."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from copy import deepcopy

from turnwright.importers.statblocks.block import Data, Unreadable
from turnwright.importers.statblocks.formats.foundry_scores import (
    Scores,
    read_scores,
    spelt,
    system_of,
)
from turnwright.importers.statblocks.formats.record import Record
from turnwright.importers.statblocks.words import DAMAGE_TYPES, SKILLS

SKILL_KEYS = {name[:3]: name for name in SKILLS} | {
    "itm": "intimidation",
    "prc": "perception",
    "prf": "performance",
    "per": "persuasion",
    "slt": "sleight-of-hand",
}
_MODES = ("custom", "multiply", "add", "downgrade", "upgrade", "override")
_FORMULAS = re.compile(
    r"attributes\.(?:(?:ac|init)\.bonus|hp\.bonuses\.\w+)|bonuses\.spell\.dc"
    r"|(?:abilities|skills)\.\w+\.bonuses\.(?:save|check|passive)"
)
_NUMBERS = re.compile(
    r"attributes\.(?:ac\.(?:flat|min)|hp\.(?:temp)?max|(?:movement|senses(?:\.ranges)?)\.[a-z]+)"
    r"|abilities\.\w+\.(?:value|proficient)|skills\.\w+\.value"
)
_WORDS = re.compile(r"attributes\.(?:ac\.(?:calc|formula)|movement\.hover)|traits\.size")
_SETS = re.compile(r"traits\.(?:d[riv]|ci|armorProf|weaponProf)\.value")
_NO_BEARING = re.compile(
    r"traits\.languages|tools\.|attributes\.encumbrance|.*powerfulBuild|token\.|ATL\."
)
_ATTACKS = {
    "mwak": "melee-weapon-attack",
    "rwak": "ranged-weapon-attack",
    "msak": "weapon is spell and weapon is melee",
    "rsak": "weapon is spell and weapon is not melee",
}
_ROLLS = {"save": "save", "check": "check", "skill": "check"}


def changes_of(effect: Record) -> Iterator[tuple[str, str, str]]:
    """Each one's key, mode and value."""
    for change in effect.children("changes") or effect.child("system").children("changes"):
        mode = dict(enumerate(_MODES)).get(change.number("mode", -1), change.text("type"))
        value = change.get("value")
        text = json.dumps(value) if isinstance(value, bool | dict | list) else str(value)
        key = re.sub(r"^(?:system|data)\.", "", change.text("key"))
        yield key, mode, "" if value is None else text.strip()


def is_in_use(item: Record) -> bool:
    unattuned = item.text("attunement") in ("required", "1") and not item.get("attuned")
    return item.get("equipped") is not False and not unattuned


def _is_on(effect: Record) -> bool:
    return not effect.get("disabled") and effect.text("type") != "enchantment"


def lasting_effects(item: Record) -> list[Record]:
    """Those that an item gives its owner. A rider waits for the enchantment that brings it."""
    riders = item.child("flags", "dnd5e", "riders").values("effect")
    own = (x for x in item.children("effects") if x.get("transfer") and x.get("_id") not in riders)
    return list(filter(_is_on, own))


class Affected:
    """An actor's numbers as its effects leave them, and what the effects do to its rolls."""

    def __init__(self, actor: Record, in_rules: Callable[[Record], bool] = lambda _: False) -> None:
        """`in_rules` tells the items whose bearing on rolls and speed the rules already know."""
        self.system = deepcopy(system_of(actor).raw)
        self.modifiers: dict[str, list[Data]] = {}
        self.left: dict[str, list[str]] = {}  # By effect, the keys that are not applied.
        self._takes_modifiers = actor.text("type") == "character"
        self._inherit(actor)
        changes = [
            (name, known, *change)
            for name, effect, known in self._effects(actor, in_rules)
            for change in changes_of(effect)
        ]
        own = Record(self.system)
        for kind, group in own.child("bonuses").raw.items():
            given = ((f"bonuses.{kind}.{key}", str(x)) for key, x in Record(group).raw.items() if x)
            changes += [
                ("bonuses", False, k, "add", x) for k, x in given if k != "bonuses.spell.dc"
            ]
        for key, value in actor.child("flags", "dnd5e").raw.items():
            if value and key in ("initiativeAlert", "initiativeAdv", "weaponCriticalThreshold"):
                changes.append(("bonuses", False, f"flags.dnd5e.{key}", "override", str(value)))
        self.scores = read_scores(actor, own)
        # Scores come first, since the other formulas refer to them.
        for name, known, key, mode, value in sorted(
            changes, key=lambda c: (c[2][:9] != "abilities", c[3] != "multiply", c[3] != "add")
        ):
            if known and not key.startswith(
                ("abilities", "attributes.ac", "attributes.hp", "traits", "attributes.senses")
            ):
                continue
            try:
                applied = self._apply(name, known, key, mode, value)
            except Unreadable:
                applied = False
            if not applied and not known and not _NO_BEARING.match(key):
                self.left.setdefault(name, []).append(
                    key if key.startswith("flags") else f"system.{key}"
                )
            if key.startswith("abilities") and key.endswith("value"):
                self.scores = read_scores(actor, Record(self.system))

    def warnings(self) -> list[str]:
        left = self.left.items()
        return [f'the effect "{name}" is not applied to {", ".join(keys)}' for name, keys in left]

    def _inherit(self, actor: Record) -> None:
        """A character has its race's speeds and senses, unless it has its own."""
        races = [system_of(x) for x in actor.children("items") if x.text("type") == "race"]
        for key in ("movement", "senses"):
            own = _holder(self.system, ["attributes", key])
            for source in (Record(dict(own)), *(race.child(key) for race in races)):
                for name, value in (source.raw | source.child("ranges").raw).items():
                    if own.get(name) in (None, "") or own.get(name) is False:
                        own[name] = value
            own.pop("ranges", None)

    @staticmethod
    def _effects(
        actor: Record, in_rules: Callable[[Record], bool]
    ) -> Iterator[tuple[str, Record, bool]]:
        items = {item.text("_id"): item for item in actor.children("items")}
        copied = set()  # Older versions copy an item's effects to its owner.
        for effect in actor.children("effects"):
            copied.add(origin := effect.text("origin").rpartition(".")[2])
            item = items.get(origin) if origin else None
            if _is_on(effect) and (item is None or is_in_use(system_of(item))):
                yield effect.text("name", "label"), effect, item is not None and in_rules(item)
        for item in actor.children("items"):
            if item.text("_id") not in copied - {""} and is_in_use(system_of(item)):
                for effect in lasting_effects(item):
                    if in_rules(item) and any(
                        effect.child("duration").get(x) for x in ("seconds", "rounds")
                    ):
                        continue  # Such as a rage, which the rules start and end.
                    yield enchanted(item).text("name"), effect, in_rules(item)

    def _apply(self, name: str, known: bool, key: str, mode: str, value: str) -> bool:
        if key == "flags.dnd5e.initiativeAlert":
            key, mode, value = (
                "attributes.init.bonus",
                "add",
                "@prof" if self.scores.revised else "5",
            )
        *path, last = key.replace("senses.ranges", "senses").split(".")
        if _SETS.fullmatch(key) or _WORDS.fullmatch(key):
            _change(_holder(self.system, path), last, mode, value, _SETS.fullmatch(key) is not None)
        elif _NUMBERS.fullmatch(key):
            holder = _holder(self.system, path)
            speeds = Record(self.system).child("attributes", "movement").raw
            local = {f"attributes.movement.{way}": feet or 0 for way, feet in speeds.items()}
            local["attributes.movement.speed"] = speeds.get("walk") or 0
            had = self.scores.total(holder.get(last), local)
            given = self.scores.total(f"{had}*({value})" if mode == "multiply" else value, local)
            others = {"add": had + given, "upgrade": max(had, given), "downgrade": min(had, given)}
            holder[last] = others.get(mode, given)
        elif _FORMULAS.fullmatch(key) and self.scores.sum_of(value).keys() <= {0}:
            holder = _holder(self.system, path)
            had = self.scores.total(holder.get(last)) if mode == "add" else 0
            holder[last] = had + self.scores.total(value)
        elif (
            self._takes_modifiers
            and not known
            and (found := modifiers_for(key, mode, value, self.scores))
        ):
            self.modifiers.setdefault(name, []).extend(found)
        else:
            return False
        return True


def modifiers_for(key: str, mode: str, value: str, scores: Scores) -> list[Data]:
    """What one change is as modifiers; none if the rules have no word for it."""
    parts = key.split(".")
    if key.endswith(".roll.mode") or key == "flags.dnd5e.initiativeAdv":
        edge: Data = {"give": "disadvantage" if value.startswith("-") else "advantage"}
        return [roll | edge for roll in _rolls(parts)]
    if key == "flags.dnd5e.weaponCriticalThreshold":
        return [{"roll": "attack", "if": "weapon-attack", "critical": scores.total(value)}]
    if key in ("traits.dr.value", "traits.di.value", "traits.dv.value") and value in DAMAGE_TYPES:
        take = {"dr": "half", "di": "none", "dv": "double"}[parts[1]]
        return [{"damage": "taken", "take": take, "type": value}]
    if key == "attributes.movement.walk" and mode == "multiply":
        factor = {"0.5": "half", ".5": "half", "2": "double", "0": "none"}.get(value)
        return [{"stat": "speed", "take": factor}] if factor else []
    if stat := {
        "attributes.ac.bonus": "defense",
        "attributes.ac.min": "defense",
        "attributes.movement.walk": "speed",
    }.get(key):
        how = {"add": "add", "upgrade": "at least"}.get(mode, "at most")
        return [{"stat": stat, "at least" if parts[-1] == "min" else how: scores.total(value)}]
    if "bonuses" not in parts or mode != "add":
        return []
    amount: Data = {"add": spelt(scores.sum_of(value))}
    if len(parts) == 3 and parts[1] in _ATTACKS:
        if parts[2] == "attack":
            return [{"roll": "attack", "if": _ATTACKS[parts[1]]} | amount]
        kind = next((kind for kind in DAMAGE_TYPES if f"[{kind}]" in value), "")
        return [
            {"damage": "blow", "if": _ATTACKS[parts[1]]} | amount | ({"type": kind} if kind else {})
        ]
    return [roll | amount for roll in _rolls(parts)]


def _rolls(parts: list[str]) -> list[Data]:
    match parts:
        case ["abilities", score, *rest] if kinds := [x for x in rest if x in _ROLLS]:
            return (
                [{"roll": kinds[0], "if": f"stat is {score}"}]
                if re.fullmatch("str|dex|con|int|wis|cha", score)
                else []
            )
        case ["skills", skill, *_] if skill in SKILL_KEYS:
            return [{"roll": "check", "if": f"skill is {SKILL_KEYS[skill]}"}]
        case ["bonuses", "abilities", kind] if kind in _ROLLS:
            return [{"roll": ["save", "death-save"] if kind == "save" else "check"}]
        case ["attributes", "death", *_]:
            return [{"roll": "death-save"}]
        case ["attributes", "init", *_] | [*_, "initiativeAdv"]:
            return [{"roll": "initiative-check"}]
    return []


def enchanted(item: Record) -> Record:
    """The item as the enchantments that lie on it leave it, but not those that it can bestow."""
    activities = map(Record, system_of(item).child("activities").raw.values())
    offered = [effect.get("_id") for each in activities for effect in each.children("effects")]
    effects = [
        effect
        for effect in item.children("effects")
        if effect.text("type") == "enchantment"
        and not effect.get("disabled")
        and (effect.get("_id") not in offered or effect.get("_id") is None)
        and (effect.get("transfer") or effect.get("origin"))
    ]
    if not effects:
        return item
    system, name = deepcopy(system_of(item).raw), item.text("name")
    for key, mode, value in (change for effect in effects for change in changes_of(effect)):
        if key == "name":
            name = name + value if mode == "add" else value.replace("{}", name)
            continue
        if key == "damage.parts":
            _add_parts(system, value)
            continue
        *path, last = key.split(".")
        holders = [system]
        if kind := re.fullmatch(r"activities\[(\w+)\]", "".join(path[:1])):
            every = map(Record, Record(system).child("activities").raw.values())
            holders, path = [each.raw for each in every if each.text("type") == kind[1]], path[1:]
        for holder in holders if path[:1] != ["description"] else ():
            _change(_holder(holder, path), last, mode, value, last in ("properties", "types"))
    return Record(item.raw | {"system": system, "name": name})


def _add_parts(system: dict[object, object], value: str) -> None:
    """More damage for a weapon's attacks, given as pairs of a formula and a type."""
    with suppress(ValueError, TypeError, RecursionError):
        parts = [
            {"custom": {"enabled": True, "formula": x}, "types": kind}
            for x, kind in json.loads(value)
        ]
        for activity in map(Record, Record(system).child("activities").raw.values()):
            if activity.text("type") == "attack":
                damage = _holder(activity.raw, ["damage"])
                damage["parts"] = [*Record(damage).values("parts"), *parts]


def _change(holder: dict[object, object], key: str, mode: str, value: str, is_set: bool) -> None:
    had = holder.get(key)
    if is_set:
        kept = [] if mode == "override" else Record(holder).values(key)
        holder[key] = [x for x in kept if x != value.lstrip("-")] + [value] * (value[:1] != "-")
    elif mode == "add" and had and isinstance(had, str | int) and value != "true":
        holder[key] = f"{had}+{value}"
    else:
        holder[key] = value
        with suppress(ValueError, RecursionError):
            holder[key] = json.loads(value)


def _holder(record: dict[object, object], path: list[str]) -> dict[object, object]:
    for key in path:
        inner = record.get(key)
        record[key] = record = inner if isinstance(inner, dict) else {}
    return record
