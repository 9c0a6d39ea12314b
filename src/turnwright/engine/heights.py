"""all.height: the ways in which a creature can move, what holds it up, and its fall."""

from turnwright.board.grid import NOWHERE, Grid
from turnwright.board.heights import HIGHEST, has_hold, headroom
from turnwright.board.treks import BURROWING, CLIMBING, FLYING, SWIMMING, WALKING
from turnwright.engine import occupancy
from turnwright.engine.space import level
from turnwright.engine.stats import value_for
from turnwright.model.frames import Run
from turnwright.model.rules import FEET, SPEED
from turnwright.model.state import Creature, State


def speed_by(s: State, c: Creature, mode: int) -> int:
    """As its sheet gives it. A mere swimmer is at home anywhere on a map that shows no water."""
    speeds = c.sheet.speeds
    if not speeds:
        return c.sheet.stats[SPEED] if mode == WALKING else 0
    if mode == WALKING and not (speeds[WALKING] or speeds[FLYING]):
        stranded = speeds[SWIMMING] > 0 and s.grid is not None and s.grid.has_water
        return 0 if stranded else c.sheet.stats[SPEED]
    return speeds[mode]


def is_grounded(s: State, c: Creature) -> bool:
    test = s.rules.movement.grounded
    return test is not None and value_for(s, s.blank, c.index, test) != 0


def can_fly(s: State, c: Creature) -> bool:
    return len(c.sheet.speeds) > 0 and c.sheet.speeds[FLYING] > 0 and not is_grounded(s, c)


def clings(s: State, c: Creature) -> bool:
    """Whether it is off the floor, with something to climb on."""
    grid, climber = s.grid, speed_by(s, c, CLIMBING) > 0
    if grid is None or c.at == NOWHERE or c.height <= 0:
        return False
    return has_hold(grid, c.at, c.sheet.span, level(s, c), climber)


def is_unsupported(s: State, c: Creature) -> bool:
    if c.height <= 0 or c.gone or c.sheet.is_object or occupancy.is_rider(s, c):
        return False
    return is_grounded(s, c) or not (speed_by(s, c, FLYING) > 0 or clings(s, c))


def fault_in_height(s: State, grid: Grid | None, c: Creature, at: int, feet: int) -> str:
    """Why nothing could put the creature at this height over the square, if so."""
    if feet == 0:
        return ""
    if s.rules.movement.fall is None:
        return "these rules keep everyone on the floor"
    if grid is None or at == NOWHERE:
        return "a height needs a square on a map"
    if grid.sites is not None:
        return "a map of zones has no heights"
    if feet % FEET or abs(feet) > HIGHEST * FEET:
        return f"a height goes in steps of {FEET} ft, to {HIGHEST * FEET:,} ft at most"
    if feet < 0:
        return "" if speed_by(s, c, BURROWING) else f"{c.sheet.name} cannot burrow"
    room = FEET * int(headroom(grid, at, c.sheet.span))
    return f"the ceiling lets {c.sheet.name} rise {room} ft there" if feet > room else ""


def drop(s: State) -> bool:
    """Bring down the first whom nothing holds up, and start the rules for its fall."""
    program = s.rules.movement.fall
    for c in s.creatures:
        if c.height > 0 and program is not None and is_unsupported(s, c):
            feet, above = c.height, c.at
            riders = [r for r in s.creatures if r.at == c.at and r.height == feet and r is not c]
            occupancy.lift(s, c, 0)
            crowded = occupancy.obstacle(s, c, above, True) is not None
            free = occupancy.free_square(s, c, above) if crowded else NOWHERE
            occupancy.put(s, c, above if free == NOWHERE else free)
            for faller in [*[r for r in riders if r.height == 0], c]:
                run = Run(program, faller.index)
                run.amount, run.square = feet, c.at
                s.stack.append(run)
            return True
    return False
