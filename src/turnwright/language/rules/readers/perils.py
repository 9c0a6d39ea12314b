"""Finding those of an author's counters that take a creature out, for bots to aim at."""

from collections.abc import Iterator

from turnwright.engine.expressions import basics
from turnwright.engine.expressions.creatures import Counter, HitPoints
from turnwright.engine.steps.flow import Jump, Set
from turnwright.engine.steps.status import Apply
from turnwright.language.rules.book import Rulebook
from turnwright.language.rules.expressions import nodes_in
from turnwright.model.rules import Expr, Number, RuleSet, Step


def find_perils(book: Rulebook) -> None:
    rules = book.rules
    ours = {id(x.node().source) for x in book.layers if x.bundled or x.shipped}
    own = {n for n in book.sections["counters"] if id(book.declared[n].source) not in ours}
    for test in tests_for_being_out(rules) if own else ():
        for compare in (node for node in nodes_in(test) if isinstance(node, basics.Compare)):
            for node in nodes_in(compare):
                if isinstance(node, Counter) and node.name in own and (gap := way_left(compare)):
                    rules.perils.setdefault(node.name, gap)


def tests_for_being_out(rules: RuleSet) -> Iterator[Expr]:
    """The `if` and the `when` that stand over each step that takes a creature out."""
    listeners = [listener for event in rules.events for listener in event.listeners]
    for program in list(rules.programs.values()):
        for index in [n for n, step in enumerate(program.steps) if takes_out(rules, step)]:
            jumps = (step for step in program.steps[:index] if isinstance(step, Jump))
            yield from (jump.unless for jump in jumps if jump.unless and jump.to > index)
            yield from (x.when for x in listeners if x.program is program and x.when)


def takes_out(rules: RuleSet, step: Step) -> bool:
    if isinstance(step, Set):
        return isinstance(step.place, HitPoints) and step.value.is_false()
    if not (isinstance(step, Apply) and isinstance(step.names, basics.Words)):
        return False
    traits = filter(None, map(rules.condition_named.get, step.names.entries))
    return any(trait.mask & rules.out for trait in traits)


def way_left(test: basics.Compare) -> Expr | None:
    """How far the test is from holding."""
    sign = basics.COMPARISONS[test.operator]
    if sign == "!=":
        return None
    is_rising = ">" in sign or (sign == "==" and not test.b.is_false())
    low, high = (test.a, test.b) if is_rising else (test.b, test.a)
    return basics.Arithmetic(basics.Arithmetic(high, low, "-"), Number(int("=" not in sign)), "+")
