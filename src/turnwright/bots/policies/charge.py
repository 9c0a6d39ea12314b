"""The charge bot's answer to each kind of prompt. It goes straight at the enemy."""

from turnwright.bots.policies import default, reactions, turns
from turnwright.model.state import REACTION, TURN, Creature, State


def decide(s: State, c: Creature) -> None:
    if s.asking == TURN:
        turns.take_turn(s, c)
    elif s.asking == REACTION:
        reactions.react(s, c, False)
    else:
        default.decide(s, c)
