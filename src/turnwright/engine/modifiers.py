"""Finding the modifiers that apply to a roll."""

from typing import Final

from turnwright.engine import conditions
from turnwright.engine.stats import applies, own_modifiers, under_terms
from turnwright.model.frames import Frame
from turnwright.model.rules import ADVANTAGE, CRITICAL, DISADVANTAGE, FAILURE, Modifier, RollKind
from turnwright.model.state import Creature, Effect, State

GIFTS: Final = (
    (ADVANTAGE, "advantage"),
    (DISADVANTAGE, "disadvantage"),
    (FAILURE, "fails outright"),
    (CRITICAL, "a success is critical"),
)


class Modified:
    """The sum of the modifiers that apply to one roll."""

    def __init__(self) -> None:
        self.gives = 0
        self.add = 0
        self.dice = 0
        self.harder = 0
        self.notes: list[str] = []
        self.secrets: list[str] = []
        self.spent: list[tuple[Effect, str]] = []  # What the roll uses up, and by which clause.

    def edge(self) -> int:
        """all.advantage: with both, however many of each, there is neither."""
        return (1 if self.gives & ADVANTAGE else 0) - (1 if self.gives & DISADVANTAGE else 0)


PLAIN: Final = Modified()


def gather(s: State, f: Frame, kind: RollKind) -> Modified:
    """Judge each modifier on the roll's own frame, with its bearer as self."""
    roller, target = s.creatures[f.me], s.creatures[f.target]
    traits = (roller.conditions | target.conditions) & kind.conditions
    traits |= (roller.sheet.features | target.sheet.features) & kind.features
    found = PLAIN
    actor, source, edge = f.actor, f.source, s.edge
    f.actor, s.edge = roller.index, 0
    if s.termed:
        found = Modified()
        include_own(s, f, kind, found, roller, False)
        include_own(s, f, kind, found, target, True)
    for modifier in (s.modifiers if traits else s.general)[kind.index]:
        bearer = target if modifier.against else roller
        f.me = bearer.index
        if applies(s, f, bearer, modifier):
            if found is PLAIN:
                found = Modified()
            once, trait = modifier.once, modifier.trait
            e = conditions.find(s, f.me, trait, f.source) if once and trait is not None else None
            include(s, f, found, modifier, e)
    f.me, f.actor, f.source, s.edge = roller.index, actor, source, edge
    return found


def include_own(
    s: State, f: Frame, kind: RollKind, found: Modified, bearer: Creature, against: bool
) -> None:
    for e, modifier in own_modifiers(s, bearer):
        if modifier.against == against and modifier.rolls >> kind.index & 1:
            own = under_terms(f, e)
            if applies(s, own, bearer, modifier):
                include(s, own, found, modifier, e)


def include(s: State, f: Frame, found: Modified, modifier: Modifier, e: Effect | None) -> None:
    add = modifier.add.num(s, f) if modifier.add is not None else 0
    dice = modifier.dice.num(s, f) if modifier.dice is not None else 0
    harder = modifier.harder.num(s, f) if modifier.harder is not None else 0
    found.gives |= modifier.gives
    found.add += add
    found.dice += dice
    found.harder += harder
    s.edge = found.gives
    if modifier.once and e is not None:
        found.spent.append((e, modifier.clause))
    if s.talking:
        parts = [word for bit, word in GIFTS if modifier.gives & bit]
        for amount, unit in ((add, ""), (dice, " dice"), (harder, " to the mark")):
            if amount:
                parts.append(f"{amount:+}{unit}")
        if parts:
            note = f"{', '.join(parts)}: {modifier.label} [{modifier.clause}]"
            trait = modifier.trait
            private = modifier.against and trait is not None and trait.feature
            (found.secrets if private else found.notes).append(note)


def spend_modifiers(s: State, modified: Modified) -> None:
    for e, clause in modified.spent:
        if e in s.effects:
            conditions.end(s, e, clause)
