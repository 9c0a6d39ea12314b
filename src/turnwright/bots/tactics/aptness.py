"""Whether a strike that can be paid for is one to make at this target."""

from turnwright.bots.evaluate.candidates import Candidate
from turnwright.bots.evaluate.kit import Kit
from turnwright.bots.evaluate.matchups import Matchup, Prospect
from turnwright.bots.tactics.targets import is_beyond
from turnwright.dice.odds import CERTAIN
from turnwright.engine.choices import accepts
from turnwright.engine.things import can_afford
from turnwright.model.state import Creature, State


def is_able(c: Creature, kit: Kit) -> bool:
    for candidate in kit.gates:
        if candidate.is_open(c):
            return True
    return False


def is_apt(
    s: State,
    c: Creature,
    target: Creature,
    matchup: Matchup,
    prospect: Prospect,
    spare: bool,
    priced: bool = False,
) -> bool:
    """One with actions to `spare` can hinder a foe and still strike it.

    Unless what it uses up is `priced`, that is kept from a target that is nearly down.
    """
    candidate = prospect.candidate
    if candidate.doubtful and not accepts(s, candidate.command(c.index, target.index)):
        return False
    if candidate.needs_of_target and not target.conditions & candidate.needs_of_target:
        return False
    if candidate.limited and not can_afford(s, c, candidate.item):
        return False
    if prospect.disarms and s.things[prospect.parts_with].count <= max(
        1, len(candidate.spec.sequence)
    ):
        return s.uneven and is_beyond(s, c, target, 1)
    if prospect.long and is_under_way(s, c, candidate):
        return True
    if (
        prospect.long or (candidate.limited and not priced)
    ) and target.hp * CERTAIN <= matchup.steady:
        return False  # An ordinary blow will do.
    if prospect.harm > 0:
        return True
    # Conditions alone win no fight, so one that never runs out takes every other round at most.
    resting = candidate.main and not candidate.limited and matchup.steady > 0 and s.round % 2 == 0
    return not ((resting and not spare) or target.conditions & prospect.lays)


def is_under_way(s: State, c: Creature, candidate: Candidate) -> bool:
    return any(e.bearer == c.index and e.item == candidate.item and e.number > 0 for e in s.effects)
