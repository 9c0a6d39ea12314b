"""Dice of several kinds that are thrown together, and the things that are counted on them."""

from __future__ import annotations

import itertools
import math
from typing import Final

from turnwright.dice.odds import MOST_KNOWN, MOST_THROWS, Fall, TooManyWays, together
from turnwright.dice.pool import Pool

ANY_KIND: Final = ""
EVERY_FACE: Final = (1, 1 << 30)


class Count:
    """One thing to read off the dice: how many show certain faces, or what some add up to."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.faces: dict[str, list[tuple[int, int]]] = {}  # By kind of die: from, and to.
        self.summed: list[str] = []  # The kinds whose dice count for their number.

    def of(self, kind: str, face: int) -> int:
        if kind in self.summed or ANY_KIND in self.summed:
            return face
        spans = self.faces.get(kind) or self.faces.get(ANY_KIND) or []
        return sum([low <= face <= high for low, high in spans])

    def is_news(self) -> bool:
        """Whether it tells more than how many dice there are."""
        return bool(self.summed) or any(spans != [EVERY_FACE] for spans in self.faces.values())


class Reading:
    """What one throw comes to."""

    def __init__(self, total: int, counts: list[int], again: list[int]) -> None:
        self.total = total  # Of the dice that are kept.
        self.counts = counts
        self.again = again  # For each pool, how many of its dice explode.
        self.share = 0  # Of CERTAIN, in an estimate.


class Handful:
    """Its pools all have one edge, since they are thrown again as a whole."""

    def __init__(self, pools: list[Pool], kinds: list[str], counts: list[Count]) -> None:
        self.pools = pools
        self.kinds = kinds
        self.counts = counts
        self.keep = 0  # Of all the dice, as for a pool. The counts look at the others too.
        self.is_summed = True  # Whether anything turns on the sum of the dice.
        self.estimate: list[Reading] = []

    def again(self, numbers: list[int]) -> Handful:
        """So many dice of each pool, which have exploded."""
        pools = [pool.of(numbers[n]) for n, pool in enumerate(self.pools)]
        more = Handful(pools, self.kinds, self.counts)
        more.is_summed = self.is_summed
        return more

    def read(self, faces: list[int]) -> list[Reading]:
        """One for each throw. The faces are those of each pool in turn, throw by throw."""
        return [self.read_throw(faces, throw) for throw in range(self.pools[0].throws())]

    def read_throw(self, faces: list[int], throw: int) -> Reading:
        dice: list[tuple[int, int]] = []
        start = 0
        for index, pool in enumerate(self.pools):
            first, least = start + throw * int(pool.count), min(int(pool.least), int(pool.sides))
            dice += [(max(face, least), index) for face in faces[first : first + int(pool.count)]]
            start += int(pool.count) * pool.throws()
        counts = [sum([each.of(self.kinds[n], face) for face, n in dice]) for each in self.counts]
        if self.keep:
            dice = sorted(dice)[-self.keep :] if self.keep > 0 else sorted(dice)[: -self.keep]
        again = [dice.count((int(pool.explode), n)) for n, pool in enumerate(self.pools)]
        total = sum([self.pools[n].value(face) for face, n in dice]) if self.is_summed else 0
        return Reading(total, counts, again)

    def falls(self) -> list[Fall]:
        """Every way for the dice to fall, with faces that come to the same as one."""
        each = [self.falls_of(pool, self.kinds[n]) for n, pool in enumerate(self.pools)]
        return together([falls for falls in each for _ in range(self.pools[0].throws())])

    def falls_of(self, pool: Pool, kind: str) -> list[Fall]:
        alike: dict[str, list[int]] = {}
        for face in range(1, int(pool.sides) + 1):
            shown = max(face, min(int(pool.least), int(pool.sides)))
            marks = [shown if self.keep else pool.value(face) * self.is_summed]
            marks += [int(shown == pool.explode), int(face <= pool.reroll)]
            alike.setdefault(str(marks + [x.of(kind, shown) for x in self.counts]), []).append(face)
        groups, count = list(alike.values()), int(pool.count)
        if math.comb(count + len(groups) - 1, count) > MOST_THROWS:
            raise TooManyWays
        found: list[Fall] = []
        for picked in itertools.combinations_with_replacement(range(len(groups)), count):
            ways = math.factorial(count) * math.prod([len(groups[n]) for n in picked])
            ways //= math.prod([math.factorial(picked.count(n)) for n in set(picked)])
            found.append(Fall([groups[n][0] for n in picked], ways, 0))
        return found


def remembered(known: dict[str, Handful], handful: Handful) -> Handful:
    """The like one that was made before, if there is one, since it keeps its estimate."""
    key = str([(p.count, p.sides, p.edge, p.reroll, p.least) for p in handful.pools])
    if len(known) > MOST_KNOWN:
        known.clear()
    return known.setdefault(key + str(handful.kinds), handful)
