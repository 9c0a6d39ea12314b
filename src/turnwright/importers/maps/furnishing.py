"""What an encounter lays on a map: water, heights, lights, and doors that are more than doors."""

import re

from turnwright.board.grid import MAX_SIDE, WALL, Grid, Light, square, x_of, y_of
from turnwright.board.hexes import HEX_COLUMNS, HEX_ROWS
from turnwright.board.layouts import Layout
from turnwright.board.scenery import FEET_A_LEVEL, HIGHEST_FLOOR, Scenery
from turnwright.engine.steps.definition import Keys
from turnwright.importers.maps.data import MARKS
from turnwright.importers.maps.parts import MAX_LIGHTS
from turnwright.language.files.document import Fields, Node, Report
from turnwright.language.rules.things import read_feet
from turnwright.model.rules import FEET

MAP: Keys = {
    "rows": ("words", "The map, as rows of text."),
    "file": ("text", "Or a Universal VTT export, or a text file of rows."),
    "zones": ("map:zone", "Or named zones, each with its links, in place of squares."),
    "hexes": ("rows|columns", "The map is hexes, and every other row, or column, is set off."),
    "picture": ("text", "A PNG, JPEG or WebP file, to be stretched under the grid."),
    "water": ("squares", "Where a creature swims."),
    "climbable": ("squares", "Where a creature can climb: a ladder, a rope, a rough face."),
    "obscured": ("squares", "Thick fog or leaves, which stop sight and nothing else."),
    "floors": ("map:squares", "Raised floors: for each height in feet, its squares."),
    "ceiling": ("distance", "Its height above the lowest floor."),
    "locked": ("squares", "Doors that are locked."),
    "secret": ("squares", "Doors that pass for wall until they are found."),
    "windows": ("squares", "Doors that are really windows."),
    "lights": ("list:light", "Lights that stand on the map."),
}
LIGHT: Keys = {
    "at": ("square", "Where it stands."),
    "bright": ("distance", "How far it gives bright light."),
    "dim": ("distance", "How much farther it gives dim light."),
}
_SQUARES = re.compile(r"(\d{1,6}) ?, ?(\d{1,6})(?: ?(?:to|-) ?(\d{1,6}) ?, ?(\d{1,6}))?")
_HINT = 'List them as [[4, 2], [5, 2]], and a rectangle as "1,1 to 3,2".'


def furnish(grid: Grid, given: Fields, report: Report) -> Grid:
    layout = _layout(grid, given["hexes"]) if "hexes" in given else grid.layout
    marks, levels = (
        bytearray(each or len(grid.kinds)) for each in (grid.scenery.marks, grid.scenery.levels)
    )
    for key, mark in MARKS.items():
        for index in _open_squares(grid, given.get(key), report):
            marks[index] |= mark
    for feet, node in given["floors"].entries().items() if "floors" in given else ():
        with report.catching():
            level = _height(node.label.like(feet)) // FEET_A_LEVEL
            for index in _open_squares(grid, node, report):
                levels[index] = level
    ceiling = _height(given["ceiling"]) if "ceiling" in given else grid.ceiling
    if (ceiling or "ceiling" in given) and ceiling <= (top := max(levels) * FEET_A_LEVEL):
        place = given.get("ceiling") or given["floors"]
        place.fail(f"the ceiling must be above the highest floor, which is at {top} ft")
    lights = list(grid.lights)
    for node in given.listed("lights"):
        with report.catching():
            lights.append(_light(grid, node, report))
    if len(lights) > MAX_LIGHTS:
        given["lights"].fail(f"the map has {len(lights):,} lights; the limit is {MAX_LIGHTS:,}")
    locked, secret, glazed = (
        _doors(grid, given.get(key), report) for key in ("locked", "secret", "windows")
    )
    if glazed & (locked | secret):
        given["windows"].fail("a window cannot be locked or secret as well")
    kept = [n for n in range(len(grid.doors)) if not glazed >> n & 1]
    windows = grid.scenery.windows + [d for n, d in enumerate(grid.doors) if glazed >> n & 1]
    opened, locked, secret = (
        sum((mask >> old & 1) << new for new, old in enumerate(kept))
        for mask in (grid.open_doors, grid.locked | locked, grid.secret | secret)
    )
    latches = opened, Scenery(bytes(marks), bytes(levels), ceiling, windows), locked, secret
    doors = [grid.doors[n] for n in kept]
    return Grid(grid.width, grid.height, grid.kinds, grid.walls, doors, lights, *latches, layout)


