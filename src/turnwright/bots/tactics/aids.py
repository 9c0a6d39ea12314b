"""Ranking cures and boons. Each is estimated, and forecast only if it leads."""

from typing import Final

from turnwright.bots.evaluate.candidates import Candidate, with_defaults
from turnwright.bots.evaluate.kit import Aid, kit_of
from turnwright.bots.evaluate.yields import yield_of
from turnwright.bots.tactics import thrift
from turnwright.bots.tactics.casting import Casting, word
from turnwright.bots.tactics.stakes import WHOLE
from turnwright.bots.tactics.strikes import weigh_strikes
from turnwright.bots.tactics.support import is_due, wants
from turnwright.bots.tactics.targets import squares_apart
from turnwright.bots.tactics.turn import MOST_ENEMIES, SHUT, Plan, Turn
from turnwright.dice.odds import CERTAIN
from turnwright.engine.choices import accepts
from turnwright.model.frames import NO_NUMBERS
from turnwright.model.rules import FEET, SPEED
from turnwright.model.state import Creature, State

LONG_ENOUGH: Final = 12  # Rounds. After these no guard takes a blow's place, so that fights end.


class Gain:
    def __init__(self, who: int, worth: int) -> None:
        self.who = who
        self.worth = worth


NO_GAINS: Final[list[Gain]] = []


def weigh_aids(turn: Turn) -> None:
    for aid in turn.kit.aids:
        weigh_aid(turn, aid)
    # With nobody in range, one who must close in had better do that.
    if turn.shoots or turn.best > 0 or turn.s.round == 1:
        for aid in turn.kit.boons:
            weigh_aid(turn, aid)


def weigh_aid(turn: Turn, aid: Aid) -> None:
    s, c, candidate = turn.s, turn.c, aid.candidate
    if not candidate.is_open(c, turn.untied):
        return
    # What costs no attack, and comes back with a rest, is used sooner in a day's last fight.
    thrifty = candidate.main or candidate.spec.solid or thrift.fights_ahead(s, c) > 0
    quarters = 2 if thrifty else 3
    shared = aid.to_ally or (aid.heals and candidate.spec.shape != "")
    needy: list[Creature] = []
    for x in s.creatures:
        if (x is c or (shared and x.team == c.team)) and len(needy) < MOST_ENEMIES:
            if wants(x, aid, quarters) and not has_had(s, x, aid):
                needy.append(x)
    if not needy or turn.price(candidate) == SHUT:
        return
    if candidate.action.outlays and not is_timely(turn, aid):
        return
    if not aid.to_ally:
        estimate(turn, aid, [c], [], len(needy))
        return
    near: list[Creature] = []
    for friend in needy:
        beyond = 0 if friend is c else squares_apart(s, c, friend) - aid.reach
        if aid.slight and friend.hp > 0 and turn.best > 0:
            continue
        if beyond <= 0:
            near.append(friend)
        elif not friend.up and beyond <= turn.stride:
            estimate(turn, aid, [friend], [], 1)
    if candidate.several and near:
        side = [x for x in s.creatures if x.team == c.team and not x.gone] if aid.heals else []
        rest = [x for x in side if x not in near and squares_apart(s, c, x) <= aid.reach]
        estimate(turn, aid, near, rest, 1)
    else:
        for friend in near:
            if friend is not c:
                estimate(turn, aid, [friend], [], 1)


