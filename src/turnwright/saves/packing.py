"""Data as compressed JSON. Its checksum is what shows that a part of a save is damaged."""

import zlib
from typing import TypeVar

import msgspec

from turnwright.language.files.memory import memory

T = TypeVar("T")
LARGEST = 200_000_000  # Bytes, once unpacked.
LONG = 200_000  # Bytes that take long enough to compress to be worth remembering.
ZLIB_HEADER = b"\x78\x01"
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


def squeeze_around(value: object, common: list[object]) -> bytes:
    """As `squeeze`, for a value with a list that starts with `common`, which many saves share.

    Deflated pieces can be joined, so that long part is compressed once and then remembered.
    """
    text = msgspec.json.encode(value)
    first, last = (msgspec.json.encode(part)[1:-1] for part in (common[:1], common[-1:]))
    start = text.find(first)
    end = text.find(last, start) + len(last)
    if start < 0 or end - start < LONG:
        return zlib.compress(text, 1)
    shared = memoryview(text)[start:end]

    def pack() -> tuple[bytes, int]:
        return (piece := _deflate(shared, zlib.Z_FULL_FLUSH)), zlib.crc32(piece)

    key = f"{len(shared)} {zlib.crc32(shared)}"
    piece, check = memory("packed-1", 4).recall(key, pack)
    if zlib.crc32(piece) != check:  # A damaged cache must not become a damaged save.
        piece, _ = pack()
    head = _deflate(text[:start], zlib.Z_FULL_FLUSH)
    tail = _deflate(text[end:], zlib.Z_FINISH)
    return b"".join([ZLIB_HEADER, head, piece, tail, zlib.adler32(text).to_bytes(4)])


def _deflate(text: bytes | memoryview, ending: int) -> bytes:
    stream = zlib.compressobj(1, wbits=-zlib.MAX_WBITS)
    return stream.compress(text) + stream.flush(ending)


def unsqueeze(blob: bytes, kind: type[T]) -> T:
    stream = zlib.decompressobj()
    text = stream.decompress(blob, LARGEST)
    if not stream.eof:
        raise ValueError("the data is cut short, or is too large")
    return msgspec.json.decode(text, type=kind)
