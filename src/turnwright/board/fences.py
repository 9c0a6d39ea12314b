"""The squares of a wall that is drawn from one square to the next, and of the rim of an area."""

from turnwright.board.grid import Grid
from turnwright.board.hexes import Hexes
from turnwright.board.sites import LINK
from turnwright.board.squares import line, share, square, x_of, y_of


def length(grid: Grid, corners: list[int]) -> int:
    """In squares. The square on which a ring closes counts once."""
    steps = sum([grid.gap(a, 1, b, 1) for a, b in zip(corners, corners[1:])])  # noqa: B905, RUF007
    return steps if steps and corners[0] == corners[-1] else steps + 1


def facing(grid: Grid, origin: int, aim: int, size: int) -> list[int]:
    """The ends and the middle of a straight wall through the aim, across the way from `origin`."""
    if grid.sites is not None:
        return [aim]
    if grid.hexes is not None:
        left = _open(grid, aim, grid.hexes.sideways(origin, aim, aim, -((size - 1) // 2)))
        right = _open(grid, aim, grid.hexes.sideways(origin, aim, aim, size // 2))
        return [left[-1], aim, right[-1]]
    dx, dy = y_of(origin) - y_of(aim), x_of(aim) - x_of(origin)
    dy = dy if dx or dy else 1
    steps, ends = max(abs(dx), abs(dy)), [aim, aim]
    for side, (sign, most) in enumerate([(-1, (size - 1) // 2), (1, size // 2)]):
        for n in range(1, most + 1):
            x, y = x_of(aim) + sign * share(dx, n, steps), y_of(aim) + sign * share(dy, n, steps)
            if not (0 <= x < grid.width and 0 <= y < grid.height and grid.fits(square(x, y), 1)):
                break
            ends[side] = square(x, y)
    return [ends[0], aim, ends[1]]


def _open(grid: Grid, start: int, way: list[int]) -> list[int]:
    """The start, and the way from it as far as the first wall."""
    found = [start]
    for sq in way:
        if not grid.fits(sq, 1):
            break
        found.append(sq)
    return found


def _wall_of_hexes(
    grid: Grid, hexes: Hexes, corners: list[int], origin: int, beyond: int
) -> set[int]:
    found, turn = {corners[0]}, 0
    for a, b in zip(corners, corners[1:]):  # noqa: B905, RUF007
        if turn == 0 and a != b:
            (du, dv), (to_u, to_v) = hexes.between(a, b), hexes.between(a, origin)
            turn = -1 if (du * to_v - dv * to_u > 0) == (beyond > 0) else 1
        for sq in [a, *hexes.line(a, b)]:
            found.update(_open(grid, sq, hexes.sideways(a, b, sq, turn * abs(beyond))))
    return found


def stretch(a: int, b: int) -> list[int]:
    """From a to b, with no diagonal gap for a body or a line of sight to slip through."""
    found = [a]
    for sq in line(a, b):
        if x_of(sq) != x_of(found[-1]) and y_of(sq) != y_of(found[-1]):
            found.append(square(x_of(sq), y_of(found[-1])))
        found.append(sq)
    return found


def wall(grid: Grid, corners: list[int], origin: int, beyond: int) -> list[int]:
    """With as many more squares on the side away from `origin`; if negative, on its own side."""
    found = {corners[0]}
    if not grid.squared:
        if grid.hexes is not None:
            found = _wall_of_hexes(grid, grid.hexes, corners, origin, beyond)
        return sorted([sq for sq in found | set(corners) if grid.fits(sq, 1)])
    turn = 0  # Which hand that side is on. It holds all the way, so a ring has an outside.
    for index in range(1, len(corners)):
        a, b = corners[index - 1], corners[index]
        dx, dy = x_of(b) - x_of(a), y_of(b) - y_of(a)
        if a == b:
            continue
        if turn == 0:
            left = dx * (y_of(origin) - y_of(a)) - dy * (x_of(origin) - x_of(a)) > 0
            turn = -1 if left == (beyond > 0) else 1
        out_x = 0 if abs(dx) >= abs(dy) else -turn if dy > 0 else turn
        out_y = 0 if out_x else turn if dx > 0 else -turn
        for sq in stretch(a, b):
            for n in range(abs(beyond) + 1):
                x, y = x_of(sq) + n * out_x, y_of(sq) + n * out_y
                if x < 0 or y < 0 or not grid.passes(sq, square(x, y)):
                    break
                found.add(square(x, y))
    return sorted([sq for sq in found if grid.fits(sq, 1)])


def rim(grid: Grid, squares: list[int]) -> list[int]:
    """Those that touch open ground outside the area, even at a corner."""
    own, found = set(squares), []
    for sq in squares:
        beside = grid.around(sq, 1, 1 if grid.sites is None else LINK)
        if any(other not in own and grid.fits(other, 1) for other in beside):
            found.append(sq)
    return found
