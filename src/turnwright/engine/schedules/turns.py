"""The schedule of turns: one creature at a time, or one side at a time."""

from turnwright.engine import clock, conditions
from turnwright.engine.events import announce_for
from turnwright.engine.schedules import entries
from turnwright.engine.schedules.order import (
    ACTING,
    NEW_ROUND,
    NEXT_TURN,
    ROUND_OVER,
    TURN_OVER,
    tell_round,
)
from turnwright.engine.stats import refresh
from turnwright.model.knowledge import is_passed_over
from turnwright.model.rules import (
    AT_ROUND_END,
    AT_ROUND_START,
    AT_TURN_END,
    AT_TURN_START,
    ROUND_END,
    ROUND_START,
    TURN_END,
    TURN_START,
)
from turnwright.model.state import ACTIVE, DONE, ENDING, TURN, WAITING, Creature, State


def advance(s: State) -> None:
    """Go on until there is work on the stack, a prompt, something to settle, or a new round."""
    if s.stage == ROUND_OVER:
        close_round(s)
        return
    if s.stage == NEW_ROUND:
        open_round(s)
        s.stage = NEXT_TURN
        announce_for(s, ROUND_START, 0)
        return
    while not (s.stack or s.asking or s.dirty or s.stage == ROUND_OVER):
        if s.stage == ACTING:
            act(s)
        elif s.stage == TURN_OVER:
            if s.timed:
                conditions.expire(s, AT_TURN_END, s.current)
            s.stage = ACTING if s.rules.sides_together else NEXT_TURN
        elif s.entries and entries.come_up(s, next_in_order(s)):
            return
        elif who := next_in_order(s):
            if who == s.next_up:
                s.next_up = 0
                s.count_strain()
            open_turn(s, s.creatures[who])
        else:
            s.stage, s.current = ROUND_OVER, 0
            announce_for(s, ROUND_END, 0)


def open_round(s: State) -> None:
    s.round += 1
    s.renew("round")
    s.strain = s.waiting_from = 0
    s.dirty = True
    if s.talking:
        tell_round(s)
    entries.enter_events(s)
    for who in s.order:
        c = s.creatures[who]
        c.turn = WAITING
        if s.rules.each_round:
            refresh(s, c, AT_ROUND_START)
    if s.timed:
        conditions.expire(s, AT_ROUND_START, -1)


def close_round(s: State) -> None:
    if s.timed:
        conditions.expire(s, AT_ROUND_END, -1)
    clock.pass_round(s)
    s.stage, s.upheaval = NEW_ROUND, False


def next_in_order(s: State) -> int:
    """all.order: the first who has not had a turn this round, unless someone was picked."""
    picked = s.next_up
    if picked and (s.next_again or s.creatures[picked].turn == WAITING) and picked in s.order:
        return picked
    if s.waiting_in is not s.order:
        s.waiting_in, s.waiting_from = s.order, 0
    while s.waiting_from < len(s.order):
        who = s.order[s.waiting_from]
        if s.creatures[who].turn == WAITING:
            return who
        s.waiting_from += 1
    return 0


def open_turn(s: State, c: Creature) -> None:
    """all.duration: the place of one who is down or gone still comes up, so its effects end."""
    s.stage, s.current = ACTING, c.index
    s.renew("turn")
    c.turn, c.odd, c.chained = ENDING if is_passed_over(s, c) else ACTIVE, False, 0
    if s.talking and c.up:
        line = s.tell(None, f"{c.sheet.name}'s turn.", s.rules.round_clause, c.index)
        if s.rules.asking.quiet and is_passed_over(s, c):
            line.text = f"{c.sheet.name}'s turn comes up. It is hidden, so play does not wait."
    elif s.talking and not c.gone:  # It is news only if something happens in it.
        s.tell(None, f"{c.sheet.name}'s turn.", "all.asking", c.index)
    if s.timed:
        conditions.expire(s, AT_TURN_START, c.index)
        conditions.arm(s, c.index)
    refresh(s, c, AT_TURN_START)
    if not c.gone:
        announce_for(s, TURN_START, c.index)


def has_turn(c: Creature) -> bool:
    return c.turn == ACTIVE and c.up


def act(s: State) -> None:
    c = s.creatures[s.current]
    if s.rules.sides_together:
        c = next_of_side(s, c)
        if c.turn == WAITING:
            open_turn(s, c)
            return
        if c.turn == DONE:
            s.stage = NEXT_TURN
            return
    if has_turn(c):
        s.asking, s.asked, s.rule = TURN, c.index, s.rules.round_clause
        return
    c.turn = DONE
    s.stage, s.current = TURN_OVER, c.index
    if not c.gone:
        announce_for(s, TURN_END, c.index)


def next_of_side(s: State, current: Creature) -> Creature:
    """Who on the side needs attention: one to start, one to finish, or else one to ask."""
    found = current
    for who in s.order:
        c = s.creatures[who]
        if c.turn == ENDING or (c.turn == ACTIVE and not has_turn(c)):
            return c
        if c.turn == WAITING and c.team == current.team:
            return c
        if c.turn == ACTIVE and found.turn != ACTIVE:
            found = c
    return found
