"""Which squares a map's own lights reach."""

from math import isqrt

from turnwright.board.barriers import HALF, SHIFT, centre, to_units
from turnwright.board.masks import Masks
from turnwright.board.optics import Optics
from turnwright.board.scenery import Light
from turnwright.board.squares import square


def shine(lights: list[Light], optics: Optics) -> tuple[int, int]:
    """The squares whose centres are in any light, and those of them in bright light."""
    lit = bright = 0
    masks = optics.masks
    for light in lights:
        x, y, reach = to_units(light[0]), to_units(light[1]), to_units(light[2])
        if masks.hexes is not None:
            at = square(x >> SHIFT, y >> SHIFT)
            view = optics.view(at, 1) & ~optics.opaque
            lit |= view & masks.around(at, 1, int(light[2]), False)
            bright |= view & masks.around(at, 1, int(light[3]), False) if light[3] > 0 else 0
        elif 0 <= x <= masks.width << SHIFT and 0 <= y <= masks.height << SHIFT:
            view = optics.sweep(x, y, (reach >> SHIFT) + 1, True)
            lit |= view & _disc(masks, x, y, reach)
            bright |= view & _disc(masks, x, y, to_units(light[3])) if light[3] > 0 else 0
    return lit, bright


def _disc(masks: Masks, x: int, y: int, radius: int) -> int:
    top, rows = max(0, (y - radius) >> SHIFT), list[int]()
    for row in range(top, min(masks.height, ((y + radius) >> SHIFT) + 1)):
        dy: int = centre(row) - y
        dx = isqrt(radius * radius - dy * dy) if abs(dy) <= radius else -HALF
        rows.append(masks.columns((x - dx + HALF - 1) >> SHIFT, (x + dx - HALF) >> SHIFT))
    return masks.of_rows(top, rows)
