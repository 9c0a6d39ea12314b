"""Finding a move's route, or the reason that there is none."""

from typing import Final

from turnwright.board.grid import NOWHERE, TOTAL_COVER, Grid, gap, line, x_of, y_of
from turnwright.board.routes import Route, approach, route
from turnwright.board.squares import is_diagonal
from turnwright.engine.actions import REFUSED
from turnwright.engine.occupancy import Crowd
from turnwright.engine.space import melee_reach
from turnwright.engine.stats import left
from turnwright.model.frames import NO_NUMBERS, Course, Frame, across
from turnwright.model.rules import FEET, Budget, Expr, Unweighed
from turnwright.model.state import Creature, Refusal, State

WALK: Final = 0
JUMP: Final = 1
TELEPORT: Final = 2
ANY_DISTANCE: Final = 1_000_000


def coordinates(sq: int) -> str:
    return f"{x_of(sq)},{y_of(sq)}"


class Routed(Unweighed):
    """A step that goes to the frame's square, toward its target, or with neither, away."""

    def __init__(self) -> None:
        super().__init__()
        self.budget: Budget | None = None
        self.limit: Expr | None = None
        self.times: Expr | None = None
        self.style = WALK
        self.provokes = True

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
        clause = self.cite(s) if self.clause or f.action is None else f.action.clause
        return Refusal("out-of-range", message, clause)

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
        f.route = across(way.squares, way.costs)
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
        near = sorted([who for who in c.near if who in goal.near] + [f.target]) if f.target else []
        f.route = Course(NO_NUMBERS, NO_NUMBERS, c.near, near)
        if near == c.near and f.target:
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
        f.route = across(way.squares, way.costs)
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
