"""Steps that steer a program: branches, calls, loops and named values."""

from typing import Final

from turnwright.dice.odds import CERTAIN
from turnwright.engine import tracks
from turnwright.engine.expressions import basics, types
from turnwright.engine.expressions.creatures import Counter, HitPoints, TrackOf
from turnwright.engine.expressions.groups import Group
from turnwright.engine.expressions.items import ChosenLevel
from turnwright.engine.outcomes import LastOutcome, Result
from turnwright.engine.steps.definition import AMOUNT, NAMED, ROLES, Reader, step
from turnwright.engine.steps.pushing import push_next
from turnwright.model.expectation import Expectation
from turnwright.model.frames import NO_NUMBERS, NO_TERMS, Frame, Run
from turnwright.model.rules import LARGEST, Expr, Program, Step
from turnwright.model.sheets import Spec
from turnwright.model.state import Creature, State

MOST_REPEATS: Final = 100


class Jump(Step):
    def __init__(self, unless: Expr | None) -> None:
        super().__init__()
        self.unless: Final = unless
        self.wording = ""  # Of its test, where a thing's own steps have it.

    def run(self, s: State, f: Run) -> bool:
        unless = self.unless
        if unless is None or not unless.num(s, f):
            f.pc = self.to
        return False

    def expect(self, s: State, f: Run, x: Expectation) -> bool:
        return self.run(s, f)

    def is_silent(self) -> bool:
        return True

    def only_branches(self) -> bool:
        return True

    def moved(self, offset: int) -> Step:
        jump = Jump(self.unless)
        jump.to, jump.wording = self.to + offset, self.wording
        return jump

    def linked(self, spec: Spec) -> Step:
        jump = Jump(None if self.unless is None else self.unless.linked(spec))
        jump.to, jump.wording = self.to, self.wording
        return jump

    def skips_to(self, index: int) -> int:
        unless = self.unless
        if unless is None or unless.is_false():
            return self.to
        return index + 1 if unless.is_true() else index


@step("then", "steps", "Steps for when `if` holds.", {"else": ("steps", "And for when not.")})
def write_then(r: Reader) -> None:
    if r.has("else") and not r.has("if"):
        r.fail("else", '"else" needs an "if"')
    r.steps("then")


@step("stop", "none", "End this procedure or action.")
def write_stop(r: Reader) -> None:
    r.emit_exit(Jump(None))


