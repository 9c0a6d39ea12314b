"""`simulate`: bots play one encounter many times."""

import os
import shlex
import subprocess
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Unpack

from turnwright.bots.play import ROUND_LIMIT
from turnwright.build import BUILD
from turnwright.encounters.placing import Placings
from turnwright.encounters.sheets.rolling import average_hit_points
from turnwright.lab import intervals
from turnwright.lab.budgets import Budget, budget_of
from turnwright.lab.changes import Changes
from turnwright.lab.fights.counts import DRAW, Counts
from turnwright.lab.intervals import Estimate
from turnwright.lab.output.results import Cell, Charts, Result, cells
from turnwright.lab.output.tables import Table, chance, decimal, percent
from turnwright.lab.output.wording import bots_in_words, called
from turnwright.lab.runs import Effort, Run
from turnwright.lab.tolls import Tolls
from turnwright.lab.variants import Given, Variant, load
from turnwright.model.rules import AS_REACTION, Action
from turnwright.model.wording import plural
from turnwright.table.game import Game


def simulate(
    encounter: Given, *, changes: Changes = (), bots: Iterable[str] = (), **effort: Unpack[Effort]
) -> "Simulation":
    """Have bots play an encounter: a path, a bundled example's name, or an encounter's data."""
    run = Run(effort)
    variant = load(encounter, bots, changes)
    return run.play(
        [[variant]],
        lambda _, totals: Simulation(variant, run, totals.counts[0]).width,
        lambda totals: Simulation(variant, run, totals[0].counts[0]),
    )


def replay(
    encounter: Given,
    seed: int,
    fight: int,
    *,
    changes: Changes = (),
    bots: Iterable[str] = (),
    placings: bool = False,
) -> Game:
    """One fight of a simulation, as a game with its log. Fights count from 0."""
    variant = load(encounter, bots, changes)
    start = Placings(variant.start).draw(seed & 0xFFFFFFFF, fight) if placings else variant.start
    average_hit_points(variant.encounter.book, start)
    ready = replace(variant.encounter, state=start)
    return Game.start(ready, seed, (), variant.folder, fight)


