"""Spending resources, combining reactions, and changing rolls and blows once they are seen."""

import pytest
from scripted import Fight, foe, hero

import turnwright

RULES = {
    "extends": "srd5",
    "actions": {"shout": {"form": "NUMBER", "spends": {"breath": "amount"}, "do": [{"say": "Ho"}]}},
    "features": {
        "keen": {"modifiers": [{"damage": "blow", "if": "critical", "dice": 1}]},
        "heavy-handed": {"modifiers": [{"damage": "blow", "die": 10}]},
        "fey-touched": {"modifiers": [{"damage": "dealt", "counts as": "magical"}]},
        "wary": {"modifiers": [{"roll": "attack against self", "deny": "advantage"}]},
        **{name: {"text": "A knack."} for name in ("twist", "flare", "nudge", "jinx", "retry")},
    },
    "reactions": {
        "twist": {"needs": "twist", "on": "hit by self", "combines": True}
        | {"do": [{"add damage": "1d4"}]},
        "flare": {"needs": "flare", "on": "hit by self", "combines": True, "form": "[level LEVEL]"}
        | {"spends": {"slot-1": 1}, "do": [{"add damage": "(chosen-level) d6"}]},
        "nudge": {"needs": "nudge", "on": ["attack-rolled by self", "saved by self"]}
        | {"when": "could-gain(2)", "do": [{"amend": 2}]},
        "jinx": {"needs": "jinx", "on": "attack-rolled against self", "when": "could-lose(2)"}
        | {"do": [{"amend": -2}]},
        "retry": {"needs": "retry", "on": ["attack-rolled by self", "checked by self"]}
        | {"when": "could-reroll", "do": ["roll again"]},
    },
}


def duel(*features, orc=None, **keys):
    ana = hero(0, features=list(features), **keys)
    return Fight({"ana": ana, "orc": foe(1, **orc or {})}, rules=RULES)


def test_an_action_spends_a_resource_and_is_refused_without_it():
    fight = duel(resources={"breath": 5}).do("ana shout 3")
    assert fight["ana"].resources["breath"] == 2
    assert fight.refused("ana shout 3").code == "no-budget"


def test_help_and_a_preview_name_what_is_spent():
    game = duel(resources={"breath": 5}).game
    assert game.preview("ana shout 3").cost == ("3 breath",)
    assert "(costs slot-1 or higher)" in game.do("help flare")[0].text


def test_reactions_combine_and_a_ladder_takes_any_rung():
    fight = duel("twist", "flare", resources={"slot-2": 1, "slot-3": 1})
    fight.do("ana attack orc", take=["twist", "flare level 3"])
    assert fight.lost("orc") == 6 + 3 + 9
    fight.until_turn_of("ana").do("ana attack orc", take=["flare"])
    assert fight.dice[-1] == "1d8+2d6"
    assert fight.until_turn_of("ana").do("ana attack orc").offered == ["twist"]


def test_a_reaction_that_combines_is_not_offered_again_after_a_resume(tmp_path):
    ana = hero(0, features=["twist", "flare"], resources={"slot-1": 2})
    encounter = {"rules": RULES, "order": ["ana", "orc"], "map": ["..."]}
    encounter["creatures"] = {"ana": ana, "orc": foe(1)}
    game = turnwright.open(encounter, dice="manual", save=tmp_path / "game")
    for command in ("ana attack orc", "roll 15", "ana react flare"):
        game.do(command)
    game.close()
    game = turnwright.resume(tmp_path / "game")
    assert {option.action for option in game.prompt.options} == {"twist", "pass"}
    game.close()


@pytest.mark.parametrize(("d20", "offered"), [(4, False), (5, True), (6, True), (7, False)])
def test_a_roll_is_amended_only_where_that_could_matter(d20, offered):
    fight = duel("nudge", "heavy-handed").do("ana attack orc", d20=d20, take=["nudge"])
    assert bool(fight.offered) == offered
    assert fight.dice[1:] == ["1d10"] * (d20 > 4)


def test_a_hit_is_amended_into_a_miss_but_a_critical_is_not():
    fight = duel(orc={"features": ["jinx"], "defense": 24})
    assert fight.do("ana attack orc", d20=19, take=["jinx"]).lost("orc") == 0
    assert not fight.until_turn_of("ana").do("ana attack orc", d20=20).offered


def test_a_roll_is_made_again_once():
    fight = duel("retry").do("ana attack orc", d20=[2, 3], take=["retry"])
    assert (fight.dice, fight.offered) == (["1d20", "1d20"], ["retry"])
    assert "success" in fight.do("gm check ana str mark 15", d20=[2, 15], take=["retry"]).log


def test_bots_take_what_changes_a_roll_for_the_better():
    fight = duel("retry", "twist", bot=True, orc={"reactions": {"default": "never"}})
    assert fight.do("orc end", d20=[2, 15]).dice == ["1d20", "1d20", "1d8+1d4"]


def test_modifiers_of_the_weapons_dice():
    assert duel("keen").do("ana attack orc", d20=20).dice[-1] == "3d8"
    fight = duel("heavy-handed").do("ana attack orc with unarmed")
    assert (fight.dice[-1], fight.lost("orc")) == ("1d10", 3)


def test_damage_can_count_as_magical():
    orc = {"immunities": ["slashing unless magical"]}
    assert duel(orc=orc).do("ana attack orc").lost("orc") == 0
    assert duel("fey-touched", orc=orc).do("ana attack orc").lost("orc") == 6


def test_an_edge_that_is_denied_cancels_nothing():
    fight = duel(orc={"features": ["wary"], "conditions": ["prone"]})
    assert fight.do("ana attack orc").dice[0] == "1d20"
    fight.until_turn_of("ana").do("gm add ana poisoned")
    assert fight.do("ana attack orc", d20=[20, 2]).lost("orc") == 6
