"""A map as plain JSON, for saves and for the browser. docs/maps.md gives the shape."""

from typing import Annotated, Any, Literal

import msgspec

from turnwright.board.grid import MAX_SIDE, Door, Grid, square, x_of, y_of
from turnwright.importers.maps.parts import MapError, check_amounts
from turnwright.importers.maps.rows import TERRAIN, terrain_from_rows

_Length = Annotated[float, msgspec.Meta(ge=-4 * MAX_SIDE, le=4 * MAX_SIDE)]
_Segment = tuple[_Length, _Length, _Length, _Length]


class _Door(msgspec.Struct):
    segment: _Segment
    squares: Annotated[list[tuple[int, int]], msgspec.Meta(min_length=1)]
    fills: bool
    open: bool


class _Map(msgspec.Struct):
    version: Literal[1]
    width: int
    height: int
    rows: list[str]
    walls: list[_Segment]
    doors: list[_Door]
    lights: list[tuple[_Length, _Length, _Length]]


def grid_to_data(grid: Grid) -> dict[str, Any]:
    symbols = {kind: symbol for symbol, kind in TERRAIN.items()}
    return {
        "version": 1,
        "width": grid.width,
        "height": grid.height,
        "rows": [
            "".join(symbols[grid.terrain(square(x, y))] for x in range(grid.width))
            for y in range(grid.height)
        ],
        "walls": [list(wall) for wall in grid.walls],
        "doors": [
            {
                "segment": list(door.segment),
                "squares": [[x_of(sq), y_of(sq)] for sq in door.squares],
                "fills": door.fills,
                "open": bool(grid.open_doors >> n & 1),
            }
            for n, door in enumerate(grid.doors)
        ],
        "lights": [list(light) for light in grid.lights],
    }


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
    if not all(0 <= x < width and 0 <= y < height for d in saved.doors for x, y in d.squares):
        raise MapError("the saved map is damaged: a door is off the map")
    check_amounts(
        saved.walls + [d.segment for d in saved.doors], len(saved.doors), len(saved.lights)
    )
    doors = [Door(d.segment, [square(x, y) for x, y in d.squares], d.fills) for d in saved.doors]
    open_doors = sum(door.open << n for n, door in enumerate(saved.doors))
    return Grid(width, height, terrain, saved.walls, doors, saved.lights, open_doors)
