"""Where creatures stand when the file does not say exactly: a group, or a placing by lot."""

from math import hypot, isqrt

from turnwright.board.grid import NOWHERE, PIT, Grid, x_of, y_of
from turnwright.engine import occupancy
from turnwright.model.rules import FEET
from turnwright.model.state import Creature, State

SPACING = 15  # Feet from one of a group to the next. A pair stands together.
DEPTH = 2.5  # A group would as soon stand this many squares to one side as one behind.
STRAY = 3  # The squares that a placing by lot can move a creature.


def spread(s: State, group: list[Creature], feet: int | None = None) -> None:
    """Move all but the first into loose ranks that face the enemy, as far apart as there is room.

    A group that starts within a step of the enemy has no time for that.
    """
    grid, (leader, *rest) = s.grid, group
    if feet is None:
        feet = SPACING if len(group) > 2 else FEET
    if (
        grid is None
        or grid.sites is not None
        or feet <= FEET
        or any(c.at == NOWHERE for c in group)
    ):
        return
    others = [c for c in _placed(s) if c not in rest]
    foes = [c for c in others if _opposed(c, leader)]
    foe = min(foes, key=lambda c: _apart(grid, c, leader, leader.at), default=None)
    least = _apart(grid, foe, leader, leader.at) if foe else 0
    if least == 1:
        return
    span, most = leader.sheet.span, min(feet // FEET, max(grid.width, grid.height))
    room = _room(grid, leader, (most + span - 1) * (isqrt(len(group)) + 1))
    room = [sq for sq in room if foe is None or _apart(grid, foe, leader, sq) >= least]
    room.sort(key=lambda sq: _out_of_line(leader.at, sq, foe))
    taken = {sq for c in others for sq in _around(grid, c, c.at, int(c in foes))}
    for spacing in range(most, 1, -1):
        barred, found = taken | _around(grid, leader, leader.at, spacing - 1), list[int]()
        for sq in room:
            if barred.isdisjoint(grid.body(sq, span)):
                found.append(sq)
                barred |= _around(grid, leader, sq, spacing - 1)
                if len(found) == len(rest):
                    for c, at in zip(rest, found, strict=True):
                        occupancy.put(s, c, at)
                    return


class Placings:
    """Other ways that one encounter could have been set out.

    Whoever starts next to an enemy, in the air, or with a rider or a mount, stays where it is.
    """

    def __init__(self, start: State) -> None:
        self.start, grid = start, start.grid
        placed = _placed(start)
        mounts = {e.source for e in start.effects if e.source}
        self.rooms = {
            c.index: _room(grid, c, STRAY)
            for c in placed
            if grid is not None and grid.sites is None
            if not (c.sheet.is_object or c.height or c.index in mounts)
            if not occupancy.is_rider(start, c) and not _engaged(grid, c, c.at, placed)
        }

    def draw(self, seed: int, fight: int) -> State:
        """A creature's lot goes by its id, so two variants of a fight are set out alike."""
        s = self.start.copy()
        grid, placed = s.grid, _placed(s)
        if grid is None:
            return s
        from hashlib import blake2b  # It is slow to load, and play never comes here.

        for who, room in self.rooms.items():
            c = s.creatures[who]
            lot = blake2b(f"{seed} {fight} {c.sheet.id}".encode(), digest_size=4).digest()
            at = room[int.from_bytes(lot) % len(room)]
            is_free = all(other is c or _apart(grid, other, c, at) > 0 for other in placed)
            if is_free and not _engaged(grid, c, at, placed):
                occupancy.put(s, c, at)
        return s


def _placed(s: State) -> list[Creature]:
    return [c for c in s.creatures if c.at != NOWHERE and not c.gone]


def _opposed(a: Creature, b: Creature) -> bool:
    return a.sheet.side != b.sheet.side and not (a.sheet.is_object or b.sheet.is_object)


def _apart(grid: Grid, other: Creature, c: Creature, at: int) -> int:
    """The squares from another to the creature, were it there."""
    return grid.gap(other.at, other.sheet.span, at, c.sheet.span)


def _engaged(grid: Grid, c: Creature, at: int, placed: list[Creature]) -> bool:
    return any(_opposed(other, c) and _apart(grid, other, c, at) <= 1 for other in placed)


def _around(grid: Grid, c: Creature, at: int, squares: int) -> set[int]:
    return set(grid.around(at, c.sheet.span, squares))


def _room(grid: Grid, c: Creature, reach: int) -> list[int]:
    """The nearby squares of the same room and the same kind of footing, the nearest first."""
    home, span = c.at, c.sheet.span

    def is_alike(sq: int) -> bool:
        footing = grid.floor(sq), grid.water(sq), grid.terrain(sq) == PIT
        return footing == (grid.floor(home), grid.water(home), grid.terrain(home) == PIT)

    walked, seen = [home], {home}
    for sq in walked:
        for near in grid.around(sq, 1, 1):
            is_new = near not in seen and grid.gap(home, 1, near, 1) <= reach
            if (
                is_new
                and grid.can_step(sq, near, span)
                and all(map(is_alike, grid.body(near, span)))
            ):
                seen.add(near)
                walked.append(near)
    return [sq for sq in walked if sq == home or grid.plain or grid.passes(home, sq)]


def _out_of_line(leader: int, sq: int, foe: Creature | None) -> float:
    """How far a square is from the leader's, with those before or behind it counting for more."""
    ahead_x, ahead_y = 1, 0
    if foe is not None and foe.at != leader:
        ahead_x, ahead_y = x_of(foe.at) - x_of(leader), y_of(foe.at) - y_of(leader)
    x, y = x_of(sq) - x_of(leader), y_of(sq) - y_of(leader)
    aside, behind = abs(x * ahead_y - y * ahead_x), abs(x * ahead_x + y * ahead_y)
    return (aside + DEPTH * behind) / hypot(ahead_x, ahead_y)
