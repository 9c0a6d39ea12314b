"""The first pass over a rule set: giving each of its names an object, so others can use it."""

import re
from collections.abc import Iterator
from copy import copy
from functools import partial

from turnwright.engine.steps.definition import NAMED, ROLES, Definition, Reader
from turnwright.engine.steps.flow import name_outcome
from turnwright.language.files import limits
from turnwright.language.files.document import TRUTHS, Fields, Node, slug
from turnwright.language.files.mistakes import printable
from turnwright.language.rules.book import Formula, Parameter, Property, Rulebook
from turnwright.language.rules.expressions import PROPERTY_TYPES
from turnwright.language.rules.readers import actions, rolls, tracks
from turnwright.language.rules.references import read_clause
from turnwright.language.rules.things import read_property, read_seconds
from turnwright.language.syntax import keys
from turnwright.language.syntax import vocabulary as v
from turnwright.language.syntax.parsing import parse
from turnwright.model import rules as r
from turnwright.model.rules import Action, Budget, Edge, Event, Program, Stat, Trait
from turnwright.model.senses import DARK_ZONES, HINDRANCES
from turnwright.model.sheets import KINDS

QUICK_BITS = 62
MARKING = {"text", "house", "clause", "also", "shown", "implies", "resets", "progress"}
COMMANDS = ("pass", "react", "declare", "standing")


def declare(book: Rulebook) -> None:
    rules, source = book.rules, book.source
    with book.report.catching():
        rules.name, rules.title = source.text("name", rules.name), source.text("title", rules.name)
        rules.text = source["text"].text() if "text" in source else ""
    declare_clauses(book)
    with book.report.catching():
        declare_rounds(book, book.schedule("rounds"))
        declare_phases(book, book.schedule("phases"))
    for name in r.BUILT_IN_STATS:
        declare_stat(book, name, Fields())
    for name in r.BUILT_IN_EVENTS:
        declare_event(book, name, Fields())
    for section in actions.SECTIONS:
        book.each(section, partial(declare_action, section))
    book.each("options", declare_option)
    tracks.add_sizes(book)
    book.each("stats", declare_stat)
    declare_levels(book)
    book.each("budgets", declare_budget)
    book.each("counters", declare_counter)
    tracks.declare_tracks(book)
    book.each("events", declare_event)
    book.each("rolls", rolls.declare_roll)
    declare_conditions(book)
    book.each("features", partial(declare_trait, True))
    book.stages = {name: node.text() for name, node in book.named("stages").items()}
    book.each("properties", declare_property)
    book.each("procedures", declare_parameters)
    for name, node in book.named("implied").items():
        book.implied[name] = node.fields([*keys.THING, *book.properties], f'"{name}"', book.report)
    book.ladders = {
        name: node.number(1, limits.LEVELS) for name, node in book.named("ladders").items()
    }
    for name, node in book.named("edges").items():
        with book.report.catching():
            throws = node.number(-9, 9) or node.fail("an edge of 0 would change nothing")
            rules.edges[name] = Edge(name, 1 << len(rules.edges), throws)
    for name, node in book.named("senses").items():
        with book.report.catching():
            rules.senses[name] = sum({read_hindrance(book, word) for word in node.words()})
    book.titles = {name: printable(node.text()) for name, node in book.named("titles").items()}
    declare_words(book)


def read_hindrance(book: Rulebook, word: Node) -> int:
    if slug(word.text()) == "magical-darkness":  # Saves hold rules from before zones were `dark`.
        book.rules.dark_by_name = "darkness"
        return DARK_ZONES
    return HINDRANCES[word.choice(HINDRANCES, "hindrance")]


def declare_clauses(book: Rulebook) -> None:
    """The first entry to give a clause words defines it, so the most general come first."""
    for name, fields in book.sections["clauses"].items():
        with book.report.catching():
            book.cite(name, Fields(fields, clause=book.declared[name].like(name)))
    citing = [book.schedule("rounds"), book.schedule("phases")]
    for section in dict.fromkeys([*actions.SECTIONS, *book.sections]):
        citing += book.sections[section].values()
    for fields in (fields for fields in citing if "clause" in fields):
        with book.report.catching():
            book.cite("", fields)


