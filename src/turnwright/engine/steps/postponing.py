"""The step that holds an action of a chain for a later beat."""

from turnwright.engine.expressions import types
from turnwright.engine.roster import is_enemy
from turnwright.engine.schedules import beats
from turnwright.engine.steps.definition import Reader, step
from turnwright.model.frames import Run
from turnwright.model.rules import Expr, Unweighed
from turnwright.model.state import State


class Postpone(Unweighed):
    def __init__(self, beat: Expr | None, after: Expr | None) -> None:
        super().__init__()
        self.beat = beat
        self.after = after

    def run(self, s: State, f: Run) -> bool:
        if f.inner is not None and s.beat:
            held, c = f.inner.copy(), s.creatures[f.me]
            after = 0 if self.after is None else self.after.num(s, f)
            aimed = any(form.parts == ["TARGET"] for form in held.deed.forms)
            if aimed and not held.target and is_enemy(c, s.creatures[after]):
                held.target = after
            held.forced = f.forced
            beats.postpone(c, held, 0 if self.beat is None else self.beat.num(s, f), after)
        return False


@step(
    "postpone",
    "none",
    "In a simultaneous beat, hold the ACTION for a later one. It takes this action's place in "
    "the chain, and the rest waits behind it.",
    {
        "beat": ("expression", "The first beat in which it can come."),
        "after": (
            "expression",
            "Who must have acted. An enemy is the target, if the ACTION has none.",
        ),
    },
    needs={"readied": ""},
)
def write_postpone(r: Reader) -> None:
    r.emit(Postpone(r.optional("beat", types.NUMBER), r.optional("after", types.CREATURE)))
