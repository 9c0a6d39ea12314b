"""What some fights came to.

Every count is a whole number, so totals are the same however the fights were shared out.
"""

from collections import Counter
from dataclasses import dataclass, field, fields

from turnwright.model.records import Tally

DRAW = 0  # In place of a winning team.


@dataclass(frozen=True)
class Counts:
    """Of one encounter. Keys are the engine's indexes."""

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
    flights: Counter[int] = field(default_factory=Counter)
    hp_before: Counter[int] = field(default_factory=Counter)
    hp_left: Counter[int] = field(default_factory=Counter)
    marked: Counter[tuple[int, str]] = field(default_factory=Counter)
    used_up: Counter[tuple[int, str]] = field(default_factory=Counter)
    uses: Counter[tuple[int, int, int]] = field(default_factory=Counter)  # See `Tally.uses`.
    between: Counter[tuple[int, str]] = field(default_factory=Counter)  # Deeds, between fights.
    examples: dict[int, int] = field(default_factory=dict)  # The first fight with each winner.

    def then(self, later: "Counts") -> "Counts":
        summed = [each.name for each in fields(self) if each.name != "examples"]
        sums = {name: getattr(self, name) + getattr(later, name) for name in summed}
        return Counts(**sums, examples=later.examples | self.examples)


@dataclass(frozen=True)
class Totals:
    """The counts of each encounter in a job, and how each fight went beside the first one's."""

    fights: int = 0
    counts: tuple[Counts, ...] = ()
    # By the encounter's number, and then the first's result and its own.
    winners: Counter[tuple[int, int, int]] = field(default_factory=Counter)
    bereaved: Counter[tuple[int, int, int]] = field(default_factory=Counter)  # A bit for each team.
    longer: Counter[int] = field(default_factory=Counter)  # Rounds: the second's less the first's.
    seconds: float = 0.0

    def then(self, later: "Totals") -> "Totals":
        if not self.fights:
            return later
        return Totals(
            self.fights + later.fights,
            (*map(Counts.then, self.counts, later.counts),),
            self.winners + later.winners,
            self.bereaved + later.bereaved,
            self.longer + later.longer,
            self.seconds + later.seconds,
        )


def counts_of(tally: Tally, winners: list[int], lengths: list[int], first: int) -> Counts:
    """`winners` and `lengths` are those of each fight, from the one numbered `first`."""

    def by_index(values: list[int]) -> Counter[int]:
        return Counter({index: value for index, value in enumerate(values) if value})

    return Counts(
        attacks=tally.attacks,
        winners=Counter(winners),
        lengths=Counter(lengths),
        spent=by_index(tally.spent),
        wasted=by_index(tally.wasted),
        offered=by_index(tally.offered),
        taken=by_index(tally.taken),
        chains=Counter(tally.chains),
        falls=Counter(tally.falls),
        bereaved=Counter(
            team
            for teams in tally.bereaved
            for team in range(teams.bit_length())
            if teams >> team & 1
        ),
        deaths=by_index([toll.deaths for toll in tally.tolls]),
        flights=by_index([toll.flights for toll in tally.tolls]),
        hp_before=by_index([toll.hp_before for toll in tally.tolls]),
        hp_left=by_index([toll.hp for toll in tally.tolls]),
        marked=Counter(
            {(who, x): n for who, toll in enumerate(tally.tolls) for x, n in toll.tracks.items()}
        ),
        used_up=Counter(
            {(who, x): n for who, toll in enumerate(tally.tolls) for x, n in toll.spent.items()}
        ),
        uses=Counter(tally.uses),
        examples={team: first + winners.index(team) for team in set(winners)},
    )
