"""A rule set's vocabulary, from which the page draws its pips, menus and explanations."""

from typing import Any

from turnwright.language.rules import Rulebook
from turnwright.language.rules.actions import STANDING
from turnwright.language.syntax.keys import THING
from turnwright.model.rules import AS_REACTION, DEFENSE
from turnwright.model.sheets import SIZES


def describe(book: Rulebook) -> dict[str, Any]:
    rules = book.rules
    written = book.source["options"].plain() if "options" in book.source else {}
    return {
        "title": rules.title,
        "text": rules.text,
        "phases": bool(rules.phase_seconds),
        "surprise": rules.surprise is not None,
        "budgets": {budget.name: budget.unit for budget in rules.budgets if budget.shown},
        "conditions": {each.name: each.text for each in rules.conditions if each.shown},
        "features": {each.name: each.text for each in rules.features.values()},
        "stats": {
            s.name: s.default
            for s in rules.stats
            if s.shown and (s.derived is None or s.index == DEFENSE)
        },
        "rolled": [stat.name for stat in rules.stats if stat.rolled],
        "rolls": [kind.name for kind in rules.rolls.values() if not kind.attack],
        "reactions": [action.name for action in rules.actions if action.timing == AS_REACTION],
        "standing": list(STANDING),
        "skills": rules.skills,
        "cues": rules.cues,
        "sizes": SIZES,
        "properties": [*THING, *book.properties],
        "options": {
            name: _option(default, written.get(name)) for name, default in rules.options.items()
        },
        "clauses": {
            name: {"text": clause.text, "house": clause.house}
            for name, clause in rules.clauses.items()
        },
    }


def _option(default: int, written: object) -> dict[str, Any]:
    given = written if isinstance(written, dict) else {}
    return {"default": default, "text": given.get("text", ""), "clause": given.get("clause", "")}
