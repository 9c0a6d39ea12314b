"""Letting bots answer: one prompt at the table, or whole fights for the lab."""

from typing import Final

from turnwright.bots.evaluate import unused
from turnwright.bots.evaluate.forecast import best_choice
from turnwright.bots.policies import charge, default, fleeing, lookahead, random
from turnwright.engine import answers, fog, loop, roster, tolls
from turnwright.model.state import ACTIVITY, CHOICE, OVER, ROLL, RULING, Creature, State

ROUND_LIMIT: Final = 100
DEFAULT: Final = "default"


def answer(s: State) -> bool:
    """Answer the prompt if it awaits a bot, and run on. False if it awaits a person."""
    if s.asking == OVER or s.asking == ROLL:
        return False
    if s.asking == RULING:
        if s.default is None or not (s.creatures[0].bot or s.creatures[s.stack[-1].me].bot):
            return False
        answers.give_ruling(s, s.default)
    else:
        awaited = answers.awaited(s)
        bots = [who for who in awaited if s.creatures[who].bot]
        if not bots or (s.asking == ACTIVITY and len(bots) < len(awaited)):
            return False  # In a phase the people speak first, so that the bots can go with them.
        decide(s, s.creatures[s.asked if s.asked in bots else bots[0]])
    loop.run(s)
    return True


def decide(s: State, c: Creature) -> None:
    s.count_strain()
    if s.asking == CHOICE:
        s.choice = best_choice(s)
    elif (c.sheet.flees_at or c.sheet.routs_at) and fleeing.flee(s, c):
        return
    elif c.bot is DEFAULT or c.bot == DEFAULT:
        default.decide(s, c)
    elif c.bot == "charge":
        charge.decide(s, c)
    elif c.bot == "random":
        random.decide(s, c)
    else:
        lookahead.decide(s, c)


class Results:
    def __init__(self) -> None:
        self.wins: dict[str, int] = {}  # By side.
        self.draws = 0
        self.rounds = 0
        self.winners: list[int] = []  # For each fight, the winners' team, or 0 for a draw.
        self.lengths: list[int] = []  # For each fight, its rounds.


def fight(start: State, seed: int, number: int, limit: int) -> State:
    """Play one numbered fight from an encounter that has not been run, to its end or the limit.

    Every die is rolled, and the default bot plays whoever has no other.
    """
    s = start.copy()
    s.seed, s.talking = seed, start.talking  # A day that is replayed keeps a log.
    roster.reseed(s, seed, number)
    for c in s.creatures:
        c.manual = False
        if not c.bot:
            c.bot = DEFAULT
            if c.hidden:  # It no longer waits for the narrator.
                roster.count_sides(s)
    loop.run(s)
    while s.asking != OVER and s.round <= limit and s.phase <= limit:
        if s.asking == RULING:
            assert s.default is not None
            answers.give_ruling(s, s.default)
        else:
            decide(s, s.creatures[s.asked])
        loop.run(s)
    return s


def winner(s: State) -> int:
    """The team that has won a finished fight, or 0 for a draw."""
    if s.asking == OVER:
        for who in s.order:
            if s.creatures[who].up:
                return s.creatures[who].team
    return 0


def fights(start: State, seed: int, first: int, count: int, limit: int) -> Results:
    results, start = Results(), start.copy()
    if start.dirty and not (start.fog.clear or start.zoned):
        fog.look(start)  # Or else each fight would begin with the same survey.
    for number in range(first, first + count):
        s = fight(start, seed, number, limit)
        results.winners.append(winner(s))
        if s.tally.detailed:
            tolls.count_tolls(start, s, results.winners[-1])
        results.lengths.append(s.round if s.round < limit else limit)
    sides = {c.team: c.sheet.side for c in start.creatures if c.team}
    results.wins = {side: results.winners.count(team) for team, side in sides.items()}
    results.draws, results.rounds = results.winners.count(0), sum(results.lengths)
    return results


def left_out(start: State) -> list[str]:
    return unused.left_out(start)
