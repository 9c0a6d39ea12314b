"""Random legal play, in every bundled example. TURNWRIGHT_SEEDS=50 plays more games."""

import os
import random

import pytest

import turnwright
from turnwright.encounters import bundled_examples

SEEDS = range(int(os.environ.get("TURNWRIGHT_SEEDS", "1")))
LONGEST_FIGHT = 4000  # Commands.
EXPLORING = 40  # Commands. Exploration has no end of its own.
WANDERING = 20 if len(SEEDS) == 1 else 120  # Commands.
CLOSELY = 60  # One prompt in so many is copied and saved, besides those deep in reactions.


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("example", bundled_examples())
def test_random_legal_play(example, seed, choose, tmp_path):
    rng = random.Random(f"{example} {seed}")
    game = turnwright.open(example, seed=seed, dice=rng.choice(["auto", "manual"]))
    for step in range(LONGEST_FIGHT):
        prompt = game.prompt
        if prompt.kind == "over" or (prompt.kind == "activity" and step > EXPLORING):
            return
        twins = []
        if rng.randrange(CLOSELY) == 0 or step == 0 or len(prompt.stack) > 1:
            for option in prompt.options + prompt.claims:
                assert game.check(option.command) is None, option.command
            with game.copy() as saved:
                saved.save(tmp_path / str(step))
            twins = [game.copy(), turnwright.resume(tmp_path / str(step))]
            assert [twin.reply() for twin in twins] == [game.reply()] * 2
        command = choose(game, rng)
        events = game.do(command)
        for twin in twins:
            with twin:
                assert (twin.do(command), twin.state) == (events, game.state), command
        for c in game.state["creatures"].values():
            assert min(c["budget"].values(), default=0) >= 0, command
    pytest.fail(f"the fight did not end: {game.state}")


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("example", bundled_examples())
def test_every_listed_option_is_accepted(example, seed):
    rng = random.Random(f"{example} {seed}")
    game = turnwright.open(example, seed=seed)
    for _ in range(WANDERING):
        prompt = game.prompt
        options = prompt.options + prompt.claims
        if not options:
            break
        for view in (game, game.view(*[who for who in prompt.who[:1] if who != "gm"])):
            listed = view.prompt.options + view.prompt.claims
            assert [(o.command, no.message) for o in listed if (no := view.check(o.command))] == []
        # By action first, so that handling things comes up as often as attacking does.
        action = rng.choice(sorted({option.action for option in options}))
        game.do(rng.choice([option for option in options if option.action == action]).command)


def test_a_thing_can_be_swapped_for_its_namesake():
    game = turnwright.open("tavern", seed=1)
    game.do("gm force thug2 hand cudgel to thug1")
    while game.prompt.who != ["thug1"]:
        game.do("end")
    assert "thug1 swap cudgel for cudgel" in [option.command for option in game.prompt.options]
    assert game.do("thug1 swap cudgel for cudgel")[0].text == "Thug 1 swaps to cudgel."
