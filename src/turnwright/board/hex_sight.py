"""Sight and cover among hexes, in the `u` and `v` of `hexes`.

One hex sees another if the line between their centres is clear. As on squares, a line gets by
walls that it only grazes, unless it does so on both sides. Points are whole numbers: a centre
is at u, 3v, and its corners are 0,2 and 1,1 away.
"""

from typing import Final

from mypy_extensions import i64

from turnwright.board.barriers import BOTH, LEFT, RIGHT, Barriers
from turnwright.board.cover import HALF_COVER, NO_COVER, THREE_QUARTERS_COVER, TOTAL_COVER
from turnwright.board.squares import magnitude

# The six steps, clockwise from east.
STEP_U: Final = [2, 1, -1, -2, -1, 1]
STEP_V: Final = [0, 1, 1, 0, -1, -1]

_CORNER_X: Final = [0, 1, 1, 0, -1, -1]
_CORNER_Y: Final = [-2, -1, 1, 2, 1, -1]
_FINE: Final = 16  # Lines are measured this much finer, so that a corner can be drawn in a little.
_SLOPE: Final = 30  # In bits.


def _slope(x: i64, y: i64) -> i64:
    return (x << _SLOPE) // y


def _is_past(a: i64, b: i64, limit: i64) -> bool:
    return (a > limit and b > limit) or (a < -limit and b < -limit)


def _contact(x1: i64, y1: i64, x2: i64, y2: i64) -> i64:
    """The sides on which the hex round 0,0 touches a line that does not end on it."""
    far: i64 = 2 * _FINE
    if (
        _is_past(x1, x2, _FINE)
        or _is_past(x1 + y1, x2 + y2, far)
        or _is_past(x1 - y1, x2 - y2, far)
    ):
        return 0
    dx, dy = x2 - x1, y2 - y1
    aside = x1 * dy - y1 * dx
    half = _FINE * max(2 * magnitude(dx), magnitude(dx) + magnitude(dy))
    return (
        BOTH
        if magnitude(aside) < half
        else LEFT
        if aside == half
        else RIGHT
        if aside == -half
        else 0
    )


class Walls:
    def __init__(self, barriers: Barriers, flat: bool) -> None:
        self.barriers = barriers
        self.flat = flat
        self.along = barriers.height if flat else barriers.width
        self.rows = barriers.width if flat else barriers.height

    def contains(self, u: i64, v: i64) -> bool:
        return 0 <= u < 2 * self.along and 0 <= v < self.rows

    def solid(self, u: i64, v: i64) -> bool:
        """A line along the map's ragged edge passes through hexes beyond it, so those are open."""
        if not self.contains(u, v):
            return u < -2 or u > 2 * self.along + 1 or v < -1 or v > self.rows
        return self.barriers.solid(v, u >> 1) if self.flat else self.barriers.solid(u >> 1, v)

    def is_clear(self, x1: i64, y1: i64, x2: i64, y2: i64) -> bool:
        """Between two fine points in open hexes."""
        if y1 > y2:
            x1, y1, x2, y2 = x2, y2, x1, y1
        sides: i64 = 0
        for v in range(max(y1 // (3 * _FINE), 0), min(y2 // (3 * _FINE) + 2, self.rows)):
            y = 3 * _FINE * v
            top, bottom = max(y1, y - 2 * _FINE), min(y2, y + 2 * _FINE)
            if top > bottom:
                continue
            enters = x1 if top == y1 else x1 + (x2 - x1) * (top - y1) // (y2 - y1)
            leaves = x2 if bottom == y2 else x1 + (x2 - x1) * (bottom - y1) // (y2 - y1)
            u = min(enters, leaves) // _FINE - 1
            u += (u ^ v) & 1
            while u <= max(enters, leaves) // _FINE + 1:
                if self.solid(u, v):
                    sides |= _contact(x1 - _FINE * u, y1 - y, x2 - _FINE * u, y2 - y)
                    if sides == BOTH:
                        return False
                u += 2
        return True

    def sees(self, u1: i64, v1: i64, u2: i64, v2: i64) -> bool:
        if self.solid(u1, v1) or self.solid(u2, v2):
            return u1 == u2 and v1 == v2
        return self.is_clear(_FINE * u1, 3 * _FINE * v1, _FINE * u2, 3 * _FINE * v2)

    def cover(self, u1: i64, v1: i64, u2: i64, v2: i64) -> int:
        """By the lines from the best corner of the first hex to the six of the second."""
        if not self.sees(u1, v1, u2, v2):
            return TOTAL_COVER
        if magnitude(u2 - u1) + magnitude(v2 - v1) <= 2 and magnitude(v2 - v1) <= 1:
            return NO_COVER
        fewest = 6
        for eye in range(6):
            x = _FINE * u1 + (_FINE - 1) * _CORNER_X[eye]
            y = 3 * _FINE * v1 + (_FINE - 1) * _CORNER_Y[eye]
            blocked = 0
            for corner in range(6):
                to_x = _FINE * u2 + (_FINE - 1) * _CORNER_X[corner]
                to_y = 3 * _FINE * v2 + (_FINE - 1) * _CORNER_Y[corner]
                if blocked < fewest and not self.is_clear(x, y, to_x, to_y):
                    blocked += 1
            fewest = blocked
            if fewest == 0:
                return NO_COVER
        return HALF_COVER if fewest <= 3 else THREE_QUARTERS_COVER

    def view(self, u: i64, v: i64) -> list[int]:
        """The squares of all the hexes that this one sees."""
        found: list[int] = []
        if not self.solid(u, v):
            self.note(u, v, found)
            for side in range(6):
                self.sweep(u, v, side, found)
        return found

    def note(self, u: i64, v: i64, found: list[int]) -> None:
        if self.contains(u, v):
            found.append((u >> 1) << 9 | v if self.flat else v << 9 | u >> 1)

    def sweep(self, u: i64, v: i64, side: int, found: list[int]) -> None:
        """Ring by ring between two of the six steps, as though those were the two downward ones.

        A beam is all the rays between two slopes, and each wall cuts its shadow out of them.
        """
        turn = (side + 2) % 6
        along_u: i64 = STEP_U[turn]
        along_v: i64 = STEP_V[turn]
        beams: list[tuple[i64, i64]] = [(_slope(-1, 3), _slope(1, 3))]
        ring: i64 = 0
        while beams:
            ring += 1
            u, v, y = u + STEP_U[side], v + STEP_V[side], 3 * ring
            left: list[tuple[i64, i64]] = []
            for low, high in beams:
                start = low
                first = max((((low * y) >> _SLOPE) + ring) // 2 - 1, 0)
                for n in range(first, min((((high * y) >> _SLOPE) + ring) // 2 + 2, ring) + 1):
                    x = 2 * n - ring
                    if not self.solid(u + n * along_u, v + n * along_v):
                        if low <= _slope(x, y) <= high:
                            self.note(u + n * along_u, v + n * along_v, found)
                        continue
                    # No ray here is level enough for the top or bottom corner to be outermost.
                    near = _slope(x - 1, y - 1 if x < 1 else y + 1)
                    if start < min(near, high):
                        left.append((start, min(near, high)))
                    start = max(start, _slope(x + 1, y - 1 if x > -1 else y + 1))
                if start < high:
                    left.append((start, high))
            beams = left
