"""What can be asked about a creature, and about two of them."""

from typing import Final

from turnwright.board.grid import NOWHERE, TOTAL_COVER
from turnwright.board.layouts import SQUARES
from turnwright.engine import conditions, sight, space, things, tracks
from turnwright.engine.expressions.basics import FALSE, Binary, Me, Ternary, Unary
from turnwright.engine.roster import is_ally, is_enemy
from turnwright.engine.stats import is_unmodified, left, set_resource, stat_of
from turnwright.model.frames import Frame
from turnwright.model.movement import HEIGHT_ASKED
from turnwright.model.rules import NOTHING, Budget, Expr, Stat, Track, Trait
from turnwright.model.senses import INVISIBILITY
from turnwright.model.sheets import SIZES, Spec
from turnwright.model.state import ACTIVE, DONE, WAITING, Creature, State


class Vital(Unary):
    """What changes only with a creature's conditions or hit points."""

    def is_inward(self, s: State, c: Creature) -> bool:
        return isinstance(self.a, Me)


class HitPoints(Vital):
    def num(self, s: State, f: Frame) -> int:
        return s.creatures[self.a.num(s, f)].hp

    def store(self, s: State, f: Frame, value: int) -> None:
        who = self.a.num(s, f)
        if who:
            conditions.set_hp(s, s.creatures[who], value)


class TrackOf(Unary):
    def __init__(self, a: Expr, track: Track) -> None:
        super().__init__(a)
        self.track = track

    def num(self, s: State, f: Frame) -> int:
        return tracks.value(s, s.creatures[self.a.num(s, f)], self.track)

    def store(self, s: State, f: Frame, value: int) -> None:
        tracks.set_value(s, s.creatures[self.a.num(s, f)], self.track, value)


class StatOf(Unary):
    def __init__(self, a: Expr, stat: Stat) -> None:
        super().__init__(a)
        self.stat: Final = stat

    def num(self, s: State, f: Frame) -> int:
        return stat_of(s, f, s.creatures[self.a.num(s, f)], self.stat)

    def is_inward(self, s: State, c: Creature) -> bool:
        return isinstance(self.a, Me) and is_unmodified(s, c, self.stat)


class Score(Binary):
    """The stat that a word names."""

    def num(self, s: State, f: Frame) -> int:
        stat = s.rules.stat_named.get(self.b.word(s, f))
        return 0 if stat is None else stat_of(s, f, s.creatures[self.a.num(s, f)], stat)


class Unmodified(Binary):
    def num(self, s: State, f: Frame) -> int:
        stat = s.rules.stat_named.get(self.b.word(s, f))
        return 0 if stat is None else s.creatures[self.a.num(s, f)].sheet.stats[stat.index]


class Left(Unary):
    def __init__(self, a: Expr, budget: Budget) -> None:
        super().__init__(a)
        self.budget = budget

    def num(self, s: State, f: Frame) -> int:
        return left(s, s.creatures[self.a.num(s, f)], self.budget)


class Counter(Unary):
    def __init__(self, a: Expr, name: str) -> None:
        super().__init__(a)
        self.name = name

    def num(self, s: State, f: Frame) -> int:
        resources = s.creatures[self.a.num(s, f)].resources
        return resources.get(self.name, 0) if len(resources) > 0 else 0

    def store(self, s: State, f: Frame, value: int) -> None:
        set_resource(s.creatures[self.a.num(s, f)], self.name, value)
        s.dirty = True


class Size(Unary):
    def num(self, s: State, f: Frame) -> int:
        return s.creatures[self.a.num(s, f)].sheet.size


class SizeNamed(Unary):
    def num(self, s: State, f: Frame) -> int:
        name = self.a.word(s, f)
        return SIZES.index(name) if name in SIZES else len(SIZES)

    def linked(self, spec: Spec) -> Expr:
        return SizeNamed(self.a.linked(spec))


class SquareOf(Unary):
    def num(self, s: State, f: Frame) -> int:
        return s.creatures[self.a.num(s, f)].at


class Tools(Unary):
    def word(self, s: State, f: Frame) -> str:
        return s.creatures[self.a.num(s, f)].sheet.tools


class HasCondition(Vital):
    def __init__(self, a: Expr, mask: int) -> None:
        super().__init__(a)
        self.mask = mask

    def num(self, s: State, f: Frame) -> int:
        own = s.creatures[self.a.num(s, f)].conditions
        return own != 0 and own & self.mask != 0

    def needs(self, truth: bool) -> int:
        return self.mask if truth and isinstance(self.a, Me) else 0


class ValueOf(Unary):
    def __init__(self, a: Expr, trait: Trait) -> None:
        super().__init__(a)
        self.trait = trait

    def num(self, s: State, f: Frame) -> int:
        return conditions.value_of(s, s.creatures[self.a.num(s, f)], self.trait)


