"""Who knows what. Views, bots, the log and completions all ask here."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from turnwright.model.sheets import PARTY

if TYPE_CHECKING:
    from turnwright.model.frames import Frame
    from turnwright.model.state import Creature, State

# A creature's veil: what keeps it from being known.
OPEN: Final = 0
STEALTHY: Final = 1  # A condition keeps it from other sides.
HIDDEN: Final = 2  # The narrator keeps it even from its own side's players.


def veil_of(s: State, c: Creature) -> int:
    return HIDDEN if c.hidden else STEALTHY if c.conditions & s.rules.secret else OPEN


def any_veiled(s: State) -> bool:
    return s.lurking or s.present & s.rules.secret != 0


def veils(s: State) -> dict[int, int]:
    """The veil of each creature that has one."""
    return {c.index: veil_of(s, c) for c in s.creatures if veil_of(s, c) != OPEN}


def pierces(veil: int, allied: bool, played: bool) -> bool:
    """Whether one knows of a creature: as one of its side, as whoever plays it, or as neither."""
    return played or veil == OPEN or (veil == STEALTHY and allied)


def concealed_from(s: State, c: Creature, viewer: Creature) -> bool:
    """Whether the viewer does not even know where the creature is."""
    veil = veil_of(s, c)
    if veil == OPEN:
        return False
    allied = c.team == viewer.team
    # Every side but the party is played by one mind, the narrator's.
    return not pierces(veil, allied, c is viewer or (allied and c.sheet.side != PARTY))


def involved(f: Frame) -> list[int]:
    """The creatures that have a part in a command or event, or in what it has readied."""
    inner = f.inner
    parts = [f.me, f.actor, f.target, *f.targets]
    return parts if inner is None else [*parts, inner.target, *inner.targets]


def is_passed_over(s: State, c: Creature) -> bool:
    """Waiting for a hidden creature would give it away, so it acts when the narrator says.

    It is waited for after all once nobody else is left to keep play going.
    """
    if not c.hidden or c.bot:
        return False
    standing = [s.creatures[who] for who in s.order if s.creatures[who].up]
    if any(not other.hidden and not other.bot for other in standing):
        return True
    return len({other.team for other in standing if other.bot}) > 1
