import json
from base64 import b64encode
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from maps.scenes import export, grids, places, points, seeded

from turnwright.board.grid import square
from turnwright.board.routes import Traffic, route
from turnwright.importers.maps import (
    MapError,
    check_rows_survived,
    grid_from_data,
    grid_from_rows,
    grid_to_data,
    read_drawn,
    read_map,
)
from turnwright.language.files.document import read_yaml
from turnwright.language.files.mistakes import InvalidFile

PNG = b"\x89PNG\r\n\x1a\n...."


@pytest.mark.parametrize(
    ("rows", "cause", "row", "column"),
    [
        (["...", ".x."], "unknown map symbol 'x'", 1, 1),
        (["...", ".."], "2 squares, but the first has 3", 1, 2),
        (["." * 501], "the limit is 500", 0, 0),
        (["+" * 100] * 51, "5,100 doors", 0, 0),
        ([], "no squares", 0, 0),
    ],
)
def test_bad_rows_are_refused_with_their_place(rows, cause, row, column):
    with pytest.raises(MapError, match=cause) as caught:
        grid_from_rows(rows)
    assert (caught.value.row, caught.value.column) == (row, column)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_files_are_read_as_editors_save_them(encoding):
    grid = read_map("\r\n.#. \r\n~..\r\n\r\n".encode(encoding), "cave.txt").grid
    assert grid_to_data(grid)["rows"] == [".#.", "~.."]
    assert read_map(export().decode().encode(encoding), "cave.json").grid.width == 6


def test_a_cropped_export_is_shifted_and_loses_what_lies_outside():
    data = export(
        origin=(10, 20),
        line_of_sight=[points((13, 0), (13, 21), (13, 21)), points((40, 0), (40, 9))],
        objects_line_of_sight=[points((14, 23), (15, 23))],
        portals=[
            {"bounds": points((13, 21), (13, 22)), "closed": False},
            {"bounds": points((50, 21), (50, 22)), "closed": True},
        ],
        lights=[{"position": points((11, 21))[0], "range": 2.5}],
    )
    found = read_map(data, "tower.dd2vtt")
    assert found.grid.walls == [(3, 0, 3, 1), (4, 3, 5, 3)]
    assert [door.segment for door in found.grid.doors] == [(3, 1, 3, 2)]
    assert found.grid.open_doors == 1
    assert found.grid.lights == [(1, 1, 2.5, 1.25)]
    assert found.warnings == ["left out 1 of 2 doors: they lie outside the map, or have no width"]


@pytest.mark.parametrize(
    ("x", "top", "bottom", "rows"),
    [(3, 1, 2, [1]), (3, 1.5, 2.5, [1, 2]), (3, 1.62, 2.38, [1, 2]), (3.04, 1.06, 2.06, [1])],
)
def test_a_door_stops_walking_and_sight_until_it_is_opened(x, top, bottom, rows):
    walls = [points((x, 0), (x, top)), points((x, bottom), (x, 4))]
    door = {"bounds": points((x, top), (x, bottom)), "closed": True}
    shut = read_map(export(line_of_sight=walls, portals=[door]), "a.uvtt").grid
    assert places(shut.doors[0].squares) == [(column, y) for y in rows for column in (2, 3)]
    a, b = square(1, 1), square(4, 2)
    for grid, passable in ((shut, False), (shut.with_doors(1), True)):
        assert (route(grid, a, b, 1, Traffic(), False, False, 9) is not None) == passable
        assert (grid.cover(a, 1, b, 1) < 3) == passable


@pytest.mark.parametrize(
    ("picture", "kind"),
    [(PNG, "png"), (b"\xff\xd8\xff\xe0.", "jpeg"), (b"RIFF\n\0\0\0WEBP", "webp"), (b"<svg/>", "")],
)
def test_the_picture_is_known_by_its_first_bytes(picture, kind):
    for prefix in ("", "data:image/png;base64,"):
        found = read_map(export(image=prefix + b64encode(picture).decode()), "a.df2vtt")
        assert (found.picture, found.picture_type) == (picture if kind else None, kind)
        assert bool(found.warnings) == (not kind)


@pytest.mark.parametrize(
    ("colour", "dark"), [("ffffffff", False), ("FF202030", True), ("#000000", True), (None, False)]
)
def test_low_ambient_light_makes_a_dark_map(colour, dark):
    assert read_map(export(environment={"ambient_light": colour}), "a.uvtt").dark == dark


