"""Setting an evening up in a real browser, by mouse and by phone."""

import re

import pytest
from playwright.sync_api import expect
from web.seats import DESK, PHONE
from web.test_drafts import png

import turnwright


class Planner:
    """The game master, at the set-up."""

    def __init__(self, seat):
        self.seat, self.page, self.press = seat, seat.page, seat.press

    def pick(self, label, typed, option=None, within=None):
        self.seat.settle()
        (within or self.page).get_by_role("combobox", name=label, exact=True).fill(typed)
        offered = self.page.get_by_role("listbox").get_by_role("option")
        offered.filter(has_text=option or re.compile(re.escape(typed), re.I)).first.click()
        self.seat.settle()

    def field(self, label, within=None):
        return (within or self.page).get_by_label(label, exact=True)

    def fill(self, label, text, within=None):
        self.field(label, within).fill(text)
        self.field(label, within).blur()
        self.seat.settle()

    def unfold(self, title, within=None):
        summaries = (within or self.page).locator("details:not([open]) > summary")
        summaries.filter(has_text=re.compile(f"^{title}")).first.click()

    def group(self, name):
        return self.page.get_by_role("group", name=name, exact=True)

    def card(self, name):
        return self.page.get_by_role("article", name=name, exact=True)

    def send(self, label, files):
        given = [
            {"name": name, "mimeType": "text/plain", "buffer": x.encode() if str(x) == x else x}
            for name, x in files.items()
        ]
        self.page.get_by_label(label).set_input_files(given)
        self.seat.settle()

    def drag(self, start, end):
        first, last = self.seat.place(*start), self.seat.place(*end)
        self.page.mouse.move(*first)
        self.page.mouse.down()
        self.page.mouse.move(*last)
        self.page.mouse.up()

    @property
    def encounter(self):
        self.seat.settle()
        draft = self.page.url.rpartition("/")[2]
        return self.seat.client.get(f"drafts/{draft}")["encounter"]

    def start(self):
        self.seat.is_usable()
        self.press("Start")
        expect(self.seat.dock).to_be_visible()
        return self.seat.client.get("table")["state"]["creatures"]


@pytest.fixture
def plan(serve, sit):
    def begin(size=DESK, server=None, blank=True):
        planner = Planner(sit((server or serve()).gm, size, touch=size == PHONE))
        if blank:
            planner.press("Set up an encounter")
            expect(planner.field("Title")).to_be_visible()
        return planner

    return begin


@pytest.mark.parametrize("size", [DESK, PHONE], ids=["desk", "phone"])
def test_a_wizard_and_a_werewolf_made_by_hand(plan, size):
    gm = plan(size)
    gm.pick("Add a character", "Mira")
    gm.pick("Add an attack", "Old sling", "yourself")
    expect(gm.page.get_by_role("button", name="Mend 1")).to_be_visible()
    gm.fill("Damage", "1d")
    expect(gm.field("Damage")).to_have_accessible_description(re.compile("1d"))
    gm.fill("Damage", "1d8+3 bludgeoning")
    gm.fill("Range", "80/320")
    gm.fill("Bonus", "+30")
    gm.unfold("Spells")
    gm.pick("Add a spell", "magic mis")
    expect(gm.card("Mira")).to_contain_text("It has no Slot 1 to spend.")
    gm.fill("Slot 1", "2")
    gm.fill("Hit points", "9/12")

    gm.pick("Add a monster", "Beast", "by hand")
    gm.fill("Hit points", "50")
    gm.unfold("Resistances")
    gm.pick("Add to immunities", "bludg")
    gm.fill("Bludgeoning, unless the attack is", "magical or silvered")
    gm.unfold("Senses")
    gm.pick("Add to senses", "darkv")
    gm.unfold("Order")
    gm.page.get_by_label("A fixed order").check()
    mira, beast = gm.encounter["creatures"].values()
    sling = {"damage": "1d8+3", "type": "bludgeoning", "range": 80, "long-range": 320, "bonus": 30}
    assert (mira["attacks"], beast["senses"]) == ({"old-sling": sling}, {"darkvision": 30})

    mira = gm.start()["mira"]
    assert (mira["hp"], mira["max-hp"]) == (9, 12)
    table = gm.seat.client
    assert table.do("mira attack beast")["state"]["creatures"]["beast"]["hp"] == 50
    after = table.do("undo", "mira cast magic-missile at beast")["state"]["creatures"]
    assert (after["beast"]["hp"] < 50, after["mira"]["resources"]["slot-1"]) == (True, 1)


