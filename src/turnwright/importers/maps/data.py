"""A map as plain JSON, for saves and for the browser. docs/maps.md gives the shape."""

from typing import Annotated, Any, Literal

import msgspec

from turnwright.board.grid import DIFFICULT, MAX_SIDE, Door, Grid, square, x_of, y_of
from turnwright.board.hexes import HEX_COLUMNS, HEX_ROWS
from turnwright.board.layouts import SQUARES, Layout
from turnwright.board.scenery import (
    CLIMBABLE,
    FEET_A_LEVEL,
    HIGHEST_FLOOR,
    OBSCURED,
    WATER,
    Scenery,
)
from turnwright.board.sites import MAX_LINKS, MAX_SITES, UNLINKED, Site, Sites, links_from
from turnwright.importers.maps.parts import MapError, check_amounts
from turnwright.importers.maps.rows import TERRAIN, terrain_from_rows
from turnwright.language.files.mistakes import printable

_Length = Annotated[float, msgspec.Meta(ge=-4 * MAX_SIDE, le=4 * MAX_SIDE)]
_Segment = tuple[_Length, _Length, _Length, _Length]
_Height = Annotated[int, msgspec.Meta(ge=0, le=HIGHEST_FLOOR, multiple_of=FEET_A_LEVEL)]
MARKS = {"water": WATER, "climbable": CLIMBABLE, "obscured": OBSCURED}


class _Window(msgspec.Struct):
    segment: _Segment
    squares: Annotated[list[tuple[int, int]], msgspec.Meta(min_length=1)]
    fills: bool


class _Door(_Window):
    open: bool
    locked: bool = False
    secret: bool = False


_Index = Annotated[int, msgspec.Meta(ge=0, le=4 * MAX_SITES)]


class _Site(msgspec.Struct):
    id: Annotated[str, msgspec.Meta(pattern=r"^\w[\w'-]*\Z", max_length=80)]
    name: str
    text: str
    links: list[_Index]
    position: tuple[_Index, _Index]
    cover: Literal[0, 1, 2]
    enclosed: bool


class _Map(msgspec.Struct):
    version: Literal[1]
    width: int
    height: int
    rows: list[str]
    walls: list[_Segment]
    doors: list[_Door]
    lights: list[tuple[_Length, _Length, _Length]]
    bright: list[_Length] = []
    windows: list[_Window] = []
    water: list[tuple[int, int]] = []
    climbable: list[tuple[int, int]] = []
    obscured: list[tuple[int, int]] = []
    floors: list[tuple[int, int, _Height]] = []
    ceiling: _Height = 0
    layout: Literal["squares", "hex-rows", "hex-columns", "zones"] = "squares"
    sites: Annotated[list[_Site], msgspec.Meta(max_length=MAX_SITES)] = []


