"""Lowering the value of a condition."""

from turnwright.engine import conditions
from turnwright.engine.expressions import types
from turnwright.engine.expressions.basics import TRUE, Me
from turnwright.engine.steps.definition import TO_SELF, Reader, step
from turnwright.model.expectation import Expectation
from turnwright.model.frames import Run
from turnwright.model.rules import Expr, Step, Trait
from turnwright.model.state import State


class Reduce(Step):
    def __init__(self, trait: Trait, amount: Expr, who: Expr) -> None:
        super().__init__()
        self.trait = trait
        self.amount = amount
        self.who = who

    def run(self, s: State, f: Run) -> bool:
        c, trait = s.creatures[self.who.num(s, f)], self.trait
        amount, had = max(0, self.amount.num(s, f)), conditions.value_of(s, c, trait)
        for e in [e for e in s.effects if e.bearer == c.index and e.trait == trait.index]:
            if e.number > amount:
                lower = e.copy()
                lower.number -= amount
                s.effects[s.effects.index(e)], s.dirty = lower, True
            else:
                conditions.end(s, e, self.cite(s) if s.talking else "")
            amount = max(0, amount - e.number) if trait.adds_up else amount
        conditions.stir(s, c)
        now = conditions.value_of(s, c, trait)
        if s.talking and trait.shown and 0 < now < had:
            s.tell(f, f"{c.sheet.name} is now {trait.name} {now}.", self.cite(s), c.index)
        return False

    def expect(self, s: State, f: Run, x: Expectation) -> bool:
        c = s.creatures[self.who.num(s, f)]
        if 0 < conditions.value_of(s, c, self.trait) <= self.amount.num(s, f):
            x.relieve(c, self.trait.bit)
        return False

    def account(self, s: State, f: Run) -> str:
        who, amount = s.name(self.who.num(s, f)), self.amount.num(s, f)
        return f"{who}'s {self.trait.name} goes down by {amount}"


@step(
    "reduce",
    "text",
    "Lower the value of a condition that has one. At 0 it ends.",
    {"by": ("expression", "How much; 1 by default."), "from": TO_SELF["to"]},
)
def write_reduce(r: Reader) -> None:
    trait = r.condition("reduce")
    if not r.rules.valued & trait.bit:
        r.fail("reduce", f"{trait.name} has no value", 'Give the condition "value: highest".')
    who = r.optional("from", types.CREATURE) or Me()
    r.emit(Reduce(trait, r.optional("by", types.NUMBER) or TRUE, who))
