"""What a condition is worth, read from what the rule set says that it does."""

from typing import Final

from turnwright.dice.pool import Pool
from turnwright.engine.stats import under_terms
from turnwright.engine.steps.flow import Call, ForEach, Repeat
from turnwright.engine.steps.harm import Damage, Heal
from turnwright.engine.steps.status import Gain, Spend
from turnwright.model.frames import Frame
from turnwright.model.rules import (
    CRITICAL,
    DEFENSE,
    ENTERED,
    FAILURE,
    FIRST_ROLL,
    HEALING,
    LEAVING,
    MAX_HP,
    MAXIMUM,
    ROUND_END,
    ROUND_START,
    SPEED,
    SUCCESS,
    TURN_END,
    TURN_START,
    Modifier,
    Program,
    RollKind,
    RuleSet,
    Trait,
)
from turnwright.model.state import Creature, Effect, State

# Burdens are in hundredths of one of the bearer's turns. A boon is a negative burden.
TURN: Final = 100
EDGE: Final = 30
POINT: Final = 7
HAMPERED: Final = 10
MOST_TRAITS: Final = 1000
# What a trigger deals or heals on any other event, such as a hit, is as likely to be another's.
IN_TIME: Final = (ROUND_START, ROUND_END, TURN_START, TURN_END, LEAVING, ENTERED)


def might(c: Creature) -> int:
    """Roughly the damage that a creature of this bulk deals in a turn."""
    return 2 + c.sheet.stats[MAX_HP] // 8


class Makeup:
    """The part of a condition's burden that is the same for all, and the modifiers for the rest."""

    def __init__(self, rules: RuleSet, mask: int) -> None:
        self.fixed = on_actions(rules, mask) + on_events(rules, mask)
        self.fixed += EDGE if mask & rules.blind else 0
        self.fixed += 2 * TURN if mask & rules.serving else TURN if mask & rules.sealed else 0
        self.rolls = [
            (modifier, rarity_of(kind))
            for kind in rules.modifiable()
            for modifier in kind.modifiers
            if comes_with(modifier, mask)
        ]
        self.stats = [
            (modifier, stat.index)
            for stat in rules.stats
            for modifier in stat.modifiers
            if comes_with(modifier, mask)
        ]


_MAKEUPS: Final[dict[Trait, Makeup]] = {}


def burden_of(s: State, trait: Trait, bearer: int, own: int = 1, others: int = 1) -> int:
    """What hinders the bearer counts `own` times, and what lays it open to blows, `others`."""
    if trait.mask & s.rules.out:
        return 2 * TURN * own
    makeup = _MAKEUPS.get(trait)
    if makeup is None:
        if len(_MAKEUPS) > MOST_TRAITS:
            _MAKEUPS.clear()
        makeup = _MAKEUPS[trait] = Makeup(s.rules, trait.mask)
    f = Frame(bearer)
    total = makeup.fixed * own
    for modifier, rarity in makeup.rolls:
        total += on_roll(s, f, modifier) // rarity * (others if modifier.against else own)
    for modifier, stat in makeup.stats:
        total += on_stat(s, f, modifier, stat) * (others if stat == DEFENSE else own)
    return total


