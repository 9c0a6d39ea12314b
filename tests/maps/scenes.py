"""Small maps and crowds for the tests in this folder."""

import json

from hypothesis import settings
from hypothesis import strategies as st

from turnwright.board.grid import Grid, gap, square, x_of, y_of
from turnwright.board.search import BARRED, TAKEN, Traffic
from turnwright.importers.maps import grid_from_data, grid_from_rows, grid_to_data

seeded = settings(max_examples=150, derandomize=True, deadline=None, database=None)


def drawn(rows: str, walls=()) -> Grid:
    """A map from rows parted by spaces, with thin walls if given."""
    data = grid_to_data(grid_from_rows(rows.split()))
    return grid_from_data(data | {"walls": list(walls)})


def places(squares) -> list[tuple[int, int]]:
    return [(x_of(sq), y_of(sq)) for sq in squares]


def every_square(grid: Grid) -> list[int]:
    return [square(x, y) for y in range(grid.height) for x in range(grid.width)]


def points(*pairs) -> list[dict]:
    return [{"x": x, "y": y} for x, y in pairs]


def export(size=(6, 4), origin=(0, 0), **fields) -> bytes:
    """A Universal VTT file."""
    map_size, map_origin = points(size, origin)
    resolution = {"map_origin": map_origin, "map_size": map_size, "pixels_per_grid": 70}
    return json.dumps({"format": 0.3, "resolution": resolution, **fields}).encode()


class Crowd(Traffic):
    """Enemies block, friends take their squares, and leaving a guard's side is a risk."""

    def __init__(self, enemies=(), friends=(), guards=(), span=1):
        super().__init__()
        self.enemies, self.friends, self.guards = [*enemies, *guards], friends, guards
        self.span = span
        self.risky = bool(guards)

    def _near(self, sq, other):
        return gap(sq, self.span, other, 1, False)

    def passage(self, sq):
        barred = any(self._near(sq, enemy) == 0 for enemy in self.enemies)
        taken = any(self._near(sq, friend) == 0 for friend in self.friends)
        return BARRED * barred | TAKEN * taken

    def risk(self, a, b):
        assert self.risky
        return sum(self._near(a, guard) == 1 < self._near(b, guard) for guard in self.guards)


@st.composite
def grids(draw) -> Grid:
    """Up to 9 by 9: open, or with all kinds of terrain and some thin walls."""
    rng = draw(st.randoms(use_true_random=True))
    width, height = rng.randint(3, 9), rng.randint(3, 9)
    symbols = rng.choice([".", "....~", ".....#", "..........##~~O+/"])
    rows = " ".join("".join(rng.choices(symbols, k=width)) for _ in range(height))
    walls = [
        [rng.randint(0, 2 * side) / 2 for side in (width, height, width, height)]
        for _ in range(rng.choice([0, 0, 1, 2]))
    ]
    return drawn(rows, walls)
