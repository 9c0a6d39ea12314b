"""Lines, cones and cubes in three dimensions."""

from mypy_extensions import i64

from turnwright.board.squares import magnitude

Point = tuple[i64, i64, i64]


def _dot(a: Point, b: Point) -> i64:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def in_cone(point: Point, axis: Point) -> bool:
    """From its point at the origin, a cone is as wide as it is long."""
    along = _dot(point, axis)
    return along > 0 and 4 * _dot(point, point) * _dot(axis, axis) <= 5 * along * along


def in_line(point: Point, axis: Point, width: i64) -> bool:
    along, length = _dot(point, axis), _dot(axis, axis)
    return along > 0 and 4 * (_dot(point, point) * length - along * along) <= width * width * length


def is_crossed(centre: Point, half: i64, start: Point, end: Point) -> bool:
    """Whether the line passes through a cube whose centre is between its ends. A graze does not."""
    way = end[0] - start[0], end[1] - start[1], end[2] - start[2]
    to = centre[0] - start[0], centre[1] - start[1], centre[2] - start[2]
    return (
        0 < _dot(to, way) < _dot(way, way)
        and _cuts(to[0], to[1], way[0], way[1], half)
        and _cuts(to[0], to[2], way[0], way[2], half)
        and _cuts(to[1], to[2], way[1], way[2], half)
    )


def _cuts(x: i64, y: i64, dx: i64, dy: i64, half: i64) -> bool:
    """The same, as it is seen along one axis."""
    if dx == 0 and dy == 0:
        return magnitude(x) < half and magnitude(y) < half
    return magnitude(x * dy - y * dx) < half * (magnitude(dx) + magnitude(dy))
