"""Whatever can never apply is a mistake in what a user has just written.

Compiling stays lenient, since a save must open with whatever rules it holds.
"""

from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from itertools import pairwise

from turnwright.language.files.document import Node, Report, Source, slug
from turnwright.language.files.mistakes import InvalidFile, Mistake, closest
from turnwright.language.idle import words
from turnwright.language.idle.logic import Logic
from turnwright.language.idle.places import Here, spread
from turnwright.language.idle.reading import Use, keyed
from turnwright.language.idle.survey import Survey, scripts
from turnwright.language.idle.things import idle_keys
from turnwright.language.rules.book import Rulebook
from turnwright.language.rules.compiler import compile_rules
from turnwright.language.rules.layering.layers import without_chapters
from turnwright.language.rules.layering.mentions import Mentions
from turnwright.language.rules.readers import actions
from turnwright.language.rules.references import read_cost
from turnwright.language.rules.shapes import Part
from turnwright.language.rules.things import library_kind, thing_fields
from turnwright.language.syntax import vocabulary as v
from turnwright.language.syntax.parsing import parse
from turnwright.model.rules import Number
from turnwright.model.sheets import WEAPON

# The keys of a modifier that say where and when it applies, and nothing of what it does.
FRAMING = {"roll", "stat", "damage", "if", "needs", "say", "clause", "type"}


def own_files(book: Rulebook) -> set[Source]:
    """Those that are the author's to change. A test vouches for the bundled ones."""
    return {layer.node().source for layer in book.layers if not (layer.bundled or layer.saved)}


def vet_rules(
    book: Rulebook, things: Collection[Node] = (), own: Collection[Source] = ()
) -> Report:
    """The mistakes in the rule set's files that are not bundled, and in the `own` things."""
    files = own_files(book)
    report = vet_things(book, things, own) if not files else find_idle(book, {*files, *own}, things)
    # Text that applies until a later file is laid over it is no mistake.
    tops = [book.layers.index(layer) for layer in without_chapters(book.layers)]
    taken = Mentions(places=set(book.taken))
    for start, end in pairwise(tops):
        sources = {layer.node().source for layer in book.layers[start:end]}
        names = {source.name for source in sources}
        if any(each.file in names for each in report.mistakes):
            alone: list[Mistake] = []
            with suppress(InvalidFile):
                alone = find_idle(compile_rules(book.layers[:end], taken), sources, things).mistakes
            places = {(each.file, each.line, each.column) for each in alone}
            report.mistakes = [
                each
                for each in report.mistakes
                if each.file not in names or (each.file, each.line, each.column) in places
            ]
    return report


def vet_things(book: Rulebook, things: Collection[Node], own: Collection[Source]) -> Report:
    """The mistakes in the steps of those things that stand in the `own` files."""
    steps = (node for thing in things for _, node in scripts(book, thing))
    return find_idle(book, own, things) if any(n.source in own for n in steps) else Report()


def find_idle(book: Rulebook, own: Collection[Source], things: Collection[Node] = ()) -> Report:
    survey = Survey(book, own)
    survey.walk(things)
    spread(survey.start)
    judge = _Judge(book, survey)
    for use in survey.uses.values():
        judge.use(use)
    for part in survey.parts:
        judge.part(part)
    if (chain := book.schedule("rounds").get("chain")) and not book.rules.simultaneous:
        judge.out_of_schedule(chain.label, "chain")
    for name, entry in book.library.taken.items():
        if entry.source in own:
            kind = library_kind(entry) or WEAPON
            for mistake in idle_keys(
                book, kind, thing_fields(book, Report(), name, kind, entry.like(None))
            ):
                judge.add(mistake)
    return judge.report


def slip(name: str, others: Iterable[str]) -> str:
    """A house rule that misspells a name adds an entry, where it meant to change one."""
    near = closest(name, set(others) - {name}, 75)
    return f'Did you mean to change "{near}"?' if near else ""


