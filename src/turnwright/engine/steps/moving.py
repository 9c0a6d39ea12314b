"""all.move: going square by square, so that a reaction interrupts where it is triggered."""

from typing import Final

from turnwright.engine import conditions, events, traffic
from turnwright.engine.actions import REFUSED
from turnwright.engine.grid import NOWHERE, TOTAL_COVER, Grid, gap, line, x_of, y_of
from turnwright.engine.paths import Route, approach, route
from turnwright.engine.roster import concealed_from
from turnwright.engine.rules import ENTERED, FEET, LEAVING, SPEED, Budget, Expr, Step
from turnwright.engine.space import melee_reach
from turnwright.engine.squares import is_diagonal
from turnwright.engine.state import NO_NUMBERS, Creature, Frame, Refusal, State
from turnwright.engine.stats import left, spend, stat_of
from turnwright.engine.traffic import Crowd

WALK: Final = 0
JUMP: Final = 1
TELEPORT: Final = 2
ANY_DISTANCE: Final = 1_000_000

# In a simultaneous beat a move comes in parts, so that everyone is judged before anyone moves.
WHOLE: Final = 0
SET_OUT: Final = 1
ARRIVE: Final = 2
BE_SEEN: Final = 3


def coordinates(sq: int) -> str:
    return f"{x_of(sq)},{y_of(sq)}"


