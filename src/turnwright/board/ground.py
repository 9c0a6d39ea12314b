"""Where a body of one size can stand and step, and how far it must walk to get somewhere."""

from typing import Final

from mypy_extensions import i64

from turnwright.board.barriers import BOTH, UNIT, Barriers, centre
from turnwright.board.hexes import Hexes
from turnwright.board.squares import NOWHERE, STEP, STEP_X, STEP_Y

FLOOR: Final = 0
WALL: Final = 1
DIFFICULT: Final = 2
PIT: Final = 3

UNREACHABLE: Final = 1 << 20

_UNKNOWN: Final = -1
# A thin wall takes a square only when it passes this near the centre. One that clips a corner or
# strays from a grid line must not, or maps drawn freehand would lose their corridors.
_CORE: Final = UNIT // 8
_TURNS: Final = 0x45362710  # Eighths of a turn, a digit each, the least last.


_NOT_YET: Final[list["Cell"]] = []


class Cell:
    """A square that knows its neighbours. Searches write on it, and so need no tables."""

    def __init__(self, sq: i64, index: i64, footing: i64) -> None:
        self.sq = sq
        self.index = index
        self.footing = footing
        self.around = _NOT_YET  # See `Ground.around`.
        self.field: Field | None = None  # To the side of a body that stands here.
        self.search: i64 = 0  # The one that wrote the rest.
        self.cost: i64 = 0
        self.remaining: i64 = 0
        self.passage: i64 = 0
        self.previous: i64 = 0


_BEYOND: Final = Cell(NOWHERE, 0, WALL)


def turned(ahead: i64, nth: i64) -> i64:
    """The direction that is nth nearest to a heading: itself first, its opposite last."""
    return (ahead + (_TURNS >> 4 * nth)) & 7


class Lead:
    """A cell for a search to go on from, on top of the others that promise as much.

    Not `acyclic`: mypyc would corrupt the heap in freeing a long chain of those.
    """

    def __init__(self, cell: Cell) -> None:
        self.cell = cell
        self.cost: i64 = 0
        self.below: Lead | None = None
        self._spare: Lead | None = None

    def spare(self) -> "Lead":
        """The one to use after this. Each search uses the same ones again."""
        if self._spare is None:
            self._spare = Lead(self.cell)
        return self._spare


