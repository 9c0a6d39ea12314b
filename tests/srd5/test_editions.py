"""What is from another edition than the game's is named, once."""

import pytest
from scripted import Fight, foe, hero

from turnwright.encounters.encounter import read_encounter
from turnwright.language.files.document import from_data


def warnings(rules, **creatures):
    creatures["ana"] = {"side": "party", "hp": 9}
    encounter = read_encounter(from_data({"rules": rules, "creatures": creatures}, "e"), None)
    return [each.cause for each in encounter.warnings]


MIXED = {
    "wolf": {"monster": "wolf", "count": 2},
    "brom": {"class": "fighter", "level": 1},
    "imp": {"hp": 9, "edition": 2024, "spells": ["fire-bolt"]},
}


def test_the_library_of_an_older_edition_is_named():
    assert warnings("srd52", **MIXED) == [
        "this game is of the 2024 edition, and these keep the numbers of the 2014 edition:"
        " wolf, brom, the spell fire-bolt; class features that both editions have work as in 2024"
    ]


def test_a_creature_of_a_newer_edition_is_named_with_the_spells_that_it_is_lent():
    assert warnings("srd5", **MIXED) == [
        "this game is of the 2014 edition, and these keep the numbers of the 2024 edition: imp;"
        " but these spells of theirs have the 2014 numbers: fire-bolt"
    ]


@pytest.mark.parametrize("rules", ["srd52", "psr"])
def test_nothing_is_said_of_own_numbers_or_in_a_game_with_no_edition(rules):
    bolt = {"fire-bolt": {"bonus": 4, "range": 60, "damage": "2d6"}}
    assert warnings(rules, imp={"hp": 9, "edition": 2024, "spells": bolt}) == []


def test_a_recharge_of_one_needs_no_die():
    zap = {"zap": {"range": 30, "damage": 2, "recharge": 1}}
    fight = Fight({"imp": foe(0, abilities=zap), "ana": hero(1)}).do("imp ability zap at ana")
    assert fight.do("imp end", "ana end", "imp ability zap at ana").dice == []
    assert fight.lost("ana") == 4


def test_a_spell_in_a_sequence_is_cast():
    abilities = {"flurry": {"sequence": ["sword", "magic-missile"]}}
    spells = {"magic-missile": {"cost": {}, "level": 2}}
    fight = Fight({"imp": foe(0, abilities=abilities, spells=spells), "ana": hero(1)})
    assert "casts" in fight.do("imp ability flurry at ana").log
    assert fight.lost("ana") == 6 + 4 * 4


def test_a_trait_can_have_modifiers_of_its_own():
    edge = [{"roll": "attack", "give": "advantage"}]
    fury = {"fury": {"passive": "always", "while": "carried", "modifiers": edge}}
    fight = Fight({"imp": foe(0, abilities=fury), "ana": hero(1)}).do("imp attack ana")
    assert fight.dice[0] == "2d20"
