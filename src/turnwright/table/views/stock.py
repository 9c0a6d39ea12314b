"""`help troll` and `help wizard`: a stat block, class or race that need not be in the game."""

from turnwright.encounters.characters.plans import read_choice
from turnwright.engine import roster
from turnwright.engine.stats import stat_of
from turnwright.engine.steps.bodies import equip
from turnwright.language.files import limits
from turnwright.language.files.document import Node
from turnwright.language.rules import Rulebook
from turnwright.language.rules.layering.mentions import Mentions
from turnwright.language.rules.layering.shelves import TABLES
from turnwright.model.sheets import SIZES
from turnwright.model.state import State
from turnwright.saves.snapshots import under_more
from turnwright.table.views.logs.log import Event
from turnwright.table.views.things import RULE, describe, speeds_and_senses

LISTED = ("cr", "tags", "resistances", "vulnerabilities", "immunities", "condition-immunities")
SUMS = ("raises", "stats", "resources")  # These are formulas, and `look` shows what they come to.


def stat_block(book: Rulebook, s: State, name: str) -> list[Event]:
    book, s = under_more(book, s.copy(), Mentions(names={name}))
    assert s.rules.bestiary is not None
    body = s.rules.bestiary(name, name, "{}")
    c = roster.add_creature(s, body.creature.sheet)
    equip(s, c, body)
    roster.take_stock(s)
    stats = [f"{x.name} {stat_of(s, s.blank, c, x)}" for x in s.rules.stats if x.shown]
    lines = [f"{c.sheet.name} ({SIZES[c.sheet.size]}): {', '.join(stats)}."]
    block = book.bestiary[name].entries()
    lines += [
        f"{key.capitalize().replace('-', ' ')}: {_words(block[key])}."
        for key in LISTED
        if key in block
    ]
    features = {x.name: x.text for x in s.rules.features.values() if x.bit & c.sheet.features}
    told = [Event(line, RULE) for line in lines] + speeds_and_senses(c)
    told += [Event(f"{feature}: {text}", RULE) for feature, text in features.items()]
    return told + [line for item in c.things for line in describe(book, s, c, item)]


def table_of(book: Rulebook, name: str) -> list[Event]:
    """What a class or a race gives, level by level."""
    lines: list[str] = []
    for stock in map(book.stock, TABLES):
        keys = stock[name].entries() if name in stock else {}
        lines += _rows(name, keys) if keys and "template" not in keys else []
        for kind in ("subclasses", "subraces"):
            for own, entry in keys[kind].entries().items() if kind in keys else ():
                lines += _rows(own, entry.entries())
    return [Event(line.strip(), RULE, int(line.startswith(" "))) for line in lines]


def _rows(name: str, keys: dict[str, Node]) -> list[str]:
    rows = {"": keys["gives"]} if "gives" in keys else {}
    rows |= (
        {f"Level {n}: ": x for n, x in keys["levels"].entries().items()} if "levels" in keys else {}
    )
    given = {label: _gifts(row) for label, row in rows.items()}
    for title, node in keys["choices"].entries().items() if "choices" in keys else ():
        if (choice := read_choice(node, limits.LEVELS)).of == "features":
            given[f"Picks for {title}: "] = ", ".join(x.name() for t in choice.tiers for x in t)
    text = " ".join(keys["text"].text().split()) if "text" in keys else ""
    return [f"{name}: {text}", *(f" {label}{x}." for label, x in given.items() if x)]


def _gifts(row: Node) -> str:
    keys = row.value if isinstance(row.value, dict) else {"features": row}
    told = {key: _words(node) for key, node in keys.items() if key not in SUMS}
    return "; ".join(f"{key} {words}".removeprefix("features ") for key, words in told.items())


def _words(node: Node) -> str:
    if isinstance(node.value, dict):
        return ", ".join(
            f"{key} {x.value if isinstance(x.value, str) else ''}".strip()
            for key, x in node.value.items()
        )
    return ", ".join(word.text() for word in node.words())
