"""A player's character from Foundry. It has what its file has, and nothing by default."""

import re
from contextlib import suppress
from copy import deepcopy

from turnwright.importers.statblocks import library
from turnwright.importers.statblocks.block import Data, StatBlock, Unreadable
from turnwright.importers.statblocks.coverage import coverage, matters
from turnwright.importers.statblocks.creature import build_creature
from turnwright.importers.statblocks.formats import foundry_gear as gear
from turnwright.importers.statblocks.formats.foundry_activities import DEEDS, Activity
from turnwright.importers.statblocks.formats.foundry_classes import add_classes, hit_points
from turnwright.importers.statblocks.formats.foundry_editions import editions, feature_for
from turnwright.importers.statblocks.formats.foundry_effects import Affected, lasting_effects
from turnwright.importers.statblocks.formats.foundry_items import Actor, Item
from turnwright.importers.statblocks.formats.foundry_numbers import read_numbers
from turnwright.importers.statblocks.formats.foundry_scores import (
    Scores,
    identifier,
    is_revised,
    read_scores,
    system_of,
)
from turnwright.importers.statblocks.formats.foundry_spells import Spells
from turnwright.importers.statblocks.formats.foundry_uses import COSTS, Uses
from turnwright.importers.statblocks.formats.record import Record
from turnwright.importers.statblocks.words import Namer, slug
from turnwright.model.sheets import PARTY

_LISTS = ("attacks", "abilities", "items")
_RIDES = re.compile(r"when(?:ever)? you (?:use|hit|deal)|can now use", re.I)
_ONLY_GIVES = re.compile(r"-spells$|-lineage-|^fiendish-legacy")  # Spells, which are items too.
_TIMES = ("action", "bonus", "reaction")


def read_character(record: Record) -> StatBlock:
    plain = read_scores(record, system_of(record))
    affected = Affected(record, lambda item: bool(_feature(item, plain)))
    actor = Actor(record, Record(affected.system), affected.scores)
    numbers = read_numbers(actor)
    numbers.partial = True
    now, numbers.hp = hit_points(actor)
    numbers.condition_immunities = actor.system.child("traits", "ci").get("value")
    creature, warnings = build_creature(numbers)
    creature |= {"side": PARTY, "hp": now, "max-hp": numbers.hp}
    creature["edition"] = "2024" if actor.scores.revised else "2014"
    character = _Character(actor, creature, warnings)
    for item in actor.items:  # Its description says more to a game master than the effect's keys.
        if item.text() and affected.left.pop(item.name, []):
            character.leave(item.id, item)
    warnings += affected.warnings()
    character.add_all(affected.modifiers)
    given = {key: value for key, value in character.creature.items() if value not in ([], {})}
    return StatBlock(
        creature["name"], given=given, warnings=character.warnings, finished=True, partial=True
    )


def _feature(item: Record, scores: Scores) -> str:
    """The rules' feature that the item is."""
    if item.text("type") != "feat":
        return ""
    system, title = system_of(item), item.text("name")
    names = [
        slug(title),
        identifier(item),
        slug(re.sub(r"\(.*", "", title)),
        slug(title.rpartition(":")[2]),
    ]
    kind = system.child("type")
    if kind.text("value") == "feat" and names[0] == "lucky":
        return ""  # The feat is not the halfling's trait.
    names += [f"{owner}-{names[2]}" for owner in (*scores.levels, "fighting-style")]
    return feature_for(names, is_revised(system, scores.revised))


