"""Playing a run of numbered fights, and counting what happened. This is all that a worker does."""

import threading
import time
import zlib
from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import repeat
from operator import sub

from turnwright.bots import play as bots
from turnwright.encounters.placing import Placings
from turnwright.lab.fights.counts import Totals, counts_of
from turnwright.language.rules import Rulebook
from turnwright.model.records import Tally
from turnwright.model.state import State
from turnwright.saves import snapshots
from turnwright.table.play import refusing

Start = tuple[Rulebook, State]

# A Dask worker runs tasks in threads, and the engine's caches are made for one.
_ENGINE = threading.Lock()


@dataclass(frozen=True)
class Manner:
    """How a job is played: here, each of its encounters with the same dice."""

    seed: int
    limit: int
    placings: bool = False
    itemised: bool = False

    def play(self, starts: list[Start], first: int, count: int) -> Totals:
        tallies = [Tally(s.rules) for _, s in starts]
        played = [
            self._fights(s, tally, first, count)
            for (_, s), tally in zip(starts, tallies, strict=True)
        ]
        counts = [
            counts_of(tally, each.winners, each.lengths, first)
            for tally, each in zip(tallies, played, strict=True)
        ]
        totals = Totals(count, tuple(counts))
        for n in range(1, len(starts)):
            totals.winners.update(zip(repeat(n), played[0].winners, played[n].winners))
            totals.bereaved.update(zip(repeat(n), tallies[0].bereaved, tallies[n].bereaved))
        if len(starts) != 2:
            return totals
        return replace(totals, longer=Counter(map(sub, played[1].lengths, played[0].lengths)))

    def _fights(self, original: State, tally: Tally, first: int, count: int) -> bots.Results:
        start = original.copy()
        start.seed, start.tally = self.seed, tally
        tally.detailed, tally.itemised = True, self.itemised
        if not self.placings:
            return bots.fights(start, self.seed, first, count, self.limit)
        results, placings = bots.Results(), Placings(start)
        for number in range(first, first + count):
            one = bots.fights(placings.draw(self.seed, number), self.seed, number, 1, self.limit)
            results.winners += one.winners
            results.lengths += one.lengths
        return results


@dataclass(eq=False)
class Job:
    starts: list[Start]
    manner: Manner

    @cached_property
    def package(self) -> bytes:
        return zlib.compress(snapshots.pack_all(self.starts), 1)

    def play(self, first: int, count: int) -> Totals:
        return _play(self.starts, self.manner, first, count)


def play_packed(package: bytes, manner: Manner, first: int, count: int) -> Totals:
    """`Job.play`, in another process. It needs none of the job's files."""
    with _ENGINE:
        return _play(_unpack(package), manner, first, count)


def warm_up(package: bytes) -> None:
    with _ENGINE:
        _unpack(package)


@lru_cache(maxsize=8)
def _unpack(package: bytes) -> list[Start]:
    return snapshots.unpack_all(zlib.decompress(package))


def _play(starts: list[Start], manner: Manner, first: int, count: int) -> Totals:
    began = time.perf_counter()
    with refusing():
        totals = manner.play(starts, first, count)
    return replace(totals, seconds=time.perf_counter() - began)
