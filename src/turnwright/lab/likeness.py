"""Telling when two states have the same future, so that it need be followed only once."""

from collections.abc import Hashable
from typing import Any

from turnwright.engine.grid import Grid
from turnwright.engine.rules import Event, RuleSet
from turnwright.engine.state import UNSAVED, Creature, Effect, Frame, State, Thing
from turnwright.engine.steps.flow import Say
from turnwright.files.rules.vocabulary import NAMES
from turnwright.table.snapshots import fields_of

_CHANGING = {Creature, Effect, Frame, Thing}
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


def reads_totals(s: State) -> bool:
    """Whether any rule that could now run looks at a roll's numbers, not only at how it went.

    Rules are reached from the frames under way, and from each sheet and thing. An event's own
    list of listeners is passed over, for only those on a sheet can answer it.
    """
    readers = [NAMES[name].build() for name in ("total", "natural")]
    wanted = [(type(each), fields_of(each)) for each in readers]
    rules = s.rules
    waiting: list[Any] = [s, rules.conditions, rules.stats, rules.rolls, rules.budgets]
    seen: set[int] = set()
    while waiting:
        value = waiting.pop()
        if isinstance(value, list | tuple):
            waiting += value
        elif isinstance(value, dict):
            waiting += value.values()
        elif type(value).__module__.startswith("turnwright.engine") and id(value) not in seen:
            seen.add(id(value))
            if not isinstance(value, RuleSet | Event | Grid | Say):
                fields = fields_of(value) or {}
                if (type(value), fields) in wanted:
                    return True
                waiting += fields.values()
    return False
