"""Compiling expressions. Every name is checked and every type is known before play begins."""

import re
from collections.abc import Callable, Collection, Iterator
from typing import Any, NoReturn

from msgspec import Struct, field
from msgspec.structs import replace

from turnwright.board.treks import MODES
from turnwright.engine import outcomes, picks
from turnwright.engine.expressions import basics, creatures, groups, items, situation
from turnwright.engine.expressions.basics import Me, Not, Word
from turnwright.language.files import limits, units
from turnwright.language.files.document import Fields, Node
from turnwright.language.files.mistakes import closest, suggest
from turnwright.language.rules.book import OUTCOME, Rulebook
from turnwright.language.syntax import vocabulary as v
from turnwright.language.syntax.parsing import Token, Tree, parse
from turnwright.model.rules import FEET, NOTHING, Dice, Expr, Modifier, Number, Term, Trait
from turnwright.model.sheets import ITEM, KINDS, SIZES, Spec

DIE = re.compile(r"\d*d\d+")
PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
PROPERTY_TYPES = {
    "number": v.NUMBER,
    "distance": v.NUMBER,
    "flag": v.TRUTH,
    "word": v.WORD,
    "text": v.WORD,
    "words": v.WORD,
    "texts": v.WORD,
    "conditions": v.WORD,
    "size": v.WORD,
    "stat": v.STAT,
    "save": v.STAT,
    "skill": v.SKILL,
    "dice": v.DICE,
    "thing": v.ITEM,
    "steps": v.TRUTH,
}


class Typed(Struct):
    expr: Expr
    type: str
    settable: bool = False
    it_depth: int = 0  # The quantifier whose `it` it mentions, if any.
    on_use: tuple[Callable[[], None], ...] = ()  # A named result is kept only if it is read.

    def used(self) -> "Typed":
        for keep in self.on_use:
            keep()
        return self


Bound = dict[str, Typed]


