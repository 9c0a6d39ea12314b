"""Rolling: against a mark, with every modifier that applies, or for an amount."""

from typing import Final

from turnwright.engine import conditions
from turnwright.engine.dice import notation
from turnwright.engine.rules import (
    ADVANTAGE,
    CRITICAL,
    DISADVANTAGE,
    FAILURE,
    Dice,
    Expr,
    Modifier,
    RollKind,
    Step,
)
from turnwright.engine.state import NO_MARK, NO_NUMBERS, NO_VALUES, ROLL, Creature, Frame, State
from turnwright.engine.stats import applies

MOST_DICE: Final = 200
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
        self.spent: list[tuple[int, Modifier, int]] = []  # The bearer, the modifier, its source.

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
    for modifier in (s.modifiers if traits else s.general)[kind.index]:
        bearer = target if modifier.against else roller
        f.me = bearer.index
        if applies(s, f, bearer, modifier):
            if found is PLAIN:
                found = Modified()
            include(s, f, found, modifier)
            s.edge = found.gives
    f.me, f.actor, f.source, s.edge = roller.index, actor, source, edge
    return found


def include(s: State, f: Frame, found: Modified, modifier: Modifier) -> None:
    add = modifier.add.num(s, f) if modifier.add is not None else 0
    dice = modifier.dice.num(s, f) if modifier.dice is not None else 0
    harder = modifier.harder.num(s, f) if modifier.harder is not None else 0
    found.gives |= modifier.gives
    found.add += add
    found.dice += dice
    found.harder += harder
    if modifier.once:
        found.spent.append((f.me, modifier, f.source))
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


def ask_for_dice(s: State, f: Frame, c: Creature, sides: list[int], why: str, rule: str) -> bool:
    s.asking, s.asked, s.dice, s.question, s.rule = ROLL, c.index, sides, why, rule
    f.pc -= 1
    return True


def draw(s: State, c: Creature, sides: int) -> int:
    """The next face: the one that was typed, if the creature rolls real dice."""
    if c.manual:
        s.faces_used += 1
        return s.faces[s.faces_used - 1]
    face: int = c.roll(sides)
    if s.talking:
        s.faces = [*s.faces, face]
    return face


def report_dice(s: State, c: Creature, sides: list[int]) -> None:
    """Put the dice just drawn on the last line of the log."""
    line = s.lines[-1]
    if s.faces:
        line.faces, line.typed = s.faces, c.manual
        faces = " ".join([str(face) for face in s.faces])
        line.details.insert(0, f"{notation(sides)} {'typed' if c.manual else 'rolled'}: {faces}")


