"""The default bot's next command on its turn: the best of its strikes, areas and aids.

Each is ranked from what was learned in advance. Routes and live forecasts are dear, so they are
worked out only for the plan that leads.
"""

from typing import Final

from turnwright.board.grid import NOWHERE, TOTAL_COVER
from turnwright.board.ground import UNREACHABLE
from turnwright.board.squares import is_near
from turnwright.board.treks import FLYING
from turnwright.bots.evaluate.candidates import HELD, Candidate, with_defaults
from turnwright.bots.evaluate.kit import Aid, Kit, kit_of
from turnwright.bots.evaluate.matchups import LONGEST_REACH, Matchup, Prospect
from turnwright.bots.evaluate.riders import added_by
from turnwright.bots.policies import turns
from turnwright.bots.policies.searching import search
from turnwright.bots.tactics.aiming import blasts
from turnwright.bots.tactics.approach import close_in, move_toward, step_up, stride_of
from turnwright.bots.tactics.casting import Casting, refine
from turnwright.bots.tactics.commands import MOST_COMMANDS, attempt, attempt_candidate
from turnwright.bots.tactics.footing import blink_away, keep_away, toll
from turnwright.bots.tactics.hazards import step_out
from turnwright.bots.tactics.stakes import WHOLE, Plan, Stakes, burdens
from turnwright.bots.tactics.support import is_due, recover, wants
from turnwright.bots.tactics.targets import (
    INDEX,
    NOBODY,
    is_beyond,
    is_quarry,
    is_walled_off,
    known_enemies,
    next_target,
    squares_apart,
    walk_to,
)
from turnwright.bots.tactics.ways import Ways
from turnwright.dice.odds import CERTAIN
from turnwright.engine import zones
from turnwright.engine.actions import could_be_met
from turnwright.engine.choices import accepts
from turnwright.engine.heights import can_fly, speed_by
from turnwright.engine.roster import rivals_of
from turnwright.engine.space import cover
from turnwright.engine.things import can_afford
from turnwright.model.rules import FEET
from turnwright.model.state import Creature, State
from turnwright.model.zones import ALLIES

MOST_ENEMIES: Final = 8  # The nearest, that are weighed as targets.
PATIENCE: Final = 2  # The rounds for which it would sooner wait than walk into harm.


def take_turn(s: State, c: Creature) -> None:
    """Give one command, which may be to end the turn."""
    kit = kit_of(s, c)
    if c.chained < MOST_COMMANDS and (
        brawl(s, c, kit) if kit.plain and not s.zoned else act(s, c, kit)
    ):
        c.chained += 1
    else:
        turns.end_turn(s, c, kit)


def brawl(s: State, c: Creature, kit: Kit) -> bool:
    """One who can only hit things picks whom, and otherwise goes straight ahead."""
    if c.conditions != 0 and recover(s, c, kit, False):
        return True
    if len(rivals_of(s, c)) > 1 and turns.is_able(c, kit):
        near = within(s, c, kit.range) or within(s, c, kit.range + stride_of(s, c, kit))
        if len(near) > 1:
            stakes = Stakes(s, c, kit, near)
            target, most, least = near[0], -1, 0
            for e in near:
                worth = stakes.of_harm(e, kit.against(s, c, e).steady)
                apart = int(squares_apart(s, c, e))
                if worth > most or (worth == most and apart < least):
                    target, most, least = e, worth, apart
            matchup, walled = kit.against(s, c, target), is_walled_off(s, c, target)
            if not walled and turns.strike(s, c, kit, target, matchup, least, False) == turns.ACTED:
                return True
    return turns.act(s, c, kit)


def within(s: State, c: Creature, squares: int) -> list[Creature]:
    found: list[Creature] = []
    for e in rivals_of(s, c):
        if c.at == NOWHERE or is_near(c.at, c.sheet.span, e.at, e.sheet.span, squares):
            if is_quarry(s, c, e) and squares_apart(s, c, e) <= squares:
                found.append(e)
    return found


def act(s: State, c: Creature, kit: Kit) -> bool:
    if c.conditions != 0 and recover(s, c, kit, False):
        return True
    ranked = sorted([(int(squares_apart(s, c, e)), e.index) for e in known_enemies(s, c)])
    if not ranked:
        return search(s, c, kit) or (s.zoned and step_out(s, c, kit))
    turn = Turn(s, c, kit, [s.creatures[entry[1]] for entry in ranked], ranked[0][0] == 1)
    able = turns.is_able(c, kit)
    if able and turn.pressed and turn.shoots and turn.back_off():
        return True
    if able:
        turn.weigh_strikes()
    if kit.aids or kit.boons:
        turn.weigh_aids()
    return turn.carry_out() or turn.take_place(able)


