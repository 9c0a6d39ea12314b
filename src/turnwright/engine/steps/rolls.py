"""Rolling: against a mark, with every modifier that applies, or for an amount."""

from typing import Final

from turnwright.dice.roller import notation
from turnwright.engine.chances import CERTAIN, naturals
from turnwright.engine.expressions import basics, types
from turnwright.engine.modifiers import Modified, gather, spend_modifiers
from turnwright.engine.steps.definition import NAMED, OWN_ROLES, ROLES, Keys, Reader, step
from turnwright.engine.steps.flow import name_outcome
from turnwright.engine.steps.reacting import Announce
from turnwright.model.expectation import Expectation
from turnwright.model.frames import NO_MARK, NO_NUMBERS, NO_VALUES, Frame, Run
from turnwright.model.rules import CRITICAL, FAILURE, Dice, Expr, RollKind, Step
from turnwright.model.sheets import Spec
from turnwright.model.state import ROLL, Creature, State

MOST_DICE: Final = 200
THROWING: Final[Keys] = {
    "maximum if": ("expression", "Then the dice are not rolled, and count their maximum."),
    "doubled if": ("expression", "Then twice the dice are rolled."),
    "times": ("expression", "The dice are rolled this many times over; the bonus counts once."),
}


def ask_for_dice(s: State, f: Run, c: Creature, sides: list[int], why: str, rule: str) -> bool:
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

    def run(self, s: State, f: Run) -> bool:
        kind, c = self.kind, s.creatures[f.me]
        modified = gather(s, f, kind)
        edge, count = modified.edge(), self.count(modified)
        if f.progress:  # Dice that exploded are rolled again, and simply added.
            count, edge = f.progress, 0
        thrown = count * 2 if edge else count
        if c.manual and thrown and not s.faces:
            why = kind.title.word(s, f) if s.talking else ""
            return ask_for_dice(s, f, c, [kind.sides] * thrown, why, self.cite(s))
        if kind.keep or kind.explode:
            natural = self.throw_pool(s, f, c, count, edge)
            if f.progress:
                f.pc -= 1
                return False
        else:
            natural = self.throw(s, c, count)
            if edge:  # all.advantage: only the kept die can be critical.
                other = self.throw(s, c, count)
                natural = max(natural, other) if edge > 0 else min(natural, other)
        bonus, mark = kind.add.num(s, f), self.mark(s, f, modified)
        f.natural, f.total = natural, natural + bonus + modified.add
        grade = self.grade(modified, natural, f.total, mark)
        f.success, f.critical = grade > 0, grade == 2
        if kind.attack:
            s.tally.attacks += 1
        if s.talking:
            self.tell(s, f, modified, bonus, mark)
            report_dice(s, c, [kind.sides] * thrown)
        s.faces, s.faces_used = NO_NUMBERS, 0
        if modified.spent:
            spend_modifiers(s, modified)
        return False

    def expect(self, s: State, f: Run, x: Expectation) -> bool:
        kind = self.kind
        modified = gather(s, f, kind)
        bonus, mark = kind.add.num(s, f) + modified.add, self.mark(s, f, modified)
        # Runs of results that come to the same are walked once, at their mean. Where the dice
        # count successes, or there is no mark to reach, the number itself matters.
        grain = (2 if x.live else 1) if kind.counts else 5 if mark == NO_MARK else CERTAIN
        last = share = weighted = length = 0
        for natural, odds in naturals(kind, self.count(modified), modified.edge()):
            grade = self.grade(modified, natural, natural + bonus, mark)
            grade = min(grade, 1) if x.live and not kind.attack else grade
            if share and (grade != last or (last and length == grain)):
                x.fork(rolled(f, last, weighted, share, bonus), share)
                share = weighted = length = 0
            last, share, weighted = grade, share + odds, weighted + odds * natural
            length += 1
        if share:
            x.fork(rolled(f, last, weighted, share, bonus), share)
        return True

    def count(self, modified: Modified) -> int:
        if modified.gives & FAILURE:
            return 0
        return min(max(self.kind.count + modified.dice, 0), MOST_DICE)

    def mark(self, s: State, f: Frame, modified: Modified) -> int:
        against = self.kind.against
        mark = f.mark if against is None else against.num(s, f)
        return mark if mark == NO_MARK else mark + modified.harder

    def grade(self, modified: Modified, natural: int, total: int, mark: int) -> int:
        """0 for a failure, 1 for a success and 2 for a critical one."""
        kind = self.kind
        if natural == kind.critical and natural != 0:
            return 2
        if modified.gives & FAILURE or (natural == kind.fumble and natural != 0) or total < mark:
            return 0
        return 2 if modified.gives & CRITICAL else 1

    def throw(self, s: State, c: Creature, count: int) -> int:
        kind = self.kind
        total = 0
        for _ in range(count):
            face = draw(s, c, kind.sides)
            total += kind.counts[face - 1] if kind.counts else face
        return total

    def throw_pool(self, s: State, f: Run, c: Creature, count: int, edge: int) -> int:
        """The dice that are kept. `progress` then holds how many explode, and `natural` the sum."""
        kind = self.kind
        pools: list[tuple[int, int]] = []
        for _ in range(2 if edge else 1):
            faces = sorted([draw(s, c, kind.sides) for _ in range(count)])
            if kind.keep and not f.progress:
                faces = faces[-kind.keep :] if kind.keep > 0 else faces[: -kind.keep]
            worth = sum([kind.counts[face - 1] if kind.counts else face for face in faces])
            pools.append((worth, faces.count(kind.explode)))
        worth, exploded = sorted(pools)[-1 if edge > 0 else 0]
        f.natural = worth + (f.natural if f.progress else 0)
        f.progress = exploded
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


