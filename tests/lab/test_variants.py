"""Changes to an encounter, and `compare` and `sweep`, which are built on them."""

import csv
import io
import json

import pytest
from lab.fights import duel

import turnwright
from turnwright import lab

QUICK = {"seed": 1, "workers": 1, "fights": 60}


def changed(*changes, encounter=None):
    return lab.simulate(encounter or duel(), changes=changes, **QUICK | {"fights": 10})


def test_a_change_is_the_same_as_editing_the_file():
    edited = duel()
    edited["creatures"]["bo"] |= {"hp": 7, "attacks": {"sword": {"bonus": 5, "damage": "2d12"}}}
    assert changed("BO.hp=7", "blue.attacks.sword.damage=2d12").counts == (
        changed(encounter=edited).counts
    )


@pytest.mark.parametrize("written", [{"defense": 30}, {"ac": 30}, {"stats": {"ac": 30}}])
def test_a_stat_is_changed_wherever_and_however_the_file_gives_it(written):
    assert changed("all.defense=12", encounter=duel(**written)).counts == changed().counts


def test_an_option_and_a_rule_can_be_changed():
    assert changed("alternate-diagonals=true").variant.start.alternate
    twice = changed("rules.budgets.action.size=2")
    assert twice.rounds.value < changed().rounds.value
    assert twice.attacks_per_fight > 2 * twice.rounds.value


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ("anna.hp=3", 'Did you mean "ana"'),
        ("ana.hp=lots", "whole number"),
        ("ana.defence=3", 'Did you mean "defense"'),
        ("ana.attacks.swrod.bonus=3", 'Did you mean "sword"'),
        ("ana.hp.most=3", 'no "most"'),
        ("rules.budgets.acton.size=2", 'Did you mean "action"'),
        ("rules.budgets.action.sise=2", 'Did you mean "size"'),
        ("rules=srd6", 'Did you mean "srd5"'),
        ("diagonals=true", "unknown option"),
        ("ana.at=[1", "not valid YAML"),
    ],
)
def test_a_mistyped_change_is_an_error_and_not_a_change_that_does_nothing(change, said):
    with pytest.raises(turnwright.InvalidFile) as caught:
        changed(change)
    assert said in str(caught.value)
    assert change in str(caught.value)


def test_a_variant_that_is_the_same_shows_no_difference():
    result = lab.compare(duel(), "ana.speed=35", **QUICK)
    assert (result.wins["red"].value, result.rounds.value, result.differs) == (0, 0, False)
    assert "no difference shown" in result.verdict()


def test_a_difference_is_b_less_a_and_pairing_narrows_it():
    result = lab.compare(
        duel(), {"ana.defense": 12}, {"ana.defense": 15}, **QUICK | {"fights": 300}
    )
    red = result.wins["red"]
    assert red.low > 0
    assert red.value == pytest.approx(result.b.wins["red"].value - result.a.wins["red"].value)
    assert red.width < result.a.wins["red"].width
    assert result.verdict().startswith("In B, fights are won by red more often")
    assert result.a.counts == lab.simulate(duel(), **QUICK | {"fights": 300}).counts


def test_one_encounter_is_compared_under_two_rules_files(tmp_path, monkeypatch):
    (tmp_path / "fights").mkdir()
    (tmp_path / "fights" / "duel.json").write_text(json.dumps(duel("psr")))
    (tmp_path / "haste.yaml").write_text("extends: srd5\nbudgets:\n  action: {size: 2}\n")
    monkeypatch.chdir(tmp_path)
    result = lab.compare("fights/duel.json", "srd5", "haste.yaml", **QUICK)
    assert result.rounds.high < 0
    assert [result.as_data()[each]["name"] for each in "ab"] == ["srd5", "haste.yaml"]
    with pytest.raises(turnwright.Refused, match="compare ENCOUNTER"):
        lab.compare("srd5", "haste.yaml")


def test_encounters_with_other_sides_are_compared_by_the_sides_names():
    other = duel()
    other["creatures"] = dict(reversed(other["creatures"].items()))
    other["creatures"]["bo"]["side"] = "green"
    result = lab.compare(duel(), other, **QUICK)
    assert result.wins["red"].value == 0
    assert result.wins["green"].value == -result.wins["blue"].value > 0
    assert "won by green" in str(result)


def test_each_point_of_a_sweep_is_the_simulation_with_that_change():
    result = lab.sweep(duel(), "bo.hp=5..45:20", **QUICK)
    shares = [point.wins["red"].value for point in result.points.values()]
    assert shares[0] > shares[1] > shares[2]
    assert result.points["25",].counts == lab.simulate(duel(), changes=["bo.hp=25"], **QUICK).counts


def test_a_sweep_of_two_parameters_has_a_row_for_each_pair():
    parameters = {"bo.count": range(1, 3), "rules": "psr, srd5"}
    result = lab.sweep(duel(), parameters, **QUICK | {"fights": 5})
    rows = list(csv.DictReader(io.StringIO(result.as_csv())))
    assert [row["bo.count"] + row["rules"] for row in rows] == ["1psr", "1srd5", "2psr", "2srd5"]
    assert [bool(row["falls bo2"]) for row in rows] == [False, False, True, True]
    assert result.as_data()["points"][3]["at"] == {"bo.count": 2, "rules": "srd5"}


@pytest.mark.parametrize(
    "parameters",
    [[], ["bo.hp=1..9:0"], ["bo.hp=1..999999999"], ["bo.hp=1", "bo.hp=2"], ["bo.hp=,"]],
)
def test_a_sweep_that_makes_no_sense_is_refused(parameters):
    with pytest.raises(turnwright.Refused):
        lab.sweep(duel(), parameters, **QUICK)


def test_what_another_game_has_no_word_for_is_left_out_and_listed():
    left_out = " ".join(changed("rules=srd5", encounter="ambush").as_data()["left_out"])
    assert "ana.stats.knowledge" in left_out
    assert "hound.attacks.bite.then" in left_out
    assert "stats.dex" not in left_out
    with pytest.raises(turnwright.InvalidFile, match="knowlege"):
        changed("rules=srd5", encounter=duel("psr", stats={"knowlege": 12}))


@pytest.mark.parametrize("entry", [None, {"count": 2}])
def test_one_that_goes_by_its_id_keeps_its_stat_block_with_other_hit_points(entry):
    cast = {"ana": {"side": "party", "hp": 99}, "goblin": entry}
    changed = lab.simulate({"rules": "srd5", "creatures": cast}, changes=["goblin.hp=50"], fights=1)
    assert changed.attacks_per_fight > 0 and changed.variant.start.creatures[2].hp == 50
    assert "scimitar" in {thing.spec.name for thing in changed.variant.start.things}
