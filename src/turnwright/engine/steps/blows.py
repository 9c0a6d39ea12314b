"""Steps whose damage to one creature counts as one blow, whatever its parts."""

from turnwright.engine import events
from turnwright.engine.expressions.basics import Unary
from turnwright.engine.steps.definition import Reader, step
from turnwright.engine.steps.reacting import Announce
from turnwright.model.frames import Frame, Run
from turnwright.model.rules import BLOW_ENDED, Step, Unweighed
from turnwright.model.state import State


class BlowStarts(Unweighed):
    """It is never run. A frame is in the blow while it stands between here and `to`."""

    def moved(self, offset: int) -> Step:
        copy = BlowStarts()
        copy.to = self.to + offset
        return copy

    def skips_to(self, index: int) -> int:
        return index + 1


class BlowEnds(Announce):
    """Of blows inside one another, only the outermost is announced."""

    def run(self, s: State, f: Run) -> bool:
        if f.progress:
            f.progress, f.cancelled, f.reacted = 0, False, False
            return False
        if not events.is_heard(s, self.event) or is_mid_blow(s, f.target):
            return False
        return super().run(s, f)

    def moved(self, offset: int) -> Step:
        return self


def is_mid_blow(s: State, who: int) -> bool:
    for f in s.stack:
        if isinstance(f, Run) and f.target == who:
            steps = f.program.steps
            for place in range(min(f.pc, len(steps))):
                start = steps[place]
                # At `to`, it either waits for a call that is the blow's last step, or is done.
                if isinstance(start, BlowStarts) and f.pc + (1 if f.progress else 0) <= start.to:
                    return True
    return False


class MidBlow(Unary):
    def num(self, s: State, f: Frame) -> int:
        return is_mid_blow(s, self.a.num(s, f))


@step(
    "one blow",
    "steps",
    "Run steps whose damage to the target is all one blow, and then announce `blow-ended`. "
    "Meanwhile the target is `mid-blow`.",
    needs={"target": ""},
    announces="blow-ended",
)
def write_one_blow(r: Reader) -> None:
    r.enclose("one blow", BlowStarts())
    r.emit(BlowEnds(r.rules.events[BLOW_ENDED], None), "end")
