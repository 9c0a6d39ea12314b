import json
import random
import re

import pytest
from tabletop import fighter

import turnwright
from turnwright.encounters import bundled_examples

MANUAL = ("--dice", "manual", "--no-save")


@pytest.fixture
def duel(encounter):
    orc = fighter("foes", (2, 1), features=["opportunity-attack"], hp=37)
    return encounter("psr", {"ana": fighter("party", (1, 1)), "orc": orc})


def test_the_board_has_the_map_the_order_and_options_by_cost(run, duel):
    out = run("play", duel).out
    assert "     0  1  2  3  4  5  6  7" in out
    assert "  1  . An Or  ." in out
    assert re.search(r"▶ An +ana +20/20 +● +● +● +30 ft", out)
    assert re.search(r"\n  action .*attack orc", out)
    assert re.search(r"\n  free +end", out)
    assert "\x1b" not in out


def test_bare_faces_answer_a_roll_and_a_spent_budget_shows(run, duel):
    ran = run("play", duel, *MANUAL, lines=["attack orc", "25", "15", "6"])
    assert "1d20> 25" in ran.out
    assert "Roll 1d8" in ran.after("15")
    assert re.search(r"orc +28/37", ran.after("6"))
    assert "action ○" in ran.after("6")
    assert "attack" not in ran.after("6").partition("Ana's turn")[2]


def test_a_reaction_is_picked_by_number_and_the_stack_says_what_resumes(run, duel):
    ran = run("play", duel, *MANUAL, lines=["move to 0,1", "99", "1", "2"])
    assert "1  orc react opportunity-attack" in ran.after("move to 0,1")
    assert "Choose a number" in ran.after("99")
    assert re.search(
        r"ana's move, held at: .*\(resumes next\)\n +└ orc's opportunity-attack +\(now\)",
        ran.after("1"),
    )
    assert "Under way" not in ran.after("2")


def test_a_quiet_reaction_is_listed_until_it_lapses(run, duel):
    lines = ["orc standing default quiet", "move to 0,1", "dodge"]
    ran = run("play", duel, *MANUAL, lines=lines)
    assert "Can still be claimed: orc react opportunity-attack" in ran.after("move to 0,1")
    assert "claimed" not in ran.after("dodge")


def test_an_action_typed_at_a_ruling_is_not_taken_for_the_roll_of_its_name(run, duel):
    ran = run("play", duel, *MANUAL, lines=['improvise "swing"', "attack orc"])
    assert "no stat" not in ran.out
    assert "A ruling comes first" in ran.after("attack orc")


def test_a_ruling_needs_no_keyword(run, duel):
    ran = run("play", duel, *MANUAL, lines=['improvise "swing"', "check str mark 12"])
    assert "rule> " in ran.out
    assert "Roll 1d20" in ran.after("check str mark 12")


def test_progress_is_shown_against_the_whole(run, encounter):
    mage = fighter("party", spells={"storm": {"time": "3 actions", "range": 60, "damage": "1d6"}})
    path = encounter("psr", {"ana": mage, "orc": fighter("foes")})
    assert "storm █░░ 1/3" in run("play", path, lines=["cast storm orc"]).out


def test_a_long_activity_shows_the_time_to_go(run, encounter):
    creatures = {"ana": fighter("party"), "orc": fighter("foes")}
    path = encounter("fourslot", creatures, activities={"dig": {"takes": "8 h"}})
    assert "dig ░░░░░░░░ 7 h 59 min 54 s to go" in run("play", path, lines=["work dig"]).out


def test_a_player_sees_who_has_fallen(run, encounter):
    others = {"orc": fighter("foes", (2, 1), hp=1), "elf": fighter("foes", (5, 1))}
    path = encounter("psr", {"ana": fighter("party", (1, 1)), **others})
    ran = run("play", path, "--as", "ana", *MANUAL, lines=["attack orc", "15", "6", "map"])
    assert ". An or  .  . El" in ran.after("map")


def test_phases_show_the_clock_countdowns_and_lights(run):
    ran = run("play", "barrow", *MANUAL, lines=["break", "break"])
    for shown in ("Day 1, shift 1, phase 2", "moonrise in 11 phases", "torch 50 min left"):
        assert shown in ran.after("break")


