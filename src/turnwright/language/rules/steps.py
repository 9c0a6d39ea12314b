"""Compiling lists of steps into programs. What each step means is in its own definition."""

import re
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import NoReturn

from msgspec import Struct, field
from msgspec.structs import replace

from turnwright.engine import picks
from turnwright.engine.expressions import basics
from turnwright.engine.expressions.basics import Field, Target, Variable, Word, Words, fixed_word
from turnwright.engine.expressions.groups import Group
from turnwright.engine.steps import flow, timing
from turnwright.engine.steps.definition import ROLES, Reader
from turnwright.language.files import limits
from turnwright.language.files.document import Fields, Node, Report, slug
from turnwright.language.files.mistakes import suggest
from turnwright.language.rules import references
from turnwright.language.rules.book import Parameter, Rulebook
from turnwright.language.rules.expressions import Bound, Scope, Typed, never_holds
from turnwright.language.rules.listeners import read_listeners
from turnwright.language.rules.modifiers import read_modifiers
from turnwright.language.rules.references import read_clause
from turnwright.language.syntax import keys
from turnwright.language.syntax import vocabulary as v
from turnwright.language.syntax.parsing import parse
from turnwright.model.rules import (
    BY_ANYONE,
    CHOSEN_LEVEL,
    NOTHING,
    Budget,
    Dice,
    Duration,
    Event,
    Expr,
    Modifier,
    Number,
    Program,
    RollKind,
    RuleSet,
    Stat,
    Step,
    Terms,
    Trait,
)
from turnwright.model.sheets import Spec

ROLE_PLACES: dict[str, tuple[Callable[[], Expr], str]] = {
    "target": (Target, v.CREATURE),
    "item": (basics.Item, v.ITEM),
    "mark": (lambda: Field("mark"), v.NUMBER),
    "amount": (lambda: Field("amount"), v.NUMBER),
    "square": (lambda: Field("square"), v.SQUARE),
}
# A parameter of one of these types is worked out once, where the step stands.
BY_VALUE = {"number": v.NUMBER, "flag": v.TRUTH, "creature": v.CREATURE, "item": v.ITEM}
BY_VALUE |= {"square": v.SQUARE, "bonus": v.NUMBER}
BY_NAME = {"conditions": v.WORD, "words": v.WORD, "test": v.TRUTH}


def name_step(book: Rulebook, node: Node, report: Report) -> tuple[str, Fields]:
    """Which step this is, and its keys."""
    if isinstance(node.value, str):
        node = node.like({node.choice(book.steps, "step"): None})
    given = {slug(key).replace("-", " "): value for key, value in node.entries().items()}
    steps = [key for key in given if key in book.steps]
    if steps == ["do"] and not isinstance(given["do"].value, str):
        given["then"], steps = given.pop("do"), ["then"]  # `do` with steps of its own.
    if not steps:
        odd = next((key for key in given if key not in (*keys.ANY_STEP, "else")), None)
        if odd is None:
            node.fail("this step does nothing", 'Put steps under "then", in line with "if".')
        given[odd].label.fail(f'unknown step "{odd}"', suggest(odd, book.steps))
    # One step's key can be another's name, as `do` is.
    name = steps[0]
    if len(steps) > 1:
        name = min(steps, key=lambda each: len(set(steps) - set(book.steps[each].keys)))
    known = [name, *book.steps[name].keys, *keys.ANY_STEP]
    for other in (key for key in steps if key not in known):
        hint = 'Each step starts with its own "- ".'
        given[other].label.fail(f'"{name}" and "{other}" are two steps', hint)
    return name, node.like(given).fields(known, f'the step "{name}"', report)


def trigger_fields(node: Node, name: str, report: Report) -> Fields:
    fields = node.fields(keys.TRIGGER, f'a trigger of "{name}"', report)
    if "on" not in fields or "do" not in fields:
        node.fail('a trigger needs "on" and "do"')
    return fields


