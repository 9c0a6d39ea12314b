"""What a bare stage shows of a reaction, so that few ways of taking it need a live forecast."""

from turnwright.bots.evaluate.candidates import Candidate, candidates_for
from turnwright.bots.evaluate.conditions import could_shelter
from turnwright.bots.evaluate.forecast import Forecast
from turnwright.bots.evaluate.matchups import Prospect
from turnwright.bots.evaluate.rehearsal import ME, OTHER, Stage
from turnwright.engine.choices import suits
from turnwright.engine.steps.flow import Call, Jump
from turnwright.engine.steps.moving import Move
from turnwright.engine.steps.reacting import Defer, Pay
from turnwright.engine.steps.rolls import Roll
from turnwright.engine.steps.status import Apply, Gain
from turnwright.engine.steps.talk import Say
from turnwright.model.frames import Command, Occurrence
from turnwright.model.rules import FEET, Action, Step
from turnwright.model.state import ACTIVE, WAITING


class Riposte:
    """A plain blow that answers a trigger: at one enemy or all around, and using nothing up."""

    def __init__(self, candidate: Candidate, reach: int) -> None:
        self.candidate = candidate
        self.reach = reach  # In squares.
        self.spares = False  # It is an aura that does nothing to friends.


class Repertoire:
    """One creature's ways of taking one reaction."""

    def __init__(self, stage: Stage, action: Action) -> None:
        self.ripostes: list[Riposte] = []
        self.settled: list[int] = []  # Things that make ripostes, or that do nothing.
        # Whether other ways are left to weigh. There is no telling what a ruling is worth.
        self.open = not action.spoken
        self.only_moves = does_only(action, Move)
        # With nothing to fill in, to be on offer is to be accepted.
        self.bare = len(action.forms) == 1 and not (action.forms[0].slots or action.performs)
        self.past_gate = 0  # If its gate is a mere check, the place of the first step after that.
        if action.gated and is_mere_check(action.program.written()[: paid_at(action)]):
            self.past_gate = paid_at(action)
        if action.alters or action.performs or action.planned is not None or not self.open:
            return
        if does_only(action, Apply):
            self.open = not is_folly(stage, action)
            return
        found = [x for x in candidates_for(stage.s, stage.me, action) if x.item and x.way <= 0]
        for candidate in found:
            aimed = any(x.targeted and x.item == candidate.item for x in found)
            aimed = aimed and candidate.spec.shape != "aura"
            if candidate.targeted == aimed and suits(candidate.spec, action):
                self.sort(stage, candidate)
        if found and (action.default_item is not None or all(x.slots for x in action.forms)):
            things = [x for x in stage.me.things if suits(stage.s.things[x].spec, action)]
            self.open = any(item not in self.settled for item in things)

    def sort(self, stage: Stage, candidate: Candidate) -> None:
        f, spec = provoked(stage, candidate), candidate.spec
        forecast = Forecast(stage.s, ME, False).of(f)
        if spec.shape not in ("", "aura") or spec.costs or forecast.limited or forecast.dwells:
            return
        if forecast.harm > 0 and forecast.worth > 0:
            if spec.shape:
                self.ripostes.append(Riposte(candidate, spec.extent // FEET))
                stage.set_friendly(True)
                self.ripostes[-1].spares = not Forecast(stage.s, ME, False).of(f).friendly_fire
                stage.set_friendly(False)
            elif candidate.targeted or candidate.action.default_target is not None:
                tests = [x.test for x in candidate.action.requirements if x.test.num(stage.s, f)]
                self.ripostes.append(Riposte(candidate, stage.reach(f, tests)))
            else:
                return
            self.settled.append(candidate.item)
        elif spec.plain and not (spec.aimed or spec.blocks or forecast.touches or forecast.keeps):
            self.settled += [] if forecast.worth or forecast.healing else [candidate.item]


def paid_at(action: Action) -> int:
    """The place of the first step that is taken once the action is paid for."""
    steps = action.program.written()
    return next((n for n, step in enumerate(steps, 1) if isinstance(step, Pay)), 0)


def is_mere_check(steps: list[Step]) -> bool:
    for step in steps:
        if isinstance(step, Call):
            if not all(isinstance(x, Roll) for x in step.program.written()):
                return False
        elif not isinstance(step, (Jump, Say, Gain, Pay)):
            return False
    return True


def does_only(action: Action, kind: type[Step]) -> bool:
    """Whether its steps, once it is paid for, are all of this kind, or words."""
    steps = action.program.written()[paid_at(action) :]
    return all(isinstance(step, (kind, Defer, Say)) for step in steps)


def is_folly(stage: Stage, action: Action) -> bool:
    """Whether it only hinders its taker, by conditions that are no shelter from anything."""
    if any(form.slots for form in action.forms):
        return False
    f = provoked(stage, Candidate(action, [], 0, stage.s.things[0].spec, -1))
    forecast = Forecast(stage.s, ME, False).of(f)
    if forecast.worth >= 0 or forecast.touches or not forecast.keeps:
        return False
    return not could_shelter(stage.s.rules, forecast.keeps)


def provoked(stage: Stage, candidate: Candidate) -> Command:
    """The command, in answer to something that the other does to its taker."""
    s, event = stage.s, Occurrence(OTHER)
    event.target = ME
    s.stack, s.current, stage.me.turn, stage.other.turn = [event], OTHER, WAITING, ACTIVE
    stage.arm(candidate.item, 1)
    f = candidate.command(ME, OTHER)
    f.cause, f.actor, f.target = 0, OTHER, 0 if candidate.spec.shape else OTHER
    return f


def prospect_of(stage: Stage, riposte: Riposte) -> Prospect:
    candidate = riposte.candidate
    forecast = Forecast(stage.s, ME, False).of(provoked(stage, candidate))
    return Prospect(candidate, 1, riposte.reach, forecast)
