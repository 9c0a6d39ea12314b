"""Where a `count` stands, and placings by lot."""

from itertools import combinations

import pytest

import turnwright

FIELD = ["." * 24] * 21


def squares(rows, count, at, **keys):
    goblin = {"hp": 5, "count": count} | ({"at": at} if at else {}) | keys
    creatures = {"ana": {"side": "party", "hp": 9, "at": [0, len(rows) // 2]}, "goblin": goblin}
    game = turnwright.open({"rules": "srd5", "map": rows, "creatures": creatures}, seed=1)
    return [tuple(game.creature(f"goblin{n + 1}").at) for n in range(count)]


def least_apart(found):
    return min(max(abs(a[0] - b[0]), abs(a[1] - b[1])) for a, b in combinations(found, 2))


@pytest.mark.parametrize("at", [[15, 10], None])
def test_no_one_fireball_catches_a_group_in_the_open(at):
    found = squares(FIELD, 6, at)
    assert least_apart(found) == 3
    assert max(y for _, y in found) - min(y for _, y in found) > 8
    assert min(x for x, _ in found) == found[0][0]


@pytest.mark.parametrize(("keys", "apart"), [
    ({"spacing": 5}, 1), ({"spacing": "20 ft"}, 4), ({"size": "large"}, 4),
])  # fmt: skip
def test_spacing_can_be_given_and_is_between_bodies(keys, apart):
    assert least_apart(squares(FIELD, 4, [15, 10], **keys)) == apart


def test_a_group_closes_up_to_stay_in_its_room():
    rows = ["....#...#....", "....+...#....", "....#...#...."]
    found = squares(rows, 4, [5, 0])
    assert all(5 <= x <= 7 for x, _ in found) and least_apart(found) == 2
    assert all(5 <= x <= 7 for x, _ in squares(rows, 9, [5, 0]))
