"""Finding the modifiers that apply to a roll, or to damage."""

from typing import Any, Final

from turnwright.engine import conditions
from turnwright.engine.stats import applies, improvement, own_modifiers, under_terms
from turnwright.model.frames import NO_TERMS, NO_VALUES, NO_WORDS, Frame
from turnwright.model.rules import (
    CRITICAL,
    FAILURE,
    FIRST_ROLL,
    MAXIMUM,
    SUCCESS,
    Expr,
    Modifier,
    Number,
    RollKind,
    Term,
)
from turnwright.model.state import Creature, Effect, State

GIFTS: Final = {
    FAILURE: "fails outright",
    SUCCESS: "succeeds outright",
    CRITICAL: "a success is critical",
    MAXIMUM: "the dice count their maximum",
}
MOST_SIDES: Final = 100
NONE: Final[list[Any]] = []


class Modified:
    """The sum of the modifiers that apply to one roll."""

    def __init__(self) -> None:
        self.edges = 0
        self.fails = False
        self.pierces = False
        self.succeeds = False
        self.maximum = False
        self.rerolls = 0
        self.critical = False  # A success is.
        self.critical_from = 0
        self.add = 0
        self.terms = NO_TERMS  # Dice that are added, or taken off.
        self.dice = 0
        self.die = 0
        self.denied = 0
        self.tags = NO_WORDS
        self.harder = 0
        self.shift = 0
        self.best = NO_VALUES  # Of each type of bonus, and of penalty.
        self.reroll = 0
        self.least = 0
        self.scales: list[tuple[int, list[str]]] = NONE  # The halves taken, and of which types.
        self.notes = NO_WORDS
        self.secrets = NO_WORDS
        self.spent: list[tuple[Effect, str]] = NONE  # What the roll uses up, and by which clause.

    def edge(self, s: State) -> int:
        """all.advantage: a good edge and a bad one cancel, however many there are of each."""
        best = worst = 0
        if self.edges:
            for edge in s.rules.edges.values():
                if self.edges & edge.bit:
                    best, worst = max(best, edge.throws), min(worst, edge.throws)
        return 0 if best and worst else best + worst


PLAIN: Final = Modified()


def gather(s: State, f: Frame, kind: RollKind) -> Modified:
    """Judge each modifier on the roll's own frame, with its bearer as self."""
    roller, target = s.creatures[f.me], s.creatures[f.target]
    traits = (roller.sheet.features | target.sheet.features) & kind.features
    if traits == 0 and (roller.conditions != 0 or target.conditions != 0):
        traits = (roller.conditions | target.conditions) & kind.conditions
    found = PLAIN
    actor, source, edges = f.actor, f.source, f.edges
    f.actor = roller.index
    if kind.index >= FIRST_ROLL:  # Damage can ask about the roll that led to it.
        f.edges = 0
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
    f.me, f.actor, f.source, f.edges = roller.index, actor, source, edges
    return found


def include_own(
    s: State, f: Frame, kind: RollKind, found: Modified, bearer: Creature, against: bool
) -> None:
    for e, modifier in own_modifiers(s, bearer):
        if modifier.against == against and modifier.rolls >> kind.index & 1:
            own = under_terms(f, e)
            if applies(s, own, bearer, modifier):
                include(s, own, found, modifier, e)
                f.edges = own.edges


