"""What can be asked about a weapon, item, spell, ability, activity or area."""

from typing import Final

from turnwright.board.grid import NOWHERE
from turnwright.engine import benefits, space, things
from turnwright.engine.expressions.basics import (
    Binary,
    Item,
    Ternary,
    Unary,
    Word,
    fixed_word,
    truth,
)
from turnwright.engine.modifiers import resisted
from turnwright.engine.stats import value_for
from turnwright.model.frames import Frame
from turnwright.model.rules import CHOSEN_LEVEL, FEET, Dice, Expr, Number
from turnwright.model.sheets import WORKS, Spec
from turnwright.model.state import State

STATES: Final = ("held", "worn", "lit", "loose", "used", "count", "fuel")
FACTS: Final = (
    "melee",
    "range",
    "aimed",
    "solid",
    "hands",
    "length",
    "uses",
    "extent",
    "plain",
    "scripted",
)


class OfOwner(Unary):
    """A thing's number in which self is its owner, whoever asks for it."""

    def num(self, s: State, f: Frame) -> int:
        return value_for(s, f, s.things[f.item].owner or f.me, self.a)


class Property(Unary):
    """One that the rule set declares."""

    def __init__(self, a: Expr, index: int) -> None:
        super().__init__(a)
        self.index = index

    def value(self, s: State, f: Frame) -> Expr:
        return s.things[self.a.num(s, f)].spec.values[self.index]

    def num(self, s: State, f: Frame) -> int:
        item = self.a.num(s, f)
        value = s.things[item].spec.values[self.index]
        if isinstance(value, OfOwner):
            in_use, f.item = f.item, item
            number = value.num(s, f)
            f.item = in_use
            return number
        return value.num(s, f)

    def word(self, s: State, f: Frame) -> str:
        return self.value(s, f).word(s, f)

    def dice(self, s: State, f: Frame) -> Dice:
        return self.value(s, f).dice(s, f)

    def words(self, s: State, f: Frame) -> list[str]:
        return self.value(s, f).words(s, f)

    def linked(self, spec: Spec) -> Expr:
        return spec.values[self.index] if isinstance(self.a, Item) else self


class Rider(Property):
    """A nested thing. Its value is how far after its parent it stands."""

    def num(self, s: State, f: Frame) -> int:
        offset = self.value(s, f).num(s, f)
        return self.a.num(s, f) + offset if offset else 0

    def linked(self, spec: Spec) -> Expr:
        value = spec.values[self.index]
        return value if isinstance(self.a, Item) and value.is_false() else self


class Stated(Binary):
    def num(self, s: State, f: Frame) -> int:
        return self.b.word(s, f) in s.things[self.a.num(s, f)].spec.stated

    def linked(self, spec: Spec) -> Expr:
        return truth(fixed_word(self.b) in spec.stated) if isinstance(self.a, Item) else self


class Tagged(Binary):
    def num(self, s: State, f: Frame) -> int:
        return self.b.word(s, f) in s.things[self.a.num(s, f)].spec.tags

    def linked(self, spec: Spec) -> Expr:
        return truth(fixed_word(self.b) in spec.tags) if isinstance(self.a, Item) else self


class DamageOf(Unary):
    def dice(self, s: State, f: Frame) -> Dice:
        return s.things[self.a.num(s, f)].spec.damage.dice(s, f)

    def linked(self, spec: Spec) -> Expr:
        return spec.damage if isinstance(self.a, Item) else self


class Wording(Unary):
    """Its name, text, time, type, shape, base, pool, or when it works."""

    def __init__(self, a: Expr, what: str) -> None:
        super().__init__(a)
        self.what = what

    def word(self, s: State, f: Frame) -> str:
        return self.of(s.things[self.a.num(s, f)].spec)

    def linked(self, spec: Spec) -> Expr:
        return Word(self.of(spec)) if isinstance(self.a, Item) else self

    def of(self, spec: Spec) -> str:
        what = self.what
        if what == "pool":
            return spec.pool
        if what == "time" or what == "base":
            return spec.time if what == "time" else spec.base
        if what == "type":
            return spec.type
        if what == "works":
            return WORKS[spec.works]
        return spec.name if what == "name" else spec.text if what == "text" else spec.shape


