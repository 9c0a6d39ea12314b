"""all.order: places in the order that are no creature's, such as a lair's."""

from turnwright.model.state import Entry, State


def place_of(s: State, entry: Entry) -> int:
    """How many of the order go before it. It loses ties, and a fixed order has no counts."""
    if s.fixed_order:
        return s.order.index(entry.after) + 1 if entry.after in s.order else 0
    for place, who in enumerate(s.order):
        if s.creatures[who].initiative < entry.count:
            return place
    return len(s.order)


def come_up(s: State, who: int) -> None:
    """Remind the narrator of those that go before this creature; with 0, of all that are left."""
    limit = s.order.index(who) if who else len(s.order)
    due = [e for e in s.entries if e.round != s.round and place_of(s, e) <= limit]
    s.entries = [e.had_in(s.round) if e in due else e for e in s.entries]
    for e in due if s.talking else []:
        text = f"{e.name.capitalize()} comes up in the order, at {e.count}. {e.text}"
        s.tell(None, text.strip(), "all.order").keep_to_narrator()


def put(s: State, entry: Entry) -> None:
    """Add it, in place of any of its name. They are kept highest first."""
    others = [e for e in s.entries if e.name != entry.name]
    place = len([e for e in others if e.count >= entry.count])
    s.entries = [*others[:place], entry, *others[place:]]
