"""The map in few words, for `summary`."""

from typing import Any

from turnwright.board.grid import Grid, square
from turnwright.board.sites import Sites
from turnwright.importers.maps.rows import LEGEND, TERRAIN, WINDOW, door_sign, signs_of
from turnwright.table.views.maps import DIM, REMEMBERED, UNSEEN, site_facts

SYMBOL_OF = {kind: symbol for symbol, kind in TERRAIN.items()}
FOG_LEGEND = [f"{UNSEEN} never seen", f"{REMEMBERED} floor out of view", f"{DIM} dimly lit floor"]
MAP_SIDE = 40  # Of a bigger map, only the part around the creatures is drawn.
SET_OFF = {
    "hex-rows": "; odd rows lie half a hex to the right",
    "hex-columns": "; odd columns lie half a hex lower",
}


def list_sites(grid: Grid, sites: Sites) -> list[str]:
    lines = [
        'Map: zones. Each link is "1 zone" (30 ft). Name a zone wherever a square is asked for.'
    ]
    for n, site in enumerate(sites.all):
        links = ", ".join(sites.word(to) for to in site.links)
        facts = [f"links to {links or 'nothing'}", *site_facts(grid, n), site.text]
        lines.append(f"{site.word}: {'; '.join(filter(None, facts))}")
    return lines


def draw(grid: Grid, places: list[list[int]], state: dict[str, Any]) -> list[str]:
    if grid.sites is not None:
        return list_sites(grid, grid.sites)
    xs = window(grid.width, [x for x, _ in places])
    ys = window(grid.height, [y for _, y in places])
    signs, sight = signs_of(grid), state.get("sight")
    signs |= {sq: WINDOW for each in grid.scenery.windows for sq in each.squares}
    signs |= {sq: door_sign(grid, n) for n, door in enumerate(grid.doors) for sq in door.squares}

    signs |= {square(x, y): "&" for zone in state.get("zones", []) for x, y in zone["squares"]}

    def symbol(x: int, y: int) -> str:
        sign = signs.get(square(x, y)) or SYMBOL_OF[grid.terrain(square(x, y))]
        seen = sight[y][x] if sight else "."
        return seen if seen == UNSEEN or sign == "." else sign if len(sign) == 1 else "9"

    rows = ["".join(symbol(x, y) for x in xs) for y in ys]
    drawn = {"1" if sign.isdigit() else sign for sign in "".join(rows)}
    used = ", ".join(
        entry for entry in [*LEGEND.split(", "), *FOG_LEGEND, "& lasting area"] if entry[0] in drawn
    )
    cells = "squares" if grid.squared else "hexes"
    title = f"Map: {cells} x,y of 5 ft, from {xs[0]},{ys[0]} to {xs[-1]},{ys[-1]} ({used})"
    title += SET_OFF.get(grid.layout.name, "")
    title += "; walls between squares are not drawn" * bool(grid.walls)
    title += f"; the ceiling is at {grid.ceiling} ft" * bool(grid.ceiling)
    return [title, *(rows if drawn != {"."} else [])]


def window(length: int, places: list[int]) -> range:
    middle = (min(places) + max(places)) // 2 if places else 0
    start = max(0, min(middle - MAP_SIDE // 2, length - MAP_SIDE))
    return range(start, min(length, start + MAP_SIDE))
