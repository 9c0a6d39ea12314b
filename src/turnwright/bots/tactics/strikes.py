"""Ranking blows, shots and harmful spells from what was learned of them in advance."""

from typing import Final

from mypy_extensions import i64

from turnwright.board.grid import TOTAL_COVER
from turnwright.board.ground import UNREACHABLE
from turnwright.bots.evaluate.candidates import HELD, Candidate
from turnwright.bots.evaluate.kit import kit_of
from turnwright.bots.evaluate.matchups import LONGEST_REACH, Matchup, Prospect
from turnwright.bots.evaluate.riders import added_by
from turnwright.bots.evaluate.yields import yield_of
from turnwright.bots.tactics import thrift
from turnwright.bots.tactics.aiming import marks_for, most_from
from turnwright.bots.tactics.aptness import is_apt, is_under_way
from turnwright.bots.tactics.casting import Casting
from turnwright.bots.tactics.edges import hit_scale, may_have_edge
from turnwright.bots.tactics.provoking import drawn_by
from turnwright.bots.tactics.stakes import WHOLE, burdens
from turnwright.bots.tactics.targets import is_beyond, squares_apart, walk_to
from turnwright.bots.tactics.turn import SHUT, Plan, Turn
from turnwright.engine.choices import accepts
from turnwright.engine.space import cover
from turnwright.model.frames import NO_NUMBERS
from turnwright.model.state import Creature

COVER: Final = 12  # The hundredths of a shot's worth that each degree of cover takes.
EDGE: Final = 15


def weigh_strikes(turn: Turn) -> None:
    s, c, first = turn.s, turn.c, len(turn.plans)
    areas: list[Candidate] = []
    for e in turn.enemies:
        matchup = turn.kit.against(s, c, e)
        weigh_target(turn, e, matchup)
        for p in matchup.areas:
            if not (p.candidate.terms_bit & turn.shut or is_among(p.candidate, areas)):
                areas.append(p.candidate)
                weigh_area(turn, p)
    widened: list[Candidate] = []
    for index in range(first, len(turn.plans)):
        plan = turn.plans[index]
        if plan.candidate.widens and plan.target and not is_among(plan.candidate, widened):
            widened.append(plan.candidate)
            widen(turn, plan.candidate, index)


def is_among(candidate: Candidate, others: list[Candidate]) -> bool:
    """Compiled, `in` would ask each whether it is equal."""
    return any(other is candidate for other in others)


def weigh_area(turn: Turn, p: Prospect) -> None:
    """It is ranked by the most that it could do, and aimed only if that leads."""
    price = turn.price(p.candidate)
    if price != SHUT:
        most = most_from(marks_for(turn, p))
        going = p.long and is_under_way(turn.s, turn.c, p.candidate)
        plan = Plan(most * p.candidate.spec.length if going else most - price, p.candidate, 0)
        plan.prospect, plan.rough = p, True
        turn.add(plan)