class HasConditionFrom(Binary):
    """From a creature, or with `by_item` from an item."""

    def __init__(self, a: Expr, b: Expr, trait: Trait, by_item: bool) -> None:
        super().__init__(a, b)
        self.trait = trait
        self.by_item = by_item

    def num(self, s: State, f: Frame) -> int:
        who = self.a.num(s, f)
        if s.creatures[who].conditions & self.trait.bit:
            origin = self.b.num(s, f)
            for e in s.effects:
                if e.bearer == who and e.trait == self.trait.index:
                    if origin == (e.item if self.by_item else e.source):
                        return True
        return False

    def needs(self, truth: bool) -> int:
        return self.trait.bit if truth and isinstance(self.a, Me) else 0


class Suffers(Binary):
    def num(self, s: State, f: Frame) -> int:
        who, names = self.a.num(s, f), self.b.words(s, f)
        for name in names:
            trait = s.rules.condition_named.get(name)
            if trait is not None and s.creatures[who].conditions & trait.bit:
                return True
        return any(e.bearer == who and e.name in names for e in s.effects)

    def linked(self, spec: Spec) -> Expr:
        return FALSE if self.b.linked(spec) is NOTHING else self


class OfEffect(Unary):
    """What was kept with a condition: its note, its level, its source, its item or its age."""

    def __init__(self, a: Expr, trait: Trait, what: str) -> None:
        super().__init__(a)
        self.trait = trait
        self.what = what

    def word(self, s: State, f: Frame) -> str:
        e = conditions.find(s, self.a.num(s, f), self.trait, f.source)
        return "" if e is None else e.word

    def num(self, s: State, f: Frame) -> int:
        e = conditions.find(s, self.a.num(s, f), self.trait, f.source)
        if e is None:
            return 0
        if self.what == "since":
            return s.seconds - e.began
        return e.number if self.what == "level" else e.source if self.what == "source" else e.item


class LevelFrom(Binary):
    """The number kept with a condition that came from one item."""

    def __init__(self, a: Expr, b: Expr, trait: Trait) -> None:
        super().__init__(a, b)
        self.trait = trait

    def num(self, s: State, f: Frame) -> int:
        who, item = self.a.num(s, f), self.b.num(s, f)
        for e in s.effects:
            if e.bearer == who and e.trait == self.trait.index and e.item == item:
                return e.number
        return 0


class HasOnSheet(Binary):
    def num(self, s: State, f: Frame) -> int:
        words = s.creatures[self.a.num(s, f)].sheet.words
        return any(word in words for word in self.b.words(s, f))

    def linked(self, spec: Spec) -> Expr:
        return FALSE if self.b.linked(spec) is NOTHING else self


class HasFeature(Unary):
    def __init__(self, a: Expr, mask: int) -> None:
        super().__init__(a)
        self.mask = mask

    def num(self, s: State, f: Frame) -> int:
        return s.creatures[self.a.num(s, f)].sheet.features & self.mask != 0


class IsImmune(HasFeature):
    def num(self, s: State, f: Frame) -> int:
        return s.creatures[self.a.num(s, f)].sheet.immune & self.mask != 0


class SenseRange(Binary):
    def num(self, s: State, f: Frame) -> int:
        return s.creatures[self.a.num(s, f)].sheet.senses.get(self.b.word(s, f), 0)


class IsStanding(Vital):
    def num(self, s: State, f: Frame) -> int:
        return s.creatures[self.a.num(s, f)].up


class IsObject(Unary):
    def num(self, s: State, f: Frame) -> int:
        return s.creatures[self.a.num(s, f)].sheet.is_object


class IsActive(Unary):
    """It is the creature's turn. Outside a fight it is everyone's."""

    def num(self, s: State, f: Frame) -> int:
        return s.creatures[self.a.num(s, f)].turn == ACTIVE or not s.fighting or s.over


class IsWaiting(Unary):
    def num(self, s: State, f: Frame) -> int:
        return s.creatures[self.a.num(s, f)].turn == WAITING


class IsDone(Unary):
    def num(self, s: State, f: Frame) -> int:
        return s.creatures[self.a.num(s, f)].turn == DONE


class IsLit(Unary):
    def num(self, s: State, f: Frame) -> int:
        c = s.creatures[self.a.num(s, f)]
        return sight.is_lit(s, c.at, c.sheet.span)


class IsDimlyLit(Unary):
    def num(self, s: State, f: Frame) -> int:
        c = s.creatures[self.a.num(s, f)]
        return sight.is_dim(s, c.at, c.sheet.span)


class Proficient(Binary):
    def num(self, s: State, f: Frame) -> int:
        sheet, name = s.creatures[self.a.num(s, f)].sheet, self.b.word(s, f)
        return name in sheet.skills or name in sheet.trained


class Expert(Binary):
    def num(self, s: State, f: Frame) -> int:
        return self.b.word(s, f) in s.creatures[self.a.num(s, f)].sheet.expert


class Listed(Ternary):
    """The whole bonus that a stat block gives for a skill or save, or else c."""

    def num(self, s: State, f: Frame) -> int:
        totals, name = s.creatures[self.a.num(s, f)].sheet.totals, self.b.word(s, f)
        return totals[name] if name in totals else self.c.num(s, f)


class FreeHands(Unary):
    def num(self, s: State, f: Frame) -> int:
        return things.free_hands(s, s.creatures[self.a.num(s, f)])


