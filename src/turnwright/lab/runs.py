"""How many fights to play, and seeing them through: progress, precision and Ctrl-C."""

import re
import secrets
from collections.abc import Callable, Iterable
from contextlib import closing
from math import ceil
from typing import TypedDict, TypeVar

from turnwright.bots.play import ROUND_LIMIT
from turnwright.lab.fights.batches import Counts, Job, Totals
from turnwright.lab.fights.workers import Crew, Order, cores
from turnwright.lab.progress import Progress
from turnwright.lab.tables import Result
from turnwright.lab.variants import Variant
from turnwright.table.errors import Refused

FIGHTS = 2000
MOST_FIGHTS = 2**32  # Past this, the numbers of fights would repeat their dice.
MOST_WORKERS = 1024
MOST_ROUNDS = 10_000
FIRST_LOOK = 400  # Fights before `precision` is first judged.

R = TypeVar("R", bound=Result)


class Effort(TypedDict, total=False):
    """The keywords that `simulate`, `compare` and `sweep` share."""

    fights: int | None
    precision: float | str | None
    seed: int | None
    rounds: int
    workers: int | None
    cluster: str | None
    progress: Progress


class Interrupted(KeyboardInterrupt):
    """Ctrl-C. `result` is what is known so far, if any fight had finished."""

    def __init__(self, result: Result | None) -> None:
        super().__init__()
        self.result = result


class Run:
    def __init__(self, effort: Effort) -> None:
        for name in effort.keys() - Effort.__annotations__.keys():
            raise TypeError(f"unexpected keyword argument {name!r}")
        fights, seed, workers = effort.get("fights"), effort.get("seed"), effort.get("workers")
        self.precision = read_precision(effort.get("precision"))
        if fights is None:
            fights = FIGHTS if self.precision is None else MOST_FIGHTS
        self.fights = _within("fights", fights, MOST_FIGHTS)
        self.seed = (secrets.randbits(20) if seed is None else seed) & 0xFFFFFFFF
        self.limit = _within("rounds", effort.get("rounds", ROUND_LIMIT), MOST_ROUNDS)
        self.workers = cores() if workers is None else _within("workers", workers, MOST_WORKERS)
        self.cluster = effort.get("cluster")
        self.progress = effort.get("progress")
        self.interrupted = False

    def play(
        self,
        groups: Iterable[list[Variant]],
        width: Callable[[int, Totals], float],
        conclude: Callable[[list[Totals]], R],
    ) -> R:
        """Play each group. `width` is that of a group's widest interval, given its number."""
        jobs = [
            Job([(each.encounter.book, each.start) for each in group], self.seed, self.limit)
            for group in groups
        ]
        totals = {job: Totals(0, (Counts(),) * len(job.starts)) for job in jobs}
        try:
            with closing(Crew(self.workers, self.cluster)) as crew:
                while orders := self._orders(totals, width):
                    done = sum(each.fights for each in totals.values())
                    goal = done + sum(order.count for order in orders)
                    for job, batch in crew.play(orders):
                        totals[job] = totals[job].then(batch)
                        done += batch.fights
                        if self.progress is not None:
                            self.progress(done, goal)
        except KeyboardInterrupt:
            self.interrupted = True
            known = list(totals.values())
            raise Interrupted(conclude(known) if known[0].fights else None) from None
        return conclude(list(totals.values()))

    def shortfall(self, width: float) -> list[str]:
        """A note, if the run ended before its intervals were narrow enough."""
        short = self.precision is not None and width > self.precision
        return ["The intervals are not yet as narrow as was asked."] if short else []

    def _orders(
        self, totals: dict[Job, Totals], width: Callable[[int, Totals], float]
    ) -> list[Order]:
        """The next stage. It follows from the counts alone, so any crew stops at the same fight."""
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
