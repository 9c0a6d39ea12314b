"""A rule set as pages: the whole game, one clause, a one-page sheet, or two games compared."""

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from turnwright.authoring.checking import load_rules
from turnwright.authoring.contents import contents_page
from turnwright.authoring.economy import Deed, budgets_of, deeds_of, round_of
from turnwright.authoring.pages import Block, Code, Heading, Table
from turnwright.language.files.document import Fields, Node, Report, read_file, slug
from turnwright.language.files.dumping import write_yaml
from turnwright.language.rules import Rulebook, bundled_rules, with_more
from turnwright.language.rules.layering.layers import rules_file
from turnwright.language.rules.layering.shelves import TABLES
from turnwright.language.rules.sections import SECTIONS
from turnwright.language.rules.shapes import entries, parts
from turnwright.language.syntax import keys
from turnwright.table.commands.words import unknown
from turnwright.table.errors import Refused

HOUSE = "House ruling:"
DEEDS = {
    "actions": "Actions",
    "reactions": "Reactions",
    "activities": "Activities in a phase",
    "narrator": "The narrator's commands",
}
SENTENCE = re.compile(r"(?<=[.!?])\s+(?=[A-Z])")
WORKINGS = ("form", "spends", "requires", "gate", "when", "do")
MOST_NAMED = 8  # Two whole games differ in hundreds of entries, which are only counted.
MOST_ON_A_SHEET = 45  # Of actions and reactions, or it would not fit a page.
MOST_REPEATS = 2  # Of when a way to pay is open, in one table.


def page_for(game: str | None, topic: str | None, sheet: bool) -> list[Block]:
    """A topic that the game does not have is taken for a second rule set."""
    if game is None:
        return index_page()
    book = load_rules(game, naming=topic or "")
    if topic is None:
        return sheet_page(book) if sheet else game_page(book)
    if slug(topic) == "library":
        return library_page(book)
    known = topics(book)
    if slug(topic) in known:
        return topic_page(book, known[slug(topic)])
    if slug(topic) not in bundled_rules() and not rules_file(Path(topic)):
        if about := _mentioning(book, topic):
            message = f'There is no clause or rule set "{topic}". These mention it: {about}.'
            raise Refused("unknown", message)
        shelved = [name for section in book.shelves.sections.values() for name in section]
        raise unknown(topic, "clause or rule set", [*known, *shelved, *bundled_rules()])
    return comparison_page((book, load_rules(topic)), (game, topic))


def _mentioning(book: Rulebook, word: str) -> str:
    """The clauses whose text has the word, and then the shelves' entries whose names do."""
    said = re.compile(rf"\b{re.escape(word)}s?\b", re.IGNORECASE)
    found = [name for name, each in book.rules.clauses.items() if said.search(each.text)]
    found += [
        name for shelf in book.shelves.sections.values() for name in shelf if said.search(name)
    ]
    found = list(dict.fromkeys(found))
    return ", ".join(found[:MOST_NAMED] + ["and others"] * (len(found) > MOST_NAMED))


def library_page(book: Rulebook) -> list[Block]:
    return contents_page(with_more(book, book.shelves.everything()))


def index_page() -> list[Block]:
    """From the files' own first lines, since compiling them all would be slow."""
    groups: dict[str, list[list[str]]] = {"Games": [], "Homebrew": [], "To build on": []}
    for name, path in bundled_rules().items():
        fields = read_file(path).given()
        group = "Games" if "name" in fields else "To build on"
        about = fields.text("text") or fields.text("title")
        row = [name, SENTENCE.split(about)[0] or f"A house rule for {fields.text('extends')}."]
        groups["Homebrew" if path.parent.name == "homebrew" else group].append(row)
    return [block for name, rows in groups.items() for block in _section(name, ["", ""], rows)]


def title_of(book: Rulebook) -> str:
    """A house rule that gives no title must not pass for the game that it changes."""
    top = book.top
    if "title" in top.node().entries():
        return book.rules.title
    return f"{book.rules.title}, with {top.stem if top.listed('chapters') else Path(top.name).name}"


def _section(heading: str, heads: list[str], rows: list[list[str]]) -> list[Block]:
    return [Heading(heading), Table(heads, rows)] if rows else []


