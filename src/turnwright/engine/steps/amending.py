"""Changing a roll that has been seen: adding to it, or making it again."""

from typing import Final

from turnwright.engine import outcomes
from turnwright.engine.expressions import types
from turnwright.engine.modifiers import gather
from turnwright.engine.steps.definition import Reader, step
from turnwright.engine.steps.flow import expect_on_trigger
from turnwright.engine.steps.reacting import Announce
from turnwright.model.expectation import Expectation
from turnwright.model.frames import NO_MARK, Frame, Run
from turnwright.model.rules import Event, Expr, RollKind, Step
from turnwright.model.state import State

# The names under which a frame keeps what the answers to its roll ask about.
NEEDED: Final = "roll/needed"
REROLLED: Final = "roll/rerolled"
AGAIN: Final = "roll/again"  # An answer has called for a new roll, which is still to be made.
TOLD: Final = "roll/told"  # The outcome, as the log has it.
OUT_OF_REACH: Final = 1000


def note_roll(f: Frame, kind: RollKind, needed: int) -> None:
    again, told = f.values.get(AGAIN, 0), outcomes.number_of(f, kind)
    f.values = f.values | {NEEDED: needed, REROLLED: again, AGAIN: 0, TOLD: told}


class AfterRoll(Announce):
    """The event that follows a roll, whose step comes right before this one."""

    def __init__(self, event: Event, kind: RollKind) -> None:
        super().__init__(event, None)
        self.kind = kind

    def run(self, s: State, f: Run) -> bool:
        if f.progress and f.values.get(AGAIN, 0):
            f.progress, f.cancelled, f.reacted = 0, False, False
            f.pc -= 2
            return False
        if f.progress and not f.cancelled:
            outcomes.reconcile(s, f, self.kind)
            now = outcomes.number_of(f, self.kind)
            if now != f.values.get(TOLD, now):
                outcomes.note_hit(f, self.kind)
                if s.talking:
                    self.retell(s, f)
        return super().run(s, f)

    def retell(self, s: State, f: Run) -> None:
        """An answer has changed the outcome. Nobody need read of the one that never was."""
        outcome = outcomes.wording(s, f, self.kind)
        for line in reversed(s.lines):
            if line.roll is f:
                line.conclude(outcome, True)
                return
        if self.kind.named or self.kind.attack:  # Rules that turn a save say so themselves.
            s.tell(f, f"{s.name(f.me)}'s roll is now {outcome}.", self.cite(s), f.me)

    def foresee(self, s: State, f: Run) -> None:
        if f.values.get(AGAIN, 0):
            f.pc -= 1
        else:
            outcomes.reconcile(s, f, self.kind)
            super().foresee(s, f)

    def moved(self, offset: int) -> Step:
        copy = AfterRoll(self.event, self.kind)
        copy.clause, copy.to = self.clause, self.to + offset
        return copy


class OnRoll(Step):
    """It does nothing unless it answers the event that follows a roll."""

    def run(self, s: State, f: Run) -> bool:
        roll = s.stack[f.cause] if f.cause >= 0 else None
        waiting = roll.waiting_step() if isinstance(roll, Run) else None
        if isinstance(roll, Run) and isinstance(waiting, AfterRoll):
            self.change(s, f, roll, waiting.kind)
        return False

    def change(self, s: State, f: Run, roll: Run, kind: RollKind) -> None:
        raise NotImplementedError

    def expect(self, s: State, f: Run, x: Expectation) -> bool:
        return f.cause >= 0 and expect_on_trigger(self, s, f, x)


class Amend(OnRoll):
    def __init__(self, amount: Expr) -> None:
        super().__init__()
        self.amount = amount

    def change(self, s: State, f: Run, roll: Run, kind: RollKind) -> None:
        s.tally.totals_read = True
        roll.total += self.amount.num(s, f)
        needed = roll.values.get(NEEDED, 0)
        if kind.named:
            mark = needed if 0 < needed < OUT_OF_REACH else NO_MARK
            outcomes.judge(s, roll, kind, gather(s, roll, kind), mark)
            needed = int(mark != NO_MARK or not kind.needs_mark)
        elif needed and roll.success != (roll.total >= needed):
            roll.success = not roll.success
            roll.critical = roll.success and gather(s, roll, kind).critical
        outcomes.note_hit(roll, kind)
        roll.values = roll.values | {TOLD: outcomes.number_of(roll, kind)}
        if s.talking:
            title, outcome = f"{s.name(roll.me)}'s roll", outcomes.wording(s, roll, kind)
            ending = f", {outcome}." if needed else "."
            line = s.tell(f, f"{title} is now {roll.total}{ending}", self.cite(s), roll.me)
            line.keep_to_side(f"{title} is now {outcome}." if needed else f"{title} is changed.")


@step(
    "amend",
    "expression",
    "Add this to the roll whose `after` event is being answered, and judge it again by `needed`.",
    needs={"trigger": "", "trigger.total": ""},
)
def write_amend(r: Reader) -> None:
    r.emit(Amend(r.expr("amend", types.NUMBER)))


class RollAgain(OnRoll):
    def change(self, s: State, f: Run, roll: Run, kind: RollKind) -> None:
        roll.values = roll.values | {AGAIN: 1}
        roll.cancelled = True  # Nobody else is asked about the roll that is set aside.


@step(
    "roll again",
    "none",
    "Set aside the roll whose `after` event is being answered. It is made and announced again.",
    needs={"trigger": "", "trigger.total": ""},
)
def write_roll_again(r: Reader) -> None:
    r.emit(RollAgain())
