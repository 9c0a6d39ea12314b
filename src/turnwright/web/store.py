"""What the set-up keeps from one evening to the next: drafts, parties and imports."""

import json
import secrets
import sqlite3
import threading
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from typing import Any, Literal

import msgspec

from turnwright.saves.errors import SaveError
from turnwright.web.errors import Denied

Kind = Literal["draft", "party", "import"]

GRACE_SECONDS = 30 * 86_400  # For which a thing that was discarded can be brought back.
STEPS_KEPT = 200
TABLES = """
CREATE TABLE IF NOT EXISTS kept (
    id TEXT PRIMARY KEY, kind TEXT, name TEXT, about BLOB, blob TEXT, changed REAL, discarded REAL);
CREATE TABLE IF NOT EXISTS steps (
    draft TEXT REFERENCES kept ON DELETE CASCADE, number INTEGER, body BLOB, blobs TEXT,
    PRIMARY KEY (draft, number));
CREATE TABLE IF NOT EXISTS blobs (id TEXT PRIMARY KEY, content BLOB);
PRAGMA foreign_keys = ON;
"""


class Kept(msgspec.Struct):
    id: str
    kind: Kind
    name: str
    about: dict[str, Any]
    blob: str = ""
    changed: float = 0
    discarded: bool = False


def new_id(kind: str) -> str:
    return f"{kind}-{secrets.token_hex(6)}"


class Store:
    """One SQLite file, made when it is first wanted. With no path, it is in memory."""

    def __init__(self, path: Path | None) -> None:
        self.path = path
        self._lock = threading.RLock()
        self._db: sqlite3.Connection | None = None

    @contextmanager
    def together(self) -> Iterator[sqlite3.Connection]:
        """All that is done inside is kept, or none of it."""
        with self._lock:
            try:
                db = self._db or self._open()
                if db.in_transaction:
                    yield db
                    return
                with db:
                    db.execute("BEGIN IMMEDIATE")
                    yield db
            except (sqlite3.Error, OSError) as error:
                raise SaveError(f"{self.path}: drafts cannot be kept: {error}.") from None

    def _open(self) -> sqlite3.Connection:
        if self.path:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        db = sqlite3.connect(self.path or ":memory:", isolation_level=None, check_same_thread=False)
        db.executescript(TABLES)
        db.execute("DELETE FROM kept WHERE discarded < ?", [time.time() - GRACE_SECONDS])
        db.execute(
            """DELETE FROM blobs WHERE id NOT IN (SELECT blob FROM kept)
            AND id NOT IN (SELECT value FROM steps, json_each(steps.blobs))"""
        )
        self._db = db
        return db

    def close(self) -> None:
        with self._lock:
            if self._db is not None:
                self._db.close()
            self._db = None

    def put(self, kept: Kept) -> Kept:
        kept.changed = time.time()
        about = zlib.compress(msgspec.json.encode(kept.about), 1)
        gone = kept.changed if kept.discarded else None
        with self.together() as db:
            db.execute(
                """INSERT INTO kept VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT (id) DO UPDATE
                SET name = ?3, about = ?4, blob = ?5, changed = ?6, discarded = ?7""",
                [kept.id, kept.kind, kept.name, about, kept.blob, kept.changed, gone],
            )
        return kept

    def _select(self, where: str, *values: str) -> list[Kept]:
        with self.together() as db:
            rows = db.execute(f"SELECT * FROM kept WHERE {where} ORDER BY changed DESC", values)
            return [
                Kept(key, kind, name, json.loads(zlib.decompress(about)), blob, changed, bool(gone))
                for key, kind, name, about, blob, changed, gone in rows
            ]

    def all(self, kind: Kind) -> list[Kept]:
        """The latest first, with those that have been discarded."""
        return self._select("kind = ?", kind)

    def find(self, kind: Kind, name: str) -> Kept | None:
        return next(iter(self._select("kind = ? AND id = ?", kind, name)), None)

    def get(self, kind: Kind, name: str) -> Kept:
        if (found := self.find(kind, name)) is None:
            raise Denied(404, "unknown", f"That {kind} is no longer kept.")
        return found

    def put_blob(self, content: bytes) -> str:
        name = sha256(content).hexdigest()[:32]
        with self.together() as db:
            db.execute("INSERT OR IGNORE INTO blobs VALUES (?, ?)", [name, content])
        return name

    def blob(self, name: str) -> bytes:
        with self.together() as db:
            row = db.execute("SELECT content FROM blobs WHERE id = ?", [name]).fetchone()
        if row is None:
            raise Denied(404, "unknown", "That file is no longer kept. Send it again.")
        return bytes(row[0])

    def put_step(self, draft: str, number: int, body: bytes, blobs: list[str]) -> None:
        """It takes the place of any later ones. `blobs` are kept for as long as it is."""
        with self.together() as db:
            db.execute(
                "DELETE FROM steps WHERE draft = ? AND (number >= ?2 OR number < ?2 - ?3)",
                [draft, number, STEPS_KEPT],
            )
            row = [draft, number, zlib.compress(body, 1), msgspec.json.encode(blobs).decode()]
            db.execute("INSERT INTO steps VALUES (?, ?, ?, ?)", row)

    def amend_step(self, draft: str, number: int, body: bytes) -> None:
        with self.together() as db:
            query = "UPDATE steps SET body = ? WHERE draft = ? AND number = ?"
            db.execute(query, [zlib.compress(body, 1), draft, number])

    def step(self, draft: str, number: int) -> bytes | None:
        with self.together() as db:
            query = "SELECT body FROM steps WHERE draft = ? AND number = ?"
            row = db.execute(query, [draft, number]).fetchone()
        return zlib.decompress(row[0]) if row else None
