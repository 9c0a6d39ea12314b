"""The one loop: run until something is awaited, take the answer, and run again."""

from typing import Final

from turnwright.engine import conditions, heights
from turnwright.engine.events import announce_for
from turnwright.engine.linking import program_for
from turnwright.engine.reactions import ask_reactors
from turnwright.engine.schedules import beats, between, meeting, order, phases, turns
from turnwright.model.frames import Pending, Run, Window
from turnwright.model.rules import FIGHT_START
from turnwright.model.state import OVER, RUNNING, RulesLoop, State

DEEPEST_STACK: Final = 300
MOST_PASSES: Final = 200_000  # Of the loop below, for one answer; more for each creature.


def run(s: State) -> None:
    """Play on until a prompt is up. A step that was waiting asks again, or takes its answer."""
    s.asking = RUNNING
    passes = MOST_PASSES + 2000 * len(s.order) + 50 * len(s.order) * s.repeats
    while s.asking == RUNNING:
        passes -= 1
        if s.dirty:
            conditions.settle(s)
        if len(s.later) > 0 and s.later[0].action is None:  # An effect has ended; it cannot wait.
            s.stack.append(s.later[0].copy())
            s.later = s.later[1:]
        if len(s.news) > 0:
            event, who = s.news[-1]  # The first is then on top of the stack.
            s.news = s.news[:-1]
            announce_for(s, event, who)
        elif len(s.stack) > 0:
            if passes < 0 or len(s.stack) > DEEPEST_STACK:
                raise RulesLoop(name_loop(s))
            work(s, s.stack[-1])
        elif passes < 0:
            raise RulesLoop("The rules loop: the rounds go by and nobody is ever asked to act.")
        elif len(s.later) > 0:
            f = s.later[0].copy()
            s.later = s.later[1:]
            if s.creatures[f.me].up:
                s.stack.append(f)
        elif len(s.parked) > 0:
            beats.resume(s)
        elif not (s.uneven and heights.drop(s)):
            advance(s)


def work(s: State, f: Pending) -> None:
    """Take what is on top of the stack as far as it goes by itself."""
    if isinstance(f, Run):
        run_steps(s, f)
    elif isinstance(f, Window):
        if not (s.fighting or s.phase):
            between.keep_peace(s, f)
        ask_reactors(s, f)
    else:
        s.stack.pop()


def run_steps(s: State, f: Run) -> None:
    linked = program_for(s.things[f.item].spec, f.program)
    stop = linked.onward[f.pc]
    while stop is not None:
        if stop.events != 0 and f.progress == 0 and (s.listening | s.alerted) & stop.events == 0:
            stop = stop.following
            continue
        f.pc = stop.place + 1
        if stop.step.run(s, f):
            return
        if s.dirty:
            conditions.settle(s)
            if s.later or len(s.news) > 0:
                return
        stop = stop.following if f.pc == stop.place + 1 else linked.onward[f.pc]
    s.pop()
    if f.returns:
        s.stack[-1].take_results(f)


def advance(s: State) -> None:
    if not s.fighting:
        advance_at_peace(s)
    elif s.stage == order.OPENING:
        order.open_fight(s)
    elif s.talking and s.outer_order and not s.phase and s.round > 0 and meeting.offer(s):
        return
    elif s.over and s.round > 0:
        if s.beat:
            beats.count_chains(s)
        if s.phase:
            phases.end_fight(s)
        else:
            s.asking, s.asked, s.rule = OVER, 0, "all.down"
    elif s.stage == order.OPENED:
        s.stage = order.NEW_ROUND
        announce_for(s, FIGHT_START, 0)
    elif s.rules.simultaneous:
        beats.advance(s)
    else:
        turns.advance(s)


def advance_at_peace(s: State) -> None:
    if between.carry_out(s):
        return
    if not s.phase:
        between.advance(s)
    elif s.phase_closing or not meeting.offer(s):
        phases.advance(s)


def name_loop(s: State) -> str:
    """Name the programs that keep setting each other off."""
    titles = [f.program.title for f in s.stack if isinstance(f, Run) and f.program.title]
    titles = [title for n, title in enumerate(titles) if n == 0 or title != titles[n - 1]]
    for start in range(len(titles) - 2, -1, -1):
        if titles[start] == titles[-1]:
            return f"The rules loop: {' -> '.join(titles[start:])}."
    return f"The rules loop: {' -> '.join([*titles[-1:], *titles[-1:]])}."


def drop_lost(s: State, lost: list[int]) -> None:
    """Drop what is under way for or against creatures that an edit has taken out."""
    for stack in [s.stack, *[parked.stack for parked in s.parked]]:
        dropped: list[bool] = []
        for index, f in enumerate(stack):
            # A window belongs to its event, whose maker may matter no longer.
            own = not isinstance(f, Window) and (f.me in lost or f.target in lost)
            follows = f.cause >= 0 and dropped[f.cause]
            called = index > 0 and isinstance(f, Run) and f.returns and dropped[index - 1]
            dropped.append(own or follows or called)
            if dropped[-1]:
                if isinstance(f, Run):
                    f.pc = len(f.program.steps)
                elif isinstance(f, Window):
                    f.next = len(f.reactors)
                f.success = f.critical = False
                f.cancelled = True
    s.later = [f for f in s.later if f.me not in lost or f.action is None]
    s.offers = [f for f in s.offers if f.me not in lost]
