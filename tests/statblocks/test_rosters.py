"""Parties and rosters, as spreadsheets save them."""

import datetime
import io
import json
import re
from pathlib import Path

import pytest
from openpyxl import Workbook
from statblocks.blocks import BITE, Data, from_text, only

import turnwright
from turnwright.importers.statblocks import import_bytes
from turnwright.language.files.mistakes import InvalidFile

ROWS: list[list[object]] = [
    ["Name", "Side", "HP", "AC", "Dex", "Weapon", "To Hit", "Damage", "Range"],
    ["Zo\u00eb", "Party", "9/12", 15, 16, "Bow", "+5", "1d8 + 3 piercing", "80/320"],
    ["Bo", "party", 20, 18, 8, "Maul", -1, "2d6\u20131", ""],
]
PARTY = {
    "zo\u00eb": {"name": "Zo\u00eb", "side": "party", "hp": 9, "max-hp": 12, "defense": 15}
    | {"stats": {"dex": 16}}
    | {
        "attacks": {
            "bow": {
                "bonus": 5,
                "damage": "1d8+3",
                "type": "piercing",
                "range": 80,
                "long-range": 320,
            }
        }
    },
    "bo": {"name": "Bo", "side": "party", "hp": 20, "defense": 18, "stats": {"dex": 8}}
    | {"attacks": {"maul": {"bonus": -1, "damage": "2d6-1", "reach": 5}}},
}


def workbook(rows: list[list[object]], far_cell: str = "") -> bytes:
    book = Workbook()
    book.active.append(["Read me"])
    sheet = book.create_sheet("Party")
    for row in rows:
        sheet.append(row)
    if far_cell:
        sheet[far_cell] = 1
    book.save(data := io.BytesIO())
    return data.getvalue()


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_separators_encodings_titles_and_empty_rows(separator: str, encoding: str) -> None:
    rows = [["The party, week 3"], [], ROWS[0], ROWS[1], [""] * 9, ROWS[2]]
    text = "\r\n".join(separator.join(map(str, row)) for row in rows)
    imported = import_bytes(text.encode(encoding), "party.txt")
    assert (imported.creatures, imported.warnings) == (PARTY, [])


def test_a_workbook_whose_table_is_off_to_one_side_of_its_second_sheet() -> None:
    rows = [["Our party"], [], *([None, *row] for row in ROWS), [None, "Total", None, 29]]
    imported = import_bytes(workbook(rows), "party.xlsx")
    assert imported.creatures == PARTY
    assert len(imported.warnings) == 2


def test_a_fraction_that_became_a_date_is_refused() -> None:
    data = workbook([["Name", "CR"], ["Rat", datetime.date(2024, 1, 8)]])
    with pytest.raises(InvalidFile, match=r"party\.xlsx:2:.*date"):
        import_bytes(data, "party.xlsx")


def test_merged_cells_hold_for_each_row() -> None:
    book = Workbook()
    for row in (["Name", "Side", "HP", "Gold"], ["Ana", "party", 9, 1], ["Bo", None, 8, "#REF!"]):
        book.active.append(row)
    book.active.merge_cells("B2:B3")
    book.save(data := io.BytesIO())
    bo = import_bytes(data.getvalue(), "party.xlsx").creatures["bo"]
    assert bo == {"name": "Bo", "side": "party", "hp": 8, "notes": {"gold": "#REF!"}}


@pytest.mark.parametrize("cell", ["#REF!", "=10+B2"])
def test_a_formula_with_no_value_is_not_an_empty_cell(cell: str) -> None:
    with pytest.raises(InvalidFile, match=r"party\.xlsx:2:.*Ana: its defense is #.*formula"):
        import_bytes(workbook([["Name", "HP", "AC"], ["Ana", 9, cell]]), "party.xlsx")


def test_a_vast_sheet_is_refused_before_it_is_loaded() -> None:
    with pytest.raises(InvalidFile, match="limit of 2,000,000 cells"):
        import_bytes(workbook(ROWS, far_cell="ZZ9000"), "party.xlsx")


