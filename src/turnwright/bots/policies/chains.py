"""A bot's declaration, where everyone acts at once."""

from turnwright.board.grid import NOWHERE
from turnwright.bots.evaluate.candidates import HELD
from turnwright.bots.evaluate.kit import Kit, kit_of
from turnwright.bots.evaluate.matchups import Matchup, Prospect
from turnwright.bots.policies import planning, turns
from turnwright.bots.policies.searching import search
from turnwright.bots.tactics.approach import move_toward, own_share, step_up, stride_of
from turnwright.bots.tactics.aptness import is_able
from turnwright.bots.tactics.commands import attempt
from turnwright.bots.tactics.footing import safer_place
from turnwright.bots.tactics.support import recover
from turnwright.bots.tactics.targets import (
    INDEX,
    NOBODY,
    is_engaged,
    next_target,
    squares_apart,
    walk_to,
)
from turnwright.bots.tactics.turn import Turn
from turnwright.dice.odds import CERTAIN
from turnwright.engine import answers
from turnwright.engine.schedules.beats import longest_chain
from turnwright.model.frames import NO_COMMANDS, Command
from turnwright.model.state import Creature, State


def declare_straight(s: State, c: Creature) -> None:
    kit = kit_of(s, c)
    submit(s, c, chain_from(s, c, kit, c.plan[0]) if turns.act(s, c, kit) else NO_COMMANDS)


def declare(s: State, c: Creature) -> None:
    """It opens as it would a turn, but allows for the blows that its friends have declared."""
    kit = kit_of(s, c)
    turn = planning.size_up(s, c, kit)
    if turn is None:
        submit(s, c, c.plan[:1] if search(s, c, kit) else NO_COMMANDS)
    elif c.conditions != 0 and recover(s, c, kit, False):
        submit(s, c, chain_from(s, c, kit, c.plan[0]))
    else:
        doomed = turn.stakes.doomed = declared_harm(s, c)
        # A move takes a whole link, and may break the chain, so it never comes before a blow.
        stride, turn.stride = turn.stride, 0
        acted = (
            planning.pick(turn, is_able(c, kit))
            or lie_in_wait(turn)
            or press_on(turn)
            or turns.act(s, c, kit)
        )
        turn.stride = stride
        submit(s, c, improve(turn, chain_from(s, c, kit, c.plan[0]), doomed) if acted else [])


def lie_in_wait(turn: Turn) -> bool:
    """Hold a blow for one who is likely to come within reach in the first beat."""
    s, c, kit, delay = turn.s, turn.c, turn.kit, turn.kit.delay
    if delay is None or turn.shoots or c.at == NOWHERE:
        return False
    for e in turn.enemies:
        theirs, blow = kit_of(s, e), kit.against(s, c, e).close
        rank = next_target(s, e, theirs.range, -1)
        if blow is None or theirs.range > 2 or rank == NOBODY or rank & INDEX != c.index:
            continue
        between = int(walk_to(s, c, e)) + 1 - blow.farthest
        if 0 < between <= stride_of(s, e, theirs) and own_share(s, c, e, between) < between:
            f = Command(delay, c.index)
            f.inner = blow.candidate.command(c.index, e.index)
            return attempt(s, f)
    return False


def press_on(turn: Turn) -> bool:
    """Go all the way to an enemy who is busy with another, and so will not come."""
    s, c = turn.s, turn.c
    if turn.shoots or c.at == NOWHERE or turn.pressed:
        return False
    for e in turn.enemies:
        if walk_to(s, c, e) + 1 - turn.range <= stride_of(s, c, turn.kit) and is_engaged(s, e):
            return step_up(s, c, turn.kit, e, turn.range, False)
    return False


def submit(s: State, c: Creature, plan: list[Command]) -> None:
    if answers.declare(s, c.index, plan) is not None:
        answers.declare(s, c.index, NO_COMMANDS)


def declared_harm(s: State, c: Creature) -> dict[int, int]:
    """By enemy. Only the first of a chain is sure to be tried, so only that counts."""
    doomed: dict[int, int] = {}
    for friend in s.creatures:
        if friend.team == c.team and friend.declared and friend.plan:
            f = friend.plan[0]
            p = strike_of(s, friend, f)
            if p is not None:
                doomed[f.target] = doomed.get(f.target, 0) + p.harm
    return doomed


def strike_of(s: State, c: Creature, f: Command) -> Prospect | None:
    e = s.creatures[f.target]
    if e.up and e.team != c.team:
        for p in kit_of(s, c).against(s, c, e).singles:
            if p.candidate.action is f.action and p.candidate.item in (0, f.item):
                return p
    return None


def improve(turn: Turn, plan: list[Command], doomed: dict[int, int]) -> list[Command]:
    """Turn on another once the target is likely to have fallen, and back off from a blade."""
    s, c, kit = turn.s, turn.c, turn.kit
    first = strike_of(s, c, plan[0])
    if first is None or len(plan) < 2:
        return plan
    for index, f in enumerate(plan):
        p = strike_of(s, c, f)
        if p is None:
            continue
        # A later link is tried only if the one before has gone well, and so has hit.
        if index and doomed.get(f.target, 0) >= s.creatures[f.target].hp * CERTAIN:
            near = [e for e in turn.enemies if p.nearest <= squares_apart(s, c, e) <= p.farthest]
            worths = [(-turn.stakes.of_harm(e, p.harm), e.index) for e in near]
            f = plan[index] = p.candidate.command(c.index, min(worths)[1] if worths else f.target)
        landed = p.harm * CERTAIN // p.odds if p.odds else p.harm
        doomed[f.target] = doomed.get(f.target, 0) + landed
    move = safer_place(turn, first.farthest) if turn.shoots and kit.picks_squares else None
    return plan if move is None else [*plan[:-1], move]


def chain_from(s: State, c: Creature, kit: Kit, first: Command) -> list[Command]:
    """The first action, then the moves that are still needed, and then blows to the chain's end."""
    plan = [first]
    most = longest_chain(s, c)
    target = s.creatures[(first.inner or first).target]
    if target.team == c.team or not target.up:
        rank = next_target(s, c, kit.range, -1)
        target = s.creatures[0 if rank == NOBODY else rank & INDEX]
    if most < 2 or target.index == 0:
        return plan
    apart = squares_apart(s, c, target)
    moving = kit.walking is not None and first.action is kit.walking.action
    apart = 1 if first.inner is not None else apart  # It waits until the other has come.
    blow = blow_for(s, kit.against(s, c, target), first, 1 if moving else apart)
    if blow is None:
        return plan
    stride = stride_of(s, c, kit)
    between = apart - blow.farthest - (stride if moving else 0)
    # One who is as near as this will most likely have come the rest of the way.
    met = stride_of(s, target, kit_of(s, target)) if between > 0 and kit.range <= 2 else 0
    while between > met and stride > 0 and len(plan) < most:
        plan.append(move_toward(c, kit, target, blow.farthest))
        between -= stride + met
    while len(plan) < most:
        plan.append(blow.candidate.command(c.index, target.index))
    return plan


def blow_for(s: State, matchup: Matchup, first: Command, apart: int) -> Prospect | None:
    """The best blow that never runs out, with what will be in hand after the first action."""
    found: Prospect | None = None
    for prospect in matchup.mainstays:
        candidate = prospect.candidate
        if candidate.grip != HELD or s.things[candidate.item].held or first.item == candidate.item:
            if prospect.nearest <= apart <= prospect.farthest:
                return prospect
            found = found or prospect
    return found
