"""Every way that a creature has of wording an action, short of whom it is aimed at."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from turnwright.bots.evaluate.ladders import Ladder
from turnwright.bots.evaluate.rehearsal import ME, OTHER, PLENTY, Stage
from turnwright.engine.actions import has_any
from turnwright.engine.things import can_afford
from turnwright.model.frames import Command
from turnwright.model.rules import ON_TURN, Action, Budget, Event, Expr, Form
from turnwright.model.sheets import ABILITY, ITEM, SPELL, WEAPON, Spec
from turnwright.model.state import Creature, State

KINDS: Final = {
    "WEAPON": [WEAPON],
    "SPELL": [SPELL, ITEM],
    "ABILITY": [ABILITY],
    "ITEM": [ITEM, WEAPON, SPELL, ABILITY],
    "ITEMS": [ITEM, WEAPON],
}
# How its item must be carried.
ANY_GRIP: Final = 0
HELD: Final = 1
STOWED: Final = 2


@final
class Cost:
    """A chain of budgets and amounts, which is quicker to follow than a list."""

    def __init__(self, budget: i64, amount: int, rest: Cost | None) -> None:
        self.budget = budget
        self.amount = amount
        self.rest = rest


@final
class Yield:
    """What a command does to one stand-in, at one level."""

    def __init__(self, harm: int, healing: int) -> None:
        self.harm = harm
        self.healing = healing
        self.most = 1  # The targets that it can have.
        self.each = True  # Each of them gets the whole of it, rather than a share.


@final
class Candidate:
    def __init__(self, action: Action, said: list[str], item: int, spec: Spec, way: int) -> None:
        self.action = action
        self.said = said
        self.item = item
        self.spec = spec
        self.way = way
        self.ladder = Ladder(spec)
        self.targeted = False
        self.placed = False  # It can be aimed at a square instead.
        self.cost: Cost | None = None
        self.slots = 0  # The budgets of that, as a mask.
        self.terms_bit: i64 = 0  # Shared by the strikes that `is_open` cannot tell apart.
        self.free = True  # Nothing that it spends would stop it from being taken for ever.
        self.forbidden_by = action.forbidden_by
        self.needs = 0  # Conditions, one of which its user must have, and
        self.needs_of_target = 0  # its target.
        self.tests: list[Expr] = []  # The requirements that hold on a bare stage.
        self.grip = ANY_GRIP
        self.draws: list[Candidate] = []  # What would put its item in hand.
        self.limited = False  # It uses something up.
        self.ties = 0  # Conditions that say that its effect, or one like it, is still running.
        self.clears = 0
        self.main = False  # It takes the place of an attack.
        self.several = False  # It can be worded with more targets than one.
        self.doubtful = False  # It asks of its target what no stand-in has, such as armour.
        self.keeps = 0  # The conditions that it puts on its user.
        self.blink = 0  # The feet that it teleports its user.
        self.cues: list[Event] = []  # What it announces that an enemy might strike at it for.
        self.shelter = 0  # Of a guard: the share of CERTAIN that it takes off blows.
        self.gropes = False  # Where it is seen to do no harm, it may yet be leading up to some.
        self.widens = False  # It has levels, or targets, to choose among.
        self.yields: dict[int, Yield] = {}  # By level, as they are needed.

    def command(self, who: int, target: int) -> Command:
        f = Command(self.action, who)
        f.item, f.way, f.said = self.item, self.way, self.said
        if self.targeted:
            f.target = target
        return f

    def is_open(self, c: Creature, untied: bool = False) -> bool:
        """A quick look at its cost. The engine has the last word.

        One who is `untied` would lose nothing by ending what it keeps up.
        """
        cost = self.cost
        while cost is not None:
            if c.budget[cost.budget] < cost.amount:
                return False
            cost = cost.rest
        if c.conditions == 0:
            return self.needs == 0
        if c.conditions & (self.forbidden_by if untied else self.forbidden_by | self.ties):
            return False
        return self.needs == 0 or c.conditions & self.needs != 0

    def levels(self, c: Creature) -> list[int]:
        self.ladder.count(c)
        return self.ladder.levels

    def is_affordable(self, s: State, c: Creature) -> bool:
        spec, ladder = self.spec, self.ladder
        if len(ladder.rungs) == 0 or spec.uses or spec.granter or len(spec.cost) == 0:
            return can_afford(s, c, self.item)
        ladder.count(c)
        return ladder.lowest > 0

    def charge(self, budget: Budget, amount: int) -> None:
        self.forbidden_by |= budget.forbidden_by
        if amount > 0:
            self.free = False
            if not budget.live:
                self.cost = Cost(budget.index, amount, self.cost)
                self.slots |= 1 << int(budget.index)

    def terms(self) -> str:
        """All that `is_open` looks at."""
        text, cost = f"{self.forbidden_by} {self.ties} {self.limited} {self.needs}", self.cost
        while cost is not None:
            text += f" {cost.budget} {cost.amount}"
            cost = cost.rest
        return text


def has_form(action: Action, slot: str) -> bool:
    return any(len(form.slots) == 1 and form.slots[0] == slot for form in action.forms)


def all_candidates(stage: Stage) -> list[Candidate]:
    found: list[Candidate] = []
    for action in stage.s.rules.actions:
        if action.timing == ON_TURN and (not action.needs or has_any(stage.me, action.needs)):
            found += candidates_for(stage.s, stage.me, action)
    ladders: dict[str, Ladder] = {}  # Things that cost the same are counted together.
    for candidate in found:
        if candidate.spec.costs:
            candidate.ladder = ladders.setdefault(str(candidate.spec.costs), candidate.ladder)
    return found


def candidates_for(s: State, c: Creature, action: Action) -> list[Candidate]:
    found: list[Candidate] = []
    for form in action.forms:
        slots = form.slots
        kinds = [slot for slot in slots if slot in KINDS]
        aims = [slot for slot in slots if slot.startswith("TARGET")]
        if len(kinds) > 1 or len(aims) > 1 or len(kinds) + len(aims) < len(slots):
            continue
        if not kinds and takes_item(action, form):
            continue  # Each item is weighed in the longer form, the default among them.
        things = s.things
        items = [i for i in c.things if kinds and things[i].spec.kind in KINDS[kinds[0]]]
        for item in items if kinds else [0]:
            for way in range(len(action.ways)) if action.ways else range(-1, 0):
                candidate = Candidate(action, form.flags, item, things[item].spec, way)
                candidate.targeted = bool(aims)
                candidate.several = "TARGETS" in aims and not candidate.spec.sequence
                candidate.widens = candidate.several or len(candidate.spec.costs) > 1
                candidate.placed = any("SQUARE" in other.parts for other in action.forms)
                if not any(is_same(candidate, other) for other in found):
                    found.append(candidate)
    return found


def takes_item(action: Action, form: Form) -> bool:
    alike = [other for other in action.forms if other.flags == form.flags]
    return any(slot in KINDS for other in alike for slot in other.parts)


def is_same(a: Candidate, b: Candidate) -> bool:
    return a.item == b.item and a.way == b.way and a.targeted == b.targeted and a.said == b.said


def rehearse(stage: Stage, candidate: Candidate, target: int = OTHER) -> Command:
    """With a second weapon in hand only if the action asks for one, since it may be in the way."""
    s, requirements = stage.s, candidate.action.requirements
    several = stage.arm(candidate.item, PLENTY) > 1
    f = with_defaults(s, candidate, ME, target)
    if several:
        met = [each.test for each in requirements if each.test.num(s, f)]
        stage.arm(candidate.item, 1)
        alone = with_defaults(s, candidate, ME, target)
        if stage.allows(alone, met):
            return alone
        stage.arm(candidate.item, PLENTY)
    return f


def with_defaults(s: State, candidate: Candidate, who: int, target: int) -> Command:
    """The command with its defaults settled, though it may not be allowed as things stand."""
    f, action = candidate.command(who, target), candidate.action
    if action.default_target is not None and f.target == 0:
        f.target = action.default_target.num(s, f) or (target if candidate.doubtful else 0)
    if action.default_item is not None and f.item == 0:
        f.item = action.default_item.num(s, f)
    return f


def read_terms(stage: Stage, candidate: Candidate, f: Command) -> bool:
    """Note the candidate's cost and requirements. False if this creature can never meet them."""
    s, action = stage.s, candidate.action
    tests = [requirement.test for requirement in action.requirements]
    way = action.ways[candidate.way] if action.ways else None
    if way is not None and way.when is not None:
        tests.insert(0, way.when)
    holding: list[Expr] = []
    needs = needs_of_target = 0
    grip = ANY_GRIP
    for test in tests:
        holds, empty_handed = test.num(s, f) != 0, stage.allows_empty_handed(f, test)
        if holds != empty_handed and candidate.spec.solid:
            grip = HELD if holds else STOWED
        if holds:
            holding.append(test)
        elif test.linked(s.things[f.item].spec).is_false():  # The thing's own keys rule it out.
            return False
        elif not (empty_handed or stage.allows_later(f, test)):
            own, others = stage.unlocking(f, test, stage.me), stage.unlocking(f, test, stage.other)
            if not (own or others):
                sequel = needs != 0 and len(action.needs) > 0 and action.default_target is not None
                if not (sequel or is_up_to_target(candidate, f, test)):
                    return False
                candidate.doubtful = True
            if not (own and others):
                needs, needs_of_target = own or needs, others or needs_of_target
    candidate.tests, candidate.needs, candidate.needs_of_target = holding, needs, needs_of_target
    candidate.grip = grip
    read_cost(s, candidate, f)
    return True


def is_up_to_target(candidate: Candidate, f: Command, test: Expr) -> bool:
    """Whether a spell's requirement may fail only for whom it is aimed at."""
    if candidate.spec.kind != SPELL or not candidate.spec.aimed or f.target != OTHER:
        return False
    return any(each.test is test and not each.general for each in candidate.action.requirements)


def read_cost(s: State, candidate: Candidate, f: Command) -> None:
    ways, candidate.cost, candidate.slots = candidate.action.ways, None, 0
    if ways:
        way = ways[candidate.way]
        for index, budget in enumerate(way.budgets):
            candidate.charge(budget, way.amounts[index].num(s, f))
        spec = s.things[f.item].spec
        if way.timed and spec.budget is not None:
            candidate.charge(spec.budget, spec.spends)
