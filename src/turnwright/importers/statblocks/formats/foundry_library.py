"""What the library of `srd5` has, and which of it a thing from either edition can use."""

from functools import cache
from importlib.resources import files

from ruamel.yaml import YAML

from turnwright.importers.statblocks.block import Data
from turnwright.language.files.document import from_data
from turnwright.language.rules.layers import find_layers
from turnwright.language.rules.shelves import Shelves, shelves_of

_USABLE = ("same", "revised", "near")  # The 2024 features that the library can stand for.


@cache
def _shelves(rules: str = "srd5") -> Shelves:
    return shelves_of(find_layers(from_data(rules, rules), None))


@cache
def _section(section: str) -> dict[str, Data | None]:
    """Its names. An entry that is on a shelf is None until it is asked for."""
    found: dict[str, Data | None] = {}
    for layer in _shelves().layers:
        if not layer.is_shelf and (given := layer.node().entries().get(section)):
            found |= {name: node.plain() or {} for name, node in given.entries().items()}
    return found | dict.fromkeys(_shelves().names(section))


@cache
def _aliases(section: str) -> dict[str, str]:
    names = _section(section)
    others = {other: name for name in names for other in _shelves().others(section, name)}
    return others | {name: name for name in names}


@cache
def _of_monsters() -> set[str]:
    shelves = _shelves()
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
    """With no section that has it, None."""
    entries = _section(section)
    if name in entries and entries[name] is None:
        entries[name] = _shelves().entry(section, name).plain()
    return entries.get(name)


@cache
def editions() -> Data:
    tables: Data = YAML(typ="safe").load(
        (files(__package__) / "foundry_editions.yaml").read_bytes()
    )
    return tables


def feature(spellings: list[str], revised: bool) -> str:
    """The feature that does this one's work, if the rules have one of its edition."""
    tables = editions()
    for spelling in spellings:
        meant = tables["feature names"].get(spelling, spelling)
        name = _aliases("features").get(meant, "")
        # A Battle Master's Parry and Relentless are not the monsters' traits of those names.
        if name in _of_monsters() and name not in tables["same features"]:
            continue
        if name and (not revised or any(name in tables[f"{x} features"] for x in _USABLE)):
            return name
    return ""


def thing(name: str, kind: str) -> Data | None:
    found = entry("library", name)
    return found if found is not None and found.get("kind", kind) == kind else None


@cache
def revised_entry(section: str, name: str) -> Data | None:
    """The entry as `srd52` has it, if that changes it."""
    shelves = _shelves("srd52")
    if len(shelves.sections[section].get(name, ())) < 2:
        return None
    keys: Data = shelves.entry(section, name).plain()
    return keys
