"""Ways that take more than a walk on the level: flying, climbing, swimming, digging, squeezing.

The search runs over spots, which are a square and a level in one integer.
"""

from typing import Final, final

from mypy_extensions import i64

from turnwright.board.frontier import COSTED, HOPED, JUDGED, SETTLED, Frontier, Route, Way
from turnwright.board.grid import TOTAL_COVER, Grid
from turnwright.board.ground import DIFFICULT, PIT, UNREACHABLE, WALL, Field
from turnwright.board.heights import floor_under, has_hold, headroom, is_aslant, is_narrow, slant
from turnwright.board.search import BARRED, SLOW, TAKEN, Traffic
from turnwright.board.squares import STEP, magnitude, offset

MODES: Final = ("walk", "fly", "swim", "climb", "burrow")
WALKING: Final = 0
FLYING: Final = 1
SWIMMING: Final = 2
CLIMBING: Final = 3
BURROWING: Final = 4
CANNOT: Final = -1

_SQUARE_BITS: Final = 18
_SQUARE: Final = (1 << _SQUARE_BITS) - 1
_IN_PLACE: Final = 8  # In place of a direction, for a step straight up or down.
_UNLIMITED: Final = -UNREACHABLE  # As the cost so far, it is within every speed.
# A search gives up after this many visits. A chase has a nearest spot to settle for.
_PATIENCE: Final = 60_000
_CHASE_PATIENCE: Final = 4_000


def spot(sq: i64, level: i64) -> i64:
    return level * (_SQUARE + 1) + sq


def square_of(place: i64) -> i64:
    return place & _SQUARE


def level_of(place: i64) -> i64:
    return place >> _SQUARE_BITS


@final
class Gait:
    """How one body can move now."""

    def __init__(self, span: i64, limits: list[int]) -> None:
        self.span = span
        # For each mode, the cost within which a step made that way must end; or CANNOT.
        self.limits = limits
        self.heights = False  # Whether water and raised floors count.
        self.grounded = False  # It cannot leave the floor.
        self.rough: i64 = 1  # What the map's difficult ground costs besides,
        self.slow: i64 = 1  # and any other.
        self.extra: i64 = 0  # What every square costs besides.
        self.squeeze: i64 = CANNOT  # And what a narrow one does.
        self.clearance: i64 = 0  # How high it may be worth flying to get past others.

    def can(self, mode: int) -> bool:
        return self.limits[mode] != CANNOT


