"""Where an area is aimed, the squares that it takes in, and who is caught."""

from typing import Final

from turnwright.board import fences
from turnwright.board.areas import Area
from turnwright.board.grid import TOTAL_COVER
from turnwright.board.jets import Jet
from turnwright.board.shapes import AURA, CONE, LINE, SPREAD, WALL, number_of
from turnwright.board.solids import Point, in_cone, in_line
from turnwright.board.squares import NOWHERE, body, offset, share, x_of, y_of
from turnwright.engine.space import cover, distance, feet_to, is_barred, level, level_at, within
from turnwright.engine.things import level_for
from turnwright.model.frames import NO_NUMBERS, Frame
from turnwright.model.movement import HEIGHT_ASKED
from turnwright.model.rules import FEET
from turnwright.model.sheets import Spec
from turnwright.model.state import Creature, State

NO_AREA: Final = Area(NO_NUMBERS)
WALL_HEIGHT: Final = 20  # In feet, unless its zone says otherwise.


def aim_of(s: State, f: Frame) -> int:
    return f.square if f.square != NOWHERE else s.creatures[f.target or f.me].at


def height_of(s: State, f: Frame) -> int:
    """Of the aim, in feet over its square."""
    if f.square == NOWHERE:
        return s.creatures[f.target or f.me].height
    return f.values.get(HEIGHT_ASKED, 0)


def outline_of(s: State, f: Frame) -> Spec:
    """The item or, if it is larger at the frame's level, just its area."""
    spec = s.things[f.item].spec
    if spec.widens == 0 or not spec.costs:
        return spec
    area, above = Spec(spec.name, spec.kind), max(0, level_for(f, f.item) - min(spec.costs))
    area.shape, area.extent = spec.shape, spec.extent + spec.widens * above
    area.range, area.width, area.spreads = spec.range, spec.width, spec.spreads
    area.tall = spec.tall
    return area


