"""Sets of squares as the bits of one integer, so that a whole map is joined or cut at once."""

from typing import Final

from mypy_extensions import i64

from turnwright.board.hexes import Hexes
from turnwright.board.squares import x_of, y_of

_MAX_BYTES: Final = 16_000_000  # Of the masks that one cache holds.


def is_set(packed: bytes, bit: i64) -> bool:
    byte: i64 = packed[bit >> 3]
    return byte >> (bit & 7) & 1 != 0


class Masks:
    """Square x,y is bit `y * stride + x`. A row is whole bytes, and ends in a spare bit."""

    def __init__(self, width: int, height: int, hexes: Hexes | None = None) -> None:
        self.hexes = hexes
        self.width = width
        self.height = height
        self.stride = (width // 8 + 1) * 8
        self.capacity = min(20_000, max(500, 8 * _MAX_BYTES // (self.stride * height)))
        self.all = self.of_rows(0, [(1 << width) - 1] * height)
        self._around: dict[tuple[int, int, int, bool], int] = {}
        self._odd = 0  # The rows or columns of hexes that are set off.
        if hexes is not None and hexes.flat:
            self._odd = self.of_rows(0, [sum([1 << x for x in range(1, width, 2)])] * height)
        elif hexes is not None:
            self._odd = self.of_rows(0, [(y & 1) * ((1 << width) - 1) for y in range(height)])

    def of_rows(self, top: int, rows: list[int]) -> int:
        """Each row is a mask of its columns."""
        size = self.stride // 8
        packed = b"".join([row.to_bytes(size, "little") for row in rows])
        return int.from_bytes(packed, "little") << top * self.stride

    def of_squares(self, squares: list[int]) -> int:
        rows = [0] * self.height
        for sq in squares:
            if sq >= 0 and x_of(sq) < self.width and y_of(sq) < self.height:
                rows[y_of(sq)] |= 1 << x_of(sq)
        return self.of_rows(0, rows)

    def of_marks(self, marks: bytes, mark: int) -> int:
        """The squares that have a mark, from a byte a square, row by row."""
        digits = marks.translate(bytes([49 if n & mark else 48 for n in range(256)]))
        starts = range(0, len(digits), self.width)
        return self.of_rows(0, [int(digits[n : n + self.width][::-1], 2) for n in starts])

    def digits(self, mask: int) -> bytes:
        """A byte a square, row by row: 1 if it is in the mask, else 0."""
        bits = format(mask, "b").zfill(self.stride * self.height)[::-1].encode()
        rows = [bits[n : n + self.width] for n in range(0, self.stride * self.height, self.stride)]
        return b"".join(rows).translate(bytes.maketrans(b"01", b"\0\1"))

    def packed(self, mask: int) -> bytes:
        """For `is_set`. Unlike `has`, that takes no longer on a larger map."""
        return mask.to_bytes(self.stride * self.height // 8, "little")

    def bit(self, sq: i64) -> i64:
        stride: i64 = self.stride
        return (sq >> 9) * stride + (sq & 511)

    def has(self, mask: int, sq: int) -> bool:
        return mask >> (sq >> 9) * self.stride + (sq & 511) & 1 != 0

    def meets(self, mask: int, at: int, span: int) -> bool:
        """Whether any square of a body is in the mask."""
        return self.has(mask, at) if span == 1 else mask & self.around(at, span, 0, False) != 0

    def around(self, at: int, span: int, radius: int, alternate: bool) -> int:
        """The squares within so many of a body, its own included."""
        key = at, span, radius, alternate
        mask = self._around.get(key)
        if mask is None:
            if len(self._around) >= self.capacity:
                self._around.clear()
            mask = self._around[key] = self._find_around(at, span, radius, alternate)
        return mask

    def _find_around(self, at: int, span: int, radius: int, alternate: bool) -> int:
        if self.hexes is not None:
            return self.of_squares(self.hexes.around(at, span, radius, self.width, self.height))
        x, y = x_of(at), y_of(at)
        top, rows = max(0, y - radius), list[int]()
        for row in range(top, min(self.height, y + span + radius)):
            dy = max(y - row, row - y - span + 1, 0)
            dx = min(radius - dy // 2, 2 * (radius - dy) + 1) if alternate else radius
            rows.append(self.columns(x - dx, x + span - 1 + dx))
        return self.of_rows(top, rows)

    def columns(self, first: int, last: int) -> int:
        first, last = max(first, 0), min(last, self.width - 1)
        return (2 << last) - (1 << first) if first <= last else 0

    def grown(self, mask: int) -> int:
        """The mask with all the squares next to it."""
        if self.hexes is not None:
            along, across = (self.stride, 1) if self.hexes.flat else (1, self.stride)
            odd = mask & self._odd
            # From an odd row the next rows' hexes are one further along, and else one further back.
            both = (mask | odd << along | (mask ^ odd) >> along) & self.all
            return (
                mask | mask << along | mask >> along | both << across | both >> across
            ) & self.all
        wide = mask | mask << 1 | mask >> 1
        return (wide | wide << self.stride | wide >> self.stride) & self.all
