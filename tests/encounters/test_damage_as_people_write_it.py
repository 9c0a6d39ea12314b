import pytest
from scripted import Fight, foe, hero

import turnwright


@pytest.mark.parametrize(
    "axe",
    [
        {"damage": "1d8+3 slashing"},
        {"damage": "6 Slashing"},
        {"damage": "(1) d6 + 3", "type": "slashing"},
        {"damage": "2 slashing", "extra": [{"damage": "1d4 + 1 slashing"}]},
    ],
)
def test_the_type_can_follow_the_dice(axe):
    ana = hero(0, attacks={"axe": {"bonus": 5} | axe})
    fight = Fight({"ana": ana, "orc": foe(1, vulnerabilities=["slashing"])})
    assert fight.do("ana attack orc").lost("orc") == 12


def test_a_misspelt_type_is_refused():
    with pytest.raises(turnwright.InvalidFile, match="slashing"):
        Fight({"ana": hero(0, attacks={"axe": {"bonus": 5, "damage": "1d8 slasing"}})})


def test_a_comma_inside_braces_gets_its_own_hint(tmp_path):
    (tmp_path / "e.yaml").write_text("rules: d20\ncreatures:\n  ana: {hp: 5, notes: Old, and slow}")
    with pytest.raises(turnwright.InvalidFile, match="has a comma in quotes"):
        turnwright.open(tmp_path / "e.yaml")
