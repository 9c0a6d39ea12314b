"""`day`: one party through several fights, with its wounds and what it has spent."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Unpack

from turnwright.build import BUILD
from turnwright.lab import intervals
from turnwright.lab.changes import Changes, read_changes
from turnwright.lab.fights.batches import Job, Start
from turnwright.lab.fights.counts import DRAW, Counts, Totals
from turnwright.lab.fights.days import LOST, WON, Days
from turnwright.lab.intervals import Estimate
from turnwright.lab.output.results import Cell, Charts, Result, cells
from turnwright.lab.output.tables import Table, chance, percent
from turnwright.lab.output.wording import Words, bots_in_words
from turnwright.lab.runs import Effort, Run
from turnwright.lab.tolls import Tolls
from turnwright.lab.variants import Given, Variant, load, read_orders
from turnwright.language.files.document import slug
from turnwright.language.files.mistakes import InvalidFile
from turnwright.language.rules.layering.layers import is_file
from turnwright.language.rules.layering.mentions import Mentions
from turnwright.model.rules import BY_NARRATOR
from turnwright.model.sheets import PARTY
from turnwright.model.wording import listed, plural
from turnwright.saves import snapshots
from turnwright.table.commands import forms
from turnwright.table.errors import Refused
from turnwright.table.play import group, refusing
from turnwright.table.travel import travellers

DAYS = 500
MOST_STEPS = 40
RESTS = {"short-rest": "short", "short": "short", "long-rest": "long", "long": "long"}


def day(
    steps: Iterable[Given],
    *,
    changes: Changes = (),
    bots: Iterable[str] = (),
    **effort: Unpack[Effort],
) -> "Day":
    """Take the first encounter's party through them all: `["mill", "short-rest", "barrow"]`.

    A change or a bot is for every encounter that has whom it names. `fights` counts days.
    """
    run = Run(effort, DAYS)
    variants, days = _plan(steps, changes, bots, run)

    def conclude(totals: Totals) -> Day:
        return Day(variants, days.rests, run, totals)

    jobs = [Job(_under_one_book(variants), days)]
    return run.play_jobs(jobs, lambda _, each: conclude(each).width, lambda each: conclude(each[0]))


def replay_day(
    steps: Iterable[Given],
    number: int,
    *,
    changes: Changes = (),
    bots: Iterable[str] = (),
    **effort: Unpack[Effort],
) -> list[str]:
    """The log of one of the days that `day` plays with the same `seed`. They count from 0."""
    variants, days = _plan(steps, changes, bots, Run(effort))
    with refusing():
        return days.tell(_under_one_book(variants), number & 0xFFFFFFFF)


def _plan(
    steps: Iterable[Given], changes: Changes, bots: Iterable[str], run: Run
) -> tuple[list[Variant], Days]:
    given, rests = _read_steps([steps] if isinstance(steps, str | Path | dict) else list(steps))
    variants = [replace(load(each, ()), awaits_party=n > 0) for n, each in enumerate(given)]
    for change in read_changes(changes):
        variants = _wherever(variants, lambda each: each.changed([change]))  # noqa: B023
    for order in read_orders(bots):
        variants = _wherever(variants, lambda each: _played_by(each, order))  # noqa: B023
    _check(variants)
    rules = variants[0].start.rules
    if any(rests) and forms.named(variants[0].start, "rest", BY_NARRATOR) is None:
        raise Refused("not-allowed", f"{rules.title} has no rests: it has no `gm rest`.")
    run.check(variants)
    return variants, Days(run.seed, run.limit, run.manner.placings, rests=rests)


def _read_steps(steps: list[Given]) -> tuple[list[Given], tuple[tuple[str, ...], ...]]:
    """The encounters, and the rests after each but the last."""
    if len(steps) > MOST_STEPS:
        raise Refused("syntax", f"A day has at most {MOST_STEPS} fights and rests.")
    fights: list[Given] = []
    rests: list[list[str]] = [[]]
    for step in steps:
        if isinstance(step, str) and slug(step) in RESTS and not is_file(Path(step)):
            rests[-1].append(RESTS[slug(step)])
        elif step == "rest" and not is_file(Path("rest")):
            raise Refused("syntax", "Say which rest: short-rest or long-rest.")
        else:
            fights.append(step)
            rests.append([])
    if not fights or rests[0] or rests[-1]:
        hint = "such as: mill short-rest barrow"
        raise Refused("syntax", f"A day begins and ends with an encounter, {hint}")
    return fights, tuple(map(tuple, rests[1:-1]))


def _wherever(variants: list[Variant], alter: Callable[[Variant], Variant]) -> list[Variant]:
    """Alter each that knows the name. It is a mistake if none does, or for any other cause."""
    altered = list(variants)
    for n, variant in enumerate(variants):
        try:
            altered[n] = alter(variant)
        except InvalidFile as error:
            if not error.mistakes[0].cause.startswith("unknown creature or side"):
                raise
        except Refused as error:
            if error.code != "unknown":
                raise
    if all(new is old for new, old in zip(altered, variants, strict=True)):
        alter(variants[0])
    return altered


def _played_by(variant: Variant, order: str) -> Variant:
    group(variant.encounter.state, order.lower().partition("=")[0])
    return replace(variant, bots=(*variant.bots, order))


def _check(variants: list[Variant]) -> None:
    first = variants[0]
    if not travellers(first.start):
        message = f"{first.encounter.title} has no party. Give its members side: party."
        raise Refused("not-allowed", message)
    ids = {c.sheet.id for c in travellers(first.start)}
    for each in variants[1:]:
        title = each.encounter.title
        foes = [c for c in each.start.creatures if c.team and c.sheet.side != PARTY and not c.gone]
        if each.encounter.book.layers != first.encounter.book.layers:
            hint = "To give all the same, add: --set rules=NAME"
            raise Refused("not-allowed", f"{title} has other rules than the first fight. {hint}")
        if not foes:
            raise Refused("not-allowed", f"{title} has nobody for the party to fight.")
        for name in sorted(ids & {c.sheet.id for c in foes}):
            raise Refused(
                "not-allowed", f"The id \"{name}\" is both the party's and a foe's in {title}."
            )


def _under_one_book(variants: list[Variant]) -> list[Start]:
    """Each has compiled only the part of the rules that it names."""
    taken = {place for each in variants for place in each.encounter.book.taken}
    return [
        snapshots.under_more(each.encounter.book, each.start, Mentions(places=set(taken)))
        for each in variants
    ]


@dataclass(frozen=True, repr=False)
class Day(Result):
    maker = "day"

    variants: list[Variant]
    rests: tuple[tuple[str, ...], ...]
    run: Run
    totals: Totals

    @property
    def days(self) -> int:
        return self.totals.fights

    @property
    def words(self) -> Words:
        return self.variants[0].words

    @property
    def risks(self) -> dict[str, Estimate]:
        """The shares of days on which it wins every fight, a member dies, and it is beaten."""
        whole = self.totals.counts[-1]
        counts = {
            "wins": whole.winners[WON],
            "death": whole.bereaved[WON],
            "defeat": whole.winners[LOST],
        }
        return {name: intervals.share(count, self.days) for name, count in counts.items()}

    @property
    def width(self) -> float:
        return max(each.width for each in self.risks.values())

    def cost(self, counts: Counts) -> Tolls:
        first = self.variants[0]
        return Tolls(first.encounter.book, first.start, counts, PARTY)

    @property
    def fights(self) -> list[dict[str, Any]]:
        """How each fight goes, on the days that get as far as it."""
        found = []
        for variant, counts, rests in zip(
            self.variants, self.totals.counts, [*self.rests, ()], strict=False
        ):
            reached, cost = counts.winners.total(), self.cost(counts)
            fight = {"title": variant.encounter.title, "reached": reached / self.days}
            if reached:
                fight |= {
                    "wins": counts.winners[WON] / reached,
                    "death": counts.bereaved[WON] / reached,
                    "rounds": intervals.mean(counts.lengths).value,
                    "hp_before": cost.health(PARTY, before=True),
                    "hp_after": cost.health(PARTY),
                    "spent": cost.spending(PARTY),
                }
            found.append(fight | {"rests": list(rests)})
        return found

    @property
    def between(self) -> dict[str, dict[str, float]]:
        """What each of the party does between fights, and how often in a day."""
        deeds = sorted(self.totals.counts[-1].between.items())
        return {
            c.sheet.id: {name: n / self.days for (who, name), n in deeds if who == c.index}
            for c in travellers(self.variants[0].start)
        }

    def sentence(self) -> str:
        wins, dies, beaten = (chance(each.value) for each in self.risks.values())
        return (
            f"The party wins every fight on {wins} of days. A member {self.words.dies} on {dies}, "
            f"and it is wholly beaten on {beaten}. "
            f"{self.cost(self.totals.counts[-1]).sentence(PARTY)}"
        ).strip()

    def heading(self) -> list[str]:
        first = self.variants[0]
        changes = dict.fromkeys(
            change for each in self.variants for change in each.changes_in_words
        )
        rules = ", ".join([first.start.rules.title, *changes])
        return [
            f"A day of {plural(len(self.variants), 'fight')} ({rules})",
            self.sentence(),
            self.run.told(plural(self.days, "day")),
            bots_in_words(self.players),
        ]

    @property
    def players(self) -> dict[str, list[str]]:
        found: dict[str, set[str]] = {}
        for n, variant in enumerate(self.variants):
            for side, names in variant.players.items():
                found.setdefault(side, set()).update(() if n and side == PARTY else names)
        return {side: sorted(names) for side, names in found.items()}

    def tables(self) -> list[Table]:
        names = ("wins every fight", f"a member {self.words.dies}", "is wholly beaten")
        outcomes = [[name, *percent(x)] for name, x in zip(names, self.risks.values(), strict=True)]
        steps = []
        for fight, counts in zip(self.fights, self.totals.counts, strict=False):
            keys = ("reached", "wins", "death", "hp_before", "hp_after")
            shares = [f"{fight[key]:.0%}" if key in fight else "-" for key in keys]
            steps.append(
                [fight["title"], *shares, ", ".join(self.cost(counts).chiefly_spent(PARTY))]
            )
            steps += [[f"  a {rest} rest", *[""] * (len(keys) + 1)] for rest in fight["rests"]]
        between = [
            [name, ", ".join(f"{deed} {n:.2f}" for deed, n in deeds.items())]
            for name, deeds in self.between.items()
            if deeds
        ]
        death, hp = self.words.death.capitalize(), self.words.hp
        header = ["Fight", "Reached", "Won", death, f"{hp} before", f"{hp} after", "Spent"]
        return [
            Table(["The party", "Days", "95% interval"], outcomes),
            Table(header, steps, ends_in_words=True),
            self.cost(self.totals.counts[-1]).table(span="a day"),
            Table(["Creature", "Between fights, a day"], between, 2),
        ]

    def notes(self) -> list[str]:
        notes = ["A fight's row is of the days that reach it. A day ends at a defeat or a draw."]
        ids = {c.sheet.id for c in travellers(self.variants[0].start)}
        for each in self.variants[1:]:
            if others := [c.sheet.id for c in travellers(each.start) if c.sheet.id not in ids]:
                title = each.encounter.title
                notes.append(f"In {title}, the party takes the place of {listed(others)}.")
        for each in self.variants:
            notes += each.caveats
        return [*dict.fromkeys(notes), *self.run.notes(self.width)]

    def as_data(self) -> dict[str, Any]:
        return {
            "verdict": self.sentence(),
            "days": self.days,
            **{name: share.as_data("share") for name, share in self.risks.items()},
            "draws": self.totals.counts[-1].winners[DRAW],
            "fights": self.fights,
            "tolls": self.cost(self.totals.counts[-1]).each(),
            "between": self.between,
            "bots": self.players,
            "seed": self.run.seed,
            "placings": self.run.manner.placings,
            "build": BUILD,
            "interrupted": self.run.interrupted,
        }

    def charts(self) -> Charts:
        from turnwright.lab.output import charts as draw

        rows = [draw.row(name, share) for name, share in self.risks.items()]
        yield "How the day ends, with 95% intervals", draw.bars(rows, "share of days", True)
        fights = {f"{n}. {each['title']}": each for n, each in enumerate(self.fights, 1)}
        for caption, title, keys in (
            ("How far the party gets", "share of days", ["reached"]),
            (f"The party's {self.words.health}", "share of its most", ["hp_before", "hp_after"]),
        ):
            rows = [
                draw.row(name, each[key], key.removeprefix("hp_"))
                for name, each in fights.items()
                for key in keys
                if key in each
            ]
            if rows:
                yield caption, draw.bars(rows, title, True)

    def rows(self) -> list[Sequence[Cell]]:
        rows: list[Sequence[Cell]] = [("fight", "measure", "of", "value", "low", "high")]
        rows += [("day", name, PARTY, *cells(share)) for name, share in self.risks.items()]
        tolls = self.cost(self.totals.counts[-1]).measures()
        rows += [("day", *key, *cells(value)) for key, value in tolls.items()]
        for n, fight in enumerate(self.fights, 1):
            spent = {f"spent {what}": x for what, x in fight.pop("spent", {}).items()}
            numbers = fight | spent | {"rests": " ".join(fight["rests"])}
            rows += [(n, name, PARTY, value, None, None) for name, value in numbers.items()]
        return [
            *rows,
            ("day", "days", "", *cells(self.days)),
            ("day", "seed", "", *cells(self.run.seed)),
        ]