def rolled(f: Run, grade: int, weighted: int, share: int, bonus: int) -> Run:
    """The frame after a run of results, taken at their mean."""
    g = f.copy()
    g.natural = (2 * weighted + share) // (2 * share)
    g.total, g.success, g.critical = g.natural + bonus, grade > 0, grade == 2
    return g


@step(
    "roll",
    "text",
    "Make a roll. It sets `total`, `natural`, `success` and `critical`.",
    ROLES | NAMED,
)
def write_roll(r: Reader) -> None:
    r.with_roles(OWN_ROLES, make_roll)
    name_outcome(r)


def make_roll(r: Reader) -> None:
    kind = r.roll_kind("roll")
    if kind.before is not None:
        r.emit_exit(Announce(kind.before, None), "before")
    r.emit(Roll(kind))
    if kind.after is not None:
        r.emit_exit(Announce(kind.after, None), "after")


class Throw(Step):
    """Roll dice for `amount`, and keep what each damage type comes to in `parts`."""

    def __init__(self, dice: Expr, label: str) -> None:
        super().__init__()
        self.what = dice
        self.label = label
        self.maximum: Expr | None = None
        self.doubled: Expr | None = None
        self.times: Expr | None = None

    def run(self, s: State, f: Run) -> bool:
        dice, c = self.what.dice(s, f), s.creatures[f.me]
        maximum = self.maximum is not None and self.maximum.num(s, f) != 0
        times = self.repeats(s, f, dice)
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

    def expect(self, s: State, f: Run, x: Expectation) -> bool:
        dice = self.what.dice(s, f)
        maximum = self.maximum is not None and self.maximum.num(s, f) != 0
        times = self.repeats(s, f, dice)
        halves = 0
        parts = {} if s.resisting else NO_VALUES
        for term in dice.terms:
            die = 2 * term.sides if maximum else term.sides + 1
            part = term.count * times * die + 2 * term.bonus.num(s, f)
            halves += part
            if s.resisting:
                kind = term.kind or s.things[f.item].spec.type
                parts[kind] = parts.get(kind, 0) + part // 2
        f.amount, f.parts = max(0, halves) // 2, parts
        if x.live or halves < 0 or halves % 2 == 0:
            return False
        higher = f.copy()
        higher.amount += 1
        x.fork(higher, CERTAIN // 2)
        x.fork(f, CERTAIN // 2)
        return True

    def linked(self, spec: Spec) -> Step:
        throw = Throw(self.what.linked(spec), self.label)
        throw.maximum, throw.doubled, throw.times = self.maximum, self.doubled, self.times
        throw.clause = self.clause
        return throw

    def repeats(self, s: State, f: Frame, dice: Dice) -> int:
        times = 2 if self.doubled is not None and self.doubled.num(s, f) else 1
        if self.times is not None:
            times *= max(0, min(self.times.num(s, f), MOST_DICE // max(1, len(sides_of(dice, 1)))))
        return times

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


@step("throw", "dice", "Roll dice for `amount`.", THROWING | {"for": ("text", "What for.")} | NAMED)
def write_throw(r: Reader) -> None:
    write_dice(r, "throw", r.text("for", "dice"))
    r.name(basics.Field("amount"), types.NUMBER)


def write_dice(r: Reader, key: str, label: str) -> None:
    if r.text(key) == "amount":
        return
    throw = Throw(r.expr(key, types.DICE), label)
    throw.maximum = r.optional("maximum if", types.TRUTH)
    throw.doubled = r.optional("doubled if", types.TRUTH)
    throw.times = r.optional("times", types.NUMBER)
    r.emit(throw, "throw")
