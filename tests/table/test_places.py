"""Moving the party to another map or encounter, and back."""

import base64
import io
import json

import pytest
from PIL import Image
from tabletop import fighter

import turnwright

CELLAR = """
title: The cellar
text: It smells of wine.
light: dim
map: |
  ...#..
  ...+..
  ...#..
items: {cask: {at: [1, 2]}}
creatures:
  ana: {side: party, hp: 1, at: [2, 1]}
  cy: {side: party, hp: 9, at: [0, 0]}
  orc: {hp: 7, at: [5, 1], conditions: [prone], items: [coin]}
"""


@pytest.fixture
def game(tmp_path):
    """The yard, whose own orc has fallen."""
    creatures = {
        "ana": fighter("party", (1, 1), spells=["fog-cloud"], resources={"slot-1": 2}),
        "orc": fighter("foes", (2, 1)),
        "bo": fighter("party", (1, 2), reactions={"default": "never"}, dice="manual"),
    }
    yard = {"rules": "srd5", "map": ["......+.."] * 4, "order": list(creatures)}
    (tmp_path / "yard.yaml").write_text(json.dumps(yard | {"creatures": creatures}))
    (tmp_path / "cellar.yaml").write_text(CELLAR)
    with turnwright.open(tmp_path / "yard.yaml", seed=1, save=tmp_path / "save") as opened:
        opened.do("gm damage orc 20")
        yield opened


def play(game, *commands):
    return [event.text for command in commands for event in game.do(command)]


def test_the_party_arrives_as_it_is_and_keeps_its_seats(game):
    phone = game.view("bo")
    play(game, "gm damage ana 4", "gm add ana blessed for 1 h")
    told = play(game, "gm go cellar.yaml")
    assert {"It smells of wine.", "Its own party waits offstage, for gm spawn: cy."} < set(told)
    ana, bo, orc = (game.creature(name) for name in ("ana", "bo", "orc"))
    assert (ana.at, ana.hp, ana.conditions, bo.at) == ((2, 1), 16, ["blessed"], (0, 0))
    assert (orc.hp, orc.conditions, orc.items, game.title) == (7, ["prone"], ["coin"], "The cellar")
    assert set(phone.state["creatures"]) == {"ana", "bo"}
    assert "wine" not in str(phone.log())
    play(phone, "move to 1,1", "pick-up cask")
    play(game, "ana open 3,1", "rule yes")
    assert (game.prompt.kind, game.prompt.who) == ("roll", ["bo"])
    assert game.position.creatures[3].sheet.orders[-1] == "never"


def test_a_place_is_as_it_was_left(game):
    play(game, "gm add orc marked for 1 h", "gm add orc wet for 1 min", "gm skip 1 s")
    play(game, "bo drop sword", "gm door 6,1", "ana cast fog-cloud at 4,2", "gm light dim")
    before = game.state, game.map, game.view("ana").map
    play(game, "gm go cellar", "gm spawn rat hp 1 at 4,0", "gm damage orc 3")
    assert "zones" not in game.state
    play(game, "gm go back")
    now = {key: value for key, value in game.state.items() if key not in ("place", "places")}
    assert (now, game.map, game.view("ana").map) == before
    play(game, "gm go cellar", "gm skip 2 min")
    assert (game.creature("orc").hp, game.creature("rat").at) == (4, (4, 0))
    play(game, "gm go yard at 8,3")
    assert (game.creature("orc").conditions, game.creature("ana").at) == (
        ["down", "marked", "in-fog"],
        (8, 3),
    )


def test_undo_and_resume_cross_places(game):
    steps = ["gm go cellar", "bo move to 1,1", "bo pick-up cask", "gm go start", "bo drop cask"]
    pictures = [(game.state, game.map, game.title)]
    for command in [*steps, "gm go cellar as vault", "gm go cellar", "gm go back"]:
        with turnwright.resume(game.path) as resumed, resumed.copy() as twin:
            twin.importer = game.importer
            assert (twin.do(command), twin.state) == (game.do(command), game.state)
        pictures.append((game.state, game.map, game.title))
    assert game.state["places"] == ["cellar", "yard"]
    with turnwright.resume(game.path) as resumed:
        for picture in reversed(pictures[:-1]):
            resumed.undo()
            assert (resumed.state, resumed.map, resumed.title) == picture


def test_a_bare_map_brings_its_picture(game, tmp_path):
    picture = io.BytesIO()
    Image.new("RGB", (40, 40), "red").save(picture, "png")
    size = {"map_origin": {"x": 0, "y": 0}, "map_size": {"x": 4, "y": 4}, "pixels_per_grid": 10}
    drawn = {"resolution": size, "image": base64.b64encode(picture.getvalue()).decode()}
    (tmp_path / "roof.dd2vtt").write_text(json.dumps(drawn | {"line_of_sight": []}))
    play(game, "gm go roof.dd2vtt at 3,3")
    with turnwright.resume(game.path) as resumed:
        assert (resumed.picture.data, resumed.creature("ana").at) == (picture.getvalue(), (3, 3))
    play(game, "gm go back")
    assert not game.has_picture


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("gm go back", "nowhere else"),
        ("gm go yard", "already"),
        ("gm go attic.yaml", 'no file "attic.yaml"'),
        ("gm go cellar at 40,1", "off the map"),
        ("gm go barrow", "is for psr"),
        ("gm go bad.yaml", "bad.yaml:1:"),
        ("gm go clash.yaml", "gm rename"),
        ("gm go closet.txt", "no room"),
    ],
)
def test_a_refusal_says_why_and_moves_nobody(game, tmp_path, command, cause):
    (tmp_path / "bad.yaml").write_text("creatures: {rat: {hp: many}}")
    (tmp_path / "clash.yaml").write_text("creatures: {bo: {hp: 3}}")
    (tmp_path / "closet.txt").write_text("#.#\n###\n")
    before = game.state
    with pytest.raises(turnwright.Refused) as caught:
        game.do(command)
    assert (cause in caught.value.message, game.state) == (True, before), caught.value.message


def test_a_party_in_phases_finds_its_areas_again_and_is_offered_a_fight():
    game = turnwright.open("barrow", seed=1)
    play(game, "gm arrive gallery ana", "gm go ambush")
    assert "elsewhere" not in game.creature("ana").conditions
    assert game.prompt.text.endswith("Does it come to a fight?")
    play(game, "rule no", "gm go back")
    assert ("elsewhere" in game.creature("ana").conditions, game.state["area"]) == (True, "porch")
