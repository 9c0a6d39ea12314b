"""A simulation leaves out work that cannot matter. Its fights are those of the plain way."""

import random

import pytest
from tabletop import fighter

import turnwright
from turnwright.bots import play
from turnwright.encounters import read_encounter

GAMES = ["psr", "fourslot", "threat", "systemrpg", "srd5"]
BOW = {"bow": {"bonus": 4, "damage": "1d8", "range": 40}}


def melee(rules, rng):
    """Three sides among walls, doors and pits, with archers, and a large creature."""
    rows = [rng.choices("." * 14 + "####++/~O", k=13) for _ in range(9)]
    cast = {"ogre": fighter("foes", (0, 0), size="large", hp=12)}
    free = [(x, y) for x in range(13) for y in range(9) if x > 1 or y > 1]
    for n, at in enumerate(rng.sample(free, 6)):
        keys = {"attacks": BOW} if n == 4 else {}
        cast[f"c{n}"] = fighter(["party", "foes", "wolves"][n % 3], at, hp=9, **keys)
    for x, y in [(0, 0), (0, 1), (1, 0), (1, 1), *[c["at"] for c in cast.values()]]:
        rows[y][x] = "."
    return {"rules": rules, "map": ["".join(row) for row in rows], "creatures": cast}


def outcome(s):
    sides = {
        side: (o.ground, o.searched, o.view, o.sighted, o.met, o.doors, o.lead)
        for side, o in s.fog.sides.items()
    }
    return [(c.hp, c.at, c.conditions, c.s0) for c in s.creatures], s.round, s.lurking, sides


@pytest.mark.parametrize("rules", GAMES)
def test_glances_come_to_what_surveys_do(rules):
    for seed in range(8):
        start = read_encounter(melee(rules, random.Random(seed)), None).state
        plain = start.copy()
        plain.blinded = True  # Nobody is, but then every change takes a survey.
        for rounds in (1, 2, 6):
            quick = play.fight(start, seed, 0, rounds)
            assert outcome(quick) == outcome(play.fight(plain, seed, 0, rounds))
        assert quick.fog.grid is not None


@pytest.mark.parametrize("fog", [False, True])
@pytest.mark.parametrize("rules", GAMES)
def test_a_simulated_fight_is_the_one_played_at_the_table(rules, fog):
    for seed in range(3):
        given = melee(rules, random.Random(seed)) | {"fog": fog}
        table = turnwright.open(given, seed=seed, fight=0, bots=["all"]).position
        simulated = play.fight(read_encounter(given, None).state, seed, 0, play.ROUND_LIMIT)
        assert outcome(simulated) == outcome(table)


def test_a_simulated_search_of_a_maze_is_the_one_played_at_the_table():
    corners = [(0, 0), (0, 12), (20, 0), (20, 12)]
    cast = {f"c{n}": fighter(["party", "foes"][n // 2], at, hp=9) for n, at in enumerate(corners)}
    for seed in range(6):
        rng = random.Random(seed)
        rows = [
            "".join("#" if x % 4 == 2 and rng.random() < 0.6 else "." for x in range(21))
            for _ in range(13)
        ]
        given = {"rules": "srd5", "map": rows, "creatures": cast}
        table = turnwright.open(given, seed=seed, fight=0, bots=["all"]).position
        simulated = play.fight(read_encounter(given, None).state, seed, 0, play.ROUND_LIMIT)
        assert outcome(simulated) == outcome(table)


@pytest.mark.parametrize(
    "test",
    [
        "self.hp < 7",
        "self.speed == 0 or self is not standing",
        "not (self.hp > 6 and self is not prone)",
        "source.hp < 7",
        "self.hp < 3 or not (source within 5 ft of self)",
    ],
)
def test_effects_end_when_they_would_if_all_were_always_judged(test):
    jab = {
        "form": "TARGET",
        "cost": "action",
        "requires": {"target within 5 ft of self": "That is too far."},
        "do": [{"damage": "2d4"}, {"apply": "rattled", "to": "target"}],
    }
    rattled = {"ends when": test, "modifiers": [{"roll": "attack", "add": -5}]}
    rules = {"extends": "srd5", "actions": {"jab": jab}, "conditions": {"rattled": rattled}}
    cast = {f"c{n}": fighter("ab"[n % 2], (n, n % 3), hp=14, attacks={}) for n in range(6)}
    start = read_encounter({"rules": rules, "map": ["." * 7] * 3, "creatures": cast}, None).state
    plain = start.copy()
    plain.tied = True  # No effect is, but then all are judged at every change.
    for number in range(6):
        for rounds in (1, 2, 3):
            quick = play.fight(start, 1, number, rounds)
            assert outcome(quick) == outcome(play.fight(plain, 1, number, rounds))
