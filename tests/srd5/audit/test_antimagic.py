"""An antimagic field sets aside the spells that are on a creature, while their time runs on."""

import pytest
from scripted import Fight, caster, foe, hero

SPELLS = ["hold-person", "shield-of-faith", "fly", "dominate-person", "conjure-animals"]


def field_after(command):
    cast = {"zed": caster(0, 0, *SPELLS), "bo": caster(9, 0, "antimagic-field")}
    fight = Fight(cast | {"ana": hero(1, 1), "orc": foe(2)})
    return fight.do(f"zed cast {command}", d20=1).do("gm force bo cast antimagic-field")


def carry(fight, x):
    return fight.do(f"gm set bo at {x},0", f"gm force bo move to {x},1")


@pytest.mark.parametrize(
    ("command", "who", "look"),
    [
        ("hold-person at orc", "orc", lambda c: "paralyzed" in c.conditions),
        ("hold-person at orc", "orc", lambda c: c.stats["speed"] == 0),
        ("shield-of-faith at ana", "ana", lambda c: c.stats["defense"] == 14),
        ("fly at ana", "ana", lambda c: c.stats["speed"] == 60),
        ("dominate-person at orc", "orc", lambda c: "dominated" in c.conditions),
    ],
)
def test_a_spell_stops_working_inside_and_works_again_outside(command, who, look):
    fight = field_after(command)
    assert look(fight[who])
    assert not look(carry(fight, 3)[who])
    assert look(carry(fight, 9)[who])


def test_concentration_goes_on_inside():
    fight = field_after("hold-person at orc").do("gm set bo at 0,1")
    assert "concentrating" in fight["zed"].conditions


def test_what_was_summoned_winks_out():
    fight = field_after("conjure-animals at 4,1 with polar-bear")
    assert "winked-out" in carry(fight, 6)["polar-bear1"].conditions
    assert "winked-out" not in carry(fight, 12)["polar-bear1"].conditions
