"""What things give to whoever wears, holds or carries them.

The bearer has effects with the thing's terms and conditions, and the thing's spells and abilities
among its own. All of that follows from where the things are, so handing one over needs no more.
"""

import json

from turnwright.engine.roster import add_thing, take_stock
from turnwright.engine.stats import value_for
from turnwright.model.sheets import CARRIED, HELD, Spec, known_words
from turnwright.model.state import Creature, Effect, State


def is_working(s: State, item: int) -> bool:
    thing = s.things[item]
    spec = thing.spec
    if not (thing.owner and thing.count) or is_dormant(s, item, thing.owner):
        return False
    if spec.solid and s.creatures[thing.owner].conditions & s.rules.mundane:
        return False
    return spec.works == CARRIED or (thing.held if spec.works == HELD else thing.worn)


def is_dormant(s: State, item: int, who: int) -> bool:
    thing = s.things[item]
    return thing.spec.attunement is not None and thing.attuned != who


def qualifies(s: State, c: Creature, item: int) -> bool:
    test = s.things[item].spec.attunement
    return test is not None and value_for(s, s.blank, c.index, test) != 0


def attunements_left(s: State, c: Creature) -> int:
    used = sum([s.things[item].attuned == c.index for item in c.things])
    return value_for(s, s.blank, c.index, s.rules.attunements) - used


def attune(s: State, c: Creature, item: int) -> None:
    """What it has parted with no longer counts against its limit, so that bond ends here."""
    for other, thing in enumerate(s.things):
        if thing.attuned == c.index and thing.owner != c.index:
            s.change(other).attuned = 0
    s.change(item).attuned = c.index


def lend(s: State, c: Creature, item: int, name: str) -> Effect:
    e = Effect(name, c.index)
    e.source, e.item, e.lent = c.index, item, True
    return e


def effects_of(s: State, c: Creature, item: int) -> list[Effect]:
    spec = s.things[item].spec
    found: list[Effect] = []
    if spec.benefits is not None:
        found.append(lend(s, c, item, spec.name))
        found[-1].terms = spec.benefits
    for trait in spec.confers:
        found.append(lend(s, c, item, trait.name))
        found[-1].trait = trait.index
    return found


def is_same(a: Effect, b: Effect) -> bool:
    return a.bearer == b.bearer and a.item == b.item and a.trait == b.trait and a.terms is b.terms


def changes(s: State) -> tuple[list[Effect], list[Effect]]:
    """Bring spells and abilities up to date. Returns the effects that lapse, and the new ones."""
    due: list[Effect] = []
    for c in s.creatures[1:]:
        powers: list[Spec] = []
        for item in [] if c.gone else c.things:
            if s.things[item].spec.works and is_working(s, item):
                learn(s, c, s.things[item].spec)
                due += effects_of(s, c, item)
                powers += s.things[item].spec.powers
        if not c.gone:
            update_powers(s, c, powers)
    lapsed = [e for e in s.effects if e.lent and not any(is_same(e, each) for each in due)]
    new = [e for e in due if not any(old.lent and is_same(e, old) for old in s.effects)]
    return lapsed, new


def learn(s: State, c: Creature, spec: Spec) -> None:
    """The rules that `needs` a thing come to one who was not made with it."""
    gifted = s.rules.gifted
    if spec.name not in c.sheet.words and gifted is not None:
        data = json.loads(c.sheet.source)
        data["knows"] = sorted({*data["knows"], *known_words([spec])})
        c.sheet = gifted(json.dumps(data), c.sheet.given)
        take_stock(s)


def update_powers(s: State, c: Creature, powers: list[Spec]) -> None:
    """A spell that has been cast stays its caster's for as long as it has an effect."""
    wanted = [spec.source for spec in powers]
    for item in c.things:
        spec = s.things[item].spec
        if (
            spec.granter
            and spec.source not in wanted
            and not any(e.item == item for e in s.effects)
        ):
            s.change(item).count = 0
            c.things = [other for other in c.things if other != item]
    for spec in powers:
        if any(s.things[item].spec.source == spec.source for item in c.things):
            continue
        for item, thing in enumerate(s.things):
            if thing.owner == c.index and thing.spec.source == spec.source:
                s.change(item).count = 1
                c.things = sorted([*c.things, item])
                break
        else:
            add_thing(s, spec, c.index)


def granter_of(s: State, item: int) -> int:
    """The thing of its owner's that gives this spell or ability, or 0."""
    thing = s.things[item]
    found = 0
    for other in s.creatures[thing.owner].things if thing.spec.granter else []:
        each = s.things[other]
        if each.spec.name == thing.spec.granter and (not found or is_working(s, other)):
            found = other
    return found
