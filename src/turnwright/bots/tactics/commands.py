"""Giving a command. Each goes through the engine's own checks, as a person's does."""

from typing import Final

from turnwright.bots.evaluate.candidates import Candidate
from turnwright.engine import answers
from turnwright.engine.actions import begin, check
from turnwright.model.frames import Command
from turnwright.model.state import DECLARE, Creature, State

# Where there are turns, `Creature.chained` counts a bot's commands in this one. It is in the
# state, so a turn stays bounded across interruptions, saves and copies.
MOST_COMMANDS: Final = 60
FREE_COMMAND: Final = 24  # What one that costs nothing counts as, so that a turn has one of them.
SETTLED: Final = MOST_COMMANDS - 1  # It has taken its place, and may only hide there.


def attempt(s: State, f: Command) -> bool:
    """Take the action, or draft it as the first of a chain. False if it is refused."""
    if s.asking == DECLARE:
        if check(s, f) is not None:
            return False
        s.creatures[f.me].plan = [f]  # A draft, until the whole chain is declared.
        return True
    return answers.act(s, f) is None


def commit(s: State, f: Command) -> bool:
    """The same for a command that has just been accepted, so that its route is found only once."""
    if s.asking == DECLARE:
        s.creatures[f.me].plan = [f]
    else:
        begin(s, f)
    return True


def attempt_candidate(s: State, c: Creature, candidate: Candidate, f: Command) -> bool:
    if not candidate.free or candidate.limited or s.asking == DECLARE:
        return attempt(s, f)
    if c.chained >= FREE_COMMAND or not attempt(s, f):
        return False
    c.chained += FREE_COMMAND
    return True


def attempt_any(s: State, c: Creature, candidates: list[Candidate]) -> bool:
    for candidate in candidates:
        if candidate.is_open(c) and attempt_candidate(
            s, c, candidate, candidate.command(c.index, c.index)
        ):
            return True
    return False
