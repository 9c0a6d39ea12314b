"""The simultaneous schedule: everyone declares a chain, and the chains run in beats.

Each action of a beat has a stack of its own. A `wait` parks that stack until all the others
have got as far, so everyone is judged before anyone is changed.
"""

from typing import Final

from turnwright.board.grid import NOWHERE
from turnwright.board.squares import offset
from turnwright.engine import conditions
from turnwright.engine.actions import check, pay
from turnwright.engine.events import announce_for
from turnwright.engine.occupancy import bumps, overlaps
from turnwright.engine.schedules import entries
from turnwright.engine.schedules.order import BEATS, DECLARING, ROUND_OVER
from turnwright.engine.schedules.turns import close_round, open_round
from turnwright.engine.stats import refresh, value_for
from turnwright.model.frames import NO_COMMANDS, NO_OFFERS, Command, Parked, Pending
from turnwright.model.knowledge import is_passed_over
from turnwright.model.rules import AT_TURN_END, AT_TURN_START, FEET, ROUND_END, ROUND_START
from turnwright.model.state import DECLARE, Creature, Refusal, State

# What a postponed action waits for, among its values.
HELD_UNTIL: Final = "held until"
HELD_FOR: Final = "held for"


def advance(s: State) -> None:
    if s.stage == DECLARING:
        if who := next_undeclared(s):
            s.asking, s.asked, s.rule = DECLARE, who, s.rules.round_clause
        else:
            s.stage = BEATS
    elif s.stage == BEATS:
        if not open_beat(s):
            end_beats(s)
    elif s.stage == ROUND_OVER:
        conditions.expire(s, AT_TURN_END, -1)
        close_round(s)
    else:
        open_round(s)
        # With no turns, each creature's turn is the round.
        conditions.expire(s, AT_TURN_START, -1)
        conditions.arm(s, -1)
        for who in s.order:
            c = s.creatures[who]
            c.declared, c.plan, c.chained = False, NO_COMMANDS, 0
            refresh(s, c, AT_TURN_START)
        s.stage = DECLARING
        while s.entries and entries.come_up(s, 0):
            pass  # All come as the round starts.
        announce_for(s, ROUND_START, 0)


def longest_chain(s: State, c: Creature) -> int:
    return value_for(s, s.blank, c.index, s.rules.chain) if c.up else 0


def limit_clause(s: State, c: Creature) -> str:
    """That of the condition which shortens the creature's chain, if one does."""
    own, most = c.conditions, longest_chain(s, c)
    for trait in s.rules.conditions:
        if own & trait.bit:
            c.conditions = own & ~trait.mask
            without = longest_chain(s, c)
            c.conditions = own
            if without > most:
                return trait.clause
    return s.rules.limit_clause


def undeclared(s: State) -> list[int]:
    """Those whose declaration is awaited. One who can do nothing is not asked."""
    present = [s.creatures[who] for who in s.order]
    present = [c for c in present if c.up and not is_passed_over(s, c)]
    able = [c for c in present if longest_chain(s, c) > 0]
    # If nobody can act, asking them all keeps the rounds from running away.
    return [c.index for c in able or present if not c.declared]


def next_undeclared(s: State) -> int:
    """The first of those, or 0. Mostly it is found without working out everyone's chain."""
    for who in s.order:
        c = s.creatures[who]
        if not (c.declared or is_passed_over(s, c)) and longest_chain(s, c) > 0:
            return who
    waiting = undeclared(s)
    return waiting[0] if waiting else 0


def check_plan(s: State, c: Creature, plan: list[Command]) -> Refusal | None:
    """Only the first action can be judged now; the rest depend on what happens before them."""
    refusal = check(s, plan[0].copy()) if plan else None
    most = len(plan) if plan and plan[0].forced else longest_chain(s, c)
    if len(plan) > most and (refusal is None or refusal.code == "out-of-range"):
        message = f"{c.sheet.name} can chain {most} {'action' if most == 1 else 'actions'}."
        return Refusal("no-budget", message, limit_clause(s, c))
    return refusal


def declare(s: State, c: Creature, plan: list[Command]) -> None:
    c.plan, c.declared = plan, True
    if not c.hidden:
        s.offers = NO_OFFERS


def is_followed(s: State, c: Creature) -> bool:
    return bool(c.plan) and c.chained < longest_chain(s, c)


def postpone(c: Creature, f: Command, beat: int, after: int) -> None:
    """Put the command at the head of the chain, in place of the action that is under way."""
    f.values = f.values | {HELD_UNTIL: beat, HELD_FOR: after}
    c.plan = [f, *c.plan]
    c.chained -= 1