def punch(s: State, c: Creature) -> int:
    """Its might, but no more than its own things could deal: bulk alone wins no fight."""
    f = Frame(c.index)
    halves, blows = 0, 1
    for item in c.things:
        spec = s.things[item].spec
        f.item = item
        terms = spec.damage.dice(s, f).terms
        means = [Pool(t.count, t.sides).mean_halves() + 2 * t.bonus.num(s, f) for t in terms]
        halves, blows = max(halves, sum(means)), max(blows, len(spec.sequence))
    return max(1, min(might(c), halves * blows // 3))  # About two blows in three land.


def cost_of(s: State, e: Effect, bearer: Creature, judge: Creature, force: int) -> int:
    """The burden in hundredths of a hit point a turn, to a judge whose punch is `force`."""
    own = force if bearer is judge else min(might(bearer), 3 * force)
    total = 0 if e.trait < 0 else burden_of(s, s.rules.conditions[e.trait], e.bearer, own, force)
    terms = e.terms
    if terms is None:
        return total
    f = under_terms(s.blank, e)
    total += 0 if terms.on_end is None else POINT * own  # What ends so is mostly paid for then.
    for modifier in terms.modifiers:
        stat = modifier.stat
        if stat is not None:
            total += on_stat(s, f, modifier, stat.index) * (force if stat.index == DEFENSE else own)
        for kind in s.rules.modifiable():
            if modifier.rolls >> kind.index & 1:
                rarity = rarity_of(kind)
                total += on_roll(s, f, modifier) // rarity * (force if modifier.against else own)
    for listener in terms.listeners:
        if listener.program is not None and listener.event.index in IN_TIME:
            total += on_health(listener.program, []) * own
    return total


def on_actions(rules: RuleSet, mask: int) -> int:
    if rules.budgets and mask & rules.budgets[0].forbidden_by:
        return TURN
    barred = len([action for action in rules.actions if mask & action.forbidden_by])
    return TURN if 2 * barred > len(rules.actions) else HAMPERED if barred else 0


def rarity_of(kind: RollKind) -> int:
    """Once in how many turns such a roll is made."""
    return 1 if kind.attack or kind.index < FIRST_ROLL else 4


def comes_with(modifier: Modifier, mask: int) -> bool:
    trait = modifier.trait
    return trait is not None and not trait.feature and trait.bit & mask != 0


def on_roll(s: State, f: Frame, modifier: Modifier) -> int:
    edge = modifier.edge
    gain = 0 if edge is None else EDGE if edge.throws > 0 else -EDGE
    gain += EDGE if modifier.gives == CRITICAL else -TURN if modifier.gives == FAILURE else 0
    gain += EDGE if modifier.gives in (SUCCESS, MAXIMUM) else 0
    if modifier.rolls == 1 << HEALING:  # Unlike a blow, more of it is better for whoever gets it.
        gain += 0 if modifier.add is None else POINT * modifier.add.num(s, f)
        return -(gain + (0 if modifier.halves < 0 else HAMPERED * (modifier.halves - 2))) // 2
    gain += EDGE * (modifier.halves - 2) if modifier.halves >= 0 else 0
    for change in (modifier.reroll, modifier.at_least, modifier.critical_from):
        gain += 0 if change is None else POINT
    for term in [] if modifier.extra is None else modifier.extra.dice(s, f).terms:
        gain += modifier.sign * POINT * Pool(term.count, term.sides).mean_halves() // 2
    for amount, worth in ((modifier.add, POINT), (modifier.dice, POINT), (modifier.harder, -POINT)):
        gain += 0 if amount is None else worth * amount.num(s, f)
    if modifier.when is not None or modifier.once:
        gain = gain // 2
    return gain if modifier.against else -gain


def on_stat(s: State, f: Frame, modifier: Modifier, stat: int) -> int:
    add = 0 if modifier.add is None else modifier.add.num(s, f)
    if stat == DEFENSE:
        floor = 0 if modifier.at_least is None else modifier.at_least.num(s, f)
        return -POINT * (add + max(0, floor - s.creatures[f.me].sheet.stats[DEFENSE]))
    if stat == SPEED and add > 0:
        return -HAMPERED
    return HAMPERED if add < 0 or modifier.at_most is not None else 0


def on_events(rules: RuleSet, mask: int) -> int:
    """Triggers that hurt or mend the bearer as time goes by, and reactions that it may take."""
    total, opens = 0, False
    for event in rules.events:
        if not event.conditions & mask:
            continue
        for listener in event.listeners:
            condition, program = listener.condition, listener.program
            if condition is None or not condition.bit & mask:
                continue
            if program is not None and event.index in IN_TIME:
                total += on_health(program, []) + on_budgets(program)
            opens = opens or (listener.reaction is not None and listener.reaction.alters)
    return total - HAMPERED * opens


def on_budgets(program: Program) -> int:
    """More to do with each turn, or less. Feet are not counted."""
    changes = [x for x in program.written() if isinstance(x, Gain) and not x.budget.unit]
    if any(not isinstance(step, Spend) for step in changes):
        return -TURN // 2
    return TURN // 2 if any(step.budget.index == 0 for step in changes) else 0


def on_health(program: Program, seen: list[Program]) -> int:
    total = 0
    seen.append(program)
    for step in program.written():
        if isinstance(step, (Damage, Heal)):
            total += EDGE if isinstance(step, Damage) else -EDGE
        elif isinstance(step, (Call, ForEach, Repeat)) and step.program not in seen:
            total += on_health(step.program, seen)
    return max(-EDGE, min(EDGE, total))
