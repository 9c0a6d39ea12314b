"""A file to import from: its content, its neighbours, and places in it."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from turnwright.importers.statblocks.block import Unreadable
from turnwright.language.files.mistakes import InvalidFile, Mistake
from turnwright.language.files.text import MEGABYTE, decode, read_bytes

MAX_BYTES = 50 * MEGABYTE
MAX_FILES = 5_000
MAX_DEPTH = 40

_SUFFIXES = {
    ".json",
    ".db",
    ".yml",
    ".yaml",
    ".md",
    ".txt",
    ".csv",
    ".tsv",
    ".xlsx",
    ".xls",
}


@dataclass
class Source:
    data: bytes
    name: str
    path: Path | None = None  # None for an upload
    warnings: list[str] = field(default_factory=list)
    in_folder: bool = False
    # Each folder's Fantasy Statblocks notes by name, read once for all the files of an import.
    shared: dict[Path, dict[str, Any]] = field(default_factory=dict)
    sent: Mapping[str, bytes] = field(default_factory=dict)  # An upload, and all that came with it

    def __post_init__(self) -> None:
        if len(self.data) > MAX_BYTES:
            raise self.invalid(f"the file is over the limit of {MAX_BYTES // MEGABYTE} MB")

    @cached_property
    def text(self) -> str:
        return decode(self.data, self.name).replace("\r\n", "\n").replace("\r", "\n")

    @property
    def folder(self) -> Path:
        return (self.path or Path(self.name)).parent

    def neighbours(self, wanted: Callable[[Path], bool], faulty: bool = True) -> Iterator["Source"]:
        """The files of its folder, itself too. Unless `faulty`, not those that cannot be opened."""
        sent = [path for path in map(Path, self.sent) if path.parent == self.folder]
        for path in filter(wanted, files_in(self.folder, deep=False) if self.path else sent):
            with suppress(*() if faulty else (InvalidFile,)):
                name = path.as_posix()
                yield open_source(path) if self.path else Source(self.sent[name], name)

    def invalid(self, cause: str, hint: str = "", line: int = 1, column: int = 1) -> InvalidFile:
        return InvalidFile(Mistake(self.name, line, column, cause, hint))

    def line_of(self, name: str) -> int:
        """The line that gives this name, for formats that are parsed without positions."""
        found = re.search(rf"""name["']? ?: ?["']?{re.escape(name)}["',\n]""", self.text, re.I)
        return self.text.count("\n", 0, found.start()) + 1 if found else 1

    def json(self, text: str | None = None) -> object:
        """The file as JSON, or as a list if it has one JSON value after another."""
        text = self.text if text is None else text
        decoder, space = json.JSONDecoder(strict=False), re.compile(r"\s*")
        values, position = [], 0
        try:
            while (gap := space.match(text, position)) and gap.end() < len(text):
                value, position = decoder.raw_decode(text, gap.end())
                values.append(value)
        except json.JSONDecodeError as error:
            cause = f"this is not valid JSON: {error.msg.removesuffix(' at').lower()}"
            raise self.invalid(cause, "", error.lineno, error.colno) from None
        except RecursionError:
            raise self._too_deep() from None
        except ValueError:
            raise self.invalid("a number has too many digits") from None
        self._check_depth(values)
        return values[0] if len(values) == 1 else values

    def embedded_json(self, text: str, key: str) -> object:
        """JSON that is held in a string inside the file."""
        try:
            return self.json(text) or None
        except InvalidFile as invalid:
            raise Unreadable(f'in "{key}", {invalid.mistakes[0].cause}') from None

    def yaml(self, text: str, lines_before: int = 0) -> object:
        """The file, or a part of it, as YAML."""
        from turnwright.language.files.document import read_yaml

        try:
            return read_yaml(text, self.name).plain()
        except InvalidFile as invalid:
            moved = (replace(one, line=one.line + lines_before) for one in invalid.mistakes)
            raise InvalidFile(*moved) from None

    def _check_depth(self, values: list[object]) -> None:
        level = values
        for _ in range(MAX_DEPTH):
            level = [
                item
                for value in level
                if isinstance(value, dict | list)
                for item in (value.values() if isinstance(value, dict) else value)
            ]
        if level:
            raise self._too_deep()

    def _too_deep(self) -> InvalidFile:
        return self.invalid(f"the file is nested beyond the limit of {MAX_DEPTH} levels")


def open_source(path: Path) -> Source:
    return Source(read_bytes(path, MAX_BYTES), str(path), path)


def files_in(folder: Path, *, deep: bool) -> list[Path]:
    """The files that could hold creatures, by name, leaving out hidden ones."""
    paths = []
    for path in folder.rglob("*") if deep else folder.glob("*"):
        hidden = any(part.startswith((".", "~$")) for part in path.relative_to(folder).parts)
        if path.suffix.lower() in _SUFFIXES and not hidden and path.is_file():
            paths.append(path)
        if len(paths) > MAX_FILES:
            cause = f"the folder has more than the limit of {MAX_FILES:,} files"
            raise InvalidFile(Mistake(str(folder), 1, 1, cause))
    return sorted(paths)


def folder_sources(folder: Path) -> list[Source]:
    sources: list[Source] = []
    shared: dict[Path, dict[str, Any]] = {}
    total = 0
    for path in files_in(folder, deep=True):
        sources.append(open_source(path))
        sources[-1].shared, sources[-1].in_folder = shared, True
        total += len(sources[-1].data)
        if total > MAX_BYTES:
            cause = f"the folder is over the limit of {MAX_BYTES // MEGABYTE} MB"
            raise InvalidFile(Mistake(str(folder), 1, 1, cause))
    return sources


def sent_sources(files: Mapping[str, bytes], name: str) -> list[Source]:
    if name in files:
        return [Source(files[name], name, sent=files)]
    names = sorted(each for each in files if Path(each).suffix.lower() in _SUFFIXES)
    if sum(len(files[each]) for each in names) > MAX_BYTES:
        cause = f"the files are over the limit of {MAX_BYTES // MEGABYTE} MB"
        raise InvalidFile(Mistake(name, 1, 1, cause))
    shared: dict[Path, dict[str, Any]] = {}
    return [Source(files[x], x, in_folder=True, shared=shared, sent=files) for x in names]
