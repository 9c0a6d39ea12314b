"""Reading modifiers: changes to rolls, damage and stats."""

import re

from turnwright.engine.expressions.basics import And
from turnwright.engine.expressions.situation import Situation
from turnwright.language.files.document import Fields, Node, slug
from turnwright.language.rules.book import Rulebook
from turnwright.language.rules.expressions import Bound, Scope, expression
from turnwright.language.rules.references import read_clause, read_damage_type, read_needs
from turnwright.language.syntax import vocabulary as v
from turnwright.model import rules as r
from turnwright.model.rules import Expr, Modifier, Trait

GIFTS = {"failure": r.FAILURE, "success": r.SUCCESS, "critical": r.CRITICAL}
THROWN_GIFTS = {"maximum": r.MAXIMUM}
HALVES = {"none": 0, "half": 1, "double": 4}
# The keys that say what a modifier does, for each thing that it can be on.
CHANGES = {
    "roll": {"give", "add", "dice", "harder", "reroll", "at least", "critical", "once", "needs"},
    "stat": {"add", "at most", "at least", "take"},
    "given": {"add", "give", "needs"},
    "received": {"add", "give", "take", "needs"},
    "dealt": {"add", "type", "give", "rerolls", "reroll", "at least", "once", "needs"},
    "taken": {"add", "type", "take", "once", "needs"},
}
CHANGES["stat"] |= {"first", "as"}
CHANGES["roll"] |= {"deny", "as", "shift"}
CHANGES["dealt"] |= {"as"}
CHANGES["taken"] |= {"as"}
CHANGES["blow"] = CHANGES["dealt"] | {"dice", "die"}
CHANGES["dealt"] = CHANGES["blow"] | {"counts as", "pierces"}


def read_modifiers(
    book: Rulebook, node: Node, fields: Fields, like: Modifier, bound: Bound | None = None
) -> list[Modifier]:
    """One for the stat, or for each roll named. `like` has the trait, the name and the clause."""

    def value(key: str, want: str = v.NUMBER) -> Expr | None:
        return expression(book, fields, key, want, on_event=True, bound=bound)

    def build() -> Modifier:
        label, clause = fields.text("say", like.label), read_clause(book, fields, like.clause)
        modifier = Modifier(like.trait, label, clause)
        modifier.when, modifier.once = value("if", v.TRUTH), fields.flag("once")
        modifier.dice, modifier.harder = value("dice"), value("harder")
        modifier.at_most, modifier.at_least = value("at most"), value("at least")
        modifier.reroll, modifier.critical_from = value("reroll"), value("critical")
        modifier.first = fields.flag("first")
        modifier.needs = read_needs(book, fields)
        modifier.types = [read_damage_type(book, word) for word in fields.words("type")]
        modifier.halves = HALVES.get(fields.choice("take", HALVES), -1)
        gifts = GIFTS if on == "roll" else THROWN_GIFTS
        known = [*edges, *gifts] if on == "roll" else list(gifts)
        given = fields["give"].choice(known, "gift") if "give" in fields else ""
        modifier.rerolls = value("rerolls")
        modifier.edge = edges.get(given)
        modifier.gives = 0 if given in edges else gifts.get(given, 0)
        modifier.die, modifier.tags = value("die"), fields.names("counts as")
        modifier.pierces = fields.flag("pierces")
        book.rules.piercing = book.rules.piercing or modifier.pierces
        modifier.denied = edges[fields["deny"].choice(edges, "edge")].bit if "deny" in fields else 0
        if "add" in fields:
            read_addition(
                modifier, Scope(book, fields["add"], on_event=True, bound=bound or {}), on
            )
        modifier.shift = value("shift")
        if "as" in fields:
            modifier.bonus = read_bonus_type(book, fields["as"], modifier)
        return modifier

    edges = book.rules.edges
    subjects = [key for key in ("roll", "stat", "damage", "healing") if key in fields]
    if len(subjects) != 1:
        node.fail('a modifier needs either "roll" or "stat", or "damage" or "healing"')
    on = fields.choice("damage", ["blow", "dealt", "taken"], subjects[0])
    on = fields.choice("healing", ["given", "received"], on)
    misplaced = set().union(*CHANGES.values()) - CHANGES[on]
    if bound is not None:
        misplaced |= {"needs", "first"}
    elif like.trait is None or like.trait.feature:
        misplaced.add("once")
    for key in (key for key in fields if key in misplaced):
        fields[key].label.fail(f'"{key}" does nothing in this kind of modifier')
    if "damage" in fields:
        modifier, blow = build(), Situation("blow")
        modifier.against = on == "taken"
        modifier.rolls = 1 << (r.TAKEN if modifier.against else r.DEALT)
        if on == "blow":
            modifier.when = And(blow, modifier.when) if modifier.when else blow
        return [modifier]
    if "healing" in fields:
        modifier = build()
        modifier.against, modifier.rolls = on == "received", 1 << r.HEALING
        return [modifier]
    if "stat" in fields:
        modifier, stats = build(), book.rules.stat_named
        modifier.stat = stats[fields["stat"].choice(stats, "stat")]
        return [modifier]
    found = []
    for word in fields["roll"].words() or fields["roll"].label.fail('"roll" names no roll'):
        text, against, _ = word.text().partition(" against self")
        named = word.like(text).choice(book.rules.rolls, "roll")
        found.append(modifier := build())
        modifier.against = bool(against)
        if "shift" in fields and not book.rules.rolls[named].named:
            fields["shift"].label.fail(f'"shift" does nothing, as "{named}" names no outcomes')
        for kind in book.rules.rolls.values():
            base = book.declared[f"rolls.{kind.name}"].entries().get("like")
            modifier.rolls |= (named in (kind.name, base and slug(base.text()))) << kind.index
    return found


def read_bonus_type(book: Rulebook, node: Node, modifier: Modifier) -> str:
    if modifier.add is None:
        node.label.fail('"as" gives the type of a number under "add"')
    if not book.rules.bonus_types:
        hint = f'List them, as in "bonus types: [{node.name()}]".'
        node.fail("these rules have no types of bonus", hint)
    return node.choice(book.rules.bonus_types, "type of bonus")


def read_addition(modifier: Modifier, scope: Scope, on: str) -> None:
    """A number, or dice. Damage that has a type is kept apart, as dice are."""
    if on in ("stat", "taken", "given", "received") or not (scope.has_dice() or modifier.types):
        modifier.add = scope.compile(v.NUMBER)
        return
    text = scope.node.text().lstrip("-\u2212")
    sign = text != scope.node.text()
    if sign and re.search(r"[-+]", re.sub(r"\(.*\)|\w-\w", "", text)):
        scope.node.fail("dice are taken off by themselves", "Give the rest a modifier of its own.")
    modifier.extra, modifier.sign = scope.compile(v.DICE, text), -1 if sign else 1


def register_modifier(book: Rulebook, modifier: Modifier) -> None:
    trait: Trait | None = modifier.trait
    if modifier.stat is not None:
        modifier.stat.modifiers.append(modifier)
        modifier.stat.modifiers.sort(key=lambda each: not each.first)
        changers = -1 if trait is None or trait.feature else trait.bit
        modifier.stat.modified_by |= changers
        modifier.stat.restated_by |= changers
    for kind in book.rules.modifiable():
        if modifier.rolls >> kind.index & 1:
            kind.modifiers.append(modifier)
            kind.modifiers.sort(key=lambda each: each.once)
            if trait is not None and trait.feature:
                kind.features |= trait.bit
            elif trait is not None:
                kind.conditions |= trait.bit
