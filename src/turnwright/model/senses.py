"""What can keep one creature from seeing another, and so what a sense can overcome."""

from typing import Final

DARKNESS: Final = 1
BLINDNESS: Final = 2
OBSCUREMENT: Final = 4
INVISIBILITY: Final = 8
MAGICAL_DARKNESS: Final = 16  # The obscurement of a zone with darkness in its name.
HINDRANCES: Final = {
    "darkness": DARKNESS,
    "magical-darkness": MAGICAL_DARKNESS,
    "blindness": BLINDNESS,
    "obscurement": OBSCUREMENT,
    "invisibility": INVISIBILITY,
}
