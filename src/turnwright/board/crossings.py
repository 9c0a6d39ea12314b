"""Ways from site to site, on a map of zones."""

from turnwright.board.cover import TOTAL_COVER
from turnwright.board.frontier import Frontier, Route, Way
from turnwright.board.grid import Grid
from turnwright.board.ground import DIFFICULT, UNREACHABLE
from turnwright.board.search import BARRED, SLOW, Traffic
from turnwright.board.sites import Sites
from turnwright.board.squares import NOWHERE


def crossings(
    grid: Grid, sites: Sites, start: int, traffic: Traffic, limit: int, goal: int = NOWHERE
) -> Frontier:
    """It keeps the cheapest, then safest way to each site, nearest first, to the limit or goal."""
    frontier = Frontier()
    frontier.push(Way(start, start, 0, -1))
    while frontier.heap:
        way = frontier.pop()
        if frontier.find(way.node) is not None:
            continue
        frontier.keep(way)
        if way.place == goal:
            break
        for near in sites.all[way.place].links:
            passage = traffic.passage(near)
            if frontier.find(near) is not None or passage & BARRED:
                continue
            slow = passage & SLOW != 0 or (traffic.rough and grid.terrain(near) == DIFFICULT)
            step = Way(near, near, way.cost + traffic.link * (2 if slow else 1), way.number)
            if step.cost <= limit:
                step.guess, step.risk = step.cost, way.risk
                if traffic.risky:
                    step.risk += traffic.risk(way.place, near)
                frontier.push(step)
    return frontier


def cross_to(
    grid: Grid, sites: Sites, start: int, goal: int, traffic: Traffic, limit: int
) -> Route | None:
    frontier = crossings(grid, sites, start, traffic, limit, goal)
    end = frontier.find(goal)
    return None if end is None else frontier.route(end)


def cross_toward(
    grid: Grid, sites: Sites, start: int, goal: int, within: int, traffic: Traffic, limit: int
) -> Route:
    """As much as `limit` pays for of the way to get in range and in sight, or as near as can be."""
    frontier = crossings(grid, sites, start, traffic, UNREACHABLE, goal)
    best = frontier.kept[0]
    for way in frontier.kept:
        sq = way.place
        if grid.gap(sq, 1, goal, 1) <= within and grid.cover(sq, 1, goal, 1) != TOTAL_COVER:
            best = way
            break
        if sites.apart[goal][sq] < sites.apart[goal][best.place]:
            best = way
    while best.previous >= 0 and best.cost > limit:
        best = frontier.kept[best.previous]
    return frontier.route(best)
