"""Keeping a seat's place in a log that others add to and take back."""

from turnwright.saves.history import Entry
from turnwright.table.referee import Referee
from turnwright.table.seats import Seat
from turnwright.table.views.logs.log import Event, Reader

REMEMBERED = 50  # Entries. An undo past them is reported from the earliest.


class Bookmark:
    """It goes by entries, since hiding or revealing a creature changes the lines told before."""

    def __init__(self, referee: Referee, seat: Seat) -> None:
        self._referee, self._seat = referee, seat
        self._seen = self._latest()

    def advance(self) -> tuple[list[Event], list[Event]]:
        """What has been taken back since the last call, and what has happened since."""
        history, head = self._referee.history, self._referee.cursor.head
        seen, self._seen = self._seen, self._latest()
        now = history.entries(min(seen[0].number, head + 1), head)
        pairs = enumerate(zip(seen, now, strict=False))
        same = next((n for n, (old, new) in pairs if old != new), min(len(seen), len(now)))
        reader = Reader(self._referee.position, self._seat)
        undone, added = (
            [r for entry in each[same:] for r in entry.records] for each in (seen, now)
        )
        return reader.events(undone), reader.events(added)

    def _latest(self) -> list[Entry]:
        head = self._referee.cursor.head
        return self._referee.history.entries(max(0, head - REMEMBERED), head)
