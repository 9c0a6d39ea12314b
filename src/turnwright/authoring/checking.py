"""Checking a file: an encounter or a rule set, whichever its keys show it to be."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from turnwright.authoring.advice import advise
from turnwright.files import limits
from turnwright.files.document import Node, Source, from_data, read_yaml, slug
from turnwright.files.encounters import bundled_examples, read_encounter
from turnwright.files.encounters.encounter import ENCOUNTER
from turnwright.files.mistakes import InvalidFile, Mistake, suggest
from turnwright.files.rules import Rulebook, bundled_rules, compile_rules, find_layers, keys
from turnwright.files.rules.layers import is_file
from turnwright.files.text import decode, read_bytes
from turnwright.table.errors import Refused
from turnwright.table.game import Game


@dataclass(frozen=True)
class Verdict:
    """What `check` found. A file with no errors can be played, whatever its warnings."""

    file: str
    kind: str  # "encounter", "rules", or "file" when it could not be read at all.
    errors: list[Mistake]
    warnings: list[Mistake]


def locate(name: str) -> Path:
    """A path, or the name of a bundled rule set or example."""
    bundled = bundled_examples() | bundled_rules()
    if is_file(Path(name)):
        return Path(name)
    if slug(name) in bundled:
        return bundled[slug(name)]
    cause = "there is no such file, and no bundled rule set or example of that name"
    raise InvalidFile(Mistake(name, 1, 1, cause, suggest(name, bundled)))


def read_text(path: Path) -> str:
    return decode(read_bytes(path, limits.FILE_BYTES), str(path))


def read_file(path: Path) -> Node:
    return read_yaml(read_text(path), str(path))


def is_encounter(node: Node) -> bool:
    """By the balance of its keys, so that one misspelt key does not change what a file is."""
    written = {slug(key) for key in node.entries()}
    return len(written & set(map(slug, ENCOUNTER))) > len(written & set(map(slug, keys.FILE)))


def load_rules(name: str) -> Rulebook:
    """The rule set of this name or path; for an encounter, the one that it is played by."""
    path = locate(name)
    node = read_file(path)
    if is_encounter(node):
        return read_encounter(node, path.parent).book
    return _compile(path)


def _compile(path: Path) -> Rulebook:
    return compile_rules(find_layers(from_data(str(path), str(path)), Path()))


def check_file(name: str) -> Verdict:
    kind = "file"
    try:
        path = locate(name)
        node = read_file(path)
        if not isinstance(node.value, dict) or not node.value:
            hint = 'Start one with "turnwright new".'
            node.fail("this is neither an encounter nor a rules file: it has no keys", hint)
        kind = "encounter" if is_encounter(node) else "rules"
        warnings = _check_encounter(node, path) if kind == "encounter" else _check_rules(path)
    except InvalidFile as error:
        return Verdict(name, kind, list(error.mistakes), [])
    return Verdict(name, kind, [], warnings)


def _own_sources(book: Rulebook) -> set[Source]:
    """The files that are the author's to change."""
    bundled = {read_text(path) for path in bundled_rules().values()}
    return {layer.node().source for layer in book.layers if layer.text not in bundled}


def _check_rules(path: Path) -> list[Mistake]:
    book = _compile(path)
    own, top = _own_sources(book), book.layers[-1].node()
    is_foundation = top.source not in own and "name" not in top.entries()
    return advise(book, own | {top.source}, whole=not is_foundation)


def _check_encounter(node: Node, path: Path) -> list[Mistake]:
    encounter = read_encounter(node, path.parent, manual=True)
    try:
        Game.start(encounter, seed=0).close()
    except Refused as refusal:
        node.fail("this encounter cannot start", refusal.message)
    book = encounter.book
    return encounter.warnings + advise(book, _own_sources(book), _conditions_in(node))


def _conditions_in(node: Node) -> Iterator[str]:
    """Those that an encounter's creatures start with, or that its things inflict."""
    if isinstance(node.value, dict):
        for key, item in node.value.items():
            if slug(key) in ("inflicts", "conditions") and not isinstance(item.value, dict):
                yield from (slug(str(word.value)) for word in item.words())
            yield from _conditions_in(item)
