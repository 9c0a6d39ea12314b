"""all.sight: the map as one seat knows it. Like its state, it is built from what has been seen."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from math import ceil, floor, hypot
from typing import Any

from turnwright.board.barriers import BOTH, centre, to_units
from turnwright.board.cover import TOTAL_COVER
from turnwright.board.grid import DIFFICULT, NOWHERE, WALL, Door, Grid, Segment, square, x_of, y_of
from turnwright.board.scenery import Scenery
from turnwright.engine.fog import lit_squares
from turnwright.engine.space import has_sites, length_in_words
from turnwright.importers.maps import grid_to_data
from turnwright.importers.maps.rows import filling_door
from turnwright.importers.maps.sites import COVERS
from turnwright.model.state import Creature, State
from turnwright.table.seats import Seat

UNSEEN, REMEMBERED, DIM, BRIGHT = "?-:."
Point = tuple[float, float]

_DISTANCE = re.compile(r"\b(within|over) (\d{1,9}) ft( of| away)?\b")
_GRAZED = 12  # In squares. Farther off, it would be slow to try each line at the rim of a view.
_FACING = 1.1  # In squares: a wall is seen with the squares whose centres are this near it.


def ground_of(s: State, seat: Seat, grid: Grid) -> int:
    return grid.masks.all if seat.side is None or s.fog.clear else s.fog.of(seat.side).ground


def known_grid(s: State, seat: Seat) -> Grid | None:
    """Unseen squares are bare floor on it, and secret doors are wall."""
    grid = s.grid
    if grid is None or seat.side is None or (s.fog.clear and not grid.locked | grid.secret):
        return grid
    known = _chart(grid.with_doors(0), ground_of(s, seat, grid))[0]
    return known.with_doors(sum(1 << n for n in open_doors(s, seat, grid)))


def show_map(s: State, seat: Seat) -> dict[str, Any] | None:
    known = known_grid(s, seat)
    if known is None or s.grid is None:
        return None
    data = grid_to_data(known)
    if (ground := ground_of(s, seat, s.grid)) != known.masks.all:
        seen = known.masks.digits(ground)
        squares = zip("".join(data["rows"]), seen, strict=True)
        data["rows"] = _rows(
            known, "".join([sign if is_seen else UNSEEN for sign, is_seen in squares])
        )
    return data


def placed(s: State, at: int, span: int = 1) -> dict[str, Any]:
    """A square as a reply has it. If that does not say it all: its zone, or a body's hexes."""
    if at == NOWHERE:
        return {"at": None}
    grid, shown = s.grid, dict[str, Any](at=[x_of(at), y_of(at)])
    if grid is not None and grid.sites is not None:
        shown["at-name"] = grid.sites.word(at)
    elif grid is not None and grid.hexes is not None and span > 1:
        shown["fills"] = [
            [x_of(sq), y_of(sq)] for sq in grid.around(at, span_on(grid, at, span), 0)
        ]
    return shown


def span_on(grid: Grid, at: int, span: int) -> int:
    """One that squeezes is a size smaller."""
    return span if grid.fits(at, span) else span - 1


def where_in_words(shown: dict[str, Any]) -> str:
    """Of a creature or a thing in a reply's state: " at 4,2", or nothing."""
    if not shown["at"]:
        return ""
    return f" at {shown.get('at-name') or '{},{}'.format(*shown['at'])}"


def in_map_terms(s: State, text: str) -> str:
    """Rules give their distances in feet, which a map of zones does not have."""

    def reworded(found: re.Match[str]) -> str:
        zones, of = length_in_words(s, int(found[2])), found[3] or ""
        if zones != "0 zones":
            return f"{found[1]} {zones}{of}"
        return "in another zone" if of == " away" else f"in the same zone{of and ' as'}"

    return _DISTANCE.sub(reworded, text) if has_sites(s) else text


