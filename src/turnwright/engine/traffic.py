"""The other creatures as a mover finds them: in its way, or ready to strike as it passes."""

from typing import Final

from turnwright.engine import events
from turnwright.engine.grid import NOWHERE, body, gap
from turnwright.engine.paths import Traffic, nearest_free
from turnwright.engine.roster import concealed_from, is_enemy
from turnwright.engine.rules import ENTERED, LEAVING
from turnwright.engine.state import IDLE, Creature, Frame, State

# Steps farther than this many squares from a creature are taken to provoke nothing from it.
EARSHOT: Final = 7


def is_rider(s: State, c: Creature) -> bool:
    return c.conditions & s.rules.riding != 0


def occupies(s: State, c: Creature, mover: Creature) -> bool:
    """all.grid: enemies block while they stand; allies keep their square even when down."""
    if c is mover or c.gone or c.at == NOWHERE or is_rider(s, c):
        return False
    return c.up or c.team == mover.team


def bars_way(c: Creature, mover: Creature) -> bool:
    return c.up and (c.sheet.is_object or is_enemy(c, mover))


class Crowd(Traffic):
    """What the mover knows of. A route must not give a concealed creature away."""

    def __init__(self, s: State, mover: Creature, knowing: bool) -> None:
        super().__init__()
        self.s = s
        self.mover = mover
        self.span = mover.sheet.span
        self.bodies: dict[int, bool] = {}  # Each occupied square, and whether it bars the way.
        for c in s.creatures:
            if occupies(s, c, mover) and (knowing or not concealed_from(s, c, mover)):
                if c.sheet.span == 1:
                    self.bodies[c.at] = bars_way(c, mover)
                else:
                    for sq in body(c.at, c.sheet.span):
                        self.bodies[sq] = bars_way(c, mover)

    def blocks(self, sq: int) -> bool:
        if self.span == 1:
            return self.bodies.get(sq, False)
        return any(self.bodies.get(part, False) for part in body(sq, self.span))

    def taken(self, sq: int) -> bool:
        if self.span == 1:
            return sq in self.bodies
        return any(part in self.bodies for part in body(sq, self.span))

    def risk(self, a: int, b: int) -> int:
        return len(provoked_by(self.s, self.mover, a, b))


def provoked_by(s: State, mover: Creature, a: int, b: int) -> list[int]:
    """The enemies in view whose reactions a step would set off, as the rules are written."""
    found: list[int] = []
    near: list[Creature] = []
    for who in s.order:
        c = s.creatures[who]
        if c.up and is_enemy(c, mover) and not concealed_from(s, c, mover):
            if gap(c.at, c.sheet.span, a, mover.sheet.span, False) <= EARSHOT:
                near.append(c)
    if not near:
        return found
    f = Frame(IDLE, mover.index)
    f.origin, f.square = a, b
    home, talking = mover.at, s.talking
    s.stack.append(f)
    s.talking = False
    s.depth += 1
    for c in near:
        mover.at = a
        provokes = events.could_react(s, f, s.rules.events[LEAVING], c)
        mover.at = b
        if provokes or events.could_react(s, f, s.rules.events[ENTERED], c):
            found.append(c.index)
    s.depth -= 1
    s.stack.pop()
    mover.at, s.talking = home, talking
    return found


def obstacle(s: State, mover: Creature, at: int, stopping: bool) -> Creature | None:
    """Whoever keeps the mover from passing the square, or from stopping on it."""
    for c in s.creatures:
        if c.at != NOWHERE and gap(c.at, c.sheet.span, at, mover.sheet.span, False) == 0:
            if occupies(s, c, mover) and (stopping or bars_way(c, mover)):
                return c
    return None


def put(s: State, c: Creature, at: int) -> None:
    """Set the creature down, and its riders with it."""
    c.at = at
    s.dirty = True
    if s.present & s.rules.riding:
        for e in s.effects:
            if e.source == c.index and e.trait >= 0:
                if s.rules.conditions[e.trait].mask & s.rules.riding:
                    s.creatures[e.bearer].at = at


def free_square(s: State, c: Creature, around: int) -> int:
    grid = s.grid
    if grid is None or around == NOWHERE:
        return NOWHERE
    return nearest_free(grid, around, c.sheet.span, Crowd(s, c, True))


def set_neighbours(s: State, c: Creature, near: list[int]) -> None:
    """all.nomap: say who is next to the creature. Being next to someone is mutual."""
    for who in c.near:
        other = s.creatures[who]
        other.near = [each for each in other.near if each != c.index]
    c.near = near
    for who in near:
        other = s.creatures[who]
        other.near = sorted([*other.near, c.index])
    s.dirty = True
