"""Bots play every cantrip and spell of 1st and 2nd level."""

import re
from pathlib import Path

import pytest
from scripted import caster, foe, hero

import turnwright

LINES = (Path(__file__).parent / "figures.txt").read_text().splitlines()[1:]
NAMES = [line.split()[0] for line in LINES]
# A reaction waits for its trigger, and bots begin nothing that takes a minute or more.
IN_A_TURN = [line.split()[0] for line in LINES if re.search(r"\| 1 (bonus )?action", line)]
STAFF = {"quarterstaff": {"bonus": 2, "damage": "1d4", "type": "bludgeoning"}}


def encounter(*spells, hp=30):
    creatures = {
        "zed": caster(4, 3, *spells, hp=hp, attacks=STAFF),
        "ana": hero(3, 3, hp=12),
        "orc": foe(7, 3, hp=15),
        "ogre": foe(8, 4, hp=30),
    }
    return {
        "rules": "srd5",
        "map": ["." * 12] * 7,
        "order": list(creatures),
        "creatures": creatures,
    }


def played(*spells):
    game = turnwright.open(encounter(*spells), seed=1, bots=["all"])
    return "\n".join(event.text for event in game.log())


@pytest.mark.parametrize("first", range(8))
def test_each_spell_is_on_offer_and_bots_play_on_after_it(first):
    names = IN_A_TURN[first::8]  # Every prompt and every foe weighs all that the caster has.
    start = turnwright.open(encounter(*names), seed=1, bots=["foes"])
    for command in ("gm set orc at 5,3", "gm damage ana 12", "zed standing default never"):
        start.do(command)
    offered = {option.item: option.command for option in reversed(start.prompt.options)}
    for name in names:
        game = start.copy()
        assert f"casts {name}" in game.do(offered[name])[0].text
        if game.prompt.kind == "choice":
            game.do(game.prompt.options[0].command)
        while game.prompt.kind == "ruling":
            game.do("rule yes")
        game.do("zed end")
        assert game.prompt.kind in ("turn", "over"), name


def test_a_bot_with_them_all_weighs_each_and_wins():
    assert "Ogre is down" in played(*NAMES)


@pytest.mark.parametrize(
    ("spell", "seen"),
    [
        ("sleep", "Orc is unconscious"),
        ("hunters-mark", "Orc is quarry"),
        ("spiritual-weapon", "Zed attacks Ogre with spiritual-weapon"),
        ("flaming-sphere", "flaming sphere moves"),
    ],
)
def test_the_default_bot_makes_use_of(spell, seen):
    assert seen in played(spell)


def test_the_default_bot_wards_no_enemy():
    assert not re.search("(Orc|Ogre) is (in-sanctuary|bonded)", played("sanctuary", "warding-bond"))