def due_in(s: State, c: Creature) -> int:
    """The first beat for the creature's next action; -1 while it waits for another to act."""
    values = c.plan[0].values
    if not values:
        return 0
    after = values.get(HELD_FOR, 0)
    return -1 if after and not s.creatures[after].chained else values.get(HELD_UNTIL, 0)


def open_beat(s: State) -> bool:
    """Judge everyone's next action on the state as it is now. False if there are none."""
    due = [due_in(s, s.creatures[who]) for who in s.order if s.creatures[who].plan]
    due = [beat for beat in due if beat >= 0]
    if not due:
        return False
    s.beat = max(s.beat + 1, min(due))
    frames: list[Command] = []
    for who in s.order:
        c = s.creatures[who]
        if c.plan and 0 <= due_in(s, c) <= s.beat:
            f = c.plan[0].copy()
            c.plan = c.plan[1:]
            refusal = judge(s, c, f)
            if refusal is None:
                frames.append(f)
            else:
                c.plan = NO_COMMANDS
                if s.talking and not c.gone:
                    text = f"{c.sheet.name}'s {f.deed.name} is dropped. {refusal.message}"
                    s.tell(f, text, refusal.rule).keep_to_side()
    stop_short(s, [f for f in frames if f.route.squares and s.creatures[f.me].at != NOWHERE])
    for f in frames:
        s.creatures[f.me].chained += 1
        if s.tally.detailed and f.action is not None:
            s.tally.taken[f.action.index] += 1
        pay(s, f, 1)
        s.note_had(f.me, f.deed.program)
        park(s, [f.start()], 0)
    if frames and s.talking:
        line = s.tell(None, f"Beat {s.beat}.", s.rules.beat_clause)
        line.keep_to_narrator()
    return True


def judge(s: State, c: Creature, f: Command) -> Refusal | None:
    refusal = check(s, f)
    if refusal is None and not f.forced and c.chained >= longest_chain(s, c):
        return Refusal("no-budget", "The chain can be no longer now.", limit_clause(s, c))
    return refusal


def stop_short(s: State, movers: list[Command]) -> None:
    """Moves that would end on one square all give way, until none clash."""
    while True:
        clashing = [f for f in movers if f.route.squares and clashes(s, f, movers)]
        if not clashing:
            return
        for f in clashing:
            f.route = f.route.shortened()
            if s.talking:
                s.tell(f, f"{s.name(f.me)} stops short.", s.rules.beat_clause)


def clashes(s: State, f: Command, movers: list[Command]) -> bool:
    c, end = s.creatures[f.me], f.route.squares[-1]
    height = f.route.heights[-1] if f.route.heights else 0
    for other in movers:
        if other is not f and other.route.squares:
            span = s.creatures[other.me].sheet.span
            if overlaps(s, end, c.sheet.span, other.route.squares[-1], span):
                theirs = other.route.heights[-1] if other.route.heights else 0
                if offset(height // FEET, c.sheet.span, theirs // FEET, span) == 0:
                    return True
    return bumps(s, c, end, True, height)


def park(s: State, stack: list[Pending], moment: int) -> None:
    """Keep the stack until its moment. Within a moment, stacks go in the order of initiative."""
    parked = Parked(stack, moment, place_in_order(s, stack[0].me))
    at = len(s.parked)
    for other in reversed(s.parked):
        if other.moment < moment or (other.moment == moment and other.place <= parked.place):
            break
        at -= 1
    s.parked.insert(at, parked)


def place_in_order(s: State, who: int) -> int:
    for place, other in enumerate(s.order):  # Compiled, `index` is several times as slow.
        if other == who:
            return place
    return 0


def resume(s: State) -> None:
    parked = s.parked.pop(0)
    s.stack, s.moment = parked.stack, parked.moment


def end_beats(s: State) -> None:
    s.stage, s.beat, s.moment = ROUND_OVER, 0, 0
    for who in s.order if s.talking else []:
        c = s.creatures[who]
        if c.plan and c.up:
            text = f"{c.sheet.name}'s {c.plan[0].deed.name} lapses, as the round ends."
            s.tell(c.plan[0], text, s.rules.beat_clause).keep_to_side()
    count_chains(s)
    announce_for(s, ROUND_END, 0)


def count_chains(s: State) -> None:
    if s.tally.detailed:
        for who in s.order:
            c = s.creatures[who]
            if c.declared:
                s.tally.chains[c.chained] = s.tally.chains.get(c.chained, 0) + 1
