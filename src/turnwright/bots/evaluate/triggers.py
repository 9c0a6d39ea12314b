"""Triggers that do nothing but amend their event, such as one that halves the damage to come."""

from turnwright.engine.events import has_role, holds, may_hear
from turnwright.engine.expressions.basics import Elsewhere
from turnwright.engine.steps.flow import Jump, Set
from turnwright.engine.steps.talk import Say
from turnwright.model.frames import Run
from turnwright.model.rules import Event, Program
from turnwright.model.state import Creature, State


def amend(s: State, f: Run, event: Event, c: Creature) -> None:
    """Let the creature's change the frame, which announces the event and is a forecast's own."""
    if len(c.sheet.listeners) == 0 or not may_hear(s, c, event):
        return
    for listener in c.sheet.listeners[event.index]:
        program = listener.program
        if program is not None and has_role(s, f, s.creatures[f.me], c, listener):
            if only_amends(program) and not s.has_had(c.index, program):
                s.stack.append(f)
                if holds(s, f, c, listener):
                    run = f.child(program)
                    run.action, run.me, run.actor, run.cause = None, c.index, f.me, len(s.stack) - 1
                    play_out(s, run)
                s.stack.pop()


def only_amends(program: Program) -> bool:
    for step in program.written():
        if isinstance(step, Set):
            if not isinstance(step.place, Elsewhere) or step.place.readied:
                return False
        elif not isinstance(step, (Jump, Say)):
            return False
    return True


def play_out(s: State, run: Run) -> None:
    steps = run.program.steps
    while run.pc < len(steps):
        step = steps[run.pc]
        run.pc += 1
        if not isinstance(step, Say):
            step.run(s, run)
