"""Playing a run of numbered fights, and counting what happened. This is all that a worker does.

Every count is a whole number, so totals are the same however the fights were shared out.
"""

import threading
import time
import zlib
from collections import Counter
from dataclasses import dataclass, field, fields
from functools import cached_property, lru_cache
from operator import sub

from turnwright.bots import play as bots
from turnwright.language.rules import Rulebook
from turnwright.model.records import Tally
from turnwright.model.state import State
from turnwright.saves import snapshots
from turnwright.table.play import refusing

DRAW = 0  # In place of a winning team.

# A Dask worker runs tasks in threads, and the engine's caches are made for one.
_ENGINE = threading.Lock()


@dataclass(frozen=True)
class Counts:
    """What some fights of one encounter came to. Keys are the engine's indexes."""

    attacks: int = 0
    winners: Counter[int] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    spent: Counter[int] = field(default_factory=Counter)
    wasted: Counter[int] = field(default_factory=Counter)
    offered: Counter[int] = field(default_factory=Counter)
    taken: Counter[int] = field(default_factory=Counter)
    chains: Counter[int] = field(default_factory=Counter)
    falls: Counter[tuple[int, int]] = field(default_factory=Counter)
    bereaved: Counter[int] = field(default_factory=Counter)
    deaths: Counter[int] = field(default_factory=Counter)
    hp_left: Counter[int] = field(default_factory=Counter)
    used_up: Counter[tuple[int, str]] = field(default_factory=Counter)
    examples: dict[int, int] = field(default_factory=dict)  # The first fight with each winner.

    def then(self, later: "Counts") -> "Counts":
        summed = [each.name for each in fields(self) if each.name != "examples"]
        sums = {name: getattr(self, name) + getattr(later, name) for name in summed}
        return Counts(**sums, examples=later.examples | self.examples)


@dataclass(frozen=True)
class Totals:
    """The counts of each encounter in a job and, if it has two, how each pair of fights went."""

    fights: int
    counts: tuple[Counts, ...]
    pairs: Counter[tuple[int, int]] = field(default_factory=Counter)
    longer: Counter[int] = field(default_factory=Counter)  # Rounds: the second's less the first's.
    seconds: float = 0.0

    def then(self, later: "Totals") -> "Totals":
        return Totals(
            self.fights + later.fights,
            tuple(map(Counts.then, self.counts, later.counts)),
            self.pairs + later.pairs,
            self.longer + later.longer,
            self.seconds + later.seconds,
        )


@dataclass(eq=False)
class Job:
    """One encounter, or two that are to be played with the same dice."""

    starts: list[tuple[Rulebook, State]]
    seed: int
    limit: int

    @cached_property
    def packages(self) -> tuple[bytes, ...]:
        return tuple(zlib.compress(snapshots.pack(*start), 1) for start in self.starts)

    def play(self, first: int, count: int) -> Totals:
        return _play([s for _, s in self.starts], self.seed, self.limit, first, count)


def play_packed(
    packages: tuple[bytes, ...], seed: int, limit: int, first: int, count: int
) -> Totals:
    """`Job.play`, in another process. It needs none of the job's files."""
    with _ENGINE:
        return _play([_unpack(package) for package in packages], seed, limit, first, count)


def warm_up(packages: tuple[bytes, ...]) -> None:
    with _ENGINE:
        for package in packages:
            _unpack(package)


@lru_cache(maxsize=8)
def _unpack(package: bytes) -> State:
    return snapshots.unpack(zlib.decompress(package))[1]


def _play(starts: list[State], seed: int, limit: int, first: int, count: int) -> Totals:
    began = time.perf_counter()
    counts, played = [], []
    for original in starts:
        start = original.copy()
        start.seed, start.tally = seed, Tally(start.rules)
        start.tally.detailed = True
        with refusing():
            played.append(bots.fights(start, seed, first, count, limit))
        counts.append(_count(start.tally, played[-1], first))
    pairs, longer = Counter[tuple[int, int]](), Counter[int]()
    if len(played) == 2:
        a, b = played
        pairs.update(zip(a.winners, b.winners, strict=True))
        longer.update(map(sub, b.lengths, a.lengths))
    return Totals(count, tuple(counts), pairs, longer, time.perf_counter() - began)


def _count(tally: Tally, results: bots.Results, first: int) -> Counts:
    def by_index(values: list[int]) -> Counter[int]:
        return Counter({index: value for index, value in enumerate(values) if value})

    winners = Counter(results.winners)
    return Counts(
        attacks=tally.attacks,
        winners=winners,
        lengths=Counter(results.lengths),
        spent=by_index(tally.spent),
        wasted=by_index(tally.wasted),
        offered=by_index(tally.offered),
        taken=by_index(tally.taken),
        chains=Counter(tally.chains),
        falls=Counter(tally.falls),
        bereaved=Counter(tally.bereaved),
        deaths=by_index([toll.deaths for toll in tally.tolls]),
        hp_left=by_index([toll.hp for toll in tally.tolls]),
        used_up=Counter(
            {(who, x): n for who, toll in enumerate(tally.tolls) for x, n in toll.spent.items()}
        ),
        examples={team: first + results.winners.index(team) for team in winners},
    )
