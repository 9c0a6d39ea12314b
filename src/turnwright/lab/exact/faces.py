"""The faces that could answer a roll prompt, with those that come to the same thing as one."""

import itertools
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from math import comb, factorial, prod

from turnwright.engine.modifiers import gather
from turnwright.engine.steps.rolls import Roll, Throw
from turnwright.model.state import State

MOST_SUMS = 3_000_000  # Additions, in merging one handful of dice: about 100d20.
MOST_THROWS = 30_000


class TooManyWays(Exception):
    """To count them all would take too long."""


@dataclass(frozen=True)
class Faces:
    """One way the dice can fall, standing for `ways` that are alike."""

    faces: list[int]
    ways: int


def waiting_step(s: State) -> object:
    f = s.running()
    return f.program.steps[f.pc]


def possible(s: State) -> list[Faces]:
    """Their ways add up to the product of the dice's sides."""
    step = waiting_step(s)
    if isinstance(step, Roll):
        return _kept(s, step)
    handfuls = [[sides] for sides in s.dice]
    if isinstance(step, Throw):
        handfuls = [s.dice]
        if s.resisting:  # Each type of damage is scaled by itself.
            terms = [term for term in step.what.dice(s, s.running()).terms if term.count]
            times = len(s.dice) // sum(term.count for term in terms)
            handfuls = [[term.sides] * term.count * times for term in terms]
    return _together([_by_sum(tuple(handful), ()) for handful in handfuls])


def _together(handfuls: list[list[Faces]]) -> list[Faces]:
    if prod(map(len, handfuls)) > MOST_THROWS:
        raise TooManyWays
    return [
        Faces([face for part in parts for face in part.faces], prod(part.ways for part in parts))
        for parts in itertools.product(*handfuls)
    ]


def _kept(s: State, step: Roll) -> list[Faces]:
    f, kind = s.running(), step.kind
    edge = 0 if f.progress else gather(s, f, kind).edge()
    pool = s.dice[: len(s.dice) // 2] if edge else s.dice
    if kind.keep or kind.explode:
        return _together([_in_any_order(len(pool), kind.sides)] * (2 if edge else 1))
    sums = _by_sum(tuple(pool), tuple(kind.counts))
    if not edge:
        return sums
    kept, beaten = [], 0
    for each in sums if edge > 0 else reversed(sums):
        kept.append(Faces(each.faces * 2, each.ways * (each.ways + 2 * beaten)))
        beaten += each.ways
    return kept


@lru_cache(maxsize=64)
def _by_sum(dice: tuple[int, ...], worth: tuple[int, ...]) -> list[Faces]:
    """From the lowest sum up. `worth` is what each face counts for, if not its number."""
    if sum(dice) ** 2 // 2 > MOST_SUMS:
        raise TooManyWays
    ways = Counter({0: 1})
    examples: dict[int, list[int]] = {0: []}
    for sides in dice:
        before, shown = ways, examples
        ways, examples = Counter(), {}
        for total, face in itertools.product(before, range(1, sides + 1)):
            after = total + (worth[face - 1] if worth else face)
            if after not in examples:
                examples[after] = [*shown[total], face]
            ways[after] += before[total]
    return [Faces(examples[total], ways[total]) for total in sorted(ways)]


def _in_any_order(count: int, sides: int) -> list[Faces]:
    if comb(count + sides - 1, count) > MOST_THROWS:
        raise TooManyWays
    return [
        Faces(list(faces), factorial(count) // prod(map(factorial, Counter(faces).values())))
        for faces in itertools.combinations_with_replacement(range(1, sides + 1), count)
    ]
