"""What a thing does, in words, found by walking its steps on a bare stage."""

from __future__ import annotations

from typing import Final

from turnwright.bots.evaluate.candidates import Candidate, candidates_for, read_terms, rehearse
from turnwright.bots.evaluate.rehearsal import ME, OTHER, Stage, nobody
from turnwright.engine.expressions.basics import And, Me, Variable, Words
from turnwright.engine.expressions.creatures import HasFeature
from turnwright.engine.modifiers import PLAIN, Modified, include
from turnwright.engine.outcomes import give, number_of
from turnwright.engine.stats import under_terms
from turnwright.engine.steps.choosing import Choose
from turnwright.engine.steps.definition import AMOUNT
from turnwright.engine.steps.flow import Jump
from turnwright.engine.steps.gear import Drop
from turnwright.engine.steps.rolls import Roll
from turnwright.engine.steps.throws import Throw
from turnwright.engine.steps.zoning import Lay
from turnwright.engine.walking import Walk
from turnwright.engine.zones import stay_in
from turnwright.model.frames import NO_MARK, NO_WORDS, Command, Run
from turnwright.model.rules import (
    AGAINST_SELF,
    AS_REACTION,
    BY_SELF,
    CHOSEN_LEVEL,
    DAMAGED,
    ENTERED,
    FIRST_ROLL,
    ON_TURN,
    ROLE_NAMES,
    TURN_END,
    TURN_START,
    Expr,
    Listener,
    Modifier,
    Step,
    Terms,
)
from turnwright.model.sheets import WEAPON
from turnwright.model.state import Creature, Effect, State
from turnwright.model.zones import CROSSING

INDENT: Final = "  "
OCCASIONS: Final = {
    (TURN_START, BY_SELF): "at the start of self's turn",
    (TURN_END, BY_SELF): "at the end of self's turn",
    (ENTERED, BY_SELF): "for each square that self moves",
    (DAMAGED, AGAINST_SELF): "when self takes damage",
}


def occasion(listener: Listener) -> str:
    when, event = listener.when, listener.event
    if isinstance(when, Variable) and when.name == CROSSING:
        return "when self enters it"
    plain = f"on {event.name} {ROLE_NAMES[listener.role]}"
    return OCCASIONS.get((event.index, listener.role), plain)


def account_of(real: State, c: Creature, item: int, level: int = 0) -> list[str]:
    """A line for each thing that happens. Those that depend on another are indented under it."""
    target = nobody(real, c)
    target.name, target.size = "the target", c.sheet.size
    stage = Stage(real, c, target)
    s = stage.s
    for timing in (ON_TURN, AS_REACTION):
        for action in [each for each in s.rules.actions if each.timing == timing]:
            # That a thing can be tossed away says nothing of what it does.
            drops = any(isinstance(step, Drop) for step in action.program.written())
            if drops and not real.things[item].spec.aimed:
                continue
            for candidate in candidates_for(s, stage.me, action):
                f = rehearse(stage, candidate) if candidate.item == item else None
                if f is not None and admits(stage, candidate, f):
                    stage.afflict(stage.other, candidate.needs_of_target)
                    lend_benefits(real, c, s)
                    for own in [x for x in c.things if real.things[x].spec.kind != WEAPON]:
                        s.things[own].held = s.things[own].held or real.things[own].held
                    placed = candidate.spec.shape not in ("", "aura")
                    f.target = OTHER if candidate.spec.aimed or candidate.targeted or placed else 0
                    f.values = {CHOSEN_LEVEL: level} if level else f.values
                    if lines := fullest(stage, f):
                        return lines
    return []


def lend_benefits(real: State, c: Creature, s: State) -> None:
    """What its owner wears counts in a thing's numbers."""
    for item in c.things if real.outfitted else []:
        s.things[item].attuned = ME if real.things[item].attuned == c.index else 0
    for e in real.effects:
        if e.lent and e.bearer == c.index and e.terms is not None:
            own = e.copy()
            own.bearer = own.source = ME
            s.effects, s.termed = [*s.effects, own], True


