"""Steps that change a creature's conditions, progress and budgets."""

from typing import Final

from turnwright.board.squares import NOWHERE
from turnwright.engine import clock, conditions, occupancy, zones
from turnwright.engine.expressions import types
from turnwright.engine.expressions.basics import Field, Item, Me, Words
from turnwright.engine.schedules import between
from turnwright.engine.stats import spend
from turnwright.engine.steps.definition import CHANGES, MENDING, TO_SELF, Keys, Reader, step
from turnwright.engine.steps.routing import has_room
from turnwright.engine.things import level_for
from turnwright.model.expectation import Expectation
from turnwright.model.frames import Frame, Run
from turnwright.model.rules import MOMENTS, Budget, Duration, Expr, Step, Terms, Trait, Unweighed
from turnwright.model.state import Creature, Effect, State

UNTIL: Final[Keys] = {"until": ("duration", "When it ends. `item` means as the item says.")}

LASTING: Final[Keys] = UNTIL | {
    "for": ("expression", "Or how many seconds it lasts."),
    "source": ("expression", "Who it counts as from; self by default."),
    "cause": ("expression", "The item that it counts as from."),
    "note": ("expression", "A word to keep with it."),
    "level": ("expression", "Its value, or any number to keep with it."),
    "while": ("text", "It ends when its source loses this condition of the same cause."),
    "modifiers": ("list:modifier", "What this one effect changes. Its name can then be new."),
    "triggers": ("list:trigger", "What happens by itself while this one effect lasts."),
    "ends when": ("expression", "This one effect ends as soon as this holds."),
    "light": ("number", "How many feet this one effect shines."),
    "dim": ("number", "How much farther it gives dim light."),
    "on end": ("steps", "What happens when this one effect ends, for whatever reason."),
}


class Apply(Step):
    def __init__(self, names: Expr, to: Expr) -> None:
        super().__init__()
        self.names = names
        self.who = to
        self.until: Duration | None = None
        self.until_item = False
        self.seconds: Expr | None = None
        self.source: Expr | None = None
        self.item: Expr | None = None
        self.note: Expr | None = None
        self.level: Expr | None = None
        self.tie: Expr | None = None
        self.terms: Terms | None = None
        self.keeps = False
        self.quietly = False

    def run(self, s: State, f: Run) -> bool:
        c = s.creatures[self.who.num(s, f)]
        if c.index == 0 or c.gone:
            return False
        for name in self.names.words(s, f):
            e = self.effect(s, f, name, c.index)
            immune = e.trait >= 0 and c.sheet.immune & s.rules.conditions[e.trait].bit != 0
            if self.is_empty(s, e):
                continue
            told = s.talking and not self.quietly and conditions.is_shown(s, e)
            valued = told and not immune and conditions.is_valued(s, e)
            if told and not valued:
                text = f"{c.sheet.name} {'cannot be' if immune else 'is'} {e.name}."
                s.tell(f, text, self.cite(s), c.index)
            if not immune:
                span = c.sheet.span
                conditions.add(s, e)
                if valued:
                    text = f"{c.sheet.name} is {conditions.title_of(s, e)}."
                    s.tell(f, text, self.cite(s), c.index)
                if c.sheet.span > span and not grow(s, c, span):
                    if s.talking:
                        s.tell(f, f"{c.sheet.name} has no room to grow.", "all.grid", c.index)
                    conditions.end(s, e, "all.grid")
        return False

    def expect(self, s: State, f: Run, x: Expectation) -> bool:
        c = s.creatures[self.who.num(s, f)]
        effects, own, present, termed = s.effects, c.conditions, s.present, s.termed
        for name in self.names.words(s, f):
            e = self.effect(s, f, name, c.index)
            mask = 0 if e.trait < 0 else s.rules.conditions[e.trait].mask
            if e.trait >= 0 and c.sheet.immune & s.rules.conditions[e.trait].bit:
                continue
            if self.is_empty(s, e):
                continue
            s.effects = [*s.effects, e]
            x.afflict(c, e)
            c.conditions |= mask
            s.present |= mask
            s.termed = s.termed or e.terms is not None
        x.go_on_changed(f)
        s.effects, c.conditions, s.present, s.termed = effects, own, present, termed
        return True

    def is_empty(self, s: State, e: Effect) -> bool:
        """A condition with a value of 0 is none."""
        return self.level is not None and e.number < 1 and conditions.is_valued(s, e)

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
        e.item_level = level_for(f, e.item or f.item)
        if self.note is not None:
            e.word = self.note.word(s, f)
        if self.level is not None:
            e.number = self.level.num(s, f)
        if self.tie is not None:
            tie = s.rules.condition_named.get(self.tie.word(s, f))
            e.tie = -1 if tie is None else tie.index
        if self.terms is not None:
            e.terms, e.values = self.terms, f.values
        if self.keeps:
            e.inner, e.text = f.inner, f.text
        return e

    def account(self, s: State, f: Run) -> str:
        who, names = self.who.num(s, f), self.names.words(s, f)
        effects = [self.effect(s, f, name, who) for name in names]
        shown = [
            f"{e.name} {max(1, e.number)}" if conditions.is_valued(s, e) else e.name
            for e in effects
            if conditions.is_shown(s, e)
        ]
        if shown and self.quietly and who == f.me:
            return ""
        if shown:
            return f"{s.name(who)} is {' and '.join(shown)}{lasting(s, effects[0])}"
        return " ".join(
            [s.rules.conditions[e.trait].text for e in effects if e.item == f.item and e.item]
        )


