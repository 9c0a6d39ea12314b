"""Steps that steer a program: branches, calls, loops, words, rulings and events."""

from typing import Final

from turnwright.engine import events
from turnwright.engine.actions import UNPAID, pay
from turnwright.engine.expressions.groups import Group
from turnwright.engine.rules import AS_ACTIVITY, LARGEST, Event, Expr, Program, Step
from turnwright.engine.state import NO_NUMBERS, RULING, Frame, Ruling, State

# Who reads what is said, if not everyone.
OWN_SIDE: Final = 1
NARRATOR: Final = 2
MOST_REPEATS: Final = 100
WAIVED: Final = 2  # As the stage of an announcement.


class Jump(Step):
    def __init__(self, unless: Expr | None) -> None:
        super().__init__()
        self.unless = unless
        self.to = 0

    def run(self, s: State, f: Frame) -> bool:
        unless = self.unless
        if unless is None or not unless.num(s, f):
            f.pc = self.to
        return False


class Set(Step):
    def __init__(self, place: Expr, value: Expr) -> None:
        super().__init__()
        self.place = place
        self.value = value

    def run(self, s: State, f: Frame) -> bool:
        self.place.store(s, f, max(-LARGEST, min(LARGEST, int(self.value.num(s, f)))))
        return False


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

    def run(self, s: State, f: Frame) -> bool:
        child = f.child(self.program)
        child.returns = True
        if self.by is not None:
            child.me = self.by.num(s, f)
            if child.me != f.me:  # The caller becomes the opponent.
                child.actor = child.target = f.me
        for index, place in enumerate(self.places):
            place.store(s, child, self.values[index].num(s, f))
        if self.stat is not None:
            child.stat = self.stat.word(s, f)
            child.skill = ""
        if self.skill is not None:
            child.skill = self.skill.word(s, f)
        s.stack.append(child)
        return True


class ForEach(Step):
    """Run a program once for each member that the group has at the start."""

    def __init__(self, group: Group, place: Expr, program: Program) -> None:
        super().__init__()
        self.group = group
        self.place = place
        self.program = program

    def run(self, s: State, f: Frame) -> bool:
        if f.stage == 0:
            f.queue = self.group.select(s, f)
        if f.stage >= len(f.queue):
            f.stage, f.queue = 0, NO_NUMBERS
            return False
        child = f.child(self.program)
        self.place.store(s, child, f.queue[f.stage])
        f.stage += 1
        f.pc -= 1
        s.stack.append(child)
        return True


class Repeat(Step):
    def __init__(self, times: Expr, program: Program) -> None:
        super().__init__()
        self.times = times
        self.program = program

    def run(self, s: State, f: Frame) -> bool:
        """`stage` is one more than the times still to go."""
        f.stage = (f.stage or max(0, min(self.times.num(s, f), MOST_REPEATS)) + 1) - 1
        if f.stage == 0:
            return False
        f.pc -= 1
        s.stack.append(f.child(self.program))
        return True


class Say(Step):
    def __init__(self, text: Expr, audience: int) -> None:
        super().__init__()
        self.text = text
        self.audience = audience

    def run(self, s: State, f: Frame) -> bool:
        if s.talking:
            text = self.text.word(s, f)
            line = s.tell(f, text[:1].upper() + text[1:], self.cite(s))
            if self.audience == OWN_SIDE:
                line.keep_to_side()
            elif self.audience == NARRATOR:
                line.keep_to_narrator()
        return False


