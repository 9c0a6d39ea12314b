"""Carrying an encounter over to another game, which may have no word for parts of it."""

import re
from pathlib import Path

from turnwright.encounters import Encounter, read_encounter
from turnwright.language.files.document import Node, slug
from turnwright.language.files.mistakes import InvalidFile

UNKNOWN = re.compile(r'unknown (stat|feature|reaction|option|budget) "([^"]+)"')
# The key under which each kind of name is listed.
HOMES = {
    "stats": "stat",
    "saves": "stat",
    "features": "feature",
    "reactions": "reaction",
    "options": "option",
}
NEEDS = {"save": "stat", "time": "budget"}  # A thing cannot be used without what these name.


def adapt(document: Node, folder: Path) -> tuple[Node, Encounter, list[str]]:
    """Read the document without what its rules do not know, and say what that was.

    It must have been read under its own rules first, or a slip of the pen would be dropped too.
    """
    try:
        return document, read_encounter(document, folder), []
    except InvalidFile as error:
        found = (UNKNOWN.fullmatch(mistake.cause) for mistake in error.mistakes)
        unknown = {(each[1], slug(each[2])) for each in found if each}
    dropped: dict[str, list[str]] = {}
    document = _without(document, [], unknown, dropped)
    encounter = read_encounter(document, folder)
    title = encounter.book.rules.title
    notes = [f"{', '.join(where)} ({title} has no {what})" for what, where in dropped.items()]
    return document, encounter, notes


def _without(
    node: Node, path: list[str], unknown: set[tuple[str, str]], dropped: dict[str, list[str]]
) -> Node:
    kind = HOMES.get(path[-1]) if path else None

    def drops(kind: str | None, name: str, key: str) -> bool:
        if (kind, slug(name)) not in unknown:
            return False
        dropped.setdefault(f'{kind} "{slug(name)}"', []).append(".".join([*path[1:], key]))
        return True

    if not isinstance(node.value, dict):
        if kind is None:
            return node
        return node.like(
            [word for word in node.words() if not drops(kind, word.text(), word.text())]
        )
    kept = {}
    for key, child in node.value.items():
        keys = child.mapping
        needs = [(each, str(keys[name].value)) for name, each in NEEDS.items() if name in keys]
        if not path and slug(key) == "rules":
            kept[key] = child
        elif not any(drops(*need, key) for need in [(kind, key), *needs]):
            kept[key] = _without(child, [*path, slug(key)], unknown, dropped)
    return node.like(kept)
