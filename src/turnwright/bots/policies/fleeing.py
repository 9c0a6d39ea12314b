"""Running away, for a creature whose `flees-at` or `routs-at` has been reached."""

from typing import Final

from turnwright.board.grid import NOWHERE, TOTAL_COVER, Grid, x_of, y_of
from turnwright.bots.evaluate.kit import Kit, kit_of
from turnwright.bots.policies.turns import end_turn
from turnwright.bots.tactics.approach import stride_of
from turnwright.bots.tactics.commands import MOST_COMMANDS, attempt, attempt_any, commit
from turnwright.bots.tactics.footing import slip_away
from turnwright.bots.tactics.places import apart_from, move_to, toll
from turnwright.bots.tactics.support import recover
from turnwright.bots.tactics.targets import known_enemies, squares_apart
from turnwright.engine import answers
from turnwright.engine.choices import accepts
from turnwright.engine.space import cover
from turnwright.engine.steps.presence import withdraw
from turnwright.model.frames import Command
from turnwright.model.rules import MAX_HP
from turnwright.model.state import DECLARE, TURN, Creature, State

MOST_TRIES: Final = 3


def is_broken(s: State, c: Creature) -> bool:
    sheet = c.sheet
    if 100 * c.hp <= sheet.flees_at * sheet.stats[MAX_HP]:
        return sheet.flees_at > 0
    if sheet.routs_at == 0:
        return False
    side = [s.creatures[who] for who in s.order if s.creatures[who].team == c.team]
    return 100 * len([x for x in side if x.up]) <= sheet.routs_at * len(side)


def flee(s: State, c: Creature) -> bool:
    """Answer a turn or a declaration by running. False if it stands its ground, or is cornered."""
    if not (s.asking == TURN or s.asking == DECLARE) or not is_broken(s, c):
        return False
    kit, enemies = kit_of(s, c), known_enemies(s, c)
    able = stride_of(s, c, kit) > 0
    if (able or c.moved > 0) and is_clear(s, c, enemies):
        if s.talking:
            s.tell(None, f"{c.sheet.name} flees the fight.", "all.order", c.index)
        withdraw(s, c)
    elif c.chained < MOST_COMMANDS and run(s, c, kit, enemies, able):
        if s.asking == DECLARE:
            return answers.declare(s, c.index, c.plan) is None
        c.chained += 1
    elif c.moved > 0 and s.asking == TURN:
        end_turn(s, c, kit)
    else:
        return False
    return True


def is_clear(s: State, c: Creature, enemies: list[Creature]) -> bool:
    """Out of everyone's reach, and either out of their sight or at the edge of the map."""
    if any(squares_apart(s, c, e) <= kit_of(s, e).threat.reach for e in enemies if e.at != NOWHERE):
        return False
    grid = s.grid
    if grid is None or c.at == NOWHERE:
        return not any(e.index in c.near for e in enemies)
    return to_edge(grid, c, c.at) == 0 or all(cover(s, e, c) == TOTAL_COVER for e in enemies)


def to_edge(grid: Grid, c: Creature, at: int) -> int:
    if grid.sites is not None:  # Any zone will do that has no enemy in it.
        return 0
    x, y, span = x_of(at), y_of(at), int(c.sheet.span)
    return max(0, min(x, y, grid.width - span - x, grid.height - span - y))


def run(s: State, c: Creature, kit: Kit, enemies: list[Creature], able: bool) -> bool:
    if c.conditions != 0 and recover(s, c, kit, True):
        return True
    if not able:
        return c.moved > 0 and attempt_any(s, c, kit.dashes)
    for f in ways_out(s, c, kit, enemies):
        if accepts(s, f):
            cost = toll(s, c, f)
            slips = cost > 0 and s.asking == TURN and slip_away(s, c, kit, f, cost, True)
            return slips or (commit(s, f) if s.asking == TURN else attempt(s, f))
    return False


def ways_out(s: State, c: Creature, kit: Kit, enemies: list[Creature]) -> list[Command]:
    """To where it would be clear, or else to the farthest from any enemy; but none no better."""
    grid, walking, gait = s.grid, kit.walking, kit.gait
    if walking is None or gait is None:
        return []
    if grid is None or c.at == NOWHERE:
        return [walking.command(c.index, 0)]
    if not kit.picks_squares:
        return []
    placed = [e for e in enemies if e.at != NOWHERE]
    reaches = [kit_of(s, e).threat.reach for e in placed]
    ranked: list[tuple[int, int, int]] = []
    stops = gait.stops(s, walking.command(c.index, 0), c, grid) | {int(c.at): 0}
    for at, cost in stops.items():
        room = min([int(apart_from(s, c, at, e)) - reaches[n] for n, e in enumerate(placed)] or [1])
        unseen = all(
            grid.cover(e.at, e.sheet.span, at, c.sheet.span) == TOTAL_COVER for e in placed
        )
        left = 0 if unseen else to_edge(grid, c, at)
        ranked.append((left - room - (1000 if left == 0 and room > 0 else 0), cost, at))
    ranked.sort()
    better = ranked[: [entry[2] for entry in ranked].index(c.at)]
    return [move_to(c, kit, entry[2], c.height) for entry in better[:MOST_TRIES]]
