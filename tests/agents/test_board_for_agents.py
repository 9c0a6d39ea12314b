"""Agents fly, and know of lasting areas."""

import pytest
from tabletop import FIELD, fighter

from turnwright.agents.environment import Environment


def start(rules, rows=FIELD, **ana):
    cast = {"ana": fighter("party", (1, 1), **ana), "orc": fighter("foes", (6, 1))}
    env = Environment({"rules": rules, "map": rows, "order": list(cast), "creatures": cast})
    env.reset(seed=1)
    return env


def seen(env, who="ana"):
    return dict(zip(env.observation_names, env.observe(who)["observation"], strict=True))


def offered(env):
    mask = env.observe(env.agent_selection)["action_mask"]
    return {name for name, legal in zip(env.action_names, mask, strict=True) if legal}


@pytest.mark.parametrize("rules", ["srd5", "psr", "fourslot", "threat"])
def test_a_flyer_goes_up_and_comes_down(rules):
    env = start(rules, speeds={"fly": 30})
    assert "move to down" not in offered(env)
    up = env.action_names.index("move to up")
    assert env.command(up) == "ana move to 1,1 height 5"
    env.step(up)
    assert seen(env)["ana.height"] == 5
    assert "move to down" in offered(env) or rules == "threat"  # Its move is spent whole.


def test_with_no_second_speed_nobody_is_offered_a_way_up():
    assert "move to up" not in start("srd5").action_names


def test_a_lasting_area_is_observed_where_it_lies():
    briars = {"range": 30, "area": "5 ft sphere", "do": [{"zone": "briars", "difficult": True}]}
    env = start("srd5", abilities={"briars": briars})
    assert not any(value for name, value in seen(env).items() if "area" in name)
    env.step(env.action_names.index("ability briars at east"))
    now = seen(env)
    assert now["area.east.difficult"] == now["area.here.difficult"] == now["ana.in-area"] == 1
    assert now["area.west.difficult"] == now["area.east.acts"] == now["orc.in-area"] == 0
