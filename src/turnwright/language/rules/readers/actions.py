"""Compiling actions, reactions, activities and the narrator's commands."""

import re
from functools import lru_cache
from itertools import product

from turnwright.engine.expressions import items
from turnwright.engine.expressions.basics import Elsewhere, Field, Item, Target, WordField
from turnwright.engine.expressions.creatures import TargetsApart
from turnwright.engine.expressions.groups import CREATURE_GROUPS, FROM_ARGUMENTS, ITEM_GROUPS, Group
from turnwright.engine.expressions.situation import Costs, Foreseen, Said
from turnwright.engine.expressions.surroundings import Drawn
from turnwright.engine.picks import WellChosen
from turnwright.engine.steps import amending, flow, reacting, spending, talk, throws
from turnwright.language.files import limits
from turnwright.language.files.document import Fields, Node, slug
from turnwright.language.rules.book import Rulebook
from turnwright.language.rules.expressions import Scope, expression, nodes_in
from turnwright.language.rules.listeners import read_listeners, register
from turnwright.language.rules.picks import read_pick
from turnwright.language.rules.references import read_clause, read_condition, read_cost, read_needs
from turnwright.language.rules.steps import Writer
from turnwright.language.syntax import keys
from turnwright.language.syntax import vocabulary as v
from turnwright.model import rules as r
from turnwright.model.rules import Action, Form, Outlay, Requirement, Step, Way

READING_THE_ITEM = (
    Item,
    Costs,
    Foreseen,
    items.OfOwner,
    items.Deals,
    items.Dealt,
    items.ChosenLevel,
)
READING_ARGUMENTS = (
    Target,
    Field,
    WordField,
    Elsewhere,
    Said,
    Costs,
    Foreseen,
    Drawn,
    TargetsApart,
)
ALTERING = (reacting.Cancel, throws.AddDamage, amending.OnRoll)
SECTIONS = {
    "actions": r.ON_TURN,
    "reactions": r.AS_REACTION,
    "activities": r.AS_ACTIVITY,
    "narrator": r.BY_NARRATOR,
}
TIMINGS = {
    "own turn": r.ON_TURN,
    "any time": r.ANY_TIME,
    "outside fights": r.OUTSIDE_FIGHTS,
    "when readied": r.WHEN_CALLED,
}
STANDING = ("ask", "always", "never", "quiet")
FORM_PART = re.compile(r"\[([^\[\]]*)\]|([^\s\[\]]+)|(\S)")
ABOUT_RANGE = re.compile(r"\b(within|in-range|reaches|distance|distance-to|at-hand)\b")


def read_forms(book: Rulebook, action: Action, fields: Fields) -> None:
    """Spread each form's optional parts out into plain forms, the shortest first."""
    for node in fields.listed("form"):
        choices: list[list[list[str]]] = []
        for optional, required, stray in FORM_PART.findall(node.text()):
            if stray:
                node.fail("a bracket in this form is nested, or has no partner")
            words = (optional or required).split()
            for word in words:
                if word.isupper():
                    node.like(word).choice(keys.SLOTS, "slot")
            words = [word if word.isupper() else word.lower() for word in words]
            book.keywords.update(word for word in words if not word.isupper())
            choices.append([[], words] if optional else [words])
        if sum(len(each) - 1 for each in choices) > limits.FORM_PARTS:
            node.fail(f"a form can have at most {limits.FORM_PARTS} optional parts")
        flat = [[word for part in picked for word in part] for picked in product(*choices)]
        action.forms += [Form(parts) for parts in sorted(flat, key=len)]
        action.usage.append(" ".join(node.text().split()))
    if not action.forms:
        action.forms, action.usage = [Form([])], [""]


def read_ways(book: Rulebook, action: Action, node: Node) -> None:
    listed = isinstance(node.value, list) and any(isinstance(n.value, dict) for n in node.value)
    for each in node.items() if listed else [node]:
        fields = Fields(pay=each)
        if listed and isinstance(each.value, dict):
            fields = each.fields(keys.WAY, f'a cost of "{action.name}"', book.report)
        cost = read_cost(book, fields["pay"]) if "pay" in fields else []
        budgets = [(budget, amount) for budget, amount in cost if budget is not None]
        name = fields["as"].name() if "as" in fields else budgets[0][0].name if budgets else "free"
        way = Way(name, read_clause(book, fields, action.clause))
        way.budgets = [budget for budget, _ in budgets]
        way.amounts = [amount for _, amount in budgets]
        way.timed = len(budgets) < len(cost)
        way.when = Scope(book, fields["if"]).compile(v.TRUTH) if "if" in fields else None
        nodes = list(nodes_in(way.when))
        way.general = not (way.timed or any(reads_arguments(n) or reads_item(n) for n in nodes))
        action.ways.append(way)


