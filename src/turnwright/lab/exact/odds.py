"""`odds`: the exact outcomes of one action."""

import re

from turnwright.encounters.sources import Importer
from turnwright.lab.exact.guesses import with_stand_ins
from turnwright.lab.exact.outcomes import Odds, outcomes_of
from turnwright.lab.exact.walk import follow
from turnwright.lab.progress import Progress
from turnwright.language.files.document import from_data
from turnwright.language.files.mistakes import InvalidFile
from turnwright.model.state import ACTIVITY, DECLARE, State
from turnwright.table.commands.words import unknown
from turnwright.table.errors import Refused
from turnwright.table.play import accept, refusing
from turnwright.table.view import View


def odds(view: View, command: str, progress: Progress = None) -> Odds:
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
        outcomes_of(walk, view.book),
        walk.tries,
        walk.unfollowed,
        rolls,
        dict(walk.reactions),
        notes,
        s.rules.has_hp,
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
