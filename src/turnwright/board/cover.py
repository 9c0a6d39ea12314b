"""Cover, by the corner method."""

from typing import Final

from mypy_extensions import i64

from turnwright.board.barriers import BOTH, HALF, Barriers, centre
from turnwright.board.squares import body

NO_COVER: Final = 0
HALF_COVER: Final = 1
THREE_QUARTERS_COVER: Final = 2
TOTAL_COVER: Final = 3

# From a square's centre to just inside its corner, which is plainly on one side of every wall.
_INSIDE: Final = HALF - 8


def cover_between(barriers: Barriers, a: int, a_span: int, b: int, b_span: int) -> int:
    """The cover that body b has from body a."""
    fewest: i64 = 4
    targets = body(b, b_span)
    for source in body(a, a_span):
        for target in targets:
            fewest = _blocked_lines(barriers, source, target, fewest)
            if fewest == 0:
                return NO_COVER
    return HALF_COVER if fewest <= 2 else THREE_QUARTERS_COVER if fewest == 3 else TOTAL_COVER


def _blocked_lines(barriers: Barriers, a: i64, b: i64, fewest: i64) -> i64:
    """How many lines from a's best corner to b's four are blocked, if that is under `fewest`."""
    if a == b:
        return 0
    if barriers.solid(a & 511, a >> 9) or barriers.solid(b & 511, b >> 9):
        return fewest
    for eye in range(4):
        x1, y1 = corner_of(barriers, a, eye)
        blocked: i64 = 0
        for corner in range(4):
            x2, y2 = corner_of(barriers, b, corner)
            if barriers.contact(x1, y1, x2, y2) == BOTH:
                blocked += 1
                if blocked == fewest:
                    break
        fewest = blocked
        if fewest == 0:
            break
    return fewest


def corner_of(barriers: Barriers, sq: i64, which: i64) -> tuple[i64, i64]:
    """A corner of a square, drawn in towards its centre where it would see through a wall."""
    column, row = sq & 511, sq >> 9
    x, y = centre(column), centre(row)
    right: i64 = 1 if which & 1 else -1
    down: i64 = 1 if which & 2 else -1
    out: i64 = _INSIDE
    if barriers.edged(column, row):
        # Look one unit further, because a line's own ends touch nothing.
        while out > 0 and barriers.contact(x, y, x + right * (out + 1), y + down * (out + 1)):
            out -= _INSIDE // 4
    else:
        beside = barriers.solid(column + right, row)
        below = barriers.solid(column, row + down)
        across = barriers.solid(column + right, row + down)
        # Where two wall squares meet, the true corner lies in their seam.
        if not ((beside and below) or (across and (beside or below))):
            out = HALF
    return x + right * out, y + down * out
