"""The result of `odds`: what can become of each creature, and how likely that is."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from turnwright.engine.space import place_in_words
from turnwright.lab.exact.walk import RollOdds, Walk
from turnwright.lab.intervals import share
from turnwright.lab.output.results import Cell, Charts, Result
from turnwright.lab.output.tables import Table
from turnwright.language.rules import Rulebook
from turnwright.language.syntax.vocabulary import NUMBER
from turnwright.table.views.state import place

MOST_ROWS = 12  # Of amounts of damage, for one creature. Past that, only their range is printed.


@dataclass(frozen=True)
class Fate:
    """What has become of one creature."""

    damage: int = 0  # Hit points lost; below 0, regained.
    gains: tuple[str, ...] = ()
    loses: tuple[str, ...] = ()
    at: tuple[int, ...] | None = None  # If it has moved.
    place: str = ""  # That, in its map's words.
    marks: tuple[tuple[str, int], ...] = ()  # Boxes marked on each track; below 0, cleared.
    counters: tuple[tuple[str, int], ...] = ()  # What each that is shown has gained.

    def changes(self) -> list[str]:
        counted = [f"{name} {gain:+}" for name, gain in self.counters]
        moved = [f"at {self.place}"] if self.place else []
        return [*self.gains, *(f"no longer {name}" for name in self.loses), *counted, *moved]


@dataclass(frozen=True)
class Outcome:
    chance: Fraction
    fates: dict[str, Fate]  # Of the creatures that it changes.


def outcomes_of(walk: Walk, book: Rulebook) -> list[Outcome]:
    fates: dict[object, tuple[str, Fate]] = {}
    for change in sorted({change for ending in walk.endings for change in ending}):
        who, healed, marks, counted, has, at = change
        s = walk.before
        old, had, kept = s.creatures[who], walk.had[who], {name for name, _ in has}
        square = tuple(place(at) or ()) if at != old.at else ()
        fate = Fate(
            -healed,
            tuple(sorted(title for _, title in has - had)),
            tuple(sorted(name for name, _ in had if name not in kept)),
            square or None,
            place_in_words(s, at) if square else "",
            tuple((x.name, n) for x, n in zip(s.rules.tracks, marks, strict=True) if n),
            tuple(each for each in counted if book.counters[each[0]] == NUMBER),
        )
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
    has_hp: bool = True

    @property
    def creatures(self) -> list[str]:
        """Those that the action can change."""
        return sorted({name for outcome in self.outcomes for name in outcome.fates})

    def damage(self, creature: str, track: str = "") -> dict[int, Fraction]:
        """The chance of each number of hit points lost, or of boxes marked on a track.

        Those regained or cleared count below 0.
        """
        found: dict[int, Fraction] = defaultdict(Fraction)
        for outcome in self.outcomes:
            fate = outcome.fates.get(creature, Fate())
            found[dict(fate.marks).get(track, 0) if track else fate.damage] += outcome.chance
        return dict(sorted(found.items()))

    def mean_damage(self, creature: str, track: str = "") -> Fraction:
        return sum((n * chance for n, chance in self.damage(creature, track).items()), Fraction(0))

    def tracks(self, creature: str) -> list[str]:
        """Those of its tracks that the action can change."""
        fates = (outcome.fates.get(creature, Fate()) for outcome in self.outcomes)
        return sorted({track for fate in fates for track, _ in fate.marks})

    def changes(self, creature: str) -> dict[str, Fraction]:
        """The chance of each other change, such as "prone", "temp-hp +5" or "at 4,2"."""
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
            if roll.named:
                shares = roll.named.items()
                said = ", ".join(f"{name} {_percent(x / roll.made)}" for name, x in shares)
            elif roll.criticals:
                said += f", including {roll.words[2]} {_percent(roll.criticals / roll.made)}"
            lines.append(f"{title}{'' if roll.made == 1 else _often(roll.made)}: {said}.")
        lines += [f"Reaction: {name}{_often(times)}." for name, times in self.reactions.items()]
        harm = "hit points" if self.has_hp else "boxes"
        return lines if self.creatures else [*lines, f"No {harm}, conditions or places change."]

    def tables(self) -> list[Table]:
        rows = []
        for name in self.creatures:
            own = [[what, _percent(chance)] for what, chance in self.changes(name).items()]
            for track in ["", *self.tracks(name)]:
                own += _harm_rows(self.damage(name, track), self.mean_damage(name, track), track)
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
                    **(
                        {
                            "outcomes": {
                                name: self._number(x / roll.made) for name, x in roll.named.items()
                            }
                        }
                        if roll.named
                        else {}
                    ),
                    "mean_total": self._number(roll.totals / roll.made),
                }
                for title, roll in self.rolls.items()
            },
            "reactions": {name: self._number(times) for name, times in self.reactions.items()},
            "creatures": {
                name: {
                    **(self._harm_data(name, "") if self.has_hp else {}),
                    "tracks": {track: self._harm_data(name, track) for track in self.tracks(name)},
                    "changes": {
                        what: self._number(chance) for what, chance in self.changes(name).items()
                    },
                }
                for name in self.creatures
            },
            "unfollowed": self._number(self.unfollowed),
            "assumptions": self.assumptions,
        }

    def _harm_data(self, name: str, track: str) -> dict[str, Any]:
        chances = {str(n): self._number(x) for n, x in self.damage(name, track).items()}
        return {"mean_damage": self._number(self.mean_damage(name, track)), "damage": chances}

    def charts(self) -> Charts:
        from turnwright.lab.output import charts as draw

        for name in self.creatures:
            for track in ["", *self.tracks(name)]:
                rows = [draw.row(n, float(x)) for n, x in self.damage(name, track).items()]
                caption = f"{track.capitalize()} that {name} marks"
                if len(rows) > 1:
                    yield (
                        caption if track else f"Hit points that {name} loses",
                        draw.columns(rows, "boxes" if track else "hit points", "chance"),
                    )

    def rows(self) -> list[Sequence[Cell]]:
        rows: list[Sequence[Cell]] = [
            ("of", "outcome", "damage", "chance", "numerator", "denominator")
        ]
        for title, roll in self.rolls.items():
            if roll.marked:
                rows.append((title, "success", None, *self._cells(roll.successes / roll.made)))
            rows += [(title, x, None, *self._cells(p / roll.made)) for x, p in roll.named.items()]
        for name in self.creatures:
            for track in [""] * self.has_hp + self.tracks(name):
                chances = self.damage(name, track).items()
                rows += [(name, track or "damage", n, *self._cells(p)) for n, p in chances]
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


def _harm_rows(damage: dict[int, Fraction], mean: Fraction, track: str) -> list[list[str]]:
    if set(damage) == {0}:
        return []
    worse, better, unit = ("marks", "clears", track) if track else ("loses", "regains", "hp")

    def harm(least: int, most: int) -> str:
        amounts = " to ".join(map(str, sorted({abs(least), abs(most)})))
        if least == most == 0:
            return f"{worse} no {unit}"
        return f"{worse if most > 0 else better} {amounts} {unit}"

    bands = _bands(list(damage)) if len(damage) > MOST_ROWS else [[n] for n in damage]
    return [
        [f"{worse if mean >= 0 else better} on average", f"{abs(float(mean)):.2f} {unit}"],
        *([harm(x[0], x[-1]), _percent(sum((damage[n] for n in x), Fraction(0)))] for x in bands),
    ]


def _bands(damage: list[int]) -> list[list[int]]:
    """The amounts in a few bands, with no harm at all kept apart."""
    span = max(1, (max(damage) - min(damage)) // (MOST_ROWS // 2))
    size = next(n * 10**power for power in range(13) for n in (2, 5, 10) if n * 10**power >= span)
    bands: dict[int, list[int]] = defaultdict(list)
    for amount in damage:
        bands[-(-amount // size) if amount > 0 else amount // size].append(amount)
    return list(bands.values())
