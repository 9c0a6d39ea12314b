"""Announcing events, and finding the triggers and reactions that answer them."""

from typing import Final

from turnwright.board.grid import NOWHERE
from turnwright.board.squares import is_near
from turnwright.engine import zones
from turnwright.engine.actions import begin, check
from turnwright.engine.choices import can_complete
from turnwright.engine.roster import is_ally, is_enemy, is_set_aside
from turnwright.engine.space import distance
from turnwright.engine.stats import under_terms
from turnwright.model.frames import NO_TERMS, Command, Frame, Occurrence, Pending, Run, Window
from turnwright.model.rules import (
    AGAINST_SELF,
    BY_ALLY,
    BY_ANYONE,
    BY_ENEMY,
    BY_OTHER,
    BY_SELF,
    LEAVING,
    Action,
    Event,
    Listener,
    Program,
    Terms,
)
from turnwright.model.state import Creature, State

PER_CREATURE: Final = 1 << 16  # Packs a creature and a listener's `once` into one number.


def is_heard(s: State, event: Event) -> bool:
    return (s.listening | s.alerted) & event.bit != 0


def is_overheard(s: State, event: Event) -> bool:
    """Whether anyone but its actor and its target might answer."""
    return (s.overheard | s.alerted) & event.bit != 0


def announce_for(s: State, index: int, who: int) -> bool:
    """Announce one of the schedule's events, which no action is making."""
    if not (s.listening | s.alerted) >> index & 1:
        return False
    event = s.rules.events[index]
    own = s.creatures[who].sheet.listening | s.creatures[0].sheet.listening | s.everywhere
    if not (own & event.bit or is_overheard(s, event)):
        return False
    f = Occurrence(who)
    s.stack.append(f)
    if announce(s, f, event):
        return True
    s.stack.pop()
    return False


def announce(s: State, f: Pending, event: Event) -> bool:
    """Stack up whatever answers the event, which the top frame makes. False if nothing does."""
    if not is_heard(s, event):
        return False
    if s.zoned and s.dirty:
        zones.update(s)
    actor = s.creatures[f.me]
    triggered: list[Run] | None = None
    reactive = False
    hearers = hearers_of(s, f, actor, event)
    for position in range(-1, len(hearers)):
        c = s.creatures[hearers[position] if position >= 0 else 0]
        if c.gone or not may_hear(s, c, event):
            continue
        for listener in c.sheet.listeners[event.index]:
            if not has_role(s, f, actor, c, listener):
                continue
            if listener.program is not None:
                triggered = add_triggered(s, f, c, listener, listener.program, triggered)
            elif not reactive and c.up and not is_mute(c, listener):
                reactive = holds(s, f, c, listener)
    if s.termed:
        triggered = add_own_triggers(s, f, event, triggered)
    if triggered is None and not reactive:
        return False
    window = Window(event, f.me, len(s.stack) - 1, reactors(s, actor, event, hearers))
    s.stack.append(window)
    if triggered is not None:
        f.reacted = True
        for frame in reversed(triggered):
            frame.cause = window.cause
            s.stack.append(frame)
    return True


def may_hear(s: State, c: Creature, event: Event) -> bool:
    if (c.sheet.listening | s.everywhere) & event.bit:
        return True
    return c.conditions != 0 and c.conditions & event.conditions != 0


def is_local(s: State, event: Event) -> bool:
    """Whether only those who have the mover in reach can answer this step."""
    return not s.alerted & event.bit and is_mostly_local(s, event)


def is_mostly_local(s: State, event: Event) -> bool:
    """The same, but for the bearers of conditions that listen for it."""
    if s.everywhere & event.bit:
        return False
    return event.local and not (s.rules.movement.riders_reach and s.present & s.rules.riding)


def hearers_of(s: State, f: Frame, actor: Creature, event: Event) -> list[int]:
    """Those in the order who might answer, and the actor. In a crowd, that is few of them."""
    if not is_overheard(s, event):
        return [who for who in s.order if who == f.me or who == f.target]
    at = f.origin if event.index == LEAVING else f.square
    if at == NOWHERE or not is_mostly_local(s, event):
        return s.order
    near: list[int] = []
    listening = s.present & event.conditions if s.alerted & event.bit else 0
    for who in s.order:
        c = s.creatures[who]
        is_asked = c is actor or c.conditions & listening != 0
        if is_asked or is_near(c.at, c.sheet.span, at, actor.sheet.span, s.earshot):
            near.append(who)
    return near


