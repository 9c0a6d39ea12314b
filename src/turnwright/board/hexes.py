"""A map of hexes. They are numbered as they are drawn, with every other row or column set off.

Sums are done on pointy-topped hexes, in which `u` counts half hexes along a row and `v` counts
rows. A map of flat-topped hexes is the same with x and y swapped.
"""

from typing import Final

from mypy_extensions import i64

from turnwright.board.barriers import Barriers
from turnwright.board.cover import NO_COVER, TOTAL_COVER
from turnwright.board.hex_sight import STEP_U, STEP_V, Walls
from turnwright.board.layouts import Layout
from turnwright.board.squares import NOWHERE, STEP_X, STEP_Y, magnitude, share


def _length(du: i64, dv: i64) -> i64:
    across, down = magnitude(du), magnitude(dv)
    return down if across <= down else (across + down) >> 1


def _bearing(du: int, dv: int) -> tuple[int, int, int]:
    """The step just anticlockwise of a direction, and the parts of it and the next that make it."""
    for side in range(6):
        after = (side + 1) % 6
        first, second = (
            du * STEP_V[after] - dv * STEP_U[after],
            STEP_U[side] * dv - STEP_V[side] * du,
        )
        if first > 0 and second >= 0:
            return side, first, second
    return 0, 0, 0


