"""Groups of creatures or things, and questions about their members."""

from __future__ import annotations

from typing import Final

from turnwright.engine import areas, lingering, space
from turnwright.engine.expressions.basics import FALSE
from turnwright.engine.roster import is_ally, is_enemy, party
from turnwright.model.frames import Frame
from turnwright.model.knowledge import concealed_from
from turnwright.model.rules import Expr
from turnwright.model.sheets import WEAPON, Spec
from turnwright.model.state import State

CREATURE_GROUPS: Final = (
    "creature",
    "enemy",
    "ally",
    "protagonist",
    "object",
    "target",
    "affected",
)
ITEM_GROUPS: Final = ("weapon", "belonging", "item", "thing", "part", "lingering")
FROM_ARGUMENTS: Final = ("target", "affected", "item", "lingering")
QUANTIFIERS: Final = ("any", "first", "count", "total", "nearest", "lowest")


class It(Expr):
    def num(self, s: State, f: Frame) -> int:
        return s.it


class Group:
    def __init__(self, name: str, of: Expr, where: Expr | None) -> None:
        self.index = (CREATURE_GROUPS + ITEM_GROUPS).index(name)
        self.of: Final = of
        self.where: Final = where

    def candidates(self, s: State, f: Frame) -> list[int]:
        """The members, and perhaps more, so that the common groups need no new list."""
        index = self.index
        if index < 3:
            # Where all act at once, the order must decide nothing, not even who is `first`.
            return sorted(s.order) if s.beat else s.order
        if index == 7 or index == 8:
            return s.creatures[self.of.num(s, f)].things
        if index == 3:
            return party(s)
        if index == 4:
            return [c.index for c in s.creatures[1:] if c.sheet.is_object and not c.gone]
        if index == 5:
            return f.targets or ([f.target] if f.target else [])
        if index == 6:
            return areas.affected(s, f)
        if index == 9:
            return f.items or ([f.item] if f.item else [])
        if index == 10:
            return [item for item, thing in enumerate(s.things) if item and thing.count]
        if index == 12:
            return lingering.things_on(s, f.target, f.square)
        own = {s.things[item].spec.name: item for item in s.creatures[f.me].things}
        return [own[name] for name in s.things[f.item].spec.sequence if name in own]

    def admits(self, s: State, f: Frame, member: int) -> bool:
        index = self.index
        if index < 3:
            c = s.creatures[member]
            of = s.creatures[self.of.num(s, f)]
            related = is_enemy(c, of) if index == 1 else is_ally(c, of)
            if c.hidden and not c.bot and of.index and concealed_from(s, c, of):
                return False  # What the narrator hides must not show through what is allowed.
            if c.gone if index == 0 else not (c.up and related):
                return False
        elif index == 7 and s.things[member].spec.kind != WEAPON:
            return False
        if self.where is None:
            return True
        outer, s.it = s.it, member
        admitted = self.where.num(s, f) != 0
        s.it = outer
        return admitted

    def linked(self, spec: Spec) -> Group:
        where = None if self.where is None else self.where.linked(spec)
        name = (CREATURE_GROUPS + ITEM_GROUPS)[self.index]
        return Group(name, self.of, None if where is not None and where.is_true() else where)

    def select(self, s: State, f: Frame) -> list[int]:
        return [member for member in self.candidates(s, f) if self.admits(s, f, member)]


class Quantified(Expr):
    def __init__(self, quantifier: str, group: Group, value: Expr | None) -> None:
        self.quantifier = QUANTIFIERS.index(quantifier)
        self.group: Final = group
        self.value: Final = value

    def num(self, s: State, f: Frame) -> int:
        group, quantifier = self.group, self.quantifier
        result, least = 0, space.APART + 1
        for member in group.candidates(s, f):
            if not group.admits(s, f, member):
                continue
            if quantifier < 2:
                return member if quantifier else 1
            if quantifier == 4:
                apart = space.distance(s, s.creatures[group.of.num(s, f)], s.creatures[member])
                if apart < least:
                    result, least = member, apart
            elif self.value is None:
                result += 1
            else:
                outer, s.it = s.it, member
                value = self.value.num(s, f)
                s.it = outer
                if quantifier == 3:
                    result += value
                elif result == 0 or value < least:
                    result, least = member, value
        return result

    def linked(self, spec: Spec) -> Expr:
        group = self.group.linked(spec)
        if group.where is not None and group.where.is_false():
            return FALSE
        return Quantified(QUANTIFIERS[self.quantifier], group, self.value)
