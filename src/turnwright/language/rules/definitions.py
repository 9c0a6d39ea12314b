"""The second pass over a rule set: compiling all that uses the names that were declared."""

from graphlib import CycleError, TopologicalSorter

from turnwright.engine.expressions.basics import Me
from turnwright.engine.expressions.creatures import StatOf, TrackOf
from turnwright.language.files.document import Fields
from turnwright.language.rules import listeners
from turnwright.language.rules.book import Rulebook
from turnwright.language.rules.expressions import DIE, Scope, expression, nodes_in
from turnwright.language.rules.readers import actions, rolls, tracks, traits
from turnwright.language.rules.readers.asking import define_asking
from turnwright.language.rules.readers.difficulty import read_difficulty
from turnwright.language.rules.readers.movement import define_movement
from turnwright.language.rules.references import read_condition
from turnwright.language.rules.steps import Writer, no_arguments
from turnwright.language.rules.things import has_steps, library_kind, read_thing
from turnwright.language.syntax import keys
from turnwright.language.syntax import vocabulary as v
from turnwright.model import rules as r
from turnwright.model.rules import Action, Expr, Number, Program, RuleSet, Stat
from turnwright.model.sheets import WEAPON

REFRESH = {
    "start of own turn": r.AT_TURN_START,
    "start of round": r.AT_ROUND_START,
    "never": r.NEVER,
}


def define(book: Rulebook) -> None:
    rules, catching = book.rules, book.report.catching
    book.each("stats", define_stat)
    book.each("budgets", define_budget)
    book.each("events", define_event)
    book.each("rolls", define_roll)
    book.each("tracks", tracks.define_track)
    book.each("cues", listeners.compile_cue)
    book.each("conditions", traits.compile_condition)
    traits.close_implications(rules.conditions)
    for section in ("always", "properties", "conditions", "features"):
        for name, fields in book.sections[section].items():
            with catching():
                traits.compile_trait(book, section, name, fields)
    for action in rules.actions:
        with catching():
            actions.compile_action(book, action, fields_of(book, action))
    with catching():
        define_forbidden(book)
    with catching():
        define_movement(book)
    with catching():
        define_asking(book)
    for define_part in (read_difficulty, define_schedule, define_things, refuse_looping_stats):
        with catching():
            define_part(book)
    if not book.is_bundled:
        with catching():
            check_the_unused(book)


def fields_of(book: Rulebook, action: Action) -> Fields:
    section, _, name = action.program.key.partition(".")
    return book.sections[section][name]


def title(book: Rulebook, name: str, fields: Fields, link: str) -> Expr:
    """What the entry says, or else the actor's name and its own."""
    return Scope(
        book, fields.get("say") or book.declared[name].like(f"{{self}}{link}{name}")
    ).template()


def define_stat(book: Rulebook, name: str, fields: Fields) -> None:
    stat = book.rules.stat_named[name]
    stat.derived = expression(book, fields, "is")
    if stat.derived is not None:
        stat.modified_by = -1


def define_budget(book: Rulebook, name: str, fields: Fields) -> None:
    budget, rules = book.budgets[name], book.rules
    size = budget.size = expression(book, fields, "size") or Number(1)
    if isinstance(size, Number):
        budget.fixed = size.value
    elif isinstance(size, StatOf) and isinstance(size.a, Me):
        budget.stat = size.stat
    budget.refresh = REFRESH[fields.choice("refresh", REFRESH, "start of own turn")]
    if budget.refresh == r.AT_TURN_START:
        rules.each_turn.append(budget)
    elif budget.refresh == r.AT_ROUND_START:
        rules.each_round.append(budget)
    budget.regain = expression(book, fields, "regain")
    budget.message = Scope(book, fields["spent"]).template() if "spent" in fields else None
    budget.live, budget.shown = fields.flag("live"), fields.flag("shown", True)
    rules.live += [budget] if budget.live else []
    budget.unit = fields.text("unit")


def define_event(book: Rulebook, name: str, fields: Fields) -> None:
    event = book.events[name]
    event.title = title(book, name, fields, ": ")
    timing = fields.choice("timing", keys.choices(keys.EVENT, "timing"))
    event.stops = timing == "before" or event.index in (r.LEAVING, r.ENTERED)
    event.nearest_first = fields.flag("nearest first")
    if "count" in fields:
        event.count = fields.number("count")
        book.announced.add(name)
        book.rules.counted.append(event)


def define_roll(book: Rulebook, name: str, fields: Fields) -> None:
    kind = book.rules.rolls[name]
    rolls.define_dice(book, kind, fields)
    kind.add = expression(book, fields, "add") or r.NOTHING
    kind.against = expression(book, fields, "against")
    kind.attack, kind.title = fields.flag("attack"), title(book, name, fields, " rolls ")
    rolls.define_outcomes(book, kind, fields)
    kind.before = book.announce(fields["before"]) if "before" in fields else None
    kind.after = book.announce(fields["after"]) if "after" in fields else None
    Writer.of(book, kind.program, kind.clause).body(book.declared[name].like({"roll": name}))


