"""Telling, without playing, that an expression has a fixed value or can never hold."""

from itertools import combinations
from typing import Any

from turnwright.language.files import limits
from turnwright.language.files.document import Node
from turnwright.language.rules.book import Rulebook
from turnwright.language.rules.expressions import Scope
from turnwright.language.syntax import vocabulary as v
from turnwright.language.syntax.parsing import Tree, parse
from turnwright.model.records import Tally
from turnwright.model.state import State

# A formula or the word `false` is how an author switches a rule off, so neither counts as fixed.
FIXED_WORDS = ("min", "max")
PURE = ("quantity", "sign", "arithmetic", "compare", "negation", "both", "either", "choose")


class Logic:
    """Values come from the engine's own nodes, so they cannot differ from those in play."""

    def __init__(self, book: Rulebook) -> None:
        self.book = book
        self.state = State(book.rules, Tally(book.rules))

    def fixed(self, node: Node) -> int | None:
        """The expression's value, if nothing in play can change it."""
        return self._value(node, parse(node, node.text()))

    def never_holds(self, node: Node) -> bool:
        return self._never(node, parse(node, node.text()))

    def _is_fixed(self, tree: Any) -> bool:
        if tree.data == "call":
            name = tree.children[0]
            if name not in FIXED_WORDS or name in self.book.formulas:
                return False
        elif tree.data not in PURE:
            return False
        return all(self._is_fixed(child) for child in tree.children if isinstance(child, Tree))

    def _value(self, node: Node, tree: Tree) -> int | None:
        if not self._is_fixed(tree):
            return None
        return int(Scope(self.book, node).expect(tree, v.NUMBER).num(self.state, self.state.blank))

    def _never(self, node: Node, tree: Any) -> bool:
        if tree.data == "either":
            return all(self._never(node, side) for side in tree.children)
        if tree.data != "both":
            return tree.data != "quantity" and self._value(node, tree) == 0
        terms = _terms(tree)
        return any(self._never(node, term) for term in terms) or any(
            _denies(a, b) or _denies(b, a) or self._no_number_fits(node, a, b)
            for a, b in combinations(terms, 2)
        )

    def _no_number_fits(self, node: Node, a: Any, b: Any) -> bool:
        """Such as `x < 3 and x > 5`. If any number fits both, one beside a bound does."""
        if not (a.data == b.data == "compare" and a.children[0] == b.children[0]):
            return False
        low, high = (self._value(node, test.children[2]) for test in (a, b))
        if low is None or high is None or max(abs(low), abs(high)) >= limits.NUMBER:
            return False
        return not any(
            self.fixed(node.like(f"{n} {a.children[1]} {low} and {n} {b.children[1]} {high}"))
            for bound in (low, high)
            for n in (bound - 1, bound, bound + 1)
        )


def _terms(tree: Any) -> list[Any]:
    if tree.data != "both":
        return [tree]
    return [term for side in tree.children for term in _terms(side)]


def _denies(a: Any, b: Any) -> bool:
    """Whether the first is the second with `not` in it."""
    if a.data == "is" and a.children[1] is not None:
        return bool(Tree("is", [a.children[0], None, *a.children[2:]]) == b)
    return bool(a.data == "negation" and a.children[0] == b)
