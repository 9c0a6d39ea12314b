"""The faces that could answer a roll prompt, with those that come to the same thing as one."""

from turnwright.dice.odds import Fall, throws
from turnwright.dice.pool import Pool
from turnwright.engine.steps.rolls import Roll
from turnwright.engine.steps.throws import Throw
from turnwright.model.state import State


def possible(s: State) -> list[Fall]:
    """Their ways add up to the product of the dice's sides."""
    step, f = s.running().waiting_step(), s.running()
    if isinstance(step, Roll) and not f.faces:
        return step.falls(s, f)
    if isinstance(step, Throw) and not f.faces:
        modified = step.modified(s, f)
        terms = step.terms(s, f, modified)
        # Each type of damage is scaled by itself.
        apart = s.resisting or any(term.sign < 0 for term in terms)
        return throws(step.pools(s, f, terms, modified), apart)
    return throws([Pool(1, sides) for sides in s.dice], True)
