"""Stepping out of a lasting area that hurts, when a turn has nothing else left in it."""

from typing import Final

from turnwright.board.grid import NOWHERE
from turnwright.bots.evaluate.forecast import Forecast
from turnwright.bots.evaluate.kit import Kit
from turnwright.bots.tactics.approach import stride_of
from turnwright.bots.tactics.commands import attempt
from turnwright.bots.tactics.places import (
    apart_from,
    can_pick_squares,
    is_free,
    move_to,
    steps_to,
    stops_near,
)
from turnwright.bots.tactics.targets import known_enemies
from turnwright.engine.occupancy import Crowd
from turnwright.model.state import Creature, State

MOST_TRIES: Final = 4


def is_hurt_here(s: State, c: Creature) -> bool:
    stays = [e for e in s.effects if e.within and e.bearer == c.index]
    return any(Forecast(s, c.index, True).of_stay(c, e) < 0 for e in stays)


def step_out(s: State, c: Creature, kit: Kit) -> bool:
    """To the nearest clear square that costs it no blow; of equals, the one nearest an enemy."""
    if not can_pick_squares(s, c, kit) or not is_hurt_here(s, c):
        return False
    stride = stride_of(s, c, kit)
    if stride == 0:
        return False
    crowd, enemies = Crowd(s, c, False), known_enemies(s, c)
    ranked: list[tuple[int, int, int]] = []
    near = [int(stop.at) for stop in stops_near(s, c, stride, False)]
    for at in {*near, *[int(stop.at) for stop in stops_near(s, c, min(stride, 2), False)]}:
        if is_free(crowd, at) and not crowd.provoked(c.at, c.height, at, c.height):
            apart = [int(apart_from(s, c, at, e)) for e in enemies if e.at != NOWHERE]
            ranked.append((steps_to(s, c.at, at), min(apart) if apart else 0, at))
    return any(attempt(s, move_to(c, kit, x[2], c.height)) for x in sorted(ranked)[:MOST_TRIES])
