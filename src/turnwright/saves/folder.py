"""The folder of saved games."""

import os
import re
from contextlib import closing, suppress
from datetime import datetime
from itertools import count
from pathlib import Path

from msgspec import Struct

from turnwright.language.files.folders import saves_folder
from turnwright.saves.errors import SaveError
from turnwright.saves.history import History

SUFFIX = ".turnwright"


class Save(Struct, frozen=True):
    path: Path
    title: str
    when: datetime  # Of its last command, in local time.
    round: int


def recent_saves(most: int = 20, folder: Path | None = None) -> list[Save]:
    """The games in the saves folder, the latest first. What cannot be opened is left out."""
    dated: list[tuple[float, Path]] = []
    with suppress(OSError):
        for path in (folder or saves_folder()).glob("[!.]*"):
            with suppress(OSError):
                dated.append((path.stat().st_mtime, path))
    found: list[Save] = []
    for changed, path in sorted(dated, reverse=True):
        if len(found) >= most:
            break
        with suppress(SaveError), closing(History.open(path)) as history, history.reading():
            last = history.entry(history.cursor().head)
            when = datetime.fromtimestamp(changed).astimezone()
            found.append(Save(path, history.title(), when, last.round))
    return found


def new_save_path(title: str) -> Path:
    """A name in the saves folder that no file has."""
    name = "-".join(re.findall(r"[^\W_]+", title.lower()))[:40].strip("-") or "game"
    stem = f"{name}-{datetime.now().astimezone():%Y%m%d-%H%M%S}"
    names = (f"{stem}{f'-{n}' if n > 1 else ''}{SUFFIX}" for n in count(1))
    folder = saves_folder()
    # Unlike Path.exists, this one does not raise in a folder that cannot be read.
    return next(folder / name for name in names if not os.path.lexists(folder / name))
