"""The other creatures as a mover finds them: in its way, or ready to strike as it passes."""

from typing import Final

from mypy_extensions import i64

from turnwright.board.grid import MAX_SIDE, NOWHERE
from turnwright.board.occupants import SEVERAL, Occupants
from turnwright.board.routes import nearest_free
from turnwright.board.search import BARRED, FRIEND, HARMFUL, SLOW, TAKEN, Traffic
from turnwright.board.sites import LINK
from turnwright.board.squares import is_near, offset, steps_between
from turnwright.engine import conditions, events, space, zones
from turnwright.engine.roster import is_enemy, rivals_of
from turnwright.engine.space import feet_to, level_at
from turnwright.model.frames import NO_NUMBERS, Occurrence
from turnwright.model.knowledge import concealed_from
from turnwright.model.movement import (
    ENTERS,
    HEIGHT_AFTER,
    HEIGHT_BEFORE,
    HOSTS,
    NOT_AT_ALL,
    PASSES,
    SLIPS,
    WITH_DIFFICULTY,
)
from turnwright.model.rules import ENTERED, FEET, LEAVING, SPEED, Event
from turnwright.model.state import Creature, State

NO_MARKS: Final[dict[int, int]] = {}
NO_CASES: Final[dict[int, bool]] = {}
NOBODY: Final[list[Creature]] = []
_SUPPOSED: Final = object()  # What the grid is kept for while a step is only being tried out.


def is_rider(s: State, c: Creature) -> bool:
    return c.conditions & s.rules.riding != 0


def occupies(s: State, c: Creature, mover: Creature) -> bool:
    """all.grid: enemies block while they stand; allies keep their square even when down."""
    if c is mover or c.gone or c.at == NOWHERE or c.conditions & (s.rules.riding | s.rules.absent):
        return False
    return c.up or c.team == mover.team


def passage_by(s: State, c: Creature, mover: Creature) -> i64:
    """What it is to the mover that the creature occupies a square."""
    movement = s.rules.movement
    if c.up and c.sheet.is_object:
        return TAKEN | (SLOW if mover.sheet.body & PASSES else BARRED)
    if mover.sheet.body & ENTERS or c.sheet.body & HOSTS:
        return SLOW if movement.allies == WITH_DIFFICULTY else 0
    if mover.sheet.body & PASSES:
        return TAKEN | SLOW
    if c.up and is_enemy(c, mover):
        slips = movement.slip > 0 and abs(c.sheet.size - mover.sheet.size) >= movement.slip
        if mover.sheet.body & SLIPS and c.sheet.size > mover.sheet.size:
            slips = True
        return TAKEN | SLOW if slips else TAKEN | BARRED
    if c.up and movement.allies == NOT_AT_ALL:
        return TAKEN | FRIEND | BARRED
    return TAKEN | (FRIEND if c.up else 0) | (SLOW if movement.allies == WITH_DIFFICULTY else 0)


def occupants_of(s: State) -> Occupants:
    """Copies of a game share one grid, so it is set right for this one: mostly, by one move.

    In a simulation `put` then keeps it so, until stock is taken or a copy has had it. Either
    shows in `s.rivals`, which is renewed then, and which no copy shares.
    """
    occupants, grid, creatures = s.occupants, s.grid, s.creatures
    assert grid is not None
    if (
        len(occupants.bodies) != len(creatures)
        or occupants.width != grid.width
        or occupants.height != grid.height
        or occupants.hexes is not grid.hexes
    ):
        occupants.clear(grid.width, grid.height, grid.hexes, len(creatures))
    if occupants.kept_for is s.rivals and not s.talking:
        return occupants
    occupants.kept_for = s.rivals if s.rivals else None
    for c, body in zip(creatures, occupants.bodies):  # noqa: B905 (`strict` is not compiled)
        if body.at != c.at or body.span != c.sheet.span:
            occupants.move(body, c.at, c.sheet.span)
    return occupants


def clearance(s: State, mover: Creature, at: i64) -> i64:
    """By how many squares the mover, were it there, would be out of every other side's reach."""
    least: i64 = 2 * MAX_SIDE
    span = mover.sheet.span
    for c in rivals_of(s, mover):
        least = min(least, steps_between(c.at, c.sheet.span, at, span))
        if least <= s.earshot:
            return 0
    return least - s.earshot


