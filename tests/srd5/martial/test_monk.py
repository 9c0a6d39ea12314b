"""The monk and the Way of the Open Hand. Strength 8 and Dexterity 16 tell the scores apart."""

import pytest
from scripted import foe

STATS = {"str": 8, "dex": 16, "con": 10, "cha": 10, "wis": 14}
BOW = {"at": [6, 0], "attacks": {"bow": {"bonus": 9, "damage": "1d8+5", "range": 80}}}


@pytest.fixture
def monk(bout):
    return lambda level, **keys: bout(
        "monk", level, **{"attacks": ["dagger"], "stats": STATS} | keys
    )


def test_martial_arts_use_dexterity_and_give_a_bonus_strike(monk):
    fight = monk(2).do("ana attack orc", "ana martial-arts orc")
    assert (fight.dice, fight.lost("orc")) == (["1d20", "1d4"] * 2, 12)


def test_armour_ends_martial_arts(monk):
    fight = monk(2, items=["leather-armor"]).do("ana attack orc with unarmed", d20=19)
    assert (fight.lost("orc"), fight["ana"].budget["move"]) == (0, 30)
    fight.refused("ana martial-arts orc")


def test_a_flurry_follows_the_attack_and_can_be_split(monk):
    fight = monk(2, others={"imp": foe(0, 1)})
    fight.refused("ana flurry-of-blows orc")
    assert fight.do("ana attack orc", "ana flurry-of-blows orc").lost("orc") == 18
    fight.until_turn_of("ana").do("ana attack orc", "gm set orc hp 1", "ana flurry-of-blows orc")
    assert fight.do("ana second-blow imp").lost("imp") == 6
    fight.refused("ana second-blow imp")
    fight.until_turn_of("ana").do("ana attack imp")
    assert fight.refused("ana flurry-of-blows imp").code == "no-budget"
    assert fight.do("gm set imp hp 0", "gm rest short")["ana"].resources["ki"] == 2


def test_patient_defense_and_step_of_the_wind(monk):
    fight = monk(4)
    assert "dodging" in fight.do("ana patient-defense")["ana"].conditions
    assert fight.until_turn_of("ana").do("ana step-of-the-wind")["ana"].budget["move"] == 80
    ana = fight.until_turn_of("ana").do("ana step-of-the-wind disengage")["ana"]
    assert (ana.conditions, ana.resources["ki"], ana.budget["action"]) == (["disengaged"], 1, 1)


def test_the_open_hand_trips_pushes_or_dazes(monk):
    def struck(how):
        fight = monk(3).do("ana attack orc")
        assert not fight.offered
        return fight.do("ana flurry-of-blows orc once", take=[f"open-hand-technique {how}"])["orc"]

    assert struck("prone").conditions == ["prone"]
    assert struck("push").at == (4, 0)
    assert struck("rattled").conditions == ["rattled"]


def test_a_missile_is_caught_and_thrown_back(monk):
    fight = monk(5, orc=BOW).do("ana end")
    fight.do("orc attack ana", d20=15, take=["deflect-missiles", "return-missile"])
    assert (fight.lost("ana"), fight.lost("orc"), fight["ana"].resources["ki"]) == (0, 6, 4)
    assert fight.dice[-2:] == ["2d20", "1d6"]
    assert not monk(5).do("ana end", "orc attack ana", d20=19).offered


def test_slow_fall(monk):
    fight = monk(4).do("gm set ana height 60", take=["slow-fall"])
    assert (fight.lost("ana"), fight["ana"].conditions) == (0, [])
    fight.until_turn_of("ana").do("gm set ana height 80", take=["slow-fall"])
    assert (fight.lost("ana"), fight["ana"].conditions) == (4, ["prone"])


def test_a_stunning_strike_lasts_through_the_next_turn(monk):
    fight = monk(5).do("ana attack orc", d20=[15, 12], take=["stunning-strike"])
    assert ("stunned" in fight["orc"].conditions, fight["ana"].resources["ki"]) == (True, 4)
    assert not fight.do("ana attack orc").offered
    assert "stunned" in fight.until_turn_of("ana")["orc"].conditions
    assert "stunned" not in fight.do("ana end")["orc"].conditions
    assert not monk(5, orc={"hp": 1}).do("ana attack orc").offered


def test_ki_empowered_strikes(monk):
    orc = {"immunities": ["bludgeoning unless magical"]}
    lost = [monk(n, orc=orc).do("ana attack orc with unarmed").lost("orc") for n in (5, 6)]
    assert lost == [0, 6]


def test_wholeness_and_stillness(monk):
    fight = monk(10).do("gm damage ana 40", "ana wholeness-of-body")
    assert fight.lost("ana") == 10
    fight.until_turn_of("ana").refused("ana wholeness-of-body")
    fight.do("gm add ana frightened", "ana stillness-of-mind")
    assert fight["ana"].conditions == []


def test_purity_of_body(monk):
    sting = {"bonus": 9, "damage": "2d6", "type": "poison", "inflicts": ["poisoned"]}
    fight = monk(10, orc={"attacks": {"sting": sting}}).do("ana end", "orc attack ana")
    assert (fight.lost("ana"), fight["ana"].conditions) == (0, [])


def test_tranquility_follows_a_long_rest(monk):
    fight = monk(11).do("gm set orc hp 0", "gm rest long", "gm set orc hp 200")
    fight.until_turn_of("orc").do("orc attack ana", d20=13)
    assert fight.dice == ["1d20"]
    assert not fight.until_turn_of("ana").do("ana attack orc")["ana"].conditions


def test_diamond_soul(monk):
    fight = monk(14).do("gm save ana cha mark 15", d20=[2, 10], take=["diamond-soul"])
    assert ("a success" in fight.log, fight["ana"].resources["ki"]) == (True, 13)


@pytest.mark.parametrize(("d20", "hp"), [(15, 0), (16, 164)])
def test_quivering_palm(monk, d20, hp):
    fight = monk(17).do("ana attack orc with unarmed", take=["quivering-palm"])
    assert fight["ana"].resources["ki"] == 14
    assert fight.until_turn_of("ana").do("ana quivering-palm", d20=d20)["orc"].hp == hp


def test_empty_body_and_perfect_self(monk):
    fight = monk(20, resources={"ki": 0}).do("ana empty-body", "ana end", "orc attack ana", d20=19)
    assert (fight.dice[0], fight.lost("ana"), fight["ana"].resources["ki"]) == ("2d20", 3, 0)
