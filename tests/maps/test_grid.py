import copy
import pickle

import pytest
from maps.scenes import drawn, every_square, places

from turnwright.board.grid import DIFFICULT, FLOOR, NOWHERE, PIT, WALL, gap, line, square
from turnwright.importers.maps import grid_to_data

OPEN = drawn(" ".join(["." * 9] * 9))


@pytest.mark.parametrize(
    ("b", "b_span", "plain", "alternate"),
    [((5, 5), 1, 0, 0), ((6, 6), 1, 1, 1), ((7, 7), 1, 2, 3), ((9, 2), 1, 4, 5), ((2, 2), 3, 1, 1)],
)
def test_gap_is_between_the_nearest_squares_of_two_bodies(b, b_span, plain, alternate):
    assert gap(square(5, 5), 1, square(*b), b_span, False) == plain
    assert gap(square(*b), b_span, square(5, 5), 1, True) == alternate


def test_a_line_leaves_out_its_start():
    a, b = square(0, 0), square(6, 2)
    assert places(line(a, b)) == [(1, 0), (2, 1), (3, 1), (4, 1), (5, 2), (6, 2)]
    assert line(a, a) == []


def test_terrain_and_bounds():
    grid = drawn(".#~O+")
    assert [grid.terrain(sq) for sq in range(6)] == [FLOOR, WALL, DIFFICULT, PIT, FLOOR, WALL]
    assert [grid.fits(sq, 1) for sq in range(6)] == [True, False, True, True, False, False]
    assert not grid.contains(NOWHERE)
    assert not OPEN.fits(square(8, 0), 2)


def test_only_all_floor_with_nothing_shut_is_plain():
    assert [drawn(row).plain for row in ("..*/", ".~", ".+", ".#")] == [True, False, False, False]


def test_a_step_cannot_cut_a_corner():
    for grid in (drawn(".# .."), drawn(".. ..", [(1, 0, 1, 1)])):
        assert not grid.can_step(square(0, 0), square(1, 1), 1)
        assert not grid.can_step(square(0, 0), square(1, 0), 1)
        assert grid.can_step(square(0, 1), square(1, 1), 1)


def test_a_thin_wall_takes_the_squares_that_it_runs_through_and_no_others():
    grid = drawn("... ... ...", [(0, 0, 3, 3)])
    assert places(sq for sq in every_square(grid) if not grid.fits(sq, 1)) == [
        (0, 0),
        (1, 1),
        (2, 2),
    ]
    assert not grid.can_step(square(1, 0), square(0, 1), 1)
    astray = drawn("... ...", [(1.1, 0, 1.1, 2)])
    assert astray.fits(square(1, 0), 1)
    assert astray.fits(square(1, 0), 2)
    assert not astray.fits(square(0, 0), 2)


def test_opening_a_door_gives_another_grid():
    shut = drawn(".+./")
    assert (shut.open_doors, shut.door_at(1), shut.door_at(3), shut.door_at(0)) == (0b10, 0, 1, -1)
    opened = shut.with_doors(0b11)
    assert opened is shut.with_doors(0b11)
    assert (opened.can_step(0, 1, 1), opened.cover(0, 1, 2, 1)) == (True, 0)
    assert (shut.can_step(0, 1, 1), shut.cover(0, 1, 2, 1)) == (False, 3)


def test_a_map_can_have_more_doors_than_a_machine_word_has_bits():
    grid = drawn("+" * 100).with_doors(1 << 99)
    assert [sq for sq in range(100) if grid.fits(sq, 1)] == [99]


def test_a_grid_survives_pickling_and_copying():
    grid = drawn(".+* ~#O", [(0, 1, 1, 1)]).with_doors(1)
    for twin in (pickle.loads(pickle.dumps(grid)), copy.deepcopy(grid)):
        assert grid_to_data(twin) == grid_to_data(grid)


def test_light_has_a_radius_and_stops_at_walls_and_closed_doors():
    assert [drawn("*.....").lit(sq) for sq in (4, 5)] == [True, False]
    assert not drawn("*+.").lit(2)
    assert drawn("*+.").with_doors(1).lit(2)


@pytest.mark.parametrize(
    ("shape", "size", "span", "aim", "expected"),
    [
        ("sphere", 1, 1, (8, 0), [(7, 0), (8, 0), (7, 1), (8, 1)]),
        ("line", 3, 1, (5, 5), [(5, 5), (6, 6), (7, 7)]),
        ("line", 9, 2, (7, 5), [(6, 5), (7, 5), (8, 5)]),
        ("line", 3, 1, (4, 4), []),
        ("cone", 3, 1, (8, 4), [(6, 3), (7, 3), (5, 4), (6, 4), (7, 4), (6, 5), (7, 5)]),
        ("cube", 2, 1, (3, 3), [(2, 2), (3, 2), (2, 3), (3, 3)]),
        ("cube", 3, 1, (5, 4), [(x, y) for y in (3, 4, 5) for x in (5, 6, 7)]),
        ("cube", 3, 1, (4, 4), [(x, y) for y in (3, 4, 5) for x in (3, 4, 5)]),
        ("aura", 1, 2, (0, 0), [(x, y) for y in range(3, 7) for x in range(3, 7)]),
    ],
)
def test_areas_of_effect(shape, size, span, aim, expected):
    assert places(OPEN.covered(shape, size, square(4, 4), span, square(*aim))) == expected


def test_an_area_is_measured_as_the_game_measures_and_stops_at_total_cover():
    middle = square(4, 4)
    assert len(OPEN.covered("sphere", 2, 0, 1, middle)) == 25
    assert len(OPEN.covered("sphere", 2, 0, 1, middle, True)) == 21
    assert drawn("...#..").covered("sphere", 4, 5, 1, 2) == [0, 1, 2]
    assert drawn("...#..").covered("line", 5, 0, 1, 1) == [1, 2]
    assert drawn("...#.. ......").covered("line", 5, 0, 1, 1) == [1, 2]
