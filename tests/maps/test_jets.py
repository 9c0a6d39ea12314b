import random

import pytest
from maps.scenes import drawn, every_square

from turnwright.board.areas import Area
from turnwright.board.jets import Jet


@pytest.mark.parametrize("cone", [True, False])
def test_a_square_is_inside_just_if_it_is_listed(cone):
    dice = random.Random(1)
    for _ in range(60):
        grid = drawn(" ".join("".join(dice.choices("......#", k=8)) for _ in range(7)))
        squares, span = every_square(grid), dice.choice([1, 1, 2, 3])
        origin = dice.choice([sq for sq in squares if grid.contains(sq + 513 * (span - 1))])
        aim, alternate = dice.choice(squares), dice.random() < 0.5
        jet = Jet(grid, cone, dice.randint(1, 7), origin, span, aim, alternate)
        listed = Area(jet.squares)
        assert [sq for sq in squares if jet.has(sq)] == sorted(jet.squares)
        assert [sq for sq in squares if listed.has(sq)] == sorted(jet.squares)