class Ground:
    """The map as a body of one span finds it. Each square is worked out when first asked for."""

    def __init__(self, barriers: Barriers, terrain: bytes, span: int, hexes: Hexes | None) -> None:
        self._hexes = hexes
        self.width: i64 = barriers.width
        self.height: i64 = barriers.height
        self._barriers = barriers
        self._terrain = terrain
        self.span: i64 = span
        self._footing: Final = [_UNKNOWN] * len(terrain)
        self._exits: Final = [_UNKNOWN] * len(terrain)
        self._cells: Final[list[Cell | None]] = [None] * len(terrain)
        self._regions: dict[int, int] = {}
        self.lead: Final = Lead(Cell(NOWHERE, 0, WALL))  # The first that a search uses.
        self.searches: i64 = 0
        self.fields: i64 = 0  # How many its cells hold.

    def index(self, sq: i64) -> i64:
        """The place of a square of the map in a list that runs row by row."""
        return (sq >> 9) * self.width + (sq & 511)

    def footing(self, sq: i64) -> i64:
        """WALL if the body does not fit at this square of the map, else the worst under it."""
        footing: i64 = self._footing[self.index(sq)]
        if footing == _UNKNOWN:
            footing = self._find_footing(sq & 511, sq >> 9)
            self._footing[self.index(sq)] = footing
        return footing

    def exits(self, sq: i64) -> i64:
        """A bit for each direction in which the body can step from this square of the map."""
        exits: i64 = self._exits[self.index(sq)]
        if exits == _UNKNOWN:
            exits = 0
            for direction in range(8):
                if self._can_leave(sq, direction):
                    exits |= 1 << direction
            self._exits[self.index(sq)] = exits
        return exits

    def cell(self, sq: i64) -> Cell:
        cell = self._cells[self.index(sq)]
        return self._new_cell(sq) if cell is None else cell

    def _new_cell(self, sq: i64) -> Cell:
        cell = self._cells[self.index(sq)] = Cell(sq, self.index(sq), self.footing(sq))
        return cell

    def around(self, cell: Cell) -> list[Cell]:
        """Where a step in each direction leads. One that cannot be taken leads to a WALL."""
        if len(cell.around) == 0:
            exits = self.exits(cell.sq)
            cell.around = [
                self.cell(cell.sq + STEP[n]) if exits >> n & 1 else _BEYOND for n in range(8)
            ]
        return cell.around

    def region(self, sq: int) -> int:
        """The same for all squares that steps join, over pits too."""
        regions = self._regions
        if sq not in regions:
            regions[sq] = sq
            queue = [sq]
            for at in queue:
                for direction in range(8):
                    if self.exits(at) >> direction & 1 and at + STEP[direction] not in regions:
                        regions[at + STEP[direction]] = sq
                        queue.append(at + STEP[direction])
        return regions[sq]

    def _find_footing(self, left: i64, top: i64) -> i64:
        if self._hexes is not None:
            return self._worst_of(self._hexes.body(top << 9 | left, self.span))
        right, bottom = left + self.span, top + self.span
        if right > self.width or bottom > self.height:
            return WALL
        worst: i64 = FLOOR
        for y in range(top, bottom):
            for x in range(left, right):
                if self._barriers.solid(x, y):
                    return WALL
                may_be_cut = self.span > 1 or self._barriers.edged(x, y)
                if may_be_cut and self._is_cut(x, y, x + 1 < right, y + 1 < bottom):
                    return WALL
                terrain: i64 = self._terrain[y * self.width + x]
                worst = max(worst, terrain)
        return worst

    def _worst_of(self, squares: list[int]) -> i64:
        if any(sq < 0 or self._barriers.solid(sq & 511, sq >> 9) for sq in squares):
            return WALL
        return max([self._terrain[self.index(sq)] for sq in squares])

    def _is_cut(self, x: i64, y: i64, joins_right: bool, joins_down: bool) -> bool:
        """Whether a thin wall crosses the square's middle, or parts it from the rest of a body."""
        walls = self._barriers
        cx, cy = centre(x), centre(y)
        return (
            walls.contact(cx - _CORE, cy - _CORE, cx + _CORE, cy + _CORE) != 0
            or walls.contact(cx - _CORE, cy + _CORE, cx + _CORE, cy - _CORE) != 0
            or (joins_right and walls.contact(cx, cy, cx + UNIT, cy) == BOTH)
            or (joins_down and walls.contact(cx, cy, cx, cy + UNIT) == BOTH)
        )

    def _can_leave(self, sq: i64, direction: int) -> bool:
        left, top = sq & 511, sq >> 9
        dx: i64 = STEP_X[direction]
        dy: i64 = STEP_Y[direction]
        if not (0 <= left + dx < self.width and 0 <= top + dy < self.height):
            return False
        if self.footing(sq + STEP[direction]) == WALL:
            return False
        if self._hexes is not None:  # A hex's six neighbours are among a square's eight.
            return self._hexes.gap(sq, 1, sq + STEP[direction], 1, False) == 1
        for y in range(top, min(top + self.span, self.height)):
            for x in range(left, min(left + self.span, self.width)):
                if not self._is_open(x, y, dx, dy):
                    return False
        return True

    def _is_open(self, x: i64, y: i64, dx: i64, dy: i64) -> bool:
        walls = self._barriers
        diagonal = dx != 0 and dy != 0
        if diagonal and (walls.solid(x + dx, y) or walls.solid(x, y + dy)):
            return False
        if not (walls.edged(x, y) or walls.edged(x + dx, y + dy)):
            return True
        sides = walls.contact(centre(x), centre(y), centre(x + dx), centre(y + dy))
        # A straight step may brush a doorpost: map makers often centre a door on a grid line.
        return sides == 0 if diagonal else sides != BOTH


class Field:
    """Walking distances to the nearest of some goal squares, avoiding pits and ignoring creatures.

    It spreads from the goals only as far as it is asked about, so a short chase across a large
    map stays cheap. Every diagonal counts as one square.
    """

    def __init__(self, ground: Ground, goals: list[int]) -> None:
        self.ground = ground
        self._width = ground.width
        self._distances = [UNREACHABLE] * (ground.width * ground.height)
        self._short: Final = bytearray(
            len(self._distances)
        )  # One more than each that is known and fits.
        # A step costs 1 or 2, so three lists do the work of a priority queue.
        self._level: i64 = 0
        self._now = list(goals)
        self._next: list[int] = []
        self._later: list[int] = []
        for goal in goals:
            self._distances[ground.index(goal)] = 0

    def settle(self, distances: list[int]) -> None:
        """Take these, row by row, in place of spreading."""
        self._distances, self._level = distances, UNREACHABLE

    def distance(self, sq: i64) -> i64:
        """Squares of movement from this square of the map, or UNREACHABLE."""
        return self.at((sq >> 9) * self._width + (sq & 511))

    def at(self, index: i64) -> i64:
        short: i64 = self._short[index]
        return short - 1 if short else self._find(index)

    def _find(self, index: i64) -> i64:
        while self._distances[index] > self._level:
            if self._now or self._next or self._later:
                self._spread()
            else:
                self._level = UNREACHABLE
        distance = self._distances[index]
        if distance < 255:
            self._short[index] = distance + 1
        return distance

    def _spread(self) -> None:
        ground = self.ground
        for sq in self._now:
            if self._distances[ground.index(sq)] != self._level:
                continue
            slow = ground.footing(sq) == DIFFICULT
            distance = self._level + (2 if slow else 1)
            exits = ground.exits(sq)
            for direction in range(8):
                if exits >> direction & 1:
                    near = sq + STEP[direction]
                    index = ground.index(near)
                    if distance < self._distances[index] and ground.footing(near) != PIT:
                        self._distances[index] = distance
                        (self._later if slow else self._next).append(near)
        self._now, self._next, self._later = self._next, self._later, []
        self._level += 1
