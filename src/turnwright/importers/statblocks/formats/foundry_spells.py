"""A Foundry actor's spells: the library's where they are the same, or from their activities."""

import re
from contextlib import suppress

from turnwright.importers.statblocks import library
from turnwright.importers.statblocks.block import Data, Unreadable
from turnwright.importers.statblocks.formats.foundry_activities import DEEDS, Activity
from turnwright.importers.statblocks.formats.foundry_courses import course_of
from turnwright.importers.statblocks.formats.foundry_editions import editions
from turnwright.importers.statblocks.formats.foundry_items import Item, part_formula
from turnwright.importers.statblocks.formats.foundry_uses import Uses
from turnwright.importers.statblocks.formats.record import Record
from turnwright.importers.statblocks.words import slug, unsigned

_SCHOOLS = {
    name[:3]: name
    for name in (
        "abjuration",
        "conjuration",
        "divination",
        "enchantment",
        "evocation",
        "illusion",
        "necromancy",
    )
} | {"trs": "transmutation"}
_TAGS = {"vocal": "verbal", "somatic": "somatic", "material": "material", "ritual": "ritual"}
_KNOW_THEIR_SPELLS = {"bard", "ranger", "sorcerer", "warlock"}  # In 2014.
_TOP_PACT_SLOT = 5


class Spells:
    def __init__(self, uses: Uses) -> None:
        self.spells: dict[str, Data] = {}
        self.abilities: dict[str, Data] = {}  # For using a spell again while it lasts.
        self._uses = uses

    def add_known(self, item: Item) -> None:
        """One of a character's own, which takes a slot unless it says otherwise."""
        level, way = item.system.number("level"), item.casting_method()
        name, keys = self._keys(item)
        free = self._free_uses(item, name)
        if way == "pact" and level > _TOP_PACT_SLOT and not free:
            free = {"cost": {}, "uses": 1}
        if way in ("atwill", "innate") or "uses" in free:
            self.spells.setdefault(name, keys | {"cost": {}} | free)
            return
        if level and not self._is_prepared(item):
            keys["prepared"] = False
        if name not in self.spells or "prepared" in self.spells[name]:
            self.spells[name] = keys
        if free and level:
            self.spells[f"{name}-free"] = self._copy(name, keys) | free

    def add_cast(self, item: Item, key: str, activity: Record, is_monster: bool) -> bool:
        """One that a feature or an item casts. False if the file has no copy of the spell."""
        spell = item.spell_of(key)
        if spell is None:
            return False
        if item.system.text("attunement") == "required" and not item.system.get("attuned"):
            return True
        name, keys = self._keys(spell)
        own = name
        if name in self.spells or not (is_monster or item.kind == "feat"):
            own, keys = f"{name}-from-{item.id}", self._copy(name, keys)
        given = activity.child("spell")
        if (level := given.number("level")) > spell.system.number("level"):
            keys["level"] = level
        if activity.child("activation").get("override"):
            keys |= {"time": "action"} | Activity(item, activity).time()
        numbers = given.child("challenge")
        if numbers.get("override") and numbers.text("save"):
            keys["mark" if "standalone" in keys else "dc"] = item.total(numbers.get("save"))
        if numbers.get("override") and numbers.text("attack") and spell.attack:
            keys["bonus"] = item.total(numbers.get("attack"))
        keys |= {"cost": {}} | self._uses.cost(item, activity, own)
        if (
            activity.child("consumption").get("spell_slot")
            and item.kind == "feat"
            and not is_monster
            and not keys["cost"]
            and name in self.spells
        ):
            return True
        self.spells[own] = keys
        return True

    @staticmethod
    def _copy(name: str, keys: Data) -> Data:
        kept = {key: value for key, value in keys.items() if key != "prepared"}
        return kept if "standalone" in keys else {"base": name} | kept

    def _free_uses(self, item: Item, name: str) -> Data:
        found = self._uses.resource(item, f"{name}-uses", item.system.child("uses"))
        return {"cost": {f"{name}-uses": 1}} if found else {}

    def _is_prepared(self, item: Item) -> bool:
        system = item.system
        if system.get("prepared") or system.child("preparation").get("prepared"):
            return True
        if item.casting_method() in ("always", "pact"):
            return True
        classes = {item.source_class()} - {""} or set(item.scores.levels)
        return not item.scores.revised and classes <= _KNOW_THEIR_SPELLS | {"fighter", "rogue"}

    def _keys(self, item: Item) -> tuple[str, Data]:
        tables = editions()
        spellings = (slug(item.name), item.id, unsigned(item.name))
        name = next(
            (x for x in spellings if library.thing(x, "spell") is not None), slug(item.name)
        )
        entry = library.thing(name, "spell")
        revised = library.revised_entry("library", name) if item.revised else None
        if revised and name not in tables["built spells"]:
            return name, _differences(item, revised)
        if entry is not None and (not item.revised or name in tables["same spells"]):
            told = {"text": item.summary() or item.name} if item.revised else {}
            # So that a 2014 cure keeps its dice under srd52.
            later = _differences(item, library.revised_entry("library", name) or entry)
            cure = {"heal": later["heal"]} if "heal" in later else {}
            return name, told | cure | _differences(item, entry)
        keys = self._built(item)
        if "ruling" not in keys:
            more, again = course_of(item, name, keys)
            keys |= more | ({"reminder": None} if more else {})
            self.abilities |= {f"{name}-again": again} if again else {}
        return name, {key: value for key, value in keys.items() if value is not None}

    def _built(self, item: Item) -> Data:
        level = item.system.number("level")
        tags = [_SCHOOLS.get(item.system.text("school")), item.source_class()]
        tags += [tag for key, tag in _TAGS.items() if key in item.properties]
        keys: Data = {"standalone": True, "text": item.summary(), "level": level}
        keys |= {"tags": list(filter(None, tags))} | (
            {"cost": {f"slot-{level}": 1}} if level else {}
        )
        activities = [Activity(item, record) for record in item.activities.values()]
        if "after hit" in item.system.child("activation").text("condition").lower():
            activities.sort(key=lambda each: each.kind != "damage")  # A smite's damage comes first.
        for activity in activities:
            with suppress(Unreadable):
                if DEEDS & (found := activity.keys()).keys():
                    if activity.left:
                        found["reminder"] = f"By hand: {', '.join(activity.left)}."
                    return keys | found
        with suppress(Unreadable):
            keys |= activities[0].time() | activities[0].lasting()
            keys |= {
                key: x for key, x in activities[0].aim().items() if key in ("range", "on-self")
            }
        return keys | {"ruling": keys["text"] or item.name}


