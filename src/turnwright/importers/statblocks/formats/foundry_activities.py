"""A thing's keys from one of a Foundry item's activities, so that any book's content plays."""

import re
from collections.abc import Callable
from contextlib import suppress
from itertools import pairwise

from turnwright.importers.statblocks.block import Data, Unreadable
from turnwright.importers.statblocks.formats.foundry_effects import changes_of, modifiers_for
from turnwright.importers.statblocks.formats.foundry_items import Item, part_formula
from turnwright.importers.statblocks.formats.foundry_scores import spelt
from turnwright.importers.statblocks.formats.record import Record
from turnwright.importers.statblocks.words import (
    ABILITIES,
    CONDITIONS,
    CREATURE_TYPES,
    DAMAGE_TYPES,
)

TOP_LEVEL = 9
DEEDS = {"damage", "heal", "temp-hp", "inflicts", "each target", "on fail", "on hit"}
_SECONDS = {"turn": 6, "round": 6, "minute": 60, "hour": 3600, "day": 86400}
_FEET = {"ft": 1.0, "": 1.0, "m": 10 / 3, "mi": 5280.0, "km": 10000 / 3}
_SHAPES = {
    "radius": "aura",
    "cylinder": "sphere",
    "circle": "sphere",
    "square": "cube",
    "wall": "line",
}
_UNTIL = re.compile(r"until the (start|end) of (your|its|their|the target's) next turn", re.I)
_REPEATS = re.compile(r"end of each of (?:its|their) turns", re.I)
_ON_EACH_HIT = re.compile(r"whenever you hit|each time you hit", re.I)


