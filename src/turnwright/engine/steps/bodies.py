"""Steps that bring on a creature, or give one another's form, for as long as an effect lasts."""

import json
from typing import Final

from turnwright.board.squares import NOWHERE
from turnwright.engine import conditions, occupancy, roster
from turnwright.engine.expressions import basics, types
from turnwright.engine.schedules import order
from turnwright.engine.stats import fill_budgets
from turnwright.engine.steps.definition import CHANGES, TO_SELF, Reader, step
from turnwright.engine.steps.status import LASTING, Apply, lasting, write_lasting
from turnwright.model.expectation import Expectation
from turnwright.model.frames import Run
from turnwright.model.rules import MAX_HP, Expr, Number, Stat
from turnwright.model.sheets import RIDER
from turnwright.model.state import Body, Creature, Former, State

MOST_SUMMONED: Final = 32  # By one step.
MOST_CREATURES: Final = 1000


def body_of(s: State, name: str, called: str, keys: dict[str, object]) -> Body:
    bestiary = s.rules.bestiary
    assert bestiary is not None
    return bestiary(name, called, json.dumps(keys))


def equip(s: State, c: Creature, body: Body) -> None:
    c.things = []
    for thing in body.things:
        if thing.spec.kind != RIDER:
            c.things.append(len(s.things))
        s.things.append(thing.copy())
        s.things[-1].owner = c.index
        s.things[-1].attuned = c.index if thing.attuned else 0


class Summon(Apply):
    def __init__(self, creature: str, count: Expr, near: Expr | None, rolls: bool) -> None:
        super().__init__(basics.Word("summoned"), basics.Me())
        self.creature = creature
        self.count = count
        self.near = near
        self.rolls = rolls

    def run(self, s: State, f: Run) -> bool:
        me = s.creatures[f.me]
        near = f.square if self.near is None else self.near.num(s, f)
        come: list[int] = []
        for _ in range(min(self.number(s, f), MOST_CREATURES + 1 - len(s.creatures))):
            body = body_of(s, self.creature, self.free_id(s), {"side": me.sheet.side or "foes"})
            c = roster.add_creature(s, body.creature.sheet)
            c.seed(me.roll(1 << 30) if not me.manual else s.seed, 0, c.sheet.stream)
            c.hp, c.resources = body.creature.hp, body.creature.resources
            c.manual, c.bot = me.manual, me.bot
            equip(s, c, body)
            roster.take_stock(s)
            if not occupancy.make_room(s, c, me.at if near == NOWHERE else near):
                c.gone = True
                continue
            fill_budgets(s, c)
            e = self.effect(s, f, self.names.word(s, f), c.index)
            e.summons = True
            conditions.add(s, e)
            come.append(c.index)
            if s.talking:
                s.tell(f, f"{c.sheet.name} appears.", self.cite(s), c.index)
        place = s.order.index(f.me) + 1 if f.me in s.order else len(s.order)
        s.order = s.order[:place] + come + s.order[place:]
        s.upheaval = True
        roster.take_stock(s)
        return (
            bool(come) and self.rolls and s.fighting and not s.fixed_order and order.roll(s, come)
        )

    def expect(self, s: State, f: Run, x: Expectation) -> bool:
        sheet = body_of(s, self.creature, self.creature, {}).creature.sheet
        e = self.effect(s, f, "", f.me)
        x.reinforce(s.creatures[f.me], sheet.stats[MAX_HP] * self.number(s, f), e)
        return False

    def number(self, s: State, f: Run) -> int:
        return max(0, min(self.count.num(s, f), MOST_SUMMONED))

    def free_id(self, s: State) -> str:
        ids, number = {c.sheet.id for c in s.creatures}, 1
        while f"{self.creature}{number}" in ids:
            number += 1
        return f"{self.creature}{number}"

    def account(self, s: State, f: Run) -> str:
        return (
            f"{self.number(s, f)} {self.creature} appears{lasting(s, self.effect(s, f, '', f.me))}"
        )


@step(
    "summon",
    "text",
    "Bring on one of the rule set's `creatures`, on self's side, until its effect `summoned` ends.",
    {
        "count": ("expression", "How many; 1 by default, and 32 at most."),
        "near": ("expression", "The square; by default the one named, or else self's."),
        "rolls": ("flag", "They roll for the order. Otherwise they come right after self."),
    }
    | LASTING,
)
def write_summon(r: Reader) -> None:
    r.hold_back(CHANGES)
    count = r.optional("count", types.NUMBER) or Number(1)
    summon = Summon(r.creature("summon"), count, r.optional("near", types.SQUARE), r.flag("rolls"))
    write_lasting(r, summon, r.terms())


class Become(Apply):
    def __init__(self, creature: str, who: Expr, kept: list[Stat]) -> None:
        super().__init__(basics.Word(f"{creature}-form"), who)
        self.creature = creature
        self.kept = kept

    def run(self, s: State, f: Run) -> bool:
        c = s.creatures[self.who.num(s, f)]
        if c.index == 0 or c.gone or c.hp == 0:
            return False
        earlier = conditions.form_of(s, c)
        if earlier is not None:
            conditions.end(s, earlier, "")
        body, former = self.body_for(s, c), Former(c.sheet, c.hp, c.things)
        for item in c.things:
            s.change(item).owner = 0
        c.sheet, c.hp = body.creature.sheet, body.creature.hp
        equip(s, c, body)
        e = self.effect(s, f, self.names.word(s, f), c.index)
        e.former = former
        conditions.add(s, e)
        roster.take_stock(s)
        if c.sheet.span <= former.sheet.span or occupancy.make_room(s, c, c.at):
            if s.talking:
                s.tell(
                    f, f"{c.sheet.name} takes the form of {self.creature}.", self.cite(s), c.index
                )
        else:
            conditions.end(s, e, "all.grid")
        return False

    def expect(self, s: State, f: Run, x: Expectation) -> bool:
        c = s.creatures[self.who.num(s, f)]
        if c.index and conditions.form_of(s, c) is None:
            x.reinforce(c, self.body_for(s, c).creature.hp, self.effect(s, f, "", c.index))
        return False

    def body_for(self, s: State, c: Creature) -> Body:
        stats = {stat.name: c.sheet.stats[stat.index] for stat in self.kept}
        keys: dict[str, object] = {"name": c.sheet.name, "side": c.sheet.side, "stats": stats}
        return body_of(s, self.creature, c.sheet.id, keys)

    def account(self, s: State, f: Run) -> str:
        e = self.effect(s, f, "", self.who.num(s, f))
        return f"{s.name(e.bearer)} takes the form of {self.creature}{lasting(s, e)}"


@step(
    "become",
    "text",
    "Take the stat block, things and hit points of one of the rule set's `creatures`, until the "
    "effect ends. At 0 hit points it ends, and the rest of the damage carries over.",
    TO_SELF | {"keeps": ("words", "The stats that stay its own.")} | LASTING,
)
def write_become(r: Reader) -> None:
    r.hold_back(CHANGES)
    who = r.optional("to", types.CREATURE) or basics.Me()
    write_lasting(r, Become(r.creature("become"), who, r.stats("keeps")), r.terms())
