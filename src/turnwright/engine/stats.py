"""A creature's stats and budgets, with whatever modifies them now."""

from typing import Final

from mypy_extensions import i64

from turnwright.engine.roster import is_set_aside
from turnwright.model.frames import NO_VALUES, Frame
from turnwright.model.rules import (
    AT_TURN_START,
    CHOSEN_LEVEL,
    Budget,
    Expr,
    Modifier,
    RuleSet,
    Stat,
)
from turnwright.model.sheets import Sheet
from turnwright.model.state import Creature, Effect, RulesLoop, State

DEEPEST: Final = 24


def descend(s: State, what: str) -> None:
    """Guard a value that is worked out from others. The caller lowers `depth` again."""
    s.depth += 1
    if s.depth > DEEPEST:
        s.depth = 0
        raise RulesLoop(f'The rules loop: "{what}" is worked out from itself.')


def value_for(s: State, f: Frame, who: int, expr: Expr) -> int:
    """The expression, with `who` as self."""
    me = f.me
    f.me = who
    value = expr.num(s, f)
    f.me = me
    return value


def is_unmodified(s: State, c: Creature, stat: Stat) -> bool:
    if stat.modified_by < 0 or s.termed:
        return False
    return c.conditions == 0 or not c.conditions & stat.modified_by


def stat_of(s: State, f: Frame, c: Creature, stat: Stat) -> int:
    if is_unmodified(s, c, stat):
        return c.sheet.stats[stat.index]
    if stat.restated_by >= 0 and not c.conditions & stat.restated_by and not s.termed:
        if stat.name in c.sheet.stated:
            return c.sheet.stats[stat.index]
    return modified_stat(s, f, c, stat)


def modified_stat(s: State, f: Frame, c: Creature, stat: Stat) -> int:
    value = c.sheet.stats[stat.index]
    descend(s, stat.name)
    me, source = f.me, f.source
    f.me = c.index
    derived = stat.derived
    if derived is not None and stat.name not in c.sheet.stated:
        value = derived.num(s, f)
    share = whole = 1
    best = {} if len(s.rules.bonus_types) > 0 else NO_VALUES
    for modifier in stat.modifiers:
        if applies(s, f, c, modifier):
            value = modify(s, f, modifier, value, best)
            if modifier.halves >= 0:
                share, whole = share * modifier.halves, whole * 2
    f.me, f.source = me, source
    if s.termed:
        for e, modifier in own_modifiers(s, c):
            if modifier.stat is stat:
                own = under_terms(f, e)
                if applies(s, own, c, modifier):
                    value = modify(s, own, modifier, value, best)
                    if modifier.halves >= 0:
                        share, whole = share * modifier.halves, whole * 2
    s.depth -= 1
    return value if whole == 1 else value * share // whole


def modify(s: State, f: Frame, modifier: Modifier, value: int, best: dict[str, int]) -> int:
    if modifier.add is not None:
        add = modifier.add.num(s, f)
        value += improvement(best, modifier.bonus, add) if len(modifier.bonus) > 0 else add
    if modifier.at_least is not None:
        value = max(value, modifier.at_least.num(s, f))
    return value if modifier.at_most is None else min(value, modifier.at_most.num(s, f))


def improvement(best: dict[str, int], kind: str, amount: int) -> int:
    """Of one type only the best bonus and the worst penalty count. What this adds to those."""
    key, sign = (kind, 1) if amount > 0 else (f"-{kind}", -1)
    more = max(0, abs(amount) - best.get(key, 0))
    best[key] = best.get(key, 0) + more
    return sign * more


def own_modifiers(s: State, c: Creature) -> list[tuple[Effect, Modifier]]:
    """Those in the terms of its effects. Of the same effect twice, the highest or latest counts."""
    found: list[tuple[Effect, Modifier]] = []
    seen: list[tuple[str, str]] = []
    for e in reversed(s.effects):
        terms = e.terms
        if terms is None or e.bearer != c.index or e.zone is not None or is_set_aside(s, e):
            continue
        if (terms.key, terms.owner) not in seen and not is_outdone(s, e):
            seen.append((terms.key, terms.owner))
            found += [(e, modifier) for modifier in terms.modifiers]
    return found


def is_outdone(s: State, e: Effect) -> bool:
    for other in s.effects:
        if other.terms is e.terms and other.bearer == e.bearer and other is not e:
            if other.zone is None and other.values.get(CHOSEN_LEVEL, 0) > e.values.get(
                CHOSEN_LEVEL, 0
            ):
                return True
    return False


