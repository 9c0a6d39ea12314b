"""What a command can be expected to do, found by walking its steps without rolling a die.

The walk forks at each roll and takes other dice at their mean. Whatever it changes in the state
it puts back. Worths are in hit points times CERTAIN.
"""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from turnwright.bots.evaluate.conditions import TURN, Burden, cost_of, might, punch
from turnwright.bots.evaluate.scaling import scaled
from turnwright.bots.evaluate.triggers import amend
from turnwright.dice.odds import CERTAIN
from turnwright.engine.conditions import new_effect
from turnwright.engine.events import holds
from turnwright.engine.expressions.creatures import Counter
from turnwright.engine.linking import program_for
from turnwright.engine.roster import is_enemy
from turnwright.engine.stats import stat_of, under_terms
from turnwright.engine.steps.choosing import Choose
from turnwright.engine.steps.flow import Set
from turnwright.engine.steps.moving import Move
from turnwright.engine.steps.reacting import Announce
from turnwright.engine.steps.rolls import Roll
from turnwright.engine.steps.routing import TELEPORT
from turnwright.engine.steps.status import Gain, Spend
from turnwright.model.expectation import Expectation
from turnwright.model.frames import NO_WORDS, Command, Frame, Run
from turnwright.model.knowledge import concealed_from
from turnwright.model.rules import (
    AT_ROUND_END,
    BY_ENEMY,
    BY_SELF,
    MAX_HP,
    NEVER,
    TURN_END,
    Budget,
    Event,
    Step,
)
from turnwright.model.state import Creature, Effect, State

MOST_STEPS: Final = 4000
MOST_OPTIONS: Final = 12  # Of one choice, that are weighed.
DEEPEST: Final = 100
NO_EVENTS: Final[list[Event]] = []
NO_GRANTS: Final[dict[int, int]] = {}
KEEPSAKE: Final = 2  # The hit points that it is worth, at the least, not to use something up.


@final
class Caller:
    """A frame that goes on when the one above it is done.

    It is not marked acyclic, because mypyc cannot safely free a long chain of such objects.
    """

    def __init__(self, frame: Run, rest: Caller | None, interrupted: int) -> None:
        self.frame = frame
        self.rest = rest
        self.interrupted = interrupted  # Its place on the real stack, if it awaits reactions.


@final
class Swing:
    """The burdens that come to one creature, in turns times CERTAIN. Boons are below 0."""

    def __init__(self, who: int) -> None:
        self.who = who
        self.own = 0
        self.others = 0
        self.worth = 0  # What the forecast has counted for them, knowing nobody's strength.

    def add(self, burden: Burden, weight: int, worth: int) -> None:
        self.own += burden.own * weight // TURN
        self.others += burden.others * weight // TURN
        self.worth += worth


