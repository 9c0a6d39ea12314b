"""Steps that change a creature's conditions, progress and budgets."""

from turnwright.engine import clock, conditions
from turnwright.engine.rules import Budget, Duration, Expr, Step, Trait
from turnwright.engine.state import Effect, Frame, State
from turnwright.engine.stats import spend


class Apply(Step):
    def __init__(self, names: Expr, to: Expr) -> None:
        super().__init__()
        self.names = names
        self.to = to
        self.until: Duration | None = None
        self.until_item = False
        self.seconds: Expr | None = None
        self.source: Expr | None = None
        self.item: Expr | None = None
        self.note: Expr | None = None
        self.level: Expr | None = None
        self.tie: Trait | None = None
        self.keeps = False
        self.quietly = False

    def run(self, s: State, f: Frame) -> bool:
        c = s.creatures[self.to.num(s, f)]
        if c.index == 0 or c.gone:
            return False
        for name in self.names.word(s, f).splitlines():
            e = self.effect(s, f, name, c.index)
            immune = e.trait >= 0 and c.sheet.immune & s.rules.conditions[e.trait].bit != 0
            if s.talking and not self.quietly and conditions.is_shown(s, e):
                text = f"{c.sheet.name} {'cannot be' if immune else 'is'} {e.name}."
                s.tell(f, text, self.cite(s), c.index)
            if not immune:
                conditions.add(s, e)
        return False

    def effect(self, s: State, f: Frame, name: str, bearer: int) -> Effect:
        e = conditions.new_effect(s, name, bearer)
        e.source = f.me if self.source is None else self.source.num(s, f)
        until = s.things[f.item].spec.duration if self.until_item else self.until
        if until is not None:
            conditions.set_duration(s, f, e, until)
        if self.seconds is not None:
            e.ends_at = s.seconds + max(0, self.seconds.num(s, f))
        if self.item is not None:
            e.item = self.item.num(s, f)
        if self.note is not None:
            e.word = self.note.word(s, f)
        if self.level is not None:
            e.number = self.level.num(s, f)
        if self.tie is not None:
            e.tie = self.tie.index
        if self.keeps:
            e.inner, e.text = f.inner, f.text
        return e


class Clear(Step):
    """End a creature's conditions: those in `mask`, or with a mask of 0 all of them."""

    def __init__(self, mask: int, who: Expr) -> None:
        super().__init__()
        self.mask = mask
        self.who = who
        self.item: Expr | None = None
        self.other_than: Expr | None = None
        self.names: Expr | None = None  # A list to go by, in place of the mask.

    def run(self, s: State, f: Frame) -> bool:
        c = s.creatures[self.who.num(s, f)]
        if self.mask and not c.conditions & self.mask:
            return False
        for e in s.effects:
            if e.bearer != c.index:
                continue
            if self.mask and (e.trait < 0 or not s.rules.conditions[e.trait].bit & self.mask):
                continue
            if self.names is not None and e.name not in self.names.word(s, f).splitlines():
                continue
            if self.item is not None and e.item != self.item.num(s, f):
                continue
            if self.other_than is None or e.item != self.other_than.num(s, f):
                conditions.end(s, e, self.cite(s) if s.talking else "")
        return False


class Work(Step):
    """Put an action, or a stretch of time, into a long task. `success` says that it is done.

    The progress lives in a condition, so whatever ends that condition loses the progress.
    """

    def __init__(self, trait: Trait, until: Duration | None, seconds: Expr | None) -> None:
        super().__init__()
        self.trait = trait
        self.until = until
        self.seconds = seconds

    def run(self, s: State, f: Frame) -> bool:
        spec = s.things[f.item].spec
        done = 0
        for old in s.effects:
            if old.bearer == f.me and old.trait == self.trait.index and old.item == f.item:
                done = old.number
                s.effects = [other for other in s.effects if other is not old]
        conditions.recount(s, s.creatures[f.me])
        actions = 1
        if self.seconds is not None:
            length = s.rules.round_seconds
            actions = max(1, min(self.seconds.num(s, f) // length, spec.length - done))
            clock.skip(s, actions * length)
        done += actions
        f.success = done >= spec.length
        if not f.success:
            e = conditions.new_effect(s, self.trait.name, f.me)
            e.source, e.item, e.number = f.me, f.item, done
            if self.until is not None:
                conditions.set_duration(s, f, e, self.until)
            conditions.add(s, e)
        if s.talking:
            progress = f"{done} of {spec.length} actions"
            if spec.length > 10:
                seconds = s.rules.round_seconds
                progress = " of ".join(
                    [clock.span_of_time(n * seconds) for n in (done, spec.length)]
                )
            verb = "finishes" if f.success else "works on"
            line = s.tell(f, f"{s.name(f.me)} {verb} {spec.name}: {progress}.", self.cite(s))
            line.keep_to_side(f"{s.name(f.me)} {verb} {spec.name}.")
        return False


class Gain(Step):
    def __init__(self, budget: Budget, amount: Expr, who: Expr) -> None:
        super().__init__()
        self.budget = budget
        self.amount = amount
        self.who = who

    def run(self, s: State, f: Frame) -> bool:
        s.creatures[self.who.num(s, f)].budget[self.budget.index] += max(0, self.amount.num(s, f))
        return False


class Spend(Gain):
    def run(self, s: State, f: Frame) -> bool:
        spend(s, s.creatures[self.who.num(s, f)], self.budget, max(0, self.amount.num(s, f)))
        return False


class Reveal(Step):
    """Show the players a creature that the narrator has kept hidden."""

    def __init__(self, who: Expr) -> None:
        super().__init__()
        self.who = who

    def run(self, s: State, f: Frame) -> bool:
        c = s.creatures[self.who.num(s, f)]
        if c.hidden:
            conditions.reveal(s, c)
        return False
