"""Getting a file's bytes and text."""

import re
from contextlib import suppress
from pathlib import Path

from turnwright.language.files import limits
from turnwright.language.files.memory import memory
from turnwright.language.files.mistakes import InvalidFile, Mistake

MEGABYTE = 1_000_000

_CONTROLS = re.compile(rb"[\x00-\x08\x0e-\x1f]")  # As in UTF-16, or in what is not text.
# With the old Mac and DOS pages in the running, a short Windows file loses its dashes and accents.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *(f"cp{page}" for page in (*range(1250, 1258), 874, 932, 949)),
    *("iso8859-2", "koi8-r", "euc-jp", "gb18030", "big5"),
)


def read_bytes(path: Path, limit: int) -> bytes:
    """The file's content, unless it is missing, unreadable or over `limit` bytes."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise InvalidFile(Mistake(str(path), 1, 1, f"cannot be read: {reason}")) from None
    if len(data) > limit:
        cause = f"the file is over the limit of {limit / MEGABYTE:g} MB"
        raise InvalidFile(Mistake(str(path), 1, 1, cause))
    return data


def decode(data: bytes, name: str) -> str:
    """The text in the bytes of the file called `name`."""
    if not _CONTROLS.search(data):  # Plain UTF-8 need not wait 70 ms for the detector to load.
        with suppress(UnicodeDecodeError):
            return data.decode("utf-8-sig")
    encoding = _detect(data)
    if encoding is None:
        raise InvalidFile(Mistake(name, 1, 1, "this is not a text file", "Save it as UTF-8."))
    return data.decode(encoding, "replace")


def _detect(data: bytes) -> str | None:
    import hashlib

    def ask() -> str | None:
        from chardet import detect

        return detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS)["encoding"]

    found: str | None = memory("encodings-1").recall(hashlib.sha256(data).hexdigest(), ask)
    return found


def unfenced(text: str) -> str:
    """The text without the code fence that a chat or a web page puts around it, lines in place."""
    if not (opening := re.match(r"(\s*+)```[\w ]*+(?=[\r\n])", text)):
        return text
    return opening[1] + text[opening.end() :].rstrip().removesuffix("```")


def read_text(path: Path) -> str:
    """The text of a rules, encounter or scenario file."""
    return decode(read_bytes(path, limits.FILE_BYTES), str(path))
