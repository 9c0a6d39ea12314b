"""The squares that an area of effect takes in, for asking who is inside."""

from typing import Final

from mypy_extensions import i64

_NO_MARKS: Final = b""


class Area:
    """Some squares, in order and for looking up."""

    def __init__(self, squares: list[int]) -> None:
        self._squares = squares
        # The box around them, and a byte for each square of that.
        self._left: i64 = 0
        self._top: i64 = 0
        self._width: i64 = 0
        self._height: i64 = 0
        self._marks = _NO_MARKS
        if len(squares) > 0:
            self._mark()

    def _mark(self) -> None:
        xs, ys = [sq & 511 for sq in self._squares], [sq >> 9 for sq in self._squares]
        self._left, self._top = min(xs), min(ys)
        self._width, self._height = max(xs) + 1 - self._left, max(ys) + 1 - self._top
        marks = bytearray(self._width * self._height)
        for sq in self._squares:
            marks[((sq >> 9) - self._top) * self._width + (sq & 511) - self._left] = 1
        self._marks = bytes(marks)

    @property
    def squares(self) -> list[int]:
        return self._squares

    def has(self, sq: i64) -> bool:
        x, y = (sq & 511) - self._left, (sq >> 9) - self._top
        if x < 0 or y < 0 or x >= self._width or y >= self._height:
            return False
        return self._marks[y * self._width + x] != 0
