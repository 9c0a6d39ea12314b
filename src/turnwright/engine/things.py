"""Carrying, holding, handing over and using up things."""

import json

from turnwright.board.grid import NOWHERE
from turnwright.engine.benefits import granter_of
from turnwright.engine.roster import add_thing
from turnwright.engine.stats import set_resource, value_for
from turnwright.model.frames import Frame
from turnwright.model.rules import CHOSEN_LEVEL
from turnwright.model.sheets import CHARGES, WEAPON, Spec
from turnwright.model.state import Creature, State, Thing


def transfer(s: State, item: int, owner: int, at: int) -> None:
    """Give the thing to a creature, or with owner 0 leave it lying at a square."""
    thing = s.change(item)
    old, new = s.creatures[thing.owner], s.creatures[owner]
    old.things = [other for other in old.things if other != item]
    # Kept in the order of listing, so that the first attack listed stays the default.
    new.things = sorted([*new.things, item])
    thing.owner, thing.loose = owner, owner == 0
    thing.at, thing.beside = at if owner == 0 else NOWHERE, 0
    thing.held = thing.worn = False
    s.dirty = True


def one_of(s: State, item: int) -> int:
    """The thing itself, or one taken from its stack. The rest are then not in hand."""
    if s.things[item].count == 1:
        return item
    stack = s.change(item)
    stack.count, stack.held = stack.count - 1, False
    one = add_thing(s, stack.spec, stack.owner)
    s.things[one].used = stack.used
    return one


def receive(s: State, c: Creature, item: int) -> int:
    """Give the thing to the creature. If it joins a stack of its like, that is the result."""
    thing = s.things[item]
    for other in c.things:
        if s.rules.stacks and stacks_with(s.things[other], thing):
            s.change(other).count += thing.count
            use_up(s, item, thing.count)
            return other
    transfer(s, item, c.index, NOWHERE)
    return item


def stacks_with(a: Thing, b: Thing) -> bool:
    """Both are counted, and they differ in nothing else."""
    if a.spec.name != b.spec.name or "count" not in a.spec.stated & b.spec.stated:
        return False
    same_state = (a.used, a.lit, a.fuel) == (b.used, b.lit, b.fuel)
    return same_state and uncounted(a.spec) == uncounted(b.spec)


def uncounted(spec: Spec) -> object:
    """The thing as it was written, but for how many there are and where."""
    written = json.loads(spec.source)["thing"] or {}
    return written | {"count": 0, "at": 0} if isinstance(written, dict) else written


def hands_of(s: State, c: Creature) -> int:
    return value_for(s, s.blank, c.index, s.rules.hands)


def free_hands(s: State, c: Creature) -> int:
    return hands_of(s, c) - sum(
        [s.things[item].spec.hands for item in c.things if s.things[item].held]
    )


def hold(s: State, c: Creature, item: int) -> None:
    """Take the thing in hand, putting away what is in the way: weapons before the rest."""
    wanted = s.things[item]
    if wanted.held or not wanted.spec.solid:
        return
    if wanted.owner != c.index:
        transfer(s, item, c.index, NOWHERE)
    for weapons in (True, False):
        for other in c.things:
            thing = s.things[other]
            crowded = free_hands(s, c) < wanted.spec.hands
            if crowded and thing.held and (thing.spec.kind == WEAPON) == weapons:
                s.change(other).held = False
    s.change(item).held = True
    s.dirty = s.dirty or s.outfitted


def use_up(s: State, item: int, count: int) -> None:
    thing = s.change(item)
    thing.count = max(0, thing.count - count)
    if thing.count == 0:
        thing.held = thing.worn = thing.lit = thing.loose = False
        owner = s.creatures[thing.owner]
        owner.things = [other for other in owner.things if other != item]
        s.dirty = True


def can_afford(s: State, c: Creature, item: int, level: int = 0) -> bool:
    """At this level, or with none at any."""
    thing = s.things[item]
    # The uses of a thing with benefits are charges, and it can be swung without them.
    if thing.spec.uses and thing.used >= thing.spec.uses and not thing.spec.works:
        return False
    if len(thing.spec.cost) == 0:
        return True
    cost = cost_at(c, thing.spec, level)
    if thing.spec.granter and CHARGES in cost:
        granter = s.things[granter_of(s, item)]
        return granter.used + cost[CHARGES] <= granter.spec.uses
    return covers(c, cost)


def covers(c: Creature, cost: dict[str, int]) -> bool:
    for name, amount in cost.items():
        if c.resources.get(name, 0) < amount:
            return False
    return True


def lowest_level(c: Creature, spec: Spec) -> int:
    """The lowest that the creature can pay for, or else the lowest that there is."""
    for level, cost in spec.costs.items():
        if covers(c, cost):
            return level
    return min(spec.costs) if spec.costs else spec.level


def cost_at(c: Creature, spec: Spec, level: int) -> dict[str, int]:
    return spec.costs.get(level or lowest_level(c, spec), spec.cost) if spec.costs else spec.cost


def level_for(f: Frame, item: int) -> int:
    """The level that the frame has chosen for this item, or 0."""
    return f.values.get(CHOSEN_LEVEL, 0) if f.values and item == f.item else 0


def choose_level(s: State, f: Frame, item: int) -> None:
    """Settle the level before it is paid for, since paying changes which is the lowest."""
    spec = s.things[item].spec
    if spec.costs and item == f.item and level_for(f, item) not in spec.costs:
        f.values = f.values | {CHOSEN_LEVEL: lowest_level(s.creatures[f.me], spec)}


def pay_for(s: State, c: Creature, item: int, level: int) -> None:
    thing = s.things[item]
    for name, amount in cost_at(c, thing.spec, level).items():
        if thing.spec.granter and name == CHARGES:
            granter = granter_of(s, item)
            set_used(s, granter, s.things[granter].used + amount)
        else:
            set_resource(c, name, max(0, c.resources.get(name, 0) - amount))
    if thing.spec.uses:
        set_used(s, item, thing.used + 1)


def set_used(s: State, item: int, used: int) -> None:
    """Set how often the thing has been used, and so all that share its pool."""
    thing = s.change(item)
    thing.used = used
    if thing.spec.pool:
        for other in s.creatures[thing.owner].things:
            if s.things[other].spec.pool == thing.spec.pool:
                s.change(other).used = used