def grow(s: State, c: Creature, was: int) -> bool:
    """Spread over the squares around where it stood: squeezed, if nothing else will do."""
    grid, span = s.grid, c.sheet.span
    if grid is None or c.at == NOWHERE:
        return True
    places = grid.layout.holders(c.at, was, span)
    free = [at for at in places if occupancy.obstacle(s, c, at, True) is None]
    roomy = [at for at in free if grid.fits(at, span)]
    for at in roomy or [at for at in free if has_room(s, c, grid, at)]:
        occupancy.put(s, c, at)
        return True
    return False


def lasting(s: State, e: Effect) -> str:
    words = f" for {clock.span_of_time(e.ends_at - s.seconds)}" if e.ends_at >= 0 else ""
    words += f" until {MOMENTS[e.moment].format(s.name(e.anchor))}" if e.moment else ""
    if e.tie >= 0:
        words += f", while {s.name(e.source)} is {s.rules.conditions[e.tie].name}"
    return words


@step(
    "apply",
    "words",
    "Put on conditions: those named, or those that an item's property lists.",
    TO_SELF
    | LASTING
    | {
        "keep": ("flag", "Keep the ACTION and TEXT with it, for `perform`."),
        "quietly": ("flag", "Leave it out of the log."),
    },
)
def write_apply(r: Reader) -> None:
    r.hold_back(CHANGES)
    terms = r.terms()
    names = r.conditions("apply", terms is not None)
    apply = Apply(names, r.optional("to", types.CREATURE) or Me())
    apply.keeps, apply.quietly = r.flag("keep"), r.flag("quietly")
    write_lasting(r, apply, terms)


def write_lasting(r: Reader, apply: Apply, terms: Terms | None) -> None:
    """What every step that makes an effect can say of it."""
    apply.terms = terms
    apply.until_item = r.text("until") == "item"
    apply.until = r.duration("until") if r.has("until") and not apply.until_item else None
    apply.seconds = r.optional("for", types.NUMBER)
    apply.source = r.optional("source", types.CREATURE)
    apply.item = r.optional("cause", types.ITEM) or (None if terms is None else Item())
    apply.note = r.optional("note", types.WORD)
    apply.level = r.optional("level", types.NUMBER)
    apply.tie = r.conditions("while") if r.has("while") else None
    if isinstance(apply.tie, Words) and len(apply.tie.entries) != 1:
        r.fail("while", '"while" takes one condition')
    r.emit(apply)


