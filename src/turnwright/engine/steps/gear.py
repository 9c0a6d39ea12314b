"""Steps that move, spend and destroy things."""

from turnwright.engine import things
from turnwright.engine.grid import NOWHERE
from turnwright.engine.rules import Expr, Step
from turnwright.engine.state import Frame, State


class OnItem(Step):
    def __init__(self, item: Expr) -> None:
        super().__init__()
        self.item = item

    def run(self, s: State, f: Frame) -> bool:
        item = self.item.num(s, f)
        if item and s.things[item].count:
            self.act(s, f, item)
        return False

    def act(self, s: State, f: Frame, item: int) -> None:
        """What is done to the thing, given that there is one."""


class Give(OnItem):
    def __init__(self, item: Expr, to: Expr) -> None:
        super().__init__(item)
        self.to = to

    def act(self, s: State, f: Frame, item: int) -> None:
        who = self.to.num(s, f)
        if who and s.things[item].spec.solid and s.things[item].owner != who:
            things.transfer(s, item, who, NOWHERE)


class Drop(OnItem):
    def __init__(self, item: Expr, at: Expr) -> None:
        super().__init__(item)
        self.at = at

    def act(self, s: State, f: Frame, item: int) -> None:
        if s.things[item].spec.solid:
            things.transfer(s, item, 0, self.at.num(s, f))


class Hold(OnItem):
    def act(self, s: State, f: Frame, item: int) -> None:
        things.hold(s, s.creatures[f.me], item)


class Consume(OnItem):
    def act(self, s: State, f: Frame, item: int) -> None:
        things.use_up(s, item, 1)


class PayFor(OnItem):
    def act(self, s: State, f: Frame, item: int) -> None:
        things.pay_for(s, s.creatures[f.me], item)


class Invoke(Step):
    """Run the steps that the rule set's library gives the frame's item, if it has any."""

    def run(self, s: State, f: Frame) -> bool:
        program = s.things[f.item].spec.program
        if program is None:
            return False
        s.stack.append(f.child(program))
        return True