def test_a_party_by_class_is_kept_for_the_next_encounter(plan):
    gm = plan()
    gm.pick("Add a character", "fighter")
    gm.fill("Name", "Brom")
    gm.fill("Level", "5")
    gm.field("Race").select_option("hill-dwarf")
    gm.press("Add a class")
    gm.field("Further class").select_option("cleric")
    expect(gm.card("Brom")).to_contain_text("cleric 1 (life) · 57 hp")
    gm.pick("Add a monster", "troll")
    assert gm.start()["brom"]["hp"] == 57

    gm.page.goto(f"{gm.seat.client.url}#games")
    gm.press("Set up an encounter", "+ Brom")
    expect(gm.card("Brom")).to_contain_text("57 hp")


def test_drawing_placing_and_undoing(plan, tmp_path):
    gm = plan()
    gm.press("Draw a map", "Wall")
    gm.drag((1, 1), (12, 1))
    assert gm.encounter["map"]["rows"][1] == ".############."
    gm.fill("Width", "4")
    gm.fill("Width", "14")
    assert gm.encounter["map"]["rows"][1] == ".############."
    gm.press("Undo", "Undo", "Undo")
    assert gm.encounter["map"]["rows"][1] == "." * 14
    gm.press("Redo", "Place creatures")
    for _ in range(2):
        gm.pick("Add a monster", "wolf")
    gm.card("Wolf 1").get_by_role("button").first.click()
    gm.seat.point(2, 7)
    gm.drag((2, 7), (3, 8))
    gm.card("Wolf 2").get_by_role("button").first.click()
    gm.seat.point(12, 3)
    gm.send("Import a map or picture", {"cave.png": png()})

    gm.page.reload()
    expect(gm.page.get_by_role("application").locator("image")).to_be_visible()
    with gm.page.expect_download() as download:
        gm.press("Download")
    download.value.save_as(made := tmp_path / download.value.suggested_filename)
    game = turnwright.open(made)
    assert (game.creature("wolf1").at, game.creature("wolf2").at) == ((3, 8), (12, 3))
    assert (made.suffix, game.map["rows"][1]) == (".zip", ".############.")


def test_files_are_taken_in_or_refused_with_their_line(plan):
    gm = plan(blank=False)
    text = "title: Ford\nrules: psr\noptions: {danger: true}\ncreatures:\n  ana: {hp: 5, spells: }"
    gm.send("Open an encounter file", {"ford.yaml": text})
    gm.card("Ana").get_by_role("button").first.click()
    gm.unfold("Spells")
    gm.send("Own rules files", {"bad.yaml": "extends: psr\nactions:\n  hop: {cost: actoin}\n"})
    expect(gm.page.get_by_role("alert")).to_contain_text("bad.yaml:3:15")
    gm.press("Dismiss")
    gm.send(
        "Own rules files", {"top.yaml": "extends: low\ntitle: Mine", "low.yaml": "extends: psr"}
    )
    assert [gm.encounter[key] for key in ("rules", "options")] == ["top.yaml", {"danger": True}]
    expect(gm.field("Rule set")).to_contain_text("Mine, with top.yaml")
    gm.send("Import files", {f"{x}.csv": f"name,hp\n{x},12\n" for x in ("Zed", "Yara")})
    gm.press("Add all", "Paste a stat block")
    gm.field("Stat block").fill("Grub\nSmall beast\nArmor Class 9\nHit Points 4\nSpeed 10 ft.")
    gm.press("Read it")
    expect(gm.card("Grub")).to_be_visible()

    gm.press("Back")
    gm.page.get_by_role("button", name="Edit a copy").first.click()
    gm.press("Back", "Discard Ford", "Bring it back")
    gm.page.get_by_role("button", name="Ford 4 creatures").click()
    assert set(gm.start()) == {"ana", "zed", "yara", "grub"}


