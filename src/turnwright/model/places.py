"""Where the party is, when a game has more than one map. A place is replaced, never changed."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from turnwright.model.state import State

FIRST: Final = "start"  # The place that a game began in answers to this, whatever its name.


class Place:
    def __init__(self, name: str) -> None:
        self.name = name
        # These are empty for the place that the game began in, whose own are in its history.
        self.title = ""
        self.map = ""  # As JSON.
        self.picture = ""  # In base 64.
        self.picture_type = ""
        self.others: list[State] = []  # The game as it was on leaving each, the latest last.

    def beside(self, others: list[State]) -> Place:
        place = Place(self.name)
        place.title, place.map, place.others = self.title, self.map, others
        place.picture, place.picture_type = self.picture, self.picture_type
        return place

    def is_called(self, name: str) -> bool:
        return name == self.name or (name == FIRST and not self.map)


START: Final = Place(FIRST)
