"""What light, murk and a rule set's senses let one creature see of another."""

import pytest

import turnwright

BOW = {"bow": {"bonus": 5, "damage": 1, "range": 200}}
LAMP = {"lamp": {"lit": True, "light": 10, "dim": 15}}


def sees(row=".......", ana=(), orc=(), rules="psr", **keys):
    """Under these rules nobody can attack a creature that it cannot see."""
    cast = {
        "ana": {"side": "party", "hp": 9, "at": [0, 0], "attacks": BOW, **dict(ana)},
        "orc": {"hp": 9, "at": [5, 0], **dict(orc)},
    }
    encounter = {"rules": rules, "map": [row], "order": list(cast), "creatures": cast} | keys
    return turnwright.open(encounter).check("ana attack orc") is None


@pytest.mark.parametrize(
    ("sense", "overcomes"),
    [
        ("darkvision", {"dark"}),
        ("truesight", {"dark", "invisible"}),
        ("blindsight", {"dark", "invisible", "blind", "murk"}),
    ],
)
def test_a_sense_overcomes_what_the_rules_say_within_its_range(sense, overcomes):
    """all.sight: by walls, light and senses."""
    for feet, expected in ((25, overcomes), (20, set())):
        ana = {"senses": {sense: feet}}
        trials = {
            "dark": sees(ana=ana, light="dark"),
            "invisible": sees(ana=ana, orc={"conditions": ["invisible"]}),
            "blind": sees(ana=ana | {"conditions": ["blinded"]}),
            "murk": sees("..%....", ana),
        }
        assert {name for name, seen in trials.items() if seen} == expected


def test_a_rule_set_declares_a_sense_of_its_own():
    rules = {"extends": "psr", "senses": {"heat-sight": ["obscurement"]}}
    ana = {"senses": {"heat-sight": 60}}
    assert sees("..%....", ana, rules=rules) and not sees(ana=ana, rules=rules, light="dark")
    with pytest.raises(turnwright.InvalidFile, match="darkness"):
        sees(rules={"extends": "psr", "senses": {"heat-sight": ["darknes"]}})


def test_a_carried_light_is_dim_beyond_its_bright_light():
    assert sees(ana={"items": LAMP}, light="dark")
    assert not sees(ana={"items": LAMP}, orc={"at": [6, 0]}, light="dark")
    bright_only = {"attack": {"requires": {"target is not dimly-lit": "Too dim."}}}
    keys = {"rules": {"extends": "psr", "actions": bright_only}, "light": "dark"}
    assert sees(ana={"items": LAMP}, orc={"at": [2, 0]}, **keys)
    assert not sees(ana={"items": LAMP}, orc={"at": [3, 0]}, **keys)


def test_a_fireball_goes_round_a_corner():
    zed = {"side": "party", "hp": 9, "at": [0, 0], "spells": ["fireball"]}
    cast = {"zed": zed | {"resources": {"slot-3": 1}}, "orc": {"hp": 99, "at": [7, 2]}}
    rows = ["........", "#######.", "#######."]
    game = turnwright.open({"rules": "srd5", "map": rows, "order": list(cast), "creatures": cast})
    game.do("zed cast fireball at 5,0")
    assert game.creature("orc").hp < 99