def test_edits_outlast_lost_requests_and_a_reload(plan):
    gm = plan()

    def lose_the_reply(route):
        route.fetch()
        route.abort()

    gm.page.route("**/edits", lose_the_reply, times=1)
    gm.pick("Add a monster", "wolf")
    gm.page.route("**/edits", lambda route: route.abort())
    gm.field("Title").fill("The ford")
    gm.page.get_by_role("button", name="Another like Wolf").click()
    gm.page.once("dialog", lambda dialog: dialog.accept())
    gm.page.reload()
    gm.page.unroute("**/edits")
    expect(gm.field("Title")).to_have_value("The ford")
    assert list(gm.encounter["creatures"]) == ["wolf1", "wolf2"]


def test_a_game_of_tracks_and_zones(plan):
    gm = plan(PHONE)
    gm.field("Rule set").select_option("dice-pool")
    gm.press("Named zones")
    gm.pick("Add a zone", "Old mill")
    gm.pick("Add a character", "Kit", "by hand")
    expect(gm.field("Hit points")).to_have_count(0)
    gm.fill("Wounds boxes", "6")
    gm.fill("Wounds marked", "2")
    gm.unfold("Square")
    gm.field("Zone").select_option("old-mill")
    gm.press("Remove Near")
    kit = gm.start()["kit"]
    assert (kit["at-name"], kit["tracks"]["wounds"]) == ("old-mill", {"value": 2, "max": 6})


def test_typing_keeps_its_place_and_is_one_step(plan):
    gm = plan()
    gm.pick("Add a monster", "Grub", "by hand")
    gm.pick("Add an attack", "Sting", "yourself")

    def sting():
        return next(iter(gm.encounter["creatures"].values()))["attacks"]["sting"]

    gm.field("Damage").press_sequentially("7 (1d8 + str) piercing plus 2d6 fire", delay=20)
    extra = [{"damage": "2d6", "type": "fire"}]
    assert sting() == {"damage": "1d8 + str", "type": "piercing", "extra": extra}
    gm.press("Undo")
    assert sting() == {}
    gm.field("Range").press_sequentially("80/3")
    assert sting() == {"range": 80, "long-range": 3}
    for _ in range(2):
        gm.page.keyboard.press("Backspace")
    assert sting() == {"range": 80}
    gm.fill("Called", "Tail spike")
    expect(gm.group("Tail spike").get_by_label("Range", exact=True)).to_have_value("80")


def test_a_draft_outlasts_a_restart_and_shows_in_another_tab(plan, server):
    gm = plan(server=server, blank=False)
    gm.page.goto(f"{gm.seat.client.url}#games")
    gm.press("Set up an encounter")
    gm.pick("Add a monster", "ogre")
    server.restart()
    gm.seat.client = server.gm
    gm.press("Another like Ogre")
    expect(gm.card("Ogre 2")).to_be_visible()

    other = plan(server=server, blank=False)
    other.page.goto(f"{server.gm.url}#games")
    other.page.get_by_role("button", name="Ogre 2 creatures").click()
    other.press("Remove Ogre 1")
    other.seat.settle()
    gm.page.evaluate("dispatchEvent(new Event('focus'))")
    expect(gm.card("Ogre 1")).to_have_count(0)


def test_a_faulty_file_can_be_mended_in_the_forms(plan):
    gm = plan(blank=False)
    text = "rules: psr\ncolour: red\ncreatures:\n  ana: {hp: 5, name: {a: 1}, speed: fast}"
    gm.send("Open an encounter file", {"odd.yaml": text})
    gm.press("Remove Colour")
    gm.page.get_by_role("button", name="Mend").click()
    gm.press("Remove A")
    gm.fill("Speed", "25")
    assert gm.start()["ana"]["stats"]["speed"] == 25
