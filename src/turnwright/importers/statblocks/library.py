"""The bundled spells that a stat block's lists of names come to stand for."""

from functools import cache

from turnwright.importers.statblocks.block import Data
from turnwright.language.files.document import from_data
from turnwright.language.rules import find_layers
from turnwright.language.rules.shelves import Shelves, Stock, shelves_of

RULES = "srd5"


@cache
def _shelves() -> Shelves:
    return shelves_of(find_layers(from_data(RULES, RULES), None))


def library_spell(name: str) -> Data | None:
    """Its keys as they are written, if there is such a spell."""
    library = Stock(_shelves(), "library", {})
    found = [each for each in library.called(name) if library.kind_of(each) == "spell"]
    return _keys(found[0]) if found else None


@cache
def _keys(name: str) -> Data:
    keys: Data = _shelves().entry("library", name).plain()
    return keys
