"""The default bot's moves when it has nothing to strike: into range, or out of harm's way."""

from typing import Final

from turnwright.board.grid import NOWHERE
from turnwright.board.ground import UNREACHABLE
from turnwright.board.treks import FLYING
from turnwright.bots.evaluate.kit import Kit, kit_of
from turnwright.bots.evaluate.matchups import LONGEST_REACH
from turnwright.bots.policies import turns
from turnwright.bots.tactics.aids import LONG_ENOUGH
from turnwright.bots.tactics.approach import close_in, move_toward, step_up, stride_of
from turnwright.bots.tactics.commands import SETTLED, attempt_any, commit
from turnwright.bots.tactics.footing import MOVED, STAYED, blink_away, keep_away
from turnwright.bots.tactics.hazards import step_out
from turnwright.bots.tactics.places import (
    apart_from,
    can_pick_squares,
    is_free,
    move_to,
    stops_near,
    toll,
)
from turnwright.bots.tactics.targets import (
    INDEX,
    NOBODY,
    is_beyond,
    is_walled_off,
    next_target,
    squares_apart,
    walk_to,
)
from turnwright.bots.tactics.trails import follow, harmful_ground, known_ground, way_to
from turnwright.bots.tactics.turn import Turn
from turnwright.engine.choices import accepts
from turnwright.engine.heights import can_fly, speed_by
from turnwright.engine.occupancy import Crowd
from turnwright.model.rules import FEET, SPEED
from turnwright.model.state import Creature, State

PATIENCE: Final = 2  # The rounds for which it would sooner wait than walk into harm.
LONGEST_DETOUR: Final = 36  # squares


def back_off(turn: Turn) -> bool:
    """Get clear before a shot, unless the move would cost one."""
    walking = turn.kit.walking
    if walking is not None and not walking.main and keep_away(turn, turn.range, False) != STAYED:
        return True
    return len(turn.kit.blinks) > 0 and blink_away(turn)


def settle(turn: Turn, range_: int) -> bool:
    """The last move of a turn."""
    outcome = keep_away(turn, range_, True)
    if outcome == MOVED:
        turn.c.chained = SETTLED
    return outcome != STAYED


def hide(s: State, c: Creature, kit: Kit) -> bool:
    """Only once it has struck: two who hid and did nothing else would never finish a fight."""
    if (
        len(kit.hides) == 0
        or s.grid is None
        or c.conditions & s.rules.secret
        or kit.actions_left(c) > 0
    ):
        return False
    return attempt_any(s, c, kit.hides)


