"""Compiling the kinds of roll: their dice, what is counted on them, and their outcomes."""

import re
import zlib

from turnwright.dice.handful import ANY_KIND, EVERY_FACE, Count
from turnwright.dice.pool import Pool
from turnwright.engine.expressions import basics
from turnwright.language.files import limits
from turnwright.language.files.document import Fields, Node
from turnwright.language.rules.book import OUTCOME, Rulebook
from turnwright.language.rules.expressions import Scope, expression, nodes_in
from turnwright.language.syntax import keys
from turnwright.language.syntax import vocabulary as v
from turnwright.model import rules as r
from turnwright.model.rules import Dice, KindOfDice, Outcome, RollKind, Term

FACES = re.compile(r"(\d{1,3})(?: ?(?:to|-) ?(\d{1,3})| ?(\+|or more)| (or less))?")
OTHERWISE = ("otherwise", "else", "true")
MOST_NAMED = 24  # Outcomes, counts or kinds of dice, in one roll.


def mapped(book: Rulebook, fields: Fields, key: str) -> dict[str, Node]:
    """The entries of a key that can also be a plain value or a list."""
    if key not in fields or not isinstance(fields[key].value, dict):
        return {}
    if not 0 < len(fields[key].value) <= MOST_NAMED:
        fields[key].label.fail(f'"{key}" can have from 1 to {MOST_NAMED} entries')
    for written, node in fields[key].entries().items():
        node.key = node.key or node.like(written)  # Plain data has no key nodes.
    return fields[key].named(book.report)


def declare_roll(book: Rulebook, name: str, fields: Fields) -> None:
    rules = book.rules
    kind = rules.rolls[name] = RollKind(r.FIRST_ROLL + len(rules.rolls), name)
    kind.clause = book.cite(name, fields)
    for count, node in mapped(book, fields, "counts").items():
        if count not in rules.counts:
            if not book.is_free(count) or count == OUTCOME or not re.match("[a-z]", count):
                node.label.fail(f'"{count}" already means something', "Call the count otherwise.")
            rules.counts.append(count)
    if named := mapped(book, fields, "outcomes"):
        declare_outcomes(book, kind, fields, named)
    for key in ("succeeds", "shift") if not named else ():
        if key in fields:
            hint = 'Give each of its "outcomes" a test, as in "a hit: total >= mark".'
            fields[key].label.fail(f'"{key}" is for a roll that names its outcomes', hint)


def outcome_name(node: Node) -> str:
    return re.sub("^(an?|the)-", "", node.name())


def declare_outcomes(
    book: Rulebook, kind: RollKind, fields: Fields, named: dict[str, Node]
) -> None:
    names = [outcome_name(node.label) for node in named.values()]

    def listed(key: str) -> list[str]:
        return [
            word.like(outcome_name(word)).choice(names, "outcome") for word in fields.words(key)
        ]

    if "fumble" in fields or fields.text("critical").isdecimal():
        hint = 'Ask about "natural" in their tests, or under "shift".'
        key = "fumble" if "fumble" in fields else "critical"
        fields[key].label.fail(
            f'a roll that names its outcomes takes no number under "{key}"', hint
        )
    is_table = fields.names("succeeds") == ["all"]
    succeeding, critical = names if is_table else listed("succeeds"), listed("critical")
    if not succeeding:
        hint = f'List them, as in "succeeds: [{names[0]}]", or write "succeeds: all".'
        fields["outcomes"].label.fail("some of these outcomes must succeed", hint)
    for name, node in zip(names, named.values(), strict=True):
        own = Outcome(name, node.label.text(), zlib.crc32(name.encode()))
        own.succeeds, own.critical = name in succeeding, name in critical
        outcome = book.rules.outcomes.setdefault(own.id, own)
        if outcome in kind.named:
            node.label.fail(f'"{name}" is given twice')
        if (outcome.succeeds, outcome.critical) != (own.succeeds, own.critical):
            hint = 'List it alike under "succeeds" and "critical", or call it something else.'
            node.label.fail(f'"{name}" means something else in another roll', hint)
        kind.named.append(outcome)


def define_dice(book: Rulebook, kind: RollKind, fields: Fields) -> None:
    kinds, counts = read_kinds(book, fields), mapped(book, fields, "counts")
    terms = [t for each in kinds if isinstance(each.dice, Dice) for t in each.dice.terms]
    is_known = all(isinstance(each.dice, Dice) and each.sides is None for each in kinds)
    sizes = {term.sides for term in terms} if is_known else set()
    is_one_pool = is_known and len(terms) == 1 and terms[0].times is None
    pool = kind.pool = Pool(terms[0].count if is_one_pool else 0, max(sizes, default=limits.SIDES))
    if "counts" in fields and not counts:
        pool.worth = [word.number() for word in fields.words("counts")]
        if len(sizes) != 1:
            hint = 'Name what is counted instead, as in "counts: {hits: 5 or more}".'
            fields["counts"].fail("a worth for each face needs dice of one size", hint)
        if len(pool.worth) != pool.sides:
            fields["counts"].fail(f"this needs a number for each of the {pool.sides} faces")
    pool.keep = fields.number("keep", least=-limits.DICE, most=limits.DICE)
    if fields.text("explode").lower() == "highest":
        pool.explode = pool.sides if is_one_pool else r.HIGHEST_FACE
    else:
        pool.explode = fields.number("explode", least=1, most=pool.sides)
    if pool.explode and (1 in sizes or (pool.explode == 1 and not is_known)):
        fields["explode"].fail("a die of one side would explode for ever")
    names = [each.name for each in kinds]
    kind.counts = [read_count(book, *count, names, pool.sides) for count in counts.items()]
    kind.natural = expression(book, fields, "natural")
    if kind.natural is not None and not counts:
        fields["natural"].label.fail('"natural" is worked out from named "counts"')
    if kind.natural is not None and pool.keep:
        fields["keep"].label.fail('"keep" does nothing beside "natural"', "Counts take every die.")
    if kind.named or counts or not is_one_pool:
        kind.dice = kinds


