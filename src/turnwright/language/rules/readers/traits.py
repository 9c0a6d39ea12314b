"""Compiling conditions, features and what always holds: their modifiers and their triggers."""

from turnwright.engine.expressions.basics import And
from turnwright.language.files.document import Fields
from turnwright.language.rules.book import Rulebook
from turnwright.language.rules.expressions import Scope
from turnwright.language.rules.listeners import read_listeners, register
from turnwright.language.rules.modifiers import read_modifiers, register_modifier
from turnwright.language.rules.references import read_clause, read_condition
from turnwright.language.rules.steps import Writer, trigger_fields
from turnwright.language.syntax import keys
from turnwright.language.syntax import vocabulary as v
from turnwright.model import rules as r
from turnwright.model.rules import Expr, Modifier, Program, Trait


def compile_trait(book: Rulebook, section: str, name: str, fields: Fields) -> None:
    """The modifiers and triggers of a condition, a feature or a key, or those that everyone has."""
    if section == "properties":
        if name not in book.properties:  # Its declaration was a mistake.
            return
        for stage, program in book.properties[name].programs.items():
            writer = Writer.of(book, program, read_clause(book, fields, ""))
            writer.body_when_run(book.properties[name].steps[stage])
        if not {"modifiers", "triggers"} & fields.keys():
            return
    named = {"conditions": book.rules.condition_named, "features": book.rules.features}
    trait, clause = named.get(section, {}).get(name), book.cite(name, fields)
    key = book.properties[name] if section == "properties" else None

    def narrowed(test: Expr | None) -> Expr | None:
        return test if key is None else key.given() if test is None else And(key.given(), test)

    for node in fields.listed("modifiers"):
        with book.report.catching():
            own = node.fields(keys.MODIFIER, f'a modifier of "{name}"', book.report)
            for modifier in read_modifiers(book, node, own, Modifier(trait, name, clause)):
                modifier.when = narrowed(modifier.when)
                modifier.needs = modifier.needs or [name] * (key is not None)
                register_modifier(book, modifier)
    for index, node in enumerate(fields.listed("triggers")):
        with book.report.catching():
            own = trigger_fields(node, name, book.report)
            cited = read_clause(book, own, clause)
            program = Program(f"{section}.{name}.{index}", name)
            program.once = own.choice("once", keys.choices(keys.TRIGGER, "once"))
            Writer.of(book, program, cited).body_when_run(own["do"])
            # What everyone has would otherwise happen once for everyone.
            for listener in read_listeners(book, own, cited, r.BY_ANYONE if trait else r.BY_SELF):
                listener.program, listener.when = program, narrowed(listener.when)
                if trait is not None and not trait.feature:
                    listener.condition = trait
                elif trait is not None or key is not None:
                    listener.needs = [name]
                register(book, listener, own)


def compile_condition(book: Rulebook, name: str, fields: Fields) -> None:
    rules, flag = book.rules, fields.flag
    trait = rules.condition_named[name]
    trait.progress, trait.lapses = flag("progress"), flag("lapses")
    trait.shown = flag("shown", not trait.progress)
    trait.resets = [word.choice(book.counters, "counter") for word in fields.words("resets")]
    rules.out |= trait.bit * flag("out")
    rules.blind |= trait.bit * flag("blind")
    rules.unseen |= trait.bit * flag("unseen")
    rules.secret |= trait.bit * flag("secret")
    rules.mundane |= trait.bit * flag("mundane")
    if "suspends" in fields:
        trait.suspends = Scope(book, fields["suspends"]).compile(v.TRUTH)
        rules.suspending |= trait.bit
    rules.riding |= trait.bit * flag("rides")
    if "gives" in fields:
        book.lent[name] = fields["gives"].fields(keys.LENT, '"gives"', book.report)
        rules.giving |= trait.bit
    rules.sealed |= trait.bit * (flag("sealed") or flag("absent"))
    rules.absent |= trait.bit * flag("absent")
    rules.serving |= trait.bit * flag("serves")
    trait.either = [book.budgets[x.choice(book.budgets, "budget")] for x in fields.words("either")]
    rules.rationing |= trait.bit * bool(trait.either)
    if "announces" in fields:
        trait.announces = book.announce(fields["announces"])
        rules.announcing |= trait.bit
        rules.announcers.append(trait)
    for word in fields.words("implies"):
        trait.mask |= read_condition(book, word).bit
    if "ends when" in fields:
        trait.ends_when = Scope(book, fields["ends when"]).compile(v.TRUTH)
        trait.ends_clause = read_clause(book, fields, trait.clause, "ends clause")
        rules.watched |= trait.bit


def close_implications(conditions: list[Trait]) -> None:
    for through in conditions:
        for trait in conditions:
            if trait.mask & through.bit:
                trait.mask |= through.mask
