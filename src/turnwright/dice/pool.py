"""Dice of one size that are thrown together, and how they are read.

Rolling, the mean and the exact odds all start from this one description.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from turnwright.dice.roller import Roller

NUMBERED: Final[list[int]] = []


@mypyc_attr(acyclic=True)
class Pool:
    def __init__(self, count: int, sides: int) -> None:
        self.count: i64 = count
        self.sides: i64 = sides
        self.worth = NUMBERED  # What each face counts for, if not its number.
        self.keep: i64 = 0  # How many of the highest dice count; if negative, of the lowest.
        self.explode: i64 = 0  # The face that earns another die.
        self.edge: i64 = 0  # More throws, of which the best counts; if negative, the worst.
        self.reroll: i64 = 0  # A face up to this is rolled again, once.
        self.rerolls: i64 = 0  # If not all of those: this many, the lowest first.
        self.least: i64 = 0  # A lower face counts as this one.

    def of(self, count: int) -> Pool:
        """So many such dice, with no edge."""
        pool = Pool(count, self.sides)
        pool.worth, pool.keep, pool.explode = self.worth, self.keep, self.explode
        pool.reroll, pool.least = self.reroll, self.least
        return pool

    def throws(self) -> int:
        return 1 + abs(int(self.edge))

    def dice(self) -> list[int]:
        """The sides of each die to be thrown."""
        return [int(self.sides)] * (self.count * self.throws())

    def value(self, face: int) -> int:
        face = max(face, min(int(self.least), int(self.sides)))
        return self.worth[face - 1] if self.worth else face

    def read(self, faces: list[int]) -> tuple[int, int]:
        """What the faces come to, and how many of those that count explode."""
        count, keep = int(self.count), int(self.keep)
        results: list[tuple[int, int]] = []
        for throw in range(self.throws()):
            kept = sorted(faces[throw * count : (throw + 1) * count])
            if keep:
                kept = kept[-keep:] if keep > 0 else kept[:-keep]
            results.append((sum([self.value(face) for face in kept]), kept.count(self.explode)))
        return max(results) if self.edge > 0 else min(results)

    def is_plain(self) -> bool:
        """Whether it comes to the sum of its faces, so that they need not be kept."""
        return not (self.keep | self.explode | self.edge | self.reroll | self.least or self.worth)

    def mean_halves(self) -> int:
        """Twice the mean of one throw, which is a whole number for plain dice."""
        if not self.reroll | self.least:
            return self.count * (self.sides + 1)
        weights = self.weights()
        total = sum([weight * self.value(face + 1) for face, weight in enumerate(weights)])
        return (4 * self.count * total + sum(weights)) // (2 * sum(weights))

    def weights(self) -> list[int]:
        """The ways in which one die can end on each face, once it has been rolled again."""
        sides, again = int(self.sides), min(int(self.reroll), int(self.sides))
        if not again:
            return [1] * sides
        return [again + (sides if face > again else 0) for face in range(1, sides + 1)]


def add_up(roller: Roller, count: i64, sides: i64) -> i64:
    """Roll plain dice."""
    total: i64 = 0
    for _ in range(count):
        total += roller.roll(sides)
    return total