class Clear(Step):
    """End a creature's conditions: those in `mask`, or with a mask of 0 all of them."""

    def __init__(self, mask: int, who: Expr) -> None:
        super().__init__()
        self.mask = mask
        self.who = who
        self.item: Expr | None = None
        self.source: Expr | None = None
        self.other_than: Expr | None = None
        self.names: Expr | None = None  # A list to go by, in place of the mask.
        self.terms: Terms | None = None  # Or the terms that the effect was made with.
        self.quietly = False

    def run(self, s: State, f: Run) -> bool:
        c = s.creatures[self.who.num(s, f)]
        if self.mask and not c.conditions & self.mask:
            return False
        for e in s.effects:
            # A zone's own trigger can end it. Those inside are never rid of it by themselves.
            if e.within or (e.bearer != c.index and (e.zone is None or self.terms is None)):
                continue
            if e.zone is not None and self.terms is not None and c not in zones.inside(s, e):
                continue
            if e.lent:
                continue
            if self.mask and (e.trait < 0 or not s.rules.conditions[e.trait].bit & self.mask):
                continue
            if self.names is not None and e.name not in self.names.words(s, f):
                continue
            if self.terms is not None and e.terms is not self.terms:
                continue
            if self.item is not None and e.item != self.item.num(s, f):
                continue
            if self.source is not None and e.source != self.source.num(s, f):
                continue
            if self.other_than is None or e.item != self.other_than.num(s, f):
                talking, s.talking = s.talking, s.talking and not self.quietly
                conditions.end(s, e, self.cite(s) if s.talking else "")
                s.talking = talking
        return False

    def expect(self, s: State, f: Run, x: Expectation) -> bool:
        x.relieve(s.creatures[self.who.num(s, f)], self.mask)
        return False

    def account(self, s: State, f: Run) -> str:
        who = s.creatures[self.who.num(s, f)]
        named = [t.name for t in s.rules.conditions if t.bit & self.mask and t.shown]
        named += [] if self.names is None else self.names.words(s, f)
        if self.terms is not None:
            return "it ends"
        return (
            f"{who.sheet.name} is no longer {' or '.join(named)}"
            if named and who.index != f.me
            else ""
        )


@step(
    "clear",
    "words",
    "End conditions: those named, those that an item's property lists, or `everything`. In an "
    "effect's own trigger, `this` is that effect.",
    {
        "from": ("expression", "Whom; self by default."),
        "cause": ("expression", "Only those from this item."),
        "source": ("expression", "Only those from this creature."),
        "except": ("expression", "Not those from this item."),
        "quietly": ("flag", "Leave it out of the log."),
    },
)
def write_clear(r: Reader) -> None:
    r.hold_back(MENDING)
    clear = Clear(0, r.optional("from", types.CREATURE) or Me())
    clear.item, clear.other_than = r.optional("cause", types.ITEM), r.optional("except", types.ITEM)
    clear.source = r.optional("source", types.CREATURE)
    named, clear.quietly = r.rules.condition_named, r.flag("quietly")
    if r.text("clear") == "this" and "this" not in named:
        clear.terms, clear.item = r.enclosing_terms("clear"), Field("cause")
    elif r.text("clear") != "everything":
        names = r.conditions("clear")
        if isinstance(names, Words) and all(name in named for name in names.entries):
            clear.mask = sum({named[name].bit for name in names.entries})
        else:
            clear.names = names
    r.emit(clear)


class Prolong(Unweighed):
    def __init__(self, item: Expr, seconds: Expr) -> None:
        super().__init__()
        self.item = item
        self.seconds = seconds

    def run(self, s: State, f: Run) -> bool:
        item, more = self.item.num(s, f), max(0, self.seconds.num(s, f))
        duration = s.things[item].spec.duration
        due = -1 if duration is None else s.seconds + duration.seconds
        for index, e in enumerate(s.effects):
            if e.item == item and e.ends_at == due >= 0:
                s.effects[index] = e.copy()
                s.effects[index].ends_at += more
        return False


@step(
    "prolong",
    "expression",
    "The effects of this item that have just begun, and last as long as it says, last longer.",
    {"by": ("expression", "How many seconds.")},
)
def write_prolong(r: Reader) -> None:
    if not r.has("by"):
        r.fail("prolong", '"prolong" needs "by", a time')
    r.emit(Prolong(r.expr("prolong", types.ITEM), r.expr("by", types.NUMBER)))


