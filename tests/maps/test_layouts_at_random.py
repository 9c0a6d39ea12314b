"""What must hold on any map of zones or of hexes."""

import random
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tabletop import fighter

import turnwright
from turnwright.board.grid import DIFFICULT
from turnwright.board.routes import Traffic, approach, route
from turnwright.board.sites import LINK
from turnwright.bots import play
from turnwright.encounters import read_encounter
from turnwright.importers.maps import MapError, grid_from_data, grid_to_data, read_sites
from turnwright.language.files.document import Report, from_data


def zone_map(rng, count):
    zones = {}
    for n in range(count):
        links = {f"z{rng.randrange(n)}" for _ in range(rng.randint(1, 2) if n else 0)}
        zones[f"z{n}"] = {"links": sorted(links), "difficult": rng.random() < 0.3}
    return read_sites(from_data(zones, "map"), Report())


@settings(max_examples=40)
@given(st.randoms(use_true_random=True), st.integers(1, 12))
def test_routes_between_zones_follow_links_and_are_the_cheapest(rng, count):
    grid = zone_map(rng, count)
    sites, start = grid.sites.all, rng.randrange(count)
    costs = {start: 0}
    for _ in sites:
        for at, cost in list(costs.items()):
            for near in sites[at].links:
                step = LINK * (1 + (grid.terrain(near) == DIFFICULT))
                costs[near] = min(costs.get(near, 999), cost + step)
    for goal in range(count):
        way = route(grid, start, goal, 3, Traffic(), False, False, 999)
        assert sum(way.costs) == costs[goal]
        assert all(b in sites[a].links for a, b in pairwise([start, *way.squares]))
        assert len(grid.layout.line(start, goal)) * LINK == grid.gap(goal, 1, start, 4)
        part = approach(grid, start, 1, goal, 1, 1, Traffic(), False, False, 2 * LINK)
        assert part.squares == way.squares[: len(part.squares)]
        assert sum(part.costs) <= 2 * LINK
        assert part.squares or goal == start
    assert len({site.position for site in sites}) == count
    assert grid_to_data(grid_from_data(grid_to_data(grid))) == grid_to_data(grid)


@pytest.mark.parametrize(
    "damage", [{"links": [7]}, {"links": []}, {"id": "z1"}, {"id": "a b"}, {"cover": 3}]
)
def test_zones_that_do_not_fit_together_are_a_damaged_map(damage):
    data = grid_to_data(zone_map(random.Random(1), 3))
    data["sites"][0] |= damage
    with pytest.raises(MapError, match="damaged"):
        grid_from_data(data)


def cave(rng, hexes, rules="srd5"):
    rows = [rng.choices("." * 12 + "#####+/~", k=11) for _ in range(8)]
    free = rng.sample([(x, y) for x in range(11) for y in range(8) if x > 2 or y > 2], 3)
    cast = {f"c{n}": fighter(["party", "foes"][n % 2], at, hp=9) for n, at in enumerate(free)}
    cast["giant"] = fighter("foes", (1, 1), hp=12, size=rng.choice(["large", "huge"]))
    for x, y in [*free, *((x, y) for x in range(3) for y in range(3))]:
        rows[y][x] = "."
    layout = {"rows": ["".join(row) for row in rows], "hexes": hexes}
    return {"rules": rules, "map": layout, "creatures": cast, "order": list(cast)}


@pytest.mark.parametrize("hexes", ["rows", "columns"])
def test_games_that_differ_only_in_unseen_hexes_are_the_same_to_a_player(hexes):
    def shown(given):
        view = turnwright.open(given, seed=1).view("c0")
        return view.reply(), view.map, view.reachable("c0")

    for seed in range(8):
        rng = random.Random(seed)
        given = cave(rng, hexes)
        before = shown(given)
        held = [c["at"] for c in given["creatures"].values()]
        rows = [list(row) for row in given["map"]["rows"]]
        for y, row in enumerate(before[1]["rows"]):
            for x, sign in enumerate(row):
                # Not the walls: one can be unseen, and still cast a shadow on what is seen.
                if sign == "?" and rows[y][x] in ".~/" and [x, y] not in held:
                    rows[y][x] = rng.choice(".~/w")
        given["map"]["rows"] = ["".join(row) for row in rows]
        assert shown(given) == before


@pytest.mark.parametrize("hexes", ["rows", "columns"])
def test_on_hexes_a_simulated_fight_is_the_one_played_at_the_table(hexes):
    def outcome(s):
        seen = {side: (o.ground, o.sighted) for side, o in s.fog.sides.items()}
        return [(c.hp, c.at, c.s0) for c in s.creatures], s.round, seen

    for seed in range(4):
        given = cave(random.Random(seed), hexes, ["srd5", "psr"][seed % 2])
        table = turnwright.open(given, seed=seed, fight=0, bots=["all"]).position
        simulated = play.fight(read_encounter(given, None).state, seed, 0, play.ROUND_LIMIT)
        assert outcome(simulated) == outcome(table)
