"""A rules file with a slip in it is refused with its place, or else plays. It never crashes."""

import contextlib
import random

import pytest
from ruamel.yaml import YAML

import turnwright
from turnwright.encounters import bundled_examples
from turnwright.language.rules import bundled_rules

SLIPS = [None, 0, -1, 10**6, True, "", "x", "1d0", "200d6", "any", "otherwise", "outcome", [], {}]
SLIPS += [["x"], {"x": "y"}, {"x": {}}, "self.wounds", "total", "hits", "success", "(hits) d6"]


def places(data):
    keys = data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ()
    for key in keys:
        yield data, key
        yield from places(data[key])


def play_mangled(game, seed):
    dice, yaml = random.Random(seed), YAML(typ="safe")
    rules = yaml.load(bundled_rules()[game])
    sections = [rules[key] for key in ("rolls", "tracks", "conditions", "stats") if key in rules]
    known = list(places(dice.choice([rules, *sections])))
    holder, key = dice.choice(known)
    other, under = dice.choice(list(places(yaml.load(bundled_rules()[game]))))
    holder[key] = dice.choice(SLIPS) if dice.random() < 0.6 else other[under]
    encounter = yaml.load(bundled_examples()[f"{game}-fight"]) | {"rules": rules}
    try:
        table = turnwright.open(encounter, seed=seed)
    except (turnwright.InvalidFile, turnwright.Refused) as error:
        return str(error)
    for _ in range(12):
        with contextlib.suppress(turnwright.Refused):
            table.do(dice.choice(table.prompt.options).command if table.prompt.options else "undo")
    with contextlib.suppress(turnwright.Refused):
        turnwright.simulate(encounter, fights=1, seed=seed, workers=1, rounds=2)
    return str(table.state)


@pytest.mark.parametrize("game", ["three-actions", "dice-pool", "tempo"])
def test_a_slip_is_named_or_harmless(game):
    assert all(play_mangled(game, seed) for seed in range(15))
