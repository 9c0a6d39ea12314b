"""Maps drawn as rows of text."""

import re

from turnwright.board.grid import DIFFICULT, FLOOR, PIT, WALL, Door, Grid, Light, square
from turnwright.board.scenery import CLIMBABLE, OBSCURED, WATER, Scenery
from turnwright.importers.maps.parts import MapError, check_amounts, check_size

TERRAIN = {".": FLOOR, "#": WALL, "~": DIFFICULT, "O": PIT}
MARKS = {"w": WATER, "^": CLIMBABLE, "%": OBSCURED}
LEVELS = {str(level): level for level in range(1, 10)}
DOORS = "+/LS"
WINDOW = "="
SYMBOLS = TERRAIN | dict.fromkeys([*DOORS, WINDOW, "*", *MARKS, *LEVELS], FLOOR)
LEGEND = (
    ". floor, # wall, ~ difficult, + closed door, / open door, O pit, * light, L locked door, "
    "S secret door, = window, w water, ^ climbable, % obscured, 1 to 9 floor raised by 5 ft each"
)
LIGHT_RADIUS = 4.0


def grid_from_lines(lines: list[str]) -> Grid:
    """The map as it was typed: perhaps indented, with empty lines, or with its squares set apart.

    A MapError gives its place in the lines.
    """
    typed = [(y, line.strip()) for y, line in enumerate(lines) if line.strip()]
    rows = [row for _, row in typed]
    # Only the same gap after every square is spacing. Any other could be a square left blank.
    first = re.match(r".([ \t]+|[,;] ?)", rows[0]) if rows else None
    gap = first[1] if first else ""
    step = len(gap) + 1
    if not all(gap.join(row[::step]) == row for row in rows):
        y, row = next((y, row) for y, row in typed if gap.join(row[::step]) != row)
        cause = "the squares of this row are not set apart evenly; use the same gap, or none"
        raise MapError(cause, y, lines[y].index(row))
    try:
        return grid_from_rows([row[::step] for row in rows])
    except MapError as error:
        if not typed:
            raise
        y, row = typed[error.row]
        raise MapError(error.cause, y, lines[y].index(row) + error.column * step) from None


def grid_from_rows(rows: list[str]) -> Grid:
    """The map that the rows draw. Raises MapError at the first thing wrong with them."""
    terrain = terrain_from_rows(rows, SYMBOLS)
    doors: list[Door] = []
    windows: list[Door] = []
    lights: list[Light] = []
    masks = dict.fromkeys(DOORS, 0)
    for y, row in enumerate(rows):
        for x, symbol in enumerate(row):
            if symbol == "*":
                lights.append((x + 0.5, y + 0.5, LIGHT_RADIUS, LIGHT_RADIUS))
            elif symbol == WINDOW:
                windows.append(_door(row, x, y))
            elif symbol in DOORS:
                masks[symbol] |= 1 << len(doors)
                doors.append(_door(row, x, y))
    check_amounts([], len(doors) + len(windows), len(lights))
    marks, levels = (bytes(each.get(s, 0) for s in "".join(rows)) for each in (MARKS, LEVELS))
    latches = masks["/"], Scenery(marks, levels, 0, windows), masks["L"], masks["S"]
    return Grid(len(rows[0]), len(rows), terrain, [], doors, lights, *latches)


def signs_of(grid: Grid) -> dict[int, str]:
    """The symbol of each square that is more than its terrain. A floor past 9 has two digits."""
    scenery, signs = grid.scenery, dict[int, str]()
    for n, level in enumerate(scenery.levels):
        if level:
            signs[square(n % grid.width, n // grid.width)] = str(min(level, 99))
    for n, marks in enumerate(scenery.marks):
        for symbol in (symbol for symbol, mark in MARKS.items() if marks & mark):
            signs[square(n % grid.width, n // grid.width)] = symbol
    signs |= {square(int(x), int(y)): "*" for x, y, *_ in grid.lights}
    signs |= {window.squares[0]: WINDOW for window in scenery.windows if window.fills}
    return signs | {d.squares[0]: door_sign(grid, n) for n, d in enumerate(grid.doors) if d.fills}


def door_sign(grid: Grid, n: int) -> str:
    masks = {"S": grid.secret, "L": grid.locked, "/": grid.open_doors}
    return next((symbol for symbol, mask in masks.items() if mask >> n & 1), "+")


def terrain_from_rows(rows: list[str], symbols: dict[str, int]) -> bytes:
    width = len(rows[0]) if rows else 0
    check_size(width, len(rows))
    for y, row in enumerate(rows):
        for x, symbol in enumerate(row):
            if symbol not in symbols:
                raise MapError(f"unknown map symbol {symbol!r} (use {LEGEND})", y, x)
        if len(row) != width:
            cause = f"this row has {len(row)} squares, but the first has {width}"
            raise MapError(cause, y, min(len(row), width))
    return bytes(symbols[symbol] for row in rows for symbol in row)


def _door(row: str, x: int, y: int) -> Door:
    beside = row[max(x - 1, 0) : x] + row[x + 1 : x + 2]
    return filling_door(x, y, any(symbol in f"#{DOORS}{WINDOW}" for symbol in beside))


def filling_door(x: int, y: int, in_row: bool) -> Door:
    """A door that fills its square. The segment, for drawing, follows the wall that it is in."""
    if in_row:
        return Door((float(x), y + 0.5, x + 1.0, y + 0.5), [square(x, y)], True)
    return Door((x + 0.5, float(y), x + 0.5, y + 1.0), [square(x, y)], True)
