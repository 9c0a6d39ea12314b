"""The bots' quick way through a crowd, and what routes can be told about squares."""

from hypothesis import assume, given
from hypothesis import strategies as st
from maps.scenes import Crowd, every_square, grids, places, seeded
from tabletop import fighter

import turnwright
from turnwright import lab
from turnwright.board.grid import PIT, gap, square
from turnwright.board.routes import approach, route
from turnwright.board.search import BARRED, HARMFUL, SLOW
from turnwright.engine import occupancy


@seeded
@given(grids(), st.randoms(use_true_random=True))
def test_a_hasty_chase_is_legal_and_arrives_whenever_a_careful_one_does(grid, rng):
    free = [sq for sq in every_square(grid) if grid.fits(sq, 1) and grid.terrain(sq) != PIT]
    assume(len(free) >= 8)
    start, goal, *others = rng.sample(free, 8)
    crowd, limit = Crowd([goal, *others[:2]], others[2:5], others[5:]), rng.randint(1, 8)
    careful = approach(grid, start, 1, goal, 1, 1, crowd, False, False, limit)
    crowd.hasty = True
    hasty = approach(grid, start, 1, goal, 1, 1, crowd, False, False, limit)
    way = [start, *hasty.squares]
    assert all(grid.can_step(a, b, 1) for a, b in zip(way, hasty.squares, strict=False))
    assert not any(map(crowd.blocks, hasty.squares))
    assert sum(hasty.costs) <= limit
    assert not crowd.taken(way[-1])
    if careful.squares and careful.squares[-1] in grid.vantages(goal, 1, 1, 1):
        assert gap(way[-1], 1, goal, 1, False) == 1


def test_bots_go_round_a_fallen_friend_who_lies_where_they_would_stand():
    rows = ["...#...", "...#...", ".......", *["...#..."] * 6, "......."]
    creatures = {
        "ana": fighter("party", (1, 2)),
        "bo": fighter("party", (3, 2), hp=0, max_hp=5),
        "orc": fighter("foes", (4, 2), speed=0),
    }
    encounter = {"rules": "psr", "map": rows, "fog": False, "creatures": creatures}
    assert lab.simulate(encounter, fights=2, seed=1, workers=1).draws == 0


def test_marked_squares_are_slow_barred_or_harmful_for_one_mover():
    creatures = {"ana": fighter("party", (0, 0)), "orc": fighter("foes", (8, 1))}
    s = turnwright.open({"rules": "psr", "map": ["." * 9] * 2, "creatures": creatures}).position

    def way(passage, *squares):
        crowd = occupancy.Crowd(s, s.creatures[1], False)
        crowd.risky = True
        crowd.mark([square(*xy) for xy in squares], passage)
        return route(s.grid, square(0, 0), square(2, 0), 1, crowd, False, False, 9)

    assert way(SLOW, (1, 0), (1, 1)).costs == [2, 1]
    assert way(BARRED, (1, 0), (1, 1)) is None
    assert places(way(HARMFUL, (1, 0)).squares) == [(1, 1), (2, 0)]


def test_one_who_is_hemmed_in_behind_a_friend_comes_up_close_and_takes_guard():
    rows = ["....#...", "........", "....#..."]
    creatures = {
        "ana": fighter("party", (0, 1), bot="charge"),
        "bo": fighter("party", (3, 1)),
        "cy": fighter("party", (3, 0)),
        "di": fighter("party", (3, 2)),
        "orc": fighter("foes", (4, 1)),
    }
    encounter = {"rules": "srd5", "map": rows, "order": list(creatures), "creatures": creatures}
    s = turnwright.open(encounter).position
    ana = s.creatures[1]
    assert gap(ana.at, 1, square(4, 1), 1, False) == 2
    assert [e.name for e in s.effects if e.bearer == ana.index] == ["dodging"]
