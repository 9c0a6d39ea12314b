"""all.sight: what each side sees and remembers. These are replaced, never changed.

Sets of squares are masks, as `board.masks` lays them out. Sets of creatures and of doors have a
bit for each index.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from turnwright.board.grid import Grid
from turnwright.board.optics import Optics, Vista
from turnwright.board.squares import NOWHERE

ABSENT: Final = -1  # The stance of a creature that is not in the game.


@mypyc_attr(acyclic=True)
class Eye:
    def __init__(self, who: i64, vista: Vista) -> None:
        self.who = who
        self.vista = vista


@mypyc_attr(acyclic=True)
class Outlook:
    """One side's knowledge of the map and of those on it."""

    def __init__(self, ground: int, doors: int, met: int, searched: int, lead: int) -> None:
        self.ground = ground  # The squares that it has seen.
        self.doors = doors  # Those that were open when it last saw them.
        self.met = met  # The creatures that it has seen.
        self.searched = searched  # The squares that it has seen since it last lost an enemy,
        self.lead = lead  # and where it last saw that enemy, until someone has been there.
        # Derived, by `engine.fog`.
        self.view = 0  # The squares that it sees now.
        self.sighted = 0  # The creatures in view, whether or not they are in hiding.
        self.members = 0
        self.fringe = 0  # Those in view whose own squares are not, but are shown for their sake.
        self.eyes: list[Eye] | None = None  # Kept from one glance to the next,
        self.bare = 0  # with the squares that they see.

    def copy(self) -> Outlook:
        outlook = Outlook(self.ground, self.doors, self.met, self.searched, self.lead)
        outlook.view, outlook.sighted = self.view, self.sighted
        outlook.members, outlook.fringe = self.members, self.fringe
        outlook.eyes, outlook.bare = self.eyes, self.bare
        return outlook


@mypyc_attr(acyclic=True)
class Fog:
    def __init__(self, on: bool, clear: bool, sides: dict[str, Outlook]) -> None:
        self.on = on
        self.clear = clear  # Every side sees everything, so `sides` is empty.
        self.sides = sides
        # Derived: all that it was worked out from, so that it is worked out only on a change.
        self.scene: object = None
        self.stances: list[int] = []
        self.lurking = False  # Someone is hidden or out of sight, or a door was shut unseen.
        self.everyone = 0
        self.veiled = 0
        self.grid: Grid | None = None  # Set if a glance will do. See `engine.glance`.
        self.optics: Optics | None = None
        self._side = ""  # The last that was asked about.
        self._outlook: Outlook | None = None

    def of(self, side: str) -> Outlook:
        outlook = self._outlook
        if outlook is None or side != self._side:
            outlook = self._outlook = self.sides.get(side, BLANK)
            self._side = side
        return outlook

    def replacing(self, side: str, outlook: Outlook) -> Fog:
        """The same, but for what one side remembers."""
        return self.with_sides({**self.sides, side: outlook})

    def with_sides(self, sides: dict[str, Outlook]) -> Fog:
        fog = Fog(self.on, False, sides)
        fog.scene, fog.stances, fog.lurking = self.scene, self.stances, self.lurking
        fog.everyone, fog.veiled = self.everyone, self.veiled
        fog.grid, fog.optics = self.grid, self.optics
        return fog


BLANK: Final = Outlook(0, 0, 0, 0, NOWHERE)
NO_FOG: Final = Fog(False, True, {})
CLEAR: Final = Fog(True, True, {})
UNEXPLORED: Final = Fog(True, False, {})
