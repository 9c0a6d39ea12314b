"""Whom to go for, among those that the creature knows of."""

from typing import Final

from mypy_extensions import i64

from turnwright.board.grid import NOWHERE, TOTAL_COVER
from turnwright.board.ground import UNREACHABLE
from turnwright.board.heights import slant
from turnwright.board.routes import field_to
from turnwright.board.squares import is_near, steps_between
from turnwright.board.treks import CLIMBING, FLYING
from turnwright.engine import space
from turnwright.engine.heights import clings, speed_by
from turnwright.engine.roster import rivals_of
from turnwright.engine.space import cover, distance, is_squared, levels_apart
from turnwright.engine.steps.routing import least_span
from turnwright.model.knowledge import concealed_from
from turnwright.model.rules import FEET
from turnwright.model.state import Creature, State

# A rank holds how hard an enemy is to get at, then its hit points, and last its index.
INDEX_BITS: Final = 20
HP_BITS: Final = 20
MOST_HP: Final = (1 << HP_BITS) - 1
INDEX: Final = (1 << INDEX_BITS) - 1
NOBODY: Final = 1 << 61


def squares_apart(s: State, a: Creature, b: Creature) -> i64:
    """With no map, those who are not side by side are two squares apart: one move, or any shot."""
    if s.alternate or s.uneven or a.at == NOWHERE or b.at == NOWHERE or not is_squared(s):
        return measured_apart(s, a, b)
    apart = steps_between(a.at, a.sheet.span, b.at, b.sheet.span)
    if apart == 0:
        return 1
    return apart


def measured_apart(s: State, a: Creature, b: Creature) -> i64:
    if a.at != NOWHERE and b.at != NOWHERE:
        apart: i64 = space.apart(s, a.at, a.sheet.span, b.at, b.sheet.span)
        return max(1, slant(apart, levels_apart(s, a, b), s.alternate) if s.uneven else apart)
    return 1 if distance(s, a, b) <= FEET else 2


def is_walled_off(s: State, a: Creature, b: Creature) -> bool:
    return cover(s, a, b) == TOTAL_COVER


def is_beyond(s: State, a: Creature, b: Creature, range_: i64) -> bool:
    """Whether b is underground, or too far up for anything that a could do about it."""
    if b.height <= 0 or speed_by(s, a, FLYING) > 0:
        return b.height < 0 and a.height >= 0
    climbs = clings(s, b) and (speed_by(s, a, CLIMBING) > 0 or speed_by(s, b, CLIMBING) == 0)
    raised = s.grid is not None and s.grid.has_floors  # It may find somewhere to stand.
    return not (climbs or raised) and levels_apart(s, a, b) > range_


def walk_to(s: State, a: Creature, b: Creature) -> i64:
    """The squares that a would walk to stand beside b, round walls but not round creatures."""
    grid = s.grid
    if grid is None or grid.plain or a.at == NOWHERE or b.at == NOWHERE:
        return squares_apart(s, a, b) - 1
    span: i64 = least_span(s, a, grid)
    walk = field_to(grid, b.at, span, b.sheet.span, 1).distance(a.at)
    if walk >= UNREACHABLE and grid.has_pits and speed_by(s, a, FLYING) > 0:
        joined = grid.ground(1).region(a.at) == grid.ground(1).region(b.at)
        return squares_apart(s, a, b) - 1 if joined else walk
    return max(walk, squares_apart(s, a, b) - 1) if s.uneven else walk


def is_quarry(s: State, c: Creature, other: Creature) -> bool:
    """A standing enemy that the creature knows of."""
    if not other.up or other.team == c.team or other.team == 0:
        return False
    return not concealed_from(s, other, c)


def is_engaged(s: State, c: Creature) -> bool:
    squared = c.at != NOWHERE and is_squared(s)
    for other in rivals_of(s, c):
        if squared and other.at != NOWHERE:
            if not is_near(c.at, c.sheet.span, other.at, other.sheet.span, 1):
                continue
        if is_quarry(s, c, other) and squares_apart(s, c, other) == 1:
            return not is_walled_off(s, c, other)
    return False


def next_target(s: State, c: Creature, range_: i64, after: i64) -> i64:
    """The best enemy's rank past `after`: the weakest beside it or in range, else the nearest."""
    best: i64 = NOBODY
    grid, squared = s.grid, c.at != NOWHERE and is_squared(s)
    walled = grid is not None and not grid.plain
    at, span, far = c.at, c.sheet.span, best  # Nobody beyond `far` can be better.
    for other in rivals_of(s, c):
        if not is_near(at, span, other.at, other.sheet.span, far):
            if squared and other.at != NOWHERE:
                continue
        apart = effort = squares_apart(s, c, other)
        if apart == 1:
            effort = 0
        elif apart <= range_:
            effort = 1
        hp: i64 = other.hp if other.hp < MOST_HP else MOST_HP
        index = other.index
        rank = (effort << HP_BITS | hp) << INDEX_BITS | index
        if rank >= best or not is_quarry(s, c, other):  # What follows only raises a rank.
            continue
        if walled and (apart > range_ or is_walled_off(s, c, other)):
            effort = walk_to(s, c, other) + 1
            rank = ((effort if effort > apart else apart) << HP_BITS | hp) << INDEX_BITS | index
        if s.uneven and is_beyond(s, c, other, range_):
            rank = (UNREACHABLE << HP_BITS | hp) << INDEX_BITS | index
        if rank < best and rank > after:
            best, far = rank, max(rank >> HP_BITS + INDEX_BITS, max(range_, 1))
    return best


def known_enemies(s: State, c: Creature) -> list[Creature]:
    return [e for e in rivals_of(s, c) if is_quarry(s, c, e)]
