"""all.sight: all about a creature that bears on sight, and what a side makes of a change in it."""

from typing import Final

from mypy_extensions import i64

from turnwright.board.grid import NOWHERE, TOTAL_COVER, Grid
from turnwright.board.squares import is_near
from turnwright.engine.sight import could_see
from turnwright.engine.space import cover, distance
from turnwright.model.fog import ABSENT, Fog, Outlook
from turnwright.model.frames import NO_NUMBERS
from turnwright.model.knowledge import OPEN, veil_of
from turnwright.model.rules import FEET
from turnwright.model.sheets import PARTY
from turnwright.model.state import Creature, State

# A stance holds a creature's height, span, square and veil, whether it is blind, and whether up.
UP: Final = 1
BLIND: Final = 2
VEIL_SHIFT: Final = 2
PLACE_SHIFT: Final = 4
SPAN_SHIFT: Final = 24
HEIGHT_SHIFT: Final = 28


def stance_of(s: State, c: Creature) -> i64:
    if c.gone:
        return ABSENT
    stance = c.height << HEIGHT_SHIFT | c.sheet.span << SPAN_SHIFT | (c.at + 1) << PLACE_SHIFT
    if c.conditions != 0 or c.hidden:
        veil: i64 = veil_of(s, c)
        stance |= veil << VEIL_SHIFT
        if c.conditions & s.rules.blind:
            stance |= BLIND
    return stance | UP if c.up else stance


def place_in(stance: i64) -> i64:
    if stance == ABSENT:
        return NOWHERE
    return ((stance & (1 << SPAN_SHIFT) - 1) >> PLACE_SHIFT) - 1


def veil_in(stance: i64) -> i64:
    return stance >> VEIL_SHIFT & 3


def is_veiled(stance: i64) -> bool:
    return veil_in(stance) != OPEN


def eyes_among(members: list[Creature], side: str) -> list[Creature]:
    """What the narrator hides lends the players no eyes. The fallen look on when all are down."""
    able = [c for c in members if c.at != NOWHERE and not (c.hidden and side == PARTY)]
    return [c for c in able if c.up] or able


def notices(s: State, eye: Creature, c: Creature) -> bool:
    """At the edge of a view, and in the dark, the rules' own test of sight decides."""
    return could_see(s, eye, c) or (distance(s, eye, c) <= FEET and cover(s, eye, c) != TOTAL_COVER)


def squares_passed(s: State, c: Creature, start: i64) -> list[int]:
    """A move that nothing can interrupt is made at a stride, but its way is still seen."""
    if not s.stack or s.stack[-1].me != c.index:
        return NO_NUMBERS
    route = s.stack[-1].route.squares
    first = last = -1
    for index in range(len(route) - 1, -1, -1):
        if route[index] == start:
            first = index
        if route[index] == c.at:
            last = index
    return route[first + 1 : last] if last > first + 1 else NO_NUMBERS


def reach_lead(new: Outlook, eye: Creature) -> None:
    """Where an enemy was last seen is of no more interest once someone has been there."""
    if new.lead != NOWHERE and is_near(eye.at, eye.sheet.span, new.lead, 1, 0):
        new.lead = NOWHERE


def remember(new: Outlook, seen: int, grid: Grid) -> None:
    new.ground |= seen
    new.searched |= seen
    changed = new.doors ^ grid.open_doors
    for n in range(changed.bit_length() if changed else 0):
        for sq in grid.doors[n].squares if changed >> n & 1 else NO_NUMBERS:
            if grid.masks.has(seen, sq):
                new.doors ^= 1 << n
                break


def is_lurking(s: State, fog: Fog, grid: Grid) -> bool:
    for outlook in fog.sides.values():
        if outlook.members != 0:
            if outlook.sighted != fog.everyone or outlook.doors & ~grid.open_doors:
                return True
    return fog.veiled != 0 and any(c.hidden for c in s.creatures)