class Activity:
    def __init__(self, item: Item, record: Record) -> None:
        self.item, self.record, self.kind = item, record, record.text("type")
        self.scores = item.scores
        self.level = item.system.number("level") if item.kind == "spell" else 0
        self.left: list[str] = []  # What its effects do besides.

    def part(self, key: str) -> Record:
        """A spell's activities have its range, target and so on, unless they say otherwise."""
        own, shared = self.record.child(key), self.item.system.child(key)
        is_own = own.get("override") and not self._is_on_each_hit()
        return shared if shared.raw and not is_own else own

    def _is_on_each_hit(self) -> bool:
        return bool(_ON_EACH_HIT.search(self.record.child("activation").text("condition")))

    def keys(self) -> Data:
        """With none of the `DEEDS`, only a narrator can carry it out."""
        keys = self.time() | self.aim() | self.lasting()
        if self.kind == "attack":
            keys["bonus"] = self.item.to_hit(self.record)
            if "range" in keys and not self.item.is_ranged(self.record):
                keys["reach"] = keys.pop("range")
        if self.kind == "attack" and "targets" in keys:
            keys["times"] = keys["targets"]
        keys |= self.harm() | self.healing()
        saves = [x for x in self.record.child("save").values("ability") if x in tuple(ABILITIES)]
        if self.kind == "save" and saves:
            keys |= {"save": saves[0], "mark": self.item.mark(self.record)}
            if "damage" in keys and self._halves():
                keys["half"] = True
        keys |= self.effects(keys)
        if "lasts" in keys and self._is_on_each_hit():
            keys |= self._on_each_hit(keys)
        if keys.keys() >= {"area", "lasts", "damage"} and "inflicts" not in keys:
            self.left.append("what it does on later turns")
        if keys.keys() & {"bonus", "save", "damage"} and "area" not in keys:
            keys.pop("on-self", None)  # Such as a smite, whose range is that of the blow.
        return keys

    def _halves(self) -> bool:
        # Foundry's default is half, so a cantrip has it unless its author took it out.
        is_cantrip = self.item.kind == "spell" and not self.level
        stated = self.record.child("damage").get("on_save")
        return (stated or "half") == "half" and (
            not is_cantrip or "half" in self.item.text().lower()
        )

    def time(self) -> Data:
        given = self.part("activation")
        kind, count = given.text("type"), given.text("value", "cost") or "1"
        if kind in ("minute", "hour", "day") and count.isdecimal():
            return {"time": _span(max(1, int(count)) * _SECONDS[kind])}
        if kind in ("bonus", "reaction"):
            return {"time": kind}
        return {} if kind == "action" or self.item.kind in ("spell", "weapon") else {"time": "free"}

    def feet(self, value: object, unit: str) -> int:
        return 5 * round(self.item.total(value) * _FEET.get(unit, 0) / 5)

    def aim(self) -> Data:
        distance, target = self.part("range"), self.part("target")
        template, affects = target.child("template"), target.child("affects")
        if old := target.text("type"):  # Before dnd5e 4.0, one set of keys told of both.
            is_area = old in (*_SHAPES, *_SHAPES.values(), "cone")
            template = Record(target.raw | {"size": target.get("value")} if is_area else None)
            affects = Record(None if is_area else target.raw | {"count": target.get("value")})
        keys: Data = {}
        if feet := self.feet(distance.get("value"), distance.text("units")):
            keys["range"] = feet
        size = self.feet(template.get("size"), template.text("units"))
        shape = _SHAPES.get(template.text("type"), template.text("type"))
        if size and shape in ("aura", "sphere", "cube", "cone", "line"):
            if shape in ("aura", "sphere"):
                shape = "sphere" if feet > size or (feet and shape == "sphere") else "aura"
            keys["area"] = f"{size} ft {shape}"
            if shape == "aura":
                keys.pop("range", None)
            if (
                shape == "line"
                and (width := self.feet(template.get("width"), template.text("units"))) > 5
            ):
                keys["width"] = width
            if self.kind != "heal" and (affects.text("type") == "enemy" or affects.get("choice")):
                keys["only"] = "enemies"
        elif affects.text("type") == "self" or (
            distance.text("units") == "self" and not affects.text("type")
        ):
            keys["on-self"] = True
        elif (
            self.kind == "save"
            and feet
            and "of your choice" in affects.text("special")
            and not affects.text("count")
        ):
            keys = {"area": f"{feet} ft aura", "only": "enemies"}
        if kinds := [x for x in CREATURE_TYPES if affects.text("special").lower().startswith(x)]:
            keys["affects"] = kinds
        count = self.by_level(lambda up: self.item.total(affects.get("count"), up))
        if count not in ("0", "1") and (self.kind == "heal" or "area" not in keys):
            keys["targets"] = int(count) if count.isdecimal() else count
            if keys.pop("area", None):  # It picks among those in the area.
                keys["range"] = feet or size
        return keys

    def lasting(self) -> Data:
        given = self.part("duration")
        keys: Data = {}
        if unit := _SECONDS.get(given.text("units")):
            keys["lasts"] = _span(max(1, self.item.total(given.get("value"))) * unit)
        if given.get("concentration") or "concentration" in self.item.properties:
            keys["concentration"] = True
        return keys

    def by_level(self, count: Callable[[int], int]) -> str:
        """An expression for a number that hangs on how far above its own level a spell is cast."""
        counts = [count(up) for up in range(TOP_LEVEL - self.level + 1 if self.level else 1)]
        steps = [high - low for low, high in pairwise(counts)]
        if not any(steps):
            return str(counts[0])
        if len(set(steps)) == 1:
            rest = counts[0] - steps[0] * self.level
            text = f"{steps[0]} * chosen-level".removeprefix("1 * ")
            return f"({text} {'-' if rest < 0 else '+'} {abs(rest)})" if rest else f"({text})"
        rises = (f"{n} * (chosen-level > {at})" for at, n in enumerate(steps, self.level) if n)
        return f"({' + '.join([str(counts[0]), *rises])})"

    def rolled(self, part: Record, up: int) -> dict[int, int]:
        if self.item.kind == "spell" and not self.level:
            up = (self.item.caster_level() + 1) // 6
        scaling, local = part.child("scaling"), self.item.local(self.record, up)
        total = self.scores.sum_of(part_formula(part), local)
        times = {"whole": up, "half": up // 2}.get(scaling.text("mode"), 0)
        if faces := next(filter(None, total), 0):
            total[faces] += times * scaling.number("number")
        for faces, count in self.scores.sum_of(scaling.get("formula"), local).items():
            total[faces] = total.get(faces, 0) + times * count
        return {faces: count for faces, count in total.items() if count}

    def dice(self, part: Record) -> str:
        sums = [self.rolled(part, up) for up in range(TOP_LEVEL + 1 if self.level else 1)]
        if sums[0] == sums[-1]:
            return spelt(sums[0])
        terms = []
        for faces in sorted(sums[0] | sums[-1], reverse=True):
            counts = [each.get(faces, 0) for each in sums]
            count = self.by_level(counts.__getitem__)
            terms.append(f"{count}{' ' * (')' in count)}d{faces}" if faces else count)
        return " + ".join(terms).replace("+ -", "- ")

    def damage_parts(self) -> list[Record]:
        return [x for x in self.record.child("damage").children("parts") if part_formula(x)]

    def harm(self) -> Data:
        parts = [{"damage": self.dice(x)} | self.type_of(x) for x in self.damage_parts()]
        return {} if not parts else parts[0] | ({"extra": parts[1:]} if parts[1:] else {})

    def type_of(self, part: Record) -> Data:
        """Of several, the one that its owner has most to do with, as a dragonborn its own."""
        kinds = [kind for kind in part.values("types") if kind in DAMAGE_TYPES]
        kinds.sort(key=lambda kind: kind not in self.item.favoured_types())
        return {"type": kinds[0]} if kinds else {}

    def healing(self) -> Data:
        part = self.record.child("healing")
        if not part_formula(part):
            return {}
        return {"temp-hp" if "temphp" in part.values("types") else "heal": self.dice(part)}

    def effects(self, keys: Data) -> Data:
        linked = [x.get("_id") for x in self.record.children("effects")]
        effects = [x for x in self.item.record.children("effects") if x.get("_id") in linked]
        if not effects or self.kind == "enchant":
            return {}
        # Several are a choice, or stages. Only the first is known to come at once.
        effect, text = effects[0], self.item.text()
        self.left += [x.text("name") for x in effects[1:]]
        found: Data = {}
        duration = effect.child("duration")
        seconds = duration.number("seconds") or 6 * (
            duration.number("rounds") or duration.number("turns")
        )
        if (until := _UNTIL.search(text)) and seconds <= 6 and keys.get("lasts", "6 s") == "6 s":
            whose = "own" if until[2].lower() == "your" else "target's"
            found["until"] = f"{until[1].lower()} of {whose} next turn"
            keys.pop("lasts", None)
        elif seconds and "lasts" not in keys:
            found["lasts"] = _span(seconds)
        if conditions := [x for x in effect.values("statuses") if x in (*CONDITIONS, "dodging")]:
            found["inflicts"] = conditions
            if "save" in keys and _REPEATS.search(text):
                found["repeat-save"] = True
            if "save" in keys and re.search(r"ends .{0,40}if it takes (?:any )?damage", text):
                found["ends-on"] = ["damage"]
        modifiers: list[Data] = []
        is_whole = bool(conditions)
        for change in changes_of(effect):
            with suppress(Unreadable):
                modifiers += modifiers_for(*change, self.scores)
        if modifiers:
            step: Data = {"apply": f"{self.item.id}-effect", "to": "target", "cause": "item"}
            step |= {"until": "item"} if {"lasts", "until"} & {*keys, *found} else {}
            step |= {"while": "concentrating"} if "concentration" in keys else {}
            place = "on hit" if "bonus" in keys else "on fail" if "save" in keys else "each target"
            found[place] = [step | {"modifiers": modifiers}]
        elif not is_whole:
            self.left.insert(0, effect.text("name"))
        return found

    def _on_each_hit(self, keys: Data) -> Data:
        """A curse such as Hex, whose damage comes with each later hit."""
        if "damage" not in keys or keys.keys() & {"bonus", "save"}:
            return {}
        more = {"add damage": keys.pop("damage")} | (
            {"type": keys.pop("type")} if "type" in keys else {}
        )
        trigger = {"on": "hit against self", "when": "actor is source", "do": [more]}
        if "on-self" in keys:
            trigger = {"on": "hit by self", "do": [more]}
        step = {"apply": f"{self.item.id}-effect", "to": "target", "cause": "item", "until": "item"}
        step |= {"while": "concentrating"} if "concentration" in keys else {}
        return {"each target": [step | {"triggers": [trigger]}]}


def _span(seconds: int) -> str:
    size, unit = next(x for x in ((3600, "h"), (60, "min"), (1, "s")) if seconds % x[0] == 0)
    return f"{seconds // size} {unit}"