def clear_lines(s: State, seat: Seat, c: Creature) -> list[str] | None:
    """A row of signs for the seat's map: 1 where no wall cuts the creature off. None if none do."""
    grid = known_grid(s, seat)
    if grid is None or grid.sites is not None or c.at == NOWHERE or not grid.has_walls:
        return None
    span, optics = span_on(grid, c.at, c.sheet.span), grid.optics(0, False)
    view = optics.view(c.at, span)
    signs, rim = bytearray(grid.masks.digits(view)), grid.masks.grown(view) & ~view & ~optics.opaque
    # A line that only grazes a corner shows nothing of a square, and yet an arrow can follow it.
    for sq in grid.around(c.at, span, _GRAZED):
        if grid.masks.has(rim, sq) and grid.cover(c.at, span, sq, 1) != TOTAL_COVER:
            signs[y_of(sq) * grid.width + x_of(sq)] = 1
    return _rows(grid, signs.translate(bytes.maketrans(b"\0\1", b"01")).decode())


def site_facts(grid: Grid, n: int) -> list[str]:
    assert grid.sites is not None
    site = grid.sites.all[n]
    facts = ["difficult"] * (grid.terrain(n) == DIFFICULT) + ["enclosed"] * site.enclosed
    return facts + [f"{COVERS[site.cover]} cover"] * bool(site.cover)


def open_doors(s: State, seat: Seat, grid: Grid) -> list[int]:
    """By their places among the doors of the seat's own map."""
    numbers: range | list[int] = range(len(grid.doors))
    mask = grid.open_doors if seat.side is None or s.fog.clear else s.fog.of(seat.side).doors
    if seat.side is not None and mask and (grid.secret or not s.fog.clear):
        numbers = _chart(grid.with_doors(0), ground_of(s, seat, grid))[1]
    return [place for place, n in enumerate(numbers) if mask >> n & 1]


def show_sight(s: State, seat: Seat, grid: Grid) -> list[str] | None:
    """A sign for each square, unless all are plainly seen. The narrator's shows only the light."""
    masks, whole = grid.masks, seat.side is None or s.fog.clear
    if not s.fog.on or (whole and not (s.dark or s.dim)):
        return None
    ground = ground_of(s, seat, grid)
    view = lit_squares(s, grid, False) if whole else s.fog.of(seat.side or "").view & ground
    layers = ground, view, view & lit_squares(s, grid, True)
    # Each layer lies within the last, so their bytes add up to a square's place among the signs.
    depth = sum(int.from_bytes(masks.digits(layer)) for layer in layers)
    signs = bytes.maketrans(bytes(range(4)), (UNSEEN + REMEMBERED + DIM + BRIGHT).encode())
    return _rows(grid, depth.to_bytes(len(grid.kinds)).translate(signs).decode())


def _rows(grid: Grid, squares: str) -> list[str]:
    return [squares[start : start + grid.width] for start in range(0, len(squares), grid.width)]


