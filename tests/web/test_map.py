"""The map by itself, under a mouse and a finger, on each kind of layout."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect
from web.seats import PHONE

import turnwright
from turnwright.board.cover import TOTAL_COVER
from turnwright.board.grid import square
from turnwright.engine import space

ROWS = ["........"] * 6
ZONES = {"zones": {"yard": ["gate", "stairs"], "gate": ["road"], "stairs": None, "road": None}}
GRIDS = [ROWS, {"rows": ROWS, "hexes": "rows"}, {"rows": ROWS, "hexes": "columns"}]
MOUNT = """async ([props, hands]) => {
    const {html, render} = await import("./static/shared/index.js");
    const {Board} = await import("./static/map/index.js");
    const {hexLayout, squareLayout} = await import("./static/map/grids.js");
    const {siteLayout} = await import("./static/map/sites.js");
    const layouts = {undefined: squareLayout, zones: siteLayout};
    window.layout = (layouts[props.map.layout] ?? hexLayout)(props.map);
    window.calls = [];
    for (const name of hands) props[name] = (...given) => void calls.push([name, ...given]);
    const box = document.createElement("div");
    box.style.height = "200vh";
    document.body.replaceChildren(box);
    render(html`<${Board} ...${props} />`, box);
}"""
ON_SCREEN = """(svg, at) => {
    const {x, y} = new DOMPoint(...layout.centre(at)).matrixTransform(svg.getScreenCTM());
    return [x, y];
}"""
IS_SHADED = "(path, all) => all.map((at) => path.isPointInFill(new DOMPoint(...layout.centre(at))))"


def game_on(ground, ogre=(4, 2)):
    places = ([1, 1], list(ogre)) if ground is not ZONES else ([0, 0], [3, 0])
    creatures = {
        "ana": {"side": "party", "hp": 9, "at": places[0]},
        "ogre": {"size": "large", "hp": 9, "at": places[1]},
    }
    return turnwright.open({"rules": "psr", "map": ground, "creatures": creatures}, seed=1)


class Mounted:
    def __init__(self, page, game, hands, touch, **more):
        self.page, self.svg = page, page.get_by_role("application")
        self.finger = page.context.new_cdp_session(page) if touch else None
        props = {"map": game.map, "state": game.state, "creatures": game.state["creatures"]}
        page.evaluate(MOUNT, [props | more, hands])

    def at(self, x, y):
        return self.svg.evaluate(ON_SCREEN, [x, y])

    def token(self, name):
        box = self.page.locator(f"[data-token={name}] .body").first.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def touch(self, kind, *places):
        points = [{"x": x, "y": y} for x, y in places]
        self.finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def drag(self, start, end, before_release=lambda: None):
        """In one leap, as a quick hand does."""
        if self.finger:
            self.touch("touchStart", start)
            self.touch("touchMove", end)
            self.touch("touchEnd")
            return
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end)
        before_release()
        self.page.mouse.up()

    def calls(self, name):
        return [rest for called, *rest in self.page.evaluate("calls") if called == name]


@pytest.fixture
def mount(serve, sit):
    def start(game, *hands, touch=False, **more):
        page = sit(serve().gm, PHONE, touch).page
        page.bring_to_front()
        return Mounted(page, game, hands, touch, **more)

    return start


@pytest.mark.parametrize("touch", [False, True])
@pytest.mark.parametrize("ground", [*GRIDS, ZONES], ids=["squares", "rows", "columns", "zones"])
def test_a_token_is_dragged_to_a_place_or_to_a_creature(mount, ground, touch):
    board = mount(game_on(ground), "onDrop", "onDragOver", "onPoint", touch=touch)
    goal = [1, 0] if ground is ZONES else [2, 5]
    board.drag(board.token("ana"), board.at(*goal))
    board.drag(board.token("ana"), board.token("ogre"))
    (_, place), (who, creature) = board.calls("onDrop")
    assert (who, place["square"], place["id"], creature["id"]) == ("ana", goal, None, "ogre")
    assert place["site"] == ("gate" if ground is ZONES else None)
    assert board.calls("onDragOver")[:2] == [["ana", place], ["ana", None]]
    assert board.calls("onPoint") == [] and board.page.evaluate("scrollY") == 0
    (board.page.touchscreen.tap if touch else board.page.mouse.click)(*board.token("ana"))
    board.page.wait_for_function("() => calls.at(-1)[0] === 'onPoint'")
    assert board.calls("onPoint")[0][0]["id"] == "ana"


def test_a_large_token_is_held_where_it_was_taken_and_a_drag_can_be_called_off(mount):
    board = mount(game_on(ROWS), "onDrop", "onPoint")
    board.drag(board.at(5, 3), board.at(2, 4), lambda: board.page.keyboard.press("Escape"))
    board.drag(board.at(5, 3), (100, 700))
    board.drag(board.at(5, 3), board.at(6, 5))
    assert [spot["square"] for _, spot in board.calls("onDrop")] == [[5, 4]]
    assert board.calls("onPoint") == []


@pytest.mark.parametrize("touch", [False, True])
@pytest.mark.parametrize("ground", GRIDS, ids=["squares", "rows", "columns"])
def test_a_quick_stroke_leaves_no_holes(mount, ground, touch):
    game = game_on(ground)
    board = mount(game, "onPaint", touch=touch)
    board.drag(board.at(0, 0), board.at(7, 5))
    painted, firsts = zip(*board.calls("onPaint"), strict=True)
    assert (painted[0], painted[-1], firsts.count(True)) == ([0, 0], [7, 5], 1)
    steps = pairwise(painted)
    assert {space.apart(game.position, square(*a), 1, square(*b), 1) for a, b in steps} == {1}


@pytest.mark.parametrize("ground", [*GRIDS, ZONES], ids=["squares", "rows", "columns", "zones"])
def test_a_range_is_drawn_as_the_engine_measures_it(mount, ground):
    game = game_on(ground)
    ana, feet = game.state["creatures"]["ana"]["at"], 30 if ground is ZONES else 15
    board = mount(game, marks={"range": {"from": ana, "feet": feet}})
    everywhere = [[x, y] for x in range(game.map["width"]) for y in range(game.map["height"])]
    shaded = board.page.locator(".range .beyond").evaluate(IS_SHADED, everywhere)
    apart = [space.apart(game.position, square(*ana), 1, square(*at), 1) for at in everywhere]
    assert shaded == [5 * squares > feet for squares in apart] and any(shaded)


@pytest.mark.parametrize("hexes", [None, "rows"])
def test_ground_behind_a_wall_is_out_of_range(mount, hexes):
    game = game_on({"rows": [*["...#...."] * 4, *ROWS[:2]], "hexes": hexes})
    reach = {"from": [1, 1], "feet": 100, "clear": game.clear_lines("ana")}
    path, grid = mount(game, marks={"range": reach}).page.locator(".range .beyond"), game.grid
    floor = [[x, y] for x in range(8) for y in range(6) if grid.fits(square(x, y), 1)]
    cut_off = [grid.cover(square(1, 1), 1, square(*at), 1) == TOTAL_COVER for at in floor]
    assert path.evaluate(IS_SHADED, floor) == cut_off and any(cut_off)


def test_zones_and_those_in_them_are_reached_by_keyboard(mount):
    board = mount(game_on(ZONES), "onPoint", marks={"from": [0, 0]})
    expect(board.page.locator(".link")).to_have_count(3)
    board.svg.press("n")
    expect(board.page.get_by_role("status")).to_have_text("Yard · Ana")
    board.svg.press("Enter")
    assert board.calls("onPoint") == [
        [{"square": [0, 0], "id": "ana", "site": "yard", "via": False}]
    ]


def test_two_fingers_zoom_the_map_and_move_no_token(mount):
    board = mount(game_on(ROWS), "onDrop", "onPoint", touch=True)
    (x, y), before = board.token("ana"), board.svg.bounding_box()["width"]
    board.touch("touchStart", (x, y))
    board.touch("touchStart", (x, y), (x + 50, y))
    board.touch("touchMove", (x - 25, y), (x + 75, y))
    board.touch("touchEnd")
    expect(board.page.get_by_role("button", name="Zoom out")).to_be_enabled()
    assert board.svg.bounding_box()["width"] == pytest.approx(2 * before, rel=0.05)
    assert board.page.evaluate("calls") == []
