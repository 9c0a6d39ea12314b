"""Water, heights, windows, latches and lights, as an encounter gives them."""

import pytest

import turnwright
from turnwright.board.grid import TOTAL_COVER, square
from turnwright.importers.maps import grid_from_data, grid_from_rows, grid_to_data

CAST = "creatures:\n  ana: {side: party, hp: 5, at: [0, 0]}\n  orc: {hp: 5, at: [1, 0]}\n"
ROWS = 'rows: ["....", "#+#+", "...."]'


def opened(tmp_path, keys, **flags):
    (tmp_path / "e.yaml").write_text(f"rules: psr\nmap:\n  {keys}\n{CAST}")
    return turnwright.open(tmp_path / "e.yaml", **flags)


def test_symbols_draw_the_ground():
    grid = grid_from_rows(["w^%3", "=LS/"])
    assert [grid.water(square(x, 0)) for x in range(4)] == [True, False, False, False]
    assert grid.climbable(square(1, 0)) and grid.obscured(square(2, 0))
    assert [grid.floor(square(x, 0)) for x in range(4)] == [0, 0, 0, 15]
    assert (grid.locked, grid.secret, grid.open_doors, grid.ceiling) == (1, 2, 4, 0)
    assert grid.with_doors(7).open_doors == 4
    assert grid.door_at(square(2, 1)) == -1
    assert grid_to_data(grid_from_data(grid_to_data(grid))) == grid_to_data(grid)


def test_a_window_stops_bodies_and_not_sight():
    grid = grid_from_rows([".#.", ".=.", ".#."])
    west, east = square(0, 1), square(2, 1)
    assert grid.cover(west, 1, east, 1) != TOTAL_COVER
    assert not grid.fits(square(1, 1), 1) and not grid.passes(west, east)


def test_keys_furnish_a_map_and_a_save_keeps_them(tmp_path):
    keys = [
        ROWS,
        'water: ["0,0 to 1,1", [3, 2]]',
        "climbable: [2, 0]",
        "floors: {10 ft: [[2, 0]]}",
        "ceiling: 30",
        "windows: [[1, 1]]",
        "locked: 3,1",
        "lights: [{at: [0, 2], bright: 10, dim: 5}]",
    ]
    opened(tmp_path, "\n  ".join(keys), save=tmp_path / "save").close()
    with turnwright.resume(tmp_path / "save") as game:
        shown = game.map
    assert shown["water"] == [[0, 0], [1, 0], [1, 1], [3, 2]]
    assert (shown["climbable"], shown["floors"], shown["ceiling"]) == ([[2, 0]], [[2, 0, 10]], 30)
    assert [window["squares"] for window in shown["windows"]] == [[[1, 1]]]
    assert [(door["squares"], door["locked"]) for door in shown["doors"]] == [([[3, 1]], True)]
    assert (shown["lights"], shown["bright"]) == ([[0.5, 2.5, 3.0]], [2.0])


@pytest.mark.parametrize(
    ("key", "cause"),
    [
        ("water: [[9, 0]]", "off the map"),
        ("water: [[0, 1]]", "only wall"),
        ("water: everywhere", "not a square"),
        ("water: [1,0, 2,0]", "not a square"),
        ("floors: {7: [[0, 0]]}", "steps of 5 ft"),
        ("ceiling: 0", "above the highest floor"),
        ("ceiling: -5", "not a distance"),
        ("locked: [[0, 0]]", "no door here"),
        ("lights: [{at: [0, 0]}]", "needs a square and a radius"),
        ("lights: [{at: [0, 1], bright: 5}]", "not in a wall"),
        ("file: cave.dd2vtt", "only one"),
    ],
)
def test_what_makes_no_sense_is_a_mistake_at_its_line(tmp_path, key, cause):
    with pytest.raises(turnwright.InvalidFile, match=rf"e.yaml:4:\d+: .*{cause}"):
        opened(tmp_path, f"{ROWS}\n  {key}")


def test_a_sphere_spreads_round_a_corner_but_no_farther_than_its_size():
    grid = grid_from_rows(["........", "#######.", "#######.", "#######."])
    aim = square(5, 0)
    assert square(7, 2) not in grid.covered("sphere", 4, aim, 1, aim)
    assert square(7, 2) in grid.spread(4, aim) and square(7, 3) not in grid.spread(4, aim)
