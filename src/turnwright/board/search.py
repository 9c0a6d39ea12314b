"""The best-first search behind the paths that people are given on level ground."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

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

# A rank packs cost, then risk, then a tie-breaker into one integer, so that they compare in order.
MAX_TIE: Final = (1 << 15) - 1
_MAX_RISK: Final = 255
_RISK_SHIFT: Final = 15
_COST_SHIFT: Final = 23
# A node is a square and, in its lowest bit, whether the next diagonal is the dear one.
_NODE_BITS: Final = 19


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


@mypyc_attr(acyclic=True)
class Route:
    """The squares after the start, and the squares of movement that each step costs."""

    def __init__(self, squares: list[int], costs: list[int]) -> None:
        self.squares: Final = squares
        self.costs: Final = costs
        self.hemmed = False  # It ends short of its goal, with movement to spare, behind friends.


NO_WAY: Final = Route([], [])


class Visit:
    """One way of getting to a square."""

    def __init__(self, sq: i64, cost: i64, risk: i64, bend: i64, previous: "Visit | None") -> None:
        self.sq = sq
        self.cost = cost
        self.risk = risk
        self.bend = bend
        self.previous = previous
        self.node: i64 = 0  # The square, and the parity of the diagonals so far.
        self.priority: i64 = 0
        self.superseded = False
        self.judged = True  # Its `risk` includes that of its last step.
        self.chain: Visit | None = None

    def route(self) -> Route:
        route = Route([], [])
        visit = self
        while visit.previous is not None:
            route.squares.append(visit.sq)
            route.costs.append(visit.cost - visit.previous.cost)
            visit = visit.previous
        route.squares.reverse()
        route.costs.reverse()
        return route


def _rank(cost: i64, risk: i64, tie: i64) -> i64:
    return cost << _COST_SHIFT | risk << _RISK_SHIFT | tie


class Visits:
    """The best visit to each node, and a queue of those still to be expanded.

    A dict and `heapq` box every key, which made searches half of a whole skirmish's time.
    """

    def __init__(self) -> None:
        self.all: list[Visit] = []
        self.heap: list[Visit] = []
        self.bits: i64 = 3  # Of x and of y, in a bucket's number.
        self.buckets: list[Visit | None] = [None] * 64

    def bucket(self, node: i64) -> i64:
        mask: i64 = (1 << self.bits) - 1
        return (node >> 1 & mask) | (node >> 10 & mask) << self.bits

    def get(self, node: i64) -> Visit | None:
        visit = self.buckets[self.bucket(node)]
        while visit is not None and visit.node != node:
            visit = visit.chain
        return visit

    def file(self, visit: Visit) -> None:
        bucket = self.bucket(visit.node)
        visit.chain = self.buckets[bucket]
        self.buckets[bucket] = visit

    def push(self, visit: Visit) -> None:
        if len(self.all) > 2 * len(self.buckets) and self.bits < 9:
            self.bits += 1
            self.buckets = [None] * (4 * len(self.buckets))
            for known in self.all:
                self.file(known)
        self.all.append(visit)
        self.file(visit)
        heap = self.heap
        place: i64 = len(heap)
        heap.append(visit)
        while place > 0 and heap[(place - 1) >> 1].priority > visit.priority:
            heap[place] = heap[(place - 1) >> 1]
            place = (place - 1) >> 1
        heap[place] = visit

    def pop(self) -> Visit:
        heap = self.heap
        best, last = heap[0], heap.pop()
        size: i64 = len(heap)
        place: i64 = 0
        child: i64 = 1
        while child < size:
            if child + 1 < size and heap[child + 1].priority < heap[child].priority:
                child += 1
            if heap[child].priority >= last.priority:
                break
            heap[place] = heap[child]
            place, child = child, 2 * child + 1
        if size > 0:
            heap[place] = last
        return best


class Search:
    """A* over squares. Left as it is, it has no goal and visits all that the limit pays for."""

    def __init__(self, grid: Grid, span: int, traffic: Traffic, alternate: bool) -> None:
        self.ground = grid.ground(span)
        self.traffic = traffic
        self.alternate = alternate
        self.visits = Visits()
        # Past this cost a way is for later turns, so it need not be the very best, or safe.
        self.horizon: i64 = UNREACHABLE

    def estimate(self, sq: i64) -> i64:
        """The least that the rest of the way can cost."""
        return 0

    def ends(self, visit: Visit) -> bool:
        return False

    def enters_pit(self, sq: i64) -> bool:
        return False

    def bend(self, sq: i64, diagonal: bool) -> i64:
        """How far from straight a step to this square is; summed along the way to break ties."""
        return 0

    def hunch(self, sq: i64, estimate: i64) -> i64:
        """Among equally good squares, the one with the lowest hunch is tried first."""
        return 0

    def run(self, start: i64, odd: bool, limit: int) -> Visit | None:
        """The best way to a square that ends the search, if one costs at most `limit`."""
        most: i64 = min(limit, UNREACHABLE - 1)
        first = Visit(start, 0, 0, 0, None)
        first.node = start << 1 | (1 if odd and self.alternate else 0)
        self.visits.push(first)
        while self.visits.heap:
            visit = self.visits.pop()
            if not visit.superseded:
                if self.ends(visit):
                    return visit
                self._expand(visit, visit.node & 1, most)
        return None

    def _expand(self, visit: Visit, parity: i64, limit: i64) -> None:
        ground = self.ground
        exits, in_pit = ground.exits(visit.sq), ground.footing(visit.sq) == PIT
        for direction in range(i64(8)):
            if not exits >> direction & 1:
                continue
            sq = visit.sq + STEP[direction]
            diagonal = direction & 1 == 1
            flips = diagonal and self.alternate
            price: i64 = 1
            if flips:
                price += parity
            estimate = self.estimate(sq)
            if visit.cost + price + estimate > limit:
                continue
            footing = ground.footing(sq)
            if footing == PIT and not (in_pit or self.enters_pit(sq)):
                continue
            passage = passage_on(self.traffic, sq, ground.index(sq))
            cost = visit.cost + (2 * price if footing == DIFFICULT or passage & SLOW else price)
            node = sq << 1 | (1 - parity if flips else parity)
            known = self.visits.get(node)
            if known is not None and known.cost < cost:
                continue
            if cost + estimate > limit or (known is None and passage & BARRED):
                continue
            far = cost + estimate > self.horizon
            if far and known is not None:
                continue
            risk = visit.risk
            if self.traffic.risky and cost <= self.horizon:
                risk = min(risk + self.traffic.risk(visit.sq, sq), _MAX_RISK)
            bend = min(visit.bend + self.bend(sq, diagonal), MAX_TIE)
            if known is None or _rank(cost, risk, bend) < _rank(known.cost, known.risk, known.bend):
                if known is not None:
                    known.superseded = True
                better = Visit(sq, cost, risk, bend, visit)
                tie = min(bend + self.hunch(sq, estimate), MAX_TIE)
                better.node = node
                guess = min(cost + 2 * estimate, UNREACHABLE) if far else cost + estimate
                better.priority = _rank(guess, risk, tie) << _NODE_BITS | node
                self.visits.push(better)
