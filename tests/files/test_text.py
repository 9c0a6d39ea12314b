"""Bytes into text, as editors and spreadsheets save them."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

import turnwright
from turnwright.importers.statblocks import import_bytes
from turnwright.language.files.mistakes import InvalidFile
from turnwright.language.files.text import read_text

NAMES = [
    ("cp1252", ["Zoë", "Björn"]),
    ("cp1252", ["Éowyn"]),
    ("cp1251", ["Борис", "Наташа"]),
    ("cp1251", ["Иван"]),
    ("cp1250", ["Łucja", "Paweł"]),
    ("cp1250", ["Michał"]),
    ("cp932", ["ゴブリン"]),
    ("cp932", ["さくら", "戦士"]),
    ("cp1252", ["Lúthien", "Fëanor"]),
]


@pytest.mark.parametrize(("local", "names"), NAMES)
def test_a_short_spreadsheet_keeps_its_names(local: str, names: list[str]) -> None:
    text = "Name;HP;AC\r\n" + "".join(f"{name};10;15\r\n" for name in names)
    for encoding in (local, "utf-8", "utf-8-sig", "utf-16", "utf-16-le"):
        creatures = import_bytes(text.encode(encoding), "party.csv").creatures
        assert [creature["name"] for creature in creatures.values()] == names, encoding


@pytest.mark.parametrize("blank_lines", [0, 300_000])
def test_one_minus_sign_in_utf8_however_late(blank_lines: int) -> None:
    text = "Name,HP,Weapon,Damage" + "\n" * blank_lines + "\nBo,9,Staff,1d6\u22121\n"
    bo = import_bytes(text.encode(), "party.csv").creatures["bo"]
    assert bo["attacks"]["staff"]["damage"] == "1d6-1"


def test_a_picture_is_not_text() -> None:
    with pytest.raises(InvalidFile, match="not a text file"):
        import_bytes(b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "party.csv")


def test_an_escaped_emoji_in_json_and_in_the_rules_that_a_save_holds(tmp_path: Path) -> None:
    title = "Dragon \U0001f409 \\ud83d\\udc09"
    rules = {"extends": "psr", "title": title}
    path = tmp_path / "fight.json"
    path.write_text(json.dumps({"title": title, "rules": rules, "creatures": {"a": {"hp": 1}}}))
    turnwright.open(path, save=tmp_path / "game.turnwright").close()
    with turnwright.resume(tmp_path / "game.turnwright") as game:
        assert game.title == title


def test_a_start_loads_no_library_that_it_can_do_without(tmp_path: Path) -> None:
    def loaded(encounter: str | Path) -> set[str]:
        code = "import sys, turnwright; turnwright.open(sys.argv[1]); print(*sys.modules)"
        names = subprocess.check_output([sys.executable, "-c", code, encounter], text=True)
        return {"chardet", "lark", "ruamel", "rapidfuzz", "rich"} & set(names.split())

    own = tmp_path / "fight.yaml"
    own.write_text("title: Caf\u00e9\nrules: psr\ncreatures: {ana: {hp: 7}}", encoding="utf-8")
    assert "chardet" not in loaded("ambush") | loaded(own)
    assert (loaded("ambush"), loaded(own)) == (set(), {"ruamel"})


def test_a_file_pasted_with_its_code_fence(tmp_path: Path) -> None:
    (tmp_path / "cave.txt").write_text("```\n..#\n```\n")
    text = "```yaml\nrules: psr\nmap: {file: cave.txt}\ncreatures:\n  ana: {hp: 7}\n```\n"
    (tmp_path / "fight.yaml").write_text(text)
    game = turnwright.open(tmp_path / "fight.yaml")
    assert (game.creature("ana").hp, game.map["rows"]) == (7, ["..#"])


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        ("rules: psr\ncreatures:\n\tana: {hp: 7}", "no tab"),
        ('{\n// mine\n"rules": "psr"}', "starts with #"),
        ("rules:psr\ncreatures: {}", "space after the colon"),
    ],
)
def test_yaml_that_cannot_be_parsed_says_why(tmp_path: Path, text: str, hint: str) -> None:
    (tmp_path / "fight.yaml").write_text(text)
    with pytest.raises(InvalidFile, match=hint):
        turnwright.open(tmp_path / "fight.yaml")


def test_a_file_that_is_saved_again_in_another_encoding_is_read_afresh(tmp_path):
    path, text = tmp_path / "fight.yaml", "title: Засада возле старого моста на большой дороге\n"
    for encoding in ("cp1251", "utf-8", "utf-16", "cp1251"):
        path.write_bytes(text.encode(encoding))
        assert read_text(path) == text
