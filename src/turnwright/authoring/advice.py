"""Warnings: rules that are well formed, but can never apply."""

import re
from collections.abc import Iterable

from turnwright.authoring.economy import budgets_in, spent_budgets
from turnwright.authoring.logic import Logic
from turnwright.engine.expressions.basics import Number
from turnwright.importers.statblocks.words import CONDITIONS
from turnwright.language.files.document import Node, Report, Source, slug
from turnwright.language.files.mistakes import Mistake, closest
from turnwright.language.rules import Rulebook
from turnwright.language.rules.listeners import ROLE
from turnwright.language.rules.references import read_cost
from turnwright.language.rules.shapes import Part, parts, read_step
from turnwright.language.syntax import keys
from turnwright.model.rules import BUILT_IN_EVENTS

PUT_ON_IN_PLAY = re.compile(r"narrator|inflict", re.IGNORECASE)
CHANGES = ("give", "add", "dice", "harder", "at most", "once")
UNTARGETED = ("fight-start", "round-start", "round-end", "turn-start", "turn-end", "phase-end")
AIMING = {"default target", "gate"}


def advise(
    book: Rulebook, own: set[Source], inflicted: Iterable[str] = (), whole: bool = True
) -> list[Mistake]:
    """Warnings about what is written in the `own` files.

    `inflicted` are the conditions that an encounter brings. A rule set that is not `whole` is
    there to be extended, so what it does not use may be used by others.
    """
    adviser = _Adviser(book, own)
    for part in adviser.parts:
        adviser.impossible(part)
    if whole:
        adviser.unused(inflicted)
    return sorted(adviser.report.warnings, key=lambda m: (m.file, m.line, m.column))


def _event(word: Node) -> str:
    return slug(ROLE.split(word.text().lower())[0])


