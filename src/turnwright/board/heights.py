"""Up and down. A level is counted in squares from the lowest floor, and a body is a cube."""

from typing import Final

from mypy_extensions import i64

from turnwright.board.grid import Grid
from turnwright.board.scenery import FEET_A_LEVEL
from turnwright.board.squares import STEP, STEP_X, STEP_Y, magnitude

HIGHEST: Final = 1000  # Levels above a floor, or below it.


def floor_under(grid: Grid, at: i64, span: i64) -> i64:
    """The level on which a body stands here: that of the highest floor beneath it."""
    if not grid.has_floors:
        return 0
    feet = grid.floor(at) if span == 1 else max([grid.floor(sq) for sq in grid.body(at, span)])
    return feet // FEET_A_LEVEL


def headroom(grid: Grid, at: i64, span: i64) -> i64:
    """How many levels a body can rise from the floor here."""
    if not grid.ceiling:
        return HIGHEST
    ceiling: i64 = grid.ceiling // FEET_A_LEVEL
    return max(ceiling - span - floor_under(grid, at, span), 0)


def slant(across: i64, up: i64, alternate: bool) -> i64:
    """all.height: the distance, counting height like any other direction."""
    longer, shorter = max(across, magnitude(up)), min(across, magnitude(up))
    return longer + (shorter >> 1) if alternate else longer


def is_aslant(a: i64, b: i64, rise: i64) -> bool:
    """Whether a step is a diagonal: it goes in more than one of the three directions."""
    sideways, onward = a & 511 != b & 511, a >> 9 != b >> 9
    return (sideways and onward) or (rise != 0 and a != b)


def has_hold(grid: Grid, at: i64, span: i64, level: i64, climber: bool) -> bool:
    """Whether a body can cling here. One with a climbing speed can use any wall or cliff."""
    if any(grid.climbable(sq) for sq in grid.body(at, span)):
        return True
    if grid.has_floors:
        for sq in grid.around(at, span, 1):
            if floor_under(grid, sq, 1) >= level and (climber or grid.climbable(sq)):
                return True
    if climber and grid.hexes is not None:
        return any(not grid.fits(sq, 1) for sq in grid.around(at, span, 1))
    if climber and not grid.plain:
        for direction in range(0, 8, 2):
            x, y = (at & 511) + STEP_X[direction], (at >> 9) + STEP_Y[direction]
            if 0 <= x <= grid.width - span and 0 <= y <= grid.height - span:
                if not grid.can_step(at, at + STEP[direction], span):
                    return True
    return False


def is_narrow(grid: Grid, at: i64, span: i64) -> bool:
    """Whether a body has room here only by squeezing, and not by standing a square aside."""
    if span == 1 or not grid.fits(at, span - 1):
        return False
    return not any(grid.fits(sq, span) for sq in grid.layout.holders(at, span - 1, span))
