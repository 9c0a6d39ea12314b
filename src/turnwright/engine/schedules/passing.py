"""all.between: time that passes outside a fight, with all that must happen each round."""

import zlib
from typing import Final

from turnwright.engine import clock, conditions
from turnwright.engine.events import announce_for
from turnwright.engine.stats import fill_budgets, size_of
from turnwright.model.frames import NO_NUMBERS, Run, Window
from turnwright.model.rules import (
    AT_ROUND_END,
    AT_ROUND_START,
    AT_TURN_END,
    AT_TURN_START,
    ROUND_END,
    ROUND_START,
    TURN_END,
    TURN_START,
    Program,
    Unweighed,
)
from turnwright.model.state import Creature, State

MOST_ROUNDS: Final = 100  # Of those in which something happens, in one stretch of time.


class PassRounds(Unweighed):
    """Run the clock to `amount`. Rounds in which nothing would happen are leapt over.

    `progress` counts the moments of the round under way, and `total` the eventful rounds so far.
    `mark` is the game's pulse as the round began, and `success` says that someone was asked.
    """

    def run(self, s: State, f: Run) -> bool:
        f.success = f.success or not s.unbroken
        while not s.fighting and (f.progress or begin_round(s, f)):
            depth = len(s.stack)
            if next_moment(s, f):
                window = s.stack[depth + 1]
                assert isinstance(window, Window)
                window.reactors = NO_NUMBERS  # These turns are nobody's to react to.
                s.unbroken = True
                f.pc -= 1
                return True
        return False


PASS_ROUNDS: Final = Program("passing", "time passing")
PASS_ROUNDS.steps.append(PassRounds())
PASS_ROUNDS.places.append("pass")


def pass_time(s: State, seconds: int) -> None:
    f = Run(PASS_ROUNDS, 0)
    f.amount = s.seconds + seconds
    s.stack.append(f)


def has_rounds(s: State) -> bool:
    """Phases have rounds in them only if the rules give small deeds, to put a fire out with."""
    return not s.phase or any(action.small for action in s.rules.actions)


def round_ends(s: State) -> int:
    return (s.seconds // s.rules.round_seconds + 1) * s.rules.round_seconds


def begin_round(s: State, f: Run) -> bool:
    """False once the time is up."""
    if f.total >= MOST_ROUNDS and round_ends(s) <= f.amount and s.talking:
        text = f"After {MOST_ROUNDS} rounds, what happens each round is left to the narrator."
        s.tell(None, text, "all.clock").keep_to_narrator()
    if f.total >= MOST_ROUNDS or round_ends(s) > f.amount:
        clock.run_through(s, f.amount)
        return False
    takers = [who for who in s.order if not s.creatures[who].gone]
    f.members = NO_NUMBERS if s.rules.simultaneous else takers
    f.mark, f.success = pulse(s), False
    return True


def next_moment(s: State, f: Run) -> bool:
    """All turns end, the round turns over, and all turns start. True if something answers."""
    moment, count = f.progress, len(f.members)
    f.progress += 1
    conditions.settle(s)
    if moment < count:
        return announce_for(s, TURN_END, f.members[moment])
    if moment == count:
        conditions.expire(s, AT_TURN_END, -1)
        s.upheaval = False
        return announce_for(s, ROUND_END, 0)
    if moment == count + 1:
        turn_over(s)
        return announce_for(s, ROUND_START, 0)
    if moment < 2 * count + 2:
        return announce_for(s, TURN_START, f.members[moment - count - 2])
    f.progress = 0
    if f.success or f.mark != pulse(s):
        f.total += 1
    else:
        stop = min([f.amount, *[e.ends_at for e in s.effects if e.ends_at >= 0]])
        clock.run_through(s, stop - s.rules.round_seconds)
    return False


def turn_over(s: State) -> None:
    conditions.expire(s, AT_ROUND_END, -1)
    clock.run_through(s, round_ends(s))
    s.renew("round")
    conditions.expire(s, AT_ROUND_START, -1)
    conditions.expire(s, AT_TURN_START, -1)
    conditions.arm(s, -1)
    for who in s.order:
        rest_up(s, s.creatures[who])


def rest_up(s: State, c: Creature) -> None:
    """Give it all that a round can hold, of what builds up over several too."""
    c.chained = 0
    fill_budgets(s, c)
    for budget in s.rules.budgets:
        if budget.regain is not None and not budget.live:
            c.budget[budget.index] = max(0, size_of(s, c, budget))


def pulse(s: State) -> int:
    """A number that stays the same over a round in which nothing is rolled or changed."""
    creatures = [(c.hp, int(c.at), int(c.s0), sorted(c.resources.items())) for c in s.creatures]
    effects = [(e.name, e.bearer, e.moment, e.number) for e in s.effects]
    things = [(thing.count, thing.used, thing.lit) for thing in s.things]
    return zlib.crc32(ascii((creatures, effects, things)).encode())
