"""`extends`: a rule set is a stack of files, each laid over those before it."""

import json
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from turnwright.files import limits
from turnwright.files.document import Node, read_yaml, slug
from turnwright.files.mistakes import suggest
from turnwright.files.rules import keys
from turnwright.files.text import read_text

BUNDLED = Path(__file__).parents[2] / "rulesets"
ROOT = "common"
# Sections, their entries and the entries' keys are merged. What a key holds is replaced whole.
MERGED_DEPTH = 3


@dataclass(frozen=True)
class Layer:
    """One rules file. Its name and text are all that a save needs."""

    name: str
    text: str
    parsed: Node | None = field(default=None, compare=False, repr=False)

    def node(self) -> Node:
        return self.parsed or read_yaml(self.text, self.name)


@cache
def bundled_rules() -> dict[str, Path]:
    return {path.stem: path for path in sorted(BUNDLED.rglob("*.yaml"))}


def find_layers(reference: Node, folder: Path | None) -> tuple[Layer, ...]:
    """The files behind a name, a path or inline rules, from the most basic up.

    With no folder, only bundled rule sets can be named: the text came from someone who must not
    choose what is read from this machine.
    """
    found: dict[str, Layer] = {}
    _collect(reference.like(ROOT), None, found, [])
    _collect(reference, folder, found, [])
    return tuple(found.values())


def _collect(
    reference: Node, folder: Path | None, found: dict[str, Layer], trail: list[str]
) -> None:
    if isinstance(reference.value, dict):
        key = f"{reference.source.name} (rules)"
        layer = Layer(key, json.dumps(rules_data(reference), indent=1), reference)
    else:
        path, folder = _locate(reference, folder)
        key = str(path.resolve())
        if key in found:
            return
        text = read_text(path)
        name = path.name if folder is None else str(path)
        layer = Layer(name, text, read_yaml(text, name))
    if key in trail:
        names = [Path(each).name for each in [*trail[trail.index(key) :], key]]
        reference.fail(f"these files extend each other: {' -> '.join(names)}")
    if max(len(trail), len(found)) > limits.EXTENDS:
        reference.fail(f"a rule set can be made of at most {limits.EXTENDS} files")
    for name, parents in layer.node().entries().items():
        if slug(name) == "extends":
            for parent in parents.words():
                parent.text()
                _collect(parent, folder, found, [*trail, key])
    found[key] = layer


def rules_data(node: Node) -> dict[str, Any]:
    """Rules as plain data. That has only null for a blank, so an entry's blank is spelt out."""
    data: dict[str, Any] = node.plain(blanks=False)
    for key, section in node.entries().items():
        kind, _ = keys.FILE.get(slug(key), ("", ""))
        if kind.startswith("map:") and isinstance(section.value, dict):
            blank: object = "" if kind == "map:text" else {}
            data[key] = {name: data[key].get(name, blank) for name in section.value}
    return data


def _locate(reference: Node, folder: Path | None) -> tuple[Path, Path | None]:
    name = reference.text()
    if slug(name) in bundled_rules():
        return bundled_rules()[slug(name)], None
    if folder is not None:
        for path in (folder / name, folder / f"{name}.yaml"):
            if is_file(path):
                return path, path.parent
    hint = suggest(name, bundled_rules())
    reference.fail(f'there is no rule set or file called "{name}"', hint)


def is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:  # Such as a name that is too long to be a file's.
        return False


def merge(base: Node, over: Node, depth: int = 0) -> Node:
    """Lay one mapping over another. `null` takes an entry out."""
    if not (isinstance(base.value, dict) and isinstance(over.value, dict)):
        return over
    if depth >= MERGED_DEPTH and not (over.key and slug(over.key.text()) == "requires"):
        return over
    entries = dict(base.value)
    spellings = {slug(key): key for key in entries}
    for written, node in over.value.items():
        key = spellings.get(slug(written), written)
        if key in entries and node.is_null and not node.is_blank:
            del entries[key]
        elif key not in entries:
            entries[key] = node
        elif not node.is_null:
            entries[key] = merge(entries[key], node, depth + 1)
    merged = Node(entries, over.source, over.line, over.column)
    merged.key = over.key
    return merged
