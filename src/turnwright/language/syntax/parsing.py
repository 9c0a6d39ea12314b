"""Parsing expressions into trees.

Loading lark and parsing a game's expressions would be half of all that `play` does before its
first prompt. So trees are remembered in the user's cache, as plain data, by their text.
"""

import zlib
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from typing import Any

from msgspec import Struct

from turnwright.language.files import limits
from turnwright.language.files.document import Node
from turnwright.language.files.memory import MOST_REMEMBERED, memory
from turnwright.language.syntax.grammar import GRAMMAR

TIDY = str.maketrans({"\u2212": "-", "\u2013": "-"})
MEMORY = f"expressions-{zlib.crc32(GRAMMAR.encode()):08x}"


class Token(str):
    start_pos = 0


class Tree(Struct, gc=False):
    data: str
    children: list[Any]  # Trees, tokens, and None for an optional part that is missing.

    def scan_values(self, wanted: Callable[[Token], object]) -> Iterator[Token]:
        waiting = self.children[::-1]
        while waiting:
            child = waiting.pop()
            if isinstance(child, Tree):
                waiting += reversed(child.children)
            elif child is not None and wanted(child):
                yield child


_TREES: dict[str, Tree] = {}  # Formulas and procedures are read wherever they are used.


def parse(node: Node, text: str, offset: int = 0, start: str = "start") -> Tree:
    """The tree of `text`, which stands at `offset` in the node."""
    if len(text) > limits.EXPRESSION_LENGTH:
        node.fail(f"an expression can be at most {limits.EXPRESSION_LENGTH} characters long")
    key = f"{start} {text}"
    tree = _TREES.get(key)
    if tree is None:
        plain = memory(MEMORY).recall(key, lambda: _flatten(node, _read(node, text, offset, start)))
        if len(_TREES) > MOST_REMEMBERED:
            _TREES.clear()
        tree = _TREES[key] = _build(*plain)
    return tree


@cache
def _parser() -> Any:
    from lark import Lark

    return Lark(GRAMMAR, parser="lalr", start=["start", "group"])


def _read(node: Node, text: str, offset: int, start: str) -> Any:
    from lark import UnexpectedInput, UnexpectedToken

    lowered = text if '"' in text or "'" in text else text.lower()
    try:
        return _parser().parse(lowered.translate(TIDY), start=start)
    except UnexpectedInput as error:
        if isinstance(error, UnexpectedToken) and error.token.type == "$END":
            hint = "A value or a name is missing."
            if text.count("(") > text.count(")"):
                hint = "Close the bracket. Inside { } or [ ], put what has a comma in quotes."
            node.fail(f'the expression "{text}" stops too soon', hint)
        position = error.pos_in_stream or 0
        word = (text[position:].split() or [""])[0]
        hint = 'Compare with "==" or "is", and join with "and" or "or".'
        node.fail(f'"{word}" makes no sense at this point', hint, offset + position, len(word))


def _flatten(node: Node, parsed: Any, depth: int = 0) -> Any:
    """As plain data: [rule, [children]] for a tree, and [text, position] for a token."""
    if depth > limits.EXPRESSION_DEPTH:
        node.fail(f"this is nested more than {limits.EXPRESSION_DEPTH} deep")
    if parsed is None or isinstance(parsed, str):
        return parsed and [str(parsed), getattr(parsed, "start_pos", 0)]
    return [str(parsed.data), [_flatten(node, child, depth + 1) for child in parsed.children]]


def _build(rule: str, children: list[Any]) -> Tree:
    for place, child in enumerate(children):
        if child is not None:
            head, rest = child
            children[place] = _token(head, rest) if type(rest) is int else _build(head, rest)
    return Tree(rule, children)


@lru_cache(maxsize=MOST_REMEMBERED)
def _token(text: str, position: int) -> Token:
    token = Token(text)
    token.start_pos = position
    return token
