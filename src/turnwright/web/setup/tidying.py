"""A file can spell one thing in many ways. A draft has one, so that a form can show it."""

import re
from collections.abc import Collection
from typing import Any

from turnwright.encounters.blocks.stock import STOCK_KEYS
from turnwright.encounters.creatures import BELONGINGS, STANDING
from turnwright.encounters.sheets.reading import SHEET
from turnwright.language.files.document import Node, Report, from_data, slug
from turnwright.language.files.mistakes import InvalidFile
from turnwright.language.rules import Rulebook
from turnwright.language.rules.things import by_name
from turnwright.language.syntax.keys import THING
from turnwright.web.setup.draft import Data, listed, mapping
from turnwright.web.setup.reading import NAME, first_of, inherited

CREATURE = SHEET | STANDING


def respelt(node: Node, known: Collection[str]) -> dict[str, Node]:
    """Its entries under their proper keys. An unknown one stays, to be shown as a mistake."""
    proper = {slug(key): key for key in known}
    return {proper.get(slug(k), k): n for k, n in node.entries().items() if not n.is_blank}


def tidy_table(node: Node) -> Any:
    if not isinstance(node.value, dict):
        return node.plain()
    return {slug(key): each.plain() for key, each in node.value.items() if not each.is_blank}


def tidy_thing(book: Rulebook, node: Node) -> Any:
    if isinstance(node.value, str) and not node.is_null:
        return {"damage" if re.match(r"\d*d?\d", node.value) else "text": node.plain()}
    if isinstance(node.value, list):
        return node.plain()
    return {key: n.plain() for key, n in respelt(node, [*THING, *book.properties]).items()}


def tidy_things(book: Rulebook, node: Node, usual: Collection[str] = ()) -> Data:
    """`usual` are those of a stat block. Null takes one out, as does a list that lacks it."""
    report = Report()
    given = by_name(node, report)
    report.close()
    things = {
        name: None if name in usual and n.is_null and not n.is_blank else tidy_thing(book, n)
        for name, n in given.items()
    }
    is_whole = not isinstance(node.value, dict)
    return things | {name: None for name in usual if is_whole and name not in things}


def stat_block(book: Rulebook, name: str, entry: Data) -> Data:
    """What it has from the rule set's own creature, if it names one."""
    named = first_of(entry, (key for key in STOCK_KEYS if key not in book.rules.stat_named))
    try:
        block = inherited(book, name, named)[0] if named else {}
    except InvalidFile:
        return {}
    return tidy_creature(book, "", from_data(block, NAME))


def tidy_creature(book: Rulebook, name: str, node: Node) -> Data:
    named = book.rules.stat_named
    given = respelt(node, [*CREATURE, *named, *book.rules.track_named])
    block = stat_block(book, name, {key: n.plain() for key, n in given.items()}) if name else {}
    entry: Data = {}
    stats: Data = {}
    for key, each in given.items():
        kind = CREATURE.get(key, ("", ""))[0]
        if key in named:
            stats[key] = each.plain()
        elif key == "stats" and isinstance(each.value, dict):
            stats |= tidy_table(each)
        elif each.is_null:
            entry |= {key: None} if key in block else {}
        elif key in BELONGINGS:
            entry[key] = tidy_things(book, each, mapping(block.get(key)))
        elif kind == "words" or (kind == "skills" and not isinstance(each.value, dict)):
            entry[key] = listed(each.plain())
        else:
            is_table = kind.startswith("map:") or kind in ("skills", "classes")
            entry[key] = tidy_table(each) if is_table else each.plain()
    for key, value in stats.items():
        stat = named[key].name if key in named else key
        if value is not None:
            (entry if stat in SHEET else entry.setdefault("stats", {}))[stat] = value
    return entry
