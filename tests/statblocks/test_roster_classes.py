"""A roster with Class and Level columns makes whole characters."""

import pytest

import turnwright
from turnwright.importers.statblocks import import_bytes
from turnwright.language.files.mistakes import InvalidFile


def row(cells, header="Name,Class,Level,Race,Subclass,HP,Weapon"):
    result = import_bytes(f"{header}\n{cells}\n".encode(), "party.csv")
    return result.creatures["ana"], result.warnings


@pytest.mark.parametrize(
    "cells", ["Fighter/Rogue,3/2", "Fighter 3 / Rogue 2,5", "Fighter (Champion) 3 / Rogue 2,"]
)
def test_several_classes_can_be_written_in_several_ways(cells):
    ana, warnings = row(f"Ana,{cells},Dwarf (Hill)")
    assert (ana["class"], ana["race"], warnings) == ({"fighter": 3, "rogue": 2}, "hill-dwarf", [])


def test_what_the_srd_lacks_is_not_swapped_for_what_it_has():
    ana, warnings = row("Ana,Rogue,3,Tabaxi,Assassin")
    assert (ana["subclass"], "race" in ana, len(warnings)) == ("none", False, 2)


@pytest.mark.parametrize("level", ["0", "21", "high", "2.5"])
def test_a_level_that_cannot_be_is_refused(level):
    with pytest.raises(InvalidFile, match="the level should be"):
        row(f"Ana,Rogue,{level}")


def test_a_row_plays_and_gains_a_level(tmp_path):
    def write(name, level):
        (tmp_path / name).write_text(
            f"Name,Class,Level,Weapon\nAna,Wizard,{level},Light Crossbow\n"
        )
        return str(tmp_path / name)

    cast = {"ana": {"from": write("old.csv", 2)}, "orc": {"hp": 9}}
    game = turnwright.open({"rules": "srd5", "creatures": cast, "order": list(cast)}, seed=1)
    old = game.state["creatures"]["ana"]
    for command in (
        "gm damage ana 3",
        "gm set ana resources.slot-1 1",
        f'gm update ana from "{write("new.csv", 3)}"',
    ):
        game.do(command)
    ana = game.state["creatures"]["ana"]
    assert "crossbow-light" in ana["items"]
    assert ana["max-hp"] > old["max-hp"]
    assert (ana["max-hp"] - ana["hp"], ana["resources"]["slot-1"]) == (3, 2)


def test_a_game_with_no_classes_takes_the_other_columns(tmp_path):
    (tmp_path / "party.csv").write_text("Name,Class,Level,HP\nAna,Wizard,2,11\n")
    cast = {"ana": {"from": str(tmp_path / "party.csv")}, "orc": {"hp": 9}}
    game = turnwright.open({"rules": "psr", "creatures": cast}, seed=1)
    assert game.state["creatures"]["ana"]["hp"] == 11


def test_a_class_with_no_level_is_warned_of():
    imported = import_bytes(b"Name,Class,Level,HP\nAna,Fighter,,20\nBo,Wizard,3,12\n", "party.csv")
    assert imported.warnings == ["ana: it has no level, so it gets nothing for being a Fighter"]


def test_a_name_a_class_and_a_level_are_enough():
    ana, warnings = row("Ana,Fighter,3", header="Name,Class,Level")
    assert (ana["class"], ana["level"], ana["side"], warnings) == ("fighter", 3, "party", [])