NAME = re.compile(r"[a-z][a-z0-9-]*")
QUOTED = re.compile(r"\"[^\"]*\"|'[^']*'")


_WRITING = threading.RLock()  # Games share a rule set.


class Names(Struct, frozen=True):
    """What the author's own names stand for at one point of a program."""

    bound: Bound = field(default_factory=dict)
    # Parameters that are pieces of text, each with the names of the place where it was written.
    passed: dict[str, tuple[Node | None, "Names"]] = field(default_factory=dict)
    absent: frozenset[str] = frozenset()  # Parameters that were not given.
    calling: tuple[str, ...] = ()
    terms: Terms | None = None
    own: bool = False  # The text is a thing's own, and no shared procedure's.

    def inner(self) -> "Names":
        """For steps whose new names do not last beyond them."""
        return replace(self, bound=dict(self.bound))


class Writer(Struct):
    """Writes one program. Procedures are spread out in it, unless they get roles of their own."""

    book: Rulebook
    program: Program
    clause: str
    report: Report
    home: RuleSet | Spec  # Where a save will look for the program.
    names: Names = field(default_factory=Names)
    path: tuple[str, ...] = ()
    exits: list[Step] = field(default_factory=list)
    nested: list[Program] = field(default_factory=list)
    conditional: int = 0
    planned: Step | None = None

    def __post_init__(self) -> None:
        self.home.programs[self.program.key] = self.program
        self.program.owner = self.home.source if isinstance(self.home, Spec) else ""

    @classmethod
    def of(cls, book: Rulebook, program: Program, clause: str) -> "Writer":
        """A writer for a whole action, trigger or the like, whose steps cite `clause`."""
        program.clause = clause
        return cls(book, program, "", book.report, book.rules)

    def place(self, part: str) -> str:
        return "/".join((*self.path, part))

    def emit(self, step: Step, node: Node, part: str) -> None:
        self.book.grow(node)
        step.clause = self.clause
        self.program.steps.append(step)
        self.program.places.append(self.place(part))

    @contextmanager
    def within(self, part: str, names: Names | None = None) -> Iterator[None]:
        outer = self.path, self.names, self.clause
        self.path, self.names = (*self.path, part), names or self.names
        try:
            yield
        finally:
            self.path, self.names, self.clause = outer

    @contextmanager
    def only_if(self, test: Expr, node: Node) -> Iterator[list[flow.Jump]]:
        """Steps that are skipped unless the test holds. It yields the jump to their end."""
        jumps = [flow.Jump(test)]
        self.emit(jumps[0], node, "if")
        self.conditional += 1
        try:
            yield jumps
        finally:
            self.conditional -= 1
            jumps[-1].to = len(self.program.steps)

    def scoped(self, write: Callable[[], None]) -> None:
        """Write steps that `stop` ends."""
        outer, self.exits = self.exits, []
        try:
            write()
        finally:
            for step in self.exits:
                step.to = len(self.program.steps)
            self.exits = outer

    def body(self, node: Node) -> None:
        self.scoped(lambda: self.steps(node))

    def body_when_run(self, node: Node) -> None:
        self.when_run(lambda: self.body(node))

    def when_run(self, write: Callable[[], None]) -> None:
        """Put it off, unless a file of the rule set may have a mistake to report."""

        def write_once() -> None:
            with _WRITING:
                if self.program.unwritten is not None:
                    write()
                    self.program.unwritten = None

        if self.book.is_bundled:
            self.program.unwritten = write_once
        else:
            write()

    def steps(self, node: Node) -> None:
        for index, each in enumerate(node.items()):
            with self.report.catching(), self.within(str(index)):
                self.step(each)

    def step(self, node: Node) -> None:
        name, fields = name_step(self.book, node, self.report)
        definition = self.book.steps[name]
        if name not in fields and definition.holds not in ("none", "maybe text"):
            node.fail(f'the step "{name}" needs a value')
        self.clause = read_clause(self.book, fields, self.clause)
        reader = StepReader(self, name, fields.get(name, node), fields)
        if "if" not in fields:
            if "meaning" in fields:
                fields["meaning"].label.fail('"meaning" needs an "if"')
            definition.write(reader)
            return
        with self.only_if(reader.expr("if", v.TRUTH), node) as jumps:
            open_question = self.names.own and not self.is_settled(fields.text("if"))
            jumps[0].wording = fields.text("meaning", fields.text("if") * open_question)
            definition.write(reader)
            if "else" in fields:
                jumps.append(flow.Jump(None))
                self.emit(jumps[1], node, "else")
                jumps[0].to = len(self.program.steps)
                reader.steps("else")

    def is_settled(self, test: str) -> bool:
        """Whether it asks only about the level, and about choices and rolls that `help` follows."""
        known = {name for name, x in self.names.bound.items() if x.type in (v.WORD, v.TRUTH)}
        named = set(NAME.findall(QUOTED.sub("", test.lower())))
        return named <= {*known, CHOSEN_LEVEL, "not", "and", "or"}

    def subprogram(self, part: str, names: Names, write: Callable[["Writer"], None]) -> Program:
        program = Program(f"{self.program.key}/{self.place(part)}", "")
        self.nested.append(program)
        writer = Writer(self.book, program, self.clause, self.report, self.home, names)
        writer.scoped(lambda: write(writer))
        self.nested += writer.nested
        return program

    def include(self, node: Node) -> None:
        """Spread a procedure out here. It is compiled once, and only its jumps are copied."""
        book = self.book
        name = book.procedure(node)
        key = f"procedures.{name}{' ' if self.clause else ''}{self.clause}"
        if key not in book.compiled:
            names = Names(calling=self.names.calling)
            writer = Writer(book, Program(key, ""), self.clause, self.report, book.rules, names)
            writer.scoped(lambda: writer.procedure(node))
            book.compiled[key] = writer.program, writer.nested, writer.planned
        program, nested, planned = book.compiled[key]
        start, prefix = len(self.program.steps), self.place("")
        book.grow(node, len(program.steps))
        self.program.steps += [step.moved(start) for step in program.steps]
        self.program.places += [prefix + place for place in program.places]
        self.nested += nested
        if not self.conditional and self.planned is None:
            self.planned = planned

    def procedure(self, node: Node, arguments: Names | None = None) -> None:
        """Write a procedure's steps here, so that its `stop` ends more than itself."""
        book, calling = self.book, self.names.calling
        name = book.procedure(node)
        book.called.add(name)
        if name in calling:
            node.fail(f"these procedures loop: {' -> '.join([*calling, name])}")
        if len(calling) > limits.NESTING:
            node.fail(f"procedures can call each other at most {limits.NESTING} deep")
        fields = book.sections["procedures"][name]
        if arguments is None and name in book.parameters:
            step = fields.text("step", name)
            node.fail(f'"{name}" has parameters', f'Write it as a step: "{step}: ...".')
        with self.within(name, replace(arguments or Names(), calling=(*calling, name))):
            self.clause = read_clause(book, fields, self.clause)
            if "do" in fields:
                self.steps(fields["do"])


