"""The result of an import."""

import unicodedata

from turnwright.importers.statblocks.block import Data
from turnwright.importers.statblocks.words import Namer, slug


class Imported:
    """Creatures by id, in the file's order, and what a game master should know about them."""

    def __init__(self) -> None:
        self.creatures: dict[str, Data] = {}
        self.warnings: list[str] = []
        self._warnings: dict[str, list[str]] = {}
        self._namer = Namer(self.creatures)
        self._nicknames: dict[str, set[str]] = {}

    def add(self, creature: Data, warnings: list[str], in_roster: bool = False) -> None:
        key = self._namer.free(slug(creature["name"]) or "creature")
        self.creatures[key] = creature
        # People go by their first names. In a bestiary, a goblin boss must not pass for a goblin.
        for nickname in (key, key.partition("-")[0]) if in_roster else (key,):
            self._nicknames.setdefault(_unaccented(nickname), set()).add(key)
        self._warnings[key] = [f"{key}: {warning}" for warning in warnings]
        self.warnings += self._warnings[key]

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
