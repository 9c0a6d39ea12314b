"""Which of the catalogue's commands a creature may give now. The engine judges each one."""

from typing import Final

from turnwright.agents.core.catalogue import Entry
from turnwright.board.grid import NOWHERE, x_of, y_of
from turnwright.board.layouts import square_at
from turnwright.board.squares import STEP_X, STEP_Y
from turnwright.engine import answers
from turnwright.engine.actions import check, check_means, check_readied
from turnwright.engine.linking import requirements_for
from turnwright.engine.roster import is_enemy
from turnwright.language.rules.readers.actions import cost_turns_on
from turnwright.model import rules as r
from turnwright.model.frames import NO_ROUTE, Command
from turnwright.model.knowledge import has_seen
from turnwright.model.movement import HEIGHT_ASKED
from turnwright.model.sheets import Spec
from turnwright.model.state import (
    ACTIVITY,
    DECLARE,
    PROMPTS,
    REACTION,
    TURN,
    Creature,
    Refusal,
    State,
)

PASS: Final = 0  # Decline to react, or end a declaration. The catalogue is numbered from 1.
OFFERED: Final = {
    TURN: [r.ON_TURN, r.ANY_TIME],
    DECLARE: [r.ON_TURN],
    ACTIVITY: [r.AS_ACTIVITY],
    REACTION: [r.AS_REACTION],
}
Legal = dict[int, Command | None]  # By number. To pass is None.


class Cost:
    """What many commands have to pay alike, so that it is checked once for them all."""

    def __init__(self, blank: Command) -> None:
        self.blank = blank
        self.checked = 0  # The last time that it was, by the menu's count.
        self.affordable = False

    def is_met(self, s: State, count: int) -> bool:
        if self.checked != count:
            self.blank.way = -1
            self.checked, self.affordable = count, check_means(s, self.blank) is None
        return self.affordable


class Place:
    """A square that is given by its direction, or a zone. Many commands are aimed at each."""

    def __init__(self, entry: Entry, stride: int) -> None:
        self.heading, self.site = entry.heading, entry.site
        self.length = length = stride if entry.far else 1
        self.dx = STEP_X[entry.heading] * length if entry.heading >= 0 else 0
        self.dy = STEP_Y[entry.heading] * length if entry.heading >= 0 else 0
        self.rise = entry.rise * length * r.FEET
        self.checked = 0
        self.square = NOWHERE

    def seen_from(self, s: State, at: int, side: str) -> int:
        """NOWHERE if it is not known to be there."""
        grid = s.grid
        if grid is None or at == NOWHERE:
            return NOWHERE
        if self.site >= 0:
            square = self.site
        elif grid.squared or not (self.dx or self.dy):
            square = square_at(x_of(at) + self.dx, y_of(at) + self.dy)
        else:
            square = grid.layout.toward(at, self.heading, self.length)
        return square if grid.contains(square) and has_seen(s, square, side) else NOWHERE


class Choice:
    """An entry of the catalogue, for one creature and one thing."""

    def __init__(self, number: int, entry: Entry, f: Command, place: Place | None) -> None:
        self.number = number
        self.entry = entry
        self.f = f
        self.place = place


class Group:
    """Choices of one action and one thing. With no `cost`, each has to be priced by itself."""

    def __init__(self, action: r.Action, spec: Spec, cost: Cost | None) -> None:
        self.action = action
        self.cost = cost
        self.choices: list[Choice] = []
        requirements = requirements_for(spec, action)
        self.general = [each.test for each in requirements if each.general]
        self.particular = [each.test for each in requirements if not each.general]
        self.ruled_out = any(each.test.is_false() for each in requirements)  # By the thing's keys.


