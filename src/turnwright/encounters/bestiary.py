"""Making a rule set's own creatures ready for the steps that bring them on."""

import json
from functools import lru_cache

from turnwright.encounters.creatures import Recruiter
from turnwright.encounters.lending import stock_lent
from turnwright.encounters.sources import Importer
from turnwright.engine import roster
from turnwright.language.files.document import Report
from turnwright.language.rules import Rulebook
from turnwright.language.rules.layers import merge
from turnwright.model.records import Tally
from turnwright.model.sheets import Sheet
from turnwright.model.state import Body, State

PLACED = ("at", "count", "from", "hidden", "next-to", "height", "conditions", "bot", "dice")


def stock_bestiary(book: Rulebook) -> None:
    """Raises InvalidFile for the mistakes in its stat blocks."""
    if book.rules.bestiary is not None:
        return
    stock_lent(book)

    @lru_cache(maxsize=256)
    def body(name: str, called: str, keys: str) -> Body:
        s, report, node = State(book.rules, Tally(book.rules)), Report(), book.bestiary[name]
        for key in PLACED & node.entries().keys():
            node.entries()[key].label.fail(f'"{key}" is for an encounter, not for a stat block')
        roster.add_creature(s, Sheet(""))
        recruiter = Recruiter(book, report, s, Importer(None))
        title = node.entries().get("name")  # Wolf 2, for the id wolf2.
        numbered = {"name": f"{title.text()} {called.removeprefix(name)}"} if title else {}
        whole = merge(node, node.like(numbered | json.loads(keys)))
        (creature,) = recruiter.add(called, whole)
        report.close()
        return Body(creature, s.things)

    # A game pays only for those that it uses, or that its author has just written.
    for name, node in book.bestiary.taken.items():
        if not book.is_checked(node):
            body(name, name, "{}")
    book.rules.bestiary = body
