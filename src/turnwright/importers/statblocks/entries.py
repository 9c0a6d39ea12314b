"""Sorting a stat block's paragraphs into features, attacks, abilities, spells and notes."""

import re
from collections import ChainMap
from copy import deepcopy

from turnwright.importers.statblocks.block import Data, Entry, Section, Unreadable
from turnwright.importers.statblocks.known import Known
from turnwright.importers.statblocks.prose import traits, wordings
from turnwright.importers.statblocks.prose.effects import read_effects
from turnwright.importers.statblocks.prose.phrases import (
    SAME_IN_EACH_FORM,
    joined,
    pattern,
    sentences,
    wrong_averages,
)
from turnwright.importers.statblocks.prose.revised import reader as revised
from turnwright.importers.statblocks.prose.revised.actions import read_action
from turnwright.importers.statblocks.prose.revised.holds import bind_other_attacks
from turnwright.importers.statblocks.prose.sequences import SequenceReader, plainly
from turnwright.importers.statblocks.prose.spells import read_spells
from turnwright.importers.statblocks.prose.titles import Title, read_title
from turnwright.importers.statblocks.steps import IN_FULL
from turnwright.importers.statblocks.values import in_feet
from turnwright.importers.statblocks.words import Namer, slug, tidy

MAX_ENTRIES = 200
MAX_ENTRY_LENGTH = 10_000

_BODY_PART = re.compile(
    r"\b(?:bite|claw|tail|slam|tentacle|beak|talon|hoove|hoof|horn|gore|tusk|sting|stinger|fist"
    r"|pincer|pseudopod|constrict|ram|touch|stomp|tendril|unarmed|hair|beard|rake|crush|smother"
    r"|drain|spit|web|shock|wing|antler|fang|tongue|headbutt|kick|punch|maw|jaw|rend|swipe)s?\b"
)
_ONE_OF = r"<me> uses one of the following [\w ]{1,30}[.:]\s"
_OPTION = re.compile(r"(?:^|(?<=\.)\s|\n)((?:[A-Z][a-z]+ ){1,3}[A-Z][a-z]+)[.:] ")
_CALLS = r"<me> (?:can )?(?:make|use)|(?!.*(?:roll|throw):).*, (?:and )?it (?:makes <count>|uses) "
_DEEDS = (
    r"(?:while underwater, )?<me> (?:moves|flies|swims|burrows|teleports|pulls one|casts .+ twice)"
)
_MAGICAL = r"\bmagical(?:ly)?\b|against this magic"
# A legendary action with one of these names would hide the command that every creature has.
_COMMANDS = ("attack", "move", "cast", "dash", "hide", "search", "teleport")
_ENDINGS = ("attack", "cast", "damage", "shaken")


