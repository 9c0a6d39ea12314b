"""Drawing the map, or a window on it, with coordinates and a legend."""

from itertools import cycle

from turnwright.board.grid import DIFFICULT, PIT, WALL, Grid, square, x_of, y_of
from turnwright.cli.terminal.scene import Scene
from turnwright.cli.terminal.sites import SitesDrawing
from turnwright.cli.terminal.text import GLUE, Line, Span, joined
from turnwright.importers.maps.rows import door_sign, signs_of
from turnwright.table.views.maps import BRIGHT, REMEMBERED, UNSEEN
from turnwright.table.views.zones import zone_in_words

Place = tuple[int, int]

CELL = 3  # Two characters for a square, and one for its east edge.
HEX = 4  # An even number, so that a row can be set off by half.
MARGIN = 4
LEGEND = {
    "#": "wall",
    "~": "difficult",
    "O": "pit",
    "+": "closed door",
    "/": "open door",
    "L": "locked door",
    "S": "secret door",
    "=": "window",
    "│": "thin wall",
    "w": "water",
    "^": "climbable",
    "%": "obscured",
    "1": "and up: floor raised by 5 ft each",
    "↑": "aloft",
    "x": "aimed at",
    ":": "dim light",
    "-": "out of view",
    "*": "light",
    "!": "item",
}
ZONE_SIGNS = "&$@?"
TERRAIN = {WALL: ("", "##"), DIFFICULT: ("good", " ~"), PIT: ("bad", " O")}
STYLES = {"w": "friend", "^": "good", "%": ""}


def drawing(
    scene: Scene, grid: Grid, centre: Place, columns: int, rows: int
) -> "MapDrawing | SitesDrawing":
    if grid.sites is not None:
        return SitesDrawing(scene, grid, grid.sites, columns, rows)
    return MapDrawing(scene, grid, centre, columns, rows)


