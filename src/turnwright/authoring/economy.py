"""A rule set's action economy, in words: the round, the budgets, and what each action costs."""

from collections.abc import Container
from dataclasses import dataclass

from turnwright.engine.clock import span_of_time
from turnwright.language.files.document import Fields, Node
from turnwright.language.rules import Rulebook
from turnwright.language.rules.references import read_cost
from turnwright.language.rules.shapes import entries, parts, read_step, ways_in
from turnwright.model import rules as r
from turnwright.table.commands.forms import usage

SCHEDULES = {
    "turns": "one creature at a time",
    "sides": "one side at a time",
    "simultaneous": "all declare, then act at once",
}
WHEN = {r.ANY_TIME: "at any time", r.OUTSIDE_FIGHTS: "outside fights"}


@dataclass(frozen=True)
class Deed:
    """An action, a reaction, an activity or a narrator's command."""

    action: r.Action
    fields: Fields
    command: str
    ways: list[tuple[str, str]]  # Each way's price, and when it is open.
    limits: list[str]  # What else it takes.

    @property
    def price(self) -> str:
        return " or ".join(dict.fromkeys(price for price, _ in self.ways))

    def terms(self, told: Container[tuple[str, str]] = ()) -> str:
        """The price and the limits, with when each way is open, unless that is told elsewhere."""
        ways = (
            f"{price} if {test}" if test and (price, test) not in told else price
            for price, test in self.ways
        )
        return ", ".join([" or ".join(ways), *self.limits])


def round_of(book: Rulebook) -> dict[str, str]:
    rules, fields = book.rules, book.schedule("rounds")
    schedule = (
        "simultaneous" if rules.simultaneous else "sides" if rules.sides_together else "turns"
    )
    facts = {
        "Who acts": SCHEDULES[schedule],
        "A round takes": span_of_time(rules.round_seconds),
        "The order": _order(book, fields),
    }
    if rules.simultaneous:
        facts["The longest chain"] = fields.text("chain", "1")
    if rules.phase_seconds:
        facts["A phase takes"] = span_of_time(rules.phase_seconds)
    return facts


def _order(book: Rulebook, fields: Fields) -> str:
    """A procedure that only sets its total rolls nothing."""
    if not book.rules.order:
        return "as listed"
    name = fields["order"].name()
    steps = [
        read_step(book, step)
        for part in entries(book, "procedures")
        if part.name == name and "do" in part.fields
        for step in part.fields["do"].items()
    ]
    if not steps or any(kind != "set" for kind, _ in steps):
        return "rolled"
    total = steps[0][1]["set"].by_key().text("total").replace("self.", "")
    return f"by {total}, highest first" if total and len(steps) == 1 else "worked out, not rolled"


def budgets_in(book: Rulebook, key: str) -> set[r.Budget | None]:
    """Those that steps name under this key."""
    nodes = [p.fields[key] for p in parts(book) if p.shape == "step" and key in p.fields]
    return {budget for node in nodes for budget, _ in read_cost(book, node)}


def spent_budgets(book: Rulebook) -> set[r.Budget | None]:
    """None stands for `time`: whichever budget a thing says that it takes."""
    ways = [way for action in book.rules.actions for way in action.ways]
    return {
        *(budget for way in ways for budget in way.budgets),
        *(None for way in ways if way.timed),
        *budgets_in(book, "spend"),
        *budgets_in(book, "paying"),
    }


def budgets_of(book: Rulebook) -> dict[str, str]:
    """Each budget's size and return, but for inherited ones that the rule set has put aside."""
    found, spent = {}, spent_budgets(book)
    for part in entries(book, "budgets"):
        budget, fields = book.budgets[part.name], part.fields
        size = f"{fields.text('size', '1').replace('self.', '')} {budget.unit}".strip()
        moment = fields.text("refresh", "start of own turn")
        if not budget.shown and (size.startswith("0") or not spent & {budget, None}):
            continue
        if moment == "never":
            found[part.name] = f"{size}, which does not come back by itself"
        elif "regain" in fields:
            regain = fields.text("regain").replace("self.", "")
            found[part.name] = f"+{regain} at the {moment}, carried over up to {size}"
        else:
            found[part.name] = f"{size}, back at the {moment}"
    return found


def deeds_of(book: Rulebook, section: str) -> dict[str, Deed]:
    actions = {action.program.key: action for action in book.rules.actions}
    found = {}
    for part in entries(book, section):
        action, fields = actions[f"{section}.{part.name}"], part.fields
        if action.timing == r.WHEN_CALLED:
            continue
        limits = [
            "spends" in fields and f"spends {_payment(fields['spends'])}",
            WHEN.get(action.timing, ""),
            action.needs and f"needs {' or '.join(action.needs)}",
            "on" in fields and f"on {' or '.join(word.text() for word in fields.words('on'))}",
            action.unprovoked and "needs no trigger",
        ]
        found[part.name] = Deed(
            action,
            fields,
            "; ".join(usage(action)),
            _ways(book, action, fields),
            [str(limit) for limit in limits if limit],
        )
    return dict(sorted(found.items()))


def _ways(book: Rulebook, action: r.Action, fields: Fields) -> list[tuple[str, str]]:
    if "cost" not in fields:
        moving = getattr(action.planned, "budget", None)
        # In a game with no budgets, a deed's price may be anywhere in its steps.
        free = "free" if book.budgets or "spends" in fields else "as its rule says"
        free = "a phase" if action.timing == r.AS_ACTIVITY else free
        if book.rules.simultaneous and action.timing == r.ON_TURN:
            free = "1 of the chain"
        return [(moving.name if moving else free, "")]
    return [
        (_payment(way["pay"]) if "pay" in way else "free", way.text("if"))
        for way in ways_in(fields["cost"])
    ]


def _payment(node: Node) -> str:
    if isinstance(node.value, dict):
        costs = [f"{amount.text()} {name}" for name, amount in node.value.items()]
    else:
        costs = [word.text() for word in node.words()]
    words = ["its time" if cost == "time" else cost for cost in costs]
    return " + ".join(words).replace("self.", "") or "free"
