"""All that can be seen from a point, found by sweeping rays away from it a row at a time.

A ray is known by its slope, the columns that it moves for each row, in whole numbers of
1/2**20. A beam is all the rays between two slopes, and each obstacle cuts its shadow out of them.
"""

from bisect import bisect_left
from typing import Final

from mypy_extensions import i64

from turnwright.board.barriers import EDGED, HALF, SHIFT, SOLID, UNIT, Barriers, centre
from turnwright.board.cover import corner_of
from turnwright.board.masks import Masks
from turnwright.board.squares import body, x_of, y_of

_SLOPE: Final = 20
_LEVEL: Final = 1 << 40  # The slope of a ray that never leaves its row.
_GRAZE: Final = 4  # In units: a beam that is no farther into a square than this misses it.
_INSET: Final = 8

Beam = tuple[int, int]


class _Obstacle:
    """A segment, or with `solid` the rectangle that has it as a diagonal. x1 is not past x2."""

    def __init__(self, x1: i64, y1: i64, x2: i64, y2: i64, solid: bool) -> None:
        self.x1 = x1
        self.y1 = y1
        self.x2 = x2
        self.y2 = y2
        self.solid = solid


class _Band:
    """The obstacles between two levels within one row, from left to right."""

    def __init__(self, obstacles: list[_Obstacle]) -> None:
        self.obstacles = sorted(obstacles, key=lambda each: each.x1)
        self.ends: list[int] = []  # How far right any obstacle so far reaches.
        for each in self.obstacles:
            self.ends.append(max(each.x2, self.ends[-1]) if self.ends else each.x2)


def _slope(dx: i64, dy: i64) -> i64:
    if dy == 0:
        return _LEVEL if dx > 0 else -_LEVEL
    return (dx << _SLOPE) // (dy if dy > 0 else -dy)


class Vista:
    """A body's view, in the forms that are quickest to use."""

    def __init__(self, optics: "Optics", at: int, span: int) -> None:
        masks, view = optics.masks, optics.view(at, span)
        self.span: i64 = span
        self.shown = view | optics.bounds(view)
        self.open = masks.packed(view)
        self.near = masks.packed(masks.grown(view))  # Those squares, and all next to them.