class Work(Step):
    """Put an action, or a stretch of time, into a long task. `success` says that it is done.

    The progress lives in a condition, so whatever ends that condition loses the progress.
    """

    def __init__(self, trait: Trait, until: Duration | None, seconds: Expr | None) -> None:
        super().__init__()
        self.trait = trait
        self.until = until
        self.seconds = seconds
        self.actions: Expr | None = None
        self.tie = -1

    def length(self, s: State, f: Run) -> int:
        return s.things[f.item].spec.length if self.actions is None else self.actions.num(s, f)

    def run(self, s: State, f: Run) -> bool:
        spec, length = s.things[f.item].spec, self.length(s, f)
        if f.progress == 0 and self.begin(s, f):
            f.pc -= 1
            return True
        done, f.progress = f.progress, 0
        if self.seconds is not None and not s.creatures[f.me].up:
            f.success = False
            return False
        f.success = done >= length
        if not f.success:
            e = conditions.new_effect(s, self.trait.name, f.me)
            e.source, e.item, e.number, e.tie = f.me, f.item, done, self.tie
            if self.until is not None:
                conditions.set_duration(s, f, e, self.until)
            conditions.add(s, e)
        if s.talking:
            progress = f"{done} of {length} actions"
            if length > 10:
                seconds = s.rules.round_seconds
                progress = " of ".join([clock.span_of_time(n * seconds) for n in (done, length)])
            verb = "finishes" if f.success else "works on"
            line = s.tell(f, f"{s.name(f.me)} {verb} {spec.name}: {progress}.", self.cite(s))
            line.keep_to_side(f"{s.name(f.me)} {verb} {spec.name}.")
        return False

    def begin(self, s: State, f: Run) -> bool:
        """Keep in `progress` how far it will have got. True if rounds have first to pass."""
        done = 0
        for old in s.effects:
            if old.bearer == f.me and old.trait == self.trait.index and old.item == f.item:
                done = old.number
                s.effects = [other for other in s.effects if other is not old]
        conditions.recount(s, s.creatures[f.me])
        actions = 1
        if self.seconds is not None:
            length, remaining = s.rules.round_seconds, self.length(s, f) - done
            actions = max(1, min(self.seconds.num(s, f) // length, remaining))
            between.skip(s, actions * length)
        f.progress = done + actions
        return s.stack[-1] is not f

    def expect(self, s: State, f: Run, x: Expectation) -> bool:
        x.turns, f.success = max(1, self.length(s, f)), True
        return False


@step(
    "work",
    "text",
    "Put an action into the item, kept in this condition. `success` says that it is done.",
    UNTIL
    | {
        "for": ("expression", "Or work this many seconds, which pass."),
        "of": ("expression", "The actions that it takes, if not the item's own."),
        "while": LASTING["while"],
    },
    gives="success",
    needs={"item": ""},
)
def write_work(r: Reader) -> None:
    until = r.duration("until") if r.has("until") else None
    work = Work(r.condition("work"), until, r.optional("for", types.NUMBER))
    work.actions = r.optional("of", types.NUMBER)
    work.tie = r.condition("while").index if r.has("while") else -1
    r.emit(work)


class Gain(Step):
    def __init__(self, budget: Budget, amount: Expr, who: Expr) -> None:
        super().__init__()
        self.budget = budget
        self.amount = amount
        self.verb = "loses" if isinstance(self, Spend) else "gains"
        self.who = who

    def run(self, s: State, f: Run) -> bool:
        s.creatures[self.who.num(s, f)].budget[self.budget.index] += max(0, self.amount.num(s, f))
        return False

    def expect(self, s: State, f: Run, x: Expectation) -> bool:
        x.gain(s.creatures[self.who.num(s, f)], self.budget, self.amount.num(s, f))
        return False

    def is_silent(self) -> bool:
        return True

    def account(self, s: State, f: Run) -> str:
        amount = f"{self.amount.num(s, f)} {self.budget.unit}".strip()
        return (
            f"{s.name(self.who.num(s, f))} {self.verb} {amount} of {self.budget.name}"
            if self.budget.shown
            else ""
        )


@step("gain", "cost", "Add to budgets.", TO_SELF)
def write_gain(r: Reader) -> None:
    for budget, amount in r.cost("gain"):
        r.emit(Gain(budget, amount, r.optional("to", types.CREATURE) or Me()), budget.name)


class Spend(Gain):
    def run(self, s: State, f: Run) -> bool:
        spend(s, s.creatures[self.who.num(s, f)], self.budget, max(0, self.amount.num(s, f)))
        return False

    def expect(self, s: State, f: Run, x: Expectation) -> bool:
        return False  # A bot counts what an action costs before it weighs what it does.


@step("spend", "cost", "Take from budgets, as far as they go.", {"from": TO_SELF["to"]})
def write_spend(r: Reader) -> None:
    for budget, amount in r.cost("spend"):
        r.emit(Spend(budget, amount, r.optional("from", types.CREATURE) or Me()), budget.name)


class Reveal(Unweighed):
    """Show the players a creature that the narrator has kept hidden."""

    def __init__(self, who: Expr) -> None:
        super().__init__()
        self.who = who

    def run(self, s: State, f: Run) -> bool:
        c = s.creatures[self.who.num(s, f)]
        if c.hidden:
            conditions.reveal(s, c)
        return False


@step("reveal", "expression", "Show a creature that the narrator has kept hidden.")
def write_reveal(r: Reader) -> None:
    r.emit(Reveal(r.expr("reveal", types.CREATURE)))
