"""Whether a creature may take an action, and what it pays for it."""

from typing import Final

from turnwright.board.squares import NOWHERE
from turnwright.engine.linking import failable
from turnwright.engine.stats import left, spend
from turnwright.model.frames import NO_OFFERS, Command, Frame
from turnwright.model.rules import (
    ANY_TIME,
    AS_ACTIVITY,
    AS_REACTION,
    BY_NARRATOR,
    CHOSEN_LEVEL,
    NEVER,
    ON_TURN,
    Action,
    Budget,
    Requirement,
    Way,
)
from turnwright.model.state import Creature, Refusal, State

# Bots and option lists only need to know that a command is refused, not why.
REFUSED: Final = Refusal("not-allowed", "", "")


def check(s: State, f: Command) -> Refusal | None:
    """Why the command is refused, whoever's turn it is. It settles its defaults and its cost.

    A forced command is refused only for what would keep it from being carried out as worded.
    """
    refusal = check_means(s, f)
    if refusal is None or (f.forced and s.creatures[f.me].up):
        return check_terms(s, f)
    return refusal


def check_means(s: State, f: Command) -> Refusal | None:
    """Whether the creature is able to act, and can pay."""
    action, c = f.action, s.creatures[f.me]
    assert action is not None
    if action.default_target is not None and f.target == 0:
        f.target = action.default_target.num(s, f)
    if action.default_item is not None and f.item == 0:
        f.item = action.default_item.num(s, f)
    if action.at_self is not None and f.target == 0 and f.square == NOWHERE:
        f.target = f.me if action.at_self.num(s, f) else 0
    if action.timing == BY_NARRATOR:
        return None
    if not c.up:
        return barred(s, c, s.rules.out, action.name)
    if c.conditions != 0 and c.conditions & action.forbidden_by:
        return barred(s, c, action.forbidden_by, action.name)
    if action.needs and not has_any(c, action.needs):
        if not s.talking:
            return REFUSED
        message = f"{c.sheet.name} needs {' or '.join(action.needs)} for that."
        return Refusal("not-allowed", message, action.clause)
    if s.has_had(c.index, action.program):
        message = f"{c.sheet.name} has already had {action.name} this {action.program.once}."
        return Refusal("no-budget", message, action.clause)
    if f.values and (refusal := check_level(s, f, action)):
        return refusal
    return choose_way(s, f, c, action)


def check_level(s: State, f: Command, action: Action) -> Refusal | None:
    spec, level = s.things[f.item].spec, f.values.get(CHOSEN_LEVEL)
    if level is None or level in spec.costs or level in action.rungs:
        return None
    if action.rungs:
        message = f"That is done at level {min(action.rungs)} to {max(action.rungs)}."
        return Refusal("not-allowed", message, action.clause)
    levels = (
        f"is used at level {min(spec.costs)} to {max(spec.costs)}"
        if spec.costs
        else "has no levels"
    )
    return Refusal("not-allowed", f"{spec.name.capitalize()} {levels}.", action.clause)


def check_terms(s: State, f: Command) -> Refusal | None:
    """Whether the action's own requirements are met."""
    action = f.action
    assert action is not None
    if f.target and s.creatures[f.target].gone:
        return Refusal("not-allowed", f"{s.name(f.target)} is not here.", action.clause)
    for requirement in failable(s.things[f.item].spec, action, s.creatures[f.me].conditions):
        if not requirement.test.num(s, f) and not is_waived(s, f, action, requirement):
            if not s.talking:
                return REFUSED
            return Refusal(requirement.code, requirement.message.word(s, f), requirement.clause)
    if action.performs:
        return check_readied(s, f, action)
    planned = action.planned
    return planned.plan(s, f) if planned is not None else None


def is_waived(s: State, f: Command, action: Action, requirement: Requirement) -> bool:
    if not f.forced or (requirement.firm is not None and requirement.firm.num(s, f)):
        return False
    # Force cannot supply what the command left out and the rules did not find.
    no_item = action.default_item is not None and f.item == 0
    return not (no_item or (action.default_target is not None and f.target == 0))


