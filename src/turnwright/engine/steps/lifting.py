"""The step that ends what a thing has left behind."""

from turnwright.board.squares import NOWHERE
from turnwright.engine import lingering
from turnwright.engine.expressions import types
from turnwright.engine.steps.definition import MENDING, Reader, step
from turnwright.model.frames import Run
from turnwright.model.rules import Expr, Unweighed
from turnwright.model.state import State


class Lift(Unweighed):
    def __init__(self, item: Expr, who: Expr | None, at: Expr | None) -> None:
        super().__init__()
        self.item = item
        self.who = who
        self.at = at

    def run(self, s: State, f: Run) -> bool:
        item, who = self.item.num(s, f), 0 if self.who is None else self.who.num(s, f)
        if self.who is None and self.at is None:
            found = [e for e in s.effects if not e.within]
        else:
            found = lingering.effects_on(s, who, NOWHERE if self.at is None else self.at.num(s, f))
        rule = self.cite(s) if s.talking else ""
        lingering.lift(s, [e for e in found if item and e.item == item], rule)
        return False

    def account(self, s: State, f: Run) -> str:
        anew = self.who is None and self.at is None and f.kept == 0  # As it is used once more.
        return "" if anew else "its effects end"


@step(
    "lift",
    "expression",
    "End this item's effects: everywhere, unless it is said where. If they were all that its user "
    "kept going with `while`, that condition ends too.",
    {
        "from": ("expression", "Only those on this creature."),
        "at": ("expression", "Or, with no creature, only its zones over this square."),
    },
)
def write_lift(r: Reader) -> None:
    r.hold_back(MENDING)
    who, at = r.optional("from", types.CREATURE), r.optional("at", types.SQUARE)
    r.emit(Lift(r.expr("lift", types.ITEM), who, at))