class _Judge:
    def __init__(self, book: Rulebook, survey: Survey) -> None:
        self.book, self.survey, self.logic, self.report = book, survey, Logic(book), Report()
        self.schedule = book.schedule("rounds").get("schedule")
        gains = (p.fields["gain"] for p in survey.parts if p.shape == "step" and p.name == "gain")
        self.gained = {word for node in gains for word in self.budgets_in(node)}
        self.changed: dict[str, set[str]] = {}  # What answers can put in each event's frame.
        for fact, here in survey.changes:
            for event in events(here.facts, "answers"):
                self.changed.setdefault(event, set()).add(fact)

    def budgets_in(self, cost: Node) -> Iterator[str]:
        names = (
            [cost.like(name) for name in cost.value]
            if isinstance(cost.value, dict)
            else cost.words()
        )
        return (budget.name for budget, _ in read_cost(self.book, cost.like(names)) if budget)

    def refuse(self, node: Node, cause: str, hint: str = "") -> None:
        if node.source in self.survey.own:
            self.add(node.mistake(cause, hint))

    def add(self, mistake: Mistake) -> None:
        if len(self.report.mistakes) < Report.MOST:
            self.report.add(mistake)

    def has(self, facts: set[str], fact: str) -> bool:
        if fact in facts or words.STANDS_IN.get(fact) in facts:
            return True
        return any(fact in self.changed.get(e, ()) for e in events(facts, "after"))

    def event_has(self, facts: set[str], fact: str) -> bool:
        answered = (self.survey.place("event", event).facts for event in events(facts, "answers"))
        return any(self.has(each, fact) for each in answered)

    def can_have(self, facts: set[str], use: Use) -> bool:
        on_event = words.ON_EVENT in facts
        if not use.of_event:
            return self.has(facts, use.fact) or (on_event and use.word == "trigger")
        if on_event and self.has(facts, use.fact):
            return True
        # With no event at all, the mistake is the word `trigger`.
        return self.event_has(facts, use.fact) or not (on_event or "trigger" in facts)

    def use(self, use: Use) -> None:
        reached = [(here.place, facts) for here in use.points if (facts := here.facts)]
        if not reached or any(self.can_have(facts, use) for _, facts in reached):
            return
        place, facts = reached[0]
        about, hint = (
            place.about,
            place.hints.get(use.fact, words.HINTS.get(use.fact, words.VARIABLE)),
        )
        if use.of_event and (answered := events(facts, "answers")):
            about = "on " + " or ".join(f'"{event}"' for event in answered)
        elif (
            use.fact not in place.hints
            and words.ON_EVENT not in facts
            and self.event_has(facts, use.fact)
        ):
            word = use.word if use.word in v.NAMES else use.fact
            hint = f'The event\'s own is "trigger.{word}".'
        elif use.fact.startswith("said "):
            hint = "It is a keyword of other actions. Put it in this one's form."
        cause = (use.cause or '"{word}" never has a value {about}').format(
            word=use.word, about=about
        )
        width = len(use.word) if use.offset >= 0 else 0
        self.add(
            use.node.mistake(
                cause,
                f"{use.hint} {hint}".strip() if use.offset < 0 else use.hint or hint,
                max(use.offset, 0),
                width,
            )
        )

    def part(self, part: Part) -> None:
        fields = part.fields
        tests = [fields[key] for key in ("if", "when", "ends when") if key in fields]
        tests += [test for test, _ in keyed(fields.get("requires"))]
        for test in tests:
            if test.source in self.survey.own and self.logic.never_holds(test):
                self.refuse(test, "this can never be true", 'To switch a rule off, write "false".')
        if part.shape == "step":
            self.step(part)
        elif part.shape == "modifier" and fields.keys() <= FRAMING:
            self.refuse(part.node, "this modifier changes nothing", 'Give it "add" or "give".')
        elif part.shape == "way" and "pay" in fields:
            self.cost(fields["pay"])
        elif part.shape == "on" and not self.survey.announced.intersection(part.name.split()):
            self.unannounced(part.node, part.name.partition(" ")[0])
        elif part.shape == "script" and f"invoke {part.name}" not in self.survey.announced:
            hint = f'Give the action that uses it the step "invoke: {part.name}".'
            self.refuse(part.node.label, f'nothing runs the steps under "{part.name}"', hint)
        elif part.shape in actions.SECTIONS:
            self.action(part)

    def unannounced(self, word: Node, event: str) -> None:
        cause = f'nothing announces "{event}", so this never applies'
        if event.startswith("turn") and event in words.EVENTS:
            hint = f'Simultaneous rounds have no turns. Use "{event.replace("turn", "round")}".'
            if word.source in own_files(self.book):
                self.refuse(word, cause, hint)
            elif word.source in self.survey.own:  # A creature may be meant for other games too.
                self.report.warn(word, cause, hint)
        elif event in words.EVENTS:
            self.refuse(word, cause, 'These rules have no "phases".')
        else:
            self.refuse(word, cause, f'Add the step "announce: {event}" where it happens.')

    def step(self, part: Part) -> None:
        fields, simultaneous = part.fields, self.book.rules.simultaneous
        if part.name == "stop" and "if" not in fields and part.following:
            self.refuse(
                part.following,
                'this step comes after "stop", so it never runs',
                'Give "stop" an "if".',
            )
        if part.name in self.book.own_steps:
            return
        written = f"end: {fields['end'].text()}" if part.name == "end" else part.name
        if written in (("next",) if simultaneous else ("wait", "end: chain")):
            self.out_of_schedule(part.node, written)
        if "at once" in fields and not simultaneous:
            self.out_of_schedule(fields["at once"].label, "at once")

    def out_of_schedule(self, node: Node, what: str) -> None:
        simultaneous, own = self.book.rules.simultaneous, self.survey.own
        where = "in a simultaneous round" if simultaneous else "unless rounds are simultaneous"
        cause, hint = f'"{what}" does nothing {where}', 'Take it out, or change the "schedule".'
        # A file that leaves the schedule to others may be meant for games of both kinds.
        if self.schedule is not None and self.schedule.source in own:
            self.refuse(node, cause, hint)
        elif node.source in own:
            self.report.warn(node, cause, hint)

    def action(self, part: Part) -> None:
        book, fields = self.book, part.fields
        name, label = part.name.partition(".")[2], part.node.label
        if part.shape == "reactions" and not {"on", "unprovoked"} & fields.keys():
            hint = 'Name an event under "on", or make it "unprovoked".'
            hint = ("do" not in fields and slip(name, book.sections["reactions"])) or hint
            self.refuse(label, f'nothing can trigger the reaction "{name}"', hint)
        if part.shape == "activities" and not book.rules.phase_seconds:
            self.refuse(label, f'nobody can take up "{name}"', 'These rules have no "phases".')
        used = (x for each in book.rules.actions for x in (each.readied_as, each.otherwise) if x)
        waits = slug(fields.text("timing")) == "when-readied" and label.source in self.survey.own
        if waits and not any(each.program.key == part.name for each in used):
            # Only a warning, since it may be there for the games that extend this one.
            hint = f'Give an action "readied as: {name}".'
            self.report.warn(label, f'nothing is readied as "{name}"', hint)
        facts = Here(self.survey.places["action", part.name]).facts
        facts |= {role for role in ("target", "item") if f"default {role}" in fields}
        for test, _ in keyed(fields.get("requires")):
            if label.source not in self.survey.own or self.is_reported(test):
                continue
            for role in sorted(
                self.survey.needed(parse(test, test.text())) & {"target", "item"} - facts
            ):
                cause = f'"{name}" needs {words.NEEDED[role]}, and no form of it gives one'
                hint = f'It requires "{" ".join(test.text().split())}". {words.HINTS[role]}'
                self.refuse(label, cause, hint)
                facts.add(role)

    def is_reported(self, node: Node) -> bool:
        return any((m.file, m.line) == (node.source.name, node.line) for m in self.report.mistakes)

    def cost(self, node: Node) -> None:
        own = self.survey.own
        for budget, amount in read_cost(self.book, node):
            if budget is None or budget.name in self.gained or not isinstance(amount, Number):
                continue
            size = self.book.sections["budgets"][budget.name].get("size")
            most = self.logic.fixed(size) if size else 1
            if most is not None and amount.value > most:
                cause = (
                    f"a cost of {amount.value} {budget.name} can never be paid: its size is {most}"
                )
                hint = 'Lower the cost, raise the size, or "gain" more.'
                self.refuse(node, cause, hint)
                if size and size.source in own and node.source not in own:
                    self.report.warn(size, cause, hint)


def events(facts: set[str], kind: str) -> list[str]:
    return sorted(fact.removeprefix(f"{kind} ") for fact in facts if fact.startswith(f"{kind} "))