@dataclass(frozen=True, repr=False)
class Simulation(Result):
    maker = "simulate"

    variant: Variant
    run: Run
    counts: Counts

    @property
    def fights(self) -> int:
        return self.counts.winners.total()

    @property
    def wins(self) -> dict[str, Estimate]:
        return {side: self._share(team) for side, team in self.variant.sides.items()}

    @property
    def draws(self) -> int:
        return self.counts.winners[DRAW]

    @property
    def outcomes(self) -> dict[str, Estimate]:
        """Each side's wins, and the draws."""
        named = {f"won by {side}": share for side, share in self.wins.items()}
        return named | {"drawn": self._share(DRAW)}

    @property
    def width(self) -> float:
        return max(share.width for share in self.outcomes.values())

    @property
    def rounds(self) -> Estimate:
        return intervals.mean(self.counts.lengths)

    @property
    def attacks_per_fight(self) -> float:
        return self.counts.attacks / self.fights

    def _share(self, team: int) -> Estimate:
        return intervals.share(self.counts.winners[team], self.fights)

    @property
    def deaths(self) -> dict[str, Estimate]:
        """For each side, the share of fights in which a member dies."""
        sides, bereaved = self.variant.sides.items(), self.counts.bereaved
        return {side: intervals.share(bereaved[team], self.fights) for side, team in sides}

    @property
    def defeats(self) -> dict[str, Estimate]:
        """For each side, the share of fights that another side wins."""
        decided, winners = self.fights - self.draws, self.counts.winners
        sides = self.variant.sides.items()
        return {side: intervals.share(decided - winners[t], self.fights) for side, t in sides}

    @property
    def risks(self) -> dict[str, Estimate]:
        """The shares of fights in which the party wins, loses a member, and is wholly beaten."""
        side = self.variant.heroes
        return {"wins": self.wins[side], "death": self.deaths[side], "defeat": self.defeats[side]}

    @property
    def budget(self) -> Budget | None:
        """The fight by the rule set's own measure, if it has one."""
        return budget_of(self.variant)

    @property
    def cost(self) -> Tolls:
        return Tolls(self.variant.encounter.book, self.variant.start, self.counts)

    def tolls(self) -> dict[str, dict[str, Any]]:
        """Each creature's share of deaths, and its mean of hit points left and of all it spends."""
        return self.cost.each()

    def verdict(self) -> list[str]:
        """How deadly it is for the party, or with none for the first side."""
        side, budget = self.variant.heroes, self.budget
        wins, dies, beaten = (chance(each.value) for each in self.risks.values())
        said = (
            f"{called(side).capitalize()} wins {wins} of fights. A member "
            f"{self.variant.words.dies} in {dies}, and it is wholly beaten in {beaten}. "
            f"{self.cost.sentence(side)}"
        )
        return [said.strip(), *([str(budget)] if budget else [])]

    def falls(self) -> dict[str, dict[str, Any]]:
        """How often each creature drops to 0 hit points in a fight, and in which rounds."""
        rounds: dict[int, dict[int, int]] = {}
        for (who, number), times in sorted(self.counts.falls.items()):
            rounds.setdefault(who, {})[number] = times
        found = {}
        for c in self.variant.start.creatures:
            if not c.sheet.is_object:
                own = rounds.get(c.index, {})
                times = sum(own.values())
                found[c.sheet.id] = {
                    "side": c.sheet.side,
                    "per_fight": times / self.fights,
                    "mean_round": sum(n * own[n] for n in own) / times if times else None,
                    "by_round": {str(n): own[n] / self.fights for n in own},
                }
        return found

    def economy(self) -> dict[str, dict[str, dict[str, float]]]:
        """Budgets, actions and reactions: how many in a fight, of all creatures together."""
        counts, rules, fights = self.counts, self.variant.start.rules, self.fights
        used: list[Action] = [
            each for each in rules.actions if counts.taken[each.index] or counts.offered[each.index]
        ]
        actions: dict[str, dict[str, float]] = {}
        for each in used:
            if each.timing != AS_REACTION:  # An activity may share its name with an action.
                entry = actions.setdefault(each.name, {"taken": 0})
                entry["taken"] += counts.taken[each.index] / fights
        return {
            "budgets": {
                each.name: {
                    "used": counts.spent[each.index] / fights,
                    "wasted": counts.wasted[each.index] / fights,
                }
                for each in rules.budgets
                if counts.spent[each.index] or (each.shown and counts.wasted[each.index])
            },
            "actions": actions,
            "reactions": {
                each.name: {
                    "offered": counts.offered[each.index] / fights,
                    "taken": counts.taken[each.index] / fights,
                }
                for each in used
                if each.timing == AS_REACTION
            },
        }

    def chains(self) -> dict[str, float]:
        """The share of chains of each length, where actions are declared."""
        chains = self.counts.chains
        return {str(length): chains[length] / chains.total() for length in sorted(chains)}

    def examples(self) -> dict[str, int]:
        """The first fight with each outcome."""
        teams = [*self.variant.sides.values(), DRAW]
        named = zip(self.outcomes, teams, strict=True)
        return {name: self.counts.examples[t] for name, t in named if t in self.counts.examples}

    def replay_command(self, fight: int) -> str:
        variant = self.variant
        words = [variant.name, "--seed", str(self.run.seed)]
        typed = any(c.manual for c in variant.encounter.state.creatures)
        placings = ["--placings"] * self.run.manner.placings
        if variant.changes or typed or placings:  # `play` takes a file as it is written.
            changes = [word for change in variant.changes for word in ("--set", str(change))]
            words = ["simulate", *words, "--replay", str(fight), *changes, *placings]
        else:
            words = ["play", *words, "--fight", str(fight), "--bot", "all"]
        words = ["turnwright", *words, *(word for bot in variant.bots for word in ("--bot", bot))]
        return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)

    def played(self, each: str = "") -> str:
        return self.run.told(plural(self.fights, "fight") + each)

    def players(self) -> str:
        return bots_in_words(self.variant.players)

    def caveats(self) -> list[str]:
        """What a reader must know before trusting the numbers."""
        notes = self.variant.caveats
        if self.draws:
            limit = plural(self.run.limit, "round")
            notes.append(f"A fight is a draw if nobody is left standing, or after {limit}.")
        if self.draws == self.fights and not self.counts.attacks and not self.counts.falls:
            notes.append(
                "Nobody attacked or fell in any fight. To learn why, play the encounter and type:"
                " options ACTION"
            )
        return notes

    def title(self) -> str:
        changes = "".join(f", {change}" for change in self.variant.changes_in_words)
        return f"{self.variant.encounter.title} ({self.variant.start.rules.title}{changes})"

    def heading(self) -> list[str]:
        return [self.title(), *self.verdict(), self.played(), self.players()]

    def tables(self) -> list[Table]:
        outcomes = [[name, *percent(share)] for name, share in self.outcomes.items()]
        death = self.variant.words.death
        outcomes += [[f"{death} in {side}", *percent(x)] for side, x in self.deaths.items()]
        outcomes.append(["rounds a fight", *decimal(self.rounds)])
        outcomes.append(["attacks a fight", f"{self.attacks_per_fight:.2f}", ""])
        falls = [
            [name, each["side"], f"{each['per_fight']:.2f}", _or_dash(each["mean_round"])]
            for name, each in self.falls().items()
        ]
        economy = {
            kind: [[name, *(f"{n:.2f}" for n in each.values())] for name, each in entries.items()]
            for kind, entries in self.economy().items()
        }
        return [
            Table(["Outcome", "Result", "95% interval"], outcomes),
            Table(["Creature", "Side", "Falls a fight", "Mean round"], falls, 2),
            self.cost.table(),
            Table(["Budget", "Used a fight", "Wasted"], economy["budgets"]),
            Table(["Action", "Taken a fight"], economy["actions"]),
            Table(["Reaction", "Offered a fight", "Taken"], economy["reactions"]),
            Table(["Chain length", "Share"], [[n, f"{x:.1%}"] for n, x in self.chains().items()]),
        ]

    def notes(self) -> list[str]:
        notes = self.caveats() + self.run.notes(self.width)
        if self.variant.name:
            examples = self.examples()
            firsts = "; ".join(f"{name}, fight {number}" for name, number in examples.items())
            notes.append(f"First of each outcome: {firsts}. To see one:")
            notes.append(f"  {self.replay_command(max(examples.values()))}")
            if self.draws and self.run.limit != ROUND_LIMIT:
                notes.append(f"A replay stops after {ROUND_LIMIT} rounds, whatever the limit here.")
        return notes

    def as_data(self) -> dict[str, Any]:
        lengths = self.counts.lengths
        return {
            "fights": self.fights,
            "wins": {
                side: self._share(team).as_data("share") | {"count": self.counts.winners[team]}
                for side, team in self.variant.sides.items()
            },
            "draws": self.draws,
            "deaths": {side: share.as_data("share") for side, share in self.deaths.items()},
            "defeats": {side: share.as_data("share") for side, share in self.defeats.items()},
            "rounds_per_fight": self.rounds.value,
            "attacks_per_fight": self.attacks_per_fight,
            "build": BUILD,
            "title": self.variant.encounter.title,
            "rules": self.variant.start.rules.name,
            "changes": [str(change) for change in self.variant.changes],
            "seed": self.run.seed,
            "placings": self.run.manner.placings,
            "round_limit": self.run.limit,
            "interrupted": self.run.interrupted,
            "bots": self.variant.players,
            "rounds": self.rounds.as_data("mean")
            | {"fights": {str(number): lengths[number] for number in sorted(lengths)}},
            "falls": self.falls(),
            "tolls": self.tolls(),
            "difficulty": budget.as_data() if (budget := self.budget) else None,
            **self.economy(),
            "chains": self.chains(),
            "examples": self.examples(),
            "left_out": self.variant.left_out,
            "warnings": self.variant.warnings,
        }

    def measures(self) -> dict[tuple[str, str], Estimate | float]:
        """Every number, by what it measures and of what."""
        found: dict[tuple[str, str], Estimate | float] = {("fights", ""): self.fights}
        found |= {("wins", side): share for side, share in self.wins.items()}
        found[("draws", "")] = self._share(DRAW)
        found |= {("deaths", side): share for side, share in self.deaths.items()}
        found[("rounds", "")] = self.rounds
        found[("attacks", "")] = self.attacks_per_fight
        for name, each in self.falls().items():
            found[("falls", name)] = each["per_fight"]
            if each["mean_round"] is not None:
                found[("fall round", name)] = each["mean_round"]
        found |= self.cost.measures()
        for kind, entries in self.economy().items():
            for name, numbers in entries.items():
                found |= {(f"{kind[:-1]} {what}", name): n for what, n in numbers.items()}
        return found | {("chain share", length): n for length, n in self.chains().items()}

    def provenance(self) -> list[tuple[str, str, Cell]]:
        """The rows of a spreadsheet that say how its numbers were got."""
        bots = [("bot", side, " and ".join(bots)) for side, bots in self.variant.players.items()]
        left_out = [("left out", "", each) for each in self.variant.left_out]
        return [("seed", "", self.run.seed), *bots, *left_out]

    def charts(self) -> Charts:
        from turnwright.lab.output import charts as draw

        rows = [draw.row(name, share) for name, share in self.outcomes.items()]
        yield "Who wins, with 95% intervals", draw.bars(rows, "share of fights", True)
        yield (
            "How long a fight lasts",
            draw.columns(draw.histogram(self.counts.lengths), "rounds", "share of fights"),
        )
        last = max(self.counts.lengths)
        falls = [
            {"x": number, "y": name, "value": each["by_round"].get(str(number), 0)}
            for name, each in self.falls().items()
            for number in range(1, last + 1)
        ]
        if any(row["value"] for row in falls):
            yield "Who falls, and when", draw.heat_map(falls, "round", None, "of fights", ".0%")
        economy = self.economy()
        shares = [
            draw.row(name, n / sum(each.values()), what)
            for name, each in economy["budgets"].items()
            for what, n in each.items()
        ]
        if shares:
            yield "Budgets, used and wasted", draw.bars(shares, "share", True)
        for kind in ("actions", "reactions"):
            entries = economy[kind].items()
            if rows := [
                draw.row(name, n, what) for name, each in entries for what, n in each.items()
            ]:
                yield kind.capitalize(), draw.bars(rows, "times in a fight", False)
        if rows := [draw.row(int(length), share) for length, share in self.chains().items()]:
            yield "Chain lengths", draw.columns(rows, "actions in a chain", "share of chains")

    def rows(self) -> list[Sequence[Cell]]:
        rows: list[Sequence[Cell]] = [("measure", "of", "value", "low", "high")]
        rows += [(*key, *cells(value)) for key, value in self.measures().items()]
        return rows + [(*row, None, None) for row in self.provenance()]


def _or_dash(number: float | None) -> str:
    return "-" if number is None else f"{number:.1f}"
