"""Starting from another encounter's creature, and finding everyone a square."""

import pytest
from tabletop import Table, fighter

import turnwright

FIRST = """rules: srd5
map: ["....", "...."]
creatures:
  ana:
    name: Lady Anastasia
    side: PC
    at: [3, 1]
    HP: 10
    ac: 15
    str: 14
    features: flyby, cunning-action
    attacks: {dagger: 1d4, bow: {bonus: 3, damage: 1d6, range: 80}}
    spells: [fire-bolt, shield]
    items: [rope]
  twin: {from: {file: first.yaml, name: ana}, hp: 7}
  loop: {hp: 1}
"""


@pytest.fixture
def second(tmp_path):
    (tmp_path / "old").mkdir()
    (tmp_path / "old/first.yaml").write_text(FIRST)

    def start(creature, rules="srd5", **keys):
        path = tmp_path / "second.yaml"
        path.write_text(f"rules: {rules}\ncreatures:\n  {creature}\n  orc: {{hp: 5}}\n")
        return turnwright.open(path, seed=1, **keys)

    return start


def test_a_creature_from_another_encounter(second):
    game = second("ana: {from: old/first.yaml, strength: 18}")
    ana, shown = game.creature("ana"), game.state["creatures"]["ana"]
    assert (ana.name, ana.side, ana.hp, game.warnings) == ("Lady Anastasia", "party", 10, [])
    assert (shown["stats"]["defense"], shown["stats"]["str"]) == (15, 18)
    assert shown["items"] == ["dagger", "bow", "rope"]


def test_one_that_is_itself_from_another_and_a_list_that_picks(second):
    game = second("twin: {from: old/first.yaml, attacks: [bow]}")
    shown = game.state["creatures"]["twin"]
    assert (shown["hp"], shown["stats"]["defense"], shown["items"]) == (7, 15, ["bow", "rope"])


def test_a_spell_that_these_rules_lack_is_the_narrators(second):
    game = second("ana: {from: old/first.yaml}", "psr")
    assert any('"fire-bolt" is left to the narrator' in warning for warning in game.warnings)
    if game.prompt.who == ["orc"]:
        game.do("orc end")
    game.do("ana cast fire-bolt at orc")
    assert game.prompt.kind == "ruling"


def test_a_ring_of_from_is_a_mistake(second, tmp_path):
    (tmp_path / "ring.yaml").write_text("creatures: {a: {from: ring.yaml}}")
    with pytest.raises(turnwright.InvalidFile, match="in a ring"):
        second("a: {from: ring.yaml}")


def test_a_spawn_finds_its_file_after_a_resume_from_elsewhere(second, tmp_path, monkeypatch):
    save = tmp_path / "old/game"
    second("bo: {side: party, hp: 3}", save=save).close()
    monkeypatch.chdir(save.parent)
    with turnwright.resume(save) as game:
        game.do("gm spawn ana from old/first.yaml")
        game.do("gm spawn twin from first.yaml")
        assert (game.creature("ana").hp, game.creature("twin").hp) == (10, 7)


@pytest.mark.parametrize("boss", [(4, 1), (3, 1)])
def test_stated_squares_are_taken_first(boss):
    table = Table()
    creatures = {
        "goblin": fighter("foes", (3, 1), count=9),
        "wolf": fighter("foes", (2, 1), count=2),
        "boss": fighter("foes", boss),
        "ana": fighter("party", (3, 0)),
    }
    game = table.start("srd5", creatures)
    assert (table.boss.at, table.ana.at) == (boss, (3, 0))
    assert len({game.creature(name).at for name in game.state["order"]}) == 13


def test_next_to_holds_on_a_map_too():
    table = Table()
    creatures = {
        "rat": fighter("foes", next_to="ana"),
        "orc": fighter("foes", (14, 6)),
        "ana": fighter("party", (1, 1)),
    }
    table.start("srd5", creatures)
    table.play("gm set orc next-to Ana")
    assert [max(abs(n - 1) for n in c.at) for c in (table.rat, table.orc)] == [1, 1]


def test_an_imported_save_that_the_game_lacks_is_left_out_with_a_warning(tmp_path):
    (tmp_path / "knight.yaml").write_text("creatures: {knight: {hp: 52, saves: {luck: 4}}}")
    (tmp_path / "fight.yaml").write_text(
        "rules: threat\ncreatures: {ana: {side: party, hp: 9}, knight: {from: knight.yaml}}"
    )
    game = turnwright.open(tmp_path / "fight.yaml")
    assert game.creature("knight").hp == 52
    assert any("luck save" in str(warning) for warning in game.warnings)
