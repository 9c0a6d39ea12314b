"""A command as a row of words."""

import re
from collections.abc import Collection, Iterable
from itertools import takewhile
from typing import NoReturn

from msgspec import Struct

from turnwright.language.files import limits
from turnwright.language.files.document import Node, read_yaml, slug
from turnwright.language.files.mistakes import printable, suggest
from turnwright.language.files.spelling import bare, meant
from turnwright.table.errors import Refused

TOKEN = re.compile(
    r"""["\u201c\u201d\u201e](?P<text>[^"\u201c\u201d]*)["\u201c\u201d]
      | [(\[]?(?P<square>-?\d+\s*,\s*-?\d+)(?!\w)[)\]]?
      | (?P<word>;|[^\s,;"\u201c\u201d]+)
      | (?P<stray>["\u201c\u201d])""",
    re.VERBOSE,
)
NUMBER = re.compile(r"[-+]?[0-9]+")
LONGEST_NAME = 8  # In words.


class Word(Struct, frozen=True):
    kind: str  # text, square or word
    value: str  # A word is in lower case.
    raw: str
    start: int


class Words:
    """Reads a line from left to right."""

    def __init__(self, line: str, words: list[Word] | None = None) -> None:
        if len(line) > limits.LINE_LENGTH:
            raise Refused("syntax", f"A command can have at most {limits.LINE_LENGTH} characters.")
        self.line = printable(line)
        self.words = list(self._split()) if words is None else words
        self.position = 0

    def _split(self) -> Iterable[Word]:
        for found in TOKEN.finditer(self.line):
            kind = found.lastgroup or ""
            if kind == "stray":
                raise Refused("syntax", "A double quote has no partner.")
            value = found[kind] if kind == "text" else found[kind].lower().replace("_", "-")
            yield Word(kind, value, found[0], found.start())

    def __bool__(self) -> bool:
        return self.position < len(self.words)

    def peek(self) -> str:
        """The next bare word, if there is one."""
        return self.words[self.position].value if self and self.kind() == "word" else ""

    def kind(self) -> str:
        return self.words[self.position].kind if self else ""

    def take(self, what: str) -> Word:
        if not self:
            self.fail(what)
        self.position += 1
        return self.words[self.position - 1]

    def span(self, spellings: Collection[str], leave: int = 0) -> int:
        """How many of the next words spell one of these `bare` names; 0 if none do.

        The longest wins, unless only a shorter one leaves the `leave` words that must follow:
        with a Goblin and a Goblin 2, `gm damage goblin 2` is about the first.
        """
        ahead = self.words[self.position :]
        run = list(takewhile(lambda word: word.kind == "word" and word.value != ";", ahead))
        found = [
            (len(ahead) - count >= leave, count)
            for count, last in enumerate(run[:LONGEST_NAME] or ahead[:1], 1)
            if bare(last.value) and bare(" ".join(w.value for w in ahead[:count])) in spellings
        ]
        return max(found, default=(False, 0))[1]

    def name(self, what: str, count: int = 1) -> str:
        """The next word, or a name of several words: in quotes, or `count` of them."""
        return slug(" ".join(self.take(what).value for _ in range(count or 1)))

    def among(self, what: str, known: Collection[str], leave: int = 0) -> str:
        """One of the known names, however it is spelt, or else the next word."""
        typed = self.name(what, self.span(set(map(bare, known)), leave))
        return meant(typed, known) or typed

    def accept(self, *keywords: str) -> bool:
        found = self.peek() in keywords
        self.position += found
        return found

    def number(self, what: str = "a number") -> int:
        word = self.peek().replace("\u2212", "-")
        if not NUMBER.fullmatch(word):
            self.fail(what)
        if abs(int(word)) > limits.NUMBER:
            self.fail(f"{what} of at most {limits.NUMBER:,}")
        self.position += 1
        return int(word)

    def rest(self) -> str:
        """All that is left, as it was typed."""
        left = self.words[self.position :]
        self.position = len(self.words)
        return self.line[left[0].start : left[-1].start + len(left[-1].raw)] if left else ""

    def data(self) -> Node:
        """All that is left, as YAML. A phone's curly quotes count as straight ones."""
        return read_yaml(re.sub("[\u201c\u201d\u201e]", '"', self.rest()), "command")

    def text(self, what: str) -> str:
        """Words in quotes, or else all that is left."""
        return self.take(what).value if self.kind() == "text" or not self else self.rest()

    def split(self, keyword: str) -> list["Words"]:
        """What is left, cut at each keyword."""
        parts: list[list[Word]] = [[]]
        for word in self.words[self.position :]:
            if word.kind == "word" and word.value == keyword:
                parts.append([])
            else:
                parts[-1].append(word)
        self.position = len(self.words)
        return [Words(self.line, part) for part in parts]

    def finish(self) -> None:
        if self:
            raise Refused("syntax", f'"{self.words[self.position].raw}" is more than was expected.')

    def fail(self, what: str) -> NoReturn:
        found = f', not "{self.words[self.position].raw}"' if self else ""
        raise Refused("syntax", f"Expected {what}{found}.")


def unknown(word: str, what: str, known: Iterable[str]) -> Refused:
    return Refused("unknown", f'There is no {what} "{word}". {suggest(word, known)}'.strip())