def include(s: State, f: Frame, found: Modified, modifier: Modifier, e: Effect | None) -> None:
    add, dice, harder = (
        number(s, f, modifier.add),
        number(s, f, modifier.dice),
        number(s, f, modifier.harder),
    )
    stated, shift = add, number(s, f, modifier.shift)
    if modifier.bonus:
        found.best = found.best.copy()
        add = improvement(found.best, modifier.bonus, add)
    found.add, found.dice, found.harder = found.add + add, found.dice + dice, found.harder + harder
    found.shift += shift
    found.pierces = found.pierces or modifier.pierces
    found.fails = found.fails or modifier.gives == FAILURE
    found.succeeds = found.succeeds or modifier.gives == SUCCESS
    found.maximum = found.maximum or modifier.gives == MAXIMUM
    found.rerolls = max(found.rerolls, number(s, f, modifier.rerolls))
    found.critical = found.critical or modifier.gives == CRITICAL
    if modifier.edge is not None or modifier.denied:
        given = 0 if modifier.edge is None else modifier.edge.bit
        found.denied |= modifier.denied
        f.edges = found.edges = (found.edges | given) & ~found.denied
    if modifier.die is not None:
        found.die = max(found.die, min(modifier.die.num(s, f), MOST_SIDES))
    if modifier.tags:
        found.tags = found.tags + modifier.tags
    reroll, least = number(s, f, modifier.reroll), number(s, f, modifier.at_least)
    found.reroll, found.least = max(found.reroll, reroll), max(found.least, least)
    natural = number(s, f, modifier.critical_from)
    if natural:
        found.critical_from = min(natural, found.critical_from or natural)
    terms = NO_TERMS
    if modifier.extra is not None:
        kind = modifier.types[0] if modifier.types else ""
        terms = settled(s, f, modifier.extra.dice(s, f).terms, kind, modifier.sign)
        found.terms = found.terms + terms
        if modifier.rolls >> FIRST_ROLL:  # Of damage, each type keeps its own bonus.
            found.add += sum([term.sign * term.bonus.num(s, f) for term in terms])
    if modifier.halves >= 0:
        found.scales = [*found.scales, (modifier.halves, modifier.types)]
    if modifier.once and e is not None:
        found.spent = [*found.spent, (e, modifier.clause)]
    if not s.talking:
        return
    parts = [] if modifier.edge is None else [modifier.edge.name]
    parts += [f"no {edge.name}" for edge in s.rules.edges.values() if edge.bit & modifier.denied]
    parts += [GIFTS[modifier.gives]] if modifier.gives else []
    if modifier.bonus and add:  # It stands in place of any lesser one.
        kind = f" {modifier.bonus} {'bonus' if add > 0 else 'penalty'}"
        found.notes = [note for note in found.notes if f"{kind}:" not in note]
        found.secrets = [note for note in found.secrets if f"{kind}:" not in note]
        parts, add = [*parts, f"{stated:+}{kind}"], 0
    for amount, unit in ((add, ""), (dice, " dice"), (harder, " to the mark"), (shift, " outcome")):
        parts += [f"{amount:+}{unit}"] if amount else []
    parts += [f"{'+' if t.sign > 0 else '-'}{t.count}d{t.sides}" for t in terms if t.count]
    for amount, words in ((reroll, "again up to"), (least, "at least"), (natural, "critical from")):
        parts += [f"{words} {amount}"] if amount else []
    if parts:
        note = f"{', '.join(parts)}: {modifier.label} [{modifier.clause}]"
        trait = modifier.trait
        if modifier.against and trait is not None and trait.feature:
            found.secrets = [*found.secrets, note]
        else:
            found.notes = [*found.notes, note]


def number(s: State, f: Frame, value: Expr | None) -> int:
    return 0 if value is None else value.num(s, f)


def settled(s: State, f: Frame, terms: list[Term], kind: str, sign: int) -> list[Term]:
    """The terms with their bonuses worked out here, and of this type if one is given."""
    found: list[Term] = []
    for term in terms:
        found.append(Term(term.count, term.sides, Number(term.bonus.num(s, f)), kind or term.kind))
        found[-1].sign = sign
    return found


def spend_modifiers(s: State, modified: Modified) -> None:
    for e, clause in modified.spent:
        if e in s.effects:
            conditions.end(s, e, clause)


def resisted(s: State, f: Frame, kind: str, amount: int, modified: Modified = PLAIN) -> int:
    """What the target takes of this much damage of one type, from the frame's item."""
    tags = s.things[f.item].spec.tags
    own = s.creatures[f.target].sheet.scales.get(kind, [])
    own = [scale for scale in own if not any(tag in tags for tag in scale[1])]
    if any(unless for _, unless in own) and not is_qualified(s, f):
        own = [scale for scale in own if not scale[1]]
    lent = gather(s, f, s.rules.dealt).tags if any(unless for _, unless in own) else NO_WORDS
    scales = list({halves for halves, unless in own if not any(tag in lent for tag in unless)})
    for halves, kinds in modified.scales:
        if (not kinds or kind in kinds) and halves not in scales:
            scales.append(halves)
    if s.rules.piercing and 1 in scales and gather(s, f, s.rules.dealt).pierces:
        scales.remove(1)
    for halves in sorted(scales):
        amount = amount * halves // 2
    return amount


def is_qualified(s: State, f: Frame) -> bool:
    test = s.rules.qualified
    return test is None or test.num(s, f) != 0
