"""Whom a command could touch, and how, found by walking its steps every way that they can go."""

from __future__ import annotations

from typing import Final

from turnwright.dice.odds import CERTAIN
from turnwright.engine.expressions.basics import Elsewhere
from turnwright.engine.expressions.creatures import Counter
from turnwright.engine.stats import stat_of, under_terms
from turnwright.engine.steps.choosing import Choose
from turnwright.engine.steps.flow import Call, ForEach, Jump, Repeat, Set, is_in_frame
from turnwright.engine.steps.gear import Consume, Hold, Invoke, PayFor
from turnwright.engine.steps.harm import Damage, Heal, Resist
from turnwright.engine.steps.moving import Move
from turnwright.engine.steps.placing import Place, Push
from turnwright.engine.steps.reacting import Announce, Defer, Pay, Perform
from turnwright.engine.steps.rolls import Roll
from turnwright.engine.steps.spending import Expend
from turnwright.engine.steps.status import Apply, Clear, Gain, Reveal, Spend
from turnwright.engine.steps.talk import Ask, Say
from turnwright.engine.steps.throws import Throw
from turnwright.engine.steps.timing import Wait
from turnwright.engine.walking import Walk
from turnwright.model.frames import Command, Frame, Run
from turnwright.model.rules import MAX_HP, Budget, Step
from turnwright.model.state import Creature, Effect, State

# What can befall a creature, a bit for each.
HURT: Final = 1
ATTACKED: Final = 2
TESTED: Final = 4  # It has to roll against the command.
MOVED: Final = 8
MENDED: Final = 16
CHANGED: Final = 32  # It gains a condition, or a budget or a counter of its changes.
LAID_LOW: Final = 64  # It takes one of the rule set's postures.
TOPPED_UP: Final = 128  # It is healed, with no wounds to heal.
RELIEVED: Final = 256