class Set(Step):
    def __init__(self, place: Expr, value: Expr) -> None:
        super().__init__()
        self.place: Final = place
        self.value: Final = value
        self.relinks = isinstance(place, basics.Item)  # The steps that follow are another thing's.
        self.hands_on = basics.is_total(place) and basics.is_total(value)

    def run(self, s: State, f: Run) -> bool:
        if self.hands_on:  # Exact odds need not keep totals apart for that.
            read = s.tally.totals_read
            self.place.store(s, f, self.value.num(s, f))
            s.tally.totals_read = read
            return False
        self.place.store(s, f, max(-LARGEST, min(LARGEST, int(self.value.num(s, f)))))
        return self.relinks

    def expect(self, s: State, f: Run, x: Expectation) -> bool:
        place = self.place
        if isinstance(place, basics.Elsewhere):
            if place.readied or f.cause < 0:
                return False
            return expect_on_trigger(self, s, f, x)
        if isinstance(place, Counter):
            c = s.creatures[place.a.num(s, f)]
            resources, before = c.resources, way_left(s, c, place.name)
            self.run(s, f)
            nearer = before - way_left(s, c, place.name)
            if before > 0 and nearer > 0:
                x.hurt(c, max(1, nearer * c.hp // before))
            x.go_on_changed(f)
            c.resources = resources
            return True
        if isinstance(place, TrackOf):
            c, track = s.creatures[place.a.num(s, f)], place.track
            more = self.value.num(s, f) - tracks.value(s, c, track)
            if more:
                tracks.expect_marks(s, f, x, c, track, -more if track.counts_down else more)
        elif isinstance(place, HitPoints):
            c = s.creatures[place.a.num(s, f)]
            change = max(0, self.value.num(s, f)) - c.hp
            if change < 0:
                x.hurt(c, -change)
            elif change > 0:
                x.mend(f, c, change)
        elif is_in_frame(place) and self.run(s, f):
            x.fork(f, CERTAIN)
            return True
        return False

    def is_silent(self) -> bool:
        return True

    def linked(self, spec: Spec) -> Step:
        return Set(self.place, self.value.linked(spec))

    def account(self, s: State, f: Run) -> str:
        place = self.place
        if isinstance(place, HitPoints) and self.value.is_false():
            return f"{s.name(place.a.num(s, f))} drops to 0 hit points"
        if isinstance(place, Counter) and s.rules.counters.get(place.name):
            value = self.value.num(s, f)
            told = AMOUNT if value == f.amount else str(value)
            return f"{s.name(place.a.num(s, f))}'s {place.name} becomes {told}"
        return ""


def way_left(s: State, c: Creature, counter: str) -> int:
    """How far the counter is from taking the creature out; 0 if it never does."""
    gap = s.rules.perils.get(counter)
    if gap is None:
        return 0
    f = Frame(c.index)
    f.target = c.index
    return gap.num(s, f)


def expect_on_trigger(change: Step, s: State, f: Run, x: Expectation) -> bool:
    """The expectation of a step that changes the event that it answers."""
    event = s.stack[f.cause]
    s.stack[f.cause] = event.copy()
    change.run(s, f)
    x.go_on_changed(f)
    s.stack[f.cause] = event
    return True


def is_in_frame(place: Expr) -> bool:
    if isinstance(place, (basics.Variable, basics.Field, basics.Success, basics.Critical)):
        return True
    return isinstance(place, (basics.Target, basics.Item, basics.Me, ChosenLevel, LastOutcome))


@step("set", "map:expression", "Give values to variables, results, counters, tracks or hp.")
def write_set(r: Reader) -> None:
    for name, place, value in r.assignments("set"):
        r.emit(Set(place, value), name)


class Call(Step):
    """Run a program in a frame of its own, with some roles changed. Its results come back."""

    def __init__(self, program: Program) -> None:
        super().__init__()
        self.program = program
        self.by: Expr | None = None
        self.places: list[Expr] = []
        self.values: list[Expr] = []
        self.stat: Expr | None = None
        self.skill: Expr | None = None

    def run(self, s: State, f: Run) -> bool:
        s.stack.append(self.child_of(s, f))
        return True

    def expect(self, s: State, f: Run, x: Expectation) -> bool:
        x.call(self.child_of(s, f), f)
        return True

    def child_of(self, s: State, f: Run) -> Run:
        child = f.child(self.program)
        child.returns = True
        if self.by is not None:
            child.me = self.by.num(s, f)
            if child.me != f.me:  # The caller becomes the opponent.
                child.actor = child.target = f.me
                child.struck, child.extra = False, NO_TERMS
            elif child.target == 0:
                child.target = f.me
        for index, place in enumerate(self.places):
            place.store(s, child, self.values[index].num(s, f))
        if self.stat is not None:
            child.stat = self.stat.word(s, f)
            child.skill = ""
        if self.skill is not None:
            child.skill = self.skill.word(s, f)
        return child


def name_outcome(r: Reader) -> None:
    """`as: blow` makes `blow` the success, with `blow.total` and the rest beside it."""
    r.name(basics.Success(), types.TRUTH)
    r.name(basics.Critical(), types.TRUTH, "critical")
    for detail in ("total", "natural"):
        r.name(basics.Field(detail), types.NUMBER, detail)
    for count in r.rules.counts:
        r.name(Result(count), types.NUMBER, count)
    if r.rules.outcomes:
        r.name(LastOutcome(), types.OUTCOME, "outcome")


@step("do", "text", "Run a procedure, or the steps given for a parameter.", ROLES | NAMED)
def write_do(r: Reader) -> None:
    r.call("do")
    name_outcome(r)


@step("stage", "text", "Run the steps that the item's keys have for this stage.")
def write_stage(r: Reader) -> None:
    r.stage("stage")


class ForEach(Step):
    """Run a program once for each member that the group has at the start."""

    def __init__(self, group: Group, place: Expr, program: Program) -> None:
        super().__init__()
        self.group = group
        self.place = place
        self.program = program
        self.rising: Expr | None = None

    def members(self, s: State, f: Run) -> list[int]:
        members, rising = self.group.select(s, f), self.rising
        if rising is None:
            return members
        ranked = [(rising.num(s, self.child_of(s, f, x)), n) for n, x in enumerate(members)]
        return [members[each[1]] for each in sorted(ranked)]

    def run(self, s: State, f: Run) -> bool:
        if f.progress == 0:
            f.members = self.members(s, f)
        if f.progress >= len(f.members):
            if f.progress > 1 and len(f.values) > 0 and push_next(s, f, self.cite(s)):
                f.pc -= 1
                return True
            f.progress, f.members = 0, NO_NUMBERS
            return False
        s.stack.append(self.child_of(s, f, f.members[f.progress]))
        f.progress += 1
        f.pc -= 1
        return True

    def expect(self, s: State, f: Run, x: Expectation) -> bool:
        for member in self.group.select(s, f):
            x.aside(self.child_of(s, f, member), 1)
        return False

    def linked(self, spec: Spec) -> Step:
        loop = ForEach(self.group.linked(spec), self.place, self.program)
        loop.rising = self.rising
        return loop

    def child_of(self, s: State, f: Run, member: int) -> Run:
        child = f.child(self.program)
        self.place.store(s, child, member)
        return child


@step(
    "for each",
    "group",
    "Run steps for each member of a group, which becomes `target` or `item`.",
    {
        "as": ("text", "Or `self`, or a name of your own, which leaves the roles as they are."),
        "rising": ("expression", "Go from the member with the least of this, as `target.hp`."),
        "do": ("steps", "The steps."),
    },
)
def write_for_each(r: Reader) -> None:
    group, kind = r.group("for each")
    name = r.text("as", "target").lower()
    if name != "target" and name != "self":
        if r.has("rising"):
            r.fail("rising", '"rising" asks about the member as target, item or self')
        r.emit(ForEach(group, basics.Variable(name), r.body("do", name, kind)))
        return
    role = basics.Item() if kind == types.ITEM else basics.Me() if name == "self" else None
    loop = ForEach(group, role or basics.Target(), r.body("do"))
    loop.rising = r.optional("rising", types.NUMBER)
    r.emit(loop)


class Repeat(Step):
    def __init__(self, times: Expr, program: Program) -> None:
        super().__init__()
        self.times = times
        self.program = program

    def run(self, s: State, f: Run) -> bool:
        """`progress` is one more than the times still to go."""
        f.progress = (f.progress or self.count(s, f) + 1) - 1
        if f.progress == 0:
            return False
        f.pc -= 1
        s.stack.append(f.child(self.program))
        return True

    def expect(self, s: State, f: Run, x: Expectation) -> bool:
        x.aside(f.child(self.program), self.count(s, f))
        return False

    def count(self, s: State, f: Frame) -> int:
        return max(0, min(self.times.num(s, f), MOST_REPEATS))


@step(
    "repeat",
    "expression",
    "Run steps this many times, 100 at most.",
    {"do": ("steps", "The steps.")},
)
def write_repeat(r: Reader) -> None:
    r.emit(Repeat(r.expr("repeat", types.NUMBER), r.body("do")))
