"""Creatures that difficult ground does not slow."""

import pytest
from scripted import Fight, foe, hero


@pytest.mark.parametrize(("tags", "feet"), [([], 30), (["sure-footed"], 20), (["unhindered"], 15)])
def test_the_cost_of_two_rough_squares_and_a_friend(tags, feet):
    creatures = {"ana": hero(0, tags=tags), "bo": hero(1), "orc": foe(9)}
    fight = Fight(creatures, map=["..~~......"]).do("ana move to 3,0")
    assert 30 - fight["ana"].budget["move"] == feet
