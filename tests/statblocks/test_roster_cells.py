"""A roster's cells, as people fill them in."""

import io

import pytest
from openpyxl import Workbook
from statblocks.blocks import Data, from_text, only

import turnwright
from turnwright.importers.statblocks import import_bytes


def row(header: str, cells: str) -> Data:
    return only(from_text(f"Name|HP|{header}\nAna|9|{cells}"))


def fight(ana: Data, squares: int) -> turnwright.Game:
    creatures = {
        "ana": ana | {"side": "party", "at": [0, 0]},
        "orc": {"hp": 99, "at": [squares, 0]},
    }
    encounter = {"rules": "srd5", "map": ["." * 30], "order": ["ana", "orc"]}
    return turnwright.open(encounter | {"creatures": creatures}, dice="manual")


@pytest.mark.parametrize(
    ("weapon", "cell", "expected"),
    [
        ("Dagger", "20/60", (5, 20, 60)),
        ("Javelin +1", "30/120", (5, 30, 120)),
        ("Stabby", "20/60", (5, 20, 60)),
        ("Rock", "Melee or 15/30 ft", (5, 15, 30)),
        ("Rock", "5 ft or 15/30 ft", (5, 15, 30)),
        ("Dart", "20/60", (None, 20, 60)),
        ("Sling", "30/120", (None, 30, 120)),
        ("Longbow", "45 m", (None, 150, None)),
        ("Bow", "80 (320)", (None, 80, 320)),
        ("Bow", "80/320 ft (24/96 m)", (None, 80, 320)),
        ("Bow", "12 squares", (None, 60, None)),
        ("Bow", "30 yards", (None, 90, None)),
        ("Handaxe", "6/18 m", (5, 20, 60)),
        ("Sword", "1,5 m", (5, None, None)),
        ("Sword", "1 m", (5, None, None)),
        ("Glaive", "", (10, None, None)),
        ("Fire Bolt", "", (None, 120, None)),
        ("Ray of Frost", "", (None, 60, None)),
        ("Shocking Grasp", "", (5, None, None)),
        ("Crossbow, heavy", "", (None, 100, 400)),
    ],
)
def test_reach_and_range(weapon: str, cell: str, expected: tuple[int | None, ...]) -> None:
    [attack] = row("Weapon|Damage|Range", f"{weapon}|1d6|{cell}")["attacks"].values()
    assert tuple(map(attack.get, ("reach", "range", "long-range"))) == expected


@pytest.mark.parametrize(("weapon", "squares"), [("Dagger|20/60", 1), ("Fire Bolt|", 20)])
def test_the_attack_is_made_with_one_die(weapon: str, squares: int) -> None:
    game = fight(row("Weapon|Range|To Hit|Damage", f"{weapon}|+5|1d4"), squares)
    game.do("ana attack orc")
    assert game.prompt.dice == "1d20"


def test_metres_in_a_header_a_cell_and_prose() -> None:
    spear = "Spear. Melee or Ranged Weapon Attack: +4 to hit, reach 1.5 m or range 6/18 m. Hit: 5"
    ana = row("Speed (m)|Senses|Attacks", f"7,5|darkvision 18 m|{spear} piercing damage.")
    assert (ana["speed"], ana["senses"]) == (25, {"darkvision": 60})
    assert [ana["attacks"]["spear"][key] for key in ("reach", "range", "long-range")] == [5, 20, 60]


@pytest.mark.parametrize(
    ("header", "cells", "scores"),
    [
        ("Str|Dex|Con", "3|2|1", [16, 14, 12]),
        ("Str|Dex|Con", "+3|-1|0", [16, 8, 10]),
        ("Str|Dex", "18.0|12.0", [18, 12]),
        ("Str|Dex", "3|-1", [16, 8]),
        ("Str|Dex|Con", "16 (+3)|+2 (15)|12/+1", [16, 15, 12]),
        ("Str|Dex|Int", "1|13|3", [1, 13, 3]),
        ("Str Mod|Dex|Dex (mod)", "2|17|3", [14, 17]),
    ],
)
def test_modifiers_are_not_scores(header: str, cells: str, scores: list[int]) -> None:
    assert list(row(header, cells)["stats"].values()) == scores


@pytest.mark.parametrize(("other", "score"), [("-1", 16), ("12", 3)])
def test_a_small_number_is_read_like_the_rest_of_the_table(other: str, score: int) -> None:
    assert from_text(f"Name,Int\nAna,3\nBo,{other}").creatures["ana"]["stats"] == {"int": score}


