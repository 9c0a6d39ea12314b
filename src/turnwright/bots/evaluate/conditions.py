"""What a condition is worth, read from what the rule set says that it does."""

from typing import Final, final

from turnwright.bots.evaluate.scaling import scaled
from turnwright.dice.pool import Pool
from turnwright.engine.expressions.creatures import StatOf
from turnwright.engine.modifiers import number
from turnwright.engine.stats import under_terms
from turnwright.engine.steps.flow import Call, ForEach, Repeat
from turnwright.engine.steps.harm import Damage, Heal
from turnwright.engine.steps.moving import Move
from turnwright.engine.steps.reacting import Cancel
from turnwright.engine.steps.status import Gain, Spend
from turnwright.model.frames import Frame
from turnwright.model.rules import (
    AGAINST_SELF,
    BY_SELF,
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
    Step,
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


def spoils_attacks(rules: RuleSet, mask: int) -> bool:
    """Whether the conditions can make their bearer's own attacks fail outright."""
    for kind in rules.rolls.values():
        for modifier in kind.modifiers if kind.attack and kind.conditions & mask else []:
            if modifier.gives == FAILURE and not modifier.against and comes_with(modifier, mask):
                return True
    return False


class Makeup:
    """The part of a condition's burden that is the same for all, and the modifiers for the rest."""

    def __init__(self, rules: RuleSet, mask: int) -> None:
        self.fixed = on_actions(rules, mask) + on_events(rules, mask)
        self.fixed += EDGE if mask & rules.blind else 0
        self.fixed += 2 * TURN if mask & rules.serving else TURN if mask & rules.sealed else 0
        self.exposure = -EDGE if turns_blows(rules, mask) else 0
        self.rolls = [
            (modifier, kind)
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


@final
class Burden:
    """In hundredths: of the bearer's own turn that is lost, and of others' blows that are added."""

    def __init__(self) -> None:
        self.own = 0
        self.others = 0

    def add_trait(self, s: State, trait: Trait, bearer: int) -> None:
        if trait.mask & s.rules.out:
            self.own += 2 * TURN
            return
        makeup = _MAKEUPS.get(trait)
        if makeup is None:
            if len(_MAKEUPS) > MOST_TRAITS:
                _MAKEUPS.clear()
            makeup = _MAKEUPS[trait] = Makeup(s.rules, trait.mask)
        self.own += makeup.fixed
        self.others += makeup.exposure
        if makeup.rolls or makeup.stats:
            f = Frame(bearer)
            for modifier, kind in makeup.rolls:
                self.add_roll(s, f, modifier, kind)
            for modifier, stat in makeup.stats:
                self.add_stat(s, f, modifier, stat)

    def add_roll(self, s: State, f: Frame, modifier: Modifier, kind: RollKind) -> None:
        burden = scaled(on_roll(s, f, modifier), point_of(kind), POINT * rarity_of(kind))
        if modifier.against:
            self.others += burden
        else:
            self.own += burden

    def add_stat(self, s: State, f: Frame, modifier: Modifier, stat: int) -> None:
        if stat == DEFENSE:
            points = [point_of(kind) for kind in s.rules.rolls.values() if kind.attack]
            self.others += on_stat(s, f, modifier, stat) * max(points or [POINT]) // POINT
        else:
            self.own += on_stat(s, f, modifier, stat)

    def add_effect(self, s: State, e: Effect) -> None:
        if e.trait >= 0:
            c, trait = s.creatures[e.bearer], s.rules.conditions[e.trait]
            had, c.conditions = c.conditions, c.conditions | trait.mask  # So that it has a value.
            self.add_trait(s, trait, e.bearer)
            c.conditions = had
        terms = e.terms
        if terms is None:
            return
        f = under_terms(s.blank, e)
        self.own += 0 if terms.on_end is None else POINT  # What ends so is mostly paid for then.
        for modifier in terms.modifiers:
            if modifier.stat is not None:
                self.add_stat(s, f, modifier, modifier.stat.index)
            for kind in s.rules.modifiable() if modifier.rolls else []:
                if modifier.rolls >> kind.index & 1:
                    self.add_roll(s, f, modifier, kind)
        for listener in terms.listeners:
            if listener.program is not None and listener.event.index in IN_TIME:
                self.own += on_health(listener.program, [])

    def cost(self, bearer: Creature, judge: Creature, force: int) -> int:
        """In hundredths of a hit point a turn, to a judge whose punch is `force`."""
        own = force if bearer is judge else min(might(bearer), 3 * force)
        return self.own * own + self.others * force


def burden_of(s: State, trait: Trait, bearer: int, own: int = 1, others: int = 1) -> int:
    """What hinders the bearer counts `own` times, and what lays it open to blows, `others`."""
    burden = Burden()
    burden.add_trait(s, trait, bearer)
    return burden.own * own + burden.others * others


def point_of(kind: RollKind) -> int:
    """What one more is worth. It counts for more where it also makes a critical likelier."""
    return 2 * POINT if kind.named or kind.counts else POINT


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
    burden = Burden()
    burden.add_effect(s, e)
    return burden.cost(bearer, judge, force)


def on_actions(rules: RuleSet, mask: int) -> int:
    if rules.budgets and mask & rules.budgets[0].forbidden_by:
        return TURN
    barred = len([action for action in rules.actions if mask & action.forbidden_by])
    return TURN if 2 * barred > len(rules.actions) else HAMPERED if barred else 0


def rarity_of(kind: RollKind) -> int:
    """Once in how many turns such a roll is made."""
    return 1 if kind.attack or kind.index < FIRST_ROLL else 6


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
        return -(gain + (0 if modifier.halves < 0 else HAMPERED * (modifier.halves - 2))) // 6
    gain += EDGE * (modifier.halves - 2) if modifier.halves >= 0 else 0
    gain += 0 if modifier.reroll is None else POINT
    gain += 0 if modifier.at_least is None else POINT
    gain += 0 if modifier.critical_from is None else POINT
    if modifier.extra is not None:
        for term in modifier.extra.dice(s, f).terms:
            gain += modifier.sign * POINT * Pool(term.count, term.sides).mean_halves() // 2
    more = number(s, f, modifier.add) + number(s, f, modifier.dice) - number(s, f, modifier.harder)
    gain += POINT * more
    gain += 0 if modifier.shift is None else EDGE * modifier.shift.num(s, f)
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
    if add > 0 and is_pace(s.rules, stat):
        return HAMPERED
    return HAMPERED if add < 0 or modifier.at_most is not None else 0


def is_pace(rules: RuleSet, stat: int) -> bool:
    """Whether it multiplies the cost of a move."""
    for action in rules.actions:
        gait = action.planned
        if isinstance(gait, Move) and isinstance(gait.times, StatOf):
            if gait.times.stat.index == stat:
                return True
    return False


def turns_blows(rules: RuleSet, mask: int) -> bool:
    """Whether a trigger of its can cancel what is done to its bearer, whatever that does."""
    turns = False
    for event in rules.events:
        for listener in event.listeners if event.conditions & mask else []:
            condition, program = listener.condition, listener.program
            if condition is not None and condition.bit & mask and program is not None:
                if listener.role == BY_SELF and event.index not in IN_TIME:
                    return False  # Most likely its bearer's own attack ends it.
                turns = turns or (listener.role == AGAINST_SELF and has_step(program, Cancel))
    return turns


def could_shelter(rules: RuleSet, mask: int) -> bool:
    """Whether any of these conditions bears on what is done to its bearer."""
    for trait in rules.conditions:
        if trait.bit & mask:
            makeup = Makeup(rules, trait.mask)
            if makeup.rolls or any(stat == DEFENSE for _, stat in makeup.stats):
                return True
            if any(event.conditions & trait.mask for event in rules.events):
                return True
    return False


def has_step(program: Program, kind: type[Step]) -> bool:
    return any(isinstance(step, kind) for step in program.written())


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
            opens = opens or (listener.reaction is not None and not listener.reaction.performs)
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
