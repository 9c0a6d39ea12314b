"""Reading what a creature can sense."""

from turnwright.language.files.document import Fields, Report
from turnwright.language.rules.book import Rulebook
from turnwright.language.rules.things import read_feet
from turnwright.model.sheets import Sheet


def read_senses(book: Rulebook, report: Report, sheet: Sheet, fields: Fields) -> None:
    for name, node in (fields["senses"].named(report) if "senses" in fields else {}).items():
        known = ["darkvision", "blindsight", "tremorsense", "truesight"]
        if node.label.like(name).choice(known, "sense") == "darkvision":
            sheet.darkvision = read_feet(node)
        else:
            sheet.blindsight = max(sheet.blindsight, read_feet(node))
