"""all.sight: with no enemy in view, a bot goes looking, by what its side has seen."""

from typing import Final

from turnwright.board.grid import NOWHERE, PIT, THREE_QUARTERS_COVER, Grid
from turnwright.bots.evaluate.kit import Kit
from turnwright.bots.tactics.approach import stride_of
from turnwright.bots.tactics.places import steps_to
from turnwright.bots.tactics.trails import follow, harmful_ground, known_ground, way_to
from turnwright.engine.conditions import HID_AT
from turnwright.engine.roster import is_enemy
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
    # It keeps out of zones, unless there is no other way for a long time.
    harm = harmful_ground(s, c, grid) if s.round % WATCH else 0
    safe, wanted = outlook.ground & ~harm, masks.all & ~harm
    way: list[int] = []
    if outlook.lead != NOWHERE:
        way = way_to(s, opened, c, safe, masks.around(outlook.lead, 1, 0, False) & wanted)
        if kit.threat.shot >= kit.threat.close and c.moved == 0 and s.asking != DECLARE:
            way = to_first_sight(grid, c, way, outlook.lead)
    if not way and s.round > WATCH and (s.round // WATCH + c.team) % 2 == 0:
        return False  # Two who both search can circle each other for ever.
    way = way or way_to(s, opened, c, safe, wanted & ~outlook.searched)
    if not way and outlook.searched != outlook.view:  # They have slipped by, so start again.
        outlook = outlook.copy()
        outlook.searched = outlook.view
        s.fog = s.fog.replacing(side, outlook)
        way = way_to(s, opened, c, safe, wanted & ~outlook.searched)
    if way and s.asking == DECLARE:
        blunder_on(grid, c, way, stride_of(s, c, kit))
    elif len(way) > 1 and not masks.has(outlook.ground, way[-1]):
        way.pop()
    return bool(way) and follow(s, c, kit, grid, way)


def to_first_sight(grid: Grid, c: Creature, way: list[int], lead: int) -> list[int]:
    """A shooter looks round the corner before it goes any farther."""
    for index, at in enumerate([int(c.at), *way]):
        if grid.cover(at, c.sheet.span, lead, 1) < THREE_QUARTERS_COVER:
            return way[:index] or way
    return way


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
    known = known_ground(s, c, grid) & ~harmful_ground(s, c, grid)
    way = way_to(s, grid, c, known, masks.around(min(spots)[1], 1, 0, False))[:-1]
    return bool(way) and follow(s, c, kit, grid, way)


def blunder_on(grid: Grid, c: Creature, way: list[int], stride: int) -> None:
    """A declared move cannot be felt out square by square, so it goes on until it is stopped."""
    step = way[-1] - (way[-2] if len(way) > 1 else c.at)
    while len(way) < stride and grid.can_step(way[-1], way[-1] + step, c.sheet.span):
        if grid.terrain(way[-1] + step) == PIT:
            return
        way.append(way[-1] + step)
