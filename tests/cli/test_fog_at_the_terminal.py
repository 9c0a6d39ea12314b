"""The terminal's map under fog, and its own commands' names."""

import json

import pytest

CAST = {
    "ana": {"side": "party", "hp": 9, "at": [2, 1]},
    "bandit": {"hp": 9, "at": [5, 1], "count": 2},
}


@pytest.fixture
def play(run, tmp_path):
    rows = ["w^2#...%", "...+....", ".=.#..S."]
    encounter = {"rules": "srd5", "map": rows, "order": list(CAST), "creatures": CAST}
    (tmp_path / "e.json").write_text(json.dumps(encounter))
    return lambda *lines, flags=(): run(
        "play", tmp_path / "e.json", "--no-save", *flags, lines=lines
    )


def test_a_players_map_is_blank_where_nobody_has_looked(play):
    narrator = play("map", "map as ana")
    assert "  0  w  ^  2 ##  .  .  .  %" in narrator.after("map")
    assert "S secret door" in narrator.after("map")
    player = play("map", "map as bandit1", flags=["--as", "ana"])
    assert player.after("map") == narrator.after("map as ana")
    assert "  0  w  ^  2 ##\n" in player.after("map") and "bandit" not in player.after("map")
    assert "for the narrator" in player.after("map as bandit1")


def test_names_as_the_log_spells_them(play):
    lines = ["look Bandit 2", "map Bandit 2", "options Bandit 2 dodge"]
    spelt, plain = play(*lines), play(*(line.replace("Bandit 2", "bandit2") for line in lines))
    assert "bandit2, foes" in spelt.after(lines[0])
    for line in lines:
        assert spelt.after(line) == plain.after(line.replace("Bandit 2", "bandit2"))