class Fact(Unary):
    """One of FACTS."""

    def __init__(self, a: Expr, name: str) -> None:
        super().__init__(a)
        self.index = FACTS.index(name)

    def num(self, s: State, f: Frame) -> int:
        return self.of(s.things[self.a.num(s, f)].spec)

    def linked(self, spec: Spec) -> Expr:
        return Number(self.of(spec)) if isinstance(self.a, Item) else self

    def of(self, spec: Spec) -> int:
        index = self.index
        if index < 3:
            return spec.melee if index == 0 else spec.range if index == 1 else spec.aimed
        if index < 6:
            return spec.solid if index == 3 else spec.hands if index == 4 else spec.length
        if index < 9:
            return spec.uses if index == 6 else spec.extent if index == 7 else spec.plain
        return "do" in spec.blocks


class ItemState(Unary):
    """One of STATES."""

    def __init__(self, a: Expr, name: str) -> None:
        super().__init__(a)
        self.index = STATES.index(name)

    def num(self, s: State, f: Frame) -> int:
        thing, index = s.things[self.a.num(s, f)], self.index
        if index < 3:
            return thing.held if index == 0 else thing.worn if index == 1 else thing.lit
        if index < 5:
            return thing.loose if index == 3 else thing.used
        return thing.count if index == 5 else thing.fuel

    def store(self, s: State, f: Frame, value: int) -> None:
        item, name = self.a.num(s, f), STATES[self.index]
        if name == "used":
            things.set_used(s, item, value)
            return
        thing = s.change(item)
        s.dirty = s.dirty or s.outfitted
        if name == "held":
            thing.held = value != 0
        elif name == "worn":
            thing.worn = value != 0
        elif name == "lit":
            thing.lit = value != 0 and thing.fuel != 0
            s.burning = s.dirty = True
        elif name == "fuel":
            thing.fuel = value


class Attuned(Unary):
    def num(self, s: State, f: Frame) -> int:
        return f.me != 0 and s.things[self.a.num(s, f)].attuned == f.me

    def store(self, s: State, f: Frame, value: int) -> None:
        if value:
            benefits.attune(s, s.creatures[f.me], self.a.num(s, f))
        else:
            s.change(self.a.num(s, f)).attuned = 0
        s.dirty = True


class Attunable(Unary):
    def num(self, s: State, f: Frame) -> int:
        return benefits.qualifies(s, s.creatures[f.me], self.a.num(s, f))


class AttunementsLeft(Unary):
    def num(self, s: State, f: Frame) -> int:
        return benefits.attunements_left(s, s.creatures[self.a.num(s, f)])


class Dormant(Unary):
    def num(self, s: State, f: Frame) -> int:
        return benefits.is_dormant(s, self.a.num(s, f), f.me)

    def linked(self, spec: Spec) -> Expr:
        return truth(False) if isinstance(self.a, Item) and spec.attunement is None else self


class Working(Unary):
    def num(self, s: State, f: Frame) -> int:
        return benefits.is_working(s, self.a.num(s, f))


class Granter(Unary):
    def num(self, s: State, f: Frame) -> int:
        return benefits.granter_of(s, self.a.num(s, f))

    def linked(self, spec: Spec) -> Expr:
        return Number(0) if isinstance(self.a, Item) and not spec.granter else self


class Lasts(Unary):
    def num(self, s: State, f: Frame) -> int:
        duration = s.things[self.a.num(s, f)].spec.duration
        return 0 if duration is None else duration.seconds


class Shines(Unary):
    def num(self, s: State, f: Frame) -> int:
        return s.things[self.a.num(s, f)].spec.light


class Deals(Unary):
    def num(self, s: State, f: Frame) -> int:
        kind, spec = self.a.word(s, f), s.things[f.item].spec
        if not spec.damage.terms:  # Its own steps deal the damage.
            return kind != "" and spec.type == kind
        return any(term.kind == kind for term in spec.damage.terms)


