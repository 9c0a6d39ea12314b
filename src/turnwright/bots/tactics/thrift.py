"""The price of using something up: what it would have done later, in this fight or the next."""

from typing import Final

from turnwright.bots.evaluate.ladders import Ladder
from turnwright.bots.tactics.stakes import WHOLE, Stakes
from turnwright.model.sheets import PARTY
from turnwright.model.state import Creature, State

FIGHT_TURNS: Final = 3  # In which a later fight will call for something that runs out.
FAIR_DANGER: Final = 20  # The hundredths of its hit points that a usual fight costs a side.
HASTE: Final = 15  # In the last fight: a blow now is worth more than one that may never come.
LEAST_CARE: Final = 40
MOST_CARE: Final = 300


def fights_ahead(s: State, c: Creature) -> int:
    """The foes of one fight have no other to think of."""
    return s.fights_ahead if s.fights_ahead and c.sheet.side == PARTY else 0


def care(stakes: Stakes) -> int:
    """How much later counts against now, in hundredths. The easier this fight, the more."""
    if fights_ahead(stakes.s, stakes.c) == 0:
        return HASTE
    return max(LEAST_CARE, min(MOST_CARE, WHOLE * FAIR_DANGER // max(1, stakes.danger())))


def is_worth_effort(stakes: Stakes) -> bool:
    """Whether the fight is hard enough for what comes back only with a rest."""
    return care(stakes) < 2 * WHOLE


def price(stakes: Stakes, ladder: Ladder, level: int) -> int:
    """Of a use at this level, or with 0 at the lowest that is left.

    A slot is worth what it adds to a turn, less what the slot that would stand in for it adds.
    So one who has more slots than turns to use them in spends freely.
    """
    threat, ahead = stakes.kit.threat, fights_ahead(stakes.s, stakes.c)
    if len(ladder.rungs) == 0:
        return threat.steady * (10 + (ahead and care(stakes) // 3)) // WHOLE
    ladder.count(stakes.c)
    turns = 1 + stakes.rounds_left() // (3 * WHOLE // 2) + FIGHT_TURNS * ahead
    spare = 0
    for rung in ladder.rungs:
        if rung.left >= turns:
            spare = rung.level
            break
        turns -= rung.left
    level, top = level or ladder.lowest or ladder.rungs[-1].level, max(ladder.top, 3)
    burst = threat.burst
    alone = burst is not None and len(stakes.enemies) == 1 and ahead == 0
    most = burst.harm if burst is not None and alone else threat.most
    surplus = max(most - threat.steady, threat.steady)
    lost = surplus * max(0, level * level - spare * spare) // (top * top)
    return lost * care(stakes) // WHOLE + threat.steady * level // (8 * top)
