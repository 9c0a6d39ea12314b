"""How a map's places lie to each other. This base class is squares; see `hexes` and `sites`.

Whatever the layout, a place is one integer and is called a square, and lengths are in squares.
"""

from typing import Final

from mypy_extensions import i64

from turnwright.board import shapes, squares
from turnwright.board.barriers import BOTH, Barriers, centre
from turnwright.board.cover import cover_between
from turnwright.board.squares import NOWHERE, STEP_X, STEP_Y, share, square, x_of, y_of

FARTHEST: Final = 1200  # No straight way across a map is more squares than this.


def square_at(x: int, y: int) -> int:
    """NOWHERE if no map could have it."""
    return square(x, y) if 0 <= x < 512 and 0 <= y < 512 else NOWHERE


class Layout:
    def __init__(self, name: str = "squares") -> None:
        self.name = name
        self.headings = list(range(8))  # Those of `STEP` in which a square has a neighbour.

    def __reduce__(self) -> tuple[object, ...]:
        return Layout, ()

    def word(self, sq: int) -> str:
        """As it is typed in a command."""
        return f"{x_of(sq)},{y_of(sq)}"

    def title(self, sq: int) -> str:
        """As it is told in the log."""
        return self.word(sq)

    def gap(self, a: i64, a_span: i64, b: i64, b_span: i64, alternate: bool) -> int:
        return squares.gap(a, a_span, b, b_span, alternate)

    def body(self, at: int, span: int) -> list[int]:
        return squares.body(at, span)

    def holders(self, at: int, was: int, span: int) -> list[int]:
        """Where a body of this span could be, and take in a smaller one that is here."""
        slack = range(span - was + 1)
        found = [square_at(x_of(at) - dx, y_of(at) - dy) for dy in slack for dx in slack]
        return [sq for sq in found if sq != NOWHERE]

    def around(self, at: int, span: int, radius: int, width: int, height: int) -> list[int]:
        """The squares of a map within so many of a body, its own included."""
        return shapes.surroundings(at, span, radius, width, height)

    def line(self, a: int, b: int) -> list[int]:
        """The straight way after a, up to and including b."""
        return squares.line(a, b)

    def toward(self, at: int, heading: int, steps: int) -> int:
        """So many steps away in one of the eight directions, or NOWHERE."""
        return square_at(x_of(at) + STEP_X[heading] * steps, y_of(at) + STEP_Y[heading] * steps)

    def onward(self, origin: int, start: int, most: int) -> list[int]:
        """The line from `origin`, going on past `start`. It can leave the map."""
        dx, dy = x_of(start) - x_of(origin), y_of(start) - y_of(origin)
        steps = squares.gap(origin, 1, start, 1, False)
        return [
            square_at(x_of(start) + share(dx, n, steps), y_of(start) + share(dy, n, steps))
            for n in range(1, most + 1 if steps else 0)
        ]

    def driven(self, by: int, by_span: int, at: int, span: int, most: int) -> list[int]:
        """The way of a body that is pushed so far from another, or pulled if that is below 0."""
        shift = by_span - span  # Compare centres, in half squares.
        dx, dy = 2 * (x_of(at) - x_of(by)) - shift, 2 * (y_of(at) - y_of(by)) - shift
        east = 0 if 2 * abs(dx) <= abs(dy) else 1 if (dx > 0) == (most > 0) else -1
        south = 0 if 2 * abs(dy) <= abs(dx) else 1 if (dy > 0) == (most > 0) else -1
        steps = range(1, abs(most) + 1 if east or south else 0)
        return [square_at(x_of(at) + n * east, y_of(at) + n * south) for n in steps]

    def outline(
        self, shape: str, size: int, origin: int, span: int, aim: int, width: int, height: int
    ) -> list[int]:
        return shapes.outline(shape, size, origin, span, aim, width, height)

    def widened(self, line: list[int], width: int, origin: int, aim: int) -> list[int]:
        """More lines beside this one, on either side in turn."""
        across = abs(x_of(aim) - x_of(origin)) >= abs(y_of(aim) - y_of(origin))
        beside = square(0, 1) if across else square(1, 0)
        shifts = [(n + 1) // 2 * (1 if n % 2 else -1) * beside for n in range(width)]
        return [sq + shift for sq in line for shift in shifts if sq + shift >= 0]

    def moved(self, sq: int, start: int, end: int) -> int:
        """Where a square is taken by the move from `start` to `end`, or NOWHERE."""
        return square_at(x_of(sq) + x_of(end) - x_of(start), y_of(sq) + y_of(end) - y_of(start))

    def passes(self, barriers: Barriers, a: int, b: int) -> bool:
        """Whether the line between two centres is clear."""
        ends = centre(x_of(a)), centre(y_of(a)), centre(x_of(b)), centre(y_of(b))
        return barriers.contact(ends[0], ends[1], ends[2], ends[3]) != BOTH

    def cover(self, barriers: Barriers, a: int, a_span: int, b: int, b_span: int) -> int:
        return cover_between(barriers, a, a_span, b, b_span)


SQUARES: Final = Layout()
