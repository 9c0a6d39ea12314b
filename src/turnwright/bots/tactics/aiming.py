"""Choosing together the square to stand on and the point to aim an area at."""

from typing import Final

from turnwright.board.grid import NOWHERE, gap, square, x_of, y_of
from turnwright.bots.evaluate.matchups import Prospect
from turnwright.bots.tactics.areas import SPOILT, off_centre
from turnwright.bots.tactics.footing import can_pick_squares, move_to, squares_round
from turnwright.bots.tactics.stakes import Plan, Stakes
from turnwright.bots.tactics.targets import squares_apart
from turnwright.engine.areas import affected, is_from_afar
from turnwright.engine.choices import accepts
from turnwright.engine.occupancy import Crowd
from turnwright.model.frames import Command
from turnwright.model.knowledge import concealed_from
from turnwright.model.rules import FEET
from turnwright.model.state import Creature, State

MOST_AIMS: Final = 4
MOST_STANDS: Final = 6


def blasts(s: State, c: Creature, stakes: Stakes, p: Prospect, stride: int, bar: int) -> list[Plan]:
    """The best aim from here, and better ones from elsewhere. None worth under `bar` is sought."""
    worths = worths_of(s, c, stakes, p)
    most = sum([max(0, worth) for worth in worths.values()])
    if most <= bar:
        return []
    here = best_aim(s, c, stakes, p, worths, True)
    found = [] if here is None else [here]
    least = bar if here is None else max(bar, here.worth * 5 // 4)
    if most <= least or stride == 0 or not can_pick_squares(s, c, stakes.kit):
        return found
    if here is not None and is_from_afar(p.candidate.spec):
        return found
    home = c.at
    for at in stands(s, c, stakes, p, stride, worths, least):
        c.at = at
        plan = best_aim(s, c, stakes, p, worths, False)
        c.at = home
        if plan is not None and plan.worth > least:
            plan.move = move_to(c, stakes.kit, at, c.height)
            found.append(plan)
            if plan.worth >= most and len(found) > 1:
                break
    return found


def worths_of(s: State, c: Creature, stakes: Stakes, p: Prospect) -> dict[int, int]:
    worths: dict[int, int] = {}
    for e in stakes.enemies:
        for own in stakes.kit.against(s, c, e).areas:
            if own.candidate is p.candidate:
                worths[e.index] = stakes.of_strike(e, own, own.harm)
                break
    return worths


def stands(
    s: State,
    c: Creature,
    stakes: Stakes,
    p: Prospect,
    stride: int,
    worths: dict[int, int],
    least: int,
) -> list[int]:
    """Squares within a move that have enough in range: the most first, and then the nearest."""
    crowd, span, far = Crowd(s, c, False), c.sheet.span, int(p.farthest)
    tried = squares_round(s, c, crowd, c.at, [stride, (stride + 1) // 2])
    for e in stakes.enemies[:2]:
        tried += squares_round(s, c, crowd, e.at, [span, max(span, far - 1)])
    ranked: list[tuple[int, int, int]] = []
    for at in sorted(set(tried)):
        steps = int(gap(at, 1, c.at, 1, s.alternate))
        if 0 < steps <= stride:
            near = [e for e in stakes.enemies if gap(at, span, e.at, e.sheet.span, False) <= far]
            most = sum([worths.get(e.index, 0) for e in near])
            if most > least:
                ranked.append((-most, steps, at))
    ranked.sort()
    # The nearest are much alike, so half are taken from all over.
    half = MOST_STANDS // 2
    rest = ranked[half:]
    return [entry[2] for entry in ranked[:half] + rest[:: len(rest) // half + 1]]


def best_aim(
    s: State, c: Creature, stakes: Stakes, p: Prospect, worths: dict[int, int], real: bool
) -> Plan | None:
    """Unless it is `real`, the creature is only supposed to stand there, so nothing is checked."""
    candidate, spec = p.candidate, p.candidate.spec
    near = [e for e in stakes.enemies if p.nearest <= squares_apart(s, c, e) <= p.farthest]
    near = [e for e in near if e.index in worths][:MOST_AIMS]
    aims = [candidate.command(c.index, e.index) for e in near[: None if candidate.targeted else 1]]
    if not real:  # It is moving in order to catch a crowd.
        aims = aims[:2]
    placed = candidate.placed and c.at != NOWHERE and spec.shape != "aura"
    for at in midpoints(near) if placed else []:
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
            best = Plan(worth, f)
            best.prospect = p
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
    total = caught = 0
    for who in affected(s, f):
        other = s.creatures[who]
        if who in worths:
            total, caught = total + worths[who], caught + 1
        elif other.team == c.team and not (p.spares or concealed_from(s, other, c)):
            return SPOILT
    # A slot that could catch a crowd is worth keeping for one.
    lone = caught == 1 and len(p.candidate.spec.costs) > 0 and not p.sequel
    return max(0, 2 * total // 3 if lone else total)
