"""Linking: what a program or an action's requirements come to for one thing.

Whatever the thing's own keys settle is folded away, so a sword runs only a sword's steps. A
linked program keeps the numbering of the written one. A frame's place therefore stays good when
its item is changed or edited, and saves know nothing of linking.
"""

from turnwright.model.rules import Action, Linked, Program, Required, Requirement, Stop
from turnwright.model.sheets import Spec


def program_for(spec: Spec, program: Program) -> Linked:
    linked = spec.last_linked
    if linked is None or linked.program is not program:
        linked = spec.linked.get(program)
        if linked is None:
            linked = spec.linked[program] = link(program, spec)
        spec.last_linked = linked
    return linked


def link(program: Program, spec: Spec) -> Linked:
    end = len(program.written())
    onward: list[Stop | None] = [None] * (end + 1)
    for index in range(end - 1, -1, -1):  # No step leads back, so what follows is settled first.
        step = program.steps[index].linked(spec)
        goal = step.skips_to(index)
        if goal != index:
            onward[index] = onward[goal]
            continue
        stop = onward[index] = Stop(step, index, onward[index + 1])
        if step.only_branches():
            stop.events = events_between(stop.following, onward[step.to])
    return Linked(program, onward)


def events_between(stop: Stop | None, end: Stop | None) -> int:
    """If the steps from one up to the other only announce, their events; otherwise 0."""
    events = 0
    while stop is not end:
        if stop is None or stop.events == 0:
            return 0
        events, stop = events | stop.events, stop.following
    return events


def requirements_for(spec: Spec, action: Action) -> list[Requirement]:
    return required_for(spec, action).requirements


def failable(spec: Spec, action: Action, conditions: int) -> list[Requirement]:
    """Those of the requirements that one with these conditions could fail."""
    required = required_for(spec, action)
    if conditions == 0 or not conditions & required.conditions:
        return required.usual
    return required.requirements


def required_for(spec: Spec, action: Action) -> Required:
    required = spec.last_required
    if required is None or required.action is not action:
        required = spec.required.get(action)
        if required is None:
            required = spec.required[action] = Required(action, unmet(spec, action))
        spec.last_required = required
    return required


def unmet(spec: Spec, action: Action) -> list[Requirement]:
    found: list[Requirement] = []
    for requirement in action.requirements:
        test = requirement.test.linked(spec)
        if not test.is_true():
            own = Requirement(test, requirement.code, requirement.message, requirement.clause)
            own.general, own.firm = requirement.general, requirement.firm
            found.append(own)
    return found
