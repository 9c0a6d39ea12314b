"""Bots with weapons that leave the hand, and with ammunition that runs out."""

import pytest
from tabletop import fighter

import turnwright

SPEAR = {"bonus": 30, "damage": 2, "reach": 5, "range": 60}
POST = {"hp": 20, "speed": 0, "attacks": {}, "reactions": {"default": "never"}, "bot": True}


def fought(game, **keys):
    """Ana, a bot, against a foe that stays where it is, 55 ft away."""
    ana = fighter("party", (0, 0), hp=500, bot=True, **keys)
    creatures = {"ana": ana, "post": fighter("foes", (11, 0), **POST)}
    played = turnwright.open({"rules": game, "map": ["." * 12] * 2, "creatures": creatures}, seed=1)
    assert played.creature("post").hp == 0
    return played


@pytest.mark.parametrize("game", ["srd5", "psr", "threat", "systemrpg"])
def test_a_bot_keeps_its_only_spear(game):
    assert fought(game, attacks={"spear": SPEAR}).creature("ana").items == ["spear"]


def test_a_bot_throws_what_it_can_spare():
    attacks = {"spear": SPEAR, "axe": {"bonus": 30, "damage": 3}}
    assert fought("psr", attacks=attacks).creature("ana").items == ["axe"]


@pytest.mark.parametrize("game", ["srd5", "psr", "threat", "systemrpg"])
def test_a_bot_that_is_out_of_arrows_closes_in(game):
    attacks = {"bow": {"bonus": 0, "damage": 3, "range": 80}, "club": {"bonus": 0, "damage": 2}}
    played = fought(game, attacks=attacks, items={"arrows": {"count": 2}})
    assert (played.creature("ana").items, played.creature("ana").at[0]) == (["bow", "club"], 10)