class Footprint(Walk):
    """Whatever the walk changes in the state, it puts back."""

    def __init__(self, s: State, me: int) -> None:
        super().__init__(s, False)
        self.me = me
        self.befalls: dict[int, int] = {}  # By creature.
        self.effects: list[Effect] = []
        self.weights: dict[int, int] = {}  # For each creature, all that befalls it by its chance.
        self.unknown = False  # It may do something that is no creature's lot, or is not foreseen.
        self.asks = False  # It calls for a ruling.
        self.speaks = False  # A thing's own steps say or roll something.
        self.in_vain = False  # It goes through a group that is empty.
        self.chance = CERTAIN

    def of(self, f: Command) -> Footprint:
        """What the command does once it is past its gate."""
        run = f.start()
        for index, step in enumerate(run.program.steps if f.deed.gated else []):
            if isinstance(step, Pay):
                run.pc = index + 1
        return self.onward(run, [])

    def onward(self, f: Run, callers: list[Run]) -> Footprint:
        """What is left of a program, and of those that wait for its results, innermost last."""
        talking, self.s.talking = self.s.talking, False
        self.callers = callers
        self.walk(f)
        self.s.talking, self.unknown = talking, self.unknown or self.cut_short
        return self

    def take(self, step: Step, f: Run) -> bool:
        self.note(step, f)
        if not isinstance(step, Choose):
            return step.expect(self.s, f, self)
        for outcome in step.outcomes(self.s, f):
            self.walk(outcome)
        return True

    def note(self, step: Step, f: Run) -> None:
        """What the step's expectation leaves out, since no bot weighs it."""
        s = self.s
        if isinstance(step, (Roll, Say)) and f.program.owner:
            self.speaks = True
        if isinstance(step, Roll):
            if step.kind.attack:
                self.mark(f.target, ATTACKED, 1)
            elif f.me != self.me or (f.target == f.me and s.things[f.item].spec.aimed):
                self.mark(f.me, TESTED, 1)
        elif isinstance(step, Ask):
            self.asks = True
        elif isinstance(step, ForEach):
            self.in_vain = self.in_vain or len(step.group.select(s, f)) == 0
        elif isinstance(step, Move):
            self.mark(f.me, MOVED, 1)
        elif isinstance(step, Place):
            self.mark(step.who.num(s, f), MOVED, 1)
        elif isinstance(step, Push):
            self.mark(f.target, MOVED, 1)
        elif isinstance(step, Spend):
            if step.who.num(s, f) != self.me:
                self.mark(step.who.num(s, f), CHANGED, 1)
        elif isinstance(step, Set):
            place = step.place
            if isinstance(place, Counter):
                who = place.a.num(s, f)
                tally = (
                    f.item != 0 and who == self.me and not s.rules.counters.get(place.name, True)
                )
                if not tally and place.num(s, f) != step.value.num(s, f):
                    self.mark(who, CHANGED, 1)
            elif isinstance(place, Elsewhere) or not is_in_frame(place):
                self.unknown = True
        elif not is_foreseen(step):
            self.unknown = True

    def mark(self, who: int, what: int, amount: int) -> None:
        self.befalls[who] = self.befalls.get(who, 0) | what
        self.weights[who] = self.weights.get(who, 0) + what * amount * self.chance

    def fork(self, f: Run, share: int) -> None:
        before = self.chance
        self.chance = before * share // CERTAIN
        self.walk(f)
        self.chance = before

    def aside(self, child: Run, times: int) -> None:
        if times:
            callers, self.callers = self.callers, []
            self.walk(child)
            self.callers = callers

    def hurt(self, c: Creature, amount: int) -> None:
        self.mark(c.index, HURT, amount)

    def mend(self, f: Frame, c: Creature, amount: int) -> None:
        wounded = c.hp < stat_of(self.s, f, c, self.s.rules.stats[MAX_HP])
        self.mark(c.index, MENDED if wounded else TOPPED_UP, amount)

    def afflict(self, c: Creature, e: Effect) -> None:
        rules = self.s.rules
        posture = e.trait >= 0 and rules.conditions[e.trait].bit & rules.asking.postures != 0
        self.mark(c.index, LAID_LOW if posture else CHANGED, 1)
        self.effects.append(e)

    def dwell(self, c: Creature, e: Effect) -> None:
        terms = e.terms
        if terms is not None:
            for listener in terms.listeners:
                if listener.program is not None:
                    self.aside(under_terms(self.s.blank, e).child(listener.program), 1)

    def reinforce(self, c: Creature, hp: int, e: Effect) -> None:
        self.unknown = True

    def relieve(self, c: Creature, mask: int) -> None:
        if mask == 0 or c.conditions & mask:
            self.mark(c.index, RELIEVED, 1)

    def gain(self, c: Creature, budget: Budget, amount: int) -> None:
        self.mark(c.index, MOVED if budget.unit else CHANGED, amount)


def is_harm(lot: int) -> bool:
    """Of what befalls one creature. A roll that can only rid it of something is no harm."""
    return lot & (HURT | ATTACKED) != 0 or lot & (TESTED | MENDED | RELIEVED) == TESTED


def is_foreseen(step: Step) -> bool:
    """Whether its expectation tells all that it does, or it is only part of the bookkeeping."""
    if isinstance(step, (Jump, Call, Repeat, Invoke, Choose, Perform, Say)):
        return True
    if isinstance(step, (Throw, Resist, Damage, Heal, Apply, Clear, Gain)):
        return True
    return isinstance(step, (Announce, Defer, Pay, PayFor, Expend, Consume, Hold, Reveal, Wait))


def rest_of(s: State, cause: int) -> Footprint:
    """What the action that waits at this place on the stack will still do, after the reactions."""
    event = s.stack[cause]
    footprint = Footprint(s, event.me)
    if not isinstance(event, Run) or event.pc >= len(event.program.steps):
        return footprint
    step = event.program.steps[event.pc]
    if not isinstance(step, Announce):
        return footprint
    f = event.copy()
    step.foresee(s, f)
    callers: list[Run] = []
    above = event
    for place in range(cause - 1, -1, -1):
        below = s.stack[place]
        if not (above.returns and isinstance(below, Run)):
            break
        callers.insert(0, below)
        above = below
    return footprint.onward(f, callers)
