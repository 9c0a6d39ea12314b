"""A game's history in SQLite: in a file if it is saved, and otherwise in memory.

Only SQLite may open a save. On POSIX, closing a file drops every lock that the process has on it,
those of other threads too, and SQLite alone knows to put a close off until they are let go.
"""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import lru_cache
from pathlib import Path, PurePath
from typing import Any, TypeVar
from urllib.parse import quote

import msgspec

from turnwright.language.files.mistakes import printable
from turnwright.language.files.writing import drafting, publish
from turnwright.saves.errors import SaveError
from turnwright.saves.packing import DAMAGE, squeeze, squeeze_around, unsqueeze
from turnwright.saves.records import Record
from turnwright.saves.schema import FORMAT

T = TypeVar("T")
APPLICATION = 0x54575254  # "TWRT"
PATIENCE = 10  # Seconds to wait for another process that is writing.
SCHEMA = f"""
PRAGMA application_id = {APPLICATION};
PRAGMA user_version = {FORMAT};
CREATE TABLE game (title TEXT NOT NULL, about BLOB NOT NULL, picture BLOB);
CREATE TABLE cursor (position BLOB NOT NULL);
CREATE TABLE sources (number INTEGER PRIMARY KEY, text BLOB NOT NULL);
CREATE TABLE entries (
    number INTEGER PRIMARY KEY, phase INTEGER NOT NULL, round INTEGER NOT NULL,
    turn INTEGER NOT NULL, at_rest INTEGER NOT NULL, told BLOB NOT NULL, snapshot BLOB NOT NULL
);
"""
REASONS = {
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_IOERR: "the disk is full, or cannot be written to",
    sqlite3.SQLITE_READONLY: "the file or its folder is read-only, or the file has been moved",
    sqlite3.SQLITE_CANTOPEN: "the file or its folder is read-only, or is out of reach",
    sqlite3.SQLITE_BUSY: "another program is keeping it locked",
}
# SQLite deletes a file of the save's name with one of these endings. Its own start like this.
COMPANIONS = {"-journal": b"\xd9\xd5\x05\xf9", "-wal": b"\x37\x7f\x06"}
SPANS = {"turn": "phase, round, turn", "round": "phase, round"}


class Entry(msgspec.Struct, frozen=True):
    """One accepted command, what it caused, and where it left the game. Entry 0 is the start."""

    number: int
    phase: int
    round: int
    turn: int
    at_rest: bool
    command: str
    records: list[Record]


class Cursor(msgspec.Struct, frozen=True):
    """The entry that the game stands at, and the counts that prompt ids are made from."""

    head: int = -1
    counters: dict[str, int] = {}


