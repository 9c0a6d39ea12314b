"""What fights cost those who are in them: lives, hit points, and all that they spend."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from turnwright.engine import tracks
from turnwright.lab.fights.counts import Counts
from turnwright.lab.output.tables import Table, chance
from turnwright.lab.output.wording import Words, words_of
from turnwright.language.rules import Rulebook
from turnwright.model.rules import MAX_HP, WHOLE_FIGHT
from turnwright.model.sheets import ITEM
from turnwright.model.state import Creature, State
from turnwright.model.wording import listed

MOST_NAMED = 4  # Of the things spent, in a sentence.
LEAST_NAMED = 0.05


@dataclass(frozen=True)
class Tolls:
    """With a `side`, only that side's."""

    book: Rulebook
    start: State
    counts: Counts
    side: str = ""

    @property
    def fights(self) -> int:
        return self.counts.winners.total()

    @property
    def words(self) -> Words:
        return words_of(self.start.rules)

    def creatures(self, side: str) -> list[Creature]:
        found = [c for c in self.start.creatures if not c.sheet.is_object]
        return [c for c in found if side in ("", c.sheet.side)]

    def each(self) -> dict[str, dict[str, Any]]:
        counts, fights = self.counts, self.fights
        spent: dict[int, dict[str, float]] = defaultdict(dict)
        for (who, name), amount in sorted(counts.used_up.items()):
            spent[who][name] = amount / fights
        return {
            c.sheet.id: {
                "dies": counts.deaths[c.index] / fights,
                **({"flees": counts.flights[c.index] / fights} if counts.flights[c.index] else {}),
                **self._left(c),
                "spent": spent[c.index],
            }
            for c in self.creatures(self.side)
        }

    def _left(self, c: Creature) -> dict[str, Any]:
        s, left = self.start, self.counts.hp_left[c.index] / self.fights
        found = {"hp_left": left} if s.rules.has_hp else {"share_left": left / WHOLE_FIGHT}
        marked = {
            track.name: self.counts.marked[c.index, track.name] / self.fights
            for track in s.rules.tracks
            if tracks.size(s, c, track)
        }
        return found | ({"marked": marked} if s.rules.tracks else {})

    def health(self, side: str, before: bool = False) -> float:
        """The share of its hit points that a side ends with, or begins with."""
        hp, creatures = (
            self.counts.hp_before if before else self.counts.hp_left,
            self.creatures(side),
        )
        most = sum(c.sheet.stats[MAX_HP] for c in creatures if not c.gone) * self.fights
        return sum(hp[c.index] for c in creatures) / max(1, most)

    def spending(self, side: str) -> dict[str, float]:
        """What a side spends, with a ladder's rungs as one. Those and items come first."""
        own = self.creatures(side)
        things = [self.start.things[item].spec for c in own for item in c.things]
        first = {spec.name for spec in things if spec.kind == ITEM}
        members, found = {c.index for c in own}, dict[str, float]()
        for (who, name), amount in sorted(self.counts.used_up.items()):
            if who in members:
                ladder = name.rstrip("0123456789").removesuffix("-")
                if ladder in self.book.ladders:
                    first.add(name := f"{ladder}s")
                found[name] = found.get(name, 0) + amount / self.fights
        return dict(sorted(found.items(), key=lambda each: (each[0] not in first, -each[1])))

    def chiefly_spent(self, side: str) -> list[str]:
        spent = self.spending(side).items()
        return [f"{n:.1f} {name.replace('-', ' ')}" for name, n in spent if n >= LEAST_NAMED][
            :MOST_NAMED
        ]

    def sentence(self, side: str, lead: str = "On average") -> str:
        spent = listed(self.chiefly_spent(side))
        left = f"{lead} it ends with {chance(self.health(side))} of its {self.words.health}"
        left += "" if self.start.rules.has_hp else " left"
        return f"{left}, having spent {spent}." if spent else f"{left}."

    def table(self, title: str = "Creature", span: str = "a fight") -> Table:
        tolls = self.each()
        flights = any("flees" in each for each in tolls.values())
        rules = self.start.rules
        names = [track.name for track in rules.tracks]
        rows = [
            [
                name,
                f"{each['dies']:.1%}",
                *[f"{each.get('flees', 0):.1%}"] * flights,
                *([f"{each['hp_left']:.1f}"] if rules.has_hp else []),
                *(f"{each['marked'][x]:.1f}" if x in each["marked"] else "-" for x in names),
                ", ".join(f"{what} {n:.2f}" for what, n in each["spent"].items()),
            ]
            for name, each in tolls.items()
        ]
        header = [title, self.words.dies.removeprefix("is ").capitalize(), *["Flees"] * flights]
        header += ["Hp left"] * rules.has_hp + [f"{x.capitalize()} marked" for x in names]
        header.append(f"Spent {span}" if any(row[-1] for row in rows) else "")
        return Table(header, rows, ends_in_words=True)

    def measures(self) -> dict[tuple[str, str], float]:
        found: dict[tuple[str, str], float] = {}
        for name, each in self.each().items():
            for key, value in each.items():
                if isinstance(value, dict):
                    found |= {(f"{key} {what}", name): n for what, n in value.items()}
                else:
                    found[key.replace("_", " "), name] = value
        return found