def weigh_target(turn: Turn, e: Creature, matchup: Matchup) -> None:
    s, c, kit, stakes = turn.s, turn.c, turn.kit, turn.stakes
    apart = squares_apart(s, c, e)
    stride: i64 = turn.stride
    shelter = odds = -1
    steady = 0  # The ways of paying for which an endless strike from here has been found.
    edged = False
    for p in matchup.singles:
        candidate = p.candidate
        if candidate.terms_bit & turn.shut or apart < p.nearest or apart - p.farthest > stride:
            continue
        if steady and p.worth * 2 < matchup.steady and candidate.slots & steady:
            continue
        price = turn.price(candidate)
        if price == SHUT or not (p.simple or is_apt(s, c, e, matchup, p, kit.several > 0, True)):
            continue
        if shelter < 0:
            shelter, edged = cover(s, c, e), may_have_edge(c, kit, e)
            odds = WHOLE - (0 if shelter == TOTAL_COVER else COVER * shelter)
            if e.conditions:
                odds += max(-50, min(50, burdens(s, e, e.conditions, 0, 1)))
        here = apart <= p.farthest and shelter != TOTAL_COVER
        if not here and (turn.stride == 0 or (s.uneven and is_beyond(s, c, e, p.farthest))):
            continue
        harm, guess = p.pressed if turn.pressed else p.harm, 0
        if p.odds:
            rider = 0
            if kit.riders and harm == p.harm:
                rider = added_by(s, c, kit.riders, e.index, candidate.item) // p.blows
            if here and edged and p.harm > 0:  # The guess is high, so that it gets looked at.
                harm = (harm + rider) * (odds + EDGE) // WHOLE
                guess = max(1, WHOLE * harm // (p.harm + rider))
            else:
                harm = stakes.against_defense(e, matchup, p, harm + rider) * odds // WHOLE
        worth = stakes.of_strike(e, p, harm) - price
        if p.parts_with and had_better_run(turn, e, apart, worth):
            continue
        if p.parts_with and turn.pressed:
            worth //= 2  # It has better uses for its hands.
        if p.long and is_under_way(s, c, candidate):
            worth = worth * candidate.spec.length + price
        elif p.long:
            worth = worth * stakes.staying_power() // WHOLE
        if p.gripped and s.things[candidate.item].held != (candidate.grip == HELD):
            if here:
                weigh_draw(turn, candidate, worth)
            continue
        if not here:
            wary = turn.shoots and p.farthest <= LONGEST_REACH and not turn.bold
            worth = worth // 2 if wary else worth * (WHOLE - 2 - min(8, apart)) // WHOLE
            # One who has picked a place does not leave it for a little more.
            worth = 3 * worth // 4 if c.moved else worth
            if kit.several and kit.walking is not None and kit.walking.slots & candidate.slots:
                worth = worth * (kit.actions_left(c) - 1) // max(1, kit.actions_left(c))
        elif candidate.cues:
            worth -= drawn_by(s, c, candidate, e.index, turn.enemies)
        if worth > 0 and (
            worth > turn.best // 2 or turn.balked or candidate.widens or not candidate.main
        ):
            plan = Plan(worth, candidate, e.index)
            plan.prospect, plan.within = p, 0 if here else p.farthest
            plan.guess = guess or (WHOLE if kit.several and here else 0)
            plan.rough = plan.guess > 0
            plan.sheltered = here and shelter > 0 and p.odds > 0
            turn.add(plan)
        steady |= candidate.slots if here and p.simple and not (kit.several or turn.balked) else 0


def settle_odds(turn: Turn, plan: Plan, p: Prospect) -> None:
    """Put the real chance to hit in place of the guess."""
    s, c, price = turn.s, turn.c, turn.price(plan.candidate)
    if turn.kit.several and not (p.sequel or p.long or plan.others or plan.level):
        f = plan.worded(c.index)  # What it has done this turn may tell on any roll.
        worth = Casting(turn.stakes, f).worth - price if accepts(s, f) else 0
    else:
        scale = hit_scale(s, c, s.creatures[plan.target], p) if p.odds else WHOLE
        worth = (plan.worth - plan.extra + price) * scale // plan.guess - price
    plan.worth = worth + plan.extra if worth > 0 else 0


def widen(turn: Turn, candidate: Candidate, first: int) -> None:
    """Raise the best of a thing's plans to its best level, and add the targets that it allows."""
    s, c, kit, stakes = turn.s, turn.c, turn.kit, turn.stakes
    alike: list[Plan] = []  # The best first.
    for index in range(first, len(turn.plans)):
        plan, place = turn.plans[index], len(alike)
        if plan.candidate is candidate and plan.target and not plan.within:
            while place > 0 and alike[place - 1].worth < plan.worth:
                place -= 1
            alike.insert(place, plan)
    if len(alike) == 0:
        return
    plan = alike[0]
    p, e = plan.prospect, s.creatures[plan.target]
    if p is None or p.long:
        return
    price = turn.price(candidate)
    gross = plan.worth - plan.extra + price
    listed = yield_of(s, c, kit, candidate, 0)
    for level in candidate.levels(c):
        found = yield_of(s, c, kit, candidate, level)
        worth, others = gross, NO_NUMBERS
        if found.harm > listed.harm > 0 and p.harm > 0:
            more = stakes.of_harm(e, p.harm * found.harm // listed.harm)
            worth = gross * more // max(1, stakes.of_harm(e, p.harm))
        for other in alike:
            if found.each and other.target != plan.target and len(others) < found.most - 1:
                worth, others = worth + other.worth - other.extra + price, [*others, other.target]
        worth += plan.extra - (thrift.price(stakes, candidate.ladder, level) if level else price)
        if worth > plan.worth:
            plan.worth, plan.level, plan.others = worth, level, others


def had_better_run(turn: Turn, e: Creature, apart: int, worth: int) -> bool:
    """A feeble throw at one who will not come closer only puts off the real blows."""
    s, threat = turn.s, kit_of(turn.s, e).threat
    if turn.shoots or 3 * worth > turn.kit.threat.close or threat.shot < threat.close:
        return False
    far = apart > turn.stride + turn.range and turn.stride > 0 and len(turn.kit.dashes) > 0
    return far and not s.uneven and walk_to(s, turn.c, e) < UNREACHABLE


def weigh_draw(turn: Turn, strike: Candidate, worth: int) -> None:
    for candidate in strike.draws:
        if candidate.is_open(turn.c):
            dear = candidate.slots & strike.slots != 0
            plan = Plan(worth // 2 if dear else worth - 1, strike, 0)
            plan.command = candidate.command(turn.c.index, 0)
            turn.add(plan)
