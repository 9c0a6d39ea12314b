"""all.zone: the area that an effect lies on."""

from typing import Final

from turnwright.board.squares import NOWHERE
from turnwright.model.frames import NO_NUMBERS, NO_WORDS

# Whom a zone touches, as seen from whoever made it.
WHOM: Final = ["everyone", "others", "enemies", "allies"]
EVERYONE: Final = 0
OTHERS: Final = 1
ENEMIES: Final = 2
ALLIES: Final = 3

CROSSING: Final = "crossing"  # The name under which one inside is known to have just come in.


class Zone:
    """It is never changed once its effect has begun, so copies of a game share it."""

    def __init__(self) -> None:
        self.squares = NO_NUMBERS  # Of one that is fixed.
        self.bottom = 0  # The lowest and highest levels that it fills.
        self.top = 0
        self.radius = 0  # In feet, of one that moves with its effect's bearer.
        self.flat = False  # It touches only those on the floor.
        self.whom = EVERYONE
        self.difficult = False
        self.obscures = False
        self.dark = False  # It obscures by being dark, which some senses overcome.
        self.blocks = False
        self.solid = False  # It gives total cover from whatever is on its other side.
        self.cover = 0  # Or this much, up to 3, though it can be walked through.
        self.affects = NO_WORDS  # If any, it touches only creatures with one of these tags.
        self.spares = NO_WORDS
        self.middle = NOWHERE  # Of one that is fixed: the square that it was aimed at.
        self.sphere = -1  # Its radius in feet, if it is one. Moved, it is fitted to the walls anew.
        self.spreads = False

    def copy(self) -> "Zone":
        zone = Zone()
        zone.squares, zone.bottom, zone.top = self.squares, self.bottom, self.top
        zone.radius, zone.flat, zone.whom = self.radius, self.flat, self.whom
        zone.difficult, zone.obscures, zone.dark = self.difficult, self.obscures, self.dark
        zone.blocks, zone.solid, zone.cover = self.blocks, self.solid, self.cover
        zone.affects, zone.spares = self.affects, self.spares
        zone.middle, zone.sphere, zone.spreads = self.middle, self.sphere, self.spreads
        return zone
