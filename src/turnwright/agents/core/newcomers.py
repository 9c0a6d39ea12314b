"""Creatures that are brought on in the fight. The spaces are fixed, so they get spare places."""

from typing import Final

from turnwright.engine.steps.bodies import Summon
from turnwright.model.state import State

USUAL_PLACES: Final = 8


def can_bring_any(s: State) -> bool:
    programs = [program for thing in s.things for program in thing.spec.programs.values()]
    for program in list(s.rules.programs.values()):
        program.written()  # Which may add others to those.
    programs.extend(s.rules.programs.values())
    return any(isinstance(step, Summon) for program in programs for step in program.written())


class Cast:
    """A place for each of the encounter's creatures, by its index, and then the spare ones."""

    def __init__(self, s: State, spare: int) -> None:
        self.own = len(s.creatures)
        self.ids = [c.sheet.id for c in s.creatures]
        self.ids += [f"newcomer-{number + 1}" for number in range(spare)]

    def filled(self, s: State, known: list[bool]) -> list[int]:
        """Who is in each place for one agent, or 0. Gaps would tell of unseen newcomers."""
        found = [0] * len(self.ids)
        place = self.own
        for c in s.creatures:
            if known[c.index]:
                if c.index < self.own:
                    found[c.index] = c.index
                elif c.up and place < len(found):
                    found[place] = c.index
                    place += 1
        return found
