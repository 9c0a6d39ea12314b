"""Laying a rule set's files over one another, and reading the entries of each section."""

from turnwright.files import limits
from turnwright.files.document import Fields, Node, Report, slug
from turnwright.files.mistakes import suggest
from turnwright.files.rules import keys
from turnwright.files.rules.book import Rulebook
from turnwright.files.rules.layers import MERGED_DEPTH, Layer, merge

SECTIONS: dict[str, keys.Keys] = {
    "clauses": keys.CLAUSE,
    "options": keys.OPTION,
    "stats": keys.STAT,
    "properties": keys.PROPERTY,
    "counters": keys.COUNTER,
    "budgets": keys.BUDGET,
    "rolls": keys.ROLL,
    "events": keys.EVENT,
    "cues": keys.CUE,
    "conditions": keys.CONDITION,
    "features": keys.FEATURE,
    "always": keys.FEATURE,
    "procedures": keys.PROCEDURE,
    "actions": keys.ACTION,
    "reactions": keys.REACTION,
    "activities": keys.ACTION,
    "narrator": keys.ACTION,
}
# The key that an entry means when it is written as a bare value or list.
BARE = {
    "options": "default",
    "stats": "default",
    "properties": "type",
    "budgets": "size",
    "events": "say",
    "rolls": "dice",
    "conditions": "text",
    "features": "text",
    "clauses": "text",
    "counters": "text",
    "procedures": "do",
}


MAPPINGS = {"rounds", "phases", *(key for key, (kind, _) in keys.FILE.items() if "map:" in kind)}


def merge_layers(layers: tuple[Layer, ...], report: Report) -> Node:
    root = layers[-1].node().like({})
    for layer in layers:
        node, sections = layer.node(), {}
        for key, section in node.entries().items():
            with report.catching():
                name = slug(key)
                inherited = root.entries().get(name, root.like({}))
                sections[name] = (
                    tidy(name, section, inherited, report) if name in MAPPINGS else section
                )
        root = merge(root, node.like(sections))
    return root


def tidy(section: str, node: Node, inherited: Node, report: Report) -> Node:
    """The section with each bare value under the key that it stands for, so that it merges."""
    if node.is_null:
        return node
    entries = {}
    for name, entry in node.entries().items():
        with report.catching():
            if section not in SECTIONS or isinstance(entry.value, dict) or entry.value == "":
                entries[name] = entry
            elif entry.is_null:
                known = [slug(each) for each in inherited.entries()]
                if slug(name) not in known:
                    entry.label.fail(f'there is no "{name}" to take out', suggest(name, known))
                entries[name] = entry
            elif section in BARE:
                entries[name] = entry.like({BARE[section]: entry})
            else:
                hint = "Its keys go under it, indented further than its name."
                entry.label.fail(f'"{name}" should be a mapping, of the form key: value', hint)
    return node.like(entries)


def read_sections(book: Rulebook) -> None:
    """Each section's entries, with what they are `like` filled in. Templates are left out."""
    book.sections = {section: dict[str, Fields]() for section in SECTIONS}
    for section in (section for section in SECTIONS if section in book.source):
        given = book.source[section]
        # A clause's id has dots in it, which no other name may.
        entries = given.entries() if section == "clauses" else given.named(book.report)
        for name, node in entries.items():
            book.declared[name] = node.label
            with book.report.catching():
                whole = inherit(node, entries, (name,))
                fields = whole.fields(SECTIONS[section], f'"{name}"', book.report)
                book.declared[f"{section}.{name}"] = whole.like(fields)
                if not fields.flag("template"):
                    book.sections[section][name] = fields


def inherit(node: Node, entries: dict[str, Node], trail: tuple[str, ...]) -> Node:
    like = node.entries().get("like")
    if like is None:
        return node
    name = like.choice(entries, "entry")
    if name in trail or len(trail) > limits.EXTENDS:
        like.fail(f"these are like each other: {' -> '.join([*trail, name])}")
    base = inherit(entries[name], entries, (*trail, name))
    own = ("template", "also", "text", "house")
    shared = {key: value for key, value in base.entries().items() if slug(key) not in own}
    return merge(base.like(shared), node, MERGED_DEPTH - 1)
