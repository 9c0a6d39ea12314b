"""Random play between fights, through rests, further fights and other places.

TURNWRIGHT_SEEDS=50 plays more evenings.
"""

import json
import os
import random

import pytest
from table.conftest import random_command
from table.test_old_saves import old  # noqa: F401
from table.test_secrets import LURKER, RULES, all_that_is_shown, difference, sturdy, walled_off
from tabletop import fighter

import turnwright
from turnwright.engine import roster

SEEDS = range(int(os.environ.get("TURNWRIGHT_SEEDS", "1")))
STEPS = 40 if len(SEEDS) == 1 else 120
CELLAR = {
    "map": ["....#...", "....+...", "....#..."],
    "items": {"cask": {"at": [1, 2]}},
    "initiative": {"rat": "shared", "drip": 10},
    "creatures": {"rat": fighter("foes", (6, 1), count=2, hp=3), "orc": fighter("foes", (7, 0))},
}
NARRATING = [
    *["gm rest short", "gm rest long", "gm skip 20 s", "gm fight", "gm explore", "gm door 4,1"],
    *["gm go cellar.json", "gm go back", "gm go start", "gm damage foes 9", "gm damage bo 20"],
    *["gm heal party 9", "gm add ana ignited for 3 rounds", "gm add bo bleeding until short rest"],
    *["gm spawn bat hp 2", "gm spawn bat", "gm remove bo", "gm spawn bo", "gm zone fog 2,2"],
]


def walk(rng):
    return f"ana move to {rng.randrange(8)},{rng.randrange(6)}"


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("rules", RULES)
def test_an_evening_can_be_undone_and_resumed_anywhere(rules, seed, brawl, choose, tmp_path):
    rng, path = random.Random(f"{rules} {seed}"), tmp_path / "save"
    (tmp_path / "cellar.json").write_text(json.dumps(CELLAR))
    (tmp_path / "yard.json").write_text(json.dumps(brawl(rules)))
    dice = rng.choice(["auto", "manual"])
    with turnwright.open(tmp_path / "yard.json", seed=seed, dice=dice, save=path) as game:
        game.do("gm damage foes 20")
        past = [(game.state, game.prompt.text, game.view().state)]
        while len(past) < STEPS:
            prompt = game.prompt
            command = rng.choice([*NARRATING, *[walk(rng)] * 5])
            if (prompt.options or prompt.dice) and rng.random() < 0.6:
                command = choose(game, rng)
            elif game.check(command):
                continue
            with turnwright.resume(path) as resumed, resumed.copy() as twin:
                twin.importer = game.importer
                assert twin.reply() == game.reply()
                assert (twin.do(command), twin.state) == (game.do(command), game.state), command
            assert game.state["seconds"] >= past[-1][0]["seconds"]
            past.append((game.state, game.prompt.text, game.view().state))
        for before in reversed(past[:-1]):
            game.undo()
            assert (game.state, game.prompt.text, game.view().state) == before


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("rules", RULES)
def test_every_option_between_fights_is_accepted(rules, seed, brawl):
    rng = random.Random(f"{rules} {seed}")
    game = turnwright.open(sturdy(brawl(rules)), seed=seed)
    game.do("gm damage foes 300")
    for _ in range(STEPS // 5):
        for view in (game, game.view("bo")):
            listed = view.prompt.options + view.prompt.claims
            assert [(o.command, no.message) for o in listed if (no := view.check(o.command))] == []
        options = game.prompt.options
        action = rng.choice(sorted({option.action for option in options}))
        game.do(rng.choice([option for option in options if option.action == action]).command)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("start", ["fight", "between"])
@pytest.mark.parametrize("rules", RULES)
def test_what_is_unseen_shows_nowhere_between_fights(rules, start, seed, brawl, choose):
    """The two games differ beyond a wall, and one has a lurker. Those strangers move about."""
    rng = random.Random(f"{rules} {seed}")
    plain = sturdy(brawl(rules, start="between"))
    encounters = [walled_off(plain, rng), walled_off(plain, rng)]
    encounters[1]["creatures"]["spy"] = fighter("foes", (14, 2)) | LURKER
    encounters[1]["order"].append("spy")
    games = [turnwright.open(each, seed=seed) for each in encounters]
    views = [game.view("ana") for game in games]
    for command in ["gm fight"] * (start == "fight") + ["gm damage orc 300", "gm damage imp 300"]:
        for game in games:
            game.do(command)
    for step in range(STEPS // 4):
        stranger = rng.choice(
            sorted(games[1].state["creatures"].keys() - plain["creatures"].keys())
        )
        games[1].reply(f"{stranger} {rng.choice(['dash', f'move to {rng.randint(10, 14)},2'])}")
        shown = [all_that_is_shown(view, random.Random(step)) for view in views]
        assert shown[0] == shown[1], difference(*shown)
        command = rng.choice([walk(rng), "gm skip 1 min", "gm rest short"])
        if games[0].prompt.kind != "over" or rng.random() < 0.5:
            command = choose(games[0], rng)
        if command.split()[0] in ("ana", "bo", "gm", "rule") and "8,2" not in command:
            assert len({game.reply(command)["ok"] for game in games}) == 1, command


def test_a_game_saved_under_older_rules_goes_on(old):  # noqa: F811
    with turnwright.resume(old[0]) as saved, saved.copy() as game:
        rng, party = random.Random(1), roster.party(game.position)
        side = game.position.creatures[party[0]].sheet.side
        for c in game.position.creatures[1:]:
            if c.sheet.side != side and not c.gone:
                game.do(f"gm remove {c.sheet.id}")
        while game.prompt.kind not in ("over", "activity"):
            game.do(random_command(game, rng))
        before = game.state["seconds"]
        for _ in range(8):
            game.do(random_command(game, rng))
        game.do("gm skip 1 min")
        assert game.state["seconds"] > before or game.prompt.kind == "roll"


@pytest.mark.parametrize("rules", RULES)
def test_one_thing_is_taken_from_the_fallen_and_handed_on(rules, brawl):
    encounter = brawl(rules)
    encounter["creatures"]["orc"]["items"] = ["key"]
    game = turnwright.open(encounter, seed=1)
    game.do("gm damage orc 20")
    assert game.check("ana pick-up key")
    for command in ("gm damage imp 20", "ana pick-up key", "ana hand key to bo"):
        game.do(command)
    assert ("key" in game.creature("bo").items, game.creature("orc").items) == (True, ["sword"])
