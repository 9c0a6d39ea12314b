"""Which of the catalogue's commands a creature may give now. The engine judges each one."""

from turnwright.agents.catalogue import Entry
from turnwright.engine import answers
from turnwright.engine import rules as r
from turnwright.engine.actions import check, check_means, check_terms, intend
from turnwright.engine.grid import NOWHERE, square, x_of, y_of
from turnwright.engine.squares import STEP_X, STEP_Y
from turnwright.engine.state import (
    ACTIVITY,
    DECLARE,
    NO_NUMBERS,
    REACTION,
    TURN,
    Creature,
    Frame,
    Refusal,
    State,
)

PASS = 0  # Decline to react, or end a declaration. The catalogue is numbered from 1.
MOST_KEPT = 500  # Of the ways in which a creature's things have been arranged.
OFFERED = {
    TURN: (r.ON_TURN, r.ANY_TIME),
    DECLARE: (r.ON_TURN,),
    ACTIVITY: (r.AS_ACTIVITY,),
    REACTION: (r.AS_REACTION,),
}


class Group:
    """Commands of one creature that stand or fall by one cost, so that it is checked once."""

    def __init__(self, action: r.Action, blank: Frame) -> None:
        self.action = action
        self.blank = blank
        # Not if the way of paying may turn on the arguments, or a default has to be filled in.
        self.one_cost = all(way.when is None for way in action.ways)
        self.plain: list[tuple[int, int, Frame]] = []  # Number, target and command.
        self.placed: list[tuple[int, int, int, Frame]] = []  # Number, dx, dy and command.
        self.entries: list[tuple[int, Entry, int]] = []  # Number, entry and thing.


