"""`sweep`: one or two parameters, each over a range of values."""

import itertools
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import prod
from typing import Any, Unpack

from turnwright.build import BUILD
from turnwright.lab.changes import Change, Changes, as_yaml, split
from turnwright.lab.fights.counts import Totals
from turnwright.lab.output.results import Cell, Charts, Result, cells
from turnwright.lab.output.tables import Table, decimal, percent
from turnwright.lab.questions.simulation import Simulation
from turnwright.lab.runs import Effort, Run
from turnwright.lab.variants import Given, Variant, load
from turnwright.language.files.document import read_yaml
from turnwright.table.errors import Refused

MOST_POINTS = 1000
RANGE = re.compile(
    r"(.*\w[-+d]|d)??([-+]?\d{1,9})\s*\.\.\s*([-+]?\d{1,9})(?:\s*:\s*(\d{1,9}))?(d.*)?"
)
ITEM = re.compile(r"(?:\[[^\]]*\]|\{[^}]*\}|[^,])+")


def sweep(
    encounter: Given,
    parameters: Mapping[str, Iterable[object]] | Iterable[str],
    *,
    changes: Changes = (),
    bots: Iterable[str] = (),
    **effort: Unpack[Effort],
) -> "Sweep":
    """Simulate at each value: `{"goblin.count": range(1, 7)}`, or `"goblin.count=1..6"`."""
    run, axes = Run(effort), _read_axes(parameters)
    base = load(encounter, bots, changes)
    places = list(itertools.product(*axes.values()))
    variants = [base.changed(map(Change, axes, place)) for place in places]

    def point(number: int, totals: Totals) -> Simulation:
        return Simulation(variants[number], run, totals.counts[0])

    def conclude(totals: list[Totals]) -> Sweep:
        points = {places[n]: point(n, each) for n, each in enumerate(totals) if each.fights}
        return Sweep(base, axes, points)

    return run.play([[each] for each in variants], lambda n, each: point(n, each).width, conclude)


def _read_axes(given: Mapping[str, Iterable[object]] | Iterable[str]) -> dict[str, list[str]]:
    pairs: list[tuple[str, Iterable[object]]]
    if isinstance(given, Mapping):
        pairs = list(given.items())
    else:
        pairs = [split(text) for text in ([given] if isinstance(given, str) else given)]
    axes = {key: read_values(values) for key, values in pairs}
    if not 1 <= len(axes) == len(pairs) <= 2:
        message = "Sweep one parameter or two different ones, such as goblin.count=1..6."
        raise Refused("syntax", message)
    if not 1 <= prod(map(len, axes.values())) <= MOST_POINTS:
        raise Refused("syntax", f"A sweep has from 1 to {MOST_POINTS:,} points.")
    return axes


def read_values(given: Iterable[object]) -> list[str]:
    """Each once, as YAML. It stops just past the most that there can be."""
    values = _spelt_out(given) if isinstance(given, str) else given
    return list(dict.fromkeys(map(as_yaml, itertools.islice(values, MOST_POINTS + 1))))


def _spelt_out(text: str) -> Iterable[object]:
    """`1..6`, `10..50:10` or `1d6,1d8`. A range can be a part of dice: `2d6+0..5`, `1..8d6`."""
    for item in filter(None, (each.strip() for each in ITEM.findall(text))):
        if found := RANGE.fullmatch(item):
            first, last, step = int(found[2]), int(found[3]), int(found[4] or 1)
            if step == 0:
                raise Refused("syntax", f'The step of "{item}" cannot be 0.')
            way = 1 if first <= last else -1
            for number in range(first, last + way, step * way):
                yield f"{found[1] or ''}{number}{found[5] or ''}"
        else:
            yield item


def typed(value: str) -> Any:
    """A parameter's value as the number or truth that it is, or else as it was written."""
    plain = read_yaml(value, "change").plain()
    return plain if isinstance(plain, int | float) else value


