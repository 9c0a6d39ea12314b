"""Wording a plan in full, and checking it by a forecast of the fight as it stands."""

from typing import Final

from turnwright.bots.tactics.stakes import WHOLE, Stakes
from turnwright.bots.tactics.turn import Plan
from turnwright.dice.odds import CERTAIN
from turnwright.engine.choices import accepts
from turnwright.model.frames import NO_VALUES, Command
from turnwright.model.rules import CHOSEN_LEVEL
from turnwright.model.state import Creature, State

MOST_SHARERS: Final = 4
LEAST_GAIN: Final = CERTAIN // 4


def word(s: State, plan: Plan, f: Command) -> Command | None:
    """The command at the plan's level, with as many of its other targets as are accepted."""
    if plan.level:
        f.values = f.values | {CHOSEN_LEVEL: plan.level}
    if plan.others:
        f.targets = [f.target, *plan.others]
    checked = f.copy()
    if accepts(s, checked):
        plan.accepted = checked
        return f
    if not plan.others:
        return None
    f.targets = [f.target]
    if not accepts(s, f.copy()):
        return None
    for other in plan.others:
        g = f.copy()
        g.targets = [*f.targets, other]
        f = g if accepts(s, g.copy()) else f
    if len(f.targets) == 1 and plan.level and plan.prospect is not None and plan.prospect.harm == 0:
        f.values = NO_VALUES  # The level was only for the others.
    return f


class Casting:
    """A command, and what a forecast makes of it, before its price."""

    def __init__(self, stakes: Stakes, f: Command) -> None:
        s = stakes.s
        forecast = stakes.kit.forecast(s, f.me, True)
        dealt: dict[int, int] = {}
        mended: dict[int, int] = {}
        forecast.dealt, forecast.mended = dealt, mended
        forecast.of(f)
        self.command = f
        self.harm = sum(dealt.values())
        rest = forecast.worth - forecast.harm - forecast.healing
        self.worth = 0
        for swing in forecast.swings:
            x = s.creatures[swing.who]
            if swing.who in stakes.threats:
                self.worth += stakes.of_hindrance(x, swing, forecast.lasts and forecast.limited)
                rest -= swing.worth
            elif x.team == stakes.c.team:
                rest += stakes.of_boon(x, swing) - swing.worth
        self.worth += rest * stakes.future() // WHOLE if forecast.lasts and rest > 0 else rest
        for who, harm in dealt.items():
            if who in stakes.threats:
                self.worth += stakes.of_harm(s.creatures[who], harm)
        for who, healing in mended.items():
            if s.creatures[who].team == stakes.c.team:
                self.worth += stakes.of_mending(s.creatures[who], healing)


def share_out(stakes: Stakes, f: Command, others: list[Creature]) -> Command:
    """Send at others the darts that the first target would not need."""
    best = Casting(stakes, f)
    for other in others[:MOST_SHARERS]:
        while other.index != f.target:
            g = best.command.copy()
            g.targets = [*(g.targets or [g.target]), other.index]
            if not accepts(stakes.s, g.copy()):
                break
            casting = Casting(stakes, g)
            # One is named twice only to share out darts, never to be struck the more.
            if casting.worth < best.worth + LEAST_GAIN or casting.harm > best.harm * 3 // 2:
                break
            best = casting
    return best.command
