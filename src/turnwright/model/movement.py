"""What a rule set says about moving. Each setting left out means the simplest way to play."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

if TYPE_CHECKING:
    from turnwright.model.rules import Expr, Program

# What passing through a friend's square is like, in the order of PASSAGES.
PASSAGES: Final = ("free", "difficult", "blocked")
FREELY: Final = 0
WITH_DIFFICULTY: Final = 1
NOT_AT_ALL: Final = 2

# How a body can be unlike others, a bit for each, by the key of `movement` that lists its tags.
ENTERS: Final = 1
HOSTS: Final = 2
PASSES: Final = 4
SEEPS: Final = 8
STRIDES: Final = 16
GLIDES: Final = 32
SLIPS: Final = 64
BODIES: Final = {
    "enters": ENTERS,
    "hosts": HOSTS,
    "passes": PASSES,
    "seeps": SEEPS,
    "strides": STRIDES,
    "glides": GLIDES,
    "slips": SLIPS,
}

# Among a frame's values, under names that no variable can have: the height that its command
# asks for, and the mover's height on either side of the step under way.
HEIGHT_ASKED: Final = "height asked"
HEIGHT_BEFORE: Final = "height before"
HEIGHT_AFTER: Final = "height after"


class Movement:
    def __init__(self) -> None:
        self.fall: Program | None = None  # With it, creatures have heights and several speeds.
        self.grounded: Expr | None = None
        self.extra: Expr | None = None
        self.allies: i64 = FREELY
        self.slip: i64 = 0  # The sizes apart at which enemies can pass each other, if they can.
        self.squeeze: i64 = -1  # The extra cost of a square, or -1 if nobody can squeeze.
        self.cover: i64 = 0
        self.riders_reach = False
        self.push_together = False
        self.bodies: dict[str, int] = {}  # The bits of BODIES that each tag gives.