@final
class Trek:
    """A* from one spot. With no goal it visits all that the gait pays for."""

    def __init__(
        self, grid: Grid, gait: Gait, traffic: Traffic, alternate: bool, start: i64, odd: bool
    ) -> None:
        self.grid = grid
        self.gait = gait
        self.traffic = traffic
        self.alternate = alternate and grid.squared
        self.start = start
        self.odd = odd
        self.whole = grid.ground(gait.span)
        self.narrow = grid.ground(gait.span - 1) if gait.squeeze != CANNOT else self.whole
        self.goal: i64 = start
        self.goal_span: i64 = 0  # Of the body that is chased, if one is.
        self.within: i64 = -1  # Or -1 while there is no goal.
        self.field: Field | None = None
        self.farthest: i64 = max(gait.limits)
        # Of the search under way: the levels that it keeps to, and what was spent before it.
        self.lowest: i64 = 0
        self.highest: i64 = 0
        self.spent: i64 = 0
        self.frontier = Frontier()

    def to_spot(self, goal: i64, spent: i64) -> Route | None:
        """The cheapest way, and then the safest. With `spent` below 0, however far it is."""
        self.goal, self.within = goal, 0
        end = self.run(spent if spent >= 0 else _UNLIMITED, _PATIENCE)
        return self.frontier.route(end) if end.place == goal else None

    def to_body(self, goal: i64, span: i64, within: i64) -> Route:
        """As much as the gait pays for of the way to get in range; or as near as can be."""
        grid, here, there = self.grid, square_of(self.start), square_of(goal)
        self.goal, self.goal_span, self.within = goal, span, within
        direct = self.gait.can(FLYING) and grid.cover(here, self.gait.span, there, span) == 0
        if not (grid.plain or direct or within > 3):
            field = grid.field(
                there, self.narrow.span, span, within + (self.narrow is not self.whole)
            )
            self.field = field if field.distance(here) < UNREACHABLE else None
        end = self.run(_UNLIMITED, _CHASE_PATIENCE)
        spots = self.frontier.route(end).squares
        costs: list[int] = []
        kept = 0
        at, odd, spent = self.start, self.odd, i64(0)
        for place in spots:
            aslant = self.alternate and self.is_aslant(at, place)
            cost = self.cost(at, place, 2 if aslant and odd else 1, spent)
            if cost == CANNOT:
                break
            costs.append(cost)
            at, odd, spent = place, odd != aslant, spent + cost
            kept = len(costs) if self.can_stop(place) else kept
        return Route(spots[:kept], costs[:kept])

    def stops(self) -> dict[int, int]:
        """The cost of each spot that the body can stop on."""
        self.run(0, _PATIENCE)
        costs: dict[int, int] = {}
        for way in self.frontier.kept:
            if way.place not in costs and self.can_stop(way.place):
                costs[way.place] = way.cost
        return costs

    def floor(self, sq: i64) -> i64:
        if not self.gait.heights:
            return 0
        return floor_under(self.grid, sq, self.gait.span)

    def is_aslant(self, a: i64, b: i64) -> bool:
        return is_aslant(square_of(a), square_of(b), level_of(b) - level_of(a))

    def can_stop(self, place: i64) -> bool:
        sq = square_of(place)
        if self.traffic.passage_at(sq, level_of(place)) & TAKEN:
            return False
        return self.whole.footing(sq) != WALL or is_narrow(self.grid, sq, self.gait.span)

    def across(self, sq: i64) -> i64:
        span, goal_span = (self.gait.span, self.goal_span) if self.goal_span else (i64(1), i64(1))
        return self.grid.gap(sq, span, square_of(self.goal), goal_span, self.alternate)

    def slanting(self, across: i64, level: i64) -> i64:
        span, goal_span = (self.gait.span, self.goal_span) if self.goal_span else (i64(1), i64(1))
        up = offset(level, span, level_of(self.goal), goal_span)
        # Three directions at once are one diagonal, so a cost can be less than a distance.
        return slant(across, up, self.alternate and self.goal_span > 0)

    def distance(self, place: i64) -> i64:
        return self.slanting(self.across(square_of(place)), level_of(place))

    def walk(self, sq: i64) -> i64:
        """What the way from a square must cost to go round walls, or 0 if that is not known."""
        field = self.field
        if field is None or field.distance(sq) >= UNREACHABLE:
            return 0
        return field.distance(sq)

    def estimate(self, distance: i64, walk: i64) -> i64:
        if self.within < 0:
            return 0
        return max(walk, distance - self.within)

    def ends(self, place: i64) -> bool:
        if not self.goal_span:
            return self.within == 0 and place == self.goal
        sq, span = square_of(place), self.gait.span
        if self.distance(place) > self.within or level_of(place) < self.floor(sq):
            return False
        span -= 1 if self.whole.footing(sq) == WALL else 0
        grid, goal = self.grid, square_of(self.goal)
        if self.within > 3 and not grid.could_show(sq, span, goal, self.goal_span):
            return False
        return grid.cover(sq, span, goal, self.goal_span) != TOTAL_COVER

    def run(self, spent: i64, patience: i64) -> Way:
        """The way that ends the search, or else the one that came nearest."""
        gait, start = self.gait, self.start
        self.spent = spent
        self.lowest = min(min(level_of(start), level_of(self.goal)), 0)
        self.highest = max(level_of(start), level_of(self.goal))
        if gait.heights and self.grid.has_floors:
            self.highest = max(self.highest, max(self.grid.scenery.levels))
        self.highest += gait.clearance if gait.can(FLYING) else 0
        if len(self.frontier.kept) > 0:
            self.frontier = Frontier()
        frontier = self.frontier
        best = Way(start, start * 2 + (1 if self.odd and self.alternate else 0), 0, -1)
        best.estimate = self.estimate(self.distance(start), self.walk(square_of(start)))
        best.stage, best.guess = JUDGED, best.estimate
        frontier.push(best)
        least: i64 = UNREACHABLE * UNREACHABLE
        while len(frontier.heap) > 0 and patience > 0:
            way = frontier.pop()
            if way.stage == SETTLED:
                self.branch(way, False)
            elif frontier.find(way.node) is None and self.holds_up(way):
                way.stage = SETTLED
                frontier.keep(way)
                patience -= 1
                if not self.goal_span or way.place == start or self.can_stop(way.place):
                    if self.ends(way.place):
                        return way
                    nearness = way.estimate * UNREACHABLE + self.distance(way.place)
                    if nearness < least:
                        best, least = way, nearness
                self.branch(way, True)
        return best

    def holds_up(self, way: Way) -> bool:
        """Whether its last step is as good as was hoped. If worse, it goes back in the queue."""
        if way.previous < 0:
            return True
        before = self.frontier.kept[way.previous]
        a, b = before.place, way.place
        if way.stage == HOPED:
            price = 1 + (before.node & (before.node ^ way.node) & 1)
            step = self.cost(a, b, price, self.spent + before.cost)
            cost, hoped = before.cost + step, way.cost
            if step == CANNOT or cost + way.estimate > self.farthest - self.spent:
                return False
            way.stage, way.cost, way.guess = COSTED, cost, cost + way.estimate
            if cost > hoped:
                self.frontier.push(way)
                return False
        if way.stage == COSTED and self.traffic.risky and way.cost <= self.farthest:
            way.stage = JUDGED
            way.risk += self.traffic.risk_at(square_of(a), level_of(a), square_of(b), level_of(b))
            if way.risk > before.risk:
                self.frontier.push(way)
                return False
        return True

    def branch(self, way: Way, first: bool) -> None:
        """Queue the steps that lose no ground; or, when it comes up again, all the others."""
        here, level, parity = square_of(way.place), level_of(way.place), way.node & 1
        aim, each, most = square_of(self.goal), 1 + self.gait.extra, self.farthest - self.spent
        exits = self.whole.exits(here) | self.narrow.exits(here) | 1 << _IN_PLACE
        even, later = way.cost + way.estimate, i64(UNREACHABLE)
        for direction in range(i64(_IN_PLACE + 1)):
            if not exits >> direction & 1:
                continue
            sq: i64 = here
            if direction != _IN_PLACE:
                sq += STEP[direction]
            across, walk = self.across(sq), self.walk(sq)
            for to in range(max(level - 1, self.lowest), min(level + 1, self.highest) + 1):
                flips = self.alternate and is_aslant(here, sq, to - level)
                cost = way.cost + each + (each * parity if flips else i64(0))
                estimate = self.estimate(self.slanting(across, to), walk)
                guess = cost + estimate
                if guess > most or first != (guess <= even):
                    later = guess if first and guess <= most and guess < later else later
                    continue
                node = spot(sq, to) * 2 + (1 - parity if flips else parity)
                if self.frontier.find(node) is None:
                    dx, dy = (aim & 511) - (sq & 511), (aim >> 9) - (sq >> 9)
                    rise = magnitude(level_of(self.goal) - to)
                    step = Way(spot(sq, to), node, cost, way.number)
                    step.guess, step.risk, step.estimate = guess, way.risk, estimate
                    step.astray = dx * dx + dy * dy + 4 * rise * (estimate + 1)
                    self.frontier.push(step)
        if later < UNREACHABLE:
            way.guess = later
            self.frontier.push(way)

    def cost(self, a: i64, b: i64, price: i64, spent: i64) -> i64:
        """Of one step, by the cheapest mode that `spent` has left anything of; or CANNOT."""
        grid, gait = self.grid, self.gait
        here, sq, level = square_of(a), square_of(b), level_of(b)
        before, height = level_of(a) - self.floor(here), level - self.floor(sq)
        passage = self.traffic.passage_at(sq, level)
        if passage & BARRED or (height > 0 and height > headroom(grid, sq, gait.span)):
            return CANNOT
        squeezed = self.narrow is not self.whole and (
            not grid.can_step(here, sq, gait.span) if sq != here else not grid.fits(sq, gait.span)
        )
        footing = (self.narrow if squeezed else self.whole).footing(sq)
        wet = gait.heights and grid.has_water and grid.water(sq)
        each = 1 + gait.extra + (gait.squeeze if squeezed else 0)
        slow: i64 = gait.slow if passage & SLOW else 0
        if height < 0 or before < 0:
            digs = min(level_of(self.start) - self.floor(square_of(self.start)), self.depth()) < 0
            if not digs or max(before, height) > 0 or footing == PIT or wet:
                return CANNOT
            return self.by(BURROWING, price * (each + slow), spent)
        if grid.has_floors and grid.squared and self.cuts_corner(here, sq, max(level, level_of(a))):
            return CANNOT
        if footing == PIT and height == 0 and not self.enters_pit(a, b):
            return CANNOT
        flown = self.by(FLYING, price * (each + slow), spent)
        if flown != CANNOT:
            return flown
        each += gait.rough if footing == DIFFICULT and height == 0 and slow == 0 else slow
        if height > 0 or before > 0 or level > level_of(a):
            climber = gait.can(CLIMBING)
            if height > 0 and (gait.grounded or not has_hold(grid, sq, gait.span, level, climber)):
                return CANNOT
            mode = CLIMBING
        else:
            mode = SWIMMING if wet else WALKING
        own = self.by(mode, price * each, spent)
        return own if own != CANNOT else self.by(WALKING, price * (each + 1), spent)

    def by(self, mode: int, cost: i64, spent: i64) -> i64:
        limit: i64 = self.gait.limits[mode]
        if limit == CANNOT or spent + cost > limit:
            return CANNOT
        return cost

    def depth(self) -> i64:
        """The height of the spot that is made for. Nobody digs after a body."""
        return 0 if self.goal_span else level_of(self.goal) - self.floor(square_of(self.goal))

    def cuts_corner(self, a: i64, b: i64, level: i64) -> bool:
        """A diagonal no more cuts the corner of a cliff than that of a wall."""
        return max(self.floor(a & ~511 | b & 511), self.floor(b & ~511 | a & 511)) > level + 1

    def enters_pit(self, a: i64, b: i64) -> bool:
        """Only on purpose, or from inside it."""
        inside = self.narrow.footing(square_of(a)) == PIT and level_of(a) == self.floor(
            square_of(a)
        )
        return inside or (b == self.goal and self.within == 0 and not self.goal_span)
