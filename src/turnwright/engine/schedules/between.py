"""all.between: outside a fight creatures act in any order, and the clock runs by what they do.

Nothing is refused for a budget. A deed for which this round has no room waits for the next.
"""

from typing import Final

from turnwright.engine import clock, conditions
from turnwright.engine.actions import begin, check
from turnwright.engine.roster import is_enemy
from turnwright.engine.schedules import beats, meeting
from turnwright.engine.schedules.passing import has_rounds, pass_time, rest_up, round_ends
from turnwright.engine.stats import size_of, stat_of
from turnwright.model.frames import NO_COMMANDS, Command, Window
from turnwright.model.knowledge import OPEN, in_sight, veil_of
from turnwright.model.rules import AT_TURN_END, AT_TURN_START, FEET, SPEED
from turnwright.model.sheets import PARTY
from turnwright.model.state import DONE, ENDING, OVER, WAITING, Creature, Refusal, State

MOST_IDLE: Final = 10  # The rounds in which a creature can catch up with what others have done.


def advance(s: State) -> None:
    if not meeting.offer(s):
        s.asking, s.asked, s.rule = OVER, 0, "all.between"


def is_watched(s: State, c: Creature) -> bool:
    """Whether the players know of it. What others do must not show on the clock."""
    if c.sheet.side == PARTY:
        return not c.hidden
    return veil_of(s, c) == OPEN and in_sight(s.fog, c.index, PARTY)


def own_round(s: State, c: Creature) -> None:
    """A new round for this creature alone."""
    conditions.expire(s, AT_TURN_END, c.index)
    conditions.expire(s, AT_TURN_START, c.index)
    conditions.arm(s, c.index)
    s.spent = [each for each in s.spent if each[0] != c.index or each[1].once == "fight"]
    rest_up(s, c)


def afresh(s: State, who: int) -> State:
    """A copy in which the creature has a whole round before it, to see what it could do."""
    fresh = s.copy()
    if is_watched(s, s.creatures[who]):
        meeting.leave_fight(fresh)
    own_round(fresh, fresh.creatures[who])
    conditions.settle(fresh)
    fresh.talking = s.talking
    return fresh


def act(s: State, f: Command) -> Refusal | None:
    """Accept a deed, for `carry_out`."""
    c = s.creatures[f.me]
    if is_watched(s, c):
        meeting.leave_fight(s)
    now = f.copy()
    has_room = not (s.rules.simultaneous and c.chained >= max(1, beats.longest_chain(s, c)))
    if has_room and check(s, now) is None:
        f, waits = now, False
    else:
        refusal, waits = check(afresh(s, f.me), f), True
        if refusal is not None:
            return refusal
    if not s.fighting:
        c.plan, c.turn = [f], DONE if waits else WAITING
        return None
    if waits:  # It lurks where a fight has just ended, and that fight may yet go on.
        own_round(s, c)
    begin(s, f)
    return None


def carry_out(s: State) -> bool:
    """Take up the deed that has been accepted. False if there is none."""
    for c in s.creatures:
        if c.plan:
            if c.turn == DONE:
                c.turn = ENDING
                await_round(s, c)
            else:
                start(s, c, c.plan[0].copy())
            return True
    return False


def await_round(s: State, c: Creature) -> None:
    length = s.rules.round_seconds
    if s.phase or c.idle >= length or not is_watched(s, c):
        c.idle = max(0, c.idle - length)
        own_round(s, c)
    else:
        c.idle = 0
        take_time(s, c, round_ends(s) - s.seconds)


def start(s: State, c: Creature, f: Command) -> None:
    refusal = check(s, f.copy()) if c.turn == ENDING else None
    c.plan, c.turn = NO_COMMANDS, WAITING
    if refusal is not None:
        if s.talking:
            text = f"{c.sheet.name}'s {f.deed.name} is dropped. {refusal.message}"
            s.tell(f, text, refusal.rule).keep_to_side()
        return
    if not f.route.squares:
        c.chained += 1
    elif not s.phase and is_watched(s, c):
        meeting.stop_at_sight(s, c, f)
        speed = max(FEET, stat_of(s, f, c, s.rules.stats[SPEED]))
        take_time(s, c, -(-FEET * sum(f.route.costs) * s.rules.round_seconds // speed))
    meeting.note_hostility(s, f)
    begin(s, f)


def take_time(s: State, c: Creature, seconds: int) -> None:
    """What different creatures do overlaps, so four who walk a corridor take as long as one."""
    length, passing = s.rules.round_seconds, max(0, seconds - c.idle)
    c.idle -= seconds - passing
    if not passing:
        return
    for who in s.order:
        other = s.creatures[who]
        if other is not c:
            busy = round_ends(s) - s.seconds if has_spent(s, other) else 0
            other.idle = min(MOST_IDLE * length, other.idle + max(0, passing - busy))
    pass_time(s, passing)


def has_spent(s: State, c: Creature) -> bool:
    """Whether it has done more in this round than walk."""
    spent = [b for b in s.rules.budgets if not b.live and c.budget[b.index] < size_of(s, c, b)]
    return len(spent) > 0


def skip(s: State, seconds: int) -> None:
    """Let time pass for everyone. Between fights, that leaves work on the stack."""
    if not has_rounds(s) or (s.fighting and (s.phase or not s.over)):
        clock.skip(s, seconds)
        return
    meeting.leave_fight(s)
    s.renew("fight")
    for c in s.creatures:
        c.idle = 0
    pass_time(s, seconds)


def keep_peace(s: State, window: Window) -> None:
    """With no fight on, nobody reacts to an enemy that is only going about its business."""
    actor, target = s.creatures[window.me], s.creatures[s.stack[window.cause].target]
    if window.next == 0 and (window.event.local or not is_enemy(actor, target)):
        window.reactors = [who for who in window.reactors if not is_enemy(actor, s.creatures[who])]
