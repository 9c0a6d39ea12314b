"""Seeded dice that give the same faces in the compiled and the pure build."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

MASK: Final = 0xFFFFFFFF


def scramble(value: i64) -> i64:
    """Spread 32 bits, so that neighbouring seeds give unrelated streams."""
    value &= MASK
    value = ((value ^ (value >> 16)) * 0x7FEB352D) & MASK
    value = ((value ^ (value >> 15)) * 0x21F0AAAD) & MASK
    return value ^ (value >> 16)


@mypyc_attr(acyclic=True)
class Roller:
    """One xoshiro128** stream.

    Each creature has its own, so a secret roll shifts nobody else's dice, and two variants
    of a fight stay paired for as long as they can.
    """

    def __init__(self) -> None:
        self.s0: i64 = 1
        self.s1: i64 = 0
        self.s2: i64 = 0
        self.s3: i64 = 0

    def seed(self, seed: i64, fight: i64, stream: i64) -> None:
        """Start the stream. Each argument counts by its low 32 bits."""
        a = scramble(seed + 0x9E3779B9)
        b = scramble(fight + a)
        c = scramble(stream + b)
        self.s0 = scramble(a + c)
        self.s1 = scramble(b + self.s0)
        self.s2 = scramble(c + self.s1)
        self.s3 = scramble(self.s2 + 0x9E3779B9) | 1

    def roll(self, sides: i64) -> i64:
        """A face from 1 to `sides`. The bias is under `sides` in four thousand million."""
        s0, s1 = self.s0, self.s1
        mixed = (s1 * 5) & MASK
        result = (((mixed << 7) | (mixed >> 25)) * 9) & MASK
        s2 = self.s2 ^ s0
        s3 = self.s3 ^ s1
        self.s1 = s1 ^ s2
        self.s0 = s0 ^ s3
        self.s2 = s2 ^ ((s1 << 9) & MASK)
        self.s3 = ((s3 << 11) | (s3 >> 21)) & MASK
        return ((result * sides) >> 32) + 1


def notation(sides: list[int]) -> str:
    """Dice as a player says them: [6, 6, 10] is 2d6+1d10."""
    runs: list[str] = []
    count = 0
    for index, die in enumerate(sides):
        count += 1
        if index + 1 == len(sides) or sides[index + 1] != die:
            runs.append(f"{count}d{die}")
            count = 0
    return "+".join(runs)
