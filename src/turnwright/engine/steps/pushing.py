"""Driving creatures straight away from one, or pulling them toward it."""

from turnwright.board.grid import NOWHERE, PIT
from turnwright.board.layouts import FARTHEST
from turnwright.engine import events, occupancy, zones
from turnwright.engine.heights import can_fly
from turnwright.engine.space import distance, level, level_at, place_in_words
from turnwright.model.frames import Occurrence, Run
from turnwright.model.rules import ENTERED, FEET
from turnwright.model.state import Creature, State


def owed_by(s: State, loop: Run) -> str:
    """How the names start of a loop's values that hold the feet yet to be pushed.

    Inner loops inherit those values, so each goes by its place on the stack.
    """
    return f"push {s.stack.index(loop)} owes "


def put_off(s: State, loop: Run, who: int, feet: int) -> None:
    name = f"{owed_by(s, loop)}{who}"
    loop.values = loop.values | {name: loop.values.get(name, 0) + feet}


def push_next(s: State, loop: Run, clause: str) -> bool:
    """Make one of the pushes that were put off: of whoever is in front. False if none is left."""
    me, owed = s.creatures[loop.me], owed_by(s, loop)
    ranked: list[tuple[int, int, int]] = []
    for name, feet in loop.values.items():
        if name.startswith(owed):
            c = s.creatures[int(name[len(owed) :])]
            ranked.append((distance(s, me, c) * (1 if feet < 0 else -1), c.at, c.index))
    if not ranked:
        return False
    who = min(ranked)[2]
    loop.values = loop.values.copy()
    push(s, loop, s.creatures[who], loop.values.pop(f"{owed}{who}"), clause)
    return True


def push(s: State, f: Run, c: Creature, feet: int, clause: str) -> bool:
    """That provokes nothing. True if the stack has changed."""
    me, grid = s.creatures[f.me], s.grid
    if grid is None or c.at == NOWHERE or me.at == NOWHERE:
        others = [who for who in c.near if who != f.me]
        occupancy.set_neighbours(s, c, sorted([*others, f.me]) if feet < 0 else others)
        return False
    most = min(abs(feet) // FEET, FARTHEST) * (1 if feet > 0 else -1) if c.height >= 0 else 0
    pushed, own = Occurrence(c.index), level(s, c)
    for ahead in grid.layout.driven(me.at, me.sheet.span, c.at, c.sheet.span, most):
        if feet < 0 and distance(s, me, c) <= FEET:
            break
        if not grid.can_step(c.at, ahead, c.sheet.span):
            break
        height = FEET * int(own - level_at(s, ahead, c.sheet.span, 0))
        if height < 0 or occupancy.obstacle(s, c, ahead, True, height) is not None:
            break
        if s.zoned and zones.bars(s, c, ahead, height):
            break
        pushed.origin, pushed.square = c.at, ahead
        over_pit = grid.terrain(ahead) == PIT and height == 0
        occupancy.lift(s, c, FEET if over_pit and can_fly(s, c) else height)
        occupancy.put(s, c, ahead)
        if over_pit:
            break
    if pushed.square == NOWHERE:
        return False
    if s.talking:
        s.tell(f, f"{c.sheet.name} is driven to {place_in_words(s, c.at)}.", clause, c.index)
    s.stack.append(pushed)
    events.announce(s, pushed, s.rules.events[ENTERED])
    return True
