"""The geometry of hexes, against plain counting on small random maps."""

import pickle
from collections import Counter
from io import BytesIO
from itertools import pairwise
from math import hypot, sqrt

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from maps.scenes import every_square, places
from PIL import Image

from turnwright.board import fences
from turnwright.board.grid import DIFFICULT, TOTAL_COVER, square, x_of, y_of
from turnwright.board.routes import Traffic, approach, reachable, route
from turnwright.importers.maps import MapError, grid_from_data, grid_from_rows, grid_to_data
from turnwright.table.views.pictures import seen_part

LAYOUTS = ["hex-rows", "hex-columns"]
few = settings(max_examples=40)


def hexes(rows, layout="hex-rows"):
    return grid_from_data(grid_to_data(grid_from_rows(rows.split())) | {"layout": layout})


def field(layout, side=21):
    return hexes(" ".join(["." * side] * side), layout)


def centre(grid, sq):
    """On paper, with a step as the unit."""
    x, y = x_of(sq), y_of(sq)
    if grid.hexes.flat:
        return x * sqrt(3) / 2, y + x % 2 / 2
    return x + y % 2 / 2, y * sqrt(3) / 2


def on_paper(grid, a, b):
    return hypot(*(p - q for p, q in zip(centre(grid, a), centre(grid, b), strict=True)))


def touching(grid, sq):
    return [other for other in every_square(grid) if 0.9 < on_paper(grid, sq, other) < 1.1]


@st.composite
def scenes(draw, symbols=("....#", "..........##~~+/", "..#")):
    rng = draw(st.randoms(use_true_random=True))
    width, height, own = rng.randint(3, 11), rng.randint(3, 11), rng.choice(symbols)
    rows = " ".join("".join(rng.choices(own, k=width)) for _ in range(height))
    return hexes(rows, rng.choice(LAYOUTS)), rng


def walks(grid, start, span=1):
    """The least cost of each hex, by trying every step until nothing improves."""
    costs, edge = {start: 0}, [start]
    while edge:
        sq = edge.pop(0)
        for near in (near for near in touching(grid, sq) if grid.fits(near, span)):
            slow = any(grid.terrain(part) == DIFFICULT for part in grid.body(near, span))
            if costs[sq] + 1 + slow < costs.get(near, 999):
                costs[near] = costs[sq] + 1 + slow
                edge.append(near)
    return costs


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("at", [square(4, 4), square(5, 5)])
def test_distance_is_the_fewest_steps_and_bodies_are_1_3_7_and_12_hexes(layout, at):
    grid = field(layout, 10)
    assert {sq: grid.gap(at, 1, sq, 1, True) for sq in every_square(grid)} == walks(grid, at)
    assert [len(set(grid.body(at, span))) for span in (1, 2, 3, 4)] == [1, 3, 7, 12]
    for span, other in [(2, 1), (2, 2), (3, 2), (4, 3), (4, 4)]:
        for sq in (sq for sq in every_square(grid) if grid.fits(sq, other)):
            pairs = [(a, b) for a in grid.body(at, span) for b in grid.body(sq, other)]
            assert grid.gap(at, span, sq, other) == min(grid.gap(a, 1, b, 1) for a, b in pairs)
        near = [sq for sq in every_square(grid) if grid.gap(at, span, sq, 1) <= other]
        assert grid.around(at, span, other) == near


@few
@given(scenes(), st.sampled_from([1, 1, 2, 3]))
def test_routes_are_the_cheapest_and_go_from_hex_to_hex(scene, span):
    grid, rng = scene
    if not (free := [sq for sq in every_square(grid) if grid.fits(sq, span)]):
        return
    start, goal = rng.choice(free), rng.choice(free)
    costs = walks(grid, start, span)
    assert reachable(grid, start, span, Traffic(), True, False, 999) == costs
    way = route(grid, start, goal, span, Traffic(), True, False, 999)
    assert (None if way is None else sum(way.costs)) == costs.get(goal)
    beside = [cost for sq, cost in costs.items() if grid.gap(sq, span, goal, 1) <= 1]
    for hasty in (False, True):
        traffic = Traffic()
        traffic.hasty = hasty
        chase = approach(grid, start, span, goal, 1, 1, traffic, False, False, 999)
        assert all(b in touching(grid, a) for a, b in pairwise([start, *chase.squares]))
        assert not beside or sum(chase.costs) == min(beside)


@few
@given(scenes())
def test_sight_goes_both_ways_and_the_fog_shows_just_what_has_no_total_cover(scene):
    grid, rng = scene
    free = [sq for sq in every_square(grid) if grid.fits(sq, 1)]
    for eye in rng.sample(free, min(len(free), 3)):
        view = grid.optics(0, False).view(eye, 1)
        for sq in free:
            seen = grid.cover(eye, 1, sq, 1) != TOTAL_COVER
            assert seen == grid.masks.has(view, sq) == grid.passes(sq, eye), (eye, sq)
            assert seen or sq not in touching(grid, eye)


@few
@given(scenes())
def test_a_line_through_the_heart_of_a_wall_is_stopped_and_one_clear_of_all_is_not(scene):
    grid, rng = scene
    free = [sq for sq in every_square(grid) if grid.fits(sq, 1)]
    walls = [centre(grid, sq) for sq in every_square(grid) if sq not in free]
    for a, b in (rng.choices(free, k=2) for _ in range(6 * bool(free and walls))):
        (x1, y1), (x2, y2) = centre(grid, a), centre(grid, b)
        points = [(x1 + (x2 - x1) * n / 100, y1 + (y2 - y1) * n / 100) for n in range(101)]
        nearest = min(hypot(x - p, y - q) for x, y in walls for p, q in points)
        assert 0.49 <= nearest <= 0.6 or grid.passes(a, b) == (nearest > 0.6)


