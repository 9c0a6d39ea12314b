"""Distance, reach, sight and cover, with a map or without one."""

from typing import Final

from turnwright.board.grid import NOWHERE, gap, square, x_of, y_of
from turnwright.engine.stats import stat_of
from turnwright.model.frames import Frame
from turnwright.model.rules import FEET, REACH
from turnwright.model.sheets import WEAPON, Spec
from turnwright.model.state import Creature, State, Thing

APART: Final = 10_000  # all.nomap: out of any reach, though within any range.


def feet_to(s: State, c: Creature, at: int, span: int) -> int:
    return FEET * gap(c.at, c.sheet.span, at, span, s.alternate)


def distance(s: State, a: Creature, b: Creature) -> int:
    if a.at != NOWHERE and b.at != NOWHERE:
        return feet_to(s, a, b.at, b.sheet.span)
    if a is b:
        return 0
    # Outside a fight nobody counts steps, and an object with no square is simply at hand.
    close = not s.fighting or a.sheet.is_object or b.sheet.is_object or b.index in a.near
    return FEET if close else APART


def within(s: State, a: Creature, b: Creature, feet: int) -> bool:
    """For ranges. With no map, only the question of being next to someone is a real one."""
    apart = distance(s, a, b)
    return apart <= feet or (apart == APART and feet > FEET)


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
    return distance(s, a, b) <= reach_of(s, f, a, spec)


def cover(s: State, a: Creature, b: Creature) -> int:
    """The cover that b has from a: 0 to 3."""
    grid = s.grid
    if grid is None or grid.plain or a.at == NOWHERE or b.at == NOWHERE:
        return 0
    return grid.cover(a.at, a.sheet.span, b.at, b.sheet.span)


def step_distance(s: State, f: Frame, c: Creature, after: bool) -> int:
    """From c to the creature that is moving in f, just before or after this step."""
    mover = s.creatures[f.actor]
    if s.grid is not None and c.at != NOWHERE and f.square != NOWHERE:
        at = f.square if after else (mover.at if f.origin == NOWHERE else f.origin)
        return feet_to(s, c, at, mover.sheet.span)
    return FEET if c.index in (f.route.after if after else f.route.before) else APART


def widen(line: list[int], width: int, origin: int, aim: int) -> list[int]:
    """More lines beside this one, on either side in turn."""
    across = abs(x_of(aim) - x_of(origin)) >= abs(y_of(aim) - y_of(origin))
    beside = square(0, 1) if across else square(1, 0)
    shifts = [(n + 1) // 2 * (1 if n % 2 else -1) * beside for n in range(width)]
    return [sq + shift for sq in line for shift in shifts if sq + shift >= 0]


def affected(s: State, f: Frame) -> list[int]:
    """Those that the frame's item works on: all in its area, or else its targets."""
    spec, me, grid = s.things[f.item].spec, s.creatures[f.me], s.grid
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
    aim = f.square if f.square != NOWHERE else s.creatures[f.target or f.me].at
    origin, span = me.at, me.sheet.span
    if spec.shape == "cube" and spec.range > spec.extent:  # Cast at a distance.
        origin, span = aim, 1
    if spec.spreads:
        squares = grid.spread(spec.extent // FEET, aim, s.alternate)
    else:
        squares = grid.covered(spec.shape, spec.extent // FEET, origin, span, aim, s.alternate)
    if spec.width > 1:
        squares = widen(squares, spec.width, origin, aim)
    caught: list[int] = []
    for who in s.order:
        c = s.creatures[who]
        if c.gone or c.at == NOWHERE or (c is me and spec.shape != "sphere"):
            continue
        span = c.sheet.span
        if c.at in squares or (
            span > 1 and any(gap(c.at, span, q, 1, False) == 0 for q in squares)
        ):
            caught.append(who)
    return caught


def door_by(s: State, sq: int) -> int:
    return -1 if s.grid is None or sq == NOWHERE else s.grid.door_at(sq)
