"""Distance, reach and cover, with a map or without one."""

from typing import Final

from mypy_extensions import i64

from turnwright.board.grid import NOWHERE, TOTAL_COVER, gap
from turnwright.board.heights import floor_under, slant
from turnwright.board.layouts import SQUARES
from turnwright.board.sites import LINK
from turnwright.board.solids import Point, is_crossed
from turnwright.board.squares import is_near, offset, share
from turnwright.engine.stats import stat_of
from turnwright.model.frames import Frame
from turnwright.model.knowledge import concealed_from
from turnwright.model.movement import HEIGHT_AFTER, HEIGHT_BEFORE
from turnwright.model.rules import FEET, REACH
from turnwright.model.sheets import WEAPON, Spec
from turnwright.model.state import Creature, State, Thing

APART: Final = 10_000  # all.nomap: out of any reach, though within any range.


def level_at(s: State, at: i64, span: i64, height: i64) -> i64:
    """Of a body this many feet above a square's floor."""
    grid = s.grid
    raised = grid is not None and grid.has_floors and s.rules.movement.fall is not None
    if grid is None or not raised:
        return height // FEET
    return height // FEET + floor_under(grid, at, span)


def level(s: State, c: Creature) -> i64:
    if not s.uneven:
        return 0
    return level_at(s, c.at, c.sheet.span, c.height)


def levels_apart(s: State, a: Creature, b: Creature) -> i64:
    """How far b is above a, or below it if negative; 0 if they are abreast."""
    return offset(level(s, a), a.sheet.span, level(s, b), b.sheet.span)


def carrier(s: State, c: Creature) -> Creature:
    """Whose space the creature's distances count from: its mount's, or else its own."""
    riding = s.rules.riding
    if c.conditions & riding and s.rules.movement.riders_reach:
        for e in s.effects:
            if e.bearer == c.index and e.trait >= 0 and s.rules.conditions[e.trait].mask & riding:
                if s.creatures[e.source].at == c.at:
                    return s.creatures[e.source]
    return c


def apart(s: State, a: i64, a_span: i64, b: i64, b_span: i64) -> int:
    """Squares between two bodies on the level, however the map is laid out."""
    grid = s.grid
    if grid is None or grid.squared:
        return gap(a, a_span, b, b_span, s.alternate)
    return grid.layout.gap(a, a_span, b, b_span, False)


def is_squared(s: State) -> bool:
    """If not, the short cuts of `board.squares` do not hold."""
    grid = s.grid
    return grid is None or grid.squared


def has_sites(s: State) -> bool:
    """Whether the map is named zones and their links."""
    grid = s.grid
    return grid is not None and grid.sites is not None


def place_in_words(s: State, sq: int, height: int = 0) -> str:
    where = (SQUARES if s.grid is None else s.grid.layout).title(sq)
    return f"{where} height {height}" if height else where


def length_in_words(s: State, feet: int, link: int = LINK * FEET) -> str:
    """On a map of zones, as the links that it is enough for."""
    if not has_sites(s):
        return f"{feet} ft"
    return "1 zone" if feet // link == 1 else f"{feet // link} zones"


def feet_to(s: State, c: Creature, at: i64, span: i64, height: i64 = 0) -> int:
    if c.conditions != 0:
        c = carrier(s, c)
    across = apart(s, c.at, c.sheet.span, at, span)
    if not (s.uneven or height):
        return FEET * across
    up = offset(level(s, c), c.sheet.span, level_at(s, at, span, height), span)
    return FEET * slant(across, up, s.alternate)


def distance(s: State, a: Creature, b: Creature) -> int:
    if a.at != NOWHERE and b.at != NOWHERE:
        span = b.sheet.span if b.conditions == 0 else carrier(s, b).sheet.span
        return feet_to(s, a, b.at, span, b.height)
    if a is b:
        return 0
    # Outside a fight nobody counts steps, and an object with no square is simply at hand.
    close = not s.fighting or a.sheet.is_object or b.sheet.is_object or b.index in a.near
    return FEET if close else APART


def within(s: State, a: Creature, b: Creature, feet: int) -> bool:
    """For ranges. With no map, only the question of being next to someone is a real one."""
    if s.present & s.rules.absent and is_cut_off(a, b, s.rules.absent):
        return False
    far = distance(s, a, b)
    return far <= feet or (far == APART and feet > FEET)


def place_of(s: State, thing: Thing) -> int:
    return thing.at if thing.loose else s.creatures[thing.owner].at


def in_hand(thing: Thing) -> bool:
    return thing.count > 0 and (thing.held or not thing.spec.solid)


def reach_of(s: State, f: Frame, c: Creature, spec: Spec) -> int:
    reach = spec.reach if spec.reach >= 0 else stat_of(s, f, c, s.rules.stats[REACH])
    return max(reach, FEET)  # Nobody shares a square, so a reach of 0 means next to.


def melee_reach(s: State, f: Frame, c: Creature) -> int:
    """How far the creature can strike with what it has in hand."""
    best = 0
    for item in c.things:
        thing = s.things[item]
        if thing.spec.kind == WEAPON and thing.spec.melee and in_hand(thing):
            best = max(best, reach_of(s, f, c, thing.spec))
    return best


def in_range(s: State, f: Frame, a: Creature, b: Creature, spec: Spec) -> bool:
    if spec.range > 0:
        return within(s, a, b, spec.range)
    if a.at != NOWHERE and b.at != NOWHERE and not s.uneven:
        if is_near(a.at, a.sheet.span, b.at, b.sheet.span, 1) and is_squared(s):
            return True
    return distance(s, a, b) <= reach_of(s, f, a, spec)


