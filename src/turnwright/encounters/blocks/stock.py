"""Finding which of the rule set's own creatures an encounter's creature starts from."""

import re

from turnwright.language.files.document import Node
from turnwright.language.files.mistakes import closest
from turnwright.language.rules import Rulebook

STOCK_KEYS = ("monster", "character")


def kind_of(name: str) -> str:
    return re.sub(r"-?\d+$", "", name)


def stock_entry(book: Rulebook, name: str, node: Node) -> tuple[Node, Node] | None:
    """The word that names the stat block, and the stat block.

    A creature that names none, and has no hit points of its own, goes by its id.
    """
    given = node.given()
    named = [key for key in given if key in STOCK_KEYS and key not in book.rules.stat_named]
    if not named:
        bare = not {"hp", "max-hp", "from", "class"} & given.keys()
        kind = name if name in book.bestiary else kind_of(name)
        return (
            (node.label.like(kind), book.bestiary[kind]) if bare and kind in book.bestiary else None
        )
    word = given[named[0]]
    if rivals := [*named[1:], *{"from"} & given.keys()]:
        given[rivals[0]].label.fail(
            f'"{named[0]}" and "{rivals[0]}" both name a stat block', "Keep one."
        )
    if not book.bestiary:
        word.fail(f"{book.rules.title} has no creatures of its own", 'Use "from", or give "hp".')
    return word, book.bestiary[word.choice(book.bestiary, named[0])]


def hint_for(book: Rulebook, name: str) -> str:
    """For a creature with no hit points, which may have meant one of the rule set's."""
    if near := closest(kind_of(name), book.bestiary, 70):
        return f'Or did you mean "{near}", which the rules have?'
    return f'Or start from one, as in "monster: {min(book.bestiary)}".' if book.bestiary else ""
