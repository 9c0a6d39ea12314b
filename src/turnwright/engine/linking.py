"""Linking: what a program or an action's requirements come to for one thing.

Whatever the thing's own keys settle is folded away, so a sword runs only a sword's steps. A
linked program keeps the numbering of the written one. A frame's place therefore stays good when
its item is changed or edited, and saves know nothing of linking.
"""

from turnwright.model.rules import Action, Linked, Program, Requirement
from turnwright.model.sheets import Spec


def program_for(spec: Spec, program: Program) -> Linked:
    linked = spec.linked.get(program)
    if linked is None:
        linked = spec.linked[program] = link(program, spec)
    return linked


def link(program: Program, spec: Spec) -> Linked:
    steps = program.steps.copy()
    end = len(steps)
    onward = list(range(end + 1))
    for index in range(end - 1, -1, -1):  # No step leads back, so what follows is settled first.
        step = steps[index] = steps[index].linked(spec)
        goal = step.skips_to(index)
        if goal != index:
            onward[index] = onward[goal]
    return Linked(steps, onward)


def requirements_for(spec: Spec, action: Action) -> list[Requirement]:
    """Those that the thing does not meet by its very keys."""
    found = spec.required.get(action)
    if found is None:
        found = spec.required[action] = []
        for requirement in action.requirements:
            test = requirement.test.linked(spec)
            if not test.is_true():
                own = Requirement(test, requirement.code, requirement.message, requirement.clause)
                own.general, own.firm = requirement.general, requirement.firm
                found.append(own)
    return found
