"""The outcomes that a roll names for itself, and what the log calls any roll's outcome."""

from typing import Final

from turnwright.engine.modifiers import Modified
from turnwright.model.frames import NO_MARK, Frame
from turnwright.model.rules import Expr, Outcome, RollKind
from turnwright.model.state import State

OUTCOME: Final = "the outcome"  # Its name among a frame's results, which no count can have.


def judge(s: State, f: Frame, kind: RollKind, modified: Modified, mark: int) -> None:
    """Give the frame, which has the roll's total and counts, its outcome."""
    if modified.succeeds or (mark == NO_MARK and kind.needs_mark):
        outcome = nearest(kind, True)
    elif modified.fails:
        outcome = nearest(kind, False)
    else:
        own, f.mark = f.mark, mark
        rank = 0
        while not kind.tests[rank].num(s, f):
            rank += 1
        rank -= kind.shift.num(s, f) + modified.shift
        f.mark = own
        outcome = kind.named[max(0, min(rank, len(kind.named) - 1))]
        if outcome.succeeds and (modified.critical or 0 < modified.critical_from <= f.natural):
            outcome = next((each for each in kind.named if each.critical), outcome)
    give(f, outcome)


def nearest(kind: RollKind, success: bool) -> Outcome:
    """The least of its successes, or the best of its failures."""
    alike = [outcome for outcome in kind.named if outcome.succeeds == success] or kind.named
    return alike[-1] if success else alike[0]


def give(f: Frame, outcome: Outcome) -> None:
    f.results = f.results | {OUTCOME: outcome.id}
    f.success, f.critical = outcome.succeeds, outcome.critical


def note_hit(f: Frame, kind: RollKind) -> None:
    """An attack has struck for as long as its roll stands as a success."""
    if kind.attack:
        f.struck = f.success


def reconcile(s: State, f: Frame, kind: RollKind) -> None:
    """An answer may have set `success` alone. Then the outcome follows it."""
    outcome = s.rules.outcomes.get(f.results.get(OUTCOME, 0))
    if kind.named and (outcome is None or outcome.succeeds != f.success):
        give(f, nearest(kind, f.success))


def wording(s: State, f: Frame, kind: RollKind) -> str:
    outcome = s.rules.outcomes.get(f.results.get(OUTCOME, 0)) if kind.named else None
    return kind.outcomes[grade_of(f)] if outcome is None else outcome.wording


def grade_of(f: Frame) -> int:
    return int(f.success) + int(f.success and f.critical)


def number_of(f: Frame, kind: RollKind) -> int:
    """What tells one outcome of the roll from another."""
    return f.results.get(OUTCOME, 0) if kind.named else grade_of(f)


class Result(Expr):
    """One of the last roll's counts."""

    def __init__(self, name: str) -> None:
        self.name = name

    def num(self, s: State, f: Frame) -> int:
        return f.results.get(self.name, 0)


class LastOutcome(Expr):
    def num(self, s: State, f: Frame) -> int:
        return f.results.get(OUTCOME, 0)

    def store(self, s: State, f: Frame, value: int) -> None:
        outcome = s.rules.outcomes.get(value)
        if outcome is not None:
            give(f, outcome)


class NameOf(Expr):
    """An outcome where a word is wanted, as when it names the track that is hit."""

    def __init__(self, outcome: Expr) -> None:
        self.outcome = outcome

    def word(self, s: State, f: Frame) -> str:
        outcome = s.rules.outcomes.get(self.outcome.num(s, f))
        return "" if outcome is None else outcome.name
