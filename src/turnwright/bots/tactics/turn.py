"""How things stand for the default bot as it picks one command, and the plans that it weighs."""

from typing import Final, final

from mypy_extensions import i64

from turnwright.bots.evaluate.candidates import Candidate
from turnwright.bots.evaluate.kit import Aid, Kit
from turnwright.bots.evaluate.matchups import Matchup, Prospect
from turnwright.bots.tactics import thrift
from turnwright.bots.tactics.approach import stride_of
from turnwright.bots.tactics.stakes import WHOLE, Stakes, keeps_up
from turnwright.engine import zones
from turnwright.engine.actions import could_be_met
from turnwright.engine.heights import can_fly
from turnwright.model.frames import NO_NUMBERS, Command
from turnwright.model.state import Creature, State
from turnwright.model.zones import ALLIES

MOST_ENEMIES: Final = 8  # The nearest, that are weighed as targets.
SHUT: Final = -1  # The price of what cannot be done now.


@final
class Plan:
    """Something to do, and what it is worth. It is worked out further only while it leads."""

    def __init__(self, worth: int, candidate: Candidate, target: int) -> None:
        self.worth = worth
        self.candidate = candidate
        self.target = target
        self.others = NO_NUMBERS  # Further targets, the best first.
        self.level = 0
        self.within = 0  # If it must first go to its target: how near, in squares.
        self.prospect: Prospect | None = None
        self.aid: Aid | None = None
        self.extra = 0  # The part of its worth that is the attack which it leaves to be made.
        self.rough = False  # Its worth is only an estimate.
        self.guess = 0  # If it may have an edge: the hundredths of its usual harm that are counted.
        self.foreseen = False  # What an enemy's answer would undo is taken off.
        self.sheltered = False  # Its target has some cover from here.
        self.command: Command | None = None
        self.accepted: Command | None = None  # That, as the engine has checked it from here.
        self.move: Command | None = None
        self.feared = 0  # A first guess at the move's toll, which is taken off until it is known.
        self.tolled = False  # The move is checked, and what it would cost in blood is taken off.

    def worded(self, who: int) -> Command:
        """A copy of its command."""
        f = self.command
        return self.candidate.command(who, self.target) if f is None else f.copy()


@final
class Turn:
    def __init__(
        self, s: State, c: Creature, kit: Kit, enemies: list[Creature], pressed: bool
    ) -> None:
        """`enemies` are the nearest first."""
        self.s = s
        self.c = c
        self.kit = kit
        self.enemies = enemies if len(enemies) <= MOST_ENEMIES else enemies[:MOST_ENEMIES]
        self.stakes = Stakes(s, c, kit, enemies)
        self.pressed = pressed  # An enemy is beside it.
        self.stride = stride_of(s, c, kit)
        self.plans: list[Plan] = []
        self.best = 0  # Of those that are sure, and take the place of an attack.
        self.balked = False  # A plain strike was refused, so even the poorest are weighed.
        self.shut: i64 = 0  # The terms that have been found to be closed to it.
        # Concentration on a spell that came to nothing is no reason not to start another.
        self.untied = c.conditions != 0 and not keeps_up(s, c)
        matchup = kit.against(s, c, enemies[0])
        self.shoots = is_shooter(s, c, matchup)
        chosen = matchup.shot if self.shoots else matchup.close
        self.range: int = matchup.range if chosen is None else chosen.farthest
        # One who is as good with a blade stays, if it can bear blows better than its friends.
        shot, close = matchup.shot, matchup.close
        armed = shot is not None and close is not None and close.harm >= shot.harm
        self.bold = armed and self.shoots and not can_fly(s, c) and 2 * self.stakes.worry() < WHOLE
        if s.zoned and bears_harm(s, c):
            self.shoots, self.range = False, 1

    def add(self, plan: Plan) -> None:
        if plan.worth > 0:
            if not plan.candidate.main:
                plan.extra = self.kit.threat.steady
                plan.worth += plan.extra
            elif not (plan.rough or plan.within):
                self.best = max(self.best, plan.worth)
            self.plans.append(plan)

    def price(self, candidate: Candidate) -> int:
        """Of taking it at the lowest level that is left, or SHUT."""
        if not candidate.is_open(self.c, self.untied and candidate.limited):
            self.shut |= candidate.terms_bit
            return SHUT
        if not candidate.limited:
            return 0
        if not candidate.is_affordable(self.s, self.c):
            return SHUT
        return thrift.price(self.stakes, candidate.ladder, 0)


def is_shooter(s: State, c: Creature, matchup: Matchup) -> bool:
    """Whether it does nearly as well from afar. For a flyer, a third as well will do."""
    shot, close = matchup.shot, matchup.close
    if shot is None or close is None:
        return shot is not None
    if (12 if can_fly(s, c) else 5) * shot.harm * shot.blows < 4 * close.harm * close.blows:
        return False
    # It may have nothing left to shoot.
    return not shot.candidate.spec.solid or could_be_met(s, shot.candidate.command(c.index, 0))


def bears_harm(s: State, c: Creature) -> bool:
    """Whether a zone goes with it that its enemies had better be in."""
    for e in s.effects:
        zone = e.zone
        if zone is not None and e.bearer == c.index and zones.acts(e) and zone.whom != ALLIES:
            return True
    return False
