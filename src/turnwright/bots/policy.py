"""The default bot's answer to each kind of prompt."""

from turnwright.bots import chains, default, exploring, reactions
from turnwright.engine.state import DECLARE, REACTION, TURN, Creature, State


def decide(s: State, c: Creature) -> None:
    if s.asking == TURN:
        default.take_turn(s, c)
    elif s.asking == REACTION:
        reactions.react(s, c)
    elif s.asking == DECLARE:
        chains.declare(s, c)
    else:
        exploring.state_activity(s, c)