def take_place(turn: Turn, able: bool) -> bool:
    """With nothing more to be done from here: get in range, or else out of harm's way."""
    s, c, kit, range_ = turn.s, turn.c, turn.kit, turn.range
    if turn.stride == 0 and not able and not kit.quick_dash:
        return hide(s, c, kit)
    burst = kit.threat.burst
    idle = not (able or turn.pressed or turn.shoots)
    far = burst is not None and burst.farthest > LONGEST_REACH
    if idle and c.sheet.speeds and (far or kit.threat.reach > 1) and can_fly(s, c):
        return settle(turn, range_ + speed_by(s, c, FLYING) // FEET)
    if able and not (turn.shoots or turn.pressed or s.zoned) and advance_on_guard(s, c, kit):
        return True
    rank = next_target(s, c, range_, -1)
    first = s.creatures[rank & INDEX]
    placed = False
    for _ in range(2):
        target = s.creatures[rank & INDEX]
        placed = squares_apart(s, c, target) <= range_ and not is_walled_off(s, c, target)
        if placed:
            break
        if kit.against(s, c, target).prospects and go_near(turn, target):
            return True
        # One who has set out for a target does not turn to another, or it would go to and fro.
        rank = next_target(s, c, range_, rank) if able and c.moved == 0 else NOBODY
        if rank == NOBODY:
            break
    if able and kit.actions_left(c) > 0 and turns.make_do(s, c, kit, first):
        return True
    if s.zoned and step_out(s, c, kit):
        return True
    wary = turn.shoots and not (turn.bold and turn.pressed)
    return (placed and wary and settle(turn, range_)) or hide(s, c, kit)


def go_near(turn: Turn, target: Creature) -> bool:
    """It goes round a zone, and walks into harm only when it has waited and has no other way."""
    s, c, kit, grid = turn.s, turn.c, turn.kit, turn.s.grid
    if s.uneven and is_beyond(s, c, target, turn.range):
        return False
    # In range but behind a wall, it makes for the target, so as to come round that.
    within = max(1, min(turn.range, int(squares_apart(s, c, target)) - 2))
    if turn.stride == 0 or not (turn.pressed or (s.zoned and walk_to(s, c, target) < UNREACHABLE)):
        return close_in(s, c, kit, target, within) or (
            not turn.pressed and edge_closer(s, c, kit, target)
        )
    harm = (
        0 if grid is None or c.at == NOWHERE or target.at == NOWHERE else harmful_ground(s, c, grid)
    )
    if harm and grid is not None and not (turn.pressed or grid.masks.has(harm, c.at)):
        goal = grid.masks.around(target.at, target.sheet.span, within, False) & ~harm
        way = way_to(s, grid, c, known_ground(s, c, grid) & ~harm, goal)
        if 0 < len(way) <= LONGEST_DETOUR:
            dashes = len(way) > turn.stride and attempt_any(s, c, kit.dashes)
            return dashes or follow(s, c, kit, grid, way)
    f = move_toward(c, kit, target, within)
    if not accepts(s, f):
        return walk_to(s, c, target) >= UNREACHABLE and close_in(s, c, kit, target, within)
    if toll(s, c, f) > 0:
        return c.chained == 0 and s.round > PATIENCE and commit(s, f)
    far = walk_to(s, c, target) + 1 - within > turn.stride
    return (far and not harm and attempt_any(s, c, kit.dashes)) or commit(s, f)


def edge_closer(s: State, c: Creature, kit: Kit, target: Creature) -> bool:
    """A hasty route waits behind friends, where a step to the side would get past them."""
    stride = stride_of(s, c, kit)
    if stride == 0 or s.zoned or s.uneven:
        return False
    if not can_pick_squares(s, c, kit) or is_walled_off(s, c, target):
        return False
    now, crowd = apart_from(s, c, c.at, target), Crowd(s, c, False)
    stops = stops_near(s, c, stride, True)
    ranked = sorted([(int(apart_from(s, c, x.at, target)), int(x.cost), int(x.at)) for x in stops])
    for entry in [x for x in ranked if x[0] < now and is_free(crowd, x[2])][:3]:
        f = move_to(c, kit, entry[2], c.height)
        if accepts(s, f):
            return toll(s, c, f) == 0 and commit(s, f)
    return False


def advance_on_guard(s: State, c: Creature, kit: Kit) -> bool:
    """Against one who must come to it, a walk and a guard lose no blow that a dash would gain."""
    if len(kit.guards) == 0 or s.uneven or s.grid is None:
        return False
    rank = next_target(s, c, kit.range, -1)
    if rank == NOBODY:
        return False
    target = s.creatures[rank & INDEX]
    threat, stride = kit_of(s, target).threat, stride_of(s, c, kit)
    short = walk_to(s, c, target) + 1 - kit.range - stride
    if kit.several:  # Its last action would only bring it under all of the other's blows.
        last = (
            kit.actions_left(c) == 1
            and short + stride > 0
            and short <= 0
            and threat.shot < threat.close
        )
        return last and s.round <= LONG_ENOUGH and attempt_any(s, c, kit.guards)
    if threat.shot >= threat.close or short <= 0 or short >= c.sheet.stats[SPEED] // FEET:
        return False
    if any(not candidate.main and candidate.is_open(c) for candidate in kit.dashes):
        return False
    if stride > 0 and (step_up(s, c, kit, target, kit.range) or edge_closer(s, c, kit, target)):
        return True
    return attempt_any(s, c, kit.guards)
