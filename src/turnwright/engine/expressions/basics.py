"""Constants, arithmetic, logic, text, and the roles and results in a frame."""

from collections.abc import Callable
from typing import Final

from mypy_extensions import i64

from turnwright.board.grid import NOWHERE
from turnwright.engine.space import place_in_words
from turnwright.model.frames import Frame
from turnwright.model.rules import LARGEST, NOTHING, Dice, Expr, Number
from turnwright.model.sheets import Spec
from turnwright.model.state import Creature, State

FIELDS: Final = (
    "actor",
    "source",
    "cause",
    "square",
    "origin",
    "amount",
    "excess",
    "mark",
    "total",
    "natural",
)
WORD_FIELDS: Final = ("stat", "skill", "text", "cue", "action")
OPERATORS: Final = ("+", "-", "*", "/", "min", "max")
COMPARISONS: Final = ("<=", ">", "==", "!=", "<", ">=")  # Each beside its opposite.


class Unary(Expr):
    def __init__(self, a: Expr) -> None:
        self.a: Final = a


class Binary(Expr):
    def __init__(self, a: Expr, b: Expr) -> None:
        self.a: Final = a
        self.b: Final = b


class Ternary(Expr):
    def __init__(self, a: Expr, b: Expr, c: Expr) -> None:
        self.a: Final = a
        self.b: Final = b
        self.c: Final = c


class Combination(Binary):
    """It reads nothing but its two parts."""

    def is_inward(self, s: State, c: Creature) -> bool:
        return self.a.is_inward(s, c) and self.b.is_inward(s, c)

    def needed_by_parts(self, truth: bool, both: bool) -> int:
        """What `needs` says, for both parts to come out so, or else for either."""
        a, b = self.a.needs(truth), self.b.needs(truth)
        return (a or b) if both else a | b if a and b else 0


class Word(Expr):
    def __init__(self, value: str) -> None:
        self.value = value

    def word(self, s: State, f: Frame) -> str:
        return self.value


class Words(Word):
    """A list of words, which reads as its entries with commas between."""

    def __init__(self, entries: list[str]) -> None:
        super().__init__(", ".join(entries))
        self.entries = entries

    def words(self, s: State, f: Frame) -> list[str]:
        return self.entries


TRUE: Final = Number(1)
FALSE: Final = Number(0)


def truth(value: bool) -> Expr:
    return TRUE if value else FALSE


def fixed_number(a: Expr) -> int | None:
    return a.value if isinstance(a, Number) else 0 if a is NOTHING else None


def fixed_word(a: Expr) -> str | None:
    return a.value if isinstance(a, Word) else "" if a is NOTHING else None


class Arithmetic(Binary):
    def __init__(self, a: Expr, b: Expr, operator: str) -> None:
        super().__init__(a, b)
        self.operator: i64 = OPERATORS.index(operator)

    def num(self, s: State, f: Frame) -> int:
        return self.of(self.a.num(s, f), self.b.num(s, f))

    def linked(self, spec: Spec) -> Expr:
        a, b = self.a.linked(spec), self.b.linked(spec)
        x, y = fixed_number(a), fixed_number(b)
        if x is None or y is None:
            return Arithmetic(a, b, OPERATORS[self.operator])
        return Number(self.of(x, y))

    def of(self, a: int, b: int) -> int:
        operator = self.operator
        if operator == 0:
            return a + b
        if operator == 1:
            return a - b
        if operator == 2:
            return max(-LARGEST, min(LARGEST, a * b))
        if operator == 3:
            return a // b if b else 0
        return min(a, b) if operator == 4 else max(a, b)


class Compare(Combination):
    def __init__(self, a: Expr, b: Expr, operator: str) -> None:
        super().__init__(a, b)
        self.operator: i64 = COMPARISONS.index(operator)

    def num(self, s: State, f: Frame) -> int:
        if isinstance(self.b, Number):
            return self.of(self.a.num(s, f), self.b.value)
        return self.of(self.a.num(s, f), self.b.num(s, f))

    def opposite(self) -> Expr:
        return Compare(self.a, self.b, COMPARISONS[self.operator ^ 1])

    def linked(self, spec: Spec) -> Expr:
        a, b = self.a.linked(spec), self.b.linked(spec)
        x, y = fixed_number(a), fixed_number(b)
        if x is None or y is None:
            return Compare(a, b, COMPARISONS[self.operator])
        return truth(self.of(x, y))

    def of(self, a: int, b: int) -> bool:
        operator = self.operator
        if operator == 0:
            return a <= b
        if operator == 1:
            return a > b
        if operator == 2:
            return a == b
        if operator == 3:
            return a != b
        return a < b if operator == 4 else a >= b


class SameWord(Binary):
    def num(self, s: State, f: Frame) -> int:
        return self.a.word(s, f) == self.b.word(s, f)

    def linked(self, spec: Spec) -> Expr:
        a, b = self.a.linked(spec), self.b.linked(spec)
        x, y = fixed_word(a), fixed_word(b)
        return SameWord(a, b) if x is None or y is None else truth(x == y)


