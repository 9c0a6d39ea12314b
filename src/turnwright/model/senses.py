"""What can keep one creature from seeing another, and so what a sense can overcome."""

from typing import Final

DARKNESS: Final = 1
BLINDNESS: Final = 2
OBSCUREMENT: Final = 4
INVISIBILITY: Final = 8
DARK_ZONES: Final = 16  # The obscurement of a zone that is `dark`.
HINDRANCES: Final = {
    "darkness": DARKNESS,
    "dark-zones": DARK_ZONES,
    "blindness": BLINDNESS,
    "obscurement": OBSCUREMENT,
    "invisibility": INVISIBILITY,
}