class Ask(Step):
    """all.narrator: what a game leaves to its narrator is a prompt, never a guess."""

    def __init__(self, question: Expr, answers: list[str], default: Ruling) -> None:
        super().__init__()
        self.question = question
        self.answers = answers
        self.default = default

    def run(self, s: State, f: Frame) -> bool:
        ruling = s.ruling
        if ruling is None:
            s.asking, s.asked, s.rule = RULING, 0, self.cite(s)
            s.answers, s.default, s.repeats = self.answers, self.default, 0
            s.question = self.question.word(s, f) if s.talking else ""
            f.pc -= 1
            return True
        s.ruling = None
        f.success = ruling.verdict != "no"
        f.said = [word for word in f.said if not word.startswith("ruled ")]
        f.said.append(f"ruled {ruling.verdict}")
        if s.talking:
            text = f"{self.question.word(s, f)} The narrator rules: {wording(ruling)}."
            s.tell(f, text, self.cite(s)).keep_to_narrator()
        if ruling.verdict == "mark":
            f.mark = ruling.mark
        kind = s.rules.rolls.get(ruling.verdict)
        if kind is None:
            return False
        child = f.child(kind.program)
        child.stat, child.skill, child.mark = ruling.stat, ruling.skill, ruling.mark
        child.item = child.target = 0
        child.returns = True
        s.stack.append(child)
        return True


def wording(ruling: Ruling) -> str:
    """The ruling as it is typed after `rule`."""
    if ruling.verdict == "yes" or ruling.verdict == "no":
        return ruling.verdict
    roll = [] if ruling.verdict == "mark" else [ruling.verdict, ruling.stat, ruling.skill]
    return " ".join([word for word in [*roll, "mark", str(ruling.mark)] if word])


class Announce(Step):
    """Let triggers and reactions answer. If they stop the action, go to `to`."""

    def __init__(self, event: Event, still: Expr | None) -> None:
        super().__init__()
        self.event = event
        self.still = still
        self.to = 0

    def run(self, s: State, f: Frame) -> bool:
        if f.stage == 0:
            if not events.announce(s, f, self.event):
                return False
            # What the narrator has waived cannot be lost.
            f.stage = WAIVED if f.forced and not self.still_holds(s, f) else 1
            f.pc -= 1
            return True
        stopped = f.cancelled
        if f.reacted and not stopped:
            # all.reactors: the action goes on if it is still possible.
            unable = self.event.stops and not is_able(s, f)
            stopped = unable or (f.stage != WAIVED and not self.still_holds(s, f))
            if stopped and s.talking:
                text = f"{s.name(f.me)} can no longer go on with it."
                s.tell(f, text, self.clause or "all.reactors")
        f.stage, f.cancelled, f.reacted = 0, False, False
        if stopped:
            f.pc, f.success = self.to, False
        return False

    def still_holds(self, s: State, f: Frame) -> bool:
        return self.still is None or self.still.num(s, f) != 0


def is_able(s: State, f: Frame) -> bool:
    c, action = s.creatures[f.me], f.action
    if not c.up:
        return False
    if action is None or f.forced:
        return True
    barred = action.forbidden_by
    if action.ways:
        for budget in action.ways[max(f.way, 0)].budgets:
            barred |= budget.forbidden_by
    return not c.conditions & barred


class Cancel(Step):
    def run(self, s: State, f: Frame) -> bool:
        if f.cause >= 0:
            s.stack[f.cause].cancelled = True
        return False


class Pay(Step):
    """The point past a gate, where the action's cost is spent."""

    def run(self, s: State, f: Frame) -> bool:
        pay(s, f, 1)
        return False


class Refund(Step):
    def run(self, s: State, f: Frame) -> bool:
        pay(s, f, -1)
        if f.action is not None and f.action.timing == AS_ACTIVITY:
            s.creatures[f.me].declared = False
        return False


class Defer(Step):
    """An unprovoked reaction waits for the action that is under way."""

    def run(self, s: State, f: Frame) -> bool:
        if f.cause >= 0 or len(s.stack) == 1:
            return False
        f.path = NO_NUMBERS  # Its route is found again when its time comes.
        if s.talking:
            text = f"{s.name(f.me)}'s {f.program.title} will come right after this action."
            s.tell(f, text, self.cite(s))
        s.later = [*s.later, s.stack.pop()]
        return True


class Perform(Step):
    """Carry out the readied action, which has been paid for."""

    def run(self, s: State, f: Frame) -> bool:
        if f.inner is None:
            return False
        inner = f.inner.copy()
        inner.way, inner.cause, inner.actor = UNPAID, f.cause, f.actor
        s.stack.append(inner)
        return True