class Turn:
    def __init__(
        self, s: State, c: Creature, kit: Kit, enemies: list[Creature], pressed: bool
    ) -> None:
        self.s = s
        self.c = c
        self.kit = kit
        self.enemies = enemies[:MOST_ENEMIES]
        self.stakes = Stakes(s, c, kit, enemies)
        self.pressed = pressed  # An enemy is beside it.
        self.stride = stride_of(s, c, kit)
        self.plans: list[Plan] = []
        self.candidates: list[Candidate] = []  # For each plan.
        self.best = 0
        matchup = kit.against(s, c, enemies[0])
        self.shoots = is_shooter(s, c, matchup)
        # Its riders want it in the thick of things, so it shoots as it walks up, and never runs.
        self.stalks = self.shoots and len(kit.riders) > 0 and is_better_close(matchup)
        self.shoots = self.shoots and not self.stalks
        chosen = matchup.shot if self.shoots else matchup.close
        self.range: int = matchup.range if chosen is None else chosen.farthest
        if s.zoned and bears_harm(s, c):
            self.shoots, self.range = False, 1

    def add(self, plan: Plan, candidate: Candidate) -> None:
        if plan.worth > 0:
            if not candidate.main:  # It leaves the attack to be made as well.
                plan.worth += self.kit.threat.steady
            self.plans.append(plan)
            self.candidates.append(candidate)
            if plan.move is None:
                self.best = max(self.best, plan.worth)

    def price(self, candidate: Candidate) -> int:
        return self.stakes.price(candidate.spec, 0) if candidate.limited else 0

    def weigh_strikes(self) -> None:
        s, c = self.s, self.c
        areas: list[Prospect] = []
        for e in self.enemies:
            matchup = self.kit.against(s, c, e)
            self.weigh_target(e, matchup)
            for p in matchup.areas:
                if not any(p.candidate is other.candidate for other in areas):
                    areas.append(p)
        for p in areas:
            candidate = p.candidate
            if candidate.is_open(c) and can_afford(s, c, candidate.item):
                price = self.price(candidate)
                bar = price + (self.best if candidate.main else 0)
                going = p.long and turns.is_under_way(s, c, candidate)
                for plan in blasts(s, c, self.stakes, p, self.stride, 0 if going else bar):
                    plan.worth = plan.worth * candidate.spec.length if going else plan.worth - price
                    self.add(plan, candidate)

    def weigh_target(self, e: Creature, matchup: Matchup) -> None:
        s, c, kit = self.s, self.c, self.kit
        apart = squares_apart(s, c, e)
        shelter = odds = -1
        steady = 0  # The ways of paying for which an endless strike from here has been found.
        for p in matchup.singles:
            candidate = p.candidate
            if apart < p.nearest or apart - p.farthest > self.stride or not candidate.is_open(c):
                continue
            if steady and p.worth * 2 < matchup.steady and candidate.slots() & steady:
                continue
            if not p.simple and not turns.is_apt(s, c, e, matchup, p):
                continue
            if shelter < 0:
                shelter = cover(s, c, e)
                odds = WHOLE - (0 if shelter == TOTAL_COVER else 12 * shelter)
                if e.conditions:
                    odds += max(-50, min(50, burdens(s, e, e.conditions, 0, 1)))
            here = apart <= p.farthest and shelter != TOTAL_COVER
            if not here and (self.stride == 0 or (s.uneven and is_beyond(s, c, e, p.farthest))):
                continue
            harm = p.pressed if self.pressed else p.harm
            if (
                p.odds
                and kit.riders
                and harm == p.harm
                and (self.stalks or p.farthest <= self.range or apart == 1)
            ):
                harm += added_by(s, c, kit.riders, e.index, candidate.item) // p.blows
            if p.odds:
                harm = self.stakes.against_defense(e, matchup, p, harm) * odds // WHOLE
            worth = self.stakes.of_strike(e, p, harm) - self.price(candidate)
            if p.parts_with and self.had_better_run(e, apart, worth):
                continue
            if p.parts_with and self.pressed:
                worth //= 2  # It has better uses for its hands.
            if p.long and turns.is_under_way(s, c, candidate):
                worth = worth * candidate.spec.length + self.price(candidate)
            plan = Plan(worth, candidate.command(c.index, e.index))
            plan.prospect = p
            if not here:
                plan.move = move_toward(c, kit, e, p.farthest)
                wary = self.shoots and p.farthest <= LONGEST_REACH
                plan.worth = worth // 2 if wary else worth * (WHOLE - 2 - min(8, apart)) // WHOLE
            if p.gripped and s.things[candidate.item].held != (candidate.grip == HELD):
                if here:
                    self.weigh_draw(candidate, worth)
                continue
            self.add(plan, candidate)
            steady |= candidate.slots() if here and p.simple else 0

    def had_better_run(self, e: Creature, apart: int, worth: int) -> bool:
        """A feeble throw at one who will not come closer only puts off the real blows."""
        s, threat = self.s, kit_of(self.s, e).threat
        if self.shoots or 3 * worth > self.kit.threat.close or threat.shot < threat.close:
            return False
        far = apart > self.stride + self.range and self.stride > 0 and len(self.kit.dashes) > 0
        return far and not s.uneven and walk_to(s, self.c, e) < UNREACHABLE

    def weigh_draw(self, strike: Candidate, worth: int) -> None:
        for candidate in strike.draws:
            if candidate.is_open(self.c):
                dear = candidate.slots() & strike.slots() != 0
                plan = Plan(worth // 2 if dear else worth - 1, candidate.command(self.c.index, 0))
                self.add(plan, strike)

    def weigh_aids(self) -> None:
        s, kit = self.s, self.kit
        for aid in kit.aids:
            if self.can_give(aid):
                self.weigh_aid(aid)
        friends = len(self.stakes.friends()) if kit.boons else 0
        for aid in kit.boons:
            most = aid.worth * (friends if aid.candidate.several else 1)
            if (most > self.best or not aid.candidate.main) and self.can_give(aid):
                # With nobody in range, one who must close in had better do that.
                if self.shoots or self.best > 0 or s.round == 1:
                    self.weigh_aid(aid)

    def can_give(self, aid: Aid) -> bool:
        s, c, candidate = self.s, self.c, aid.candidate
        if not candidate.is_open(c) or (candidate.limited and not can_afford(s, c, candidate.item)):
            return False
        if candidate.action.outlays and not is_due(s, c, self.kit, aid):
            return False
        return not aid.renews or self.could_strike_again()

    def could_strike_again(self) -> bool:
        s, c = self.s, self.c
        again = Turn(s, c, self.kit, self.enemies, self.pressed)
        c.budget[0] += 1
        again.weigh_strikes()
        good = [plan for plan in again.plans if 4 * plan.worth > self.kit.threat.steady]
        found = any(plan.move is None and accepts(s, plan.command) for plan in good)
        c.budget[0] -= 1
        return found

    def weigh_aid(self, aid: Aid) -> None:
        s, c, candidate = self.s, self.c, aid.candidate
        side = [x for x in s.creatures if x.team == c.team and not x.gone]
        needy = [x for x in side if (x is not c) == aid.to_ally and wants(x, aid)]
        best: Plan | None = None
        for friend in needy[:MOST_ENEMIES]:
            beyond = 0 if friend is c else squares_apart(s, c, friend) - aid.reach
            if beyond > 0 and (friend.up or beyond > self.stride):
                continue
            if aid.slight and friend.hp > 0 and self.best > 0:
                continue
            f = with_defaults(s, candidate, c.index, friend.index)
            if beyond > 0 or accepts(s, f.copy()):
                plan = Casting(s, self.stakes, f)
                plan.move = move_toward(c, self.kit, friend, aid.reach) if beyond > 0 else None
                if best is None or plan.worth > best.worth:
                    best = plan
        if best is None:
            return
        if best.move is None and (candidate.several or candidate.spec.costs):
            best = refine(s, self.stakes, candidate, best.command, side)
        else:
            best.worth -= self.price(candidate)
        self.add(best, candidate)

    def carry_out(self) -> bool:
        """Give the first command of the best plan that holds up."""
        s, c, plans = self.s, self.c, self.plans
        ways = Ways(s, c)
        while plans:
            index = 0
            for n in range(len(plans)):
                index = n if plans[n].worth > plans[index].worth else index
            plan, move = plans[index], plans[index].move
            if plan.worth <= 0:
                return False
            if move is None:
                if self.give(plan, self.candidates[index]):
                    return True
                plan.worth = 0
            elif plan.tolled:
                return attempt(s, move)
            else:
                plan.worth, plan.tolled = ways.worth_after(plan, move), True
        return False

    def give(self, plan: Plan, candidate: Candidate) -> bool:
        s, f, p = self.s, plan.command, plan.prospect
        if p is not None and not p.long and (candidate.limited or self.overkills(plan, p)):
            if not accepts(s, f.copy()):
                return False
            if candidate.spec.costs or (candidate.several and not candidate.spec.shape):
                casting = refine(s, self.stakes, candidate, f, self.enemies)
                if casting.worth + self.price(candidate) <= 0 and not p.sequel:
                    return False  # Something that no stat block shows has made it useless.
                f = casting.command
        return attempt_candidate(s, self.c, candidate, f)

    def overkills(self, plan: Plan, p: Prospect) -> bool:
        target = self.s.creatures[plan.command.target]
        return p.candidate.several and len(self.enemies) > 1 and p.harm > target.hp * CERTAIN

    def back_off(self) -> bool:
        s, c = self.s, self.c
        if keep_away(s, c, self.stakes, self.range, self.stride):
            return True
        return len(self.kit.blinks) > 0 and blink_away(s, c, self.stakes, self.range)

    def take_place(self, able: bool) -> bool:
        """With nothing more to be done from here: get in range, or else out of harm's way."""
        s, c, kit, range_ = self.s, self.c, self.kit, self.range
        burst = kit.threat.burst
        idle = not (able or self.pressed or self.shoots)
        if idle and burst is not None and burst.farthest > LONGEST_REACH and can_fly(s, c):
            return keep_away(
                s, c, self.stakes, range_ + speed_by(s, c, FLYING) // FEET, self.stride
            )
        rank = next_target(s, c, range_, -1)
        first = s.creatures[rank & INDEX]
        placed = False
        for _ in range(2):
            target = s.creatures[rank & INDEX]
            placed = squares_apart(s, c, target) <= range_ and not is_walled_off(s, c, target)
            if placed:
                break
            if kit.against(s, c, target).prospects and self.is_safe_to_near(target):
                # In range but behind a wall, it makes for the target, so as to come round that.
                apart = int(squares_apart(s, c, target))
                if self.stalks and not (able and c.budget[0] > 0):
                    return self.stride > 0 and step_up(s, c, kit, target, range_)
                if close_in(s, c, kit, target, max(1, min(range_, apart - 2))):
                    return True
            rank = next_target(s, c, range_, rank) if able else NOBODY
            if rank == NOBODY:
                break
        if able and c.budget[0] > 0 and turns.make_do(s, c, kit, first):
            return True
        if s.zoned and step_out(s, c, kit):
            return True
        return placed and self.shoots and keep_away(s, c, self.stakes, range_, self.stride)

    def is_safe_to_near(self, target: Creature) -> bool:
        """One who has done something this turn does not then walk into harm for nothing."""
        s, c = self.s, self.c
        if self.stride == 0 or not (self.pressed or s.zoned):
            return True
        f = move_toward(c, self.kit, target, self.range)
        if not accepts(s, f) or toll(s, c, f) == 0:
            return True
        return c.chained == 0 and s.round > PATIENCE


def is_shooter(s: State, c: Creature, matchup: Matchup) -> bool:
    """Whether it does nearly as well from afar. For a flyer, a third as well will do."""
    shot, close = matchup.shot, matchup.close
    if shot is None or close is None:
        return shot is not None
    if not could_be_met(s, shot.candidate.command(c.index, 0)):  # It has nothing left to shoot.
        return False
    return (12 if can_fly(s, c) else 5) * shot.harm * shot.blows >= 4 * close.harm * close.blows


def is_better_close(matchup: Matchup) -> bool:
    shot, close = matchup.shot, matchup.close
    return shot is not None and close is not None and close.harm > shot.harm


def bears_harm(s: State, c: Creature) -> bool:
    """Whether a zone goes with it that its enemies had better be in."""
    return any(
        e.bearer == c.index and zones.acts(e) and zones.zone_of(e).whom != ALLIES
        for e in zones.all_zones(s)
    )