@lru_cache(maxsize=256)
def cost_turns_on(action: Action) -> tuple[bool, bool]:
    """Whether what it costs may turn on the command's item, and on its other arguments."""
    parts = [part for way in action.ways for part in (way.when, *way.amounts)]
    nodes = [node for part in parts for node in nodes_in(part)]
    by_item = any(way.timed for way in action.ways) or any(map(reads_item, nodes))
    return by_item, any(map(reads_arguments, nodes))


def requirement_of(book: Rulebook, action: Action, test: str, node: Node) -> Requirement:
    """Actions that are `like` another have the same requirements, which are compiled once."""
    if (test, node) not in book.requirements:
        book.requirements[test, node] = read_requirement(book, test, node)
    shared = book.requirements[test, node]
    own = Requirement(shared.test, shared.code, shared.message, shared.clause or action.clause)
    own.firm, own.general, own.itemless = shared.firm, shared.general, shared.itemless
    return own


def read_requirement(book: Rulebook, test: str, node: Node) -> Requirement:
    fields = Fields(say=node)
    if isinstance(node.value, dict):
        fields = node.fields(keys.REQUIREMENT, "a requirement", book.report)
    if "say" not in fields or node.is_null:
        node.label.fail("a requirement needs the words of its refusal")
    code = "out-of-range" if ABOUT_RANGE.search(test) else "not-allowed"
    if "code" in fields:
        code = fields["code"].choice(keys.choices(keys.REQUIREMENT, "code"), "code")
    expr = Scope(book, node.label).compile(v.TRUTH, test)
    message, clause = Scope(book, fields["say"]).later(), read_clause(book, fields, "")
    requirement = Requirement(expr, code, message, clause)
    if "firm" in fields:
        requirement.firm = Scope(book, fields["firm"]).compile(v.TRUTH)
    nodes = list(nodes_in(expr))
    requirement.general = not any(map(reads_arguments, nodes))
    requirement.itemless = not any(map(reads_item, nodes))
    return requirement


def read_outlay(book: Rulebook, action: Action, name: str, node: Node) -> None:
    outlay = Outlay(name, Scope(book, node).compile(v.NUMBER))
    ladder, _, rung = name.rpartition("-")
    if ladder in book.ladders and rung.isdecimal() and not action.rungs:
        levels = range(int(rung), max(int(rung), book.ladders[ladder]) + 1)
        outlay.rungs = action.rungs = {level: f"{ladder}-{level}" for level in levels}
    covered = spending.Covered(outlay)
    requirement = Requirement(covered, "no-budget", covered, action.clause)
    requirement.general = not any(map(reads_arguments, nodes_in(outlay.amount)))
    action.outlays.append(outlay)
    action.requirements.append(requirement)


def reads_item(node: object) -> bool:
    if isinstance(node, Group):
        return node.index >= len(CREATURE_GROUPS) or CREATURE_GROUPS[node.index] == "affected"
    return isinstance(node, READING_THE_ITEM)


def reads_arguments(node: object) -> bool:
    if isinstance(node, Group):
        return (*CREATURE_GROUPS, *ITEM_GROUPS)[node.index] in FROM_ARGUMENTS
    return isinstance(node, READING_ARGUMENTS)