class History:
    def __init__(self, db: sqlite3.Connection, path: Path | None) -> None:
        self.db = db
        self.path = path
        self.file = path.resolve() if path else None
        self._about: dict[str, Any] | None = None  # It holds all the rules, and never changes.

    @classmethod
    def new(cls, title: str, about: dict[str, Any], picture: bytes | None) -> "History":
        db = _connect(None)
        db.executescript(SCHEMA)
        # Only the bundled files at the bottom: an author's own stay out of the cache.
        bundled = [about["rules"][n] for n, at in enumerate(about.get("bundled", ())) if n == at]
        row = title, squeeze_around(about, bundled), picture
        db.execute("INSERT INTO game VALUES (?, ?, ?)", row)
        db.execute("INSERT INTO cursor VALUES (?)", (squeeze(Cursor()),))
        history = cls(db, None)
        history._about = about
        return history

    @classmethod
    def open(cls, path: Path) -> "History":
        with _reporting(path, "cannot be opened"):
            if not path.is_file():
                raise SaveError(printable(f"{path}: there is no such save."))
            application, version = _stamp(path)
            if application != APPLICATION or not version:
                raise SaveError(printable(f"{path}: this is not a save, or it is damaged."))
            if version > FORMAT:
                newer = f"was saved by a newer Turnwright (format {version}). Upgrade to open it."
                raise SaveError(printable(f"{path}: {newer}"))
            _spare_companions(path.resolve())
            return cls(_connect(path), path)

    def copy(self, path: Path | None = None) -> "History":
        """The same history, in memory or in a new file. No file is ever overwritten."""
        with _reporting(path or self.path, "cannot be saved" if path else "cannot be read"):
            if path is None:
                db = _connect(None)
                self.db.backup(db)
                return self._twin(History(db, None))
            path.parent.mkdir(parents=True, exist_ok=True)
            # It gets its name only when it is whole, so a kill leaves no half-made save.
            with drafting(path, mode=0o600) as draft:
                with closing(_connect(draft)) as db:
                    db.execute("PRAGMA journal_mode = OFF")
                    self.db.backup(db)
                _publish(draft, path)
        return self._twin(History.open(path))

    def _twin(self, other: "History") -> "History":
        other._about = self._about
        return other

    def close(self) -> None:
        self.db.close()

    def damaged(self) -> SaveError:
        return _damaged(self.path)

    def verify(self) -> None:
        """Refuse a file whose pages or tables are not whole."""
        shape = "SELECT sql FROM sqlite_master ORDER BY name"
        with closing(_connect(None)) as model:
            expected = model.executescript(SCHEMA).execute(shape).fetchall()
        if self._query(shape) != expected or self._query("PRAGMA quick_check(1)") != [("ok",)]:
            raise self.damaged()

    def _before_locking(self) -> None:
        if self.file is not None and not self.db.in_transaction:
            _spare_companions(self.file)

    def _query(self, sql: str, *values: object) -> list[Any]:
        with _reporting(self.path, "cannot be read"):
            self._before_locking()
            return self.db.execute(sql, values).fetchall()

    def _row(self, sql: str, *values: object) -> Any:
        rows = self._query(sql, *values)
        if not rows:
            raise self.damaged()
        return rows[0]

    def _read(self, blob: bytes, kind: type[T]) -> T:
        try:
            return unsqueeze(blob, kind)
        except DAMAGE:
            raise self.damaged() from None

    @contextmanager
    def writing(self) -> Iterator[None]:
        """One transaction, which keeps other processes out, and is on the disk when it ends."""
        with _reporting(self.path, "cannot be saved, so the command was not carried out"):
            self._before_locking()
            self.db.execute("BEGIN IMMEDIATE")
            try:
                yield
                # What has just been written may be more than an older release can read.
                if self.db.execute("PRAGMA user_version").fetchone()[0] < FORMAT:
                    self.db.execute(f"PRAGMA user_version = {FORMAT}")
                self.db.execute("COMMIT")
            finally:
                if self.db.in_transaction:
                    self.db.execute("ROLLBACK")

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Several reads, with no other process's write between them."""
        self._query("SAVEPOINT reading")
        try:
            yield
        finally:
            if self.db.in_transaction:
                self._query("RELEASE reading")

    def title(self) -> str:
        return printable(str(self._row("SELECT title FROM game")[0]))

    def about(self) -> dict[str, Any]:
        if self._about is None:
            self._about = self._read(self._row("SELECT about FROM game")[0], dict[str, Any])
        return self._about

    def picture(self) -> bytes | None:
        (picture,) = self._row("SELECT picture FROM game")
        return picture if isinstance(picture, bytes) else None

    def cursor(self) -> Cursor:
        return self._read(self._row("SELECT position FROM cursor")[0], Cursor)

    def move(self, cursor: Cursor) -> None:
        self.db.execute("UPDATE cursor SET position = ?", (squeeze(cursor),))

    def sources(self) -> list[str]:
        rows = self._query("SELECT text FROM sources ORDER BY number")
        return [self._read(text, str) for (text,) in rows]

    def append(self, entry: Entry, snapshot: msgspec.Raw, sources: list[str]) -> None:
        """Write the entry in place of whatever had been undone."""
        db = self.db
        known = db.execute("SELECT coalesce(max(number) + 1, 0) FROM sources").fetchone()[0]
        new = enumerate(map(squeeze, sources[known:]), known)
        db.executemany("INSERT INTO sources VALUES (?, ?)", new)
        db.execute("DELETE FROM entries WHERE number >= ?", (entry.number,))
        place = entry.number, entry.phase, entry.round, entry.turn, entry.at_rest
        row = *place, squeeze(entry), squeeze(snapshot)
        db.execute("INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?, ?)", row)

    def entries(self, first: int, last: int) -> list[Entry]:
        sql = "SELECT told FROM entries WHERE number BETWEEN ? AND ? ORDER BY number"
        rows = self._query(sql, first, last)
        try:
            return [_entry_in(told) for (told,) in rows]
        except DAMAGE:
            raise self.damaged() from None

    def entry(self, number: int) -> Entry:
        return self._read(self._row("SELECT told FROM entries WHERE number = ?", number)[0], Entry)

    def snapshot(self, number: int) -> dict[str, Any]:
        (blob,) = self._row("SELECT snapshot FROM entries WHERE number = ?", number)
        return self._read(blob, dict[str, Any])

    def start_of(self, span: str, head: int) -> int:
        """The entry at which the action, turn or round began that the one before `head` is in."""
        if span == "action":
            sql = "SELECT max(number) FROM entries WHERE number < ?1 AND at_rest"
        else:
            sql = (
                f"SELECT max(number) + 1 FROM entries WHERE number < ?1 AND ({SPANS[span]}) != "
                f"(SELECT {SPANS[span]} FROM entries WHERE number = ?1 - 1)"
            )
        return int(self._row(sql, head)[0] or 0)


