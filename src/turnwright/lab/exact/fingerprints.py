"""Telling when two states have the same future, so that it need be followed only once."""

from collections.abc import Hashable
from typing import Any

from turnwright.model.frames import Command, Course, Occurrence, Parked, Run, Window
from turnwright.model.rules import Number, Term
from turnwright.model.state import UNSAVED, Creature, Effect, Former, State, Thing
from turnwright.saves.conversion import fields_of

_CHANGING = {
    Creature,
    Effect,
    Thing,
    Command,
    Run,
    Occurrence,
    Window,
    Parked,
    Course,
    Former,
    Term,
    Number,
}
_NESTED = {list, dict, *_CHANGING}


def fingerprint(s: State, start: State) -> Hashable:
    """Equal for two states that came from `start` only if nothing in them differs."""
    fields = [v for name, v in fields_of(s).items() if name not in UNSAVED and name != "things"]
    # Things are replaced, not changed, and there are many.
    known = len(start.things)
    things = [[n, t] for n, t in enumerate(s.things) if n >= known or t is not start.things[n]]
    return _frozen([fields, things])


def _frozen(value: Any) -> Hashable:
    kind = type(value)
    if kind is dict:
        return tuple(value.items())
    items = value if kind is list else fields_of(value).values()
    return tuple([(_frozen(v) if v else ()) if type(v) in _NESTED else v for v in items])
