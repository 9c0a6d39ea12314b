"""Data as compressed JSON. Its checksum is what shows that a part of a save is damaged."""

import zlib
from typing import TypeVar

import msgspec

T = TypeVar("T")
LARGEST = 200_000_000  # Bytes, once unpacked.
# What reading data of the wrong shape can raise.
DAMAGE = (
    LookupError,
    TypeError,
    ValueError,
    AttributeError,
    OverflowError,
    RecursionError,
    zlib.error,
    msgspec.MsgspecError,
)


def squeeze(value: object) -> bytes:
    return zlib.compress(msgspec.json.encode(value), 1)


def unsqueeze(blob: bytes, kind: type[T]) -> T:
    stream = zlib.decompressobj()
    text = stream.decompress(blob, LARGEST)
    if not stream.eof:
        raise ValueError("the data is cut short, or is too large")
    return msgspec.json.decode(text, type=kind)
