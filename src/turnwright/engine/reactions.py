"""Asking those who can react to an event, one at a time, by their standing orders."""

from turnwright.board.grid import NOWHERE
from turnwright.engine.choices import ITEM_SLOTS, accepts, can_complete, completions
from turnwright.engine.events import blank_answer, is_mute, react, triggered_for
from turnwright.engine.mattering import first_that_matters, is_pointless
from turnwright.model.frames import Command, Occurrence, Window
from turnwright.model.rules import LEAVING, Listener
from turnwright.model.state import REACTION, Creature, State


def ask_reactors(s: State, window: Window) -> None:
    """Go on to the next who reacts or has to be asked. With none left, the window closes."""
    f, event = s.stack[window.cause], window.event
    # Nobody is asked about what will not now happen.
    actor = s.creatures[f.me]
    moved = event.index == LEAVING and not s.beat and f.origin not in (NOWHERE, actor.at)
    foiled = moved or (event.stops and not actor.up)
    while window.next < len(window.reactors) and not f.cancelled and not foiled:
        c = s.creatures[window.reactors[window.next]]
        if c.up and c.sheet.listeners[event.index] and consult(s, window, c):
            return
        window.next += 1
    s.stack.pop()


def consult(s: State, window: Window, c: Creature) -> bool:
    """Follow the creature's standing orders. True if it reacts, or has to be asked."""
    ask: Listener | None = None
    quiet: list[Listener] = []
    possible: list[Listener] = []
    for listener in triggered_for(s, window, c):
        f = blank_answer(s, window, c.index, listener)
        assert f.action is not None
        order = c.sheet.orders[f.action.index]
        if is_mute(c, listener) or not can_complete(s, f):
            continue
        possible.append(listener)
        if s.tally.detailed:
            s.tally.offered[f.action.index] += 1
        if not c.bot and is_needless(s, c, order, f):
            quiet.append(listener)
            continue
        if order == "always":
            choices = completions(s, f)
            if choices:
                aims = len(choices) > 1 and s.rules.asking.quiet and not c.bot
                best = first_that_matters(s, f) if aims else None
                react(s, window, best if best is not None and accepts(s, best) else choices[0])
                return True
        # A pause would give a hidden creature away, so the narrator claims its reactions.
        if (order == "quiet" or (c.hidden and not c.bot)) and c.index != s.insist:
            quiet.append(listener)
        elif ask is None:
            ask = listener
    if ask is not None:
        s.asking, s.asked, s.rule = REACTION, c.index, ask.clause
        s.on_offer = possible
        return True
    for listener in quiet:
        offer(s, window, c, listener)
    return False


def is_needless(s: State, c: Creature, order: str, f: Command) -> bool:
    """all.asking. One who always drops or steps aside means it, but would not waste a thing."""
    if order == "always":
        chooses = any(slot in ITEM_SLOTS for form in f.deed.forms for slot in form.slots)
        return chooses and is_pointless(s, f)
    return (order == "ask" or c.index == s.insist) and is_pointless(s, f)


def offer(s: State, window: Window, c: Creature, listener: Listener) -> None:
    """Keep a quiet reaction, with the event as it was, so that it can be claimed later."""
    event = s.stack[window.cause]
    record = Occurrence(event.me, event)
    record.cause, record.cue = -1, listener.cue
    record.answer = blank_answer(s, window, c.index, listener)
    s.offers = [record, *[old for old in s.offers if not same_offer(old, record)]]


def same_offer(a: Occurrence, b: Occurrence) -> bool:
    x, y = a.answer, b.answer
    return x is not None and y is not None and x.me == y.me and x.action is y.action
