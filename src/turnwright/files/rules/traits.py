"""Compiling conditions, features and what always holds: their modifiers and their triggers."""

import re

from turnwright.engine import rules as r
from turnwright.engine.expressions.basics import COMPARISONS, And, Compare, Me, Number
from turnwright.engine.expressions.creatures import MeleeReach, NewDistance, OldDistance
from turnwright.engine.rules import Expr, Listener, Modifier, Program, Trait
from turnwright.files.document import Fields, Node, slug
from turnwright.files.rules import keys
from turnwright.files.rules import vocabulary as v
from turnwright.files.rules.book import Rulebook
from turnwright.files.rules.expressions import Scope, expression
from turnwright.files.rules.steps import Writer, read_clause, read_condition
from turnwright.files.rules.things import THING

ROLES = {
    "by anyone": r.BY_ANYONE,
    "by self": r.BY_SELF,
    "by enemy": r.BY_ENEMY,
    "by ally": r.BY_ALLY,
    "by other": r.BY_OTHER,
    "against self": r.AGAINST_SELF,
    "against ally": r.AGAINST_ALLY,
}
GIFTS = {
    "advantage": r.ADVANTAGE,
    "disadvantage": r.DISADVANTAGE,
    "failure": r.FAILURE,
    "critical": r.CRITICAL,
}
ROLE = re.compile(r"\s+(?=(?:by|against)\s)")


def group_of(book: Rulebook, cue: str) -> str:
    return next(iter(book.sections["cues"][cue].names("group")), cue)


def read_listeners(
    book: Rulebook, fields: Fields, clause: str, role: int, seen: tuple[str, ...] = ()
) -> list[Listener]:
    """What `on` and `when` come to, with cues spread out into their events."""
    found: list[Listener] = []
    groups = {cue: group_of(book, cue) for cue in book.sections["cues"]}
    for word in fields.words("on"):
        name, *rest = ROLE.split(word.text().lower(), maxsplit=1)
        name = word.like(name).choice([*book.events, *groups, *groups.values()], "event or cue")
        if name in book.events:
            own = ROLES[word.like(rest[0]).choice(ROLES, "role")] if rest else role
            found.append(Listener(book.events[name], own, clause))
            continue
        if rest:
            word.fail(f'the cue "{name}" already says whose event it is')
        for cue in (cue for cue in groups if name in (cue, groups[cue])):
            if cue in seen:
                word.fail(f"these cues loop: {' -> '.join([*seen, cue])}")
            book.grow(word)
            found += cued(book, cue, clause, seen)
    if test := expression(book, fields, "when", v.TRUTH, on_event=True):
        for listener in found:
            book.grow(fields["when"])
            listener.when = test if listener.when is None else And(listener.when, test)
    return found


def cued(book: Rulebook, cue: str, clause: str, seen: tuple[str, ...]) -> list[Listener]:
    fields = book.sections["cues"][cue]
    found = read_listeners(
        book, fields, read_clause(book, fields, clause), r.BY_ANYONE, (*seen, cue)
    )
    groups = [group_of(book, each) for each in book.sections["cues"]]
    for listener in found:
        listener.cue = cue
        if fields.flag("once"):
            listener.once = 1 + groups.index(group_of(book, cue))
    return found


def compile_cue(book: Rulebook, name: str, fields: Fields) -> None:
    cued(book, name, "", ())  # For its mistakes, in case nothing waits for it.
    if fields.flag("readiable"):
        book.rules.cues.append(name)


def register(book: Rulebook, listener: Listener, fields: Fields) -> None:
    event = listener.event
    listener.needs = listener.needs or read_needs(book, fields)
    event.listeners.append(listener)
    event.terrain += [word for word in listener.needs if word in r.TERRAIN]
    if listener.condition is not None:
        event.conditions |= listener.condition.bit
    elif not listener.needs or not set(listener.needs) <= set(r.TERRAIN):
        event.local &= listener.role == r.BY_ENEMY and wants_reach(book, listener)


def wants_reach(book: Rulebook, listener: Listener) -> bool:
    """Whether its `when` starts by wanting the mover within reach, or a fixed distance."""
    test = listener.when
    while isinstance(test, And):
        test = test.a
    distance = OldDistance if listener.event.index == r.LEAVING else NewDistance
    if not (isinstance(test, Compare) and isinstance(test.a, distance)):
        return False
    if COMPARISONS[test.operator] != "<=":
        return False
    if isinstance(test.b, Number):
        book.rules.earshot = max(book.rules.earshot, test.b.value)
        return True
    return isinstance(test.b, MeleeReach) and isinstance(test.b.a, Me)