def is_heard_at(s: State, event: Event, mover: Creature, at: i64) -> bool:
    """For a step's events, which are many, and which mostly nobody is near enough to answer."""
    if not events.is_heard(s, event):
        return False
    if at == NOWHERE or not events.is_local(s, event):
        return True
    span, reach = mover.sheet.span, s.earshot
    for c in rivals_of(s, mover):
        if is_near(c.at, c.sheet.span, at, span, reach):
            return True
    return False


def link_for(c: Creature) -> int:
    """The squares that a link between zones costs. Even the slowest cross one in a whole move."""
    best = max([c.sheet.stats[SPEED], *c.sheet.speeds]) // FEET
    return best if 0 < best < LINK else LINK


class Crowd(Traffic):
    """What the mover knows of. A route must not give a concealed creature away."""

    def __init__(self, s: State, mover: Creature, knowing: bool) -> None:
        super().__init__()
        self.s: Final = s
        self.mover: Final = mover
        self.span = mover.sheet.span
        self.knowing = knowing
        self.besides: i64 = 0  # What any occupied square is, whoever could share it.
        self.occupants: Final = occupants_of(s)
        self.busy = self.occupants.taken if self.span == 1 else None
        self.odd_shaped = False  # Its body is no box of squares.
        if not space.is_squared(s):
            self.fit_to_layout()
        self.marks = NO_MARKS
        self.marked = False
        self.warned = False  # Some step that it was asked about was a risk.
        self.judged = NO_CASES  # For a hasty mover: whether each kind of step provokes.
        self.around: i64 = NOWHERE  # The last square that was asked about, and the enemies near it.
        self.near = NOBODY
        self.calm_at: i64 = NOWHERE  # A square, and for how far round it no enemy has reach.
        self.calm: i64 = MAX_SIDE
        if s.zoned:
            self.mark_zones()

    def fit_to_layout(self) -> None:
        s, mover = self.s, self.mover
        self.odd_shaped = self.span > 1 or space.has_sites(s)
        self.busy = None if self.odd_shaped else self.busy
        self.link = link_for(mover)

    def mark_zones(self) -> None:
        for squares, passage in zones.passages(self.s, self.mover, self.knowing):
            self.mark(squares, passage)

    def mark(self, squares: list[int], passage: int) -> None:
        """For this mover, the squares are SLOW, BARRED or HARMFUL too, at any height."""
        if not self.marked:
            self.marks, self.marked, self.busy = {}, True, None
        for sq in squares:
            self.marks[sq] = self.marks.get(sq, 0) | passage

    def level_on(self, sq: i64) -> i64:
        if not self.s.uneven:
            return 0
        return level_at(self.s, sq, self.span, self.mover.height)

    def passage(self, sq: i64) -> i64:
        s, occupants, x, y = self.s, self.occupants, sq & 511, sq >> 9
        if self.busy is None or s.uneven or sq < 0 or x >= occupants.width or y >= occupants.height:
            return self.passage_at(sq, self.level_on(sq))
        taken: i64 = occupants.taken[y * occupants.width + x]
        if taken == 0:
            return 0
        if taken != SEVERAL:
            return self.past(s.creatures[taken - 1])
        found: i64 = 0
        for body in occupants.squares[y * occupants.width + x]:
            found |= self.past(s.creatures[body.who])
        return found

    def passage_at(self, sq: i64, level: i64) -> i64:
        if self.odd_shaped:
            return self.passage_of_shape(sq, level)
        s, left, top = self.s, sq & 511, sq >> 9
        found: i64 = 0
        for y in range(top, top + self.span):
            for x in range(left, left + self.span):
                for body in self.occupants.on(x, y):
                    c = s.creatures[body.who]
                    if offset(space.level(s, c), c.sheet.span, level, self.span) == 0:
                        found |= self.past(c)
                if self.marked:
                    found |= self.marks.get(y << 9 | x, 0)
        return found

    def passage_of_shape(self, sq: i64, level: i64) -> i64:
        s, grid = self.s, self.s.grid
        assert grid is not None
        found: i64 = 0
        for part in grid.around(sq, self.span, 0):
            found |= self.marks.get(part, 0)
            if grid.sites is None:  # A site has room for all.
                for body in self.occupants.on(part & 511, part >> 9):
                    c = s.creatures[body.who]
                    if offset(space.level(s, c), c.sheet.span, level, self.span) == 0:
                        found |= self.past(c)
        return found

    def past(self, c: Creature) -> i64:
        s, mover = self.s, self.mover
        if occupies(s, c, mover) and (self.knowing or not concealed_from(s, c, mover)):
            return passage_by(s, c, mover) | self.besides
        return 0

    def risk(self, a: i64, b: i64) -> i64:
        if self.is_quiet(a):
            return 0
        return self.risk_at(a, self.level_on(a), b, self.level_on(b))

    def is_quiet(self, at: i64) -> bool:
        """Whether it is plain at a glance that no step from here is a risk."""
        s = self.s
        return not (
            self.marked or s.listening & s.rules.events[ENTERED].bit or self.enemies_near(at)
        )

    def risk_at(self, a: i64, a_level: i64, b: i64, b_level: i64) -> i64:
        s, span = self.s, self.span
        if self.is_quiet(a):
            return 0
        before = FEET * (a_level - level_at(s, a, span, 0))
        risk: i64 = len(self.provoked(a, before, b, FEET * (b_level - level_at(s, b, span, 0))))
        if self.marked and self.passage_at(b, b_level) & HARMFUL:
            risk += 1
        self.warned = self.warned or risk > 0
        return risk

    def provoked(self, a: i64, before: i64, b: i64, after: i64) -> list[int]:
        """The enemies whose reactions a step would set off, between these squares and heights."""
        s, found = self.s, NO_NUMBERS
        for index in range(i64(LEAVING), ENTERED + 1):
            event = s.rules.events[index]
            if s.listening & event.bit:
                height = before if index == LEAVING else after
                for c in self.enemies_near(a if index == LEAVING else b):
                    if height > c.height + FEET * (s.earshot + c.sheet.span) and self.is_flat():
                        continue  # A flyer is judged at many steps, and mostly far overhead.
                    if not (found and c.index in found):
                        if self.sets_off(c, event, a, before, b, after):
                            found = [*found, c.index]
        return found

    def is_flat(self) -> bool:
        grid = self.s.grid
        return grid is not None and not grid.has_floors

    def enemies_near(self, at: i64) -> list[Creature]:
        """Those in view who might have the mover in reach, were it there."""
        if at == self.around:
            return self.near
        s, reach = self.s, self.s.earshot
        self.around, self.near = at, NOBODY
        side, rivals = self.span + 2 * reach, rivals_of(s, self.mover)
        if side * side > len(rivals):
            if self.calm > 1:
                if self.calm_at == NOWHERE or not is_near(at, 1, self.calm_at, 1, self.calm - 1):
                    self.calm_at, self.calm = at, clearance(s, self.mover, at)
                if self.calm > 0:
                    return NOBODY
            for c in rivals:
                if is_near(c.at, c.sheet.span, at, self.span, reach):
                    self.notice(c)
            return self.near
        occupants, left, top = self.occupants, (at & 511) - reach, (at >> 9) - reach
        first, end = max(left, 0), min(left + side, occupants.width)
        for y in range(max(top, 0), min(top + side, occupants.height)):
            for index in range(y * occupants.width + first, y * occupants.width + end):
                if occupants.taken[index]:
                    for body in occupants.squares[index]:
                        self.notice(s.creatures[body.who])
        return self.near

    def notice(self, c: Creature) -> None:
        if c.up and is_enemy(c, self.mover) and not concealed_from(self.s, c, self.mover):
            if self.near is NOBODY:
                self.near = [c]
            elif c.sheet.span == 1 or c not in self.near:
                self.near.append(c)

    def sets_off(self, c: Creature, event: Event, a: i64, before: i64, b: i64, after: i64) -> bool:
        s, span, who = self.s, self.span, c.index
        case: i64 = 0
        if self.hasty:
            old, new = feet_to(s, c, a, span, before), feet_to(s, c, b, span, after)
            case = ((who << 16 | old) << 16 | new) << 1 | (event.index - LEAVING)
            known = self.judged.get(case)
            if known is not None:
                return known
        f = Occurrence(self.mover.index)
        f.origin, f.square = a, b
        if before != self.mover.height or after != before:
            f.values = {HEIGHT_BEFORE: before, HEIGHT_AFTER: after}
        provokes = would_provoke(s, f, c, event)
        if self.hasty:
            if self.judged is NO_CASES:
                self.judged = {}
            self.judged[case] = provokes
        return provokes