class _Character:
    def __init__(self, actor: Actor, creature: Data, warnings: list[str]) -> None:
        self.actor, self.creature, self.warnings = actor, creature, warnings
        self.uses = Uses(actor.items)
        self.spells = Spells(self.uses)
        self.by_hand: list[str] = []
        for key in (*_LISTS, "notes"):
            creature.setdefault(key, {})
        creature["features"] = creature.get("features", [])
        creature["proficiencies"] = gear.proficiencies(actor.system.child("traits"))

    def add_all(self, modifiers: dict[str, list[Data]]) -> None:
        actor, creature = self.actor, self.creature
        features = {id(item): _feature(item.record, actor.scores) for item in actor.items}
        # Features come first, to name their resources; then spells; then the weapon in hand.
        for item in sorted(
            actor.items,
            key=lambda x: (not features[id(x)], x.kind != "spell", not x.system.get("equipped")),
        ):
            try:
                self._add(item, features[id(item)])
            except Unreadable as fault:
                self.warnings.append(f"{item.name} is left to the narrator, as {fault}")
                creature["notes"][item.id] = item.name
        for name, each in modifiers.items():
            # On the item that they come from, they go when it is given away.
            keys = {"while": "carried", "modifiers": each}
            if slug(name) in creature["items"]:
                creature["items"][slug(name)] |= keys
            else:
                trait = {"standalone": True, "text": f"{name}.", "passive": "always"}
                self._store("abilities", slug(name) or "effect", trait | keys)
        creature["spells"] = self.spells.spells
        creature["abilities"] |= self.spells.abilities
        if "+" in creature["spells"].get("eldritch-blast", {}).get("damage", ""):
            # The file has added the modifier already.
            creature["features"] = [x for x in creature["features"] if x != "agonizing-blast"]
        add_classes(actor, creature, self.uses, self.warnings)
        creature |= self.uses.keys
        creature["features"] = list(dict.fromkeys(creature["features"]))
        self._fill_hands()
        if self.by_hand:
            self.warnings.append(f"apply by hand, as its notes say: {', '.join(self.by_hand)}")
        things = creature["abilities"] | creature["spells"]
        ruled = [
            name
            for name in coverage(creature)["narrator"]
            if name not in creature["notes"]
            and "reminder" not in things.get(name, {})
            and creature["spells"].get(name, {}).get("prepared", True)
        ]
        if told := [
            x for x, keys in things.items() if "reminder" in keys and keys.get("prepared", True)
        ]:
            self.warnings.append(
                f"these do only part, and remind you of the rest: {', '.join(told)}"
            )
        if ruled:
            self.warnings.append(f"the narrator is asked what these do: {', '.join(ruled)}")

    def leave(self, name: str, item: Item) -> None:
        """To be applied by hand."""
        self.creature["notes"][name] = " ".join(item.text().split())
        self.by_hand += [name] * (name not in self.by_hand)

    def _add(self, item: Item, feature: str) -> None:
        if feature:
            self._add_feature(item, feature)
        elif item.kind == "spell":
            # The 2024 spell is carried out as the feature, which is offered after a hit.
            is_feature = item.id == "divine-smite" and item.id in self.creature["features"]
            if not item.cached_for() and not is_feature:
                self.spells.add_known(item)
        elif item.kind == "feat":
            self._add_own_feature(item)
        elif (
            item.kind in ("weapon", "equipment", "consumable")
            and item.system.number("quantity", 1) > 0
        ):
            self._add_gear(item)

    def _add_feature(self, item: Item, name: str) -> None:
        tables = editions()
        if name in tables["on the sheet"]:
            return
        parts = tables["parts"].get(name, [])
        self.creature["features"] += [name, *parts]
        revised = library.revised_entry("features", name) if item.revised else None
        gives = (revised or library.entry("features", name) or {}).get("gives", {})
        if len(pools := list(gives.get("resources", ()))) == 1:
            self.uses.names[id(item)] = pools[0]
            self.uses.resource(item, pools[0], item.system.child("uses"))
        if item.revised and name in tables["near features"]:
            self.warnings.append(
                f"{name} plays as in 2014; by hand: {tables['near features'][name]}"
            )
        if item.revised and item.id == "hunters-prey":
            self.warnings.append("hunters-prey is Colossus Slayer; Horde Breaker is by hand")
        if name == "extra-attack":
            most = {"two-extra-attacks": 2, "three-extra-attacks": 3}.get(item.id, 1)
            fighter = self.actor.scores.levels.get("fighter", 0)
            stats = self.creature["stats"]
            stats["extra-attacks"] = max(
                stats.get("extra-attacks", 1), most, 1 + (fighter >= 11) + (fighter >= 20)
            )
        if name == "channel-divinity" and item.revised:
            self._add_activities(item)

    def _add_own_feature(self, item: Item) -> None:
        if item.id in editions()["abilities"]:
            keys = deepcopy(editions()["abilities"][item.id])
            self._store("abilities", item.id, {"standalone": True, "text": item.summary()} | keys)
        elif item.id == "spellcasting":
            if any("ritual" in x.properties for x in self.actor.items) and (
                item.revised or "ritual" in item.text().lower()
            ):
                self.creature["features"].append("ritual-casting")
        elif item.id not in editions()["on the sheet"] and not _ONLY_GIVES.search(item.id):
            is_done = self._add_activities(item) or any(
                x.get("changes") for x in lasting_effects(item.record)
            )
            if not is_done and matters(item.id, item.text()):
                self.leave(item.id, item)
            elif not is_done:
                notes = self.creature["notes"]
                notes["description"] = ", ".join(
                    filter(None, [notes.get("description"), item.name])
                )

    def _add_activities(self, item: Item, skipped: Record | None = None) -> bool:
        """Each that does something, or takes time in a fight, becomes an ability."""
        made: list[tuple[Record, Data]] = []
        casts = False
        for key, record in item.activities.items():
            if record.text("type") == "cast":
                casts |= self.spells.add_cast(item, key, record, False)
            elif record is not skipped:
                try:
                    keys = self._ability(item, record)
                except Unreadable:
                    if len(item.activities) == 1:
                        raise
                    keys = {"standalone": True, "text": item.summary(), "ruling": item.name}
                made += [(record, keys)] * bool(keys)
        if any("ruling" not in keys for _, keys in made):
            made = [(x, keys) for x, keys in made if "ruling" not in keys or x.text("name")]
        for place, (record, keys) in enumerate(made):
            title = slug(record.text("name"))
            is_main = not place and item.kind == "feat" and (len(made) == 1 or "area" in keys)
            is_main &= id(item) not in self.uses.names
            name = item.id if is_main or not title else title
            if not is_main and (item.kind != "feat" or "-" not in title) and title != item.id:
                name = f"{item.id}-{title or record.text('type')}"
            self._store("abilities", name, keys | self.uses.cost(item, record, name))
        return casts or bool(made)

    def _ability(self, item: Item, record: Record) -> Data:
        activity = Activity(item, record)
        keys = activity.keys()
        is_timed = record.child("activation").text("type") in _TIMES
        is_limited = any(
            x.text("type") in COSTS for x in record.child("consumption").children("targets")
        ) and bool(item.activities.get("") is None or item.system.child("uses").text("max"))
        # What rides on something else and costs nothing could be used without end.
        is_rider = record.child("activation").text("condition") or _RIDES.search(item.summary())
        if not is_limited and (not is_timed or (is_rider and activity.kind != "attack")):
            return {}
        named: Data = {"standalone": True, "text": item.summary()}
        if DEEDS & keys.keys():
            if keys.get("time") == "reaction" and named["text"].startswith("When you take damage"):
                keys["tags"] = ["when-hurt"]
                self.creature["features"].append("answers-blows")
            if "take the Dash action as a Bonus Action" in named["text"]:
                keys["each target"] = [
                    *keys.get("each target", ()),
                    {"gain": {"move": "self.speed"}},
                ]
            return (
                named
                | keys
                | ({"reminder": f"By hand: {', '.join(activity.left)}."} if activity.left else {})
            )
        if item.kind != "feat" and "mgc" not in item.properties:
            return {}
        kept = {
            key: keys[key] for key in ("time", "range", "lasts", "concentration") if key in keys
        }
        return named | kept | {"ruling": item.summary() or item.name}

    def _add_gear(self, item: Item) -> None:
        name, count = slug(item.name) or "item", item.system.number("quantity", 1)
        several = {"count": count} if count > 1 else {}
        unattuned = item.system.text("attunement") in ("required", "1") and not item.system.get(
            "attuned"
        )
        if item.kind == "weapon" and item.attack:
            # An enchantment adds its own name, in brackets.
            name = (
                "unarmed"
                if item.id == "unarmed-strike"
                else slug(item.name.partition(" (")[0]) or name
            )
            self._store("attacks", name, gear.weapon(item, item.attack) | several)
            if not unattuned and name != "unarmed":
                self._add_activities(item, item.attack)
        elif (suit := gear.armour(item)) is not None:
            self._store("items", name, suit)
            if item.system.get("proficient") and item.is_equipped:  # As anyone is in elven chain.
                kind = item.armor_kind
                self.creature["proficiencies"].append(
                    "shields" if kind == "shield" else f"{kind}-armor"
                )
        elif not lasting_effects(item.record) and (known := gear.in_library(item, name)):
            self._store(
                "items",
                known,
                several
                | self._own_figures(item, known)
                | ({"attuned": False} if unattuned else {}),
            )
        elif (
            item.kind == "consumable"
            and item.system.child("uses").get("auto_destroy")
            and item.total(item.system.child("uses").get("max")) <= 1
        ):
            self.uses.names[id(item)] = name  # All scrolls have one identifier.
            if any(map(item.spell_of, item.activities)) and self._add_activities(item):
                self.uses.stock(name, count, count, "never")  # Scrolls.
                return
            keys = self._ability(item, next(iter(item.activities.values())))
            if item.armor_kind == "potion" and keys and "damage" not in keys:
                keys = {key: x for key, x in keys.items() if key not in ("time", "on-self")} | {
                    "tags": ["potion"]
                }
            self._store("items", name, (keys or {"standalone": True, "text": item.name}) | several)
        else:
            is_done = unattuned or self._add_activities(item) or lasting_effects(item.record)
            if "mgc" in item.properties or item.armor_kind == "ammo":
                self._store(
                    "items",
                    name,
                    {"standalone": True, "text": item.summary() or item.name} | several,
                )
            if not is_done and "mgc" in item.properties and matters(item.id, item.text()):
                self.leave(name, item)

    @staticmethod
    def _own_figures(item: Item, name: str) -> Data:
        entry = library.thing(name, "item") or {}
        with suppress(Unreadable):
            keys = Activity(item, next(iter(item.activities.values()))).keys()
            return {
                key: keys[key] for key in ("heal", "damage", "mark") if key in keys and key in entry
            }
        return {}

    def _store(self, kind: str, name: str, keys: Data) -> None:
        things = self.creature[kind]
        same = things.get(name, {})
        if kind != "abilities" and name in things and same | {"count": 0} == keys | {"count": 0}:
            same["count"] = same.get("count", 1) + keys.get("count", 1)
        else:
            things[Namer(self.creature["attacks"] | things).free(name)] = keys

    def _fill_hands(self) -> None:
        """The first weapon is the default, so it must be one that can be used with the shield."""
        attacks = self.creature["attacks"]
        shielded = any(keys.get("held") for keys in self.creature["items"].values())

        def awkward(name: str) -> tuple[bool, bool]:
            tags = attacks[name]["tags"]
            return shielded and bool({"two-handed", "ammunition"} & {*tags}), "thrown" in attacks[
                name
            ]

        self.creature["attacks"] = {name: attacks[name] for name in sorted(attacks, key=awkward)}
