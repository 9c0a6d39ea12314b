"""Encounter files: the rules, the map, and who is there."""

from turnwright.encounters.encounter import (
    Encounter,
    bundled_examples,
    find_encounter,
    load_encounter,
    read_encounter,
)

__all__ = ["Encounter", "bundled_examples", "find_encounter", "load_encounter", "read_encounter"]
