"""Reading commands from a pipe or a file, whatever it holds."""

from collections.abc import Iterator
from typing import IO

from turnwright.language.files import limits
from turnwright.table.errors import Refused

# Room for the longest command with every character escaped as a JSON surrogate pair.
LINE_BYTES = 12 * limits.LINE_LENGTH + 1000


def read_lines(source: IO[bytes]) -> Iterator[bytes]:
    """Each line, cut just past the limit so that an endless one cannot fill the memory."""
    while line := source.readline(LINE_BYTES + 1):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = source.readline(LINE_BYTES)
        yield line


def decode_line(line: bytes) -> str:
    if len(line) > LINE_BYTES:
        raise Refused("syntax", f"A command can have at most {limits.LINE_LENGTH} characters.")
    try:
        return line.decode("utf-8-sig").strip()
    except UnicodeDecodeError:
        raise Refused("syntax", "That line is not UTF-8 text.") from None