class Hexes(Layout):
    """A body is a core and the rings round it: one hex if its span is odd, or else three."""

    def __init__(self, flat: bool) -> None:
        super().__init__("hex-columns" if flat else "hex-rows")
        self.flat = flat
        self.headings = [1, 2, 3, 5, 6, 7] if flat else [0, 1, 3, 4, 5, 7]

    def __reduce__(self) -> tuple[object, ...]:
        return Hexes, (self.flat,)

    def v_of(self, sq: i64) -> i64:
        return sq & 511 if self.flat else sq >> 9

    def u_of(self, sq: i64) -> i64:
        return 2 * (sq >> 9 if self.flat else sq & 511) + (self.v_of(sq) & 1)

    def hex_at(self, u: i64, v: i64) -> i64:
        """NOWHERE if no map could have it."""
        if u < 0 or v < 0 or u > 1023 or v > 511:
            return NOWHERE
        return (u >> 1) << 9 | v if self.flat else v << 9 | u >> 1

    def gap(self, a: i64, a_span: i64, b: i64, b_span: i64, alternate: bool) -> int:
        du, dv = self.u_of(b) - self.u_of(a), self.v_of(b) - self.v_of(a)
        least = _length(du, dv)
        if a_span == 1 and b_span == 1:
            return least
        for own in range(1 if a_span & 1 else 3):
            for other in range(1 if b_span & 1 else 3):
                # A core's hexes are 0,0, then 1,1, then 2,0.
                least = min(least, _length(du + other - own, dv + (other & 1) - (own & 1)))
        return max(least - ((a_span - 1) >> 1) - ((b_span - 1) >> 1), 0)

    def rows(self, at: int, span: int, radius: int) -> list[tuple[int, int, int]]:
        """The hexes within so many of a body: each `v`, with the first and last `u` on it."""
        u, v, rings = int(self.u_of(at)), int(self.v_of(at)), radius + (span - 1) // 2
        wide = 1 - span % 2
        found: list[tuple[int, int, int]] = []
        for dv in range(-rings, rings + wide + 1):
            found.append((v + dv, u - 2 * rings + abs(dv), u + 2 * (rings + wide) - abs(dv)))
        return found

    def body(self, at: int, span: int) -> list[int]:
        """Some can be off the map, or NOWHERE."""
        if span == 1:
            return [at]
        rows = self.rows(at, span, 0)
        return [self.hex_at(u, v) for v, first, last in rows for u in range(first, last + 1, 2)]

    def holders(self, at: int, was: int, span: int) -> list[int]:
        own = set(self.body(at, was))
        near = [at, *[sq for sq in self.around(at, 1, span - was, 512, 512) if sq != at]]
        return [sq for sq in near if own <= set(self.body(sq, span))]

    def around(self, at: int, span: int, radius: int, width: int, height: int) -> list[int]:
        along, across = (height, width) if self.flat else (width, height)
        found: list[int] = []
        for v, first, last in self.rows(at, span, min(radius, width + height)):
            if 0 <= v < across:
                for u in range(max(first, v & 1), min(last + 1, 2 * along), 2):
                    found.append(self.hex_at(u, v))
        return sorted(found) if self.flat else found

    def ray(self, at: int, du: int, dv: int, most: int) -> list[int]:
        """So many hexes in a direction. It can leave the map."""
        side, first, second = _bearing(du, dv)
        return [
            self.on_ring(at, n, side * n + share(second, n, first + second))
            for n in range(1, most + 1 if first else 0)
        ]

    def on_ring(self, at: int, ring: int, place: int) -> int:
        """One of the hexes so far from this one. They are counted clockwise from east."""
        side, along = place // ring % 6, place % ring
        turn = (side + 2) % 6
        du, dv = (
            ring * STEP_U[side] + along * STEP_U[turn],
            ring * STEP_V[side] + along * STEP_V[turn],
        )
        return self.hex_at(self.u_of(at) + du, self.v_of(at) + dv)

    def between(self, a: int, b: int) -> tuple[int, int]:
        return self.u_of(b) - self.u_of(a), self.v_of(b) - self.v_of(a)

    def line(self, a: int, b: int) -> list[int]:
        du, dv = self.between(a, b)
        found = self.ray(a, du, dv, _length(du, dv))
        if du == 0:  # It zigzags. Keep to the rows' own numbers, or it would leave the map's edge.
            step = (1 if self.flat else 512) * (1 if dv > 0 else -1)
            return [a + n * step for n in range(1, len(found) + 1)]
        return found

    def toward(self, at: int, heading: int, steps: int) -> int:
        along, across = STEP_X[heading], STEP_Y[heading]
        if self.flat:
            along, across = across, along
        return self.ray(at, along if across else 2 * along, across, steps)[-1]

    def onward(self, origin: int, start: int, most: int) -> list[int]:
        du, dv = self.between(origin, start)
        return self.ray(start, du, dv, most)

    def middle(self, at: int, span: int) -> tuple[int, int]:
        """Of a body, as three times its `u` and `v`."""
        wide = 1 - span % 2
        return 3 * self.u_of(at) + 3 * wide, 3 * self.v_of(at) + wide

    def driven(self, by: int, by_span: int, at: int, span: int, most: int) -> list[int]:
        start, end, sign = self.middle(by, by_span), self.middle(at, span), 1 if most > 0 else -1
        return self.ray(at, sign * (end[0] - start[0]), sign * (end[1] - start[1]), abs(most))

    def sideways(self, a: int, b: int, at: int, most: int) -> list[int]:
        """From `at`, square to the way from a to b: on one hand, or the other if below 0."""
        du, dv = self.between(a, b)
        du, sign = du if du or dv else 2, 1 if most > 0 else -1
        return self.ray(at, -3 * dv * sign, du * sign, abs(most))

    def offset_squared(self, at: int, span: int, aim: int) -> int:
        """Grows with the true distance from a body's middle to a hex."""
        start, end = self.middle(at, span), self.middle(aim, 1)
        du, dv = end[0] - start[0], end[1] - start[1]
        return du * du + 3 * dv * dv

    def outline(
        self, shape: str, size: int, origin: int, span: int, aim: int, width: int, height: int
    ) -> list[int]:
        if shape == "sphere":
            return self.around(aim, 1, size, width, height)
        if shape == "aura":
            return self.around(origin, span, size, width, height)
        size = min(size, 2 * (width + height))
        own = self.around(origin, span, 0, width, height)
        if shape == "cube":
            if size and aim not in own:
                near = self.around(origin, span, size // 2 + 2, width, height)
                beside = [sq for sq in near if self.gap(origin, span, sq, size, False) == 1]
                ranked = [(self.offset_squared(sq, size, aim), sq) for sq in beside]
                aim = min(ranked)[1] if ranked else aim
            return self.around(aim, size, 0, width, height) if size else []
        # The other shapes leave the body from its hex nearest the aim.
        start = min([(self.offset_squared(sq, 1, aim), sq) for sq in own])[1]
        du, dv = self.between(start, aim)
        found = self.ray(start, du, dv, size) if shape == "line" else self.cone(start, du, dv, size)
        inside = [sq for sq in found if sq >= 0 and sq & 511 < width and sq >> 9 < height]
        return [sq for sq in inside if sq not in own]

    def cone(self, at: int, du: int, dv: int, size: int) -> list[int]:
        """As wide as it is far: of each ring, that many hexes, the nearest to the direction."""
        side, first, second = _bearing(du, dv)
        found: list[int] = []
        for n in range(1, size + 1 if first else 0):
            start = side * n + (2 * n * second - (n - 2) * (first + second)) // (
                2 * (first + second)
            )
            found += [self.on_ring(at, n, place) for place in range(start, start + n)]
        return sorted(found)

    def widened(self, line: list[int], width: int, origin: int, aim: int) -> list[int]:
        du, dv = self.between(origin, aim)
        # Every step of the line is one of two, so a step of neither kind sets a whole line aside.
        turn = (_bearing(du, dv)[0] + 2) % 6
        shifts = [(n + 1) // 2 * (1 if n % 2 else -1) for n in range(width)]
        found = [
            int(self.hex_at(self.u_of(sq) + n * STEP_U[turn], self.v_of(sq) + n * STEP_V[turn]))
            for sq in line
            for n in shifts
        ]
        return [sq for sq in found if sq != NOWHERE]

    def moved(self, sq: int, start: int, end: int) -> int:
        du, dv = self.between(start, end)
        return self.hex_at(self.u_of(sq) + du, self.v_of(sq) + dv)

    def passes(self, barriers: Barriers, a: int, b: int) -> bool:
        walls = Walls(barriers, self.flat)
        return walls.sees(self.u_of(a), self.v_of(a), self.u_of(b), self.v_of(b))

    def cover(self, barriers: Barriers, a: int, a_span: int, b: int, b_span: int) -> int:
        walls, least = Walls(barriers, self.flat), TOTAL_COVER
        targets = self.around(b, b_span, 0, barriers.width, barriers.height)
        for eye in self.around(a, a_span, 0, barriers.width, barriers.height):
            for sq in targets:
                found = walls.cover(self.u_of(eye), self.v_of(eye), self.u_of(sq), self.v_of(sq))
                least = min(least, found)
                if least == NO_COVER:
                    return least
        return least

    def view(self, barriers: Barriers, at: int) -> list[int]:
        """The open hexes that are in sight of this one, some perhaps twice."""
        return Walls(barriers, self.flat).view(self.u_of(at), self.v_of(at))


HEX_ROWS: Final = Hexes(False)
HEX_COLUMNS: Final = Hexes(True)
