from itertools import product

from hypothesis import assume, given, settings
from hypothesis import strategies as st
from maps.scenes import Crowd, drawn, every_square, grids, places, seeded

from turnwright.board.grid import (
    DIFFICULT,
    NOWHERE,
    PIT,
    TOTAL_COVER,
    body,
    gap,
    square,
    x_of,
    y_of,
)
from turnwright.board.routes import Traffic, approach, nearest_free, reachable, route

EMPTY = Traffic()
OPEN = drawn(" ".join(["." * 9] * 9))


def go(grid, start, goal, traffic=EMPTY, alternate=False, odd=False, limit=99):
    return route(grid, square(*start), square(*goal), 1, traffic, alternate, odd, limit)


def chase(grid, start, goal, traffic=EMPTY, within=1, limit=99):
    way = approach(grid, square(*start), 1, square(*goal), 1, within, traffic, False, False, limit)
    return places(way.squares)


def test_a_route_is_straight_and_within_its_limit():
    assert places(go(OPEN, (0, 4), (3, 4)).squares) == [(1, 4), (2, 4), (3, 4)]
    assert places(go(OPEN, (0, 0), (3, 1)).squares) == [(1, 0), (2, 1), (3, 1)]
    assert go(OPEN, (0, 4), (3, 4), limit=2) is None
    assert go(OPEN, (0, 0), (9, 0)) is None
    assert go(OPEN, (2, 2), (2, 2)).squares == []


def test_difficult_ground_doubles_and_diagonals_can_alternate():
    assert go(drawn(".~."), (0, 0), (2, 0)).costs == [2, 1]
    assert go(OPEN, (0, 0), (3, 3), alternate=True).costs == [1, 2, 1]
    assert go(OPEN, (0, 0), (3, 3), alternate=True, odd=True).costs == [2, 1, 2]


def test_a_route_bends_to_avoid_a_reaction_if_that_is_free():
    way = go(OPEN, (0, 4), (6, 4), Crowd(guards=[square(3, 3)]))
    assert len(way.squares) == 6
    assert all(gap(sq, 1, square(3, 3), 1, False) > 1 for sq in way.squares)


def test_a_pit_is_entered_only_on_purpose():
    assert go(drawn(".O."), (0, 0), (2, 0)) is None
    assert go(drawn(".O."), (0, 0), (1, 0)).costs == [1]
    assert go(drawn(".OO"), (0, 0), (2, 0)).costs == [1, 1]
    assert go(drawn("OO."), (0, 0), (2, 0)).costs == [1, 1]


def test_a_chase_goes_round_a_held_passage_without_turning_back():
    grid = drawn("......... .#######. .........")
    held = Crowd(enemies=[square(7, 0), square(8, 0)])
    at = (5, 0)
    for _ in range(8):
        at = chase(grid, at, (8, 0), held, limit=2)[-1]
    assert at == (8, 1)


def test_a_chase_that_cannot_arrive_gets_as_near_as_it_can():
    assert chase(drawn("...+."), (0, 0), (4, 0)) == [(1, 0), (2, 0)]
    assert chase(drawn("...+."), (2, 0), (4, 0)) == []
    ring = Crowd(friends=body(square(5, 5), 3))
    assert gap(square(*chase(OPEN, (0, 0), (6, 6), ring)[-1]), 1, square(6, 6), 1, False) == 2


def test_a_move_that_would_end_on_a_friend_ends_beside_it():
    grid = drawn("....... ......#")
    assert chase(grid, (0, 0), (6, 0), Crowd(friends=[1, 2]), limit=2)[-1] == (2, 1)


def test_a_move_that_would_end_on_a_friend_in_a_passage_stops_short():
    assert chase(drawn("......."), (0, 0), (6, 0), Crowd(friends=[3]), limit=3) == [(1, 0), (2, 0)]
    assert chase(drawn("......."), (0, 0), (6, 0), Crowd(friends=[1, 2]), limit=2) == []


def test_an_archer_steps_to_a_shot_rather_than_walking_round():
    grid = drawn(".......... .########. .O........ .######### ..........")
    assert chase(grid, (2, 0), (8, 2), within=12) == [(1, 0), (0, 0), (0, 1)]