def grid_to_data(grid: Grid) -> dict[str, Any]:
    """What a map does not have, such as water, is left out."""
    width, scenery = grid.width, grid.scenery
    symbols = grid.kinds.decode().translate({kind: symbol for symbol, kind in TERRAIN.items()})
    marked = [(n % width, n // width, marks) for n, marks in enumerate(scenery.marks) if marks]
    more = {
        "bright": [light[3] for light in grid.lights]
        if any(light[3] != light[2] for light in grid.lights)
        else [],
        "windows": [_opening(window) for window in scenery.windows],
        **{key: [[x, y] for x, y, marks in marked if marks & mark] for key, mark in MARKS.items()},
        "floors": [
            [n % width, n // width, level * FEET_A_LEVEL]
            for n, level in enumerate(scenery.levels)
            if level
        ],
        "ceiling": grid.ceiling,
        "layout": "" if grid.squared else grid.layout.name,
        "sites": [
            {"id": site.word, "name": site.name, "text": site.text, "links": list(site.links)}
            | {"position": list(site.position), "cover": site.cover, "enclosed": site.enclosed}
            | {"difficult": grid.terrain(n) == DIFFICULT}
            for n, site in enumerate(grid.sites.all if grid.sites else [])
        ],
    }
    latches = {"locked": grid.locked, "secret": grid.secret}
    return {
        "version": 1,
        "width": width,
        "height": grid.height,
        "rows": [symbols[start : start + width] for start in range(0, len(symbols), width)],
        "walls": [list(wall) for wall in grid.walls],
        "doors": [
            _opening(door)
            | {"open": bool(grid.open_doors >> n & 1)}
            | {key: True for key, mask in latches.items() if mask >> n & 1}
            for n, door in enumerate(grid.doors)
        ],
        "lights": [list(light[:3]) for light in grid.lights],
    } | {key: value for key, value in more.items() if value}


def _opening(door: Door) -> dict[str, Any]:
    squares = [[x_of(sq), y_of(sq)] for sq in door.squares]
    return {"segment": list(door.segment), "squares": squares, "fills": door.fills}


def grid_from_data(data: object) -> Grid:
    """The map that `grid_to_data` described. Raises MapError if the data is damaged."""
    try:
        saved = msgspec.convert(data, _Map)
    except msgspec.ValidationError as error:
        raise MapError(f"the saved map is damaged: {error}") from None
    terrain = terrain_from_rows(saved.rows, TERRAIN)
    width, height = len(saved.rows[0]), len(saved.rows)
    if (width, height) != (saved.width, saved.height):
        raise MapError("the saved map is damaged: its rows do not match its size")

    def index(x: int, y: int, what: str) -> int:
        if not (0 <= x < width and 0 <= y < height):
            raise MapError(f"the saved map is damaged: {what} is off the map")
        return y * width + x

    def opening(given: _Window) -> Door:
        for x, y in given.squares:
            index(x, y, "a door" if isinstance(given, _Door) else "a window")
        return Door(given.segment, [square(x, y) for x, y in given.squares], given.fills)

    doors, windows = list(map(opening, saved.doors)), list(map(opening, saved.windows))
    segments = saved.walls + [each.segment for each in doors + windows]
    check_amounts(segments, len(doors) + len(windows), len(saved.lights))
    marks, levels = bytearray(len(terrain)), bytearray(len(terrain))
    for key, mark in MARKS.items():
        for x, y in getattr(saved, key):
            marks[index(x, y, f"a square of {key!r}")] |= mark
    for x, y, feet in saved.floors:
        levels[index(x, y, "a raised floor")] = feet // FEET_A_LEVEL
    if saved.ceiling and saved.ceiling <= max(levels) * FEET_A_LEVEL:
        raise MapError("the saved map is damaged: a floor reaches the ceiling")
    bright = saved.bright or [light[2] for light in saved.lights]
    if len(bright) != len(saved.lights):
        raise MapError('the saved map is damaged: "bright" needs one radius for each light')
    lights = [(*light, radius) for light, radius in zip(saved.lights, bright, strict=True)]
    opened, locked, secret = (
        sum(getattr(door, key) << n for n, door in enumerate(saved.doors))
        for key in ("open", "locked", "secret")
    )
    scenery = Scenery(bytes(marks), bytes(levels), saved.ceiling, windows)
    latches = opened, scenery, locked, secret
    return Grid(width, height, terrain, saved.walls, doors, lights, *latches, _layout(saved))


def _layout(saved: _Map) -> Layout:
    if saved.layout != "zones":
        thin = saved.walls or not all(each.fills for each in [*saved.doors, *saved.windows])
        if saved.sites or (thin and saved.layout != "squares"):
            raise MapError("the saved map is damaged: it has what its layout cannot")
        return {each.name: each for each in (SQUARES, HEX_ROWS, HEX_COLUMNS)}[saved.layout]
    sites, links = saved.sites, [site.links for site in saved.sites]
    pairs = {(n, other) for n, own in enumerate(links) for other in own}
    sound = (saved.width, saved.height) == (len(sites), 1) and set(saved.rows[0]) <= set(".~")
    sound = sound and not (saved.walls or saved.doors or saved.windows or saved.lights)
    sound = sound and not (saved.water or saved.climbable or saved.obscured or saved.floors)
    sound = sound and all(a != b and (b, a) in pairs for a, b in pairs)
    sound = sound and sum(map(len, links)) == len(pairs) <= 2 * MAX_LINKS
    sound = sound and len({x.id for x in sites}) == len({x.position for x in sites}) == len(sites)
    if not sound or UNLINKED in links_from(links, 0):
        raise MapError("the saved map is damaged: its zones do not fit together")
    return Sites(
        [
            Site(
                x.id, printable(x.name), printable(x.text), x.links, x.cover, x.enclosed, x.position
            )
            for x in sites
        ]
    )
