"""Finding a move's route, or the reason that there is none."""

from typing import Final

from mypy_extensions import i64

from turnwright.board import treks
from turnwright.board.grid import NOWHERE, PIT, TOTAL_COVER, Grid, x_of, y_of
from turnwright.board.heights import has_hold, headroom, is_narrow, slant
from turnwright.board.routes import Route, approach, reachable, route
from turnwright.board.search import BARRED, HARMFUL, TAKEN
from turnwright.board.sites import LINK
from turnwright.board.squares import is_diagonal
from turnwright.board.treks import CANNOT, CLIMBING, FLYING, MODES, Gait, Trek, spot
from turnwright.engine import zones
from turnwright.engine.actions import REFUSED
from turnwright.engine.heights import can_fly, fault_in_height, is_grounded, speed_by
from turnwright.engine.occupancy import Crowd, link_for, obstacle
from turnwright.engine.space import (
    has_sites,
    length_in_words,
    level,
    level_at,
    melee_reach,
    place_in_words,
)
from turnwright.engine.stats import left, size_of, stat_of
from turnwright.model.frames import NO_NUMBERS, Course, Frame, across
from turnwright.model.knowledge import concealed_from
from turnwright.model.movement import GLIDES, HEIGHT_ASKED, SEEPS, STRIDES
from turnwright.model.rules import FEET, SPEED, Budget, Expr, Unweighed
from turnwright.model.state import Creature, Refusal, State

WALK: Final = 0
JUMP: Final = 1
TELEPORT: Final = 2
ANY_DISTANCE: Final = 1_000_000
USUAL_REACH: Final = 2  # How many squares over their heads a flyer may go, to provoke nobody.

HEADINGS: Final = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]


def coordinates(sq: int) -> str:
    return f"{x_of(sq)},{y_of(sq)}"


def extra_cost(s: State, f: Frame) -> int:
    extra = s.rules.movement.extra
    return 0 if extra is None else max(0, min(extra.num(s, f), 100))


def squeezes(s: State, c: Creature, grid: Grid) -> bool:
    return c.sheet.span > 1 and grid.has_walls and s.rules.movement.squeeze >= 0


def least_span(s: State, c: Creature, grid: Grid) -> int:
    """The narrowest way that the creature can pass."""
    span = c.sheet.span
    return span - 1 if span > 1 and squeezes(s, c, grid) else span


def has_room(s: State, c: Creature, grid: Grid, at: int) -> bool:
    span = c.sheet.span
    return grid.fits(at, span) or (squeezes(s, c, grid) and is_narrow(grid, at, span))


def treks_on(s: State, f: Frame, c: Creature, grid: Grid) -> bool:
    """Whether its way may take more than walking on the level."""
    if grid.sites is not None:
        return False
    if s.rules.movement.fall is not None:
        if c.height or grid.has_floors or grid.has_water or speed_by(s, c, FLYING):
            return True
        if s.creatures[f.target].height or (len(f.values) > 0 and f.values.get(HEIGHT_ASKED, 0)):
            return True
    return squeezes(s, c, grid) or extra_cost(s, f) > 0 or c.sheet.body & (STRIDES | GLIDES) != 0


def kept_height(s: State, c: Creature, grid: Grid, at: int) -> int:
    """Where a move ends that names no height: as high as it starts, if the mover can stay there."""
    if c.height < 0 or s.rules.movement.fall is None or grid.sites is not None:
        return c.height
    span, own = c.sheet.span, level(s, c)
    rise = max(0, min(own - level_at(s, at, span, 0), headroom(grid, at, span))) if c.height else 0
    if can_fly(s, c):
        return FEET * max(rise, 1 if grid.ground(span).footing(at) == PIT else 0)
    held = rise > 0 and has_hold(grid, at, span, own, speed_by(s, c, CLIMBING) > 0)
    return FEET * rise if held else 0


def course_of(s: State, c: Creature, way: Route) -> Course:
    """From a route of spots, which on the lowest floor are just squares."""
    squares = [int(treks.square_of(place)) for place in way.squares]
    heights = [
        FEET * int(treks.level_of(place) - level_at(s, squares[index], c.sheet.span, 0))
        for index, place in enumerate(way.squares)
    ]
    return across(squares, way.costs, heights if c.height or any(heights) else NO_NUMBERS)


