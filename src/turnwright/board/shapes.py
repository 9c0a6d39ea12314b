"""The outlines of areas of effect, before walls are taken into account."""

from typing import Final

from mypy_extensions import i64

from turnwright.board.squares import magnitude, share, square, steps_between, x_of, y_of

SHAPES: Final = ("sphere", "cube", "cone", "line", "aura", "wall")
SPHERE: Final = 0
CUBE: Final = 1
CONE: Final = 2
LINE: Final = 3
AURA: Final = 4
WALL: Final = 5
SPREAD: Final = 6  # A sphere that goes round corners.


def number_of(shape: str) -> i64:
    """Its place in SHAPES."""
    if shape == "sphere":
        return SPHERE
    return CONE if shape == "cone" else AURA if shape == "aura" else SHAPES.index(shape)


def surroundings(at: int, span: int, radius: int, width: int, height: int) -> list[int]:
    """The squares of a map within `radius` of a body, its own included."""
    return _box(x_of(at) - radius, y_of(at) - radius, span + 2 * radius, width, height)


def _start(origin: i64, span: i64, aim: i64) -> tuple[i64, i64]:
    """A shape leaves the body from its square nearest the aim."""
    x, y = origin & 511, origin >> 9
    return _clamp(aim & 511, x, x + span - 1), _clamp(aim >> 9, y, y + span - 1)


def is_in_cone(size: i64, origin: i64, span: i64, aim: i64, sq: i64) -> bool:
    """A cone is as wide as it is far from its point."""
    left, top = _start(origin, span, aim)
    x, y, dx, dy = (sq & 511) - left, (sq >> 9) - top, (aim & 511) - left, (aim >> 9) - top
    along = x * dx + y * dy
    if along <= 0 or 2 * magnitude(x * dy - y * dx) > along:
        return False
    return max(magnitude(x), magnitude(y)) <= size and steps_between(origin, span, sq, 1) > 0


def along_line(origin: i64, span: i64, aim: i64, step: i64) -> i64:
    """The square that a line takes in at this step, if it has not left the map."""
    x, y = _start(origin, span, aim)
    dx, dy = (aim & 511) - x, (aim >> 9) - y
    steps = max(magnitude(dx), magnitude(dy))
    return (y + share(dy, step, steps) << 9) + x + share(dx, step, steps)


def step_on_line(origin: i64, span: i64, aim: i64, sq: i64) -> i64:
    """At which a line would take the square in, were it long enough; or 0."""
    left, top = _start(origin, span, aim)
    step = max(magnitude((sq & 511) - left), magnitude((sq >> 9) - top))
    if aim == (top << 9) + left or along_line(origin, span, aim, step) != sq:
        return 0
    return step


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
        around = surroundings(square(x, y), 1, size, width, height)
        return [sq for sq in around if is_in_cone(size, origin, span, aim, sq)]
    if shape == "line":
        return _ray(x, y, dx, dy, size, width, height)
    raise ValueError(f"unknown shape {shape!r}")


def _clamp(n: i64, low: i64, high: i64) -> i64:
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


def _ray(x: i64, y: i64, dx: i64, dy: i64, size: i64, width: i64, height: i64) -> list[int]:
    steps = max(magnitude(dx), magnitude(dy))
    found: list[int] = []
    for n in range(i64(1), size + 1 if steps else 0):
        column, row = x + share(dx, n, steps), y + share(dy, n, steps)
        if not (0 <= column < width and 0 <= row < height):
            break
        found.append(square(column, row))
    return found
