"""Ways that a bot finds for itself, square by square: into the unknown, or round a zone."""

from mypy_extensions import i64

from turnwright.board.grid import NOWHERE, PIT, WALL, Grid
from turnwright.board.masks import is_set
from turnwright.board.search import HARMFUL
from turnwright.bots.evaluate.kit import Kit
from turnwright.bots.tactics.approach import stride_of
from turnwright.bots.tactics.commands import attempt, attempt_any
from turnwright.bots.tactics.doors import closed_door_by, open_door
from turnwright.engine import zones
from turnwright.engine.heights import can_fly
from turnwright.engine.steps.routing import least_span
from turnwright.model.state import DECLARE, Creature, State


def harmful_ground(s: State, c: Creature, grid: Grid) -> int:
    """The squares, as a mask, of the zones that it knows would do it harm."""
    mask = 0
    for squares, passage in zones.passages(s, c, False) if s.zoned else []:
        mask |= grid.masks.of_squares(squares) if passage & HARMFUL else 0
    return mask


def known_ground(s: State, c: Creature, grid: Grid) -> int:
    return grid.masks.all if s.fog.clear else s.fog.of(c.sheet.side).ground


def way_to(s: State, grid: Grid, c: Creature, known: int, wanted: int) -> list[int]:
    """The fewest steps over known ground until the body is on a wanted square.

    Ties are broken differently in each round and by each creature, so that friends spread out.
    """
    span, turn, flies = least_span(s, c, grid), s.round, can_fly(s, c)
    masks, ground = grid.masks, grid.ground(span)
    for _ in range(span - 1):
        wanted |= wanted >> 1
        wanted = (wanted | wanted >> masks.stride) & masks.all
    goals, passable = masks.packed(wanted), masks.packed(known)
    first: i64 = (turn * (turn + 1) // 2 + 3 * c.index) % 8
    ground.searches += 1
    search, start = ground.searches, ground.cell(c.at)
    start.search = search
    queue = [start]
    for cell in queue:
        around = ground.around(cell)
        for direction in range(first, first + 8):
            near = around[direction & 7]
            if near.search == search or near.footing == WALL:
                continue
            near.search, near.previous, bit = search, cell.sq, masks.bit(near.sq)
            is_known = is_set(passable, bit)
            if is_known and near.footing == PIT and not flies:
                continue
            if is_set(goals, bit):
                way: list[int] = []
                while near is not start:
                    way.append(near.sq)
                    near = ground.cell(near.previous)
                way.reverse()
                return way
            if is_known:
                queue.append(near)
    return []


def follow(s: State, c: Creature, kit: Kit, grid: Grid, way: list[int]) -> bool:
    """Walk as far as the first closed door, open it, or with no movement left, hurry on."""
    span, walking = least_span(s, c, grid), kit.walking
    clear, at = 0, c.at
    while clear < len(way) and grid.can_step(at, way[clear], span):
        clear, at = clear + 1, way[clear]
    if clear == 0:
        door = closed_door_by(grid, c.at, span, way[0])
        return door != NOWHERE and open_door(s, c, kit, door)
    if walking is None or not kit.picks_squares:
        return False
    stride = stride_of(s, c, kit)
    for stop in reversed(way[: min(clear, stride)]):
        f = walking.command(c.index, 0)
        f.square = stop
        if attempt(s, f):
            return True
    return stride == 0 and s.asking != DECLARE and attempt_any(s, c, kit.dashes)
