"""A stat block as its source gives it, before any of its wording is read."""

from dataclasses import dataclass, field
from typing import Any, Literal

Data = dict[str, Any]
Section = Literal["trait", "action", "bonus", "reaction", "legendary", "other"]


class Unreadable(Exception):
    """A value makes no sense. Whoever knows its place in the file turns this into a mistake."""


@dataclass
class Entry:
    """A named paragraph. The name keeps its limits, as in "Web (Recharge 5-6)"."""

    section: Section
    name: str
    text: str


@dataclass
class StatBlock:
    """Values typed `object` may be numbers, text, lists or mappings, as sources differ."""

    name: str
    line: int = 0  # 0 where the format has no positions
    kind: str = ""  # "Small humanoid (goblinoid), neutral evil"
    defense: object = None
    hp: object = None
    hp_dice: object = None  # where the source keeps them apart from `hp`
    speed: object = None
    senses: object = None
    cr: object = None
    stats: dict[str, object] = field(default_factory=dict)
    saves: object = None
    skills: object = None
    resistances: object = None
    vulnerabilities: object = None
    immunities: object = None
    condition_immunities: object = None
    legendary: object = None  # a number, or the paragraph that opens the legendary actions
    entries: list[Entry] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    fault: str = ""  # why the format could not read it
    revised: bool = False  # its source or its layout is of 2024, whatever its wording
    partial: bool = False  # a roster's row, which need not have hit points or a defense
    given: Data = field(default_factory=dict)  # keys that are already in the creature form
    finished: bool = False  # `given` is the whole creature
