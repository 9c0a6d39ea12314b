"""The other creatures as a mover finds them: in its way, or ready to strike as it passes."""

from typing import Final

from mypy_extensions import i64

from turnwright.board.grid import NOWHERE, body, gap
from turnwright.board.routes import Traffic, nearest_free
from turnwright.engine import conditions, events
from turnwright.engine.roster import is_enemy
from turnwright.model.frames import NO_NUMBERS, Occurrence
from turnwright.model.knowledge import concealed_from
from turnwright.model.rules import ENTERED, LEAVING, Event
from turnwright.model.state import Creature, State

FREE: Final = 0
TAKEN: Final = 1
BARRED: Final = 2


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
        self.knowing = knowing
        self.sieve: i64 = 0  # A bit for each occupied square, which other squares share.
        for c in s.creatures:
            if c is not mover and c.at != NOWHERE:
                self.sieve |= sieve_bit(c.at) if c.sheet.span == 1 else -1
        self.scanned: i64 = 0
        self.table = NO_NUMBERS
        self.last: i64 = NOWHERE  # A square, and how far around it no step can provoke.
        self.clear: i64 = 0

    def counts(self, c: Creature) -> bool:
        s, mover = self.s, self.mover
        return occupies(s, c, mover) and (self.knowing or not concealed_from(s, c, mover))

    def occupant(self, sq: i64) -> i64:
        """What is on one square. A table is made once the scans have cost as much as one would."""
        if not self.sieve & sieve_bit(sq):
            return FREE
        creatures, grid = self.s.creatures, self.s.grid
        assert grid is not None
        width: i64 = grid.width
        self.scanned += len(creatures)
        if self.scanned < width * grid.height + 8 * len(creatures):
            for c in creatures:
                span = c.sheet.span
                if c.at == sq or (span > 1 and gap(c.at, span, sq, 1, False) == 0):
                    if self.counts(c):
                        return BARRED if bars_way(c, self.mover) else TAKEN
            return FREE
        if not self.table:
            self.table = [FREE] * (grid.width * grid.height)
            for c in reversed(creatures):
                if self.counts(c):
                    left, top, span = c.at & 511, c.at >> 9, c.sheet.span
                    for y in range(top, min(top + span, grid.height)):
                        for x in range(left, min(left + span, width)):
                            self.table[y * width + x] = BARRED if bars_way(c, self.mover) else TAKEN
        return self.table[(sq >> 9) * width + (sq & 511)] if grid.contains(sq) else FREE

    def under(self, sq: i64) -> i64:
        if self.span == 1:
            return self.occupant(sq)
        worst: i64 = FREE
        for part in body(sq, self.span):
            worst = max(worst, self.occupant(part))
        return worst

    def blocks(self, sq: int) -> bool:
        return self.under(sq) == BARRED

    def taken(self, sq: int) -> bool:
        return self.under(sq) != FREE

    def risk(self, a: int, b: int) -> int:
        s, mover = self.s, self.mover
        if self.clear > 0 and gap(a, 1, self.last, 1, False) < self.clear:
            return 0
        if a != self.last:
            # A step can end one square nearer than it starts.
            arriving: i64 = 1 if s.listening & s.rules.events[ENTERED].bit else 0
            self.last, self.clear = a, events.clearance(s, mover, a) - arriving
        return 0 if self.clear > 0 else len(provoked_by(s, mover, a, b))


def sieve_bit(sq: i64) -> i64:
    one: i64 = 1
    return one << (sq & 7) + 7 * (sq >> 9 & 7)


def provoked_by(s: State, mover: Creature, a: int, b: int) -> list[int]:
    """The enemies in view and in reach whose reactions a step would set off."""
    found = NO_NUMBERS
    for index in range(LEAVING, ENTERED + 1):
        event, at = s.rules.events[index], a if index == LEAVING else b
        if not s.listening & event.bit:
            continue
        for c in s.creatures:
            if c.up and is_enemy(c, mover):
                near = gap(c.at, c.sheet.span, at, mover.sheet.span, False) <= s.earshot
                if near and c.index not in found and not concealed_from(s, c, mover):
                    if would_provoke(s, mover, c, event, a, b):
                        found = [*found, c.index]
    return found


def would_provoke(s: State, mover: Creature, c: Creature, event: Event, a: int, b: int) -> bool:
    f = Occurrence(mover.index)
    f.origin, f.square = a, b
    home, talking = mover.at, s.talking
    mover.at, s.talking = a if event.index == LEAVING else b, False
    s.stack.append(f)
    s.depth += 1
    provokes = events.could_react(s, f, event, c)
    s.depth -= 1
    s.stack.pop()
    mover.at, s.talking = home, talking
    return provokes


def obstacle(s: State, mover: Creature, at: int, stopping: bool) -> Creature | None:
    """Whoever keeps the mover from passing the square, or from stopping on it."""
    for c in s.creatures:
        if c.at != NOWHERE and gap(c.at, c.sheet.span, at, mover.sheet.span, False) == 0:
            if occupies(s, c, mover) and (stopping or bars_way(c, mover)):
                return c
    return None


def bumps(s: State, mover: Creature, at: int, stopping: bool) -> bool:
    """Whether someone is in the way. One who was concealed there is found out."""
    other = obstacle(s, mover, at, stopping)
    if other is not None and concealed_from(s, other, mover):
        for e in s.effects:
            if e.bearer == other.index and e.trait >= 0:
                if s.rules.conditions[e.trait].mask & s.rules.secret:
                    conditions.end(s, e, "all.grid")
        if other.hidden:
            conditions.reveal(s, other)
    return other is not None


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
