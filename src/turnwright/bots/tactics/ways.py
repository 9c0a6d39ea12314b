"""Whether the move that a plan needs would serve it, and at what cost."""

from typing import Final

from turnwright.board.grid import gap
from turnwright.bots.tactics.footing import toll
from turnwright.bots.tactics.stakes import Plan
from turnwright.engine.choices import accepts
from turnwright.model.frames import Command, Course
from turnwright.model.state import Creature, State

MOST_ROUTES: Final = 4  # That are looked for, when one after another is too long or too dear.


class Ways:
    """Plans that need the same move share one search."""

    def __init__(self, s: State, c: Creature) -> None:
        self.s = s
        self.c = c
        self.routes: dict[tuple[int, int, int], Course | None] = {}
        self.tolls: dict[tuple[int, int, int], int] = {}

    def worth_after(self, plan: Plan, move: Command) -> int:
        s, c = self.s, self.c
        goal = (int(move.target), move.amount, int(move.square))
        if goal not in self.routes and len(self.routes) < MOST_ROUTES:
            trial = move.copy()
            self.routes[goal] = None
            if accepts(s, trial):
                self.routes[goal], self.tolls[goal] = trial.route, toll(s, c, trial)
        route = self.routes.get(goal)
        if route is None or (route.squares and not self.serves(plan, move, route)):
            return 0
        return plan.worth - self.tolls[goal]

    def serves(self, plan: Plan, move: Command, route: Course) -> bool:
        """Whether the command would be accepted where the route ends."""
        s, c, p, end = self.s, self.c, plan.prospect, route.squares[-1]
        if p is not None and move.target:
            e = s.creatures[move.target]
            if gap(end, c.sheet.span, e.at, e.sheet.span, s.alternate) > p.farthest:
                return False
        at, height, uneven, kept_for = c.at, c.height, s.uneven, s.occupants.kept_for
        c.at, c.height = end, route.heights[-1] if route.heights else 0
        s.uneven = uneven or c.height != 0
        accepted = accepts(s, plan.command.copy())
        c.at, c.height, s.uneven = at, height, uneven
        if s.occupants.kept_for is not kept_for:  # Stock was taken with it in the wrong place.
            s.occupants.kept_for = None
        return accepted
