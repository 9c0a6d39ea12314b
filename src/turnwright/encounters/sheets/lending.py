"""What conditions give a creature: its sheet is read again, with their keys laid over it."""

import json
from functools import lru_cache
from typing import Any

from turnwright.encounters.sheets.reading import read_sheet
from turnwright.language.files.document import Node, Report, from_data
from turnwright.language.rules import Rulebook
from turnwright.language.rules.things import read_feet
from turnwright.model.rules import SPEED
from turnwright.model.sheets import SIZES, Sheet

STEPS = {"larger": 1, "smaller": -1}
NOBODY = json.dumps({"id": "nobody", "sheet": {}, "knows": [], "object": False})


def stock_lent(book: Rulebook) -> None:
    """Raises InvalidFile for the mistakes in what the conditions give."""

    @lru_cache(maxsize=256)
    def gifted(source: str, mask: int) -> Sheet:
        data, report = json.loads(source), Report()
        fields = dict(from_data(data["sheet"], data["id"]).entries())

        def read() -> Sheet:
            return read_sheet(book, report, data["id"], fields, data["knows"], data["object"])

        sheet = own = read()
        for trait in book.rules.conditions:
            if trait.bit & mask:
                for key, node in book.lent[trait.name].items():
                    fields[key] = _joined(key, fields.get(key), node, sheet, report)
                sheet = read()
        report.close()
        # A save keeps the creature's own sheet, and its conditions give the rest again.
        sheet.source, sheet.given, sheet.suspended = source, mask, sheet.immune & ~own.immune
        return sheet

    for name, gifts in book.lent.items():
        if not all(book.is_checked(node) for node in gifts.values()):
            gifted(NOBODY, book.rules.condition_named[name].bit)
    book.rules.gifted = gifted


def _joined(key: str, had: Node | None, gift: Node, sheet: Sheet, report: Report) -> Node:
    if key == "size":
        size = gift.choice([*SIZES, *STEPS], "size")
        stepped = max(0, min(sheet.size + STEPS.get(size, 0), len(SIZES) - 1))
        return gift.like(SIZES[stepped] if size in STEPS else size)
    if key not in ("speeds", "senses"):
        return gift.like([*(had.words() if had else []), *gift.words()])
    walking = sheet.speeds[0] if sheet.speeds else sheet.stats[SPEED]
    best: dict[str, Any] = dict(had.named(report) if had else {})
    for name, node in gift.named(report).items():
        given = node.like(walking) if node.text() == "speed" else node
        if name == "hover" or name not in best or not 0 < read_feet(given) <= read_feet(best[name]):
            best[name] = given
    return gift.like(best)
