"""A map that is drawn in an encounter file, where YAML reads it first."""

import re

from turnwright.board.grid import Grid
from turnwright.importers.maps.parts import MapError
from turnwright.importers.maps.rows import SYMBOLS, grid_from_lines
from turnwright.language.files.document import Node, slug

# Set apart by spaces, letters and digits are more likely a real comment, such as "# 1".
_SIGNS = "O" + "".join(symbol for symbol in SYMBOLS if not symbol.isalnum())
_LOST_SQUARES = re.compile(
    rf"(?<!\S)#(?:[{re.escape(_SIGNS)}\s]*+|[{re.escape(''.join(SYMBOLS))}]*+\s*+)$"
)


def _hint(key: str = "map") -> str:
    return f'Write "{key}: |", and the rows on the lines under it.'


def check_rows_survived(encounter: Node, name: str = "map") -> None:
    """Refuse a map whose walls YAML has taken for comments. It may have left nothing of it."""
    for key, node in encounter.entries().items():
        if slug(key) == "map" and isinstance(node.value, dict):
            check_rows_survived(node, "rows")
        if slug(key) != name or node.key is None or node.quoted or isinstance(node.value, dict):
            continue
        lines = node.source.text.splitlines()
        for number, line in enumerate(lines[node.key.line - 1 :], node.key.line):
            under = not line[: node.key.column].strip() or line.lstrip().startswith("-")
            if number > node.key.line and not under:
                break
            if lost := _LOST_SQUARES.search(line[:5_000]):
                place = Node(lost[0], node.source, number, lost.start() + 1)
                place.fail('without "|", YAML takes these squares for a comment', _hint(name))


def read_drawn(node: Node) -> Grid:
    """The map in a block of text or a list of rows."""
    listed = isinstance(node.value, list)
    rows = [row.text() for row in node.items()] if listed else str(node.value).splitlines()
    if not listed and node.quoted != "|":
        # YAML has joined the lines with spaces, which can then only stand between rows.
        words = node.text().split()
        if any(len(word) > 1 for word in words) and not re.search(r"(?<!\S)\S ", node.text()):
            rows = words
        elif len(words) > 1 and node.quoted in ("", ">") and _spans_lines(node):
            node.label.fail('without "|", YAML joins the rows of this map into one', _hint())
    try:
        return grid_from_lines(rows)
    except MapError as error:
        if not rows:
            node.fail(error.cause)
        line = node.items()[error.row].line if listed else node.line
        line += 1 + error.row if node.quoted == "|" else 0
        text = "".join(node.source.text.splitlines()[line - 1 : line])
        column = max(0, text.find(rows[error.row])) + error.column + 1
        Node([], node.source, line, column).fail(error.cause)


def _spans_lines(node: Node) -> bool:
    return node.text() not in node.source.text
