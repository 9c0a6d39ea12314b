"""Spells that are mostly the narrator's, but make an area, move, summon or give a condition."""

import pytest
from scripted import Fight, caster, foe, hero


def casting(*spells, **keys):
    """Nobody is fighting, so a long casting is one command."""
    return Fight({"zed": caster(0, 0, *spells), "ana": hero(1)}, **keys)


def test_an_alarm_rings_for_a_stranger():
    fight = casting("alarm").do("zed cast alarm at 5,5", "ana move to 5,5")
    assert "alarm." not in fight.log.partition("Ana")[2]
    fight.do("gm set ana at [12, 5]", "gm set ana side foes", "gm force ana move to 4,5")
    assert fight.log.count("sets off Zed's alarm") == 1


def test_with_no_square_it_is_the_narrators():
    assert len(casting("alarm").do("zed cast alarm").rulings) == 1


def test_arcane_lock_locks_a_door_until_a_knock():
    fight = casting("arcane-lock", "knock", map=["...", "+##", "..."])
    assert "is locked" in fight.do("zed cast arcane-lock at 0,1").log
    assert "is unlocked" in fight.do("zed cast knock at 0,1").log


def test_water_is_destroyed_out_of_a_fog():
    fight = casting("fog-cloud", "create-or-destroy-water")
    fight.do("zed cast fog-cloud at 9,0", "zed cast create-or-destroy-water at 6,0")
    assert "concentrating" not in fight["zed"].conditions


def test_a_sanctum_bars_teleporting():
    fight = casting("private-sanctum", "dimension-door").do("zed cast private-sanctum at 19,5")
    assert list(fight.do("zed cast dimension-door to 19,5")["zed"].at) == [0, 0]


@pytest.mark.parametrize(
    ("command", "trait"),
    [
        ("guards-and-wards at 1,1", "obscures"),
        ("mirage-arcane at 9,9", "difficult"),
        ("speak-with-plants with tangle", "difficult"),
    ],
)
def test_an_area_is_laid(command, trait):
    fight = casting(command.split()[0]).do(f"zed cast {command}")
    assert [zone.get(trait) for zone in fight.game.state["zones"]] == [True]


@pytest.mark.parametrize("spell", ["rope-trick", "magnificent-mansion", "demiplane"])
def test_a_refuge_is_entered_and_left(spell):
    fight = casting(spell).do(f"zed cast {spell}", "ana step-inside")
    assert "in-a-refuge" in fight["ana"].conditions
    assert "in-a-refuge" not in fight.do("ana step-outside")["ana"].conditions
    fight.do("ana step-inside", "gm skip 25 h")
    assert ("left in the demiplane" in fight.log) == (spell == "demiplane")
    assert spell == "demiplane" or "in-a-refuge" not in fight["ana"].conditions


@pytest.mark.parametrize("spell", ["teleportation-circle", "transport-via-plants"])
def test_a_portal_takes_those_named(spell):
    assert "Ana vanishes" in casting(spell).do(f"zed cast {spell} at ana").log


def test_a_planar_ally_comes():
    assert casting("planar-ally").do("zed cast planar-ally with deva")["deva1"].hp == 136


def test_a_gate_draws_one_through_and_lets_others_out():
    fight = Fight({"zed": caster(0, 0, "gate"), "ana": hero(1), "orc": foe(29)})
    assert fight.do("zed cast gate at 2,0", "zed draw-through as imp")["imp1"].hp == 10
    fight.refused("zed draw-through as imp")
    assert "another plane" in fight.do("gm force ana step-through").log


def test_astral_travellers_lie_asleep():
    fight = casting("astral-projection").do("zed cast astral-projection at ana")
    assert all("projecting" in fight[who].conditions for who in ("zed", "ana"))


def test_a_soul_in_a_jar_takes_a_body_until_it_goes_home():
    fight = casting("magic-jar").do("zed cast magic-jar", "zed possess ana", d20=1)
    assert "possessed" in fight["ana"].conditions
    fight.refused("zed move to 0,1")
    assert "possessed" not in fight.do("zed leave-jar")["ana"].conditions


def test_a_wish_gives_a_resistance():
    fight = casting("wish").do("zed cast wish at ana with resistance", "zed choose cold")
    assert fight.do("gm damage ana 10 cold").lost("ana") == 5
