"""`verdict`: how deadly a fight is, when the party plays it carefully and when it does not."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Unpack

from turnwright.lab.changes import Changes
from turnwright.lab.fights.counts import Totals
from turnwright.lab.output.results import Cell, Charts, Result, cells
from turnwright.lab.output.tables import Table, chance, percent
from turnwright.lab.output.wording import called
from turnwright.lab.questions.simulation import Simulation
from turnwright.lab.runs import Effort, Run
from turnwright.lab.variants import Given, Variant, load

FIGHTS = 1000
# Each with the least share of defeats, or else of deaths, that earns it under careful play.
GRADES = (("too deadly", 0.25, 0.5), ("deadly", 0.1, 0.2), ("dangerous", 0.02, 0.05))
HARD = 0.5  # A fight that is none of those is hard if it leaves less of the party's hit points.


def verdict(
    encounter: Given, *, changes: Changes = (), bots: Iterable[str] = (), **effort: Unpack[Effort]
) -> "Verdict":
    """Play an encounter with a careful party and with a careless one, on the same dice."""
    run = Run(effort, FIGHTS)
    pair = both_ways(load(encounter, bots, changes))
    return run.play(
        [pair],
        lambda _, totals: Verdict.of(pair, run, totals).width,
        lambda totals: Verdict.of(pair, run, totals[0]),
    )


def both_ways(variant: Variant) -> list[Variant]:
    """With a careful party, and with a careless one."""
    side = variant.heroes
    return [
        replace(variant, bots=(f"{side}=default", *variant.bots)),
        replace(variant, bots=(*variant.bots, f"{side}=charge")),
    ]


@dataclass(frozen=True, repr=False)
class Verdict(Result):
    maker = "verdict"

    careful: Simulation
    careless: Simulation

    @classmethod
    def of(cls, pair: list[Variant], run: Run, totals: Totals) -> "Verdict":
        return cls(*(Simulation(v, run, c) for v, c in zip(pair, totals.counts, strict=True)))

    @property
    def side(self) -> str:
        return self.careful.variant.heroes

    @property
    def dies(self) -> str:
        return self.careful.variant.words.dies

    @property
    def plays(self) -> dict[str, Simulation]:
        return {"careful": self.careful, "careless": self.careless}

    @property
    def width(self) -> float:
        return max(x.width for each in self.plays.values() for x in each.risks.values())

    @property
    def grade(self) -> str:
        careful, risks = self.careful, self.careful.risks
        for name, defeats, deaths in GRADES:
            if risks["defeat"].value >= defeats or risks["death"].value >= deaths:
                return name
        if 2 * careful.draws > careful.fights:
            return "undecided"
        return "hard" if careful.cost.health(self.side) < HARD else "safe"

    def sentence(self) -> str:
        good, bad = (
            {name: chance(x.value) for name, x in each.risks.items()}
            for each in self.plays.values()
        )
        return (
            f"{self.grade.capitalize()}: with careful play, a member of {called(self.side)} "
            f"{self.dies} in {good['death']} of fights and it is wholly beaten in "
            f"{good['defeat']}; with careless play, in {bad['death']} and {bad['defeat']}."
        )

    def summary(self) -> list[str]:
        budget = self.careful.budget
        cost = self.careful.cost.sentence(self.side, "Played carefully,")
        return [self.sentence(), *filter(None, [cost]), *([str(budget)] if budget else [])]

    def heading(self) -> list[str]:
        players = [f"{name.capitalize()}. {each.players()}" for name, each in self.plays.items()]
        return [self.careful.title(), *self.summary(), self.careful.played(" each"), *players]

    def tables(self) -> list[Table]:
        plays = self.plays.values()
        names = {"wins": "wins", "death": f"a member {self.dies}", "defeat": "is wholly beaten"}
        outcomes = [
            [said, *(cell for each in plays for cell in percent(each.risks[name]))]
            for name, said in names.items()
        ]
        outcomes.append(
            ["rounds", *(x for each in plays for x in (f"{each.rounds.value:.1f}", ""))]
        )
        header = [called(self.side).capitalize(), "Careful", "95% interval"]
        tolls = [
            replace(each.cost, side=self.side).table(name.capitalize())
            for name, each in self.plays.items()
        ]
        return [Table([*header, "Careless", "95% interval"], outcomes), *tolls]

    def notes(self) -> list[str]:
        notes = dict.fromkeys(note for each in self.plays.values() for note in each.caveats())
        good, bad = (each.risks["wins"] for each in self.plays.values())
        if bad.low > good.high:
            notes["Here the careless bot does better, so the grade may be too grim."] = None
        return [*notes, *self.careful.run.notes(self.width)]

    def as_data(self) -> dict[str, Any]:
        budget = self.careful.budget
        return {
            "verdict": self.sentence(),
            "grade": self.grade,
            "side": self.side,
            "fights": self.careful.fights,
            "seed": self.careful.run.seed,
            "interrupted": self.careful.run.interrupted,
            "difficulty": budget.as_data() if budget else None,
            **{name: each.as_data() for name, each in self.plays.items()},
        }

    def charts(self) -> Charts:
        from turnwright.lab.output import charts as draw

        plays = self.plays.items()
        rows = [draw.row(n, x, play) for play, each in plays for n, x in each.risks.items()]
        yield "How it ends, with 95% intervals", draw.bars(rows, "share of fights", True)
        rows = [
            draw.row(name, toll["dies"], play)
            for play, each in plays
            for name, toll in replace(each.cost, side=self.side).each().items()
        ]
        yield f"Who {self.dies}", draw.bars(rows, "share of fights", True)

    def rows(self) -> list[Sequence[Cell]]:
        rows: list[Sequence[Cell]] = [("play", "measure", "of", "value", "low", "high")]
        for play, each in self.plays.items():
            rows += [(play, *key, *cells(value)) for key, value in each.measures().items()]
            rows += [(play, *row, None, None) for row in each.provenance()]
        return rows
