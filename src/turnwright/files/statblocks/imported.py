"""The result of an import."""

from turnwright.files.statblocks.block import Data
from turnwright.files.statblocks.words import Namer, slug


class Imported:
    """Creatures by id, in the file's order, and what a game master should know about them."""

    def __init__(self) -> None:
        self.creatures: dict[str, Data] = {}
        self.warnings: list[str] = []
        self._warnings: dict[str, list[str]] = {}
        self._namer = Namer(self.creatures)

    def add(self, creature: Data, warnings: list[str]) -> None:
        key = self._namer.free(slug(creature["name"]) or "creature")
        self.creatures[key] = creature
        self._warnings[key] = [f"{key}: {warning}" for warning in warnings]
        self.warnings += self._warnings[key]

    def warnings_for(self, key: str) -> list[str]:
        """The warnings about the creature with this id."""
        return list(self._warnings.get(key, ()))

    def find(self, name: str) -> str | None:
        """The id of the first creature with this name or id, ignoring case."""
        key = slug(name)
        return key if key in self.creatures else None