class _Wording:
    """Gives each clause's words once, beside the first thing that cites it."""

    def __init__(self, book: Rulebook) -> None:
        self.clauses = book.rules.clauses
        self.told: set[str] = set()

    def of(self, clause: str, fields: Fields) -> str:
        text, house = fields.text("text"), fields.text("house")
        known = self.clauses.get(clause)
        if known and clause not in self.told and (text == known.text or not text):
            text, house = known.text, " ".join(dict.fromkeys([known.house, house])).strip()
            self.told.add(clause)
        return " ".join(filter(None, [text, house and f"{HOUSE} {house}", f"[{clause}]"]))

    def own(self, clause: str, fields: Fields) -> str:
        """For an entry that, with no words of its own, would take those of an action."""
        return self.of(clause, fields) if fields.keys() & {"text", "house"} else f"[{clause}]"


def game_page(book: Rulebook) -> list[Block]:
    rules, wording = book.rules, _Wording(book)
    unused = _unused_clauses(book)
    page: list[Block] = [Heading(title_of(book), 1), *filter(None, [rules.text])]
    page += _section("The round", ["", ""], [list(fact) for fact in round_of(book).items()])
    page.append(wording.of(rules.round_clause, book.schedule("rounds")))
    sizes = budgets_of(book)
    rows = [
        [part.name, sizes[part.name], wording.own(book.budgets[part.name].clause, part.fields)]
        for part in entries(book, "budgets")
        if part.name in sizes
    ]
    page += _section("Budgets", ["Budget", "How much", "Rule"], rows)
    page += _section("Tracks", ["Track", "Boxes", "When full", "Rule"], _tracks(book, wording))
    page += _section("Rolls", ["Roll", "Outcomes", "Rule"], _rolls(book, wording))
    for section, heading in DEEDS.items():
        deeds = deeds_of(book, section).values()
        ways = Counter(way for deed in deeds for way in deed.ways if way[1])
        usual = [way for way, times in ways.items() if times > MOST_REPEATS]
        rows = [
            [deed.command, deed.terms(usual), wording.of(deed.action.clause, deed.fields)]
            for deed in deeds
        ]
        page += _section(heading, ["Command", "Cost", "Rule"], rows)
        page += [f"Above, {price} can be paid only if {test}." for price, test in usual]
    for section, named in (("conditions", rules.condition_named), ("features", rules.features)):
        rows = [
            [part.name, wording.of(named[part.name].clause, part.fields)]
            for part in entries(book, section)
            if named[part.name].shown and named[part.name].clause not in unused
        ]
        page += _section(section.capitalize(), ["Name", "Rule"], sorted(rows))
    rows = [
        [part.name, part.fields.text("is") or part.fields.text("default", "0")]
        for part in entries(book, "stats")
        if rules.stat_named[part.name].shown
    ]
    page += _section("Stats", ["Stat", "If not given"], rows)
    rows = [
        [
            part.name,
            part.fields.text("default", "false"),
            wording.of(_clause(book, "options", part.name), part.fields),
        ]
        for part in entries(book, "options")
    ]
    page += _section("Options", ["Option", "Default", "Rule"], rows)
    rows = [
        [name, wording.of(name, Fields()).removesuffix(f" [{name}]")]
        for name, clause in sorted(rules.clauses.items())
        if name not in wording.told | unused and (clause.text or clause.house)
    ]
    page += _section("Other clauses", ["Clause", "Rule"], rows)
    if book.shelves.names("library"):
        told = f"{len(book.library)} things and {len(book.bestiary)} creatures."
        return [
            *page,
            Heading("Library"),
            f"{told} For their names: turnwright rules {rules.name} library",
        ]
    if book.library:
        page += [Heading("Library"), ", ".join(sorted(book.library)) + "."]
    if book.bestiary:
        page += [Heading("Creatures"), ", ".join(sorted(book.bestiary)) + "."]
    return page


def _unused_clauses(book: Rulebook) -> set[str]:
    """With no hit points, the rule for having none left applies only if the game uses it anew."""
    rules = book.rules
    down = rules.condition_named.get(slug(book.source.text("at zero")))
    if rules.has_hp or down is None or any(track.full is down for track in rules.tracks):
        return set()
    applied = {part.fields.text("apply") for part in parts(book) if part.shape == "step"}
    return set() if down.name in applied else {down.clause}


def _tracks(book: Rulebook, wording: _Wording) -> list[list[str]]:
    rows = []
    for part in entries(book, "tracks"):
        track = book.rules.track_named[part.name]
        full = [track.full.name] if track.full else []
        full += [f"spills into {track.spills.name}"] if track.spills else []
        rule = wording.own(track.clause, part.fields)
        rows.append([part.name, part.fields.text("size"), ", ".join(full), rule])
    return rows


