"""What can be asked about the game at large, the command in hand, and rolls not yet made."""

from typing import Final

from turnwright.board.grid import DIFFICULT, NOWHERE, PIT
from turnwright.engine import zones
from turnwright.engine.expressions.basics import Binary, Unary
from turnwright.engine.modifiers import gather
from turnwright.engine.occupancy import Crowd
from turnwright.engine.schedules.beats import is_followed
from turnwright.engine.space import door_by
from turnwright.engine.stats import descend
from turnwright.model.frames import Frame
from turnwright.model.rules import Budget, Expr, RollKind
from turnwright.model.state import State

FACTS: Final = (
    "mapped",
    "fighting",
    "provoked",
    "blow",
    "followed",
    "upheaval",
    "round",
    "seconds",
    "dark",
    "here",
)


class Situation(Expr):
    """One of FACTS."""

    def __init__(self, name: str) -> None:
        self.index = FACTS.index(name)

    def num(self, s: State, f: Frame) -> int:
        index = self.index
        if index == 0:
            return s.grid is not None
        if index == 1:
            return s.fighting and not s.over
        if index == 2:
            return f.cause >= 0
        if index == 3:
            return f.struck
        if index == 4:
            return is_followed(s, s.creatures[f.me])
        if index == 5:
            return s.upheaval
        if index < 9:
            return s.round if index == 6 else s.seconds if index == 7 else s.dark
        return s.area

    def store(self, s: State, f: Frame, value: int) -> None:
        s.area = value  # Only `here` can be set.


class Murky(Expr):
    def num(self, s: State, f: Frame) -> int:
        return s.dark or s.murk != 0 or (s.grid is not None and s.grid.has_obscured)


class HasEdge(Expr):
    def __init__(self, bit: int) -> None:
        self.bit = bit

    def num(self, s: State, f: Frame) -> int:
        return f.edges & self.bit != 0


class Option(Expr):
    def __init__(self, name: str) -> None:
        self.name = name

    def num(self, s: State, f: Frame) -> int:
        return s.options[self.name]


class Said(Expr):
    def __init__(self, keyword: str) -> None:
        self.keyword = keyword

    def num(self, s: State, f: Frame) -> int:
        return self.keyword in f.said


class Forced(Expr):
    def num(self, s: State, f: Frame) -> int:
        return f.forced


class HasRoom(Binary):
    def num(self, s: State, f: Frame) -> int:
        c, at = s.creatures[self.a.num(s, f)], self.b.num(s, f)
        if s.grid is None or at == NOWHERE:
            return True
        return s.grid.fits(at, c.sheet.span) and not Crowd(s, c, False).taken(at)


class Ruled(Expr):
    def __init__(self, verdict: str) -> None:
        self.verdict = verdict

    def num(self, s: State, f: Frame) -> int:
        return f.ruled == self.verdict


class Costs(Expr):
    """The frame's action is being paid for with this budget, or would be."""

    def __init__(self, budget: Budget) -> None:
        self.budget = budget

    def num(self, s: State, f: Frame) -> int:
        if f.action is None or not f.action.ways:
            return False
        way = f.action.ways[max(f.way, 0)]
        return self.budget in way.budgets or (
            way.timed and s.things[f.item].spec.budget is self.budget
        )


class IsPit(Unary):
    def num(self, s: State, f: Frame) -> int:
        at = self.a.num(s, f)
        return s.grid is not None and at != NOWHERE and s.grid.terrain(at) == PIT


class IsDifficult(Unary):
    def num(self, s: State, f: Frame) -> int:
        at = self.a.num(s, f)
        if s.grid is None or at == NOWHERE:
            return False
        laid = s.zoned and zones.is_difficult(s, s.creatures[f.me], at, 0)
        return laid or s.grid.terrain(at) == DIFFICULT


class IsDoor(Unary):
    def num(self, s: State, f: Frame) -> int:
        return door_by(s, self.a.num(s, f)) >= 0


class IsOpen(Unary):
    def num(self, s: State, f: Frame) -> int:
        door = door_by(s, self.a.num(s, f))
        return s.grid is not None and door >= 0 and s.grid.open_doors >> door & 1 != 0


class Foreseen(Expr):
    """Self's edge (-1, 0 or 1) or whole bonus on a roll, were it made now."""

    def __init__(self, kind: RollKind, edge: bool, stat: Expr, skill: Expr) -> None:
        self.kind = kind
        self.edge = edge
        self.stat = stat
        self.skill = skill

    def num(self, s: State, f: Frame) -> int:
        descend(s, self.kind.name)
        roll = f.roles()
        roll.stat, roll.skill = self.stat.word(s, f), self.skill.word(s, f)
        modified = gather(s, roll, self.kind)
        value = modified.edge(s) if self.edge else self.kind.add.num(s, roll) + modified.add
        s.depth -= 1
        return value
