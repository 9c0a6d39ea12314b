"""Steps a second of the PettingZoo environment, beside PettingZoo's own connect_four.

    python benchmarks/agents.py [ENCOUNTER ...] [--seconds 3]

Every environment runs the loop of PettingZoo's `performance_benchmark`: `last()` with its
observation and mask, a random legal action, `step()`, and `reset()` when an episode ends. Resets
are timed too. The environments take turns in short slices, and the clock is CPU time.
connect_four is shown as `env()` hands it out, and bare, without its three wrappers.
"""

import argparse
import os
import random
import time

import numpy as np

from turnwright.agents.environment import Environment
from turnwright.build import BUILD
from turnwright.encounters import bundled_examples

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
from pettingzoo.classic.connect_four import connect_four

SLICES = 10


def play(env, steps: int, choose) -> None:
    for _ in range(steps):
        if not env.agents:
            env.reset()
        seen, _, terminated, truncated, _ = env.last()
        done = terminated or truncated
        env.step(None if done else choose(np.flatnonzero(seen["action_mask"]).tolist()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("encounters", nargs="*", default=list(bundled_examples()))
    parser.add_argument("--seconds", type=float, default=3, help="for each environment")
    flags = parser.parse_args()
    envs = {"connect_four": connect_four.env(), "connect_four, bare": connect_four.raw_env()}
    envs |= {name: Environment(name) for name in flags.encounters}
    choose = random.Random(1).choice
    steps, seconds = dict.fromkeys(envs, 0), dict.fromkeys(envs, 0.0)
    for env in envs.values():
        env.reset(seed=1)
        play(env, 500, choose)
    for turn in range(1, SLICES + 1):
        for name, env in envs.items():
            while seconds[name] < flags.seconds * turn / SLICES:
                start = time.process_time()
                play(env, 200, choose)
                seconds[name] += time.process_time() - start
                steps[name] += 200
    rates = {name: steps[name] / seconds[name] for name in envs}
    print(
        f"{BUILD} build\n{'':24}{'agents':>7}{'actions':>8}{'steps/s':>9}{'ratio':>7}{'to bare':>8}"
    )
    for name, env in envs.items():
        actions = env.action_space(env.possible_agents[0]).n
        print(
            f"{name[-24:]:24}{len(env.possible_agents):7}{actions:8}{rates[name]:9,.0f}"
            f"{rates[name] / rates['connect_four']:7.2f}"
            f"{rates[name] / rates['connect_four, bare']:8.2f}"
        )


if __name__ == "__main__":
    main()