def compile_action(book: Rulebook, action: Action, fields: Fields) -> None:
    catching = book.report.catching
    with catching():
        action.needs = read_needs(book, fields)
        if "default item" in fields:
            action.default_item = Scope(book, fields["default item"]).compile(v.ITEM)
        action.at_self = expression(book, fields, "at self if", v.TRUTH)
        if "default target" in fields:
            action.default_target = Scope(book, fields["default target"]).compile(v.CREATURE)
    with catching():
        if "cost" in fields:
            read_ways(book, action, fields["cost"])
    with catching():
        for name, node in fields["spends"].entries().items() if "spends" in fields else []:
            read_outlay(book, action, slug(name), node)
    for test, node in fields["requires"].entries().items() if "requires" in fields else []:
        with catching():
            action.requirements.append(requirement_of(book, action, test, node))
    with catching():
        action.pick = read_pick(book, fields["creature"]) if "creature" in fields else None
    if any("CHOICE" in form.parts for form in action.forms):
        allowed = WellChosen(action.pick is not None)
        action.requirements.append(Requirement(allowed, "not-allowed", allowed, action.clause))
    with catching():
        write_program(book, action, fields)
    with catching():
        if action.timing == r.AS_REACTION:
            listen(book, action, fields)
        action.program.once = fields.choice("once", keys.choices(keys.TRIGGER, "once"))
        action.early, action.listed = fields.flag("early"), fields.flag("listed", True)
        action.readiable = fields.flag("readiable", True)
        if any("ACTION" in form.parts for form in action.forms):
            action.readiable = False
        others = book.rules.actions if "readied as" in fields or "otherwise" in fields else []
        named = {a.name: a for a in others if a.program.key.startswith("actions.")}
        if "readied as" in fields:
            action.readied_as = named[fields["readied as"].choice(named, "action")]
        if "otherwise" in fields:
            action.otherwise = named[fields["otherwise"].choice(named, "action")]


def write_program(book: Rulebook, action: Action, fields: Fields) -> None:
    writer = Writer.of(book, action.program, action.clause)

    action.gated, action.unprovoked = "gate" in fields, "unprovoked" in fields

    def write() -> None:
        if "gate" in fields:
            writer.procedure(fields["gate"])
            writer.emit(reacting.Pay(), fields["gate"], "pay")
        if fields.choice("unprovoked", ["at once", "after the action"], "at once") != "at once":
            writer.emit(reacting.Defer(), fields["unprovoked"], "defer")
        for outlay in action.outlays:
            writer.emit(spending.Expend(outlay), fields["spends"], f"spends-{outlay.name}")
        start = len(action.program.steps)
        if "do" in fields:
            writer.steps(fields["do"])
        own = action.program.steps[start:]
        action.speaking = all(isinstance(step, talk.Say | talk.Ask) for step in own)

    def write_and_survey() -> None:
        writer.scoped(write)
        action.planned = writer.planned
        steps = {step for program in {action.program, *writer.nested} for step in program.steps}
        action.performs = any(isinstance(step, reacting.Perform) for step in steps)
        action.altering = any(map(alters_trigger, steps))

    if is_plain(book, fields.get("do")):
        writer.when_run(write_and_survey)
    else:
        write_and_survey()


def is_plain(book: Rulebook, steps: Node | None) -> bool:
    """Whether they neither move nor perform, which must be known before they run."""
    for step in steps.items() if steps and book.is_bundled else ():
        keys = step.value if isinstance(step.value, dict) else {step.text(): step}
        name = next(iter(keys))
        called = book.own_steps.get(name) or (keys[name].text() if name == "do" else "")
        inner = book.sections["procedures"].get(called, Fields()).get("do")
        if performs(step):
            return False
        if "if" not in keys and (name == "move" or not is_plain(book, inner)):
            return False
    return True


def performs(node: Node) -> bool:
    if isinstance(node.value, str):
        return node.value == "perform"
    parts = node.value.values() if isinstance(node.value, dict) else node.value
    return "perform" in node.value or any(map(performs, parts))


def alters_trigger(step: Step) -> bool:
    if isinstance(step, flow.Set):
        return isinstance(step.place, Elsewhere)
    return isinstance(step, ALTERING)


def listen(book: Rulebook, action: Action, fields: Fields) -> None:
    action.combines = fields.flag("combines")
    action.quiet_alone = fields.flag("quiet alone")
    action.quiet_rulings = fields.flag("quiet rulings")
    if "standing" in fields:
        action.standing = fields["standing"].choice(STANDING, "standing order")
    for listener in read_listeners(book, fields, action.clause, r.BY_ANYONE):
        listener.reaction = action
        if "while" in fields:
            listener.condition = read_condition(book, fields["while"])
        register(book, listener, fields)