def would_provoke(s: State, f: Occurrence, c: Creature, event: Event) -> bool:
    mover = s.creatures[f.me]
    home, talking = mover.at, s.talking
    mover.at, s.talking = f.origin if event.index == LEAVING else f.square, False
    height, uneven = mover.height, s.uneven
    if len(f.values) > 0:
        mover.height = f.values[HEIGHT_BEFORE if event.index == LEAVING else HEIGHT_AFTER]
        s.uneven = True
    occupants, kept_for = s.occupants, s.occupants.kept_for
    occupants.kept_for = _SUPPOSED
    s.stack.append(f)
    s.depth += 1
    provokes = events.could_react(s, f, event, c)
    s.depth -= 1
    s.stack.pop()
    occupants.kept_for = kept_for if occupants.kept_for is _SUPPOSED else None
    mover.at, mover.height, s.talking, s.uneven = home, height, talking, uneven
    return provokes


def overlaps(s: State, a: i64, a_span: i64, b: i64, b_span: i64) -> bool:
    """Whether two bodies would want the same room. In a site, none do."""
    grid = s.grid
    if grid is None or grid.squared:
        return is_near(a, a_span, b, b_span, 0)
    return grid.sites is None and grid.gap(a, a_span, b, b_span) == 0


def obstacle(
    s: State, mover: Creature, at: int, stopping: bool, height: int | None = None
) -> Creature | None:
    """Whoever keeps the mover from passing the square, or from stopping on it."""
    span = mover.sheet.span
    own = level_at(s, at, span, mover.height if height is None else height)
    for c in s.creatures:
        if c.at != NOWHERE and overlaps(s, c.at, c.sheet.span, at, span):
            if occupies(s, c, mover) and offset(space.level(s, c), c.sheet.span, own, span) == 0:
                if passage_by(s, c, mover) & (TAKEN if stopping else BARRED):
                    return c
    return None


