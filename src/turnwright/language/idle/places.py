"""The places of a rule set where expressions stand, and how facts flow between them.

A fact counts as there if any way of getting there could give it, so only what never has a value
is found.
"""

from collections.abc import Collection, Iterable

from msgspec import Struct, field
from msgspec.structs import replace

from turnwright.language.idle.words import SELF


class Place(Struct, eq=False):
    """The start of an action, an event, a procedure or the like."""

    about: str
    facts: set[str] = field(default_factory=set)
    # Where play goes from here, with the facts that are gained and lost on the way.
    onward: list[tuple["Place", frozenset[str], Collection[str]]] = field(default_factory=list)
    hints: dict[str, str] = field(default_factory=dict)  # Better ones than a fact's own.


class Here(Struct, frozen=True):
    """A point in a place, after the steps that come before it."""

    place: Place
    gained: frozenset[str] = frozenset()
    bound: frozenset[str] = frozenset()  # The author's own names, which hide the language's.
    procedure: str = ""

    def plus(self, facts: Iterable[str]) -> "Here":
        return replace(self, gained=self.gained.union(facts))

    def binding(self, *names: str) -> "Here":
        return replace(self, gained=self.gained.union(names), bound=self.bound.union(names))

    def lead(self, place: Place, lost: Collection[str] = ()) -> None:
        self.place.onward.append((place, self.gained, lost))

    @property
    def facts(self) -> set[str]:
        """All that can be there, once facts have spread; nothing if play never gets there."""
        return self.place.facts | self.gained if SELF in self.place.facts else set()


def spread(start: Place) -> None:
    waiting = {start: None}
    while waiting:
        # The one that has waited longest, which by then has gathered the most to pass on.
        del waiting[place := next(iter(waiting))]
        for other, gained, lost in place.onward:
            if new := (place.facts - other.facts).difference(lost) | (gained - other.facts):
                other.facts |= new
                waiting[other] = None
