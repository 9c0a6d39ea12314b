"""What a rest gives back of a creature's resources, and which of its effects it ends."""

from turnwright.engine import conditions
from turnwright.engine.stats import set_resource
from turnwright.engine.steps.definition import Reader, step
from turnwright.engine.steps.replenishing import SURPLUS, lose_surplus
from turnwright.model.frames import Run
from turnwright.model.rules import AT_SHORT_REST, NEVER, RESTS, Unweighed
from turnwright.model.state import Creature, State


def note_most(s: State) -> None:
    """Unless its sheet says otherwise, the most that a creature has had is what it can have."""
    for c in s.creatures:
        for name, amount in c.resources.items():
            if amount > c.most.get(name, 0) and name not in s.rules.tallies:
                c.most = c.most if name + SURPLUS in c.most else c.most | {name: amount}


class Restore(Unweighed):
    def __init__(self, rest: int, resources: list[str], costs: bool) -> None:
        super().__init__()
        self.rest = rest
        self.resources = resources
        self.costs = costs

    def run(self, s: State, f: Run) -> bool:
        c = s.creatures[f.me]
        for e in s.effects:
            if (e.bearer or e.source) == c.index and AT_SHORT_REST <= e.moment <= self.rest:
                conditions.end(s, e, "")
        if self.rest > AT_SHORT_REST:
            lose_surplus(c)
        regained: list[str] = []
        for name, most in (c.most | c.sheet.most).items():
            lacking = most - c.resources.get(name, 0)
            if lacking > 0 and not self.restores(s, c, name):
                lacking = min(lacking, c.sheet.regains.get(name, 0))
            if lacking > 0:
                set_resource(c, name, c.resources.get(name, 0) + lacking)
                regained.append(f"{lacking} {name}")
        if regained and s.talking:
            text = f"{c.sheet.name} regains {', '.join(regained)}."
            s.tell(f, text, self.cite(s), c.index).keep_to_side()
        return False

    def restores(self, s: State, c: Creature, name: str) -> bool:
        own = c.sheet.restored_by.get(name)
        if own is not None:
            return own != NEVER and own <= self.rest
        if name in self.resources or name.rstrip("0123456789").removesuffix("-") in self.resources:
            return True
        specs = [s.things[item].spec for item in c.things if self.costs]
        costs = [cost for x in specs if not x.solid for cost in [x.cost, *x.costs.values()]]
        return any(name in cost for cost in costs)


@step(
    "restore",
    "short-rest|long-rest",
    "End self's effects that last until this rest, and fill its resources that are `restored-by` "
    "it. A long rest counts as a short one too.",
    {
        "resources": ("words", "These too, if they name no rest. `slot` is slot-1, slot-2 and on."),
        "costs": ("flag", "And those that name no rest, and that its spells or abilities cost."),
    },
)
def write_restore(r: Reader) -> None:
    rest = RESTS[r.choice("restore", ["short-rest", "long-rest"], "kind of rest")]
    r.emit(Restore(rest, r.own_names("resources"), r.flag("costs")))