def could_be_met(s: State, f: Command) -> bool:
    """False if no target or other argument could make the action's requirements hold."""
    action = f.action
    assert action is not None
    for requirement in failable(s.things[f.item].spec, action, s.creatures[f.me].conditions):
        if requirement.general and not requirement.test.num(s, f):
            return False
    return True


def could_be_aimed(s: State, f: Command) -> bool:
    """False if no item could make the action's requirements hold for the command's target."""
    for requirement in f.deed.requirements:
        if requirement.itemless and not requirement.test.num(s, f):
            return False
    return True


def check_readied(s: State, f: Command, action: Action) -> Refusal | None:
    if f.inner is None:
        return Refusal("not-allowed", f"{s.name(f.me)} has nothing readied.", action.clause)
    inner = f.inner = f.inner.copy()
    readied = inner.action
    assert readied is not None
    c = s.creatures[f.me]
    if c.conditions & readied.forbidden_by and not f.forced:
        return barred(s, c, readied.forbidden_by, readied.name)
    inner.forced = f.forced
    if readied.default_target is not None and inner.target == 0:
        inner.target = readied.default_target.num(s, inner)
    if readied.default_item is not None and inner.item == 0:
        inner.item = readied.default_item.num(s, inner)
    return check_terms(s, inner)


def has_any(c: Creature, words: list[str]) -> bool:
    for word in words:
        if word in c.sheet.words:
            return True
    return False


def barred(s: State, c: Creature, mask: int, what: str) -> Refusal:
    if not s.talking:
        return REFUSED
    for e in s.effects:
        if e.bearer == c.index and e.trait >= 0 and s.rules.conditions[e.trait].mask & mask:
            message = f"{c.sheet.name} is {e.name}, which rules out {what}."
            return Refusal("not-allowed", message, s.rules.conditions[e.trait].clause)
    return Refusal("not-allowed", f"{c.sheet.name} is not here.", "all.down")


def choose_way(s: State, f: Command, c: Creature, action: Action) -> Refusal | None:
    """Take the way of paying that was asked for, or else the first or cheapest that is open."""
    if not action.ways:
        return None
    if f.way >= 0:
        way = action.ways[f.way]
        if way.when is not None and not way.when.num(s, f):
            message = f"{c.sheet.name} cannot {action.name} as {way.name}."
            return Refusal("not-allowed", message, way.clause)
        return shortfall(s, f, c, way)
    first: Refusal | None = None
    for index, way in enumerate(action.ways):
        if way.when is None or way.when.num(s, f):
            refusal = shortfall(s, f, c, way)
            if refusal is None:
                f.way = index
                if len(action.ways) > index + 1 and s.rules.asking.cheapest:
                    take_cheapest(s, f, c, action)
                return None
            if first is None:
                first = refusal
    if first is None:
        return Refusal("not-allowed", f"{c.sheet.name} cannot {action.name} now.", action.clause)
    return first


def take_cheapest(s: State, f: Command, c: Creature, action: Action) -> None:
    talking, s.talking = s.talking, False
    for index in range(f.way + 1, len(action.ways)):
        way = action.ways[index]
        if (way.when is None or way.when.num(s, f)) and shortfall(s, f, c, way) is None:
            if is_cheaper(s, price(s, f, way), price(s, f, action.ways[f.way])):
                f.way = index
    s.talking = talking


def price(s: State, f: Frame, way: Way) -> list[int]:
    """How much of each budget it takes."""
    amounts, spec = [0] * len(s.rules.budgets), s.things[f.item].spec
    for index, budget in enumerate(way.budgets):
        amounts[budget.index] += way.amounts[index].num(s, f)
    if way.timed and spec.budget is not None:
        amounts[spec.budget.index] += spec.spends
    return amounts


