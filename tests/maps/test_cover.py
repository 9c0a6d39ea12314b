import pytest
from hypothesis import given
from hypothesis import strategies as st
from maps.scenes import drawn, every_square, grids, seeded

from turnwright.board.grid import TOTAL_COVER, square, x_of, y_of
from turnwright.board.routes import Traffic, reachable
from turnwright.importers.maps import grid_from_data, grid_to_data


def cover(rows, walls=()):
    """The cover that B has from A."""
    grid = drawn(rows.replace("A", ".").replace("B", "."), walls)
    a, b = (square(*divmod(rows.index(mark), grid.width + 1)[::-1]) for mark in "AB")
    return grid.cover(a, 1, b, 1)


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ("### AB. ...", 0),
        ("###### A....B ######", 0),
        ("A# .B", 0),
        ("A~OB", 0),
        ("A.... ...#B", 1),
        ("...... A.#.B. ......", 1),
        ("..#.. A.#.B ..#..", 3),
        ("A..... ...#.. ....B.", 1),
        (".A..... ....... ...##.. ....B.. .......", 2),
        ("A# #B", 3),
        ("A.#.. ..#.B", 3),
        ("A... #### ...B", 3),
    ],
)
def test_cover_by_the_corner_method(rows, expected):
    assert cover(rows) == expected


def test_a_long_wall_hides_from_all_along_it():
    hall = drawn(" ".join(["." * 12] * 4 + ["#########..."] + ["." * 12] * 2))
    for x in (1, 2, 9):
        assert hall.cover(square(x, 1), 1, square(1, 6), 1) == TOTAL_COVER


def test_thin_walls_do_not_leak_at_joints_or_through_squares_that_they_clip():
    assert cover("A. .B", [(1, 0, 1, 1), (1, 1, 0, 1)]) == 3
    assert cover("A.B", [(2.2, 0, 2.2, 1)]) == 3
    assert cover(".A. B.. ...", [(0, 0, 3, 3)]) == 3


def test_a_large_body_is_as_exposed_as_its_most_exposed_square():
    grid = drawn("..#.. ..... .....")
    assert grid.cover(square(0, 0), 1, square(3, 0), 1) > grid.cover(0, 1, square(3, 0), 2)


@seeded
@given(grids(), st.randoms(use_true_random=True))
def test_line_of_sight_is_mutual_and_cover_is_the_same_in_a_mirror(grid, rng):
    data = grid_to_data(grid) | {"doors": []}
    grid, width = grid_from_data(data), grid.width
    data["rows"] = [row[::-1] for row in data["rows"]]
    data["walls"] = [[width - x1, y1, width - x2, y2] for x1, y1, x2, y2 in data["walls"]]
    mirror = grid_from_data(data)
    bodies = [(sq, span) for sq in every_square(grid) for span in (1, 2) if grid.fits(sq, span)]
    for _ in range(10 if bodies else 0):
        a, b = rng.choices(bodies, k=2)
        assert (grid.cover(*a, *b) == TOTAL_COVER) == (grid.cover(*b, *a) == TOTAL_COVER)
        a2, b2 = ((square(width - x_of(sq) - span, y_of(sq)), span) for sq, span in (a, b))
        assert mirror.cover(*a2, *b2) == grid.cover(*a, *b)


@seeded
@given(st.lists(st.text("..#", min_size=6, max_size=6), min_size=5, max_size=5))
def test_nothing_is_seen_in_a_room_that_cannot_be_walked_into(rows):
    grid = drawn(" ".join(["." + rows[0][1:], *rows[1:]]))
    room = reachable(grid, 0, 1, Traffic(), False, False, 99)
    for outside in set(every_square(grid)) - set(room):
        assert all(grid.cover(inside, 1, outside, 1) == TOTAL_COVER for inside in room)