def is_mute(c: Creature, listener: Listener) -> bool:
    """Its standing order means that it is not asked, and a bot claims nothing afterwards."""
    action = listener.reaction
    order = "" if action is None else c.sheet.orders[action.index]
    return order == "never" or (order == "quiet" and c.bot != "")


def has_role(s: State, f: Frame, actor: Creature, c: Creature, listener: Listener) -> bool:
    condition = listener.condition
    if condition is not None and (c.conditions == 0 or not c.conditions & condition.bit):
        return False
    role = listener.role
    if role == BY_ENEMY:
        return is_enemy(c, actor)
    if role == BY_SELF:
        return c is actor
    if role == BY_ANYONE:
        return True
    if role == BY_ALLY:
        return is_ally(c, actor)
    if role == BY_OTHER:
        return c is not actor
    if role == AGAINST_SELF:
        return c.index == f.target
    return is_ally(c, s.creatures[f.target])


def holds(s: State, f: Frame, c: Creature, listener: Listener) -> bool:
    """The listener's `when`, judged on the event's own frame with the listener as self."""
    when = listener.when
    if when is None:
        return True
    me, actor, cue = f.me, f.actor, f.cue
    f.me, f.actor, f.cue = c.index, me, listener.cue
    result = when.num(s, f) != 0
    f.me, f.actor, f.cue = me, actor, cue
    return result


def add_triggered(
    s: State, f: Frame, c: Creature, listener: Listener, program: Program, found: list[Run] | None
) -> list[Run] | None:
    """Add a frame for the trigger: one for each effect that carries it, if it is a condition's."""
    origins = [(0, 0)]
    if listener.condition is not None:
        bit = listener.condition.bit
        origins = [
            (e.source, e.item)
            for e in s.effects
            if e.bearer == c.index and e.trait >= 0 and s.rules.conditions[e.trait].mask & bit
        ]
    before = f.source, f.kept
    seen: list[int] = []
    for source, kept in origins:
        f.source, f.kept = source, kept
        if kept not in seen and not s.has_had(c.index, program) and holds(s, f, c, listener):
            s.note_had(c.index, program)
            seen.append(kept)  # The same condition does not stack, unless different things gave it.
            frame = f.child(program)
            frame.action, frame.me, frame.actor = None, c.index, f.me
            frame.forced, frame.struck, frame.extra = False, False, NO_TERMS
            found = [frame] if found is None else [*found, frame]
    f.source, f.kept = before
    return found


def add_own_triggers(s: State, f: Frame, event: Event, found: list[Run] | None) -> list[Run] | None:
    """Add a frame for each trigger in an effect's terms. What one step applied is one effect."""
    seen: list[tuple[int, int, Terms]] = []
    for e in s.effects:
        terms, c = e.terms, s.creatures[e.bearer]
        if terms is None or c.gone or e.zone is not None or (e.bearer, e.item, terms) in seen:
            continue
        if is_set_aside(s, e):
            continue
        seen.append((e.bearer, e.item, terms))
        for listener in terms.listeners:
            program = listener.program
            if listener.event is event and program is not None:
                frame = under_terms(f, e).child(program)
                frame.actor, frame.cue = f.me, listener.cue
                if has_role(s, f, s.creatures[f.me], c, listener) and not s.has_had(
                    c.index, program
                ):
                    if listener.when is None or listener.when.num(s, frame):
                        s.note_had(c.index, program)
                        if s.talking and e.within and c.up:
                            s.tell(
                                None,
                                f"{c.sheet.name} is in the {zones.title_of(e)}.",
                                "all.zone",
                                c.index,
                            )
                        frame.action, frame.forced = None, False
                        frame.struck, frame.extra = False, NO_TERMS
                        found = [frame] if found is None else [*found, frame]
    return found


