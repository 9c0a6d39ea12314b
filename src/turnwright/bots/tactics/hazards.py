"""Stepping out of a lasting area that hurts, when a turn has nothing else left in it."""

from turnwright.bots.evaluate.candidates import has_form
from turnwright.bots.evaluate.forecast import Forecast
from turnwright.bots.evaluate.kit import Kit
from turnwright.bots.tactics.commands import attempt
from turnwright.bots.tactics.targets import known_enemies
from turnwright.engine import zones
from turnwright.engine.occupancy import Crowd
from turnwright.model.state import Creature, State


def is_hurt_here(s: State, c: Creature) -> bool:
    stays = [e for e in s.effects if e.within and e.bearer == c.index]
    return any(Forecast(s, c.index, True).of_stay(c, e) < 0 for e in stays)


def step_out(s: State, c: Creature, kit: Kit) -> bool:
    """To the nearest clear square that costs it no blow; of equals, the one nearest an enemy."""
    grid, walking, gait = s.grid, kit.walking, kit.gait
    if grid is None or walking is None or gait is None or not has_form(walking.action, "SQUARE"):
        return False
    if c.at < 0 or not is_hurt_here(s, c):
        return False
    crowd, enemies, span = Crowd(s, c, False), known_enemies(s, c), c.sheet.span
    ranked: list[tuple[int, int, int]] = []
    for at, cost in gait.stops(s, walking.command(c.index, 0), c, grid).items():
        if not any(zones.acts(e) for e in zones.over(s, c, at, c.height)):
            if not crowd.provoked(c.at, c.height, at, c.height):
                apart = [int(grid.gap(at, span, e.at, e.sheet.span)) for e in enemies]
                ranked.append((cost, min(apart) if apart else 0, at))
    f = walking.command(c.index, 0)
    f.square = min(ranked)[2] if ranked else c.at
    return f.square != c.at and attempt(s, f)