class Roll(Step):
    """all.d20 and its like. It sets `natural`, `total`, `success` and `critical`."""

    def __init__(self, kind: RollKind) -> None:
        super().__init__()
        self.kind = kind

    def run(self, s: State, f: Frame) -> bool:
        kind, c = self.kind, s.creatures[f.me]
        modified = gather(s, f, kind)
        edge = modified.edge()
        count = (
            0 if modified.gives & FAILURE else min(max(kind.count + modified.dice, 0), MOST_DICE)
        )
        if f.stage:  # Dice that exploded are rolled again, and simply added.
            count, edge = f.stage, 0
        thrown = count * 2 if edge else count
        if c.manual and thrown and not s.faces:
            why = kind.title.word(s, f) if s.talking else ""
            return ask_for_dice(s, f, c, [kind.sides] * thrown, why, self.cite(s))
        if kind.keep or kind.explode:
            natural = self.throw_pool(s, f, c, count, edge)
            if f.stage:
                f.pc -= 1
                return False
        else:
            natural = self.throw(s, c, count)
            if edge:  # all.advantage: only the kept die can be critical.
                other = self.throw(s, c, count)
                natural = max(natural, other) if edge > 0 else min(natural, other)
        bonus = kind.add.num(s, f)
        mark = f.mark if kind.against is None else kind.against.num(s, f)
        if mark != NO_MARK:
            mark += modified.harder
        f.natural, f.total = natural, natural + bonus + modified.add
        f.critical = natural == kind.critical and natural != 0
        failed = modified.gives & FAILURE != 0 or (natural == kind.fumble and natural != 0)
        f.success = f.critical or (f.total >= mark and not failed)
        if f.success and modified.gives & CRITICAL:
            f.critical = True
        if kind.attack:
            s.tally.attacks += 1
        if s.talking:
            self.tell(s, f, modified, bonus, mark)
            report_dice(s, c, [kind.sides] * thrown)
        s.faces, s.faces_used = NO_NUMBERS, 0
        for bearer, modifier, source in modified.spent:
            if modifier.trait is not None:
                e = conditions.find(s, bearer, modifier.trait, source)
                if e is not None:
                    conditions.end(s, e, modifier.clause)
        return False

    def throw(self, s: State, c: Creature, count: int) -> int:
        kind = self.kind
        total = 0
        for _ in range(count):
            face = draw(s, c, kind.sides)
            total += kind.counts[face - 1] if kind.counts else face
        return total

    def throw_pool(self, s: State, f: Frame, c: Creature, count: int, edge: int) -> int:
        """The dice that are kept. `stage` then holds how many explode, and `natural` the sum."""
        kind = self.kind
        pools: list[tuple[int, int]] = []
        for _ in range(2 if edge else 1):
            faces = sorted([draw(s, c, kind.sides) for _ in range(count)])
            if kind.keep and not f.stage:
                faces = faces[-kind.keep :] if kind.keep > 0 else faces[: -kind.keep]
            worth = sum([kind.counts[face - 1] if kind.counts else face for face in faces])
            pools.append((worth, faces.count(kind.explode)))
        worth, exploded = sorted(pools)[-1 if edge > 0 else 0]
        f.natural = worth + (f.natural if f.stage else 0)
        f.stage = exploded
        if exploded:
            if s.talking:
                s.tell(f, f"{c.sheet.name}'s dice explode.", self.cite(s)).keep_to_side()
                report_dice(s, c, [kind.sides] * len(s.faces))
            s.faces, s.faces_used = NO_NUMBERS, 0
        return f.natural

    def tell(self, s: State, f: Frame, modified: Modified, bonus: int, mark: int) -> None:
        title = self.kind.title.word(s, f)
        outcome = self.kind.outcomes[2 if f.critical else int(f.success)]
        if mark == NO_MARK:
            line = s.tell(f, f"{title}: {f.total}.", self.cite(s))
            line.public = f"{title}."
        else:
            line = s.tell(f, f"{title}: {f.total} against {mark}, {outcome}.", self.cite(s))
            line.own, line.public = f"{title}: {f.total}, {outcome}.", f"{title}: {outcome}."
        line.details = [f"{f.natural} from the dice, {bonus:+} bonus [{self.kind.clause}]"]
        line.details += modified.notes
        line.secrets = modified.secrets


class Throw(Step):
    """Roll dice for `amount`, and keep what each damage type comes to in `parts`."""

    def __init__(self, dice: Expr, label: str) -> None:
        super().__init__()
        self.what = dice
        self.label = label
        self.maximum: Expr | None = None
        self.doubled: Expr | None = None
        self.times: Expr | None = None

    def run(self, s: State, f: Frame) -> bool:
        dice, c = self.what.dice(s, f), s.creatures[f.me]
        maximum = self.maximum is not None and self.maximum.num(s, f) != 0
        times = 2 if self.doubled is not None and self.doubled.num(s, f) else 1
        if self.times is not None:
            times *= max(0, min(self.times.num(s, f), MOST_DICE // max(1, len(sides_of(dice, 1)))))
        if c.manual and not maximum and not s.faces:
            sides = sides_of(dice, times)
            if sides:
                why = f"{c.sheet.name} rolls {self.label}" if s.talking else ""
                return ask_for_dice(s, f, c, sides, why, self.cite(s))
        total = 0
        typed = s.resisting or len(dice.terms) > 1
        parts = {} if typed else NO_VALUES
        for term in dice.terms:
            amount = term.bonus.num(s, f)
            for _ in range(term.count * times):
                amount += term.sides if maximum else draw(s, c, term.sides)
            total += amount
            if typed:
                kind = term.kind or s.things[f.item].spec.type
                parts[kind] = parts.get(kind, 0) + amount
        f.amount, f.parts = max(0, total), parts
        if s.talking and sides_of(dice, times):
            self.tell(s, f, sides_of(dice, times), maximum)
        s.faces, s.faces_used = NO_NUMBERS, 0
        return False

    def tell(self, s: State, f: Frame, sides: list[int], maximum: bool) -> None:
        c = s.creatures[f.me]
        verb = "takes the maximum for" if maximum else "rolls"
        line = s.tell(f, f"{c.sheet.name} {verb} {self.label}: {f.amount}.", self.cite(s))
        line.keep_to_side()
        bonus = sum([term.bonus.num(s, f) for term in self.what.dice(s, f).terms])
        line.details = [f"{bonus:+} bonus"] if bonus else []
        report_dice(s, c, sides)


def sides_of(dice: Dice, times: int) -> list[int]:
    return [term.sides for term in dice.terms for _ in range(term.count * times)]
