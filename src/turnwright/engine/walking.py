"""Going through a program's steps every way that they can go, with no die rolled."""

from typing import Final

from turnwright.engine.linking import program_for
from turnwright.model.expectation import Expectation
from turnwright.model.frames import Run
from turnwright.model.rules import Step
from turnwright.model.state import State

MOST_STEPS: Final = 4000
DEEPEST: Final = 100


class Walk(Expectation):
    """A subclass says what to make of each step."""

    def __init__(self, s: State, live: bool) -> None:
        super().__init__(live)
        self.s = s
        self.callers: list[Run] = []  # Those that wait for a program's results, innermost last.
        self.fuel = MOST_STEPS
        self.depth = 0
        self.cut_short = False

    def take(self, step: Step, f: Run) -> bool:
        """True if all that follows the step has been walked too."""
        return step.expect(self.s, f, self)

    def walk(self, f: Run) -> None:
        onward = program_for(self.s.things[f.item].spec, f.program).onward
        self.depth += 1
        walked = False
        while not walked:
            stop = onward[f.pc]
            if stop is None:
                break
            self.fuel -= 1
            f.pc = stop.place + 1
            if self.fuel < 0 or self.depth > DEEPEST:
                self.cut_short = walked = True
            else:
                walked = self.take(stop.step, f)
        if not walked and self.callers:
            caller = self.callers.pop()
            after = caller.copy()
            after.take_results(f)
            self.walk(after)
            self.callers.append(caller)
        self.depth -= 1

    def go_on_changed(self, f: Run) -> None:
        self.walk(f)

    def call(self, child: Run, caller: Run) -> None:
        self.callers.append(caller)
        self.walk(child)
        self.callers.pop()
