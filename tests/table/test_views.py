"""What an interface asks of a view: actions, previews, completions, exports and the party."""

import json

import pytest
from tabletop import fighter

import turnwright
from turnwright.encounters import bundled_examples, read_encounter


@pytest.mark.parametrize("example", bundled_examples())
def test_each_action_has_options_that_are_accepted_or_says_why_not(example):
    game = turnwright.open(example, seed=1)
    for who in list(game.state["creatures"])[:2]:
        for action in game.actions(who):
            assert bool(action.options) != bool(action.refusal and action.refusal.message)
            assert all(game.check(option.command) is None for option in action.options[:2])


def test_a_spent_action_says_so(game):
    game.do("ana dodge")
    refusals = {action.name: action.refusal for action in game.actions("ana")}
    assert (refusals["attack"].code, refusals["move"]) == ("no-budget", None)
    assert game.actions("bo")[0].refusal.message == "Not now. It is Ana's turn."


def test_a_preview_gives_the_path_and_what_it_provokes_and_changes_nothing(game):
    before = game.reply()
    preview = game.preview("ana move to 0,1")
    assert (preview.path, preview.feet, preview.cost) == (((0, 1),), 5, ("move",))
    assert [(each.square, each.who) for each in preview.provokes] == [((1, 1), ("orc",))]
    assert game.preview("ana attack imp").targets == ("imp",)
    with pytest.raises(turnwright.Refused):
        game.preview("ana move to 2,1")
    assert game.reply() == before


@pytest.mark.parametrize("rules", ["psr", "threat", "systemrpg", "srd5"])
def test_reachable_squares_are_exactly_those_that_a_move_accepts(rules, brawl):
    game = turnwright.open(brawl(rules, map=["...#....", "...~....", "...#....", "........"]))
    move = f"ana {'declare ' * (rules == 'systemrpg')}move to {{}},{{}}".format
    squares = [(x, y) for x in range(8) for y in range(4) if not game.check(move(x, y))]
    assert squares
    assert game.reachable("ana") == {at: game.preview(move(*at)).feet for at in squares}


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("or", ["orc"]),
        ("ATT", ["attack"]),
        ("ana attack i", ["imp"]),
        ("attack orc ", ["with"]),
        ("ana attack orc with s", ["sword"]),
        ("gm add orc pro", ["prone"]),
        ("gm force bo dod", ["dodge"]),
        ("undo t", ["turn"]),
        ('ana say "a', []),
    ],
)
def test_completions(game, line, words):
    assert game.completions(line) == words


def test_the_log_exports_as_json_lines_and_as_markdown_that_stays_text(game):
    game.do('ana say "<b>*hi*</b> [x](http://y)"')
    lines = [json.loads(line) for line in game.export("jsonl", narrator=True).splitlines()]
    assert [line["text"] for line in lines] == [event.text for event in game.log()]
    assert lines[-1]["command"].startswith("ana say")
    assert "## Round 1\n\n- Ana's turn." in game.export("markdown")
    assert r"\<b\>\*hi\*\</b\> \[x\](http\://y)" in game.export("markdown")


def test_names_with_terminal_escapes_are_shown_as_text(brawl):
    encounter = brawl(title="\x1b[2J")
    encounter["creatures"]["ana"] |= {"name": "\x1b[31mAna\x07", "notes": {"a": "\x1b"}}
    game = turnwright.open(encounter)
    shown = [game.reply(c) for c in (None, 'ana say "\x1b[0m"', "\x1b[1m", "ana dodge", "dodge")]
    assert r"\u001b" not in json.dumps([shown, game.export(), game.title])


def test_of_two_things_with_one_name_the_one_that_fits_is_meant(game):
    for command in ("ana drop sword", "ana end", "orc end", "bo pick-up sword"):
        game.do(command)
    assert game.creature("bo").items == ["sword", "sword"]


def test_a_game_started_with_no_folder_reads_no_file(brawl):
    game = turnwright.Game.start(read_encounter(brawl(), None))
    assert "No file can be named" in game.check(f'gm spawn x from "{__file__}"').message


def test_the_party_carries_over_with_its_wounds_items_resources_and_conditions(game, tmp_path):
    game.save(tmp_path / "first")
    for command in [
        *["gm damage ana 6", "gm give ana potion {heal: 1d4, count: 2}", "ana drop sword"],
        *["gm set ana resources.mana 3", 'gm add ana "cursed" for 1 h', "ana dodge"],
        *["gm add ana grappled from orc", "gm damage bo 99", "gm skip 10 min"],
    ]:
        game.do(command)
    creatures = {"ana": fighter("party", (3, 3), hp=5), "troll": fighter("foes", (0, 0))}
    encounter = {"rules": "psr", "map": ["." * 5] * 5, "creatures": creatures}
    with turnwright.open(encounter, party=tmp_path / "first", save=tmp_path / "next") as second:
        ana, bo = second.creature("ana"), second.creature("bo")
        assert (ana.hp, ana.max_hp, ana.at, ana.items) == (14, 20, (3, 3), ["potion"])
        assert (ana.resources, ana.conditions) == ({"mana": 3}, ["cursed"])
        assert (bo.hp, bo.conditions) == (0, ["down"])
        shown = second.state["creatures"]["ana"]
        assert (shown["effects"][0]["ends"], shown["counts"]) == ("in 50 min", {"potion": 2})
        assert sorted(second.state["order"]) == ["ana", "bo", "troll"]
        with turnwright.resume(tmp_path / "next") as resumed:
            assert resumed.state == second.state


def test_a_fight_of_a_simulation_is_replayed():
    fights = [turnwright.open("ambush", seed=5, fight=k) for k in (0, 1, 2)]
    assert [fight.prompt.kind for fight in fights] == ["over"] * 3
    result = turnwright.simulate("ambush", fights=3, seed=5, workers=1).as_data()
    assert result["rounds_per_fight"] == pytest.approx(
        sum(fight.state["round"] for fight in fights) / 3, abs=0.01
    )


def test_a_spell_or_an_ability_can_be_named_in_place_of_its_action(game):
    game.do("gm set ana spells.zap {range: 30, damage: 3}")
    game.do("gm set orc abilities.roar {range: 30, damage: 2}")
    for command in ("ana zap at orc", "end", "roar at bo"):
        game.do(command)
    assert (game.creature("orc").hp, game.creature("bo").hp) == (17, 18)


def test_an_actions_name_can_be_typed_as_two_words(game):
    for command in ("drop sword", "pick up sword", "ana move to 0,0", "react opportunity attack"):
        game.do(command)
    assert (game.creature("ana").items, game.creature("orc").budget["reaction"]) == (["sword"], 0)


def test_one_who_is_hemmed_in_by_friends_can_still_move():
    creatures = {"ana": fighter("party", (0, 0)), "bo": fighter("party", (1, 0))}
    creatures["orc"] = fighter("foes", (9, 0), hidden=True)
    encounter = {"rules": "psr", "map": ["." * 10], "order": [*creatures], "creatures": creatures}
    (move,) = (a for a in turnwright.open(encounter).view("ana").actions("ana") if a.name == "move")
    assert [option.command for option in move.options] == ["ana move to 2,0"]


def test_why_explains_the_latest_action_and_no_more(brawl):
    game = turnwright.open(brawl(), dice="manual")
    for command in ("ana attack orc", "roll 15", "roll 4"):
        game.do(command)
    assert {"1d20 typed: 15", "1d8 typed: 4"} < {event.text for event in game.do("why")}
    game.do("end turn")
    assert not any("typed" in event.text for event in game.do("why"))
