import pytest

import turnwright
from turnwright.language.files.mistakes import InvalidFile


def opened(tmp_path, drawing):
    path = tmp_path / "fight.yaml"
    path.write_text(f"rules: psr\nmap:{drawing}\ncreatures:\n  ana: {{hp: 5}}\n")
    return turnwright.open(path)


def test_spaces_between_squares(tmp_path):
    assert opened(tmp_path, " |\n  . . #\n  . . .").map["rows"] == ["..#", "..."]


def test_a_room_that_yaml_has_left_nothing_of(tmp_path):
    with pytest.raises(InvalidFile, match=r'without "\|"'):
        opened(tmp_path, "\n  ####\n  #..#\n  ####")
