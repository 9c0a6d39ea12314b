"""all.zone: the area that an effect lies on."""

from typing import Final

from turnwright.model.frames import NO_NUMBERS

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
        self.blocks = False
