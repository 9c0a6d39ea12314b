"""The default bot's next command: the best of its strikes, areas and aids, or else a move.

Each is ranked from what was learned in advance. Routes, aims and live forecasts are dear, so they
are worked out only for the plan that leads.
"""

from typing import Final

from turnwright.board.grid import NOWHERE
from turnwright.board.squares import is_near
from turnwright.bots.evaluate.candidates import Candidate
from turnwright.bots.evaluate.kit import Kit, kit_of
from turnwright.bots.evaluate.matchups import Prospect
from turnwright.bots.evaluate.yields import yield_of
from turnwright.bots.policies import placing, turns
from turnwright.bots.policies.reactions import foiled
from turnwright.bots.policies.searching import search
from turnwright.bots.tactics.aids import settle_aid, weigh_aids, weigh_guards
from turnwright.bots.tactics.aiming import settle_area
from turnwright.bots.tactics.approach import stride_of
from turnwright.bots.tactics.aptness import is_able
from turnwright.bots.tactics.casting import Casting, share_out, word
from turnwright.bots.tactics.commands import (
    MOST_COMMANDS,
    SETTLED,
    attempt,
    attempt_candidate,
    commit,
)
from turnwright.bots.tactics.edges import hit_scale, may_have_edge
from turnwright.bots.tactics.footing import clear_shot
from turnwright.bots.tactics.hazards import step_out
from turnwright.bots.tactics.herding import weigh_shifts
from turnwright.bots.tactics.stakes import WHOLE, Stakes
from turnwright.bots.tactics.strikes import settle_odds, weigh_strikes
from turnwright.bots.tactics.support import recover
from turnwright.bots.tactics.targets import is_quarry, is_walled_off, squares_apart
from turnwright.bots.tactics.turn import Plan, Turn
from turnwright.bots.tactics.ways import Ways
from turnwright.dice.odds import CERTAIN
from turnwright.engine.choices import accepts
from turnwright.engine.roster import rivals_of
from turnwright.engine.space import is_squared
from turnwright.engine.stats import left
from turnwright.engine.things import can_afford
from turnwright.model.rules import MAX_HP
from turnwright.model.state import DECLARE, WAITING, Creature, State

MOST_NAMED: Final = 3


def take_turn(s: State, c: Creature) -> None:
    """Give one command, which may be to end the turn."""
    kit = kit_of(s, c)
    if c.chained >= SETTLED:
        acted = c.chained <= MOST_COMMANDS and placing.hide(s, c, kit)
    else:
        acted = brawl(s, c, kit) if kit.plain and not s.zoned else act(s, c, kit)
    if acted:
        c.chained += 1
    elif kit.handing is None or not hand_over(s, c, kit.handing):
        turns.end_turn(s, c, kit)


def hand_over(s: State, c: Creature, handing: Candidate) -> bool:
    """Name a friend to go next: one who has yet to act, and the hardest hitter first."""
    friends = [x for x in s.creatures if x.team == c.team and x.up]
    ranked = [(int(x.turn != WAITING), -kit_of(s, x).threat.steady, x.index) for x in friends]
    if c.chained > 2 * MOST_COMMANDS:  # It has been tried, and has not ended the turn.
        return False
    for entry in sorted(ranked)[:MOST_NAMED]:
        if attempt(s, handing.command(c.index, entry[2])):
            c.chained += 3 * MOST_COMMANDS
            return True
    return False


def brawl(s: State, c: Creature, kit: Kit) -> bool:
    """One who can only hit things picks whom, and otherwise goes straight ahead."""
    if c.conditions != 0 and recover(s, c, kit, False):
        return True
    if not is_able(c, kit):
        return turns.act(s, c, kit)
    rivals = rivals_of(s, c)
    if len(rivals) == 1 and squares_apart(s, c, rivals[0]) <= kit.range:
        return turns.act(s, c, kit)
    near = within(s, c, kit.range) or within(s, c, kit.range + stride_of(s, c, kit))
    if len(near) > 1:
        stakes = Stakes(s, c, kit, near)
        target, most, least = near[0], -1, 0
        for e in near:
            matchup, apart = kit.against(s, c, e), int(squares_apart(s, c, e))
            harm, close = matchup.steady, matchup.close
            if close is not None and close.odds and may_have_edge(c, kit, e):
                harm = harm * hit_scale(s, c, e, close) // WHOLE
            worth = stakes.of_harm(e, harm)
            if worth > most or (worth == most and apart < least):
                target, most, least = e, worth, apart
        matchup, walled = kit.against(s, c, target), is_walled_off(s, c, target)
        if not walled and turns.strike(s, c, kit, target, matchup, least, False) == turns.ACTED:
            return True
    if near and c.moved > 0 and squares_apart(s, c, near[0]) > kit.range:
        if placing.edge_closer(s, c, kit, near[0]):
            return True
    return (not near and placing.advance_on_guard(s, c, kit)) or turns.act(s, c, kit)


def within(s: State, c: Creature, squares: int) -> list[Creature]:
    found: list[Creature] = []
    squared = c.at != NOWHERE and is_squared(s)
    for e in rivals_of(s, c):
        if not squared or is_near(c.at, c.sheet.span, e.at, e.sheet.span, squares):
            if is_quarry(s, c, e) and squares_apart(s, c, e) <= squares:
                found.append(e)
    return found


def size_up(s: State, c: Creature, kit: Kit) -> Turn | None:
    """None if it knows of no enemy."""
    enemies: list[Creature] = []  # The nearest first.
    gaps: list[int] = []
    for e in rivals_of(s, c):
        if is_quarry(s, c, e):
            apart, place = int(squares_apart(s, c, e)), len(gaps)
            while place > 0 and gaps[place - 1] > apart:
                place -= 1
            enemies.insert(place, e)
            gaps.insert(place, apart)
    return Turn(s, c, kit, enemies, gaps[0] == 1) if enemies else None


