"""Steps that bring an encounter's creatures on from offstage, and send them back."""

from turnwright.engine import conditions, occupancy, roster
from turnwright.engine.expressions import types
from turnwright.engine.stats import fill_budgets
from turnwright.engine.steps.definition import Reader, step
from turnwright.model.frames import Run
from turnwright.model.rules import Expr, Program, Unweighed
from turnwright.model.state import Creature, State


class BringOn(Unweighed):
    def __init__(self, ids: Expr, each: Program | None) -> None:
        super().__init__()
        self.ids = ids
        self.each = each

    def run(self, s: State, f: Run) -> bool:
        ids = self.ids.words(s, f)
        come = [c for c in s.creatures if c.sheet.id in ids and c.hp > 0]
        for c in come:
            if c.gone:
                c.gone = False
                s.order = s.order if c.index in s.order else [*s.order, c.index]
                roster.take_stock(s)
                occupancy.put(s, c, occupancy.free_square(s, c, c.at))
                conditions.set_hp(s, c, c.hp)
                fill_budgets(s, c)
        if self.each is None:
            return False
        for c in reversed(come):
            child = f.child(self.each)
            child.target = c.index
            s.stack.append(child)
        return len(come) > 0


@step(
    "bring on",
    "expression",
    "Bring on from offstage the creatures that a list names, except those at 0 hit points.",
    {"do": ("steps", "What is then done with each, as the target.")},
    gives="target",
)
def write_bring_on(r: Reader) -> None:
    r.emit(BringOn(r.expr("bring on", types.WORD), r.body("do") if r.has("do") else None))


def withdraw(s: State, c: Creature) -> None:
    """The creature leaves the game, and what it bears goes with it."""
    c.gone, s.upheaval = True, s.upheaval or not c.hidden
    occupancy.set_neighbours(s, c, [])
    s.effects = [e for e in s.effects if e.bearer != c.index]
    for e in s.effects:
        riding = e.trait >= 0 and s.rules.conditions[e.trait].mask & s.rules.riding != 0
        if riding and e.source == c.index:
            conditions.end(s, e, "")
    roster.take_stock(s)


class SendOff(Unweighed):
    def __init__(self, who: Expr) -> None:
        super().__init__()
        self.who = who

    def run(self, s: State, f: Run) -> bool:
        c = s.creatures[self.who.num(s, f)]
        if c.index and not c.gone:
            c.gone = True
            occupancy.set_neighbours(s, c, [])
            roster.take_stock(s)
        return False


@step("send off", "expression", "Send a creature offstage, as it is.")
def write_send_off(r: Reader) -> None:
    r.emit(SendOff(r.expr("send off", types.CREATURE)))
