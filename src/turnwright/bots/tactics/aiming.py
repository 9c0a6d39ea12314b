"""Choosing together the square to stand on and the point to aim an area at."""

from typing import Final

from turnwright.board.grid import NOWHERE, square, x_of, y_of
from turnwright.bots.evaluate.matchups import Prospect
from turnwright.bots.evaluate.yields import yield_of
from turnwright.bots.tactics import thrift
from turnwright.bots.tactics.aptness import is_under_way
from turnwright.bots.tactics.areas import SPOILT, off_centre
from turnwright.bots.tactics.casting import levels_of
from turnwright.bots.tactics.places import (
    apart_from,
    can_pick_squares,
    compass,
    is_free,
    move_to,
    steps_to,
    stops_near,
)
from turnwright.bots.tactics.provoking import drawn_by
from turnwright.bots.tactics.stakes import WHOLE
from turnwright.bots.tactics.targets import squares_apart
from turnwright.bots.tactics.turn import Plan, Turn
from turnwright.engine.areas import affected, is_from_afar
from turnwright.engine.choices import accepts
from turnwright.engine.occupancy import Crowd
from turnwright.engine.space import has_sites
from turnwright.model.frames import Command
from turnwright.model.knowledge import concealed_from
from turnwright.model.rules import CHOSEN_LEVEL, FEET
from turnwright.model.state import Creature, State

MOST_AIMS: Final = 4
MOST_STANDS: Final = 6


