"""Compiling a rule set: first every name is declared, then everything that uses one is defined."""

import re
from functools import lru_cache

from turnwright.engine.schedules.order import ROLL_ORDER
from turnwright.language.rules.book import Rulebook
from turnwright.language.rules.declarations import declare
from turnwright.language.rules.definitions import define
from turnwright.language.rules.layering.layers import Layer, without_chapters
from turnwright.language.rules.layering.mentions import Mentions
from turnwright.language.rules.layering.shelves import Place, Shelves, shelves_of
from turnwright.language.rules.readers.perils import find_perils
from turnwright.language.rules.sections import merge_layers, read_sections
from turnwright.language.syntax import keys
from turnwright.model.rules import RuleSet

SAID = re.compile(r"said\(\s*([\w-]+)")


def compile_rules(layers: tuple[Layer, ...], said: Mentions | None = None) -> Rulebook:
    """The rule set that these files make, with what is `said` taken off its shelves.

    Raises InvalidFile with all their mistakes.
    """
    shelves = shelves_of(layers)
    return compile_taken(shelves, shelves.closure(shelves.always, said or Mentions()))


def with_more(book: Rulebook, said: Mentions) -> Rulebook:
    """The same rule set with more taken off its shelves; or the book itself, if it has all that."""
    taken = book.shelves.closure(book.taken, said)
    return book if taken is book.taken else compile_taken(book.shelves, taken)


@lru_cache(maxsize=32)
def compile_taken(shelves: Shelves, taken: frozenset[Place]) -> Rulebook:
    layers = shelves.with_only(taken)
    *_, top = without_chapters(layers)
    rules = RuleSet(top.stem)
    book = Rulebook(rules, layers, top, shelves, taken)
    book.source = merge_layers(book).fields(keys.FILE, "a rules file", book.report)
    for stage in (read_sections, declare, define):
        with book.report.catching():
            stage(book)
    book.report.close()
    find_perils(book)
    rules.programs[ROLL_ORDER.key] = ROLL_ORDER
    # Steps that are written only when they run have not yet asked about theirs.
    book.flags.update(word for layer in layers for word in SAID.findall(layer.text))
    for action in rules.actions:
        for form in action.forms:
            form.flags = [part for part in form.parts if part in book.flags]
    return book
