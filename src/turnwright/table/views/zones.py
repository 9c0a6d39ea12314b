"""all.zone: the lasting areas as one seat knows them."""

from typing import Any

from turnwright.board.squares import x_of, y_of
from turnwright.engine import zones
from turnwright.language.files.mistakes import printable
from turnwright.model.state import Effect, State
from turnwright.table.seats import Seat


def known_zones(s: State, seat: Seat) -> list[tuple[Effect, list[int]]]:
    """Each, with those of its squares that the seat knows of."""
    known = []
    for e in zones.all_zones(s):
        if e.bearer == 0 or seat.knows_of(s, s.creatures[e.bearer]):
            squares = zones.squares_of(s, e)
            seen = squares if seat.side is None else zones.squares_known(s, e, seat.side)
            known += [(e, seen)] if seen or not squares else []
    return known


def is_told(s: State, seat: Seat, e: Effect) -> bool:
    """That a creature is in a zone must not give the zone away. The zone is listed apart."""
    if e.zone is not None:
        return False
    return not e.within or any(zones.is_of(e, zone) for zone, _ in known_zones(s, seat))


def show_zone(s: State, e: Effect, squares: list[int]) -> dict[str, Any]:
    zone = zones.zone_of(e)
    shown = {"name": printable(e.name), "squares": [[x_of(sq), y_of(sq)] for sq in squares]}
    extras = {"follows": e.bearer and s.creatures[e.bearer].sheet.id, "difficult": zone.difficult}
    extras |= {"obscures": zone.obscures, "blocks": zone.blocks, "acts": zones.acts(e)}
    return shown | {key: value for key, value in extras.items() if value}


def zone_in_words(zone: dict[str, Any]) -> str:
    """Of one that `show_zone` gave."""
    facts = [trait for trait in ("difficult", "obscures", "blocks") if zone.get(trait)]
    facts += [f"{key} {zone[key]}" for key in ("follows", "ends") if key in zone]
    return f"{zone['name']} ({', '.join(facts)})" if facts else str(zone["name"])
