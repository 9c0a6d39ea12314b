"""Giving a command. Each goes through the engine's own checks, as a person's does."""

from typing import Final

from turnwright.bots.ploys import Ploy
from turnwright.engine import answers
from turnwright.engine.actions import check
from turnwright.engine.frames import Command
from turnwright.engine.state import DECLARE, Creature, State

# Where there are turns, `Creature.chained` counts a bot's commands in this one. It is in the
# state, so a turn stays bounded across interruptions, saves and copies.
MOST_COMMANDS: Final = 60
FREE_COMMAND: Final = 24  # What one that costs nothing counts as, so that a turn has one of them.


def attempt(s: State, f: Command) -> bool:
    """Take the action, or draft it as the first of a chain. False if it is refused."""
    if s.asking == DECLARE:
        if check(s, f) is not None:
            return False
        s.creatures[f.me].plan = [f]  # A draft, until the whole chain is declared.
        return True
    return answers.act(s, f) is None


def attempt_ploy(s: State, c: Creature, ploy: Ploy, f: Command) -> bool:
    if not ploy.free or ploy.limited or s.asking == DECLARE:
        return attempt(s, f)
    if c.chained >= FREE_COMMAND or not attempt(s, f):
        return False
    c.chained += FREE_COMMAND
    return True


def attempt_any(s: State, c: Creature, ploys: list[Ploy]) -> bool:
    for ploy in ploys:
        if ploy.is_open(c) and attempt_ploy(s, c, ploy, ploy.command(c.index, c.index)):
            return True
    return False