def test_other_rule_sets_stats_and_unknown_columns() -> None:
    imported = from_text("name,count,agl,charisma,armour,skills,Patron\nOrc,3,8,2,1,Stealth,Sam")
    assert only(imported) == {
        "name": "Orc",
        "count": 3,
        "stats": {"agl": 8, "charisma": 2, "armour": 1},
        "skills": ["stealth"],
        "notes": {"patron": "Sam"},
    }
    assert "patron" in imported.warnings[-1]


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        ("Axe +4 1d8+2 slashing", {"axe": (4, "1d8+2")}),
        ("Axe: +4 to hit, 1d8 + 2; Knife (+3, d4)", {"axe": (4, "1d8+2"), "knife": (3, "1d4")}),
        ("Axe +4 (1d8+2), Bow +3 (1d6, range 80/320)", {"axe": (4, "1d8+2"), "bow": (3, "1d6")}),
        ("Sword 6", {"sword": (None, 6)}),
        (f"Bite. {BITE}", {"bite": (5, "1d6+3")}),
    ],
)
def test_attacks_in_one_cell(cell: str, expected: Data) -> None:
    attacks = only(from_text(f'Name,Attacks\nAna,"{cell}"'))["attacks"]
    assert {name: (one.get("bonus"), one["damage"]) for name, one in attacks.items()} == expected
    assert not any("ruling" in one for one in attacks.values())


@pytest.mark.parametrize(
    "header", ["Attack 1,Damage 1,Attack 2,Damage 2", "Weapon,Damage,Weapon,Damage"]
)
def test_a_second_group_of_attack_columns(header: str) -> None:
    attacks = only(from_text(f"Name,{header}\nAna,Axe,1d8,Knife,1d4"))["attacks"]
    assert {name: one["damage"] for name, one in attacks.items()} == {"axe": "1d8", "knife": "1d4"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Name,HP\nAna,9\nBo,many", r"file:3:.*Bo: the number of hit points .*many"),
        ("Name,HP,AC\nAna,9,12\n,9,12", "file:3:.*no name"),
        ("Name,HP\nAna,the Bold,9", "more cells than the header"),
        ("Name,HP,Hit Points\nAna,9,9", 'two columns give "hp"'),
        ("Name,Dex\nAna,3", "could be a score or a modifier"),
        ("Name,Dex\nAna,+14", "a score or a modifier, not"),
        ("Name,Speed\nAna,9", "needs its unit"),
        ("Name,Weapon,Damage,Range\nAna,Bow,1d6,24/96", "needs its unit"),
        ("Name,Weapon,Damage\nAna,Star Bolt,1d6", 'give the range of "Star Bolt"'),
        ("Name,Weapon,Damage\nAna,Sacred Flame,1d8", 'as "DC 13 Dex"'),
        ("Name,Damage,To Hit\nAna,1d6,1-", 'whole number, not "1-"'),
        ("Name,Damage\nAna,lots", "such as 1d8"),
        ('Name,HP\n"Ana,9\nBo,8\n', "never closed"),
        ("Name,HP\n", "no creatures"),
    ],
)
def test_a_faulty_row_refuses_the_roster(text: str, message: str) -> None:
    with pytest.raises(InvalidFile, match=message):
        from_text(text)


@pytest.mark.parametrize("text", ["Player,Character,HP\nSam,Ana,9", "Player,HP\nAna,9"])
def test_the_player_names_a_creature_only_if_nothing_else_does(text: str) -> None:
    assert list(from_text(text).creatures) == ["ana"]


def test_a_row_with_no_hit_points_is_warned_of() -> None:
    assert "must add hp" in from_text("Name,AC\nAna,15\n").warnings[0]


def row(**cells: str) -> tuple[Data, list[str]]:
    columns = {"Name": "Ana", "HP": "9"} | {k.replace("_", " "): v for k, v in cells.items()}
    text = "\n".join("\t".join(line) for line in (columns, columns.values()))
    imported = import_bytes(text.encode(), "party.tsv")
    return imported.creatures["ana"], imported.warnings


