"""A game's history in SQLite: in a file if it is saved, and otherwise in memory."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec

from turnwright.table.errors import SaveError
from turnwright.table.log import Record

FORMAT = 1
APPLICATION = 0x54575254  # "TWRT"
SCHEMA = f"""
PRAGMA application_id = {APPLICATION};
PRAGMA user_version = {FORMAT};
CREATE TABLE game (about TEXT NOT NULL, picture BLOB);
CREATE TABLE cursor (head INTEGER NOT NULL, counters TEXT NOT NULL);
CREATE TABLE sources (number INTEGER PRIMARY KEY, text TEXT NOT NULL);
CREATE TABLE entries (
    number INTEGER PRIMARY KEY, command TEXT NOT NULL, records BLOB NOT NULL,
    round TEXT NOT NULL, turn TEXT NOT NULL, at_rest INTEGER NOT NULL, snapshot BLOB NOT NULL
);
INSERT INTO cursor VALUES (-1, '{{}}');
"""


@dataclass(frozen=True)
class Entry:
    """One accepted command, what it caused, and where it left the game. Entry 0 is the start."""

    number: int
    command: str
    records: list[Record]
    round: str
    turn: str
    at_rest: bool


class History:
    def __init__(self, db: sqlite3.Connection, path: Path | None) -> None:
        self.db = db
        self.path = path

    @classmethod
    def new(cls, about: dict[str, Any], picture: bytes | None) -> "History":
        history = cls(_connect(":memory:"), None)
        history.db.executescript(SCHEMA)
        history.db.execute("INSERT INTO game VALUES (?, ?)", (json.dumps(about), picture))
        return history

    @classmethod
    def open(cls, path: Path) -> "History":
        if not path.is_file():
            raise SaveError(f"{path}: there is no such save.")
        with _reporting(path, "cannot be opened"):
            db = _connect(f"{path.resolve().as_uri()}?mode=rw")
            application, version = (
                db.execute(f"PRAGMA {name}").fetchone()[0]
                for name in ("application_id", "user_version")
            )
        if application != APPLICATION or version > FORMAT:
            db.close()
            newer = f"was saved by a newer Turnwright (format {version}); upgrade to open it."
            raise SaveError(
                f"{path}: {newer if application == APPLICATION else 'this is not a save.'}"
            )
        return cls(db, path)

    def copy(self, path: Path | None = None) -> "History":
        """The same history, in memory or in a new file. No file is ever overwritten."""
        if path is None:
            db = _connect(":memory:")
            self.db.backup(db)
            return History(db, None)
        with _reporting(path, "cannot be saved"):
            path.parent.mkdir(parents=True, exist_ok=True)
            try:
                path.touch(mode=0o600, exist_ok=False)
            except FileExistsError:
                hint = f"Go on with it by: turnwright resume {path}"
                raise SaveError(
                    f"{path}: this file exists, and is never overwritten. {hint}"
                ) from None
            try:
                with closing(_connect(f"{path.resolve().as_uri()}?mode=rw")) as db:
                    self.db.backup(db)
            except sqlite3.Error:
                path.unlink()
                raise
        return History.open(path)

    def close(self) -> None:
        self.db.close()

    def query(self, sql: str, *values: object) -> list[Any]:
        with _reporting(self.path, "cannot be read"):
            return self.db.execute(sql, values).fetchall()

    @contextmanager
    def writing(self) -> Iterator[None]:
        """One transaction, which keeps other processes out, and is on the disk when it ends."""
        with _reporting(self.path, "cannot be saved, so the command was not carried out"):
            self.db.execute("BEGIN IMMEDIATE")
            try:
                yield
                self.db.execute("COMMIT")
            finally:
                if self.db.in_transaction:
                    self.db.execute("ROLLBACK")

    def about(self) -> dict[str, Any]:
        about: dict[str, Any] = json.loads(self.query("SELECT about FROM game")[0][0])
        return about

    def picture(self) -> bytes | None:
        picture: bytes | None = self.query("SELECT picture FROM game")[0][0]
        return picture

    def cursor(self) -> tuple[int, dict[str, int]]:
        head, counters = self.query("SELECT head, counters FROM cursor")[0]
        return head, json.loads(counters)

    def move(self, head: int, counters: dict[str, int]) -> None:
        self.db.execute("UPDATE cursor SET head = ?, counters = ?", (head, json.dumps(counters)))

    def sources(self, start: int = 0) -> list[str]:
        rows = self.query("SELECT text FROM sources WHERE number >= ? ORDER BY number", start)
        return [text for (text,) in rows]

    def append(self, entry: Entry, snapshot: bytes, sources: list[str]) -> None:
        """Write the entry in place of whatever had been undone."""
        db = self.db
        known = db.execute("SELECT coalesce(max(number) + 1, 0) FROM sources").fetchone()[0]
        db.executemany("INSERT INTO sources VALUES (?, ?)", enumerate(sources[known:], known))
        db.execute("DELETE FROM entries WHERE number >= ?", (entry.number,))
        records = msgspec.json.encode(entry.records)
        row = entry.number, entry.command, records, entry.round, entry.turn, entry.at_rest, snapshot
        db.execute("INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?, ?)", row)

    def entries(self, first: int, last: int) -> list[Entry]:
        columns = "number, command, records, round, turn, at_rest"
        rows = self.query(
            f"SELECT {columns} FROM entries WHERE number BETWEEN ? AND ?", first, last
        )
        return [
            Entry(number, command, msgspec.json.decode(records, type=list[Record]), *rest)
            for number, command, records, *rest in rows
        ]

    def snapshot(self, number: int) -> bytes:
        snapshot: bytes = self.query("SELECT snapshot FROM entries WHERE number = ?", number)[0][0]
        return snapshot

    def start_of(self, span: str, head: int) -> int:
        """The entry at which the action, turn or round began that the one before `head` is in."""
        if span == "action":
            sql = "SELECT max(number) FROM entries WHERE number < ?1 AND at_rest"
        else:
            column = {"turn": "turn", "round": "round"}[span]
            sql = (
                f"SELECT max(number) + 1 FROM entries WHERE number < ?1 AND {column} != "
                f"(SELECT {column} FROM entries WHERE number = ?1 - 1)"
            )
        return int(self.query(sql, head)[0][0] or 0)


def _connect(address: str) -> sqlite3.Connection:
    db = sqlite3.connect(address, uri=True, isolation_level=None, check_same_thread=False)
    db.execute("PRAGMA trusted_schema = OFF")
    return db


@contextmanager
def _reporting(path: Path | None, what: str) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        reason = getattr(error, "strerror", None) or error
        raise SaveError(f"{path or 'The game'}: {what}: {reason}.") from None
