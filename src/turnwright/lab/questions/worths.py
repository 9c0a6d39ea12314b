"""`worth`: what each action, reaction, spell or item adds, found by taking it away."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Unpack

from turnwright.bots.evaluate.kit import kit_of
from turnwright.engine import roster, things
from turnwright.lab import pairs
from turnwright.lab.changes import Change, Changes, entries_of
from turnwright.lab.fights.batches import Job
from turnwright.lab.fights.counts import Counts, Totals
from turnwright.lab.fights.workers import Order
from turnwright.lab.intervals import Estimate
from turnwright.lab.output.results import Cell, Charts, Result, cells
from turnwright.lab.output.tables import Table, chance, percent
from turnwright.lab.output.wording import called
from turnwright.lab.questions.simulation import Simulation
from turnwright.lab.runs import Effort, Run
from turnwright.lab.variants import Given, Variant, load
from turnwright.language.files.document import slug
from turnwright.model.rules import AS_REACTION, ON_TURN, Action
from turnwright.model.sheets import ABILITY, KINDS, SPELL
from turnwright.model.state import Creature, State
from turnwright.model.wording import listed, plural
from turnwright.saves.sources import revised
from turnwright.table.commands.words import unknown
from turnwright.table.errors import Refused
from turnwright.table.play import group

FIGHTS = 500
TRIAL = 200  # The fights that show what is used. Taking anything else away would change nothing.
MOST_NAMED = 3


@dataclass(frozen=True)
class Asset:
    """One thing, action or reaction, of one entry of the encounter or of several together."""

    owner: str
    members: tuple[int, ...]
    name: str
    kind: str
    uses: float  # In a fight.

    @property
    def is_thing(self) -> bool:
        return self.kind in KINDS

    def __str__(self) -> str:
        return f"{self.name} ({self.owner})"


def worth(
    encounter: Given,
    who: str | Iterable[str] = (),
    *,
    only: str | Iterable[str] = (),
    together: bool = False,
    changes: Changes = (),
    bots: Iterable[str] = (),
    **effort: Unpack[Effort],
) -> "Worth":
    """Take away, one at a time, all that these creatures or sides use: by default, the party.

    `only` names what to take away. With `together`, each is taken from all who have it at once.
    """
    run, given = Run(effort, FIGHTS), load(encounter, bots, changes)
    owners = _owners(given, [who] if isinstance(who, str) else list(who), together)
    trial = Job(run.job([given]).starts, replace(run.manner, itemised=True))
    tried = {trial: Totals()}
    totals: dict[Job, Totals] = {}
    assets: list[Asset] = []

    def result(totals: Totals) -> Worth:
        return Worth(Simulation(given, run, totals.counts[0]), assets, totals)

    with run.working(
        lambda: next((result(x) for x in totals.values() if x.fights), None)
    ) as workers:
        run.carry_out(workers, tried, [Order(trial, 0, min(TRIAL, run.fights))])
        names = [slug(name) for name in ([only] if isinstance(only, str) else only)]
        assets += _chosen(_assets(given.start, owners, tried[trial].counts[0], names), names)
        base = given.changed_at_once(_waivers(assets))
        starts = [base.start, *(_without(base, each) for each in assets)]
        job = Job([(base.encounter.book, s) for s in starts], run.manner)
        totals[job] = Totals()
        run.finish(workers, totals, lambda _, each: result(each).width)
    return result(totals[job])


def _owners(variant: Variant, names: list[str], together: bool) -> dict[str, tuple[int, ...]]:
    s, entries = variant.start, dict(entries_of(variant.document))
    chosen = {
        who
        for name in map(slug, names or [variant.heroes])
        for who in entries.get(name) or [c.index for c in group(s, name)]
    }
    found: dict[str, tuple[int, ...]] = defaultdict(tuple)
    for name, members in entries.items():
        own = tuple(who for who in members if who in chosen)
        if own:
            label = (
                name if len(own) == len(members) else listed([s.creatures[n].sheet.id for n in own])
            )
            found[s.creatures[own[0]].sheet.side if together else label] += own
    return found


def _assets(
    s: State, owners: dict[str, tuple[int, ...]], counts: Counts, named: list[str]
) -> list[Asset]:
    """What was used, and any other thing of theirs that is named."""
    found = []
    for owner, members in owners.items():
        specs = (s.things[item].spec for who in members for item in s.creatures[who].things)
        uses = Counter({(x.name, KINDS[x.kind]): 0 for x in specs if x.name in named})
        for (who, number, item), times in sorted(counts.uses.items()):
            if who in members:
                for each in _behind(s, s.creatures[who], s.rules.actions[number], item):
                    uses[each] += times
        fights = counts.winners.total()
        found += [Asset(owner, members, *each, times / fights) for each, times in uses.items()]
    return found


def _behind(s: State, c: Creature, action: Action, item: int) -> Iterable[tuple[str, str]]:
    """What a deed owes its being to: the thing that it uses, or the action itself, or both."""
    kit, spec = kit_of(s, c), s.things[item].spec if item in c.things else None
    if action in [each.action for each in (kit.walking, kit.ending) if each is not None]:
        return
    is_feature = any(word in s.rules.features for word in action.needs)
    if action.timing == AS_REACTION:
        is_own = is_feature or spec is None or (spec.solid or spec.kind not in (SPELL, ABILITY))
        is_own = is_own and (spec is None or spec.name != action.name)
    else:
        is_own = is_feature or not item
    if is_own and action.timing in (ON_TURN, AS_REACTION):
        yield action.name, "reaction" if action.timing == AS_REACTION else "action"
    elif spec is not None and spec not in s.rules.innate:
        yield spec.name, KINDS[spec.kind]


def _chosen(used: list[Asset], only: list[str]) -> list[Asset]:
    names = [asset.name for asset in used]
    if not used:
        raise Refused(
            "not-allowed", "They used nothing in the trial fights that can be taken away."
        )
    for name in only:
        if name not in names:
            raise unknown(name, "thing, or action or reaction in use, called", names)
    return [asset for asset in used if not only or asset.name in only]


def _tag(asset: Asset) -> str:
    return f"without-{asset.kind}-{asset.name}"


def _waivers(assets: list[Asset]) -> list[Change]:
    """House rules by which whoever has a certain tag cannot take an action."""
    tests = {
        f"rules.{asset.kind}s.{asset.name}.requires": f'not knows(self, "{_tag(asset)}")'
        for asset in assets
        if not asset.is_thing
    }
    return [Change(key, json.dumps({test: "It is taken away."})) for key, test in tests.items()]


def _without(base: Variant, asset: Asset) -> State:
    s = base.start.copy()
    for c in (s.creatures[who] for who in asset.members):
        if asset.is_thing:
            for item in c.things:
                if s.things[item].spec.name == asset.name:
                    things.use_up(s, item, s.things[item].count)
        else:
            knows = [*json.loads(c.sheet.source)["knows"], _tag(asset)]
            c.sheet = revised(base.encounter.book, c.sheet, knows=knows)
    roster.take_stock(s)
    return s


@dataclass(frozen=True)
class Value:
    """What having an asset does for its owner's side."""

    asset: Asset
    wins: Estimate
    deaths: Estimate


