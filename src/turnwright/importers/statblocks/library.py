"""The bundled spells that a stat block's lists of names come to stand for."""

import re
from functools import cache

from turnwright.importers.statblocks.block import Data
from turnwright.language.files.document import from_data
from turnwright.language.rules import find_layers
from turnwright.language.rules.shelves import Shelves, Stock, shelves_of

RULES = "srd5"
# Spells for the narrator that take only an action, and that nobody would cast in a fight.
_PEACEFUL = (
    *("animal-messenger", "create-food-and-water", "disguise-self", "gentle-repose", "sending"),
    *("speak-with-dead", "speak-with-plants", "nondetection", "zone-of-truth", "arcane-lock"),
    *("knock", "create-or-destroy-water", "seeming", "modify-memory", "word-of-recall"),
)


@cache
def _shelves() -> Shelves:
    return shelves_of(find_layers(from_data(RULES, RULES), None))


def library_spell(name: str) -> Data | None:
    """Its keys as they are written, if there is such a spell."""
    library = Stock(_shelves(), "library", {})
    found = [each for each in library.called(name) if library.kind_of(each) == "spell"]
    return _keys(found[0]) if found else None


def is_peaceful(name: str, spell: Data) -> bool:
    """Whether a spell of the library is too slow or too slight to matter in a fight."""
    if re.search(r"\d (?:min|h)", str(spell.get("time"))):
        return True
    tags = spell.get("tags", ())
    slight = "divination" in tags or "ritual" in tags or not spell.get("level")
    return "ruling" in spell and (slight or name in _PEACEFUL)


@cache
def _keys(name: str) -> Data:
    keys: Data = _shelves().entry("library", name).plain()
    return keys
