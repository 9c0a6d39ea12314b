"""What each side remembers, as it is saved.

A set of squares is a hexadecimal number, in which square x,y is bit `y * stride + x`. The stride
is the first multiple of 8 that is over the map's width.
"""

from msgspec import Struct

from turnwright.board.squares import NOWHERE, square, x_of, y_of
from turnwright.model import fog


class Outlook(Struct, omit_defaults=True, forbid_unknown_fields=True):
    ground: str  # The squares that it has seen,
    unsearched: str = "0"  # and those of them not seen since it last lost sight of an enemy.
    doors: list[int] = []  # Those that were open when it last saw them.
    met: list[int] = []
    lead: tuple[int, int] | None = None  # Where it last saw that enemy.


class Fog(Struct, omit_defaults=True, forbid_unknown_fields=True):
    sides: dict[str, Outlook] | None = None  # With none, every side sees everything.


def indexes(mask: int) -> list[int]:
    return [n for n, digit in enumerate(reversed(format(mask, "b"))) if digit == "1"]


def mask_of(indexes: list[int], count: int) -> int:
    return sum(1 << n for n in set(indexes) if 0 <= n < count)


def save(now: fog.Fog) -> Fog | None:
    if now.clear:
        return Fog() if now.on else None
    return Fog({side: _save(outlook) for side, outlook in now.sides.items()})


def _save(o: fog.Outlook) -> Outlook:
    lead = None if o.lead == NOWHERE else (x_of(o.lead), y_of(o.lead))
    squares = format(o.ground, "x"), format(o.ground & ~o.searched, "x")
    return Outlook(*squares, indexes(o.doors), indexes(o.met), lead)


def load(saved: Fog | None, doors: int, creatures: int) -> fog.Fog:
    if saved is None or saved.sides is None:
        return fog.NO_FOG if saved is None else fog.CLEAR
    sides = {}
    for side, o in saved.sides.items():
        ground, lead = int(o.ground, 16), square(*o.lead) if o.lead else NOWHERE
        masks = mask_of(o.doors, doors), mask_of(o.met, creatures)
        sides[side] = fog.Outlook(ground, *masks, ground & ~int(o.unsearched, 16), lead)
    return fog.Fog(True, False, sides)
