"""Which bodies are on each square of a map."""

from typing import Final

from mypy_extensions import i64

from turnwright.board.hexes import Hexes
from turnwright.board.squares import NOWHERE

SEVERAL: Final = 255
_NO_SQUARES: Final = bytearray()


class Body:
    """Where one body is marked."""

    def __init__(self, who: i64) -> None:
        self.who = who
        self.at: i64 = NOWHERE
        self.span: i64 = 0
        self.alone: Final = [self]  # A square's list, when it has the square to itself.


NOBODY: Final[list[Body]] = []


class Occupants:
    """A grid that lasts, and changes only where a body has moved."""

    def __init__(self) -> None:
        self.width: i64 = 0
        self.height: i64 = 0
        self.hexes: Hexes | None = None
        self.squares: list[list[Body]] = []  # Row by row.
        self.taken = _NO_SQUARES  # For each: 0, 1 more than a lone body's number, or SEVERAL.
        self.bodies: list[Body] = []
        self.kept_for: object = None  # See `occupancy.occupants_of`.

    def clear(self, width: i64, height: i64, hexes: Hexes | None, bodies: i64) -> None:
        self.width, self.height, self.hexes = width, height, hexes
        self.squares, self.taken = [NOBODY] * (width * height), bytearray(width * height)
        self.bodies, self.kept_for = [Body(who) for who in range(bodies)], None

    def on(self, x: i64, y: i64) -> list[Body]:
        if x < 0 or y < 0 or x >= self.width or y >= self.height:
            return NOBODY
        return self.squares[y * self.width + x]

    def move(self, body: Body, at: i64, span: i64) -> None:
        self._mark(body, False)
        body.at, body.span = at, span
        self._mark(body, True)

    def _mark(self, body: Body, there: bool) -> None:
        if body.at == NOWHERE:
            return
        left, top = body.at & 511, body.at >> 9
        if body.span == 1:
            if left < self.width and top < self.height:
                self._mark_at(top * self.width + left, body, there)
        elif self.hexes is not None:
            for sq in self.hexes.around(body.at, body.span, 0, self.width, self.height):
                self._mark_at((sq >> 9) * self.width + (sq & 511), body, there)
        else:
            for y in range(top, min(top + body.span, self.height)):
                for x in range(left, min(left + body.span, self.width)):
                    self._mark_at(y * self.width + x, body, there)

    def _mark_at(self, index: i64, body: Body, there: bool) -> None:
        old = self.squares[index]
        if there:
            new = body.alone if old is NOBODY else old + body.alone
        else:
            new = [other for other in old if other is not body] if len(old) > 1 else NOBODY
        self.squares[index] = new
        if len(new) == 1:
            self.taken[index] = min(new[0].who + 1, SEVERAL)
        else:
            self.taken[index] = SEVERAL if new else 0