def _differences(item: Item, entry: Data) -> Data:
    """The file's own numbers, where they are not the library's."""
    activities = [Activity(item, record) for record in item.activities.values()]
    first = activities[0]
    keys: Data = {}
    ability = item.casting_ability()
    if item.scores.modifier(ability) != item.scores.modifier("spellcasting"):
        keys["dc"] = item.mark(Record({"save": {"dc": {"calculation": "spellcasting"}}}))
        if "bonus" in entry and item.attack:
            keys["bonus"] = item.to_hit(item.attack)
    if first.kind == "save" and not first.record.child("save", "dc").text("calculation"):
        keys |= (
            {"dc": item.mark(first.record)}
            if first.record.child("save", "dc").text("formula")
            else {}
        )
    with suppress(Unreadable):
        aim, time = first.aim(), first.time().get("time", "action")
        if {time, entry.get("time", "action")} == {"action", "bonus"}:
            keys["time"] = time
        was_touch = item.revised and "inflicts" in entry and not entry.keys() & {"area", "on-self"}
        if "range" in aim and aim["range"] != entry.get("range", 5 if was_touch else aim["range"]):
            keys["range"] = aim["range"]
        ours, theirs = (str(x.get("area", "")).partition(" ") for x in (entry, aim))
        if ours[0] and ours[2] == theirs[2] and ours[0] != theirs[0] and "do" not in entry:
            keys["area"] = aim["area"]
        harm = [(x, part) for x in activities for part in x.damage_parts()]
        cures = [(x, x.record.child("healing")) for x in activities]
        cures = [(x, part) for x, part in cures if part_formula(part)]
        for key, parts in (("damage", harm), ("heal", cures)):
            if key in entry and "extra" not in entry and len(parts) == 1:
                activity, part = parts[0]
                if not _agree(activity, part, str(entry[key])):
                    keys |= {key: activity.dice(part)} | (
                        {"grows": False} if "grows" in entry else {}
                    )
                kinds = part.values("types")
                if key == "damage" and "type" in entry and kinds and entry["type"] not in kinds:
                    keys |= activity.type_of(part)
    return keys


def _agree(activity: Activity, part: Record, ours: str) -> bool:
    item = activity.item
    scales = activity.level and part.child("scaling").text("mode")
    for up in (0, 1, 2) if scales else (0,):
        words = {
            "chosen-level": activity.level + up,
            "cantrip-dice": 1 + (item.caster_level() + 1) // 6,
        }
        words["spell-mod"] = item.scores.modifier(item.casting_ability())
        written = re.sub("|".join(words), r"@\g<0>", ours)
        if item.scores.sum_of(written, words) != activity.rolled(part, up):
            return False
    return True
