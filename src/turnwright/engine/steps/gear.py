"""Steps that move, spend and destroy things."""

from turnwright.board.grid import NOWHERE
from turnwright.engine import things
from turnwright.engine.expressions import basics, creatures, types
from turnwright.engine.steps.definition import CHANGES, TO_SELF, Reader, step
from turnwright.model.expectation import Expectation
from turnwright.model.frames import Frame, Run
from turnwright.model.rules import Expr, Step, Unweighed
from turnwright.model.sheets import WEAPON
from turnwright.model.state import State


class OnItem(Unweighed):
    def __init__(self, item: Expr) -> None:
        super().__init__()
        self.item = item

    def run(self, s: State, f: Run) -> bool:
        item = self.item.num(s, f)
        if item and s.things[item].count:
            self.act(s, f, item)
        return False

    def act(self, s: State, f: Frame, item: int) -> None:
        """What is done to the thing, given that there is one."""


def receive(s: State, f: Frame, who: int, item: int) -> int:
    """The steps that follow go on with the stack, if the item has joined one."""
    stack = things.receive(s, s.creatures[who], item)
    if f.item == item:
        f.item = stack
    return stack


class Give(OnItem):
    def __init__(self, item: Expr, to: Expr) -> None:
        super().__init__(item)
        self.who = to

    def act(self, s: State, f: Frame, item: int) -> None:
        who = self.who.num(s, f)
        if who and s.things[item].spec.solid and s.things[item].owner != who:
            receive(s, f, who, item)


@step("give", "expression", "Hand an item over.", TO_SELF)
def write_give(r: Reader) -> None:
    r.hold_back(CHANGES)
    r.emit(Give(r.expr("give", types.ITEM), r.optional("to", types.CREATURE) or basics.Me()))


class Drop(OnItem):
    def __init__(self, item: Expr, at: Expr) -> None:
        super().__init__(item)
        self.at = at
        self.beside: Expr | None = None
        self.one = False

    def act(self, s: State, f: Frame, item: int) -> None:
        if s.things[item].spec.solid:
            at = self.at.num(s, f)
            item = things.one_of(s, item) if self.one else item
            things.transfer(s, item, 0, at)
            if self.beside is not None and at == NOWHERE:
                s.change(item).beside = self.beside.num(s, f)

    def expect(self, s: State, f: Run, x: Expectation) -> bool:
        if self.one:
            x.parts_with = self.item.num(s, f)
        return False


@step(
    "drop",
    "expression",
    "Leave an item lying.",
    {
        "at": ("expression", "Where; here by default."),
        "beside": ("expression", "Or at this creature's feet, which holds with no map too."),
        "one": ("flag", "Of several, only one."),
    },
)
def write_drop(r: Reader) -> None:
    r.hold_back(CHANGES)
    beside = r.optional("beside", types.CREATURE)
    at = r.optional("at", types.SQUARE) or creatures.SquareOf(beside or basics.Me())
    drop = Drop(r.expr("drop", types.ITEM), at)
    drop.beside, drop.one = beside, r.flag("one")
    r.emit(drop)


class Hold(OnItem):
    def act(self, s: State, f: Frame, item: int) -> None:
        thing = s.things[item]
        if thing.loose:
            item = receive(s, f, f.me, item)
        things.hold(s, s.creatures[f.me], item)

    def expect(self, s: State, f: Run, x: Expectation) -> bool:
        x.holds = True
        return False


@step("hold", "expression", "Take an item in hand, putting away what is in the way.")
def write_hold(r: Reader) -> None:
    r.hold_back(CHANGES)
    r.emit(Hold(r.expr("hold", types.ITEM)))


class Consume(OnItem):
    def act(self, s: State, f: Frame, item: int) -> None:
        things.use_up(s, item, 1)

    def expect(self, s: State, f: Run, x: Expectation) -> bool:
        # What a weapon shoots is there to be shot.
        if self.item.num(s, f) == f.item or s.things[f.item].spec.kind != WEAPON:
            x.use_up(f)
        return False


@step("consume", "expression", "Use up or destroy one of an item.")
def write_consume(r: Reader) -> None:
    r.hold_back(CHANGES)
    r.emit(Consume(r.expr("consume", types.ITEM)))


class PayFor(OnItem):
    def act(self, s: State, f: Frame, item: int) -> None:
        things.choose_level(s, f, item)
        things.pay_for(s, s.creatures[f.me], item, things.level_for(f, item))

    def expect(self, s: State, f: Run, x: Expectation) -> bool:
        spec = s.things[self.item.num(s, f)].spec
        if spec.uses or spec.cost:
            x.use_up(f)
        return False


@step("pay", "expression", "Pay an item's resources, and count a use of it.")
def write_pay(r: Reader) -> None:
    r.emit(PayFor(r.expr("pay", types.ITEM)))


class Invoke(Step):
    def __init__(self, block: str) -> None:
        super().__init__()
        self.block = block

    def run(self, s: State, f: Run) -> bool:
        program = s.things[f.item].spec.blocks.get(self.block)
        if program is not None:
            s.stack.append(f.child(program))
        return program is not None

    def expect(self, s: State, f: Run, x: Expectation) -> bool:
        program = s.things[f.item].spec.blocks.get(self.block)
        if program is not None:
            x.aside(f.child(program), 1)
        return False


@step(
    "invoke",
    "maybe text",
    "Run the item's own steps: those under this key, or under `do`.",
    needs={"item": ""},
)
def write_invoke(r: Reader) -> None:
    r.emit(Invoke(r.block("invoke")))
