"""`compare`: two variants of a fight, played with the same dice."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Unpack

from turnwright.build import BUILD
from turnwright.encounters.encounter import may_be_encounter
from turnwright.lab import intervals, pairs
from turnwright.lab.changes import Change, Changes, read_changes
from turnwright.lab.fights.counts import DRAW, Totals
from turnwright.lab.intervals import Estimate
from turnwright.lab.output.results import Cell, Charts, Result, cells
from turnwright.lab.output.tables import Table, decimal, percent
from turnwright.lab.questions.simulation import Simulation
from turnwright.lab.runs import Effort, Run
from turnwright.lab.variants import Given, Variant, load, read_document
from turnwright.language.files.document import slug
from turnwright.language.rules import bundled_rules
from turnwright.language.rules.layering.layers import is_file, rules_file
from turnwright.table.errors import Refused

NO_DIFFERENCE = "no difference shown"


def compare(
    encounter: Given,
    first: Given | list[str],
    second: Given | list[str] | None = None,
    *,
    changes: Changes = (),
    bots: Iterable[str] = (),
    **effort: Unpack[Effort],
) -> "Comparison":
    """Compare an encounter with a variant of it, or else two of its variants with each other.

    A variant is another encounter, a rule set or rules file, or changes. `changes` are made to
    both.
    """
    run, shared = Run(effort), read_changes(changes)
    if not isinstance(encounter, dict) and _is_rules(encounter):
        message = f"Rules need a fight to be compared in: compare ENCOUNTER {encounter} {first}"
        raise Refused("syntax", message)
    base = load(encounter, bots).changed(shared)
    pair = [_vary(base, shared, each) for each in (first, second) if each is not None]
    if second is None:
        pair.insert(0, (base.name or "as given", base))
    (name_a, a), (name_b, b) = pair

    def conclude(totals: Totals) -> Comparison:
        first, second = (Simulation(v, run, c) for v, c in zip((a, b), totals.counts, strict=True))
        return Comparison(first, second, (name_a, name_b), totals)

    return run.play([[a, b]], lambda _, each: conclude(each).width, lambda each: conclude(each[0]))


def _vary(base: Variant, shared: list[Change], given: Given | list[str]) -> tuple[str, Variant]:
    if isinstance(given, dict) and "creatures" in given:
        other = load(given, base.bots).changed(shared)
        return other.encounter.title, other
    if isinstance(given, Mapping | list):
        changes = read_changes(given)
    elif "=" in str(given) and not is_file(Path(given)):
        changes = read_changes(str(given).split(";"))
    elif _is_rules(given):
        # The shared changes may be house rules, which a change of rules would drop.
        again = [change for change in shared if change.path[0] == "rules" and change.path[1:]]
        return str(given), base.changed([Change("rules", str(given)), *again])
    else:
        return str(given), load(given, base.bots).changed(shared)
    return "; ".join(map(str, changes)), base.changed(changes)


def _is_rules(name: str | Path) -> bool:
    if not is_file(Path(name)):
        return slug(str(name)) in bundled_rules() or rules_file(Path(name)) is not None
    return not may_be_encounter(read_document(name)[0])


@dataclass(frozen=True, repr=False)
class Comparison(Result):
    """Each difference is B less A."""

    maker = "compare"

    a: Simulation
    b: Simulation
    names: tuple[str, str]
    totals: Totals

    @property
    def wins(self) -> dict[str, Estimate]:
        a, b = self.a.variant.sides, self.b.variant.sides
        return {side: self._difference(a.get(side), b.get(side)) for side in a | b}

    @property
    def draws(self) -> Estimate:
        return self._difference(DRAW, DRAW)

    @property
    def deaths(self) -> dict[str, Estimate]:
        a, b = self.a.variant.sides, self.b.variant.sides
        return {side: pairs.deaths(self.totals, 1, a.get(side), b.get(side)) for side in a | b}

    @property
    def rounds(self) -> Estimate:
        return intervals.mean(self.totals.longer)

    @property
    def outcomes(self) -> dict[str, Estimate]:
        return {f"won by {side}": each for side, each in self.wins.items()} | {"drawn": self.draws}

    @property
    def width(self) -> float:
        return max(each.width for each in self.outcomes.values())

    @property
    def differs(self) -> bool:
        """Whether a difference in who wins is shown."""
        return any(each.excludes_zero for each in self.outcomes.values())

    def _difference(self, team_a: int | None, team_b: int | None) -> Estimate:
        return pairs.wins(self.totals, 1, team_a, team_b)

    def verdict(self) -> str:
        shown = {name: each for name, each in self.outcomes.items() if each.excludes_zero}
        if not shown:
            most = max(max(-each.low, each.high) for each in self.outcomes.values())
            return f"Who wins: {NO_DIFFERENCE}. Any is likely under {most * 100:.3g} points."
        name = max(shown, key=lambda name: abs(shown[name].value))
        value, interval = percent(shown[name], "+", "")
        often = "more" if shown[name].value > 0 else "less"
        return f"In B, fights are {name} {often} often: {value} points ({interval})."

    def heading(self) -> list[str]:
        a, b = self.a.players(), self.b.players()
        titles = dict.fromkeys(each.variant.encounter.title for each in (self.a, self.b))
        return [
            " and ".join(titles),
            f"A: {self.names[0]} ({self.a.variant.start.rules.title}). {a}",
            f"B: {self.names[1]} ({self.b.variant.start.rules.title}). {b}",
            self.a.played(" each, with the same dice"),
            self.verdict(),
        ]

    def tables(self) -> list[Table]:
        def said(difference: Estimate) -> str:
            moved = "higher in B" if difference.value > 0 else "lower in B"
            return moved if difference.excludes_zero else NO_DIFFERENCE

        both, outcomes = (self.a, self.b), []
        for name, each in self.outcomes.items():
            shares = [percent(x.outcomes[name])[0] if name in x.outcomes else "-" for x in both]
            outcomes.append([name, *shares, *percent(each, "+", ""), said(each)])
        for side, each in self.deaths.items():
            shares = [percent(x.deaths[side])[0] if side in x.deaths else "-" for x in both]
            outcomes.append(
                [
                    f"{self.a.variant.words.death} in {side}",
                    *shares,
                    *percent(each, "+", ""),
                    said(each),
                ]
            )
        lengths = [decimal(each.rounds)[0] for each in both]
        outcomes.append(["rounds a fight", *lengths, *decimal(self.rounds, "+"), said(self.rounds)])
        dies = self.a.variant.words.dies
        rest = [
            [
                dies if key[0] == "dies" else key[0],
                key[1],
                *("-" if n is None else f"{n:.2f}" for n in (a, b)),
            ]
            for key, a, b in self._measures()
            if not isinstance(a, Estimate) and not isinstance(b, Estimate)
            if key[0] not in ("fights", "fall round")
        ]
        return [
            Table(["Outcome", "A", "B", "B - A", "95% interval", ""], outcomes),
            Table(["In a fight", "", "A", "B"], rest, 2),
        ]

    def _measures(
        self,
    ) -> list[tuple[tuple[str, str], Estimate | float | None, Estimate | float | None]]:
        a, b = self.a.measures(), self.b.measures()
        kinds = list(dict.fromkeys(kind for kind, _ in a | b))
        keys = sorted(a | b, key=lambda key: kinds.index(key[0]))
        return [(key, a.get(key), b.get(key)) for key in keys]

    def notes(self) -> list[str]:
        a, b = self.a.caveats(), self.b.caveats()
        notes = [note if note in b else f"A: {note}" for note in a]
        return notes + [f"B: {note}" for note in b if note not in a] + self.a.run.notes(self.width)

    def as_data(self) -> dict[str, Any]:
        return {
            "fights": self.totals.fights,
            "verdict": self.verdict(),
            "differs": self.differs,
            "wins": {side: each.as_difference() for side, each in self.wins.items()},
            "draws": self.draws.as_difference(),
            "deaths": {side: each.as_difference() for side, each in self.deaths.items()},
            "rounds": self.rounds.as_difference(),
            "seed": self.a.run.seed,
            "build": BUILD,
            "interrupted": self.a.run.interrupted,
            "a": {"name": self.names[0]} | self.a.as_data(),
            "b": {"name": self.names[1]} | self.b.as_data(),
        }

    def charts(self) -> Charts:
        from turnwright.lab.output import charts as draw

        both = {"A": self.a, "B": self.b}
        rows = [draw.row(name, each) for name, each in self.outcomes.items()]
        yield "The difference, with 95% intervals", draw.differences(rows)
        rows = [
            draw.row(n, x, label) for label, each in both.items() for n, x in each.outcomes.items()
        ]
        yield "Who wins", draw.bars(rows, "share of fights", True)
        rows = [
            row
            for label, each in both.items()
            for row in draw.histogram(each.counts.lengths, label)
        ]
        yield "How long a fight lasts", draw.columns(rows, "rounds", "share of fights")
        for kind in ("falls", "action taken", "reaction taken"):
            rows = [
                draw.row(name, value, label)
                for label, each in both.items()
                for (what, name), value in each.measures().items()
                if what == kind
            ]
            if rows:
                yield (
                    kind.replace(" ", "s ").capitalize(),
                    draw.bars(rows, "times in a fight", False),
                )

    def rows(self) -> list[Sequence[Cell]]:
        paired = {("wins", side): each for side, each in self.wins.items()}
        paired |= {("deaths", side): each for side, each in self.deaths.items()}
        paired |= {("draws", ""): self.draws, ("rounds", ""): self.rounds}
        rows: list[Sequence[Cell]] = [("measure", "of", "a", "b", "difference", "low", "high")]
        for key, a, b in self._measures():
            rows.append((*key, cells(a)[0], cells(b)[0], *cells(paired.get(key))))
        blank = (None, None, None)
        rows.append(("variant", "", *self.names, *blank))
        rows += [(what, of, value, None, *blank) for what, of, value in self.a.provenance()]
        return rows + [(what, of, None, value, *blank) for what, of, value in self.b.provenance()]
