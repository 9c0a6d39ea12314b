"""all.order: places in the order that are no creature's, such as a lair's."""

from turnwright.engine.events import announce_for, is_heard
from turnwright.model.state import Entry, State


def place_of(s: State, entry: Entry) -> int:
    """How many of the order go before it. It loses ties, and a fixed order has no counts."""
    if s.fixed_order:
        return s.order.index(entry.after) + 1 if entry.after in s.order else 0
    for place, who in enumerate(s.order):
        if s.creatures[who].initiative < entry.count:
            return place
    return len(s.order)


def come_up(s: State, who: int) -> bool:
    """Bring up those that go before this creature; with 0, all that are left.

    One that is an event of the rules is announced, and of any other the narrator is reminded.
    True if something answers, so that the rest must wait.
    """
    limit = s.order.index(who) if who else len(s.order)
    for due in [e for e in s.entries if e.round != s.round and place_of(s, e) <= limit]:
        s.entries = [e.had_in(s.round) if e is due else e for e in s.entries]
        heard = [e for e in s.rules.counted if e.name == due.name and is_heard(s, e)]
        if s.talking and (due.text or not heard):
            text = f"{due.name.capitalize()} comes up in the order, at {due.count}. {due.text}"
            s.tell(None, text.strip(), "all.order").keep_to_narrator()
        if heard and announce_for(s, heard[0].index, 0):
            return True
    return False


def enter_events(s: State) -> None:
    """Give a place to each event with a count that someone in this game answers."""
    for event in s.rules.counted:
        if is_heard(s, event) and all(e.name != event.name for e in s.entries):
            put(s, Entry(event.name, event.count, ""))


def put(s: State, entry: Entry) -> None:
    """Add it, in place of any of its name. They are kept highest first."""
    others = [e for e in s.entries if e.name != entry.name]
    place = len([e for e in others if e.count >= entry.count])
    s.entries = [*others[:place], entry, *others[place:]]