def _rolls(book: Rulebook, wording: _Wording) -> list[list[str]]:
    """Those that name their own outcomes. Of the others, the actions say enough."""
    return [
        [part.name, ", ".join(x.wording for x in kind.named), wording.own(kind.clause, part.fields)]
        for part in entries(book, "rolls")
        if (kind := book.rules.rolls[part.name]).named
    ]


def sheet_page(book: Rulebook) -> list[Block]:
    """What a player needs in a fight: a line or two for each action."""
    rules = book.rules
    facts = " ".join(f"{name}: {value}." for name, value in round_of(book).items())
    shown = {name: size for name, size in budgets_of(book).items() if book.budgets[name].shown}
    page: list[Block] = [Heading(title_of(book), 1), facts]
    page += [Table(["", ""], [list(pair) for pair in shown.items()])] * bool(shown)
    deeds = {section: deeds_of(book, section) for section in ("actions", "reactions")}
    is_long, lesser = sum(map(len, deeds.values())) > MOST_ON_A_SHEET, []
    for section in deeds:
        rows = []
        for deed in deeds[section].values():
            if is_long and (deed.action.needs or not (deed.action.ways or deed.action.planned)):
                lesser.append(deed.action.name)
                continue
            clause = rules.clauses[deed.action.clause]
            gist = deed.action.text or clause.text or deed.fields.text("house", clause.house)
            ruled = "house" in deed.fields or (clause.house and clause.text == gist)
            command = deed.command.partition(";")[0].removeprefix("react ")
            rows.append([command + " *" * bool(ruled), deed.price, gist])
        page += [Heading(DEEDS[section]), Table(["", "", ""], rows, clipped=True)] * bool(rows)
    lists = {
        "Free, or only for some": lesser,
        "In a phase": list(deeds_of(book, "activities")),
        "Conditions": sorted(trait.name for trait in rules.conditions if trait.shown),
    }
    page.append(Heading("More"))
    page += [f"{name}: {', '.join(names)}." for name, names in lists.items() if names]
    return [*page, '* has a house ruling. In play, "help NAME" gives any rule in full.']


def topics(book: Rulebook) -> dict[str, str]:
    """All that has a page, by each of its names. A clause can go without its game's name."""
    rules = book.rules
    found = {name.partition(".")[2] or name: name for name in rules.clauses}
    found |= {alias: action.name for action in rules.actions for alias in action.aliases}
    found |= {old: new for names in book.former.values() for old, new in names.items()}
    names = [*rules.clauses, *(name for _, name, _ in _written_entries(book))]
    return found | {slug(name): name for name in names}


def _written_entries(book: Rulebook) -> list[tuple[str, str, Node]]:
    found = [
        (section, name, node)
        for section in [*SECTIONS, "library", "innate", "creatures"]
        if section in book.source and section != "clauses"
        for name, node in book.source[section].named(Report()).items()
    ]
    found += [(each, name, node) for each in TABLES for name, node in book.stock(each).items()]
    return found + [
        ("formulas", name, each.node) for name, each in book.formulas.items() if name == each.name
    ]


def topic_page(book: Rulebook, topic: str) -> list[Block]:
    """A clause, or the entries of one name, with the YAML that a house rule would change."""
    rules, everything = book.rules, _written_entries(book)
    clause_of = {(section, name): _clause(book, section, name) for section, name, _ in everything}
    cited = [topic, *(clause for (_, name), clause in clause_of.items() if name == topic)]
    page: list[Block] = []
    source: dict[str, dict[str, object]] = {}
    for section, name, node in everything:
        clause = clause_of[section, name]
        # An action brings its condition along, but not all else that cites a broad clause.
        if topic in (name, clause) or (section == "conditions" and clause.endswith(f".{topic}")):
            source.setdefault(section, {})[node.label.text()] = _tidy(node.plain())
            if section in DEEDS and (deed := deeds_of(book, section).get(name)):
                page += [Heading(deed.command, 3), f"Cost: {deed.terms()}."]
                cited += [each.clause for each in deed.action.requirements]
    cited += [name for name in rules.clauses for head in cited if name.startswith(f"{head}.")]
    for name in dict.fromkeys(cited):
        known = rules.clauses.get(name)
        if known and (known.text or known.house):
            house = known.house and f"{HOUSE} {known.house}"
            page += [Heading(name, 3), *filter(None, [known.text, house])]
    if source:
        page += [Heading("As it is written", 3), Code(write_yaml(source, compact=False))]
    return page or [Heading(topic, 3), "This clause has no text."]


