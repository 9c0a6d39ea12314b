"""The sweep that finds a field of view, against single lines as an oracle."""

import random

import pytest

from turnwright.board.grid import TOTAL_COVER, Grid, square
from turnwright.importers.maps import grid_from_rows

SIDE = 12
SQUARES = [square(x, y) for y in range(SIDE) for x in range(SIDE)]


def pillared(rng):
    return grid_from_rows(["".join(rng.choices(".#*", [40, 8, 1], k=SIDE)) for _ in range(SIDE)])


def thin_walled(rng):
    def point():
        return rng.choice([rng.randint(0, SIDE), round(rng.uniform(0, SIDE), 2)])

    walls = [(point(), point(), point(), point()) for _ in range(3)]
    walls += [(x := point(), point(), x, point()), (point(), y := point(), point(), y)]
    light = rng.uniform(0, SIDE), rng.uniform(0, SIDE), 6.0, 3.0
    return Grid(SIDE, SIDE, bytes(SIDE * SIDE), walls, [], [light])


@pytest.mark.parametrize("make", [pillared, thin_walled])
def test_a_view_agrees_with_cover(make):
    """A beam can pass between a square's corners, and a corner can show with no more of it."""
    rng, pairs, extra, missed = random.Random(1), 0, 0, 0
    for grid in [make(rng) for _ in range(12)]:
        room = [sq for sq in SQUARES if grid.fits(sq, 1)]
        for eye in rng.sample(room, 4):
            view = grid.optics(0, True).view(eye, 1)
            near = grid.masks.grown(view)
            for sq in room:
                in_line = grid.cover(eye, 1, sq, 1) != TOTAL_COVER
                pairs += 1
                extra += grid.masks.has(view, sq) and not in_line
                missed += in_line and not grid.masks.has(near, sq)
    assert extra < pairs / 50 and missed < pairs / 500


@pytest.mark.parametrize("make", [pillared, thin_walled])
def test_lit_squares_are_those_that_the_rules_call_lit(make):
    rng = random.Random(2)
    for grid in [make(rng) for _ in range(20)]:
        room = [sq for sq in SQUARES if grid.fits(sq, 1)]
        shown = {sq for sq in room if grid.masks.has(grid.shining()[0], sq)}
        assert shown == {sq for sq in room if grid.lit(sq)}


def test_nothing_is_seen_through_a_closed_ring_of_walls():
    rng = random.Random(3)
    for _ in range(40):
        ring = [(3, 3), (6, 2), (9, 3), (9, 9), (3, 9)]
        ring = [(x + rng.choice([0, rng.uniform(-0.3, 0.3)]), y) for x, y in ring]
        walls = [(*a, *b) for a, b in zip(ring, ring[1:] + ring[:1], strict=True)]
        grid = Grid(SIDE, SIDE, bytes(SIDE * SIDE), walls, [], [])
        outside = grid.masks.all & ~grid.masks.of_rows(2, [0b111111000] * 7)
        eye = square(rng.randint(3, 8), rng.randint(3, 8))
        view = grid.optics(0, True).view(eye, 1)
        assert view and not view & outside
