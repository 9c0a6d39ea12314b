"""The resources that an action `spends`."""

from turnwright.engine.stats import set_resource
from turnwright.model.expectation import Expectation
from turnwright.model.frames import Frame, Run
from turnwright.model.rules import CHOSEN_LEVEL, Expr, Outlay, Step
from turnwright.model.state import State


def level_of(s: State, f: Frame, outlay: Outlay) -> int:
    """The rung that was chosen, or else the lowest that will do; 0 if it is no ladder's."""
    if not outlay.rungs:
        return 0
    had, amount = s.creatures[f.me].resources, outlay.amount.num(s, f)
    paid = [level for level, name in outlay.rungs.items() if had.get(name, 0) >= amount]
    return f.values.get(CHOSEN_LEVEL, paid[0] if paid else min(outlay.rungs))


def resource_of(s: State, f: Frame, outlay: Outlay) -> str:
    return outlay.rungs.get(level_of(s, f, outlay), outlay.name)


class Covered(Expr):
    """Whether self has enough; as a word, the refusal if it has not."""

    def __init__(self, outlay: Outlay) -> None:
        self.outlay = outlay

    def num(self, s: State, f: Frame) -> int:
        had = s.creatures[f.me].resources.get(resource_of(s, f, self.outlay), 0)
        return int(had >= self.outlay.amount.num(s, f))

    def word(self, s: State, f: Frame) -> str:
        c, name = s.creatures[f.me], resource_of(s, f, self.outlay)
        had = c.resources.get(name, 0)
        if had <= 0:
            return f"{c.sheet.name} has no {name} left."
        return f"That takes {self.outlay.amount.num(s, f)} {name}; {c.sheet.name} has {had}."


class Expend(Step):
    def __init__(self, outlay: Outlay) -> None:
        super().__init__()
        self.outlay = outlay

    def run(self, s: State, f: Run) -> bool:
        self.settle(s, f)
        c, name = s.creatures[f.me], resource_of(s, f, self.outlay)
        had = c.resources.get(name, 0)
        amount = min(had, self.outlay.amount.num(s, f))
        if amount > 0:
            set_resource(c, name, had - amount)
            if s.talking:
                text = f"{c.sheet.name} spends {amount} {name}, and has {had - amount} left."
                s.tell(f, text, self.cite(s)).keep_to_side()
        return False

    def expect(self, s: State, f: Run, x: Expectation) -> bool:
        for _ in range(max(1, self.settle(s, f)) if self.outlay.amount.num(s, f) > 0 else 0):
            x.use_up(f)
        return False

    def settle(self, s: State, f: Run) -> int:
        """Keep the level before it is paid for, since paying changes which is the lowest."""
        level = level_of(s, f, self.outlay)
        if level:
            f.values = f.values | {CHOSEN_LEVEL: level}
        return level
