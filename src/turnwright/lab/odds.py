"""`odds`: the exact outcomes of one action."""

import re
import sys
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from types import ModuleType
from typing import Any

from turnwright.engine.state import ACTIVITY, DECLARE, State
from turnwright.files.document import from_data
from turnwright.files.encounters.encounter import Importer
from turnwright.files.mistakes import InvalidFile
from turnwright.lab.intervals import share
from turnwright.lab.standins import with_stand_ins
from turnwright.lab.tables import Cell, Result, Table
from turnwright.lab.walk import RollOdds, Walk, follow
from turnwright.table.display import place
from turnwright.table.errors import Refused
from turnwright.table.play import accept, refusing
from turnwright.table.views import View
from turnwright.table.words import unknown

MOST_ROWS = 12  # Of amounts of damage, for one creature. Past that, only their range is printed.


def odds(view: View, command: str, progress: Callable[[int, int], None] | None = None) -> "Odds":
    """Every way that the command could go, with its exact chance. The game is not changed.

    One that can go in too many ways is estimated instead, and the result says so.
    Reactions follow standing orders or else the default bot, and rulings take their defaults.
    For a player, strangers are stand-ins, whose stats can be given: "... assuming defense 15".
    """
    s, seat = view._referee.position, view.seat
    line, notes = command, []
    if not seat.is_narrator:
        line, stats = _assumptions(s, command)
        if s.stack or s.parked or s.asking == ACTIVITY:
            raise Refused("not-now", "A player can ask for odds only between a fight's actions.")
    if s.asking == DECLARE:
        line = _as_declaration(s, line)
        notes.append("Those who have yet to declare are taken to do nothing.")
    if refusal := view.check(line):
        raise refusal
    if not seat.is_narrator:
        s = with_stand_ins(view.book, s, seat, stats)
        assumed = ", ".join(f"{name} {value}" for name, value in stats.items())
        notes.append(
            f"Strangers are taken to have {assumed}, ordinary stats, no resistances and no "
            'reactions. For another guess, add such as "assuming defense 15".'
        )
    with refusing():
        walk = follow(s, accept(view.book, s, seat, line, Importer(None)), progress)
    if s.asking == ACTIVITY and not walk.rolls:
        notes.append("An activity takes effect only when everyone has stated one.")
    if walk.reactions:
        notes.append("Reactions follow standing orders, or else the default bot.")
    if walk.unfollowed:
        notes.append(
            f"Dice explode further than is counted here {float(walk.unfollowed):.1g} of the time."
        )
    notes += [f"Ruling assumed: {ruling}" for ruling in walk.rulings]
    rolls = {title: roll for title, roll in walk.rolls.items() if roll.made}
    return Odds(
        command.strip(),
        _outcomes(walk),
        walk.tries,
        walk.unfollowed,
        rolls,
        dict(walk.reactions),
        notes,
    )


def _assumptions(s: State, command: str) -> tuple[str, dict[str, int]]:
    line, *rest = re.split(r'(?i)\sassuming\s(?=[^"]*$)', command, maxsplit=1)
    words, named = " ".join(rest).lower().replace(",", " ").split(), s.rules.stat_named
    stats = {"defense": named["defense"].default}
    known = [name for name in named if name != "max-hp"]
    for name, value in zip(words[::2], [*words[1::2], ""], strict=False):
        if name not in known:
            raise unknown(name, "stat", known)
        try:
            stats[named[name].name] = from_data(value, "odds").number(0, 10_000)
        except InvalidFile:
            raise Refused("syntax", f'Give a number for it: "assuming {name} 15".') from None
    return line, stats


def _as_declaration(s: State, line: str) -> str:
    """Where actions are declared, the odds of one are those of declaring it."""
    first, _, rest = line.strip().partition(" ")
    if {first.lower(), rest.lower().partition(" ")[0]} & {"declare", "gm", "react"}:
        return line
    named = any(c.sheet.id == first.lower() for c in s.creatures)
    return f"{first} declare {rest}" if named else f"declare {line}"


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


def _outcomes(walk: Walk) -> list[Outcome]:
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


class _Callable(ModuleType):
    """Importing this module hides the package's function of the same name, so it stands in."""

    __call__ = staticmethod(odds)


sys.modules[__name__].__class__ = _Callable
