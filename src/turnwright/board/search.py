"""The best-first search behind the paths that people are given on level ground."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from turnwright.board.frontier import Frontier, Way
from turnwright.board.grid import Grid
from turnwright.board.ground import DIFFICULT, PIT, UNREACHABLE
from turnwright.board.sites import LINK
from turnwright.board.squares import STEP

# What a mover can meet on a square, besides the map. Each is a bit.
TAKEN: Final = 1  # It may not stop there.
BARRED: Final = 2  # It may not pass.
SLOW: Final = 4  # It is difficult ground.
HARMFUL: Final = 8  # Entering it is a risk, as a step that provokes is.
FRIEND: Final = 16  # One who can fight for it stands there.


@mypyc_attr(allow_interpreted_subclasses=True)
class Traffic:
    """The other creatures, as one mover finds them. This base class is an empty map."""

    def __init__(self) -> None:
        self.risky = False
        # A hasty mover settles for a way that is less straight, and waits behind its friends
        # sooner than go far round them. It judges a step's risk by distances alone.
        self.hasty = False
        # If given, a byte for each square, and the mover meets nothing where that is 0.
        self.busy: bytearray | None = None
        # On a map of zones: what a link costs the mover, and whether a difficult zone doubles it.
        self.link: i64 = LINK
        self.rough = True

    def passage(self, sq: i64) -> i64:
        """What the mover meets with its top-left here, at the height that it has."""
        return 0

    def passage_at(self, sq: i64, level: i64) -> i64:
        return self.passage(sq)

    def risk(self, a: i64, b: i64) -> i64:
        """How many reactions and harms the step brings on. Only asked when `risky` is set."""
        return 0

    def risk_at(self, a: i64, a_level: i64, b: i64, b_level: i64) -> i64:
        return self.risk(a, b)

    def blocks(self, sq: i64) -> bool:
        return self.passage(sq) & BARRED != 0

    def taken(self, sq: i64) -> bool:
        return self.passage(sq) & TAKEN != 0


def passage_on(traffic: Traffic, sq: i64, index: i64) -> i64:
    """`passage`, but quicker on an empty square."""
    busy = traffic.busy
    if busy is not None and busy[index] == 0:
        return 0
    return traffic.passage(sq)


class Search:
    """A* over squares. Left as it is, it has no goal and visits all that the limit pays for."""

    def __init__(self, grid: Grid, span: int, traffic: Traffic, alternate: bool) -> None:
        self.ground = grid.ground(span)
        self.traffic = traffic
        self.alternate = alternate
        self.frontier: Final = Frontier()
        # Past this cost a way is for later turns, so it need not be the very best, or safe.
        self.horizon: i64 = UNREACHABLE

    def estimate(self, sq: i64) -> i64:
        """The least that the rest of the way can cost."""
        return 0

    def ends(self, way: Way) -> bool:
        return False

    def enters_pit(self, sq: i64) -> bool:
        return False

    def bend(self, sq: i64, diagonal: bool) -> i64:
        """How far from straight a step to this square is; summed along the way to break ties."""
        return 0

    def hunch(self, sq: i64, estimate: i64) -> i64:
        """Among equally good squares, the one with the lowest hunch is tried first."""
        return 0

    def run(self, start: i64, odd: bool, limit: int) -> Way | None:
        """The best way to a square that ends the search, if one costs at most `limit`."""
        most: i64 = min(limit, UNREACHABLE - 1)
        frontier = self.frontier
        self._offer(Way(start, start << 1 | int(odd and self.alternate), 0, -1))
        while len(frontier.heap) > 0:
            way = frontier.pop()
            if frontier.find(way.node) is way:  # Or else a better one has been found since.
                if self.ends(way):
                    return way
                self._expand(way, way.node & 1, most)
        return None

    def _offer(self, way: Way) -> None:
        self.frontier.keep(way)
        self.frontier.push(way)

    def _expand(self, way: Way, parity: i64, limit: i64) -> None:
        ground = self.ground
        exits, in_pit = ground.exits(way.place), ground.footing(way.place) == PIT
        for direction in range(i64(8)):
            if not exits >> direction & 1:
                continue
            sq = way.place + STEP[direction]
            diagonal = direction & 1 == 1
            flips = diagonal and self.alternate
            price: i64 = 1
            if flips:
                price += parity
            estimate = self.estimate(sq)
            if way.cost + price + estimate > limit:
                continue
            footing = ground.footing(sq)
            if footing == PIT and not (in_pit or self.enters_pit(sq)):
                continue
            passage = passage_on(self.traffic, sq, ground.index(sq))
            cost = way.cost + (2 * price if footing == DIFFICULT or passage & SLOW else price)
            node = sq << 1 | (1 - parity if flips else parity)
            known = self.frontier.find(node)
            if known is not None and known.cost < cost:
                continue
            if cost + estimate > limit or (known is None and passage & BARRED):
                continue
            far = cost + estimate > self.horizon
            if far and known is not None:
                continue
            step = Way(sq, node, cost, way.number)
            step.risk, step.bend = way.risk, way.bend + self.bend(sq, diagonal)
            if self.traffic.risky and cost <= self.horizon:
                step.risk += self.traffic.risk(way.place, sq)
            if known is None or _is_better(step, known):
                step.guess = cost + (2 * estimate if far else estimate)
                step.astray = step.bend + self.hunch(sq, estimate)
                self._offer(step)


def _is_better(a: Way, b: Way) -> bool:
    if a.cost != b.cost:
        return a.cost < b.cost
    return a.risk < b.risk if a.risk != b.risk else a.bend < b.bend
