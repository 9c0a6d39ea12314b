"""Ways across a map, round walls and other creatures."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from turnwright.board.closing import PATIENCE, RANKS, Closing
from turnwright.board.cover import TOTAL_COVER
from turnwright.board.crossings import cross_to, cross_toward, crossings
from turnwright.board.frontier import NO_WAY, Route, Way
from turnwright.board.grid import Grid
from turnwright.board.ground import DIFFICULT, PIT, UNREACHABLE, WALL, Cell, Field, turned
from turnwright.board.search import BARRED, SLOW, TAKEN, Search, Traffic, passage_on
from turnwright.board.shapes import surroundings
from turnwright.board.squares import (
    MAX_SIDE,
    NOWHERE,
    STEP,
    bearing,
    gap,
    is_diagonal,
    magnitude,
    steps_between,
)

__all__ = ["Route", "Traffic", "approach", "field_to", "nearest_free", "reachable", "route"]

# Up to this reach, all the squares to strike from are listed. Beyond it there are too many.
_CLOSE: Final = 3
# Of the squares in the fields that one map's cells keep at hand.
_KEPT_SQUARES: Final = 500_000
_STRAIGHT_FIRST: Final = [0, 2, 4, 6, 1, 3, 5, 7]


def route(
    grid: Grid,
    start: int,
    goal: int,
    span: int,
    traffic: Traffic,
    alternate: bool,
    odd: bool,
    limit: int,
) -> Route | None:
    """The cheapest way to a square; among equals the least risky, then the straightest."""
    if start == goal:
        return Route([], [])
    if not (grid.contains(start) and grid.fits(goal, span)) or traffic.blocks(goal):
        return None
    if grid.sites is not None:
        return cross_to(grid, grid.sites, start, goal, traffic, limit)
    alternate = alternate and grid.squared
    # One plain step is always the cheapest way to the next square, and option lists ask for many.
    if (
        gap(start, 1, goal, 1, False) == 1
        and not (alternate and odd)
        and grid.can_step(start, goal, span)
    ):
        cost = 2 if _is_slow(grid, goal, span, traffic) else 1
        return Route([goal], [cost]) if cost <= limit else None
    search = _ToSquare(grid, span, traffic, alternate, start, goal, False)
    end = search.run(start, odd, limit)
    if end is None and grid.ground(span).footing(goal) == PIT:
        # The middle of a wide pit can only be reached through the rest of it.
        search = _ToSquare(grid, span, traffic, alternate, start, goal, True)
        end = search.run(start, odd, limit)
    return None if end is None else search.frontier.route(end)


def reachable(
    grid: Grid, start: int, span: int, traffic: Traffic, alternate: bool, odd: bool, limit: int
) -> dict[int, int]:
    """The cost of each square that the mover can stop on: the start too, but no pit it avoids."""
    if not grid.contains(start):
        return {}
    if grid.sites is not None:
        ways = crossings(grid, grid.sites, start, traffic, limit).kept
        return {way.place: way.cost for way in ways}
    search = Search(grid, span, traffic, alternate and grid.squared)
    search.run(start, odd, limit)
    costs = {start: 0}
    for way in search.frontier.kept:
        if way.cost < costs.get(way.place, UNREACHABLE) and not traffic.taken(way.place):
            costs[way.place] = way.cost
    return costs


def nearest_free(grid: Grid, around: int, span: int, traffic: Traffic) -> int:
    """The nearest square to put a body on, on the same side of the walls if it can; or NOWHERE."""
    if not grid.contains(around):
        return NOWHERE
    if grid.sites is not None:
        return around
    ground = grid.ground(1)
    queue, seen = [around], {around}
    for sq in queue:
        if _has_room(grid, sq, span, traffic):
            return sq
        for direction in _STRAIGHT_FIRST:
            near = sq + STEP[direction]
            if ground.exits(sq) >> direction & 1 and near not in seen:
                seen.add(near)
                queue.append(near)
    best, least = NOWHERE, UNREACHABLE
    for sq in surroundings(around, 1, MAX_SIDE, grid.width, grid.height):
        distance = grid.gap(sq, 1, around, 1)
        if distance < least and _has_room(grid, sq, span, traffic):
            best, least = sq, distance
    return best


def approach(
    grid: Grid,
    start: int,
    span: int,
    goal: int,
    goal_span: int,
    within: int,
    traffic: Traffic,
    alternate: bool,
    odd: bool,
    limit: int,
) -> Route:
    """As much as `limit` pays for of the cheapest way to get a body in range and in sight.

    It ends on a free square. If there is no such way, it leads as near as can be.
    """
    if not grid.squared:
        if grid.sites is not None:
            return cross_toward(grid, grid.sites, start, goal, within, traffic, limit)
        alternate = False
    chase = _Chase(grid, span, goal, goal_span, min(within, 2 * MAX_SIDE), traffic, alternate)
    if limit <= 0 or not grid.contains(start) or chase.in_range(start):
        return NO_WAY
    most: i64 = min(limit, UNREACHABLE - 1)
    if not grid.plain:
        chase.follow_field(start)
    guided = grid.plain or (chase.field is not None and (grid.squared or goal_span == 1))
    if traffic.hasty and guided and span == 1 and within <= _CLOSE and not alternate:
        return chase.press(start, most)
    # Under 5, 10, 5 a step's cost depends on the steps before it, so no greedy walk is cheapest.
    way = None if alternate else chase.walk(start, most)
    if way is None:
        way = chase.search(start, odd, most)
    if within > _CLOSE and chase.field is not None:
        way = chase.shortcut(start, odd, most, way)
    return way


def field_to(grid: Grid, goal: i64, span: i64, goal_span: i64, within: i64) -> Field:
    """The distances that all who go for this goal share. The commonest is found with no hashing."""
    if span != 1 or goal_span != 1 or within != 1:
        return grid.field(goal, span, goal_span, within)
    ground = grid.ground(1)
    cell = ground.cell(goal)
    field = cell.field
    if field is None:
        field = grid.field(goal, 1, 1, 1)
        if ground.fields * ground.width * ground.height < _KEPT_SQUARES:
            cell.field = field
            ground.fields += 1
    return field


def _is_free(sq: i64, traffic: Traffic) -> bool:
    return traffic.passage(sq) & (TAKEN | BARRED) == 0


def _price(cell: Cell) -> i64:
    return 2 if cell.footing == DIFFICULT else 1


def _is_slow(grid: Grid, sq: i64, span: i64, traffic: Traffic) -> bool:
    return grid.ground(span).footing(sq) == DIFFICULT or traffic.passage(sq) & SLOW != 0


def _has_room(grid: Grid, sq: int, span: int, traffic: Traffic) -> bool:
    return grid.fits(sq, span) and grid.ground(span).footing(sq) != PIT and _is_free(sq, traffic)


class _ToSquare(Search):
    def __init__(
        self,
        grid: Grid,
        span: int,
        traffic: Traffic,
        alternate: bool,
        start: i64,
        goal: i64,
        through_pits: bool,
    ) -> None:
        super().__init__(grid, span, traffic, alternate)
        self.goal = goal
        self.through_pits = through_pits
        self.dx = (goal & 511) - (start & 511)
        self.dy = (goal >> 9) - (start >> 9)
        self.length: i64 = gap(start, 1, goal, 1, False)
        self.hexes = hexes = grid.hexes
        if hexes is not None:
            self.dx, self.dy = hexes.between(start, goal)

    def estimate(self, sq: i64) -> i64:
        if self.hexes is not None:
            return self.hexes.gap(sq, 1, self.goal, 1, False)
        if self.alternate:
            return gap(sq, 1, self.goal, 1, True)
        return steps_between(sq, 1, self.goal, 1)

    def ends(self, way: Way) -> bool:
        return way.place == self.goal

    def enters_pit(self, sq: i64) -> bool:
        return self.through_pits or sq == self.goal

    def bend(self, sq: i64, diagonal: bool) -> i64:
        x, y = (self.goal & 511) - (sq & 511), (self.goal >> 9) - (sq >> 9)
        if self.hexes is not None:
            x, y = self.hexes.between(sq, self.goal)
            diagonal = False
        eighths_off_line = 8 * magnitude(x * self.dy - y * self.dx) // self.length
        return eighths_off_line + (1 if diagonal else 0)


@mypyc_attr(acyclic=True)
class _Chase:
    """One mover's attempt to get within range of one body."""

    def __init__(
        self,
        grid: Grid,
        span: i64,
        goal: i64,
        goal_span: i64,
        within: i64,
        traffic: Traffic,
        alternate: bool,
    ) -> None:
        self.grid: Final = grid
        self.ground: Final = grid.ground(span)
        self.span = span
        self.goal = goal
        self.goal_span = goal_span
        self.within = within
        self.traffic: Final = traffic
        self.alternate = alternate
        self.field: Field | None = None
        self.places: list[int] | None = None  # On a plain map, the free squares to make for.

    def follow_field(self, start: int) -> None:
        """Be guided round the walls, if the terrain allows a way at all."""
        within = self.within if self.within <= _CLOSE else 1
        field = field_to(self.grid, self.goal, self.span, self.goal_span, within)
        self.field = field if field.distance(start) < UNREACHABLE else None

    def distance(self, sq: i64) -> i64:
        if self.alternate or not self.grid.squared:
            return self.grid.gap(sq, self.span, self.goal, self.goal_span, self.alternate)
        return steps_between(sq, self.span, self.goal, self.goal_span)

    def in_range(self, sq: i64) -> bool:
        grid, distance = self.grid, self.distance(sq)
        if distance > self.within:
            return False
        if distance > _CLOSE and not grid.could_show(sq, self.span, self.goal, self.goal_span):
            return False
        return grid.cover(sq, self.span, self.goal, self.goal_span) != TOTAL_COVER

    def remaining(self, sq: i64) -> i64:
        """What the rest of the way would cost with nobody in it."""
        if self.field is not None:
            return self.field.distance(sq)
        if self.places is not None:
            least: i64 = UNREACHABLE
            for place in self.places:
                least = min(least, steps_between(sq, 1, place, 1))
            return least
        beyond = self.distance(sq) - self.within
        # Two stretches measured apart can each skip a dear diagonal that the whole would pay.
        return max(beyond - 1 if self.alternate and self.within > 0 else beyond, 0)

    def walk(self, start: i64, limit: i64) -> Route | None:
        """The way with no detour and no risk, if simply heading for the goal finds it.

        It is followed to its end even past `limit`. Otherwise a mover would head into a blocked
        passage one turn, and back out of it the next, for ever.
        """
        if self.field is None and not self.grid.plain:
            return None
        way, cell, stop = Route([], []), self.ground.cell(start), start
        whole = left = self.remaining(start)
        while left > 0:
            near = self._step(cell, left, whole - limit)
            if near is None:
                last = stop == cell.sq and stop != start and whole - left == limit - 1
                if not (last and whole > limit):
                    return None
                # Friends line the end of the move. A search would seldom beat one square short.
                limit -= 1
                continue
            cell, sq, cost = near, near.sq, _price(near)
            left -= cost
            if whole - left <= limit:
                way.squares.append(sq)
                way.costs.append(cost)
                stop = sq
            if self.field is not None and self.in_range(sq) and not self.traffic.taken(sq):
                break
        return None if stop != start and self.traffic.taken(stop) else way

    def _step(self, cell: Cell, left: i64, left_at_limit: i64) -> Cell | None:
        """A step that loses nothing, as straight at the goal as can be."""
        traffic, field = self.traffic, self.field
        ahead = bearing(cell.sq, self.span, self.goal, self.goal_span)
        around = self.ground.around(cell)
        for nth in range(i64(8)):
            near = around[turned(ahead, nth)]
            if near.footing == WALL or near.footing == PIT:
                continue
            after = left - _price(near)
            if after != (self.remaining(near.sq) if field is None else field.at(near.index)):
                continue
            passage = passage_on(traffic, near.sq, near.index)
            if passage & BARRED or (passage & TAKEN and (after == 0 or after == left_at_limit)):
                continue
            if passage & SLOW and after == left - 1 and after >= left_at_limit:
                continue
            if not (traffic.risky and after >= left_at_limit and traffic.risk(cell.sq, near.sq)):
                return near
        return None

    def press(self, start: i64, limit: i64) -> Route:
        """Weighing risks is dear, so a safe way is looked for only if the first found is not."""
        ground, traffic = self.ground, self.traffic
        closing = Closing(ground, self.field, self.goal, self.goal_span, self.within, traffic)
        if not closing.find_room(start):
            return NO_WAY
        if closing.is_open():
            straight = self.walk(start, limit)
            if straight is None and self.field is None:
                straight = self._flank(start, limit, [closing.place])
            if straight is not None:
                return straight
        whole = closing.way(start, limit, False, UNREACHABLE)
        if whole is NO_WAY:
            return whole
        way = self._cut(start, False, limit, whole)
        way.hemmed = closing.engaged and way is whole and self.remaining(way.squares[-1]) > 0
        if not (traffic.risky and self._provokes(start, way)):
            return way
        safe = closing.way(start, limit, True, max(limit, sum(whole.costs)))
        if not safe.squares or self.remaining(safe.squares[-1]) > self.remaining(whole.squares[-1]):
            return way
        safe = self._cut(start, False, limit, safe)
        return safe if safe.squares else way

    def _provokes(self, at: i64, way: Route) -> bool:
        for sq in way.squares:
            if self.traffic.risk(at, sq) > 0:
                return True
            at = sq
        return False

    def search(self, start: int, odd: bool, limit: int) -> Route:
        if self.within <= _CLOSE:
            places = self._find_places(start)
            if self.grid.plain and self.span == 1 and not self.alternate:
                way = self._flank(start, limit, places)
                if way is not None:
                    return way
                self.places = places or None
        search = _ToBody(self)
        search.horizon = limit
        end = search.run(start, odd, UNREACHABLE)
        if end is None or not search.arrived:
            end = search.nearest
        return NO_WAY if end is None else self._cut(start, odd, limit, search.frontier.route(end))

    def _find_places(self, start: int) -> list[int]:
        """The free squares in range, widening the range if the goal is surrounded.

        Without that, finding that there is no way in would take a search of the whole map.
        """
        for within in range(self.within, self.within + RANKS):
            vantages = self.grid.vantages(self.goal, self.goal_span, self.span, within)
            places = [sq for sq in vantages if sq == start or _is_free(sq, self.traffic)]
            if places:
                if within != self.within and self.field is not None:
                    self.field = self.grid.field(self.goal, self.span, self.goal_span, within)
                self.within = within
                return places
        return []

    def _flank(self, start: int, limit: int, places: list[int]) -> Route | None:
        """Walk to one of the nearest places. In a melee the goal's near side is often full."""
        least = UNREACHABLE
        for sq in places:
            least = min(least, gap(start, 1, sq, 1, False))
        for sq in places:
            if gap(start, 1, sq, 1, False) == least:
                way = _Chase(self.grid, 1, sq, 1, 0, self.traffic, False).walk(start, limit)
                if way is not None:
                    return way
        return None

    def _cut(self, start: int, odd: bool, limit: int, way: Route) -> Route:
        """The part of a way that `limit` pays for, ending on a free square."""
        paid = spent = 0
        while paid < len(way.costs) and spent + way.costs[paid] <= limit:
            spent += way.costs[paid]
            paid += 1
        kept = paid
        while kept > 0 and self.traffic.taken(way.squares[kept - 1]):
            kept -= 1
        # Friends stand where the move would end. Beside them is better than behind them.
        for count in range(paid, kept, -1):
            aside = self._sidestep(way.squares[count - 2] if count > 1 else start, way, count)
            if aside != NOWHERE:
                was = (
                    2 if _is_slow(self.grid, way.squares[count - 1], self.span, self.traffic) else 1
                )
                now = 2 if _is_slow(self.grid, aside, self.span, self.traffic) else 1
                if now <= was:
                    costs = [*way.costs[: count - 1], way.costs[count - 1] * now // was]
                    return Route([*way.squares[: count - 1], aside], costs)
        if kept == len(way.squares):
            return way
        return Route(way.squares[:kept], way.costs[:kept])

    def _sidestep(self, before: i64, way: Route, count: int) -> i64:
        """A free square that can stand in for the way's square number `count`, at the same cost."""
        grid, ground = self.grid, self.ground
        taken: i64 = way.squares[count - 1]
        onward: i64 = way.squares[count] if count < len(way.squares) else taken
        for direction in _STRAIGHT_FIRST:
            sq = before + STEP[direction]
            if not ground.exits(before) >> direction & 1 or ground.footing(sq) != ground.footing(
                taken
            ):
                continue
            if self.alternate and is_diagonal(before, sq) != is_diagonal(before, taken):
                continue
            if (
                gap(sq, 1, onward, 1, False) == 1
                and grid.can_step(sq, onward, self.span)
                and _is_free(sq, self.traffic)
            ):
                return sq
        return NOWHERE

    def shortcut(self, start: int, odd: bool, limit: int, way: Route) -> Route:
        """The field leads to the goal's side, but a step elsewhere may open a shot sooner."""
        if way.squares and self.in_range(way.squares[-1]):
            limit = sum(way.costs) - 1
        self.field = None
        if limit < max(self.remaining(start), 1):
            return way
        search = _ToBody(self)
        end = search.run(start, odd, limit)
        return search.frontier.route(end) if end is not None and search.arrived else way


class _ToBody(Search):
    def __init__(self, chase: _Chase) -> None:
        super().__init__(chase.grid, chase.span, chase.traffic, chase.alternate)
        self.chase = chase
        self.arrived = False
        self.nearest: Way | None = None
        self.least: i64 = 0

    def estimate(self, sq: i64) -> i64:
        return self.chase.remaining(sq)

    def hunch(self, sq: i64, estimate: i64) -> i64:
        goal = self.chase.goal
        blocks = magnitude((goal & 511) - (sq & 511)) + magnitude((goal >> 9) - (sq >> 9))
        return 16 * estimate + blocks

    def ends(self, way: Way) -> bool:
        if way.previous < 0 or not self.traffic.taken(way.place):
            self.arrived = self.chase.in_range(way.place)
            nearness = self.chase.remaining(way.place) << 10 | self.chase.distance(way.place)
            if self.nearest is None or nearness < self.least:
                self.nearest, self.least = way, nearness
        return self.arrived or len(self.frontier.kept) > PATIENCE
