"""Where an area is aimed, and the squares that it takes in."""

from turnwright.board.squares import NOWHERE
from turnwright.engine.space import widen
from turnwright.model.frames import NO_NUMBERS, Frame
from turnwright.model.movement import HEIGHT_ASKED
from turnwright.model.rules import FEET
from turnwright.model.sheets import Spec
from turnwright.model.state import Creature, State


def aim_of(s: State, f: Frame) -> int:
    return f.square if f.square != NOWHERE else s.creatures[f.target or f.me].at


def height_of(s: State, f: Frame) -> int:
    """Of the aim, in feet over its square."""
    if f.square == NOWHERE:
        return s.creatures[f.target or f.me].height
    return f.values.get(HEIGHT_ASKED, 0)


def squares_under(s: State, spec: Spec, me: Creature, aim: int) -> list[int]:
    grid, origin, span = s.grid, me.at, me.sheet.span
    if grid is None or aim == NOWHERE:
        return NO_NUMBERS
    if origin == NOWHERE or (spec.shape == "cube" and spec.range > spec.extent):  # From afar.
        origin, span = aim, 1
    if spec.spreads:
        squares = grid.spread(spec.extent // FEET, aim, s.alternate)
    else:
        squares = grid.covered(spec.shape, spec.extent // FEET, origin, span, aim, s.alternate)
    return widen(squares, spec.width, origin, aim) if spec.width > 1 else squares