def is_squeezed(s: State, c: Creature) -> bool:
    grid, span = s.grid, c.sheet.span
    if span == 1 or grid is None or c.at == NOWHERE or s.rules.movement.squeeze < 0:
        return False
    return not grid.fits(c.at, span)


def is_cut_off(a: Creature, b: Creature, conditions: int) -> bool:
    return a is not b and (a.conditions | b.conditions) & conditions != 0


def is_barred(
    s: State, a: int, a_span: int, b: int, b_span: int, lowest: int, degree: int = TOTAL_COVER
) -> bool:
    """Whether zones of so much cover are across every line between two bodies, at this level."""
    grid, solid = s.grid, 0
    if grid is None or a == NOWHERE or b == NOWHERE:
        return False
    for e in s.effects:
        zone = e.zone
        if zone is not None and (zone.solid or zone.cover >= degree) and zone.top >= lowest:
            solid |= grid.masks.of_squares(zone.squares)
    if solid == 0:
        return False
    solid &= ~grid.masks.of_squares([b])  # So that the wall itself can be aimed at.
    return solid != 0 and not grid.sees_through(solid, a, a_span, b, b_span, False)


def cover(s: State, a: Creature, b: Creature) -> int:
    """The cover that b has from a, leaving out other creatures: 0 to 3."""
    if s.present & s.rules.sealed and is_cut_off(a, b, s.rules.sealed):
        return TOTAL_COVER
    if s.zoned and a is not b and has_screens(s):
        lowest = min(level(s, a), level(s, b))
        for degree in range(TOTAL_COVER, 0, -1):
            if is_barred(s, a.at, a.sheet.span, b.at, b.sheet.span, lowest, degree):
                return degree if degree == TOTAL_COVER else max(degree, cover_of_map(s, a, b))
    return cover_of_map(s, a, b)


def has_screens(s: State) -> bool:
    for e in s.effects:
        zone = e.zone
        if zone is not None and (zone.solid or zone.cover > 0):
            return True
    return False


def cover_of_map(s: State, a: Creature, b: Creature) -> int:
    """The cover that the map gives b from a: 0 to 3."""
    grid = s.grid
    if s.uneven and (a.height < 0) != (b.height < 0):
        return TOTAL_COVER
    if grid is None or grid.plain or a.at == NOWHERE or b.at == NOWHERE:
        return 0
    return grid.cover(a.at, span_of(s, a), b.at, span_of(s, b))


def span_of(s: State, c: Creature) -> i64:
    span = c.sheet.span
    return span - 1 if span > 1 and is_squeezed(s, c) else span


def shelter(s: State, a: Creature, b: Creature) -> int:
    """The same, counting those in the way who are at most one size smaller than b."""
    found, given = cover(s, a, b), s.rules.movement.cover
    if found >= given or a.at == NOWHERE or b.at == NOWHERE:
        return found
    if s.grid is not None and not s.grid.squared:
        if s.grid.hexes is None or distance(s, a, b) <= FEET:
            return found
    elif is_near(a.at, a.sheet.span, b.at, b.sheet.span, 1):
        if not s.uneven or distance(s, a, b) <= FEET:
            return found
    return given if is_screened(s, a, b) else found


def is_screened(s: State, a: Creature, b: Creature) -> bool:
    start, end, hexed = centre_of(s, a), centre_of(s, b), not is_squared(s)
    for c in s.creatures:
        if c.up and c.at != NOWHERE and c.sheet.size >= b.sheet.size - 1:
            if (
                is_between(s, a, b, c)
                if hexed
                else is_crossed(centre_of(s, c), c.sheet.span, start, end)
            ):
                if not (
                    c.conditions & (s.rules.riding | s.rules.absent) or concealed_from(s, c, a)
                ):
                    return True
    return False


def is_between(s: State, a: Creature, b: Creature, c: Creature) -> bool:
    """Whether c fills a hex of the line from a to b, at the height at which that passes."""
    grid = s.grid
    if grid is None or c is a or c is b:
        return False
    way, low, high = grid.layout.line(a.at, b.at), level(s, a), level(s, b)
    for n, sq in enumerate(way[:-1], 1):
        if grid.gap(c.at, c.sheet.span, sq, 1) == 0:
            if offset(level(s, c), c.sheet.span, low + share(high - low, n, len(way)), 1) == 0:
                return True
    return False


def centre_of(s: State, c: Creature) -> Point:
    span = c.sheet.span
    return 2 * (c.at & 511) + span, 2 * (c.at >> 9) + span, 2 * level(s, c) + span


def step_distance(s: State, f: Frame, c: Creature, after: bool) -> int:
    """From c to the creature that is moving in f, just before or after this step."""
    mover = s.creatures[f.actor]
    if s.grid is not None and c.at != NOWHERE and f.square != NOWHERE:
        at = f.square if after else (mover.at if f.origin == NOWHERE else f.origin)
        height = mover.height
        if len(f.values) > 0:
            height = f.values.get(HEIGHT_AFTER if after else HEIGHT_BEFORE, height)
        return feet_to(s, c, at, mover.sheet.span, height)
    return FEET if c.index in (f.route.after if after else f.route.before) else APART


def door_by(s: State, sq: int) -> int:
    return -1 if s.grid is None or sq == NOWHERE else s.grid.door_at(sq)


def squares_around(s: State, at: int, span: int) -> list[int]:
    grid = s.grid
    if grid is None or at == NOWHERE:
        return []
    return [sq for sq in grid.around(at, span, 1) if sq != at or grid.sites is not None]
