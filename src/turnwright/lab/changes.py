"""Changing an encounter without editing its file: `goblin.hp=12`, `rules=fourslot`."""

import itertools
import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NoReturn

from turnwright.encounters import Encounter
from turnwright.encounters.blocks.stock import STOCK_KEYS, stock_entry
from turnwright.encounters.creatures import BELONGINGS
from turnwright.encounters.encounter import ENCOUNTER
from turnwright.language.files.document import Node, Source, read_yaml, slug
from turnwright.language.files.mistakes import InvalidFile, suggest
from turnwright.language.files.sides import usual_side
from turnwright.language.rules import bundled_rules
from turnwright.language.rules.layering.layers import MERGED_DEPTH, rules_file
from turnwright.table.errors import Refused

Changes = Mapping[str, object] | Iterable[str]


@dataclass(frozen=True)
class Change:
    key: str
    value: str  # As YAML.

    def __str__(self) -> str:
        return f"{self.key}={self.value}"

    @property
    def path(self) -> list[str]:
        return [slug(part) for part in self.key.split(".")]

    def node(self) -> Node:
        """The value, placed so that a mistake in it points into the change as it was typed."""
        place = Node(self.value, Source("change", str(self)), 1, len(self.key) + 2)
        place.key = Node(self.path[-1], place.source, 1, len(self.key) - len(self.path[-1]) + 1)
        try:
            value = read_yaml(self.value, "change").plain()
        except InvalidFile as error:
            place.fail(error.mistakes[0].cause)
        if self.path == ["rules"] and slug(self.value) not in bundled_rules():
            # A path that is typed is from the working folder, not from the encounter's.
            value = str(Path(self.value).resolve()) if rules_file(Path(self.value)) else value
        node = place.like(value)
        node.quoted = ""
        return node

    def fail(self, cause: str, hint: str) -> NoReturn:
        Node(self.key, Source("change", str(self))).fail(cause, hint)


def split(text: str) -> tuple[str, str]:
    key, _, value = text.partition("=")
    if not key.strip() or not value.strip():
        raise Refused("syntax", f'A change is KEY=VALUE, such as goblin.hp=12; not "{text}".')
    return key.strip(), value.strip()


def as_yaml(value: object) -> str:
    return str(value) if isinstance(value, str | Path) else json.dumps(value)


def read_changes(given: Changes) -> list[Change]:
    if isinstance(given, Mapping):
        return [Change(key, as_yaml(value)) for key, value in given.items()]
    return [Change(*split(text)) for text in ([given] if isinstance(given, str) else given)]


def apply(change: Change, document: Node, encounter: Encounter) -> Node:
    """The document with the change made. `encounter` is the document as it reads now.

    A mistyped name would add something that nothing uses, and the change would seem to make no
    difference, so each name that the loader would accept as new is checked here.
    """
    path = change.path
    if path[0] == "rules" and len(path) > 1:
        return _house_rule(change, document, encounter)
    if len(path) == 1 and path[0] in encounter.state.options:
        return _put(document, ["options", *path], change.node())
    if path[0] == "creatures" and len(path) > 2:
        return _change_creatures(change, path[1], path[2:], document, encounter)
    if path[0] in ENCOUNTER:
        return _put(document, path, change.node())
    if len(path) == 1:
        known = [*encounter.state.options, *ENCOUNTER]
        hint = f"{suggest(path[0], known)} For a creature, write CREATURE.KEY."
        change.fail(f'unknown option or key "{change.key}"', hint)
    return _change_creatures(change, path[0], path[1:], document, encounter)


def _house_rule(change: Change, document: Node, encounter: Encounter) -> Node:
    path, sections = change.path[1:], encounter.book.source
    if not 2 <= len(path) <= MERGED_DEPTH:
        change.fail("a rule is rules.SECTION.NAME or rules.SECTION.NAME.KEY", "Or use a file.")
    known = {slug(name): node for name, node in sections.items()}
    for depth, name in enumerate(path[:2]):
        if name in known:
            known = _entries(known[name])
        elif depth == 0 or path[0] not in ("rounds", "phases", "movement"):  # Keys, not names.
            change.fail(f'the rules have no "{name}" there', suggest(name, known))
    rules = _entries(document)["rules"]
    if not isinstance(rules.value, dict):
        rules = rules.like({"extends": rules})
    return _put(document, ["rules"], _put(rules, path, change.node()))


def _change_creatures(
    change: Change, who: str, path: list[str], document: Node, encounter: Encounter
) -> Node:
    s = encounter.state
    groups = {name: [s.creatures[n] for n in group] for name, group in entries_of(document)}
    chosen = [who] if who in groups else []
    chosen = chosen or [
        name for name, group in groups.items() if usual_side(who) in ("all", group[0].sheet.side)
    ]
    if not chosen:
        known = [*groups, *(group[0].sheet.side for group in groups.values()), "all"]
        change.fail(f'unknown creature or side "{who}"', suggest(who, known))
    if path[0] in BELONGINGS and len(path) > 2:
        owned = {name: [s.things[n].spec.name for n in groups[name][0].things] for name in chosen}
        chosen = [name for name in chosen if path[1] in owned[name]]
        if not chosen:
            hint = suggest(path[1], (thing for things in owned.values() for thing in things))
            change.fail(f'{who} has no "{path[1]}"', hint)
    paths, stats = [path], s.rules.stat_named
    if path[:-1] in ([], ["stats"]) and path[-1] in stats and path[-1] != "max-hp":
        # The file may give the stat under any of its names, and `stats` overrules the rest.
        paths = [["stats", name] for name, stat in stats.items() if stat is stats[path[-1]]]
    for name in chosen if path in (["hp"], ["max-hp"]) else ():
        # One that goes by its id would stop doing so, once it had hit points of its own.
        entry = _entries(_entries(document)["creatures"])[name]
        stock = stock_entry(encounter.book, name, entry)
        if stock is not None and not _entries(entry).keys() & set(STOCK_KEYS):
            key = next(key for key in STOCK_KEYS if key not in stats)
            document = _put(document, ["creatures", name, key], stock[0])
    for name, each in itertools.product(chosen, paths):
        document = _put(document, ["creatures", name, *each], change.node())
    return document


def entries_of(document: Node) -> Iterable[tuple[str, range]]:
    """The indexes of the creatures that each entry made: they are added in the file's order."""
    first = 1
    for name, node in _entries(_entries(document)["creatures"]).items():
        count = _entries(node).get("count")
        last = first + (1 if count is None or count.is_null else count.number())
        yield name, range(first, last)
        first = last


def _entries(node: Node) -> dict[str, Node]:
    return node.by_key() if node.mapping else {}


def _put(node: Node, path: list[str], value: Node) -> Node:
    """A copy of the mapping with the value at that path."""
    if not path:
        return value
    if isinstance(node.value, list):  # Such as `items: [rope]`.
        node = node.like({word.text(): None for word in node.words()})
    if isinstance(node.value, str) and not node.is_null:
        value.label.fail(f'there is no "{path[0]}" to change in "{node.value}"')
    entries = _entries(node)
    entries[path[0]] = _put(entries.get(path[0]) or value.like({}), path[1:], value)
    return node.like(entries)
