"""A page of headings, paragraphs and tables, written for a terminal, as Markdown or as HTML."""

import html
import re
import textwrap
from dataclasses import dataclass
from itertools import zip_longest

from turnwright.language.files.mistakes import printable

NARROWEST = 12  # No column is squeezed further than this.
STYLE = """
@page { margin: 9mm }
body { font: 15px/1.4 system-ui, sans-serif; margin: 1em auto; max-width: 70em }
table { border-collapse: collapse; width: 100% }
td, th { border-top: 1px solid #ccc; padding: .1em .4em; text-align: left; vertical-align: top }
td:first-child { font-weight: 600 }
h1, h2, h3, p { margin: .5em 0 .2em }
@media print {
  body { font: 7pt/1.05 Helvetica, Arial, sans-serif; margin: 0; max-width: none }
  h1, h2 { font-size: 9pt }
  td { padding: 0 .4em }
}
"""


@dataclass(frozen=True)
class Heading:
    text: str
    level: int = 2


@dataclass(frozen=True)
class Table:
    heads: list[str]
    rows: list[list[str]]
    clipped: bool = False  # In a terminal, the last cell is cut short to keep a row to one line.


@dataclass(frozen=True)
class Code:
    text: str


Block = Heading | Table | Code | str


def _line(text: str) -> str:
    return printable(" ".join(text.split()))


def _lines(code: Code) -> str:
    return "\n".join(map(printable, code.text.rstrip().split("\n")))


def as_text(blocks: list[Block], width: int = 100) -> str:
    lines: list[str] = []
    for block in blocks:
        if isinstance(block, Heading):
            title = _line(block.text)
            lines += ["", title.upper() if block.level < 3 else title]
        elif isinstance(block, Table):
            lines += _columns(block, width)
        elif isinstance(block, Code):
            lines.append(textwrap.indent(_lines(block), "    "))
        else:
            lines += _wrap(block, width, "  ")
    return "\n".join(lines).strip("\n") + "\n"


def _wrap(text: str, width: int, indent: str = "") -> list[str]:
    lines = textwrap.wrap(_line(text), max(1, width - len(indent)), break_on_hyphens=False)
    return [indent + line for line in lines]


def _columns(table: Table, width: int) -> list[str]:
    """Each column is as wide as its cells, and the widest gives way until the table fits."""
    rows = [table.heads, *table.rows] if any(table.heads) else table.rows
    sizes = [max(len(_line(cell)) for cell in column) or 1 for column in zip(*rows, strict=True)]
    sizes = [min(size, width) for size in sizes]
    while sum(sizes) + 2 * len(sizes) > width and max(sizes) > NARROWEST:
        sizes[-1 if table.clipped and sizes[-1] > NARROWEST else sizes.index(max(sizes))] -= 1
    lines = []
    for row in rows:
        cells = [_wrap(cell, size) for cell, size in zip(row, sizes, strict=True)]
        if table.clipped:
            cells[-1] = [textwrap.shorten(_line(row[-1]), max(3, sizes[-1]), placeholder="...")]
        for parts in zip_longest(*cells, fillvalue=""):
            padded = (part.ljust(size) for part, size in zip(parts, sizes, strict=True))
            lines.append(f"  {'  '.join(padded)}".rstrip())
    return lines


def _escape(text: str) -> str:
    """A rule's words stay words. Only code spans, which authors write on purpose, are kept."""
    pieces = re.split(r"(`[^`]+`)", _line(text))
    pieces[::2] = [re.sub(r"([\\*_<`&]|\](?=\())", r"\\\1", piece) for piece in pieces[::2]]
    return "".join(pieces).replace("|", "\\|")


def as_markdown(blocks: list[Block]) -> str:
    parts = []
    for block in blocks:
        if isinstance(block, Heading):
            parts.append(f"{'#' * block.level} {_escape(block.text)}")
        elif isinstance(block, Table):
            rows = [block.heads, ["---"] * len(block.heads), *block.rows]
            parts.append("\n".join(f"| {' | '.join(map(_escape, row))} |" for row in rows))
        elif isinstance(block, Code):
            parts.append(textwrap.indent(_lines(block), "    "))
        else:
            parts.append(_escape(block))
    return "\n\n".join(parts) + "\n"


def as_html(blocks: list[Block]) -> str:
    def tag(name: str, text: str) -> str:
        return f"<{name}>{html.escape(_line(text))}</{name}>"

    title = next((block.text for block in blocks if isinstance(block, Heading)), "")
    parts = [
        '<!doctype html><meta charset="utf-8">',
        tag("title", title),
        f"<style>{STYLE}</style>",
    ]
    for block in blocks:
        if isinstance(block, Heading):
            parts.append(tag(f"h{block.level}", block.text))
        elif isinstance(block, Table):
            rows = ["".join(tag("th", head) for head in block.heads)] * any(block.heads)
            rows += ["".join(tag("td", cell) for cell in row) for row in block.rows]
            parts.append(f"<table>{''.join(f'<tr>{row}</tr>' for row in rows)}</table>")
        elif isinstance(block, Code):
            parts.append(f"<pre>{html.escape(_lines(block))}</pre>")
        else:
            parts.append(tag("p", block))
    # Pure ASCII, so that the console's encoding cannot spoil the page on its way to a file.
    return ("\n".join(parts) + "\n").encode("ascii", "xmlcharrefreplace").decode()
