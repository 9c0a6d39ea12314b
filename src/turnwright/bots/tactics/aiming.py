"""Choosing together the square to stand on and the point to aim an area at."""

from typing import Final, final

from mypy_extensions import i64

from turnwright.board.grid import MAX_SIDE, NOWHERE, square
from turnwright.bots.evaluate.matchups import Prospect
from turnwright.bots.evaluate.yields import yield_of
from turnwright.bots.tactics import thrift
from turnwright.bots.tactics.aptness import is_under_way
from turnwright.bots.tactics.areas import SPOILT, off_centre
from turnwright.bots.tactics.places import (
    apart_from,
    can_pick_squares,
    is_free,
    move_to,
    steps_to,
    stops_near,
    stops_round,
)
from turnwright.bots.tactics.provoking import drawn_by
from turnwright.bots.tactics.stakes import WHOLE
from turnwright.bots.tactics.targets import squares_apart
from turnwright.bots.tactics.turn import MOST_ENEMIES, Plan, Turn
from turnwright.engine.areas import affected, is_from_afar
from turnwright.engine.choices import accepts
from turnwright.engine.occupancy import Crowd
from turnwright.engine.space import has_sites
from turnwright.model.frames import Command
from turnwright.model.knowledge import concealed_from
from turnwright.model.rules import CHOSEN_LEVEL, FEET
from turnwright.model.state import Creature

MOST_AIMS: Final = 4
MOST_STANDS: Final = 6
# A rank holds the worth that is out of its range, then the steps to it, and last its square.
SQUARE_BITS: Final = 18
SQUARE: Final = (1 << SQUARE_BITS) - 1
RANK_BITS: Final = 30


@final
class Mark:
    """An enemy that a move could bring within an area, and what it is worth to catch it."""

    def __init__(self, e: Creature, worth: int) -> None:
        self.e = e
        self.worth = worth


