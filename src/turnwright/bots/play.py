"""Letting bots answer."""

from turnwright.engine import answers, loop
from turnwright.engine.rules import AS_REACTION
from turnwright.engine.state import DECLARE, OVER, REACTION, ROLL, RULING, State

ROUND_LIMIT = 100


def answer(s: State) -> bool:
    """Answer the prompt if it awaits a bot, and run on. False if it awaits a person."""
    if s.asking == OVER or s.asking == ROLL:
        return False
    if s.asking == RULING:
        if s.default is None or not (s.creatures[0].bot or s.creatures[s.stack[-1].me].bot):
            return False
        answers.give_ruling(s, s.default)
        loop.run(s)
        return True
    for who in answers.awaited(s):
        c = s.creatures[who]
        if not c.bot:
            continue
        options = [f for f in answers.legal(s, who) if f.action is not None]
        options = [f for f in options if (f.cause >= 0) == (s.asking == REACTION)]
        options = [
            f for f in options if f.cause >= 0 or (f.action and f.action.timing != AS_REACTION)
        ]
        pick = options[c.roll(len(options)) - 1] if options else None
        if s.asking == DECLARE:
            answers.declare(s, who, [pick] if pick else [])
        elif pick is None:
            answers.decline(s, who)
        elif s.asking == REACTION:
            answers.react(s, pick)
        else:
            answers.act(s, pick)
        loop.run(s)
        return True
    return False