class Entries:
    """Adds the paragraphs of one stat block to its creature."""

    def __init__(self, creature: Data, warnings: list[str]) -> None:
        self.in_part: list[str] = []  # The notes on what is automated, but not all of it.
        self._creature = creature
        self._warnings = warnings
        self._speeds = {"walk": creature.get("speed", 30), **creature["speeds"]}
        self._things = ChainMap[str, Data](creature["attacks"], creature["abilities"])
        self._namer = Namer(self._things)
        self._note_namer = Namer(creature["notes"])
        self._variants: dict[str, str] = {}
        self._magical = False
        self._known = Known(creature, self._namer, self.note)
        self._changes_shape = False
        self._revised: revised.Revised | None = None

    def add_all(self, entries: list[Entry]) -> None:
        if len(entries) > MAX_ENTRIES:
            raise Unreadable(f"it has more than the limit of {MAX_ENTRIES} traits and actions")
        self._changes_shape = any(
            pattern(SAME_IN_EACH_FORM).match(sentence)
            or "toggles" in (wordings.action(tidy(entry.text)) or {}).get("thing", ())
            for entry in entries
            if "each form" in entry.text
            for sentence in sentences(tidy(entry.text))
        )
        if self._creature.get("edition") == 2024:
            self._revised = revised.Revised(self._creature, self._store)
            entries = revised.with_parts_apart(entries)
        # An action may call on others that are printed after it, so those wait their turn.
        callers: list[tuple[Section, Title, str]] = []
        for entry in sorted(entries, key=self._place):
            if len(entry.name) + len(entry.text) > MAX_ENTRY_LENGTH:
                cause = f"is over the limit of {MAX_ENTRY_LENGTH:,} characters"
                raise Unreadable(f'"{entry.name[:40]}" {cause}')
            title, text = read_title(tidy(entry.name)), tidy(entry.text)
            section = entry.section
            if section == "other":
                self.note(title.name, text)
                continue
            text = in_feet(text)
            if self._revised:
                text = revised.regular(title, text, self._creature["name"])
                revised.form_limits(title, self._creature)
                if self._revised.add(section, title, text):
                    continue
            if self._add_trait(title, text):
                continue
            if section == "trait" and self._known.add_trait(title, text):
                continue
            if section == "trait" and self._revised and self._revised.add_passive(title, text):
                continue
            if section == "trait" and (section := traits.cost_of(text)) == "trait":
                applied = title.name in self._creature["features"] or traits.magic_weapons(text)[0]
                self.note(title.name, _with_brackets(entry.name, text), in_part=applied)
            elif (
                title.name == "multiattack"
                or pattern(_CALLS).match(text)
                or (self._revised and section == "legendary" and " casts " in text)
                or (self._revised and section != "reaction" and pattern(_DEEDS).match(text))
            ):
                callers.append((section, title, text))
            else:
                self._add_action(section, title, text)
        self._add_callers(callers)
        self._drop_absent_endings()
        self._known.add_to_attacks()
        bind_other_attacks(self._creature)
        for attack in self._creature["attacks"].values():
            if self._magical and "spell" not in attack.get("tags", ()):
                attack["tags"] = [*attack.get("tags", ()), "magical"]

    def _drop_absent_endings(self) -> None:
        """An effect may be said to end with the use of something that the block does not have."""
        known = {*_ENDINGS, *self._things, *self._creature["spells"]}
        for thing in self._things.values():
            if absent := [word for word in thing.get("ends-on", ()) if word not in known]:
                thing["ends-on"] = [word for word in thing["ends-on"] if word in known]
                ruling = f"It also ends on using {' or '.join(absent)}."
                thing["ruling"] = f"{thing.get('ruling', '')} {ruling}".lstrip()

    def _place(self, entry: Entry) -> tuple[bool, bool]:
        """What can call on an action comes after it."""
        return entry.section == "legendary", entry.section == "reaction" and bool(self._revised)

    def note(self, name: str, text: str, in_part: bool = False) -> None:
        if text:
            name = self._note_namer.free(name)
            self._creature["notes"][name] = text
            self.in_part += [name] * in_part

    def _add_trait(self, title: Title, text: str) -> bool:
        """Add what the rules know of a trait. True if there is no more to do with it."""
        creature, name = self._creature, title.name
        if name == "legendary-resistance" and traits.is_feature(name, text):
            if "uses" not in title.limits:
                return False
            self._feature(name)
            creature["resources"][name] = title.limits["uses"]
            return not title.provisos
        if "spellcasting" in name and not pattern(_DEEDS).match(text):
            casting = read_spells(text, title.limits.get("uses"))
            clash = creature["spells"].keys() & casting.spells.keys()
            creature["spells"] = creature["spells"] | casting.spells | creature["spells"]
            creature["resources"] |= casting.slots
            clash |= {
                key
                for key, value in casting.stats.items()
                if creature["stats"].setdefault(key, value) != value
            }
            if clash or not casting.complete or not casting.spells:
                self.note(name, text, in_part=bool(casting.spells))
            return True
        if title.limits or title.provisos:
            return False
        if traits.is_feature(name, text):
            self._feature(name)
            return True
        if bonus := traits.parry_bonus(text):
            self._feature("parry")
            creature["stats"]["parry"] = bonus
            return True
        if healing := traits.regeneration(text):
            self._feature("regeneration")
            creature["stats"]["regeneration"], types, dies_hard, has_proviso = healing
            if dies_hard:
                self._feature("dies-hard")
            if types:
                self._add_passive(name, text, {"passive": "always", "stops-regeneration": types})
            return not has_proviso
        if passives := traits.passives(text):
            for keys in passives:
                self._add_passive(name, text, keys)
            return True
        magical, complete = traits.magic_weapons(text)
        self._magical |= magical
        return magical and complete

    def _add_passive(self, name: str, text: str, keys: Data) -> None:
        self._creature["abilities"][self._namer.free(name)] = {"text": text} | keys

    def _feature(self, name: str) -> None:
        if name not in self._creature["features"]:
            self._creature["features"].append(name)

    def _add_action(self, section: Section, title: Title, text: str) -> None:
        if opening := pattern(_ONE_OF).match(text):
            before, *parts = _OPTION.split(text[opening.end() :])
            if parts and not before:
                for name, body in zip(parts[::2], parts[1::2], strict=True):
                    option = Title(read_title(name).name, title.shared_limits(), title.provisos)
                    self._add_action(section, option, body.strip())
                return
        # The creature form has no triggers, so only the narrator can time a reaction.
        reading = (
            None
            if section == "reaction"
            else read_effects(text, self._speeds, self._creature["attacks"])
        )
        keys = {} if reading is None else reading.nested()
        unread = [] if reading is None else reading.unread
        is_read = reading is not None
        newer = read_action(text) if self._revised and section != "reaction" else None
        if newer and (reading is None or unread or not newer[1]):
            (keys, unread), reading, is_read = newer, None, True
            if keys.get("move") == "speed":
                keys["move"] = max(self._speeds.values())
        if self._revised:
            keys = revised.keeps_hold(keys)
        known = wordings.attack(text) if "bonus" in keys else wordings.action(text)
        if known is not None and self._known.suits(known):
            self._known.give(title, text, known)
            if "thing" not in known:
                return
            keys[IN_FULL] = known["thing"]
        if pattern(r"being underwater doesn't grant resistance").search(text):
            self._feature("scalding-steam")
        if "bonus" not in keys and pattern(_MAGICAL).search(text):
            keys["tags"] = ["magical"]
        if not is_read:
            self._store(section, title, text, keys, [text.removesuffix(".") or title.name])
            return
        if "bonus" in keys and "tags" not in keys and _BODY_PART.search(title.name):
            keys["tags"] = ["natural"]
        base = self._store(section, title, text, keys, unread)
        for ending, changes in reading.variants.items() if reading else ():
            changed = {k: v for k, v in (deepcopy(keys) | changes).items() if v is not None}
            variant = Title(f"{base}-{ending}", title.limits, title.provisos)
            self._variants[self._store(section, variant, text, changed, unread)] = base
        for amount in wrong_averages(text):
            self._warnings.append(
                f'{base}: the dice in "{amount}" have another average; they are used'
            )

    def _add_callers(self, callers: list[tuple[Section, Title, str]]) -> None:
        # Those that turn out to call on nothing, such as Swallow, can themselves be called on.
        reader = self._sequence_reader()
        waiting = []
        for section, title, text in callers:
            never_called = title.name == "multiattack" or section in ("legendary", "reaction")
            never_called |= bool(self._revised and " twice" in text)
            if never_called or reader.read(plainly(text)[0])[0]:
                waiting.append((section, title, text))
            elif not (self._revised and self._revised.add_caller(section, title, text)):
                self._add_action(section, title, text)
        reader = self._sequence_reader()
        for section, title, text in waiting:
            if self._revised and self._revised.add_caller(section, title, text):
                continue
            wording, keys = plainly(self._revised.plainly(text) if self._revised else text)
            if self._revised:  # It may have named a spell that no list has.
                reader = self._sequence_reader()
            self._known.give(title, text, keys.pop("gives", {}))
            options, unread = reader.read(wording) if section != "reaction" else ([], [])
            if options[1:]:
                title.limits = title.shared_limits()
            for steps in options:
                made = {"sequence": list(steps)} | keys | self._known.proviso(text, steps)
                self._store(section, title, text, made, unread)
            if not options:
                self._add_action(section, title, text)

    def _sequence_reader(self) -> SequenceReader:
        things = self._creature["attacks"] | self._creature["abilities"]
        actions = {name: t for name, t in things.items() if not t.keys() & {"time", "passive"}}
        if self._revised:
            # Foundry times as a bonus action some that the book has in a Multiattack.
            quick = {
                n: t for n, t in things.items() if t.get("time") == "bonus" and "bonus" not in t
            }
            actions = self._creature["spells"] | quick | actions
        variants = {name: base for name, base in self._variants.items() if name in actions}
        return SequenceReader(self._creature["name"], actions, variants)

    def _store(
        self, section: Section, title: Title, text: str, keys: Data, unread: list[str]
    ) -> str:
        name = title.name
        if section == "legendary" and (name in _COMMANDS or self._is_ordinary(name)):
            name = f"legendary-{name}"
        name = self._namer.free(name)
        thing: Data = {"text": text} if text else {}
        if section != "action":
            thing["time"] = section
        thing |= keys | title.limits
        if section != "legendary":
            thing.pop("spends", None)
        provisos = [each for each in title.provisos if not self._is_true_form(each)]
        if provisos != title.provisos:
            thing["unless-self"] = ["transformed"]
        if unread or provisos:
            thing["ruling"] = joined(provisos + unread)
        is_attack = "bonus" in keys and section == "action"
        self._creature["attacks" if is_attack else "abilities"][name] = thing
        return name

    def _is_true_form(self, proviso: str) -> bool:
        """Whether it is "Hag Form Only", for a hag whose change of shape is automated."""
        form = pattern(r"(\w+) form only").fullmatch(proviso)
        words = [*slug(self._creature["name"]).split("-"), *self._creature["tags"]]
        return self._changes_shape and form is not None and form[1].lower() in (*words, "true")

    def _is_ordinary(self, name: str) -> bool:
        return name in self._things and self._things[name].get("time") != "legendary"


def _with_brackets(name: str, text: str) -> str:
    """A note's text, led by the "(1/Turn)" that its key cannot hold."""
    return " ".join([*re.findall(r"\([^()]*\)", tidy(name)), text or tidy(name)])
