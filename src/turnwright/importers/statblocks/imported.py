"""The result of an import."""

import unicodedata
from collections.abc import Collection, Mapping

from turnwright.importers.statblocks.block import Data
from turnwright.importers.statblocks.coverage import coverage
from turnwright.importers.statblocks.steps import (
    IN_FULL,
    NEEDED,
    NEEDED_IN_FULL,
    REPLACED,
    long_hand,
    short_hand,
)
from turnwright.importers.statblocks.words import Namer, slug

_LISTS = ("attacks", "abilities")


class Imported:
    """Creatures by id, in the file's order, and what a game master should know about them."""

    def __init__(self) -> None:
        self.creatures: dict[str, Data] = {}
        self.warnings: list[str] = []
        self._warnings: dict[str, list[str]] = {}
        self._short: dict[str, Data] = {}
        self._namer = Namer(self.creatures)
        self._nicknames: dict[str, set[str]] = {}

    def add(
        self, creature: Data, warnings: list[str], in_roster: bool = False, as_steps: bool = False
    ) -> None:
        key = self._namer.free(slug(creature["name"]) or "creature")
        self.creatures[key] = creature
        if as_steps:
            self._short[key] = creature
            self.creatures[key] = creature | {
                kind: {name: long_hand(thing) for name, thing in creature[kind].items()}
                for kind in _LISTS
                if kind in creature
            }
        # People go by their first names. In a bestiary, a goblin boss must not pass for a goblin.
        for nickname in (key, key.partition("-")[0]) if in_roster else (key,):
            self._nicknames.setdefault(_unaccented(nickname), set()).add(key)
        self._warnings[key] = [f"{key}: {warning}" for warning in warnings]
        self.warnings += self._warnings[key]

    def suited(
        self, key: str, steps: Collection[str], changes: Mapping[str, Collection[str]]
    ) -> Data:
        """The creature for an encounter, which gives these keys of its own to the things named.

        A thing has its short keys if one of those is changed, or if its game lacks these steps.
        """
        creature, has_steps = dict(self.creatures[key]), NEEDED.issubset(steps)
        for kind in (kind for kind in _LISTS if kind in self._short.get(key, ())):
            things = creature[kind] = dict(creature[kind])
            for name, short in self._short[key][kind].items():
                lacking = not has_steps or (IN_FULL in short and NEEDED_IN_FULL not in steps)
                if lacking and ("passive" in short or short.keys() <= {"text", "time", IN_FULL}):
                    creature["notes"] = {name: short["text"]} | creature.get("notes", {})
                    del things[name]
                elif lacking or (IN_FULL not in short and REPLACED & set(changes.get(name, ()))):
                    things[name] = short_hand(short)
        return creature

    def coverage(self, key: str) -> dict[str, list[str]]:
        """What matters in a fight with this creature, as `automated` or for the `narrator`."""
        return coverage(self.creatures[key])

    def warnings_for(self, key: str) -> list[str]:
        """The warnings about the creature with this id."""
        return list(self._warnings.get(key, ()))

    def find(self, name: str) -> str | None:
        """The id of the first creature with this name or id, or of the only one it can mean."""
        key = slug(name)
        meant = {key} if key in self.creatures else self._nicknames.get(_unaccented(key), set())
        return next(iter(meant)) if len(meant) == 1 else None


def _unaccented(name: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", name) if not unicodedata.combining(c))
