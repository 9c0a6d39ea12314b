"""Cones and lines on squares."""

from typing import Final, final

from mypy_extensions import i64

from turnwright.board import shapes
from turnwright.board.areas import Area
from turnwright.board.grid import Grid

_UNLISTED: Final[list[int]] = []


@final
class Jet(Area):
    """There are too many ways to aim one to keep them all, so it looks only where it is asked."""

    def __init__(
        self, grid: Grid, cone: bool, size: i64, origin: i64, span: i64, aim: i64, alternate: bool
    ) -> None:
        super().__init__(_UNLISTED)
        self.grid = grid
        self.cone = cone
        self.size = size
        self.origin = origin
        self.span = span
        self.aim = aim
        self.alternate = alternate

    @property
    def squares(self) -> list[int]:
        shape = "cone" if self.cone else "line"
        return self.grid.covered(shape, self.size, self.origin, self.span, self.aim, self.alternate)

    def has(self, sq: i64) -> bool:
        grid, origin, span, aim = self.grid, self.origin, self.span, self.aim
        if not grid.contains(sq):
            return False
        if self.cone:
            if not shapes.is_in_cone(self.size, origin, span, aim, sq):
                return False
        else:
            last = shapes.step_on_line(origin, span, aim, sq)
            if last == 0 or last > self.size:
                return False
            for step in range(i64(1), last):
                if grid.stops_line(origin, span, aim, shapes.along_line(origin, span, aim, step)):
                    return False
        return grid.is_reached(self.size, origin, span, sq, self.alternate)
