"""Reading a game's own way of judging a fight before it is played."""

import re
from collections.abc import Callable
from typing import TypeVar

from msgspec import Struct

from turnwright.language.files.document import Node
from turnwright.language.rules.book import Rulebook
from turnwright.language.rules.expressions import Scope, expression
from turnwright.language.syntax import vocabulary as v
from turnwright.language.syntax.difficulty import DIFFICULTY
from turnwright.model.rules import Expr, Number

T = TypeVar("T")

ROW = re.compile(r"(-?[0-9]{1,9})(?:/([1-9][0-9]{0,3}))?")
NEEDED = ("grades", "level", "budgets", "rating")


class Difficulty(Struct, frozen=True):
    unit: str
    grades: list[str]
    level: Expr
    budgets: dict[int, list[int]]
    rating: Expr
    rated: Expr
    costs: dict[int, int]


def read_difficulty(book: Rulebook) -> Difficulty | None:
    node = book.source.get("difficulty")
    if node is None:
        return None
    fields = node.fields(DIFFICULTY, '"difficulty"', book.report)
    for key in NEEDED:
        if key not in fields or not fields[key].value:
            node.label.fail(f'"difficulty" needs "{key}"', DIFFICULTY[key][1])
    grades = [word.text() for word in fields.words("grades")]

    def budgets(row: Node) -> list[int]:
        numbers = [word.number(0) for word in row.words()]
        if len(numbers) != len(grades) or numbers != sorted(numbers):
            row.fail(f"a row has a rising number for each of: {', '.join(grades)}")
        return numbers

    costs, parts = fields.get("costs", node.like({})), fields.number("parts", 1, least=1)
    return Difficulty(
        fields.text("unit", "points"),
        grades,
        Scope(book, fields["level"]).compile(v.NUMBER),
        _rows(fields["budgets"], 1, budgets),
        Scope(book, fields["rating"]).compile(v.NUMBER),
        expression(book, fields, "rated", v.TRUTH) or Number(1),
        _rows(costs, parts, lambda row: row.number(0)),
    )


def _rows(table: Node, parts: int, read: Callable[[Node], T]) -> dict[int, T]:
    rows = {}
    for key, row in table.entries().items():
        found = ROW.fullmatch(key.strip())
        if found is None or int(found[1]) * parts % int(found[2] or 1):
            hint = 'For a fraction, say how many "parts" make 1.'
            row.label.fail(f'"{key[:40]}" is not a number that a row can have', hint)
        number = int(found[1]) * parts // int(found[2] or 1)
        if number in rows:
            row.label.fail(f'the row "{key}" is given twice')
        rows[number] = read(row)
    return rows
