"""Squares as single integers, and the distances and straight lines between them."""

from typing import Final

from mypy_extensions import i64

NOWHERE: Final = -1
MAX_SIDE: Final = 500

# The eight directions, clockwise from east, so that the odd ones are the diagonals.
STEP_X: Final = [1, 1, 0, -1, -1, -1, 0, 1]
STEP_Y: Final = [0, 1, 1, 1, 0, -1, -1, -1]
STEP: Final = [1, 513, 512, 511, -1, -513, -512, -511]


def square(x: i64, y: i64) -> int:
    """The square at x,y. Check typed coordinates first: an x past 511 spills into y."""
    return (y << 9) | x


def x_of(sq: i64) -> int:
    return sq & 511


def y_of(sq: i64) -> int:
    return sq >> 9


def magnitude(n: i64) -> i64:
    """`abs`, which mypyc would run on a boxed integer."""
    return -n if n < 0 else n


def offset(a: i64, a_span: i64, b: i64, b_span: i64) -> i64:
    """Along one axis, how far body b lies from body a: signed, and 0 where they overlap."""
    if b >= a + a_span:
        return b - a - a_span + 1
    if a >= b + b_span:
        return b + b_span - 1 - a
    return 0


def _beyond(a: i64, a_span: i64, b: i64, b_span: i64) -> i64:
    """The size of the offset."""
    if b >= a + a_span:
        return b - a - a_span + 1
    if a >= b + b_span:
        return a - b - b_span + 1
    return 0


def steps_between(a: i64, a_span: i64, b: i64, b_span: i64) -> i64:
    """`gap` when every diagonal is one square. It is small enough to be compiled in line."""
    dx = _beyond(a & 511, a_span, b & 511, b_span)
    dy = _beyond(a >> 9, a_span, b >> 9, b_span)
    return dx if dx > dy else dy


def gap(a: i64, a_span: i64, b: i64, b_span: i64, alternate: bool) -> int:
    """Squares between two bodies: 1 if adjacent, 0 if they overlap."""
    far = _beyond(a & 511, a_span, b & 511, b_span)
    near = _beyond(a >> 9, a_span, b >> 9, b_span)
    if near > far:
        far, near = near, far
    if alternate:
        far += near >> 1
    return far


def is_near(a: i64, a_span: i64, b: i64, b_span: i64, reach: i64) -> bool:
    """Whether the gap is at most `reach`. In a crowd, this rules most out sooner than `gap`."""
    dx = (b & 511) - (a & 511)
    if dx >= a_span + reach or -dx >= b_span + reach:
        return False
    dy = (b >> 9) - (a >> 9)
    return dy < a_span + reach and -dy < b_span + reach


def is_diagonal(a: i64, b: i64) -> bool:
    return a & 511 != b & 511 and a >> 9 != b >> 9


def bearing(a: i64, a_span: i64, b: i64, b_span: i64) -> i64:
    """The direction from one body to another."""
    dx, dy = (b & 511) - (a & 511), (b >> 9) - (a >> 9)
    down, up = dy >= a_span, -dy >= b_span
    if dx >= a_span:
        return 1 if down else 7 if up else 0
    if -dx >= b_span:
        return 3 if down else 5 if up else 4
    return 2 if down else 6


def share(delta: i64, step: i64, steps: i64) -> i64:
    """`delta * step / steps` to the nearest whole, rounded alike in both directions."""
    size = (2 * magnitude(delta) * step + steps) // (2 * steps)
    return -size if delta < 0 else size


def line(a: int, b: int) -> list[int]:
    """The squares of the straight path after a, up to and including b."""
    x, y = x_of(a), y_of(a)
    dx, dy = x_of(b) - x, y_of(b) - y
    steps = gap(a, 1, b, 1, False)
    return [square(x + share(dx, n, steps), y + share(dy, n, steps)) for n in range(1, steps + 1)]


def body(at: int, span: int) -> list[int]:
    """The squares that a body fills."""
    return [at + square(x, y) for y in range(span) for x in range(span)]
