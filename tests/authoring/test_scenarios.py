"""`turnwright test`, and the homebrew games that it proves."""

import pytest

import turnwright
from turnwright.language.rules import bundled_rules

HOMEBREW = {
    "slow-potions": "apothecary",
    "action-points": "bridge",
    "sides": "shield-wall",
    "popcorn": "brawl",
    "three-actions": "three-actions-fight",
    "dice-pool": "dice-pool-fight",
    "tempo": "tempo-fight",
}


@pytest.mark.parametrize("name", HOMEBREW)
def test_each_homebrew_game_passes_its_scenarios(run, name):
    code, printed = run("test", name)
    assert code == 0, printed


@pytest.mark.parametrize("example", HOMEBREW.values())
def test_bots_fight_each_homebrew_example_to_its_end(example):
    assert turnwright.open(example, seed=1, bots="all").prompt.kind == "over"


def test_the_potion_rule_is_five_lines_at_most():
    assert len(bundled_rules()["slow-potions"].read_text(encoding="utf-8").splitlines()) <= 5


def play(run, write, steps):
    return run("test", write("mine.txt", f"@ bridge\n== it\n{steps}\n"))


@pytest.mark.parametrize(
    "steps",
    [
        "? turn ana | ? turn | ? round = 1 | ? ana.at = [2, 1] | ? ana.side = party",
        "? ana.hp > 23 | ? ana.hp <= 24 | ? ana.hp != 3 | ? ana.progress.spell absent",
        "? ana.items has rapier | ? ana.conditions lacks prone | ? ana.resources.drained = 0",
        "! knight aim | ? code not-now | ! ana dance | ? code unknown",
        'ana ready attack when "a | b" | ? ana.conditions has readied',
        'ana aim | ? says "is aiming" | ? cites action-points.aim',
    ],
)
def test_expectations_that_hold(run, write, steps):
    assert play(run, write, steps) == (0, "ok    it\n1 passed, 0 failed.\n")


@pytest.mark.parametrize(
    ("step", "told"),
    [
        ("? turn knight", "Found: turn ana"),
        ("? roll", "Found: turn ana"),
        ("? ana.hp = 3", "Found: 24"),
        ("? ana.hp != 24", "Found: 24"),
        ("? ana.hp < 24", "Found: 24"),
        ("? ana.hp absent", "Found: 24"),
        ("? ana.hp has 2", "is for lists"),
        ("? ana.hp = [", "is not a value"),
        ("? ana.conditions lacks aiming", "Found: [aiming]"),
        ("? ana.conditions lacks aimign", 'Did you mean "aiming"?'),
        ("? anna.hp = 24", 'Did you mean "ana"?'),
        ("? ana.hpp != 24", 'Did you mean "hp"?'),
        ("? cites all.move", "Found: action-points.aim"),
        ("? says farewell", "Found: Ana is aiming."),
        ("? code no-budget", "Found: none"),
        ("ana aim", "already aiming"),
        ("! ana end", "should have been refused"),
        ("! ana dance", "was not understood"),
    ],
)
def test_a_failure_says_where_and_what_was_found(run, write, step, told):
    code, printed = play(run, write, f"ana aim | {step}")
    assert code == 1
    assert "mine.txt:3:11: error" in printed
    assert told in printed
    assert printed.endswith("0 passed, 1 failed.\n")


def test_scenarios_start_afresh_after_the_shared_steps_and_go_on_after_a_failure(run, write):
    text = "@ bridge\nana aim\n== first\nana end | ? over\n== second\n? ana.budget.ap = 3\n"
    assert "1 passed, 1 failed." in run("test", write("mine.txt", text))[1]
    assert run("test", ".", "-k", "SECOND")[0] == 0
    assert run("test", "mine.txt", "-k", "third") == (1, "No scenario matches.\n")


def test_a_seed_rolls_the_dice(run, write):
    text = "@ apothecary seed 3\n== it\nana gulp potion | ? turn ana | ? ana.hp >= 13\n"
    code, printed = run("test", "--log", write("mine.txt", text))
    assert code == 0
    assert "Ana gulps potion." in printed


def test_scenarios_can_be_played_by_other_rules(run):
    code, printed = run("test", "slow-potions", "--rules", "psr")
    assert code == 1
    assert "0 passed, 2 failed." in printed


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("== it\n", "mine.txt:1:1: error: no encounter"),
        ("@ bridge\n", "no scenarios"),
        ("@ brigde\n== it\n", 'Did you mean "bridge"?'),
        ("@ bridge\n== it\n? ana.hp\n? ana.hp < x\n?\n? cites\n", "mine.txt:6:1"),
    ],
)
def test_a_file_that_makes_no_sense_is_told_so(run, write, text, told):
    code, printed = run("test", write("mine.txt", text))
    assert code == 1
    assert told in printed
