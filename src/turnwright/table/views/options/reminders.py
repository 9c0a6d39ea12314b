"""What the narrator might forget, since play does not stop for it."""

from turnwright.model.knowledge import is_passed_over
from turnwright.model.state import DECLARE, TURN, State


def reminders(s: State) -> list[str]:
    """Of each hidden creature whose place in the order has come since the last turn."""
    if s.asking == DECLARE:
        waiting = [s.creatures[who] for who in s.order]
        return [
            f"{c.sheet.name} is hidden, and is not waited for. You can declare for it."
            for c in waiting
            if c.up and is_passed_over(s, c) and not c.plan
        ]
    if s.asking != TURN or s.current not in s.order:
        return []
    place = s.order.index(s.current)
    earlier = s.order[place + 1 :] * (s.round > 1) + s.order[:place]
    found = []
    for c in (s.creatures[who] for who in reversed(earlier) if s.creatures[who].up):
        if is_passed_over(s, c):
            found.append(f"{c.sheet.name} is hidden, and its place has come. You can act for it.")
        elif not c.bot:
            break
    return found[::-1]
