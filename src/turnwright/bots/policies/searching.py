"""all.sight: with no enemy in view, a bot goes looking, by what its side has seen."""

from typing import Final

from mypy_extensions import i64

from turnwright.board.grid import NOWHERE, PIT, Grid
from turnwright.board.masks import is_set
from turnwright.bots.evaluate.candidates import has_form
from turnwright.bots.evaluate.kit import Kit
from turnwright.bots.tactics.approach import stride_of
from turnwright.bots.tactics.commands import attempt, attempt_any
from turnwright.bots.tactics.doors import closed_door_by, open_door
from turnwright.bots.tactics.places import steps_to
from turnwright.engine.conditions import HID_AT
from turnwright.engine.heights import can_fly
from turnwright.engine.roster import is_enemy
from turnwright.engine.steps.routing import least_span
from turnwright.model.knowledge import in_view
from turnwright.model.state import DECLARE, Creature, State

WATCH: Final = 10  # Rounds. After the first so many, the sides take turns to wait and to search.


def search(s: State, c: Creature, kit: Kit) -> bool:
    """Make for where an enemy was last seen, or else for the nearest ground not yet searched."""
    grid, side = s.grid, c.sheet.side
    if grid is None or c.at == NOWHERE:
        return False
    if s.present & s.rules.secret and flush_out(s, c, kit, grid):
        return True
    if s.fog.clear:
        return False
    outlook, masks = s.fog.of(side), grid.masks
    opened = grid.with_doors((1 << len(grid.doors)) - 1) if kit.opening else grid
    way: list[int] = []
    if outlook.lead != NOWHERE:
        way = way_to(s, opened, c, outlook.ground, masks.around(outlook.lead, 1, 0, False))
    if not way and s.round > WATCH and (s.round // WATCH + c.team) % 2 == 0:
        return False  # Two who both search can circle each other for ever.
    way = way or way_to(s, opened, c, outlook.ground, masks.all & ~outlook.searched)
    if not way and outlook.searched != outlook.view:  # They have slipped by, so start again.
        outlook = outlook.copy()
        outlook.searched = outlook.view
        s.fog = s.fog.replacing(side, outlook)
        way = way_to(s, opened, c, outlook.ground, masks.all & ~outlook.searched)
    if way and s.asking == DECLARE:
        blunder_on(grid, c, way, stride_of(s, c, kit))
    elif len(way) > 1 and not masks.has(outlook.ground, way[-1]):
        way.pop()
    return bool(way) and follow(s, c, kit, grid, way)


def flush_out(s: State, c: Creature, kit: Kit, grid: Grid) -> bool:
    """Go to where an enemy was seen to hide."""
    spots: list[tuple[int, int]] = []
    for e in s.effects:
        at = e.values.get(HID_AT, NOWHERE)
        if at != NOWHERE and is_enemy(c, s.creatures[e.bearer]) and s.creatures[e.bearer].up:
            if in_view(s, s.fog, at, c.sheet.side) or at == s.fog.of(c.sheet.side).lead:
                spots.append((steps_to(s, c.at, at), at))
    if not spots or min(spots)[0] <= c.sheet.span:
        return False
    masks = grid.masks
    known = masks.all if s.fog.clear else s.fog.of(c.sheet.side).ground
    way = way_to(s, grid, c, known, masks.around(min(spots)[1], 1, 0, False))[:-1]
    return bool(way) and follow(s, c, kit, grid, way)


def blunder_on(grid: Grid, c: Creature, way: list[int], stride: int) -> None:
    """A declared move cannot be felt out square by square, so it goes on until it is stopped."""
    step = way[-1] - (way[-2] if len(way) > 1 else c.at)
    while len(way) < stride and grid.can_step(way[-1], way[-1] + step, c.sheet.span):
        if grid.terrain(way[-1] + step) == PIT:
            return
        way.append(way[-1] + step)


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
        for near in ground.ring(cell, first):
            if near.search == search:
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
    if walking is None or not has_form(walking.action, "SQUARE"):
        return False
    stride = stride_of(s, c, kit)
    for stop in reversed(way[: min(clear, stride)]):
        f = walking.command(c.index, 0)
        f.square = stop
        if attempt(s, f):
            return True
    return stride == 0 and s.asking != DECLARE and attempt_any(s, c, kit.dashes)
