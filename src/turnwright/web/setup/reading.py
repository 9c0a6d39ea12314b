"""Reading a draft as an encounter, so that each mistake leads back to the key that it is in."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from turnwright.encounters import Encounter, read_encounter
from turnwright.encounters.blocks.inheriting import Blocks
from turnwright.encounters.sources import Importer
from turnwright.language.files import limits
from turnwright.language.files.document import Node, Report, from_data
from turnwright.language.files.mistakes import Mistake
from turnwright.language.files.parcels import Parcel, Sent, unzipped
from turnwright.language.rules import Rulebook, compile_rules, find_layers, with_more
from turnwright.language.rules.layering.shelves import Shelved
from turnwright.web.setup.draft import Data, Draft, Path
from turnwright.web.store import Store

NAME = "encounter"


@lru_cache(maxsize=8)
def _files(store: Store, blob: str) -> Parcel:
    return unzipped(store.blob(blob), "rules")


def files_of(store: Store, draft: Draft) -> Parcel | None:
    return _files(store, draft.files) if draft.files else None


class Traced:
    """Data as nodes. Each has a line number of its own, which stands for its path."""

    def __init__(self, data: Data, files: Parcel | None) -> None:
        self.source = Sent(NAME, "", files)
        self.paths: list[Path] = []
        self.node = self._build(data, ())

    def _build(self, data: Any, path: Path) -> Node:
        self.paths.append(path)
        node = Node("", self.source, len(self.paths))
        if path and isinstance(path[-1], str):
            node.key = Node(path[-1], self.source, node.line)
        # Compiled rules outlive this numbering, and a map's data is read whole.
        if path == ("rules",):
            node.line = 1
        if path in (("rules",), ("map", "data")) or len(path) >= limits.NESTING:
            return node.like(data, len(path))
        if isinstance(data, dict):
            node.value = {str(k): self._build(x, (*path, str(k))) for k, x in data.items()}
        elif isinstance(data, list):
            node.value = [self._build(x, (*path, n)) for n, x in enumerate(data)]
        else:
            return node.like(data)
        return node

    def path_of(self, mistake: Mistake) -> Path:
        is_here = mistake.file == NAME and 1 < mistake.line <= len(self.paths)
        return self.paths[mistake.line - 1] if is_here else ("rules",)

    def read(self, manual: bool = False) -> Encounter:
        return read_encounter(self.node, None, manual)


def book_of(store: Store, draft: Draft) -> Rulebook:
    rules = Traced({"rules": draft.encounter.get("rules")}, files_of(store, draft))
    return compile_rules(find_layers(rules.node.entries()["rules"], None))


def inherited(
    book: Rulebook, name: str, entry: Node | Data, importer: Importer | None = None
) -> tuple[Data, list[Mistake]]:
    """The creature's keys over those of its stat block, and what taking that warns of."""
    node = entry if isinstance(entry, Node) else from_data(entry, NAME)
    while True:
        blocks = Blocks(book, Report(), importer or Importer(None))
        try:
            whole: Data = blocks.inherit(name, node).plain(blanks=False) or {}
        except Shelved as shelved:
            book = with_more(book, shelved.mentions)
        else:
            blocks.report.close()
            return whole, blocks.report.warnings


def first_of(entry: Data, keys: Iterable[str]) -> Data:
    return {key: entry[key] for key in keys if key in entry}
