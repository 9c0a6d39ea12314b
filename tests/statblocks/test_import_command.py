"""`turnwright import`."""

import json
from pathlib import Path

import pytest
import typer
from statblocks.blocks import from_text, monster, named
from typer.testing import CliRunner

from turnwright.cli.importing import import_creatures
from turnwright.files.statblocks import import_file

app = typer.Typer()
app.command()(import_creatures)


@pytest.fixture
def bestiary(tmp_path: Path) -> Path:
    path = tmp_path / "bestiary.json"
    toad = monster(name="Big Toad", actions=named({"Croak": "It croaks: no."}))
    path.write_text(json.dumps([toad, monster()]))
    return path


def test_json_has_creatures_in_order_and_warnings(bestiary: Path) -> None:
    printed = json.loads(CliRunner().invoke(app, [str(bestiary), "--json"]).stdout)
    assert list(printed["creatures"]) == ["big-toad", "newt"]
    assert printed["warnings"] == ["big-toad: croak is left to the narrator"]


def test_yaml_can_be_imported_again(bestiary: Path) -> None:
    result = CliRunner().invoke(app, [str(bestiary)])
    assert from_text(result.stdout).creatures == import_file(bestiary).creatures
    assert "croak" in result.stderr


def test_a_name_picks_a_creature_and_its_warnings(bestiary: Path) -> None:
    printed = json.loads(
        CliRunner().invoke(app, [str(bestiary), "--json", "--name", "NEWT"]).stdout
    )
    assert (list(printed["creatures"]), printed["warnings"]) == (["newt"], [])


def test_a_mistyped_name_gets_a_suggestion(bestiary: Path) -> None:
    result = CliRunner().invoke(app, [str(bestiary), "--name", "big tode"])
    assert 'Did you mean "big-toad"?' in str(result.exception)
