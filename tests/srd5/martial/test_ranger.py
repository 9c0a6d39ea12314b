"""The ranger and each of the hunter's choices."""

import pytest
from scripted import caster, foe, monster

QUIET = {"reactions": {"default": "never"}}


@pytest.fixture
def ranger(bout):
    return lambda level, *features, **keys: bout(
        "ranger", level, *features, **{"attacks": ["rapier", "longbow"]} | keys
    )


def test_colossus_slayer_once_a_turn_on_the_hurt(ranger):
    fight = ranger(5, "colossus-slayer")
    assert fight.do("ana attack orc", "ana attack orc").dice[1::2] == ["1d8", "2d8"]
    fight.until_turn_of("ana")
    assert fight.do("ana attack orc", "ana attack orc").dice[1::2] == ["2d8", "1d8"]


@pytest.mark.parametrize(("size", "lost"), [("large", 6), ("medium", 0)])
def test_giant_killer(ranger, size, lost):
    fight = ranger(3, "giant-killer", orc={"size": size}).do("ana end")
    assert fight.do("orc attack ana", d20=[1, 10], take=["giant-killer"]).lost("orc") == lost


def test_horde_breaker(ranger):
    fight = ranger(5, "horde-breaker", others={"imp": foe(1, 1)})
    fight.do("ana attack orc", "ana attack orc", take=["horde-breaker imp"])
    assert (fight.lost("orc"), fight.lost("imp"), fight.offered) == (12, 6, ["horde-breaker"])
    assert not ranger(5, "horde-breaker").do("ana attack orc").offered


def test_escape_the_horde(ranger):
    fight = ranger(7, "escape-the-horde", orc={"reactions": {"default": "always"}})
    assert fight.do("ana move to 0,3").dice[0] == "2d20"


def test_multiattack_defense(ranger):
    fight = ranger(7, "multiattack-defense", defense=15, orc={"features": ["extra-attack"]})
    assert fight.do("ana end", "orc attack ana", "orc attack ana", d20=13).lost("ana") == 6
    assert fight.until_turn_of("orc").do("orc attack ana", d20=13).lost("ana") == 12


def test_steel_will(ranger):
    roar = {"save": "wis", "mark": 12, "inflicts": ["frightened"], "range": 30}
    fight = ranger(7, "steel-will", orc={"abilities": {"roar": roar}})
    assert fight.do("ana end", "orc roar at ana").dice == ["2d20"]


def test_volley_and_whirlwind(ranger):
    far = {"imp": foe(9), "elk": foe(11, 2), "owl": foe(12)}
    fight = ranger(11, "volley", others=far, orc={"at": [0, 9]}).do("ana volley at 9,0")
    assert [fight.lost(who) for who in far] == [6, 6, 0]
    near = {"imp": foe(0, 1), "owl": foe(2)}
    fight = ranger(11, "whirlwind-attack", others=near).do("ana whirlwind-attack")
    assert [fight.lost(who) for who in ("orc", *near)] == [6, 6, 0]


def test_the_superior_defenses(ranger):
    fight = ranger(15, "stand-against-the-tide", others={"imp": foe(2)}).do("ana end")
    assert (
        fight.do("orc attack ana", d20=[1, 9], take=["stand-against-the-tide imp"]).lost("imp") == 6
    )
    fight = ranger(15, "superior-hunters-defense-uncanny-dodge").do("ana end")
    assert fight.do("orc attack ana", d20=19, take=["uncanny-dodge"]).lost("ana") == 3


def test_lands_stride(ranger):
    fight = ranger(8, "lands-stride", scene={"map": ["..", "~.", "~."]}).do("ana move to 0,2")
    assert fight["ana"].budget["move"] == 20


def test_vanish_and_feral_senses(ranger):
    fight = ranger(18, "vanish", "feral-senses").do("gm add orc invisible", "ana attack orc")
    assert fight.dice[0] == "1d20"
    assert "hidden" in fight.do("gm add orc blinded", "ana vanish")["ana"].conditions


def test_foe_slayer_helps_the_roll_or_the_damage_once(ranger):
    fight = ranger(
        20, "horde-breaker", "favored-enemy-undead", orc={"tags": ["undead"], "defense": 20}
    )
    fight.do("ana attack orc", "ana attack orc", d20=9, take=["foe-slayer"])
    assert (fight.lost("orc"), fight.offered) == (6, ["foe-slayer"])
    fight.until_turn_of("ana").do("ana attack orc", d20=15, take=["foe-slayer"])
    assert fight.lost("orc") == 6 + 8


def test_what_a_ranger_does_between_fights(ranger):
    knacks = ["favored-enemy", "hide-in-plain-sight", "primeval-awareness"]
    fight = ranger(10, *knacks, others={"wolf": monster(9, 9, "wolf", hp=0)})
    fight.do("gm set orc hp 0", "ana primeval-awareness level 2")
    assert ("2 min" in fight.rulings[0], fight["ana"].resources["slot-2"]) == (True, 2)
    assert fight.do("ana favored-enemy", "gm check ana wis survival").dice == ["2d20"]
    assert "success" in fight.do("ana hide-in-plain-sight", "gm check ana dex stealth mark 27").log
    assert not fight.do("ana move to 0,1")["ana"].conditions


def test_feral_senses_hold_at_any_range_and_only_against_not_seeing(ranger):
    fight = ranger(18, attacks=["longbow"], orc={"at": [12, 0]}).do("gm add orc invisible")
    assert fight.do("ana attack orc").dice[0] == "1d20"
    assert fight.do("gm add ana poisoned", "ana attack orc").dice[0] == "2d20"


def test_lands_stride_resists_entangling_plants(ranger):
    fight = ranger(8, others={"zed": caster(9, 9, "entangle", side="foes")}, orc={"at": [20, 0]})
    assert fight.until_turn_of("zed").do("zed cast entangle at 0,0").dice == ["2d20"]