def worths_of(turn: Turn, p: Prospect) -> dict[int, int]:
    """Of catching each enemy that a move could bring within it."""
    s, c, stakes, spec = turn.s, turn.c, turn.stakes, p.candidate.spec
    far = p.farthest + turn.stride + (spec.extent // FEET if is_from_afar(spec) else 0)
    worths: dict[int, int] = {}
    for e in stakes.enemies:
        if squares_apart(s, c, e) <= far:
            for own in turn.kit.against(s, c, e).areas:
                if own.candidate is p.candidate:
                    worths[e.index] = stakes.of_strike(e, own, own.harm)
                    break
    return worths


def most_from(turn: Turn, p: Prospect) -> int:
    return sum([max(0, worth) for worth in worths_of(turn, p).values()])


def settle_area(turn: Turn, plan: Plan, p: Prospect) -> None:
    """Put in the plan's place the best aim from here, and better ones from elsewhere."""
    s, c, candidate = turn.s, turn.c, p.candidate
    going = p.long and is_under_way(s, c, candidate)
    price = 0 if going else turn.price(candidate)
    worths, plan.worth = worths_of(turn, p), 0
    for aim in blasts(turn, p, worths, price + (turn.best if candidate.main and not going else 0)):
        aim.worth = aim.worth * candidate.spec.length if going else aim.worth - price
        if p.long and not going:
            aim.worth = aim.worth * turn.stakes.staying_power() // WHOLE
        if aim.move is None and candidate.cues:
            aim.worth -= drawn_by(s, c, candidate, aim.target, turn.enemies)
        if aim.move is None and len(candidate.spec.costs) > 1 and not p.long:
            raise_level(turn, aim, p, price)
        turn.add(aim)


def raise_level(turn: Turn, plan: Plan, p: Prospect, price: int) -> None:
    s, c, candidate, f = turn.s, turn.c, plan.candidate, plan.command
    listed, gross = yield_of(s, c, turn.kit, candidate, 0), plan.worth + price
    if f is None or listed.harm <= 0 or candidate.spec.widens:
        return
    caught = [s.creatures[who] for who in affected(s, f) if who in turn.stakes.threats]
    before = sum([turn.stakes.of_harm(e, p.harm) for e in caught])
    for level in levels_of(c, candidate.spec):
        harm = p.harm * yield_of(s, c, turn.kit, candidate, level).harm // listed.harm
        worth = gross + sum([turn.stakes.of_harm(e, harm) for e in caught]) - before
        worth -= thrift.price(turn.stakes, candidate.spec, level)
        if worth > plan.worth:
            plan.worth, f.values = worth, f.values | {CHOSEN_LEVEL: level}


def blasts(turn: Turn, p: Prospect, worths: dict[int, int], bar: int) -> list[Plan]:
    """None that is worth less than `bar` is sought elsewhere."""
    s, c = turn.s, turn.c
    most = sum([max(0, worth) for worth in worths.values()])
    here = best_aim(turn, p, worths, True)
    found = [] if here is None else [here]
    least = bar if here is None else max(bar, here.worth * 5 // 4)
    if most <= least or turn.stride == 0 or not can_pick_squares(s, c, turn.kit):
        return found
    if here is not None and is_from_afar(p.candidate.spec):
        return found
    home = c.at
    for at in stands(turn, p, worths, least):
        c.at = at
        plan = best_aim(turn, p, worths, False)
        c.at = home
        if plan is not None and plan.worth > least:
            plan.move = move_to(c, turn.kit, at, c.height)
            found.append(plan)
            if plan.worth >= most and len(found) > 1:
                break
    return found


def stands(turn: Turn, p: Prospect, worths: dict[int, int], least: int) -> list[int]:
    """Squares within a move that have enough in range: the most first, and then the nearest."""
    s, c, grid = turn.s, turn.c, turn.s.grid
    assert grid is not None
    span, far = int(c.sheet.span), int(p.farthest)
    enemies = [e for e in turn.enemies if e.index in worths and e.at != NOWHERE]
    tried = [int(stop.at) for stop in stops_near(s, c, turn.stride, False)]
    for e in enemies[:2]:
        tried += compass(grid, e.at, span, [span, max(span, far - 1)])
    ranked: list[tuple[int, int, int]] = []
    for at in set(tried):
        steps, most = steps_to(s, c.at, at), 0
        if 0 < steps <= turn.stride:
            for e in enemies:
                most += worths[e.index] if apart_from(s, c, at, e) <= far else 0
            if most > least:
                ranked.append((-most, steps, at))
    if not ranked:
        return []
    crowd = Crowd(s, c, False)
    ranked.sort()
    # The nearest are much alike, so half are taken from all over.
    half = MOST_STANDS // 2
    ranked = [entry for entry in ranked if is_free(crowd, entry[2])]
    rest = ranked[half:]
    return [entry[2] for entry in ranked[:half] + rest[:: len(rest) // half + 1]]


def best_aim(turn: Turn, p: Prospect, worths: dict[int, int], real: bool) -> Plan | None:
    """Unless it is `real`, the creature is only supposed to stand there, so nothing is checked."""
    s, c, candidate, spec = turn.s, turn.c, p.candidate, p.candidate.spec
    near = [e for e in turn.stakes.enemies if e.index in worths]
    near = [e for e in near if p.nearest <= squares_apart(s, c, e) <= p.farthest][:MOST_AIMS]
    # One who moves does so in order to catch a crowd.
    count = 1 if not candidate.targeted or spec.shape == "aura" else MOST_AIMS if real else 2
    aims = [candidate.command(c.index, e.index) for e in near[:count]]
    placed = candidate.placed and c.at != NOWHERE and spec.shape != "aura"
    for at in midpoints(near) if placed and not has_sites(s) else []:
        aims.append(at_square(c, p, at))
    best: Plan | None = None
    most, widened = sum(worths.values()), 0
    for f in aims:
        worth = worth_of(s, c, p, f, worths)
        if worth == SPOILT and placed and f.target and spec.shape == "sphere" and widened < 2:
            widened += 1
            for at in off_centre(s, s.creatures[f.target].at, spec.extent // FEET):
                aims.append(at_square(c, p, at))
        if worth > (0 if best is None else best.worth) and (not real or accepts(s, f.copy())):
            best = Plan(worth, candidate, f.target)
            best.command = f
            if worth >= most:
                break
    return best


def at_square(c: Creature, p: Prospect, at: int) -> Command:
    f = p.candidate.command(c.index, 0)
    f.square = at
    return f


def midpoints(enemies: list[Creature]) -> list[int]:
    """Of the first two, and of them all."""
    found: list[int] = []
    for count in sorted({2, len(enemies)}) if len(enemies) > 1 else []:
        xs = [int(x_of(e.at)) for e in enemies[:count] if e.at != NOWHERE]
        ys = [int(y_of(e.at)) for e in enemies[:count] if e.at != NOWHERE]
        if xs:
            found.append(square((min(xs) + max(xs)) // 2, (min(ys) + max(ys)) // 2))
    return found


def worth_of(s: State, c: Creature, p: Prospect, f: Command, worths: dict[int, int]) -> int:
    total = 0
    for who in affected(s, f):
        other = s.creatures[who]
        if who in worths:
            total += worths[who]
        elif other.team == c.team and not (p.spares or concealed_from(s, other, c)):
            return SPOILT
    return max(0, total)
