"""Ways from site to site, on a map of zones."""

from heapq import heappop, heappush

from turnwright.board.cover import TOTAL_COVER
from turnwright.board.grid import Grid
from turnwright.board.ground import DIFFICULT, UNREACHABLE
from turnwright.board.search import BARRED, NO_WAY, SLOW, Route, Traffic, Visit
from turnwright.board.sites import Sites
from turnwright.board.squares import NOWHERE


def crossings(
    grid: Grid, sites: Sites, start: int, traffic: Traffic, limit: int, goal: int = NOWHERE
) -> dict[int, Visit]:
    """The cheapest and then safest way to each site, nearest first, up to the limit or goal."""
    found: dict[int, Visit] = {}
    visits, queue = [Visit(start, 0, 0, 0, None)], [(0, 0, start, 0)]
    while queue:
        visit = visits[heappop(queue)[3]]
        if visit.sq in found:
            continue
        found[visit.sq] = visit
        if visit.sq == goal:
            break
        for near in sites.all[visit.sq].links:
            passage = traffic.passage(near)
            if near in found or passage & BARRED:
                continue
            slow = passage & SLOW != 0 or (traffic.rough and grid.terrain(near) == DIFFICULT)
            cost = visit.cost + (2 * traffic.link if slow else traffic.link)
            if cost > limit:
                continue
            risk = visit.risk + (traffic.risk(visit.sq, near) if traffic.risky else 0)
            heappush(queue, (int(cost), int(risk), near, len(visits)))
            visits.append(Visit(near, cost, risk, 0, visit))
    return found


def cross_to(
    grid: Grid, sites: Sites, start: int, goal: int, traffic: Traffic, limit: int
) -> Route | None:
    end = crossings(grid, sites, start, traffic, limit, goal).get(goal)
    return None if end is None else end.route()


def cross_toward(
    grid: Grid, sites: Sites, start: int, goal: int, within: int, traffic: Traffic, limit: int
) -> Route:
    """As much as `limit` pays for of the way to get in range and in sight, or as near as can be."""
    best: Visit | None = None
    for sq, visit in crossings(grid, sites, start, traffic, UNREACHABLE, goal).items():
        if grid.gap(sq, 1, goal, 1) <= within and grid.cover(sq, 1, goal, 1) != TOTAL_COVER:
            best = visit
            break
        if best is None or sites.apart[goal][sq] < sites.apart[goal][best.sq]:
            best = visit
    while best is not None and best.cost > limit:
        best = best.previous
    return NO_WAY if best is None else best.route()
