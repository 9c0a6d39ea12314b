"""An evening in the browser: a door, a fight, a rest, and another map, with the same phone."""

from playwright.sync_api import expect
from tabletop import fighter
from web.seats import PHONE

KEEP = {
    "rules": "srd5",
    "start": "between",
    "map": ["..........#.....", "..........+.....", "..........#....."],
    "order": ["ana", "lair", "ghoul"],
    "initiative": {"lair": 20},
    "creatures": {
        "ana": fighter("party", (0, 1), hp=9, max_hp=20),
        "ghoul": fighter("foes", (13, 1)),
    },
}
CELLAR = "map: ['...#.', '...#.']\ncreatures: {zqrat: {hp: 2, at: [4, 1]}}"


def test_an_evening(serve, sit, tmp_path):
    host = serve(KEEP).gm
    gm, ana = sit(host), sit(host.invite("ana"), PHONE, touch=True)
    ana.sees("No fight is on")
    ana.tap(9, 1)
    ana.press("Confirm")
    ana.reads("Ana moves to 9,1 (45 ft).")
    ana.client.do("open 10,1")
    ana.sees("Waiting for the narrator")
    gm.sees("Ghoul is in sight.")
    gm.press("No", "Start a fight")
    gm.page.get_by_label("Foes surprised").check()
    gm.press("To the fight")
    ana.sees("It is Ana's turn.")
    expect(gm.card("Ghoul")).to_contain_text("Surprised")
    host.do("gm damage ghoul 20")
    gm.sees("The fight is over")
    gm.press("Rest")
    gm.press("Confirm")
    ana.press("Spend hit die")
    ana.reads("Ana regains")

    (tmp_path / "cellar.yaml").write_text(CELLAR)
    gm.press("Go elsewhere")
    gm.page.get_by_label("Open an encounter or a map").set_input_files(tmp_path / "cellar.yaml")
    ana.reads("The party moves on.")
    expect(gm.card("Zqrat")).to_be_visible()
    ana.tap(2, 0)
    ana.press("Confirm")
    gm.reads("Ana moves to 2,0")
    gm.press("Go elsewhere")
    gm.press("Back to Start")
    expect(ana.page.locator("[data-token=ghoul]")).to_be_visible()
    assert b"zq" not in ana.client.received.lower()
    for seat in (gm, ana):
        seat.is_usable()


def test_the_party_goes_to_a_draft_whose_foes_are_handed_to_bots(serve, sit):
    host = serve(KEEP).gm
    draft = host.http.post("drafts", json={}).json()["id"]
    wolves = {"do": "add", "name": "Wolf", "creature": {"monster": "wolf", "count": 2}}
    edits = [{"do": "set", "path": ["title"], "value": "The den"}, wolves]
    host.http.post(f"drafts/{draft}/edits", json={"edits": edits}).raise_for_status()
    gm = sit(host)
    gm.press("Go elsewhere", "Go there")
    gm.sees("Does it come to a fight?")
    gm.card("Wolf 1").get_by_role("button").first.click()
    gm.page.get_by_role("combobox", name="For").select_option(label="Every wolf")
    gm.page.get_by_label("Bot plays").click()
    gm.reads("Wolf 2 is played by a bot.")