class Scope(Struct):
    """One expression's text, and the names that are bound in it."""

    book: Rulebook
    node: Node
    offset: int = 0
    on_event: bool = False  # It is judged on the event's own frame, so `trigger.x` is just `x`.
    members: tuple[str, ...] = ()  # The type of `it`, for each quantifier around it.
    bound: Bound = field(default_factory=dict)
    within: tuple[str, ...] = ()
    depth: int = 0

    def compile(self, want: str, text: str | None = None) -> Expr:
        tree = parse(self.node, self.node.text() if text is None else text, self.offset)
        if want == v.DICE:
            return self.expect(self.with_modifiers(tree), want)
        return self.once(tree, want, lambda: Typed(self.expect(tree, want), want)).expr

    def once(self, tree: Tree, want: str, work_out: Callable[[], Typed]) -> Typed:
        """Procedures and formulas are compiled at each use, and most come out the same."""
        book = self.book
        if not book.is_checked(self.node) or (
            self.bound and any(tree.scan_values(self.bound.__contains__))
        ):
            return work_out()
        key, parts = (self.node, id(tree), want, self.on_event, self.members), book.parts
        if key in book.expressions:
            book.grow(self.node, book.expressions[key][2])
        else:
            book.expressions[key] = work_out(), tree, book.parts - parts
        typed: Typed = book.expressions[key][0]
        return typed

    def has_dice(self) -> bool:
        """Whether it is to be thrown, as far as its own words and its parameters tell."""
        tree = parse(self.node, self.node.text())
        passed = {name for name, typed in self.bound.items() if typed.type == v.DICE}
        return any(tree.scan_values(lambda word: word in passed or DIE.fullmatch(word)))

    def bonus(self) -> Expr:
        """A number that is added to a roll, or that one must reach."""
        return self.expect(self.with_modifiers(parse(self.node, self.node.text())), v.NUMBER)

    def with_modifiers(self, tree: Any) -> Any:
        """A score that is simply added stands for its modifier. `self.str` is the score itself."""
        if not isinstance(tree, Tree):
            return tree
        if tree.data == "name" and tree.children[0] in self.book.modifiers.keys() - self.bound:
            return Tree("call", [Token(self.book.modifiers[tree.children[0]]), tree])
        if tree.data == "sign" or (tree.data == "arithmetic" and tree.children[1] != "/"):
            return Tree(tree.data, [self.with_modifiers(child) for child in tree.children])
        return tree

    def place(self, text: str) -> Typed:
        typed = self.visit(parse(self.node, text))
        if not typed.settable:
            hint = "You can set a variable, a result such as amount, a counter, or hp."
            self.node.fail(f'"{text}" cannot be set', hint)
        return typed

    def template(self) -> Expr:
        """Text with {expressions} in it."""
        text = " ".join(self.node.text().split())
        parts: list[Expr] = []
        position = 0
        for found in PLACEHOLDER.finditer(text):
            scope = replace(self, offset=found.start(1))
            typed = scope.visit(parse(self.node, found[1], found.start(1)))
            if typed.type == v.DICE:
                self.node.fail("dice cannot be put in text", 'Throw them, and use "{amount}".')
            kind = v.WORD if typed.type in v.WORDS else typed.type
            parts += [Word(text[position : found.start()]), basics.Spelled(typed.expr, kind)]
            position = found.end()
        return basics.Joined([*parts, Word(text[position:])])

    def later(self) -> Expr:
        """A template that is seldom wanted. One from a bundled file is compiled only then."""
        if not self.book.is_bundled:
            return self.template()
        self.book.unwritten.append(later := basics.Later(self.template))
        return later

    def fail(self, at: Any, cause: str, hint: str = "") -> NoReturn:
        token = at if isinstance(at, Token) else next(at.scan_values(bool), None)
        if token is None:
            self.node.fail(cause, hint)
        self.node.fail(cause, hint, self.offset + (token.start_pos or 0), len(token))

    def unknown(self, token: Token, what: str, known: Collection[str]) -> NoReturn:
        hint = suggest(token, known)
        near = self.book.declared.get(closest(token, known) or "")
        head, _, tail = token.rpartition("-")
        if head in known and (tail.isdecimal() or tail in known or tail in v.NAMES):
            hint = "To subtract, put spaces around the minus sign."
        elif what == "name" and token in (
            *v.CREATURE_ATTRIBUTES,
            *self.book.budgets,
            *self.book.counters,
        ):
            hint = f'Say whose: "self.{token}".'
        elif near is not None:
            hint += f" It is declared at {near.source.name}:{near.line}:{near.column}."
        self.fail(token, f'unknown {what} "{token}"', hint)

    def pick(self, tree: Any, known: Collection[str], what: str) -> str:
        """The declared name that an argument must be."""
        if isinstance(tree, Tree) and tree.data != "name":
            self.fail(tree, f"the name of a {what} is wanted here")
        token = tree if isinstance(tree, Token) else tree.children[0]
        if token not in known:
            self.unknown(token, what, known)
        return str(token)

    def expect(self, tree: Tree, want: str) -> Expr:
        if want == v.DICE:
            return self.dice(tree)
        if tree.data == "choose" and want in (*v.WORDS[1:], v.OUTCOME):  # Either may be a name.
            wanted = want, v.TRUTH, want
            return basics.Either(*map(self.deeper(tree).expect, tree.children, wanted))
        if want == v.OUTCOME and (outcome := self.outcome(tree)):
            return outcome
        bare = want in v.WORDS and tree.data == "name" and not self.is_word(tree.children[0])
        if bare and not (want == v.WORD and tree.children[0] in self.book.formulas):
            return Word(self.literal(tree.children[0], want))
        typed = self.visit(tree)
        if want == v.TRUTH:
            return self.truth(typed)
        if (want, typed.type) == (v.WORD, v.OUTCOME):
            return outcomes.NameOf(typed.expr)
        same = typed.type == want or (want in v.WORDS and typed.type in v.WORDS)
        if not same and (want, typed.type) != (v.NUMBER, v.TRUTH):
            self.fail(tree, f"this gives a {typed.type}, where a {want} is wanted")
        return typed.expr

    def outcome(self, tree: Any) -> Expr | None:
        """One that is named outright, where an outcome is wanted."""
        if tree.data != "name" or tree.children[0] == OUTCOME:
            return None
        named = {each.name: each.id for each in self.book.rules.outcomes.values()}
        if (bound := self.bound.get(tree.children[0])) and bound.type == v.OUTCOME:
            return None
        return Number(named[self.pick(tree, named, "outcome")])

    def truth(self, typed: Typed) -> Expr:
        """Anything can be tested: it holds if it is there at all."""
        if typed.expr is NOTHING:
            return basics.FALSE
        if typed.type == v.SQUARE:
            return basics.Compare(typed.expr, Number(0), ">=")
        if typed.type == v.DICE:
            return basics.HasDice(typed.expr)
        return basics.HasWord(typed.expr) if typed.type in v.WORDS else typed.expr

    def yes_or_no(self, typed: Typed) -> Expr:
        """As 1 or 0, so that linking can put one side of `and` or `or` in place of the whole."""
        counted = typed.type in (v.NUMBER, v.CREATURE, v.ITEM)
        return basics.Compare(typed.expr, Number(0), "!=") if counted else self.truth(typed)

    def is_word(self, name: Any) -> bool:
        if name == OUTCOME and self.book.rules.outcomes:
            return True
        return name in self.bound or (name in v.NAMES and v.NAMES[name].result in v.WORDS[:4])

    def literal(self, token: Any, kind: str) -> str:
        book, rules = self.book, self.book.rules
        if kind == v.STAT:
            return rules.stat_named[self.pick(token, rules.stat_named, "stat")].name
        if kind == v.BUDGET:
            name = self.pick(token, [*book.budgets, "free"], "budget")
            return book.budgets[name].name if name in book.budgets else name
        if kind == v.WORD:
            self.fail(token, f'"{token}" is not a word that can be checked', "Put it in quotes.")
        known: dict[str, Collection[str]] = {
            v.SKILL: rules.skills,
            v.CUE: book.cues,
            v.ACTION: book.action_names,
        }
        return self.pick(token, known[kind], kind)

    def dice(self, tree: Any) -> Expr:
        if tree.data == "dice":
            count, _, sides = tree.children[0].partition("d")
            if not (int(count or 1) <= limits.DICE and 1 <= int(sides) <= limits.SIDES):
                cause = f"a roll can have up to {limits.DICE} dice of 1 to {limits.SIDES} sides"
                self.fail(tree, cause)
            return Dice([Term(int(count or 1), int(sides), NOTHING, "")])
        inner = self.deeper(tree)
        if tree.data == "many":
            dice = inner.dice(Tree("dice", tree.children[1:]))
            assert isinstance(dice, Dice)
            dice.terms[0].times = inner.expect(tree.children[0], v.NUMBER)
            return Dice(dice.terms)
        if tree.data == "choose":
            a, test, b = tree.children
            return basics.Either(inner.dice(a), inner.expect(test, v.TRUTH), inner.dice(b))
        if tree.data == "arithmetic" and tree.children[1] in "+-":
            a, sign, b = tree.children
            more = inner.dice(b) if sign == "+" else inner.flat(Tree("sign", [sign, b]))
            return self.add_dice(tree, inner.dice(a), more)
        name = tree.children[0] if tree.data == "name" else None
        if name in self.book.formulas and name not in self.bound:
            scope, body = inner.enter(tree.children[0], [])
            return scope.dice(body)
        typed = self.visit(tree)
        return typed.expr if typed.type == v.DICE else self.flat(tree)

    def flat(self, tree: Any) -> Dice:
        return Dice([Term(0, 0, self.expect(tree, v.NUMBER), "")])

    def add_dice(self, tree: Tree, a: Expr, b: Expr) -> Expr:
        if not (isinstance(a, Dice) and isinstance(b, Dice)):
            return basics.MoreDice(a, b)
        last, *_ = a.terms[-1:]
        if len(b.terms) == 1 and not b.terms[0].count and last.bonus is NOTHING and not last.times:
            return Dice([*a.terms[:-1], Term(last.count, last.sides, b.terms[0].bonus, "")])
        if sum(term.count for term in a.terms + b.terms) > limits.DICE:
            self.fail(tree, f"a roll can have up to {limits.DICE} dice")
        return Dice(a.terms + b.terms)

    def deeper(self, tree: Tree) -> "Scope":
        if self.depth >= limits.EXPRESSION_DEPTH:
            self.fail(tree, f"this is nested more than {limits.EXPRESSION_DEPTH} deep")
        self.book.grow(self.node)
        book, node, offset, on_event = self.book, self.node, self.offset, self.on_event
        return Scope(
            book, node, offset, on_event, self.members, self.bound, self.within, self.depth + 1
        )

    def visit(self, tree: Tree) -> Typed:
        method: Callable[..., Typed] = getattr(self.deeper(tree), f"_{tree.data}")
        return method(*tree.children)

    def _quantity(self, token: Token) -> Typed:
        value = units.feet(token)
        if value is None:
            value = units.seconds(token, self.book.rules.round_seconds)
        if value is None:
            self.fail(token, f"a number can be at most {limits.NUMBER:,}")
        return Typed(Number(value), v.NUMBER)

    def _dice(self, token: Token) -> Typed:
        hint = 'Roll them first with "throw", and then use "amount".'
        self.fail(token, "dice can only be added to other dice and to numbers", hint)

    def _many(self, count: Tree, token: Token) -> Typed:
        return self._dice(token)

    def _string(self, token: Token) -> Typed:
        return Typed(Word(token[1:-1]), v.WORD)

    def _list(self, *tokens: Token) -> Typed:
        return Typed(basics.Words([token[1:-1] for token in tokens]), v.WORD)

    def _sign(self, sign: Token, tree: Tree) -> Typed:
        return Typed(basics.Arithmetic(Number(0), self.expect(tree, v.NUMBER), sign), v.NUMBER)

    def _arithmetic(self, a: Tree, operator: Token, b: Tree) -> Typed:
        left, right = self.expect(a, v.NUMBER), self.expect(b, v.NUMBER)
        return Typed(basics.Arithmetic(left, right, str(operator)), v.NUMBER)

    def _compare(self, a: Tree, operator: Token, b: Tree) -> Typed:
        left = self.visit(a)
        if operator in ("==", "!=") and left.type in v.WORDS:
            same = basics.SameWord(left.expr, self.expect(b, left.type))
            return Typed(same if operator == "==" else Not(same), v.TRUTH)
        comparable = operator in ("==", "!=") and left.type in v.IDENTITIES
        want = left.type if comparable else v.NUMBER
        if not comparable and left.type not in (v.NUMBER, v.TRUTH):
            self.fail(a, f"this gives a {left.type}, where a number is wanted")
        return Typed(basics.Compare(left.expr, self.expect(b, want), str(operator)), v.TRUTH)

    def _negation(self, tree: Tree) -> Typed:
        return Typed(Not(self.expect(tree, v.TRUTH)), v.TRUTH)

    def _both(self, a: Tree, b: Tree) -> Typed:
        return Typed(
            basics.And(self.yes_or_no(self.visit(a)), self.yes_or_no(self.visit(b))), v.TRUTH
        )

    def _either(self, a: Tree, b: Tree) -> Typed:
        left, right = self.visit(a), self.visit(b)
        if left.type == right.type and left.type in (v.CREATURE, v.ITEM):
            return Typed(basics.Otherwise(left.expr, right.expr), left.type)
        return Typed(basics.Or(self.yes_or_no(left), self.yes_or_no(right)), v.TRUTH)

    def _choose(self, a: Tree, test: Tree, b: Tree) -> Typed:
        first = self.visit(a)
        choice = basics.Either(first.expr, self.expect(test, v.TRUTH), self.expect(b, first.type))
        return Typed(choice, first.type)

    def _within(self, a: Tree, feet: Tree, b: Tree) -> Typed:
        far = self.expect(feet, v.NUMBER)
        if feet.data == "quantity" and "zone" in str(feet.children[0]) and far.is_false():
            far = Number(FEET)  # On any other map, one's own zone is next to.
        near = creatures.Within(self.expect(a, v.CREATURE), far, self.expect(b, v.CREATURE))
        return Typed(near, v.TRUTH)

    def _name(self, name: Token) -> Typed:
        book = self.book
        if name in self.bound:
            typed = self.bound[name]
            if 0 < typed.it_depth < len(self.members):
                self.fail(name, f'"{name}" stands for "it", which means something else in here')
            return typed.used()
        if name == "it":
            if not self.members:
                self.fail(name, '"it" means something only after "where"')
            return Typed(groups.It(), self.members[-1], it_depth=len(self.members))
        if name in v.NAMES and not (name in v.NEWER and self.book.has_own(name)):
            return Typed(v.NAMES[name].build(), v.NAMES[name].result, v.NAMES[name].settable)
        if name in book.variables:
            return Typed(basics.Variable(str(name)), v.NUMBER, True)
        if name in book.rules.counts:
            return Typed(outcomes.Result(str(name)), v.NUMBER)
        if name == OUTCOME and book.rules.outcomes:
            return Typed(outcomes.LastOutcome(), v.OUTCOME, True)
        if name in book.rules.options:
            return Typed(situation.Option(str(name)), v.NUMBER)
        if name in book.formulas:
            return self.formula(name, [])
        if name in book.rules.edges:
            return Typed(situation.HasEdge(book.rules.edges[name].bit), v.TRUTH)
        if name in SIZES:
            return Typed(Number(SIZES.index(name)), v.NUMBER)
        if name in book.rules.stat_named:
            return self.creature_attribute(Me(), name)
        names = [*self.bound, *v.NAMES, *book.variables, *book.rules.options, *book.formulas]
        self.unknown(name, "name", [*names, *book.rules.stat_named, *book.rules.counts])

    def _attribute(self, tree: Tree, name: Token) -> Typed:
        frame = tree.children[0] if tree.data == "name" else None
        if f"{frame}.{name}" in self.bound:
            return self.bound[f"{frame}.{name}"].used()
        if frame in ("trigger", "readied"):
            return self.elsewhere(self._name(name), frame == "readied")
        owner = self.visit(tree)
        if isinstance(owner.expr, picks.Chosen):
            known = [*self.book.rules.stat_named, *v.CHALLENGE, *MODES, "size"]
            return Typed(picks.Figure(self.pick(name, known, "stat or speed")), v.NUMBER)
        if owner.type == v.CREATURE:
            return self.creature_attribute(owner.expr, name)
        if owner.type != v.ITEM:
            self.fail(name, f'a {owner.type} has no "{name}"')
        found = self.item_attribute(owner.expr, name)
        return found or self.unknown(name, "property", [*v.ITEM_ATTRIBUTES, *self.book.properties])

    def elsewhere(self, typed: Typed, readied: bool) -> Typed:
        if self.on_event and not readied:
            return typed
        return replace(typed, expr=basics.Elsewhere(typed.expr, readied))

    def creature_attribute(self, who: Expr, name: Token) -> Typed:
        book, rules = self.book, self.book.rules
        if name in ("hp", "max-hp") and not (rules.has_hp or book.is_checked(self.node)):
            self.fail(name, "these rules have no hit points", "Ask about a track instead.")
        if name in rules.track_named:
            return Typed(creatures.TrackOf(who, rules.track_named[name]), v.NUMBER, True)
        if name in v.CREATURE_ATTRIBUTES:
            entry = v.CREATURE_ATTRIBUTES[name]
            return Typed(entry.build(who), entry.result, entry.settable)
        if name in rules.stat_named:
            return Typed(creatures.StatOf(who, rules.stat_named[name]), v.NUMBER)
        if name in book.budgets:
            return Typed(creatures.Left(who, book.budgets[name]), v.NUMBER)
        if name in book.counters:
            return Typed(creatures.Counter(who, str(name)), book.counters[name], True)
        if name in rules.condition_named and rules.valued & rules.condition_named[name].bit:
            return Typed(creatures.ValueOf(who, rules.condition_named[name]), v.NUMBER)
        if name in rules.condition_named:
            return Typed(creatures.HasCondition(who, rules.condition_named[name].bit), v.TRUTH)
        if name in v.CHALLENGE:
            eighths = creatures.Challenge(who)
            return Typed(basics.Arithmetic(eighths, Number(v.CHALLENGE[name]), "/"), v.NUMBER)
        known = [*v.CREATURE_ATTRIBUTES, *rules.stat_named, *book.budgets, *book.counters]
        self.unknown(name, "stat, budget, counter or condition", [*known, *rules.condition_named])

    def item_attribute(self, item: Expr, name: str) -> Typed | None:
        own = name in self.book.properties or name in self.book.tags or name in self.book.library
        if name in v.ITEM_ATTRIBUTES and not (own and name in v.NEWER_OF_ITEMS):
            entry = v.ITEM_ATTRIBUTES[name]
            return Typed(entry.build(item), entry.result, entry.settable)
        if name not in self.book.properties:
            return None
        declared = self.book.properties[name]
        node = items.Rider if declared.kind == "thing" else items.Property
        return Typed(node(item, declared.index), PROPERTY_TYPES[declared.kind])

    def _is(self, tree: Any, negated: Token | None, name: Token, link: Any, other: Any) -> Typed:
        if link == "of":
            test = self.truth(self._call(name, tree, other))
        elif link == "by":
            origin = self.visit(other)
            if origin.type not in (v.CREATURE, v.ITEM):
                self.fail(other, "a condition is by a creature or by an item")
            who, trait = self.expect(tree, v.CREATURE), self.condition(name)
            test = creatures.HasConditionFrom(who, origin.expr, trait, origin.type == v.ITEM)
        else:
            test = self.state_of(tree, name)
        return Typed(Not(test) if negated else test, v.TRUTH)

    def condition(self, tree: Any) -> Trait:
        named = self.book.rules.condition_named
        return named[self.pick(tree, named, "condition")]

    def state_of(self, tree: Tree, name: Token) -> Expr:
        subject, book = self.visit(tree), self.book
        if isinstance(subject.expr, picks.Chosen):
            return picks.ChosenIs(self.pick(name, [*book.tags, *SIZES], "tag"))
        if subject.type in v.WORDS:
            return basics.SameWord(subject.expr, self.expect(Tree("name", [name]), subject.type))
        if (
            subject.type == v.OUTCOME
            or name in self.bound
            or (name in v.NAMES and v.NAMES[name].result == subject.type and name not in KINDS)
        ):
            return basics.Compare(
                subject.expr, self.expect(Tree("name", [name]), subject.type), "=="
            )
        if subject.type == v.CREATURE and name in book.rules.condition_named:
            return creatures.HasCondition(subject.expr, book.rules.condition_named[name].bit)
        if name in book.formulas:
            return self.truth(self.formula(name, [tree]))
        if subject.type == v.SQUARE:
            return v.SQUARE_STATES[self.pick(name, v.SQUARE_STATES, "terrain")].build(subject.expr)
        if subject.type == v.ITEM:
            if found := self.item_attribute(subject.expr, name):
                return self.truth(found)
            if name in book.tags or name in book.library:  # The library is long to list.
                return items.Tagged(subject.expr, Word(str(name)))
            known = [*book.tags, *book.library, *v.ITEM_ATTRIBUTES, *book.properties]
            return items.Tagged(subject.expr, Word(self.pick(name, known, "tag")))
        if subject.type != v.CREATURE:
            self.fail(name, f'"is" says nothing about a {subject.type}', 'Compare it with "==".')
        if name in v.CREATURE_STATES:
            return v.CREATURE_STATES[name].build(subject.expr)
        if name in SIZES:
            return basics.Compare(creatures.Size(subject.expr), Number(SIZES.index(name)), "==")
        known = [*book.rules.condition_named, *v.CREATURE_STATES, *SIZES, *book.tags]
        return creatures.HasOnSheet(subject.expr, Word(self.pick(name, known, "condition")))

    def _has(self, tree: Tree, name: Token) -> Typed:
        subject, rules = self.visit(tree), self.book.rules
        if subject.type == v.ITEM:
            if name in KINDS or name in self.book.tags:
                return Typed(items.Tagged(subject.expr, Word(str(name))), v.TRUTH)
            known = [*self.book.properties, "damage", "reach", "range", "light", "sequence", "cost"]
            stated = Word(self.pick(name, [*known, *self.book.tags], "property"))
            return Typed(items.Stated(subject.expr, stated), v.TRUTH)
        if name in rules.condition_named and name not in rules.features:
            return self._is(tree, None, name, None, None)
        if name not in rules.features:
            self.unknown(name, "feature", [*rules.features, *self.book.shelves.names("features")])
        feature = rules.features[name]
        return Typed(creatures.HasFeature(self.expect(tree, v.CREATURE), feature.bit), v.TRUTH)

    def _verb(self, a: Tree, name: Token, b: Tree) -> Typed:
        if name == "costs" and a.data == "name" and a.children[0] in ("trigger", "readied"):
            return self.elsewhere(self._call(name, b), a.children[0] == "readied")
        return self._call(name, a, b)

    def _call(self, name: Token, *arguments: Tree) -> Typed:
        if name in self.book.formulas:
            return self.formula(name, list(arguments))
        if name in v.SPECIAL_FUNCTIONS:
            return self.special(name, list(arguments))
        if name not in v.FUNCTIONS:
            self.unknown(
                name, "function", [*v.FUNCTIONS, *v.SPECIAL_FUNCTIONS, *self.book.formulas]
            )
        entry = v.FUNCTIONS[name]
        if len(arguments) != len(entry.takes):
            self.fail(name, f'"{name}" takes: {", ".join(entry.takes)}')
        values = map(self.expect, arguments, entry.takes)
        return Typed(entry.build(*values), entry.result)

    def special(self, name: Token, arguments: list[Tree]) -> Typed:
        book, first = self.book, arguments[0]
        wanted = (
            (1,) if name in ("said", "costs") else (1, 2, 3) if name in ("edge", "bonus") else (2,)
        )
        if name == "level" and len(arguments) == 3:
            who, cause = self.expect(first, v.CREATURE), self.expect(arguments[2], v.ITEM)
            return Typed(creatures.LevelFrom(who, cause, self.condition(arguments[1])), v.NUMBER)
        if len(arguments) not in wanted:
            self.fail(
                name, f'"{name}" has the wrong number of arguments', v.SPECIAL_FUNCTIONS[name]
            )
        if name == "said":
            book.flags.add(keyword := self.pick(first, book.keywords, "keyword"))
            return Typed(situation.Said(keyword), v.TRUTH)
        if name == "costs":
            budget = book.budgets[self.pick(first, book.budgets, "budget")]
            return Typed(situation.Costs(budget), v.TRUTH)
        if name in ("edge", "bonus"):
            kind = book.rules.rolls[self.pick(first, book.rules.rolls, "roll")]
            given = map(self.expect, arguments[1:], (v.STAT, v.SKILL))
            stat, skill, *_ = *given, NOTHING, NOTHING
            return Typed(situation.Foreseen(kind, name == "edge", stat, skill), v.NUMBER)
        if name == "immune":
            bit = self.condition(arguments[1]).bit
            return Typed(creatures.IsImmune(self.expect(first, v.CREATURE), bit), v.TRUTH)
        if name == "level" and book.rules.valued & (trait := self.condition(arguments[1])).bit:
            return Typed(creatures.ValueOf(self.expect(first, v.CREATURE), trait), v.NUMBER)
        who, what = self.expect(first, v.CREATURE), name.removesuffix("-of")
        result = {"note": v.WORD, "source": v.CREATURE, "cause": v.ITEM}.get(what, v.NUMBER)
        return Typed(creatures.OfEffect(who, self.condition(arguments[1]), what), result)

    def formula(self, name: Token, arguments: list[Tree]) -> Typed:
        scope, body = self.enter(name, arguments)
        return scope.once(body, "", lambda: scope.visit(body))

    def enter(self, name: Token, arguments: list[Tree]) -> tuple["Scope", Tree]:
        """A formula's body, and the scope in which its parameters stand for the arguments."""
        formula = self.book.formulas[name]
        self.book.called.add(formula.name)
        if name in self.within:
            self.fail(name, f"these formulas loop: {' -> '.join([*self.within, name])}")
        if len(arguments) != len(formula.parameters):
            self.fail(name, f'"{name}" takes: {", ".join(formula.parameters) or "nothing"}')
        bound = {}
        for parameter, tree in zip(formula.parameters, arguments, strict=True):
            depths = [
                len(self.members) if token == "it" else self.bound[token].it_depth
                for token in tree.scan_values(lambda token: token == "it" or token in self.bound)
            ]
            bound[parameter] = replace(self.visit(tree), it_depth=max(depths, default=0))
        within = (*self.within, str(name))
        return replace(self, node=formula.node, offset=0, bound=bound, within=within), formula.tree

    def group(self, tree: Any) -> tuple[groups.Group, "Scope"]:
        """The group, and the scope in which `it` is one of its members."""
        name, of, where = tree.children
        kind = (
            v.CREATURE if self.pick(name, v.GROUPS, "group") in groups.CREATURE_GROUPS else v.ITEM
        )
        inner = replace(self, members=(*self.members, kind))
        owner = Me() if of is None else self.expect(of, v.CREATURE)
        test = None if where is None else inner.expect(where, v.TRUTH)
        return groups.Group(str(name), owner, test), inner

    def _quantified(self, quantifier: Token, tree: Tree) -> Typed:
        group, inner = self.group(tree)
        member = inner.members[-1]
        if quantifier == "nearest" and member != v.CREATURE:
            self.fail(quantifier, '"nearest" is for creatures and objects')
        if quantifier == "no":
            return Typed(Not(groups.Quantified("any", group, None)), v.TRUTH)
        result = {"any": v.TRUTH, "count": v.NUMBER}.get(quantifier, member)
        return Typed(groups.Quantified(str(quantifier), group, None), result)

    def _aggregate(self, how: Token, value: Tree, tree: Tree) -> Typed:
        group, inner = self.group(tree)
        each = inner.expect(value, v.NUMBER)
        if how == "sum":
            return Typed(groups.Quantified("total", group, each), v.NUMBER)
        rank = each if how == "lowest" else basics.Arithmetic(Number(0), each, "-")
        return Typed(groups.Quantified("lowest", group, rank), inner.members[-1])


def expression(
    book: Rulebook,
    fields: Fields,
    key: str,
    want: str = v.NUMBER,
    on_event: bool = False,
    bound: Bound | None = None,
) -> Expr | None:
    """The expression under a key, if the key is there."""
    return (
        Scope(book, fields[key], on_event=on_event, bound=bound or {}).compile(want)
        if key in fields
        else None
    )


def never_holds(test: Expr | None) -> bool:
    """Whether a test is false for every thing, as it is where a parameter was not given."""
    if isinstance(test, basics.And | basics.Or):
        return (any if isinstance(test, basics.And) else all)(map(never_holds, (test.a, test.b)))
    if test is None or any(isinstance(node, basics.Item) for node in nodes_in(test)):
        return False
    return test.linked(Spec("", ITEM)).is_false()


def nodes_in(part: Any) -> Iterator[object]:
    """A compiled expression's nodes and groups, or those of a modifier's expressions."""
    waiting, kinds = [part], (Expr, groups.Group, Modifier)
    while waiting:
        if isinstance(node := waiting.pop(), kinds):
            yield node
            waiting += reversed((node.__getstate__() or {}).values())  # type: ignore[attr-defined]
