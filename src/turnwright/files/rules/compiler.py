"""Compiling a rule set: first every name is declared, then everything that uses one is built."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from pathlib import Path

from turnwright.engine import rules as r
from turnwright.engine.events import WINDOW
from turnwright.engine.expressions.basics import Me, Number
from turnwright.engine.expressions.creatures import StatOf
from turnwright.engine.rules import Action, Budget, Clause, Event, Program, RollKind, RuleSet, Stat
from turnwright.engine.schedules.order import ROLL_ORDER
from turnwright.engine.sheets import KINDS, WEAPON
from turnwright.engine.state import IDLE
from turnwright.files import limits, units
from turnwright.files.document import TRUTHS, Node, slug
from turnwright.files.rules import actions, keys, traits
from turnwright.files.rules import vocabulary as v
from turnwright.files.rules.book import Formula, Property, Rulebook
from turnwright.files.rules.expressions import PROPERTY_TYPES, Scope
from turnwright.files.rules.layers import Layer
from turnwright.files.rules.sections import merge_layers, read_sections
from turnwright.files.rules.steps import Fields, Writer, read_clause, read_condition
from turnwright.files.rules.syntax import parse
from turnwright.files.rules.things import library_kind, read_property, read_thing

REFRESH = {
    "start of own turn": r.AT_TURN_START,
    "start of round": r.AT_ROUND_START,
    "never": r.NEVER,
}


@lru_cache(maxsize=16)
def compile_rules(layers: tuple[Layer, ...]) -> Rulebook:
    """The rule set that these files make. Raises InvalidFile with all their mistakes."""
    return _Compiler(layers).compile()


class _Compiler:
    def __init__(self, layers: tuple[Layer, ...]) -> None:
        self.rules = RuleSet(slug(Path(layers[-1].name).stem))
        self.book = Rulebook(self.rules, layers)
        self.report = self.book.report
        self.sections: dict[str, dict[str, Fields]] = {}
        self.actions: list[tuple[Action, Fields]] = []
        self.root = merge_layers(layers, self.report)

    def compile(self) -> Rulebook:
        book, rules = self.book, self.rules
        book.source = self.root.fields(keys.FILE, "a rules file", self.report)
        stages = [self.read_sections, self.declare, self.build]
        for stage in stages:
            with self.report.catching():
                stage()
        self.report.close()
        rules.programs.update({p.key: p for p in (IDLE, WINDOW, ROLL_ORDER)})
        for action in rules.actions:
            for form in action.forms:
                form.flags = [part for part in form.parts if part in book.flags]
        return book

    def section(self, name: str) -> dict[str, Node]:
        with self.report.catching():
            return self.book.source[name].named(self.report) if name in self.book.source else {}
        return {}

    def each(self, section: str, handle: Callable[[str, Fields], object]) -> None:
        for name, fields in self.sections[section].items():
            with self.report.catching():
                handle(name, fields)

    def read_sections(self) -> None:
        for key in ("name", "title", "text"):
            if key in self.book.source:
                with self.report.catching():
                    setattr(self.rules, key, self.book.source[key].text())
        self.sections = read_sections(self.book)

    def cite(self, name: str, fields: Fields) -> str:
        """The entry's clause, which its text defines unless something else has."""
        clause = (
            fields["clause"].text().lower() if "clause" in fields else f"{self.rules.name}.{name}"
        )
        text, house = (
            " ".join(fields[k].text().split()) if k in fields else "" for k in keys.CLAUSE
        )
        known = self.rules.clauses.get(clause)
        if known is None or not (known.text or known.house):
            self.rules.clauses[clause] = Clause(clause, text, house)
        return clause

    def aliases(self, name: str, fields: Fields) -> list[str]:
        return [
            name,
            *(word.name() for word in (fields["also"].words() if "also" in fields else [])),
        ]

    def declare(self) -> None:
        book, rules = self.book, self.rules
        self.each("clauses", lambda name, f: self.cite(name, {**f, "clause": self.root.like(name)}))
        for name in ("rounds", "phases"):
            with self.report.catching():
                self.cite(name.removesuffix("s"), self.schedule(name))
        for section in ("actions", "reactions", "activities", "narrator"):
            self.each(section, partial(self.declare_action, section))
        for section, entries in self.sections.items():
            for name, fields in entries.items() if section != "clauses" else []:
                if "clause" in fields:
                    with self.report.catching():
                        self.cite(name, fields)
        with self.report.catching():
            self.declare_schedules()
        for name in r.BUILT_IN_STATS:
            self.declare_stat(name, {})
        for name in r.BUILT_IN_EVENTS:
            self.declare_event(name, {})
        self.each("options", self.declare_option)
        self.each("stats", self.declare_stat)
        self.each("budgets", self.declare_budget)
        self.each("counters", self.declare_counter)
        self.each("events", self.declare_event)
        self.each("rolls", self.declare_roll)
        self.each("conditions", lambda name, fields: self.declare_trait(name, fields, False))
        self.each("features", lambda name, fields: self.declare_trait(name, fields, True))
        self.each("properties", self.declare_property)
        book.procedures = {n: book.declared[f"procedures.{n}"] for n in self.sections["procedures"]}
        book.library = self.section("library")
        book.tags = {*self.section("tags"), *KINDS, *self.section("innate")}
        book.cues = set(self.sections["cues"])
        taken = {*v.NAMES, *v.CREATURE_ATTRIBUTES, *rules.stat_named, *book.budgets, *book.counters}
        book.variables = set(self.variables(self.root)) - taken
        rules.skills = (
            [w.name() for w in book.source["skills"].words()] if "skills" in book.source else []
        )
        for name, node in self.section("saves").items():
            with self.report.catching():
                book.saves[name] = rules.stat_named[node.choice(rules.stat_named, "stat")].name
        for head, node in (
            book.source["formulas"].entries().items() if "formulas" in book.source else []
        ):
            with self.report.catching():
                name, *parameters = [
                    node.label.like(w).name() for w in re.findall(r"[^(),\s]+", head) or [""]
                ]
                book.formulas[name] = Formula(parameters, parse(node, node.text()), node)
                book.declared[name] = node.label

    def variables(self, node: Node) -> Iterator[str]:
        """Any plain name that some step sets is a variable."""
        if isinstance(node.value, list):
            for item in node.value:
                yield from self.variables(item)
        elif isinstance(node.value, dict):
            for key, item in node.value.items():
                if slug(key) == "set" and isinstance(item.value, dict):
                    names = (name.lower().removeprefix("trigger.") for name in item.value)
                    yield from (name for name in names if "." not in name)
                yield from self.variables(item)

    def time(self, node: Node) -> int:
        seconds = units.seconds(node.text(), self.rules.round_seconds)
        return seconds or node.fail(f'"{node.text()}" is not a time', units.TIME_HINT)

    def schedule(self, name: str) -> Fields:
        known = keys.ROUNDS if name == "rounds" else keys.PHASES
        node = self.book.source.get(name)
        return node.fields(known, f'"{name}"', self.report) if node else {}

    def declare_schedules(self) -> None:
        rules, rounds = self.rules, self.schedule("rounds")
        rules.round_clause = self.cite("round", rounds)
        if "schedule" in rounds:
            kind = rounds["schedule"].choice(keys.ROUNDS["schedule"][0].split("|"), "schedule")
            rules.simultaneous, rules.sides_together = kind == "simultaneous", kind == "sides"
        if "length" in rounds:
            rules.round_seconds = self.time(rounds["length"])
        rules.free_play = "between fights" in rounds and rounds["between fights"].flag()
        rules.limit_clause = read_clause(self.book, rounds, rules.round_clause, "limit clause")
        rules.beat_clause = read_clause(self.book, rounds, rules.round_clause, "beat clause")
        if phases := self.schedule("phases"):
            clause = rules.phase_clause = self.cite("phase", phases)
            rules.phase_seconds = self.time(phases.get("length", self.root.like("10 min")))
            rules.phases_per_shift = phases["per shift"].number(1) if "per shift" in phases else 24
            rules.activity_clause = read_clause(self.book, phases, clause, "activity clause")
            rules.countdown_clause = read_clause(self.book, phases, clause, "countdown clause")
            rules.fight_clause = read_clause(self.book, phases, clause, "fight clause")

    def declare_option(self, name: str, fields: Fields) -> None:
        default = fields.get("default", self.root.like(False))
        is_flag = default.text().lower() in TRUTHS
        self.rules.options[name] = default.flag() if is_flag else default.number()

    def declare_stat(self, name: str, fields: Fields) -> None:
        rules = self.rules
        if name in v.NAMES or name in v.CREATURE_ATTRIBUTES:
            self.book.declared[name].fail(
                f'"{name}" already means something', "Call the stat something else."
            )
        stat = rules.stat_named.get(name) or Stat(len(rules.stats), name)
        if stat not in rules.stats:
            rules.stats.append(stat)
        rules.stat_named.update(dict.fromkeys(self.aliases(name, fields), stat))
        stat.default = fields["default"].number() if "default" in fields else 0
        stat.rolled = "rolled" in fields and fields["rolled"].flag()
        stat.shown = "shown" not in fields or fields["shown"].flag()

    def declare_budget(self, name: str, fields: Fields) -> None:
        budget = Budget(len(self.rules.budgets), name)
        self.rules.budgets.append(budget)
        self.book.budgets.update(dict.fromkeys(self.aliases(name, fields), budget))
        budget.clause = self.cite(name, fields)

    def declare_counter(self, name: str, fields: Fields) -> None:
        kinds = keys.COUNTER["holds"][0].split("|")
        self.book.counters[name] = (
            fields["holds"].choice(kinds, "type") if "holds" in fields else v.NUMBER
        )
        self.rules.counters[name] = "shown" in fields and fields["shown"].flag()

    def declare_event(self, name: str, fields: Fields) -> None:
        if name not in self.book.events:
            self.book.events[name] = Event(len(self.rules.events), name)
            self.rules.events.append(self.book.events[name])

    def declare_roll(self, name: str, fields: Fields) -> None:
        kind = self.rules.rolls[name] = RollKind(len(self.rules.rolls), name)
        kind.clause = self.cite(name, fields)

    def declare_trait(self, name: str, fields: Fields, feature: bool) -> None:
        rules = self.rules
        index = len(set(rules.features.values())) if feature else len(rules.conditions)
        trait = r.Trait(index, name, feature)
        if not feature:
            rules.conditions.append(trait)
        named = rules.features if feature else rules.condition_named
        named.update(dict.fromkeys(self.aliases(name, fields), trait))
        trait.clause = self.cite(name, fields)
        trait.text = " ".join(fields["text"].text().split()) if "text" in fields else ""

    def declare_property(self, name: str, fields: Fields) -> None:
        kind = fields["type"].choice(PROPERTY_TYPES, "type") if "type" in fields else "number"
        default = (
            read_property(self.book, kind, fields["default"]) if "default" in fields else r.NOTHING
        )
        text = fields["text"].text() if "text" in fields else ""
        effect, aims = (key in fields and fields[key].flag() for key in ("effect", "aims"))
        self.book.properties[name] = Property(
            len(self.book.properties), name, kind, default, text, effect, aims
        )

    def declare_action(self, section: str, name: str, fields: Fields) -> None:
        timing = actions.SECTIONS[section]
        if name in ("pass", "react", "declare", "standing") and timing != r.BY_NARRATOR:
            self.book.declared[name].fail(
                f'"{name}" is a command already', "Call this something else."
            )
        if "timing" in fields and section == "actions":
            timing = actions.TIMINGS[fields["timing"].choice(actions.TIMINGS, "timing")]
        action = Action(len(self.rules.actions), f"{section}.{name}", name, timing)
        self.rules.actions.append(action)
        self.actions.append((action, fields))
        self.book.action_names.add(name)
        action.aliases = self.aliases(name, fields)[1:]
        action.clause = self.cite(name, fields)
        action.text = " ".join(fields["text"].text().split()) if "text" in fields else ""
        actions.read_forms(self.book, action, fields)

    def build(self) -> None:
        book, rules = self.book, self.rules
        listening = traits.Listening(book, self.sections["cues"])
        rules.cues = [
            n
            for n, f in self.sections["cues"].items()
            if "readiable" in f and f["readiable"].flag()
        ]
        self.each("stats", self.build_stat)
        self.each("budgets", self.build_budget)
        self.each("events", self.build_event)
        self.each("rolls", self.build_roll)
        self.each("cues", lambda name, fields: listening.cued(name, "", ()))
        for name, fields in self.sections["conditions"].items():
            with self.report.catching():
                traits.compile_condition(book, rules.condition_named[name], fields)
        traits.close_implications(rules.conditions)
        for section, named in (
            ("always", {}),
            ("conditions", rules.condition_named),
            ("features", rules.features),
        ):
            for name, fields in self.sections[section].items():
                with self.report.catching():
                    clause = self.cite(name, fields)
                    traits.compile_trait(
                        listening, f"{section}.{name}", named.get(name), clause, fields
                    )
        for action, fields in self.actions:
            with self.report.catching():
                actions.compile_action(listening, action, fields)
        self.each("conditions", self.forbid)
        with self.report.catching():
            self.build_schedule()
        for name, node in book.library.items():
            with self.report.catching():
                if "do" in node.entries():
                    book.scripts[name] = Program(f"library.{name}", name)
                    Writer.of(book, book.scripts[name], self.cite(name, node.entries())).body(
                        node.entries()["do"]
                    )
                read_thing(book, self.report, name, library_kind(node) or WEAPON, node.like(None))
        for name, node in self.section("innate").items():
            with self.report.catching():
                rules.innate.append(read_thing(book, self.report, name, WEAPON, node))
        for name, formula in book.formulas.items():
            if not formula.parameters and name not in book.called:
                with self.report.catching():  # Compiled only to find its mistakes.
                    rolled = any(formula.tree.scan_values(re.compile(r"\d*d\d+").fullmatch))
                    Scope(book, formula.node).expect(formula.tree, v.DICE if rolled else v.TRUTH)
        called = set(book.called)
        for name in [name for name in book.procedures if name not in called]:
            # Compiled only to find its mistakes.
            Writer(book, Program("unused", name), "").procedure(book.declared[name].like(name))
        book.called = called

    def build_stat(self, name: str, fields: Fields) -> None:
        if "is" in fields:
            stat = self.rules.stat_named[name]
            stat.derived, stat.modified_by = Scope(self.book, fields["is"]).compile(v.NUMBER), -1

    def build_budget(self, name: str, fields: Fields) -> None:
        budget, book = self.book.budgets[name], self.book
        budget.size = (
            Scope(book, fields["size"]).compile(v.NUMBER) if "size" in fields else Number(1)
        )
        budget.fixed = budget.size.value if isinstance(budget.size, Number) else -1
        budget.refresh = r.AT_TURN_START
        if "refresh" in fields:
            budget.refresh = REFRESH[fields["refresh"].choice(REFRESH, "moment")]
        if budget.refresh != r.NEVER:
            rules = self.rules
            (rules.each_turn if budget.refresh == r.AT_TURN_START else rules.each_round).append(
                budget
            )
        if isinstance(budget.size, StatOf) and isinstance(budget.size.a, Me):
            budget.stat = budget.size.stat
        budget.regain = (
            Scope(book, fields["regain"]).compile(v.NUMBER) if "regain" in fields else None
        )
        budget.message = Scope(book, fields["spent"]).template() if "spent" in fields else None
        budget.live = "live" in fields and fields["live"].flag()
        budget.shown = "shown" not in fields or fields["shown"].flag()
        budget.unit = fields["unit"].text() if "unit" in fields else ""

    def build_event(self, name: str, fields: Fields) -> None:
        event = self.book.events[name]
        event.title = Scope(
            self.book, fields.get("say", self.root.like(f"{{self}}: {name}"))
        ).template()
        timings = keys.EVENT["timing"][0].split("|")
        timing = fields["timing"].choice(timings, "timing") if "timing" in fields else "after"
        event.stops = timing == "before" or event.index in (r.LEAVING, r.ENTERED)
        event.nearest_first = "nearest first" in fields and fields["nearest first"].flag()

    def build_roll(self, name: str, fields: Fields) -> None:
        kind, book = self.rules.rolls[name], self.book
        if "dice" in fields:
            dice = Scope(book, fields["dice"]).compile(v.DICE)
            if (
                not isinstance(dice, r.Dice)
                or len(dice.terms) != 1
                or dice.terms[0].bonus is not r.NOTHING
            ):
                fields["dice"].fail(
                    "a roll has dice of one size, such as 3d6", 'A bonus goes in "add".'
                )
            kind.count, kind.sides = dice.terms[0].count, dice.terms[0].sides
        if "counts" in fields:
            kind.counts = [word.number() for word in fields["counts"].words()]
            if len(kind.counts) != kind.sides:
                fields["counts"].fail(f"this needs a number for each of the {kind.sides} faces")
        kind.add = Scope(book, fields["add"]).compile(v.NUMBER) if "add" in fields else r.NOTHING
        kind.against = (
            Scope(book, fields["against"]).compile(v.NUMBER) if "against" in fields else None
        )
        kind.critical = fields["critical"].number() if "critical" in fields else 0
        kind.fumble = fields["fumble"].number() if "fumble" in fields else 0
        kind.keep = fields["keep"].number(-limits.DICE, limits.DICE) if "keep" in fields else 0
        kind.explode = fields["explode"].number(1, kind.sides) if "explode" in fields else 0
        if kind.explode and kind.sides == 1:
            fields["explode"].fail("a die of one side would explode for ever")
        kind.attack = "attack" in fields and fields["attack"].flag()
        kind.title = Scope(
            book, fields.get("say", self.root.like(f"{{self}} rolls {name}"))
        ).template()
        outcomes = (
            [word.text() for word in fields["outcomes"].words()] if "outcomes" in fields else []
        )
        kind.outcomes = outcomes + kind.outcomes[len(outcomes) :]
        writer = Writer.of(book, kind.program, kind.clause)
        writer.scoped(lambda: writer.roll(kind, self.root))

    def forbid(self, name: str, fields: Fields) -> None:
        bit = self.rules.condition_named[name].bit
        covers: dict[str, list[Action]] = {"everything": [], "reactions": []}
        for action, own in self.actions:
            tags = [word.name() for word in own["tags"].words()] if "tags" in own else []
            # Ending a turn, and whatever else costs nothing, is always possible.
            tags += (
                ["everything"]
                if action.ways or action.timing != r.ON_TURN or self.rules.simultaneous
                else []
            )
            tags += ["reactions"] if action.timing == r.AS_REACTION else []
            for word in [action.name, *tags]:
                covers.setdefault(word, []).append(action)
        for node in fields["forbids"].words() if "forbids" in fields else []:
            word = node.choice([*covers, *self.book.budgets], "action, tag or budget")
            if word in self.book.budgets:
                self.book.budgets[word].forbidden_by |= bit
            for action in covers.get(word, []):
                action.forbidden_by |= bit

    def build_schedule(self) -> None:
        book, rules, rounds = self.book, self.rules, self.schedule("rounds")
        if "at zero" in book.source:
            rules.at_zero = read_condition(book, book.source["at zero"])
        rules.chain = (
            Scope(book, rounds["chain"]).compile(v.NUMBER) if "chain" in rounds else Number(1)
        )
        if "order" in rounds:
            rules.order = Program("rounds.order", "initiative")
            writer = Writer.of(book, rules.order, "all.order")
            writer.scoped(lambda: writer.procedure(rounds["order"]))