def test_nearest_free_keeps_to_its_side_of_a_wall_if_it_can():
    grid = drawn(".#....")
    assert nearest_free(grid, 2, 1, EMPTY) == 2
    assert nearest_free(grid, 2, 1, Crowd(friends=[2, 3, 4])) == 5
    assert nearest_free(grid, 0, 1, Crowd(friends=[0])) == 2
    assert nearest_free(grid, 0, 2, EMPTY) == NOWHERE


class Scene:
    """A random mover in a random crowd, and the best ways for it, found by brute force."""

    def __init__(self, grid, rng):
        self.grid, self.span = grid, rng.choice([1, 1, 1, 2])
        self.alternate, self.odd = rng.random() < 0.3, rng.random() < 0.5
        squares = every_square(grid)
        others = [rng.sample(squares, rng.randint(0, most)) for most in (3, 4, 1)]
        self.crowd = Crowd(*others, span=self.span)
        self.free = [sq for sq in squares if self.passable(sq) and not self.crowd.taken(sq)]
        assume(self.free)
        self.start = rng.choice(self.free)

    def under(self, sq, terrain):
        return any(self.grid.terrain(part) == terrain for part in body(sq, self.span))

    def passable(self, sq):
        fits = self.grid.fits(sq, self.span)
        return fits and not self.under(sq, PIT) and not self.crowd.blocks(sq)

    def step(self, a, b, odd):
        """The cost and risk of a step, and the parity after it."""
        flips = self.alternate and x_of(a) != x_of(b) and y_of(a) != y_of(b)
        cost = (2 if flips and odd else 1) * (2 if self.under(b, DIFFICULT) else 1)
        return cost, self.crowd.risk(a, b) if self.crowd.risky else 0, odd != flips

    def best(self):
        labels = {(self.start, self.odd): (0, 0)}
        work = list(labels)
        for a, odd in work:
            for b in (a + dx + 512 * dy for dx, dy in product((-1, 0, 1), repeat=2)):
                if self.grid.can_step(a, b, self.span) and self.passable(b):
                    cost, risk, after = self.step(a, b, odd)
                    label = labels[a, odd][0] + cost, labels[a, odd][1] + risk
                    if label < labels.get((b, after), (999, 0)):
                        labels[b, after] = label
                        work.append((b, after))
        return {sq: label for (sq, _), label in sorted(labels.items(), key=lambda i: i[1])[::-1]}

    def walk(self, way):
        """Check every step of a way; give its end, and its cost and risk."""
        at, odd, risks = self.start, self.odd, 0
        for sq, charged in zip(way.squares, way.costs, strict=True):
            assert self.grid.can_step(at, sq, self.span)
            assert self.passable(sq)
            cost, risk, odd = self.step(at, sq, odd)
            assert charged == cost
            at, risks = sq, risks + risk
        return at, (sum(way.costs), risks)


@seeded
@given(grids(), st.randoms(use_true_random=True))
def test_route_and_reachable_agree_with_brute_force(grid, rng):
    scene = Scene(grid, rng)
    limit = rng.randint(0, 14)
    best = {sq: label for sq, label in scene.best().items() if label[0] <= limit}
    rest = scene.span, scene.crowd, scene.alternate, scene.odd, limit
    assert reachable(grid, scene.start, *rest) == {
        sq: best[sq][0] for sq in scene.free if sq in best
    }
    for goal in rng.choices(scene.free, k=5):
        way = route(grid, scene.start, goal, *rest)
        assert (way and scene.walk(way)) == ((goal, best[goal]) if goal in best else None)


@settings(seeded, max_examples=300)
@given(grids(), st.randoms(use_true_random=True))
def test_approach_is_legal_and_arrives_at_the_least_cost_whenever_it_can(grid, rng):
    scene = Scene(grid, rng)
    goal, goal_span = rng.choice(every_square(grid)), rng.choice([1, 1, 2])
    within, limit = rng.choice([0, 1, 1, 1, 2, 4, 20]), rng.randint(0, 12)
    rest = within, scene.crowd, scene.alternate, scene.odd, limit
    end, (cost, _) = scene.walk(approach(grid, scene.start, scene.span, goal, goal_span, *rest))
    assert cost <= limit
    assert end in scene.free
    arrivals = {
        sq: label[0]
        for sq, label in scene.best().items()
        if sq in scene.free
        and gap(sq, scene.span, goal, goal_span, scene.alternate) <= within
        and grid.cover(sq, scene.span, goal, goal_span) != TOTAL_COVER
    }
    if min(arrivals.values(), default=999) <= limit:
        assert end in arrivals
        assert cost == min(arrivals.values())
