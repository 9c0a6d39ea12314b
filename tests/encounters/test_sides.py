"""The ordinary words for a side all mean one of the two usual sides."""

import pytest
from tabletop import fighter

import turnwright
from turnwright.language.files import sides


def start(**keys):
    creatures = {"ana": fighter("party"), "orc": fighter("foes")} | keys.pop("more", {})
    return turnwright.open({"rules": "srd5", "creatures": creatures}, seed=1, **keys)


@pytest.mark.parametrize(
    ("word", "side"),
    [
        *((word, "foes") for word in ("foe", "Enemy", "MONSTERS", "the enemy", "Bad guys")),
        *((word, "party") for word in ("PC", "Players", "adventurers", "The Party", "ally")),
        ("Town Watch", "town-watch"),
    ],
)
def test_a_side_is_read_alike_in_a_file_an_edit_and_a_spawn(word, side):
    game = start(more={"bo": fighter(word), "cy": fighter("wolves")})
    game.do(f"gm set cy side {word}")
    game.do(f'gm spawn di hp 5 side "{word}"')
    assert [game.creature(name).side for name in ("bo", "cy", "di")] == [side] * 3


def test_bots_and_dice_take_the_ordinary_words():
    game = start(bots=["enemies"], manual=["PCs"])
    _, ana, orc = game.position.creatures
    assert (ana.manual, ana.bot, orc.manual, orc.bot) == (True, "", False, "default")


def test_a_save_keeps_its_sides_and_reinforces_them(tmp_path, monkeypatch):
    with monkeypatch.context() as earlier:
        earlier.setattr(sides, "_USUAL", {})
        start(more={"imp": fighter("enemy")}, save=tmp_path / "old.turnwright").close()
    with turnwright.resume(tmp_path / "old.turnwright") as game:
        game.do("gm spawn sprite like imp")
        assert [game.creature(name).side for name in ("imp", "sprite")] == ["enemy", "enemy"]