class StepReader:
    """What the loader offers a step's definition: see `Reader`."""

    def __init__(self, writer: Writer, step: str, node: Node, fields: Fields) -> None:
        self.writer, self.step, self.node, self.fields = writer, step, node, fields
        self.book, self.names = writer.book, writer.names
        passed = self.names.passed
        for key, node in list(self.fields.items()) if self.names.absent else ():
            # To hand on a parameter that was not given is not to give the key.
            if key not in ("if", self.step) and str(node.value) in self.names.absent:
                del self.fields[key]
        if passed and (until := self.fields.get("until")) and slug(until.text()) in passed:
            given, _ = passed[slug(self.fields.pop("until").text())]
            self.fields.update({} if given is None else {"until": given})

    @property
    def rules(self) -> RuleSet:
        return self.book.rules

    def has(self, key: str) -> bool:
        return key in self.fields

    def fail(self, key: str, cause: str, hint: str = "") -> NoReturn:
        node = self.fields.get(key, self.node)
        (node.label if cause.startswith(f'"{key}"') else node).fail(cause, hint)

    def text(self, key: str, default: str = "") -> str:
        listed = key in self.fields and isinstance(self.fields[key].value, list)
        return "" if listed and key == self.step else self.fields.text(key, default)

    def flag(self, key: str, default: bool = False) -> bool:
        return self.fields.flag(key, default)

    def number(self, key: str, least: int, most: int) -> int:
        return self.fields[key].number(least, most)

    def choice(self, key: str, known: list[str], what: str, default: str = "") -> str:
        return self.fields[key].choice(known, what) if key in self.fields else default

    def choices(self, key: str, known: list[str], what: str) -> list[str]:
        return [word.choice(known, what) for word in self.fields.words(key)]

    def scope(self, node: Node) -> Scope:
        return Scope(self.book, node, bound=self.names.bound)

    def expr(self, key: str, want: str) -> Expr:
        return self.scope(self.fields[key]).compile(want)

    def optional(self, key: str, want: str) -> Expr | None:
        return self.expr(key, want) if key in self.fields else None

    def template(self, key: str) -> Expr:
        return self.scope(self.fields[key]).template()

    def is_worked_out(self, key: str) -> bool:
        """Whether the value is an expression, where it could also be a plain name."""
        text = self.fields[key].value
        if not isinstance(text, str):
            return False
        return "." in text or "(" in text or slug(text) in self.names.bound

    def word(self, key: str) -> Expr | None:
        if key in self.fields and not self.is_worked_out(key):
            node, types = self.fields[key], self.book.damage_types
            is_vetted = key == "type" and types and isinstance(self.writer.home, Spec)
            return Word(node.choice(types, "damage type") if is_vetted else node.name())
        return self.optional(key, v.WORD)

    def assignments(self, key: str) -> list[tuple[str, Expr, Expr]]:
        found, book = [], self.book
        for written, node in self.fields[key].entries().items():
            name, scope = slug(written), self.scope(node)
            if name not in self.names.bound and (name in book.variables or book.is_free(name)):
                kind = scope.visit(parse(node, node.text())).type
                kind = kind if kind in v.IDENTITIES else v.NUMBER
                self.names.bound[name] = Typed(Variable(name), kind, True)
            place = self.scope(node.label).place(written)
            found.append((name, place.expr, scope.compile(place.type)))
        return found

    def group(self, key: str) -> tuple[Group, str]:
        node = self.fields[key]
        group, inner = self.scope(node).group(parse(node, node.text(), start="group"))
        return group, inner.members[-1]

    def condition(self, key: str) -> Trait:
        return references.read_condition(self.book, self.fields[key])

    def conditions(self, key: str, made_up: bool = False) -> Expr:
        if self.is_worked_out(key):
            return self.expr(key, v.WORD)
        book, words = self.book, self.fields[key].words()
        if made_up:
            return Words([references.read_condition_name(book, word) for word in words])
        return Words([references.read_condition(book, word).name for word in words])

    def duration(self, key: str) -> Duration:
        return references.read_duration(self.book, self.fields[key])

    def budget(self, key: str) -> Budget:
        return self.book.budgets[self.fields[key].choice(self.book.budgets, "budget")]

    def cost(self, key: str) -> list[tuple[Budget, Expr]]:
        cost = references.read_cost(self.book, self.fields[key], self.names.bound)
        return [(budget or self.node.fail('"time" is only for a cost'), n) for budget, n in cost]

    def event(self, key: str) -> Event:
        event = self.book.announce(self.fields[key])
        if event.name in self.book.stages:
            self.stage(key)
        return event

    def roll_kind(self, key: str) -> RollKind:
        return self.rules.rolls[self.fields[key].choice(self.rules.rolls, "roll")]

    def creature(self, key: str) -> Expr:
        if self.text(key) == v.CHOSEN and v.CHOSEN not in self.book.bestiary:
            return picks.Chosen()
        return basics.Word(self.fields[key].choice(self.book.bestiary, "creature of the rule set"))

    def stats(self, key: str) -> list[Stat]:
        named = self.rules.stat_named
        return [named[name] for name in self.choices(key, list(named), "stat")]

    def block(self, key: str) -> str:
        known = [name for name, each in self.book.properties.items() if each.kind == "steps"]
        return self.choice(key, ["do", *known], "key that holds steps", "do")

    def own_names(self, key: str) -> list[str]:
        return self.fields.names(key)

    def own_name(self, key: str) -> str:
        return self.fields[key].name()

    def terms(self) -> Terms | None:
        fields, writer, book = self.fields, self.writer, self.book
        own_keys = {"modifiers", "triggers", "ends when", "on end", "light", "dim", "inside"}
        if not own_keys & fields.keys():
            return None
        terms = Terms(f"{writer.program.key}/{writer.place('terms')}", writer.program.owner)
        writer.home.terms[terms.key] = terms
        given = self.names.bound.get(str(self.node.value))
        name = (given and fixed_word(given.expr)) or ", ".join(x.text() for x in self.node.words())
        clause, bound = writer.clause or writer.program.clause or "all.duration", self.names.bound
        ends_when, trims = self.optional("ends when", v.TRUTH), bool(self.names.absent)
        terms.ends_when = None if trims and never_holds(ends_when) else ends_when
        terms.light, terms.dim = fields.number("light", least=0), fields.number("dim", least=0)
        terms.inside = [references.read_condition(book, word) for word in fields.words("inside")]
        for node in fields.listed("modifiers"):
            own = node.fields(keys.MODIFIER, f'a modifier of "{name}"', writer.report)
            terms.modifiers += read_modifiers(book, node, own, Modifier(None, name, clause), bound)
        for index, node in enumerate(fields.listed("triggers")):
            own = trigger_fields(node, name, writer.report)
            if "needs" in own:
                own["needs"].label.fail('"needs" does nothing in the trigger of one effect')
            cited = read_clause(book, own, clause)
            listeners = read_listeners(book, own, cited, BY_ANYONE, bound=bound)
            if trims and all(never_holds(listener.when) for listener in listeners):
                continue
            names = replace(self.names.inner(), terms=terms)
            program = writer.subprogram(f"triggers/{index}", names, steps_of(own["do"]))
            program.once = own.choice("once", keys.choices(keys.TRIGGER, "once"))
            program.title, program.clause = name, cited
            for listener in listeners:
                listener.program = program
                terms.listeners.append(listener)
        if "on end" in fields:
            ending = writer.subprogram("on-end", self.names.inner(), steps_of(fields["on end"]))
            ending.title, ending.clause = name, clause
            terms.on_end = None if trims and _never_runs(ending) else ending
        idle = not (terms.ends_when or terms.modifiers or terms.listeners or terms.on_end)
        return None if trims and idle else terms

    def enclosing_terms(self, key: str) -> Terms:
        cause = '"this" means something only in a trigger that stands under "apply"'
        return self.names.terms or self.fields[key].fail(cause)

    def emit(self, step: Step, part: str = "") -> None:
        self.writer.emit(step, self.node, part or self.step)

    def emit_exit(self, step: Step, part: str = "") -> None:
        self.writer.exits.append(step)
        self.emit(step, part)

    def plans(self, step: Step) -> None:
        if not self.writer.conditional and self.writer.planned is None:
            self.writer.planned = step

    def hold_back(self, moment: int) -> None:
        if self.rules.simultaneous and not self.flag("at once"):
            self.emit(timing.Wait(moment), f"wait-{moment}")

    def name(self, value: Expr, kind: str, detail: str = "") -> None:
        if "as" not in self.fields:
            return
        name, bound = ".".join(filter(None, [self.fields["as"].name(), detail])), self.names.bound
        # Each procedure has names of its own, so that it cannot spoil those of its caller.
        variable = Variable("/".join([*self.names.calling[-1:], name]))
        steps, index = self.writer.program.steps, len(self.writer.program.steps)
        self.emit(unread := flow.Jump(None), f"as-{name}")
        unread.to = index + 1
        keep = partial(steps.__setitem__, index, flow.Set(variable, value))
        earlier = bound[name].on_use if name in bound else ()
        bound[name] = Typed(variable, kind, True, on_use=(*earlier, keep))

    def variable(self) -> Expr:
        """Named by its place, which keeps apart those of calls that stand inside another."""
        return Variable(f"{self.writer.program.key}/{self.writer.place(self.step)}")

    def bind(self, value: Expr, kind: str) -> None:
        if "as" in self.fields:
            self.names.bound[self.fields["as"].name()] = Typed(value, kind)

    def cases(self, key: str, chosen: Expr) -> list[str]:
        node, writer = self.fields[key], self.writer
        if not isinstance(node.value, dict) and "as" not in self.fields:
            node.label.fail('these options need steps under them, or a name under "as"')
        cases = node.named(writer.report) if isinstance(node.value, dict) else {}
        words = list(cases) or [word.name() for word in node.words()]
        self.bind(basics.Entry(Words(words), chosen), v.WORD)
        for number, (word, steps) in enumerate(cases.items(), 1):
            picked = basics.Compare(chosen, Number(number), "==")
            with writer.within(word), writer.only_if(picked, steps):
                writer.steps(steps)
        return words or node.fail("there is nothing to choose from")

    def steps(self, key: str) -> None:
        with self.writer.within(key):
            self.writer.steps(self.fields[key])

    def enclose(self, key: str, start: Step) -> None:
        def write() -> None:
            self.emit_exit(start)
            self.steps(key)

        self.writer.scoped(write)

    def body(self, key: str, member: str = "", kind: str = "") -> Program:
        if key not in self.fields:
            self.node.label.fail(f'this needs steps under "{key}"')
        names = self.names.inner()
        if member:
            names.bound[member] = Typed(Variable(self.node.like(member).name()), kind)
        return self.writer.subprogram(key, names, steps_of(self.fields[key]))

    def call(self, key: str) -> None:
        if self.step != "do":
            name, arguments = key, self.arguments(key)
            own = {each.key for each in self.book.parameters[name]}
            roles = {role: role for role in ROLES if role not in own}
            self.in_roles(roles, lambda r: r.writer.procedure(self.node.like(name), arguments))
        elif (name := slug(self.node.text())) in self.names.passed:
            self.in_roles({role: role for role in ROLES}, lambda r: r.passed_steps(name))
        else:
            self.in_roles({role: role for role in ROLES}, lambda r: r.writer.include(self.node))

    def passed_steps(self, name: str) -> None:
        node, names = self.names.passed[name]
        if node is not None:
            with self.writer.within(
                name, replace(names.inner(), terms=self.names.terms or names.terms)
            ):
                self.writer.steps(node)

    def arguments(self, procedure: str) -> Names:
        found, absent = Names(), set[str]()
        for parameter in self.book.parameters[procedure]:
            key, name = parameter.key, slug(parameter.key)
            reader = self
            if key not in self.fields and parameter.default is not None:
                reader = StepReader(
                    self.writer, self.step, self.node, Fields({key: parameter.default})
                )
                reader.names = found
            if parameter.kind in ("steps", "duration"):
                node = reader.fields.get(key)
                text = slug(node.value) if node and isinstance(node.value, str) else ""
                found.passed[name] = self.names.passed.get(text, (node, self.names))
                found.bound[name] = Typed(basics.truth(bool(found.passed[name][0])), v.TRUTH)
            else:
                found.bound[name] = reader.argument(parameter)
            absent |= set() if key in reader.fields else {name}
        return replace(found, absent=frozenset(absent))

    def argument(self, parameter: Parameter) -> Typed:
        key, kind = parameter.key, parameter.kind
        want = (BY_VALUE | BY_NAME).get(kind, kind)
        if key not in self.fields:
            return Typed(Number(-1) if want == v.SQUARE else NOTHING, want)
        if kind in ("conditions", "word"):
            value = self.conditions(key, True) if kind == "conditions" else self.word(key)
        elif kind == "words" and not self.is_worked_out(key):
            among, words = parameter.among, self.fields.words(key)
            value = Words(
                [w.choice(among, f'word for "{key}":') if among else w.name() for w in words]
            )
        elif kind == "bonus":
            value = self.scope(self.fields[key]).bonus()
        elif kind == "stat" and slug(self.text(key)) in self.book.saves:
            value = Word(self.book.saves[slug(self.text(key))])
        else:
            value = self.expr(key, want)
        if kind not in BY_VALUE or isinstance(value, Number | Dice):
            return Typed(value or NOTHING, want)
        variable = StepReader(self.writer, slug(key), self.node, self.fields).variable()
        self.emit(flow.Set(variable, value or NOTHING), f"with-{slug(key)}")
        return Typed(variable, want)

    def stage(self, key: str) -> None:
        stage, writer = self.fields[key].choice(self.book.stages, "stage"), self.writer
        for each in (each for each in self.book.properties.values() if stage in each.steps):
            fields = self.book.sections["properties"][each.name]
            with writer.within(each.name, Names(calling=self.names.calling)):
                writer.clause = read_clause(self.book, fields, writer.clause)
                with writer.only_if(each.given(), self.node):
                    if stage in each.programs:
                        writer.emit(flow.Call(each.programs[stage]), self.node, "call")
                    else:
                        writer.steps(each.steps[stage])

    def before_damage(self) -> None:
        if "before damage" in self.book.source:
            self.writer.procedure(self.book.source["before damage"])

    def with_roles(self, roles: dict[str, str], write: Callable[[Reader], None]) -> None:
        self.in_roles(roles, write)

    def in_roles(self, roles: dict[str, str], write: Callable[["StepReader"], None]) -> None:
        given = {role: key for role, key in roles.items() if key in self.fields}
        if not given:
            self.writer.scoped(lambda: write(self))
            return
        names = self.names.inner()
        call = flow.Call(
            self.writer.subprogram(
                self.step,
                names,
                lambda inner: write(StepReader(inner, self.step, self.node, self.fields)),
            )
        )
        call.by = self.optional(given.get("by", ""), v.CREATURE)
        call.stat = self.optional(given.get("stat", ""), v.STAT)
        call.skill = self.optional(given.get("skill", ""), v.SKILL)
        for role, (place, want) in ROLE_PLACES.items():
            if role in given:
                call.places.append(place())
                call.values.append(self.expr(given[role], want))
        self.emit(call, "call")


def steps_of(node: Node) -> Callable[[Writer], None]:
    return lambda writer: writer.steps(node)


def no_arguments(book: Rulebook, procedure: str) -> Names:
    """What a procedure's parameters stand for when none is given."""
    writer = Writer(book, Program("unused", ""), "", book.report, RuleSet(""))
    reader = StepReader(writer, procedure, book.declared[procedure], Fields())
    names = reader.arguments(procedure) if procedure in book.parameters else Names()
    return replace(names, absent=frozenset())  # Nothing is trimmed, so all of it is checked.


def _never_runs(program: Program) -> bool:
    """Whether all its steps stand under one test that never holds."""
    first = program.steps[0] if program.steps else None
    if not isinstance(first, flow.Jump):
        return False
    return first.to == len(program.steps) and never_holds(first.unless)
