"""Which of the catalogue's commands a creature may give now. The engine judges each one."""

from typing import Final

from turnwright.agents.core.catalogue import Entry
from turnwright.board.grid import NOWHERE, x_of, y_of
from turnwright.board.layouts import square_at
from turnwright.board.squares import STEP_X, STEP_Y
from turnwright.engine import answers
from turnwright.engine.actions import check, check_means, check_terms, could_be_met
from turnwright.engine.roster import is_enemy
from turnwright.model import rules as r
from turnwright.model.frames import NO_ROUTE, Command
from turnwright.model.knowledge import has_seen
from turnwright.model.movement import HEIGHT_ASKED
from turnwright.model.state import ACTIVITY, DECLARE, REACTION, TURN, Creature, State

PASS: Final = 0  # Decline to react, or end a declaration. The catalogue is numbered from 1.
OFFERED: Final = {
    TURN: [r.ON_TURN, r.ANY_TIME],
    DECLARE: [r.ON_TURN],
    ACTIVITY: [r.AS_ACTIVITY],
    REACTION: [r.AS_REACTION],
}


class Cost:
    """What many commands have to pay alike, so that it is checked once for them all."""

    def __init__(self, blank: Command) -> None:
        self.blank = blank
        self.checked = 0  # The last time that it was, by the menu's count.
        self.affordable = False
        self.way = -1


class Choice:
    """An entry of the catalogue, for one creature and one thing."""

    def __init__(self, number: int, entry: Entry, f: Command, stride: int) -> None:
        self.number = number
        self.entry = entry
        self.f = f
        self.placed = entry.heading >= 0 or entry.rise != 0 or entry.site >= 0
        self.length = length = stride if entry.far else 1
        self.dx = STEP_X[entry.heading] * length if entry.heading >= 0 else 0
        self.dy = STEP_Y[entry.heading] * length if entry.heading >= 0 else 0
        self.rise = entry.rise * length * r.FEET

    def aim(self, s: State, f: Command, at: int, known: list[bool]) -> bool:
        """Give the frame its square. False if that or the target is not known to be there."""
        if not self.placed:
            return known[f.target]
        grid = s.grid
        if grid is None or at == NOWHERE:
            return False
        if grid.squared or not (self.dx or self.dy):
            f.square = square_at(x_of(at) + self.dx, y_of(at) + self.dy)
        else:
            f.square = grid.layout.toward(at, self.entry.heading, self.length)
        if self.entry.site >= 0:
            f.square = self.entry.site
        if not grid.contains(f.square):
            return False
        if self.rise:
            f.values = {HEIGHT_ASKED: s.creatures[f.me].height + self.rise}
        return has_seen(s, f.square, s.creatures[f.me].sheet.side)


class Group:
    """Choices of one action and one thing. With no `cost`, each has to be priced by itself."""

    def __init__(self, action: r.Action, cost: Cost | None) -> None:
        self.action = action
        self.cost = cost
        self.choices: list[Choice] = []