class Routed(Unweighed):
    """A step that goes to the frame's square, toward its target, or with neither, away."""

    def __init__(self) -> None:
        super().__init__()
        self.budget: Budget | None = None
        self.limit: Expr | None = None
        self.by_speed = False  # The limit is the mover's speed, and so any of its speeds.
        self.rise: Expr | None = None
        self.times: Expr | None = None
        self.style = WALK
        self.provokes = True
        self.flees = False  # It goes as far from the target as it can.
        self.seeks: Expr | None = None  # Or as near as it can to this square.
        self.heading: Expr | None = None

    def is_unhurried(self, s: State, f: Frame, c: Creature) -> bool:
        """all.between: outside a fight a walk can be of any length, and takes time instead."""
        if s.fighting or self.style != WALK or (self.budget is None and not self.by_speed):
            return False
        return (f.square != NOWHERE or f.target != 0) and stat_of(s, f, c, s.rules.stats[SPEED]) > 0

    def allowance(self, s: State, f: Frame, c: Creature) -> int:
        if f.forced or self.is_unhurried(s, f, c):
            return ANY_DISTANCE
        feet = ANY_DISTANCE if self.limit is None else self.limit.num(s, f)
        return feet if self.budget is None else min(feet, left(s, c, self.budget))

    def allowance_by(self, s: State, f: Frame, c: Creature, mode: int) -> int:
        """What it has moved in any way is taken off each speed. A dash adds to all of them."""
        own, usual, budget = speed_by(s, c, mode), c.sheet.stats[SPEED], self.budget
        if own == usual or usual <= 0 or f.forced or (own > 0 and self.is_unhurried(s, f, c)):
            return self.allowance(s, f, c)
        feet = ANY_DISTANCE if self.limit is None else self.limit.num(s, f)
        feet = feet * own // usual if self.by_speed else feet
        if budget is None:
            return feet
        size = size_of(s, c, budget) if budget.live else 0
        whole = size + c.budget[budget.index] + c.moved if size > 0 or not budget.live else 0
        return max(0, min(feet, whole * own // usual - c.moved))

    def farthest(self, s: State, f: Frame, c: Creature) -> int:
        """The feet that are left to it at the best of its speeds."""
        speeds = c.sheet.speeds
        if not speeds or self.style != WALK:
            return self.allowance(s, f, c)
        return self.allowance_by(s, f, c, speeds.index(max(speeds)))

    def reach(self, s: State, f: Frame, c: Creature) -> int:
        """The feet that it has for a way that is no trek. Between zones, any speed serves."""
        if c.sheet.speeds and has_sites(s):
            return self.farthest(s, f, c)
        return self.allowance(s, f, c)

    def rate(self, s: State, f: Frame) -> int:
        """The feet that one square costs."""
        return FEET if self.times is None else FEET * max(1, self.times.num(s, f))

    def gait(self, s: State, f: Frame, c: Creature, grid: Grid) -> Gait:
        movement, rate = s.rules.movement, self.rate(s, f)
        limits = [CANNOT] * len(MODES)
        for mode in range(len(MODES)):
            if speed_by(s, c, mode) > 0 or (mode == treks.WALKING and not c.sheet.speeds):
                limits[mode] = self.allowance_by(s, f, c, mode) // rate
        gait = Gait(c.sheet.span, limits)
        gait.heights, gait.extra = movement.fall is not None, extra_cost(s, f)
        gait.grounded = gait.heights and is_grounded(s, c)
        gait.squeeze = movement.squeeze if squeezes(s, c, grid) else CANNOT
        if c.sheet.body & SEEPS and gait.squeeze != CANNOT:
            gait.squeeze = 0
        gait.rough = 0 if c.sheet.body & (STRIDES | GLIDES) else 1
        gait.slow = 0 if c.sheet.body & GLIDES else 1
        if gait.grounded:
            limits[FLYING] = CANNOT
        elif gait.can(FLYING):
            known = [x.sheet.span for x in s.creatures if x is c or not concealed_from(s, x, c)]
            gait.clearance = max(known)
        return gait

    def crowd(self, s: State, f: Frame, c: Creature) -> Crowd:
        crowd = Crowd(s, c, False)
        if crowd.odd_shaped:
            crowd.link *= 1 + extra_cost(s, f)
            crowd.rough = not (c.sheet.body & (STRIDES | GLIDES) or can_fly(s, c))
        return crowd

    def in_words(self, s: State, c: Creature, feet: int) -> str:
        return length_in_words(s, feet, FEET * (link_for(c) if self.style == WALK else LINK))

    def trek(self, s: State, f: Frame, c: Creature, grid: Grid, crowd: Crowd) -> Trek:
        gait = self.gait(s, f, c, grid)
        gait.clearance += USUAL_REACH if crowd.risky else 0
        return Trek(grid, gait, crowd, s.alternate, spot(c.at, level(s, c)), c.odd)

    def stops(self, s: State, f: Frame, c: Creature, grid: Grid) -> dict[int, int]:
        """The squares that a walk can end on if it names no height, and the cost of each."""
        crowd = self.crowd(s, f, c)
        if not treks_on(s, f, c, grid):
            limit = self.reach(s, f, c) // self.rate(s, f)
            return reachable(grid, c.at, c.sheet.span, crowd, s.alternate, c.odd, limit)
        costs = self.trek(s, f, c, grid, crowd).stops()
        found: dict[int, int] = {}
        for sq in {int(treks.square_of(place)) for place in costs}:
            place: int = spot(sq, level_at(s, sq, c.sheet.span, kept_height(s, c, grid, sq)))
            if place in costs:
                found[sq] = costs[place]
        return found

    def refuse(self, s: State, code: str, message: str, rule: str) -> Refusal:
        return Refusal(code, message, rule) if s.talking else REFUSED

    def too_far(self, s: State, f: Frame, c: Creature, feet: int) -> Refusal:
        if not s.talking:
            return REFUSED
        has = self.in_words(s, c, self.reach(s, f, c))
        if c.sheet.speeds and self.style == WALK and not has_sites(s):
            modes = [mode for mode in range(len(MODES)) if speed_by(s, c, mode) > 0]
            ways = [f"{self.allowance_by(s, f, c, mode)} ft to {MODES[mode]}" for mode in modes]
            has = " or ".join(ways)
        message = f"That takes {self.in_words(s, c, feet)}, and {c.sheet.name} has {has}."
        if self.budget is not None:
            return Refusal("no-budget", message, self.budget.clause)
        return Refusal("out-of-range", message, self.own_clause(s, f))

    def own_clause(self, s: State, f: Frame) -> str:
        return self.cite(s) if self.clause or f.action is None else f.action.clause

    def plan(self, s: State, f: Frame) -> Refusal | None:
        c, grid = s.creatures[f.me], s.grid
        squares = self.reach(s, f, c) // self.rate(s, f)
        if self.flees or self.seeks is not None or self.heading is not None:
            f.square = NOWHERE if grid is None or c.at == NOWHERE else self.best_stop(s, f, c, grid)
            f.target = 0
            if f.square == c.at and f.square != NOWHERE:
                return self.refuse(s, "not-allowed", f"{c.sheet.name} gets no farther.", "all.move")
        if grid is None or c.at == NOWHERE:
            return self.plan_unmapped(s, f, c, squares)
        crowd = self.crowd(s, f, c)
        crowd.risky, crowd.hasty = self.provokes and s.depth == 0, c.bot != ""
        if f.square == NOWHERE and not f.target and HEIGHT_ASKED in f.values:
            f.square = c.at
        if f.square != NOWHERE:
            return self.plan_to_square(s, f, c, grid, crowd, squares)
        goal = s.creatures[f.target]
        if goal.at == NOWHERE or self.style != WALK:
            message = "On a map, name a square: to 4,2."
            if grid.sites is not None:
                near = grid.sites.all[c.at].links or [c.at]
                message = f"On this map, name a zone: to {grid.sites.word(near[0])}."
            return self.refuse(s, "not-allowed", message, "all.grid")
        if grid.sites is not None:
            if squares < crowd.link and goal.at != c.at:
                return self.too_far(s, f, c, crowd.link * self.rate(s, f))
        elif squares == 0 and self.farthest(s, f, c) < self.rate(s, f):
            return self.too_far(s, f, c, self.rate(s, f))
        course = self.chase(s, f, c, grid, crowd, squares)
        if course is None and crowd.warned:  # The safe way round may start by going nowhere.
            crowd.risky = False
            course = self.chase(s, f, c, grid, crowd, squares)
        if course is None:
            if not s.talking:
                return REFUSED
            message = f"{c.sheet.name} can get no closer to {goal.sheet.name}."
            return Refusal("not-allowed", message, "all.move")
        f.route = course
        return None

    def best_stop(self, s: State, f: Frame, c: Creature, grid: Grid) -> int:
        """Of the squares that one walk can end on, the best that no known zone makes harmful."""
        heading = -1 if self.heading is None else (self.heading.num(s, f) - 1) % len(HEADINGS)
        mark = c.at if self.seeks is None else self.seeks.num(s, f)
        mark = s.creatures[f.target].at if self.flees else mark
        if mark == NOWHERE:
            return c.at
        crowd, ranked = Crowd(s, c, False), []
        costs = {c.at: 0} | ({} if self.is_unhurried(s, f, c) else self.stops(s, f, c, grid))
        for at, cost in costs.items():
            dx, dy = x_of(at) - x_of(mark), y_of(at) - y_of(mark)
            far = grid.gap(at, 1, mark, 1)
            # The rules count headings from north, and the board from east.
            aside = (
                heading >= 0 and far > 0 and at != grid.layout.toward(mark, (heading + 6) % 8, far)
            )
            if at == c.at or not (aside or crowd.passage(at) & HARMFUL):
                sign = -1 if self.seeks is None else 1
                ranked.append((sign * far, cost, dx * dx + dy * dy, at))
        return min(ranked)[3]

    def chase(
        self, s: State, f: Frame, c: Creature, grid: Grid, crowd: Crowd, limit: int
    ) -> Course | None:
        goal = s.creatures[f.target]
        # A friend, or one who has fallen, is approached to be touched, not struck.
        touched = goal.team == c.team or not goal.up
        feet = f.amount or (FEET if touched else melee_reach(s, f, c))
        close, span = max(1, feet // FEET), goal.sheet.span
        if treks_on(s, f, c, grid):
            trek = self.trek(s, f, c, grid, crowd)
            way = trek.to_body(spot(goal.at, level(s, goal)), span, min(close, ANY_DISTANCE))
            return course_of(s, c, way) if way.squares else None
        way = approach(
            grid, c.at, c.sheet.span, goal.at, span, close, crowd, s.alternate, c.odd, limit
        )
        if len(way.squares) == 0:
            return None
        course = across(way.squares, way.costs)
        course.hemmed = way.hemmed
        return course

    def plan_unmapped(self, s: State, f: Frame, c: Creature, squares: int) -> Refusal | None:
        if f.square != NOWHERE or HEIGHT_ASKED in f.values:
            message = 'There is no map. Move "to" a creature, or "away".'
            return self.refuse(s, "not-allowed", message, "all.nomap")
        if squares == 0:
            return self.too_far(s, f, c, self.rate(s, f))
        if f.target == f.me:
            return self.refuse(s, "not-allowed", "Nobody can move to themselves.", "all.nomap")
        goal = s.creatures[f.target]
        near = sorted([who for who in c.near if who in goal.near] + [f.target]) if f.target else []
        f.route = Course(NO_NUMBERS, NO_NUMBERS, c.near, near)
        if near == c.near and f.target:
            message = f"{c.sheet.name} is already next to {goal.sheet.name}."
            return self.refuse(s, "not-allowed", message, "all.nomap")
        return None

    def plan_to_square(
        self, s: State, f: Frame, c: Creature, grid: Grid, crowd: Crowd, squares: int
    ) -> Refusal | None:
        if not has_room(s, c, grid, f.square):
            message = f"There is no room at {place_in_words(s, f.square)}."
            return self.refuse(s, "not-allowed", message, "all.grid")
        height = f.values.get(HEIGHT_ASKED, kept_height(s, c, grid, f.square))
        where = place_in_words(s, f.square, height) if s.talking else ""
        if f.square == c.at and height == c.height and not f.via:
            return self.refuse(s, "not-allowed", f"{c.sheet.name} is already there.", "all.move")
        end = level_at(s, f.square, c.sheet.span, height)
        refusal = self.check_height(s, f, c, grid, height, end)
        if refusal is not None:
            return refusal
        if crowd.passage_at(f.square, end) & TAKEN:
            message = f"Someone is at {where}."
            other = obstacle(s, c, f.square, True, height) if s.talking else None
            if other is not None and not other.up and not concealed_from(s, other, c):
                message = f"{other.sheet.name} lies at {where}, and a fallen ally keeps its square."
            return self.refuse(s, "not-allowed", message, "all.grid")
        if crowd.marked and crowd.passage_at(f.square, end) & BARRED and not f.forced:
            if zones.bars(s, c, f.square, height):
                return self.refuse(s, "not-allowed", f"Nobody can move into {where}.", "all.zone")
        trekking = self.style == WALK and treks_on(s, f, c, grid)
        way = self.find(s, f, c, grid, crowd, end, trekking, squares)
        short = way is None
        if short and s.talking:  # Search again only to say how far it would be.
            crowd.risky = False
            way = self.find(s, f, c, grid, crowd, end, trekking, CANNOT)
        if way is None:
            return self.refuse(s, "not-allowed", f"There is no way to {where}.", "all.grid")
        if short or (sum(way.costs) > squares and not trekking):
            return self.too_far(s, f, c, sum(way.costs) * self.rate(s, f))
        f.route = course_of(s, c, way)
        return None

    def check_height(
        self, s: State, f: Frame, c: Creature, grid: Grid, height: int, end: i64
    ) -> Refusal | None:
        name, fault = c.sheet.name, fault_in_height(s, grid, c, f.square, height)
        if self.style == JUMP:
            most = ANY_DISTANCE if self.rise is None or f.forced else max(0, self.rise.num(s, f))
            if height < 0 or c.height < 0:
                fault = "nobody can jump through the ground"
            elif FEET * (end - level(s, c)) > most and not fault:
                message = f"{name} can jump {most} ft up at most."
                return self.refuse(s, "out-of-range", message, self.own_clause(s, f))
        elif self.style == WALK and height > 0 and not (fault or can_fly(s, c)):
            if is_grounded(s, c):
                fault = f"{name} cannot leave the floor now"
            elif not has_hold(grid, f.square, c.sheet.span, end, speed_by(s, c, CLIMBING) > 0):
                fault = f"{name} cannot fly, and has nothing to climb there"
        if not fault:
            return None
        return self.refuse(s, "not-allowed", f"{fault[0].upper()}{fault[1:]}.", "all.height")

    def find(
        self,
        s: State,
        f: Frame,
        c: Creature,
        grid: Grid,
        crowd: Crowd,
        end: i64,
        trekking: bool,
        limit: int,
    ) -> Route | None:
        """A route of spots that ends at this level. With a limit below 0, however long."""
        span, at, odd = c.sheet.span, c.at, c.odd
        if self.style == TELEPORT:
            apart = slant(grid.gap(at, 1, f.square, 1, s.alternate), end - level(s, c), s.alternate)
            return Route([spot(f.square, end)], [apart])
        if self.style == JUMP:
            return leap(s, c, grid, crowd, f.square, end)
        whole = Route([], [])
        trek = self.trek(s, f, c, grid, crowd) if trekking else None
        for index, stop in enumerate([*f.via, f.square]):
            spent = sum(whole.costs)
            if trek is None:
                most = ANY_DISTANCE if limit < 0 else limit - spent
                leg = route(grid, at, stop, span, crowd, s.alternate, odd, most)
            elif not grid.fits(stop, trek.narrow.span):
                return None
            else:
                passing = level_at(s, stop, span, kept_height(s, c, grid, stop))
                goal = spot(stop, end if index == len(f.via) else passing)
                leg = trek.to_spot(goal, CANNOT if limit < 0 else spent)
            if leg is None:
                return None
            for place in leg.squares:
                if trek is None:
                    odd, at = odd != is_diagonal(at, place), place
                else:
                    trek.odd, trek.start = trek.odd != trek.is_aslant(trek.start, place), place
            whole = Route(whole.squares + leg.squares, whole.costs + leg.costs)
        return whole


def is_glazed(grid: Grid, a: int, b: int) -> bool:
    return len(grid.scenery.windows) > 0 and not grid.passes(a, b)


def leap(s: State, c: Creature, grid: Grid, crowd: Crowd, to: int, end: i64) -> Route | None:
    """Straight there, rising as it goes. One that ends over lower ground still has to come down."""
    span, start = c.sheet.span, level(s, c)
    if grid.cover(c.at, span, to, span) == TOTAL_COVER or is_glazed(grid, c.at, to):
        return None
    squares = grid.layout.line(c.at, to) or [to]
    top = end if can_fly(s, c) else max(start, end)
    way = Route([], [1 if grid.sites is None else LINK] * len(squares))
    way.costs[-1] += max(0, abs(int(top - start)) - len(squares))
    for index, sq in enumerate(squares):
        at = max(start + (top - start) * (index + 1) // len(squares), level_at(s, sq, span, 0))
        if not grid.fits(sq, span) or at > max(start, top) or crowd.passage_at(sq, at) & BARRED:
            return None
        way.squares.append(spot(sq, at))
    return way
