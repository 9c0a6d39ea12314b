"""Sharing a command among several targets, and picking its level, by forecasts as things stand."""

from typing import Final

from turnwright.bots.evaluate.candidates import Candidate
from turnwright.bots.evaluate.forecast import Forecast
from turnwright.bots.tactics.stakes import WHOLE, Plan, Stakes
from turnwright.dice.odds import CERTAIN
from turnwright.engine.choices import accepts
from turnwright.engine.things import covers, lowest_level
from turnwright.model.frames import Command
from turnwright.model.rules import CHOSEN_LEVEL
from turnwright.model.state import Creature, State

MOST_TARGETS: Final = 6
MOST_LEVELS: Final = 3  # Above the lowest, that are tried.
LEAST_GAIN: Final = CERTAIN // 4


class Casting(Plan):
    def __init__(self, s: State, stakes: Stakes, f: Command) -> None:
        super().__init__(0, f)
        forecast = Forecast(s, f.me, True)
        dealt: dict[int, int] = {}
        forecast.dealt = dealt
        forecast.of(f)
        self.harm = sum(dealt.values())
        self.spoilt = forecast.friendly_fire
        rest = forecast.worth - forecast.harm
        lasting = forecast.lasts and not forecast.healing
        self.worth = rest * stakes.future() // WHOLE if lasting else rest
        for e in stakes.enemies:
            self.worth += stakes.of_harm(e, dealt.get(e.index, 0))


def refine(
    s: State, stakes: Stakes, candidate: Candidate, f: Command, others: list[Creature]
) -> Casting:
    """The command at its best level, on as many of the others as gain by it, less its price."""
    c, spec = stakes.c, candidate.spec
    best = share(s, stakes, candidate, f, others)
    best.worth -= stakes.price(spec, 0) if candidate.limited else 0
    if len(spec.costs) < 2:
        return best
    lowest = lowest_level(c, spec)
    higher = [level for level, cost in spec.costs.items() if level > lowest and covers(c, cost)]
    for level in higher[:MOST_LEVELS]:
        g = f.copy()
        g.values = f.values | {CHOSEN_LEVEL: level}
        if not accepts(s, g.copy()):
            break
        casting = share(s, stakes, candidate, g, others)
        casting.worth -= stakes.price(spec, level)
        if casting.worth < best.worth + LEAST_GAIN or casting.spoilt:
            break
        best = casting
    return best


def share(
    s: State, stakes: Stakes, candidate: Candidate, f: Command, others: list[Creature]
) -> Casting:
    best = Casting(s, stakes, f)
    if not candidate.several or candidate.spec.shape or f.target == 0:
        return best
    for other in others[:MOST_TARGETS]:
        while other.index != f.target:
            g = best.command.copy()
            again = other.index in g.targets
            g.targets = [*(g.targets or [g.target]), other.index]
            if (again and best.harm == 0) or not accepts(s, g.copy()):
                break
            casting = Casting(s, stakes, g)
            # One is named twice only to share out darts, never to be struck the more.
            if casting.worth < best.worth + LEAST_GAIN or (
                again and casting.harm > best.harm * 9 // 8
            ):
                break
            best = casting
    return best
