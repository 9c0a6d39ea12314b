"""What can be asked about how a creature stands on the map."""

from turnwright.board.treks import SWIMMING
from turnwright.engine import heights, space
from turnwright.engine.expressions.basics import Unary
from turnwright.model.frames import Frame
from turnwright.model.movement import SEEPS
from turnwright.model.state import State


class Height(Unary):
    def num(self, s: State, f: Frame) -> int:
        return s.creatures[self.a.num(s, f)].height


class Climbing(Unary):
    def num(self, s: State, f: Frame) -> int:
        return heights.clings(s, s.creatures[self.a.num(s, f)])


class Squeezing(Unary):
    def num(self, s: State, f: Frame) -> int:
        c = s.creatures[self.a.num(s, f)]
        return not c.sheet.body & SEEPS and space.is_squeezed(s, c)


class Swims(Unary):
    def num(self, s: State, f: Frame) -> int:
        return heights.speed_by(s, s.creatures[self.a.num(s, f)], SWIMMING) > 0


class FeetMoved(Unary):
    def num(self, s: State, f: Frame) -> int:
        return s.creatures[self.a.num(s, f)].moved