@lru_cache(maxsize=512)
def _entry_in(blob: bytes) -> Entry:
    """Every seat at a table reads the latest entries again after each command."""
    return unsqueeze(blob, Entry)


def is_save(path: Path) -> bool:
    with _reporting(path, "cannot be opened"):
        return _stamp(path)[0] == APPLICATION


def uri_of(path: PurePath) -> str:
    """SQLite takes no host, so a Windows network path is file:////server/share/name."""
    return f"file://{'/' * path.drive.endswith(':')}{quote(os.fsencode(path.as_posix()), '/:')}"


def _stamp(path: Path) -> tuple[int, int]:
    """The application and format that the file names, read without changing anything."""
    # If it were not immutable, SQLite would repair a stranger's database from its journal.
    with closing(sqlite3.connect(f"{uri_of(path.resolve())}?immutable=1", uri=True)) as db:
        # A file in mid-commit may be shorter than its header says, and this lets that pass.
        db.execute("PRAGMA writable_schema = ON")
        try:
            return _pragma(db, "application_id"), _pragma(db, "user_version")
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_NOTADB:
                return 0, 0
            if error.sqlite_errorcode == sqlite3.SQLITE_CORRUPT:
                # Apple's SQLite ignores the setting. Opening it properly will mend or refuse it.
                with closing(_connect(path)) as mended:
                    return _pragma(mended, "application_id"), _pragma(mended, "user_version")
            raise


def _pragma(db: sqlite3.Connection, name: str) -> int:
    return int(db.execute(f"PRAGMA {name}").fetchone()[0])


def _spare_companions(path: Path, new: bool = False) -> None:
    """Refuse to go on if someone's notes, say `campaign-journal`, lie beside the save `campaign`.

    Beside a new save, even a true journal is another game's, and would be played into this one.
    """
    for ending, start in COMPANIONS.items():
        companion = path.with_name(path.name + ending)
        try:
            with companion.open("rb") as file:
                found = file.read(len(start))
        except FileNotFoundError:
            continue
        if new or (found != start and any(found)):  # A journal starts with zeros until it counts.
            raise OSError(f"the save needs the name {companion.name}. Rename the file that has it")


def _connect(path: Path | None) -> sqlite3.Connection:
    address = f"{uri_of(path.resolve())}?mode=rw" if path else ":memory:"
    db = sqlite3.connect(
        address, timeout=PATIENCE, uri=True, isolation_level=None, check_same_thread=False
    )
    try:
        # The last two are what a commit needs to outlast a power cut, on macOS too.
        for setting in ("trusted_schema = OFF", "synchronous = EXTRA", "fullfsync = ON"):
            db.execute(f"PRAGMA {setting}")
    except sqlite3.Error:
        db.close()
        raise
    return db


def _publish(draft: Path, path: Path) -> None:
    try:
        if not os.path.lexists(path):
            _spare_companions(path, new=True)
        publish(draft, path)
    except FileExistsError:
        hint = f"Go on with it by: turnwright resume {path}"
        message = f"{path}: this file exists, and is never overwritten. {hint}"
        raise SaveError(printable(message)) from None


def _damaged(path: Path | None) -> SaveError:
    return SaveError(printable(f"{path}: this save is damaged. It has not been touched."))


@contextmanager
def _reporting(path: Path | None, what: str) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError, UnicodeDecodeError) as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB) or isinstance(error, ValueError):
            raise _damaged(path) from None
        reason = REASONS.get(code) or str(getattr(error, "strerror", None) or error).rstrip(".")
        raise SaveError(printable(f"{path or 'The game'}: {what}: {reason}.")) from None
