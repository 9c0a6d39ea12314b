"""Tracks: boxes that harm fills, beside hit points or in their place.

A creature keeps how many it has marked among its resources, under the track's name.
"""

from turnwright.engine.stats import set_resource, stat_of
from turnwright.model.expectation import Expectation
from turnwright.model.frames import Frame
from turnwright.model.rules import MAX_HP, WHOLE_FIGHT, Track, Trait
from turnwright.model.state import Creature, State


def size(s: State, c: Creature, track: Track) -> int:
    return max(0, stat_of(s, s.blank, c, track.size))


def marked(s: State, c: Creature, track: Track) -> int:
    return max(0, min(c.resources.get(track.name, 0), size(s, c, track)))


def empty(s: State, c: Creature, track: Track) -> int:
    return size(s, c, track) - marked(s, c, track)


def value(s: State, c: Creature, track: Track) -> int:
    """As its game reads it."""
    return empty(s, c, track) if track.counts_down else marked(s, c, track)


def set_value(s: State, c: Creature, track: Track, number: int) -> None:
    number = max(0, min(number, size(s, c, track)))
    set_resource(c, track.name, size(s, c, track) - number if track.counts_down else number)
    s.dirty = True


def is_full(s: State, c: Creature, track: Track) -> bool:
    """A creature that has no boxes on a track never fills it, unless it loses the last of them."""
    marks = c.resources.get(track.name, 0)
    return marks > 0 and marks >= size(s, c, track)


def gives(s: State, c: Creature, trait: Trait) -> Track | None:
    """The full track that the creature has this condition from."""
    for track in s.rules.tracks:
        if track.full is trait and is_full(s, c, track):
            return track
    return None


def spread(s: State, c: Creature, track: Track, amount: int) -> list[tuple[Track, int]]:
    """The boxes that so much harm marks on the track, and on those that it spills into."""
    own, onward = min(amount, empty(s, c, track)), track.spills
    if onward is None or own == amount:
        return [(track, own)]
    return ([(track, own)] if own else []) + spread(s, c, onward, amount - own)


def takes_out(s: State, track: Track) -> bool:
    return track.full is not None and track.full.mask & s.rules.out != 0


def way_out(s: State, c: Creature, track: Track) -> tuple[int, int]:
    """The boxes between harm to this track and being out: those still empty, and all of them."""
    if takes_out(s, track) and (is_full(s, c, track) or size(s, c, track)):
        return empty(s, c, track), max(1, size(s, c, track))
    left, whole = (0, 0) if track.spills is None else way_out(s, c, track.spills)
    return (left and left + empty(s, c, track), whole and whole + size(s, c, track))


def fight_left(s: State, c: Creature) -> int:
    """What stands for hit points in a game with none, so that bots and the lab need not care."""
    least = WHOLE_FIGHT
    for track in s.rules.tracks:
        if track.spills is None and not c.resources.get(track.name, 0):
            continue
        left, whole = way_out(s, c, track)
        if whole:
            least = min(least, -(-WHOLE_FIGHT * left // whole))
    return least


def expect_marks(s: State, f: Frame, x: Expectation, c: Creature, track: Track, more: int) -> None:
    """Tell of boxes, marked or cleared, in hit points that are as near to taking it out."""
    left, whole = way_out(s, c, track)
    if more < 0:
        most = stat_of(s, f, c, s.rules.stats[MAX_HP])
        cleared = min(-more, marked(s, c, track))
        x.mend(f, c, cleared * most // max(1, whole or 4 * size(s, c, track)))
    elif whole:
        x.hurt(c, more * c.hp // left if left else 0)
    elif empty(s, c, track):  # Filling it is a setback, worth a part of the creature.
        x.hurt(c, min(more, empty(s, c, track)) * c.hp // (4 * size(s, c, track)))
