"""The blows that a command would draw by what it announces, such as a spell cast beside a foe."""

from turnwright.bots.evaluate.candidates import Candidate
from turnwright.bots.evaluate.kit import kit_of
from turnwright.bots.tactics.targets import squares_apart
from turnwright.engine.actions import check
from turnwright.engine.events import answer_to, holds
from turnwright.model.frames import Frame
from turnwright.model.rules import BY_ENEMY, Event
from turnwright.model.state import Creature, State


def drawn_by(s: State, c: Creature, candidate: Candidate, target: int, near: list[Creature]) -> int:
    total = 0
    for e in near:
        threat = kit_of(s, e).threat
        if threat.blow and squares_apart(s, c, e) <= threat.reach:
            f = candidate.command(c.index, target).start()
            talking, s.talking = s.talking, False
            s.stack.append(f)
            if any(could_strike(s, f, event, e) for event in candidate.cues):
                total += threat.blow // 2  # It may fail to react, or save its reaction.
            s.stack.pop()
            s.talking = talking
    return total


def could_strike(s: State, f: Frame, event: Event, e: Creature) -> bool:
    for listener in e.sheet.listeners[event.index]:
        action, condition = listener.reaction, listener.condition
        if action is None or action.default_target is None or listener.role != BY_ENEMY:
            continue
        if (condition is None or e.conditions & condition.bit) and holds(s, f, e, listener):
            if check(s, answer_to(s, f, len(s.stack) - 1, e.index, action, listener.cue)) is None:
                return True
    return False
