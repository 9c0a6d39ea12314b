"""Steps that put a creature somewhere without its walking there, and that work doors."""

from turnwright.board.grid import NOWHERE, PIT, square, x_of, y_of
from turnwright.engine import events, occupancy
from turnwright.engine.expressions import types
from turnwright.engine.space import distance, door_by
from turnwright.engine.steps.definition import CHANGES, MOVES, Reader, step
from turnwright.engine.steps.routing import coordinates
from turnwright.model.expectation import Expectation
from turnwright.model.frames import Occurrence, Run
from turnwright.model.rules import ENTERED, FEET, Expr, Step, Unweighed
from turnwright.model.state import State


class Place(Unweighed):
    """Put a creature on a square, or on the nearest free one."""

    def __init__(self, who: Expr, at: Expr, exactly: bool) -> None:
        super().__init__()
        self.who = who
        self.at = at
        self.exactly = exactly

    def run(self, s: State, f: Run) -> bool:
        c, at = s.creatures[self.who.num(s, f)], self.at.num(s, f)
        if not self.exactly:
            at = occupancy.free_square(s, c, at)
        if c.index and at != NOWHERE:
            occupancy.put(s, c, at)
        return False


@step(
    "place",
    "expression",
    "Put a creature somewhere.",
    {"at": ("expression", "The square."), "near": ("expression", "Or the nearest free one.")},
)
def write_place(r: Reader) -> None:
    r.hold_back(MOVES)
    at = r.optional("at", types.SQUARE) or r.optional("near", types.SQUARE)
    if at is None:
        r.fail("place", '"place" needs "at" or "near"')
    r.emit(Place(r.expr("place", types.CREATURE), at, r.has("at")))


class Push(Unweighed):
    """Drive the target straight away from self, or pull it. That provokes nothing."""

    def __init__(self, feet: Expr) -> None:
        super().__init__()
        self.feet = feet

    def run(self, s: State, f: Run) -> bool:
        me, c, grid = s.creatures[f.me], s.creatures[f.target], s.grid
        feet = self.feet.num(s, f)
        if grid is None or c.at == NOWHERE or me.at == NOWHERE:
            others = [who for who in c.near if who != f.me]
            occupancy.set_neighbours(s, c, sorted([*others, f.me]) if feet < 0 else others)
            return False
        shift = me.sheet.span - c.sheet.span  # Compare centres, in half squares.
        dx, dy = 2 * (x_of(c.at) - x_of(me.at)) - shift, 2 * (y_of(c.at) - y_of(me.at)) - shift
        step_x = 0 if 2 * abs(dx) <= abs(dy) else 1 if dx > 0 else -1
        step_y = 0 if 2 * abs(dy) <= abs(dx) else 1 if dy > 0 else -1
        if feet < 0:
            step_x, step_y = -step_x, -step_y
        pushed = Occurrence(c.index)
        for _ in range(min(abs(feet) // FEET, grid.width + grid.height)):
            x, y = x_of(c.at) + step_x, y_of(c.at) + step_y
            if x < 0 or y < 0 or (step_x == 0 and step_y == 0):
                break
            if feet < 0 and distance(s, me, c) <= FEET:
                break
            ahead = square(x, y)
            if not grid.can_step(c.at, ahead, c.sheet.span):
                break
            if occupancy.obstacle(s, c, ahead, True) is not None:
                break
            pushed.origin, pushed.square = c.at, ahead
            occupancy.put(s, c, ahead)
            if grid.terrain(ahead) == PIT:
                break
        if pushed.square == NOWHERE:
            return False
        if s.talking:
            s.tell(f, f"{c.sheet.name} is driven to {coordinates(c.at)}.", self.cite(s), c.index)
        s.stack.append(pushed)
        events.announce(s, pushed, s.rules.events[ENTERED])
        return True


@step(
    "push",
    "expression",
    "Drive the target this many feet straight away from self; if negative, pull it.",
    needs={"target": ""},
)
def write_push(r: Reader) -> None:
    r.hold_back(MOVES)
    r.emit(Push(r.expr("push", types.NUMBER)))


class Door(Step):
    """Open or close the door at the frame's square."""

    def __init__(self, opens: Expr) -> None:
        super().__init__()
        self.opens = opens

    def run(self, s: State, f: Run) -> bool:
        door = door_by(s, f.square)
        if s.grid is not None and door >= 0:
            if s.grid.locked >> door & 1 and self.opens.num(s, f):
                if s.talking:
                    text = f"The door at {coordinates(f.square)} is locked."
                    s.tell(f, text, "all.sight").keep_to_side()
                f.pc = len(f.program.steps)
                return False
            others = s.grid.open_doors & ~(1 << door)
            s.grid = s.grid.with_doors(others | (1 << door) if self.opens.num(s, f) else others)
            s.dirty = True
        return False

    def expect(self, s: State, f: Run, x: Expectation) -> bool:
        x.opens = True
        return False


@step(
    "door",
    "expression",
    "Open the door at the square if this holds, and else close it. "
    "Trying to open a locked door ends the steps.",
    needs={"square": ""},
)
def write_door(r: Reader) -> None:
    r.hold_back(CHANGES)
    r.emit(Door(r.expr("door", types.TRUTH)))
