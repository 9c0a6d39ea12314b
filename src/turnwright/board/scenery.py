"""What stands on a map besides its terrain and walls."""

from typing import Final

from turnwright.board.barriers import Segment

# A square's marks, of which it can have several.
WATER: Final = 1
CLIMBABLE: Final = 2
OBSCURED: Final = 4

FEET_A_LEVEL: Final = 5
HIGHEST_FLOOR: Final = 255 * FEET_A_LEVEL

Light = tuple[float, float, float, float]  # x, y, how far it reaches, and how far it is bright.


class Door:
    """A door or a window along `segment`. It fills its one square, or is as thin as a thin wall."""

    def __init__(self, segment: Segment, squares: list[int], fills: bool) -> None:
        self.segment = segment
        self.squares = squares
        self.fills = fills

    def __reduce__(self) -> tuple[object, ...]:
        return Door, (self.segment, self.squares, self.fills)


class Scenery:
    """`marks` and `levels` have a byte a square, row by row, or are empty if all would be 0."""

    def __init__(self, marks: bytes, levels: bytes, ceiling: int, windows: list[Door]) -> None:
        self.marks = marks if marks.count(0) < len(marks) else b""
        self.levels = levels if levels.count(0) < len(levels) else b""
        self.ceiling = ceiling  # In feet above the lowest floor, or 0 under the open sky.
        self.windows = windows

    def __reduce__(self) -> tuple[object, ...]:
        return Scenery, (self.marks, self.levels, self.ceiling, self.windows)

    def has(self, mark: int) -> bool:
        return any(marks & mark for marks in set(self.marks))


NO_SCENERY: Final = Scenery(b"", b"", 0, [])
