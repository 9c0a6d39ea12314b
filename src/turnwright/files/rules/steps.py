"""Compiling lists of steps into programs."""

from collections.abc import Callable
from dataclasses import dataclass, field

from turnwright.engine.expressions import basics, creatures
from turnwright.engine.expressions.basics import Field, Me, Number, Target, Word
from turnwright.engine.rules import Budget, Duration, Expr, Program, RollKind, Step, Trait
from turnwright.engine.state import NO_MARK, Ruling
from turnwright.engine.steps import (
    flow,
    gear,
    harm,
    moving,
    placing,
    rolls,
    routing,
    status,
    timing,
)
from turnwright.files import limits, units
from turnwright.files.document import Fields, Node, slug
from turnwright.files.mistakes import suggest
from turnwright.files.rules import keys
from turnwright.files.rules import vocabulary as v
from turnwright.files.rules.book import Rulebook
from turnwright.files.rules.expressions import Scope, expression
from turnwright.files.rules.syntax import parse

# In a simultaneous beat, changes wait for these moments, after all the waits that rules can
# write. Their order is fixed so that the order of the creatures cannot matter.
MOVES, ARRIVALS, MENDING, CHANGES, HARM = 20, 21, 22, 23, 24
MOMENTS = {
    **dict.fromkeys(["place", "push"], MOVES),
    **dict.fromkeys(["heal", "clear"], MENDING),
    **dict.fromkeys(["apply", "give", "drop", "hold", "consume", "door"], CHANGES),
    "damage": HARM,
}
ROLE_PLACES: dict[str, tuple[Callable[[], Expr], str]] = {
    "target": (Target, v.CREATURE),
    "item": (basics.Item, v.ITEM),
    "mark": (lambda: Field("mark"), v.NUMBER),
    "amount": (lambda: Field("amount"), v.NUMBER),
    "square": (lambda: Field("square"), v.SQUARE),
}
SIMPLE: dict[str, Callable[[], Step]] = {
    "cancel": flow.Cancel,
    "refund": flow.Refund,
    "perform": flow.Perform,
    "invoke": gear.Invoke,
    "reroll": timing.RollOrder,
}
OF_ONE_VALUE: dict[str, tuple[Callable[[Expr], Step], str]] = {
    "pay": (gear.PayFor, v.ITEM),
    "hold": (gear.Hold, v.ITEM),
    "consume": (gear.Consume, v.ITEM),
    "push": (placing.Push, v.NUMBER),
    "door": (placing.Door, v.TRUTH),
    "reveal": (status.Reveal, v.CREATURE),
    "fight": (timing.StartFight, v.WORD),
    "pass": (timing.PassTime, v.NUMBER),
}
WHOSE: dict[str, Callable[[], Expr]] = {
    "own": Me,
    "self": Me,
    "target": Target,
    "actor": lambda: Field("actor"),
    "source": lambda: Field("source"),
}


def read_budget_name(book: Rulebook, node: Node, others: list[str]) -> str:
    """A budget's name, in the singular or the plural, or one of `others`."""
    known, word = [*book.budgets, *others], slug(node.text())
    spellings = (word, word.removesuffix("s"), f"{word}s")
    return next((each for each in spellings if each in known), "") or node.choice(known, "budget")


def read_cost(book: Rulebook, node: Node) -> list[tuple[Budget | None, Expr]]:
    """Budgets and amounts. None stands for `time`, the item's own."""
    pairs: list[tuple[Node, Expr]] = []
    if isinstance(node.value, dict):
        for name, amount in node.value.items():
            pairs.append((amount.label.like(name), Scope(book, amount).compile(v.NUMBER)))
    else:
        for word in node.words():
            count, _, name = word.text().partition(" ")
            counted = count.isdecimal() and name
            amount_ = word.like(count).number(0) if counted else 1
            pairs.append((word.like(name) if counted else word, Number(amount_)))
    names = [read_budget_name(book, name, ["time", "free"]) for name, _ in pairs]
    for name, (word, _) in zip(names, pairs, strict=True):
        own = book.budgets[name].name if name in book.budgets else name
        if own in book.taken_out and word.source not in book.taken_out[own]:
            word.fail(f'the budget "{own}" has been taken out', "Name another, or put it back.")
    return [
        (book.budgets.get(name), pair[1])
        for name, pair in zip(names, pairs, strict=True)
        if name != "free"
    ]


