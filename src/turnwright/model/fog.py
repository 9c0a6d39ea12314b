"""all.sight: what each side sees and remembers. These are replaced, never changed.

Sets of squares are masks, as `board.masks` lays them out. Sets of creatures and of doors have a
bit for each index.
"""

from __future__ import annotations

from typing import Final

from turnwright.board.squares import NOWHERE

ABSENT: Final = -1  # The stance of a creature that is not in the game.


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

    def copy(self) -> Outlook:
        outlook = Outlook(self.ground, self.doors, self.met, self.searched, self.lead)
        outlook.view, outlook.sighted = self.view, self.sighted
        return outlook


class Fog:
    def __init__(self, on: bool, clear: bool, sides: dict[str, Outlook]) -> None:
        self.on = on
        self.clear = clear  # Every side sees everything, so `sides` is empty.
        self.sides = sides
        # Derived: all that it was worked out from, so that it is worked out only on a change.
        self.scene: object = None
        self.stances: list[int] = []
        self.lurking = False  # Someone is hidden or out of sight, or a door was shut unseen.

    def of(self, side: str) -> Outlook:
        return self.sides.get(side, BLANK)

    def replacing(self, side: str, outlook: Outlook) -> Fog:
        """The same, but for what one side remembers."""
        fog = Fog(self.on, False, {**self.sides, side: outlook})
        fog.scene, fog.stances, fog.lurking = self.scene, self.stances, self.lurking
        return fog


BLANK: Final = Outlook(0, 0, 0, 0, NOWHERE)
NO_FOG: Final = Fog(False, True, {})
CLEAR: Final = Fog(True, True, {})
UNEXPLORED: Final = Fog(True, False, {})
