"""Where a creature can go, and what a command would cost and provoke, before it is given."""

import msgspec

from turnwright.board.grid import NOWHERE, x_of, y_of
from turnwright.engine import answers, areas, occupancy, zones
from turnwright.engine.actions import check, check_means
from turnwright.engine.steps.moving import Move
from turnwright.engine.steps.routing import WALK
from turnwright.engine.steps.spending import resource_of
from turnwright.model.frames import Command, Frame
from turnwright.model.rules import ON_TURN
from turnwright.model.state import DECLARE, Creature, State
from turnwright.table.seats import Seat
from turnwright.table.views.options.prompts import cost_of
from turnwright.table.views.zones import known_zones

Square = tuple[int, int]


class Provocation(msgspec.Struct, frozen=True):
    """The step from `square` lets these creatures react."""

    square: Square
    who: tuple[str, ...]


class Preview(msgspec.Struct, frozen=True):
    """What a command would do, as far as that is known before any die is rolled."""

    cost: tuple[str, ...] = ()
    path: tuple[Square, ...] = ()  # Without the square that it starts from.
    feet: int = 0
    provokes: tuple[Provocation, ...] = ()
    targets: tuple[str, ...] = ()  # With an area, all who are known to be in it.
    heights: tuple[int, ...] = ()  # In feet over each square of the path, if any is off the floor.
    area: tuple[Square, ...] = ()  # The squares of its area, on the ground that has been seen.
    crosses: tuple[str, ...] = ()  # The lasting areas that the path goes through.
    distance: str = ""  # The feet in words: "15 ft", or on a map of zones, "1 zone".


def xy(at: int) -> Square:
    return x_of(at), y_of(at)


def preview(before: State, s: State, seat: Seat) -> Preview:
    """`s` has accepted the command, and has not been run."""
    f = _command_frame(before, s, seat)
    if f is None:
        return Preview()
    outlays = f.action.outlays if f.action else []
    spent = [(each.amount.num(s, f), resource_of(s, f, each)) for each in outlays]
    cost = (*cost_of(s, f), *(f"{amount} {name}" for amount, name in spent if amount > 0))
    f = f.inner if f.inner is not None and f.action and f.action.performs else f
    mover, move = s.creatures[f.me], f.action and f.action.planned
    if not isinstance(move, Move):
        spec, caught = areas.outline_of(s, f), _known(s, seat, areas.affected(s, f))
        under = areas.area_of(s, f, spec).squares if spec.shape else []
        seen = [sq for sq in under if s.grid and s.grid.contains(sq) and seat.has_seen(s, sq)]
        return Preview(cost, targets=caught, area=tuple(map(xy, seen)))
    if mover.at == NOWHERE:
        return Preview(cost, feet=move.rate(s, f), distance=f"{move.rate(s, f)} ft")
    squares = [mover.at, *f.route.squares]
    heights = [mover.height, *(f.route.heights or [mover.height] * len(f.route.squares))]
    crowd, provokes = occupancy.Crowd(s, mover, False), []
    for n, at in enumerate(squares[:-1] if move.provokes else []):
        those = crowd.provoked(at, heights[n], squares[n + 1], heights[n + 1])
        if who := _known(s, seat, sorted(those)):
            provokes.append(Provocation(xy(at), who))
    path, feet = tuple(map(xy, f.route.squares)), sum(f.route.costs) * move.rate(s, f)
    crosses = [
        e.name
        for e, known in known_zones(s, seat)
        if e.bearer != f.me
        for at, height in zip(squares[1:], heights[1:], strict=True)
        if zones.holds(s, e, known, mover, at, height)
    ]
    own = {"heights": tuple(f.route.heights), "crosses": tuple(dict.fromkeys(crosses))}
    way = Preview(cost, path, feet, tuple(provokes), distance=move.in_words(s, mover, feet))
    return msgspec.structs.replace(way, **own)


def _command_frame(before: State, s: State, seat: Seat) -> Frame | None:
    """The action that has just been begun, or accepted to be begun: the first of a chain."""
    if len(s.stack) > len(before.stack):
        return s.stack[-1] if s.stack[-1].action is not None else None
    for old, c in zip(before.creatures, s.creatures, strict=False):
        if c.plan and c.plan is not old.plan:
            first = c.plan[0].copy()
            check(seat.planning(s), first)
            return first
    return None


def _known(s: State, seat: Seat, those: list[int]) -> tuple[str, ...]:
    return tuple(s.creatures[w].sheet.id for w in those if seat.knows_of(s, s.creatures[w]))


def reachable(s: State, c: Creature) -> dict[Square, int]:
    """The feet to each square that the rule set's first way of walking can end on now."""
    if s.grid is None or c.at == NOWHERE:
        return {}
    for action in s.rules.actions:
        move = action.planned
        if action.timing != ON_TURN or not isinstance(move, Move) or move.style != WALK:
            continue
        f = Command(action, c.index)
        if not (s.asking == DECLARE or answers.is_open(s, action, c.index)) or check_means(s, f):
            continue
        rate, costs = move.rate(s, f), move.stops(s, f, c, s.grid)
        return {xy(at): cost * rate for at, cost in sorted(costs.items()) if at != c.at}
    return {}
