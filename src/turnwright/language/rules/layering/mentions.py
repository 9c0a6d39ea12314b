"""The words in some YAML that may name an entry on a shelf. One too many costs only time."""

import re
from collections.abc import Iterable

from msgspec import Struct, field

from turnwright.language.files.document import Node, slug

WORD = re.compile(r"[a-z][\w'-]*\w")
PLACEHOLDER = re.compile(r"\{[^}]*\}")
PROSE = {
    "shorthand",
    "text",
    "house",
    "title",
    "titles",
    "notes",
    "meaning",
    "map",
    "picture",
    "imported",
    "name",
    "kept",
}
TOLD = {"say", "ask", "spent", "ruling", "question"}  # Prose, but for what is in braces.
# Under these, the keys are names.
LISTS = {"attacks", "items", "spells", "abilities", "library", "creatures", "innate"}
# A thing's name here is some other word.
LABELS = {"tags", "needs", "type", "skills", "senses", "proficiencies"}


class Mentions(Struct):
    words: set[str] = field(default_factory=set)
    names: set[str] = field(default_factory=set)  # Those that stand alone, as a thing's name does.
    places: set[tuple[str, str]] = field(default_factory=set)  # Entries, with their sections.

    def add(self, words: Iterable[str], names: Iterable[str]) -> "Mentions":
        self.words.update(words)
        self.names.update(names)
        return self

    def read(self, node: Node, under: str = "") -> "Mentions":
        value = node.value
        if isinstance(value, dict):
            for written, item in value.items():
                key = slug(written)
                self.words.update([key, *WORD.findall(written.lower())])
                if under in LISTS:
                    self.names.update([key, key.rstrip("0123456789").rstrip("-")])
                if key not in PROSE or under in LISTS:
                    self.read(item, "" if under in LISTS else under if under in LABELS else key)
        elif isinstance(value, list):
            for item in value:
                self.read(item, under)
        elif under in TOLD:
            self.words.update(WORD.findall(" ".join(PLACEHOLDER.findall(value))))
        else:
            whole = [slug(part) for part in re.split("[,;]", value)]
            self.add([*whole, *WORD.findall(value.lower())], () if under in LABELS else whole)
        return self


def mentions_in(node: Node) -> Mentions:
    return Mentions().read(node)


def mentions_in_line(line: str, skip: int) -> Mentions:
    """Of a typed command less its first words. In it, a name can be several words."""
    parts = [slug(word) for word in re.findall(r"[\w'\u2019-]+", line)[skip:]]
    runs = {"-".join(parts[n : n + size]) for n in range(len(parts)) for size in range(1, 6)}
    return Mentions().add(runs, runs | {run.rstrip("0123456789").rstrip("-") for run in runs})
