"""The keys of the commands that have been done, so that one sent again is not done again."""

from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

REMEMBERED = 2000


class Note(msgspec.Struct, array_like=True):
    """A command about to be tried, at the narrator's `prompt`."""

    prompt: int
    link: str
    key: str | None


class Keys:
    """With a `file`, they outlast the server.

    A command is noted before it is tried, since a kill can come just after it is saved. It was done
    if it is the last that was noted at its prompt, and the game has moved on from there.
    """

    def __init__(self) -> None:
        self._done: dict[tuple[str, str], list[Any]] = {}
        self._file: Path | None = None

    def move_to(self, file: Path | None, prompt: int) -> None:
        """Go on with the keys of the game that stands at `prompt`."""
        self._file = file
        if file is None:
            return
        last: dict[int, Note] = {}
        with suppress(OSError):
            for line in file.read_bytes().splitlines():
                with suppress(msgspec.DecodeError):
                    note = msgspec.json.decode(line, type=Note)
                    last[note.prompt] = note
            done = [x for x in last.values() if x.key is not None and x.prompt < prompt]
            for note in done[-REMEMBERED:]:
                self._done.setdefault((note.link, note.key or ""), [])
            file.write_bytes(msgspec.json.Encoder().encode_lines(done[-REMEMBERED:]))

    def events_of(self, link: str, key: str | None) -> list[Any] | None:
        """What the command caused, if it was done. A restart forgets the events themselves."""
        return None if key is None else self._done.get((link, key))

    def note(self, note: Note) -> None:
        if self._file is not None:
            # A full disk is for the save to report.
            with suppress(OSError), self._file.open("ab") as file:
                file.write(msgspec.json.encode(note) + b"\n")

    def remember(self, note: Note, events: list[Any]) -> None:
        if note.key is not None:
            self._done[note.link, note.key] = events
        while len(self._done) > REMEMBERED:
            del self._done[next(iter(self._done))]
