"""Zones and hexes, as the terminal draws them."""

import json

import pytest

ZONES = {
    "road": ["gate"],
    "gate": {"links": ["yard"], "cover": "half", "text": "It is shut."},
    "yard": [],
}


@pytest.fixture
def play(run, tmp_path):
    def play(layout, ana, ogre, *lines, **keys):
        cast = {
            "ana": {"side": "party", "hp": 9, "at": ana},
            "ogre": {"hp": 9, "at": ogre, "size": "large"},
        }
        encounter = {"rules": "psr", "map": layout, "order": list(cast), "creatures": cast}
        (tmp_path / "e.json").write_text(json.dumps(encounter))
        return run("play", tmp_path / "e.json", "--no-save", lines=lines, **keys)

    return play


def test_zones_are_boxes_with_lines_for_links(play):
    ran = play({"zones": ZONES}, "road", "yard", "map", "preview move to gate", "look ogre")
    assert ran.after("map").splitlines()[:6] == [
        "┌────────┐   ┌──────────┐   ┌────────┐",
        "│road    ├───┤gate      ├───┤yard    │",
        "│An      │   │half cover│   │Og      │",
        "│        │   │          │   │        │",
        "└────────┘   └──────────┘   └────────┘",
        "Gate: It is shut.",
    ]
    assert "move to gate" in ran.out.partition("> map")[0]
    assert "Costs: 1 zone" in ran.after("preview move to gate")
    assert "at yard" in ran.after("look ogre")
    plain = play({"zones": ZONES}, "road", "yard", "map", encoding="ascii")
    assert "|road    +---+gate" in plain.after("map")


def test_a_link_that_cannot_be_drawn_is_told_and_a_wide_map_is_listed(play):
    row = {f"z{n}": {"position": [n, 0], "links": [f"z{(n + 1) % 3}"]} for n in range(3)}
    assert "z0 also leads to z2" in play({"zones": row}, "z0", "z1", "map").after("map")
    row = {f"z{n}": {"position": [n, 0], "links": [f"z{(n + 1) % 9}"]} for n in range(9)}
    assert "z0: An; to z1, z8" in play({"zones": row}, "z0", "z1", "map").after("map")


def test_rows_or_columns_of_hexes_are_set_off(play):
    def drawn(hexes):
        layout = {"rows": ["...#", "....", "~..."], "hexes": hexes}
        return play(layout, [0, 0], [1, 1], "map").after("map").splitlines()

    assert drawn("rows")[:4] == [
        "     0   1   2   3",
        "  0 An   .   .  ##",
        "  1    .  Og  Og   .",
        "  2  ~   .  Og   .",
    ]
    assert drawn("columns")[1:7] == [
        "  0 An       .",
        "         .      ##",
        "  1  .       .",
        "        Og       .",
        "  2  ~      Og",
        "        Og       .",
    ]