def read_needs(book: Rulebook, fields: Fields) -> list[str]:
    known = [*book.rules.features, *book.library, *book.properties, *book.tags, *book.budgets]
    words = fields.words("needs")
    names = [
        word.choice([*known, "party", *THING, *r.TERRAIN], "feature, spell or property")
        for word in words
    ]
    return [book.rules.features[n].name if n in book.rules.features else n for n in names]


def compile_trait(book: Rulebook, section: str, name: str, fields: Fields) -> None:
    """A condition's or a feature's modifiers and triggers, or those that everyone has."""
    named = {"conditions": book.rules.condition_named, "features": book.rules.features}
    trait, key, clause = (
        named.get(section, {}).get(name),
        f"{section}.{name}",
        book.cite(name, fields),
    )
    for node in fields.listed("modifiers"):
        with book.report.catching():
            compile_modifier(book, trait, name, clause, node)
    for index, node in enumerate(fields.listed("triggers")):
        with book.report.catching():
            own = node.fields(keys.TRIGGER, f'a trigger of "{name}"', book.report)
            if "on" not in own or "do" not in own:
                node.fail('a trigger needs "on" and "do"')
            cited = read_clause(book, own, clause)
            program = Program(f"{key}.{index}", name)
            Writer.of(book, program, cited).body(own["do"])
            # What everyone has would otherwise happen once for everyone.
            for listener in read_listeners(book, own, cited, r.BY_ANYONE if trait else r.BY_SELF):
                listener.program = program
                if trait is not None and trait.feature:
                    listener.needs = [trait.name]
                elif trait is not None:
                    listener.condition = trait
                register(book, listener, own)


def compile_modifier(
    book: Rulebook, trait: Trait | None, name: str, clause: str, node: Node
) -> None:
    fields = node.fields(keys.MODIFIER, f'a modifier of "{name}"', book.report)

    def value(key: str, want: str = v.NUMBER) -> Expr | None:
        return expression(book, fields, key, want, on_event=True)

    def build() -> Modifier:
        label = fields["say"].text() if "say" in fields else name
        modifier = Modifier(trait, label, read_clause(book, fields, clause))
        modifier.when, modifier.add = value("if", v.TRUTH), value("add")
        modifier.dice, modifier.harder = value("dice"), value("harder")
        modifier.at_most, modifier.needs = value("at most"), read_needs(book, fields)
        modifier.gives = GIFTS[fields["give"].choice(GIFTS, "gift")] if "give" in fields else 0
        modifier.once = fields.flag("once")
        return modifier

    if ("roll" in fields) == ("stat" in fields):
        node.fail('a modifier needs either "roll" or "stat"')
    misplaced = ["at most"] if "roll" in fields else ["give", "dice", "harder", "once", "needs"]
    if trait is None or trait.feature:
        misplaced.append("once")
    for key in misplaced:
        if key in fields:
            fields[key].label.fail(f'"{key}" does nothing in this kind of modifier')
    if "stat" in fields:
        stat = book.rules.stat_named[fields["stat"].choice(book.rules.stat_named, "stat")]
        stat.modifiers.append(build())
        stat.modified_by |= -1 if trait is None or trait.feature else trait.bit
        return
    for word in fields["roll"].words():
        text, against, _ = word.text().partition(" against self")
        named = word.like(text).choice(book.rules.rolls, "roll")
        modifier = build()
        modifier.against = bool(against)
        for kind in book.rules.rolls.values():
            like = book.declared[f"rolls.{kind.name}"].entries().get("like")
            if named not in (kind.name, like and slug(like.text())):
                continue
            kind.modifiers.append(modifier)
            kind.modifiers.sort(key=lambda each: each.once)
            if trait is not None and trait.feature:
                kind.features |= trait.bit
            elif trait is not None:
                kind.conditions |= trait.bit


def compile_condition(book: Rulebook, name: str, fields: Fields) -> None:
    rules, flag = book.rules, fields.flag
    trait = rules.condition_named[name]
    trait.progress = flag("progress")
    trait.shown = flag("shown", not trait.progress)
    rules.out |= trait.bit * flag("out")
    rules.blind |= trait.bit * flag("blind")
    rules.unseen |= trait.bit * flag("unseen")
    rules.secret |= trait.bit * flag("secret")
    rules.riding |= trait.bit * flag("rides")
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
