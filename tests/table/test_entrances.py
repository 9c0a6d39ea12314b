"""Someone with no square stands inside the walls."""

import pytest

import turnwright

KEEP = ["." * 16, *("......" + row for row in ["#" * 10, *["#........#"] * 3, "#" * 10])]
GATED = [*KEEP[:3], "......+........#", *KEEP[4:]]
HUT = ["." * 16, "....###.........", "....#.#.........", "....###.........", "." * 16]


@pytest.mark.parametrize(
    ("rows", "foe", "columns"),
    [
        (KEEP, None, range(7, 15)),
        (GATED, None, range(7, 15)),
        (GATED, [14, 3], range(7, 15)),
        (HUT, None, [3, 4]),
        (["...#.", "...#."], [4, 1], range(3)),
    ],
)
def test_where_one_with_no_square_stands(rows, foe, columns):
    foes = {"rat": {"hp": 1, "at": foe}} if foe else {}
    cast = {"ana": {"hp": 5, "side": "party"}} | foes
    x, _ = turnwright.open({"rules": "psr", "map": rows, "creatures": cast}).creature("ana").at
    assert x in columns
