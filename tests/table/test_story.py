"""The log as people read it, and the buttons' numbers."""

import re

import pytest

import turnwright

RAW = re.compile(r"\b(?:[a-z]+-)+(?:bolt|word|breath|missile|flame|person|step|ilse)\b|is set to")


def duel(*commands, **ana):
    sword = {"long-sword": {"bonus": 5, "damage": "1d8+3", "type": "slashing"}}
    cast = {
        "ana": {"side": "party", "at": [0, 0], "hp": 20, "attacks": sword} | ana,
        "orc": {"at": [1, 0], "hp": 15, "defense": 12, "attacks": sword},
        "bo": {"side": "party", "at": [0, 2], "hp": 9},
    }
    fight = {"rules": "srd5", "map": ["." * 12] * 3, "order": list(cast), "creatures": cast}
    game = turnwright.open(fight, dice="manual")
    for command in commands:
        game.do(command)
    return game


def test_a_blow_is_one_passage_however_many_commands_it_took():
    game = duel("gm add orc prone", "ana attack orc", "roll 4 15", "roll 6")
    blow = game.story()[-1]
    assert blow.text == "Ana attacks Orc with long sword: 20 against 12, a hit."
    assert blow.result == "Orc takes 9 damage, and has 6 hp."
    assert blow.edges == ["advantage: prone"]
    assert [event.dice for event in blow.events] == [(4, 15), (6,), ()]


def test_a_player_reads_the_blow_without_the_secret_numbers():
    blow = duel("ana attack orc", "roll 15", "roll 6").view("ana").story()[-1]
    assert str(blow) == "Ana attacks Orc with long sword: 20, a hit. Orc takes 9 damage."


def test_the_narrators_damage_is_no_part_of_the_miss_before_it():
    *_, miss, edit = duel("ana attack orc", "roll 2", "gm damage orc 3").story()
    assert (miss.result, edit.text) == ("", "Orc takes 3 damage, and has 12 hp.")


def test_a_roll_says_why_it_has_advantage_before_it_is_made():
    game = duel("gm add orc prone")
    assert game.view("ana").edges("ana attack orc") == ["advantage: prone"]
    game.do("ana attack orc")
    assert game.prompt.as_data()["edges"] == ["advantage: prone"]


def test_a_hidden_foe_gives_no_disadvantage_away():
    bow = {"bow": {"bonus": 5, "damage": 3, "range": 80}}
    game = duel("gm spawn imp at 9,0 hp 5", "gm hide orc", attacks=bow)
    assert game.view("ana").edges("ana attack imp") == []


def test_a_death_save_is_under_its_own_turn():
    game = duel("gm set bo hp 0", "ana end", "orc end", "roll 12")
    texts = [passage.text for passage in game.story()]
    assert texts[texts.index("Bo's turn.") + 1].startswith("Bo makes a death save")
    assert "Bo's turn." not in [event.text for event in game.log()]


def test_a_fallen_creature_with_nothing_to_do_has_no_heading():
    game = duel("gm spawn imp at 9,0 hp 5", "gm set orc hp 0", "ana end")
    assert "Orc's turn." not in [passage.text for passage in game.story()]


@pytest.mark.parametrize(
    ("command", "told"),
    [
        ("gm set ana at 6,2", "Ana is placed at 6,2."),
        ("gm set ana hp 3", "Ana now has 3 hp."),
        ("gm set ana resources.slot-2 1", "Ana's level 2 slot is now 1."),
        ('gm add orc "hexed by Ana"', "Orc is hexed by Ana."),
        ("gm add orc prone until end of bo's turn", "Orc is prone until end of Bo's turn."),
        ('gm note "a low-slung door"', "Note: a low-slung door"),
    ],
)
def test_names_read_as_people_write_them(command, told):
    assert duel(command).story()[-1].text == told


def test_a_refusal_is_put_without_its_syntax():
    game = duel("gm set bo hp 0")
    said = [game.wording().refusal(game.check(x).message) for x in ("gm clear bo down", "gm skip")]
    assert said[0] == "Bo has 0 hit points."
    assert "gm" not in said[1]
    for message, plain in {
        "There is nobody to fight. Bring someone on with gm spawn.": "There is nobody to fight.",
        "The door at 3,1 is secret: gm find 3,1 first.": "The door at 3,1 is secret.",
        "On a map, name a square: to 4,2.": "On a map, name a square.",
        "long-sword is too heavy to lift.": "Long sword is too heavy to lift.",
    }.items():
        assert game.wording().refusal(message) == plain


@pytest.mark.parametrize("example", ["dragon", "duel", "gatehouse", "tavern"])
def test_the_story_holds_every_event_once(example):
    game = turnwright.open(example, seed=2, bots=["all"])
    for view in (game, game.view()):
        story = view.story()
        headings = sum(bool(event.turn) for event in view.log())
        assert sum(len(passage.events) for passage in story) == len(view.log()) + headings
        assert not [str(passage) for passage in story[1:] if RAW.search(str(passage))]
        assert view.story(5) == story[-5:]


