"""The chance to hit as things stand: with advantage, flanking, cover and whatever else applies."""

from turnwright.bots.evaluate.kit import Kit
from turnwright.bots.evaluate.matchups import Prospect
from turnwright.bots.evaluate.rehearsal import ME, OTHER
from turnwright.bots.tactics.stakes import WHOLE
from turnwright.model.expectation import Expectation
from turnwright.model.frames import Run
from turnwright.model.state import Creature, State


class Chance(Expectation):
    """It looks at one roll, and at nothing that follows."""

    def __init__(self) -> None:
        super().__init__(True)
        self.hits = 0
        self.criticals = 0

    def fork(self, f: Run, share: int) -> None:
        self.hits += share if f.success else 0
        self.criticals += share if f.critical else 0


def may_have_edge(c: Creature, kit: Kit, e: Creature) -> bool:
    """Whether a condition of either's, or a feature of its own, changes attacks."""
    return c.conditions & kit.edged != 0 or e.conditions & kit.exposed != 0 or kit.opportunist


def hit_scale(s: State, c: Creature, e: Creature, p: Prospect) -> int:
    """What the strike does now, in hundredths of what it did on the bare stage."""
    roll, rolling = p.roll, p.rolling
    if roll is None or rolling is None or rolling.me != ME or rolling.target != OTHER:
        return WHOLE
    f, chance = rolling.copy(), Chance()
    f.me, f.actor, f.target = c.index, c.index, e.index
    talking, s.talking = s.talking, False
    roll.expect(s, f, chance)
    s.talking = talking
    sure = chance.criticals if 2 * chance.criticals > chance.hits else 0
    return WHOLE * (chance.hits + sure // 2) // p.odds
