"""What the bundled rule sets have by name, for a stat block or a sheet to stand on."""

import re
from functools import cache

from turnwright.importers.statblocks.block import Data
from turnwright.language.files.document import from_data
from turnwright.language.rules.layering.layers import find_layers
from turnwright.language.rules.layering.shelves import Shelves, Stock, shelves_of

OLDER, REVISED = "srd5", "srd52"
# Spells for the narrator that take only an action, and that nobody would cast in a fight.
_PEACEFUL = (
    *("animal-messenger", "create-food-and-water", "disguise-self", "gentle-repose", "sending"),
    *("speak-with-dead", "speak-with-plants", "nondetection", "zone-of-truth", "arcane-lock"),
    *("knock", "create-or-destroy-water", "seeming", "modify-memory", "word-of-recall"),
)


@cache
def _shelves(rules: str) -> Shelves:
    return shelves_of(find_layers(from_data(rules, rules), None))


@cache
def _section(section: str) -> dict[str, Data | None]:
    """Its names in srd5. An entry that is on a shelf is None until it is asked for."""
    found: dict[str, Data | None] = {}
    for layer in _shelves(OLDER).layers:
        if not layer.is_shelf and (given := layer.node().entries().get(section)):
            found |= {name: node.plain() or {} for name, node in given.entries().items()}
    return found | dict.fromkeys(_shelves(OLDER).names(section))


@cache
def aliases(section: str) -> dict[str, str]:
    """Each entry's name, by any name that it has."""
    own = _section(section)
    others = {other: name for name in own for other in _shelves(OLDER).others(section, name)}
    return others | {name: name for name in own}


@cache
def features_of_monsters() -> set[str]:
    shelves = _shelves(OLDER)
    found = {
        name
        for name, held in shelves.sections["features"].items()
        if shelves.layers[held[0][0]].name.startswith("monsters/")
    }
    for layer in shelves.layers:
        if layer.name.startswith("monsters/") and not layer.is_shelf:
            given = layer.node().entries().get("features")
            found.update(given.entries() if given else ())
    return found


def names(section: str) -> list[str]:
    return list(_section(section))


def entry(section: str, name: str) -> Data | None:
    """As srd5 has it, if it does."""
    entries = _section(section)
    if name in entries and entries[name] is None:
        entries[name] = _shelves(OLDER).entry(section, name).plain()
    return entries.get(name)


def thing(name: str, kind: str) -> Data | None:
    found = entry("library", name)
    return found if found is not None and found.get("kind", kind) == kind else None


@cache
def revised_entry(section: str, name: str) -> Data | None:
    """The entry as srd52 has it, if that adds or changes it."""
    shelves = _shelves(REVISED)
    held = shelves.sections[section].get(name, ())
    if not any(shelves.layers[place[0]].name.startswith(f"{REVISED}/") for place in held):
        return None
    keys: Data = shelves.entry(section, name).plain()
    return keys


@cache
def library_spell(name: str, revised: bool = False) -> Data | None:
    """Its keys as they are written, if that edition has such a spell."""
    if revised and (found := revised_entry("library", name)):
        return found
    library = Stock(_shelves(OLDER), "library", {})
    called = [each for each in library.called(name) if library.kind_of(each) == "spell"]
    return _shelves(OLDER).entry("library", called[0]).plain() if called else None


def is_peaceful(name: str, spell: Data) -> bool:
    """Whether a spell of the library is too slow or too slight to matter in a fight."""
    if re.search(r"\d (?:min|h)", str(spell.get("time"))):
        return True
    tags = spell.get("tags", ())
    slight = "divination" in tags or "ritual" in tags or not spell.get("level")
    return "ruling" in spell and (slight or name in _PEACEFUL)
