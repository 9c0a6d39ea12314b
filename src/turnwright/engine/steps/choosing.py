"""The step that offers a creature a choice."""

from turnwright.dice.odds import CERTAIN
from turnwright.engine.expressions import basics, types
from turnwright.engine.expressions.groups import Group
from turnwright.engine.expressions.items import CHOSEN_OPTION
from turnwright.engine.steps.definition import NAMED, Reader, step
from turnwright.model.expectation import Expectation
from turnwright.model.frames import Run
from turnwright.model.knowledge import concealed_from
from turnwright.model.rules import Expr, Step
from turnwright.model.state import CHOICE, State
from turnwright.model.wording import capitalised


class Choose(Step):
    """Keep what is chosen: the number of one of the words, from 1, or a member of the group."""

    def __init__(self, question: Expr, who: Expr, place: Expr) -> None:
        super().__init__()
        self.question = question
        self.who = who
        self.place = place
        self.words: list[str] = []
        self.group: Group | None = None
        self.of_things = False
        self.default: Expr | None = None

    def options(self, s: State, f: Run) -> list[int]:
        if self.group is None:
            word = f.text if f.text in s.things[f.item].spec.choices else ""
            if word not in self.words and self.default is not None:
                word = self.default.word(s, f)
            if word in self.words:
                return [self.words.index(word) + 1]
            return list(range(1, len(self.words) + 1))
        members, chooser = self.group.select(s, f), s.creatures[self.who.num(s, f)]
        if self.of_things or chooser.index == 0:
            return members
        return [who for who in members if not concealed_from(s, s.creatures[who], chooser)]

    def word_for(self, s: State, option: int) -> str:
        if self.group is None:
            return self.words[option - 1]
        return s.things[option].spec.name if self.of_things else s.creatures[option].sheet.id

    def run(self, s: State, f: Run) -> bool:
        options, who = self.options(s, f), self.who.num(s, f)
        if len(options) > 1 and s.choice < 0:
            s.asking, s.asked, s.rule = CHOICE, who, self.cite(s)
            s.answers = [self.word_for(s, option) for option in options]
            s.question, s.repeats = self.question.word(s, f) if s.talking else "", 0
            f.pc -= 1
            return True
        chosen = options[max(s.choice, 0)] if options else 0
        if s.talking and len(options) > 1:
            named = (
                self.word_for(s, chosen) if self.group is None or self.of_things else s.name(chosen)
            )
            text = f"{s.name(who)} chooses {named}."
            s.tell(f, capitalised(text), self.cite(s), who).keep_to_side()
        s.choice = -1
        self.keep(s, f, chosen)
        return False

    def keep(self, s: State, f: Run, option: int) -> None:
        self.place.store(s, f, option)
        choices = s.things[f.item].spec.choices
        if self.group is None and option and self.words[option - 1] in choices:
            f.values = f.values | {CHOSEN_OPTION: choices.index(self.words[option - 1]) + 1}

    def is_silent(self) -> bool:
        return True

    def outcomes(self, s: State, f: Run) -> list[Run]:
        """The frame after each answer."""
        found: list[Run] = []
        for option in self.options(s, f) or [0]:
            found.append(f.copy())
            self.keep(s, found[-1], option)
        return found

    def expect(self, s: State, f: Run, x: Expectation) -> bool:
        outcomes = self.outcomes(s, f)
        x.fork(outcomes[x.best(outcomes, self.who.num(s, f))], CERTAIN)
        return True

    def account(self, s: State, f: Run) -> str:
        options = self.options(s, f)
        if self.group is None and len(options) == 1 and len(self.words) > 1:
            usual = self.word_for(s, options[0])
            others = [word for word in self.words if word != usual]
            if all(word in s.things[f.item].spec.choices for word in others):
                return f'what follows is "with {usual}"; or choose {", ".join(others)}'
        return f"{s.name(self.who.num(s, f))} chooses: {self.question.word(s, f)}"


@step(
    "choose",
    "template",
    "Offer a choice, with this question. With only one option, or none, nobody is asked.",
    {
        "options": ("options", "Words to choose from, each of which can have steps under it."),
        "among": ("group", "Or a group of creatures or things."),
        "default": ("expression", "The word that is taken, unasked, if the command named none."),
        "by": ("expression", "Who chooses; self by default."),
    }
    | NAMED,
)
def write_choose(r: Reader) -> None:
    if r.has("options") == r.has("among"):
        r.fail("choose", '"choose" needs either "options" or "among"')
    chosen = r.variable()
    choose = Choose(r.template("choose"), r.optional("by", types.CREATURE) or basics.Me(), chosen)
    r.emit(choose)
    if r.has("among"):
        if not r.has("as"):
            r.fail("among", '"among" needs "as", a name for what is chosen')
        if r.has("default"):
            r.fail("default", '"default" is one of the "options"')
        choose.group, kind = r.group("among")
        choose.of_things = kind == types.ITEM
        r.bind(chosen, kind)
    else:
        choose.default = r.optional("default", types.WORD)
        choose.words = r.cases("options", chosen)


class AddTarget(Step):
    def __init__(self, who: Expr) -> None:
        super().__init__()
        self.who = who

    def run(self, s: State, f: Run) -> bool:
        who = self.who.num(s, f)
        if who and f.target:
            f.targets = [*(f.targets or [f.target]), who]
        f.target = f.target or who
        return False

    def expect(self, s: State, f: Run, x: Expectation) -> bool:
        return self.run(s, f)


@step("add target", "expression", "Add a creature to the TARGETS.", gives="target")
def write_add_target(r: Reader) -> None:
    r.emit(AddTarget(r.expr("add target", types.CREATURE)))
