"""A rule set's vocabulary, from which the page draws its pips, menus and explanations."""

from typing import Any

from turnwright.encounters.characters import origins
from turnwright.language.rules import Rulebook
from turnwright.language.rules.layering.shelves import Place
from turnwright.language.rules.readers.actions import STANDING
from turnwright.language.syntax.characters import CLASS
from turnwright.language.syntax.keys import THING
from turnwright.model.rules import AS_REACTION, DEFENSE
from turnwright.model.sheets import SIZES
from turnwright.table.shelves import all_names


def describe(book: Rulebook, left_out: frozenset[Place] = frozenset()) -> dict[str, Any]:
    """Entries that are on the shelves, or are `left_out`, are given only by name."""
    rules, unsaid = book.rules, {name for _, name in left_out}
    conditions = {x.name: x for x in rules.conditions if ("conditions", x.name) not in left_out}
    features = {x.name: x for x in rules.features.values() if ("features", x.name) not in left_out}
    budgets = [x for x in rules.budgets if ("budgets", x.name) not in left_out]
    stats = [x for x in rules.stats if ("stats", x.name) not in left_out]
    actions = [x for x in rules.actions if ("reactions", x.name) not in left_out]
    written = book.source["options"].plain() if "options" in book.source else {}
    return {
        "title": rules.title,
        "text": rules.text,
        "titles": book.titles,
        "phases": bool(rules.phase_seconds),
        "surprise": rules.surprise is not None,
        "budgets": {budget.name: budget.unit for budget in budgets if budget.shown},
        "conditions": {
            name: conditions[name].text if name in conditions else ""
            for name in all_names(book, "conditions")
            if name not in conditions or conditions[name].shown
        },
        "features": {
            name: features[name].text if name in features else ""
            for name in all_names(book, "features")
        },
        "stats": {
            s.name: s.default
            for s in stats
            if s.shown and (s.derived is None or s.index == DEFENSE)
        },
        "rolled": [stat.name for stat in stats if stat.rolled],
        "rolls": [
            kind.name
            for kind in rules.rolls.values()
            if not (kind.attack or ("rolls", kind.name) in left_out)
        ],
        "reactions": [action.name for action in actions if action.timing == AS_REACTION],
        "standing": list(STANDING),
        "skills": rules.skills,
        "types": sorted(book.damage_types),
        "cues": rules.cues,
        "sizes": SIZES,
        "properties": [*THING, *(x for x in book.properties if ("properties", x) not in left_out)],
        "options": {
            name: _option(default, written.get(name)) for name, default in rules.options.items()
        },
        "clauses": {
            name: {"text": clause.text, "house": clause.house}
            for name, clause in rules.clauses.items()
            if name.partition(".")[2] not in unsaid
        },
    }


def origins_of(book: Rulebook) -> dict[str, Any]:
    """What a character can be made from: each class's subclasses, the races, and things by kind."""
    tables = {
        name: origins.entry(book.classes, name, CLASS) for name in origins.playable(book.classes)
    }
    library: dict[str, list[str]] = {}
    for name in book.library:
        library.setdefault(book.library.kind_of(name), []).append(name)
    return {
        "classes": {name: list(table.by_key("subclasses")) for name, table in tables.items()},
        "races": list(origins.races_by_name(book.races)),
        "library": library,
    }


def _option(default: int, written: object) -> dict[str, Any]:
    given = written if isinstance(written, dict) else {}
    return {"default": default, "text": given.get("text", ""), "clause": given.get("clause", "")}
