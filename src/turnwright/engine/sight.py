"""Light, and who can see whom."""

from turnwright.board.grid import NOWHERE, TOTAL_COVER, gap
from turnwright.engine.space import cover, distance, place_of, within
from turnwright.model.knowledge import concealed_from
from turnwright.model.rules import FEET
from turnwright.model.state import Creature, State


def is_lit(s: State, at: int, span: int) -> bool:
    grid = s.grid
    if not s.dark or grid is None or at == NOWHERE or grid.lit(at):
        return True
    if s.burning:
        for thing in s.things:
            source = place_of(s, thing) if thing.lit else NOWHERE
            if source == NOWHERE or FEET * gap(source, 1, at, span, s.alternate) > thing.spec.light:
                continue
            if grid.cover(source, 1, at, span) < TOTAL_COVER:
                return True
    return False


def could_see(s: State, a: Creature, b: Creature) -> bool:
    """Whether a would see b, were b not invisible or in hiding."""
    if cover(s, a, b) == TOTAL_COVER:
        return False
    if a.sheet.blindsight and within(s, a, b, a.sheet.blindsight):
        return True
    if a.conditions & s.rules.blind:
        return False
    return not s.dark or is_lit(s, b.at, b.sheet.span) or distance(s, a, b) <= a.sheet.darkvision


def sees(s: State, a: Creature, b: Creature) -> bool:
    if a is b:
        return True
    if concealed_from(s, b, a):
        return False
    if b.conditions & s.rules.unseen and not b.conditions & s.rules.secret:
        if not (a.sheet.blindsight and within(s, a, b, a.sheet.blindsight)):
            return False
    return could_see(s, a, b)
