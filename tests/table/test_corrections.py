"""Anything correctable: undo, and the narrator's edits at any prompt."""

import os
import random

import pytest
from tabletop import fighter

import turnwright

SEEDS = range(int(os.environ.get("TURNWRIGHT_SEEDS", "1")))
EDITS = [
    *["gm spawn rat hp 3", "gm spawn guard like imp count 3", "gm remove imp", "gm rename imp Pip"],
    *["gm rename ana Anna", "gm rename orc Grok", "gm order imp bo orc ana", "gm hide imp"],
    *["gm reveal imp", "gm damage ana 2", "gm damage imp 99", "gm heal bo 2", "gm set orc hp 4"],
    *["gm give ana potion {heal: 1d4}", "gm add bo prone", 'gm add orc "hexed" for 1 min'],
    *["gm set bo at 6,4", "gm set orc attacks.sword.bonus 9", "gm set ana max-hp 30"],
]


def play(game, *commands):
    for command in commands:
        game.do(command)


def turns_left(game):
    """Who gets a turn from now to the end of the round."""
    who, round_ = [], game.state["round"]
    while game.state["round"] == round_:
        if game.prompt.kind == "turn":
            who += game.prompt.who
            game.do("end")
        else:
            game.do("pass")
    return who


def test_undo_goes_back_to_the_start_of_an_action_a_turn_or_a_round(brawl):
    game = turnwright.open(brawl(), dice="manual")
    starts = {"round": game.state}
    play(game, "ana dodge", "ana end")
    starts["turn"] = game.state
    play(game, 'orc say "Grr"')
    starts["action"] = game.state
    play(game, "orc attack bo", "roll 18", "roll 4")
    for span, state in starts.items():
        twin = game.copy()
        twin.undo(span)
        assert twin.state == state, span
    twin.redo()
    assert twin.creature("ana").conditions == ["dodging"]


def test_undo_cannot_fish_for_a_better_roll(game):
    first = game.do("ana attack orc")
    game.undo()
    assert game.do("ana attack orc") == first


def test_there_is_nothing_to_undo_at_the_start(game):
    for command in ("undo", "undo action", "undo turn", "undo round", "redo"):
        assert game.check(command).code == game.reply(command)["error"]["code"] == "not-now"


@pytest.mark.parametrize("edit", EDITS)
@pytest.mark.parametrize("moment", [[], ["orc react opportunity-attack"]], ids=["asked", "rolling"])
def test_an_edit_in_mid_reaction_keeps_the_prompt_the_turns_and_the_durations(brawl, edit, moment):
    game = turnwright.open(brawl(), dice="manual")
    play(game, 'gm add bo "blessed" until the end of ana\'s turn', "ana move to 0,0", *moment)
    before = game.reply()
    game.do(edit)
    names = {"ana": "ana", "orc": "orc", "imp": "imp"}
    if "rename" in edit:
        names[edit.split()[2]] = edit.split()[3].lower()
    assert (game.prompt.kind, game.prompt.who) == (before["prompt"]["kind"], [names["orc"]])
    assert "blessed" in game.creature("bo").conditions
    twin = game.copy()
    twin.undo()
    assert twin.state == before["state"]
    game.do("roll 1" if moment else "pass")
    assert game.creature(names["ana"]).at == (0, 0)
    able = [n for n, c in game.state["creatures"].items() if c["hp"] and not c.get("hidden")]
    assert sorted(turns_left(game)) == sorted(able)


@pytest.mark.parametrize("edit", ["gm remove orc", "gm damage orc 99", "gm set orc hp 0"])
def test_a_reaction_that_loses_its_creature_is_dropped_and_the_move_goes_on(brawl, edit):
    game = turnwright.open(brawl(), dice="manual")
    play(game, "ana move to 0,0", "orc react opportunity-attack", edit)
    assert (game.prompt.kind, game.prompt.who, game.creature("ana").at) == ("turn", ["ana"], (0, 0))


