"""The cleric's features."""

import pytest
from scripted import SLOTS, Fight, foe, hero


def cleric(level, *features, **keys):
    stats = {"wis": 16, "pb": 3, "cleric-level": level}
    keys = {"spells": ["cure-wounds"], "resources": SLOTS} | keys
    return hero(0, features=list(features), stats=stats, **keys)


def hurt(x, hp, **keys):
    return hero(x, hp=hp, max_hp=60, **keys)


def test_turn_undead():
    undead = {"near": foe(3, tags=["undead"]), "far": foe(8, tags=["undead"])}
    fight = Fight({"pia": cleric(2, "turn-undead"), "orc": foe(1), **undead})
    assert "against 14" in fight.do("pia turn-undead").log
    assert [who for who in ("near", "far", "orc") if "turned" in fight[who].conditions] == ["near"]
    assert not fight.do("gm damage near 1")["near"].conditions
    assert fight.until_turn_of("pia").refused("pia turn-undead").code == "no-budget"
    assert fight.do("gm explore", "gm rest short")["pia"].resources["channel-divinity"] == 1


@pytest.mark.parametrize(("level", "cr"), [(5, 0.5), (7, 0.5), (8, 1), (11, 2), (14, 3), (20, 4)])
def test_destroy_undead(level, cr):
    undead = {
        "weak": foe(1, tags=["undead"], cr=cr),
        "strong": foe(2, tags=["undead"], cr=int(cr) + 1),
    }
    undead["unrated"] = foe(3, tags=["undead"])
    fight = Fight({"pia": cleric(level, "turn-undead", "destroy-undead"), **undead})
    assert [fight.do("pia turn-undead")["weak"].hp, fight["strong"].hp, fight["unrated"].hp] == [
        0,
        200,
        200,
    ]


@pytest.mark.parametrize(
    ("features", "healed"),
    [([], 9), (["disciple-of-life"], 13), (["disciple-of-life", "supreme-healing"], 23)],
)
def test_healing(features, healed):
    fight = Fight({"pia": cleric(17, *features), "ana": hurt(1, 1), "orc": foe(9)})
    assert fight.do("pia cast cure-wounds at ana level 2")["ana"].hp == 1 + healed


def test_blessed_healer():
    pia = cleric(6, "blessed-healer", "disciple-of-life", hp=1, max_hp=60)
    fight = Fight({"pia": pia, "ana": hurt(1, 1), "bo": hero(0, 1)})
    assert fight.do("pia cast cure-wounds at ana", "pia cast cure-wounds at bo")["pia"].hp == 4


def preserving():
    party = {"ana": hurt(1, 27), "bo": hurt(2, 1), "cy": hurt(3, 2), "far": hurt(9, 1)}
    return Fight({"pia": cleric(5, "preserve-life"), **party, "orc": foe(4, hp=1, max_hp=60)})


def test_preserve_life_is_shared_evenly_up_to_half():
    fight = preserving().do("pia preserve-life")
    assert [fight[who].hp for who in ("ana", "bo", "cy", "far", "orc")] == [30, 12, 13, 1, 1]


def test_preserve_life_can_be_shared_by_hand():
    fight = preserving().do("pia preserve-life bo 20", "pia preserve-life cy")
    assert (fight["bo"].hp, fight["cy"].hp, fight["pia"].resources["channel-divinity"]) == (
        21,
        7,
        0,
    )
    fight.refused("pia preserve-life cy")


@pytest.mark.parametrize(("level", "lost"), [(8, 9), (14, 12)])
def test_divine_strike(level, lost):
    fight = Fight({"pia": cleric(level, "divine-strike", "extra-attack"), "orc": foe(1)})
    fight.do("pia attack orc", "pia attack orc", take=["divine-strike"])
    assert fight.lost("orc") == lost + 6


@pytest.mark.parametrize(("level", "face", "heard"), [(10, 10, 1), (10, 11, 0), (20, 99, 1)])
def test_divine_intervention(level, face, heard):
    fight = Fight({"pia": cleric(level, "divine-intervention")})
    assert len(fight.do('pia divine-intervention "Save us."', face=face).rulings) == heard
    assert bool(fight.do("gm rest long").game.check("pia divine-intervention")) == heard