@final
class Forecast(Expectation):
    def __init__(self, s: State, who: int, live: bool) -> None:
        """`live` is for the fight as it stands. No more hit points can be lost or regained than
        there are, and since it is not cached, it is quicker and a little rougher.
        """
        super().__init__(live)
        self.s = s
        self.me = s.creatures[who]
        self.caller: Caller | None = None  # What goes on after the frame being walked.
        self.chance = CERTAIN  # That the walk comes this way.
        self.fuel: i64 = MOST_STEPS
        self.depth: i64 = 0
        self.changes = 0  # How many changes to the state the walk is standing on.
        self.unanswered: Forecast | None = None  # Of the trigger. Rival reactions can share it.
        self.punch = 0  # Its creature's, once that is needed. They can share this too.
        self.altered = 0  # The chance that a reaction has changed what its trigger will do.
        self.worth = 0  # To this creature's side, all told.
        self.harm = 0  # The part of that which is damage to enemies.
        self.lands = 0  # How many times it can be expected to deal some.
        self.healing = 0
        self.most_healing = 0  # Were every roll to go well.
        self.friendly_fire = False
        self.alters_others = False  # It puts on another an effect that matters.
        self.lays = 0  # Conditions put on others, and
        self.takes = 0  # on itself, and
        self.clears = 0  # ended on itself.
        self.ties = 0  # Conditions of its own that the effect lasts only as long as.
        self.feet = 0  # Movement gained.
        self.renews = False  # It gives back what a thing takes by default, such as an action.
        self.limited = False  # It uses something up.
        self.lasts = False  # It puts on a condition that outlasts the round.
        self.reacting = False  # The steps being walked are a reaction's own.
        self.altered_for_good = False
        self.touches = 0  # The chance that it changes another in any way.
        self.fells = False  # It can take another out by a condition.
        self.striking = False  # It answers an action of its own.
        self.swings: list[Swing] = []
        self.gives = 0  # All the conditions that it puts on others, whatever they are worth.
        self.cues = NO_EVENTS  # What it announces that an enemy might strike at it for.
        self.dwells = False  # It lays a zone on somebody.
        self.keeps = 0  # All the conditions that it puts on itself, whatever they are worth.
        self.odds = 0  # That its first attack hits.
        self.aiming: i64 = 0  # The depth of that roll while its outcomes are walked, and then -1.
        self.judged = 0  # How much of them has been.
        self.blink = 0  # The feet that it teleports.
        self.grants = NO_GRANTS  # What it adds to its other budgets, by their indexes.
        self.dealt: dict[int, int] | None = None  # If wanted: the damage to each, overkill and all,
        self.mended: dict[int, int] | None = None  # and the healing.
        self.wards = NO_WORDS  # The counters that take damage in place of hit points.
        self.roll: Roll | None = None  # Its first attack, and the frame that makes that.
        self.rolling: Run | None = None

    def of(self, f: Command, start: int = 0) -> Forecast:
        """Walk the command; for a reaction, also what it changes in the action that set it off.

        Any steps before `start` are taken to have succeeded.
        """
        s, run = self.s, f.start()
        run.pc, run.success = start, run.success or start > 0
        talking, s.talking = s.talking, False
        rest = interrupted(s, f.cause)
        self.reacting = f.cause >= 0
        if 0 <= f.cause < len(s.stack):
            trigger = s.stack[f.cause]
            self.striking = trigger.me == f.me == s.current and trigger.action is not None
        self.walk(run, rest, CERTAIN)
        if rest is not None and self.altered:
            if self.unanswered is None:
                self.unanswered = Forecast(s, f.me, self.live)
                self.unanswered.wards, self.unanswered.punch = self.wards, self.punch
                self.unanswered.go_on(rest, CERTAIN)
            self.worth -= scaled(self.unanswered.worth, self.altered, CERTAIN)
        s.talking = talking
        return self

    def walk(self, f: Run, caller: Caller | None, chance: int) -> None:
        if chance == 0 or self.depth > DEEPEST:
            return
        s, outer, before = self.s, self.caller, self.chance
        self.caller, self.chance = caller, chance
        self.depth += 1
        onward = program_for(s.things[f.item].spec, f.program).onward
        walked = False
        while not walked and self.fuel > 0:
            stop = onward[f.pc]
            if stop is None:
                break
            self.fuel -= 1
            f.pc = stop.place + 1
            step = stop.step
            if not self.live and f.me == self.me.index:
                self.notice(step, f)
            event = None if stop.events == 0 else step.announces()
            if event is not None:
                amend(s, f, event, s.creatures[f.me])
                if f.target and f.target != f.me:
                    amend(s, f, event, s.creatures[f.target])
            if len(self.wards) > 0 and isinstance(step, Set):
                self.ward(step, f)
            if f.cause >= 0 and len(f.route.squares) > 0 and isinstance(step, Move):
                walked = self.sidestep(f)
            else:
                walked = step.expect(s, f, self)
        if not walked and caller is not None and self.fuel > 0:
            self.resume(f, caller, chance)
        self.depth -= 1
        self.caller, self.chance = outer, before

    def notice(self, step: Step, f: Run) -> None:
        if isinstance(step, Move) and step.style == TELEPORT:
            self.blink = step.allowance(self.s, f, self.me)
        elif isinstance(step, Set) and isinstance(step.place, Counter):
            if step.place.a.num(self.s, f) != f.me:
                self.touches = max(self.touches, self.chance)
        elif isinstance(step, Announce):
            self.note_grants(step.event, f)
            if step.event not in self.cues and provokes(self.s, f, step.event):
                self.cues = [*self.cues, step.event]
        elif isinstance(step, Roll) and step.kind.attack and self.aiming == 0:
            self.aiming, self.roll, self.rolling = self.depth, step, f.copy()

    def note_grants(self, event: Event, f: Run) -> None:
        """What its own triggers would add to its budgets, such as a second attack."""
        s, c = self.s, self.me
        for listener in c.sheet.listeners[event.index] if c.sheet.listeners else []:
            program = listener.program
            if program is not None and listener.role == BY_SELF and listener.condition is None:
                for step in program.written()[:1]:
                    if (
                        isinstance(step, Gain)
                        and not isinstance(step, Spend)
                        and step.budget.index
                        and holds(s, f, c, listener)
                    ):
                        step.expect(s, f.child(program), self)

    def sidestep(self, f: Run) -> bool:
        """A reaction's move can take its maker out of what set it off."""
        c, occupants = self.s.creatures[f.me], self.s.occupants
        at, c.at = c.at, f.route.squares[-1]
        kept_for = occupants.kept_for
        self.go_on_changed(f)
        c.at = at
        if occupants.kept_for is not kept_for:
            occupants.kept_for = None
        return True

    def ward(self, step: Set, f: Run) -> None:
        """Such a counter is nearly as good as hit points, whether it is gained or knocked off."""
        place, s = step.place, self.s
        if isinstance(place, Counter) and place.name in self.wards:
            c = s.creatures[place.a.num(s, f)]
            gain = (step.value.num(s, f) - place.num(s, f)) * self.chance * 3 // 4
            self.worth += self.favour(c) * gain
            self.alters_others = self.alters_others or (gain > 0 and c is not self.me)
            self.lasts = self.lasts or gain > 0

    def fork(self, f: Run, share: int) -> None:
        if self.aiming == self.depth:
            self.judged += share
            self.odds += share if f.success else 0
            if self.judged > CERTAIN - CERTAIN // 1000:
                self.aiming = -1
        self.walk(f, self.caller, self.chance * share // CERTAIN)

    def go_on_changed(self, f: Run) -> None:
        self.changes += 1
        self.walk(f, self.caller, self.chance)
        self.changes -= 1

    def call(self, child: Run, caller: Run) -> None:
        self.walk(child, Caller(caller, self.caller, -1), self.chance)

    def aside(self, child: Run, times: int) -> None:
        self.walk(child, None, self.chance * times)

    def best(self, outcomes: list[Run], who: int) -> int:
        ranked: list[tuple[int, int]] = []
        for index, outcome in enumerate(outcomes[:MOST_OPTIONS]):
            forecast = Forecast(self.s, who or outcome.me, self.live)
            forecast.wards = self.wards
            forecast.punch = self.punch if forecast.me is self.me else 0
            forecast.fuel, forecast.depth = self.fuel // 2, self.depth
            forecast.walk(outcome.copy(), self.caller, CERTAIN)
            self.fuel -= self.fuel // 2 - forecast.fuel
            ranked.append((-forecast.worth, index))
        return min(ranked)[1]

    def resume(self, done: Run, caller: Caller, chance: int) -> None:
        if caller.interrupted < 0:
            f = caller.frame.copy()
            f.take_results(done)
            self.walk(f, caller.rest, chance)
        elif self.changes:
            self.altered += chance
            friendly_fire = self.friendly_fire  # What the trigger does is not the reactor's doing.
            reacting, self.reacting = self.reacting, False
            self.go_on(caller, chance)
            self.friendly_fire, self.reacting = friendly_fire, reacting

    def go_on(self, trigger: Caller, chance: int) -> None:
        f = self.s.stack[trigger.interrupted].copy()
        assert isinstance(f, Run)
        step = f.program.steps[f.pc]
        assert isinstance(step, Announce)
        step.foresee(self.s, f)
        self.walk(f, trigger.rest, chance)

    def force(self) -> int:
        self.punch = self.punch or punch(self.s, self.me)
        return self.punch

    def favour(self, c: Creature) -> int:
        """1 for a friend and -1 for an enemy. What it does not know of counts for nothing."""
        if concealed_from(self.s, c, self.me):
            return 0
        return 1 if c.team == self.me.team else -1 if is_enemy(c, self.me) else 0

    def hurt(self, c: Creature, amount: int) -> None:
        chance = self.chance
        if self.dealt is not None:
            self.dealt[c.index] = self.dealt.get(c.index, 0) + amount * chance
        if self.live and amount >= c.hp:
            amount = c.hp + 2 * might(c) if c.hp else 0
        favour = self.favour(c)
        self.worth -= favour * (amount * chance)
        if favour < 0:
            self.harm += amount * chance
            self.lands += chance if amount else 0
        elif favour > 0 and amount and c is not self.me:
            self.friendly_fire = True

    def mend(self, f: Frame, c: Creature, amount: int) -> None:
        chance = self.chance
        if self.mended is not None:
            self.mended[c.index] = self.mended.get(c.index, 0) + amount * chance
        if self.live:
            amount = max(0, min(amount, stat_of(self.s, f, c, self.s.rules.stats[MAX_HP]) - c.hp))
            amount += 0 if c.hp else 3 * min(amount, might(c))  # It is back in the fight.
        self.worth += self.favour(c) * amount * chance
        self.healing += amount * chance
        self.most_healing += amount * CERTAIN

    def afflict(self, c: Creature, e: Effect) -> None:
        s = self.s
        trait = s.rules.conditions[e.trait] if e.trait >= 0 else None
        if trait is None and e.terms is None:
            return
        bit = 0 if trait is None else trait.bit
        self.keeps |= bit if c is self.me else 0
        if c is not self.me:
            self.touches = max(self.touches, self.chance)
        if trait is not None and trait.mask & s.rules.out and c.up:
            if not c.conditions & s.rules.out:  # It is as good as all that it has left.
                self.hurt(c, c.hp)
                self.fells = self.fells or c is not self.me
            return
        if self.reacting and c is self.me and e.moment == NEVER and e.ends_at < 0 and e.tie < 0:
            if trait is not None and trait.shown and not self.altered_for_good:
                self.altered_for_good = True  # Such as a wound, which it will have to carry.
                self.worth -= self.keepsake() * self.chance
        if not (c.conditions & bit or (trait is None and has_twin(s, e))):
            weight, turns = Burden(), turns_of(s, e)
            weight.add_effect(s, e)
            burden = weight.cost(c, self.me, self.force()) * turns
            worth = scaled(-self.favour(c) * burden, self.chance, TURN)
            self.worth += worth
            if weight.own or weight.others:
                self.swing_of(c).add(weight, turns * self.chance, worth)
            self.gives |= 0 if c is self.me else bit
            if c is self.me:
                self.takes |= bit if burden else 0
            elif burden:
                self.lays |= bit
                self.alters_others = True
                self.friendly_fire = self.friendly_fire or (burden > 0 and self.favour(c) > 0)
        self.lasts = self.lasts or (e.moment == NEVER or e.moment > AT_ROUND_END)
        self.ties |= 0 if e.tie < 0 else s.rules.conditions[e.tie].bit

    def swing_of(self, c: Creature) -> Swing:
        for swing in self.swings:
            if swing.who == c.index:
                return swing
        self.swings.append(Swing(c.index))
        return self.swings[-1]

    def dwell(self, c: Creature, e: Effect) -> None:
        """It can walk out, so only the trigger that the zone's maker likes best counts, once."""
        terms = e.terms
        if terms is None:
            return
        self.dwells = True
        if terms.modifiers:
            self.afflict(c, e)
        programs = [each.program for each in terms.listeners if each.program is not None]
        frames = [under_terms(self.s.blank, e).child(program) for program in programs]
        if frames:
            self.aside(frames[self.best(frames, e.source)], 1)

    def of_stay(self, c: Creature, e: Effect) -> int:
        """What it is worth to be in the zone whose terms the effect has."""
        talking, self.s.talking = self.s.talking, False
        self.dwell(c, e)
        self.s.talking = talking
        return self.worth

    def reinforce(self, c: Creature, hp: int, e: Effect) -> None:
        self.worth += self.favour(c) * hp * self.chance // 2  # Not all of them will be spent.
        self.lasts = True
        self.ties |= 0 if e.tie < 0 else self.s.rules.conditions[e.tie].bit

    def relieve(self, c: Creature, mask: int) -> None:
        s = self.s
        if c is self.me:
            self.clears |= mask
        if self.live and c.conditions & mask:
            for trait in s.rules.conditions:
                if trait.bit & c.conditions & mask and trait is not s.rules.at_zero:
                    e = new_effect(s, trait.name, c.index)
                    burden = max(0, cost_of(s, e, c, self.me, self.force()))
                    self.worth += self.favour(c) * burden * self.chance // TURN

    def gain(self, c: Creature, budget: Budget, amount: int) -> None:
        if c is self.me and budget.live:
            self.feet += amount * self.chance // CERTAIN
        elif c is self.me and budget.index == 0:  # The first is what a thing takes by default.
            self.worth += amount * self.force() * self.chance
            self.renews = True
        elif c is self.me:
            self.grants = self.grants | {int(budget.index): amount}

    def use_up(self, f: Run) -> None:
        if f.me == self.me.index:
            self.limited = True
            levelled = len(self.s.things[f.item].spec.costs) > 0  # A slot is priced by itself.
            keepsake = KEEPSAKE if levelled or self.striking else self.keepsake()
            self.worth -= keepsake * self.chance if f.cause >= 0 else 0

    def keepsake(self) -> int:
        return max(KEEPSAKE, self.me.hp // 12) if self.live else KEEPSAKE


def provokes(s: State, f: Run, event: Event) -> bool:
    """Whether some reaction to it is aimed at its maker, and is not ruled out by the thing used."""
    for listener in event.listeners:
        action, when = listener.reaction, listener.when
        if action is not None and action.default_target is not None and listener.role == BY_ENEMY:
            if not listener.needs and listener.condition is None:
                if when is None or not when.linked(s.things[f.item].spec).is_false():
                    return True
    return False


def has_twin(s: State, e: Effect) -> bool:
    return any(old is not e and old.bearer == e.bearer and old.name == e.name for old in s.effects)


def turns_of(s: State, e: Effect) -> int:
    """How many turns an effect can be counted on for. One with no end is soon thrown off."""
    if e.moment != NEVER or (e.ends_at < 0 and e.tie < 0):
        return 1
    # What is looked at again after each turn is mostly a second chance to shake it off.
    again = e.terms is not None and any(x.event.index == TURN_END for x in e.terms.listeners)
    most = 2 if again else 3
    rounds = most if e.ends_at < 0 else (e.ends_at - s.seconds) // s.rules.round_seconds
    return max(1, min(most, rounds))


def interrupted(s: State, cause: int) -> Caller | None:
    """What goes on after the reactions to this event, if they can still change it."""
    if cause < 0 or cause >= len(s.stack):
        return None
    event = s.stack[cause]
    if not isinstance(event, Run) or event.pc >= len(event.program.steps):
        return None
    if not isinstance(event.program.steps[event.pc], Announce):
        return None
    return Caller(event, caller_of(s, cause), cause)


def caller_of(s: State, place: int) -> Caller | None:
    f, below = s.stack[place], s.stack[place - 1]
    if place and isinstance(f, Run) and f.returns and isinstance(below, Run):
        return Caller(below, caller_of(s, place - 1), -1)
    return None


def best_choice(s: State) -> int:
    """At a choice, the place of the answer that is best for whoever is asked."""
    f, talking = s.running().copy(), s.talking
    step = f.program.steps[f.pc]
    assert isinstance(step, Choose)
    f.pc, s.talking = f.pc + 1, False
    forecast = Forecast(s, s.asked, True)
    forecast.caller = caller_of(s, len(s.stack) - 1)
    best = forecast.best(step.outcomes(s, f), s.asked)
    s.talking = talking
    return best
