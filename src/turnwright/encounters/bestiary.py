"""Making a rule set's own creatures ready for the steps that bring them on."""

import json
from functools import cache, lru_cache

from turnwright.board.treks import MODES
from turnwright.encounters.blocks.inheriting import Blocks
from turnwright.encounters.recruiting import Recruiter
from turnwright.encounters.sheets.lending import stock_lent
from turnwright.encounters.sheets.reading import read_challenge
from turnwright.encounters.sources import Importer
from turnwright.engine import roster
from turnwright.language.files.document import WHOLE, Fields, Node, Report
from turnwright.language.rules import Rulebook
from turnwright.language.rules.layering.layers import merge
from turnwright.language.syntax.vocabulary import CHALLENGE
from turnwright.model.records import Tally
from turnwright.model.rules import Figures
from turnwright.model.sheets import SIZES, Sheet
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
        own = json.loads(keys)
        given = given_by(node)
        for stat, value in own.pop("unless-given", {}).items():
            own["stats"] = ({} if stat in given else {stat: value}) | own["stats"]
        listed = node.entries().get("skills")
        if listed and isinstance(listed.value, dict):  # Its own training takes their place.
            own["skills"] = dict.fromkeys(listed.value.keys() & own.get("proficiencies", ()))
        whole = merge(node, node.like(numbered | own))
        (creature,) = recruiter.add(called, whole)
        report.close()
        return Body(creature, s.things)

    @cache
    def figures(name: str) -> Figures:
        blocks = Blocks(book, Report(), Importer(None))
        return read_figures(book, blocks.inherit("", book.bestiary[name]))

    book.rules.kinds, book.rules.figures = set(book.bestiary), figures
    # A game pays only for those that it uses, or that its author has just written.
    for name, node in book.bestiary.taken.items():
        if not book.is_checked(node):
            body(name, name, "{}")
    book.rules.bestiary = body


def given_by(node: Node) -> Fields:
    """A stat block's keys, with its stats and speeds beside them."""
    own = node.given()
    for key in ("stats", "speeds"):
        own |= own.by_key(key)
    return own


def read_figures(book: Rulebook, node: Node) -> Figures:
    fields = given_by(node)
    numbers = {name: stat.default for name, stat in book.rules.stat_named.items()}
    for name in (*numbers, *MODES):
        if WHOLE.fullmatch(fields.text(name).removesuffix("ft").strip()):
            numbers[name] = int(fields.text(name).removesuffix("ft"))
    if hp := fields.get("max-hp") or fields.get("hp"):
        numbers["max-hp"] = hp.number() if WHOLE.fullmatch(hp.text()) else 0
    size = fields.choice("size", SIZES, "medium")
    numbers |= {name: read_challenge(fields) // eighths for name, eighths in CHALLENGE.items()}
    return Figures(numbers | {"size": SIZES.index(size)}, {*fields.names("tags"), size})