def _layout(grid: Grid, node: Node) -> Layout:
    ways = {"rows": HEX_ROWS, "columns": HEX_COLUMNS}
    if node.text().lower() not in ways:
        hint = 'Write "rows" for hexes with a point at the top, or "columns" for flat tops.'
        node.fail(f'"hexes" cannot be "{node.text()[:40]}"', hint)
    if grid.walls or not all(each.fills for each in grid.doors + grid.scenery.windows):
        node.label.fail("hexes cannot have thin walls or doors", "Draw the map as rows of text.")
    return ways[node.text().lower()]


def _height(node: Node) -> int:
    feet = read_feet(node)
    if feet % FEET_A_LEVEL or not 0 <= feet <= HIGHEST_FLOOR:
        node.fail(f"a height is in steps of {FEET_A_LEVEL} ft, up to {HIGHEST_FLOOR:,} ft")
    return feet


def _places(node: Node | None) -> list[Node]:
    """Each square or rectangle. One square may stand for a list of it."""
    if node is None:
        return []
    items = node.items()
    return [node] if items and all(str(item.value).isdecimal() for item in items) else items


def _rectangle(grid: Grid, node: Node) -> list[int]:
    text = ",".join(item.text() for item in node.items())
    found = _SQUARES.fullmatch(text.strip().lower())
    if not found:
        node.fail(f'"{text}" is not a square', _HINT)
    x1, y1, x2, y2 = map(int, (found[1], found[2], found[3] or found[1], found[4] or found[2]))
    if max(x1, x2) >= grid.width or max(y1, y2) >= grid.height:
        corner = f"{grid.width - 1},{grid.height - 1}"
        node.fail(f"{text} is off the map", f"Squares run from 0,0 to {corner}.")
    columns = range(min(x1, x2), max(x1, x2) + 1)
    return [square(x, y) for y in range(min(y1, y2), max(y1, y2) + 1) for x in columns]


def _open_squares(grid: Grid, node: Node | None, report: Report) -> list[int]:
    """Their places, row by row. A rectangle passes over the walls in it."""
    found: list[int] = []
    for place in _places(node):
        with report.catching():
            squares = [sq for sq in _rectangle(grid, place) if grid.terrain(sq) != WALL]
            if not squares:
                place.fail("there is only wall here")
            found += [y_of(sq) * grid.width + x_of(sq) for sq in squares]
    return found


def _doors(grid: Grid, node: Node | None, report: Report) -> int:
    mask = 0
    for place in _places(node):
        with report.catching():
            doors = {grid.door_at(sq, True) for sq in _rectangle(grid, place)} - {-1}
            if not doors:
                place.fail("there is no door here")
            mask |= sum(1 << door for door in doors)
    return mask


def _light(grid: Grid, node: Node, report: Report) -> Light:
    fields = node.fields(LIGHT, "a light", report)
    bright, dim = (read_feet(fields[key]) if key in fields else 0 for key in ("bright", "dim"))
    if "at" not in fields or bright + dim <= 0:
        node.fail("a light needs a square and a radius", "Write {at: [4, 2], bright: 20, dim: 20}.")
    at, *more = _rectangle(grid, fields["at"])
    if more or grid.terrain(at) == WALL:
        fields["at"].fail("a light stands on one square, and not in a wall")
    reach, bright_reach = (min(feet / FEET, 2.0 * MAX_SIDE) for feet in (bright + dim, bright))
    return x_of(at) + 0.5, y_of(at) + 0.5, reach, bright_reach
