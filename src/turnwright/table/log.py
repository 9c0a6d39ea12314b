"""The log: what each command caused, and how much of that each seat may read."""

from collections.abc import Iterable

import msgspec

from turnwright.engine.records import Line
from turnwright.files.mistakes import printable
from turnwright.table.seats import Seat


class Event(msgspec.Struct, frozen=True, omit_defaults=True):
    """Something that happened, as one seat is told of it."""

    text: str
    rule: str
    depth: int = 0  # How many reactions deep it happened.
    details: tuple[str, ...] = ()  # The dice and modifiers behind it.
    dice: tuple[int, ...] = ()
    typed: bool = False  # The dice were real ones.


class Record(msgspec.Struct, frozen=True, omit_defaults=True):
    """A line of the log as it is saved. `own` and `public` are None where they equal `text`."""

    text: str
    rule: str
    own: str | None = None
    public: str | None = None
    side: str = ""
    concealed: tuple[str, ...] = ()
    depth: int = 0
    details: tuple[str, ...] = ()
    secrets: tuple[str, ...] = ()
    dice: tuple[int, ...] = ()
    typed: bool = False
    hidden: tuple[int, ...] = ()  # The creatures in it that only the narrator knows of.

    def event(self, seat: Seat) -> Event | None:
        if seat.is_narrator and self.text:
            details = self.details + self.secrets
            return Event(self.text, self.rule, self.depth, details, self.dice, self.typed)
        if seat.is_narrator or any(side != seat.side for side in self.concealed):
            return None
        if not seat.creatures.issuperset(self.hidden):
            return None
        ours = self.side == seat.side
        wording = self.own if ours else self.public
        text = self.text if wording is None else wording
        if not text:
            return None
        if ours:
            return Event(text, self.rule, self.depth, self.details, self.dice, self.typed)
        return Event(text, self.rule, self.depth)


def record(line: Line) -> Record:
    return Record(
        printable(line.text),
        line.rule,
        None if line.own == line.text else printable(line.own),
        None if line.public == line.text else printable(line.public),
        line.side,
        tuple(sorted(set(line.concealed))),
        line.depth,
        tuple(map(printable, line.details)),
        tuple(map(printable, line.secrets)),
        tuple(line.faces),
        line.typed,
        tuple(sorted(set(line.hidden))),
    )


def events_for(seat: Seat, records: Iterable[Record]) -> list[Event]:
    return [event for each in records if (event := each.event(seat))]


def is_told(seat: Seat, records: Iterable[Record]) -> bool:
    return any(each.event(seat) for each in records)
