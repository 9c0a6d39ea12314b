"""Walls and doors as geometry: what does a straight line run into?

Points are whole numbers of 1/1024 square. Floats would let a C compiler round differently from
Python, and one seed must give the same fight in both builds.
"""

from typing import Final

from mypy_extensions import i64

from turnwright.board.squares import square

SHIFT: Final = 10
UNIT: Final = 1024
HALF: Final = 512

# The sides of a line that barriers touch. A line that only grazes corners on one side gets by;
# one touched on both is stopped, and that is what closes the seam between two walls.
LEFT: Final = 1
RIGHT: Final = 2
BOTH: Final = 3

Segment = tuple[float, float, float, float]


def to_units(squares: float) -> int:
    return round(squares * UNIT)


def centre(coordinate: i64) -> i64:
    """The middle of a column or row, in units."""
    return (coordinate << SHIFT) + HALF


class Edge:
    """A thin wall, or the thin door with the index `door`."""

    def __init__(self, segment: Segment, door: int) -> None:
        self.x1: i64 = to_units(segment[0])
        self.y1: i64 = to_units(segment[1])
        self.x2: i64 = to_units(segment[2])
        self.y2: i64 = to_units(segment[3])
        self.door = door

    def squares(self, width: i64, height: i64) -> list[int]:
        """The squares of a map that it touches, if only at a corner."""
        x1, y1, x2, y2 = self.x1, self.y1, self.x2, self.y2
        if x1 > x2:
            x1, y1, x2, y2 = x2, y2, x1, y1
        found: list[int] = []
        for x in range(max((x1 - 1) >> SHIFT, 0), min((x2 >> SHIFT) + 1, width)):
            top, bottom = _rows(x, x1, y1, x2, y2)
            for y in range(max(top, 0), min(bottom + 1, height)):
                found.append(square(x, y))
        return found


def _rows(column: i64, x1: i64, y1: i64, x2: i64, y2: i64) -> tuple[i64, i64]:
    """The first and last row that a line, drawn left to right, touches in one column."""
    enters, leaves = y1, y2
    left = column << SHIFT
    if left > x1:
        enters = y1 + (y2 - y1) * (left - x1) // (x2 - x1)
    if left + UNIT < x2:
        leaves = y1 + (y2 - y1) * (left + UNIT - x1) // (x2 - x1)
    if enters > leaves:
        return (leaves - 1) >> SHIFT, enters >> SHIFT
    return (enters - 1) >> SHIFT, leaves >> SHIFT


def _contact(dx: i64, dy: i64, px: i64, py: i64, qx: i64, qy: i64) -> i64:
    """The sides on which the barrier p..q touches the line from 0,0 to dx,dy, ends excepted."""
    p_side = dx * py - dy * px
    q_side = dx * qy - dy * qx
    if (p_side > 0 and q_side > 0) or (p_side < 0 and q_side < 0):
        return 0
    start_side = px * qy - py * qx
    end_side = start_side + p_side - q_side
    if (start_side >= 0 and end_side >= 0) or (start_side <= 0 and end_side <= 0):
        return 0
    if p_side != 0 and q_side != 0:
        return BOTH
    return LEFT if p_side + q_side < 0 else RIGHT


def index_edges(edges: list[Edge], width: int, height: int) -> dict[int, list[Edge]]:
    """The edges by the squares that they touch."""
    index: dict[int, list[Edge]] = {}
    for edge in edges:
        for sq in edge.squares(width, height):
            index.setdefault(sq, []).append(edge)
    return index


SOLID: Final = 1
EDGED: Final = 2


class Barriers:
    """All that stops sight and movement on a map, with its doors as they stand."""

    def __init__(
        self, width: int, height: int, marks: bytes, edges: dict[int, list[Edge]], shut: list[bool]
    ) -> None:
        self.width: i64 = width
        self.height: i64 = height
        self.marks = marks  # SOLID and EDGED for each square, row by row
        self._edges = edges
        self._shut = shut

    def solid(self, x: i64, y: i64) -> bool:
        """Whether a square is a wall, a closed door or off the map."""
        if x < 0 or y < 0 or x >= self.width or y >= self.height:
            return True
        marks: i64 = self.marks[y * self.width + x]
        return marks & SOLID != 0

    def edged(self, x: i64, y: i64) -> bool:
        """Whether a thin wall or door touches a square of the map."""
        marks: i64 = self.marks[y * self.width + x]
        return marks & EDGED != 0

    def with_solid(self, more: bytes) -> "Barriers":
        """These, and every square whose byte in `more` is 1 as well."""
        marks = int.from_bytes(self.marks, "little") | int.from_bytes(more, "little")
        filled = marks.to_bytes(len(self.marks), "little")
        return Barriers(self.width, self.height, filled, self._edges, self._shut)

    def edges_in(self, row: int) -> list[Edge]:
        """The thin walls and closed thin doors that touch a row."""
        found = {e: 0 for x in range(self.width) for e in self._edges.get(square(x, row), [])}
        return [e for e in found if e.door < 0 or self._shut[e.door]]

    def contact(self, x1: i64, y1: i64, x2: i64, y2: i64) -> i64:
        """0 if nothing touches the line, LEFT or RIGHT if it is grazed, BOTH if it is stopped."""
        if x1 > x2:
            x1, y1, x2, y2 = x2, y2, x1, y1
        dx, dy = x2 - x1, y2 - y1
        sides: i64 = 0
        for x in range(max((x1 - 1) >> SHIFT, 0), min((x2 >> SHIFT) + 1, self.width)):
            top, bottom = _rows(x, x1, y1, x2, y2)
            for y in range(max(top, 0), min(bottom + 1, self.height)):
                marks: i64 = self.marks[y * self.width + x]
                if marks == 0:
                    continue
                if marks & SOLID:
                    # A line meets a square just when it meets one of the square's diagonals.
                    px, py = (x << SHIFT) - x1, (y << SHIFT) - y1
                    sides |= _contact(dx, dy, px, py, px + UNIT, py + UNIT)
                    sides |= _contact(dx, dy, px + UNIT, py, px, py + UNIT)
                if marks & EDGED:
                    for e in self._edges[square(x, y)]:
                        if e.door < 0 or self._shut[e.door]:
                            sides |= _contact(dx, dy, e.x1 - x1, e.y1 - y1, e.x2 - x1, e.y2 - y1)
                if sides == BOTH:
                    return BOTH
        return sides