def declare_words(book: Rulebook) -> None:
    rules = book.rules
    book.procedures = {n: book.declared[f"procedures.{n}"] for n in book.sections["procedures"]}
    book.tags = {*book.named("tags"), *KINDS, *book.named("innate")}
    book.cues = set(book.sections["cues"])
    named = (name for node in book.source.values() for name in variables(node))
    book.variables = set(filter(book.is_free, named))
    for name, node in book.named("saves").items():
        with book.report.catching():
            book.saves[name] = rules.stat_named[node.choice(rules.stat_named, "stat")].name
    formulas = book.source["formulas"].entries() if "formulas" in book.source else {}
    for head, node in formulas.items():
        with book.report.catching():
            words = re.findall(r"[^(),\s]+", head) or [""]
            name, *parameters = [node.label.like(word).name() for word in words]
            book.declared[name], body = node.label, formula_body(book, node)
            book.formulas[name] = Formula(name, parameters, parse(body, body.text()), body)
    for old, name in book.former["formulas"].items():
        book.formulas.update({old: book.formulas[name]} if name in book.formulas else {})
    for name, fields in book.sections["stats"].items():
        if "modifier" in fields:
            with book.report.catching():
                known = [n for n, formula in book.formulas.items() if len(formula.parameters) == 1]
                formula = fields["modifier"].choice(known, "formula of one number")
                book.modifiers.update(dict.fromkeys([name, *fields.names("also")], formula))
    rules.skills = book.source.names("skills")
    rules.bonus_types = book.source.names("bonus types")


def formula_body(book: Rulebook, node: Node) -> Node:
    if not isinstance(node.value, dict):
        return node
    body = node.fields(keys.FORMULA, "a formula", book.report).get("is")
    body = copy(body or node.label.fail('a formula needs its expression, under "is"'))
    body.key = node.key
    return body


def variables(node: Node) -> Iterator[str]:
    """Any plain name that some step sets is a variable."""
    waiting = [node]
    while waiting:
        if isinstance(value := waiting.pop().value, list):
            waiting += value
        elif isinstance(value, dict):
            for key, item in value.items():
                if not isinstance(item.value, str):
                    waiting.append(item)
                    if isinstance(item.value, dict) and slug(key) == "set":
                        names = (name.lower().removeprefix("trigger.") for name in item.value)
                        yield from (name for name in names if "." not in name)


def read_length(book: Rulebook, fields: Fields, default: int) -> int:
    if "length" not in fields:
        return default
    return read_seconds(book, fields["length"]) or fields["length"].fail("this takes no time")


def declare_rounds(book: Rulebook, fields: Fields) -> None:
    rules = book.rules
    clause = rules.round_clause = book.cite("round", fields)
    schedule = fields.choice("schedule", keys.choices(keys.ROUNDS, "schedule"))
    rules.simultaneous, rules.sides_together = schedule == "simultaneous", schedule == "sides"
    rules.round_seconds = read_length(book, fields, rules.round_seconds)
    rules.free_play = fields.flag("between fights", True)
    rules.limit_clause = read_clause(book, fields, clause, "limit clause")
    rules.beat_clause = read_clause(book, fields, clause, "beat clause")


def declare_phases(book: Rulebook, fields: Fields) -> None:
    if not fields:
        return
    rules = book.rules
    clause = rules.phase_clause = book.cite("phase", fields)
    rules.phase_seconds = read_length(book, fields, 600)
    rules.phases_per_shift = fields.number("per shift", 24, least=1)
    rules.activity_clause = read_clause(book, fields, clause, "activity clause")
    rules.countdown_clause = read_clause(book, fields, clause, "countdown clause")
    rules.fight_clause = read_clause(book, fields, clause, "fight clause")


def declare_option(book: Rulebook, name: str, fields: Fields) -> None:
    is_flag = fields.text("default", "false").lower() in TRUTHS
    book.rules.options[name] = fields.flag("default") if is_flag else fields.number("default")


def declare_stat(book: Rulebook, name: str, fields: Fields) -> None:
    rules = book.rules
    if (name in v.NAMES and name not in v.NEWER) or name in v.CREATURE_ATTRIBUTES:
        book.declared[name].fail(
            f'"{name}" already means something', "Call the stat something else."
        )
    stat = rules.stat_named.get(name) or Stat(len(rules.stats), name)
    if stat not in rules.stats:
        rules.stats.append(stat)
    rules.stat_named.update(dict.fromkeys([name, *fields.names("also")], stat))
    stat.default = fields.number("default")
    stat.rolled, stat.shown = fields.flag("rolled"), fields.flag("shown", True)


def declare_levels(book: Rulebook) -> None:
    """Each class has a stat for a creature's level in it, and there is one for their sum."""
    for name in ["character", *book.classes] if book.classes else []:
        if f"{name}-level" not in book.rules.stat_named:
            declare_stat(book, f"{name}-level", Fields(shown=book.top.node().like(False)))


def declare_budget(book: Rulebook, name: str, fields: Fields) -> None:
    budget = Budget(len(book.rules.budgets), name)
    book.rules.budgets.append(budget)
    book.budgets[name] = budget
    book.budgets.update(dict.fromkeys(fields.names("also"), budget))
    budget.clause = book.cite(name, fields)


