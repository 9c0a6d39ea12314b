"""Making a sample of each class, race and giving feature, to find its mistakes before play."""

from collections.abc import Collection, Iterator

from turnwright.encounters.characters import origins
from turnwright.encounters.characters.gifts import Gifts
from turnwright.encounters.characters.plans import make_plan, read_gift
from turnwright.encounters.encounter import new_state
from turnwright.encounters.recruiting import Recruiter
from turnwright.encounters.sheets.vetting import Vetter
from turnwright.encounters.sources import Importer
from turnwright.language.files.document import Fields, Node, Report, Source
from turnwright.language.rules import Rulebook, with_more
from turnwright.language.rules.expressions import Scope
from turnwright.language.rules.layering.shelves import Shelved
from turnwright.language.syntax import vocabulary as v
from turnwright.language.syntax.characters import CLASS
from turnwright.model.sheets import Sheet


def try_tables(book: Rulebook, own: Collection[Source]) -> None:
    """Raises InvalidFile for the mistakes in those that are written in these files."""
    files = {source.name for source in own}
    while True:
        report = Report()
        try:
            for lent in book.lent.values():
                if any(node.source.name in files for node in lent.values()):
                    Vetter(book, report, new_state(book)).creature(lent)
            for sample in _samples(book, report, files):
                with report.catching():
                    _try(book, report, sample)
        except Shelved as shelved:
            book = with_more(book, shelved.mentions)
        else:
            return report.close()


def _samples(book: Rulebook, report: Report, files: set[str]) -> Iterator[Node]:
    for name in origins.playable(book.classes):
        with report.catching():
            node, table = book.classes[name], origins.entry(book.classes, name, CLASS)
            if node.source.name in files:
                keys = {"class": name, "level": origins.top_level(table)}
                for subclass in table.by_key("subclasses") or [origins.NO_SUBCLASS]:
                    yield node.label.like(keys | {"subclass": subclass})
    for name, race in origins.races_by_name(book.races).items():
        if book.races[race].source.name in files:
            classed = dict(zip(["class"], origins.playable(book.classes)[::-1], strict=False))
            yield book.races[race].label.like({"race": name, "hp": 1} | classed)
    for name, fields in book.sections["features"].items():
        if "gives" in fields and fields["gives"].source.name in files:
            with report.catching():
                read_gift(fields["gives"])
                yield fields["gives"].like({"features": [name], "hp": 1})


def _try(book: Rulebook, report: Report, sample: Node) -> None:
    """As it is, and then with all that it could have picked."""
    plan = make_plan(book.classes, book.races, Fields(sample.entries()))
    rows = [row for group in plan.kit for row in group]
    options = {key: [x for row in rows for x in row.words(key)] for key in ("attacks", "items")}
    for choice in (*plan.spells, *(choice for choice, _ in plan.picks)):
        options.setdefault(choice.of, []).extend(choice.spread())
    for keys in (sample.entries(), {k: x for k, x in options.items() if x} | sample.entries()):
        recruiter = Recruiter(book, report, new_state(book), Importer(None))
        recruiter.add("sample", sample.like(keys))
        recruiter.vet()
        Vetter(book, report, recruiter.s).gifts(
            Gifts(book, Fields(sample.like(keys).entries()), Sheet(""))
        )
    for test in (row["if"] for row in rows if "if" in row):
        Scope(book, test).compile(v.TRUTH)
