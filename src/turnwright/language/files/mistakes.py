"""Mistakes in a user's file: where each one is, why, and what to try."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Mistake:
    """One thing wrong with a file. Lines and columns count from 1."""

    file: str
    line: int
    column: int
    cause: str
    hint: str = ""
    excerpt: str = ""
    width: int = 1
    severity: str = "error"

    def __str__(self) -> str:
        lines = [f"{self.file}:{self.line}:{self.column}: {self.severity}: {self.cause}"]
        if self.excerpt:
            # A minified file is one long line, so show only the part around the mistake.
            start = max(0, self.column - 81)
            margin = " " * len(str(self.line))
            carets = " " * (self.column - 1 - start) + "^" * min(self.width, 60)
            lines += [f"  {self.line} | {self.excerpt[start : start + 160]}"]
            lines += [f"  {margin} | {carets}"]
        if self.hint:
            lines.append(f"  {self.hint}")
        return "\n".join(map(printable, lines))


class InvalidFile(Exception):
    """A file cannot be used. `mistakes` holds all that is wrong with it."""

    def __init__(self, *mistakes: Mistake) -> None:
        super().__init__(*mistakes)
        self.mistakes = mistakes

    def __str__(self) -> str:
        return "\n".join(map(str, self.mistakes))


def printable(text: str) -> str:
    """The text with control characters made visible, so that it cannot drive a terminal."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else " " if c.isspace() else "\ufffd" for c in text)


def closest(word: str, known: Iterable[str], cutoff: int = 65) -> str | None:
    """The known name that the word is most likely a typo of."""
    word = word.lower()
    # A file with no typo should not wait for the library to load.
    known = [n for n in known if 200 * sum(c in n for c in word) >= cutoff * len(word + n)]
    if not known:
        return None
    from rapidfuzz import fuzz
    from rapidfuzz.distance import OSA

    alike = sorted(name for name in known if fuzz.ratio(word, name) >= cutoff)
    return min(alike, key=lambda name: OSA.normalized_distance(word, name), default=None)


def suggest(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest name, or else lists the names."""
    names = sorted(set(known))
    if near := closest(word, names):
        return f'Did you mean "{near}"?'
    # A list that is only a little too long is worth more whole.
    listed = f"{', '.join(names)}." if len(names) <= 32 else f"{', '.join(names[:16])}, ..."
    return f"Choose from: {listed}" if names else ""
