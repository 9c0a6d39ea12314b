"""What someone who has read only the README tries, and what they are told."""

import re
import sys

import pytest

import turnwright
from turnwright.agents.session import Session
from turnwright.cli.main import main
from turnwright.encounters import bundled_examples

TWO_ACTIONS = "extends: psr\nbudgets: {action: {size: 2}}"


@pytest.mark.parametrize("name", bundled_examples())
def test_an_example_s_briefing_has_no_commands(name):
    assert not re.search(r'"|\b[Tt]ry\b|\bgm |\d,\d', turnwright.open(name).log()[0].text)


def test_tips_are_for_the_narrator_s_terminal(run):
    assert "ana toss potion to bo" in " ".join(run("play", "ambush", "--no-save").out.split())
    assert "Try dodge" not in run("play", "ambush", "--no-save", "--as", "ana").out
    assert "Try dodge" not in run("play", "ambush", "--no-save", "--json").out


def test_a_house_rule_is_tried_on_an_example_and_stays_in_the_save(run, tmp_path):
    house, save = tmp_path / "house.yaml", tmp_path / "game.turnwright"
    house.write_text(TWO_ACTIONS)
    flags = ["--rules", house, "--set", "bandit.count=3", "--seed", 7, "--save", save]
    assert run("play", "ambush", *flags).status == 0
    house.unlink()
    with turnwright.resume(save) as game:
        assert game.creature("ana").budget["action"] == 2
        assert game.creature("bandit3").hp > 0


def test_a_changed_game_still_asks_for_real_dice():
    game = turnwright.open("ambush", dice="manual", changes={"ana.hp": 3})
    assert (game.prompt.kind, game.creature("ana").hp) == ("roll", 3)


def test_what_other_rules_leave_out_is_a_warning(run):
    ran = run("play", "gatehouse", "--rules", "psr", "--no-save")
    assert ran.status == 0
    assert re.search(r"warning: left out: .*PSR has no", ran.err)


@pytest.mark.parametrize("command", ["serve", "mcp --resume game.turnwright"])
def test_changes_need_an_encounter(run, command):
    ran = run(*command.split(), "--rules", "psr")
    assert ran.status == 2
    assert "rules" in ran.err.splitlines()[-1]


def test_a_file_with_the_wrong_ending_is_suggested(run, tmp_path):
    (tmp_path / "road.yaml").touch()
    assert f'Did you mean "{tmp_path / "road.yaml"}"?' in run("play", tmp_path / "road.yml").err


def test_a_rule_is_found_by_a_word_in_it(run):
    assert "These mention it: srd5.use" in run("rules", "srd5", "potion").err


def test_a_house_rule_for_a_word_that_is_only_typed_is_a_warning(run, tmp_path):
    (tmp_path / "house.yaml").write_text("extends: srd5\nactions: {drink: {cost: bonus}}")
    assert '"drink" is a word for "use"' in run("check", tmp_path / "house.yaml").out


def test_exploring_says_how_to_come_to_blows_and_leaves_the_fallen_behind():
    game = turnwright.open("barrow", seed=1, changes=["danger=false"])
    with pytest.raises(turnwright.Refused, match="as in gm fight rat1"):
        game.do("gm fight")
    for line in ("ana travel to gallery", "bo travel to gallery", "gm meet"):
        game.do(line)
    with pytest.raises(turnwright.Refused, match="attack is for a fight"):
        game.do("ana attack rat1")
    for line in ("gm damage rats 9", "ana travel to tomb", "bo travel to tomb"):
        game.do(line)
    assert list(game.state["creatures"]) == ["ana", "bo"]
    with pytest.raises(turnwright.Refused, match="as in gm fight wight"):
        game.do("gm fight")


def test_the_party_states_one_activity_for_all_or_for_none():
    game = turnwright.open("barrow", seed=1, changes=["danger=false"])
    for line in ("party repair winch", "party dodge", "party"):  # Only Bo has the tools.
        with pytest.raises(turnwright.Refused):
            game.do(line)
    assert game.prompt.who == ["ana", "bo"]
    game.view("bo").do("party break")
    assert game.prompt.who == ["ana"]
    game.undo()
    told = [event.text for event in game.do("party travel to gallery")]
    assert {"Ana travels to gallery.", "Bo travels to gallery."} <= set(told)


def test_the_narrator_rolls_in_secret_and_is_led_to_its_commands():
    game = turnwright.open("ambush", seed=7)
    heard = game.view("ana").log()
    (told,) = game.do("gm roll 2d6 - 20")
    total, *faces = map(int, re.findall(r"-?\d+", told.text.partition(":")[2]))
    assert (total, len(faces)) == (sum(faces) - 20, 2)
    assert game.view("ana").log() == heard
    game.undo()
    assert game.do("gm roll 2d6-20") == [told]
    for line, said in {
        "gm roll many": "dice such as",
        "gm roll 201d6": "200 dice at most",
        "gm kill hound": "help gm",
        "ana rest": "gm rest",
    }.items():
        assert said in game.check(line).message


def test_the_lab_takes_other_rules_and_lists_them_for_a_wrong_name(run):
    assert "(PSR," in run("verdict", "bridge", "--rules", "psr", "-n", 1, "--workers", 1).out
    assert "srd5" in run("verdict", "ambush", "--rules", "dnd").err


def test_a_model_can_ask_what_a_person_types():
    game = turnwright.open("ambush", seed=7, bots=["foes"])
    session, before = Session(game, game.view("ana")), game.state
    assert "Map: squares" in session.do("look")
    assert "hp: 20" in session.do("look ana")
    assert "ana dodge" in session.do("options ana dodge")
    assert len(session.do("log 2").splitlines()) == 2
    assert "%" in session.do("odds ana attack hound")
    assert game.state == before
    with pytest.raises(turnwright.Refused, match="no creature or command"):
        session.do("dance")


def test_a_verdict_s_sentences_fit_a_terminal(monkeypatch, capsys):
    monkeypatch.setenv("COLUMNS", "70")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    main(["verdict", "duel", "-n", "2", "--seed", "1", "--workers", "1"])
    sentences = capsys.readouterr().out.partition("\n\n")[0]
    assert "with careless play" in " ".join(sentences.split())
    assert max(map(len, sentences.splitlines())) <= 70
