"""The default bot's declaration, where everyone acts at once."""

from turnwright.bots.evaluate.candidates import HELD
from turnwright.bots.evaluate.kit import Kit, kit_of
from turnwright.bots.evaluate.matchups import Matchup, Prospect
from turnwright.bots.policies.turns import act
from turnwright.bots.tactics.approach import move_toward, stride_of
from turnwright.bots.tactics.targets import INDEX, NOBODY, next_target, squares_apart
from turnwright.engine import answers
from turnwright.engine.schedules.beats import longest_chain
from turnwright.model.frames import NO_COMMANDS, Command
from turnwright.model.state import Creature, State


def declare(s: State, c: Creature) -> None:
    kit = kit_of(s, c)
    plan = chain_from(s, c, kit, c.plan[0]) if act(s, c, kit) else NO_COMMANDS
    if answers.declare(s, c.index, plan) is not None:
        answers.declare(s, c.index, NO_COMMANDS)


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
