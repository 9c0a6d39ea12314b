"""The harm that a creature does in a turn, as others would judge it from its stat block."""

from turnwright.bots.evaluate.matchups import Matchup, Prospect
from turnwright.dice.odds import CERTAIN
from turnwright.model.rules import FEET
from turnwright.model.sheets import Spec
from turnwright.model.state import Creature, State


def width_of(spec: Spec) -> int:
    """How many squares apart two can stand, and still be caught together in its area."""
    squares = spec.extent // FEET
    if spec.shape == "sphere" or spec.shape == "aura":
        return 2 * squares
    return 0 if not spec.shape else 1 if spec.shape == "line" else squares * 2 // 3


class Threat:
    def __init__(self, usual: Matchup, riders: int) -> None:
        close, shot = usual.close, usual.shot
        self.close = 0 if close is None else close.harm * close.blows + riders
        self.shot = 0 if shot is None else shot.harm * shot.blows + riders
        self.reach: int = 1 if close is None else close.farthest
        self.range: int = self.reach if shot is None else shot.farthest
        self.steady = max(self.close, self.shot, CERTAIN // 4)
        self.blow = 0  # One blow, as at somebody who walks away.
        self.burst: Prospect | None = None  # The worst of what can run out,
        self.most = self.steady  # and what that does.
        for p in usual.prospects:
            spec = p.candidate.spec
            harm = 2 * p.harm if spec.shape else p.harm
            if p.candidate.doubtful or p.candidate.needs_of_target:
                continue
            if (p.candidate.limited or spec.shape) and harm > self.most:
                self.burst, self.most = p, harm
            elif p.farthest <= self.reach and not (spec.sequence or p.candidate.limited):
                self.blow = max(self.blow, p.harm)
        self.width = 0 if self.burst is None else width_of(self.burst.candidate.spec)

    def is_primed(self, s: State, c: Creature) -> bool:
        return self.burst is not None and self.burst.candidate.is_affordable(s, c)

    def now(self, s: State, c: Creature, crowd: int) -> int:
        """Against a side of so many. A wide area can be counted on to catch three."""
        burst = self.burst
        if burst is None or not self.is_primed(s, c):
            return self.steady
        caught = max(1, min(crowd, 3 if self.width > 3 else 2 if self.width else 1))
        return (self.steady + max(self.steady, caught * burst.harm)) // 2