def test_chains_go_to_each_creature_in_turn(run):
    ran = run("play", "duel", "--seed", 1, lines=["defend; dodge", "look", "nothing"])
    assert "Champion declares defend; dodge." in ran.after("defend; dodge")
    assert "will defend; dodge" in ran.after("look")
    assert "Round 2" in ran.after("nothing")


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("look orc", "37/37"),
        ("look or", "opportunity-attack"),
        ("look ork", 'Did you mean "orc"?'),
        ("map", "Or orc"),
        ("map 8,1", "from 0,0 to 7,3"),
        ("options attack", "ana attack orc with sword"),
        ("options stand", "prone"),
        ("log 1", "Ana's turn."),
        ("odds attack orc", "70"),
        ("help", "look [CREATURE]"),
        ("help map", "around a place"),
        ("help dodge", "psr.dodge"),
        ("lok", 'Did you mean "look"?'),
        ("atack orc", 'Did you mean "attack"?'),
        ("xyzzy", "Type help"),
        ("quit now", "more than was expected"),
    ],
)
def test_asking(run, duel, line, shown):
    assert shown in run("play", duel, "--no-save", lines=[line]).after(line)


def test_quit_stops_reading_and_says_how_to_go_on(run, duel, tmp_path):
    ran = run("play", duel, "--save", tmp_path / "game", lines=["quit", "end"])
    assert f"turnwright resume {tmp_path / 'game'}" in ran.out.replace('"', "")
    with turnwright.resume(tmp_path / "game") as game:
        assert game.prompt.who == ["ana"]


def test_a_creature_keeps_a_name_that_the_terminal_uses(run, encounter):
    path = encounter("psr", {"map": fighter("party", (1, 1)), "orc": fighter("foes", (5, 1))})
    ran = run("play", path, lines=["/map", "map end"])
    assert "Ma map" in ran.after("/map")
    assert "Orc's turn" in ran.after("map end")


def test_a_big_map_shows_a_window(run, encounter):
    creatures = {"ana": fighter("party", (80, 70)), "orc": fighter("foes", (2, 2), size="large")}
    path = encounter("psr", creatures, map=("." * 100 + "\n") * 100)
    ran = run("play", path, lines=["map orc", "map all"])
    opening = ran.out.partition("ana> ")[0]
    assert re.search(r"\n 70 .* An ", opening)
    assert "beyond it: orc" in opening
    assert ran.after("map orc").count("Or Or") == 2
    assert ran.after("map all").count(" .") == 100 * 100 - 5
    assert max(map(len, ran.after("map all").splitlines())) < 100


def test_thin_walls_and_doors_are_drawn_between_squares(run, encounter, tmp_path):
    def ends(*points):
        return [{"x": x, "y": y} for x, y in points]

    drawn = {
        "resolution": {"map_origin": {"x": 0, "y": 0}, "map_size": {"x": 4, "y": 3}},
        "line_of_sight": [ends((2, 0), (2, 1)), ends((2, 2), (0, 2))],
        "portals": [{"bounds": ends((2, 1), (2, 2)), "closed": True}],
    }
    (tmp_path / "room.uvtt").write_text(json.dumps(drawn))
    creatures = {"ana": fighter("party", (1, 1)), "orc": fighter("foes", (3, 2))}
    shown = run("play", encounter("psr", creatures, map={"file": "room.uvtt"}), lines=["map"])
    assert shown.after("map").splitlines()[1:5] == [
        "  0  .  .│ .  .",
        "  1  . An+ .  .",
        "    ──────",
        "  2  .  .  . Or",
    ]
    assert "+ closed door   │ thin wall" in shown.after("map")


def test_a_players_screen_is_the_same_whatever_the_secrets(run, encounter):
    lines = ["look", "look orc", "look ant", "look an", "map", "options", "options orc", "log all"]

    def screen(**others):
        creatures = {**others, "ana": fighter("party", (1, 1))}
        path = encounter("psr", creatures, order=["ana", *others])
        return run("play", path, "--as", "ana", *MANUAL, lines=lines).out

    lurker = fighter("foes", (6, 3), hidden=True)
    assert screen(ant=lurker, orc=fighter("foes", (2, 1), hp=9)) == screen(
        orc=fighter("foes", (2, 1))
    )