class And(Combination):
    def __init__(self, a: Expr, b: Expr) -> None:
        if isinstance(a, And):  # In a chain, the first test is then reached at once.
            b = And(a.b, b)
            a = a.a
        super().__init__(a, b)

    def num(self, s: State, f: Frame) -> int:
        return self.a.num(s, f) != 0 and self.b.num(s, f) != 0

    def needs(self, truth: bool) -> int:
        return self.needed_by_parts(truth, both=truth)

    def linked(self, spec: Spec) -> Expr:
        a, b = self.a.linked(spec), self.b.linked(spec)
        if a.is_false() or b.is_false():
            return FALSE
        return b if a.is_true() else a if b.is_true() else And(a, b)


class Or(Combination):
    def __init__(self, a: Expr, b: Expr) -> None:
        if isinstance(a, Or):
            b = Or(a.b, b)
            a = a.a
        super().__init__(a, b)

    def num(self, s: State, f: Frame) -> int:
        return self.a.num(s, f) != 0 or self.b.num(s, f) != 0

    def needs(self, truth: bool) -> int:
        return self.needed_by_parts(truth, both=not truth)

    def linked(self, spec: Spec) -> Expr:
        a, b = self.a.linked(spec), self.b.linked(spec)
        if a.is_true() or b.is_true():
            return TRUE
        return b if a.is_false() else a if b.is_false() else Or(a, b)


class Otherwise(Binary):
    """`or` between creatures or items: the first that is not missing."""

    def num(self, s: State, f: Frame) -> int:
        return self.a.num(s, f) or self.b.num(s, f)


class Not(Unary):
    def num(self, s: State, f: Frame) -> int:
        return self.a.num(s, f) == 0

    def needs(self, truth: bool) -> int:
        return self.a.needs(not truth)

    def is_inward(self, s: State, c: Creature) -> bool:
        return self.a.is_inward(s, c)

    def linked(self, spec: Spec) -> Expr:
        a = self.a.linked(spec)
        if isinstance(a, Compare):
            return a.opposite()
        return TRUE if a.is_false() else FALSE if a.is_true() else Not(a)


class Either(Ternary):
    """a if b else c."""

    def num(self, s: State, f: Frame) -> int:
        return (self.a if self.b.num(s, f) else self.c).num(s, f)

    def word(self, s: State, f: Frame) -> str:
        return (self.a if self.b.num(s, f) else self.c).word(s, f)

    def dice(self, s: State, f: Frame) -> Dice:
        return (self.a if self.b.num(s, f) else self.c).dice(s, f)

    def words(self, s: State, f: Frame) -> list[str]:
        return (self.a if self.b.num(s, f) else self.c).words(s, f)

    def linked(self, spec: Spec) -> Expr:
        a, test, c = self.a.linked(spec), self.b.linked(spec), self.c.linked(spec)
        return a if test.is_true() else c if test.is_false() else Either(a, test, c)


class HasWord(Unary):
    def num(self, s: State, f: Frame) -> int:
        return self.a.word(s, f) != ""

    def linked(self, spec: Spec) -> Expr:
        word = fixed_word(self.a.linked(spec))
        return self if word is None else truth(word != "")


class HasDice(Unary):
    def num(self, s: State, f: Frame) -> int:
        return len(self.a.dice(s, f).terms) > 0


class WordCount(Unary):
    def num(self, s: State, f: Frame) -> int:
        return len(self.a.word(s, f).split())


class Entries(Unary):
    def num(self, s: State, f: Frame) -> int:
        return len(self.a.words(s, f))


class Entry(Binary):
    """The bth entry of a list, from 1."""

    def word(self, s: State, f: Frame) -> str:
        entries, index = self.a.words(s, f), self.b.num(s, f)
        return entries[index - 1] if 1 <= index <= len(entries) else ""


class ListedIn(Binary):
    def num(self, s: State, f: Frame) -> int:
        return self.a.word(s, f) in self.b.words(s, f)

    def linked(self, spec: Spec) -> Expr:
        b = self.b.linked(spec)
        if isinstance(b, Words) and isinstance(self.a, Word):
            return truth(self.a.value in b.entries)
        return FALSE if b is NOTHING else ListedIn(self.a, b)


class Later(Expr):
    """Text that is compiled when it is first wanted."""

    def __init__(self, write: Callable[[], Expr]) -> None:
        self.write = write
        self.text: Expr | None = None

    def written(self) -> Expr:
        if self.text is None:
            self.text = self.write()
        return self.text

    def word(self, s: State, f: Frame) -> str:
        return self.written().word(s, f)


class Joined(Expr):
    def __init__(self, parts: list[Expr]) -> None:
        self.parts = parts

    def word(self, s: State, f: Frame) -> str:
        return "".join([part.word(s, f) for part in self.parts])