def bumps(s: State, mover: Creature, at: int, stopping: bool, height: int | None = None) -> bool:
    """Whether someone is in the way. One who was concealed there is found out."""
    other = obstacle(s, mover, at, stopping, height)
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
    c.at, s.dirty, occupants = at, True, s.occupants
    if occupants.kept_for is s.rivals and c.index < len(occupants.bodies):
        occupants.move(occupants.bodies[c.index], at, c.sheet.span)
    if s.present & s.rules.riding:
        for e in s.effects:
            if e.source == c.index and e.trait >= 0:
                if s.rules.conditions[e.trait].mask & s.rules.riding:
                    rider = s.creatures[e.bearer]
                    rider.at, rider.height, occupants.kept_for = at, c.height, None


def lift(s: State, c: Creature, height: int) -> None:
    """Give the creature a height. Its riders follow when it is `put` down."""
    c.height = height
    s.uneven = s.uneven or height != 0
    s.dirty = True


def free_square(s: State, c: Creature, around: int) -> int:
    grid = s.grid
    if grid is None or around == NOWHERE:
        return NOWHERE
    s.occupants.kept_for = None
    crowd = Crowd(s, c, True)
    crowd.besides = TAKEN
    s.occupants.kept_for = None  # Those who place creatures may do so without `put`.
    return nearest_free(grid, around, c.sheet.span, crowd)


def make_room(s: State, c: Creature, near: int) -> bool:
    at = free_square(s, c, near)
    if at != NOWHERE:
        put(s, c, at)
    return at != NOWHERE or near == NOWHERE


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
