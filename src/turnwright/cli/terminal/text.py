"""Styled lines, and writing them to a console of any width, encoding and colour.

This is all that the table needs of rich, whose import would take a fifth of the start-up budget.
Text is made printable as it is written, so no name can drive the terminal.
"""

import os
import re
import shutil
import sys
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import groupby, zip_longest
from typing import TextIO

from turnwright.language.files.mistakes import printable

Span = tuple[str, str]  # A style, and its text.
Line = list[Span]

STYLES = {
    "bold": "1",
    "dim": "2",
    "bad": "31",
    "good": "32",
    "warn": "33",
    "friend": "1;36",
    "foe": "1;31",
    "acting": "7",
}
GLUE = "\u00a0"  # A space at which no line breaks. It is written as an ordinary one.
GLYPHS, PLAIN_GLYPHS = "●○█░─│·▶└┌┐┘┬┴├┤╲╱╳", "*o#--|.>`..'++++\\/X"  # noqa: RUF001


def width_of(line: Line) -> int:
    return sum(_cells(text) for _, text in line)


def _cells(text: str) -> int:
    if text.isascii():
        return len(text)
    wide = sum(unicodedata.east_asian_width(c) in "WF" for c in text)
    return len(text) + wide - sum(unicodedata.combining(c) > 0 for c in text)


def pad(line: Line, width: int) -> Line:
    return [*line, ("", " " * (width - width_of(line)))]


def joined(parts: Iterable[Line], separator: str = ", ") -> Line:
    return [span for part in parts for span in [("", separator), *part]][1:]


def wrap(lead: Line, body: Line, width: int) -> list[Line]:
    """`lead` and then `body`, whose later lines hang below its first."""
    indent = width_of(lead)
    hang = indent if indent <= width - 20 else min(indent, 6)
    lines, used = [list(lead)], indent
    for word in _words(body):
        needs = _cells("".join(text for _, text in word).rstrip())
        if needs and used + needs >= width and used > hang:
            lines.append([("", " " * hang)])
            used = hang
        lines[-1] += word
        used += width_of(word)
    return lines


def _words(line: Line) -> Iterator[Line]:
    """Each with the spaces after it. One word may be of several styles."""
    word: Line = []
    for style, text in line:
        for part in re.findall(r"[^ ]+ *| +", text):
            if word and word[-1][1].endswith(" ") and part.strip(" "):
                yield word
                word = []
            word.append((style, part))
    yield word


def say(text: str, width: int, style: str = "", indent: int = 0) -> list[Line]:
    return wrap([("", " " * indent)], [(style, text)], width)


def tabulate(rows: list[list[Line]], width: int) -> list[Line]:
    """Aligned columns, of which the last wraps. A column that is empty takes no room."""
    sizes = [max(map(width_of, column)) for column in zip(*rows, strict=True)]
    lines: list[Line] = []
    for *cells, last in rows:
        lead = [s for c, size in zip(cells, sizes, strict=False) if size for s in pad(c, size + 2)]
        lines += wrap(lead, last, width)
    return lines


def beside(left: list[Line], right: list[Line], offset: int) -> list[Line]:
    return [pad(a, offset) + b for a, b in zip_longest(left, right, fillvalue=Line())]


class Console:
    def __init__(self, stream: TextIO) -> None:
        self.stream = stream
        self.colour = stream.isatty() and os.environ.get("TERM") != "dumb"
        self.colour &= not os.environ.get("NO_COLOR")
        try:
            GLYPHS.encode(stream.encoding or "ascii")
            self._glyphs = {}
        except UnicodeEncodeError:
            self._glyphs = str.maketrans(GLYPHS, PLAIN_GLYPHS)
        if self.colour and sys.platform == "win32":
            os.system("")  # The shell leaves an older console able to read escape sequences.

    @property
    def size(self) -> os.terminal_size:
        columns, rows = shutil.get_terminal_size((100, 40))
        return os.terminal_size((max(columns, 30), max(rows, 12)))

    def write(self, lines: Iterable[Line]) -> None:
        self.stream.write("".join(self.render(line).rstrip() + "\n" for line in lines))
        self.stream.flush()

    def render(self, line: Line) -> str:
        runs = groupby(line, key=lambda span: span[0])
        return "".join(self._paint(style, "".join(text for _, text in run)) for style, run in runs)

    def _paint(self, style: str, text: str) -> str:
        text = printable(text).translate(self._glyphs)
        if not (self.colour and style and text.strip()):
            return text
        return f"\x1b[{';'.join(STYLES[each] for each in style.split())}m{text}\x1b[0m"