@pytest.mark.parametrize("damage", ["1d6+3 (Piercing)", "1d6+3, piercing", "1d6 + 3/piercing"])
def test_a_damage_type_that_is_set_apart(damage: str) -> None:
    ana, warnings = row(Weapon="Rapier", Damage=damage)
    assert ana["attacks"] == {"rapier": {"damage": "1d6+3", "type": "piercing", "reach": 5}}
    assert warnings == []


@pytest.mark.parametrize(
    ("weapon", "feet"),
    [
        ("Shortbow", 80),
        ("Long Bow +1", 150),
        ("Longbow of Warning", 150),
        ("Hand crossbow", 30),
        ("Darts", 20),
        ("Elbow", None),
        ("Bowie knife", None),
    ],
)
def test_a_bow_with_no_range_is_not_a_melee_weapon(weapon: str, feet: int | None) -> None:
    ana, warnings = row(Weapon=weapon, Damage="1d6")
    [attack] = ana["attacks"].values()
    assert attack.get("range") == feet
    assert ("reach" in attack, bool(warnings)) == (not feet, bool(feet))
    assert row(Weapon=weapon, Damage="1d6", Range="45")[1] == []


def test_only_unusual_columns_are_warned_of() -> None:
    ana, warnings = row(Player="Kim", Class="Bard", Level="3", Sped="25")
    assert list(ana["notes"]) == ["player", "class", "level", "sped"]
    assert warnings == ["ana: kept as notes, not automated: sped"]


@pytest.mark.parametrize(("slots", "left"), [("4/2", {"slot-1": 3, "slot-2": 2}), ("", {})])
def test_a_roster_s_spells_can_be_cast(slots: str, left: dict[str, int]) -> None:
    spells = {"Cantrips": "Fire Bolt", "Spells": "Magic Missile (1st)", "Spell_Slots": slots}
    ana, warnings = row(Side="party", Level="5", Spell_DC="15", **spells)
    assert any("use none" in warning for warning in warnings) == (not slots)
    creatures = {"ana": ana, "orc": {"hp": 99}}
    game = turnwright.open(
        {"rules": "srd5", "order": list(creatures), "creatures": creatures}, dice="manual"
    )
    trial = game.copy()
    trial.do("ana cast fire-bolt at orc")
    assert "17 against 10" in trial.do("roll 10")[0].text
    assert trial.prompt.dice == "2d10"
    game.do("ana cast magic-missile at orc")
    resources = game.creature("ana").resources
    assert {name: n for name, n in resources.items() if name.startswith("slot")} == left


def test_spell_slots_that_make_no_sense() -> None:
    with pytest.raises(InvalidFile, match="such as 4/2"):
        row(Spells="Shield", Spell_Slots="4 first, 2 second")


def test_a_person_is_found_by_a_first_name_that_is_theirs_alone() -> None:
    rows = "Name,HP\nThorin Oakenfist,9\n\u00c9lodie,9\nSam Gee,9\nSam Wise,9\nBo,9\nBo Peep,9"
    party = import_bytes(rows.encode(), "party.csv")
    found = [party.find(name) for name in ("Thorin", "Elodie", "Sam", "Bo")]
    assert found == ["thorin-oakenfist", "\u00e9lodie", None, "bo"]
    bestiary = import_bytes(b"Goblin Boss\nArmor Class 17\nHit Points 21\n", "boss.txt")
    assert (bestiary.find("Goblin Boss"), bestiary.find("Goblin")) == ("goblin-boss", None)


def test_the_manual_s_encounter_plays_with_its_roster(tmp_path: Path) -> None:
    page = (Path(__file__).parents[2] / "docs" / "importing.md").read_text(encoding="utf-8")
    blocks = dict(reversed(re.findall(r"```(\w+)\n(.*?)```", page, re.DOTALL)))
    monsters = {name.lower(): {"name": name, "hp": 7} for name in ("Goblin", "Ogre")}
    (tmp_path / "monsters.json").write_text(json.dumps({"creatures": monsters}))
    (tmp_path / "party.csv").write_text(blocks["csv"])
    (tmp_path / "fight.yaml").write_text(blocks["yaml"])
    game = turnwright.open(tmp_path / "fight.yaml", seed=1)
    assert [game.creature(name).hp for name in ("ana", "bo", "goblin3", "boss")] == [9, 20, 7, 80]
