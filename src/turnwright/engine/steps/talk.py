"""Steps that write to the log, and that ask the narrator."""

from typing import Final

from turnwright.engine.expressions import basics, types
from turnwright.engine.steps.definition import NAMED, Reader, step
from turnwright.model.expectation import Expectation
from turnwright.model.frames import NO_MARK, Run
from turnwright.model.rules import Expr, Step, Unweighed
from turnwright.model.state import RULING, Ruling, State
from turnwright.model.wording import capitalised

AUDIENCES: Final = ["everyone", "own side", "narrator"]
OWN_SIDE: Final = 1
NARRATOR: Final = 2


class Say(Unweighed):
    def __init__(self, text: Expr, audience: int) -> None:
        super().__init__()
        self.text = text
        self.audience = audience

    def run(self, s: State, f: Run) -> bool:
        if s.talking:
            text = self.text.word(s, f)
            line = s.tell(f, capitalised(text), self.cite(s))
            if self.audience == OWN_SIDE:
                line.keep_to_side()
            elif self.audience == NARRATOR:
                line.keep_to_narrator()
        return False


@step("say", "template", "Write to the log.", {"to": ("|".join(AUDIENCES), "Who reads it.")})
def write_say(r: Reader) -> None:
    audience = r.choice("to", AUDIENCES, "audience", "everyone")
    r.emit(Say(r.template("say"), AUDIENCES.index(audience)))


class Ask(Step):
    """all.narrator: what a game leaves to its narrator is a prompt, never a guess."""

    def __init__(self, question: Expr, answers: list[str], default: Ruling) -> None:
        super().__init__()
        self.question = question
        self.answers = answers
        self.default = default
        self.yes_by: list[str] = []  # The narrator's commands that stand for a yes.

    def run(self, s: State, f: Run) -> bool:
        ruling = s.ruling
        if ruling is None:
            s.asking, s.asked, s.rule = RULING, 0, self.cite(s)
            s.answers, s.default, s.repeats = self.answers, self.default, 0
            s.question = self.question.word(s, f) if s.talking else ""
            f.pc -= 1
            return True
        s.ruling = None
        f.success, f.ruled = ruling.verdict != "no", ruling.verdict
        if s.talking:
            text = f"{self.question.word(s, f)} The narrator rules: {wording(ruling)}."
            s.tell(f, text, self.cite(s)).keep_to_narrator()
        if ruling.verdict == "mark":
            f.mark = ruling.mark
        kind = s.rules.rolls.get(ruling.verdict)
        if kind is None:
            return False
        child = f.child(kind.program)
        child.stat, child.skill, child.mark = ruling.stat, ruling.skill, ruling.mark
        child.item = child.target = 0
        child.returns = True
        s.stack.append(child)
        return True

    def expect(self, s: State, f: Run, x: Expectation) -> bool:
        ruling = self.default
        x.asks = True
        f.success, f.ruled = ruling.verdict != "no", ruling.verdict
        f.mark = ruling.mark if ruling.verdict == "mark" else f.mark
        return False

    def account(self, s: State, f: Run) -> str:
        return f"the narrator is asked: {self.question.word(s, f)}"


@step(
    "ask",
    "template",
    "Ask the narrator. It sets `success`, `ruled-yes` and `ruled-no`, or `mark`.",
    {
        "answers": ("words", "Those allowed, of yes, no, mark and roll; yes and no by default."),
        "default": ("text", "What bots are told, as typed after `rule`."),
        "yes by": ("words", "The narrator's commands that mean yes here: `fight` for `gm fight`."),
    }
    | NAMED,
    gives="success ruled mark",
)
def write_ask(r: Reader) -> None:
    answers = r.choices("answers", ["yes", "no", "mark", "roll"], "answer") or ["yes", "no"]
    verdict, _, mark = r.text("default", "no").lower().partition(" ")
    known = [answer for answer in answers if answer != "roll"]
    if verdict not in known or (verdict == "mark") != mark.removeprefix("-").isdecimal():
        hint = f"Give one of: {', '.join(known).replace('mark', 'mark 15')}."
        r.fail("default", f'unknown default answer "{r.text("default", "no")}"', hint)
    default = Ruling(verdict, int(mark) if verdict == "mark" else NO_MARK, "", "")
    ask = Ask(r.template("ask"), answers, default)
    ask.yes_by = r.own_names("yes by")
    if ask.yes_by and "yes" not in answers:
        r.fail("yes by", 'this question cannot be answered "yes"', 'Add it to "answers".')
    r.emit(ask)
    r.name(basics.Success(), types.TRUTH)


def means_yes(s: State, verb: str) -> bool:
    """Whether this command of the narrator's answers the question that is open."""
    f = s.stack[-1] if s.stack and s.asking == RULING else None
    waiting = f.waiting_step() if isinstance(f, Run) else None
    return isinstance(waiting, Ask) and verb in waiting.yes_by


def wording(ruling: Ruling) -> str:
    """The ruling as it is typed after `rule`."""
    if ruling.verdict == "yes" or ruling.verdict == "no":
        return ruling.verdict
    roll = [] if ruling.verdict == "mark" else [ruling.verdict, ruling.stat, ruling.skill]
    return " ".join([word for word in [*roll, "mark", str(ruling.mark)] if word])
