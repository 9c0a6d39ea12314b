"""Every command that an encounter's creatures might give, as one fixed list.

A learning agent needs a number to mean the same thing all through an episode, and for every
creature, so the list is made from the rule set's forms and not from what is legal now.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from turnwright.agents.core.newcomers import Cast
from turnwright.engine.choices import ITEM_SLOTS, SOME_DISTANCE, SOME_TIME, readiable
from turnwright.model import rules as r
from turnwright.model.sheets import ABILITY, ACTIVITY, AREA, ITEM, SPELL, WEAPON, Spec
from turnwright.model.state import State

TIMINGS = (r.ON_TURN, r.ANY_TIME, r.AS_REACTION)
# In the order of the engine's STEP_X and STEP_Y.
COMPASS = ("east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east")
KIND_OF_SLOT = {
    "WEAPON": WEAPON,
    "SPELL": SPELL,
    "ABILITY": ABILITY,
    "ACTIVITY": ACTIVITY,
    "AREA": AREA,
}
AMOUNTS = {"NUMBER": (1, 2, 3), "TIME": (SOME_TIME,), "DISTANCE": (SOME_DISTANCE,)}


@dataclass(frozen=True)
class Entry:
    """A command, with its thing given by name and its square by direction."""

    action: r.Action
    words: str
    said: tuple[str, ...] = ()
    target: int = 0  # A place in the cast.
    thing: str = ""
    several: bool = False  # The form takes a list of things.
    heading: int = -1
    site: int = -1  # On a map of zones, a place is given by name instead.
    rise: int = 0  # 1 for straight up, and -1 for straight down.
    far: bool = False  # As many squares as the creature's speed, instead of one.
    stat: str = ""
    skill: str = ""
    cue: str = ""
    amount: int = 0
    readies: r.Action | None = None
    to_foe: bool = False  # Only offered to the target's enemies.

    def adding(self, word: str, **fields: object) -> "Entry":
        return replace(self, words=f"{self.words} {word}", **fields)  # type: ignore[arg-type]


class Catalogue:
    def __init__(self, s: State, cast: Cast) -> None:
        self.s, self.cast = s, cast
        self.vertical = any(c.sheet.speeds or c.height for c in s.creatures)
        self.specs = {
            (s.things[item].spec.name, s.things[item].spec.kind): s.things[item].spec
            for c in s.creatures
            for item in c.things
        }
        found = [
            entry
            for action in s.rules.actions
            if action.timing in TIMINGS or (action.timing == r.AS_ACTIVITY and s.phase)
            for form in forms_of(action)
            for entry in self.expand(action, form)
        ]
        # Two forms may word one command.
        self.entries = list({replace(e, words=""): e for e in reversed(found)}.values())[::-1]

    def expand(self, action: r.Action, form: r.Form) -> list[Entry]:
        lead = "react " if action.timing == r.AS_REACTION else ""
        entries = [Entry(action, lead + action.name, tuple(form.flags))]
        for part in form.parts:
            entries = [filled for entry in entries for filled in self.fill(entry, part)]
        return entries

    def fill(self, entry: Entry, part: str) -> Iterator[Entry]:
        s = self.s
        if not part.isupper():
            yield entry.adding(part)
        if part in ("TARGET", "TARGETS", "READIED"):
            # Each needs a route. Steps lead anywhere, so only the usual shortcut is kept.
            to_foe = s.grid is not None and self.goes_by_the_foot(entry.action)
            for place, name in enumerate(self.cast.ids[1:], 1):
                yield entry.adding(name, target=place, to_foe=to_foe)
        if part in ("SQUARE", "READIED") and s.grid is not None:
            yield from self.squares(entry)
        if part in ITEM_SLOTS or part == "ITEMS":
            names = [spec.name for spec in self.specs.values() if suits(spec, part)]
            yield from [entry.adding(name, thing=name, several=part == "ITEMS") for name in names]
        elif part == "STAT":
            yield from [entry.adding(x.name, stat=x.name) for x in s.rules.stats if x.rolled]
        elif part == "SKILL":
            skills = sorted({skill for c in s.creatures for skill in c.sheet.skills})
            yield from [entry.adding(skill, skill=skill) for skill in skills]
        elif part == "TRIGGER":
            yield from [entry.adding(cue, cue=cue) for cue in s.rules.cues]
        elif part == "ACTION":
            actions = [f.action for f in readiable(s, 0) if f.action]
            yield from [entry.adding(a.name, readies=a.readied_as or a) for a in actions]
        elif part in AMOUNTS:
            yield from [entry.adding(str(n), amount=n) for n in AMOUNTS[part]]

    def squares(self, entry: Entry) -> Iterator[Entry]:
        """A step each way. A move that is paid for whole can also go as far as it may."""
        named = [spec for spec in self.specs.values() if spec.name == entry.thing]
        if named and not any(spec.shape or not (spec.solid or spec.aimed) for spec in named):
            return  # With no area it is aimed at creatures, unless it is a teleport or the like.
        action = entry.action
        grid = self.s.grid
        assert grid is not None
        if grid.sites is not None:
            yield from [entry.adding(site.word, site=n) for n, site in enumerate(grid.sites.all)]
            return
        ways = {COMPASS[n]: {"heading": n} for n in grid.layout.headings}
        if self.vertical and action.planned and any("HEIGHT" in f.parts for f in action.forms):
            ways |= {"up": {"rise": 1}, "down": {"rise": -1}}
        yield from [entry.adding(word, **way) for word, way in ways.items()]
        if action.performs or (action.planned and not self.goes_by_the_foot(action)):
            yield from [entry.adding(f"far {word}", far=True, **way) for word, way in ways.items()]

    def goes_by_the_foot(self, action: r.Action) -> bool:
        """Whether it is a move that can be taken a square at a time, at no more cost."""
        paid_for = getattr(action.planned, "budget", None) is not None
        return paid_for and not action.ways and not self.s.rules.simultaneous


def suits(spec: Spec, slot: str) -> bool:
    if slot == "SPELL" and spec.kind == ITEM:  # A wand may be cast.
        return spec.aimed or bool(spec.shape)
    if slot in KIND_OF_SLOT:
        return spec.kind == KIND_OF_SLOT[slot]
    return spec.solid


def forms_of(action: r.Action) -> list[r.Form]:
    """The forms worth a number: none that only adds an amount, or leaves out the weapon."""

    def slots(form: r.Form) -> set[str]:
        return {part for part in form.parts if part.isupper()}

    def is_redundant(form: r.Form, other: r.Form) -> bool:
        own, others = slots(form), slots(other)
        if form.flags != other.flags:
            return False
        if others < own:
            return own - others <= {"TIME", "DISTANCE", "HEIGHT"}
        return action.default_item is not None and own < others and others - own == {"WEAPON"}

    return [f for f in action.forms if not any(is_redundant(f, other) for other in action.forms)]
