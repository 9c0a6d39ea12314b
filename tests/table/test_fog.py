"""all.sight: what a player is shown of a map and of those on it."""

import base64
import io
import json

import pytest
from PIL import Image
from tabletop import fighter

import turnwright
from turnwright.engine import conditions, sight
from turnwright.model.knowledge import concealed_from

ROOMS = ["...#....", "...+....", "...#...."]
BEND = [".......", "######.", "######.", "......."]


def start(rows=ROOMS, ana=(2, 1), ghoul=(6, 1), save=None, own=(), **keys):
    cast = {"ana": fighter("party", ana, **dict(own)), "ghoul": fighter("foes", ghoul)}
    encounter = {"rules": "srd5", "map": rows, "order": list(cast), "creatures": cast} | keys
    game = turnwright.open(encounter, seed=1, save=save)
    return game, game.view("ana")


def texts(events):
    return [event.text for event in events]


def thin_rooms(tmp_path, walls=(), east="blue", **more):
    """Two rooms of 3 by 3 squares, with a thin door between them."""
    picture, saved = Image.new("RGB", (60, 30), "red"), io.BytesIO()
    picture.paste(east, (30, 0, 60, 30))
    picture.save(saved, "png")
    lines = [[(3, 0), (3, 1)], [(3, 2), (3, 3)], *walls]
    export = {
        "resolution": {"map_size": {"x": 6, "y": 3}},
        "line_of_sight": [[{"x": x, "y": y} for x, y in line] for line in lines],
        "portals": [{"bounds": [{"x": 3, "y": 1}, {"x": 3, "y": 2}]}],
        "image": base64.b64encode(saved.getvalue()).decode(),
    }
    (tmp_path / "m.dd2vtt").write_text(json.dumps(export))
    return start({"file": str(tmp_path / "m.dd2vtt"), **more}, ghoul=(5, 1))


def test_a_creature_is_unknown_then_seen_then_remembered_without_a_square():
    game, ana = start()
    assert "ghoul" not in str([ana.reply(), ana.export()]).lower()
    assert ana.map["rows"] == ["...#????", "....????", "...#????"]
    assert texts(ana.do("open 3,1")) == ["Ana opens the door at 3,1.", "Ghoul comes into view."]
    assert ana.creature("ghoul").at == (6, 1)
    game.do("gm door 3,1")
    for command in ("gm set ghoul at 7,2", "gm add ghoul prone"):
        before = ana.reply()
        game.do(command)
        assert ana.reply() == before
    assert (ana.creature("ghoul").at, ana.creature("ghoul").conditions) == (None, [])
    assert ana.check("attack ghoul").message == "Ghoul is out of sight."
    assert ana.state["sight"][1] == "....----" and ana.map["rows"][1] == "........"


def test_fog_false_shows_everything_and_the_narrator_can_switch():
    game, ana = start(fog=False)
    assert ana.map == game.map and ana.creature("ghoul").at == (6, 1)
    game.do("gm fog on")
    assert "ghoul" not in ana.state["creatures"]
    game.do("gm fog off")
    assert ana.map == game.map and "sight" not in ana.state


def test_a_move_out_of_sight_does_not_tell_where_it_ends():
    game, ana = start(BEND, (0, 0), (6, 0))
    game.do("ana end")
    game.do("ghoul move to 4,3")
    assert texts(ana.log(1)) == ["Ghoul moves out of sight."]
    assert "4,3" not in ana.export("jsonl")


def test_a_door_is_remembered_as_it_was_last_seen():
    game, ana = start([*BEND, "/######", "......."], (0, 3), (6, 0))
    game.do("gm set ana at 0,0")
    before = ana.reply()
    game.do("gm door 0,4")
    assert ana.reply() == before and ana.map["doors"][0]["open"]
    game.do("gm set ana at 0,3")
    assert ana.state["open-doors"] == []


def test_a_player_walks_only_over_ground_that_has_been_seen():
    game, ana = start(BEND, (3, 0), (0, 3))
    assert ana.check("move to 6,3").message == "Nobody on your side has seen 6,3."
    assert (6, 3) not in ana.reachable("ana") and (6, 3) in game.reachable("ana")
    ana.do("move to 6,0")
    assert ana.check("move to 6,3") is None


def test_the_way_is_remembered_in_the_dark():
    lamp = {"items": {"candle": {"lit": True, "light": 5, "dim": 5}}}
    game, ana = start(["." * 12], (0, 0), (11, 0), own=lamp, light="dark")
    game.do("ana move to 6,0")
    assert ana.state["sight"] == ["----:...:???"]


