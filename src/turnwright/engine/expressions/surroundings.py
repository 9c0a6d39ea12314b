"""What can be asked about what lies around a creature, and who is left in a place."""

from turnwright.board import fences
from turnwright.board.grid import NOWHERE
from turnwright.engine import lingering, space, zones
from turnwright.engine.expressions.basics import Binary, Ternary, Unary
from turnwright.model.frames import Frame
from turnwright.model.rules import FEET, Expr
from turnwright.model.state import State


class SquareOfThing(Unary):
    def num(self, s: State, f: Frame) -> int:
        thing = s.things[self.a.num(s, f)]
        return space.place_of(s, thing) if thing.owner else thing.at


class MiddleOf(Unary):
    def num(self, s: State, f: Frame) -> int:
        e = lingering.zone_made_with(s, self.a.num(s, f))
        if e is None:
            return NOWHERE
        return s.creatures[e.bearer].at if e.bearer else zones.zone_of(e).middle


class ZonedBy(Binary):
    def num(self, s: State, f: Frame) -> int:
        sq, item = self.a.num(s, f), self.b.num(s, f)
        return any(e.item == item and sq in zones.squares_of(s, e) for e in zones.all_zones(s))


class Inside(Binary):
    def num(self, s: State, f: Frame) -> int:
        c, item = s.creatures[self.a.num(s, f)], self.b.num(s, f)
        return any(e.item == item and c in zones.inside(s, e) for e in zones.all_zones(s))


class Screens(Ternary):
    def num(self, s: State, f: Frame) -> int:
        e = lingering.zone_made_with(s, self.a.num(s, f))
        a, b = s.creatures[self.b.num(s, f)], s.creatures[self.c.num(s, f)]
        if e is None or s.grid is None or NOWHERE in (a.at, b.at):
            return False
        squares = zones.squares_of(s, e)
        over = e.bearer == 0 and min(space.level(s, a), space.level(s, b)) > zones.zone_of(e).top
        return not over and any(sq in squares for sq in s.grid.layout.line(a.at, b.at))


class Apart(Binary):
    """With no map, all.nomap counts any such distance as short enough."""

    def num(self, s: State, f: Frame) -> int:
        a, b = self.a.num(s, f), self.b.num(s, f)
        return 0 if NOWHERE in (a, b) else FEET * space.apart(s, a, 1, b, 1)


class LevelUsed(Unary):
    def num(self, s: State, f: Frame) -> int:
        item = self.a.num(s, f)
        return max([0, *[e.item_level for e in s.effects if e.item == item]])


class Drawn(Expr):
    def num(self, s: State, f: Frame) -> int:
        return FEET * fences.length(s.grid, [f.square, *f.via]) if f.via and s.grid else 0


class WallWithin(Binary):
    """The map's edge is no wall. With no map, all.nomap counts the question as met."""

    def num(self, s: State, f: Frame) -> int:
        c, feet, grid = s.creatures[self.a.num(s, f)], self.b.num(s, f), s.grid
        if grid is None or c.at == NOWHERE or grid.sites is not None:
            return True
        for at in grid.around(c.at, c.sheet.span, feet // FEET):
            if at != c.at and space.feet_to(s, c, at, 1, c.height) <= feet:
                if not (grid.fits(at, 1) and grid.passes(c.at, at)):
                    return True
        return False


class Survivors(Unary):
    def num(self, s: State, f: Frame) -> int:
        ids = self.a.words(s, f)
        return len([c for c in s.creatures if c.sheet.id in ids and c.hp > 0])


class InEffect(Unary):
    def num(self, s: State, f: Frame) -> int:
        item = self.a.num(s, f)
        return item != 0 and any(e.item == item for e in s.effects)
