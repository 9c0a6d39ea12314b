"""`turnwright new` and `turnwright schema`."""

import json
from pathlib import Path

import pytest
from jsonschema import Draft7Validator

import turnwright
from turnwright.authoring.checking import load_rules
from turnwright.authoring.schema import encounter_schema
from turnwright.encounters import bundled_examples
from turnwright.language.files.document import read_file
from turnwright.language.rules.layering.layers import BUNDLED


@pytest.mark.parametrize("kind", ["encounter", "house-rule", "game"])
def test_each_template_is_clean_and_can_be_played_out(run, kind):
    assert run("new", kind, "made/My File")[0] == 0
    path = "made/My File.yaml"
    code, printed = run("check", "--strict", path)
    assert code == 0, printed
    assert list(validator(run, kind).iter_errors(read_file(Path(path)).plain())) == []
    if kind != "encounter":
        run("new", "encounter", "fights/one.yaml", "--rules", path)
        path = "fights/one.yaml"
    assert turnwright.open(path, seed=1, bots="all").prompt.kind == "over"


def test_the_scenario_template_passes(run):
    assert run("new", "scenarios")[1].endswith("Next: turnwright test my-scenarios.txt\n")
    assert run("test", "my-scenarios.txt")[0] == 0


def test_new_never_replaces_a_file(run, write):
    code, printed = run("new", "game", write("mine.yaml", "precious"))
    assert code == 1
    assert "exists already" in printed
    assert Path("mine.yaml").read_text(encoding="utf-8") == "precious"


def test_new_writes_nothing_for_an_unknown_kind_or_rule_set(run):
    assert 'Did you mean "game"?' in run("new", "gmae")[1]
    assert 'Did you mean "psr"?' in run("new", "encounter", "--rules", "psrr")[1]
    assert list(Path().iterdir()) == []


ON_SHELVES = {"classes", "races", "spells", "gear", "bestiary", "special-traits"}
SHELVES = sorted(path for path in BUNDLED.rglob("*.yaml") if ON_SHELVES & set(path.parts))
CHAPTERS = sorted(set(BUNDLED.rglob("*.yaml")) - set(SHELVES))


def validator(run, kind, *flags):
    schema = json.loads(run("schema", "encounter" if kind == "encounter" else "rules", *flags)[1])
    return Draft7Validator(schema)


@pytest.mark.parametrize(
    ("kind", "files"),
    [
        # Validation is slow, so of the shelves it takes one file in ten.
        ("rules", {str(path): path for path in [*CHAPTERS, *SHELVES[::10]]}),
        ("encounter", bundled_examples()),
    ],
)
@pytest.mark.once
def test_every_bundled_file_fits_its_schema(run, kind, files):
    checker = validator(run, kind, *["--rules", "srd52"] * (kind == "rules"))
    Draft7Validator.check_schema(checker.schema)
    own = {"tempo": validator(run, "rules", "--rules", "tempo")}  # It has a step of its own.
    errors = [
        f"{name}: {error.json_path}"
        for name, path in files.items()
        for error in own.get(path.stem, checker).iter_errors(read_file(path).plain())
    ]
    assert errors == []


@pytest.mark.parametrize(
    "rules",
    [
        {"action": {}},
        {"budgets": {"luck": {"refresh": "dawn"}}},
        {"actions": {"x": {"costs": "action"}}},
        {"actions": {"x": {"do": [{"damgae": "1d6"}]}}},
        {"actions": {"x": {"do": [{"if": "mapped", "then": [{"heal": 1, "type": "fire"}]}]}}},
        {"actions": {"x": {"do": ["damage"]}}},
        {"conditions": {"x": {"modifiers": [{"stat": "speed", "plus": 5}]}}},
    ],
)
def test_the_rules_schema_rejects_what_the_loader_does(run, write, rules):
    assert not validator(run, "rules").is_valid(rules)
    assert run("check", write("mine.json", json.dumps(rules)))[0] == 1


def test_an_encounter_schema_for_one_rule_set_knows_its_stats_and_properties():
    checker = Draft7Validator(encounter_schema(load_rules("psr"), closed=True))

    def fits(**ana):
        return checker.is_valid({"rules": "psr", "creatures": {"ana": {"hp": 5, **ana}}})

    assert fits(knowledge=12, items={"map": {"far": True}})
    assert not fits(agility=12)
    assert not fits(items={"map": {"near": True}})
