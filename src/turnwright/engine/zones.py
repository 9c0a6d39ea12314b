"""all.zone: who is inside each lasting area, and what it does to sight and movement.

Whoever is inside bears an effect with the zone's terms, so those work as any effect's do.
"""

from turnwright.board.search import BARRED, HARMFUL, SLOW
from turnwright.board.shapes import AURA
from turnwright.board.squares import NOWHERE, offset
from turnwright.engine.roster import is_enemy
from turnwright.engine.sight import is_dark_zone, obscure
from turnwright.engine.space import level, level_at, within
from turnwright.model.frames import NO_NUMBERS
from turnwright.model.knowledge import concealed_from, those_in_view, those_seen
from turnwright.model.movement import GLIDES
from turnwright.model.rules import FEET
from turnwright.model.state import Creature, Effect, State
from turnwright.model.zones import ALLIES, CROSSING, ENEMIES, EVERYONE, OTHERS, Zone


def zone_of(e: Effect) -> Zone:
    assert e.zone is not None
    return e.zone


def title_of(e: Effect) -> str:
    return f"area of {e.name.removeprefix('in-' if e.within else '').replace('-', ' ')}"


def all_zones(s: State) -> list[Effect]:
    return [e for e in s.effects if e.zone is not None]


def squares_of(s: State, e: Effect) -> list[int]:
    c, grid = s.creatures[e.bearer], s.grid
    if e.bearer == 0:
        return zone_of(e).squares
    if grid is None or c.at == NOWHERE:
        return NO_NUMBERS
    return grid.area(AURA, zone_of(e).radius // FEET, c.at, c.sheet.span, c.at, s.alternate).squares


def squares_known(s: State, e: Effect, side: str) -> list[int]:
    """all.sight: those in view; of the side's own zone, all on the ground that it has seen."""
    squares = squares_of(s, e)
    if s.fog.clear:
        return squares
    own = e.source != 0 and s.creatures[e.source].sheet.side == side
    return those_seen(s, squares, side) if own else those_in_view(s, squares, side)


def acts(e: Effect) -> bool:
    return e.terms is not None and len(e.terms.listeners) > 0


def is_for(s: State, e: Effect, c: Creature) -> bool:
    zone, words = zone_of(e), c.sheet.words
    whom, maker = zone.whom, s.creatures[e.source]
    if zone.affects and not any(word in words for word in zone.affects):
        return False
    if zone.spares and any(word in words for word in zone.spares):
        return False
    if whom == EVERYONE or whom == OTHERS:
        return whom == EVERYONE or c is not maker
    return is_enemy(c, maker) if whom == ENEMIES else c.team == maker.team


def reaches(s: State, e: Effect, c: Creature, at: int, height: int) -> bool:
    """Whether it goes as high or as low as the creature would be, over one of its squares."""
    zone, span = zone_of(e), c.sheet.span
    if zone.flat or height < 0:
        return height == 0
    bottom, top = zone.bottom, zone.top
    if e.bearer:
        bearer, radius = s.creatures[e.bearer], zone.radius // FEET
        bottom = level(s, bearer) - radius
        top = bottom + 2 * radius + bearer.sheet.span - 1
    return offset(bottom, top - bottom + 1, level_at(s, at, span, height), span) == 0


def holds(s: State, e: Effect, squares: list[int], c: Creature, at: int, height: int) -> bool:
    covered = s.grid is not None and s.grid.stands_on(squares, at, c.sheet.span)
    return covered and is_for(s, e, c) and reaches(s, e, c, at, height)


def inside(s: State, e: Effect) -> list[Creature]:
    squares, sealed = squares_of(s, e), s.rules.sealed
    if squares:
        found: list[Creature] = []
        for who in s.order:
            c = s.creatures[who]
            if c.at != NOWHERE and not c.gone and holds(s, e, squares, c, c.at, c.height):
                if not c.conditions & sealed:
                    found.append(c)
        return found
    present = [s.creatures[who] for who in s.order]
    present = [c for c in present if not (c.gone or c.conditions & sealed)]
    if e.bearer:
        bearer, radius = s.creatures[e.bearer], zone_of(e).radius
        return [c for c in present if is_for(s, e, c) and within(s, bearer, c, radius)]
    # all.nomap: those that it was laid on stay in it until they move.
    return [s.creatures[own.bearer] for own in s.effects if own.within and is_of(own, e)]


def is_of(own: Effect, e: Effect) -> bool:
    return own.source == e.source and own.item == e.item and own.name == f"in-{e.name}"


def stay_in(e: Effect, c: Creature, crossing: bool) -> Effect:
    own = Effect(f"in-{e.name}", c.index)
    own.source, own.item, own.terms, own.within = e.source, e.item, e.terms, True
    own.values = e.values | {CROSSING: int(crossing)}
    own.number = place_of(c)
    return own


def place_of(c: Creature) -> int:
    return c.height << 20 | c.at + 1


def update(s: State) -> None:
    """Bring up to date who is inside what, and which squares are obscured."""
    before = [own for own in s.effects if own.within]
    after: list[Effect] = []
    hazy: list[int] = []
    dark: list[int] = []
    for e in all_zones(s):
        if zone_of(e).obscures:
            (dark if is_dark_zone(s, e) else hazy).extend(squares_of(s, e))
        for c in inside(s, e):
            if find_stay(after, e, c) is None:  # Two alike count as one.
                own = find_stay(before, e, c)
                moved = own is None or own.number != place_of(c)
                after.append(stay_in(e, c, own is None) if moved or own is None else own)
    if after != before:
        s.effects = [e for e in s.effects if not e.within] + after
    obscure(s, hazy, dark)


def find_stay(stays: list[Effect], e: Effect, c: Creature) -> Effect | None:
    for own in stays:
        if own.bearer == c.index and is_of(own, e):
            return own
    return None


def is_within(s: State, e: Effect, c: Creature) -> bool:
    return find_stay([own for own in s.effects if own.within], e, c) is not None


def leave(s: State, c: Creature) -> None:
    """all.nomap: a move takes the creature out of whatever lay on it."""
    s.effects = [own for own in s.effects if not (own.within and own.bearer == c.index)]
    s.dirty = True


def passages(s: State, c: Creature, knowing: bool) -> list[tuple[list[int], int]]:
    """What the zones are to a mover at its present height: slow, barred or harmful squares.

    Unless it is `knowing`, a route must not give away what the mover's side cannot see.
    """
    found: list[tuple[list[int], int]] = []
    for e in s.effects:
        zone = e.zone
        if zone is None or e.bearer == c.index:
            continue
        passage = HARMFUL if acts(e) and zone.whom != ALLIES else 0
        passage |= SLOW if zone.difficult else 0
        passage |= BARRED if zone.blocks and not is_within(s, e, c) else 0
        if passage == 0 or not is_for(s, e, c):
            continue
        if e.bearer and not knowing and concealed_from(s, s.creatures[e.bearer], c):
            continue
        squares = squares_of(s, e) if knowing else squares_known(s, e, c.sheet.side)
        if squares and reaches(s, e, c, squares[0], c.height):
            found.append((squares, passage))
    return found


def over(s: State, c: Creature, at: int, height: int) -> list[Effect]:
    """Those that the creature would be in, were it there."""
    return [
        e
        for e in s.effects
        if e.zone is not None and e.bearer != c.index
        if holds(s, e, squares_of(s, e), c, at, height)
    ]


def is_difficult(s: State, c: Creature, at: int, height: int) -> bool:
    return not c.sheet.body & GLIDES and any(zone_of(e).difficult for e in over(s, c, at, height))


def bars(s: State, c: Creature, at: int, height: int) -> bool:
    """One that is inside a barrier can get out."""
    return any(zone_of(e).blocks and not is_within(s, e, c) for e in over(s, c, at, height))
