"""The squares that a bot thinks of moving to, and what the way there would cost it."""

from typing import Final, final

from mypy_extensions import i64

from turnwright.board.grid import NOWHERE, PIT, Grid, square, x_of, y_of
from turnwright.board.routes import reachable
from turnwright.board.search import HARMFUL, TAKEN, Traffic
from turnwright.board.squares import STEP_X, STEP_Y, steps_between
from turnwright.bots.evaluate.forecast import Forecast
from turnwright.bots.evaluate.kit import Kit, kit_of
from turnwright.bots.tactics.targets import is_quarry
from turnwright.dice.odds import CERTAIN
from turnwright.engine import zones
from turnwright.engine.occupancy import Crowd
from turnwright.engine.space import apart, is_squared, squares_around
from turnwright.model.frames import NO_NUMBERS, Command
from turnwright.model.movement import HEIGHT_ASKED
from turnwright.model.state import Creature, State

LONGEST_WALK: Final = 8  # In squares, that is searched for cover.
MOST_NOOKS: Final = 16
MOST_KEPT: Final = 5000


def apart_from(s: State, c: Creature, at: i64, other: Creature) -> i64:
    """The squares across the map between the other and the creature, were it there."""
    if s.alternate or not is_squared(s):
        return apart(s, at, c.sheet.span, other.at, other.sheet.span)
    return steps_between(at, c.sheet.span, other.at, other.sheet.span)


def steps_to(s: State, a: i64, b: i64) -> int:
    return apart(s, a, 1, b, 1)


def can_pick_squares(s: State, c: Creature, kit: Kit) -> bool:
    return s.grid is not None and c.at != NOWHERE and kit.picks_squares


def move_to(c: Creature, kit: Kit, at: int, height: int) -> Command:
    walking = kit.walking
    assert walking is not None
    f = walking.command(c.index, 0)
    f.square = at
    if height != c.height:
        f.values = {HEIGHT_ASKED: height}
    return f


def is_free(crowd: Crowd, at: int) -> bool:
    return not crowd.passage(at) & (TAKEN | HARMFUL)


def compass(grid: Grid, at: int, span: int, lengths: list[int]) -> list[int]:
    """So many squares each way, or as far as the map goes."""
    if grid.sites is not None:
        return [sq for sq in grid.around(at, 1, max(lengths)) if sq != at]
    found: list[int] = []
    x, y = int(x_of(at)), int(y_of(at))
    for step in lengths:
        for heading in grid.layout.headings:
            sq = NOWHERE if grid.squared else grid.layout.toward(at, heading, step)
            if sq == NOWHERE or not grid.contains(sq):
                across = max(0, min(x + STEP_X[heading] * step, int(grid.width - span)))
                sq = square(
                    across, max(0, min(y + STEP_Y[heading] * step, int(grid.height - span)))
                )
            if sq != at and sq not in found and grid.fits(sq, span) and grid.terrain(sq) != PIT:
                found.append(sq)
    return found


@final
class Stop:
    def __init__(self, at: i64, cost: i64) -> None:
        self.at = at
        self.cost = cost  # The squares of walking, with nobody in the way.


_STOPS: Final[dict[tuple[Grid, int, int, int], list[Stop]]] = {}


def stops_near(s: State, c: Creature, stride: int, walks: bool) -> list[Stop]:
    """A sample of the squares within a move, the nearest first: some each way, and those by walls.

    It turns on the map alone, so it is kept. One who `walks` must have a way there.
    """
    grid, span = s.grid, c.sheet.span
    assert grid is not None
    walks = walks and not grid.plain
    key = (grid, int(c.at), int(span), 4 * stride + 2 * int(walks) + int(s.alternate))
    found = _STOPS.get(key)
    if found is None:
        if len(_STOPS) > MOST_KEPT:
            _STOPS.clear()
        squares = compass(grid, c.at, span, sorted({stride, (stride + 1) // 2, 1}))
        costs = {at: steps_to(s, c.at, at) for at in squares}
        if walks:
            limit = min(stride, LONGEST_WALK)
            ways = reachable(grid, c.at, span, Traffic(), s.alternate, False, limit)
            nooks = sorted([(cost, at) for at, cost in ways.items() if is_nook(s, grid, at, span)])
            costs = {at: ways.get(at, n) for at, n in costs.items() if at in ways or n > limit}
            costs |= {at: cost for cost, at in nooks[:MOST_NOOKS] if cost}
        ranked = sorted([(cost, at) for at, cost in costs.items() if cost <= stride])
        found = _STOPS[key] = [Stop(at, cost) for cost, at in ranked]
    return found


def stops_round(s: State, c: Creature, e: Creature, far: int) -> list[Stop]:
    """Some squares beside another, and some so far from it."""
    grid, span = s.grid, int(c.sheet.span)
    assert grid is not None
    key = (grid, int(e.at), span, -max(span, far))
    found = _STOPS.get(key)
    if found is None:
        squares = compass(grid, e.at, span, [span, max(span, far)])
        found = _STOPS[key] = [Stop(at, 0) for at in squares]
    return found


def is_nook(s: State, grid: Grid, at: int, span: int) -> bool:
    if not grid.has_walls or grid.sites is not None:
        return False
    return not all(grid.fits(x, 1) and grid.passes(at, x) for x in squares_around(s, at, span))


def harm_at(s: State, c: Creature, at: int, height: int, met: list[int]) -> int:
    """What the zones there would do to it. `met` has the places of those already counted."""
    total = 0
    for e in zones.over(s, c, at, height):
        place = s.effects.index(e)
        if place not in met:
            met.append(place)
            total += max(0, -Forecast(s, c.index, True).of_stay(c, zones.stay_in(e, c, True)))
    return total


def toll(s: State, c: Creature, f: Command) -> int:
    """What a checked move is likely to cost in blows from those it passes, and in zones."""
    if s.grid is None or c.at == NOWHERE:
        left = [s.creatures[who] for who in c.near if who not in f.route.after]
        return sum([kit_of(s, e).threat.blow for e in left if is_quarry(s, c, e)])
    crowd, route = Crowd(s, c, False), f.route
    crowd.hasty = True
    at, height, total = int(c.at), int(c.height), 0
    struck = NO_NUMBERS
    met = [s.effects.index(e) for e in zones.over(s, c, at, height)] if crowd.marked else []
    for index, sq in enumerate(route.squares):
        after = route.heights[index] if route.heights else 0
        for who in crowd.provoked(at, height, sq, after):
            if who not in struck:
                struck = [*struck, who]
                total += kit_of(s, s.creatures[who]).threat.blow
        if crowd.marked and crowd.passage(sq) & HARMFUL:
            total += harm_at(s, c, sq, after, met)
        at, height = sq, after
    return 3 * total if 2 * total > c.hp * CERTAIN else total