def test_each_weapon_and_spell_has_its_numbers():
    game = turnwright.open("dragon", seed=1)
    game.do("gm order ilse")
    game.do("odo end")
    actions = [action for action in game.actions("ilse") if action.name in ("attack", "cast")]
    uses = {use.item: use for action in actions for use in action.uses}
    assert uses["fire-bolt"].numbers == ["+7", "2d10 fire"]
    fireball = uses["fireball"]
    assert fireball.numbers == ["dex save 15", "8d6 fire"]
    assert (fireball.spends, fireball.area, fireball.reach) == ({"slot-3": 1}, "20 ft sphere", 150)
    assert uses["dagger"].refusal.code == "out-of-range"


def test_an_approach_goes_no_further_than_it_must():
    game = duel("gm set orc at 5,0")
    step, there = game.approach("ana attack orc", "ana move to orc")
    assert step == "ana move to 4,0"
    assert there.preview("ana attack orc").targets == ("orc",)
    assert game.creature("ana").at == (0, 0)
    game.do("gm set orc at 11,0")
    assert game.approach("ana attack orc", "ana move to orc") is None


def test_a_spell_is_aimed_beforehand_only_when_its_side_is_plain():
    spells = ["bless", "hold-person", "power-word-kill", "healing-word"]
    game = duel(spells=spells, resources={"slot-2": 1, "slot-9": 1})
    uses = {use.item: use for x in game.actions("ana") if x.name == "cast" for use in x.uses}
    assert uses["bless"].likeliest in ("ana", "bo")
    assert uses["power-word-kill"].likeliest in (None, "orc")
    assert (uses["hold-person"].most[2], uses["hold-person"].most[4]) == (1, 3)
    assert uses["healing-word"].aim != "nothing"


def test_a_feature_has_its_numbers_and_a_track_is_part_of_its_blow():
    game = duel("gm spawn cy class fighter level 3 side party", "gm order ana cy", "ana end")
    (wind,) = [action for action in game.actions("cy") if action.name == "second-wind"]
    assert (wind.numbers, wind.spends) == (["heals 1d10+3"], ["second-wind"])
    story = turnwright.open("dice-pool-fight", seed=1, bots=["all"]).story()
    assert any(" attacks " in each.text and " marks " in each.result for each in story)


def test_only_the_action_that_casts_has_a_button_for_each_spell():
    game = duel("ana dodge", spells=["bless", "misty-step"], resources={"slot-2": 1})
    slots = [(x.name, x.uses[0].slot) for x in game.actions("ana") if x.uses]
    assert sorted(slots) == [("attack", "WEAPON"), ("cast", "SPELL")]


def test_a_smite_is_one_line_under_its_blow():
    game = duel("gm spawn cy class paladin level 3 side party at 2,0", "gm order ana cy", "ana end")
    for command in ("cy attack orc", "roll 15", "cy react divine-smite", "roll 1 1 1"):
        game.do(command)
    blow, smite = game.story()[-2:]
    assert blow.result.startswith("Orc takes")
    assert (smite.text, smite.depth, len(smite.events)) == ("Cy smites Orc.", 1, 3)


def test_spending_the_action_brings_no_button_out():
    def shown(game):
        actions = game.actions("ana")
        folded = ("not-allowed", "not-now")
        return {x.name for x in actions if not (x.refusal and x.refusal.code in folded)}

    assert {"attack", "dash"} <= shown(duel("ana dodge")) <= shown(duel())


def test_a_reaction_says_which_slot_it_spends():
    game = duel("ana end", "orc attack ana", "roll 7", spells=["shield"], resources={"slot-2": 1})
    (shield,) = [action for action in game.actions("ana") if action.name == "shield"]
    assert shield.spends == ["slot-2"]


def test_a_penalty_shows_before_the_attack_is_made():
    game = turnwright.open("three-actions-fight", seed=1)
    game.do("ana stride to ogre")
    game.do("ana strike ogre")
    assert any(each.startswith("-5: ") for each in game.edges("ana strike ogre"))


@pytest.mark.parametrize("hp", [3, 7])
def test_darts_add_up_whichever_of_them_drops_the_target(hp):
    magic = {"spells": {"magic-missile": {}}, "resources": {"slot-1": 1}}
    game = duel(f"gm set orc hp {hp}", "ana cast magic-missile at orc", *["roll 2"] * 3, **magic)
    assert game.story()[-1].result == "Orc takes 9 damage, and is down."
    assert game.view("ana").story()[-1].result == "Orc takes 9 damage. Orc is down."
