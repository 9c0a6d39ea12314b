"""Reading modifiers: changes to rolls and stats."""

from turnwright.language.files.document import Fields, Node, slug
from turnwright.language.rules.book import Rulebook
from turnwright.language.rules.expressions import Bound, expression
from turnwright.language.rules.references import read_clause, read_needs
from turnwright.language.syntax import vocabulary as v
from turnwright.model import rules as r
from turnwright.model.rules import Expr, Modifier, Trait

GIFTS = {
    "advantage": r.ADVANTAGE,
    "disadvantage": r.DISADVANTAGE,
    "failure": r.FAILURE,
    "critical": r.CRITICAL,
}


def read_modifiers(
    book: Rulebook, node: Node, fields: Fields, like: Modifier, bound: Bound | None = None
) -> list[Modifier]:
    """One for the stat, or for each roll named. `like` has the trait, the name and the clause."""

    def value(key: str, want: str = v.NUMBER) -> Expr | None:
        return expression(book, fields, key, want, on_event=True, bound=bound)

    def build() -> Modifier:
        label, clause = fields.text("say", like.label), read_clause(book, fields, like.clause)
        modifier = Modifier(like.trait, label, clause)
        modifier.when, modifier.add = value("if", v.TRUTH), value("add")
        modifier.dice, modifier.harder = value("dice"), value("harder")
        modifier.at_most, modifier.needs = value("at most"), read_needs(book, fields)
        modifier.gives = GIFTS[fields["give"].choice(GIFTS, "gift")] if "give" in fields else 0
        modifier.once = fields.flag("once")
        return modifier

    if ("roll" in fields) == ("stat" in fields):
        node.fail('a modifier needs either "roll" or "stat"')
    misplaced = ["at most"] if "roll" in fields else ["give", "dice", "harder", "once", "needs"]
    if bound is not None:
        misplaced.append("needs")
    elif like.trait is None or like.trait.feature:
        misplaced.append("once")
    for key in misplaced:
        if key in fields:
            fields[key].label.fail(f'"{key}" does nothing in this kind of modifier')
    if "stat" in fields:
        modifier, stats = build(), book.rules.stat_named
        modifier.stat = stats[fields["stat"].choice(stats, "stat")]
        return [modifier]
    found = []
    for word in fields["roll"].words():
        text, against, _ = word.text().partition(" against self")
        named = word.like(text).choice(book.rules.rolls, "roll")
        found.append(modifier := build())
        modifier.against = bool(against)
        for kind in book.rules.rolls.values():
            base = book.declared[f"rolls.{kind.name}"].entries().get("like")
            modifier.rolls |= (named in (kind.name, base and slug(base.text()))) << kind.index
    return found


def register_modifier(book: Rulebook, modifier: Modifier) -> None:
    trait: Trait | None = modifier.trait
    if modifier.stat is not None:
        modifier.stat.modifiers.append(modifier)
        modifier.stat.modified_by |= -1 if trait is None or trait.feature else trait.bit
    for kind in book.rules.rolls.values():
        if modifier.rolls >> kind.index & 1:
            kind.modifiers.append(modifier)
            kind.modifiers.sort(key=lambda each: each.once)
            if trait is not None and trait.feature:
                kind.features |= trait.bit
            elif trait is not None:
                kind.conditions |= trait.bit