@pytest.mark.parametrize(
    ("data", "name", "message"),
    [
        (b"\n..\n.?", "a.txt", "a.txt:3:2: error: unknown map symbol"),
        (b"", "a.txt", "no squares"),
        (b"", "a.uvtt", "cut short"),
        (b'{\n  "format": oops}', "a.uvtt", "a.uvtt:2:13: error: JSON is malformed"),
        (export()[:-9], "a.uvtt", "cut short"),
        (b"{}", "a.uvtt", "resolution"),
        (b'{"a":' + b"[" * 100_000, "a.uvtt", "nested too deeply"),
        (export(size=(501, 3)), "a.uvtt", "the limit is 500"),
        (export(line_of_sight=[points((0, 0), (1e99, 1))]), "a.uvtt", r"line_of_sight\[0\]\[1\].x"),
        (export(portals=[{"bounds": []}]), "a.uvtt", r"portals\[0\].bounds"),
        (export((500, 9), line_of_sight=[points((0, 1), (500, 1))] * 501), "a.uvtt", "length of"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_gets_a_cause(data, name, message):
    with pytest.raises(InvalidFile, match=message):
        read_map(data, name)


@seeded
@given(st.integers(0, 330), st.integers(0, 3), st.binary(max_size=3) | st.just(b"null"))
def test_a_damaged_file_is_read_or_refused(at, cut, patch):
    door = {"bounds": points((1, 1), (1, 2))}
    data = export(line_of_sight=[points((1, 0), (1, 1))], portals=[door], image="iVBORw0KGgo=")
    with suppress(InvalidFile):
        read_map(data[:at] + patch + data[at + cut :], "a.uvtt")


def test_the_shape_of_saved_maps_is_fixed():
    assert grid_to_data(grid_from_rows(["#/#", "*~O"])) == {
        "version": 1,
        "width": 3,
        "height": 2,
        "rows": ["#.#", ".~O"],
        "walls": [],
        "doors": [{"segment": [1, 0.5, 2, 0.5], "squares": [[1, 0]], "fills": True, "open": True}],
        "lights": [[0.5, 1.5, 4]],
    }


@seeded
@given(grids())
def test_a_map_comes_back_from_json_as_it_went(grid):
    text = json.dumps(grid_to_data(grid))
    assert json.dumps(grid_to_data(grid_from_data(json.loads(text)))) == text


@pytest.mark.parametrize("damage", [{"version": 2}, {"width": 9}, {"walls": [[1]]}, {"rows": []}])
def test_damaged_saved_data_is_refused(damage):
    with pytest.raises(MapError):
        grid_from_data(grid_to_data(grid_from_rows([".+"])) | damage)


def drawn(text):
    encounter = read_yaml(f"rules: psr\nmap:{text}\n####\ncreatures: {{}}", "e.yaml")
    check_rows_survived(encounter)
    return grid_to_data(read_drawn(encounter.entries()["map"]))["rows"]


@pytest.mark.parametrize("gap", [" ", "  ", "\t", ",", "; "])
def test_squares_may_be_set_apart(gap):
    rows = ["#..#", ".~O."]
    text = "".join(f"\n  {gap.join(row)} \n" for row in rows)
    assert grid_to_data(read_map(text.encode(), "cave.txt").grid)["rows"] == rows
    assert drawn(f" |{text}") == rows
    assert drawn(" " + json.dumps([gap.join(row) for row in rows])) == rows
    assert drawn(" " + json.dumps(text)) == rows


@pytest.mark.parametrize(
    "text",
    [
        " |\n  ..#\n  .~.",
        " >\n  ..#\n  .~.",
        "\n  ..#\n  .~.",
        " ..# .~. # a hall",
        "\n- ..#\n- .~.",
    ],
)
def test_a_drawn_map_that_yaml_leaves_whole(text):
    assert drawn(text) == ["..#", ".~."]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\n  ####\n  ....\n  ####", r'3:3: error: without "\|"'),
        ("\n  ....\n  #..#", r'4:3: error: without "\|"'),
        ("\n  ####\n  #..#", r'3:3: error: without "\|"'),
        ("\n  . . #", r'3:7: error: without "\|"'),
        ("\n  ....\n  ####\n  ..O.", r'Put "\|" after the key'),
        ("\n- ....\n- #..#", r'4:3: error: without "\|"'),
        ("\n  . . .\n  . . .", "joins the rows"),
        (" >\n  . . #\n  . . .", "joins the rows"),
        (" |\n  ## ##\n  ## ##", "3:5: error: unknown map symbol ' '"),
        (" |\n  . . .\n  .  . .", "4:3: error: .* not set apart evenly"),
        (" |\n  . . .\n\n  . . x", "5:7: error: unknown map symbol 'x'"),
    ],
)
def test_a_drawn_map_that_would_be_misread_is_a_mistake(text, message):
    with pytest.raises(InvalidFile, match=message):
        drawn(text)


DOOR = (3, 1), (3, 2)
POSTS = [points((3, 0), (3, 1)), points((3, 2), (3, 4))]


@pytest.mark.parametrize(
    ("doors", "walls"),
    [
        ([DOOR, DOOR], POSTS),
        ([DOOR, DOOR[::-1]], POSTS),
        ([DOOR, ((3.02, 1.01), (2.99, 2.01))], POSTS),
        ([((3, 1), (3, 1.4)), ((3, 1.6), (3, 2)), ((3, 1.2), (3, 1.8))], POSTS),
        ([DOOR], [points((3, 4), (3, 0))]),
        ([DOOR], [points((3.1, 0), (3.1, 1.5), (3.1, 4))]),
    ],
)
def test_a_doorway_has_one_door_whatever_is_drawn_over_it(doors, walls):
    portals = [{"bounds": points(*door), "closed": n == 0} for n, door in enumerate(doors)]
    shut = read_map(export(line_of_sight=walls, portals=portals), "a.uvtt").grid
    assert len(shut.doors) == 1
    for grid, passable in ((shut, False), (shut.with_doors(1), True)):
        found = route(grid, square(1, 1), square(4, 1), 1, Traffic(), False, False, 9)
        assert (found is not None) == passable


def test_doors_that_only_meet_stay_apart():
    doors = [DOOR, ((3, 2), (3, 3)), ((3, 1), (4, 1))]
    portals = [{"bounds": points(*door)} for door in doors]
    assert len(read_map(export(portals=portals), "a.uvtt").grid.doors) == 3
