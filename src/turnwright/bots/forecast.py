"""What a command can be expected to do, found by walking its steps without rolling a die.

The walk forks at each roll and takes other dice at their mean. Whatever it changes in the state
it puts back. Worths are in hit points times CERTAIN.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from turnwright.bots.burdens import TURN, cost_of, might, punch
from turnwright.bots.chances import CERTAIN, naturals
from turnwright.engine.expressions import basics
from turnwright.engine.expressions.creatures import Counter, HitPoints
from turnwright.engine.knowledge import concealed_from
from turnwright.engine.roster import is_enemy
from turnwright.engine.rules import (
    AT_ROUND_END,
    CRITICAL,
    FAILURE,
    MAX_HP,
    NEVER,
    Expr,
    RollKind,
    Step,
)
from turnwright.engine.state import NO_MARK, NO_VALUES, Creature, Effect, Frame, State
from turnwright.engine.stats import stat_of
from turnwright.engine.steps import flow, gear, harm, placing, rolls, status, timing

MOST_STEPS: Final = 4000
DEEPEST: Final = 100
KEEPSAKE: Final = 2  # The hit points that it is worth not to use something up.


@mypyc_attr(acyclic=True)
class Caller:
    """A frame that goes on when the one above it is done."""

    def __init__(self, frame: Frame, rest: Caller | None, interrupted: int) -> None:
        self.frame = frame
        self.rest = rest
        self.interrupted = interrupted  # Its place on the real stack, if it awaits reactions.


class Forecast:
    def __init__(self, s: State, who: int, live: bool) -> None:
        """`live` is for the fight as it stands. No more hit points can be lost or regained than
        there are, and since it is not cached, it is quicker and a little rougher.
        """
        self.s = s
        self.me = s.creatures[who]
        self.live = live
        self.fuel = MOST_STEPS
        self.depth = 0
        self.changes = 0  # How many changes to the state the walk is standing on.
        self.unanswered: Forecast | None = None  # Of the trigger. Rival reactions can share it.
        self.altered = 0  # The chance that a reaction has changed what its trigger will do.
        self.worth = 0  # To this creature's side, all told.
        self.harm = 0  # The part of that which is damage to enemies.
        self.healing = 0
        self.friendly_fire = False
        self.lays = 0  # Conditions put on others, and
        self.takes = 0  # on itself, and
        self.clears = 0  # ended on itself.
        self.ties = 0  # Conditions of its own that the effect lasts only as long as.
        self.feet = 0  # Movement gained.
        self.turns = 1
        self.limited = False  # It uses something up.
        self.asks = False
        self.lasts = False  # It puts on a condition that outlasts the round.
        self.refunds = False
        self.opens = False
        self.holds = False
        self.ends = False

    def of(self, f: Frame) -> Forecast:
        """Walk the command; for a reaction, also what it changes in the action that set it off."""
        s = self.s
        talking, s.talking = s.talking, False
        rest = interrupted(s, f.cause)
        self.walk(f.copy(), rest, CERTAIN)
        if rest is not None and self.altered:
            if self.unanswered is None:
                self.unanswered = Forecast(s, f.me, self.live)
                self.unanswered.go_on(rest, CERTAIN)
            self.worth -= self.unanswered.worth * self.altered // CERTAIN
        s.talking = talking
        return self

    def walk(self, f: Frame, caller: Caller | None, chance: int) -> None:
        if chance == 0 or self.depth > DEEPEST:
            return
        self.depth += 1
        steps = f.program.steps
        going = True
        while going and f.pc < len(steps) and self.fuel > 0:
            self.fuel -= 1
            f.pc += 1
            going = self.take(steps[f.pc - 1], f, caller, chance)
        if going and caller is not None and self.fuel > 0:
            self.resume(f, caller, chance)
        self.depth -= 1

    def resume(self, done: Frame, caller: Caller, chance: int) -> None:
        if caller.interrupted < 0:
            f = caller.frame.copy()
            f.total, f.natural = done.total, done.natural
            f.success, f.critical = done.success, done.critical
            self.walk(f, caller.rest, chance)
        elif self.changes:
            self.altered += chance
            friendly_fire = self.friendly_fire  # What the trigger does is not the reactor's doing.
            self.go_on(caller, chance)
            self.friendly_fire = friendly_fire

    def go_on(self, trigger: Caller, chance: int) -> None:
        f = self.s.stack[trigger.interrupted].copy()
        step = f.program.steps[f.pc]
        assert isinstance(step, flow.Announce)
        f.pc += 1
        if f.cancelled or (step.still is not None and not step.still.num(self.s, f)):
            f.pc, f.success = step.to, False
        self.walk(f, trigger.rest, chance)

    def walk_changed(self, f: Frame, caller: Caller | None, chance: int) -> None:
        self.changes += 1
        self.walk(f, caller, chance)
        self.changes -= 1

    def take(self, step: Step, f: Frame, caller: Caller | None, chance: int) -> bool:
        """Take one step. False if it has walked all that follows, too."""
        s = self.s
        if isinstance(step, (flow.Jump, harm.Resist)):
            step.run(s, f)
        elif isinstance(step, flow.Call):
            step.run(s, f)
            self.walk(s.stack.pop(), Caller(f, caller, -1), chance)
            return False
        elif isinstance(step, rolls.Roll):
            self.roll(step.kind, f, caller, chance)
            return False
        elif isinstance(step, rolls.Throw):
            return self.throw(step, f, caller, chance)
        elif isinstance(step, harm.Damage):
            self.hurt(s.creatures[f.target], max(0, f.amount), chance)
        elif isinstance(step, harm.Heal):
            self.mend(f, s.creatures[f.target], max(0, f.amount), chance)
        elif isinstance(step, flow.Set):
            return self.set(step, f, caller, chance)
        elif isinstance(step, status.Apply):
            self.apply(step, f, caller, chance)
            return False
        elif isinstance(step, flow.Cancel) and f.cause >= 0:
            event = s.stack[f.cause]
            s.stack[f.cause] = event.copy()
            s.stack[f.cause].cancelled = True
            self.walk_changed(f, caller, chance)
            s.stack[f.cause] = event
            return False
        elif isinstance(step, flow.ForEach):
            for member in step.group.select(s, f):
                child = f.child(step.program)
                step.place.store(s, child, member)
                self.walk(child, None, chance)
        elif isinstance(step, flow.Repeat):
            times = max(0, min(step.times.num(s, f), flow.MOST_REPEATS))
            self.walk(f.child(step.program), None, chance * times)
        elif isinstance(step, (flow.Perform, gear.Invoke)):
            if step.run(s, f):
                self.walk(s.stack.pop(), None, chance)
        else:
            self.note(step, f, chance)
        return True

    def note(self, step: Step, f: Frame, chance: int) -> None:
        s = self.s
        if isinstance(step, status.Clear):
            self.clear(step, f, chance)
        elif isinstance(step, status.Gain):
            self.gain(step, f, chance)
        elif isinstance(step, (gear.PayFor, gear.Consume)):
            spec = s.things[step.item.num(s, f)].spec
            if f.me == self.me.index and (spec.uses or spec.cost or isinstance(step, gear.Consume)):
                self.limited = True
                self.worth -= KEEPSAKE * chance if f.cause >= 0 else 0
        elif isinstance(step, flow.Ask):
            self.asks = True
            f.success, f.said = step.default.verdict != "no", [f"ruled {step.default.verdict}"]
            f.mark = step.default.mark if step.default.verdict == "mark" else f.mark
        elif isinstance(step, status.Work):
            self.turns, f.success = max(1, s.things[f.item].spec.length), True
        elif isinstance(step, flow.Refund):
            self.refunds = True
        elif isinstance(step, placing.Door):
            self.opens = True
        elif isinstance(step, gear.Hold):
            self.holds = True
        elif isinstance(step, timing.EndTurn):
            self.ends = True

    def roll(self, kind: RollKind, f: Frame, caller: Caller | None, chance: int) -> None:
        s = self.s
        modified = rolls.gather(s, f, kind)
        fails = modified.gives & FAILURE != 0
        count = 0 if fails else min(max(kind.count + modified.dice, 0), rolls.MOST_DICE)
        bonus = kind.add.num(s, f) + modified.add
        mark = f.mark if kind.against is None else kind.against.num(s, f)
        mark += 0 if mark == NO_MARK else modified.harder
        # Runs of results that come to the same are walked once, at their mean. Where the dice
        # count successes, or there is no mark to reach, the number itself matters.
        grain = (2 if self.live else 1) if kind.counts else 5 if mark == NO_MARK else MOST_STEPS
        grade = share = weighted = length = 0
        for natural, odds in naturals(kind, count, modified.edge()):
            critical = natural == kind.critical and natural != 0
            fumbled = fails or (natural == kind.fumble and natural != 0)
            success = critical or (natural + bonus >= mark and not fumbled)
            new = 2 if critical or (success and modified.gives & CRITICAL) else int(success)
            new = min(new, 1) if self.live and not kind.attack else new
            if share and (new != grade or (grade and length == grain)):
                self.rolled(
                    f, caller, chance * share // CERTAIN, grade, mean(weighted, share), bonus
                )
                share = weighted = length = 0
            grade, share, weighted = new, share + odds, weighted + odds * natural
            length += 1
        if share:
            self.rolled(f, caller, chance * share // CERTAIN, grade, mean(weighted, share), bonus)

    def rolled(
        self, f: Frame, caller: Caller | None, chance: int, grade: int, natural: int, bonus: int
    ) -> None:
        g = f.copy()
        g.natural, g.total = natural, natural + bonus
        g.success, g.critical = grade > 0, grade == 2
        self.walk(g, caller, chance)

    def throw(self, step: rolls.Throw, f: Frame, caller: Caller | None, chance: int) -> bool:
        s = self.s
        maximum = step.maximum is not None and step.maximum.num(s, f) != 0
        times = 2 if step.doubled is not None and step.doubled.num(s, f) else 1
        halves = 0
        parts = {} if s.resisting else NO_VALUES
        for term in step.what.dice(s, f).terms:
            die = 2 * term.sides if maximum else term.sides + 1
            part = term.count * times * die + 2 * term.bonus.num(s, f)
            halves += part
            if s.resisting:
                kind = term.kind or s.things[f.item].spec.type
                parts[kind] = parts.get(kind, 0) + part // 2
        f.amount, f.parts = max(0, halves) // 2, parts
        if self.live or halves < 0 or halves % 2 == 0:
            return True
        higher = f.copy()
        higher.amount += 1
        self.walk(higher, caller, chance // 2)
        self.walk(f, caller, chance // 2)
        return False

    def favour(self, c: Creature) -> int:
        """1 for a friend and -1 for an enemy. What it does not know of counts for nothing."""
        if concealed_from(self.s, c, self.me):
            return 0
        return 1 if c.team == self.me.team else -1 if is_enemy(c, self.me) else 0

    def hurt(self, c: Creature, amount: int, chance: int) -> None:
        if self.live and amount >= c.hp:
            amount = c.hp + 2 * might(c) if c.hp else 0
        favour = self.favour(c)
        self.worth -= favour * amount * chance
        if favour < 0:
            self.harm += amount * chance
        elif favour > 0 and amount and c is not self.me:
            self.friendly_fire = True

    def mend(self, f: Frame, c: Creature, amount: int, chance: int) -> None:
        if self.live:
            amount = max(0, min(amount, stat_of(self.s, f, c, self.s.rules.stats[MAX_HP]) - c.hp))
            amount += 0 if c.hp else 3 * min(amount, might(c))  # It is back in the fight.
        self.worth += self.favour(c) * amount * chance
        self.healing += amount * chance

    def set(self, step: flow.Set, f: Frame, caller: Caller | None, chance: int) -> bool:
        s, place = self.s, step.place
        if isinstance(place, basics.Elsewhere):
            if place.readied or f.cause < 0:
                return True
            event = s.stack[f.cause]
            s.stack[f.cause] = event.copy()
            step.run(s, f)
            self.walk_changed(f, caller, chance)
            s.stack[f.cause] = event
            return False
        if isinstance(place, Counter):
            c = s.creatures[place.a.num(s, f)]
            resources = c.resources
            step.run(s, f)
            self.walk_changed(f, caller, chance)
            c.resources = resources
            return False
        if isinstance(place, HitPoints):
            c = s.creatures[place.a.num(s, f)]
            change = max(0, step.value.num(s, f)) - c.hp
            if change < 0:
                self.hurt(c, -change, chance)
            elif change > 0:
                self.mend(f, c, change, chance)
        elif is_in_frame(place):
            step.run(s, f)
        return True

    def apply(self, step: status.Apply, f: Frame, caller: Caller | None, chance: int) -> None:
        s = self.s
        c = s.creatures[step.to.num(s, f)]
        effects, conditions, present = s.effects, c.conditions, s.present
        for name in step.names.word(s, f).splitlines():
            e = step.effect(s, f, name, c.index)
            if e.trait < 0 or c.sheet.immune & s.rules.conditions[e.trait].bit:
                continue
            trait = s.rules.conditions[e.trait]
            s.effects = [*s.effects, e]
            if not c.conditions & trait.bit:
                burden = cost_of(s, trait, c, self.me) * turns_of(s, e)
                self.worth -= self.favour(c) * burden * chance // TURN
                if c is self.me:
                    self.takes |= trait.bit if burden else 0
                elif burden:
                    self.lays |= trait.bit
                    self.friendly_fire = self.friendly_fire or (burden > 0 and self.favour(c) > 0)
            self.lasts = self.lasts or (e.moment == NEVER or e.moment > AT_ROUND_END)
            self.ties |= 0 if step.tie is None else step.tie.bit
            c.conditions |= trait.mask
            s.present |= trait.mask
        self.walk_changed(f, caller, chance)
        s.effects, c.conditions, s.present = effects, conditions, present

    def clear(self, step: status.Clear, f: Frame, chance: int) -> None:
        s = self.s
        c = s.creatures[step.who.num(s, f)]
        if c is self.me:
            self.clears |= step.mask
        if self.live and c.conditions & step.mask:
            for trait in s.rules.conditions:
                if trait.bit & c.conditions & step.mask and trait is not s.rules.at_zero:
                    burden = max(0, cost_of(s, trait, c, self.me))
                    self.worth += self.favour(c) * burden * chance // TURN

    def gain(self, step: status.Gain, f: Frame, chance: int) -> None:
        s = self.s
        c, amount = s.creatures[step.who.num(s, f)], step.amount.num(s, f)
        if isinstance(step, status.Spend) or c is not self.me:
            return
        if step.budget.live:
            self.feet += amount * chance // CERTAIN
        elif step.budget.index == 0:  # The first budget is what a thing takes by default.
            self.worth += amount * punch(s, c) * chance


def mean(weighted: int, share: int) -> int:
    return (2 * weighted + share) // (2 * share)


def is_in_frame(place: Expr) -> bool:
    if isinstance(place, (basics.Variable, basics.Field, basics.Success, basics.Critical)):
        return True
    return isinstance(place, (basics.Target, basics.Item, basics.Me))


def turns_of(s: State, e: Effect) -> int:
    """How many turns an effect can be counted on for. One with no end is soon thrown off."""
    if e.moment != NEVER or e.ends_at < 0:
        return 1
    return max(1, min(3, (e.ends_at - s.seconds) // s.rules.round_seconds))


def interrupted(s: State, cause: int) -> Caller | None:
    """What goes on after the reactions to this event, if they can still change it."""
    if cause < 0 or cause >= len(s.stack):
        return None
    event = s.stack[cause]
    steps = event.program.steps
    if event.pc >= len(steps) or not isinstance(steps[event.pc], flow.Announce):
        return None
    lowest = cause
    while lowest and s.stack[lowest].returns:
        lowest -= 1
    rest: Caller | None = None
    for place in range(lowest, cause):
        rest = Caller(s.stack[place], rest, -1)
    return Caller(event, rest, cause)