def read_duration(book: Rulebook, node: Node) -> Duration:
    def whose(word: str) -> Expr:
        return WHOSE[node.like(word).choice(WHOSE, "owner of a turn")]()

    found = units.duration(node.text(), book.rules.round_seconds, whose)
    return found or node.fail(f'"{node.text()}" is not a duration', units.DURATION_HINT)


def read_clause(book: Rulebook, fields: Fields, inherited: str, key: str = "clause") -> str:
    if key not in fields:
        return inherited
    written = fields[key].text().lower()
    # An inherited entry's clause can also be cited under this rule set's own name.
    as_inherited = book.clause_id(written.removeprefix(f"{book.rules.name}.".lower()))
    if "." in written and written not in book.rules.clauses and as_inherited in book.rules.clauses:
        return as_inherited
    return fields[key].choice(book.rules.clauses, "clause")


def read_condition(book: Rulebook, node: Node) -> Trait:
    return book.rules.condition_named[node.choice(book.rules.condition_named, "condition")]


def victim(fields: Fields) -> Fields:
    """A step's `to`, as the role that it changes."""
    return Fields(target=fields["to"]) if "to" in fields else Fields()


def moved(step: Step, offset: int) -> Step:
    """The step, for a place `offset` further on in a program."""
    copy: flow.Jump | flow.Announce
    if isinstance(step, flow.Jump):
        copy = flow.Jump(step.unless)
    elif isinstance(step, flow.Announce):
        copy = flow.Announce(step.event, step.still)
    else:
        return step
    copy.clause, copy.to = step.clause, step.to + offset
    return copy