def reactors(s: State, actor: Creature, event: Event, hearers: list[int]) -> list[int]:
    """all.reactors: in turn order, starting after the one who triggered it."""
    start = hearers.index(actor.index) + 1 if actor.index in hearers else 0
    queue = hearers[start:] + hearers[:start]
    if not event.nearest_first:
        return queue
    ranked = [(distance(s, actor, s.creatures[who]), n, who) for n, who in enumerate(queue)]
    return [entry[2] for entry in sorted(ranked)]


def answer_to(s: State, event: Frame, cause: int, who: int, action: Action, cue: str) -> Command:
    """A reaction to the event, with no arguments yet."""
    f = Command(action, who)
    f.cause, f.actor, f.cue = cause, event.me, cue
    if action.performs:
        f.inner = readied_by(s, who, event.me)
    return f


def readied_by(s: State, who: int, actor: int) -> Command | None:
    """What the creature has readied, aimed at whoever set it off unless it names a target."""
    for e in s.effects:
        if e.bearer == who and e.inner is not None:
            inner = e.inner.copy()
            action = inner.action
            aimed = action is not None and any("TARGET" in " ".join(x.parts) for x in action.forms)
            if aimed and inner.target == 0 and is_enemy(s.creatures[who], s.creatures[actor]):
                inner.target = actor
            return inner
    return None


def triggered_for(s: State, window: Window, c: Creature) -> list[Listener]:
    """The creature's reactions whose trigger this is, whether or not it can pay for them."""
    f = s.stack[window.cause]
    actor = s.creatures[f.me]
    found: list[Listener] = []
    for listener in c.sheet.listeners[window.event.index]:
        action = listener.reaction
        if action is None or not has_role(s, f, actor, c, listener):
            continue
        if listener.once and c.index * PER_CREATURE + listener.once in f.asked:
            continue
        if action.combines and (c.index, action.program) in window.taken:
            continue
        if all(other.reaction is not action for other in found) and holds(s, f, c, listener):
            found.append(listener)
    return found


def blank_answer(s: State, window: Window, who: int, listener: Listener) -> Command:
    action = listener.reaction
    assert action is not None
    return answer_to(s, s.stack[window.cause], window.cause, who, action, listener.cue)


def move_on(s: State, window: Window) -> None:
    """The creature has answered, so this trigger is spent for it."""
    event = s.stack[window.cause]
    c = s.creatures[window.reactors[window.next]]
    for listener in triggered_for(s, window, c):
        if listener.once:
            event.asked = [*event.asked, c.index * PER_CREATURE + listener.once]
    window.next += 1


def react(s: State, window: Window, f: Command) -> None:
    if s.talking:
        for listener in triggered_for(s, window, s.creatures[f.me]):
            if listener.reaction is f.action:
                what = listener.event.title.word(s, s.stack[window.cause])
                s.tell(f, f"{s.name(f.me)} reacts, as {what}.", listener.clause)
    if f.deed.combines:
        window.taken = [*window.taken, (f.me, f.deed.program)]
    else:
        move_on(s, window)
    s.stack[window.cause].reacted = True
    begin(s, f)


def offered(s: State) -> list[Command]:
    """At a reaction prompt, each reaction that the creature could take, without arguments."""
    window = s.window()
    c = s.creatures[s.asked]
    blanks = [blank_answer(s, window, c.index, each) for each in triggered_for(s, window, c)]
    return [f for f in blanks if can_complete(s, f)]


def could_react(s: State, f: Frame, event: Event, c: Creature) -> bool:
    """Whether the creature could react to the event, were the top frame to make it.

    What it has readied is its secret, and what it may do at any time is no reason for a detour,
    unless it is aimed at someone.
    """
    actor = s.creatures[f.me]
    for listener in c.sheet.listeners[event.index]:
        action = listener.reaction
        if action is None or action.performs:
            continue
        if action.unprovoked and action.default_target is None:
            continue
        if has_role(s, f, actor, c, listener) and holds(s, f, c, listener):
            answer = answer_to(s, f, len(s.stack) - 1, c.index, action, listener.cue)
            if check(s, answer) is None:
                return True
    return False
