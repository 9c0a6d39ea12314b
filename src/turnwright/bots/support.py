"""Looking after oneself and one's friends: getting up, healing, and boons."""

from turnwright.bots.approach import move_toward, stride_of
from turnwright.bots.commands import attempt, attempt_ploy
from turnwright.bots.forecast import Forecast
from turnwright.bots.kit import Aid, Kit
from turnwright.bots.ploys import rehearsal_for
from turnwright.bots.targets import squares_apart
from turnwright.engine.rules import MAX_HP
from turnwright.engine.state import Creature, State
from turnwright.engine.things import can_afford


def recover(s: State, c: Creature, kit: Kit, idle: bool) -> bool:
    """End a condition. A slight one is not worth an attack, unless there is none to be made."""
    for ploy in kit.recoveries:
        burdens = c.conditions & ploy.clears
        if not burdens or not ploy.is_open(c):
            continue
        cheap = not ploy.main or s.rules.simultaneous
        wanted = idle or ((cheap or burdens & kit.pressing != 0) and not burdens & s.rules.riding)
        if wanted and attempt(s, ploy.command(c.index, 0)):
            return True
    return False


def support(s: State, c: Creature, kit: Kit) -> bool:
    best: Aid | None = None
    whom, most = c, 0
    for aid in kit.aids:
        ploy = aid.ploy
        if not ploy.is_open(c) or (ploy.limited and not can_afford(s, c, ploy.item)):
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
    return attempt_ploy(s, c, best.ploy, best.ploy.command(c.index, whom.index))


def wants(friend: Creature, aid: Aid) -> bool:
    if friend.gone:
        return False
    if not aid.heals:
        return friend.up and not friend.conditions & aid.gives
    return friend.hp == 0 if aid.only_revives else 2 * friend.hp <= friend.sheet.stats[MAX_HP]


def worth_to(s: State, c: Creature, kit: Kit, aid: Aid, friend: Creature) -> int:
    """What it gains over the attack that it would take the place of."""
    beyond = 0 if friend is c else squares_apart(s, c, friend) - aid.reach
    if beyond > 0 and (friend.up or beyond > stride_of(s, c, kit)):
        return 0
    f = rehearsal_for(s, aid.ploy, c.index, friend.index)
    return Forecast(s, c.index, True).of(f).worth - (kit.typical if aid.ploy.main else 0)
