"""What takes long to parse is remembered in the user's cache, as plain data, by its text."""

import atexit
import os
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from turnwright.language.files.folders import cache_folder

MOST_REMEMBERED = 20_000
# The code that works out what is remembered. What other code left is not trusted.
MAKERS = (
    "files/document",
    "rules/layering/layers",
    "rules/layering/mentions",
    "rules/layering/shelves",
    "syntax/parsing",
)


@cache
def _edition() -> str:
    sources = (Path(__file__).parents[1] / f"{name}.py" for name in MAKERS)
    return f"made by {zlib.crc32(b''.join(path.read_bytes() for path in sources)):08x}"


class Memory:
    def __init__(self, name: str, most: int = MOST_REMEMBERED) -> None:
        self.path, self.most = cache_folder() / name, most
        self.known: dict[str, msgspec.Raw] = {}
        self.changed = False
        with suppress(OSError, msgspec.DecodeError):
            known = msgspec.msgpack.decode(self.path.read_bytes(), type=dict[str, msgspec.Raw])
            self.known = known if known.pop(_edition(), None) else {}
        _OPEN.append(self)

    def recall(self, key: str, work_out: Callable[[], object]) -> Any:
        return msgspec.msgpack.decode(self.packed(key, work_out))

    def packed(self, key: str, work_out: Callable[[], object]) -> msgspec.Raw:
        if key not in self.known:
            plain = msgspec.Raw(msgspec.msgpack.encode(work_out()))
            if len(self.known) >= self.most:
                self.known.clear()
            self.known[key], self.changed = plain, True
        return self.known[key]


_OPEN: list[Memory] = []
memory = cache(Memory)


@atexit.register  # Some rules are compiled only as play reaches them.
def remember() -> None:
    """Keep what has been parsed for the next run. If that fails, it is only parsed again."""
    for each in (each for each in _OPEN if each.changed):
        each.changed = False
        draft = each.path.with_suffix(f".{os.getpid()}")
        with suppress(OSError):
            draft.parent.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(msgspec.msgpack.encode(each.known | {_edition(): True}))
            draft.replace(each.path)
