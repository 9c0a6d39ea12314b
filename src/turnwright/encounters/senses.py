"""Reading what a creature can sense."""

from turnwright.language.files.document import Fields, Report
from turnwright.language.rules.book import Rulebook
from turnwright.language.rules.things import read_feet
from turnwright.model.sheets import Sheet


def read_senses(book: Rulebook, report: Report, sheet: Sheet, fields: Fields) -> None:
    known = book.rules.senses
    for name, node in (fields["senses"].named(report) if "senses" in fields else {}).items():
        sense = node.label.like(name).choice(known, "sense")
        if feet := read_feet(node):
            sheet.senses[sense] = feet