def define_forbidden(book: Rulebook) -> None:
    rules = book.rules
    covers: dict[str, list[Action]] = {"everything": [], "reactions": []}
    for action in rules.actions:
        words = [action.name, *fields_of(book, action).names("tags")]
        # Ending a turn, and whatever else costs nothing in one, is always possible.
        if action.ways or action.timing != r.ON_TURN or rules.simultaneous:
            words.append("everything")
        if action.timing == r.AS_REACTION:
            words.append("reactions")
        for word in words:
            covers.setdefault(word, []).append(action)
    for trait in rules.conditions:
        for node in book.sections["conditions"][trait.name].words("forbids"):
            with book.report.catching():
                word = node.choice([*covers, *book.budgets], "action, tag or budget")
                if word in book.budgets:
                    book.budgets[word].forbidden_by |= trait.bit
                for action in covers.get(word, []):
                    action.forbidden_by |= trait.bit


def define_schedule(book: Rulebook) -> None:
    rules, rounds = book.rules, book.schedule("rounds")
    if "at zero" in book.source and rules.has_hp:
        rules.at_zero = read_condition(book, book.source["at zero"])
    rules.survives = expression(book, book.source, "survives", v.TRUTH)
    rules.hands = expression(book, book.source, "hands") or r.NOTHING
    rules.attunements = expression(book, book.source, "attunements") or r.Number(r.LARGEST)
    rules.qualified = expression(book, book.source, "qualified resistance")
    rules.stacks = book.source.flag("stacks")
    rules.chain = expression(book, rounds, "chain") or Number(1)
    if "surprise" in rounds:
        rules.surprise = read_condition(book, rounds["surprise"])
    deeds = {action.name: action for action in rules.actions if action.timing == r.ON_TURN}
    for word in book.schedule("phases").words("small deeds"):
        deeds[word.choice(deeds, "action")].small = True
    if "order" in rounds:
        rules.order = Program("rounds.order", "initiative")
        writer = Writer.of(book, rules.order, "all.order")
        writer.scoped(lambda: writer.procedure(rounds["order"]))


def define_things(book: Rulebook) -> None:
    for name, node in book.library.taken.items():
        with book.report.catching():
            # A sound thing with no steps adds nothing to the rules, and is read when it is used.
            if book.is_checked(node) and not has_steps(book, node):
                continue
            read_thing(book, book.report, name, library_kind(node) or WEAPON, node.like(None))
    for name, node in book.named("innate").items():
        with book.report.catching():
            book.rules.innate.append(read_thing(book, book.report, name, WEAPON, node))


def own_stats(part: object) -> list[Stat]:
    """The stats of self's that an expression or a modifier reads."""
    own = [n for n in nodes_in(part) if isinstance(n, StatOf | TrackOf) and isinstance(n.a, Me)]
    return [n.stat if isinstance(n, StatOf) else n.track.size for n in own]


def refuse_looping_stats(book: Rulebook) -> None:
    reads = {
        stat.name: [
            each.name for part in (stat.derived, *stat.modifiers) for each in own_stats(part)
        ]
        for stat in book.rules.stats
    }
    try:
        TopologicalSorter(reads).prepare()
    except CycleError as error:
        loop = error.args[1][::-1]
        hint = 'To halve or double a stat, give another that has it: "base-speed", say.'
        blamed = book.sections["stats"].get(loop[0], Fields()).get("is", book.declared[loop[0]])
        blamed.fail(f"this stat is worked out from itself: {' -> '.join(loop)}", hint)


def check_the_unused(book: Rulebook) -> None:
    """What nothing uses is compiled all the same, to find its mistakes."""
    for program in list(book.rules.programs.values()):
        program.written()
    for template in book.unwritten:
        template.written()
    # An encounter's things can use any procedure that is a step, and so all that it runs.
    for name in [name for name in book.parameters if name not in book.called]:
        check_procedure(book, name)
    called = set(book.called)
    for name, formula in book.formulas.items():
        if not formula.parameters and name == formula.name and name not in called:
            with book.report.catching():
                rolled = any(formula.tree.scan_values(DIE.fullmatch))
                Scope(book, formula.node).expect(formula.tree, v.DICE if rolled else v.TRUTH)
    for name in [name for name in book.procedures if name not in called]:
        check_procedure(book, name)
    book.called = called


def check_procedure(book: Rulebook, name: str) -> None:
    writer = Writer(book, Program("unused", name), "", book.report, RuleSet(""))
    writer.procedure(book.declared[name].like(name), no_arguments(book, name))
