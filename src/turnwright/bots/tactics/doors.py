"""Getting through the closed doors between a creature and its enemy."""

from typing import Final

from turnwright.board.grid import NOWHERE, PIT, Grid
from turnwright.board.ground import UNREACHABLE
from turnwright.board.squares import STEP
from turnwright.bots.evaluate.candidates import has_form
from turnwright.bots.evaluate.kit import Kit
from turnwright.bots.tactics.commands import attempt
from turnwright.engine.steps.routing import least_span
from turnwright.model.frames import Command
from turnwright.model.state import DECLARE, Creature, State

LONG: Final = 10  # rounds


def way_to_door(grid: Grid, c: Creature, span: int, target: Creature) -> tuple[list[int], int]:
    """The squares up to the first closed door on the way, and a square of that door."""
    opened = grid.with_doors((1 << len(grid.doors)) - 1)
    field = opened.field(target.at, span, target.sheet.span, 1)
    way: list[int] = []
    at = c.at
    while 0 < field.distance(at) < UNREACHABLE:
        ranked = sorted(
            [
                (int(field.distance(at + step)), direction % 2, at + step)  # Straight steps first.
                for direction, step in enumerate(STEP)
                if opened.can_step(at, at + step, span) and opened.terrain(at + step) != PIT
            ]
        )
        if not ranked or ranked[0][0] >= field.distance(at):
            break
        ahead = ranked[0][2]
        if not grid.can_step(at, ahead, span):
            break
        way.append(ahead)
        at = ahead
    return way, closed_door_by(grid, at, span, target.at)


def closed_door_by(grid: Grid, at: int, span: int, toward: int) -> int:
    """A square of a closed door within reach of the body, the nearest to its goal; or NOWHERE."""
    found = [
        (grid.gap(at, span, sq, 1) + grid.gap(sq, 1, toward, 1), sq)
        for n, door in enumerate(grid.doors)
        for sq in door.squares
        if not (grid.open_doors | grid.locked) >> n & 1 and grid.door_at(sq) == n
        if grid.gap(at, span, sq, 1) <= 1
    ]
    return min(found)[1] if found else NOWHERE


def open_door(s: State, c: Creature, kit: Kit, door: int) -> bool:
    """Two who work one door at once leave it shut, so in a long fight they fall out of step."""
    if s.asking == DECLARE and s.round > LONG and int(c.index) >> s.round % 8 & 1:
        return False
    for action in kit.opening:
        f = Command(action, c.index)
        f.square = door
        if attempt(s, f):
            return True
    return False


def force_way(s: State, c: Creature, kit: Kit, target: Creature, stride: int) -> bool:
    """Open the first door on the way to the target, or walk toward it."""
    grid, walking = s.grid, kit.walking
    if grid is None or not grid.doors or not kit.opening:
        return False
    way, door = way_to_door(grid, c, least_span(s, c, grid), target)
    if door == NOWHERE:
        return False
    if grid.gap(c.at, c.sheet.span, door, 1) <= 1:
        return open_door(s, c, kit, door)
    if walking is not None and has_form(walking.action, "SQUARE"):
        for stop in reversed(way[:stride]):
            f = walking.command(c.index, 0)
            f.square = stop
            if attempt(s, f):
                return True
    return False
