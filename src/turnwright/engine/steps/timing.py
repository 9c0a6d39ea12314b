"""Steps that speak to the schedule."""

from turnwright.engine.expressions import types
from turnwright.engine.expressions.groups import Group
from turnwright.engine.schedules import beats, between, order, phases
from turnwright.engine.steps.definition import Reader, step
from turnwright.model.expectation import Expectation
from turnwright.model.frames import NO_COMMANDS, Run
from turnwright.model.rules import Expr, Step, Unweighed
from turnwright.model.state import ACTIVE, ENDING, State


class EndTurn(Step):
    def run(self, s: State, f: Run) -> bool:
        c = s.creatures[f.me]
        if c.turn == ACTIVE:
            c.turn = ENDING
        return False

    def expect(self, s: State, f: Run, x: Expectation) -> bool:
        x.ends = True
        return False


class EndChain(Unweighed):
    def run(self, s: State, f: Run) -> bool:
        c = s.creatures[f.me]
        if c.plan and s.talking:
            text = f"{c.sheet.name}'s chain breaks after action {s.beat}."
            s.tell(f, text, self.cite(s))
        c.plan = NO_COMMANDS
        return False


class EndRepeat(Unweighed):
    """Something has happened, so phases that were being repeated stop."""

    def run(self, s: State, f: Run) -> bool:
        s.repeats = 0
        return False


@step("end", "turn|chain|repeat", "End self's turn or chain, or the repeating of phases.")
def write_end(r: Reader) -> None:
    what = r.choice("end", ["turn", "chain", "repeat"], "thing to end")
    r.emit(EndTurn() if what == "turn" else EndChain() if what == "chain" else EndRepeat())


class GoNext(Unweighed):
    def __init__(self, who: Expr) -> None:
        super().__init__()
        self.who = who
        self.again = False

    def run(self, s: State, f: Run) -> bool:
        s.next_up, s.next_again = self.who.num(s, f), self.again
        return False


@step(
    "next",
    "expression",
    "Pick who has the next turn.",
    {"again": ("flag", "Even one who has had a turn this round.")},
)
def write_next(r: Reader) -> None:
    pick = GoNext(r.expr("next", types.CREATURE))
    pick.again = r.flag("again")
    r.emit(pick)


class Wait(Unweighed):
    """In a simultaneous beat, let everyone else get this far."""

    def __init__(self, moment: int) -> None:
        super().__init__()
        self.moment = moment

    def run(self, s: State, f: Run) -> bool:
        if s.beat == 0 or self.moment <= s.moment:
            return False
        beats.park(s, s.stack, self.moment)
        s.stack = []
        return True


@step("wait", "number", "In a simultaneous beat, wait until all have reached this point: 1-9.")
def write_wait(r: Reader) -> None:
    r.emit(Wait(r.number("wait", 1, 9)))


class RollOrder(Unweighed):
    def run(self, s: State, f: Run) -> bool:
        return order.roll(s, s.order)


@step("reroll", "none", "Roll the order again.")
def write_reroll(r: Reader) -> None:
    r.emit(RollOrder())


class StartFight(Unweighed):
    """Bring on the named creatures, and fight them inside this phase."""

    def __init__(self, names: Expr) -> None:
        super().__init__()
        self.names = names
        self.party: Group | None = None

    def run(self, s: State, f: Run) -> bool:
        names = self.names.words(s, f)
        others = [c.index for c in s.creatures if c.sheet.id in names and c.hp > 0]
        if others or (not names and not s.over):
            party = [] if self.party is None else self.party.select(s, f)
            phases.start_fight(s, others + party if others else [])
        elif s.talking:
            text = "There is nobody here to fight. Bring someone on with gm spawn, then gm fight."
            s.tell(None, text, self.cite(s)).keep_to_narrator()
        return False


@step(
    "fight",
    "expression",
    "In a phase, start a fight with the creatures that a list names.",
    {"with": ("group", "Those of the party who are in it; all by default.")},
)
def write_fight(r: Reader) -> None:
    fight = StartFight(r.expr("fight", types.WORD))
    fight.party = r.group("with")[0] if r.has("with") else None
    r.emit(fight)


class PassTime(Unweighed):
    def __init__(self, seconds: Expr) -> None:
        super().__init__()
        self.seconds = seconds

    def run(self, s: State, f: Run) -> bool:
        between.skip(s, max(0, self.seconds.num(s, f)))
        return s.stack[-1] is not f


@step("pass", "expression", "Let this many seconds pass. Between fights, so do their rounds.")
def write_pass(r: Reader) -> None:
    r.emit(PassTime(r.expr("pass", types.NUMBER)))
