"""Giving back some of a resource, and asking how much of it there is."""

from typing import Final

from turnwright.engine.expressions import types
from turnwright.engine.expressions.basics import Binary
from turnwright.engine.stats import set_resource
from turnwright.engine.steps.definition import Reader, step
from turnwright.model.frames import Frame, Run
from turnwright.model.rules import NOTHING, Expr, Number, Unweighed
from turnwright.model.state import Creature, State

# After a resource's name among a creature's maximums: it has more than its own, until a long rest.
SURPLUS: Final = "/surplus"


def rung_of(name: str, level: int) -> str:
    return f"{name}-{level}" if level else name


def most_of(c: Creature, name: str) -> int:
    return c.sheet.most.get(name, c.most.get(name, 0))


class Remaining(Binary):
    def num(self, s: State, f: Frame) -> int:
        return s.creatures[f.me].resources.get(rung_of(self.a.word(s, f), self.b.num(s, f)), 0)


class Expended(Binary):
    def num(self, s: State, f: Frame) -> int:
        c, name = s.creatures[f.me], rung_of(self.a.word(s, f), self.b.num(s, f))
        return max(0, most_of(c, name) - c.resources.get(name, 0))


class Replenish(Unweighed):
    def __init__(self, name: str, level: Expr, amount: Expr, beyond: bool) -> None:
        super().__init__()
        self.name = name
        self.level = level
        self.amount = amount
        self.beyond = beyond

    def run(self, s: State, f: Run) -> bool:
        c, name = s.creatures[f.me], rung_of(self.name, self.level.num(s, f))
        had, most = c.resources.get(name, 0), most_of(c, name)
        now = max(0, had + self.amount.num(s, f))
        if not self.beyond:
            now = min(now, max(had, most))
        elif now > most:
            c.most = c.most | {name + SURPLUS: 0}
        set_resource(c, name, now)
        if s.talking and now != had:
            change = f"{'gains' if now > had else 'spends'} {abs(now - had)} {name}"
            s.tell(f, f"{c.sheet.name} {change}, and has {now}.", self.cite(s)).keep_to_side()
        return False


def lose_surplus(c: Creature) -> None:
    for name in [key.removesuffix(SURPLUS) for key in c.most if key.endswith(SURPLUS)]:
        set_resource(c, name, min(c.resources.get(name, 0), most_of(c, name)))
    c.most = {key: most for key, most in c.most.items() if not key.endswith(SURPLUS)}


@step(
    "replenish",
    "text",
    "Give self more of a resource, up to its maximum.",
    {
        "by": ("expression", "How much; 1 by default. Below 0, it is taken away."),
        "level": ("expression", "With `slot` and 3, the resource is slot-3."),
        "beyond": ("flag", "It can pass the maximum, until a long rest."),
    },
)
def write_replenish(r: Reader) -> None:
    level, amount = r.optional("level", types.NUMBER), r.optional("by", types.NUMBER)
    name = r.own_name("replenish")
    r.emit(Replenish(name, level or NOTHING, amount or Number(1), r.flag("beyond")))