def declare_counter(book: Rulebook, name: str, fields: Fields) -> None:
    book.counters[name] = fields.choice("holds", keys.choices(keys.COUNTER, "holds"), v.NUMBER)
    book.rules.counters[name] = fields.flag("shown")
    if ("counters", name) not in book.taken:  # A table may have had a `ki` before the shelves did.
        book.rules.tallies.add(name)


def declare_event(book: Rulebook, name: str, fields: Fields) -> None:
    if name not in book.events:
        book.events[name] = Event(len(book.rules.events), name)
        book.rules.events.append(book.events[name])


def declare_conditions(book: Rulebook) -> None:
    """Compiled code is slow with a mask past a machine word, so mere markers get the high bits."""
    entries = list(book.sections["conditions"].items())
    if len(entries) > QUICK_BITS:
        entries.sort(key=lambda entry: MARKING.issuperset(entry[1]))
    for name, fields in entries:
        with book.report.catching():
            declare_trait(False, book, name, fields)


def declare_trait(feature: bool, book: Rulebook, name: str, fields: Fields) -> None:
    rules = book.rules
    named = rules.features if feature else rules.condition_named
    index = list(book.sections["features"]).index(name) if feature else len(rules.conditions)
    trait = named[name] = Trait(index, name, feature)
    if not feature:
        rules.conditions.append(trait)
    named.update(dict.fromkeys(fields.names("also"), trait))
    trait.shown = fields.flag("shown", True)
    if "value" in fields:
        trait.adds_up = fields.choice("value", keys.choices(keys.CONDITION, "value")) == "total"
        rules.valued |= trait.bit
    trait.clause, trait.text = book.cite(name, fields), fields.text("text")


def declare_property(book: Rulebook, name: str, fields: Fields) -> None:
    kind = fields.choice("type", PROPERTY_TYPES, "number")
    default = read_property(book, kind, fields["default"]) if "default" in fields else r.NOTHING
    about = fields.text("text"), fields.flag("effect"), fields.flag("aims")
    staged = fields["steps"].entries() if "steps" in fields else {}
    steps = {node.label.like(at).choice(book.stages, "stage"): node for at, node in staged.items()}
    if fields.text("was") in book.replaced:
        steps = {stage: node for stage, node in steps.items() if stage not in book.events}
        fields.pop("triggers", None)
    programs = {at: Program(f"properties.{name}.{at}", "") for at in steps if at in book.events}
    requires = fields["requires"].entries() if "requires" in fields else {}
    index, listed = len(book.properties), fields.flag("listed") or "told" in fields
    if (of_owner := fields.flag("of owner")) and kind != "number":
        fields["of owner"].label.fail('"of owner" is for a property of the type number')
    told = fields.text("told")
    book.properties[name] = Property(
        index, name, kind, default, *about, steps, listed, of_owner, programs, requires, told
    )


def declare_parameters(book: Rulebook, name: str, fields: Fields) -> None:
    """A procedure that takes any becomes a step, in place of a built-in one of that name."""
    if "takes" not in fields:
        if "step" in fields:
            fields["step"].label.fail('"step" is for a procedure that "takes" parameters')
        return
    parameters = book.parameters[name] = []
    step, table = slug(fields.text("step", name)).replace("-", " "), ROLES | NAMED
    for written, node in fields["takes"].named(book.report).items():
        own = Fields(type=node)
        if isinstance(node.value, dict):
            own = node.fields(keys.PARAMETER, f'the parameter "{written}"', book.report)
        kind = own.choice("type", keys.choices(keys.PARAMETER, "type"), "number")
        key, among = written.replace("-", " "), own.names("among")
        parameters.append(Parameter(key, kind, own.get("default"), among))
        held = {"steps": "steps", "conditions": "words", "words": "words"}.get(kind, "expression")
        table[parameters[-1].key] = held, own.text("text")

    def write(reader: Reader) -> None:
        reader.call(name)
        name_outcome(reader)

    book.own_steps[step] = name
    holds, _ = table.pop(step, ("none", ""))
    book.steps[step] = Definition(step, holds, fields.text("text"), table, write)


def declare_action(section: str, book: Rulebook, name: str, fields: Fields) -> None:
    timing = actions.SECTIONS[section]
    if name in COMMANDS and timing != r.BY_NARRATOR:
        book.declared[name].fail(f'"{name}" is a command already', "Call this something else.")
    if section == "actions":
        timing = actions.TIMINGS[fields.choice("timing", actions.TIMINGS, "own turn")]
    action = Action(len(book.rules.actions), f"{section}.{name}", name, timing)
    book.rules.actions.append(action)
    book.action_names.add(name)
    action.shelved = (section, name) in book.taken
    action.aliases = fields.names("also")
    action.clause, action.text = book.cite(name, fields), fields.text("text")
    actions.read_forms(book, action, fields)
