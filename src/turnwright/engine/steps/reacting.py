"""Steps that announce events, answer them, and settle what an action costs."""

from typing import Final

from turnwright.engine import events
from turnwright.engine.actions import pay
from turnwright.engine.expressions import types
from turnwright.engine.steps.definition import NAMED, Reader, step
from turnwright.engine.steps.flow import expect_on_trigger, name_outcome
from turnwright.model.expectation import Expectation
from turnwright.model.frames import NO_ROUTE, Command, Frame, Run
from turnwright.model.rules import AS_ACTIVITY, AS_REACTION, Event, Expr, Step, Unweighed
from turnwright.model.state import State

WAIVED: Final = 2  # As the stage of an announcement.


class Announce(Unweighed):
    """Let triggers and reactions answer. If they stop the action, go to `to`."""

    def __init__(self, event: Event, still: Expr | None) -> None:
        super().__init__()
        self.event = event
        self.still = still

    def run(self, s: State, f: Run) -> bool:
        if f.progress == 0:
            if not (events.is_heard(s, self.event) and events.announce(s, f, self.event)):
                return False
            # What the narrator has waived cannot be lost.
            f.progress = WAIVED if f.forced and not self.still_holds(s, f) else 1
            f.pc -= 1
            return True
        stopped = f.cancelled
        if f.reacted and not stopped:
            # all.reactors: the action goes on if it is still possible.
            unable = self.event.stops and not is_able(s, f)
            stopped = unable or (f.progress != WAIVED and not self.still_holds(s, f))
            if stopped and s.talking:
                text = f"{s.name(f.me)} can no longer go on with it."
                s.tell(f, text, self.clause or "all.reactors")
        f.progress, f.cancelled, f.reacted = 0, False, False
        if stopped:
            f.pc, f.success = self.to, False
        return False

    def announces(self) -> Event | None:
        return self.event

    def still_holds(self, s: State, f: Frame) -> bool:
        return self.still is None or self.still.num(s, f) != 0

    def foresee(self, s: State, f: Run) -> None:
        """Move a copy of the frame that waits here to where it will go on, as things stand."""
        f.pc += 1
        if f.cancelled or not self.still_holds(s, f):
            f.pc, f.success = self.to, False

    def moved(self, offset: int) -> Step:
        copy = Announce(self.event, self.still)
        copy.clause, copy.to = self.clause, self.to + offset
        return copy


@step(
    "announce",
    "text",
    "Let triggers and reactions answer an event. If one cancels it, the procedure ends.",
    {"still": ("expression", "What must still hold after a reaction, for it to go on.")} | NAMED,
)
def write_announce(r: Reader) -> None:
    r.emit_exit(Announce(r.event("announce"), r.optional("still", types.TRUTH)))
    name_outcome(r)


def is_able(s: State, f: Run) -> bool:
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
    def is_silent(self) -> bool:
        return True

    def run(self, s: State, f: Run) -> bool:
        if f.cause >= 0:
            s.stack[f.cause].cancelled = True
        return False

    def expect(self, s: State, f: Run, x: Expectation) -> bool:
        return f.cause >= 0 and expect_on_trigger(self, s, f, x)


@step(
    "cancel",
    "none",
    "Stop what made the event that this answers.",
    needs={"trigger": "", "trigger.stoppable": ""},
)
def write_cancel(r: Reader) -> None:
    r.emit(Cancel())


class Pay(Unweighed):
    """The point past a gate, where the action's cost is spent."""

    def run(self, s: State, f: Run) -> bool:
        pay(s, f, 1)
        if s.tally.detailed and f.action is not None and f.action.timing == AS_REACTION:
            s.tally.taken[f.action.index] += 1
        return False


class Refund(Step):
    def run(self, s: State, f: Run) -> bool:
        pay(s, f, -1)
        if f.action is not None and f.action.timing == AS_ACTIVITY:
            s.creatures[f.me].declared = False
        return False

    def expect(self, s: State, f: Run, x: Expectation) -> bool:
        x.refunds = True
        return False


@step(
    "refund", "none", "Give back the action's cost, or the phase's activity.", needs={"action": ""}
)
def write_refund(r: Reader) -> None:
    r.emit(Refund())


class Defer(Unweighed):
    """An unprovoked reaction waits for the action that is under way."""

    def run(self, s: State, f: Run) -> bool:
        if f.cause >= 0 or len(s.stack) == 1:
            return False
        f.route = NO_ROUTE  # Its route is found again when its time comes.
        if s.talking:
            text = f"{s.name(f.me)}'s {f.program.title} will come right after this action."
            s.tell(f, text, self.cite(s))
        s.stack.pop()
        s.later = [*s.later, f]
        return True


class Perform(Step):
    """Carry out the readied action, which has been paid for."""

    def run(self, s: State, f: Run) -> bool:
        if f.inner is not None:
            s.stack.append(performance(f, f.inner))
        return f.inner is not None

    def expect(self, s: State, f: Run, x: Expectation) -> bool:
        if f.inner is not None:
            x.aside(performance(f, f.inner), 1)
        return False


def performance(f: Run, readied: Command) -> Run:
    run = readied.start()
    run.way, run.prepaid, run.cause, run.actor = -1, True, f.cause, f.actor
    return run


@step("perform", "none", "Carry out the readied action.", needs={"readied": ""})
def write_perform(r: Reader) -> None:
    r.emit(Perform())