@lru_cache(maxsize=16)
def _chart(grid: Grid, ground: int) -> tuple[Grid, list[int]]:
    """The seen part of a map whose doors are shut, and the true numbers of the doors on it."""
    seen, width = grid.masks.digits(ground), grid.width
    keep = int.from_bytes(seen) * 255

    def kept(squares: bytes) -> bytes:
        return (int.from_bytes(squares) & keep).to_bytes(len(seen))

    def any_seen(places: list[int]) -> bool:
        return any(seen[place] for place in places)

    def is_seen(door: Door) -> bool:
        if door.fills:
            return grid.masks.has(ground, door.squares[0])
        return any(any_seen(faces) for _, faces in _faces(grid, door.segment))

    filled = {each.squares[0] for each in grid.doors + grid.scenery.windows if each.fills}

    def hung(door: Door) -> Door:
        """Which way it is drawn must not tell of a wall beside it that has not been seen."""
        if not door.fills:
            return door
        at = door.squares[0]
        beside = [sq for sq in (at - 1, at + 1) if grid.contains(sq) and grid.masks.has(ground, sq)]
        in_row = any(sq in filled or grid.terrain(sq) == WALL for sq in beside)
        return filling_door(x_of(at), y_of(at), in_row)

    kinds, walls = bytearray(kept(grid.kinds)), list(grid.walls)
    numbers = []
    for n, door in enumerate(grid.doors):
        if not grid.secret >> n & 1:
            numbers += [n] * is_seen(door)
        elif not door.fills:
            walls.append(door.segment)
        elif is_seen(door):
            kinds[y_of(door.squares[0]) * width + x_of(door.squares[0])] = WALL
    pieces = [piece for wall in walls for piece, faces in _faces(grid, wall) if any_seen(faces)]
    lights = [
        light
        for light in grid.lights
        if grid.contains(sq := square(int(light[0]), int(light[1]))) and grid.masks.has(ground, sq)
    ]
    whole = grid.scenery
    windows = [hung(window) for window in whole.windows if is_seen(window)]
    scenery = Scenery(kept(whole.marks), kept(whole.levels), whole.ceiling, windows)
    doors = [hung(grid.doors[n]) for n in numbers]
    parts = bytes(kinds), _joined(pieces), doors, lights
    return Grid(width, grid.height, *parts, scenery=scenery, layout=grid.layout), numbers


def _faces(grid: Grid, wall: Segment) -> list[tuple[Segment, list[int]]]:
    known = _known_faces(grid)
    if wall not in known:
        known[wall] = [(piece, list(_facing(grid, piece))) for piece in _pieces(wall)]
    return known[wall]


@lru_cache(maxsize=4)
def _known_faces(grid: Grid) -> dict[Segment, list[tuple[Segment, list[int]]]]:
    return {}


def _pieces(wall: Segment) -> list[Segment]:
    """The wall, cut where it crosses the grid, so that its length in the unknown is not told."""
    (x1, y1), (x2, y2) = sorted([wall[:2], wall[2:]])
    cuts = {0.0, 1.0}
    for start, end in ((x1, x2), (y1, y2)):
        lines = range(floor(min(start, end)) + 1, ceil(max(start, end)))
        cuts.update((line - start) / (end - start) for line in lines)
    points = [(round(x1 + t * (x2 - x1), 4), round(y1 + t * (y2 - y1), 4)) for t in sorted(cuts)]
    return [
        (float(a[0]), float(a[1]), float(b[0]), float(b[1])) for a, b in pairwise(points) if a != b
    ]


def _facing(grid: Grid, piece: Segment) -> Iterator[int]:
    """The places, row by row, of the squares nearby with nothing between them and the piece."""
    x, y = (piece[0] + piece[2]) / 2, (piece[1] + piece[3]) / 2
    for row in range(max(0, floor(y) - 1), min(grid.height, floor(y) + 2)):
        for column in range(max(0, floor(x) - 1), min(grid.width, floor(x) + 2)):
            dx, dy = column + 0.5 - x, row + 0.5 - y
            if hypot(dx, dy) <= _FACING:
                short = to_units(x + dx / 20), to_units(y + dy / 20)
                if grid.lines.contact(centre(column), centre(row), *short) != BOTH:
                    yield row * grid.width + column


def _joined(pieces: list[Segment]) -> list[Segment]:
    """Pieces in line make one wall, so that no joint tells of a secret door or an unseen room."""
    walls: list[Segment] = []
    ending: dict[Point, list[int]] = {}
    for x1, y1, x2, y2 in sorted(set(pieces)):
        for n in ending.get((x1, y1), []):
            a, b, *end = walls[n]
            if end == [x1, y1] and abs((x1 - a) * (y2 - b) - (y1 - b) * (x2 - a)) < 1e-3:
                walls[n] = a, b, x2, y2
                break
        else:
            n = len(walls)
            walls.append((x1, y1, x2, y2))
        ending.setdefault((x2, y2), []).append(n)
    return walls