def admits(stage: Stage, candidate: Candidate, f: Command) -> bool:
    """Whether the command could be given, at an enemy or else at a friend."""
    for friendly in (False, True):
        stage.set_friendly(friendly)
        if read_terms(stage, candidate, f):
            return True
    stage.set_friendly(False)
    return False


def fullest(stage: Stage, f: Command) -> list[str]:
    """Some things work only on a kind of creature that they list, on the weak, or on a friend."""
    s, other = stage.s, stage.other
    lists = [value.entries for value in s.things[f.item].spec.values if isinstance(value, Words)]
    best: list[str] = []
    for hp, team in ((other.hp, other.team), (1, other.team), (1, ME)):
        for words in [NO_WORDS, *lists]:
            other.hp, other.team, other.sheet.words, account = hp, team, set(words), Account(s)
            account.walk(f.start())
            best = account.lines if len(account.lines) > len(best) else best
        if best:
            break
    return best


def is_never_met(s: State, f: Run, test: Expr | None) -> bool:
    """Whether the test asks for a feature that the thing's owner does not have."""
    if isinstance(test, And):
        return is_never_met(s, f, test.a) or is_never_met(s, f, test.b)
    own = isinstance(test, HasFeature) and isinstance(test.a, Me) and f.me == ME
    return own and test is not None and not test.num(s, f)