@few
@given(scenes())
def test_a_mask_grows_by_the_six_neighbours(scene):
    grid, rng = scene
    own = rng.sample(every_square(grid), 3)
    near = [*own, *(near for sq in own for near in touching(grid, sq))]
    assert grid.masks.grown(grid.masks.of_squares(own)) == grid.masks.of_squares(near)


def test_cover_grows_as_a_target_steps_behind_a_wall():
    grid = hexes("......... ......... ....#.... ......... .........")
    degrees = {y: grid.cover(square(0, 2), 1, square(5 - y % 2, y), 1) for y in range(5)}
    assert degrees == {0: 0, 1: 1, 2: 3, 3: 1, 4: 0}
    assert grid.cover(square(0, 3), 1, square(5, 1), 1) == TOTAL_COVER


@pytest.mark.parametrize("layout", LAYOUTS)
def test_areas_have_one_size_whichever_way_they_are_aimed(layout):
    grid, at = field(layout), square(10, 11)
    assert len(grid.covered("sphere", 4, at, 1, square(9, 9))) == 61
    assert len(grid.covered("aura", 1, at, 2, at)) == 12
    for aim in (sq for sq in grid.around(at, 1, 5) if sq != at):
        cone, ray = (grid.covered(shape, 5, at, 1, aim) for shape in ("cone", "line"))
        assert Counter(grid.gap(at, 1, sq, 1) for sq in cone) == {n: n for n in range(1, 6)}
        assert aim in ray
        assert set(ray) <= set(cone)
        assert [grid.gap(a, 1, b, 1) for a, b in pairwise([at, *ray])] == [1] * 5
        assert len(set(grid.layout.widened(ray, 2, at, aim))) == 10
        cube = grid.covered("cube", 3, at, 1, aim)
        assert (len(cube), min(grid.gap(at, 1, sq, 1) for sq in cube)) == (7, 1)
        assert aim in cube or grid.gap(at, 1, aim, 1) > 2


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_wall_has_no_gap_and_a_push_gains_a_hex_with_each_step(layout):
    grid, at = field(layout), square(10, 10)
    for aim in (sq for sq in grid.around(at, 1, 3) if grid.gap(at, 1, sq, 1) == 3):
        wall = fences.wall(grid, fences.facing(grid, at, aim, 5), at, 0)
        assert len(wall) == 5
        assert not grid.sees_through(
            grid.masks.of_squares(wall), at, 1, grid.layout.onward(at, aim, 3)[-1], 1
        )
        thick = set(fences.wall(grid, fences.facing(grid, at, aim, 5), at, 2)) - set(wall)
        assert min(on_paper(grid, at, sq) for sq in thick) > on_paper(grid, at, aim)
        for most in (3, -2):
            way = grid.layout.driven(at, 1, aim, 1, most)
            assert [grid.gap(at, 1, sq, 1) for sq in way] == ([4, 5, 6] if most > 0 else [2, 1])


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_line_along_the_edge_keeps_to_the_map(layout):
    grid = field(layout, 6)
    for a in every_square(grid):
        for b in every_square(grid):
            way = [a, *grid.layout.line(a, b)]
            assert way[-1] == b
            assert all(grid.contains(q) and grid.can_step(p, q, 1) for p, q in pairwise(way))


def test_a_light_is_round_and_casts_shadows():
    grid = hexes("*#.... ...... ...... ...... ...... ......")
    lit = [sq for sq in every_square(grid) if grid.lit(sq)]
    assert {(0, 4), (2, 4)} <= set(places(lit))
    assert not {(2, 0), (0, 5), (3, 4)} & set(places(lit))


def test_hexes_are_kept_in_data_and_copies_and_take_no_thin_walls():
    grid = hexes(".+. ...", "hex-columns")
    for copy in (pickle.loads(pickle.dumps(grid)), grid.with_doors(1), grid.as_known(1, 0)):
        assert grid_to_data(copy)["layout"] == "hex-columns"
    with pytest.raises(MapError, match="layout"):
        grid_from_data(grid_to_data(grid) | {"walls": [[1, 0, 1, 1]]})


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_picture_shows_the_seen_hexes_and_nothing_of_the_rest(layout):
    grid, side = field(layout, 5), 400
    seen = grid.around(square(1, 1), 1, 1)
    size = (4 * sqrt(3) / 2 + 2 / sqrt(3), 5.5)[:: 1 if grid.hexes.flat else -1]
    first = (1 / sqrt(3), 0.5)[:: 1 if grid.hexes.flat else -1]
    middles = {
        sq: [
            (c + f) * side / whole
            for c, f, whole in zip(centre(grid, sq), first, size, strict=True)
        ]
        for sq in every_square(grid)
    }
    saved = BytesIO()
    Image.new("RGB", (side, side), "white").save(saved, "png")
    shown = Image.open(
        BytesIO(seen_part(saved.getvalue(), grid.masks, grid.masks.of_squares(seen)).data)
    )
    for sq, (x, y) in middles.items():
        ring = [shown.getpixel((x + dx, y + dy))[0] for dx in (-22, 0, 22) for dy in (-22, 0, 22)]
        assert min(ring) > 200 if sq in seen else max(ring) < 40
