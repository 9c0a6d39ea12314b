"""Rolling against a mark, with every modifier that applies."""

from typing import Final

from turnwright.dice.estimates import chances
from turnwright.dice.odds import CERTAIN, MOST_KNOWN, Fall, throws
from turnwright.dice.pool import Pool, add_up
from turnwright.dice.roller import notation
from turnwright.engine import drawing, early, outcomes
from turnwright.engine.events import is_heard
from turnwright.engine.modifiers import PLAIN, Modified, gather, spend_modifiers
from turnwright.engine.steps.amending import OUT_OF_REACH, note_roll
from turnwright.model.expectation import Expectation
from turnwright.model.frames import NO_MARK, NO_TERMS, Frame, Run
from turnwright.model.rules import MOST_DICE, NOTHING, Expr, RollKind, Step
from turnwright.model.sheets import Spec
from turnwright.model.state import State

NO_NOTES: Final[list[str]] = []


class Band:
    """Results of the dice that come to the same, at their mean, with their share of CERTAIN."""

    def __init__(self, weighted: int, share: int, grade: int) -> None:
        self.natural = (2 * weighted + share) // (2 * share)
        self.share = share
        self.grade = grade


class Roll(Step):
    """all.d20 and its like. It sets `natural`, `total`, `success` and `critical`."""

    def __init__(self, kind: RollKind) -> None:
        super().__init__()
        self.kind: Final = kind
        self.add: Expr | None = None  # The kind's bonus, as far as the thing settles it.
        self.known: dict[Pool, dict[int, list[Band]]] = {}  # By all else that decides them.
        self.is_simple = kind.pool.is_plain()

    def run(self, s: State, f: Run) -> bool:
        kind, c = self.kind, s.creatures[f.me]
        modified, pool = gather(s, f, kind), kind.pool
        if modified is PLAIN and self.is_simple and not (c.manual or s.talking):
            natural: int = add_up(c, pool.count, pool.sides)
            self.judge(s, f, modified, natural, natural + self.bonus(s, f))
            return False
        pools = self.pools(s, f, modified)
        faces = self.draw(s, f, pools)
        if faces is None:
            return True
        added = sum_of_added(f, modified, faces)
        thrown, exploded = pools[0].read(faces)
        if f.progress:  # What has been thrown so far waits in the results.
            thrown += f.natural
        f.progress = exploded
        self.conclude(s, f, modified, thrown, added, NO_NOTES)
        finish(s, f, modified, pools, faces)
        return False

    def linked(self, spec: Spec) -> Step:
        if len(self.kind.dice) > 0:  # A roll of several kinds of dice is another step.
            return self
        roll = Roll(self.kind)
        roll.clause, roll.known, roll.add = self.clause, self.known, self.kind.add.linked(spec)
        return roll

    def bonus(self, s: State, f: Frame) -> int:
        return (self.kind.add if self.add is None else self.add).num(s, f)

    def draw(self, s: State, f: Run, pools: list[Pool]) -> list[int] | None:
        manual = s.creatures[f.me].manual
        why, rule = (self.kind.title.word(s, f), self.cite(s)) if s.talking or manual else ("", "")
        if manual and not (s.faces or f.progress or f.faces):
            s.faces = early.take(s, f.me, drawing.sides_of(pools))
        return drawing.draw(s, f, pools, why, rule)

    def conclude(
        self, s: State, f: Run, modified: Modified, natural: int, added: int, notes: list[str]
    ) -> None:
        """Judge what the dice came to, or step back for more if `progress` of them explode."""
        if f.progress:
            f.natural, f.total, f.pc = natural, added, f.pc - 1
            if s.talking:
                s.tell(f, f"{s.name(f.me)}'s dice explode.", self.cite(s)).keep_to_side()
            return
        bonus = self.bonus(s, f)
        mark = self.mark(s, f, modified) if s.talking else NO_MARK
        self.judge(s, f, modified, natural, natural + bonus + modified.add + added)
        if s.talking:
            self.tell(s, f, modified, bonus, mark, notes)

    def falls(self, s: State, f: Run) -> list[Fall]:
        """Every way for the dice that it asks for to fall."""
        return throws(self.pools(s, f, gather(s, f, self.kind)), True)

    def pools(self, s: State, f: Run, modified: Modified) -> list[Pool]:
        """The roll's own dice, and then those that are added to it."""
        if f.progress:  # Dice that exploded are rolled again, and simply added.
            pool = self.kind.pool.of(f.progress)
            pool.keep = 0
            return [pool]
        return [self.own_pool(s, modified), *added_dice(modified)]

    def own_pool(self, s: State, modified: Modified) -> Pool:
        kind = self.kind
        if modified is PLAIN:
            return kind.pool
        settled = modified.fails or modified.succeeds
        count = 0 if settled else min(max(kind.pool.count + modified.dice, 0), MOST_DICE)
        key = count, modified.edge(s), modified.reroll, modified.least
        pool = kind.variants.get(key)
        if pool is None:  # Kept, since their odds are.
            pool = kind.variants[key] = kind.pool.of(count)
            pool.edge, pool.reroll, pool.least = key[1], key[2], key[3]
        return pool

    def judge(self, s: State, f: Run, modified: Modified, natural: int, total: int) -> None:
        mark, after = self.mark(s, f, modified), self.kind.after
        self.record(s, f, modified, natural, total, mark)
        if self.kind.attack:
            s.tally.attacks += 1
        if after is not None and is_heard(s, after):
            note_roll(f, self.kind, self.needed(modified, natural, mark))

    def needed(self, modified: Modified, natural: int, mark: int) -> int:
        """The least total that succeeds with these dice, or 0 if there is no mark."""
        if self.grade(modified, natural, 1, 0) == 0:
            return OUT_OF_REACH
        if self.grade(modified, natural, 0, 1) > 0:
            return -OUT_OF_REACH
        return 0 if mark == NO_MARK else max(1, mark)

    def record(
        self, s: State, f: Run, modified: Modified, natural: int, total: int, mark: int
    ) -> None:
        note_dice(s, f, modified, natural, total)
        if len(self.kind.named) > 0:
            outcomes.judge(s, f, self.kind, modified, mark)
        else:
            take_grade(f, self.grade(modified, natural, total, mark))
        note_blow(f, self.kind)

    def expect(self, s: State, f: Run, x: Expectation) -> bool:
        kind = self.kind
        modified = gather(s, f, kind)
        bonus, mark = self.bonus(s, f) + modified.add, self.mark(s, f, modified)
        if modified.terms:
            bonus += mean_of_added(modified)
        pool = self.own_pool(s, modified)
        needed = mark if mark == NO_MARK else mark - bonus
        key = (needed * 8192 + max(0, min(modified.critical_from, 8191))) * 8 + int(x.live)
        key += 2 * int(modified.fails) + 4 * int(modified.critical)
        known = self.known.get(pool)
        if known is None or len(known) > MOST_KNOWN:
            known = self.known[pool] = {}
        bands = known.get(key)
        if bands is None:
            bands = known[key] = self.bands(pool, modified, needed, x.live)
        for band in bands:
            after = f.copy()
            note_dice(s, after, modified, band.natural, band.natural + bonus)
            take_grade(after, band.grade)
            note_blow(after, kind)
            x.fork(after, band.share)
        return True

    def bands(self, pool: Pool, modified: Modified, needed: int, live: bool) -> list[Band]:
        """Runs of results that come to the same are walked once, at their mean.

        Where the dice count successes, or there is no mark to reach, the number itself matters.
        """
        grain = (2 if live else 1) if pool.worth else 5 if needed == NO_MARK else CERTAIN
        found: list[Band] = []
        last = share = weighted = length = 0
        for natural, odds in chances(pool):
            grade = self.grade(modified, natural, natural, needed)
            grade = min(grade, 1) if live and not self.kind.attack else grade
            if share and (grade != last or (last and length == grain)):
                found.append(Band(weighted, share, last))
                share = weighted = length = 0
            last, share, weighted = grade, share + odds, weighted + odds * natural
            length += 1
        return [*found, Band(weighted, share, last)] if share else found

    def mark(self, s: State, f: Frame, modified: Modified) -> int:
        against = self.kind.against
        mark = f.mark if against is None else against.num(s, f)
        return mark if mark == NO_MARK else mark + modified.harder

    def grade(self, modified: Modified, natural: int, total: int, mark: int) -> int:
        """0 for a failure, 1 for a success and 2 for a critical one."""
        kind = self.kind
        if modified.succeeds:
            return 1
        if natural != 0 and (natural == kind.critical or 0 < modified.critical_from <= natural):
            return 2
        if modified.fails or (natural == kind.fumble and natural != 0) or total < mark:
            return 0
        return 2 if modified.critical else 1

    def tell(
        self, s: State, f: Frame, modified: Modified, bonus: int, mark: int, notes: list[str]
    ) -> None:
        kind = self.kind
        title, outcome = kind.title.word(s, f), outcomes.wording(s, f, kind)
        counts = [f"{x.name} {f.results.get(x.name, 0)}" for x in kind.counts if x.is_news()]
        total = f"{f.total} ({', '.join(counts)})" if counts else str(f.total)
        if modified.succeeds or modified.fails:
            line = s.tell(f, f"{title}: {outcome}, with no roll.", self.cite(s))
        elif mark == NO_MARK and (kind.needs_mark or not kind.named):
            line = s.tell(f, f"{title}: {total}.", self.cite(s))
            line.public = f"{title}."
        else:
            against = "" if mark == NO_MARK else f" against {mark}"
            line = s.tell(f, "", self.cite(s))
            line.roll = f
            line.stems = f"{title}: {total}{against},", f"{title}: {total},", f"{title}:"
            line.conclude(outcome, False)
        line.details = [f"{f.natural} from the dice, {bonus:+} bonus [{self.kind.clause}]"]
        line.details += notes + modified.notes
        line.secrets = modified.secrets.copy()

    def account(self, s: State, f: Run) -> str:
        modified = gather(s, f, self.kind)
        bonus, mark = self.bonus(s, f) + modified.add, self.mark(s, f, modified)
        stat = f"{f.stat} " if f.stat and not self.kind.attack else ""
        number = "" if mark == NO_MARK else f" against {mark}"
        has_bonus = bonus != 0 or self.kind.add is not NOTHING  # A roll under a skill has none.
        if self.kind.counts:
            number = f" with {notation(drawing.sides_of(self.pools(s, f, modified))) or 'no dice'}"
        elif has_bonus and (self.kind.attack or mark == NO_MARK):
            number = f" at {bonus:+}"
        return f"{s.name(f.me)} rolls {stat}{self.kind.name}{number}"


