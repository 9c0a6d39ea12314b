"""The charge bot's answer to each kind of prompt. It goes straight at the enemy."""

from turnwright.bots.policies import chains, default, reactions, turns
from turnwright.model.state import DECLARE, REACTION, TURN, Creature, State


def decide(s: State, c: Creature) -> None:
    if s.asking == TURN:
        turns.take_turn(s, c)
    elif s.asking == REACTION:
        reactions.react(s, c, False)
    elif s.asking == DECLARE:
        chains.declare_straight(s, c)
    else:
        default.decide(s, c)
