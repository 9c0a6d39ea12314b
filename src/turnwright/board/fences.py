"""The squares of a wall that is drawn from one square to the next, and of the rim of an area."""

from turnwright.board.grid import Grid
from turnwright.board.squares import gap, line, share, square, x_of, y_of


def length(corners: list[int]) -> int:
    """In squares. The square on which a ring closes counts once."""
    steps = sum([gap(a, 1, b, 1, False) for a, b in zip(corners, corners[1:])])  # noqa: B905, RUF007
    return steps if steps and corners[0] == corners[-1] else steps + 1


def facing(grid: Grid, origin: int, aim: int, size: int) -> list[int]:
    """The ends and the middle of a straight wall through the aim, across the way from `origin`."""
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
        around = [(x_of(sq) + dx, y_of(sq) + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]
        beside = [square(x, y) for x, y in around if x >= 0 and y >= 0]
        if any(other not in own and grid.fits(other, 1) for other in beside):
            found.append(sq)
    return found