def area_of(s: State, f: Frame, spec: Spec, beyond: int = 0) -> Area:
    """As the frame aims it. A wall goes through the squares named, or else faces its maker."""
    me, aim, grid = s.creatures[f.me], aim_of(s, f), s.grid
    if spec.shape != "wall" or grid is None or aim == NOWHERE:
        return area_under(s, spec, me, aim)
    corners = [aim, *f.via] if f.via else fences.facing(grid, me.at, aim, spec.extent // FEET)
    return Area(fences.wall(grid, corners, me.at, beyond))


def is_from_afar(spec: Spec) -> bool:
    return spec.shape == "sphere" or (spec.shape == "cube" and spec.range > spec.extent)


def area_under(s: State, spec: Spec, me: Creature, aim: int) -> Area:
    grid, origin, span = s.grid, me.at, me.sheet.span
    if grid is None or aim == NOWHERE:
        return NO_AREA
    shape, size = number_of(spec.shape), spec.extent // FEET
    if shape == WALL:
        return Area(fences.wall(grid, fences.facing(grid, origin, aim, size), aim, 0))
    if is_from_afar(spec) or origin == NOWHERE:
        origin, span = aim, 1
    aim = origin if shape == AURA else aim
    if (shape == CONE or shape == LINE) and grid.squared and not spec.spreads:
        area: Area = Jet(grid, shape == CONE, size, origin, span, aim, s.alternate)
    else:
        area = grid.area(SPREAD if spec.spreads else shape, size, origin, span, aim, s.alternate)
    if spec.width > 1:
        return Area(grid.layout.widened(area.squares, spec.width, origin, aim))
    return area


def affected(s: State, f: Frame) -> list[int]:
    """Those that the frame's item works on: all in its area, or else its targets."""
    spec, me, grid = outline_of(s, f), s.creatures[f.me], s.grid
    if not spec.shape or grid is None or me.at == NOWHERE:
        if f.targets:
            return f.targets
        if spec.shape == "aura":
            return [
                who
                for who in s.order
                if who != f.me
                and s.creatures[who].up
                and within(s, me, s.creatures[who], spec.extent)
            ]
        return [f.target] if f.target else []
    aim, height = aim_of(s, f), height_of(s, f)
    area = area_of(s, f, spec)
    caught: list[int] = []
    own = spec.shape == "sphere" or spec.shape == "wall"  # It can catch its maker.
    # A cone or a line that is aimed up or down passes over squares of its own.
    tilts = (s.uneven or height != 0) and (spec.shape == "cone" or spec.shape == "line")
    for who in s.order:
        c = s.creatures[who]
        if c.gone or c.at == NOWHERE or (c is me and not own):
            continue
        inside = grid.touches(area, c.at, c.sheet.span)
        if not (inside or tilts) or (c.conditions != 0 and c.conditions & s.rules.sealed):
            continue
        if not (s.uneven or height) or catches(s, spec, me, aim, height, c, inside):
            if not (s.zoned and is_shielded(s, spec, me, aim, c)):
                caught.append(who)
    return caught


def is_shielded(s: State, spec: Spec, me: Creature, aim: int, c: Creature) -> bool:
    """Whether a solid zone stands between the creature and where the area starts."""
    at, span = (aim, 1) if is_from_afar(spec) else (me.at, me.sheet.span)
    return spec.shape != "wall" and is_barred(s, at, span, c.at, c.sheet.span, level(s, c))


def catches(
    s: State, spec: Spec, me: Creature, aim: int, height: int, c: Creature, inside: bool
) -> bool:
    """all.height: whether an area reaches up or down to one who is `inside` it on the map."""
    size, span = spec.extent // FEET, c.sheet.span
    aimed, own, theirs = level_at(s, aim, 1, height), level(s, me), level(s, c)
    if (c.height < 0) != (height < 0 if spec.shape == "sphere" else me.height < 0):
        return False
    if spec.tall:
        return inside and offset(aimed, spec.tall // FEET, theirs, span) == 0
    if spec.shape == "sphere":
        return inside and feet_to(s, c, aim, 1, height) <= spec.extent
    if spec.shape == "wall":
        return inside and offset(aimed, WALL_HEIGHT // FEET, theirs, span) == 0
    if spec.shape == "aura":
        return inside and distance(s, me, c) <= spec.extent
    source = max(own, min(aimed, own + me.sheet.span - 1))
    if spec.shape == "cube":
        if spec.range > spec.extent:
            source = aimed
        bottom = max(source - size + 1, min(aimed - (size - 1) // 2, source))
        bottom = max(bottom, min(level_at(s, aim, 1, 0), source))  # None is wasted on the ground.
        return inside and offset(bottom, size, theirs, span) == 0
    if aimed == source and offset(source, 1, theirs, span) == 0:
        return inside
    if distance(s, me, c) > spec.extent or cover(s, me, c) == TOTAL_COVER:
        return False
    if s.grid is not None and not s.grid.squared:
        # On hexes it keeps to its outline, and rises with its aim.
        far, whole = (
            s.grid.gap(me.at, me.sheet.span, c.at, span),
            s.grid.gap(me.at, me.sheet.span, aim, 1),
        )
        if whole == 0:
            return far == 0 and (theirs > source) == (aimed > source)
        spread = far // 2 if spec.shape == "cone" else spec.width // 2
        middle = source + share(aimed - source, far, whole)
        return inside and offset(middle - spread, 2 * spread + 1, theirs, span) == 0
    x = max(x_of(me.at), min(x_of(aim), x_of(me.at) + me.sheet.span - 1))
    y = max(y_of(me.at), min(y_of(aim), y_of(me.at) + me.sheet.span - 1))
    axis: Point = x_of(aim) - x, y_of(aim) - y, aimed - source
    for sq in body(c.at, span):
        for up in range(span):
            part: Point = x_of(sq) - x, y_of(sq) - y, theirs + up - source
            if in_cone(part, axis) if spec.shape == "cone" else in_line(part, axis, spec.width):
                return True
    return False
