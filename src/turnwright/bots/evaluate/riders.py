"""The damage that a creature's own triggers and free reactions would add to a hit."""

from typing import Final

from turnwright.dice.odds import CERTAIN
from turnwright.dice.pool import Pool
from turnwright.engine.events import has_role, holds
from turnwright.engine.steps.throws import AddDamage
from turnwright.model.frames import Frame, Occurrence
from turnwright.model.rules import BY_SELF, Listener, Program
from turnwright.model.state import Creature, State

LANDS: Final = CERTAIN * 2 // 3  # About two blows in three.


class Rider:
    def __init__(self, listener: Listener, program: Program, harm: int) -> None:
        self.listener = listener
        self.program = program
        self.harm = harm


def riders_of(s: State, c: Creature) -> list[Rider]:
    """Those that turn on how things stand. One that always applies sways no choice."""
    found: list[Rider] = []
    f = Frame(c.index)
    for listeners in c.sheet.listeners:
        for listener in listeners:
            action = listener.reaction
            program = listener.program if action is None else action.program
            if listener.role != BY_SELF or listener.when is None or program is None:
                continue
            if listener.condition is not None or (action is not None and action.outlays):
                continue
            halves = 0
            for step in program.written():
                for term in step.what.dice(s, f).terms if isinstance(step, AddDamage) else []:
                    halves += Pool(term.count, term.sides).mean_halves()
            if halves:
                found.append(Rider(listener, program, halves * LANDS // 2))
    return found


def added_by(s: State, c: Creature, riders: list[Rider], target: int, item: int) -> int:
    total = 0
    f = Occurrence(c.index)
    f.target, f.item, f.success, f.struck = target, item, True, True
    f.cause = len(s.stack)
    s.stack.append(f)
    for rider in riders:
        if not s.has_had(c.index, rider.program) and has_role(s, f, c, c, rider.listener):
            total += rider.harm if holds(s, f, c, rider.listener) else 0
    s.stack.pop()
    return total