class Menu:
    """One creature's part of the catalogue, as frames that are ready to be checked.

    The frames that it returns are used again: `fresh` makes one that can be carried out.
    """

    def __init__(self, entries: list[Entry], c: Creature) -> None:
        self.who = c.index
        self.stride = max(2, c.sheet.stats[r.SPEED] // r.FEET)
        self.by_thing: dict[str, list[tuple[int, Entry]]] = {}
        for number, entry in enumerate(entries, 1):
            needs = entry.action.needs
            if entry.skill in ("", *c.sheet.skills) and (not needs or c.sheet.words & set(needs)):
                self.by_thing.setdefault(entry.thing, []).append((number, entry))
        self.things: list[int] | None = None
        self.ground: list[int] | None = None
        self.at_hand: tuple[int, ...] = ()
        self.made: dict[tuple[int, tuple[int, ...]], list[Group]] = {}
        self.commands: dict[tuple[int, int], Frame] = {}

    def groups(self, s: State) -> list[Group]:
        """Those for this prompt, and for what the creature has and what lies about."""
        things, ground = s.creatures[self.who].things, s.creatures[0].things
        if things is not self.things or ground is not self.ground:  # Replaced, never changed.
            about = [i for i in ground if s.things[i].loose or not s.things[i].spec.solid]
            self.things, self.ground = things, ground
            self.at_hand = (0, *sorted(about), *sorted(things))
        key = s.asking, self.at_hand
        if key not in self.made:
            if len(self.made) > MOST_KEPT:
                self.made.clear()
            self.made[key] = self.make_groups(s)
        return self.made[key]

    def make_groups(self, s: State) -> list[Group]:
        groups: dict[tuple[int, int, bool], Group] = {}
        offered = OFFERED[s.asking]
        for item in self.at_hand:
            for number, entry in self.by_thing.get(s.things[item].spec.name if item else "", ()):
                action = entry.action
                if action.timing not in offered:
                    continue
                priced = item if any(way.timed for way in action.ways) else 0
                defaulted = bool(
                    (action.default_item and not item)
                    or (action.default_target and not entry.target)
                )
                group = groups.get((action.index, priced, defaulted))
                if group is None:
                    group = Group(action, intend(action, self.who))
                    group.blank.item = priced
                    group.one_cost &= not defaulted
                    groups[action.index, priced, defaulted] = group
                f = self.commands.get((number, item))
                if f is None:
                    f = self.commands[number, item] = worded(group.blank, entry, item)
                group.entries.append((number, entry, item))
                if entry.heading < 0:
                    group.plain.append((number, entry.target, f))
                else:
                    group.placed.append((number, *self.offset(entry), f))
        return list(groups.values())

    def offset(self, entry: Entry) -> tuple[int, int]:
        length = self.stride if entry.far else 1
        return STEP_X[entry.heading] * length, STEP_Y[entry.heading] * length

    def actions(self, s: State, known: list[bool]) -> dict[int, Frame | None]:
        """The commands that would be accepted, by number. This is most of a step's time."""
        found: dict[int, Frame | None] = {}
        at = s.creatures[self.who].at
        s.depth += 1  # Only asking: a route need not be the safest of its length.
        for group in self.groups(s):
            judge, way = check_whole, -1
            if group.one_cost:
                paid = group.blank.copy()
                if check_means(s, paid) is not None:
                    continue
                judge, way = check_terms, paid.way
            for number, target, f in group.plain:
                f.way = way
                if known[target] and judge(s, f) is None:
                    found[number] = f
            for number, dx, dy, f in group.placed:
                f.way = way
                f.square = there = shifted(s, at, dx, dy)
                if there != NOWHERE and judge(s, f) is None:
                    found[number] = f
        s.depth -= 1
        return found

    def links(self, s: State, known: list[bool], chain: list[Frame]) -> dict[int, Frame | None]:
        """What can follow in a declared chain. The rules judge it only when its beat comes."""
        found: dict[int, Frame | None] = {}
        moves = [f for f in chain if f.action and f.action.planned and f.square != NOWHERE]
        at = moves[-1].square if moves else s.creatures[self.who].at
        for group in self.groups(s):
            for number, target, f in group.plain:
                if known[target]:
                    found[number] = f
            for number, dx, dy, f in group.placed:
                f.square = there = shifted(s, at, dx, dy)
                if there != NOWHERE:
                    found[number] = f
        return found

    def reactions(self, s: State, known: list[bool]) -> dict[int, Frame | None]:
        found: dict[int, Frame | None] = {}
        at = s.creatures[self.who].at
        for group in self.groups(s):
            blank = answers.triggered(s, self.who, group.action)
            if blank is None:
                continue
            for number, entry, item in group.entries:
                f = worded(blank, entry, item)
                if entry.heading >= 0:
                    f.square = shifted(s, at, *self.offset(entry))
                    if f.square == NOWHERE:
                        continue
                if group.action.performs and (f.target or entry.heading >= 0):
                    if f.inner is None or not takes(f.inner, "TARGET" if f.target else "SQUARE"):
                        continue
                    f.inner = f.inner.copy()
                    f.inner.target, f.inner.square = f.target, f.square
                    f.target, f.square = 0, NOWHERE
                if known[entry.target] and check(s, f) is None:
                    found[number] = f
        return found


def check_whole(s: State, f: Frame) -> Refusal | None:
    return check(s, f.copy())


def fresh(command: Frame) -> Frame:
    """A copy to carry out. The engine settles its cost and its route when it is given."""
    f = command.copy()
    f.way, f.path, f.costs = -1, NO_NUMBERS, NO_NUMBERS
    return f


def takes(f: Frame, slot: str) -> bool:
    forms = f.action.forms if f.action else []
    return any(part.startswith(slot) for form in forms for part in form.parts)


def worded(blank: Frame, entry: Entry, item: int) -> Frame:
    """The entry as a frame, but for its square."""
    f = blank.copy()
    f.said, f.target, f.item, f.amount = list(entry.said), entry.target, item, entry.amount
    f.stat, f.skill, f.cue = entry.stat, entry.skill, entry.cue or f.cue
    if entry.several:
        f.items = [item]
    if entry.readies is not None:
        f.inner = intend(entry.readies, f.me)
    return f


def shifted(s: State, at: int, dx: int, dy: int) -> int:
    grid = s.grid
    if grid is None or at == NOWHERE:
        return NOWHERE
    x, y = x_of(at) + dx, y_of(at) + dy
    return square(x, y) if 0 <= x < grid.width and 0 <= y < grid.height else NOWHERE
