"""A bot's declaration, where everyone acts at once."""

from turnwright.bots.evaluate.candidates import HELD
from turnwright.bots.evaluate.kit import Kit, kit_of
from turnwright.bots.evaluate.matchups import Matchup, Prospect
from turnwright.bots.policies import planning, turns
from turnwright.bots.policies.searching import search
from turnwright.bots.tactics.approach import move_toward, stride_of
from turnwright.bots.tactics.footing import safer_place
from turnwright.bots.tactics.support import recover
from turnwright.bots.tactics.targets import INDEX, NOBODY, next_target, squares_apart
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
        acted = planning.pick(turn) or turns.act(s, c, kit)
        submit(s, c, improve(turn, chain_from(s, c, kit, c.plan[0]), doomed) if acted else [])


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
    target = s.creatures[first.target]
    if target.team == c.team or not target.up:
        rank = next_target(s, c, kit.range, -1)
        target = s.creatures[0 if rank == NOBODY else rank & INDEX]
    if most < 2 or target.index == 0:
        return plan
    apart = squares_apart(s, c, target)
    moving = kit.walking is not None and first.action is kit.walking.action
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