@dataclass(frozen=True, repr=False)
class Sweep(Result):
    maker = "sweep"

    base: Variant
    axes: dict[str, list[str]]
    points: dict[tuple[str, ...], Simulation]

    @property
    def first(self) -> Simulation:
        return next(iter(self.points.values()))

    @property
    def outcomes(self) -> list[str]:
        """Each side's wins, and draws if there were any."""
        points = self.points.values()
        sides = dict.fromkeys(f"won by {side}" for each in points for side in each.wins)
        return [*sides, *(["drawn"] if any(each.draws for each in points) else [])]

    def heading(self) -> list[str]:
        changes = "".join(f", {change}" for change in self.base.changes_in_words)
        same = len({each.fights for each in self.points.values()}) == 1
        return [
            f"{self.base.encounter.title}{changes}, by {' and '.join(self.axes)}",
            self.first.played(" at each point" if same else " at the first point"),
            *dict.fromkeys(each.players() for each in self.points.values()),
        ]

    def tables(self) -> list[Table]:
        lead, *others = self.outcomes
        rows = [
            [
                *place,
                *(percent(each.outcomes[lead]) if lead in each.outcomes else ["-", "-"]),
                *(percent(each.outcomes[n])[0] if n in each.outcomes else "-" for n in others),
                percent(each.deaths[each.variant.heroes])[0],
                decimal(each.rounds)[0],
                f"{each.fights:,}",
            ]
            for place, each in self.points.items()
        ]
        death = f"{self.first.variant.words.death} in {self.first.variant.heroes}"
        header = [*self.axes, lead, "95% interval", *others, death, "rounds", "fights"]
        return [Table(header, rows, len(self.axes))]

    def caveats(self) -> list[str]:
        return list(dict.fromkeys(n for each in self.points.values() for n in each.caveats()))

    def notes(self) -> list[str]:
        widest = max(each.width for each in self.points.values())
        return self.caveats() + self.first.run.notes(widest)

    def as_data(self) -> dict[str, Any]:
        return {
            "parameters": {key: list(map(typed, values)) for key, values in self.axes.items()},
            "seed": self.first.run.seed,
            "build": BUILD,
            "interrupted": self.first.run.interrupted,
            "points": [
                {"at": dict(zip(self.axes, map(typed, place), strict=True))} | each.as_data()
                for place, each in self.points.items()
            ],
        }

    def charts(self) -> Charts:
        return self._curves() if len(self.axes) == 1 else self._heat_maps()

    def _curves(self) -> Charts:
        from turnwright.lab.output import charts as draw

        (key, values), points = next(iter(self.axes.items())), self.points.items()
        numeric = all(type(typed(value)) in (int, float) for value in values)
        wins = [
            draw.row(typed(at) if numeric else at, each.outcomes[name], name)
            for name in self.outcomes
            for (at,), each in points
            if name in each.outcomes
        ]
        wins += [
            draw.row(
                typed(at) if numeric else at,
                each.deaths[side],
                f"{each.variant.words.death} in {side}",
            )
            for (at,), each in points
            if (side := self.first.variant.heroes) in each.deaths
        ]
        rounds = [draw.row(typed(at) if numeric else at, each.rounds) for (at,), each in points]
        for caption, rows, title in (
            ("Who wins, with 95% intervals", wins, "share of fights"),
            ("How long a fight lasts", rounds, "rounds"),
        ):
            shares = rows is wins
            yield (
                caption,
                draw.curve(rows, key, title, shares) if numeric else draw.bars(rows, title, shares),
            )

    def _heat_maps(self) -> Charts:
        from turnwright.lab.output import charts as draw

        across, down = self.axes
        points = self.points.items()
        for name in self.outcomes:
            rows = [
                {"x": x, "y": y, "value": each.outcomes[name].value}
                for (x, y), each in points
                if name in each.outcomes
            ]
            yield (
                f"Share of fights: {name}",
                draw.heat_map(rows, across, down, "share", ".0%", True),
            )
        rows = [{"x": x, "y": y, "value": each.rounds.value} for (x, y), each in points]
        yield "How long a fight lasts", draw.heat_map(rows, across, down, "rounds", ".1f")

    def rows(self) -> list[Sequence[Cell]]:
        """One row for each point."""
        records = []
        for place, each in self.points.items():
            record: dict[str, Cell] = dict(zip(self.axes, map(typed, place), strict=True))
            for key, value in each.measures().items():
                name = " ".join(filter(None, key))
                columns = zip((name, f"{name} low", f"{name} high"), cells(value), strict=True)
                record |= {column: cell for column, cell in columns if cell is not None}
            for what, of, cell in each.provenance():
                name = f"{what} {of}".strip()
                record[name] = f"{record[name]}; {cell}" if name in record else cell
            records.append(record)
        header = list(dict.fromkeys(name for record in records for name in record))
        return [header, *([record.get(name) for name in header] for record in records)]