@pytest.mark.parametrize(
    "cell",
    [
        "Potion of Healing x2",
        "Potion of Healing \u00d72",
        "2x Potion of Healing (2d4+2)",
        "two potions of healing",
        "Healing Potion (2)",
        "Potion of Healing; Potion of Healing",
    ],
)
def test_counted_potions_heal(cell: str) -> None:
    ana = row("Max HP|Items", f"30|{cell}")
    assert ana["items"]["potion-of-healing"]["count"] == 2
    game = fight(ana, 9)
    game.do("ana use potion-of-healing")
    game.do("roll 3 4")
    assert game.creature("ana").hp == 18


def test_an_item_that_the_rules_lack_is_a_ruling() -> None:
    ana = row("Items|Weapon|Damage", "Rope (50 ft, hemp), Axe, 1,000 gp|Axe|1d8")
    assert list(ana["items"]) == ["rope-50-ft-hemp", "gp"]
    game = fight(ana, 9)
    game.do("ana use rope-50-ft-hemp")
    assert game.prompt.kind == "ruling"


def test_a_save_in_place_of_an_attack_bonus() -> None:
    game = fight(row("Weapon|To Hit|Damage", "Sacred Flame|DC 13|1d8 radiant"), 9)
    game.do("ana ability sacred-flame at orc")
    game.do("roll 12")
    game.do("roll 5")
    assert game.creature("orc").hp == 94


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        ("1d8+Str|Melee", [("1d8+3", None)]),
        ("1d8|P", [("1d8", "piercing")]),
        ("1d8 slash|", [("1d8", "slashing")]),
        ("1d8+3 + 1d6 fire|Slashing", [("1d8+3", "slashing")]),
        ("1d8+3 (1d10+3) S|", [("1d8+3", "slashing"), ("1d10+3", "slashing")]),
    ],
)
def test_damage(cells: str, expected: list[tuple[str, str | None]]) -> None:
    attacks = row("Str|Weapon|Damage|Type", f"16|Sword|{cells}")["attacks"].values()
    assert [(attack["damage"], attack.get("type")) for attack in attacks] == expected
    assert not any("ruling" in attack for attack in attacks)


@pytest.mark.parametrize(("cell", "hp"), [("2d8+6", 15), ("3d8 - 1", 12), ("2d8+6 (16)", 16)])
def test_hit_dice_give_their_average(cell: str, hp: int) -> None:
    assert only(from_text(f"Name,HP\nOrc,{cell}"))["hp"] == hp


@pytest.mark.parametrize(
    ("header", "cells", "side"),
    [
        ("Player", "Kim", "party"),
        ("Class & Level", "Bard 3", "party"),
        ("Class", "", "party"),
        ("Class|Side", "Bard|", "party"),
        ("Class|Side", "Bard|Enemy", "foes"),
        ("Class|Side", "|", None),
        ("Team", "PCs", "party"),
        ("Side", "Town Watch", "town-watch"),
        ("Armor Class", "15", None),
    ],
)
def test_sides(header: str, cells: str, side: str | None) -> None:
    assert row(header, cells).get("side") == side


def test_one_list_of_both_kinds_of_immunity() -> None:
    ana = row("Immunities", "Poison, Poisoned, fire")
    assert (ana["immunities"], ana["condition-immunities"]) == (["poison", "fire"], ["poisoned"])
    assert "notes" not in ana


def test_hidden_rows_are_left_out_of_their_own_sheet() -> None:
    book = Workbook()
    for sheet, names in ((book.active, "AB"), (book.create_sheet("More"), "CD")):
        for cells in (["Name", "HP"], *([name, 9] for name in names)):
            sheet.append(cells)
    book["More"].row_dimensions[2].hidden = True
    book.save(data := io.BytesIO())
    imported = import_bytes(data.getvalue(), "party.xlsx")
    assert list(imported.creatures) == ["a", "b", "d"]
    assert imported.warnings == ['party.xlsx: skipped the hidden rows of the sheet "More": 2']


def test_a_trait_that_works_is_not_called_unautomated() -> None:
    trait = "The troll regains 10 hit points at the start of its turn. Fire stops this for a turn."
    imported = from_text(f"Troll\nArmor Class 15\nHit Points 84\nRegeneration. {trait}")
    assert only(imported)["features"] == ["regeneration"]
    assert (
        imported.warnings[-1] == "troll: applied, but for the exceptions in its note: regeneration"
    )
    assert not any("not automated" in warning for warning in imported.warnings)


def test_a_slip_is_mended_and_an_unknown_damage_type_is_a_ruling() -> None:
    header = "Skills|Weapon|Damage|Damage Type|Weapon|Damage|Damage Type"
    ana = row(header, "Stelth, Cooking|Axe|1d8|Slahsing|Horn|1d6|Sonic")
    assert ana["skills"] == ["stealth", "cooking"]
    assert ana["attacks"]["axe"]["type"] == "slashing"
    assert ana["attacks"]["horn"] == {"damage": "1d6", "reach": 5, "ruling": "Sonic damage"}
    assert fight(ana, 1).prompt.kind == "turn"