class MeleeReach(Unary):
    def num(self, s: State, f: Frame) -> int:
        return space.melee_reach(s, f, s.creatures[self.a.num(s, f)])


class IsEnemy(Binary):
    def num(self, s: State, f: Frame) -> int:
        return is_enemy(s.creatures[self.a.num(s, f)], s.creatures[self.b.num(s, f)])


class IsAlly(Binary):
    def num(self, s: State, f: Frame) -> int:
        return is_ally(s.creatures[self.a.num(s, f)], s.creatures[self.b.num(s, f)])


class Sees(Binary):
    def num(self, s: State, f: Frame) -> int:
        return sight.sees(s, s.creatures[self.a.num(s, f)], s.creatures[self.b.num(s, f)])


class CouldSee(Binary):
    def num(self, s: State, f: Frame) -> int:
        return sight.could_see(s, s.creatures[self.a.num(s, f)], s.creatures[self.b.num(s, f)])


class SeesSquare(Binary):
    def num(self, s: State, f: Frame) -> int:
        return sight.sees_square(s, s.creatures[self.a.num(s, f)], self.b.num(s, f))


class SeesUnseen(Binary):
    def num(self, s: State, f: Frame) -> int:
        a, b = s.creatures[self.a.num(s, f)], s.creatures[self.b.num(s, f)]
        return sight.overcome(s, a, b) & INVISIBILITY != 0


class Reaches(Binary):
    def num(self, s: State, f: Frame) -> int:
        a, b = s.creatures[self.a.num(s, f)], s.creatures[self.b.num(s, f)]
        return space.distance(s, a, b) <= space.melee_reach(s, f, a)


class Distance(Binary):
    def num(self, s: State, f: Frame) -> int:
        return space.distance(s, s.creatures[self.a.num(s, f)], s.creatures[self.b.num(s, f)])


class TargetsApart(Expr):
    def num(self, s: State, f: Frame) -> int:
        named = [s.creatures[index] for index in f.targets]
        return max([space.distance(s, a, b) for a in named for b in named], default=0)


class DistanceTo(Binary):
    """From a creature to a square. With no map it is nothing."""

    def num(self, s: State, f: Frame) -> int:
        c, at = s.creatures[self.a.num(s, f)], self.b.num(s, f)
        height = f.values.get(HEIGHT_ASKED, 0) if at == f.square else 0
        return 0 if at == NOWHERE or c.at == NOWHERE else space.feet_to(s, c, at, 1, height)


class ClearTo(Binary):
    def num(self, s: State, f: Frame) -> int:
        c, at, grid = s.creatures[self.a.num(s, f)], self.b.num(s, f), s.grid
        if grid is None or at == NOWHERE or c.at == NOWHERE:
            return True
        if s.zoned and space.is_barred(s, c.at, c.sheet.span, at, 1, space.level(s, c)):
            return False
        return grid.cover(c.at, c.sheet.span, at, 1) != TOTAL_COVER


class ClearBeside(Binary):
    def num(self, s: State, f: Frame) -> int:
        c, at, grid = s.creatures[self.a.num(s, f)], self.b.num(s, f), s.grid
        if grid is None or at == NOWHERE or c.at == NOWHERE:
            return True
        near = [sq for sq in space.squares_around(s, at, 1) if grid.fits(sq, 1)]
        return any(grid.cover(c.at, c.sheet.span, sq, 1) != TOTAL_COVER for sq in near)


class Within(Ternary):
    def num(self, s: State, f: Frame) -> int:
        a, b = s.creatures[self.a.num(s, f)], s.creatures[self.c.num(s, f)]
        return space.within(s, a, b, self.b.num(s, f))

    def linked(self, spec: Spec) -> Expr:
        return Within(self.a, self.b.linked(spec), self.c)


class Cover(Binary):
    def num(self, s: State, f: Frame) -> int:
        return space.shelter(s, s.creatures[self.b.num(s, f)], s.creatures[self.a.num(s, f)])


class OldDistance(Expr):
    def num(self, s: State, f: Frame) -> int:
        return space.step_distance(s, f, s.creatures[f.me], False)


class NewDistance(Expr):
    def num(self, s: State, f: Frame) -> int:
        return space.step_distance(s, f, s.creatures[f.me], True)


class NearPath(Ternary):
    """Creature a is within a square of the line from creature b to square c."""

    def num(self, s: State, f: Frame) -> int:
        c, start = s.creatures[self.a.num(s, f)], s.creatures[self.b.num(s, f)]
        end = self.c.num(s, f)
        if c.at != NOWHERE and start.at != NOWHERE and end != NOWHERE:
            way = [start.at, *(SQUARES if s.grid is None else s.grid.layout).line(start.at, end)]
            return any(space.apart(s, c.at, c.sheet.span, sq, 1) <= 1 for sq in way)
        return c.index in start.near or c.index == f.target or f.target in c.near


class Challenge(Unary):
    """In eighths."""

    def num(self, s: State, f: Frame) -> int:
        return s.creatures[self.a.num(s, f)].sheet.challenge
