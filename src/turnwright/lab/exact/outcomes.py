"""The result of `odds`: what can become of each creature, and how likely that is."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from turnwright.lab.exact.walk import RollOdds, Walk
from turnwright.lab.intervals import share
from turnwright.lab.results import Cell, Charts, Result
from turnwright.lab.tables import Table
from turnwright.table.views.state import place

MOST_ROWS = 12  # Of amounts of damage, for one creature. Past that, only their range is printed.


@dataclass(frozen=True)
class Fate:
    """What has become of one creature."""

    damage: int = 0  # Hit points lost; below 0, regained.
    gains: tuple[str, ...] = ()
    loses: tuple[str, ...] = ()
    at: tuple[int, ...] | None = None  # If it has moved.

    def changes(self) -> list[str]:
        moved = [f"at {self.at[0]},{self.at[1]}"] if self.at else []
        return [*self.gains, *(f"no longer {name}" for name in self.loses), *moved]


@dataclass(frozen=True)
class Outcome:
    chance: Fraction
    fates: dict[str, Fate]  # Of the creatures that it changes.


def outcomes_of(walk: Walk) -> list[Outcome]:
    fates: dict[object, tuple[str, Fate]] = {}
    for change in sorted({change for ending in walk.endings for change in ending}):
        who, healed, has, at = change
        old, had = walk.before.creatures[who], walk.had[who]
        square = tuple(place(at) or ()) if at != old.at else ()
        fate = Fate(-healed, tuple(sorted(has - had)), tuple(sorted(had - has)), square or None)
        fates[change] = old.sheet.id, fate
    found = [Outcome(p, dict(fates[each] for each in ending)) for ending, p in walk.endings.items()]
    return sorted(found, key=lambda each: -each.chance)


@dataclass(frozen=True, repr=False)
class Odds(Result):
    """`outcomes` is the whole joint distribution, likeliest first."""

    maker = "odds"

    command: str
    outcomes: list[Outcome]
    tries: int  # 0 if the chances are exact. Otherwise they are estimates, from this many tries.
    unfollowed: Fraction  # What they lack of 1, where dice can explode for ever.
    rolls: dict[str, RollOdds]
    reactions: dict[str, Fraction]  # How many times each is taken, on average.
    assumptions: list[str]

    @property
    def creatures(self) -> list[str]:
        """Those that the action can change."""
        return sorted({name for outcome in self.outcomes for name in outcome.fates})

    def damage(self, creature: str) -> dict[int, Fraction]:
        """The chance of each number of hit points lost. Those regained count below 0."""
        found: dict[int, Fraction] = defaultdict(Fraction)
        for outcome in self.outcomes:
            found[outcome.fates.get(creature, Fate()).damage] += outcome.chance
        return dict(sorted(found.items()))

    def mean_damage(self, creature: str) -> Fraction:
        return sum((n * chance for n, chance in self.damage(creature).items()), Fraction(0))

    def changes(self, creature: str) -> dict[str, Fraction]:
        """The chance of each other change, such as "prone", "no longer hidden" or "at 4,2"."""
        found: dict[str, Fraction] = defaultdict(Fraction)
        for outcome in self.outcomes:
            for change in outcome.fates.get(creature, Fate()).changes():
                found[change] += outcome.chance
        return dict(found)

    def heading(self) -> list[str]:
        lines = [f"{'Estimated odds' if self.tries else 'Odds'} of: {self.command}"]
        if self.tries:
            error = share(self.tries // 2, self.tries).width * 50
            lines.append(
                f"It can go in too many ways to count, so it was tried {self.tries:,} times. "
                f"Overall chances may be out by {error:.0f} points."
            )
        for title, roll in self.rolls.items():
            said = f"{float(roll.totals / roll.made):.2f} on average"
            if roll.marked:
                said = f"{roll.words[1]} {_percent(roll.successes / roll.made)}"
            if roll.criticals:
                said += f", including {roll.words[2]} {_percent(roll.criticals / roll.made)}"
            lines.append(f"{title}{'' if roll.made == 1 else _often(roll.made)}: {said}.")
        lines += [f"Reaction: {name}{_often(times)}." for name, times in self.reactions.items()]
        return lines if self.creatures else [*lines, "No hit points, conditions or places change."]

    def tables(self) -> list[Table]:
        rows = []
        for name in self.creatures:
            damage = self.damage(name)
            chances = {_harm(n, n): chance for n, chance in damage.items()}
            if len(damage) > MOST_ROWS:
                chances = _banded(damage)
            own = [[what, _percent(chance)] for what, chance in self.changes(name).items()]
            if set(damage) != {0}:
                mean = float(self.mean_damage(name))
                own.append(
                    [f"{'loses' if mean >= 0 else 'regains'} on average", f"{abs(mean):.2f} hp"]
                )
                own += [[what, _percent(chance)] for what, chance in chances.items()]
            rows += [["" if n else name, *row] for n, row in enumerate(own)]
        return [Table(["Creature", "Outcome", "Chance"], rows, 2)]

    def notes(self) -> list[str]:
        return self.assumptions

    def as_data(self) -> dict[str, Any]:
        return {
            "command": self.command,
            "exact": not self.tries,
            "tries": self.tries,
            "rolls": {
                title: {
                    "made": self._number(roll.made),
                    "success": self._number(roll.successes / roll.made) if roll.marked else None,
                    "critical": self._number(roll.criticals / roll.made),
                    "mean_total": self._number(roll.totals / roll.made),
                }
                for title, roll in self.rolls.items()
            },
            "reactions": {name: self._number(times) for name, times in self.reactions.items()},
            "creatures": {
                name: {
                    "mean_damage": self._number(self.mean_damage(name)),
                    "damage": {
                        str(n): self._number(chance) for n, chance in self.damage(name).items()
                    },
                    "changes": {
                        what: self._number(chance) for what, chance in self.changes(name).items()
                    },
                }
                for name in self.creatures
            },
            "unfollowed": self._number(self.unfollowed),
            "assumptions": self.assumptions,
        }

    def charts(self) -> Charts:
        from turnwright.lab import charts as draw

        for name in self.creatures:
            rows = [draw.row(n, float(chance)) for n, chance in self.damage(name).items()]
            if len(rows) > 1:
                yield f"Hit points that {name} loses", draw.columns(rows, "hit points", "chance")

    def rows(self) -> list[Sequence[Cell]]:
        rows: list[Sequence[Cell]] = [
            ("of", "outcome", "damage", "chance", "numerator", "denominator")
        ]
        for title, roll in self.rolls.items():
            if roll.marked:
                rows.append((title, "success", None, *self._cells(roll.successes / roll.made)))
        for name in self.creatures:
            rows += [(name, "damage", n, *self._cells(p)) for n, p in self.damage(name).items()]
            rows += [(name, what, None, *self._cells(p)) for what, p in self.changes(name).items()]
        return rows

    def _number(self, value: Fraction) -> dict[str, Cell]:
        return {"value": float(value), "fraction": None if self.tries else str(value)}

    def _cells(self, chance: Fraction) -> tuple[Cell, ...]:
        # A spreadsheet would take 1/20 for a date.
        return float(chance), *((None, None) if self.tries else chance.as_integer_ratio())


def _percent(chance: Fraction) -> str:
    """Only what is certain is 100%, and only what cannot happen is 0%."""
    text = f"{float(chance) * 100:.2f}".rstrip("0").rstrip(".")
    if 0 < chance < 1 and text in ("0", "100"):
        text = "<0.01" if text == "0" else ">99.99"
    return f"{text}%"


def _often(times: Fraction) -> str:
    return f" ({_percent(times)} of the time)" if times <= 1 else f" ({float(times):.3g} times)"


def _harm(least: int, most: int) -> str:
    amounts = " to ".join(map(str, sorted({abs(least), abs(most)})))
    return (
        "loses no hp"
        if least == most == 0
        else f"{'loses' if most > 0 else 'regains'} {amounts} hp"
    )


def _banded(damage: dict[int, Fraction]) -> dict[str, Fraction]:
    """The amounts in a few bands, with no harm at all kept apart."""
    span = max(1, (max(damage) - min(damage)) // (MOST_ROWS // 2))
    size = next(n * 10**power for power in range(13) for n in (2, 5, 10) if n * 10**power >= span)
    bands: dict[int, list[int]] = defaultdict(list)
    for amount in damage:
        bands[-(-amount // size) if amount > 0 else amount // size].append(amount)
    return {
        _harm(band[0], band[-1]): sum(map(damage.__getitem__, band), Fraction(0))
        for band in bands.values()
    }
