"""Aiming an area where it catches the most enemies, and no friend."""

from typing import Final

from turnwright.board.grid import NOWHERE, square, x_of, y_of
from turnwright.bots.evaluate.kit import Kit
from turnwright.bots.evaluate.matchups import Prospect
from turnwright.bots.tactics.targets import known_enemies, squares_apart
from turnwright.dice.odds import CERTAIN
from turnwright.engine.areas import affected
from turnwright.engine.choices import accepts
from turnwright.engine.roster import is_enemy
from turnwright.model.frames import Command
from turnwright.model.knowledge import concealed_from
from turnwright.model.rules import FEET
from turnwright.model.state import Creature, State

MOST_AIMS: Final = 6
SPOILT: Final = -1


class Blast:
    def __init__(self, prospect: Prospect, command: Command, worth: int) -> None:
        self.prospect = prospect
        self.command = command
        self.worth = worth


def best_blast(s: State, c: Creature, kit: Kit, prospect: Prospect) -> Blast | None:
    candidate = prospect.candidate
    ranked = sorted([(int(squares_apart(s, c, e)), e.index) for e in known_enemies(s, c)])
    near = [who for apart, who in ranked if prospect.nearest <= apart <= prospect.farthest]
    best: Blast | None = None
    for who in near[: MOST_AIMS if candidate.targeted else 1]:
        f = candidate.command(c.index, who)
        worth = worth_of(s, c, kit, prospect, f)
        if worth == SPOILT and candidate.placed and candidate.spec.shape == "sphere":
            for at in off_centre(s, s.creatures[who].at, candidate.spec.extent // FEET):
                g = candidate.command(c.index, 0)
                g.square = at
                other = worth_of(s, c, kit, prospect, g)
                if other > worth and accepts(s, g.copy()):
                    f, worth = g, other
        if worth > (0 if best is None else best.worth) and accepts(s, f.copy()):
            best = Blast(prospect, f, worth)
    return best


def off_centre(s: State, at: int, radius: int) -> list[int]:
    """The centres that catch a square at the very edge."""
    grid = s.grid
    if grid is None or at == NOWHERE or grid.sites is not None:
        return []
    steps = [-radius, 0, radius]
    points = [(x_of(at) + dx, y_of(at) + dy) for dx in steps for dy in steps if dx or dy]
    return [square(x, y) for x, y in points if 0 <= x < grid.width and 0 <= y < grid.height]


def worth_of(s: State, c: Creature, kit: Kit, prospect: Prospect, f: Command) -> int:
    total = 0
    for who in affected(s, f):
        other = s.creatures[who]
        if concealed_from(s, other, c):
            continue
        if other.team == c.team and not prospect.spares:
            return SPOILT
        if other.up and is_enemy(c, other):
            for own in kit.against(s, c, other).areas:
                if own.candidate is prospect.candidate:
                    hindrance = 0 if other.conditions & own.lays else own.worth - own.harm
                    total += min(own.harm, other.hp * CERTAIN) + hindrance
                    break
    return max(total, 0)