class Spelled(Unary):
    """A value of any type, as it reads in a sentence."""

    def __init__(self, a: Expr, kind: str) -> None:
        super().__init__(a)
        self.kind = kind

    def word(self, s: State, f: Frame) -> str:
        if self.kind == "word":
            return self.a.word(s, f)
        value = self.a.num(s, f)
        if self.kind == "creature":
            return s.name(value)
        if self.kind == "item":
            return s.things[value].spec.name
        if self.kind == "outcome":
            return s.rules.outcomes[value].wording if value in s.rules.outcomes else "no outcome"
        if self.kind == "square":
            return "the spot" if value == NOWHERE else place_in_words(s, value)
        return str(int(value))


class Me(Expr):
    def num(self, s: State, f: Frame) -> int:
        return f.me

    def store(self, s: State, f: Frame, value: int) -> None:
        f.me = value


class Target(Expr):
    def num(self, s: State, f: Frame) -> int:
        return f.target

    def store(self, s: State, f: Frame, value: int) -> None:
        f.target = value


class Item(Expr):
    def num(self, s: State, f: Frame) -> int:
        return f.item

    def store(self, s: State, f: Frame, value: int) -> None:
        f.item = value


class Success(Expr):
    def num(self, s: State, f: Frame) -> int:
        return f.success

    def store(self, s: State, f: Frame, value: int) -> None:
        f.success = value != 0


class Critical(Expr):
    def num(self, s: State, f: Frame) -> int:
        return f.critical

    def store(self, s: State, f: Frame, value: int) -> None:
        f.critical = value != 0


class Field(Expr):
    """One of FIELDS."""

    def __init__(self, name: str) -> None:
        self.index: i64 = FIELDS.index(name)

    def num(self, s: State, f: Frame) -> int:
        index = self.index
        if index < 3:
            return f.actor if index == 0 else f.source if index == 1 else f.kept
        if index < 5:
            return f.square if index == 3 else f.origin
        if index == 5:
            return f.amount
        if index < 8:
            return f.excess if index == 6 else f.mark
        s.tally.totals_read = True
        return f.total if index == 8 else f.natural

    def store(self, s: State, f: Frame, value: int) -> None:
        name = FIELDS[self.index]
        if name == "amount":
            f.amount = value
        elif name == "mark":
            f.mark = value
        elif name == "total":
            f.total = value
        elif name == "square":
            f.square = value
        elif name == "origin":
            f.origin = value


class WordField(Expr):
    """One of WORD_FIELDS."""

    def __init__(self, name: str) -> None:
        self.index = WORD_FIELDS.index(name)

    def word(self, s: State, f: Frame) -> str:
        index = self.index
        if index == 4:
            return "" if f.action is None else f.action.name
        return f.stat if index == 0 else f.skill if index == 1 else f.text if index == 2 else f.cue


class Variable(Expr):
    def __init__(self, name: str) -> None:
        self.name = name
        self.alone = [{name: 0}, {name: 1}]  # Mostly it is a truth, and the frame's only value.
        self.is_total = name.endswith((".total", ".natural"))

    def num(self, s: State, f: Frame) -> int:
        if self.is_total:
            s.tally.totals_read = True
        return f.values.get(self.name, 0)

    def store(self, s: State, f: Frame, value: int) -> None:
        if len(f.values) == 0 and 0 <= value <= 1:
            f.values = self.alone[value]
        else:
            f.values = f.values.copy()
            f.values[self.name] = value


def is_total(expr: Expr) -> bool:
    """Whether it is a roll's `total` or `natural`, under that name or one that `as` gave."""
    if isinstance(expr, Variable):
        return expr.is_total
    return isinstance(expr, Field) and FIELDS[expr.index] in ("total", "natural")


class Elsewhere(Unary):
    """An expression judged in another frame: the triggering event's, or the readied action's."""

    def __init__(self, a: Expr, readied: bool) -> None:
        super().__init__(a)
        self.readied = readied

    def frame(self, s: State, f: Frame) -> Frame:
        other = f.inner if self.readied else s.stack[f.cause] if f.cause >= 0 else None
        return Frame(0) if other is None else other

    def num(self, s: State, f: Frame) -> int:
        return self.a.num(s, self.frame(s, f))

    def word(self, s: State, f: Frame) -> str:
        return self.a.word(s, self.frame(s, f))

    def words(self, s: State, f: Frame) -> list[str]:
        return self.a.words(s, self.frame(s, f))

    def store(self, s: State, f: Frame, value: int) -> None:
        self.a.store(s, self.frame(s, f), value)


class MoreDice(Binary):
    def dice(self, s: State, f: Frame) -> Dice:
        return Dice(self.a.dice(s, f).terms + self.b.dice(s, f).terms)

    def linked(self, spec: Spec) -> Expr:
        return MoreDice(self.a.linked(spec), self.b.linked(spec))
