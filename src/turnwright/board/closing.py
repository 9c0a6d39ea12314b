"""A quick way through a crowd to a body's side, for bots, which ask for thousands."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from turnwright.board.frontier import NO_WAY, Route
from turnwright.board.ground import (
    DIFFICULT,
    PIT,
    UNREACHABLE,
    WALL,
    Cell,
    Field,
    Ground,
    Lead,
    turned,
)
from turnwright.board.search import BARRED, FRIEND, SLOW, TAKEN, Traffic, passage_on
from turnwright.board.squares import NOWHERE, bearing, steps_between

# How many ranks deep a crowd round the goal is looked through for a free square.
RANKS: Final = 6
# A chase that cannot succeed gives up after this many visits, not after the whole of a huge map.
PATIENCE: Final = 30_000
# Where friends have the goal in hand, waiting for room beats a longer way round than this,
# unless that ends within the move. Nor is a way followed past the move nearer to them than this.
_DETOUR: Final = 3
_THRONGED: Final = 4
_UNASKED: Final = -1
_BUCKETS: Final = 8  # A step adds at most 4 to a guess, so a ring of these is a priority queue.


@mypyc_attr(acyclic=True)
class Closing:
    """A body of one square makes for the free square that is nearest to being in range."""

    def __init__(
        self,
        ground: Ground,
        field: Field | None,
        goal: i64,
        goal_span: i64,
        within: i64,
        traffic: Traffic,
    ) -> None:
        """With no field, the map is plain."""
        self.ground: Final = ground
        self.field: Final = field
        self.goal = goal
        self.goal_span = goal_span
        self.within = within
        self.traffic: Final = traffic
        # On a plain map, the edges of the squares that are in range.
        self.left, self.top = (goal & 511) - within, (goal >> 9) - within
        self.right = self.left + goal_span - 1 + 2 * within
        self.bottom = self.top + goal_span - 1 + 2 * within
        self.nearest: i64 = UNREACHABLE  # How far from being in range the best free square is.
        self.engaged = False
        self.places: i64 = 0  # How many free squares are in range.
        self.start: i64 = NOWHERE
        self.place: i64 = NOWHERE  # Of the free squares in range, the nearest to the start.

    def remaining(self, cell: Cell) -> i64:
        field = self.field
        if field is not None:
            return field.at(cell.index)
        x, y = cell.sq & 511, cell.sq >> 9
        across = self.left - x if x < self.left else x - self.right
        down = self.top - y if y < self.top else y - self.bottom
        beyond = across if across > down else down
        return max(beyond, 0)

    def find_room(self, start: i64) -> bool:
        """Look outward from the goal. False if no free square is nearer to it than the start."""
        self.start = start
        here = self.nearest = self.remaining(self.ground.cell(start))
        ring: i64 = 1
        while ring <= self.within or ring - self.within < min(self.nearest, RANKS):
            left, top = (self.goal & 511) - ring, (self.goal >> 9) - ring
            side = self.goal_span + 2 * ring - 1
            for n in range(side):
                self.weigh(left + n, top)
                self.weigh(left + side, top + n)
                self.weigh(left + side - n, top + side)
                self.weigh(left, top + side - n)
            ring += 1
        self.nearest = min(self.nearest, RANKS)
        return self.nearest < here

    def weigh(self, x: i64, y: i64) -> None:
        ground = self.ground
        if x < 0 or y < 0 or x >= ground.width or y >= ground.height:
            return
        cell = ground.cell(y << 9 | x)
        if cell.footing == WALL:
            return
        remaining = self.remaining(cell)
        if remaining > 0 and remaining >= self.nearest:
            return
        passage = passage_on(self.traffic, cell.sq, cell.index)
        if passage & (TAKEN | BARRED):
            self.engaged = self.engaged or (remaining == 0 and passage & FRIEND != 0)
        elif cell.footing != PIT:
            self.nearest = remaining
            if remaining == 0:
                self.places += 1
                if self.place == NOWHERE or self.is_nearer(cell.sq, self.place):
                    self.place = cell.sq

    def is_open(self) -> bool:
        """Whether there is so much room by the goal that walking straight at it may well do."""
        return self.places > (_THRONGED if self.engaged and self.field is not None else 0)

    def is_nearer(self, a: i64, b: i64) -> bool:
        return steps_between(self.start, 1, a, 1) < steps_between(self.start, 1, b, 1)

    def way(self, start: i64, limit: i64, safe: bool, most: i64) -> Route:
        """A cheapest way, which if `safe` provokes nothing within the limit of this move.

        If none costs at most `most`, it leads as near as can be.
        """
        ground, traffic, nearest = self.ground, self.traffic, self.nearest
        ground.searches += 1
        search = ground.searches
        best = ground.cell(start)
        best.search, best.cost, best.previous = search, 0, -1
        best.remaining = self.remaining(best)
        guess = last = best.remaining - nearest
        if self.engaged:
            most = min(most, max(limit, guess + _DETOUR))
        queue: list[Lead | None] = [None] * _BUCKETS
        latest = queue[guess & 7] = ground.lead
        latest.cell, latest.cost, latest.below = best, 0, None
        field, busy = self.field, traffic.busy
        visits: i64 = 0
        while guess <= last and visits < PATIENCE:
            lead = queue[guess & 7]
            if lead is None:
                guess += 1
                continue
            queue[guess & 7] = lead.below
            cell, spent = lead.cell, lead.cost
            if spent != cell.cost:
                continue
            if cell.remaining < best.remaining and cell.passage & TAKEN == 0:
                best = cell
                later = self.engaged and spent > limit + _DETOUR
                if cell.remaining <= nearest or (later and cell.remaining <= nearest + _DETOUR):
                    break
            visits += 1
            around, ahead = ground.around(cell), bearing(cell.sq, 1, self.goal, self.goal_span)
            for nth in range(i64(7), -1, -1):  # The last to be queued is the first to be tried.
                near, cost = around[turned(ahead, nth)], spent + 1
                if near.search != search:
                    if near.footing == WALL or near.footing == PIT:
                        continue
                    near.search, near.cost = search, UNREACHABLE
                    near.remaining = self.remaining(near) if field is None else field.at(near.index)
                    near.passage = _UNASKED if busy is None or busy[near.index] else 0
                elif near.cost <= cost:
                    continue
                rest = near.remaining - nearest
                if rest < 0:
                    rest = 0
                if cost + rest > most:
                    near.cost = cost  # So that no way as dear is weighed again.
                    continue
                if near.passage == _UNASKED:
                    near.passage = traffic.passage(near.sq)
                # Those who slow it may have gone by a later move.
                if near.footing == DIFFICULT or (near.passage & SLOW and spent < limit):
                    cost += 1
                promise = cost + rest
                if near.passage & BARRED:
                    near.cost = 0
                if cost >= near.cost or promise > most:
                    continue
                if safe and cost <= limit and traffic.risk(cell.sq, near.sq) > 0:
                    continue
                near.cost, near.previous = cost, cell.sq
                latest = latest.spare()
                latest.cell, latest.cost, latest.below = near, cost, queue[promise & 7]
                queue[promise & 7] = latest
                last = max(last, promise)
        return NO_WAY if best.previous < 0 else self.traced(best)

    def traced(self, cell: Cell) -> Route:
        route = Route([], [])
        while cell.previous >= 0:
            before = self.ground.cell(cell.previous)
            route.squares.append(cell.sq)
            route.costs.append(cell.cost - before.cost)
            cell = before
        route.squares.reverse()
        route.costs.reverse()
        return route
