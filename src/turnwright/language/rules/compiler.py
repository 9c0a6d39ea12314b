"""Compiling a rule set: first every name is declared, then everything that uses one is defined."""

from dataclasses import replace
from functools import lru_cache

from turnwright.engine.schedules.order import ROLL_ORDER
from turnwright.language.rules.book import Rulebook
from turnwright.language.rules.declarations import declare
from turnwright.language.rules.definitions import define
from turnwright.language.rules.layers import Layer, without_chapters
from turnwright.language.rules.sections import merge_layers, read_sections
from turnwright.language.syntax import keys
from turnwright.model.rules import RuleSet


@lru_cache(maxsize=16)
def compile_rules(layers: tuple[Layer, ...]) -> Rulebook:
    """The rule set that these files make. Raises InvalidFile with all their mistakes."""
    layers = tuple(replace(layer, parsed=layer.node()) for layer in layers)
    *_, top = without_chapters(layers)
    rules = RuleSet(top.stem)
    book = Rulebook(rules, layers, top)
    book.source = merge_layers(book).fields(keys.FILE, "a rules file", book.report)
    for stage in (read_sections, declare, define):
        with book.report.catching():
            stage(book)
    book.report.close()
    rules.programs[ROLL_ORDER.key] = ROLL_ORDER
    for action in rules.actions:
        for form in action.forms:
            form.flags = [part for part in form.parts if part in book.flags]
    return book
