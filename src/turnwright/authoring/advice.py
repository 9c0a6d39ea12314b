"""Warnings: rules that are well formed, but look like a slip or are not used."""

import re
from collections.abc import Iterable

from turnwright.authoring.economy import spent_budgets
from turnwright.importers.statblocks.words import CONDITIONS
from turnwright.language.files.document import Node, Report, Source, slug
from turnwright.language.files.mistakes import Mistake
from turnwright.language.idle.findings import find_idle, slip
from turnwright.language.rules import Rulebook
from turnwright.language.rules.shapes import Part, parts
from turnwright.language.syntax import keys

PUT_ON_IN_PLAY = re.compile(r"narrator|inflict", re.IGNORECASE)


def advise(
    book: Rulebook, own: set[Source], inflicted: Iterable[str] = (), whole: bool = True
) -> list[Mistake]:
    """Warnings about what is written in the `own` files.

    `inflicted` are the conditions that an encounter brings. A rule set that is not `whole` is
    there to be extended, so what it does not use may be used by others.
    """
    adviser = _Adviser(book, own)
    for part in adviser.parts:
        if part.shape in ("action", "reaction"):
            adviser.action(part)
    if whole:
        adviser.report.warnings += find_idle(book, own).warnings
        adviser.unused(inflicted)
    return sorted(adviser.report.warnings, key=lambda m: (m.file, m.line, m.column))


class _Adviser:
    def __init__(self, book: Rulebook, own: set[Source]) -> None:
        self.book, self.own = book, own
        self.report = Report()
        self.parts = list(parts(book))
        self.files = [layer.node() for layer in book.layers]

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
        return slip(part.name, (each.name for each in self.parts if each.shape == part.shape))

    def alias(self, part: Part) -> str:
        """The author may know an action only by a word that is typed for it."""
        meant = (each.name for each in self.book.rules.actions if part.name in each.aliases)
        return next((f'"{part.name}" is a word for "{name}". Change that.' for name in meant), "")

    def action(self, part: Part) -> None:
        fields, label = part.fields, part.node.label
        if "do" not in fields and (hint := self.alias(part) or self.slip(part)):
            self.warn(label, f'"{part.name}" has no steps, so it does nothing', hint)
        forms = fields["form"].items() if "form" in fields else []
        words = {word for form in forms for word in re.findall(r"\w+", form.text())}
        slots = {word for word in words if word.isupper()}
        if not slots and (meant := sorted({word.upper() for word in words} & set(keys.SLOTS))):
            hint = f"A slot is written in capitals: {meant[0]}."
            self.warn(fields["form"], "this form has only words to be typed as they are", hint)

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
                hint = self.slip(part)
                if hint or None not in spent:
                    self.warn(label, f'nothing spends the budget "{name}"', hint)

    def applied(self, inflicted: Iterable[str]) -> set[str]:
        book, named = self.book, self.book.rules.condition_named
        written = [*self.values("apply"), *self.values("work"), *self.values("inflicts", "thing")]
        written += self.values("inside") + self.values("called") + self.values("confers", "thing")
        for parameter in (each for own in book.parameters.values() for each in own):
            written += self.values(parameter.key) if parameter.kind == "conditions" else []
        names = {slug(word.text()) for node in written for word in node.words()}
        names |= {*inflicted, *CONDITIONS}  # Any imported stat block may inflict these.
        for trait in named.values():
            clause = book.rules.clauses[trait.clause]
            if PUT_ON_IN_PLAY.search(f"{trait.text} {clause.text} {clause.house}"):
                names.add(trait.name)
        names |= {book.rules.at_zero.name} if book.rules.at_zero else set()
        names |= {track.full.name for track in book.rules.tracks if track.full}
        names |= {"summoned"} if self.values("summon") else set()
        masks = [named[name].mask for name in names if name in named]
        return {trait.name for trait in named.values() if any(trait.bit & mask for mask in masks)}