def act(s: State, c: Creature, kit: Kit) -> bool:
    if c.conditions != 0 and recover(s, c, kit, False):
        return True
    turn = size_up(s, c, kit)
    if turn is None:
        return search(s, c, kit) or (s.zoned and step_out(s, c, kit))
    able = is_able(c, kit)
    if (
        able
        and turn.pressed
        and turn.shoots
        and not turn.bold
        and c.moved == 0
        and placing.back_off(turn)
    ):
        return True
    return pick(turn, able) or placing.take_place(turn, able)


def pick(turn: Turn, able: bool) -> bool:
    weigh(turn, able)
    if len(turn.plans) > 0 and carry_out(turn):
        return True
    if not turn.balked:
        return False
    turn.plans, turn.best = [], 0
    weigh(turn, able)
    return len(turn.plans) > 0 and carry_out(turn)


def weigh(turn: Turn, able: bool) -> None:
    if able:
        weigh_strikes(turn)
    if turn.kit.aids or turn.kit.boons:
        weigh_aids(turn)
    if turn.kit.shifts and turn.s.zoned:
        weigh_shifts(turn)
    if 0 < turn.kit.actions_left(turn.c) < turn.kit.several and len(turn.plans) > 0:
        weigh_guards(turn)


def carry_out(turn: Turn) -> bool:
    """Give the first command of the best plan that holds up."""
    ways: Ways | None = None
    while True:
        plan = turn.plans[0]
        for other in turn.plans:
            plan = other if other.worth > plan.worth else plan
        p, move = plan.prospect, plan.move
        if plan.worth <= 0:
            return False
        if plan.rough:
            plan.rough = False
            if p is None:
                settle_aid(turn, plan)
            elif plan.guess:
                settle_odds(turn, plan, p)
            else:
                settle_area(turn, plan, p)
        elif move is not None and plan.tolled:
            return commit(turn.s, move)
        elif move is not None or plan.within:
            ways = ways or Ways(turn)
            ways.check(plan)
        elif p is not None and not plan.foreseen and is_watched(turn, plan):
            foresee(turn, plan)
        elif give(turn, plan):
            return True
        elif p is not None and p.simple and not turn.balked:
            turn.balked = True  # The poorer strikes from here come before any move.
            return False
        else:
            plan.worth = 0


def is_watched(turn: Turn, plan: Plan) -> bool:
    """Whether its target has a spell ready with which it might undo the plan."""
    s, e = turn.s, turn.s.creatures[plan.target]
    if s.asking == DECLARE or not (e.up and plan.candidate.limited):
        return False
    for item in kit_of(s, e).counters:
        budget = s.things[item].spec.budget
        if budget is not None and left(s, e, budget) > 0 and can_afford(s, e, item):
            return True
    return False


def foresee(turn: Turn, plan: Plan) -> None:
    """Even a spell that is undone has cost the enemy something."""
    s, c, plan.foreseen = turn.s, turn.c, True
    f = word(s, plan, plan.worded(c.index))
    plan.worth = 0 if f is None else plan.worth * max(25, WHOLE - foiled(s, c, f)) // WHOLE


def give(turn: Turn, plan: Plan) -> bool:
    s, c, p, candidate = turn.s, turn.c, plan.prospect, plan.candidate
    f = plan.worded(c.index)
    if p is not None and not p.long:
        e = s.creatures[plan.target]
        if plan.sheltered and clear_shot(turn, e, p.farthest):
            return True
        if turn.kit.spurs and p.odds and spur_on(turn, plan):
            return True
        doubtful = candidate.limited and not p.sequel and is_altered(s, e)
        darts = has_darts_to_spare(turn, plan, p)
        if plan.level or plan.others or doubtful or darts:
            worded = word(s, plan, f)
            # Something that no stat block shows may have made it useless.
            if worded is None or (doubtful and Casting(turn.stakes, worded).worth <= 0):
                return False
            f = worded
            if darts:
                f, plan.accepted = share_out(turn.stakes, f, turn.enemies), None
    if plan.accepted is not None and candidate.limited:
        return commit(s, plan.accepted)
    return attempt_candidate(s, c, candidate, f)


def spur_on(turn: Turn, plan: Plan) -> bool:
    """What it costs in health counts for half to one who has most of that."""
    s, c = turn.s, turn.c
    fresh = 4 * c.hp > 3 * c.sheet.stats[MAX_HP]
    for spur in turn.kit.spurs:
        candidate, cost = spur.candidate, spur.cost // 2 if fresh else spur.cost
        if plan.worth * spur.gain > cost * WHOLE and cost < c.hp * CERTAIN // 2:
            if candidate.is_open(c) and s.asking != DECLARE and accepts(s, plan.worded(c.index)):
                return attempt_candidate(s, c, candidate, candidate.command(c.index, 0))
    return False


def is_altered(s: State, c: Creature) -> bool:
    return any(e.bearer == c.index for e in s.effects)


def has_darts_to_spare(turn: Turn, plan: Plan, p: Prospect) -> bool:
    if not plan.candidate.several or len(turn.enemies) == 1 or p.harm <= 0:
        return False
    found = yield_of(turn.s, turn.c, turn.kit, plan.candidate, plan.level)
    harm = p.harm * found.harm // max(1, yield_of(turn.s, turn.c, turn.kit, plan.candidate, 0).harm)
    return found.most > 1 and not found.each and any(harm > e.hp * CERTAIN for e in turn.enemies)
