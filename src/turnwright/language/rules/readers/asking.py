"""Reading what a rule set says about asking less."""

from turnwright.language.rules.book import Rulebook
from turnwright.language.rules.references import read_condition
from turnwright.language.syntax.keys import ASKING


def define_asking(book: Rulebook) -> None:
    if "asking" not in book.source:
        return
    fields = book.source["asking"].fields(ASKING, '"asking"', book.report)
    asking, named = book.rules.asking, book.rules.condition_named
    asking.quiet = fields.flag("quiet")
    asking.cheapest = fields.flag("cheapest")
    asking.together = fields.flag("together")
    for word in fields.words("postures"):
        # The ground lies under games that have no such condition, too.
        if word.name() in named or word.source.name != book.layers[0].name:
            asking.postures |= read_condition(book, word).bit