class _Adviser:
    def __init__(self, book: Rulebook, own: set[Source]) -> None:
        self.book, self.own = book, own
        self.report = Report()
        self.logic = Logic(book)
        self.parts = list(parts(book))
        self.files = [layer.node() for layer in book.layers]
        self.gained = budgets_in(book, "gain")

    def warn(self, node: Node, cause: str, hint: str = "") -> None:
        if node.source in self.own:
            self.report.warn(node, cause, hint)

    def values(self, key: str, shape: str = "step") -> list[Node]:
        return [p.fields[key] for p in self.parts if p.shape == shape and key in p.fields]

    def given(self, section: str) -> set[str]:
        """The entries that came with a file that is not the author's."""
        sections = [
            file.entries().get(section) for file in self.files if file.source not in self.own
        ]
        return {slug(name) for node in sections if node for name in node.entries()}

    def slip(self, part: Part) -> str:
        """A house rule that misspells a name adds an entry, where it meant to change one."""
        others = {p.name for p in self.parts if p.shape == part.shape} - {part.name}
        near = closest(part.name, others, 75)
        return f'Did you mean to change "{near}"?' if near else ""

    def impossible(self, part: Part) -> None:
        fields = part.fields
        tests = [fields[key] for key in ("if", "when", "ends when") if key in fields]
        tests += (
            [n.label for n in fields["requires"].entries().values()] if "requires" in fields else []
        )
        for test in tests:
            if self.logic.never_holds(test):
                self.warn(test, "this can never be true")
        if part.shape == "step":
            self.step(part)
        elif part.shape == "modifier" and not any(key in fields for key in CHANGES):
            self.warn(part.node, "this modifier changes nothing", 'Give it "add" or "give".')
        elif part.shape == "way" and "pay" in fields:
            self.cost(fields["pay"])
        elif part.shape in ("action", "reaction"):
            self.action(part)
        elif part.shape == "trigger" and all(
            _event(word) in UNTARGETED for word in fields["on"].words()
        ):
            self.aimless(fields["do"], 'This event has no target. Add "to: self".')

    def step(self, part: Part) -> None:
        if part.name == "stop" and "if" not in part.fields and part.following:
            self.warn(part.following, 'this step comes after "stop", so it never runs')
        simultaneous = self.book.rules.simultaneous
        if part.name == ("next" if simultaneous else "wait"):
            where = "in a simultaneous round" if simultaneous else "unless rounds are simultaneous"
            self.warn(part.node, f'"{part.name}" does nothing {where}')

    def action(self, part: Part) -> None:
        fields, label = part.fields, part.node.label
        if "do" not in fields and (slip := self.slip(part)):
            self.warn(label, f'"{part.name}" has no steps, so it does nothing', slip)
        elif part.shape == "reaction" and not ("on" in fields or "unprovoked" in fields):
            hint = 'Name an event under "on", or make it "unprovoked".'
            self.warn(label, f'nothing can trigger the reaction "{part.name}"', hint)
        forms = fields["form"].items() if "form" in fields else []
        words = {word for form in forms for word in re.findall(r"\w+", form.text())}
        slots = {word for word in words if word.isupper()}
        if not slots and (meant := sorted({word.upper() for word in words} & set(keys.SLOTS))):
            hint = f"A slot is written in capitals: {meant[0]}."
            self.warn(fields["form"], "this form has only words to be typed as they are", hint)
        elif "do" in fields and not (slots & {"TARGET", "TARGETS"} or fields.keys() & AIMING):
            self.aimless(fields["do"], 'Add "to: self", or put TARGET in the form.')

    def aimless(self, node: Node, hint: str) -> bool:
        """Warn of steps for a target where there is none. False once one may have been set."""
        for item in node.items():
            name, fields = read_step(self.book, item)
            if name in ("do", "set"):
                return False
            if name in ("damage", "heal") and "to" not in fields:
                self.warn(item, f'"{name}" goes to the target, and here there is none', hint)
            branches = [fields[key] for key in ("then", "else") if key in fields]
            if not all(self.aimless(branch, hint) for branch in branches):
                return False
        return True

    def cost(self, node: Node) -> None:
        for budget, amount in read_cost(self.book, node):
            if budget is None or budget in self.gained or not isinstance(amount, Number):
                continue
            size = self.book.declared[f"budgets.{budget.name}"].entries().get("size")
            most = self.logic.fixed(size) if size else 1
            if most is not None and amount.value > most:
                cause = (
                    f"a cost of {amount.value} {budget.name} can never be paid: its size is {most}"
                )
                blamed = size if size and node.source not in self.own else node
                self.warn(blamed, cause, 'Lower the cost, raise the size, or "gain" more.')

    def unused(self, inflicted: Iterable[str]) -> None:
        book = self.book
        applied, spent = self.applied(inflicted), spent_budgets(book)
        for part in self.parts:
            name, label = part.name, part.node.label
            if part.shape == "procedure" and name not in book.called:
                hint = self.slip(part) or f'Run it with the step "do: {name}".'
                self.warn(label, f'nothing runs the procedure "{name}"', hint)
            elif part.shape == "condition" and name not in applied | self.given("conditions"):
                hint = self.slip(part) or (
                    f'Add the step "apply: {name}". If attacks inflict it, or the narrator adds '
                    'it, say so in its "text".'
                )
                self.warn(label, f'nothing applies the condition "{name}"', hint)
            elif part.shape == "budget" and book.budgets[name] not in spent:
                if name in self.given("budgets"):
                    continue
                # With a cost of `time`, an encounter's things may be what spends it.
                slip = self.slip(part)
                if slip or None not in spent:
                    self.warn(label, f'nothing spends the budget "{name}"', slip)
            for word in part.fields["on"].words() if "on" in part.fields else []:
                event = _event(word)
                if event in book.events and event not in {*book.announced, *BUILT_IN_EVENTS}:
                    hint = f'Add the step "announce: {event}" where it happens.'
                    self.warn(word, f'nothing announces "{event}", so this never applies', hint)

    def applied(self, inflicted: Iterable[str]) -> set[str]:
        book, named = self.book, self.book.rules.condition_named
        written = [*self.values("apply"), *self.values("work"), *self.values("inflicts", "thing")]
        names = {slug(word.text()) for node in written for word in node.words()}
        names |= {*inflicted, *CONDITIONS}  # Any imported stat block may inflict these.
        for trait in named.values():
            clause = book.rules.clauses[trait.clause]
            if PUT_ON_IN_PLAY.search(f"{trait.text} {clause.text} {clause.house}"):
                names.add(trait.name)
        names |= {book.rules.at_zero.name} if book.rules.at_zero else set()
        masks = [named[name].mask for name in names if name in named]
        return {trait.name for trait in named.values() if any(trait.bit & mask for mask in masks)}
