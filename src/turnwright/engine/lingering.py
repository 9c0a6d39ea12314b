"""The effects that a thing has left on creatures and on the ground."""

from turnwright.board.squares import NOWHERE
from turnwright.engine import conditions, zones
from turnwright.model.state import Effect, State


def is_tied_to(e: Effect, anchor: Effect) -> bool:
    return e.tie >= 0 and (e.tie, e.source, e.item) == (anchor.trait, anchor.bearer, anchor.item)


def on_creature(s: State, who: int) -> list[Effect]:
    """One that only keeps others going is not what the thing does to its bearer."""
    own = [e for e in s.effects if who and e.bearer == who and e.item and not e.within]
    return [e for e in own if not any(is_tied_to(other, e) for other in s.effects)]


def on_square(s: State, at: int) -> list[Effect]:
    laid = zones.all_zones(s) if at != NOWHERE else []
    return [e for e in laid if e.item and at in zones.squares_of(s, e)]


def effects_on(s: State, who: int, at: int) -> list[Effect]:
    """On the creature or, with none, the square. With no map, a zone is found by one inside it."""
    found = on_creature(s, who) if who else on_square(s, at)
    if s.grid is None and who:
        found += [e for e in zones.all_zones(s) if s.creatures[who] in zones.inside(s, e)]
    return found


def things_on(s: State, who: int, at: int) -> list[int]:
    return sorted({e.item for e in effects_on(s, who, at) if e.item and conditions.is_shown(s, e)})


def zone_made_with(s: State, item: int) -> Effect | None:
    """The latest."""
    for e in reversed(s.effects):
        if e.zone is not None and e.item == item:
            return e
    return None


def lift(s: State, effects: list[Effect], rule: str) -> None:
    """End them, and then whatever kept them going and has nothing left to keep."""
    for e in effects:
        if e in s.effects:
            conditions.end(s, e, rule)
    for anchor in s.effects:
        if any(is_tied_to(e, anchor) for e in effects):
            kept = [e for e in s.effects if is_tied_to(e, anchor) and conditions.is_shown(s, e)]
            if not kept:
                conditions.end(s, anchor, rule)
