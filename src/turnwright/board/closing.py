"""A quick way through a crowd to a body's side, for bots, which ask for thousands."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from turnwright.board.ground import DIFFICULT, PIT, UNREACHABLE, WALL, Cell, Field, Ground, Lead
from turnwright.board.search import BARRED, FRIEND, SLOW, TAKEN, Route, Traffic
from turnwright.board.squares import NOWHERE, gap, heading, offset

# How many ranks deep a crowd round the goal is looked through for a free square.
RANKS: Final = 6
# A chase that cannot succeed gives up after this many visits, not after the whole of a huge map.
PATIENCE: Final = 30_000
# Where friends have the goal in hand, waiting for room beats a longer way round than this,
# unless that ends within the move. Nor is a way followed past the move nearer to them than this.
_DETOUR: Final = 3
# Turns from the heading. The last to be queued is the first to be tried.
_TURNS: Final = [4, 5, 3, 6, 2, 7, 1, 0]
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
        self.ground = ground
        self.field = field
        self.x = goal & 511
        self.y = goal >> 9
        self.goal_span = goal_span
        self.within = within
        self.traffic = traffic
        self.nearest: i64 = UNREACHABLE  # How far from being in range the best free square is.
        self.engaged = False
        self.start: i64 = NOWHERE
        self.place: i64 = NOWHERE  # Of the free squares in range, the nearest to the start.

    def remaining(self, sq: i64) -> i64:
        if self.field is not None:
            return self.field.distance(sq)
        dx = offset(sq & 511, 1, self.x, self.goal_span)
        dy = offset(sq >> 9, 1, self.y, self.goal_span)
        return max(max(max(dx, -dx), max(dy, -dy)) - self.within, 0)

    def find_room(self, start: i64) -> bool:
        """Look outward from the goal. False if no free square is nearer to it than the start."""
        self.start = start
        here = self.nearest = self.remaining(start)
        ring: i64 = 1
        while ring <= self.within or ring - self.within < min(self.nearest, RANKS):
            left, top = self.x - ring, self.y - ring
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
        sq = y << 9 | x
        passage = self.traffic.passage(sq)
        if passage & (TAKEN | BARRED) == 0:
            footing = ground.footing(sq)
            if footing != WALL and footing != PIT:
                remaining = self.remaining(sq)
                self.nearest = min(self.nearest, remaining)
                if remaining == 0 and (self.place == NOWHERE or self.is_nearer(sq, self.place)):
                    self.place = sq
        elif passage & FRIEND and not self.engaged:
            self.engaged = self.remaining(sq) == 0

    def is_nearer(self, a: i64, b: i64) -> bool:
        return gap(self.start, 1, a, 1, False) < gap(self.start, 1, b, 1, False)

    def way(self, start: i64, limit: i64, safe: bool, most: i64) -> Route:
        """A cheapest way, which if `safe` provokes nothing within the limit of this move.

        If none costs at most `most`, it leads as near as can be.
        """
        ground, traffic = self.ground, self.traffic
        ground.searches += 1
        search = ground.searches
        best = ground.cell(start)
        best.search, best.cost, best.previous = search, 0, -1
        best.remaining = self.remaining(start)
        guess = last = best.remaining - self.nearest
        if self.engaged:
            most = min(most, max(limit, guess + _DETOUR))
        queue: list[Lead | None] = [None] * _BUCKETS
        queue[guess & 7] = ground.lead(0, best, None)
        queued: i64 = 1
        visits: i64 = 0
        while guess <= last and visits < PATIENCE:
            lead = queue[guess & 7]
            if lead is None:
                guess += 1
                continue
            queue[guess & 7] = lead.below
            cell = lead.cell
            if lead.cost != cell.cost:
                continue
            if cell.remaining < best.remaining and cell.passage & TAKEN == 0:
                best = cell
                later = self.engaged and cell.cost > limit + _DETOUR
                if cell.remaining <= self.nearest + (_DETOUR if later else 0):
                    break
            visits += 1
            around = cell.around if cell.around else ground.link(cell)
            ahead = heading(
                offset(cell.sq & 511, 1, self.x, self.goal_span),
                offset(cell.sq >> 9, 1, self.y, self.goal_span),
            )
            for turn in _TURNS:
                near = around[(ahead + turn) & 7]
                if near is None:
                    continue
                if near.search != search:
                    near.search, near.cost = search, UNREACHABLE
                    near.passage, near.remaining = traffic.passage(near.sq), self.remaining(near.sq)
                elif near.cost <= cell.cost + 1:
                    continue
                slow = near.passage & SLOW != 0 and cell.cost < limit  # Later, they may have gone.
                cost = cell.cost + (2 if slow or near.footing == DIFFICULT else 1)
                if cost >= near.cost or near.passage & BARRED:
                    continue
                promise = cost + max(near.remaining - self.nearest, 0)
                if promise > most or (
                    safe and cost <= limit and traffic.risk(cell.sq, near.sq) > 0
                ):
                    continue
                near.cost, near.previous = cost, cell.sq
                queue[promise & 7] = ground.lead(queued, near, queue[promise & 7])
                queued += 1
                last = max(last, promise)
        return self.traced(best)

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
