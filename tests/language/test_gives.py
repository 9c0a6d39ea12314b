"""What a feature gives, with no class in sight."""

import pytest
from scripted import Fight, foe, hero

import turnwright
from turnwright.authoring.checking import check_file

GRIT = {
    "resources": {"grit": {"by": "con", "0": 1, "14": "mod(con)"}},
    "restored-by": {"grit": "short rest"},
}
HARDY = {
    "features": ["gritty"],
    "resistances": ["slashing"],
    "saves": ["wis"],
    "expertise": ["stealth"],
    "raises": {"str": 4},
    "abilities": {"shrug": {"on-self": True, "heal": 2, "cost": {"grit": 1}, "uses": "pb + 1"}},
}
RULES = {"extends": "srd5", "features": {"gritty": {"gives": GRIT}, "hardy": {"gives": HARDY}}}


def start(**keys):
    return Fight({"orc": foe(1), "ana": hero(0, **{"stats": {"con": 16}} | keys)}, rules=RULES)


@pytest.mark.parametrize("granted", [False, True])
def test_all_that_it_gives_comes_with_it(granted):
    fight = start().do("gm grant ana hardy") if granted else start(features=["hardy"])
    assert (fight["ana"].resources["grit"], fight["ana"].stats["str"]) == (3, 14)
    assert ": 12" in fight.do("gm save ana wis").log
    assert ": 14" in fight.do("gm check ana dex stealth").log
    fight.do("orc attack ana", "orc end", "ana ability shrug")
    assert (fight.lost("ana"), fight["ana"].resources["grit"]) == (1, 2)
    assert fight.do("gm remove orc", "gm rest short")["ana"].resources["grit"] == 3


def test_what_the_encounter_gives_wins():
    ana = start(features=["hardy"], stats={"str": 9}, resources={"grit": 0})["ana"]
    assert (ana.stats["str"], ana.resources["grit"]) == (9, 0)


def test_it_goes_with_the_feature_and_follows_an_edit():
    fight = start(features=["hardy"]).do("orc end", "ana ability shrug", "gm set ana con 20")
    assert fight["ana"].resources["grit"] == 4
    fight.do("gm revoke ana hardy")
    assert ("grit" in fight["ana"].resources, fight["ana"].stats["str"]) == (False, 10)
    assert "abilities" not in fight.game.state["creatures"]["ana"]


@pytest.mark.parametrize(
    ("gives", "cause"),
    [
        ({"resorces": {}}, 'Did you mean "resources"'),
        ({"resources": {"x": "conn"}}, 'unknown name "conn"'),
        ({"resources": {"x": {"1": 2}}}, 'needs "by"'),
        ({"raises": {"defense": 1}}, "Use a modifier"),
    ],
)
def test_mistakes(gives, cause):
    with pytest.raises(turnwright.InvalidFile, match=cause):
        Fight(
            {"ana": hero(0, features=["odd"])},
            rules={"extends": "srd5", "features": {"odd": {"gives": gives}}},
        )


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ("classes: {bare: {}}", "gives no hit points"),
        ("classes: {fighter: {levels: {3: [evasin]}}}", 'Did you mean "evasion"'),
        (
            "classes: {fighter: {choices: {x: {from: [evasion, nothing-at-all]}}}}",
            "unknown feature",
        ),
        ("races: {goliath: {scores: {strr: 2}}}", 'Did you mean "str"'),
        ("features: {odd: {gives: {spells: [firebal]}}}", 'Did you mean "fireball"'),
    ],
)
def test_check_finds_mistakes_that_no_creature_has_met(tmp_path, rules, cause):
    (path := tmp_path / "own.yaml").write_text(f"extends: srd5\n{rules}\n")
    assert cause in "".join(x.cause + x.hint for x in check_file(str(path)).errors)
