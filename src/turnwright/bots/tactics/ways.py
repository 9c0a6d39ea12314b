"""Whether the move that a plan needs would serve it, and at what cost."""

from typing import Final

from turnwright.board.grid import NOWHERE
from turnwright.bots.evaluate.candidates import with_defaults
from turnwright.bots.evaluate.kit import kit_of
from turnwright.bots.tactics.approach import move_toward
from turnwright.bots.tactics.footing import FAR, Ground
from turnwright.bots.tactics.places import apart_from, toll
from turnwright.bots.tactics.targets import squares_apart, walk_to
from turnwright.bots.tactics.turn import Plan, Turn
from turnwright.engine.actions import could_be_met
from turnwright.engine.choices import accepts
from turnwright.engine.heights import can_fly
from turnwright.engine.occupancy import Crowd
from turnwright.model.frames import Command, Course
from turnwright.model.state import Creature

MOST_ROUTES: Final = 4  # That are looked for, when one after another is too long or too dear.
MOST_TREKS: Final = 2  # Or that may leave the ground, which are far dearer to find.


class Ways:
    """Plans that need the same move share one search."""

    def __init__(self, turn: Turn) -> None:
        self.turn = turn
        self.moves: dict[tuple[int, int, int], Command | None] = {}
        self.tolls: dict[tuple[int, int, int], int] = {}

    def check(self, plan: Plan) -> None:
        """Give the plan its move as accepted, and take the toll off its worth."""
        s, c, move = self.turn.s, self.turn.c, plan.move
        if plan.within and not plan.feared and self.is_hopeless(plan):
            plan.worth = 0
            return
        if plan.within and not plan.feared and self.turn.pressed:
            plan.feared = fear = self.parting_blows(s.creatures[plan.target], plan.within)
            if fear:  # That may settle it, with no search.
                plan.worth -= fear
                return
        plan.worth += plan.feared
        if move is None:
            move = move_toward(c, self.turn.kit, s.creatures[plan.target], plan.within)
        goal = (int(move.target), move.amount, int(move.square))
        if goal not in self.moves and len(self.moves) < (
            MOST_TREKS if s.uneven or c.sheet.speeds else MOST_ROUTES
        ):
            self.moves[goal] = None
            if accepts(s, move):
                self.moves[goal], self.tolls[goal] = move, toll(s, c, move)
        plan.move = move = self.moves.get(goal)
        plan.tolled = True
        if move is None or (move.route.squares and not self.serves(plan, move.route)):
            plan.worth = 0
        else:
            plan.worth -= self.tolls[goal]
            if c.height > 0 and move.route.squares and can_fly(s, c):
                plan.worth -= min(plan.worth * 3 // 4, self.exposure(move.route))

    def is_hopeless(self, plan: Plan) -> bool:
        """Whether no place would do, or walls alone put it too far. That takes no search."""
        s, c, grid = self.turn.s, self.turn.c, self.turn.s.grid
        if not could_be_met(s, with_defaults(s, plan.candidate, c.index, plan.target)):
            return True
        if plan.within > 1:
            return False
        if grid is None or grid.has_pits or not grid.squared or s.uneven:
            return False
        return (
            not (c.sheet.speeds or c.sheet.body)
            and walk_to(s, c, s.creatures[plan.target]) > self.turn.stride
        )

    def parting_blows(self, target: Creature, within: int) -> int:
        """From those whose reach it must leave, to get so near the target."""
        s, c, total = self.turn.s, self.turn.c, 0
        if s.grid is None or c.at == NOWHERE or target.at == NOWHERE:
            return 0
        for who in Crowd(s, c, False).provoked(c.at, c.height, target.at, target.height):
            e = s.creatures[who]
            threat = kit_of(s, e).threat
            if squares_apart(s, e, target) > threat.reach + within + c.sheet.span - 1:
                total += threat.blow
        return total

    def exposure(self, route: Course) -> int:
        """The blows that a flyer lays itself open to, by coming down."""
        ground, c = Ground(self.turn, FAR, False), self.turn.c
        height = route.heights[-1] if route.heights else 0
        return max(0, ground.risk(route.squares[-1], height) - ground.risk(c.at, c.height))

    def serves(self, plan: Plan, route: Course) -> bool:
        """Whether the command would be accepted where the route ends."""
        s, c, end = self.turn.s, self.turn.c, route.squares[-1]
        if plan.within and apart_from(s, c, end, s.creatures[plan.target]) > plan.within:
            return False
        at, height, uneven, kept_for = c.at, c.height, s.uneven, s.occupants.kept_for
        c.at, c.height = end, route.heights[-1] if route.heights else 0
        s.uneven = uneven or c.height != 0
        accepted = accepts(s, plan.worded(c.index))
        c.at, c.height, s.uneven = at, height, uneven
        if s.occupants.kept_for is not kept_for:  # Stock was taken with it in the wrong place.
            s.occupants.kept_for = None
        return accepted