class Menu:
    """One creature's part of the catalogue, as frames that are ready to be checked.

    The frames that it returns are used again: `fresh` makes one that can be carried out.
    `cast` is always who is in each place that can be a target, as far as the creature knows.
    """

    def __init__(self, entries: list[Entry], s: State, c: Creature) -> None:
        self.who = c.index
        self.stride = max(2, c.sheet.stats[r.SPEED] // r.FEET)
        self.entries: dict[str, list[tuple[int, Entry]]] = {}  # By the name of their thing.
        for index, entry in enumerate(entries):
            if is_for(c, entry):
                self.entries.setdefault(entry.thing, []).append((index + 1, entry))
        # By thing and prompt, each with what the thing was when they were made.
        self.made: dict[int, tuple[Spec, list[Group]]] = {}
        self.costs: dict[tuple[int, int], Cost] = {}  # By action and thing.
        self.places: dict[tuple[int, int, int, bool], Place] = {}
        self.checks = 0

    def groups(self, s: State) -> list[Group]:
        """Those for this prompt, and for what lies about and what the creature has."""
        self.checks += 1
        found = self.groups_for(s, 0).copy()
        for item in s.creatures[0].things:
            if s.things[item].loose or not s.things[item].spec.solid:
                found.extend(self.groups_for(s, item))
        for item in s.creatures[self.who].things:
            found.extend(self.groups_for(s, item))
        return found

    def groups_for(self, s: State, item: int) -> list[Group]:
        spec, key = s.things[item].spec, item * len(PROMPTS) + s.asking
        made = self.made.get(key)
        if made is not None and made[0] is spec:
            return made[1]
        groups: dict[tuple[int, Cost | None], Group] = {}
        for number, entry in self.entries.get(spec.name if item else "", []):
            action = entry.action
            if action.timing in OFFERED[s.asking] or (action.unprovoked and s.asking == TURN):
                f, place = worded(Command(action, self.who), entry, item), self.place_of(entry)
                cost = self.cost_of(action, f, place)
                if (action.index, cost) not in groups:
                    groups[action.index, cost] = Group(action, spec, cost)
                groups[action.index, cost].choices.append(Choice(number, entry, f, place))
        found = list(groups.values())
        self.made[key] = spec, found
        return found

    def place_of(self, entry: Entry) -> Place | None:
        if entry.heading < 0 and entry.rise == 0 and entry.site < 0:
            return None
        key = entry.heading, entry.rise, entry.site, entry.far
        return self.places.setdefault(key, Place(entry, self.stride))

    def cost_of(self, action: r.Action, f: Command, place: Place | None) -> Cost | None:
        """None if a default must be filled in, or the cost may turn on the arguments."""
        if (action.default_item and not f.item) or (action.default_target and not f.target):
            return None
        by_item, by_arguments = cost_turns_on(action)
        if by_arguments or (action.at_self and not f.target and place is None):
            return None
        blank = Command(action, self.who)
        blank.item = f.item if by_item or action.default_item else 0
        return self.costs.setdefault((action.index, f.item if by_item else 0), Cost(blank))

    def aim(self, s: State, choice: Choice, f: Command, at: int, cast: list[int]) -> bool:
        """Give the frame its target or square. False if that is not known to be there."""
        place, entry, c = choice.place, choice.entry, s.creatures[self.who]
        if entry.target:
            f.target = cast[entry.target]
            if not f.target or (entry.to_foe and not is_enemy(c, s.creatures[f.target])):
                return False
        if place is None:
            return True
        if place.checked != self.checks:
            place.checked, place.square = self.checks, place.seen_from(s, at, c.sheet.side)
        f.square = place.square
        if place.rise:
            f.values = {HEIGHT_ASKED: c.height + place.rise}
        return place.square != NOWHERE

    def actions(self, s: State, cast: list[int]) -> Legal:
        """The commands that would be accepted. This is much of a step's time."""
        found: Legal = {}
        at = s.creatures[self.who].at
        s.depth += 1  # As in any trial, routes are then found without weighing what they provoke.
        for group in self.groups(s):
            cost = group.cost
            if cost is None:
                for choice in group.choices:
                    f = choice.f
                    if self.aim(s, choice, f, at, cast) and check(s, f.copy()) is None:
                        found[choice.number] = f
            elif group.ruled_out or not cost.is_met(s, self.checks):
                continue
            elif all_hold(s, group.choices[0].f, group.general):
                for choice in group.choices:
                    f = choice.f
                    f.way = cost.blank.way
                    if not (self.aim(s, choice, f, at, cast) and all_hold(s, f, group.particular)):
                        continue
                    if check_course(s, f) is None:
                        found[choice.number] = f
        s.depth -= 1
        return found

    def links(self, s: State, cast: list[int], chain: list[Command]) -> Legal:
        """What can follow in a declared chain. The rules judge it only when its beat comes."""
        found: Legal = {}
        at = s.creatures[self.who].at
        for f in chain:
            if f.action is not None and f.action.planned is not None and f.square != NOWHERE:
                at = f.square
        for group in self.groups(s):
            for choice in group.choices:
                if self.aim(s, choice, choice.f, at, cast):
                    found[choice.number] = choice.f
        return found

    def reactions(self, s: State, cast: list[int]) -> Legal:
        found: Legal = {}
        at = s.creatures[self.who].at
        blanks: dict[r.Action, Command | None] = {}
        for group in self.groups(s):
            if group.action not in blanks:
                blanks[group.action] = answers.triggered(s, self.who, group.action)
            blank = blanks[group.action]
            if blank is None:
                continue
            for choice in group.choices:
                f = worded(blank, choice.entry, choice.f.item)
                if not self.aim(s, choice, f, at, cast):
                    continue
                aimed = f.target != 0 or choice.place is not None
                if group.action.performs and aimed and not aim_readied(f):
                    continue
                if check(s, f) is None:
                    found[choice.number] = f
        return found


def all_hold(s: State, f: Command, tests: list[r.Expr]) -> bool:
    """One that fails is moved to the front, since it is likely to fail the next time too."""
    for index, test in enumerate(tests):
        if not test.num(s, f):
            if index:
                tests[0], tests[index] = test, tests[0]
            return False
    return True


def check_course(s: State, f: Command) -> Refusal | None:
    """What is left to check of a command whose cost and requirements are met."""
    action = f.deed
    if action.performs:
        return check_readied(s, f, action)
    return None if action.planned is None else action.planned.plan(s, f)


def is_for(c: Creature, entry: Entry) -> bool:
    """False for what the creature's sheet rules out for good."""
    needs = entry.action.needs
    if needs and c.sheet.words.isdisjoint(needs):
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
