"""Names that stand for a thing with keys, as scroll-of-fireball does."""

import json
import re

from turnwright.language.files.document import Node, slug
from turnwright.language.rules.book import Rulebook
from turnwright.language.rules.layering.layers import MERGED_DEPTH, merge

PLUS = re.compile(r"(.*?)[ ,-]*\+ ?(\d)[ -]*(.*)")


def without_plus(text: str) -> str:
    """A name has no sign in it, so "+1 dagger" and "dagger +1" are dagger-plus-1."""
    found = PLUS.fullmatch(text)
    return slug(f"{found[1]} {found[3]} plus {found[2]}") if found else text


def spelt_out(book: Rulebook, name: str, node: Node) -> Node:
    """The thing's keys, over those that its name stands for. The first * is a library entry."""
    written = book.source.get("shorthand")
    if written is None or book.library.called(name) or has_own_words(node):
        return node
    for pattern, keys in written.entries().items():
        found = re.fullmatch(re.escape(slug(pattern)).replace(r"\*", "(.+)"), name)
        if found and found.groups() and book.library.called(found[1]):
            text = json.dumps(keys.plain())
            for number, part in enumerate(found.groups(), 1):
                text = text.replace(f"${number}", part)
            meant = node.like(json.loads(text))
            return meant if node.is_null else merge(meant, node, MERGED_DEPTH - 1)
    return node


def has_own_words(node: Node) -> bool:
    if isinstance(node.value, dict):
        return bool(node.value.keys() & {"text", "damage", "do", "base"})
    return not node.is_null
