"""What a command gives at each level, and how many it can be aimed at."""

from typing import Final

from turnwright.bots.evaluate.candidates import Candidate, Yield, rehearse
from turnwright.bots.evaluate.kit import Kit
from turnwright.bots.evaluate.rehearsal import OTHER, PLENTY, Stage, nobody
from turnwright.model.rules import CHOSEN_LEVEL
from turnwright.model.state import Creature, State

MOST_TARGETS: Final = 6


def yield_of(s: State, c: Creature, kit: Kit, candidate: Candidate, level: int) -> Yield:
    """At level 0, as the command is when none is named."""
    found = candidate.yields.get(level)
    if found is None:
        found = candidate.yields[level] = measure(Stage(s, c, nobody(s, c)), kit, candidate, level)
    return found


def measure(stage: Stage, kit: Kit, candidate: Candidate, level: int) -> Yield:
    friendly = candidate not in kit.strikes
    stage.set_friendly(friendly)
    stage.other.hp = 1 if friendly else stage.other.hp
    stage.mark(stage.other, friendly)
    stage.afflict(stage.other, candidate.needs_of_target)
    f = rehearse(stage, candidate, OTHER)
    if level:
        f.values = {CHOSEN_LEVEL: level}
        stage.me.resources = stage.me.resources | dict.fromkeys(candidate.spec.costs[level], PLENTY)
    one = kit.forecast(stage.s, f.me, False).of(f)
    found = Yield(one.harm, one.healing)
    while candidate.several and not candidate.spec.shape and found.most < MOST_TARGETS:
        f.targets = [*(f.targets or [OTHER]), stage.add_twin()]
        if not stage.allows(f, candidate.tests):
            break
        found.most += 1
        if found.most == 2:
            two = kit.forecast(stage.s, f.me, False).of(f)
            found.each = 2 * (two.harm + two.healing) >= 3 * (one.harm + one.healing)
    return found