class Dealt(Unary):
    def num(self, s: State, f: Frame) -> int:
        kinds = self.a.words(s, f)
        if not f.parts:
            return f.amount if s.things[f.item].spec.type in kinds else 0
        return min(f.amount, sum([resisted(s, f, kind, f.parts.get(kind, 0)) for kind in kinds]))


class RolledAs(Unary):
    def num(self, s: State, f: Frame) -> int:
        return sum([f.parts.get(kind, 0) for kind in self.a.words(s, f)])


CHOSEN_OPTION: Final = "chosen option"  # Which of its item's `choices` a frame has taken, from 1.


def chosen_threats(spec: Spec, f: Frame) -> list[str]:
    """Those of the choice that has been made; until then, those of every choice."""
    number = f.values.get(CHOSEN_OPTION, 0)
    chosen = spec.choices[number - 1] if 0 < number <= len(spec.choices) else f.text
    parts = [threat.rpartition(" ") for threat in spec.threats]
    return [x[2] for x in parts if not x[0] or x[0] == chosen or chosen not in spec.choices]


class Threatens(Unary):
    """A condition counts with all that it implies."""

    def num(self, s: State, f: Frame) -> int:
        named, words = s.rules.condition_named, self.a.words(s, f)
        spec = s.things[f.item].spec
        for threat in chosen_threats(spec, f) if spec.choices else spec.threats:
            for word in words:
                if threat == word:
                    return True
                if threat in named and word in named and named[threat].mask & named[word].bit:
                    return True
        return False


class InHand(Unary):
    def num(self, s: State, f: Frame) -> int:
        return space.in_hand(s.things[self.a.num(s, f)])


class ReachOf(Unary):
    def num(self, s: State, f: Frame) -> int:
        return space.reach_of(s, f, s.creatures[f.me], s.things[self.a.num(s, f)].spec)


class Owner(Unary):
    def num(self, s: State, f: Frame) -> int:
        return s.things[self.a.num(s, f)].owner


class Owns(Binary):
    def num(self, s: State, f: Frame) -> int:
        thing = s.things[self.b.num(s, f)]
        return thing.owner == self.a.num(s, f) and thing.count > 0


class AtHand(Unary):
    """Self has it, or it lies unattended within 5 ft."""

    def num(self, s: State, f: Frame) -> int:
        thing, me = s.things[self.a.num(s, f)], s.creatures[f.me]
        if not thing.loose:
            return thing.owner == f.me and thing.count > 0
        if thing.beside and not s.creatures[thing.beside].gone:
            return space.distance(s, me, s.creatures[thing.beside]) <= FEET
        if thing.at == NOWHERE or me.at == NOWHERE or (s.phase and not s.fighting):
            return True
        return space.feet_to(s, me, thing.at, 1) <= FEET


class PricedIn(Binary):
    def num(self, s: State, f: Frame) -> int:
        word = self.b.word(s, f)
        cost = s.things[self.a.num(s, f)].spec.cost
        return any(word in (name, name.rpartition("-")[0]) for name in cost)


class Affords(Binary):
    def num(self, s: State, f: Frame) -> int:
        c, item = s.creatures[self.a.num(s, f)], self.b.num(s, f)
        return things.can_afford(s, c, item, things.level_for(f, item))

    def linked(self, spec: Spec) -> Expr:
        free = isinstance(self.b, Item) and not spec.uses and not spec.cost
        return truth(True) if free else self


class ChosenLevel(Expr):
    def num(self, s: State, f: Frame) -> int:
        thing = s.things[f.item]
        return things.level_for(f, f.item) or things.lowest_level(
            s.creatures[thing.owner], thing.spec
        )

    def store(self, s: State, f: Frame, value: int) -> None:
        f.values = f.values | {CHOSEN_LEVEL: value}


class NamedLevel(Expr):
    def num(self, s: State, f: Frame) -> int:
        return things.level_for(f, f.item)


class InRange(Ternary):
    """Creature a is in range of item b, as used by creature c."""

    def num(self, s: State, f: Frame) -> int:
        user, other = s.creatures[self.c.num(s, f)], s.creatures[self.a.num(s, f)]
        return space.in_range(s, f, user, other, s.things[self.b.num(s, f)].spec)
