import json
import re

import pytest

import turnwright
from turnwright.build import BUILD
from turnwright.cli.main import COMMANDS
from turnwright.encounters import bundled_examples


def test_version_names_the_build(run):
    assert re.fullmatch(rf"turnwright \d\S+ \({BUILD}\)\n", run("--version").out)


@pytest.mark.parametrize("name", COMMANDS)
def test_each_command_is_listed_and_has_help(run, name):
    assert f"  {name} " in run().out
    ran = run(name, "--help")
    assert ran.status == 0
    assert f"turnwright {name}" in ran.out


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        ("paly", 2, 'Did you mean "play"?'),
        ("play ambsh", 1, 'Did you mean "ambush"?'),
        ("play ambush --as anna", 1, 'Did you mean "ana"?'),
        ("play ambush --as=", 2, "a name is missing"),
        ("play ambush --bot hund", 1, 'Did you mean "hound"?'),
        ("play ambush --manual anna", 1, 'Did you mean "ana"?'),
        ("play ambush --fight 2", 2, "needs the --seed"),
        ("play ambush --seed 1 --fight -2", 2, "from 0"),
        ("play ambush --party nothing-here", 1, "no such save"),
        ("resume nothing-here --json", 1, "no such save"),
        ("simulate ambush --figths 3", 2, 'Did you mean "--fights"?'),
        ("simulate ambush duel", 2, '"duel" is one word too many'),
        ("simulate ambush -n many", 2, "'many'"),
        ("compare ambush", 2, "VARIANT"),
        ("schema rule", 2, "encounter"),
        ("serve ambush --port 70000", 2, "at most 65535"),
        ("mcp ambush --as=", 2, "a name is missing"),
        ("mcp ambush --save a --no-save", 2, "not allowed with"),
    ],
)
def test_a_mistake_is_named_and_leaves_no_save(run, arguments, status, said):
    ran = run(*arguments.split())
    assert (ran.status, ran.out) == (status, "")
    assert said in ran.err
    assert turnwright.recent_saves() == []


def test_flags_may_stand_between_the_other_words(run):
    assert run("check", "psr", "--json", "ambush").out.count('"ok": true') == 2
    assert run("rules", "--markdown", "psr", "dodge") == run("rules", "psr", "--markdown", "dodge")
    assert "-odd.yaml:1:1" in run("check", "--", "-odd.yaml").out


def test_play_with_no_file_lists_the_examples(run):
    listed = run("play", "--json").replies[0]["examples"]
    assert [each["name"] for each in listed] == list(bundled_examples())
    assert re.search(r"ambush +psr +Ambush at the ford", run("play").out)


def test_a_game_is_saved_by_default_and_offered_by_resume(run):
    assert "no saved games" in run("resume").out
    run("play", "ambush", "--no-save")
    run("play", "ambush", lines=["gm set ana hp 3", "quit"])
    (save,) = run("resume", "--json").replies[0]["saves"]
    assert save["path"] in run("resume").out
    picked = run("resume", lines=["7", "1"], keyboard=True).out
    assert "from 1 to 1" in picked
    assert "3/20" in picked


def test_play_never_overwrites_a_file(run, tmp_path):
    (path := tmp_path / "notes").write_text("mine")
    assert run("play", "ambush", "--save", path).status == 1
    assert path.read_text() == "mine"


def test_only_the_named_creatures_roll_real_dice(run):
    ran = run("play", "ambush", "--json", "--manual", "ana,hound", lines=["roll 5", "roll 6"])
    asked = [(reply["prompt"]["kind"], reply["prompt"]["who"]) for reply in ran.replies]
    assert asked[:2] == [("roll", ["ana"]), ("roll", ["hound"])]
    assert asked[2][0] == "turn"


def test_fight_replays_that_fight_whole(run):
    (reply,) = run("play", "ambush", "--json", "--seed", 5, "--fight", 2).replies
    told = [event["text"] for event in reply["events"]]
    assert reply["prompt"]["kind"] == "over"
    assert told == [event.text for event in turnwright.open("ambush", seed=5, fight=2).log()]
    assert told != [event.text for event in turnwright.open("ambush", seed=5, fight=3).log()]


def test_the_party_carries_over(run, tmp_path):
    run("play", "ambush", "--save", tmp_path / "first", lines=["gm set ana hp 7"])
    (reply,) = run("play", "ambush", "--json", "--party", tmp_path / "first").replies
    assert reply["state"]["creatures"]["ana"]["hp"] == 7


def test_the_log_exports_for_each_seat(run, tmp_path):
    save, out = tmp_path / "game", tmp_path / "log.jsonl"
    run("play", "ambush", "--save", save, lines=['gm note "Zoë lies"'])
    assert run("log", save).out.startswith("# Ambush at the ford\n")
    assert "Zoë lies" in run("log", save, "--narrator").out
    assert "lies" not in run("log", save).out
    assert run("log", save, "--narrator", "--as", "ana").status == 2
    assert "lies" not in run("log", save, "--as", "ana").out
    assert run("log", save, "--narrator", "-o", out).status == 0
    assert "Zoë lies" in json.loads(out.read_bytes().splitlines()[-1])["text"]
    assert "not overwritten" in run("log", save, "-o", save).err
