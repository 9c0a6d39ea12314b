"""`turnwright import`."""

import json
from pathlib import Path

import pytest
from statblocks.blocks import BITE, NIMBLE, from_text, monster, named

from turnwright.cli.importing import import_creatures
from turnwright.importers.statblocks import import_file
from turnwright.language.files.mistakes import InvalidFile


@pytest.fixture
def bestiary(tmp_path: Path) -> Path:
    path = tmp_path / "bestiary.json"
    toad = monster(name="Big Toad", actions=named({"Croak": "It croaks: no."}))
    path.write_text(json.dumps([toad, monster()]))
    return path


def test_json_has_creatures_in_order_and_warnings(bestiary: Path, capsys) -> None:
    import_creatures([str(bestiary), "--json"])
    printed = json.loads(capsys.readouterr().out)
    assert list(printed["creatures"]) == ["big-toad", "newt"]
    assert printed["warnings"] == ["big-toad: croak is left to the narrator"]


def test_yaml_can_be_imported_again(bestiary: Path, capsys) -> None:
    import_creatures([str(bestiary)])
    printed = capsys.readouterr()
    assert from_text(printed.out).creatures == import_file(bestiary).creatures
    assert "croak" in printed.err


def test_a_name_picks_a_creature_and_its_warnings(bestiary: Path, capsys) -> None:
    import_creatures([str(bestiary), "--json", "--name", "NEWT"])
    printed = json.loads(capsys.readouterr().out)
    assert (list(printed["creatures"]), printed["warnings"]) == (["newt"], [])


def test_a_mistyped_name_gets_a_suggestion(bestiary: Path) -> None:
    with pytest.raises(InvalidFile, match='Did you mean "big-toad"'):
        import_creatures([str(bestiary), "--name", "big tode"])


def test_coverage_sorts_what_matters_in_a_fight(tmp_path: Path, capsys) -> None:
    traits = {
        "Nimble Escape": NIMBLE,
        "Keen Smell": "The newt has advantage on Wisdom (Perception) checks that rely on smell.",
        "Mimicry": "The newt can mimic any sounds it has heard.",
        "Slippery": "Attacks on the newt slide off one time in three.",
        "Innate Spellcasting": "At will: fireball, detect magic, bog bolt",
    }
    actions = {"Bite": BITE, "Gulp": f"{BITE} The target then forgets how to attack."}
    path = tmp_path / "newt.json"
    path.write_text(json.dumps(monster(special_abilities=named(traits), actions=named(actions))))
    import_creatures([str(path), "--json"])
    printed = json.loads(capsys.readouterr().out)
    assert printed["coverage"]["newt"] == {
        "automated": ["nimble-escape", "bite", "fireball"],
        "narrator": ["gulp", "bog-bolt", "slippery"],
    }
    assert [warning.rpartition(": ")[2] for warning in printed["warnings"]] == [
        "The target then forgets how to attack.",
        "slippery",
        "bog-bolt",
    ]