class Optics:
    """Fields of view among one set of barriers. They never change, so each is kept."""

    def __init__(self, barriers: Barriers, masks: Masks) -> None:
        self.barriers = barriers
        self.masks = masks
        self.opaque = masks.of_marks(barriers.marks, SOLID)
        self._edged = masks.of_marks(barriers.marks, EDGED)
        self.clear = self.opaque == 0 and self._edged == 0
        self._rows: dict[int, tuple[int, int]] = {}
        self._bands: dict[int, _Band] = {}
        self._points: dict[int, int] = {}
        self._views: dict[int, int] = {}
        self._vistas: list[Vista | None] = []  # By bit: the last that was asked for there.
        self._room = 0  # For more of them.

    def bounds(self, view: int) -> int:
        """The walls, doors and murk at which a view ends."""
        return self.masks.grown(view & ~self.opaque) & self.opaque

    def vista(self, at: i64, span: i64) -> Vista:
        masks = self.masks
        if self._room == 0:
            self._vistas = [None] * (2 * masks.stride * masks.height)
            self._room = masks.capacity // 3
        place = 2 * masks.bit(at)
        if span > 1:  # Or a large creature and a small one would put out each other's.
            place += 1
        vista = self._vistas[place]
        if vista is None or vista.span != span:
            vista = self._vistas[place] = Vista(self, at, span)
            self._room -= 1
        return vista

    def view(self, at: int, span: int) -> int:
        """The open squares that a body can see some part of, from the corners of its space."""
        if self.clear:
            return self.masks.all
        key = at << 4 | span
        view = self._views.get(key)
        if view is None:
            view = self._find_view(at, span)
            if len(self._views) >= self.masks.capacity:
                self._views.clear()
            self._views[key] = view
        return view

    def _find_view(self, at: int, span: int) -> int:
        view, hexes = 0, self.masks.hexes
        if hexes is not None:
            for sq in hexes.around(at, span, 0, self.masks.width, self.masks.height):
                view |= self.masks.of_squares(hexes.view(self.barriers, sq))
            return view
        for sq in body(at, span):
            if not self.barriers.solid(x_of(sq), y_of(sq)):
                for which in range(4):
                    view |= self._from_corner(sq, which)
        return view

    def _from_corner(self, sq: int, which: int) -> int:
        x, y = corner_of(self.barriers, sq, which)
        if x % UNIT == 0 and y % UNIT == 0:
            column, row = x >> SHIFT, y >> SHIFT
            if any(self.barriers.solid(column - (n & 1), row - (n >> 1)) for n in range(4)):
                x, y = (
                    x + (-_INSET if which & 1 else _INSET),
                    y + (-_INSET if which & 2 else _INSET),
                )
            else:  # Four squares share this corner, and so one sweep.
                x, y = x + _INSET, y + _INSET
        key: int = x << 20 | y
        view = self._points.get(key)
        if view is None:
            if len(self._points) >= self.masks.capacity:
                self._points.clear()
            view = self._points[key] = self.sweep(x, y, self.masks.height, False)
        return view

    def sweep(self, x: i64, y: i64, rows: i64, centres: bool) -> int:
        """The open squares in view of a point, within so many rows of it.

        With `centres`, and always where a thin wall touches it, a square's centre must be in view.
        """
        own: i64 = min(y >> SHIFT, self.masks.height - 1)
        above = self._half(x, y, own, max(own - rows, 0) - 1, -1, centres)
        below = self._half(x, y, own, min(own + rows + 1, self.masks.height), 1, centres)
        below[0] |= above[0]
        return self.masks.of_rows(own - len(above) + 1, above[:0:-1] + below) & ~self.opaque

    def _half(self, x: i64, y: i64, own: i64, stop: i64, step: i64, centres: bool) -> list[int]:
        """For each row from the eye's own, up or down, the columns in view."""
        found: list[int] = []
        beams: list[Beam] = [(-_LEVEL, _LEVEL)]
        near, row = y, own
        while beams and row != stop:
            far: i64 = (row + 1 if step > 0 else row) << SHIFT
            strict = -1 if centres else self._row(row)[1]
            start, end = (near - y) * step, (far - y) * step
            touched = self._crossed(beams, x, start, start, _GRAZE)
            middle, centred = centre(row), 0
            depth = (middle - y) * step
            if strict and depth >= 0:
                beams = self._cut(beams, row, x, y, near, middle)
                centred = self._centred(beams, x, depth) if depth else self._level(x, y, row)
                near = middle
            beams = self._cut(beams, row, x, y, near, far)
            touched |= self._crossed(beams, x, start, end, _GRAZE)
            found.append(touched & ~strict | centred)
            near, row = far, row + step
        return found

    def _crossed(self, beams: list[Beam], x: i64, start: i64, end: i64, graze: i64) -> int:
        """The columns that beams pass over, between two depths."""
        columns = 0
        last: i64 = self.masks.width - 1
        for beam in beams:
            low: i64 = beam[0]
            high: i64 = beam[1]
            left = (x + (low * (end if low < 0 else start) >> _SLOPE) + graze) >> SHIFT
            right = (x + (high * (end if high > 0 else start) >> _SLOPE) - graze) >> SHIFT
            first: int = left if left > 0 else 0
            final: int = right if right < last else last
            if first <= final:
                columns |= (2 << final) - (1 << first)
        return columns

    def _centred(self, beams: list[Beam], x: i64, depth: i64) -> int:
        return self._crossed(beams, x, depth, depth, HALF - 1)

    def _level(self, x: i64, y: i64, row: i64) -> int:
        """The centres in view in the eye's own row, when it is level with them."""
        left: i64 = 0
        right: i64 = self.masks.width << SHIFT
        for each in self._band(row, y, y).obstacles:
            if each.x2 < x:
                left = max(left, each.x2)
            elif each.x1 > x:
                right = min(right, each.x1)
        return self.masks.columns((left + HALF) >> SHIFT, (right - HALF) >> SHIFT)

    def _cut(self, beams: list[Beam], row: i64, x: i64, y: i64, near: i64, far: i64) -> list[Beam]:
        """What is left of the beams when they have gone from one level of a row to another."""
        band = self._band(row, near, far) if near < far else self._band(row, far, near)
        obstacles = band.obstacles
        if not obstacles:
            return beams
        start, end = (near - y, far - y) if far > y else (y - near, y - far)
        left: list[Beam] = []
        for beam in beams:
            low: i64 = beam[0]
            high: i64 = beam[1]
            first = x + (low * (end if low < 0 else start) >> _SLOPE) - 1
            last = x + (high * (end if high > 0 else start) >> _SLOPE) + 1
            shadows: list[Beam] = []
            for index in range(bisect_left(band.ends, first), len(obstacles)):
                each = obstacles[index]
                if each.x1 > last:
                    break
                a, b = each.x1 - x, each.x2 - x
                if each.solid:
                    a, b = _slope(a, start if a < 0 else end), _slope(b, start if b > 0 else end)
                else:
                    a, b = _slope(a, each.y1 - y), _slope(b, each.y2 - y)
                shadows.append((a, b) if a < b else (b, a))
            shadows.sort()
            for shadow in shadows:
                if min(shadow[0], high) > low + 1:
                    left.append((low, min(shadow[0], high)))
                low = max(low, shadow[1])
            if high > low + 1:
                left.append((low, high))
        return left

    def _row(self, row: int) -> tuple[int, int]:
        """Its opaque columns, and those that thin walls touch."""
        found = self._rows.get(row)
        if found is None:
            shift, whole = row * self.masks.stride, (1 << self.masks.width) - 1
            found = self._rows[row] = self.opaque >> shift & whole, self._edged >> shift & whole
        return found

    def _band(self, row: i64, top: i64, bottom: i64) -> _Band:
        key: int = (row << 40) | (top << 20) | bottom
        band = self._bands.get(key)
        if band is None:
            band = self._bands[key] = _Band(self._runs(row) + self._pieces(row, top, bottom))
        return band

    def _runs(self, row: int) -> list[_Obstacle]:
        runs: list[_Obstacle] = []
        solid = self._row(row)[0]
        while solid:
            lowest = solid & -solid
            past = (solid + lowest) & ~solid
            x1, x2 = lowest.bit_length() - 1, past.bit_length() - 1
            runs.append(_Obstacle(x1 << SHIFT, 0, x2 << SHIFT, 0, True))
            solid &= -past
        return runs

    def _pieces(self, row: int, top: i64, bottom: i64) -> list[_Obstacle]:
        pieces: list[_Obstacle] = []
        for e in self.barriers.edges_in(row) if self._row(row)[1] else []:
            x1, y1, x2, y2 = (e.x1, e.y1, e.x2, e.y2) if e.y1 <= e.y2 else (e.x2, e.y2, e.x1, e.y1)
            if y2 < top or y1 > bottom:
                continue
            ya, yb = max(y1, top), min(y2, bottom)
            xa = x1 if ya == y1 else x1 + (x2 - x1) * (ya - y1) // (y2 - y1)
            xb = x2 if yb == y2 else x1 + (x2 - x1) * (yb - y1) // (y2 - y1)
            pieces.append(
                _Obstacle(xa, ya, xb, yb, False) if xa <= xb else _Obstacle(xb, yb, xa, ya, False)
            )
        return pieces