def test_a_placed_light_shows_its_creature_across_the_dark():
    lights = [{"at": [7, 0], "bright": 5, "dim": 5}]
    _, ana = start({"rows": ["." * 12], "lights": lights}, (0, 0), (8, 0), light="dark")
    assert ana.state["sight"] == ["::???:...:??"] and ana.creature("ghoul").at == (8, 0)


def test_a_window_shows_what_murk_does_not():
    _, ana = start(["..#...", "..=...", "..#..."], (1, 1), (3, 1))
    assert ana.creature("ghoul").at == (3, 1) and ana.check("move to 4,1").code == "not-allowed"
    _, ana = start(["..%..."], (0, 0), (4, 0))
    assert "ghoul" not in ana.state["creatures"] and ana.map["obscured"] == [[2, 0]]


def test_a_locked_door_stays_shut_and_a_secret_one_is_wall():
    (game, ana), (_, walled) = start([".S."], (0, 0), (2, 0)), start([".#."], (0, 0), (2, 0))
    assert (ana.reply(), ana.map) == (walled.reply(), walled.map)
    assert ana.reply("open 1,0") == walled.reply("open 1,0")
    assert "gm find 1,0" in game.check("gm door 1,0").message
    game.do("gm find 1,0")
    game.do("gm lock 1,0")
    assert "locked" not in str(ana.map) + str(ana.state)
    assert texts(ana.do("open 1,0")) == ["The door at 1,0 is locked."]
    game.do("gm unlock 1,0")
    ana.do("open 1,0")
    assert ana.creature("ghoul").at == (2, 0)


def test_the_narrator_reveals_and_covers_ground_but_not_creatures():
    game, ana = start()
    game.do("gm reveal 7,0 to 5,1")
    assert ana.map["rows"] == ["...#?...", "....?...", "...#????"]
    assert "ghoul" not in ana.state["creatures"]
    game.do("gm cover all")
    assert ana.map["rows"][0] == "...#????"
    for command in ("gm cover 0,0", "gm lock 0,0", "gm find 3,1", "gm fog on", "gm reveal 9,9"):
        assert game.check(command).code in ("not-allowed", "out-of-range")


def test_memory_and_latches_survive_a_save_and_undo(tmp_path):
    game, ana = start(["...#...L", "...+...S"], save=tmp_path / "save")
    first = ana.state, ana.map
    for command in ("ana open 3,1", "gm door 3,1", "gm unlock 7,0", "gm find 7,1"):
        game.do(command)
    with turnwright.resume(tmp_path / "save") as again:
        view = again.view("ana")
        assert (again.reply(), view.reply(), view.map) == (game.reply(), ana.reply(), ana.map)
        again.do("undo turn")
        assert (view.state, view.map) == first
    game.close()


def test_thin_walls_and_the_picture_tell_nothing_of_the_next_room(tmp_path):
    game, ana = thin_rooms(tmp_path)
    _, other = thin_rooms(tmp_path, [[(3, 0.5), (5, 0.5)], [(4, 2), (4, 3)]], "green")
    assert (ana.map, ana.picture, ana.reply()) == (other.map, other.picture, other.reply())
    assert Image.open(io.BytesIO(ana.picture.data)).getpixel((45, 15)) == pytest.approx(
        (0, 0, 0), abs=9
    )
    game.do("gm door 2,1")
    shown = Image.open(io.BytesIO(ana.picture.data)).getpixel((45, 15))
    assert shown == pytest.approx((0, 0, 255), abs=9)


def test_a_thin_secret_door_leaves_no_joint_in_its_wall(tmp_path):
    _, ana = thin_rooms(tmp_path, secret=[[2, 1]])
    assert (ana.map["walls"], ana.map["doors"]) == ([[3, 0, 3, 3]], [])


def test_squares_can_be_obscured_for_a_while():
    game, _ = start(["......"], (0, 0), (4, 0))
    s = game.position.copy()
    ana, ghoul = s.creatures[1:]
    for squares, seen in (([2], False), ([], True)):
        sight.obscure(s, squares, [])
        conditions.settle(s)
        assert sight.sees(s, ana, ghoul) == (not concealed_from(s, ghoul, ana)) == seen


def test_a_move_stops_at_a_door_that_was_shut_out_of_sight():
    rows = ["....", "###.", "###.", "../."]
    game, ana = start(rows, (3, 3), (0, 3), own={"speed": 60})
    game.do("gm set ana at 0,0")
    planned = ana.preview("move to 1,3")
    game.do("gm door 2,3")
    assert ana.preview("move to 1,3") == planned
    assert texts(ana.do("move to 1,3"))[-1] == "Ana's move stops at 3,3."