def marks_for(turn: Turn, p: Prospect) -> list[Mark]:
    s, c, stakes, spec = turn.s, turn.c, turn.stakes, p.candidate.spec
    far = p.farthest + turn.stride + (spec.extent // FEET if is_from_afar(spec) else 0)
    marks: list[Mark] = []
    for e in stakes.enemies:
        if squares_apart(s, c, e) <= far:
            for own in turn.kit.against(s, c, e).areas:
                if own.candidate is p.candidate:
                    marks.append(Mark(e, stakes.of_strike(e, own, own.harm)))
                    break
    return marks


def most_from(marks: list[Mark]) -> int:
    most = 0
    for mark in marks:
        most += max(0, mark.worth)
    return most


def settle_area(turn: Turn, plan: Plan, p: Prospect) -> None:
    """Put in the plan's place the best aim from here, and better ones from elsewhere."""
    s, c, candidate = turn.s, turn.c, p.candidate
    going = p.long and is_under_way(s, c, candidate)
    price, plan.worth = 0 if going else turn.price(candidate), 0
    for aim in Aiming(turn, p).blasts(price + (turn.best if candidate.main and not going else 0)):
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
    for level in candidate.levels(c):
        harm = p.harm * yield_of(s, c, turn.kit, candidate, level).harm // listed.harm
        worth = gross + sum([turn.stakes.of_harm(e, harm) for e in caught]) - before
        worth -= thrift.price(turn.stakes, candidate.ladder, level)
        if worth > plan.worth:
            plan.worth, f.values = worth, f.values | {CHOSEN_LEVEL: level}


@final
class Aiming:
    def __init__(self, turn: Turn, p: Prospect) -> None:
        self.turn = turn
        self.p = p
        self.marks = marks_for(turn, p)
        self.most = most_from(self.marks)
        self.hampered = False  # Some aim was out of range, or refused.

    def blasts(self, bar: int) -> list[Plan]:
        """None that is worth less than `bar` is sought elsewhere."""
        turn, c = self.turn, self.turn.c
        here = self.best_aim(True)
        found = [] if here is None else [here]
        least = bar if here is None else max(bar, here.worth * 5 // 4)
        if self.most <= least or turn.stride == 0 or not can_pick_squares(turn.s, c, turn.kit):
            return found
        # What bursts at a point catches the same from anywhere.
        if is_from_afar(self.p.candidate.spec) and (here is not None or not self.hampered):
            return found
        home = c.at
        for at in self.stands(least):
            c.at = at
            plan = self.best_aim(False)
            c.at = home
            if plan is not None and plan.worth > least:
                plan.move = move_to(c, turn.kit, at, c.height)
                found.append(plan)
                if plan.worth >= self.most and len(found) > 1:
                    break
        return found

    def stands(self, least: int) -> list[int]:
        """Squares within a move that have enough in range: the most first, and then the nearest."""
        turn, s, c, far = self.turn, self.turn.s, self.turn.c, self.p.farthest
        marks = [x for x in self.marks if x.e.at != NOWHERE][:MOST_ENEMIES]
        tried = stops_near(s, c, turn.stride, False)
        for mark in marks[:2]:
            tried = tried + stops_round(s, c, mark.e, far - 1)
        ranks: list[int] = []
        for stop in tried:
            steps, most = steps_to(s, c.at, stop.at), 0
            if 0 < steps <= turn.stride:
                for mark in marks:
                    most += mark.worth if apart_from(s, c, stop.at, mark.e) <= far else 0
                if most > least:
                    ranks.append(
                        (self.most - most) << RANK_BITS | steps << SQUARE_BITS | int(stop.at)
                    )
        if len(ranks) == 0:
            return ranks
        ranks.sort()
        crowd, last = Crowd(s, c, False), -1
        free: list[int] = []
        for rank in ranks:
            if rank != last and is_free(crowd, rank & SQUARE):
                free.append(rank & SQUARE)
            last = rank
        # The nearest are much alike, so half are taken from all over.
        half = MOST_STANDS // 2
        return free[:half] + free[half :: max(0, len(free) - half) // half + 1]

    def best_aim(self, real: bool) -> Plan | None:
        """Unless it is `real`, the creature is only supposed to stand there: nothing is checked."""
        s, c, p = self.turn.s, self.turn.c, self.p
        candidate, spec, aura = p.candidate, p.candidate.spec, p.candidate.spec.shape == "aura"
        near: list[Creature] = []
        most = 0
        for mark in self.marks:
            most += mark.worth
            if len(near) < MOST_AIMS and p.nearest <= squares_apart(s, c, mark.e) <= p.farthest:
                near.append(mark.e)
        self.hampered = len(near) < len(self.marks)
        # One who moves does so in order to catch a crowd.
        count = 1 if aura or not candidate.targeted else MOST_AIMS if real else 2
        aims = [candidate.command(c.index, near[n].index) for n in range(min(count, len(near)))]
        placed = candidate.placed and c.at != NOWHERE and not aura
        if placed and len(near) > 1 and not has_sites(s):
            aims.append(at_square(c, p, midpoint(near, 2)))
            if len(near) > 2:
                aims.append(at_square(c, p, midpoint(near, len(near))))
        best: Plan | None = None
        widened = 0
        for f in aims:
            worth = self.worth_of(f)
            if worth == SPOILT and placed and f.target and spec.shape == "sphere" and widened < 2:
                widened += 1
                for at in off_centre(s, s.creatures[f.target].at, spec.extent // FEET):
                    aims.append(at_square(c, p, at))
            if worth <= (0 if best is None else best.worth):
                continue
            if real and not accepts(s, f.copy()):
                self.hampered = True
                continue
            best = Plan(worth, candidate, f.target)
            best.command = f
            if worth >= most:
                break
        return best

    def worth_of(self, f: Command) -> int:
        s, c, total = self.turn.s, self.turn.c, 0
        for who in affected(s, f):
            other = s.creatures[who]
            if other.team != c.team:
                for mark in self.marks:
                    total += mark.worth if mark.e is other else 0
            elif not (self.p.spares or concealed_from(s, other, c)):
                return SPOILT
        return max(0, total)


def at_square(c: Creature, p: Prospect, at: int) -> Command:
    f = p.candidate.command(c.index, 0)
    f.square = at
    return f


def midpoint(enemies: list[Creature], count: int) -> int:
    """Of the box round so many of the first."""
    left: i64 = MAX_SIDE
    right: i64 = 0
    top, bottom = left, right
    for index in range(count):
        at = enemies[index].at
        if at != NOWHERE:
            left, right = min(left, at & 511), max(right, at & 511)
            top, bottom = min(top, at >> 9), max(bottom, at >> 9)
    return square((left + right) // 2, (top + bottom) // 2)
