"""Sheets and things' descriptions, which a game keeps once each, as an encounter file has them."""

import json

from turnwright.encounters.sheets.reading import read_sheet
from turnwright.language.files.document import Report, from_data
from turnwright.language.rules import Rulebook
from turnwright.language.rules.things import read_thing
from turnwright.model.sheets import KINDS, RIDER, Sheet, Spec


class Sources:
    """Their texts, by number. It grows as new sheets and things come into the game."""

    def __init__(self, book: Rulebook, texts: list[str]) -> None:
        self.book = book
        self.texts = list(texts)
        self.numbers = {text: number for number, text in enumerate(texts)}
        self.built: dict[str, Sheet | Spec] = {spec.source: spec for spec in book.rules.innate}
        self.taken = json.dumps(sorted(book.taken))

    def unshelved(self) -> int | None:
        return self.number(self.taken) if self.book.taken else None

    def number(self, text: str) -> int:
        if text not in self.numbers:
            self.numbers[text] = len(self.texts)
            self.texts.append(text)
        return self.numbers[text]

    def keep(self, value: Sheet | Spec) -> int:
        """Its number. It need then not be read again, but a rider is whole only in its thing."""
        if getattr(value, "kind", None) != RIDER:
            self.built.setdefault(value.source, value)
        return self.number(value.source)

    def read(self, number: int) -> Sheet | Spec:
        text = self.texts[number]
        if text not in self.built:
            read = spec_from if "thing" in json.loads(text) else sheet_from
            self.built[text] = read(self.book, text)
        return self.built[text]


def sheet_from(book: Rulebook, source: str) -> Sheet:
    data, report = json.loads(source), Report()
    book.need(node := from_data(data["sheet"], data["id"]))
    sheet = read_sheet(book, report, data["id"], node.entries(), data["knows"], data["object"])
    report.close()
    return sheet


def revised(book: Rulebook, old: Sheet, **parts: object) -> Sheet:
    """The sheet read again, with other keys as its `sheet`, or other words that it `knows`."""
    return sheet_from(book, json.dumps(json.loads(old.source) | parts))


def spec_from(book: Rulebook, source: str) -> Spec:
    data, report = json.loads(source), Report()
    node = from_data(data["thing"], data["name"])
    spec = read_thing(book, report, data["name"], KINDS.index(data["kind"]), node)
    report.close()
    return spec
