"""Steps that speak to the schedule."""

from turnwright.engine import clock
from turnwright.engine.rules import Expr, Step
from turnwright.engine.schedules import beats, order, phases
from turnwright.engine.state import ACTIVE, ENDING, NO_FRAMES, Frame, State


class EndTurn(Step):
    def run(self, s: State, f: Frame) -> bool:
        c = s.creatures[f.me]
        if c.turn == ACTIVE:
            c.turn = ENDING
        return False


class EndChain(Step):
    def run(self, s: State, f: Frame) -> bool:
        c = s.creatures[f.me]
        if c.plan and s.talking:
            text = f"{c.sheet.name}'s chain breaks after action {s.beat}."
            s.tell(f, text, self.cite(s))
        c.plan = NO_FRAMES
        return False


class EndRepeat(Step):
    """Something has happened, so phases that were being repeated stop."""

    def run(self, s: State, f: Frame) -> bool:
        s.repeats = 0
        return False


class GoNext(Step):
    def __init__(self, who: Expr) -> None:
        super().__init__()
        self.who = who
        self.again = False

    def run(self, s: State, f: Frame) -> bool:
        s.next_up, s.next_again = self.who.num(s, f), self.again
        return False


class Wait(Step):
    """In a simultaneous beat, let everyone else get this far."""

    def __init__(self, moment: int) -> None:
        super().__init__()
        self.moment = moment

    def run(self, s: State, f: Frame) -> bool:
        if s.beat == 0 or self.moment <= s.moment:
            return False
        beats.park(s, s.stack, self.moment)
        s.stack = []
        return True


class RollOrder(Step):
    def run(self, s: State, f: Frame) -> bool:
        return order.roll(s, s.order)


class StartFight(Step):
    """Bring on the named creatures, and fight them inside this phase."""

    def __init__(self, names: Expr) -> None:
        super().__init__()
        self.names = names

    def run(self, s: State, f: Frame) -> bool:
        names = self.names.word(s, f).splitlines()
        others = [c.index for c in s.creatures if c.sheet.id in names and c.hp > 0]
        if others or (not names and not s.over):
            phases.start_fight(s, others)
        elif s.talking:
            text = "There is nobody here to fight. Bring someone on with gm spawn, then gm fight."
            s.tell(None, text, self.cite(s)).keep_to_narrator()
        return False


class PassTime(Step):
    def __init__(self, seconds: Expr) -> None:
        super().__init__()
        self.seconds = seconds

    def run(self, s: State, f: Frame) -> bool:
        clock.skip(s, max(0, self.seconds.num(s, f)))
        return False
