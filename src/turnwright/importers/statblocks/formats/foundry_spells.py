"""A Foundry actor's spells: the library's where they are the same, or from their activities."""

import re
from contextlib import suppress
from itertools import takewhile

from turnwright.importers.statblocks import library
from turnwright.importers.statblocks.block import Data, Unreadable
from turnwright.importers.statblocks.formats.foundry_activities import DEEDS, Activity
from turnwright.importers.statblocks.formats.foundry_courses import course_of, going, used_again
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
        keys, again = self._built(item, name)
        self.abilities |= {f"{name}-again": again} if again else {}
        return name, {key: value for key, value in keys.items() if value is not None}

    def _built(self, item: Item, name: str) -> tuple[Data, Data]:
        """Its keys, and those of any ability that it gives while it lasts."""
        level = item.system.number("level")
        tags = [_SCHOOLS.get(item.system.text("school")), item.source_class()]
        tags += [tag for key, tag in _TAGS.items() if key in item.properties]
        keys: Data = {"standalone": True, "text": item.summary(), "level": level}
        keys |= {"tags": list(filter(None, tags))} | (
            {"cost": {f"slot-{level}": 1}} if level else {}
        )
        activities = [Activity(item, record) for record in item.activities.values()]
        # One that takes no slot is not the casting, but something that follows from it.
        casts = [
            x for x in activities if x.record.child("consumption").get("spell_slot") is not False
        ]
        casts = casts or activities
        later = [(x, found) for x in activities if x not in casts and (found := _deeds(x))]
        if "after hit" in item.system.child("activation").text("condition").lower():
            casts.sort(key=lambda each: each.kind != "damage")  # A smite's damage comes first.
        for activity in takewhile(lambda each: each.kind not in ("summon", "transform"), casts):
            if found := _deeds(activity):
                more, again = course_of(item, name, keys | found)
                left = [*activity.left, *(x.record.text("name") or x.kind for x, _ in later)]
                told = {"reminder": f"By hand: {', '.join(left)}."} if left and not more else {}
                return keys | found | told | more, again
        with suppress(Unreadable):
            keys |= casts[0].time() | casts[0].lasting()
            keys |= {key: x for key, x in casts[0].aim().items() if key in ("range", "on-self")}
        wielded = [found for x, found in later if _has_its_own_time(x)]
        if "lasts" in keys and len(wielded) == len(later) == 1 and keys.get("time") == "bonus":
            # Such as a blade of flame. Only its caster can be given the use of it.
            is_own = item.system.child("range").text("units") == "self"
            told = {} if is_own else {"reminder": "By hand: another's use."}
            again = used_again(name, wielded[0], wielded[0].get("time", "action"))
            return keys | told | {"range": None, "on-self": True, "do": [going(name, keys)]}, again
        return keys | {"ruling": keys["text"] or item.name}, {}


def _deeds(activity: Activity) -> Data:
    """Its keys, if they do anything."""
    with suppress(Unreadable):
        if DEEDS & (keys := activity.keys()).keys():
            return keys
    return {}


def _has_its_own_time(activity: Activity) -> bool:
    given = activity.record.child("activation")
    return bool(given.get("override")) and given.text("type") in ("action", "bonus")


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
