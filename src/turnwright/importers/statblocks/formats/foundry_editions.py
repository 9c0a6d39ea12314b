"""Which of the bundled rules' features and spells a Foundry item of either edition can use."""

from functools import cache
from importlib.resources import files

from ruamel.yaml import YAML

from turnwright.importers.statblocks.block import Data
from turnwright.importers.statblocks.library import aliases, features_of_monsters, revised_entry

_USABLE = ("same", "revised", "near")  # The 2024 features that the library can stand for.


@cache
def editions() -> Data:
    tables: Data = YAML(typ="safe").load(
        (files(__package__) / "foundry_editions.yaml").read_bytes()
    )
    return tables


def feature_for(spellings: list[str], revised: bool) -> str:
    """The feature that does this one's work, if the rules have one of its edition."""
    tables = editions()
    for spelling in spellings:
        meant = tables["feature names"].get(spelling, spelling)
        if revised and spelling in tables["revised names"]:
            return str(tables["revised names"][spelling])
        if revised and revised_entry("features", meant):
            return str(meant)
        name = aliases("features").get(meant, "")
        # A Battle Master's Parry and Relentless are not the monsters' traits of those names.
        if name in features_of_monsters() and name not in tables["same features"]:
            continue
        is_usable = any(name in tables[f"{x} features"] for x in _USABLE)
        if name and (not revised or is_usable or revised_entry("features", name)):
            return name
    return ""