def read_kinds(book: Rulebook, fields: Fields) -> list[KindOfDice]:
    if "dice" not in fields:
        return [KindOfDice(ANY_KIND, Dice([Term(1, 20, r.NOTHING, "")]), None)]
    named = mapped(book, fields, "dice") or {ANY_KIND: fields["dice"]}
    return [read_kind(book, name, node) for name, node in named.items()]


def read_kind(book: Rulebook, name: str, node: Node) -> KindOfDice:
    if not isinstance(node.value, dict):
        dice = Scope(book, node).compile(v.DICE)
        terms = [t for each in nodes_in(dice) if isinstance(each, Dice) for t in each.terms]
        if any(term.bonus is not r.NOTHING for term in terms):
            hint = 'A bonus goes in "add". For a number of dice, write "(might + 2) d6".'
            node.fail("a roll has only dice here, such as 3d6", hint)
        return KindOfDice(name, dice, None)
    own = node.fields(keys.DIE, f'the dice "{name}"', book.report)
    term = Term(1, 1, r.NOTHING, "")
    term.times = expression(book, own, "count")
    sides = expression(book, own, "sides") or node.label.fail(f'"{name}" needs "sides"')
    return KindOfDice(name, Dice([term]), sides)


def read_count(book: Rulebook, name: str, node: Node, kinds: list[str], sides: int) -> Count:
    count, given = Count(name), {ANY_KIND: node}
    if isinstance(node.value, dict):
        known, named = list(filter(None, kinds)), node.named(book.report)
        given = {x.label.like(key).choice(known, "kind of dice"): x for key, x in named.items()}
    for kind, faces in given.items():
        words = faces.words() or faces.label.fail("this counts no face")
        if [word.text().lower() for word in words] == ["sum"]:
            count.summed.append(kind)
        else:
            count.faces[kind] = [read_faces(word, sides) for word in words]
    return count


def read_faces(word: Node, sides: int) -> tuple[int, int]:
    text = word.text().lower().replace("\u2013", "-")
    if text in ("any", "all"):
        return EVERY_FACE
    found = FACES.fullmatch(text)
    if found is None:
        word.fail(f'"{text[:40]}" is no face', 'Write "6", "5 or more", "2 to 4", "any" or "sum".')
    low = 1 if found[4] else int(found[1])
    high = EVERY_FACE[1] if found[3] else int(found[2] or found[1])
    if not 1 <= low <= min(high, sides):
        word.fail(f'none of these dice can show "{text}"')
    return low, high


def define_outcomes(book: Rulebook, kind: RollKind, fields: Fields) -> None:
    tests = list(mapped(book, fields, "outcomes").values())
    if not tests:
        words = [word.text() for word in fields.words("outcomes")]
        if len(words) > len(kind.outcomes):
            hint = 'Give each a test, the best first, as in "a hit: total >= mark".'
            fields["outcomes"].label.fail("a list has no more than three outcomes", hint)
        kind.outcomes = words + kind.outcomes[len(words) :]
        kind.critical, kind.fumble = fields.number("critical"), fields.number("fumble")
        return
    if len(kind.named) != len(tests):  # Their declaration was a mistake.
        return
    for node in tests:
        if (node.text().lower() in OTHERWISE) != (node is tests[-1]):
            hint = "The first whose test holds is the outcome, so put the best first."
            node.fail('the last outcome, and no other, is "otherwise"', hint)
    kind.tests = [*(Scope(book, node).compile(v.TRUTH) for node in tests[:-1]), basics.TRUE]
    kind.shift = expression(book, fields, "shift") or r.NOTHING
    read = (node for test in kind.tests for node in nodes_in(test))
    mark = basics.FIELDS.index("mark")
    kind.needs_mark = any(isinstance(node, basics.Field) and node.index == mark for node in read)
    if "against" in fields and not kind.needs_mark:
        fields["against"].label.fail('"against" does nothing, as no outcome asks about "mark"')
    # Whoever only asks whether it succeeded still has words for that.
    failures = [each for each in kind.named if not each.succeeds] or kind.named
    successes = [each for each in kind.named if each.succeeds]
    usual = next((each for each in successes if not each.critical), successes[0])
    kind.outcomes = [failures[0].wording, usual.wording, successes[0].wording]