class MapDrawing:
    """As much of the map as fits in `columns` by `rows` characters, around `centre`."""

    def __init__(self, scene: Scene, grid: Grid, centre: Place, columns: int, rows: int) -> None:
        self.grid = grid
        self._thin = bool(grid.walls) or any(
            not each.fills for each in grid.doors + grid.scenery.windows
        )
        self._sight: list[str] = scene.state.get("sight", [])
        self._legend = LEGEND | ({"-": "unlit"} if scene.is_narrator else {})
        self.xs = _window(centre[0], _squares_in(grid, columns), grid.width)
        rows = rows // 2 if grid.hexes and grid.hexes.flat else rows
        self.ys = _window(centre[1], rows * 2 // 3 if self._thin else rows, grid.height)
        self._used: set[str] = set()
        self._zones = list(zip(cycle(ZONE_SIGNS), scene.state.get("zones", [])))
        self._legend |= {sign: "" for sign, _ in self._zones}
        self._over = {(x, y): sign for sign, zone in self._zones for x, y in zone["squares"]}
        self._over |= dict.fromkeys(scene.aimed, "x")
        self._marks = _marks(scene, grid)
        self._aloft = {tuple(c["at"]) for c in scene.everyone.values() if c.get("height")}
        places = {name: shown["at"] for name, shown in scene.everyone.items() if shown["at"]}
        self.in_sight = [name for name, (x, y) in places.items() if x in self.xs and y in self.ys]
        self._beyond = sorted(places.keys() - self.in_sight)
        if self._thin:
            self._opened = grid.with_latches((1 << len(grid.doors)) - 1, 0, 0)
            self._shut = grid.with_doors(0)
        self.lines = self._draw(self.xs)

    def strips(self, columns: int) -> list[Line]:
        """The drawing cut into upright strips, one below another, that each fit the width."""
        step = _squares_in(self.grid, columns)
        if step >= len(self.xs):
            return self.lines
        parts = (self.xs[start : start + step] for start in range(0, len(self.xs), step))
        return [line for xs in parts for line in self._draw(xs)]

    def _draw(self, xs: range) -> list[Line]:
        if self.grid.hexes is not None:
            return self._draw_hexes(xs, self.grid.hexes.flat)
        # Numbers of three digits would run together, so every other one is left out.
        labels = "".join(f"{x:>{CELL}}" if x < 100 or x % 2 else " " * CELL for x in xs)
        lines: list[Line] = [[("dim", " " * (MARGIN - 1) + labels)]]
        for y in self.ys:
            row: Line = [("dim", f"{y:>{MARGIN - 1}} ")]
            below: Line = [("", " " * MARGIN)]
            for x in xs:
                east, south = self._edge(x, y, x + 1, y), self._edge(x, y, x, y + 1)
                corner = "─" if south == "│" else "│" if east == "│" else " "
                if east == " " and (x, y) in self._aloft:
                    self._used.add(east := "↑")
                row += [self._square(x, y), _edge_span(east)]
                below += [_edge_span(south.replace("│", "─") * 2), ("", corner)]
            lines.append(row)
            if any(text.strip(" │") for _, text in below):
                lines.append(below)
        return lines

    def _draw_hexes(self, xs: range, flat: bool) -> list[Line]:
        """Odd rows are set off by half a cell. Odd columns have a line of their own."""
        lines: list[Line] = [[("dim", " " * (MARGIN - 2) + "".join(f"{x:>{HEX}}" for x in xs))]]
        for y in self.ys:
            for odd in range(1 + flat):
                label = " " * MARGIN if odd else f"{y:>{MARGIN - 1}} "
                row: Line = [("dim", label + " " * (0 if flat else y % 2 * HEX // 2))]
                for x in xs:
                    if flat and x % 2 != odd:
                        row.append(("", " " * HEX))
                        continue
                    sign = "↑" * ((x, y) in self._aloft)
                    self._used.add(sign)
                    row += [self._square(x, y), ("", sign.ljust(HEX - 2))]
                lines.append(row)
        return lines

    def _square(self, x: int, y: int) -> Span:
        sq, seen = square(x, y), self._sight[y][x] if self._sight else BRIGHT
        if seen == UNSEEN and (x, y) not in self._marks:
            return "", "  "
        span = self._marks.get((x, y)) or TERRAIN.get(self.grid.terrain(sq))
        if (sign := self._over.get((x, y))) and (span is None or span[1][0] == " "):
            self._used.add(sign)
            return "bad", sign + (sign if span is None else span[1][1])
        if span is None and self._thin and not self.grid.fits(sq, 1):  # A wall runs through it.
            span = ("warn", " +") if self._opened.fits(sq, 1) else TERRAIN[WALL]
        style, text = span or ("dim", f" {seen}")
        if text[0] in " #":
            self._used.add("1" if text[1].isdigit() else text[1])
        return "dim" if seen == REMEMBERED and text[0] in " #" else style, text

    def _edge(self, x: int, y: int, to_x: int, to_y: int) -> str:
        """What stands between two neighbouring squares, judged by whether one can step across."""
        a, b, grid = square(x, y), square(to_x, to_y), self.grid
        if not (self._thin and self._shut.fits(a, 1) and self._shut.fits(b, 1)):
            return " "
        if self._shut.can_step(a, b, 1):
            return " "
        if self._opened.can_step(a, b, 1):
            door = max(grid.door_at(a, secrets=True), grid.door_at(b, secrets=True))
            symbol = (
                "/" if grid.can_step(a, b, 1) else door_sign(grid, max(door, 0)).replace("/", "+")
            )
        else:
            glazed = any(a in each.squares and b in each.squares for each in grid.scenery.windows)
            symbol = "=" if glazed else "│"
        self._used.add(symbol)
        return symbol

    @property
    def legend(self) -> Line:
        parts = [
            f"{symbol} {meaning}"
            for symbol, meaning in self._legend.items()
            if symbol in self._used and meaning
        ]
        parts += [f"{sign} {zone_in_words(zone)}" for sign, zone in self._zones]
        grid = self.grid
        parts += [f"ceiling {grid.ceiling} ft"] * bool(grid.ceiling)
        if (len(self.xs), len(self.ys)) != (grid.width, grid.height):
            parts.append(f"part of {grid.width} by {grid.height}: see map X,Y or map all")
        if self._beyond:
            few = len(self._beyond) <= 4
            parts.append(f"beyond it: {' '.join(self._beyond) if few else len(self._beyond)}")
        return joined(([("dim", part.replace(" ", GLUE))] for part in parts), "   ")


def _edge_span(symbol: str) -> Span:
    return "warn" if symbol[0] in "+/LS=" else "", symbol


def _squares_in(grid: Grid, columns: int) -> int:
    return (columns - MARGIN - 1) // CELL if grid.squared else (columns - MARGIN - 3) // HEX


def _window(centre: int, room: int, size: int) -> range:
    room = min(max(room, 5), size)
    start = min(max(centre - room // 2, 0), size - room)
    return range(start, start + room)


def _marks(scene: Scene, grid: Grid) -> dict[Place, Span]:
    """What is on the squares. The later covers the earlier, so the standing cover the fallen."""
    marks: dict[Place, Span] = {
        (x_of(sq), y_of(sq)): (STYLES.get(sign, "" if sign.isdigit() else "warn"), f"{sign:>2}")
        for sq, sign in signs_of(grid).items()
    }
    for x, y in (thing["at"] for thing in scene.state["ground"] if thing["at"]):
        marks[x, y] = "warn", " !"
    placed = [name for name, shown in scene.everyone.items() if shown["at"]]
    for name in sorted(placed, key=lambda n: (n == scene.focus, not scene.fallen(n))):
        (x, y), span, style = scene.everyone[name]["at"], scene.span(name), scene.style(name)
        token = scene.tokens[name].lower() if scene.fallen(name) else scene.tokens[name]
        style += " acting" * (name == scene.focus)
        box = [(x + i, y + j) for i in range(span) for j in range(span)]
        for i, j in scene.everyone[name].get("fills", box):
            marks[i, j] = style, token
    return marks