def test_names_cannot_drive_the_terminal(run, encounter):
    nasty = "\x1b[2J[bold]Zoë\x07"
    creatures = {"ana": fighter("party", name=nasty), "orc": fighter("foes")}
    lines = ["look ana", f"gm note {nasty}", nasty, b"\xff"]
    out = run("play", encounter("psr", creatures, title=nasty), lines=lines).out
    assert "[bold]Zoë" in out
    assert out.replace("\n", "").isprintable()


def test_an_ascii_console_gets_plain_symbols(run, duel):
    out = run("play", duel, lines=["dodge"], encoding="ascii").out
    assert "action o  reaction *" in out
    assert "?" not in out


@pytest.mark.parametrize("example", bundled_examples())
def test_every_example_is_drawn_through_random_play(run, monkeypatch, example):
    monkeypatch.setenv("COLUMNS", "80")
    game, pick, lines = turnwright.open(example, seed=3), random.Random(3), []
    while len(lines) < 40 and game.prompt.options:
        lines.append(pick.choice(game.prompt.options).command)
        game.do(lines[-1])
        lines.append(
            pick.choice(["", "options", f"look {pick.choice(list(game.state['creatures']))}"])
        )
    ran = run("play", example, "--seed", 3, "--no-save", lines=lines)
    shown = " ".join(ran.out.split())
    assert all(" ".join(event.text.split()) in shown for event in game.log())
    assert [line for line in ran.out.splitlines() if len(line) > 80 and "> " not in line] == []


@pytest.fixture
def band(encounter):
    creatures = {
        "thorin-oakenfist": fighter("party", (1, 1)),
        "tom": fighter("party", (5, 3)),
        "goblin1": fighter("foes", (2, 1)),
        "goblin12": fighter("foes", (4, 0)),
    }
    return encounter("psr", creatures)


def test_a_token_or_a_first_name_will_do_for_an_id(run, band):
    lines = [
        "odds attack g1",
        "thorin attack G1",
        "2",
        "gm damage 12 3",
        "look thorin",
        "options th",
    ]
    ran = run("play", band, *MANUAL, lines=lines)
    assert "%" in ran.after("odds attack g1")
    assert "attacks Goblin 1 " in ran.after("thorin attack G1")
    assert "Goblin 12 takes 3 damage" in ran.after("gm damage 12 3")
    assert "thorin-oakenfist, party" in ran.after("look thorin")
    assert "thorin-oakenfist end" in ran.after("options th")


def test_a_token_does_not_displace_a_keyword_or_a_number(run, band):
    lines = ["gm damage goblin1 12", "undo", "move to 1,2", "end 12", "move to to"]
    ran = run("play", band, *MANUAL, lines=lines)
    assert "Goblin 1 takes 12 damage" in ran.after("gm damage goblin1 12")
    assert "1,2" in ran.after("move to 1,2")
    assert '"12" is more than' in ran.after("end 12")
    assert "no creature" not in ran.after("move to to")


def test_a_token_does_not_give_away_a_hidden_creature(run, encounter):
    lurker = fighter("foes", (2, 1), hidden=True)
    creatures = {"ana": fighter("party", (1, 1)), "orc": fighter("foes", (5, 1)), "lurker": lurker}
    ran = run("play", encounter("psr", creatures), "--as", "ana", lines=["attack lu"])
    assert 'no creature "lu"' in ran.after("attack lu")
    assert "lurker" not in ran.out.lower()


def test_habits_from_other_programs_are_pointed_the_right_way(run, duel):
    ran = run("play", duel, lines=["save", "damage orc 5"])
    assert "saved already" in ran.after("save")
    assert "Type: gm damage orc 5" in ran.after("damage orc 5")
    assert "nothing is kept" in run("play", duel, "--no-save", lines=["save"]).after("save")
    player = run("play", duel, "--as", "ana", lines=["damage orc 5"])
    assert "gm" not in player.after("damage orc 5")


def test_exploring_names_the_ways_on(run):
    assert "travel to gallery" in run("play", "barrow", "--no-save").out


def test_a_warning_at_the_table_takes_one_line(run, encounter, tmp_path):
    (tmp_path / "party.csv").write_text("Name,HP,Luck\nAna,9,3\n", encoding="utf-8")
    creatures = {"ana": {"from": "party.csv", "side": "party"}, "orc": {"hp": 5}}
    [warning] = run("play", encounter("psr", creatures), "--no-save").err.splitlines()
    assert warning.endswith("not automated: luck")
