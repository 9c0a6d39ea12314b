"""The levels at which a thing can be used, and what its owner has left for each."""

from typing import Final, final

from turnwright.engine.things import covers
from turnwright.model.frames import NO_VALUES
from turnwright.model.sheets import Spec
from turnwright.model.state import Creature

MOST_LEVELS: Final = 4  # That are weighed, from the lowest that is left.
NO_LEVELS: Final = [0]


@final
class Rung:
    def __init__(self, level: int, cost: dict[str, int]) -> None:
        self.level = level
        self.cost = cost
        self.name = next(iter(cost), "")  # The first resource that it costs,
        self.amount = cost.get(self.name, 0)
        self.left = 0  # and the uses that there is enough of that for.


@final
class Ladder:
    """A creature's resources are replaced, not changed, so it counts only when they are new."""

    def __init__(self, spec: Spec) -> None:
        self.rungs = [Rung(level, spec.costs[level]) for level in sorted(spec.costs, reverse=True)]
        self.resources: dict[str, int] | None = None
        self.most = NO_VALUES
        self.top = 0  # The highest level that it has ever had.
        self.lowest = 0  # That it can pay for, or 0 if there is none.
        self.levels = NO_LEVELS  # To choose among. A thing with no choice has the level 0.

    def count(self, c: Creature) -> None:
        if c.resources is self.resources and c.most is self.most:
            return
        self.resources, self.most, self.top = c.resources, c.most, 0
        levels: list[int] = []
        for rung in self.rungs:
            held = c.resources.get(rung.name, 0)
            rung.left = held // max(1, rung.amount)
            if self.top == 0 and (rung.left or c.most.get(rung.name, 0)):
                self.top = rung.level
            if held >= rung.amount and (len(rung.cost) == 1 or covers(c, rung.cost)):
                levels.append(rung.level)
        levels.reverse()
        self.lowest = levels[0] if levels else 0
        self.levels = NO_LEVELS if len(self.rungs) < 2 else levels[:MOST_LEVELS]