def _clause(book: Rulebook, section: str, name: str) -> str:
    if "clause" not in SECTIONS.get(section, keys.CITED) or section in ("formulas", "properties"):
        return ""  # A property named "check" is no part of the clause of that name.
    declared = book.declared.get(f"{section}.{name}")
    fields = Fields(declared.entries() if declared else {})
    return fields.text("clause", book.clause_id(name)).lower()


def _tidy(data: object) -> object:
    if isinstance(data, dict):
        return {key: _tidy(value) for key, value in data.items()}
    if isinstance(data, list):
        return [_tidy(item) for item in data]
    return " ".join(data.split()) if isinstance(data, str) else data


def comparison_page(books: tuple[Rulebook, Rulebook], names: tuple[str, str]) -> list[Block]:
    """How two action economies differ. What they share gets one line."""
    page: list[Block] = [Heading(" against ".join(map(title_of, books)), 1)]
    for heading, facts_of in (("The round", round_of), ("Budgets", budgets_of)):
        page += _differences(heading, names, facts_of(books[0]), facts_of(books[1]))
    for section in ("actions", "reactions", "activities"):
        first, second = (deeds_of(book, section) for book in books)
        # Where only one game has it, its price is enough.
        a, b = (
            {name: deed.terms() if name in other else deed.price for name, deed in own.items()}
            for own, other in ((first, second), (second, first))
        )
        changed = [
            name
            for name in a
            if a[name] == b.get(name) and _workings(first[name]) != _workings(second[name])
        ]
        page += _differences(DEEDS[section], names, a, b, changed)
    return page + _other_changes(books, names)


def _other_changes(books: tuple[Rulebook, Rulebook], names: tuple[str, str]) -> list[Block]:
    """A house rule can change a game without touching one action, as a new procedure does."""
    a, b = (
        {
            (section, name): _without_words(node.plain())
            for section, name, node in _written_entries(book)
            if section not in DEEDS or _is_template(node)
        }
        for book in books
    )
    told = {("budgets", name) for book in books for name in budgets_of(book)}
    lists = {
        "Written differently": [key for key in a if key in b and a[key] != b[key]],
        f"Only in {names[0]}": [key for key in a if key not in b and key not in told],
        f"Only in {names[1]}": [key for key in b if key not in a and key not in told],
    }
    blocks = [f"{lead}: {_by_section(found)}." for lead, found in lists.items() if found]
    return [Heading("Other rules"), *blocks] if blocks else []


def _is_template(node: Node) -> bool:
    return "template" in node.entries()


def _without_words(entry: object) -> object:
    if not isinstance(entry, dict):
        return entry
    return {key: value for key, value in entry.items() if key not in keys.CITED}


def _by_section(found: list[tuple[str, str]]) -> str:
    sections: dict[str, list[str]] = {}
    for section, name in found:
        sections.setdefault(section, []).append(name)
    return "; ".join(
        f"{section} ({', '.join(names) if len(names) <= MOST_NAMED else len(names)})"
        for section, names in sections.items()
    )


def _workings(deed: Deed) -> list[object]:
    return [deed.fields[key].plain() if key in deed.fields else None for key in WORKINGS]


def _differences(
    heading: str,
    names: tuple[str, str],
    a: dict[str, str],
    b: dict[str, str],
    changed: Sequence[str] = (),
) -> list[Block]:
    rows = [[key, a[key], b[key]] for key in a if key in b and a[key] != b[key]]
    blocks: list[Block] = [Table(["", *names], rows)] if rows else []
    lists = {
        f"Only in {names[0]}": [f"{key.lower()} ({a[key]})" for key in a if key not in b],
        f"Only in {names[1]}": [f"{key.lower()} ({b[key]})" for key in b if key not in a],
        "The same cost, with other rules": list(changed),
        "The same in both": [k.lower() for k in a if a[k] == b.get(k) and k not in changed],
    }
    blocks += [f"{lead}: {'; '.join(found)}." for lead, found in lists.items() if found]
    return [Heading(heading), *blocks] if blocks else []