class Move(Step):
    """Go to the frame's square, or toward its target, or with neither, away from everyone."""

    def __init__(self, part: int) -> None:
        super().__init__()
        self.part = part
        self.budget: Budget | None = None
        self.limit: Expr | None = None
        self.times: Expr | None = None
        self.style = WALK
        self.provokes = True
        self.together = False  # A step that provokes is finished, whatever happens to the mover.

    def allowance(self, s: State, f: Frame, c: Creature) -> int:
        if f.forced:
            return ANY_DISTANCE
        feet = ANY_DISTANCE if self.limit is None else self.limit.num(s, f)
        return feet if self.budget is None else min(feet, left(s, c, self.budget))

    def rate(self, s: State, f: Frame) -> int:
        """The feet that one square costs."""
        return FEET if self.times is None else FEET * max(1, self.times.num(s, f))

    def refuse(self, s: State, code: str, message: str, rule: str) -> Refusal:
        return Refusal(code, message, rule) if s.talking else REFUSED

    def too_far(self, s: State, f: Frame, c: Creature, feet: int) -> Refusal:
        if not s.talking:
            return REFUSED
        message = f"That takes {feet} ft, and {c.sheet.name} has {self.allowance(s, f, c)} ft."
        if self.budget is not None:
            return Refusal("no-budget", message, self.budget.clause)
        return Refusal("out-of-range", message, self.clause or f.program.clause)

    def plan(self, s: State, f: Frame) -> Refusal | None:
        c, grid = s.creatures[f.me], s.grid
        squares = self.allowance(s, f, c) // self.rate(s, f)
        if grid is None or c.at == NOWHERE:
            return self.plan_unmapped(s, f, c, squares)
        crowd = Crowd(s, c, False)
        crowd.risky = self.provokes and s.depth == 0
        if f.square != NOWHERE:
            return self.plan_to_square(s, f, c, grid, crowd, squares)
        goal = s.creatures[f.target]
        if goal.at == NOWHERE or self.style != WALK:
            return self.refuse(s, "not-allowed", "On a map, name a square: to 4,2.", "all.grid")
        if squares == 0:
            return self.too_far(s, f, c, self.rate(s, f))
        close = max(1, (f.amount or melee_reach(s, f, c)) // FEET)
        span = c.sheet.span
        way = approach(
            grid, c.at, span, goal.at, goal.sheet.span, close, crowd, s.alternate, c.odd, squares
        )
        if not way.squares and crowd.risky:  # The safe way round may start by going nowhere.
            crowd.risky = False
            way = approach(
                grid,
                c.at,
                span,
                goal.at,
                goal.sheet.span,
                close,
                crowd,
                s.alternate,
                c.odd,
                squares,
            )
        if not way.squares:
            message = f"{c.sheet.name} can get no closer to {goal.sheet.name}."
            return self.refuse(s, "not-allowed", message, "all.move")
        f.path, f.costs = way.squares, way.costs
        return None

    def plan_unmapped(self, s: State, f: Frame, c: Creature, squares: int) -> Refusal | None:
        if f.square != NOWHERE:
            message = 'There is no map. Move "to" a creature, or "away".'
            return self.refuse(s, "not-allowed", message, "all.nomap")
        if squares == 0:
            return self.too_far(s, f, c, self.rate(s, f))
        if f.target == f.me:
            return self.refuse(s, "not-allowed", "Nobody can move to themselves.", "all.nomap")
        goal = s.creatures[f.target]
        f.costs = c.near
        f.path = (
            sorted([who for who in c.near if who in goal.near] + [f.target]) if f.target else []
        )
        if f.path == c.near and f.target:
            message = f"{c.sheet.name} is already next to {goal.sheet.name}."
            return self.refuse(s, "not-allowed", message, "all.nomap")
        return None

    def plan_to_square(
        self, s: State, f: Frame, c: Creature, grid: Grid, crowd: Crowd, squares: int
    ) -> Refusal | None:
        where = coordinates(f.square)
        if f.square == c.at and not f.via:
            return self.refuse(s, "not-allowed", f"{c.sheet.name} is already there.", "all.move")
        if not grid.fits(f.square, c.sheet.span):
            return self.refuse(s, "not-allowed", f"There is no room at {where}.", "all.grid")
        if crowd.taken(f.square):
            return self.refuse(s, "not-allowed", f"Someone is at {where}.", "all.grid")
        way = self.find(s, f, c, grid, crowd, squares)
        if way is None and s.talking:  # Search again only to say how far it would be.
            crowd.risky = False
            way = self.find(s, f, c, grid, crowd, ANY_DISTANCE)
        if way is None:
            return self.refuse(s, "not-allowed", f"There is no way to {where}.", "all.grid")
        if sum(way.costs) > squares:
            return self.too_far(s, f, c, sum(way.costs) * self.rate(s, f))
        f.path, f.costs = way.squares, way.costs
        return None

    def find(
        self, s: State, f: Frame, c: Creature, grid: Grid, crowd: Crowd, limit: int
    ) -> Route | None:
        span, at, odd = c.sheet.span, c.at, c.odd
        if self.style == TELEPORT:
            return Route([f.square], [gap(at, 1, f.square, 1, s.alternate)])
        if self.style == JUMP:
            if grid.cover(at, span, f.square, span) == TOTAL_COVER:
                return None
            squares = line(at, f.square)
            clear = all(grid.fits(sq, span) and not crowd.blocks(sq) for sq in squares)
            return Route(squares, [1] * len(squares)) if clear else None
        whole = Route([], [])
        for stop in [*f.via, f.square]:
            leg = route(grid, at, stop, span, crowd, s.alternate, odd, limit - sum(whole.costs))
            if leg is None:
                return None
            for sq in leg.squares:
                odd = odd != is_diagonal(at, sq)
                at = sq
            whole = Route(whole.squares + leg.squares, whole.costs + leg.costs)
        return whole

    def run(self, s: State, f: Frame) -> bool:
        c = s.creatures[f.me]
        mapped = s.grid is not None and c.at != NOWHERE
        if self.part == ARRIVE:
            return self.arrive(s, f, c, mapped)
        if self.part == BE_SEEN:
            return events.announce(s, f, s.rules.events[ENTERED])
        if f.stage == 0 and not self.set_out(s, f, c, mapped):
            return False
        # `stage` is 1 + twice the steps taken, and 1 more once the next has been announced.
        steps = len(f.path) if mapped else 1
        while f.stage <= 2 * steps:
            index = (f.stage - 1) >> 1
            if f.stage & 1:
                if self.part == WHOLE and index and not self.can_go_on(s, f, c, index):
                    break
                if mapped:
                    f.origin, f.square = f.path[index - 1] if index else c.at, f.path[index]
                f.stage += 1
                if self.provokes and announce_step(s, f, c, LEAVING, f.origin):
                    f.pc -= 1
                    return True
            elif self.part == SET_OUT:
                f.stage += 1
            elif self.take_step(s, f, c, index, mapped):
                f.stage += 1
                landed = self.style == WALK or index + 1 == steps
                if landed and announce_step(s, f, c, ENTERED, f.square):
                    f.pc -= 1
                    return True
            else:
                break
        self.finish(s, f, c, mapped, f.stage > 2 * steps)
        return False

    def set_out(self, s: State, f: Frame, c: Creature, mapped: bool) -> bool:
        if not f.path and not s.beat:
            refusal = self.plan(s, f)
            if refusal is not None:
                if s.talking:
                    s.tell(f, refusal.message, refusal.rule).keep_to_side()
                return False
        if mapped and not f.path:
            return False
        if s.talking:
            verb = ("moves", "jumps", "teleports")[self.style]
            where = f"to {s.name(f.target)}" if f.target else "away"
            if mapped:
                where = f"to {coordinates(f.path[-1])} ({sum(f.costs) * self.rate(s, f)} ft)"
            s.tell(f, f"{c.sheet.name} {verb} {where}.", self.cite(s))
        f.stage = 1
        if mapped and self.part == WHOLE:
            self.stride(s, f, c)
        return True

    def stride(self, s: State, f: Frame, c: Creature) -> None:
        """Take at once the first steps, as many as nothing could notice or interrupt."""
        rules = s.rules
        leaving, entered = rules.events[LEAVING], rules.events[ENTERED]
        noticing = rules.secret | rules.watched | leaving.conditions | entered.conditions
        if s.present & noticing or s.listening & entered.bit or s.alternate or s.lurking:
            return
        steps = len(f.path)
        if s.listening & leaving.bit:
            local = leaving.local and not s.everywhere & leaving.bit
            steps = min(steps, events.clearance(s, c, c.at)) if local else 0
        if steps > 0:
            f.origin, f.square = f.path[steps - 2] if steps > 1 else c.at, f.path[steps - 1]
            f.stage += 2 * steps
            if self.budget is not None:
                squares = 0
                for index in range(steps):
                    squares += f.costs[index]
                spend(s, c, self.budget, squares * self.rate(s, f))
            traffic.put(s, c, f.square)

    def can_go_on(self, s: State, f: Frame, c: Creature, index: int) -> bool:
        barred = f.action is not None and not f.forced and c.conditions & f.action.forbidden_by != 0
        return c.up and not (f.cancelled or barred) and c.at == f.path[index - 1]

    def take_step(self, s: State, f: Frame, c: Creature, index: int, mapped: bool) -> bool:
        feet = self.rate(s, f) * (f.costs[index] if mapped else 1)
        if f.cancelled or (mapped and c.at != f.origin):
            return False
        # At the table, an edit can change things as much as a reaction can.
        if (f.reacted or s.talking) and not f.forced and not (self.together and not c.up):
            held = stat_of(s, f, c, s.rules.stats[SPEED]) <= 0 and self.style == WALK
            if not c.up or held or (self.budget is not None and left(s, c, self.budget) < feet):
                return False
        if not mapped:
            traffic.set_neighbours(s, c, f.path)
        elif self.is_blocked(s, f, c, index):
            return False
        else:
            if s.alternate:
                c.odd = c.odd != is_diagonal(c.at, f.square)
            traffic.put(s, c, f.square)
        if self.budget is not None:
            spend(s, c, self.budget, feet)
        conditions.settle(s)
        return True

    def is_blocked(self, s: State, f: Frame, c: Creature, index: int) -> bool:
        """The route avoided all that the mover knew of then, but not what has changed or hides."""
        if not (f.reacted or s.talking or s.lurking or s.present & s.rules.secret):
            return False
        other = traffic.obstacle(s, c, f.square, index + 1 == len(f.path))
        if other is not None and concealed_from(s, other, c):
            for e in s.effects:
                if e.bearer == other.index and e.trait >= 0:
                    if s.rules.conditions[e.trait].mask & s.rules.secret:
                        conditions.end(s, e, "all.grid")
            if other.hidden:
                conditions.reveal(s, other)
        return other is not None

    def finish(self, s: State, f: Frame, c: Creature, mapped: bool, whole: bool) -> None:
        if not whole:
            if mapped and c.up and traffic.obstacle(s, c, c.at, True) is not None:
                free = traffic.free_square(s, c, c.at)
                traffic.put(s, c, c.at if free == NOWHERE else free)
            if s.talking:
                where = f" at {coordinates(c.at)}" if mapped else ""
                s.tell(f, f"{c.sheet.name}'s move stops{where}.", "all.move")
        f.stage, f.success, f.cancelled, f.reacted = 0, whole, False, False
        if self.part == WHOLE:
            f.path = NO_NUMBERS

    def arrive(self, s: State, f: Frame, c: Creature, mapped: bool) -> bool:
        if not mapped:
            others = [who for who in c.near if who not in f.costs]  # Those who came meanwhile.
            traffic.set_neighbours(s, c, sorted({*f.path, *others}))
        elif f.path:
            f.origin, f.square = c.at, f.path[-1]
            traffic.put(s, c, f.square)
        if self.budget is not None:
            spend(s, c, self.budget, self.rate(s, f) * (sum(f.costs) if mapped else 1))
        return False


def announce_step(s: State, f: Frame, c: Creature, index: int, at: int) -> bool:
    event = s.rules.events[index]
    return events.is_heard_at(s, event, c, at) and events.announce(s, f, event)
