"""Reading `creature`: which of the rule set's creatures a thing or an action can choose."""

from turnwright.language.files.document import Node, Report
from turnwright.language.rules.book import Rulebook
from turnwright.language.rules.expressions import Scope, expression
from turnwright.language.syntax import keys
from turnwright.language.syntax import vocabulary as v
from turnwright.model.rules import Pick


def read_pick(book: Rulebook, node: Node) -> Pick:
    fields = node.fields(keys.PICK, '"creature"', report := Report())
    report.close()
    among, defaults = (
        [word.choice(book.bestiary, "creature of the rule set") for word in fields.words(key)]
        for key in ("among", "default")
    )
    if not (defaults or among):
        node.label.fail('"creature" needs a "default"', "Name one of the rule set's creatures.")
    pick = Pick(defaults or among, among, expression(book, fields, "if", v.TRUTH))
    pick.default_test = expression(book, fields, "default if", v.TRUTH)
    pick.wording = Scope(book, fields["say"]).template() if "say" in fields else None
    return pick
