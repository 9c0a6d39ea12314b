"""How many fights to play, and seeing them through: progress, precision and Ctrl-C."""

import re
import secrets
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from math import ceil
from typing import TypedDict, TypeVar

from turnwright.bots.play import ROUND_LIMIT
from turnwright.build import BUILD
from turnwright.lab.fights.batches import Job, Manner
from turnwright.lab.fights.counts import Totals
from turnwright.lab.fights.workers import Order, Workers, cores
from turnwright.lab.output.results import Result
from turnwright.lab.progress import Progress
from turnwright.lab.variants import Variant
from turnwright.table.errors import Refused

FIGHTS = 2000
MOST_FIGHTS = 2**32  # Past this, the numbers of fights would repeat their dice.
MOST_WORKERS = 1024
MOST_ROUNDS = 10_000
FIRST_LOOK = 400  # Fights before `precision` is first judged.
PURE = (
    "This is the pure build. For one that simulates many times faster, install with a C compiler:"
    " python -m pip install ."
)

R = TypeVar("R", bound=Result)


class Effort(TypedDict, total=False):
    """The keywords of all that plays fights."""

    fights: int | None
    precision: float | str | None
    seed: int | None
    rounds: int
    placings: bool
    workers: int | None
    cluster: str | None
    progress: Progress


class Interrupted(KeyboardInterrupt):
    """Ctrl-C. `result` is what is known so far, if any fight had finished."""

    def __init__(self, result: Result | None) -> None:
        super().__init__()
        self.result = result


class Run:
    def __init__(self, effort: Effort, usual: int | None = None) -> None:
        for name in effort.keys() - Effort.__annotations__.keys():
            raise TypeError(f"unexpected keyword argument {name!r}")
        fights, seed, workers = effort.get("fights"), effort.get("seed"), effort.get("workers")
        self.precision = read_precision(effort.get("precision"))
        if fights is None:
            fights = (usual or FIGHTS) if self.precision is None else MOST_FIGHTS
        self.fights = _within("fights", fights, MOST_FIGHTS)
        self.seed = (secrets.randbits(20) if seed is None else seed) & 0xFFFFFFFF
        self.limit = _within("rounds", effort.get("rounds", ROUND_LIMIT), MOST_ROUNDS)
        self.manner = Manner(self.seed, self.limit, bool(effort.get("placings")))
        self.workers = cores() if workers is None else _within("workers", workers, MOST_WORKERS)
        self.cluster = effort.get("cluster")
        self.progress = effort.get("progress")
        self.interrupted = False
        self.done = 0  # Fights, in all.

    def play(
        self,
        groups: Iterable[list[Variant]],
        width: Callable[[int, Totals], float],
        conclude: Callable[[list[Totals]], R],
    ) -> R:
        """Play each group. `width` is that of a group's widest interval, given its number."""
        return self.play_jobs([self.job(group) for group in groups], width, conclude)

    def check(self, group: list[Variant]) -> None:
        if self.manner.placings and not any(map(_has_squares, group)):
            raise Refused("not-allowed", "Placings need a map of squares or hexes.")

    def job(self, group: list[Variant]) -> Job:
        self.check(group)
        return Job([(each.encounter.book, each.start) for each in group], self.manner)

    def play_jobs(
        self,
        jobs: list[Job],
        width: Callable[[int, Totals], float],
        conclude: Callable[[list[Totals]], R],
    ) -> R:
        totals = dict.fromkeys(jobs, Totals())

        def known() -> R | None:
            return conclude(list(totals.values())) if totals[jobs[0]].fights else None

        with self.working(known) as workers:
            self.finish(workers, totals, width)
        return conclude(list(totals.values()))

    @contextmanager
    def working(self, known: Callable[[], Result | None]) -> Iterator[Workers]:
        """`known` gives what there is to show after Ctrl-C."""
        try:
            with closing(Workers(self.workers, self.cluster)) as workers:
                yield workers
        except KeyboardInterrupt:
            self.interrupted = True
            raise Interrupted(known()) from None

    def finish(
        self,
        workers: Workers,
        totals: dict[Job, Totals],
        width: Callable[[int, Totals], float],
        only: Job | None = None,
    ) -> None:
        """Play each job on to the number of fights, or the precision, that was asked for."""
        while orders := self._orders({only: totals[only]} if only else totals, width):
            self.carry_out(workers, totals, orders)

    def carry_out(self, workers: Workers, totals: dict[Job, Totals], orders: list[Order]) -> None:
        goal = self.done + sum(order.count for order in orders)
        for job, batch in workers.play(orders):
            totals[job] = totals[job].then(batch)
            self.done += batch.fights
            if self.progress is not None:
                self.progress(self.done, goal)

    def told(self, played: str) -> str:
        """`played` is such as "500 days"."""
        placings = ", averaged over placings" * self.manner.placings
        stopped = " Stopped early." * self.interrupted
        return f"{played}{placings}, seed {self.seed}, {BUILD} build.{stopped}"

    def notes(self, width: float) -> list[str]:
        """`width` is that of the widest interval that the run ended with."""
        short = self.precision is not None and width > self.precision
        notes = ["The intervals are not yet as narrow as was asked."] if short else []
        return [*notes, PURE] if BUILD == "pure" else notes

    def _orders(
        self, totals: dict[Job, Totals], width: Callable[[int, Totals], float]
    ) -> list[Order]:
        """The next stage. It follows from the counts alone, so workers change no result."""
        orders = []
        for number, (job, so_far) in enumerate(totals.items()):
            done = goal = so_far.fights
            if self.precision is None:
                goal = self.fights
            elif done == 0:
                goal = FIRST_LOOK
            elif (excess := width(number, so_far) / self.precision) > 1:
                goal = min(ceil(done * min(excess, 100) ** 2 * 1.01) + 50, done * 50)
            if (count := min(goal, self.fights) - done) > 0:
                orders.append(Order(job, done, count))
        return orders


def _has_squares(variant: Variant) -> bool:
    return variant.start.grid is not None and variant.start.grid.sites is None


def read_precision(given: float | str | None) -> float | None:
    """An interval's whole width as a share, from "1%", "±0.5%" or 0.01."""
    if given is None:
        return None
    width = 0.0 if isinstance(given, str) else given
    found = re.fullmatch(r"(±|\+/?-)?\s*(\d*[.,]?\d+)\s*(%?)", str(given).strip())
    if found:
        width = float(found[2].replace(",", ".")) * (2 if found[1] else 1)
        width /= 100 if found[3] else 1
    if not 0.0001 <= width <= 0.25:
        message = f'The precision is a width from 0.01% to 25%, such as 1%; not "{given}".'
        raise Refused("syntax", message)
    return width


def _within(name: str, value: int, most: int) -> int:
    if not isinstance(value, int) or not 1 <= value <= most:
        raise Refused("syntax", f"The number of {name} is from 1 to {most:,}, not {value!r}.")
    return value
