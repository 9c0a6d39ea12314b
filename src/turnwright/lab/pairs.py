"""Differences between fights with the same dice: one encounter's less the first's."""

from collections import Counter
from collections.abc import Callable

from turnwright.lab.fights.counts import Totals
from turnwright.lab.intervals import Estimate, paired_difference


def wins(totals: Totals, number: int, first: int | None, own: int | None) -> Estimate:
    """`first` and `own` are a side's team in the two encounters, if it is in them."""
    return _difference(totals.winners, number, lambda team: team == first, lambda team: team == own)


def deaths(totals: Totals, number: int, first: int | None, own: int | None) -> Estimate:
    def bereaved(team: int | None) -> Callable[[int], bool]:
        return lambda teams: team is not None and teams >> team & 1 == 1

    return _difference(totals.bereaved, number, bereaved(first), bereaved(own))


def _difference(
    pairs: Counter[tuple[int, int, int]],
    number: int,
    in_first: Callable[[int], bool],
    in_own: Callable[[int], bool],
) -> Estimate:
    moves = Counter[int]()
    for (n, a, b), times in pairs.items():
        if n == number:
            moves[in_own(b) - in_first(a)] += times
    return paired_difference(moves[1], moves[-1], moves.total())
