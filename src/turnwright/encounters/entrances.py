"""Where on a map someone who is given no square belongs: inside the walls, with the others."""

from collections.abc import Iterable

from turnwright.board.grid import NOWHERE, Grid, square, x_of, y_of
from turnwright.board.squares import STEP
from turnwright.engine import occupancy
from turnwright.model.state import Creature, State

A_BUILDING = 10  # Rooms that are less than this part of the floor are huts in a field.
A_CELL = 9  # Those who are shut up in so few squares show nobody else where to stand.


def square_inside(s: State, c: Creature, wanted: int) -> int:
    """The free square nearest to the wanted one, from which it can walk to the others."""
    at, grid = occupancy.free_square(s, c, wanted), s.grid
    if grid is None or at == NOWHERE or not grid.has_walls:
        return at
    others = [x.at for x in s.creatures if x.at != NOWHERE and x is not c and not x.gone]
    inside = _inside(grid, others)
    if at in inside or not inside:
        return at
    x, y = x_of(wanted), y_of(wanted)
    nearest = sorted(inside, key=lambda sq: ((x_of(sq) - x) ** 2 + (y_of(sq) - y) ** 2, sq))
    tried = (occupancy.free_square(s, c, sq) for sq in nearest[:200])
    return next((sq for sq in tried if sq in inside), at)


def _inside(grid: Grid, others: list[int]) -> set[int]:
    """Ground that runs off the edge of the map is outside, if everyone else is indoors."""
    rooms = _rooms(grid)
    indoors = {sq for room in rooms if not _reaches_edge(grid, room) for sq in room}
    opened = grid.with_latches((1 << len(grid.doors)) - 1, 0, 0)
    reach = _reach(opened, others)
    if len(reach) > A_CELL:
        return reach & indoors if indoors.issuperset(others) else reach
    indoors -= reach
    is_building = A_BUILDING * len(indoors) >= sum(map(len, rooms))
    parts = _rooms(opened) if grid.doors else rooms
    whole = [each & indoors if is_building else each - reach for each in parts]
    return max(whole, key=len, default=set())


def _rooms(grid: Grid) -> list[set[int]]:
    rooms: list[set[int]] = []
    seen: set[int] = set()
    for sq in (square(x, y) for y in range(grid.height) for x in range(grid.width)):
        if sq not in seen and grid.fits(sq, 1):
            rooms.append(_reach(grid, [sq]))
            seen |= rooms[-1]
    return rooms


def _reach(grid: Grid, starts: Iterable[int]) -> set[int]:
    queue = list(starts)
    seen = set(queue)
    ground = grid.ground(1)
    for sq in queue:
        exits = ground.exits(sq)
        for direction, step in enumerate(STEP):
            if exits >> direction & 1 and sq + step not in seen:
                seen.add(sq + step)
                queue.append(sq + step)
    return seen


def _reaches_edge(grid: Grid, room: set[int]) -> bool:
    return any(x_of(sq) in (0, grid.width - 1) or y_of(sq) in (0, grid.height - 1) for sq in room)
