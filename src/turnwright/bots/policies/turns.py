"""Straight-ahead play: the charge bot's next command on its turn, or the first of a chain.

It is written for speed. The usual turn looks up what was learned in advance, builds one frame
for each command, and is refused nothing.
"""

from typing import Final

from mypy_extensions import i64

from turnwright.bots.evaluate.candidates import HELD
from turnwright.bots.evaluate.kit import Kit, kit_of
from turnwright.bots.evaluate.matchups import Matchup, Prospect
from turnwright.bots.policies.searching import search
from turnwright.bots.tactics.approach import close_in, step_up, stride_of
from turnwright.bots.tactics.aptness import is_able, is_apt, is_under_way
from turnwright.bots.tactics.areas import Blast, best_blast
from turnwright.bots.tactics.commands import MOST_COMMANDS, attempt, attempt_any, attempt_candidate
from turnwright.bots.tactics.hazards import step_out
from turnwright.bots.tactics.support import recover, support
from turnwright.bots.tactics.targets import (
    INDEX,
    NOBODY,
    is_engaged,
    is_walled_off,
    next_target,
    squares_apart,
)
from turnwright.engine.things import can_afford
from turnwright.model.state import DECLARE, ENDING, TURN, Creature, State

MOST_TARGETS: Final = 4  # How many enemies are tried, when the first can be got at in no way.
# As its count of commands: a crowd has stopped it short, so it looks for no other way this turn.
HEMMED: Final = MOST_COMMANDS - 12
# What comes of trying to strike.
IDLE: Final = 0
ACTED: Final = 1
BALKED: Final = 2  # There was no getting nearer, so a second search would be wasted.


def take_turn(s: State, c: Creature) -> None:
    """Give one command, which may be to end the turn."""
    kit = kit_of(s, c)
    if c.chained < MOST_COMMANDS and (act(s, c, kit) or (s.zoned and step_out(s, c, kit))):
        c.chained += 1
        if len(s.stack) == 1 and s.stack[0].route.hemmed and not s.zoned:
            c.chained = max(c.chained, HEMMED)
    else:
        end_turn(s, c, kit)


def end_turn(s: State, c: Creature, kit: Kit) -> None:
    ending = kit.ending
    if ending is not None and kit.just_ends and not (s.talking or s.offers) and ending.is_open(c):
        c.turn, taken = ENDING, s.tally.taken  # It is two in five of a simulation's commands.
        if s.tally.detailed:
            taken[ending.action.index] = taken[ending.action.index] + 1
    elif ending is None or not attempt(s, ending.command(c.index, 0)):
        c.turn = ENDING  # A rule set that leaves no way to end a turn must not hang the table.


def act(s: State, c: Creature, kit: Kit) -> bool:
    if c.conditions != 0 and recover(s, c, kit, False):
        return True
    able = is_able(c, kit)
    if not able and not kit.aids and is_engaged(s, c):
        return False
    rank = next_target(s, c, kit.range, -1)
    if rank == NOBODY:
        return search(s, c, kit)
    if kit.aids and support(s, c, kit):
        return True
    tries: i64 = MOST_TARGETS
    stuck = False
    first = target = s.creatures[rank & INDEX]
    while True:
        matchup = kit.against(s, c, target)
        apart = squares_apart(s, c, target)
        walled = is_walled_off(s, c, target)
        outcome = strike(s, c, kit, target, matchup, apart, walled) if able else IDLE
        if outcome == ACTED:
            return True
        placed = apart <= matchup.range and not walled
        if placed and not able:
            return False
        if not placed and outcome == IDLE and matchup.prospects:
            if c.chained < HEMMED and close_in(s, c, kit, target, matchup.range):
                return True
        tries -= 1 if placed else 2  # A way through a crowd is dear to look for.
        rank = next_target(s, c, kit.range, rank) if able and tries > 0 else NOBODY
        stuck = stuck or (target is first and outcome == BALKED)
        if rank == NOBODY:
            stuck = stuck and c.conditions == 0 and s.asking == TURN and not (s.zoned or kit.aids)
            if not (able and make_do(s, c, kit, first)):
                return False
            if stuck and kit.range == 1:  # On guard, it would only look for the same way again.
                c.chained = MOST_COMMANDS
            return True
        target = s.creatures[rank & INDEX]


def make_do(s: State, c: Creature, kit: Kit, target: Creature) -> bool:
    """Nothing could be struck. It may be the dark, so get closer; else get free, or take guard."""
    fresh = c.chained == 0 and squares_apart(s, c, target) > 1
    if fresh and kit.range > 1 and close_in(s, c, kit, target, 1):
        return True
    return (c.conditions != 0 and recover(s, c, kit, True)) or attempt_any(s, c, kit.guards)


def strike(
    s: State, c: Creature, kit: Kit, target: Creature, matchup: Matchup, apart: i64, walled: bool
) -> int:
    """Make the best strike that can be made from here, or move to make it."""
    blast = choose_blast(s, c, kit, matchup) if matchup.areas else None
    undrawn: Prospect | None = None
    stride: i64 = -1
    outcome = IDLE
    for prospect in matchup.singles:
        candidate = prospect.candidate
        if apart < prospect.nearest or not candidate.is_open(c):
            continue
        if blast is not None and blast.worth > prospect.worth:
            break
        if not prospect.simple and not is_apt(s, c, target, matchup, prospect, False):
            continue
        here = apart <= prospect.farthest and not walled
        if not here:
            if stride < 0:
                stride = stride_of(s, c, kit) if c.chained < HEMMED else 0
            if stride == 0 or apart - prospect.farthest > stride:
                continue
        if prospect.gripped and s.things[candidate.item].held != (candidate.grip == HELD):
            if here and undrawn is None and candidate.draws:
                undrawn = prospect
            continue
        if undrawn is not None and draw(s, c, undrawn, prospect.worth):
            return ACTED
        if not here:
            if step_up(s, c, kit, target, prospect.farthest):
                return ACTED
            stride, outcome = 0, BALKED
        elif attempt_candidate(s, c, candidate, candidate.command(c.index, target.index)):
            return ACTED
    if blast is not None and attempt_candidate(s, c, blast.prospect.candidate, blast.command):
        return ACTED
    return ACTED if undrawn is not None and draw(s, c, undrawn, 0) else outcome


def choose_blast(s: State, c: Creature, kit: Kit, matchup: Matchup) -> Blast | None:
    best: Blast | None = None
    for prospect in matchup.areas:
        candidate = prospect.candidate
        if candidate.is_open(c) and can_afford(s, c, candidate.item):
            blast = best_blast(s, c, kit, prospect)
            if blast is None or (candidate.limited and blast.worth <= matchup.steady):
                continue
            if prospect.long and is_under_way(s, c, candidate):
                blast.worth *= candidate.spec.length
            if best is None or blast.worth > best.worth:
                best = blast
    return best


def draw(s: State, c: Creature, wanted: Prospect, otherwise: int) -> bool:
    """Take a better weapon in hand, if that is worth the blow that it may cost."""
    for candidate in wanted.candidate.draws:
        dear = s.asking == DECLARE or candidate.slots & wanted.candidate.slots != 0
        worth = wanted.worth // 2 if dear else wanted.worth
        if worth > otherwise and candidate.is_open(c) and attempt(s, candidate.command(c.index, 0)):
            return True
    return False
