"""Rolling for an amount, and adding to the damage of a blow."""

from typing import Final

from turnwright.dice.odds import CERTAIN
from turnwright.dice.pool import Pool, add_up
from turnwright.engine import drawing
from turnwright.engine.expressions import basics, types
from turnwright.engine.modifiers import PLAIN, Modified, gather, settled, spend_modifiers
from turnwright.engine.steps.definition import NAMED, Keys, Reader, step
from turnwright.engine.steps.flow import expect_on_trigger
from turnwright.model.expectation import Expectation
from turnwright.model.frames import NO_TERMS, NO_VALUES, Frame, Run
from turnwright.model.rules import MOST_DICE, Expr, Number, Step, Term
from turnwright.model.sheets import Spec
from turnwright.model.state import State

THROWING: Final[Keys] = {
    "maximum if": ("expression", "Then the dice are not rolled, and count their maximum."),
    "doubled if": ("expression", "Then twice the dice are rolled."),
    "times": ("expression", "The dice are rolled this many times over; the bonus counts once."),
}
DAMAGE: Final = "damage"
HEALING: Final = "healing"


class Throw(Step):
    """Roll dice for `amount`, and keep what each damage type comes to in `parts`."""

    def __init__(self, dice: Expr, label: str) -> None:
        super().__init__()
        self.what = dice
        self.label = label
        self.harms = label == DAMAGE
        self.heals = label == HEALING
        self.whom: Expr | None = None  # Who is healed, if not the target.
        self.kind: Expr | None = None  # The type of its own dice, whatever they say.
        self.maximum: Expr | None = None
        self.doubled: Expr | None = None
        self.times: Expr | None = None

    def run(self, s: State, f: Run) -> bool:
        c, modified = s.creatures[f.me], self.modified(s, f)
        terms, maximum = self.terms(s, f, modified), self.is_maximum(s, f, modified)
        if len(terms) == 1 and modified is PLAIN and not (maximum or c.manual or s.talking):
            term = terms[0]
            rolled: int = add_up(c, term.count * self.repeats(s, f, terms), term.sides)
            f.amount = rolled + term.bonus.num(s, f)
            typed = s.resisting or self.kind is not None
            f.parts = {self.type_of(s, f, term): f.amount} if typed else NO_VALUES
            f.amount = max(0, f.amount)
        elif not self.draw(s, f, terms, modified, maximum):
            return True
        if self.harms and (f.struck or f.extra):
            spend_blow(s)
        return False

    def draw(self, s: State, f: Run, terms: list[Term], modified: Modified, maximum: bool) -> bool:
        c, pools = s.creatures[f.me], self.pools(s, f, terms, modified)
        sides = drawing.sides_of(pools)
        why = f"{c.sheet.name} rolls {self.label}" if s.talking else ""
        rule = self.cite(s) if s.talking or c.manual else ""
        faces = sides if maximum else drawing.draw(s, f, pools, why, rule)
        if faces is None:
            return False
        self.add_terms(s, f, terms, [2 * result[0] for result in drawing.read(pools, faces)])
        if s.talking and (sides or modified.notes):
            verb = "takes the maximum for" if maximum else "rolls"
            line = s.tell(f, f"{c.sheet.name} {verb} {self.label}: {f.amount}.", rule)
            line.keep_to_side()
            bonus = sum([term.sign * term.bonus.num(s, f) for term in terms])
            line.details = ([f"{bonus:+} bonus"] if bonus else []) + modified.notes
            drawing.report(s, c, sides, [] if maximum else faces)
        spend_modifiers(s, modified)
        return True

    def expect(self, s: State, f: Run, x: Expectation) -> bool:
        modified = self.modified(s, f)
        terms, maximum = self.terms(s, f, modified), self.is_maximum(s, f, modified)
        pools = self.pools(s, f, terms, modified)
        means = [2 * int(p.count * p.sides) if maximum else p.mean_halves() for p in pools]
        halves = self.add_terms(s, f, terms, means)
        if self.harms:
            f.struck, f.extra = False, NO_TERMS
        if x.live or halves < 0 or halves % 2 == 0:
            return False
        higher = f.copy()
        higher.amount += 1
        x.fork(higher, CERTAIN // 2)
        x.fork(f, CERTAIN // 2)
        return True

    def add_terms(self, s: State, f: Run, terms: list[Term], thrown: list[int]) -> int:
        """Set the amount from what each term's dice came to. Both are in halves."""
        typed = s.resisting or len(terms) > 1 or self.kind is not None
        parts = {} if typed else NO_VALUES
        total = 0
        for index, term in enumerate(terms):
            halves = term.sign * (thrown[index] + 2 * term.bonus.num(s, f))
            total += halves
            if typed:
                kind = self.type_of(s, f, term)
                parts[kind] = parts.get(kind, 0) + halves // 2
        f.amount, f.parts = max(0, total) // 2, parts
        return total

    def modified(self, s: State, f: Run) -> Modified:
        dealt = s.rules.dealt
        return gather(s, f, dealt) if self.harms and (dealt.modifiers or s.termed) else PLAIN

    def terms(self, s: State, f: Frame, modified: Modified) -> list[Term]:
        own = self.what.dice(s, f).terms
        if self.kind is not None:
            own = settled(s, f, own, self.kind.word(s, f), 1)
        if not (self.harms and (f.extra or modified is not PLAIN)):
            return own
        if modified.die and own and (own[0].sides if own[0].count else 1) < modified.die:
            own = [with_die(s, f, own[0], modified.die), *own[1:]]
        flat = [Term(0, 0, Number(modified.add), "")] if modified.add else NO_TERMS
        added = [*f.extra, *modified.terms, *flat]
        first = self.type_of(s, f, own[0]) if own else ""
        return own + [
            term if term.kind else settled(s, f, [term], first, term.sign)[0] for term in added
        ]

    def pools(self, s: State, f: Frame, terms: list[Term], modified: Modified) -> list[Pool]:
        times = self.repeats(s, f, terms)
        pools = [Pool(term.count * times, term.sides) for term in terms]
        if modified.dice and pools and pools[0].count:
            pools[0] = Pool(max(0, min(pools[0].count + modified.dice, MOST_DICE)), terms[0].sides)
        for pool in pools:
            pool.reroll, pool.least = modified.reroll, modified.least
        if modified.rerolls > 0 and pools:
            pools[0].reroll, pools[0].rerolls = pools[0].sides // 2, modified.rerolls
        return pools

    def is_maximum(self, s: State, f: Frame, modified: Modified) -> bool:
        if modified.maximum or (self.maximum is not None and self.maximum.num(s, f)):
            return True
        if not self.heals:
            return False
        healing = f.roles()
        healing.target = f.target if self.whom is None else self.whom.num(s, f)
        return gather(s, healing, s.rules.healing).maximum

    def type_of(self, s: State, f: Frame, term: Term) -> str:
        return term.kind or s.things[f.item].spec.type

    def repeats(self, s: State, f: Frame, terms: list[Term]) -> int:
        times = 2 if self.doubled is not None and self.doubled.num(s, f) else 1
        if self.times is not None:
            most = MOST_DICE // max(1, sum([term.count for term in terms]))
            times *= max(0, min(self.times.num(s, f), most))
        return times

    def notation(self, s: State, f: Run) -> str:
        """Such as 2d8+5 piercing and 1d6 fire."""
        terms = self.terms(s, f, self.modified(s, f))
        times = self.repeats(s, f, terms)
        typed = [(self.type_of(s, f, term) if self.harms else "", term) for term in terms]
        kinds = list({kind: 0 for kind, _ in typed})
        parts = [spelled(s, f, [t for own, t in typed if own == kind], times) for kind in kinds]
        return " and ".join([f"{part} {kinds[n]}".strip() for n, part in enumerate(parts)])

    def linked(self, spec: Spec) -> Step:
        throw = Throw(self.what.linked(spec), self.label)
        throw.maximum, throw.doubled, throw.times = self.maximum, self.doubled, self.times
        throw.clause, throw.kind, throw.whom = self.clause, self.kind, self.whom
        return throw


def with_die(s: State, f: Frame, term: Term, sides: int) -> Term:
    """The term on dice of these sides. One that has no dice gets one, in place of 1 point."""
    if term.count:
        return Term(term.count, sides, term.bonus, term.kind)
    return Term(1, sides, Number(term.bonus.num(s, f) - 1), term.kind)


def spelled(s: State, f: Frame, terms: list[Term], times: int) -> str:
    counts: dict[int, int] = {}
    for term in terms:
        counts[term.sides] = counts.get(term.sides, 0) + term.sign * term.count * times
    bonus = sum([term.sign * term.bonus.num(s, f) for term in terms])
    dice = "".join([f"{count:+}d{sides}" for sides, count in counts.items() if count])
    return (dice + (f"{bonus:+}" if bonus or not dice else "")).removeprefix("+")


def spend_blow(s: State) -> None:
    """What was added to a blow comes once, so the programs that led here have it no more."""
    for f in reversed(s.stack):
        if not isinstance(f, Run):
            break
        f.struck, f.extra = False, NO_TERMS


@step(
    "throw",
    "dice",
    "Roll dice for `amount`.",
    THROWING
    | {"for": ("text", "What for. With `damage` or `healing`, the modifiers of that apply.")}
    | NAMED,
    gives="amount",
)
def write_throw(r: Reader) -> None:
    write_dice(r, "throw", r.text("for", "dice"))
    r.name(basics.Field("amount"), types.NUMBER)


def write_dice(r: Reader, key: str, label: str) -> None:
    if r.text(key) == "amount":
        return
    throw = Throw(r.expr(key, types.DICE), label)
    throw.kind = r.word("type")
    throw.whom = r.optional("to", types.CREATURE) if label == HEALING else None
    throw.maximum = r.optional("maximum if", types.TRUTH)
    throw.doubled = r.optional("doubled if", types.TRUTH)
    throw.times = r.optional("times", types.NUMBER)
    r.emit(throw, "throw")


class AddDamage(Step):
    def __init__(self, dice: Expr, kind: Expr | None) -> None:
        super().__init__()
        self.what = dice
        self.kind = kind

    def run(self, s: State, f: Run) -> bool:
        blow = s.stack[f.cause] if f.cause >= 0 else f
        kind = "" if self.kind is None else self.kind.word(s, f)
        added = settled(s, f, self.what.dice(s, f).terms, kind, 1)
        if sum([term.count for term in blow.extra + added]) <= MOST_DICE:
            blow.extra = blow.extra + added
        return False

    def expect(self, s: State, f: Run, x: Expectation) -> bool:
        return expect_on_trigger(self, s, f, x) if f.cause >= 0 else self.run(s, f)

    def account(self, s: State, f: Run) -> str:
        kind = "" if self.kind is None else f" {self.kind.word(s, f)}"
        return f"the blow gains {spelled(s, f, self.what.dice(s, f).terms, 1)}{kind} damage"


@step(
    "add damage",
    "dice",
    "Add to the next damage of the action that this answers, or else of this one. It is part of "
    "that blow: rolled with it, and doubled with it.",
    {"type": ("text", "Its type, if not the blow's.")},
    needs={"trigger.action": ""},
)
def write_add_damage(r: Reader) -> None:
    r.emit(AddDamage(r.expr("add damage", types.DICE), r.word("type")))
