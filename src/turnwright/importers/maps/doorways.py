"""Making one passable door of each doorway, whatever an export has drawn over it."""

from collections import defaultdict
from math import dist

from turnwright.board.barriers import Edge
from turnwright.board.grid import Segment

Point = tuple[float, float]

# In squares: lines this near are the same line, and an overlap this short is only a doorpost.
_SLACK = 0.15
_DOORS_IN_A_SQUARE = 8  # More than any real map has. It bounds the comparisons.


class Doorways:
    """A map's doors, and whether each is closed."""

    def __init__(self, width: int, height: int) -> None:
        self.doors: dict[Segment, bool] = {}
        self._size = width, height
        self._by_square: dict[int, list[Segment]] = defaultdict(list)

    def add(self, door: Segment, closed: bool) -> None:
        """Two rooms may each list the door between them. Opening one would leave the other shut."""
        for other in self._near(door):
            if _overlap(other, door):
                ends = sorted(_ends(other) + _ends(door), key=lambda end: _place(other, end)[0])
                door, closed = (*ends[0], *ends[-1]), self.doors.pop(other) or closed
        self.doors[door] = closed
        x1, y1, x2, y2 = door
        for aside in (-_SLACK, 0, _SLACK):
            dx, dy = (aside * part / dist(*_ends(door)) for part in (y2 - y1, x1 - x2))
            for square in Edge((x1 + dx, y1 + dy, x2 + dx, y2 + dy), -1).squares(*self._size):
                here = [each for each in self._by_square[square] if each != door]
                self._by_square[square] = [door, *here][:_DOORS_IN_A_SQUARE]

    def cut(self, wall: Segment) -> list[Segment]:
        """The wall, less what runs on under a door. The pieces end on the doorposts."""
        pieces = [wall]
        for door in self._near(wall):
            pieces = [part for piece in pieces for part in _around(piece, door)]
        return pieces

    def _near(self, segment: Segment) -> list[Segment]:
        squares = Edge(segment, -1).squares(*self._size)
        near = dict.fromkeys(door for square in squares for door in self._by_square.get(square, ()))
        return [door for door in near if door in self.doors]


def _ends(segment: Segment) -> list[Point]:
    return [segment[:2], segment[2:]]


def _place(line: Segment, point: Point) -> Point:
    """How far a point is along a line from its start, and how far to the side of it."""
    dx, dy, x, y = line[2] - line[0], line[3] - line[1], point[0] - line[0], point[1] - line[1]
    length = dist(*_ends(line))
    return (x * dx + y * dy) / length, (y * dx - x * dy) / length


def _overlap(line: Segment, door: Segment) -> bool:
    """Whether the door lies along the line, and shares some length with it."""
    (start, left), (end, right) = sorted(_place(line, end) for end in _ends(door))
    shared = min(end, dist(*_ends(line))) - max(start, 0)
    return shared > _SLACK and max(abs(left), abs(right)) <= _SLACK


def _around(wall: Segment, door: Segment) -> list[Segment]:
    if not _overlap(wall, door):
        return [wall]
    start, end = _ends(wall)
    first, last = sorted(_ends(door), key=lambda post: _place(wall, post)[0])
    before = [(*start, *first)] if _place(wall, first)[0] > 0 else []
    after = [(*last, *end)] if _place(wall, last)[0] < dist(start, end) else []
    return [piece for piece in before + after if piece[:2] != piece[2:]]
