"""The odds of a pool, in whole numbers, so that both builds come to the same result."""

from __future__ import annotations

import itertools
import math
from typing import Final

from turnwright.dice.pool import Pool

CERTAIN: Final = 1 << 20
MOST_ADDITIONS: Final = 3_000_000  # In working out one handful of dice: about 100d20.
MOST_THROWS: Final = 30_000
MOST_KNOWN: Final = 500


class TooManyWays(Exception):
    """To count them all would take too long."""


class Fall:
    """One way for the dice to fall, standing for `ways` that come to the same `total`."""

    def __init__(self, faces: list[int], ways: int, total: int) -> None:
        self.faces = faces
        self.ways = ways
        self.total = total


def throws(pools: list[Pool], apart: bool) -> list[Fall]:
    """Every way for the pools to fall, with those that come to the same as one.

    Unless their results are wanted `apart`, plain pools count by their sum alone.
    """
    if not apart and all(pool.is_plain() for pool in pools):
        return by_sum([Pool(1, sides) for pool in pools for sides in pool.dice()], False)
    return together([throws_of(pool) for pool in pools])


def throws_of(pool: Pool) -> list[Fall]:
    if pool.keep or pool.explode or pool.reroll:
        return together([in_any_order(pool.count, pool.sides)] * pool.throws())
    sums = by_sum([pool] * pool.count, False)
    ways = with_edge([each.ways for each in sums], pool.edge)
    return [Fall(each.faces * pool.throws(), ways[n], each.total) for n, each in enumerate(sums)]


def together(handfuls: list[list[Fall]]) -> list[Fall]:
    if math.prod([len(handful) for handful in handfuls]) > MOST_THROWS:
        raise TooManyWays
    found = [Fall([], 1, 0)]
    for handful in handfuls:
        found = [Fall(a.faces + b.faces, a.ways * b.ways, 0) for a in found for b in handful]
    return found


_SUMS: Final[dict[str, list[Fall]]] = {}


def by_sum(dice: list[Pool], rerolled: bool) -> list[Fall]:
    """One die of each, from the lowest sum up: as first thrown, or as they end if `rerolled`."""
    if sum([int(die.sides) for die in dice]) ** 2 // 2 > MOST_ADDITIONS:
        raise TooManyWays
    key = str([(die.sides, die.worth, die.least, rerolled and die.reroll) for die in dice])
    if key in _SUMS:
        return _SUMS[key]
    found = {0: Fall([], 1, 0)}
    for die in dice:
        before, found = found, {}
        weights = die.weights() if rerolled else [1] * die.sides
        for so_far in before.values():
            for face, weight in enumerate(weights, 1):
                total = so_far.total + die.value(face)
                if total not in found:
                    found[total] = Fall([*so_far.faces, face], 0, total)
                found[total].ways += so_far.ways * weight
    if len(_SUMS) > MOST_KNOWN:
        _SUMS.clear()
    _SUMS[key] = [found[total] for total in sorted(found)]
    return _SUMS[key]


def in_any_order(count: int, sides: int) -> list[Fall]:
    if math.comb(count + sides - 1, count) > MOST_THROWS:
        raise TooManyWays
    found: list[Fall] = []
    for faces in itertools.combinations_with_replacement(range(1, sides + 1), count):
        alike = math.prod([math.factorial(faces.count(face)) for face in set(faces)])
        found.append(Fall(list(faces), math.factorial(count) // alike, 0))
    return found


def with_edge(ways: list[int], edge: int) -> list[int]:
    """The ways for each result of one throw, lowest first, to be the best or worst of several."""
    times, beaten = 1 + abs(edge), 0
    found: list[int] = []
    for each in ways if edge >= 0 else ways[::-1]:
        more: int = (beaten + each) ** times - beaten**times
        found.append(more)
        beaten += each
    return found if edge >= 0 else found[::-1]
