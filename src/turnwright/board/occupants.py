"""Which bodies are on each square of a map."""

from typing import Final

from mypy_extensions import i64

from turnwright.board.squares import NOWHERE

NOBODY: Final[list[int]] = []


class Occupants:
    """A grid that lasts, and changes only where a body has moved. Bodies go by their number."""

    def __init__(self) -> None:
        self.width: i64 = 0
        self.height: i64 = 0
        self.squares: list[list[int]] = []  # Row by row.
        self.places: list[int] = []  # For each body, its square and span as `place_of` packs them.

    def clear(self, width: i64, height: i64, bodies: i64) -> None:
        self.width, self.height = width, height
        self.squares = [NOBODY] * (width * height)
        self.places = [place_of(NOWHERE, 0)] * bodies

    def on(self, x: i64, y: i64) -> list[int]:
        if x < 0 or y < 0 or x >= self.width or y >= self.height:
            return NOBODY
        return self.squares[y * self.width + x]

    def move(self, who: int, place: i64) -> None:
        self._mark(who, self.places[who], False)
        self._mark(who, place, True)
        self.places[who] = place

    def _mark(self, who: int, place: i64, there: bool) -> None:
        at, span = place >> 3, place & 7
        if at == NOWHERE:
            return
        left, top = at & 511, at >> 9
        for y in range(top, min(top + span, self.height)):
            for x in range(left, min(left + span, self.width)):
                old = self.squares[y * self.width + x]
                if there:
                    new = [*old, who] if old else [who]
                else:
                    new = [other for other in old if other != who] if len(old) > 1 else NOBODY
                self.squares[y * self.width + x] = new


def place_of(at: i64, span: i64) -> i64:
    return at * 8 + span
