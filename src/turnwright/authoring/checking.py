"""Checking a file: an encounter or a rule set, whichever its keys show it to be."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from turnwright.authoring.advice import advise
from turnwright.encounters import bundled_examples, read_encounter
from turnwright.encounters.encounter import ENCOUNTER, new_state
from turnwright.encounters.trials import try_tables
from turnwright.engine.roster import take_stock
from turnwright.engine.stats import stat_of
from turnwright.language.files.document import Node, Report, from_data, slug
from turnwright.language.files.mistakes import InvalidFile, Mistake, suggest
from turnwright.language.files.parcels import read_file_or_zip
from turnwright.language.idle.findings import own_files, vet_rules
from turnwright.language.rules import Rulebook, bundled_rules, compile_rules, find_layers, with_more
from turnwright.language.rules.definitions import check_the_unused
from turnwright.language.rules.layering.layers import rules_file, whole_of
from turnwright.language.rules.layering.mentions import Mentions, mentions_in_line
from turnwright.language.rules.layering.shelves import Shelves, shelves_of
from turnwright.language.rules.shapes import entries
from turnwright.language.syntax import keys
from turnwright.model.sheets import PARTY
from turnwright.model.state import RulesLoop
from turnwright.table.errors import Refused
from turnwright.table.game import Game


@dataclass(frozen=True)
class Verdict:
    """What `check` found. A file with no errors can be played, whatever its warnings."""

    file: str
    kind: str  # "encounter", "rules", or "file" when it could not be read at all.
    errors: list[Mistake]
    warnings: list[Mistake]


def locate(name: str) -> Path:
    """A path, or the name of a bundled rule set or example. A chapter stands for its whole."""
    bundled = bundled_examples() | bundled_rules()
    if path := rules_file(Path(name)):
        return whole_of(path)
    if slug(name) in bundled:
        return bundled[slug(name)]
    cause = "there is no such file, and no bundled rule set or example of that name"
    raise InvalidFile(Mistake(name, 1, 1, cause, suggest(name, bundled)))


def is_encounter(node: Node) -> bool:
    """By the balance of its keys, so that one misspelt key does not change what a file is."""
    written = {slug(key) for key in node.entries()}
    of_rules = set(map(slug, keys.FILE)) - {"creatures"}  # Most rule sets have none.
    return len(written & set(map(slug, ENCOUNTER))) > len(written & of_rules)


def load_rules(name: str, naming: str = "") -> Rulebook:
    """The rule set of this name or path; for an encounter, the one that it is played by.

    Whatever `naming` names is taken off its shelves.
    """
    path = locate(name)
    node = read_file_or_zip(path)
    if is_encounter(node):
        return with_more(read_encounter(node, path.parent).book, mentions_in_line(naming, skip=0))
    return _compile(path, lambda _: mentions_in_line(naming, skip=0))


def _compile(path: Path, wanted: Callable[[Shelves], Mentions]) -> Rulebook:
    name = next((name for name, each in bundled_rules().items() if each == path), str(path))
    layers = find_layers(from_data(name, name), Path())
    book = compile_rules(layers, wanted(shelves_of(layers)))
    vet_rules(book).close()
    return book


def check_file(name: str) -> Verdict:
    kind, node = "file", from_data(None, name)
    try:
        path = locate(name)
        node = read_file_or_zip(path)
        if not isinstance(node.value, dict) or not node.value:
            hint = 'Start one with "turnwright new". A roster is read by "turnwright import".'
            node.fail("this is neither an encounter nor a rules file: it has no keys", hint)
        kind = "encounter" if is_encounter(node) else "rules"
        warnings = _check_encounter(node, path) if kind == "encounter" else _check_rules(path)
    except InvalidFile as error:
        return Verdict(name, kind, _blame_removals(node, error.mistakes), [])
    return Verdict(name, kind, [], warnings)


def _check_rules(path: Path) -> list[Mistake]:
    book = _compile(path, Shelves.own)
    if book.is_bundled:
        check_the_unused(book)
        book.report.close()
    _check_stats(book)
    own, top = own_files(book), book.top.node()
    is_foundation = top.source not in own and "name" not in top.entries()
    own |= {layer.node().source for layer in book.layers[book.layers.index(book.top) :]}
    try_tables(book, own)
    return advise(book, own, whole=not is_foundation)


def _check_stats(book: Rulebook) -> None:
    """Work each stat out once, to find those that are made from themselves."""
    s, report = new_state(book), Report()
    take_stock(s)
    for part in entries(book, "stats"):
        try:
            stat_of(s, s.blank, s.creatures[0], book.rules.stat_named[part.name])
        except RulesLoop as loop:
            blamed = part.fields.get("is", part.node.label)
            report.add(blamed.mistake(f'"{part.name}" cannot be worked out', str(loop)))
    report.close()


def _check_encounter(node: Node, path: Path) -> list[Mistake]:
    encounter = read_encounter(node, path.parent, manual=True)
    book, creatures, report = encounter.book, encounter.state.creatures[1:], Report()
    _check_stats(book)
    try:
        Game.start(encounter, seed=0).close()
    except Refused as refusal:
        node.fail("this encounter cannot start", refusal.message)
    fields = node.fields(ENCOUNTER, "", report)
    sides = {c.sheet.side for c in creatures if not c.sheet.is_object}
    if len(sides) == 1 and PARTY not in sides:
        cause = "everyone is on one side, so the fight is over before it starts"
        report.warn(fields["creatures"].label, cause, "Give the players' creatures side: party.")
    resources = {*book.counters, *(name for c in creatures for name in c.resources)}
    for cost in _under(fields["creatures"], "cost"):
        for name, amount in cost.mapping.items():
            if slug(name) not in resources:
                cause = f'nobody has "{name}" under "resources", so this can never be paid'
                report.warn(amount.label, cause, suggest(name, resources))
    inflicted = [
        slug(str(word.value))
        for key in ("inflicts", "inflict", "apply", "conditions")
        for listed in _under(node, key)
        for word in listed.words()
    ]
    return encounter.warnings + report.warnings + advise(book, own_files(book), inflicted)


def _under(node: Node, key: str) -> Iterator[Node]:
    """Whatever stands under this key, at any depth."""
    for item in node.value if isinstance(node.value, list) else ():
        yield from _under(item, key)
    for name, item in node.mapping.items():
        if slug(name) == key:
            yield item
        yield from _under(item, key)


def _blame_removals(node: Node, errors: Sequence[Mistake]) -> list[Mistake]:
    """Where an inherited rule names what this file takes out, the mistake is the taking out."""
    removed = {
        slug(name): entry.label
        for section in (node.mapping.values())
        for name, entry in (section.mapping.items())
        if entry.is_null and entry.value
    }
    found: dict[object, Mistake] = {}
    for error in errors:
        name = slug(error.cause.partition('"')[2].partition('"')[0])
        if error.file != node.source.name and name in removed:
            hint = f"It is named at {error.file}:{error.line}:{error.column}. Change that rule too."
            cause = f'"{name}" cannot be taken out while an inherited rule names it'
            found.setdefault(name, removed[name].mistake(cause, hint))
        else:
            found[error] = error
    return list(found.values())
