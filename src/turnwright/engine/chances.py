"""The odds of a roll, in whole numbers, so that both builds come to the same choice."""

from typing import Final

from turnwright.dice.roller import Roller
from turnwright.model.rules import RollKind

CERTAIN: Final = 1 << 20
MOST_SUMS: Final = 400  # A roll with more results than this is taken at its mean.
MOST_KINDS: Final = 200
SAMPLES: Final = 1024

_KNOWN: Final[dict[RollKind, dict[int, list[tuple[int, int]]]]] = {}


def naturals(kind: RollKind, count: int, edge: int) -> list[tuple[int, int]]:
    """Each sum that the dice can show, the lowest first, with its chance out of CERTAIN."""
    known = _KNOWN.get(kind)
    if known is None:
        if len(_KNOWN) > MOST_KINDS:
            _KNOWN.clear()
        known = _KNOWN[kind] = {}
    found = known.get(3 * count + edge)
    if found is None:
        faces = kind.counts or list(range(1, kind.sides + 1))
        pooled = kind.keep != 0 or kind.explode != 0
        ways = sample(kind, faces, count) if pooled else count_ways(faces, count)
        found = known[3 * count + edge] = with_edge(ways, edge)
    return found


def count_ways(faces: list[int], count: int) -> dict[int, int]:
    if count * (max(faces) - min(faces)) > MOST_SUMS:
        return {count * sum(faces) // len(faces): 1}
    ways = {0: 1}
    for _ in range(count):
        more: dict[int, int] = {}
        for total, number in ways.items():
            for face in faces:
                more[total + face] = more.get(total + face, 0) + number
        ways = more
    return ways


def sample(kind: RollKind, faces: list[int], count: int) -> dict[int, int]:
    """Dice that are kept, or that explode once, are estimated from one fixed run of throws."""
    dice = Roller()
    dice.seed(0, 0, 0)
    ways: dict[int, int] = {}
    for _ in range(SAMPLES):
        pool = sorted([int(dice.roll(kind.sides)) for _ in range(count)])
        if kind.keep:
            pool = pool[-kind.keep :] if kind.keep > 0 else pool[: -kind.keep]
        pool += [int(dice.roll(kind.sides)) for _ in range(pool.count(kind.explode))]
        total = sum([faces[face - 1] for face in pool])
        ways[total] = ways.get(total, 0) + 1
    return ways


def with_edge(ways: dict[int, int], edge: int) -> list[tuple[int, int]]:
    whole = sum(ways.values())
    found: list[tuple[int, int]] = []
    below = 0
    for total in sorted(ways):
        number = ways[total]
        beaten = below if edge > 0 else whole - below - number
        pairs = number * (number + 2 * beaten) if edge else number * whole
        found.append((total, CERTAIN * pairs // (whole * whole)))
        below += number
    return found
