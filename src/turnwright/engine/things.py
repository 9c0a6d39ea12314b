"""Carrying, holding, handing over and using up things."""

from turnwright.board.grid import NOWHERE
from turnwright.engine.stats import set_resource, value_for
from turnwright.model.sheets import WEAPON
from turnwright.model.state import Creature, State


def transfer(s: State, item: int, owner: int, at: int) -> None:
    """Give the thing to a creature, or with owner 0 leave it lying at a square."""
    thing = s.change(item)
    old, new = s.creatures[thing.owner], s.creatures[owner]
    old.things = [other for other in old.things if other != item]
    # Kept in the order of listing, so that the first attack listed stays the default.
    new.things = sorted([*new.things, item])
    thing.owner, thing.loose = owner, owner == 0
    thing.at = at if owner == 0 else NOWHERE
    thing.held = thing.worn = False
    s.dirty = True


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


def use_up(s: State, item: int, count: int) -> None:
    thing = s.change(item)
    thing.count = max(0, thing.count - count)
    if thing.count == 0:
        thing.held = thing.worn = thing.lit = thing.loose = False
        owner = s.creatures[thing.owner]
        owner.things = [other for other in owner.things if other != item]
        s.dirty = True


def can_afford(s: State, c: Creature, item: int) -> bool:
    thing = s.things[item]
    if thing.spec.uses and thing.used >= thing.spec.uses:
        return False
    cost = thing.spec.cost
    return len(cost) == 0 or all(c.resources.get(name, 0) >= cost[name] for name in cost)


def pay_for(s: State, c: Creature, item: int) -> None:
    thing = s.things[item]
    for name, amount in thing.spec.cost.items():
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
