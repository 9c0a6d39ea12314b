"""all.order: rolling the order, and the stages that every fight goes through."""

from typing import Final

from turnwright.engine.rules import Program, Unweighed
from turnwright.engine.state import NO_FRAMES, WAITING, Frame, State
from turnwright.engine.stats import fill_budgets

OPENING: Final = 0
OPENED: Final = 1
NEW_ROUND: Final = 2
NEXT_TURN: Final = 3
ACTING: Final = 4
TURN_OVER: Final = 5
ROUND_OVER: Final = 6
DECLARING: Final = 7
BEATS: Final = 8


class RollEach(Unweighed):
    """Have each creature in `queue` roll, then put them in order."""

    def run(self, s: State, f: Frame) -> bool:
        program = s.rules.order
        assert program is not None
        if f.stage:  # The last roll has come back.
            c = s.creatures[f.queue[f.stage - 1]]
            c.initiative, c.tiebreak = f.total, f.total - f.natural
        while f.stage < len(f.queue) and s.creatures[f.queue[f.stage]].gone:
            f.stage += 1
        if f.stage >= len(f.queue):
            arrange(s, f.queue)
            return False
        roller = Frame(program, f.queue[f.stage])
        roller.returns = True
        f.stage += 1
        f.pc -= 1
        s.stack.append(roller)
        return True


ROLL_ORDER: Final = Program("order", "rolling the order")
ROLL_ORDER.steps.append(RollEach())
ROLL_ORDER.places.append("roll")


def roll(s: State, who: list[int]) -> bool:
    if s.rules.order is None:
        return False
    f = Frame(ROLL_ORDER, 0)
    f.queue = who
    s.stack.append(f)
    return True


def arrange(s: State, rolled: list[int]) -> None:
    """Fit those who have rolled into the order. Ties go to the higher bonus, then stay put."""
    order = [who for who in s.order if who not in rolled]
    for who in rolled:
        c = s.creatures[who]
        place = len(order)
        while place:
            ahead = s.creatures[order[place - 1]]
            if ahead.initiative > c.initiative:
                break
            if ahead.initiative == c.initiative and ahead.tiebreak >= c.tiebreak:
                break
            place -= 1
        order.insert(place, who)
    s.order = order
    if s.talking:
        names = [s.name(who) for who in order if not s.creatures[who].gone]
        line = s.tell(None, f"The order is {', '.join(names)}.", "all.order")
        line.keep_to_narrator()


def open_fight(s: State) -> bool:
    """Ready everyone for round 1. True if there are dice to roll first."""
    s.stage = OPENED
    for who in s.order:
        c = s.creatures[who]
        c.turn, c.plan = WAITING, NO_FRAMES
        fill_budgets(s, c)
    return not s.fixed_order and not s.over and roll(s, s.order)


def tell_round(s: State) -> None:
    s.tell(None, f"Round {s.round} begins.", s.rules.round_clause)
