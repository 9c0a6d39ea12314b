"""Noting which words each expression uses, and where."""

from collections.abc import Collection
from contextlib import suppress
from functools import cached_property
from typing import Any

from msgspec import Struct, field

from turnwright.language.files.document import Node, Source
from turnwright.language.files.mistakes import InvalidFile
from turnwright.language.idle import words
from turnwright.language.idle.places import Here, Place
from turnwright.language.rules.book import OUTCOME, Rulebook
from turnwright.language.rules.expressions import PLACEHOLDER
from turnwright.language.syntax import vocabulary as v
from turnwright.language.syntax.parsing import Token, Tree, parse

FRAMES = ("trigger", "readied")
FORESEEING = ("edge", "bonus")  # These judge the modifiers of a roll.


def keyed(node: Node | None) -> list[tuple[Node, Node]]:
    """The keys and values of a mapping whose keys are expressions. Plain data has no key nodes."""
    entries = node.entries().items() if node else ()
    return [(value.key or value.like(text), value) for text, value in entries]


class Use(Struct):
    """One word as it is written, with every point from which it is reached."""

    node: Node
    offset: int  # -1 for a step as a whole.
    word: str
    fact: str
    of_event: bool  # As `trigger.x`.
    cause: str = ""
    hint: str = ""
    points: list[Here] = field(default_factory=list)


class Reading:
    def __init__(self, book: Rulebook, own: Collection[Source]) -> None:
        self.book, self.own = book, own
        self.uses: dict[tuple[object, ...], Use] = {}
        self.places: dict[tuple[str, str], Place] = {}
        self.start = Place("", {words.SELF})
        self.said = {f"said {keyword}" for keyword in book.keywords}
        everything = {*words.HINTS, *book.variables, *self.said, words.ACTOR, words.ON_EVENT}
        self.anywhere = Here(self.start, frozenset(everything))

    def place(self, kind: str, name: str) -> Place:
        if (kind, name) not in self.places:
            self.places[kind, name] = Place(f'in the {kind} "{name}"')
        return self.places[kind, name]

    @cached_property
    def leading(self) -> set[str]:
        """The words by which someone else's expression can lead to one of the author's own."""
        formulas = self.book.formulas
        found = {*FORESEEING, *(name for name, x in formulas.items() if x.node.source in self.own)}
        uses = {name: set(formula.tree.scan_values(bool)) for name, formula in formulas.items()}
        while more := {name for name in uses.keys() - found if not found.isdisjoint(uses[name])}:
            found |= more
        return found

    def note(self, use: Use, here: Here) -> None:
        node = use.node
        if node.source in self.own:
            key = (
                node.source,
                node.line,
                node.column,
                use.offset,
                str(node.value)[:200],
                use.word,
                use.fact,
            )
            self.uses.setdefault(key, use).points.append(here)

    def expression(
        self, node: Node, here: Here, text: str | None = None, offset: int = 0, start: str = "start"
    ) -> None:
        with suppress(InvalidFile):  # Some keys can also hold plain words.
            tree = parse(node, node.text() if text is None else text, offset, start)
            if node.source in self.own or any(tree.scan_values(self.leading.__contains__)):
                self.tree(node, offset, tree, here)

    def template(self, node: Node, here: Here) -> None:
        for found in PLACEHOLDER.finditer(" ".join(node.text().split())):
            self.expression(node, here, found[1], found.start(1))

    def fact_of(self, name: str, here: Here) -> str:
        book = self.book
        if name in here.bound or any(name in each for each in (book.formulas, book.rules.options)):
            return ""
        if name in book.variables:
            return name
        if name in book.rules.counts or (name == OUTCOME and book.rules.outcomes):
            return "total"
        if name in book.rules.edges:
            return "edges"
        return "" if name in book.rules.stat_named else words.NAMES.get(name, "")

    def tree(self, node: Node, offset: int, tree: Tree, here: Here) -> None:
        kind, inner = tree.data, list(tree.children)

        def use(token: Token, fact: str, of_event: bool = False) -> None:
            if fact:
                self.note(Use(node, offset + token.start_pos, token, fact, of_event), here)

        name: Any = next((each for each in inner if isinstance(each, Token) and each != "not"), "")
        frame = inner[0].children[0] if kind in ("attribute", "verb") else None
        if frame in FRAMES and frame not in here.bound:
            use(frame, frame)
            if frame == "trigger":
                use(name, words.FUNCTIONS.get(name) or self.fact_of(name, here), True)
            self.formula(name, self.anywhere)
            return
        if kind == "name":
            use(name, self.fact_of(name, here))
        elif kind == "group":
            use(name, words.GROUPS.get(name, ""))
        elif kind == "is" and name in ("target", "source") and inner[3] is None:
            use(name, self.fact_of(name, here))
        elif kind in ("call", "verb") and name not in self.book.formulas:
            use(name, words.FUNCTIONS.get(name, ""))
            inner = [each for each in inner if isinstance(each, Tree)]
            if name in v.SPECIAL_FUNCTIONS:  # One argument is a declared name, not a value.
                declared = inner.pop(1 if "CONDITION" in v.SPECIAL_FUNCTIONS[name] else 0)
                if name == "said":
                    use(declared.children[0], f"said {declared.children[0]}")
                elif name in FORESEEING:
                    here.plus(["stat", "skill"]).lead(self.place("roll", declared.children[0]))
        if kind in ("name", "call", "verb", "is"):
            self.formula(name, here)
        for each in inner:
            if isinstance(each, Tree):
                self.tree(node, offset, each, here)

    def formula(self, name: str, here: Here) -> None:
        if formula := self.book.formulas.get(name):
            is_new, place = ("formula", name) not in self.places, self.place("formula", name)
            here.lead(place)
            if is_new:
                self.tree(
                    formula.node, 0, formula.tree, Here(place, bound=frozenset(formula.parameters))
                )

    def needed(self, tree: Any, bound: Collection[str] = ()) -> set[str]:
        """The facts that a test asks something of, whichever way it is to hold."""
        kind, inner = tree.data, [each for each in tree.children if isinstance(each, Tree)]
        if kind in ("negation", "choose", "quantified", "aggregate") or {"not", "!="} & {
            each for each in tree.children if isinstance(each, Token)
        }:
            return set()
        parts = [self.needed(each, bound) for each in inner]
        if kind == "either":
            return parts[0] & parts[1]
        name = tree.children[0] if kind == "name" and tree.children[0] not in bound else ""
        if formula := self.book.formulas.get(name):
            return self.needed(formula.tree)
        return {words.NAMES.get(name, "")}.union(*parts) - {""}
