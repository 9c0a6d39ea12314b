"""Laying a rule set's files over one another, and reading the entries of each section."""

import json
import re
from collections.abc import Mapping

from turnwright.engine.steps.definition import Keys
from turnwright.language.files import limits
from turnwright.language.files.document import Fields, Node, Report, Source, slug
from turnwright.language.files.mistakes import suggest
from turnwright.language.rules.book import Rulebook
from turnwright.language.rules.layering.layers import MERGED_DEPTH, merge
from turnwright.language.rules.layering.renaming import Renaming, within
from turnwright.language.syntax import keys

SECTIONS: dict[str, Keys] = {
    "clauses": keys.CLAUSE,
    "options": keys.OPTION,
    "stats": keys.STAT,
    "properties": keys.PROPERTY,
    "counters": keys.COUNTER,
    "tracks": keys.TRACK,
    "budgets": keys.BUDGET,
    "rolls": keys.ROLL,
    "events": keys.EVENT,
    "cues": keys.CUE,
    "conditions": keys.CONDITION,
    "features": keys.FEATURE,
    "always": keys.ALWAYS,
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
    "tracks": "size",
    "events": "say",
    "rolls": "dice",
    "conditions": "text",
    "features": "text",
    "clauses": "text",
    "counters": "text",
    "procedures": "do",
}


SETTINGS = ("rounds", "phases", "movement", "asking", "difficulty")  # These hold keys, not names.
MAPPINGS = {*SETTINGS, *(key for key, (kind, _) in keys.FILE.items() if "map:" in kind)}


def merge_layers(book: Rulebook) -> Node:
    root, report = book.top.node().like({}), book.report
    sources: list[Source] = []
    stand_ins: dict[str, Node] = {}
    renaming = Renaming([layer.node() for layer in book.layers], report)
    book.former, is_current = renaming.present, book.is_bundled
    for layer in book.layers:
        node, sections = layer.node(), {}
        if layer.is_shelf and not node.value:
            continue
        for key, written in node.entries().items():
            with report.catching():
                name = slug(key)
                inherited = root.entries().get(name, root.like({}))
                section = written if is_current else renaming.respell(name, written)
                if name == "always":
                    inherited = note_replaced(book, renaming.dissolved, section, inherited)
                sections[name] = (
                    tidy(name, section, inherited, report) if name in MAPPINGS else section
                )
                if name == "damage-types":
                    book.damage_types += [word.name() for word in section.words()]
        if "name" in sections:
            keep_clause_ids(book, root)
        if "properties" in sections:
            root = without_own_keys(root, sections["properties"])
        budgets, root = entries_of(root, "budgets"), merge(root, node.like(sections))
        for name in budgets.keys() - entries_of(root, "budgets").keys():
            book.taken_out[name], stand_ins[name] = tuple(sources), stand_in(name, budgets[name])
        sources.append(node.source)
    if stand_ins:  # One is needed only if it is still named, and no other budget has that name.
        named = set(re.findall(r"[\w-]+", json.dumps(root.plain()).lower()))
        for name, budget in entries_of(root, "budgets").items():
            also = budget.entries().get("also", budget.like(None))
            named -= {name, *(word.name() for word in also.words())}
        stand_ins = {name: stand_ins[name] for name in sorted(named & stand_ins.keys())}
    book.taken_out = {name: book.taken_out[name] for name in stand_ins}
    return merge(root, root.like({"budgets": stand_ins})) if stand_ins else root


def note_replaced(book: Rulebook, dissolved: set[str], always: Node, inherited: Node) -> Node:
    """The inherited entries of `always`, with those that keys now do the work of."""
    for name, entry in always.entries().items():
        is_out = entry.is_null and not entry.is_blank
        if slug(name) in dissolved and (is_out or any(within(entry, "triggers"))):
            book.replaced.add(slug(name))
    return inherited.like({**dict.fromkeys(dissolved), **inherited.entries()})


def without_own_keys(root: Node, properties: Node) -> Node:
    """An author's own key wins over an inherited one of that name that holds steps."""

    def holds_steps(entry: Node) -> bool:
        return any(kind.value == "steps" for kind in within(entry, "type"))

    inherited = entries_of(root, "properties")
    own = {
        name: None
        for name, entry in properties.entries().items()
        if slug(name) in inherited and holds_steps(inherited[slug(name)])
        if not (entry.is_null or holds_steps(entry) or any(within(entry, "steps")))
    }
    return merge(root, root.like({"properties": own})) if own else root


def entries_of(root: Node, section: str) -> dict[str, Node]:
    node = root.entries().get(section)
    entries = node.value if node and isinstance(node.value, dict) else {}
    return {slug(name): entry for name, entry in entries.items()}


def keep_clause_ids(book: Rulebook, inherited: Node) -> None:
    """A rule set with a name of its own leaves the entries that it inherits their ids."""
    if name := inherited.entries().get("name"):
        entries = [entry for section in MAPPINGS for entry in entries_of(inherited, section)]
        for entry in ("round", "phase", *entries):
            book.owners.setdefault(entry, name.text())


def stand_in(name: str, budget: Node) -> Node:
    """What inherited rules find in place of a budget that is taken out: nobody has any of it."""
    return budget.like(
        {key: node for key, node in budget.entries().items() if slug(key) in ("also", "clause")}
        | {"size": 0, "live": True, "shown": False, "spent": f"These rules have no {name}."}
    )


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


def inherit(node: Node, entries: Mapping[str, Node], trail: tuple[str, ...]) -> Node:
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
