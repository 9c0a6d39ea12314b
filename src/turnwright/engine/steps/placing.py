"""Steps that put a creature somewhere without its walking there, and that work doors."""

from turnwright.board.grid import NOWHERE
from turnwright.board.heights import HIGHEST, headroom
from turnwright.engine import occupancy
from turnwright.engine.expressions import types
from turnwright.engine.expressions.basics import Target
from turnwright.engine.space import door_by
from turnwright.engine.steps.definition import CHANGES, MOVES, Reader, step
from turnwright.engine.steps.flow import ForEach
from turnwright.engine.steps.pushing import push, put_off
from turnwright.engine.steps.routing import coordinates
from turnwright.model.expectation import Expectation
from turnwright.model.frames import Run
from turnwright.model.rules import FEET, Expr, Step, Unweighed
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


class Raise(Unweighed):
    """Put a creature at a height over its square, as far as the ceiling lets it rise."""

    def __init__(self, who: Expr, feet: Expr) -> None:
        super().__init__()
        self.who = who
        self.feet = feet

    def run(self, s: State, f: Run) -> bool:
        c, grid = s.creatures[self.who.num(s, f)], s.grid
        if grid is None or c.at == NOWHERE or s.rules.movement.fall is None:
            return False
        room = min(int(headroom(grid, c.at, c.sheet.span)), HIGHEST)
        feet = FEET * max(0, min(self.feet.num(s, f) // FEET, room))
        if feet != c.height:
            occupancy.lift(s, c, feet)
            crowded = occupancy.obstacle(s, c, c.at, True) is not None
            if not (crowded and occupancy.make_room(s, c, c.at)):
                occupancy.put(s, c, c.at)
            if s.talking:
                where = f"{feet} ft above" if feet else "on"
                s.tell(f, f"{c.sheet.name} is {where} the floor.", self.cite(s), c.index)
        return False

    def account(self, s: State, f: Run) -> str:
        return f"{s.name(self.who.num(s, f))} is put {self.feet.num(s, f)} ft above the floor"


@step(
    "place",
    "expression",
    "Put a creature somewhere.",
    {
        "at": ("expression", "The square."),
        "near": ("expression", "Or the nearest free one."),
        "height": ("expression", "Its feet above the floor. It falls if nothing holds it up."),
    },
)
def write_place(r: Reader) -> None:
    r.hold_back(MOVES)
    at = r.optional("at", types.SQUARE) or r.optional("near", types.SQUARE)
    if at is None and not r.has("height"):
        r.fail("place", '"place" needs "at" or "near", or "height"')
    if at is not None:
        r.emit(Place(r.expr("place", types.CREATURE), at, r.has("at")))
    if r.has("height"):
        r.emit(Raise(r.expr("place", types.CREATURE), r.expr("height", types.NUMBER)), "height")


class Push(Unweighed):
    """Drive the target straight away from self, or pull it. That provokes nothing."""

    def __init__(self, feet: Expr) -> None:
        super().__init__()
        self.feet = feet

    def run(self, s: State, f: Run) -> bool:
        feet = self.feet.num(s, f)
        loop = loop_around(s, f) if s.rules.movement.push_together else None
        if loop is not None:
            put_off(s, loop, f.target, feet)
            return False
        return push(s, f, s.creatures[f.target], feet, self.cite(s))

    def account(self, s: State, f: Run) -> str:
        feet = self.feet.num(s, f)
        return f"{s.name(f.target)} is {'pulled' if feet < 0 else 'pushed'} {abs(feet)} ft"


def loop_around(s: State, f: Run) -> Run | None:
    """The `for each` that has come to this target, if it has others."""
    for below in reversed(s.stack):
        if isinstance(below, Run) and len(below.members) > 1 and below.me == f.me:
            loop = below.waiting_step()
            if isinstance(loop, ForEach) and isinstance(loop.place, Target):
                return below if below.members[below.progress - 1] == f.target else None
    return None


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


class Latch(Unweighed):
    def __init__(self, at: Expr, locks: bool) -> None:
        super().__init__()
        self.at = at
        self.locks = locks

    def run(self, s: State, f: Run) -> bool:
        at, grid = self.at.num(s, f), s.grid
        door = door_by(s, at)
        if grid is None or door < 0 or bool(grid.locked >> door & 1) == self.locks:
            return False
        if not grid.open_doors >> door & 1:
            s.grid = grid.with_latches(grid.open_doors, grid.locked ^ 1 << door, grid.secret)
            if s.talking:
                text = f"The door at {coordinates(at)} is {'locked' if self.locks else 'unlocked'}."
                s.tell(f, text, self.cite(s)).keep_to_side()
        return False


@step("lock", "expression", "Lock the door at this square, if it is closed.")
def write_lock(r: Reader) -> None:
    r.hold_back(CHANGES)
    r.emit(Latch(r.expr("lock", types.SQUARE), True))


@step("unlock", "expression", "Unlock the door at this square.")
def write_unlock(r: Reader) -> None:
    r.hold_back(CHANGES)
    r.emit(Latch(r.expr("unlock", types.SQUARE), False))
