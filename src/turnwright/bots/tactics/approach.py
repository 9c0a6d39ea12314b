"""Closing on a creature: walking, dashing, and opening what is in the way."""

from typing import Final

from mypy_extensions import i64

from turnwright.board.grid import NOWHERE, PIT
from turnwright.board.ground import UNREACHABLE
from turnwright.board.treks import SWIMMING
from turnwright.bots.evaluate.candidates import has_form
from turnwright.bots.evaluate.kit import Kit, kit_of
from turnwright.bots.tactics.commands import attempt, attempt_any
from turnwright.bots.tactics.doors import force_way
from turnwright.bots.tactics.targets import is_beyond, squares_apart, walk_to
from turnwright.engine import space
from turnwright.engine.occupancy import Crowd
from turnwright.engine.steps.routing import extra_cost
from turnwright.model.frames import NO_COMMANDS, Command
from turnwright.model.rules import FEET
from turnwright.model.state import DECLARE, Creature, State

MOST_SQUARES: Final = 4


def stride_of(s: State, c: Creature, kit: Kit) -> int:
    """The squares of open ground that one move could cover now."""
    walking, gait = kit.walking, kit.gait
    if walking is None or gait is None or not walking.is_open(c):
        return 0
    f = s.blank
    me, f.me = f.me, c.index
    feet = gait.allowance(s, f, c)
    if c.sheet.speeds and s.grid is not None and s.grid.water(c.at):
        feet = max(feet, gait.allowance_by(s, f, c, SWIMMING))
    squares = feet // (gait.rate(s, f) * (1 + extra_cost(s, f))) if feet >= FEET else 0
    f.me = me
    return squares


def move_toward(c: Creature, kit: Kit, target: Creature, within: int) -> Command:
    walking = kit.walking
    assert walking is not None
    f = walking.command(c.index, target.index)
    if kit.keeps_distance:
        f.amount = within * FEET
    return f


def step_up(
    s: State, c: Creature, kit: Kit, target: Creature, within: int, meets: bool = True
) -> bool:
    """Where all move at once, it leaves room for a target that it `meets` on the way."""
    if s.uneven and is_beyond(s, c, target, within):
        return False
    if s.asking != DECLARE or c.at == NOWHERE:
        return attempt(s, move_toward(c, kit, target, within))
    apart: int = squares_apart(s, c, target)
    if meets and apart > within and kit.range <= 2:
        within = apart - own_share(s, c, target, apart - within)
        if within == apart:
            return hold(s, c, kit)
    if not attempt(s, move_toward(c, kit, target, within)):
        return False
    claims = [
        x
        for x in s.creatures
        if x.team == c.team and x is not c and x.plan and x.plan[0].route.squares
    ]
    path = c.plan[0].route.squares
    if path and is_claimed(s, c, path[-1], claims):
        c.plan = NO_COMMANDS
        return step_aside(s, c, kit, target, path[-1], claims) or hold(s, c, kit)
    return True


def hold(s: State, c: Creature, kit: Kit) -> bool:
    return attempt_any(s, c, kit.guards) or attempt_any(s, c, kit.pauses)


def is_claimed(s: State, c: Creature, at: int, friends: list[Creature]) -> bool:
    """Whether a friend has declared a move that ends there, so that both would stop short."""
    for friend in [] if space.has_sites(s) else friends:
        end = friend.plan[0].route.squares[-1]
        if space.apart(s, at, c.sheet.span, end, friend.sheet.span) == 0:
            return True
    return False


def step_aside(
    s: State, c: Creature, kit: Kit, target: Creature, wanted: int, friends: list[Creature]
) -> bool:
    """Go instead to a square near the one that was wanted, as close to the target as can be."""
    grid, walking, span = s.grid, kit.walking, c.sheet.span
    if grid is None or walking is None or not has_form(walking.action, "SQUARE"):
        return False
    stride = stride_of(s, c, kit)
    crowd = Crowd(s, c, False)
    ranked = [
        (grid.gap(sq, span, target.at, target.sheet.span), grid.gap(sq, 1, c.at, 1), sq)
        for sq in grid.around(wanted, 1, span + 1)
        if 0 < grid.gap(sq, 1, c.at, 1) <= stride and grid.fits(sq, span)
        if grid.terrain(sq) != PIT and not is_claimed(s, c, sq, friends)
        if not crowd.taken(sq)
    ]
    for entry in sorted(ranked)[:MOST_SQUARES]:
        f = walking.command(c.index, 0)
        f.square = entry[2]
        if attempt(s, f):
            return True
    return False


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
    if s.uneven and is_beyond(s, c, target, within):
        return False
    stride = stride_of(s, c, kit)
    walk = walk_to(s, c, target)
    if walk >= UNREACHABLE:
        if force_way(s, c, kit, target, stride):
            return True
    elif walk + 1 - within > stride and attempt_any(s, c, kit.dashes):
        return True
    return stride > 0 and walk < UNREACHABLE and step_up(s, c, kit, target, within)