class Account(Walk):
    def __init__(self, s: State) -> None:
        super().__init__(s, True)
        self.lines: list[str] = []
        self.forks: list[Run] | None = None  # While a roll is asked how it can go.
        self.dice = ""  # The last that were thrown, and their mean.
        self.mean = 0
        self.told = False  # If they have not been, a plain number is worked out from them.

    def take(self, step: Step, f: Run) -> bool:
        s = self.s
        self.say(step.account(s, f), f)
        if isinstance(step, Throw):
            dice = step.notation(s, f)
            step.expect(s, f, self)
            if "d" in dice.split(" ")[0] or not self.dice or self.told:
                self.dice, self.mean, self.told = dice, f.amount, False
        elif isinstance(step, Lay) and step.terms is not None:
            self.tell_terms(stay_in(step.laid(s, f), s.creatures[OTHER], False), step.terms)
        elif isinstance(step, Roll):
            return self.roll(step, f)
        elif isinstance(step, Choose) and step.group is None:
            return self.branch([f"for {word}" for word in step.words], step.outcomes(s, f))
        elif isinstance(step, Choose) and not (step.of_things or step.options(s, f)):
            step.place.store(s, f, OTHER)
        elif isinstance(step, Jump) and step.wording and not is_never_met(s, f, step.unless):
            skipped = f.copy()
            skipped.pc = step.to
            return self.branch([f"if {step.wording}", "otherwise"], [f, skipped])
        else:
            return step.expect(s, f, self)
        return False

    def say(self, words: str, f: Run) -> None:
        if AMOUNT in words:
            amount = f"about {f.amount}"
            if f.amount == self.mean or f.amount == self.mean // 2:
                amount = self.dice if f.amount == self.mean else f"half of {self.dice}"
            words, self.told = words.replace(AMOUNT, amount) if f.amount else "", True
        if words:
            self.lines.append(words)

    def roll(self, step: Roll, f: Run) -> bool:
        forks: list[Run] = []
        self.forks = forks
        step.expect(self.s, f, self)
        self.forks = None
        kind = step.kind
        if kind.named:
            return self.roll_named(step, f, forks)
        # The numbers are a stand-in's, so an outcome that cannot befall it is told all the same.
        usual = [each for each in forks if not each.critical] or forks
        outcomes = [usual[-1].copy(), usual[0].copy()]
        outcomes[0].success, outcomes[1].success = True, False
        outcomes[0].critical = outcomes[1].critical = False
        outcomes[0].struck = step.kind.attack
        return self.branch([f"on {step.kind.outcomes[n]}" for n in (1, 0)], outcomes)

    def roll_named(self, step: Roll, f: Run, forks: list[Run]) -> bool:
        """Each outcome that the roll names. One with no mark only gives a number to go on with."""
        kind = step.kind
        if kind.needs_mark and step.mark(self.s, f, PLAIN) == NO_MARK:
            self.walk(forks[len(forks) // 2])
            return True
        ways: list[Run] = []
        for outcome in kind.named:
            alike = [each for each in forks if number_of(each, kind) == outcome.id]
            alike = alike or [each for each in forks if each.success == outcome.succeeds] or forks
            ways.append(alike[0].copy())
            give(ways[-1], outcome)
            ways[-1].struck = kind.attack and outcome.succeeds
        return self.branch([f"on {outcome.wording}" for outcome in kind.named], ways)

    def branch(self, labels: list[str], outcomes: list[Run]) -> bool:
        """Tell each way to go on. What they all end with is told once, after them."""
        ways = [self.apart(outcome, True) for outcome in outcomes]
        common: list[str] = []
        while all(
            way and way[-1] == ways[0][-1] and not way[-1].startswith(INDENT) for way in ways
        ):
            common = [ways[0][-1], *common]
            ways = [way[:-1] for way in ways]
        if all(way == ways[0] for way in ways):
            self.lines += ways[0]
        else:
            for index, way in enumerate(ways):
                alone = labels[index] == "otherwise" and not ways[0]
                self.nest(labels[0].replace("if", "unless", 1) if alone else labels[index], way)
        self.lines += common
        return True

    def apart(self, f: Run, onward: bool) -> list[str]:
        """The lines from this frame on: to the very end if `onward`, else of its program alone."""
        before = self.lines, self.callers, self.dice, self.mean, self.told
        self.lines, self.callers = [], self.callers.copy() if onward else []
        self.walk(f)
        lines = self.lines
        self.lines, self.callers, self.dice, self.mean, self.told = before
        return lines

    def nest(self, label: str, lines: list[str]) -> None:
        if len(lines) == 1:
            self.lines.append(f"{label}: {lines[0]}")
        elif lines:
            self.lines += [f"{label}:", *[INDENT + line for line in lines]]

    def fork(self, f: Run, share: int) -> None:
        if self.forks is not None:
            self.forks.append(f)
        else:
            self.walk(f)

    def aside(self, child: Run, times: int) -> None:
        lines = self.apart(child, False)
        if times == 1:
            self.lines += lines
        elif times:
            self.nest(f"{times} times", lines)

    def afflict(self, c: Creature, e: Effect) -> None:
        terms = e.terms
        earlier = [each for each in self.s.effects if each is not e and each.terms is terms]
        if terms is not None and not earlier:
            self.tell_terms(e, terms)

    def tell_terms(self, e: Effect, terms: Terms) -> None:
        f = under_terms(self.s.blank, e)
        f.item = e.item
        f.actor = f.target = OTHER if e.bearer == ME else ME
        for modifier in terms.modifiers:
            modified = Modified()
            self.s.talking = True
            include(self.s, f, modified, modifier, None)
            self.s.talking = False
            change = "".join([note.partition(":")[0] for note in modified.notes])
            subject = self.subject(modifier) + ("" if modifier.when is None else ", at times")
            self.lines += [f"{INDENT}{subject}: {change}"] if change else []
        for listener in terms.listeners:
            if listener.program is not None:
                lines, self.lines = self.lines, []
                label = occasion(listener).replace("self", self.s.name(e.bearer))
                self.nest(label, self.apart(f.child(listener.program), False))
                self.lines = lines + [INDENT + line for line in self.lines]

    def subject(self, modifier: Modifier) -> str:
        if modifier.stat is not None:
            return modifier.stat.name
        kinds = [k for k in self.s.rules.modifiable() if modifier.rolls >> k.index & 1]
        against = " against it" if modifier.against and kinds[0].index >= FIRST_ROLL else ""
        return kinds[0].name + against
