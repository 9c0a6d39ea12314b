"""Looking after oneself and one's friends: getting up, healing, and boons."""

from turnwright.bots.evaluate.candidates import with_defaults
from turnwright.bots.evaluate.kit import Aid, Kit
from turnwright.bots.tactics.approach import move_toward, stride_of
from turnwright.bots.tactics.commands import attempt, attempt_candidate
from turnwright.bots.tactics.targets import INDEX, NOBODY, is_walled_off, next_target, squares_apart
from turnwright.dice.odds import CERTAIN
from turnwright.engine.things import can_afford
from turnwright.model.rules import MAX_HP
from turnwright.model.state import Creature, State


def recover(s: State, c: Creature, kit: Kit, idle: bool) -> bool:
    """End a condition. A slight one is not worth an attack, unless there is none to be made."""
    for candidate in kit.recoveries:
        burdens = c.conditions & candidate.clears
        if not burdens or not candidate.is_open(c):
            continue
        cheap = not candidate.main or s.rules.simultaneous
        wanted = idle or ((cheap or burdens & kit.pressing != 0) and not burdens & s.rules.riding)
        if wanted and attempt(s, candidate.command(c.index, 0)):
            return True
    return False


def support(s: State, c: Creature, kit: Kit) -> bool:
    best: Aid | None = None
    whom, most = c, 0
    for aid in kit.aids:
        candidate = aid.candidate
        if not candidate.is_open(c) or (candidate.limited and not can_afford(s, c, candidate.item)):
            continue
        if candidate.action.outlays and not is_due(s, c, kit, aid):
            continue
        for friend in s.creatures:
            if (friend is not c) == aid.to_ally and friend.team == c.team and wants(friend, aid):
                worth = worth_to(s, c, kit, aid, friend)
                if worth > most:
                    best, whom, most = aid, friend, worth
    if best is None:
        return False
    if whom is not c and squares_apart(s, c, whom) > best.reach:
        return attempt(s, move_toward(c, kit, whom, best.reach))
    return attempt_candidate(s, c, best.candidate, best.candidate.command(c.index, whom.index))


def is_due(s: State, c: Creature, kit: Kit, aid: Aid) -> bool:
    """Whether there is something left to spend on it, and this is the turn to do so."""
    if not all(c.resources.get(each.name) or each.rungs for each in aid.candidate.action.outlays):
        return False
    rank = next_target(s, c, kit.range, -1)
    if not aid.timed or rank == NOBODY:
        return not aid.timed
    foe = s.creatures[rank & INDEX]
    apart = squares_apart(s, c, foe)
    if apart > kit.range + stride_of(s, c, kit) or is_walled_off(s, c, foe):
        return False
    if aid.renews:
        return c.budget[0] == 0 and foe.hp * CERTAIN > kit.typical
    if aid.lasts:
        return kit.actions_left(c) > 0 or apart == 1
    return apart == 1 and 2 * c.hp <= c.sheet.stats[MAX_HP]  # A guard for one round.


def wants(friend: Creature, aid: Aid, quarters: int = 2) -> bool:
    """It wants healing with so many quarters of its hit points left."""
    if friend.gone:
        return False
    most = friend.sheet.stats[MAX_HP]
    if not aid.heals:
        return friend.up and not friend.conditions & aid.gives
    return friend.hp == 0 if aid.only_revives else 4 * friend.hp <= quarters * most


def worth_to(s: State, c: Creature, kit: Kit, aid: Aid, friend: Creature) -> int:
    """What it gains over the attack that it would take the place of."""
    if aid.slight and friend.hp > 0 and not (friend.conditions or c.conditions or s.termed):
        return 0
    beyond = 0 if friend is c else squares_apart(s, c, friend) - aid.reach
    if beyond > 0 and (friend.up or beyond > stride_of(s, c, kit)):
        return 0
    f = with_defaults(s, aid.candidate, c.index, friend.index)
    return kit.forecast(s, c.index, True).of(f).worth - (kit.typical if aid.candidate.main else 0)
