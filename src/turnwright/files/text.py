"""Getting a file's bytes and text."""

from pathlib import Path

from charset_normalizer import from_bytes

from turnwright.files import limits
from turnwright.files.mistakes import InvalidFile, Mistake

MEGABYTE = 1_000_000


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
    best = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1.0).best()
    if best is None:
        raise InvalidFile(Mistake(name, 1, 1, "this is not a text file", "Save it as UTF-8."))
    return str(best)


def read_text(path: Path) -> str:
    """The text of a rules, encounter or scenario file."""
    return decode(read_bytes(path, limits.FILE_BYTES), str(path))
