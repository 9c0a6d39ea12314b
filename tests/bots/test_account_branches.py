"""What a thing is told to do depends on the features of its owner."""

import pytest

import turnwright


@pytest.mark.parametrize(("level", "destroys"), [(3, False), (5, True)])
def test_a_branch_is_left_out_if_it_needs_a_feature_that_the_owner_lacks(level, destroys):
    cast = {"odo": {"side": "party", "class": "cleric", "level": level}, "zombie": {}}
    game = turnwright.open({"rules": "srd5", "creatures": cast})
    lines = " ".join(event.text for event in game.do("help odo"))
    assert "is turned" in lines
    assert ("weak enough for Destroy Undead" in lines) == destroys
