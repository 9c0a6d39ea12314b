"""Closing on a creature: walking, dashing, and opening what is in the way."""

from mypy_extensions import i64

from turnwright.bots.commands import attempt, attempt_any
from turnwright.bots.doors import force_way
from turnwright.bots.kit import Kit, kit_of
from turnwright.bots.targets import squares_apart, walk_to
from turnwright.engine.grid import NOWHERE
from turnwright.engine.ground import UNREACHABLE
from turnwright.engine.rules import FEET
from turnwright.engine.state import DECLARE, Creature, Frame, State


def stride_of(s: State, c: Creature, kit: Kit) -> int:
    """The squares of open ground that one move could cover now."""
    walking, gait = kit.walking, kit.gait
    if walking is None or gait is None or not walking.is_open(c):
        return 0
    f = s.blank
    me, f.me = f.me, c.index
    feet = gait.allowance(s, f, c)
    squares = feet // gait.rate(s, f) if feet >= FEET else 0
    f.me = me
    return squares


def move_toward(c: Creature, kit: Kit, target: Creature, within: int) -> Frame:
    walking = kit.walking
    assert walking is not None
    f = walking.command(c.index, target.index)
    if kit.keeps_distance:
        f.amount = within * FEET
    return f


def step_up(s: State, c: Creature, kit: Kit, target: Creature, within: int) -> bool:
    if s.asking == DECLARE and c.at != NOWHERE and kit.range <= 2:
        apart: int = squares_apart(s, c, target)
        if apart > within:
            share = own_share(s, c, target, apart - within)
            if share == 0:
                return attempt_any(s, c, kit.guards) or attempt_any(s, c, kit.pauses)
            within = apart - share
    return attempt(s, move_toward(c, kit, target, within))


def own_share(s: State, c: Creature, target: Creature, between: int) -> int:
    """Two who charge at once would pass each other, or both stop short. So one leaves room.

    They do so by turns, so that neither waits long for one who does not come.
    """
    theirs = kit_of(s, target)
    ahead = c.initiative > target.initiative or (
        c.initiative == target.initiative and c.team < target.team
    )
    if ahead == (s.round % 2 == 1) or theirs.range > 2 or walk_to(s, c, target) > between + 1:
        return between
    return max(0, between - stride_of(s, target, theirs))


def close_in(s: State, c: Creature, kit: Kit, target: Creature, within: i64) -> bool:
    """Get as near as the rest of the turn allows, with no strike in prospect."""
    stride = stride_of(s, c, kit)
    walk = walk_to(s, c, target)
    if walk >= UNREACHABLE:
        if force_way(s, c, kit, target, stride):
            return True
    elif walk + 1 - within > stride and attempt_any(s, c, kit.dashes):
        return True
    return stride > 0 and walk < UNREACHABLE and step_up(s, c, kit, target, within)
