"""What a rule set's library holds, and how much of it is carried out or left to the narrator."""

from collections.abc import Iterator

from turnwright.authoring.pages import Block, Heading, Table
from turnwright.language.files.document import Node, slug
from turnwright.language.rules import Rulebook
from turnwright.language.rules.layering.mentions import Mentions
from turnwright.language.rules.layering.shelves import OFFERED, TABLES

WHOLLY, PARTLY, NOT = VERDICTS = ("Carried out", "In part", "Left to the narrator")
ASKING = {"ruling", "ask"}
TALK = {*ASKING, "say", "if", "then", "else", "answers", "stop", "clause", "meaning"}
DEEDS = {"damage", "sequence", "light", "base", "modifiers", "triggers", "confers", "gives"}
DEEDS |= {"spells", "abilities"}


def _keys(node: Node) -> Iterator[str]:
    for each in node.value if isinstance(node.value, list) else ():
        yield from _keys(each)
    for key, each in node.mapping.items():
        yield slug(key)
        yield from _keys(each)


class Judge:
    def __init__(self, book: Rulebook) -> None:
        self.book = book
        # A key does something if it has steps or modifiers of its own, or is said to.
        doing = book.sections["properties"]
        self.deeds = DEEDS | {
            slug(name)
            for name, each in book.properties.items()
            if each.effect or each.aims or each.kind in ("dice", "steps") or "steps" in doing[name]
        }
        self.deeds -= {*ASKING, "reminder"}
        self.listed = {name for name, each in book.properties.items() if each.listed}
        self.needed = {
            name
            for section in (*OFFERED, "conditions", "features")
            for fields in book.sections[section].values()
            for name in fields.names("needs")
        }

    def verdict(self, name: str, entry: Node, asked_about: bool = False) -> str:
        own = entry.mapping
        asked_about = asked_about or "passive" in own  # A feature or a rule reads it.
        acts = asked_about or name in self.needed or not self.deeds.isdisjoint(map(slug, own))
        acts = acts or ("do" in own and not TALK.issuperset(_keys(own["do"])))
        return NOT if not acts else WHOLLY if ASKING.isdisjoint(_keys(entry)) else PARTLY

    def things(self) -> Iterator[tuple[str, str, str]]:
        for name, entry in self.book.library.items():
            kind = self.book.library.kind_of(name) or "thing"
            if kind == "spell" and "base" in entry.entries():  # A feature's way with another.
                continue
            is_read = kind == "item" and any(key in self.listed for key in entry.entries())
            yield f"{kind}s".replace("ys", "ies"), name, self.verdict(name, entry, is_read)

    def features(self) -> Iterator[tuple[str, str, str]]:
        """One with no rules of its own counts if another rule asks about it."""
        book, said = self.book, Mentions()
        for section, entries in book.source.items():
            if section not in (*TABLES, "creatures") and isinstance(entries.value, dict):
                for entry in entries.value.values():
                    said.read(entry)
        for name, entry in book.named("features").items():
            yield "features", name, self.verdict(name, entry, name in said.words)

    def creatures(self) -> Iterator[tuple[str, str, str]]:
        for creature, block in self.book.bestiary.items():
            for key in ("attacks", "abilities"):
                listed = block.entries().get(key, block.like({})).value
                for name, entry in listed.items() if isinstance(listed, dict) else ():
                    if name in self.book.library and not entry.value:
                        entry = self.book.library[name]
                    yield "creatures' actions", f"{creature}: {name}", self.verdict(name, entry)


def contents_page(book: Rulebook) -> list[Block]:
    """The book must have all its shelves compiled."""
    judge, sorted_out = Judge(book), dict[str, dict[str, list[str]]]()
    for kind, name, verdict in (*judge.things(), *judge.features(), *judge.creatures()):
        sorted_out.setdefault(kind, {each: [] for each in VERDICTS})[verdict].append(name)
    rows = []
    for kind, names in sorted(sorted_out.items()):
        counts = [len(names[each]) for each in VERDICTS]
        shares = [f"{count} ({count / sum(counts):.0%})" for count in counts]
        rows.append([kind.capitalize(), str(sum(counts)), *shares])
    page: list[Block] = [
        Heading(f"The library of {book.rules.title}", 1),
        "This is counted from the rules files. An entry is carried out in part if it changes "
        "something and also asks the narrator. One that is left to the narrator still takes its "
        "time and its cost.",
        Table(["", "All", *VERDICTS], rows),
    ]
    for kind, names in sorted(sorted_out.items()):
        listed = VERDICTS[1:] if kind.startswith("creatures") else VERDICTS
        told = [f"{each}: {', '.join(sorted(names[each]))}." for each in listed if names[each]]
        page += [Heading(kind.capitalize()), *told] * bool(told)
    for section in (*TABLES, "creatures"):
        stock = book.stock(section)
        own = [name for name in stock if "template" not in stock[name].entries()]
        page += [Heading(section.capitalize()), ", ".join(sorted(own)) + "."] * bool(own)
    return page