def is_cheaper(s: State, a: list[int], b: list[int]) -> bool:
    """It takes less of the rule set's first budget, or else less of some and more of none.

    What does not come back in full is never spent unasked instead.
    """
    dearer = [budget for budget in s.rules.budgets if a[budget.index] > b[budget.index]]
    if not dearer:
        return a != b
    return a[0] < b[0] and all(x.refresh != NEVER and x.regain is None for x in dearer)


def shortfall(s: State, f: Command, c: Creature, way: Way) -> Refusal | None:
    for index, budget in enumerate(way.budgets):
        refusal = lacks(s, f, c, budget, way.amounts[index].num(s, f))
        if refusal is not None:
            return refusal
    if way.timed:
        spec = s.things[f.item].spec
        if spec.budget is not None:
            return lacks(s, f, c, spec.budget, spec.spends)
    return None


def lacks(s: State, f: Command, c: Creature, budget: Budget, amount: int) -> Refusal | None:
    if c.conditions != 0 and c.conditions & budget.forbidden_by:
        return barred(s, c, budget.forbidden_by, f"its {budget.name}")
    remaining = left(s, c, budget)
    if remaining >= amount:
        return None
    if not s.talking:
        return REFUSED
    if budget.message is not None:
        message = budget.message.word(s, f)
    elif remaining == 0:
        message = f"{c.sheet.name} has no {budget.name} left."
    else:
        unit = f" {budget.unit}" if budget.unit else ""
        message = f"That costs {amount}{unit} of {budget.name}; {c.sheet.name} has {remaining}."
    return Refusal("no-budget", message, budget.clause)


def pay(s: State, f: Frame, sign: int) -> None:
    """Spend the action's cost, or with a sign of -1 give it back."""
    action, c = f.action, s.creatures[f.me]
    if s.tally.itemised and action is not None and sign > 0:
        use = f.me, action.index, f.item
        s.tally.uses[use] = s.tally.uses.get(use, 0) + 1
    if action is None or not action.ways or f.prepaid:
        return
    way = action.ways[max(f.way, 0)]  # A forced action may have found no way open.
    for index, budget in enumerate(way.budgets):
        spend(s, c, budget, sign * way.amounts[index].num(s, f))
    if way.timed:
        spec = s.things[f.item].spec
        if spec.budget is not None:
            spend(s, c, spec.budget, sign * spec.spends)
    if c.conditions != 0 and c.conditions & s.rules.rationing and sign > 0:
        forgo_the_rest(s, c, price(s, f, way))


def forgo_the_rest(s: State, c: Creature, paid: list[int]) -> None:
    for trait in s.rules.conditions:
        if c.conditions & trait.bit and any(paid[budget.index] for budget in trait.either):
            for budget in trait.either:
                if not paid[budget.index]:
                    spend(s, c, budget, left(s, c, budget))


def begin(s: State, f: Command) -> None:
    """Pay for a command that has been checked, and set it going."""
    action = f.action
    assert action is not None
    # all.standing: quiet reactions lapse with the next action that the table sees.
    if action.timing == ON_TURN or action.timing == AS_ACTIVITY:
        if s.offers and not s.creatures[f.me].hidden:
            s.offers = NO_OFFERS
    if not action.gated:
        pay(s, f, 1)
    # A reaction that its gate stops has not been taken, so it is counted when it is paid for.
    awaits_gate = action.gated and action.timing == AS_REACTION
    if s.tally.detailed and action.timing != ANY_TIME and not awaits_gate:
        s.tally.taken[action.index] = s.tally.taken[action.index] + 1
    s.note_had(f.me, action.program)
    if s.talking and f.me and is_mute(action):
        on = f" on {s.name(f.target)}" if f.target and f.target != f.me else ""
        s.tell(f, f"{s.name(f.me)} uses {action.name}{on}.", action.clause)
    s.push(f.start())


def is_mute(action: Action) -> bool:
    """Whether its steps would leave the log with no word of it."""
    steps = action.program.written()
    return len(steps) > 0 and all(step.is_silent() for step in steps)
