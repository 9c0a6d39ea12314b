"""`help` tells what a thing does from its steps, with its owner's numbers."""

import pytest

import turnwright
from turnwright.encounters import bundled_examples


def told(view, topic):
    return [event.text for event in view.do(f"help {topic}")]


def test_a_spell_is_told_with_its_casters_numbers():
    lines = told(turnwright.open("dragon", seed=1).view(), "fireball")
    assert "range 150 ft, 20 ft sphere" in lines[0]
    assert lines[1:] == [
        "The target rolls dex save against 15.",
        "On a success: the target takes half of 8d6 fire damage.",
        "On a failure: the target takes 8d6 fire damage.",
        "At level 4: the target takes 9d6 fire damage.",
    ]


def test_a_creature_is_told_thing_by_thing():
    lines = told(turnwright.open("dragon", seed=1), "drake")
    at = lines.index("bite (weapon, reach 10 ft).")
    assert lines[at + 1 : at + 3] == [
        "Drake rolls attack at +8.",
        "On a hit: the target takes 2d8+5 piercing and 1d6 fire damage.",
    ]


def test_a_creature_is_told_with_its_speeds_senses_and_what_works_by_itself():
    glow = {"passive": "on own turn", "area": "5 ft aura", "damage": 2}
    wisp = {"hp": 9, "speeds": {"fly": 50, "hover": True}, "senses": {"darkvision": 120}}
    creatures = {"ana": {"hp": 9, "side": "party"}, "wisp": wisp | {"abilities": {"glow": glow}}}
    lines = told(turnwright.open({"rules": "srd5", "creatures": creatures}), "wisp")
    assert lines[:2] == ["Speeds: walk 30 ft, fly 50 ft, hover.", "Senses: darkvision 120 ft."]
    assert "glow (ability, 5 ft aura, passive on-own-turn)." in lines


def test_a_spell_that_nobody_has_is_told_from_the_library():
    lines = told(turnwright.open("dragon", seed=1), "entangle")
    assert any("the target is restrained for 1 min" in line for line in lines)


@pytest.mark.parametrize("topic", ["drake", "cinder-breath", "drake bite"])
def test_a_player_is_not_told_a_foes_things(topic):
    with pytest.raises(turnwright.Refused):
        told(turnwright.open("dragon", seed=1).view("ilse"), topic)


@pytest.mark.parametrize("example", bundled_examples())
def test_asking_changes_nothing(example):
    game = turnwright.open(example, seed=1)
    before = game.state, game.export(narrator=True)
    for name, creature in game.state["creatures"].items():
        assert not creature.get("attacks") or told(game, name)
    assert (game.state, game.export(narrator=True)) == before


def test_a_roll_under_a_skill_shows_the_skill_and_no_bonus():
    game = turnwright.open("tempo-fight", seed=1)
    (numbers,) = game.numbers(game.prompt.who[0]).values()
    assert numbers == ["blow 70", "1d6"]
    assert "costs nothing" not in str(told(game, "step"))
