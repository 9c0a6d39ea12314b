"""The default bot's answer to each kind of prompt."""

from turnwright.bots.policies import chains, exploring, planning, reactions
from turnwright.model.state import DECLARE, REACTION, TURN, Creature, State


def decide(s: State, c: Creature) -> None:
    if s.asking == TURN:
        planning.take_turn(s, c)
    elif s.asking == REACTION:
        reactions.react(s, c, True)
    elif s.asking == DECLARE:
        chains.declare(s, c)
    else:
        exploring.state_activity(s, c)