def under_terms(f: Frame, e: Effect) -> Frame:
    """The frame as the effect's own terms see it."""
    own = f.roles()
    own.me, own.source, own.kept = e.bearer, e.source, e.item
    own.values = f.values | e.values
    return own


def applies(s: State, f: Frame, bearer: Creature, modifier: Modifier) -> bool:
    """Whether the modifier holds. If it does, `f.source` is whoever put it there."""
    trait, when = modifier.trait, modifier.when
    if trait is None or trait.feature:
        if trait is not None and not bearer.sheet.features & trait.bit:
            return False
        return when is None or when.num(s, f) != 0
    if bearer.conditions == 0 or not bearer.conditions & trait.bit:
        return False
    for e in s.effects:
        if e.bearer == bearer.index and e.trait >= 0:
            if s.rules.conditions[e.trait].mask & trait.bit:
                f.source = e.source
                if when is None or when.num(s, f):
                    return True
    return False


def size_of(s: State, c: Creature, budget: Budget) -> int:
    if budget.fixed >= 0:
        return budget.fixed
    if budget.stat is not None:
        return stat_of(s, s.blank, c, budget.stat)
    return value_for(s, s.blank, c.index, budget.size)


def left(s: State, c: Creature, budget: Budget) -> int:
    if not budget.live:
        return c.budget[budget.index]
    # A live budget is stored as its distance from its size, which may change in mid-turn.
    size = size_of(s, c, budget)
    return max(0, size + c.budget[budget.index]) if size > 0 else 0


def spend(s: State, c: Creature, budget: Budget, amount: int) -> None:
    amount = min(amount, left(s, c, budget))
    c.budget[budget.index] = c.budget[budget.index] - amount  # Compiled, `-=` would be slower.
    if s.tally.detailed:
        s.tally.budgets[budget.index].spent += amount


def refresh(s: State, c: Creature, moment: int) -> None:
    counting = s.tally.detailed and s.round > 1 and c.up
    if moment == AT_TURN_START:
        c.moved = 0
        if len(c.sheet.full) > 0 and not s.termed:
            top_up(s, c, counting)
            return
    budgets = s.rules.each_turn if moment == AT_TURN_START else s.rules.each_round
    if counting:
        for budget in budgets:
            if budget.regain is None:
                s.tally.budgets[budget.index].wasted += left(s, c, budget)
    for budget in budgets:
        refill(s, c, budget)


def top_up(s: State, c: Creature, counting: bool) -> None:
    """`refresh` for one whose budgets all come back, and to the same amounts."""
    own, full, uses = c.budget, c.sheet.full, s.tally.budgets
    if counting:
        for budget in s.rules.live:
            own[budget.index] = left(s, c, budget)
    for index in range(i64(len(full))):
        unspent: i64 = own[index]
        if counting and unspent != 0:
            uses[index].wasted += unspent
        if unspent != full[index]:
            own[index] = full[index]


def full_budgets(rules: RuleSet, sheet: Sheet) -> list[int]:
    """What every turn's start gives the creature; nothing if that depends on how things stand."""
    full: list[int] = []
    for budget in rules.budgets:
        stat = budget.stat
        if budget.refresh != AT_TURN_START or budget.regain is not None:
            return []
        if budget.live:
            full.append(0)
        elif stat is not None and not stat.modified_by:
            full.append(max(0, sheet.stats[stat.index]))
        elif budget.fixed >= 0:
            full.append(budget.fixed)
        else:
            return []
    return full


def refill(s: State, c: Creature, budget: Budget) -> None:
    regain = budget.regain
    before = c.budget[budget.index]
    after = 0 if budget.live else size_of(s, c, budget)
    if regain is not None:
        more = before + value_for(s, s.blank, c.index, regain)
        after = min(after, more)
        if s.tally.detailed and c.up:
            s.tally.budgets[budget.index].wasted += more - after
    if after != before:
        c.budget[budget.index] = max(0, after)


def fill_budgets(s: State, c: Creature) -> None:
    """all.order: everyone starts a fight with a reaction. What carries over starts empty."""
    c.moved = 0
    if c.sheet.full and not s.termed:
        c.budget = c.sheet.full.copy()
        return
    for budget in s.rules.budgets:
        c.budget[budget.index] = 0
        if budget.regain is None:
            refill(s, c, budget)


def set_resource(c: Creature, name: str, value: int) -> None:
    c.resources = c.resources.copy()
    c.resources[name] = value
