"""Reading what `on` and `when` listen for."""

import re

from turnwright.engine.expressions.basics import COMPARISONS, And, Compare, Me
from turnwright.engine.expressions.creatures import MeleeReach, NewDistance, OldDistance
from turnwright.language.files.document import Fields
from turnwright.language.rules.book import Rulebook
from turnwright.language.rules.expressions import Bound, expression
from turnwright.language.rules.references import read_clause, read_needs
from turnwright.language.syntax import vocabulary as v
from turnwright.model import rules as r
from turnwright.model.rules import Listener, Number

ROLES = {name: role for role, name in enumerate(r.ROLE_NAMES)}
ROLE = re.compile(r"\s+(?=(?:by|against)\s)")


def group_of(book: Rulebook, cue: str) -> str:
    return next(iter(book.sections["cues"][cue].names("group")), cue)


def read_listeners(
    book: Rulebook,
    fields: Fields,
    clause: str,
    role: int,
    seen: tuple[str, ...] = (),
    bound: Bound | None = None,
) -> list[Listener]:
    """What `on` and `when` come to, with cues spread out into their events."""
    found: list[Listener] = []
    for word in fields.words("on"):
        name, *rest = ROLE.split(word.text().lower(), maxsplit=1)
        cues = () if name in book.events else book.sections["cues"]
        groups = {cue: group_of(book, cue) for cue in cues}
        name = word.like(name).choice([*book.events, *groups, *groups.values()], "event or cue")
        if name in book.events:
            own = ROLES[word.like(rest[0]).choice(ROLES, "role")] if rest else role
            found.append(Listener(book.events[name], own, clause))
            continue
        if rest:
            word.fail(f'the cue "{name}" already says whose event it is')
        for cue in (cue for cue in groups if name in (cue, groups[cue])):
            if cue in seen:
                word.fail(f"these cues loop: {' -> '.join([*seen, cue])}")
            book.grow(word)
            found += cued(book, cue, clause, seen)
    if test := expression(book, fields, "when", v.TRUTH, on_event=True, bound=bound):
        for listener in found:
            book.grow(fields["when"])
            listener.when = test if listener.when is None else And(listener.when, test)
    return found


def cued(book: Rulebook, cue: str, clause: str, seen: tuple[str, ...]) -> list[Listener]:
    fields = book.sections["cues"][cue]
    found = read_listeners(
        book, fields, read_clause(book, fields, clause), r.BY_ANYONE, (*seen, cue)
    )
    for listener in found:
        listener.cue = cue
        if fields.flag("once"):
            groups = [group_of(book, each) for each in book.sections["cues"]]
            listener.once = 1 + groups.index(group_of(book, cue))
    return found


def compile_cue(book: Rulebook, name: str, fields: Fields) -> None:
    cued(book, name, "", ())  # For its mistakes, in case nothing waits for it.
    if fields.flag("readiable"):
        book.rules.cues.append(name)


def register(book: Rulebook, listener: Listener, fields: Fields) -> None:
    event = listener.event
    listener.needs = listener.needs or read_needs(book, fields)
    event.listeners.append(listener)
    event.terrain += [word for word in listener.needs if word in r.TERRAIN]
    if listener.condition is not None:
        event.conditions |= listener.condition.bit
        book.rules.alerts.clear()
    elif not listener.needs or not set(listener.needs) <= set(r.TERRAIN):
        event.local &= listener.role == r.BY_ENEMY and wants_reach(book, listener)


def wants_reach(book: Rulebook, listener: Listener) -> bool:
    """Whether its `when` starts by wanting the mover within reach, or a fixed distance."""
    test = listener.when
    while isinstance(test, And):
        test = test.a
    distance = OldDistance if listener.event.index == r.LEAVING else NewDistance
    if not (isinstance(test, Compare) and isinstance(test.a, distance)):
        return False
    if COMPARISONS[test.operator] != "<=":
        return False
    if isinstance(test.b, Number):
        book.rules.earshot = max(book.rules.earshot, test.b.value)
        return True
    return isinstance(test.b, MeleeReach) and isinstance(test.b.a, Me)
