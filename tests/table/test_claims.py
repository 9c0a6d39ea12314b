"""all.standing: claiming a quiet reaction that would have changed its trigger."""

import pytest
from tabletop import fighter

import turnwright

RULES = {
    "extends": "psr",
    "reactions": {
        "block": {"on": "hit against self", "cost": "reaction", "do": ["cancel"]},
        "trip": {"on": "leaving by enemy", "cost": "reaction", "do": ["cancel"]},
        "wince": {"on": "hit against self", "do": [{"set": {"trigger.critical": False}}]},
        "cheer": {"on": "hit against ally", "cost": "reaction", "do": ["cancel"]},
    },
}


def start(**keys):
    quiet = {"default": "quiet"}
    creatures = {
        "orc": fighter("foes", (2, 1), reactions={"default": "never"}),
        "ana": fighter("party", (1, 1), reactions=quiet),
        "bo": fighter("party", (1, 2), reactions=quiet),
    }
    creatures["orc"]["attacks"]["sword"]["bonus"] = 30
    encounter = {"rules": RULES, "map": ["." * 8] * 4, "order": [*creatures]}
    return turnwright.open(encounter | {"creatures": creatures}, seed=1, **keys)


def test_the_claim_takes_effect_at_its_trigger_and_can_be_undone():
    game = start()
    game.do("orc attack ana")
    hurt = game.state
    assert game.creature("ana").hp < 20
    assert "ana react block" in [claim.command for claim in game.view("ana").prompt.claims]
    events = game.view("ana").do("react block")
    assert "goes back to its trigger" in events[0].text
    assert (game.creature("ana").hp, game.creature("ana").budget["reaction"]) == (20, 0)
    assert (game.prompt.who, game.creature("orc").budget["action"]) == (["orc"], 0)
    game.undo()
    assert game.state == hurt


def test_the_narrators_edits_since_the_trigger_stand():
    game = start(dice="manual")
    for command in ("orc attack ana", "roll 15", "gm give bo gem", "roll 4", "gm add orc prone"):
        game.do(command)
    game.do("ana react block")
    assert game.creature("ana").hp == 20
    assert "gem" in game.creature("bo").items
    assert game.creature("orc").conditions == ["prone"]


def test_a_claim_on_a_move_stops_it_at_the_last_step_that_offered_it():
    game = start()
    game.do("orc move to 5,1")
    game.do("ana react trip")
    assert game.creature("orc").at == (4, 1)


def test_a_later_claim_cannot_undo_an_earlier_one():
    game = start()
    game.do("orc attack ana")
    game.do("ana react block")
    assert game.check("bo react cheer").code == "not-now"
    assert game.creature("ana").hp == 20


def test_a_claim_lapses_with_the_next_action():
    game = start()
    game.do("orc attack ana")
    game.do("orc end")
    with pytest.raises(turnwright.Refused, match="Nothing has triggered"):
        game.do("ana react block")


def test_dice_typed_since_the_trigger_are_not_asked_for_twice():
    game = start(dice="manual")
    for command in ("orc attack ana", "roll 15", "roll 4", 'bo say "Mind out"'):
        game.do(command)
    events = game.do("ana react wince")
    assert (game.prompt.kind, game.creature("ana").hp) == ("turn", 13)
    assert "Mind out" in events[-1].text


def test_a_bots_attack_can_be_answered_while_its_damage_is_awaited():
    game = start(bots=["orc"], manual=["orc"])
    game.do("roll 15")
    (claim,) = (each for each in game.prompt.claims if each.action == "block")
    game.do(claim.command)
    assert (game.creature("ana").hp, game.creature("bo").hp) == (20, 20)


def test_a_trigger_from_before_the_first_prompt_can_be_claimed():
    guard = {
        "on": "turn-start by self",
        "do": [{"set": {"trigger.amount": 1}}],
        "standing": "quiet",
    }
    creatures = {"ana": fighter("party"), "orc": fighter("foes")}
    rules = {"extends": "psr", "reactions": {"brace": guard}}
    game = turnwright.open({"rules": rules, "order": [*creatures], "creatures": creatures})
    assert "goes back to its trigger" in game.do("ana react brace")[0].text
    assert (game.prompt.who, game.prompt.claims) == (["ana"], [])
