"""all.order: rolling the order, and the stages that every fight goes through."""

from typing import Final

from turnwright.engine import occupancy
from turnwright.engine.stats import fill_budgets
from turnwright.model.frames import NO_COMMANDS, NO_NUMBERS, Run
from turnwright.model.rules import Program, Unweighed
from turnwright.model.state import WAITING, Creature, State

OPENING: Final = 0
OPENED: Final = 1
NEW_ROUND: Final = 2
NEXT_TURN: Final = 3
ACTING: Final = 4
TURN_OVER: Final = 5
ROUND_OVER: Final = 6
DECLARING: Final = 7
BEATS: Final = 8

AS_ONE: Final = "as one"  # Among a frame's values: the first rolls for all.


class RollEach(Unweighed):
    """Have each creature in `members` roll, then put them in order."""

    def run(self, s: State, f: Run) -> bool:
        program = s.rules.order
        assert program is not None
        if f.progress:  # The last roll has come back.
            c = s.creatures[f.members[f.progress - 1]]
            c.initiative, c.tiebreak = f.total, f.total - f.natural
        while f.progress < len(f.members) and is_spared(s, f):
            f.progress += 1
        if f.progress >= len(f.members):
            arrange(s, f.members)
            return False
        roller = Run(program, f.members[f.progress])
        roller.returns = True
        f.progress += 1
        f.pc -= 1
        s.stack.append(roller)
        return True


def is_spared(s: State, f: Run) -> bool:
    """Whether the next needs no roll: it has left, or takes that of one whom it shares with."""
    c = s.creatures[f.members[f.progress]]
    if f.progress and AS_ONE in f.values:
        first = s.creatures[f.members[0]]
        c.initiative, c.tiebreak = first.initiative, first.tiebreak
        return True
    band = band_of(s, c) if s.sharing else ""
    if c.gone or not band:
        return c.gone
    for who in f.members[: f.progress] + [who for who in s.order if who not in f.members]:
        other = s.creatures[who]
        if not other.gone and band_of(s, other) == band:
            c.initiative, c.tiebreak = other.initiative, other.tiebreak
            return True
    return False


def stem_of(c: Creature) -> str:
    """Its id without the number that a `count` gave it."""
    return c.sheet.id.rstrip("0123456789").removesuffix("-")


def band_of(s: State, c: Creature) -> str:
    """The side, or else the group, whose initiative it shares."""
    return c.sheet.side if c.sheet.side in s.sharing else stem_of(c) * (stem_of(c) in s.sharing)


def close_ranks(s: State, band: list[int]) -> None:
    """The others take the count of the first, and follow it."""
    if band:
        first, rest = s.creatures[band[0]], [who for who in s.order if who not in band]
        for who in band:
            s.creatures[who].initiative, s.creatures[who].tiebreak = (
                first.initiative,
                first.tiebreak,
            )
        place = s.order.index(first.index)
        s.order = rest[:place] + band + rest[place:]


ROLL_ORDER: Final = Program("order", "rolling the order")
ROLL_ORDER.steps.append(RollEach())
ROLL_ORDER.places.append("roll")


def roll(s: State, who: list[int], as_one: bool = False) -> bool:
    if s.rules.order is None:
        return False
    f = Run(ROLL_ORDER, 0)
    f.members, f.values = who, {AS_ONE: 1} if as_one else f.values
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
    for band in s.sharing:  # A tie with an outsider must not part them.
        close_ranks(s, [who for who in s.order if band_of(s, s.creatures[who]) == band])
    if s.talking:
        names = [s.name(who) for who in order if not s.creatures[who].gone]
        line = s.tell(None, f"The order is {', '.join(names)}.", "all.order")
        line.keep_to_narrator()


def open_fight(s: State) -> bool:
    """Ready everyone for round 1. True if there are dice to roll first."""
    s.stage = OPENED
    s.renew("fight")
    if s.entries:
        s.entries = [entry.had_in(0) for entry in s.entries]
    for who in s.order:
        ready(s, s.creatures[who])
    return not s.fixed_order and not s.over and roll(s, s.order)


def ready(s: State, c: Creature) -> None:
    c.turn, c.plan, s.waiting_from = WAITING, NO_COMMANDS, 0
    fill_budgets(s, c)


def close_fight(s: State) -> None:
    """Those who stayed out of it are in the order again."""
    s.fighting, s.round, s.current, s.beat, s.moment = False, 0, 0, 0, 0
    s.order = s.outer_order + [who for who in s.order if who not in s.outer_order]
    s.outer_order = NO_NUMBERS
    for who in s.order:
        occupancy.set_neighbours(s, s.creatures[who], [])


def tell_round(s: State) -> None:
    s.tell(None, f"Round {s.round} begins.", s.rules.round_clause)
