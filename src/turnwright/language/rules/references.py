"""Reading the names of what a rule set has declared: budgets, clauses, conditions and the like."""

from collections.abc import Callable
from itertools import chain

from turnwright.engine.expressions.basics import Field, Me, Target
from turnwright.language.files import units
from turnwright.language.files.document import Fields, Node, slug
from turnwright.language.files.mistakes import closest
from turnwright.language.rules.book import Rulebook
from turnwright.language.rules.expressions import Bound, Scope
from turnwright.language.syntax import keys
from turnwright.language.syntax import vocabulary as v
from turnwright.model.rules import TERRAIN, Budget, Duration, Expr, Number, Trait

WHOSE: dict[str, Callable[[], Expr]] = {
    "own": Me,
    "self": Me,
    "target": Target,
    "actor": lambda: Field("actor"),
    "source": lambda: Field("source"),
}


def read_budget_name(book: Rulebook, node: Node, others: list[str]) -> str:
    """A budget's name, in the singular or the plural, or one of `others`."""
    known, word = [*book.budgets, *others], slug(node.text())
    spellings = (word, word.removesuffix("s"), f"{word}s")
    return next((each for each in spellings if each in known), "") or node.choice(known, "budget")


def read_cost(
    book: Rulebook, node: Node, bound: Bound | None = None
) -> list[tuple[Budget | None, Expr]]:
    """Budgets and amounts. None stands for `time`, the item's own."""
    pairs: list[tuple[Node, Expr]] = []
    if isinstance(node.value, dict):
        for name, amount in node.value.items():
            pairs.append(
                (amount.label.like(name), Scope(book, amount, bound=bound or {}).compile(v.NUMBER))
            )
    else:
        for word in node.words():
            count, _, name = word.text().partition(" ")
            counted = count.isdecimal() and name
            amount_ = word.like(count).number(0) if counted else 1
            pairs.append((word.like(name) if counted else word, Number(amount_)))
    names = [read_budget_name(book, name, ["time", "free"]) for name, _ in pairs]
    for name, (word, _) in zip(names, pairs, strict=True):
        own = book.budgets[name].name if name in book.budgets else name
        if own in book.taken_out and word.source not in book.taken_out[own]:
            word.fail(f'the budget "{own}" has been taken out', "Name another, or put it back.")
    return [
        (book.budgets.get(name), pair[1])
        for name, pair in zip(names, pairs, strict=True)
        if name != "free"
    ]


def read_duration(book: Rulebook, node: Node) -> Duration:
    def whose(word: str) -> Expr:
        return WHOSE[node.like(word).choice(WHOSE, "owner of a turn")]()

    found = units.duration(node.text(), book.rules.round_seconds, whose)
    return found or node.fail(f'"{node.text()}" is not a duration', units.DURATION_HINT)


def read_clause(book: Rulebook, fields: Fields, inherited: str, key: str = "clause") -> str:
    if key not in fields:
        return inherited
    written = fields[key].text().lower()
    # An inherited entry's clause can also be cited under this rule set's own name.
    as_inherited = book.clause_id(written.removeprefix(f"{book.rules.name}.".lower()))
    if "." in written and written not in book.rules.clauses and as_inherited in book.rules.clauses:
        return as_inherited
    return fields[key].choice(book.rules.clauses, "clause")


def read_condition(book: Rulebook, node: Node) -> Trait:
    return book.rules.condition_named[node.choice(book.rules.condition_named, "condition")]


def read_condition_name(book: Rulebook, node: Node) -> str:
    """A listed condition, or a made-up one, unless that looks like a slip of the finger."""
    named = book.rules.condition_named
    if node.name() in named or closest(node.name(), named, 80):
        return named[node.choice(named, "condition")].name
    return node.name()


def read_needs(book: Rulebook, fields: Fields) -> list[str]:
    own = book.rules.features, book.library, book.properties, book.tags, book.budgets
    known = *own, ["party", *TERRAIN], keys.THING
    names = [
        slug(word.text())
        if any(slug(word.text()) in each for each in known)
        else word.choice(list(chain(*known)), "feature, spell or property")
        for word in fields.words("needs")
    ]
    return [book.rules.features[n].name if n in book.rules.features else n for n in names]


def read_damage_type(book: Rulebook, node: Node) -> str:
    return node.choice(book.damage_types, "damage type") if book.damage_types else node.name()
