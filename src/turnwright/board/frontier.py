"""The queue of a search over squares or spots, and the ways that it keeps."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

# How much is known of a way's last step. Each is dearer to find out than the one before, and most
# ways never come to the front of the queue.
HOPED: Final = 0  # It has the least cost that such a step can have.
COSTED: Final = 1
JUDGED: Final = 2  # Its risk is counted too.
SETTLED: Final = 3  # It is the best to its node, and the steps that lose no ground are queued.


@mypyc_attr(acyclic=True)
class Route:
    """The squares after the start, and the squares of movement that each step costs."""

    def __init__(self, squares: list[int], costs: list[int]) -> None:
        self.squares: Final = squares
        self.costs: Final = costs
        self.hemmed = False  # It ends short of its goal, with movement to spare, behind friends.


NO_WAY: Final = Route([], [])


@final
@mypyc_attr(acyclic=True)
class Way:
    """One way of getting to a spot."""

    def __init__(self, place: i64, node: i64, cost: i64, previous: i64) -> None:
        self.place = place
        self.node = node  # The spot, and whether the next diagonal is the dear one.
        self.cost = cost
        self.previous = previous  # The place among the kept of the way before it, or -1.
        self.stage: i64 = HOPED
        # The queue is in the order of these, and then of `node` and `previous`.
        self.guess: i64 = 0
        self.risk: i64 = 0
        self.estimate: i64 = 0
        self.astray: i64 = 0
        self.bend: i64 = 0  # How far from straight its steps are, in all.
        self.number: i64 = 0  # Its own place among the kept.
        self.chain: Way | None = None  # The next in its bucket.

    def is_before(self, other: Way) -> bool:
        if self.guess != other.guess:
            return self.guess < other.guess
        if self.stage == SETTLED or other.stage == SETTLED:
            return other.stage != SETTLED
        if self.risk != other.risk:
            return self.risk < other.risk
        if self.estimate != other.estimate:
            return self.estimate < other.estimate
        if self.astray != other.astray:
            return self.astray < other.astray
        if self.node != other.node:
            return self.node < other.node
        return self.previous < other.previous


@final
class Frontier:
    """A dict and `heapq` would box every key."""

    def __init__(self) -> None:
        self.heap: list[Way] = []
        self.kept: list[Way] = []
        self.buckets: list[Way | None] = [None] * 64

    def route(self, way: Way) -> Route:
        route = Route([], [])
        while way.previous >= 0:
            before = self.kept[way.previous]
            route.squares.append(way.place)
            route.costs.append(way.cost - before.cost)
            way = before
        route.squares.reverse()
        route.costs.reverse()
        return route

    def bucket(self, node: i64) -> i64:
        size: i64 = len(self.buckets)
        return (node * 2654435761 >> 20) & (size - 1)

    def find(self, node: i64) -> Way | None:
        """The latest to be kept of the ways there."""
        way = self.buckets[self.bucket(node)]
        while way is not None and way.node != node:
            way = way.chain
        return way

    def keep(self, way: Way) -> None:
        way.number = len(self.kept)
        if len(self.kept) > len(self.buckets):
            self.buckets = [None] * (8 * len(self.buckets))
            for known in self.kept:
                self.file(known)
        self.kept.append(way)
        self.file(way)

    def file(self, way: Way) -> None:
        bucket = self.bucket(way.node)
        way.chain = self.buckets[bucket]
        self.buckets[bucket] = way

    def push(self, way: Way) -> None:
        heap = self.heap
        place: i64 = len(heap)
        heap.append(way)
        while place > 0 and way.is_before(heap[(place - 1) >> 1]):
            heap[place] = heap[(place - 1) >> 1]
            place = (place - 1) >> 1
        heap[place] = way

    def pop(self) -> Way:
        heap = self.heap
        best, last = heap[0], heap.pop()
        size: i64 = len(heap)
        place: i64 = 0
        child: i64 = 1
        while child < size:
            if child + 1 < size and heap[child + 1].is_before(heap[child]):
                child += 1
            if not heap[child].is_before(last):
                break
            heap[place] = heap[child]
            place, child = child, 2 * child + 1
        if size > 0:
            heap[place] = last
        return best
