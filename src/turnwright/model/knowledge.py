"""Who knows what. Views, bots, the log and completions all ask here."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from turnwright.board.masks import is_set
from turnwright.model.fog import ABSENT, Fog
from turnwright.model.sheets import PARTY

if TYPE_CHECKING:
    from turnwright.board.grid import Grid
    from turnwright.model.frames import Frame
    from turnwright.model.state import Creature, State

# A creature's veil: what keeps it from being known.
OPEN: Final = 0
STEALTHY: Final = 1  # A condition keeps it from other sides.
HIDDEN: Final = 2  # The narrator keeps it even from its own side's players.


def veil_of(s: State, c: Creature) -> int:
    return HIDDEN if c.hidden else STEALTHY if c.conditions & s.rules.secret else OPEN


def any_veiled(s: State) -> bool:
    """Whether anyone is hidden, in hiding, or out of some side's sight."""
    return s.lurking or s.fog.lurking or s.present & s.rules.secret != 0


def veils(s: State) -> dict[int, int]:
    """The veil of each creature that has one."""
    secret = s.rules.secret
    return {c.index: veil_of(s, c) for c in s.creatures if c.hidden or c.conditions & secret}


def pierces(veil: int, allied: bool, played: bool) -> bool:
    """Whether one knows of a creature: as one of its side, as whoever plays it, or as neither."""
    return played or veil == OPEN or (veil == STEALTHY and allied)


def bit_of(c: Creature) -> int:
    """Its place in a set of creatures. Compiled, a shift by the bare index has 64 bits."""
    if c.index < 60:
        return 1 << c.index
    index: int = c.index
    return 1 << index


def in_sight(fog: Fog, who: int, side: str) -> bool:
    """Whether walls, light and senses let a side see the creature's square."""
    return fog.clear or fog.of(side).sighted >> who & 1 != 0


def remembers(s: State, c: Creature, side: str) -> bool:
    """Whether the side has seen the creature, though it may not know where it is now."""
    return s.fog.of(side).met & bit_of(c) != 0 and not (c.hidden or c.gone)


def unseen_by(then: Fog, now: Fog, who: int) -> list[str]:
    """The sides that did not see a creature at some moment. One just arriving goes by `now`."""
    fog = then if then.clear or (who < len(then.stances) and then.stances[who] != ABSENT) else now
    return [side for side, outlook in fog.sides.items() if not outlook.sighted >> who & 1]


def has_seen(s: State, sq: int, side: str) -> bool:
    return s.fog.clear or s.grid is None or s.grid.masks.has(s.fog.of(side).ground, sq)


def in_view(s: State, fog: Fog, sq: int, side: str) -> bool:
    """Whether the side sees the square, or the door there from either side."""
    grid = s.grid
    if fog.clear or grid is None or sq < 0:
        return True
    door = grid.door_at(sq)
    squares = grid.doors[door].squares if door >= 0 else [sq]
    return any(grid.masks.has(fog.of(side).view, each) for each in squares)


def those_seen(s: State, squares: list[int], side: str) -> list[int]:
    """`has_seen` of many squares, which is quicker than one at a time."""
    if s.fog.clear or s.grid is None:
        return squares
    masks = s.grid.masks
    ground = masks.packed(s.fog.of(side).ground)
    return [sq for sq in squares if s.grid.contains(sq) and is_set(ground, masks.bit(sq))]


def those_in_view(s: State, squares: list[int], side: str) -> list[int]:
    """The same for `in_view`."""
    grid = s.grid
    if s.fog.clear or grid is None:
        return squares
    view, doors = grid.masks.packed(s.fog.of(side).view), len(grid.doors) > 0
    return [
        sq
        for sq in squares
        if (grid.contains(sq) and is_set(view, grid.masks.bit(sq)))
        or (doors and in_view(s, s.fog, sq, side))
    ]


def map_known_to(s: State, side: str) -> Grid | None:
    """The map that the side's players plan their moves on."""
    if s.fog.clear or s.grid is None:
        return s.grid
    return s.grid.as_known(s.fog.of(side).ground, s.fog.of(side).doors)


def concealed_from(s: State, c: Creature, viewer: Creature) -> bool:
    """Whether the viewer does not even know where the creature is."""
    if s.fog.lurking and viewer.team and not in_sight(s.fog, c.index, viewer.sheet.side):
        return True
    return (c.hidden or c.conditions & s.rules.secret != 0) and veiled_from(s, c, viewer)


def veiled_from(s: State, c: Creature, viewer: Creature) -> bool:
    """Whether the creature is hidden or in hiding from the viewer, wherever the two stand."""
    veil = veil_of(s, c)
    if veil == OPEN:
        return False
    allied = c.team == viewer.team
    # Every side but the party is played by one mind, the narrator's.
    return not pierces(veil, allied, c is viewer or (allied and c.sheet.side != PARTY))


def involved(f: Frame) -> list[int]:
    """The creatures that have a part in a command or event, or in what it has readied."""
    inner = f.inner
    parts = [f.me, f.actor, f.target, *f.targets]
    return parts if inner is None else [*parts, inner.target, *inner.targets]


def is_passed_over(s: State, c: Creature) -> bool:
    """Waiting for a hidden creature would give it away, so it acts when the narrator says.

    It is waited for after all once nobody else is left to keep play going.
    """
    if not c.hidden or c.bot:
        return False
    standing = [s.creatures[who] for who in s.order if s.creatures[who].up]
    if any(not other.hidden and not other.bot for other in standing):
        return True
    return len({other.team for other in standing if other.bot}) > 1
