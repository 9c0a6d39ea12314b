"""Faces of real dice that are typed in before their roll comes up.

They wait among the values of a frame that the roll will be made under, so they are saved with it,
and are gone with it if the roll never comes.
"""

from turnwright.dice.roller import notation
from turnwright.model.frames import NO_NUMBERS, Run
from turnwright.model.rules import BY_NARRATOR
from turnwright.model.state import State


def names_for(place: int, who: int, sides: list[int]) -> list[str]:
    """Inner frames inherit values, so each goes by its frame's place on the stack."""
    return [f"early {place} {who} {notation(sides)} {n}" for n in range(len(sides))]


def keep(s: State, place: int, who: int, sides: list[int], faces: list[int]) -> None:
    f = s.stack[place]
    f.values = f.values | dict(zip(names_for(place, who, sides), faces, strict=True))


def take(s: State, who: int, sides: list[int]) -> list[int]:
    """The faces that wait for the roll on top of the stack, if any do."""
    for place in range(len(s.stack) - 1, -1, -1):
        f = s.stack[place]
        if not isinstance(f, Run):
            break
        names = names_for(place, who, sides) if f.values else []
        if names and names[0] in f.values:
            f.values = f.values.copy()
            return [f.values.pop(name) for name in names]
        if is_called_for(f):
            break
    return NO_NUMBERS


def is_called_for(f: Run) -> bool:
    """Whether it is one of the narrator's commands, which is no part of what lies under it."""
    return f.action is not None and f.action.timing == BY_NARRATOR and f.program is f.action.program


def waits_its_turn(f: Run, above: Run) -> bool:
    """Whether the two are the narrator's one command for a group, and `f` has yet to begin."""
    return f.program is above.program and is_called_for(f) and not any(f.program.places[: f.pc])
