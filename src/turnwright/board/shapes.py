"""The outlines of areas of effect, before walls are taken into account."""

from typing import Final

from turnwright.board.squares import gap, share, square, x_of, y_of

SHAPES: Final = ("sphere", "cube", "cone", "line", "aura", "wall")


def surroundings(at: int, span: int, radius: int, width: int, height: int) -> list[int]:
    """The squares of a map within `radius` of a body, its own included."""
    return _box(x_of(at) - radius, y_of(at) - radius, span + 2 * radius, width, height)


def _start(origin: int, span: int, aim: int) -> tuple[int, int]:
    """A shape leaves the body from its square nearest the aim."""
    x = _clamp(x_of(aim), x_of(origin), x_of(origin) + span - 1)
    return x, _clamp(y_of(aim), y_of(origin), y_of(origin) + span - 1)


def is_head_on(origin: int, span: int, aim: int, sq: int) -> bool:
    """Whether a line passes within a third of a square of this one's centre."""
    x, y = _start(origin, span, aim)
    dx, dy = x_of(aim) - x, y_of(aim) - y
    across = dx * (y_of(sq) - y) - dy * (x_of(sq) - x)
    return 9 * across * across < dx * dx + dy * dy


def outline(
    shape: str, size: int, origin: int, span: int, aim: int, width: int, height: int
) -> list[int]:
    """The squares of a map that a shape takes in."""
    if shape == "sphere":
        return surroundings(aim, 1, size, width, height)
    if shape == "aura":
        return surroundings(origin, span, size, width, height)
    x, y = _start(origin, span, aim)
    dx, dy = x_of(aim) - x, y_of(aim) - y
    if shape == "cube":
        left = _cube_side(x, dx, size, abs(dx) >= abs(dy))
        top = _cube_side(y, dy, size, abs(dy) >= abs(dx))
        return _box(left, top, size, width, height)
    if shape == "cone":
        return [
            sq
            for sq in surroundings(square(x, y), 1, size, width, height)
            if _in_cone(x_of(sq) - x, y_of(sq) - y, dx, dy) and gap(origin, span, sq, 1, False) > 0
        ]
    if shape == "line":
        return _ray(x, y, dx, dy, size, width, height)
    raise ValueError(f"unknown shape {shape!r}")


def _clamp(n: int, low: int, high: int) -> int:
    return max(low, min(n, high))


def _box(left: int, top: int, side: int, width: int, height: int) -> list[int]:
    return [
        square(x, y)
        for y in range(max(top, 0), min(top + side, height))
        for x in range(max(left, 0), min(left + side, width))
    ]


def _cube_side(start: int, delta: int, size: int, leading: bool) -> int:
    """Where a cube begins on one axis: against the body, or else slid along it towards the aim."""
    if leading and delta != 0:
        return start + 1 if delta > 0 else start - size
    return _clamp(start + delta - (size - 1) // 2, start - size + 1, start)


def _in_cone(x: int, y: int, dx: int, dy: int) -> bool:
    """A cone is as wide as it is far from its point."""
    along = x * dx + y * dy
    return along > 0 and 2 * abs(x * dy - y * dx) <= along


def _ray(x: int, y: int, dx: int, dy: int, size: int, width: int, height: int) -> list[int]:
    steps = max(abs(dx), abs(dy))
    found: list[int] = []
    for n in range(1, size + 1 if steps else 0):
        column, row = x + share(dx, n, steps), y + share(dy, n, steps)
        if not (0 <= column < width and 0 <= row < height):
            break
        found.append(square(column, row))
    return found