def weigh_guards(turn: Turn) -> None:
    """For one with several actions a turn, who has used some: a guard may beat a poor blow."""
    s, c, blows = turn.s, turn.c, 0
    used = turn.kit.several - turn.kit.actions_left(c)
    if s.round > LONG_ENOUGH or (used == 1 and c.moved > 0):  # It has not struck yet.
        return
    if turn.stakes.rounds_left() < WHOLE:  # One more blow may end the fight.
        return
    if any(c.conditions & guard.keeps for guard in turn.kit.guards):
        return
    for e in turn.enemies:
        threat, apart = kit_of(s, e).threat, squares_apart(s, c, e)
        near = apart <= threat.range + e.sheet.stats[SPEED] // FEET
        rivals = [x for x in turn.stakes.friends() if squares_apart(s, x, e) <= apart]
        blows += threat.steady * (3 if apart <= threat.reach else int(near)) // (2 * len(rivals))
    for guard in turn.kit.guards:
        if guard.is_open(c):
            turn.add(Plan(guard.shelter * blows // CERTAIN, guard, c.index))


def has_had(s: State, friend: Creature, aid: Aid) -> bool:
    item = aid.candidate.item
    if item and aid.lasts and not aid.heals:
        for e in s.effects:
            if e.item == item and e.bearer == friend.index:
                return True
    return False


def is_timely(turn: Turn, aid: Aid) -> bool:
    if not is_due(turn.s, turn.c, turn.kit, aid):
        return False
    if aid.timed and not thrift.is_worth_effort(turn.stakes):
        return False
    return not aid.renews or could_strike_again(turn)


def could_strike_again(turn: Turn) -> bool:
    s, c = turn.s, turn.c
    again = Turn(s, c, turn.kit, turn.enemies, turn.pressed)
    c.budget[0] += 1
    weigh_strikes(again)
    good = [plan for plan in again.plans if 4 * plan.worth > turn.kit.threat.steady]
    found = any(
        plan.target and not plan.within and accepts(s, plan.worded(c.index)) for plan in good
    )
    c.budget[0] -= 1
    return found


def estimate(turn: Turn, aid: Aid, needy: list[Creature], rest: list[Creature], times: int) -> None:
    """Add a plan for the level, and those of the friends, that promise the most."""
    s, c, candidate = turn.s, turn.c, aid.candidate
    best = Plan(turn.best if candidate.main and not aid.heals else 0, candidate, 0)
    gains, usual = NO_GAINS, 0
    for level in candidate.levels(c):
        found = yield_of(s, c, turn.kit, candidate, level) if candidate.widens else None
        healing = aid.healing if found is None or found.healing == 0 else found.healing
        most = found.most if found is not None and found.each else 1
        if gains is NO_GAINS or healing != usual:
            gains, usual = gains_to(turn, aid, needy, healing), healing
            if rest:
                gains += gains_to(turn, aid, rest, healing)
        worth, helped = 0, NO_NUMBERS
        for index in range(min(most, len(gains))):
            if gains[index].worth > 0:
                worth, helped = worth + gains[index].worth, [*helped, gains[index].who]
        if times * worth > best.worth:
            worth = times * worth - price_at(turn, candidate, level)
            if worth > best.worth:
                best.worth, best.level, best.target, best.others = (
                    worth,
                    level,
                    helped[0],
                    helped[1:],
                )
    if best.target:
        friend = s.creatures[best.target]
        best.within = (
            aid.reach if friend is not c and squares_apart(s, c, friend) > aid.reach else 0
        )
        best.aid, best.rough = aid, True
        turn.add(best)


def gains_to(turn: Turn, aid: Aid, friends: list[Creature], healing: int) -> list[Gain]:
    """The greatest first."""
    gains: list[Gain] = []
    for friend in friends:
        gain, place = Gain(friend.index, gain_to(turn, aid, friend, healing)), len(gains)
        while place > 0 and gains[place - 1].worth < gain.worth:
            place -= 1
        gains.insert(place, gain)
    return gains


def gain_to(turn: Turn, aid: Aid, friend: Creature, healing: int) -> int:
    if aid.heals:
        return turn.stakes.of_mending(friend, healing) + max(0, aid.worth - aid.healing)
    worth = aid.worth - aid.swing.worth + turn.stakes.of_boon(friend, aid.swing)
    return worth * turn.stakes.future() // WHOLE if aid.lasts else worth


def price_at(turn: Turn, candidate: Candidate, level: int) -> int:
    return thrift.price(turn.stakes, candidate.ladder, level) if level else turn.price(candidate)


def settle_aid(turn: Turn, plan: Plan) -> None:
    """Put a forecast in place of the estimate."""
    s, candidate = turn.s, plan.candidate
    f = with_defaults(s, candidate, turn.c.index, plan.target)
    if plan.within:
        plan.level = 0
    plan.command = f if plan.within else word(s, plan, f)
    worth = 0 if plan.command is None else Casting(turn.stakes, plan.command).worth
    worth -= price_at(turn, candidate, plan.level)
    plan.worth = worth + plan.extra if worth > 0 else 0
