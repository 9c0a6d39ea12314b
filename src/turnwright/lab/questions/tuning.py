"""`tune`: searching a count, or any other number, for a wanted share of wins or risk."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Unpack

from turnwright.lab.changes import Change, Changes
from turnwright.lab.fights.batches import Job
from turnwright.lab.fights.counts import Totals
from turnwright.lab.fights.workers import Order, Workers
from turnwright.lab.intervals import Estimate
from turnwright.lab.output.tables import chance
from turnwright.lab.output.wording import called
from turnwright.lab.questions.simulation import Simulation
from turnwright.lab.questions.sweeps import MOST_POINTS, Sweep, read_values, typed
from turnwright.lab.runs import Effort, Run
from turnwright.lab.variants import Given, Variant, load
from turnwright.language.files.mistakes import InvalidFile
from turnwright.table.errors import Refused

FIGHTS = 1000
GLANCES = (50, 200)  # A value that is far from the aim is given no more fights than this.
MOST_COUNT = 50  # Where no range is given.
SAID = {
    "wins": ("{side} wins at least {aim} of fights", "it wins {share}"),
    "death": ("a member of {side} {dies} in at most {aim} of fights", "one {dies} in {share}"),
    "defeat": ("{side} is wholly beaten in at most {aim} of fights", "it is beaten in {share}"),
}


@dataclass(frozen=True)
class Aim:
    """At least this share of wins, or at most this share of deaths or defeats."""

    measure: str
    share: float

    def found(self, result: Simulation) -> Estimate:
        return result.risks[self.measure]

    def margin(self, result: Simulation) -> float:
        """It is met unless this is below 0."""
        return (self.found(result).value - self.share) * (1 if self.measure == "wins" else -1)


def tune(
    encounter: Given,
    key: str,
    values: Iterable[object] | None = None,
    *,
    wins: float | str | None = None,
    death: float | str | None = None,
    defeat: float | str | None = None,
    changes: Changes = (),
    bots: Iterable[str] = (),
    **effort: Unpack[Effort],
) -> "Tuning":
    """Find where a fight stops meeting an aim: `tune("ambush", "bandit.count", wins="75%")`.

    `values`, by default from 1 up, are taken to make it steadily harder or steadily easier.
    """
    run, aim = Run(effort, FIGHTS), _read_aim({"wins": wins, "death": death, "defeat": defeat})
    key, equals, written = (part.strip() for part in key.partition("="))
    search = _Search(load(encounter, bots, changes), run, aim, key)
    if equals or values is not None:
        search.values = _read_range(written if equals else values or ())
    else:
        search.values = search.all_that_load()
    with run.working(lambda: search.result(None) if search.points() else None) as workers:
        return search.result(search.seek(workers))


def _read_aim(given: dict[str, float | str | None]) -> Aim:
    aims = [(measure, share) for measure, share in given.items() if share is not None]
    if len(aims) != 1:
        raise Refused("syntax", "Give one aim: --wins 75%, --death 10% or --defeat 5%.")
    measure, written = aims[0]
    found = re.fullmatch(r"(\d*[.,]?\d+)\s*(%?)", str(written).strip())
    share = float(found[1].replace(",", ".")) / (100 if found[2] else 1) if found else 0
    if not 0 < share < 1:
        message = f'An aim is a share between 0% and 100%, such as 75%; not "{written}".'
        raise Refused("syntax", message)
    return Aim(measure, share)


def _read_range(given: Iterable[object]) -> list[str]:
    values = read_values(given)
    if not 2 <= len(values) <= MOST_POINTS:
        hint = "For more, give a step: 10..5000:10."
        raise Refused("syntax", f"Give from 2 to {MOST_POINTS:,} values to search. {hint}")
    return values


def _last(low: int, high: int, holds: Callable[[int], bool]) -> int:
    """The last place at which it holds, given that it does at `low` and does not at `high`."""
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if holds(middle) else (low, middle)
    return low


class _Search:
    def __init__(self, base: Variant, run: Run, aim: Aim, key: str) -> None:
        self.base, self.run, self.aim, self.key = base, run, aim, key
        self.values: list[str] = []
        self.tried: dict[int, tuple[Variant, Job]] = {}  # By place among the values.
        self.totals: dict[Job, Totals] = {}

    def all_that_load(self) -> list[str]:
        """The numbers from 1 up, as far as there is such a level, or room on the map."""

        def loads(number: int) -> bool:
            try:
                return self.base.changed([Change(self.key, str(number))]) is not None
            except InvalidFile:
                return False

        self.base.changed([Change(self.key, "1")])
        most = MOST_COUNT if Change(self.key, "").path[-1] == "count" else MOST_POINTS
        return [str(n) for n in range(1, (most if loads(most) else _last(1, most, loads)) + 1)]

    def at(self, place: int) -> Simulation:
        variant, job = self.tried[place]
        return Simulation(variant, self.run, self.totals[job].counts[0])

    def points(self) -> dict[tuple[str, ...], Simulation]:
        played = [n for n, (_, job) in sorted(self.tried.items()) if self.totals[job].fights]
        return {(self.values[n],): self.at(n) for n in played}

    def meets(self, workers: Workers, place: int, fully: bool = False) -> bool:
        if place not in self.tried:
            variant = self.base.changed([Change(self.key, self.values[place])])
            self.tried[place] = variant, self.run.job([variant])
            self.totals[self.tried[place][1]] = Totals()
        variant, job = self.tried[place]
        for goal in () if fully else GLANCES:
            done = self.totals[job].fights
            if (count := min(goal, self.run.fights) - done) > 0:
                self.run.carry_out(workers, self.totals, [Order(job, done, count)])
            if abs(self.aim.margin(self.at(place))) > self.aim.found(self.at(place)).width:
                break
        else:
            self.run.finish(
                workers, self.totals, lambda *_: self.aim.found(self.at(place)).width, job
            )
        return self.aim.margin(self.at(place)) >= 0

    def seek(self, workers: Workers) -> list[int]:
        """The places of the values on either side of the aim, or else of the one that is best."""
        while True:
            found = self.bracket(workers)
            glanced = [self.meets(workers, place) for place in found]
            if glanced == [self.meets(workers, place, fully=True) for place in found]:
                return found

    def bracket(self, workers: Workers) -> list[int]:
        first, last = self.meets(workers, 0), len(self.values) - 1
        low = high = 0
        while self.meets(workers, high) == first:
            if high == last or self.recedes(high):
                best = max(self.tried, key=lambda n: self.aim.margin(self.at(n)))
                return [high if first else best]
            low, high = high, min(last, 2 * high + 1)  # Large numbers are slow to play.
        low = _last(low, high, lambda place: self.meets(workers, place) == first)
        return [low, low + 1] if first else [low + 1, low]

    def recedes(self, place: int) -> bool:
        """Whether the values are plainly leading away from the aim."""
        start, now = self.at(0), self.at(place)
        a, b = self.aim.found(start), self.aim.found(now)
        is_plain = a.high < b.low or b.high < a.low
        return is_plain and abs(self.aim.margin(now)) > abs(self.aim.margin(start))

    def result(self, found: Sequence[int] | None) -> "Tuning":
        ends = [self.values[place] for place in found or ()]
        return Tuning(
            self.base, {self.key: [at for (at,) in self.points()]}, self.points(), self.aim, ends
        )


@dataclass(frozen=True, repr=False)
class Tuning(Sweep):
    maker = "tune"

    aim: Aim
    ends: list[str]  # The value that meets the aim, and its neighbour that does not; or the best.

    @property
    def key(self) -> str:
        return next(iter(self.axes))

    @property
    def value(self) -> Any:
        """The answer, or None if no value that was tried meets the aim."""
        meets = self.ends and self.aim.margin(self.points[self.ends[0],]) >= 0
        return typed(self.ends[0]) if meets else None

    def sentence(self) -> str:
        if not self.ends:
            return "The search was stopped before it had an answer."
        wanted, got = SAID[self.aim.measure]
        side, dies, tried = called(self.base.heroes), self.base.words.dies, self.axes[self.key]
        wanted = wanted.format(side=side, dies=dies, aim=f"{self.aim.share * 100:g}%")
        shares = [chance(self.aim.found(self.points[at,]).value) for at in self.ends]
        found = "; ".join(
            f"with {at}, {got.format(share=x, dies=dies)}"
            for at, x in zip(self.ends, shares, strict=True)
        )
        span = f"{self.key} from {tried[0]} to {tried[-1]}"
        if self.value is None:
            return f"There is no {span} at which {wanted}. At best, {found}."
        if len(self.ends) == 1:
            return f"At every {span} that was tried, {wanted}: {found}."
        rising = tried.index(self.ends[0]) < tried.index(self.ends[1])
        if type(typed(tried[0])) is type(typed(tried[-1])) is int and int(tried[0]) > int(
            tried[-1]
        ):
            rising = not rising
        bound = "Up to" if rising else "From"
        return f"{bound} {self.key}={self.ends[0]}, {wanted}: {found}."

    def heading(self) -> list[str]:
        title, _, *players = super().heading()
        most = max(self.points.values(), key=lambda each: each.fights)
        return [title, self.sentence(), most.played(" at most for a value"), *players]

    def notes(self) -> list[str]:
        shares = {at: self.aim.found(self.points[at,]) for at in self.ends}
        close = [at for at, x in shares.items() if x.low < self.aim.share < x.high]
        notes = [f"{self.key}={at} is too near the aim to be sure of its side." for at in close]
        return (
            notes
            + self.caveats()
            + self.first.run.notes(max([0, *(x.width for x in shares.values())]))
        )

    def as_data(self) -> dict[str, Any]:
        aim = {self.aim.measure: self.aim.share}
        answer = {"key": self.key, "value": self.value, "aim": aim, "verdict": self.sentence()}
        return answer | super().as_data()