class Menu:
    """One creature's part of the catalogue, as frames that are ready to be checked.

    The frames that it returns are used again: `fresh` makes one that can be carried out.
    """

    def __init__(self, entries: list[Entry], s: State, c: Creature) -> None:
        self.who = c.index
        self.stride = max(2, c.sheet.stats[r.SPEED] // r.FEET)
        self.entries: dict[str, list[tuple[int, Entry]]] = {}  # By the name of their thing.
        for index, entry in enumerate(entries):
            if is_for(s, c, entry):
                self.entries.setdefault(entry.thing, []).append((index + 1, entry))
        self.made: dict[tuple[int, int], list[Group]] = {}  # By prompt and thing.
        self.costs: dict[tuple[int, int], Cost] = {}  # By action and thing.
        self.checks = 0

    def groups(self, s: State) -> list[Group]:
        """Those for this prompt, and for what lies about and what the creature has."""
        found = self.groups_for(s, 0).copy()
        for item in s.creatures[0].things:
            if s.things[item].loose or not s.things[item].spec.solid:
                found.extend(self.groups_for(s, item))
        for item in s.creatures[self.who].things:
            found.extend(self.groups_for(s, item))
        return found

    def groups_for(self, s: State, item: int) -> list[Group]:
        found = self.made.get((s.asking, item))
        if found is not None:
            return found
        groups: dict[tuple[int, Cost | None], Group] = {}
        for number, entry in self.entries.get(s.things[item].spec.name if item else "", []):
            action = entry.action
            if action.timing in OFFERED[s.asking] or (action.unprovoked and s.asking == TURN):
                f = worded(Command(action, self.who), entry, item)
                cost = self.cost_of(action, f)
                group = groups.setdefault((action.index, cost), Group(action, cost))
                group.choices.append(Choice(number, entry, f, self.stride))
        found = self.made[s.asking, item] = list(groups.values())
        return found

    def cost_of(self, action: r.Action, f: Command) -> Cost | None:
        """None if a default must be filled in, or the way of paying may turn on the arguments."""
        if (action.default_item and not f.item) or (action.default_target and not f.target):
            return None
        if any(way.when is not None for way in action.ways):
            return None
        blank = Command(action, self.who)
        blank.item = f.item if any(way.timed for way in action.ways) else 0
        return self.costs.setdefault((action.index, blank.item), Cost(blank))

    def actions(self, s: State, known: list[bool]) -> dict[int, Command | None]:
        """The commands that would be accepted, by number. This is most of a step's time."""
        found: dict[int, Command | None] = {}
        at = s.creatures[self.who].at
        self.checks += 1
        s.depth += 1  # As in any trial, routes are then found without weighing what they provoke.
        for group in self.groups(s):
            cost = group.cost
            if cost is None:
                for choice in group.choices:
                    if choice.aim(s, choice.f, at, known) and check(s, choice.f.copy()) is None:
                        found[choice.number] = choice.f
                continue
            if cost.checked != self.checks:
                paid = cost.blank.copy()
                cost.affordable = check_means(s, paid) is None
                cost.checked, cost.way = self.checks, paid.way
            if cost.affordable and could_be_met(s, group.choices[0].f):
                for choice in group.choices:
                    f = choice.f
                    f.way = cost.way
                    if choice.aim(s, f, at, known) and check_terms(s, f) is None:
                        found[choice.number] = f
        s.depth -= 1
        return found

    def links(self, s: State, known: list[bool], chain: list[Command]) -> dict[int, Command | None]:
        """What can follow in a declared chain. The rules judge it only when its beat comes."""
        found: dict[int, Command | None] = {}
        at = s.creatures[self.who].at
        for f in chain:
            if f.action is not None and f.action.planned is not None and f.square != NOWHERE:
                at = f.square
        for group in self.groups(s):
            for choice in group.choices:
                if choice.aim(s, choice.f, at, known):
                    found[choice.number] = choice.f
        return found

    def reactions(self, s: State, known: list[bool]) -> dict[int, Command | None]:
        found: dict[int, Command | None] = {}
        at = s.creatures[self.who].at
        for group in self.groups(s):
            blank = answers.triggered(s, self.who, group.action)
            if blank is None:
                continue
            for choice in group.choices:
                f = worded(blank, choice.entry, choice.f.item)
                if not choice.aim(s, f, at, known):
                    continue
                if group.action.performs and (f.target or choice.placed) and not aim_readied(f):
                    continue
                if check(s, f) is None:
                    found[choice.number] = f
        return found


def is_for(s: State, c: Creature, entry: Entry) -> bool:
    """False for what the creature's sheet rules out for good."""
    needs = entry.action.needs
    if needs and c.sheet.words.isdisjoint(needs):
        return False
    if entry.to_foe and not is_enemy(c, s.creatures[entry.target]):
        return False
    return not entry.skill or entry.skill in c.sheet.skills


def worded(blank: Command, entry: Entry, item: int) -> Command:
    """The entry as a frame, but for its square."""
    f = blank.copy()
    f.said, f.target, f.item, f.amount = list(entry.said), entry.target, item, entry.amount
    f.stat, f.skill, f.cue = entry.stat, entry.skill, entry.cue or f.cue
    if entry.several:
        f.items = [item]
    if entry.readies is not None:
        f.inner = Command(entry.readies, f.me)
    return f


def aim_readied(f: Command) -> bool:
    """Pass the frame's target or square on to its readied action, if that takes one."""
    inner, slot = f.inner, "TARGET" if f.target else "SQUARE"
    if inner is None or inner.action is None:
        return False
    if not any(slot in " ".join(form.parts) for form in inner.action.forms):
        return False
    inner = f.inner = inner.copy()
    inner.target, inner.square = f.target, f.square
    f.target, f.square = 0, NOWHERE
    return True


def fresh(command: Command) -> Command:
    """A copy to carry out. The engine settles its cost and its route when it is given."""
    f = command.copy()
    f.way, f.route = -1, NO_ROUTE
    return f


def is_reaction(f: Command) -> bool:
    return f.action is not None and f.action.timing == r.AS_REACTION


def mask_of(legal: dict[int, Command | None], size: int) -> bytearray:
    mask = bytearray(size)
    for number in legal:
        mask[number] = 1
    return mask
