"""The type names of the key tables, and a walk over a rules file that follows them."""

from collections.abc import Iterator
from dataclasses import dataclass

from turnwright.files.document import Node, Report, slug
from turnwright.files.rules import Rulebook, keys
from turnwright.files.rules.compiler import BARE, SECTIONS
from turnwright.files.rules.keys import Keys

# What each section's entries are called, such as "budgets" -> "budget".
ENTRY_OF = {section: keys.FILE[section][0].removeprefix("map:") for section in SECTIONS}
RULE_SHAPES: dict[str, Keys] = {
    **{ENTRY_OF[section]: table for section, table in SECTIONS.items()},
    "rounds": keys.ROUNDS,
    "phases": keys.PHASES,
    "modifier": keys.MODIFIER,
    "trigger": keys.TRIGGER,
    "way": keys.WAY,
    "requirement": keys.REQUIREMENT,
}
BARE_KEY = {ENTRY_OF[section]: BARE.get(section, "text") for section in SECTIONS}


@dataclass(frozen=True)
class Part:
    """One mapping of a rule set: an entry, a trigger, a modifier, a way to pay, or a step."""

    shape: str
    name: str
    node: Node
    fields: dict[str, Node]
    following: Node | None = None  # The next step of the same list.


def step_keys(name: str) -> Keys:
    kind, text, others = keys.STEPS[name]
    return {name: (kind, text), **others, **keys.ANY_STEP}


def entries(book: Rulebook, section: str) -> Iterator[Part]:
    """A section's entries, with all that they inherit. Templates are left out."""
    written = book.source[section].named(Report()) if section in book.source else {}
    for name, node in written.items():
        fields = book.declared[f"{section}.{name}"].entries()
        if not ("template" in fields and fields["template"].flag()):
            yield Part(ENTRY_OF[section], name, node, fields)


def parts(book: Rulebook) -> Iterator[Part]:
    """Every part of a rule set that has compiled, each before those inside it."""
    for section in SECTIONS:
        for entry in entries(book, section) if section != "clauses" else ():
            yield from _within(entry, SECTIONS[section])
    for name, node in book.library.items():
        if isinstance(node.value, dict):
            yield from _within(Part("thing", name, node, node.value), keys.PROCEDURE)


def _within(part: Part, table: Keys) -> Iterator[Part]:
    yield part
    for key, node in part.fields.items():
        kind = table[key][0] if key in table else ""
        if kind == "steps":
            items = node.items()
            for item, following in zip(items, [*items[1:], None], strict=False):
                yield from _step(item, following)
        elif kind == "ways" or kind.startswith("list:"):
            shape = "way" if kind == "ways" else kind.removeprefix("list:")
            for item in node.items():
                # A cost that is one mapping holds budgets, and is no list of ways.
                if isinstance(item.value, dict) and (shape != "way" or item is not node):
                    fields = item.fields(RULE_SHAPES[shape], "", Report())
                    yield from _within(Part(shape, part.name, item, fields), RULE_SHAPES[shape])


def _step(node: Node, following: Node | None) -> Iterator[Part]:
    words = [node.value] if isinstance(node.value, str) else node.entries()
    written = [slug(word).replace("-", " ") for word in words]
    name = next(word for word in ("for each", *written) if word in written and word in keys.STEPS)
    table = step_keys(name)
    fields = {} if isinstance(node.value, str) else node.fields(table, "", Report())
    yield from _within(Part("step", name, node, fields, following), table)
