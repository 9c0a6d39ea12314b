"""A fight by its rule set's own measure of difficulty."""

from dataclasses import asdict, dataclass
from typing import Any, TypeVar

from turnwright.engine.stats import value_for
from turnwright.lab.variants import Variant
from turnwright.language.rules.readers.difficulty import read_difficulty
from turnwright.model.rules import Expr
from turnwright.model.state import Creature
from turnwright.model.wording import listed

T = TypeVar("T")

MOST_NAMED = 5


@dataclass(frozen=True)
class Budget:
    unit: str
    cost: int
    budgets: dict[str, int]  # For each grade.
    uncounted: list[str]  # Those with no level or no rating.

    @property
    def grade(self) -> str | None:
        """The first whose budget covers the cost. There is none if anyone is uncounted."""
        covering = [grade for grade, budget in self.budgets.items() if self.cost <= budget]
        return None if self.uncounted else [*covering, f"over {list(self.budgets)[-1]}"][0]

    def __str__(self) -> str:
        if self.uncounted:
            names, more = self.uncounted[:MOST_NAMED], len(self.uncounted) - MOST_NAMED
            names += [f"{more} more"] * (more > 0)
            return (
                f"There is no {self.unit} budget without a level or a rating for {listed(names)}."
            )
        budgets = ", ".join(f"{grade} {budget:,}" for grade, budget in self.budgets.items())
        return f"By the {self.unit} budget it is {self.grade}: {self.cost:,} against {budgets}."

    def as_data(self) -> dict[str, Any]:
        return asdict(self) | {"grade": self.grade}


def budget_of(variant: Variant) -> Budget | None:
    """None if the rules have no measure, or if it can measure nobody in this fight."""
    rule, s = read_difficulty(variant.encounter.book), variant.start.copy()
    if rule is None:
        return None

    def value(c: Creature, expression: Expr) -> int:
        return value_for(s, s.blank, c.index, expression)

    def cost(c: Creature) -> int | None:
        if not value(c, rule.rated):
            return None
        return _row(rule.costs, value(c, rule.rating)) if rule.costs else value(c, rule.rating)

    present, side = [c for c in s.creatures if not (c.sheet.is_object or c.gone)], variant.heroes
    rows = {c: _row(rule.budgets, value(c, rule.level)) for c in present if c.sheet.side == side}
    costs = {c: cost(c) for c in present if c.sheet.side != side}
    uncounted = [c.sheet.id for c, n in [*rows.items(), *costs.items()] if n is None]
    if len(uncounted) == len(present):
        return None
    known = [row for row in rows.values() if row is not None]
    budgets = {grade: sum(row[n] for row in known) for n, grade in enumerate(rule.grades)}
    return Budget(rule.unit, sum(filter(None, costs.values())), budgets, uncounted)


def _row(table: dict[int, T], number: int) -> T | None:
    reached = [key for key in table if key <= number]
    return table[max(reached)] if reached else None
