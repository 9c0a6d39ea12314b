"""What every map format shares: the result, the error and the limits."""

from math import dist

from msgspec import Struct, field

from turnwright.board.grid import MAX_SIDE, Grid, Segment

MAX_SEGMENTS = 100_000
MAX_WALL_LENGTH = 250_000
MAX_DOORS = 5_000
MAX_LIGHTS = 5_000


class MapError(ValueError):
    """A map cannot be used. The row and column count from 0."""

    def __init__(self, cause: str, row: int = 0, column: int = 0) -> None:
        super().__init__(cause, row, column)
        self.cause = cause
        self.row = row
        self.column = column

    def __str__(self) -> str:
        return self.cause


class MapFile(Struct, frozen=True):
    """A map as read from a file. `picture_type` is "png", "webp", "jpeg", or "" with no picture."""

    grid: Grid
    picture: bytes | None = None
    picture_type: str = ""
    dark: bool = False
    warnings: list[str] = field(default_factory=list)


def check_size(width: float, height: float) -> None:
    if width <= 0 or height <= 0:
        raise MapError("the map has no squares")
    if width > MAX_SIDE or height > MAX_SIDE:
        cause = f"the map is {width:g} by {height:g} squares; the limit is {MAX_SIDE} each way"
        raise MapError(cause)


def check_amounts(segments: list[Segment], doors: int, lights: int) -> None:
    """`segments` are those of the thin walls and of the doors."""
    length = round(sum(dist(segment[:2], segment[2:]) for segment in segments))
    for amount, limit, what in (
        (doors, MAX_DOORS, "doors"),
        (lights, MAX_LIGHTS, "lights"),
        (len(segments), MAX_SEGMENTS, "wall segments"),
        (length, MAX_WALL_LENGTH, "squares' length of wall"),
    ):
        if amount > limit:
            raise MapError(f"the map has {amount:,} {what}; the limit is {limit:,}")