@dataclass
class Writer:
    """Writes one program. Procedures are spread out in it, unless they get roles of their own."""

    book: Rulebook
    program: Program
    clause: str
    calling: tuple[str, ...] = ()
    exits: list[flow.Jump | flow.Announce] = field(default_factory=list)
    nested: list[Program] = field(default_factory=list)
    conditional: int = 0
    planned: Step | None = None

    def __post_init__(self) -> None:
        self.book.rules.programs[self.program.key] = self.program

    @classmethod
    def of(cls, book: Rulebook, program: Program, clause: str) -> "Writer":
        """A writer for a whole action, trigger or the like, whose steps cite `clause`."""
        program.clause = clause
        return cls(book, program, "")

    def emit(self, step: Step, node: Node) -> None:
        self.book.grow(node)
        step.clause = self.clause
        self.program.steps.append(step)

    def scoped(self, write: Callable[[], None]) -> None:
        """Write steps that `stop` ends."""
        outer, self.exits = self.exits, []
        try:
            write()
        finally:
            for step in self.exits:
                step.to = len(self.program.steps)
            self.exits = outer

    def body(self, node: Node | None) -> None:
        if node is not None:
            self.scoped(lambda: self.steps(node))

    def steps(self, node: Node) -> None:
        for each in node.items():
            clause = self.clause
            with self.book.report.catching():
                self.step(each)
            self.clause = clause

    def name_step(self, node: Node) -> tuple[str, Fields]:
        """Which step this is, and its keys."""
        if isinstance(node.value, str):
            node = node.like({node.choice(keys.STEPS, "step"): None})
        given = {slug(key).replace("-", " "): value for key, value in node.entries().items()}
        steps = [key for key in given if key in keys.STEPS]
        if steps == ["do"] and not isinstance(given["do"].value, str):
            given["then"], steps = given.pop("do"), ["then"]  # `do` with steps of its own.
        if not steps:
            odd = next((key for key in given if key not in (*keys.ANY_STEP, "else")), None)
            if odd is None:
                node.fail("this step does nothing", 'Put steps under "then", in line with "if".')
            given[odd].label.fail(f'unknown step "{odd}"', suggest(odd, keys.STEPS))
        name = next((key for key in steps if "do" in keys.STEPS[key][2]), steps[0])
        known = [name, *keys.STEPS[name][2], *keys.ANY_STEP]
        for other in (key for key in steps if key not in known):
            hint = 'Each step starts with its own "- ".'
            given[other].label.fail(f'"{name}" and "{other}" are two steps', hint)
        return name, node.like(given).fields(known, f'the step "{name}"', self.book.report)

    def step(self, node: Node) -> None:
        name, fields = self.name_step(node)
        if name not in fields and keys.STEPS[name][0] != "none":
            node.fail(f'the step "{name}" needs a value')
        self.clause = read_clause(self.book, fields, self.clause)
        skip = flow.Jump(self.expr(fields["if"], v.TRUTH)) if "if" in fields else None
        if skip:
            self.emit(skip, node)
        self.conditional += bool(skip)
        try:
            self.write(name, fields.get(name, node), fields)
            if "else" in fields and skip:
                self.emit(over := flow.Jump(None), node)
                skip.to, skip = len(self.program.steps), over
                self.steps(fields["else"])
        finally:
            self.conditional -= bool(skip)
            if skip:
                skip.to = len(self.program.steps)

    def write(self, name: str, node: Node, fields: Fields) -> None:
        if name in MOMENTS and name not in ("damage", "heal"):
            self.hold_back(MOMENTS[name], node, fields)
        if name in SIMPLE:
            self.emit(SIMPLE[name](), node)
        elif name in OF_ONE_VALUE:
            build, want = OF_ONE_VALUE[name]
            self.emit(build(self.expr(node, want)), node)
        else:
            getattr(self, f"_{name.replace(' ', '_')}")(node, fields)

    def hold_back(self, moment: int, node: Node, fields: Fields) -> None:
        if self.book.rules.simultaneous and not fields.flag("at once"):
            self.emit(timing.Wait(moment), node)

    def expr(self, node: Node, want: str) -> Expr:
        return Scope(self.book, node).compile(want)

    def optional(self, fields: Fields, key: str, want: str) -> Expr | None:
        return expression(self.book, fields, key, want)

    def subprogram(self, write: Callable[["Writer"], None]) -> Program:
        program = Program(f"{self.program.key}/{len(self.nested)}", "")
        self.nested.append(program)
        writer = Writer(self.book, program, self.clause, self.calling)
        writer.scoped(lambda: write(writer))
        self.nested += writer.nested
        return program

    def with_roles(self, node: Node, fields: Fields, write: Callable[["Writer"], None]) -> None:
        if not any(role in fields for role in keys.ROLES):
            self.scoped(lambda: write(self))
            return
        call = flow.Call(self.subprogram(write))
        call.by = self.optional(fields, "by", v.CREATURE)
        call.stat = self.optional(fields, "stat", v.STAT)
        call.skill = self.optional(fields, "skill", v.SKILL)
        for role, (place, want) in ROLE_PLACES.items():
            if role in fields:
                call.places.append(place())
                call.values.append(self.expr(fields[role], want))
        self.emit(call, node)

    def include(self, node: Node) -> None:
        """Spread a procedure out here. It is compiled once, and only its jumps are copied."""
        name = node.choice(self.book.procedures, "procedure")
        key = f"procedures.{name}{' ' if self.clause else ''}{self.clause}"
        if key not in self.book.compiled:
            writer = Writer(self.book, Program(key, ""), self.clause, self.calling)
            writer.scoped(lambda: writer.procedure(node))
            self.book.compiled[key] = writer.program.steps, writer.nested, writer.planned
        steps, nested, planned = self.book.compiled[key]
        start = len(self.program.steps)
        self.book.grow(node, len(steps))
        self.program.steps += [moved(step, start) for step in steps]
        self.nested += nested
        if not self.conditional and self.planned is None:
            self.planned = planned

    def procedure(self, node: Node) -> None:
        """Write a procedure's steps here, so that its `stop` ends more than itself."""
        name = node.choice(self.book.procedures, "procedure")
        self.book.called.add(name)
        if name in self.calling:
            node.fail(f"these procedures loop: {' -> '.join([*self.calling, name])}")
        if len(self.calling) > limits.NESTING:
            node.fail(f"procedures can call each other at most {limits.NESTING} deep")
        entry = self.book.procedures[name]
        fields = Fields(do=entry)
        if isinstance(entry.value, dict):
            fields = entry.fields(keys.PROCEDURE, f'the procedure "{name}"', self.book.report)
        outer = self.calling, self.clause
        self.calling, self.clause = (
            (*self.calling, name),
            read_clause(self.book, fields, self.clause),
        )
        if "do" in fields:
            self.steps(fields["do"])
        self.calling, self.clause = outer

    def announce(self, node: Node, still: Expr | None = None) -> None:
        name = node.choice(self.book.events, "event")
        self.book.announced.add(name)
        self.exits.append(step := flow.Announce(self.book.events[name], still))
        self.emit(step, node)

    def roll(self, kind: RollKind, node: Node) -> None:
        entry = self.book.declared[f"rolls.{kind.name}"].entries()
        if "before" in entry:
            self.announce(entry["before"])
        self.emit(rolls.Roll(kind), node)
        if "after" in entry:
            self.announce(entry["after"])

    def _then(self, node: Node, fields: Fields) -> None:
        if "else" in fields and "if" not in fields:
            fields["else"].label.fail('"else" needs an "if"')
        self.steps(node)

    def _do(self, node: Node, fields: Fields) -> None:
        self.with_roles(node, fields, lambda writer: writer.include(node))

    def _roll(self, node: Node, fields: Fields) -> None:
        kind = self.book.rules.rolls[node.choice(self.book.rules.rolls, "roll")]
        self.with_roles(node, fields, lambda writer: writer.roll(kind, node))

    def _for_each(self, node: Node, fields: Fields) -> None:
        group, inner = Scope(self.book, node).group(parse(node, node.text(), start="group"))
        role = fields["as"].choice(["target", "self"], "role") if "as" in fields else "target"
        place = basics.Item() if inner.members[-1] == v.ITEM else WHOSE[role]()
        self.emit(flow.ForEach(group, place, self.loop_body(node, fields)), node)

    def _repeat(self, node: Node, fields: Fields) -> None:
        self.emit(flow.Repeat(self.expr(node, v.NUMBER), self.loop_body(node, fields)), node)

    def loop_body(self, node: Node, fields: Fields) -> Program:
        if "do" not in fields:
            node.label.fail('this needs steps under "do"')
        return self.subprogram(lambda writer: writer.steps(fields["do"]))

    def _next(self, node: Node, fields: Fields) -> None:
        step = timing.GoNext(self.expr(node, v.CREATURE))
        step.again = fields.flag("again")
        self.emit(step, node)

    def _stop(self, node: Node, fields: Fields) -> None:
        self.exits.append(jump := flow.Jump(None))
        self.emit(jump, node)

    def _set(self, node: Node, fields: Fields) -> None:
        for name, value in node.entries().items():
            place = Scope(self.book, value.label).place(name)
            self.emit(flow.Set(place.expr, self.expr(value, place.type)), node)

    def _say(self, node: Node, fields: Fields) -> None:
        audiences = ["everyone", "own side", "narrator"]
        audience = fields["to"].choice(audiences, "audience") if "to" in fields else "everyone"
        self.emit(flow.Say(Scope(self.book, node).template(), audiences.index(audience)), node)

    def _ask(self, node: Node, fields: Fields) -> None:
        answers = ["yes", "no"]
        if "answers" in fields:
            known = ["yes", "no", "mark", "roll"]
            answers = [word.choice(known, "answer") for word in fields["answers"].words()]
        given = fields.get("default", node.like("no"))
        verdict, _, mark = given.text().partition(" ")
        verdict = given.like(verdict).choice([a for a in answers if a != "roll"], "default answer")
        default = Ruling(
            verdict, given.like(mark).number() if verdict == "mark" else NO_MARK, "", ""
        )
        self.emit(flow.Ask(Scope(self.book, node).template(), answers, default), node)

    def _announce(self, node: Node, fields: Fields) -> None:
        self.announce(node, self.optional(fields, "still", v.TRUTH))

    def _throw(self, node: Node, fields: Fields, label: str = "dice") -> None:
        if node.text() == "amount":
            return
        label = fields["for"].text() if "for" in fields else label
        step = rolls.Throw(self.expr(node, v.DICE), label)
        step.maximum = self.optional(fields, "maximum if", v.TRUTH)
        step.doubled = self.optional(fields, "doubled if", v.TRUTH)
        step.times = self.optional(fields, "times", v.NUMBER)
        self.emit(step, node)

    def _damage(self, node: Node, fields: Fields) -> None:
        def deal(writer: Writer) -> None:
            kind = Word(fields["type"].name()) if "type" in fields else None
            writer.emit(harm.Resist(writer.optional(fields, "halved if", v.TRUTH), kind), node)
            if "before damage" in self.book.source:
                writer.procedure(self.book.source["before damage"])
            writer.hold_back(HARM, node, fields)
            writer.emit(harm.Damage(), node)

        self._throw(node, fields, "damage")
        self.with_roles(node, victim(fields), deal)

    def _heal(self, node: Node, fields: Fields) -> None:
        self._throw(node, fields, "healing")
        self.hold_back(MENDING, node, fields)
        roles = victim(fields)
        self.with_roles(node, roles, lambda writer: writer.emit(harm.Heal(), node))

    def _apply(self, node: Node, fields: Fields) -> None:
        listed = "." in node.text()
        names = self.expr(node, v.WORD) if listed else Word(read_condition(self.book, node).name)
        step = status.Apply(names, self.optional(fields, "to", v.CREATURE) or Me())
        step.until_item = "until" in fields and fields["until"].text() == "item"
        if "until" in fields and not step.until_item:
            step.until = read_duration(self.book, fields["until"])
        step.seconds = self.optional(fields, "for", v.NUMBER)
        step.source = self.optional(fields, "source", v.CREATURE)
        step.item = self.optional(fields, "cause", v.ITEM)
        step.note = self.optional(fields, "note", v.WORD)
        step.level = self.optional(fields, "level", v.NUMBER)
        step.tie = read_condition(self.book, fields["while"]) if "while" in fields else None
        step.keeps, step.quietly = fields.flag("keep"), fields.flag("quietly")
        self.emit(step, node)

    def _clear(self, node: Node, fields: Fields) -> None:
        listed = isinstance(node.value, str) and "." in node.value
        words = [] if listed or node.value == "everything" else node.words()
        mask = sum({read_condition(self.book, word).bit for word in words})
        step = status.Clear(mask, self.optional(fields, "from", v.CREATURE) or Me())
        step.item = self.optional(fields, "cause", v.ITEM)
        step.names = self.expr(node, v.WORD) if listed else None
        step.other_than = self.optional(fields, "except", v.ITEM)
        self.emit(step, node)

    def _work(self, node: Node, fields: Fields) -> None:
        until = read_duration(self.book, fields["until"]) if "until" in fields else None
        seconds = self.optional(fields, "for", v.NUMBER)
        self.emit(status.Work(read_condition(self.book, node), until, seconds), node)

    def _gain(self, node: Node, fields: Fields, step: type[status.Gain] = status.Gain) -> None:
        who = self.optional(fields, "to", v.CREATURE) or self.optional(fields, "from", v.CREATURE)
        for budget, amount in read_cost(self.book, node):
            if budget is None:
                node.fail('"time" is only for a cost')
            self.emit(step(budget, amount, who or Me()), node)

    def _spend(self, node: Node, fields: Fields) -> None:
        self._gain(node, fields, status.Spend)

    def _give(self, node: Node, fields: Fields) -> None:
        to = self.optional(fields, "to", v.CREATURE) or Me()
        self.emit(gear.Give(self.expr(node, v.ITEM), to), node)

    def _drop(self, node: Node, fields: Fields) -> None:
        at = self.optional(fields, "at", v.SQUARE) or creatures.SquareOf(Me())
        self.emit(gear.Drop(self.expr(node, v.ITEM), at), node)

    def _move(self, node: Node, fields: Fields) -> None:
        parts = [(moving.WHOLE, 0)]
        if self.book.rules.simultaneous and not fields.flag("at once"):
            parts = [(moving.SET_OUT, 0), (moving.ARRIVE, MOVES), (moving.BE_SEEN, ARRIVALS)]
        styles = ["walk", "jump", "teleport"]
        for part, moment in parts:
            step = moving.Move(part)
            step.style = styles.index(node.choice(styles, "way of moving"))
            if "paying" in fields:
                step.budget = self.book.budgets[
                    fields["paying"].choice(self.book.budgets, "budget")
                ]
            step.limit = self.optional(fields, "up to", v.NUMBER)
            step.times = self.optional(fields, "times", v.NUMBER)
            step.provokes = fields.flag("provokes", step.style != routing.TELEPORT)
            step.together = fields.flag("together")
            if moment:
                self.emit(timing.Wait(moment), node)
            self.emit(step, node)
            if not self.conditional and self.planned is None:
                self.planned = step

    def _place(self, node: Node, fields: Fields) -> None:
        at = self.optional(fields, "at", v.SQUARE) or self.optional(fields, "near", v.SQUARE)
        if at is None:
            node.label.fail('"place" needs "at" or "near"')
        self.emit(placing.Place(self.expr(node, v.CREATURE), at, "at" in fields), node)

    def _end(self, node: Node, fields: Fields) -> None:
        endings = {"turn": timing.EndTurn, "chain": timing.EndChain, "repeat": timing.EndRepeat}
        self.emit(endings[node.choice(endings, "thing to end")](), node)

    def _wait(self, node: Node, fields: Fields) -> None:
        self.emit(timing.Wait(node.number(1, 9)), node)