@pytest.mark.parametrize("edit", ["gm remove ana", "gm damage ana 99"])
def test_a_reaction_that_loses_its_target_is_dropped(brawl, edit):
    game = turnwright.open(brawl(), dice="manual")
    play(game, "ana move to 0,0", "orc react opportunity-attack", edit)
    assert (game.prompt.kind, game.prompt.who) == ("turn", ["orc"])


def test_hiding_a_creature_in_its_own_turn_does_not_end_it(game):
    play(game, "ana end", 'gm add orc "quick" until the end of orc\'s turn')
    play(game, "gm hide orc", "gm reveal orc")
    assert (game.prompt.who, game.creature("orc").conditions) == (["orc"], ["quick"])


def test_an_effect_ends_with_its_own_creatures_turn_though_initiative_is_tied(table):
    creatures = {"ana": fighter("party"), "bo": fighter("party"), "orc": fighter("foes")}
    game = table.start("psr", creatures, order=[])
    table.play("roll 10", "roll 10", "roll 10")
    table.play('gm add orc "hexed" until the end of Bo\'s next turn', "gm order ana orc bo")
    table.play("ana end", "orc end")
    assert table.orc.conditions == ["hexed"]
    game.do("bo end")
    assert table.orc.conditions == []


def test_one_who_has_left_comes_back_with_its_own_sheet(game):
    play(game, "gm damage imp 5", "gm remove imp")
    assert game.check("gm spawn imp hp 3").code == "not-allowed"
    game.do("gm spawn imp {at: [5, 5]}")
    assert (game.creature("imp").hp, game.creature("imp").at) == (15, (5, 5))


def test_typed_dice_are_logged_as_typed_and_rolled_ones_as_rolled(brawl):
    game = turnwright.open(brawl(), manual=["party"], seed=1)
    play(game, "ana attack orc", "roll 2", "ana end", "orc attack ana")
    typed, rolled, *_ = (event for event in game.log() if event.dice)
    assert (typed.dice, typed.typed, typed.details[0]) == ((2,), True, "1d20 typed: 2")
    assert (rolled.typed, rolled.details[0]) == (False, f"1d20 rolled: {rolled.dice[0]}")


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("rules", ["psr", "fourslot", "threat", "systemrpg", "srd5"])
def test_edits_at_random_prompts_repeat_no_turn_and_can_be_undone(rules, seed, brawl, choose):
    rng = random.Random(f"{rules} {seed}")
    game = turnwright.open(brawl(rules), seed=seed, dice="manual" if seed % 2 == 0 else "auto")
    for _ in range(20 if len(SEEDS) == 1 else 50):
        if game.prompt.kind == "over":
            break
        before = game.state, game.prompt.text
        if game.reply(rng.choice([*EDITS, "gm remove bo", "gm spawn imp", "gm spawn bo"]))["ok"]:
            after = game.state, game.prompt.text
            game.undo()
            assert (game.state, game.prompt.text) == before
            game.redo()
            assert (game.state, game.prompt.text) == after
        if game.prompt.kind != "over":
            game.do(choose(game, rng))
    for round_ in game.export(narrator=True).split("## Round")[1:]:
        turns = [line for line in round_.splitlines() if line.endswith("'s turn.")]
        assert len(turns) == len(set(turns))


def test_one_who_left_down_comes_back_down(game):
    play(game, "gm damage imp 99", "gm remove imp", "gm spawn imp")
    assert game.creature("imp").conditions == ["down"]


def test_giving_a_thing_that_another_has_gives_one_of_its_kind(game):
    play(game, "gm give ana potion {heal: 5, count: 3}", "gm give bo potion")
    assert "counts" not in game.state["creatures"]["bo"]
    play(game, "gm damage bo 9", "ana end", "orc end", "bo gulp potion")
    assert game.creature("bo").hp == 16