def finish(s: State, f: Run, modified: Modified, pools: list[Pool], faces: list[int]) -> None:
    """Show the dice on the roll's line, before anything that the roll uses up is told of."""
    if s.talking:
        drawing.report(s, s.creatures[f.me], drawing.sides_of(pools), faces)
    if not f.progress:
        spend_modifiers(s, modified)


def note_dice(s: State, f: Run, modified: Modified, natural: int, total: int) -> None:
    f.natural, f.total = natural, total
    f.edges = modified.edges if modified.edges and modified.edge(s) else 0


def take_grade(f: Run, grade: int) -> None:
    f.success, f.critical = grade > 0, grade == 2


def note_blow(f: Run, kind: RollKind) -> None:
    """What was to be added to a blow goes with a miss."""
    outcomes.note_hit(f, kind)
    if kind.attack and not f.success:
        f.extra = NO_TERMS


def sum_of_added(f: Run, modified: Modified, faces: list[int]) -> int:
    """Those dice are the last of the first throw. While others explode, they wait in `total`."""
    if f.progress:
        return f.total
    total, end = 0, len(faces)
    for term in reversed(modified.terms):
        total += term.sign * sum(faces[end - term.count : end])
        end -= term.count
    return total


def added_dice(modified: Modified) -> list[Pool]:
    return [Pool(term.count, term.sides) for term in modified.terms]


def mean_of_added(modified: Modified) -> int:
    return sum([t.sign * Pool(t.count, t.sides).mean_halves() for t in modified.terms]) // 2