@dataclass(frozen=True, repr=False)
class Worth(Result):
    maker = "worth"

    base: Simulation
    assets: list[Asset]
    totals: Totals

    @property
    def values(self) -> list[Value]:
        """The best first."""
        found = []
        for number, asset in enumerate(self.assets, 1):
            team = self.base.variant.start.creatures[asset.members[0]].team
            without = (each(self.totals, number, team, team) for each in (pairs.wins, pairs.deaths))
            found.append(Value(asset, *(Estimate(0 - x.value, -x.high, -x.low) for x in without)))
        return sorted(found, key=lambda each: (-each.wins.value, each.deaths.value))

    @property
    def width(self) -> float:
        return max(each.wins.width for each in self.values)

    def sentence(self) -> str:
        def named(values: list[Value], measure: str) -> str:
            points = [percent(getattr(each, measure), "+", "")[0] for each in values[:MOST_NAMED]]
            return listed([f"{each.asset} {n}" for each, n in zip(values, points, strict=False)])

        values = self.values
        if gains := [each for each in values if each.wins.low > 0]:
            return f"Worth the most, in points of its side's win share: {named(gains, 'wins')}."
        savers = sorted((x for x in values if x.deaths.high < 0), key=lambda x: x.deaths.value)
        death = self.base.variant.words.death
        said = "Nothing is shown to add to its side's wins."
        return (
            f"{said} In points of the risk of {death}: {named(savers, 'deaths')}."
            if savers
            else said
        )

    def heading(self) -> list[str]:
        base, side = self.base, self.base.variant.heroes
        return [
            base.title(),
            self.sentence(),
            f"With nothing taken away, {called(side)} wins {chance(base.wins[side].value)} of "
            f"fights, and a member {base.variant.words.dies} in "
            f"{chance(base.deaths[side].value)}.",
            base.played(" each, with the same dice"),
            base.players(),
        ]

    def tables(self) -> list[Table]:
        rows = [
            [
                *(each.asset.owner, each.asset.name, each.asset.kind, f"{each.asset.uses:.2f}"),
                *percent(each.wins, "+", ""),
                *percent(each.deaths, "+", ""),
            ]
            for each in self.values
        ]
        header = ["Who", "What", "Kind", "Uses a fight", "Wins", "95% interval"]
        return [
            Table([*header, self.base.variant.words.death.capitalize(), "95% interval"], rows, 3)
        ]

    def notes(self) -> list[str]:
        trial = plural(min(TRIAL, self.base.run.fights), "fight")
        notes = [
            "Each row is what having it does for its owner's side, in points. Rows do not add up.",
            f"What was not used in the first {trial} is not listed.",
        ]
        return notes + self.base.caveats() + self.base.run.notes(self.width)

    def as_data(self) -> dict[str, Any]:
        return {
            "verdict": self.sentence(),
            "fights": self.totals.fights,
            "seed": self.base.run.seed,
            "interrupted": self.base.run.interrupted,
            "worth": [
                {"who": x.asset.owner, "what": x.asset.name, "kind": x.asset.kind}
                | {
                    "uses": x.asset.uses,
                    "wins": x.wins.as_difference(),
                    "deaths": x.deaths.as_difference(),
                }
                for x in self.values
            ],
            "base": self.base.as_data(),
        }

    def charts(self) -> Charts:
        from turnwright.lab.output import charts as draw

        risk = f"the risk of {self.base.variant.words.death}"
        for caption, measure in (("its side's wins", "wins"), (risk, "deaths")):
            rows = [draw.row(str(each.asset), getattr(each, measure)) for each in self.values]
            yield f"What each adds to {caption}", draw.differences(rows, "with it less without", 1)

    def rows(self) -> list[Sequence[Cell]]:
        numbers = [f"{name}{end}" for name in ("wins", "deaths") for end in ("", " low", " high")]
        rows: list[Sequence[Cell]] = [("who", "what", "kind", "uses", *numbers)]
        for each in self.values:
            what = each.asset.owner, each.asset.name, each.asset.kind, each.asset.uses
            rows.append((*what, *cells(each.wins), *cells(each.deaths)))
        return rows
