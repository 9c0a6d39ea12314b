"""A game master and two players, each in a real browser."""

import re

import pytest
from playwright.sync_api import expect
from web.seats import PHONE

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture
def group(serve, sit):
    """Seats a game master and two players. Afterwards, no secret has reached either player."""
    seats = []

    def start(encounter, **options):
        gm = serve(encounter, **options).gm
        seats.extend([sit(gm), *(sit(gm.invite(who), PHONE, touch=True) for who in ("ana", "bo"))])
        return seats

    yield start
    gm, ana, bo = (seat.client for seat in seats)
    for secret in (b"zqlurker", b"zqnote", b"zqtitle", b"zqbriefing", b"zqpoison", b"771777"):
        assert secret in gm.received, "the secret was never in play"
    for player, other in ((ana, bo), (bo, ana)):
        assert b'"prompt"' in player.received
        for secret in ("zq", "771777", gm.token, other.token):
            assert secret.lower().encode() not in player.received.lower(), secret
    for seat in seats:
        seat.is_usable()


@pytest.mark.parametrize(
    ("rules", "reaction", "dice"),
    [
        ("psr", "Opportunity attack with sword", ["19", "4"]),
        ("fourslot", "Opportunity attack with sword", ["19", "4"]),
        ("srd5", "Opportunity attack with sword", ["19", "4"]),
        ("threat", "Threat attack at Orc with sword", ["20", "19", "4"]),
    ],
)
def test_a_round_of_turns(group, encounter, rules, reaction, dice):
    gm, ana, bo = group(encounter(rules), manual=["ana"])

    ana.sees("It is Ana's turn.")
    expect(bo.dock.get_by_role("button", name="End turn")).to_have_count(0)
    ana.tap(2, 1)
    ana.press("Confirm")
    gm.sees("Roll 1d20")
    ana.press("2")
    bo.reads("Ana attacks Orc")
    expect(gm.card("Ana").get_by_role("img", name="action: 0 of 1", exact=True)).to_be_visible()
    ana.press("End turn")

    bo.sees("It is Bo's turn.")
    bo.tap(0, 3)
    bo.sees("5 ft of move")
    bo.tap(0, 3)
    ana.reads("Bo moves to 0,3")
    gm.press("End turn")  # The game master can answer for anyone.

    gm.sees("It is Orc's turn.")
    gm.point(5, 1)
    gm.sees("Provokes Ana")
    gm.press("Confirm")
    ana.sees("Ana may react")
    expect(ana.page.get_by_role("list", name="What is interrupted")).to_contain_text(
        "Resumes next Orc's move"
    )
    ana.press(reaction)
    for face in dice:
        asked = ana.dock.get_by_role("heading", level=2)
        expect(asked).to_contain_text("Roll")
        question = asked.text_content()
        ana.press(face)
        expect(asked).not_to_have_text(question)
    bo.reads("Orc takes 4 damage")
    expect(gm.card("Orc")).to_contain_text("771777795/771777799 hp")


def test_a_round_of_secret_declarations(group, encounter):
    gm, ana, bo = group(encounter("systemrpg"))
    gm.press("Orc", within=gm.dock)
    gm.press("Defend")
    ana.tap(2, 1)
    ana.press("Add to chain", "Defend")
    bo.press("Defend")
    gm.press("Declare")
    ana.sees("Waiting for declarations from Ana, Bo.")
    ana.press("Declare")
    ana.sees("Declared: attack Orc with sword, then defend")
    bo.sees("Waiting for declarations from Bo.")
    assert b"Orc declares" not in ana.client.received + bo.client.received
    assert b"defend" not in str(bo.client.get("table")["state"]["creatures"]["orc"]).encode()
    bo.press("Declare")
    for seat in (gm, ana, bo):
        seat.reads("Ana attacks Orc")
        expect(seat.page.get_by_role("banner")).to_contain_text("Round 2")


def test_a_phase(group, encounter):
    data = encounter(start="phases", options={"danger": True}, countdowns={"zqraid": 3})
    data["creatures"]["ana"]["items"] = {"torch": {"lit": True, "lasts": "60 min"}}
    gm, ana, bo = group(data, manual=["gm"])
    expect(bo.page.get_by_role("region", name="Lights")).to_contain_text("Ana's torch 1 h")
    bo.press("Improvise")
    bo.page.get_by_label("Words").fill('listen at the "door"')
    ana.press("Break")
    gm.reads("Ana's activity: break.")
    bo.press("Confirm")
    gm.sees("listen at the 'door'")
    ana.sees("Waiting for the narrator.")
    gm.press("Yes")
    gm.sees("Roll 1d6")
    gm.press("6")
    expect(gm.page.get_by_role("region", name="Danger")).to_contain_text("Danger die: 6")
    expect(gm.page.get_by_role("region", name="Countdowns")).to_contain_text("in 2 phases")
    expect(ana.page.get_by_role("region", name="Lights")).to_contain_text("50 min")
    expect(bo.page.get_by_role("banner")).to_contain_text("Phase 2")


def test_the_game_master_in_mid_fight(serve, sit, encounter):
    data = encounter(
        rules={"extends": "psr", "budgets": {"stunt": {"size": 2, "refresh": "start of own turn"}}}
    )
    data["creatures"]["orc"]["name"] = MARKUP
    gm = sit(serve(data).gm)
    expect(gm.card("Ana").get_by_role("img", name="stunt: 2 of 2")).to_be_visible()

    gm.page.mouse.move(*gm.place(2, 1))
    expect(gm.page.get_by_role("region", name="Stage")).to_contain_text(f"80% to hit {MARKUP}")
    gm.point(2, 1)
    gm.log.get_by_text(f"Ana attacks {MARKUP}").click()
    gm.reads("1d20 rolled")
    gm.reads("Attack. ")
    expect(gm.page.locator("img[src=x]")).to_have_count(0)

    gm.press("Dodge")
    gm.sees("already used")
    gm.press("Allow anyway")
    expect(gm.card("Ana")).to_contain_text("Dodging ends at the start of Ana's next turn")

    # The second click comes when Bo's button has taken the place of Ana's.
    gm.press("End turn")
    gm.sees("It is Bo's turn.")
    gm.page.mouse.down(click_count=2)
    gm.page.mouse.up(click_count=2)
    gm.card("Bo").get_by_role("button").click()
    gm.page.get_by_label("Hit points").fill("5")
    gm.press("Damage")
    expect(gm.card("Bo")).to_contain_text("35/40 hp")
    gm.sees("It is Bo's turn.")

    gm.page.get_by_role("application").focus()
    for key in ("ArrowRight", "ArrowRight", "Enter", "Enter"):
        gm.settle()
        gm.page.keyboard.press(key)
    gm.reads("Bo moves to 3,3")
    gm.page.keyboard.press("Control+z")
    expect(gm.log).not_to_contain_text("Bo moves")

    gm.press("Tools")
    gm.is_usable()
    gm.press("Close")
    gm.page.set_viewport_size(PHONE)
    gm.is_usable()


def test_a_phone_outlasts_a_restart_but_not_a_revocation(server, sit):
    gm = sit(server.gm)
    gm.press("Players", "Invite Ana, Bo", "Add a shared screen")

    def join(name):
        link = gm.page.get_by_label(f"Link for {name}").input_value()
        return sit(server.client(link.split("/")[-2]), PHONE)

    ana, screen = join("Ana"), join("Shared screen")
    assert gm.page.get_by_alt_text("QR code for Ana").evaluate("(i) => i.decode().then(() => true)")
    screen.sees("It is Ana's turn.")
    expect(screen.dock.get_by_role("button")).to_have_count(0)

    server.restart()
    server.gm.do("gm damage ana 3")
    expect(ana.card("Ana")).to_contain_text("37/40 hp")
    ana.press("Dodge")
    screen.reads("Ana is dodging.")

    gm.reads("Ana is dodging.")
    gm.press("Revoke", within=gm.page.get_by_role("dialog").get_by_role("region", name="Ana"))
    expect(ana.page.get_by_role("status")).to_contain_text("no longer opens the table")


def test_exploring_in_fog(serve, sit):
    flyer = {"side": "party", "at": [2, 1], "hp": 9, "speeds": {"fly": 30}}
    cast = {"ana": flyer, "zqghoul": {"name": "Zqghoul", "hp": 9, "at": [6, 1]}}
    rows = ["...#...#.", "...L...#.", "w^%#...#."]
    server = serve({"rules": "srd5", "map": rows, "order": list(cast), "creatures": cast})
    gm, ana = sit(server.gm), sit(server.gm.invite("ana"), PHONE, touch=True)
    tokens = [seat.page.locator(".token") for seat in (gm, ana)]
    expect(tokens[1]).to_have_count(1)
    gm.press("Players' view")
    expect(tokens[0]).to_have_count(1)
    gm.press("Players' view", "Tools", "Reveal ground")
    gm.point(8, 0)
    gm.point(8, 2)
    gm.press("Confirm")
    expect(ana.page.locator(".out-of-view")).to_have_attribute("d", re.compile("M8 0.*M8 2"))
    gm.point(3, 1)
    gm.press("Confirm")
    gm.reads("The door at 3,1 is unlocked.")
    assert b"zqghoul" not in ana.client.received.lower()
    gm.point(3, 1)
    gm.press("Confirm")
    ana.reads("Zqghoul comes into view.")
    ana.tap(4, 1)
    ana.page.get_by_text("Height, waypoints").click()
    ana.page.get_by_label("Height, in feet").fill("10")
    ana.press("Confirm")
    expect(gm.page.locator("[data-token=ana]")).to_contain_text("↑10")
    ana.is_usable()
    gm.is_usable()


def test_lasting_areas(serve, sit):
    web = {"range": 60, "area": "5 ft sphere", "do": [{"zone": "web", "difficult": True}]}
    cast = {"ana": {"side": "party", "at": [0, 1], "hp": 9, "abilities": {"web": web}}}
    cast["orc"] = {"hp": 9, "at": [6, 1]}
    server = serve({"rules": "srd5", "map": ["." * 12] * 5, "order": list(cast), "creatures": cast})
    gm, ana = sit(server.gm), sit(server.gm.invite("ana"), PHONE)
    ana.press("Web", within=ana.dock)
    ana.point(5, 1)
    expect(ana.page.locator(".area.aimed")).to_have_count(1)
    ana.sees("Affects Orc")
    ana.press("Confirm")
    expect(gm.page.locator(".area-name")).to_have_text(["web"])
    gm.press("Tools", "Barrier")
    gm.point(9, 0)
    gm.point(9, 3)
    gm.dock.get_by_role("textbox").first.fill("Wall of ice")
    gm.press("Confirm")
    expect(ana.page.locator(".area-name")).to_have_text(["web", "wall of ice"])
    gm.press("Tools", "End web")
    expect(ana.page.locator(".area-name")).to_have_count(1)
    ana.is_usable()


def test_a_claim_a_dearer_payment_and_saves_together(serve, sit):
    roar = {"area": "60 ft aura", "save": "wis", "mark": 15, "damage": 4}
    flap = {"time": "legendary", "area": "5 ft aura", "save": "str", "damage": 1}
    wyrm = {"hp": 20, "at": [7, 0], "legendary": 2, "abilities": {"roar": roar, "flap": flap}}
    hero = {"side": "party", "hp": 20, "features": ["cunning-action"]}
    cast = {"ana": hero | {"at": [0, 0]}, "bo": hero | {"at": [0, 1]}, "wyrm": wyrm}
    encounter = {"rules": "srd5", "map": ["........"] * 2, "order": list(cast), "creatures": cast}
    server = serve(encounter | {"options": {"show-bloodied": True}}, dice="manual")
    gm, bo = sit(server.gm), sit(server.gm.invite("bo"), PHONE)
    game = server.room.game

    gm.press("Dash", within=gm.dock.get_by_role("group", name="Action", exact=True))
    gm.press("Confirm", "End turn", "Wyrm: Legendary flap")
    expect(gm.card("Wyrm").get_by_role("img", name="legendary: 1 of 2")).to_be_visible()
    assert game.creature("ana").budget["bonus"] == 1

    server.gm.do("bo end", "gm damage foes 10", "gm add party frightened 2", "wyrm roar")
    expect(bo.card("Wyrm")).to_contain_text("Bloodied")
    expect(gm.card("Bo")).to_contain_text("Frightened 2")
    expect(gm.dock.get_by_label("Ana's wis save")).to_be_visible()
    bo.press("19", within=bo.dock)
    gm.sees("Roll 1d20: Ana's wis save")
    gm.press("3", within=gm.dock)
    gm.reads("Bo's wis save: 19 against 15")
    assert (game.creature("ana").hp, game.creature("bo").hp) == (16, 20)
    gm.is_usable()


def test_a_slot_and_a_shape_are_picked(serve, sit):
    stats = {"wis": 16, "druid-level": 8}
    dru = {"side": "party", "at": [1, 1], "hp": 40, "stats": stats, "features": ["wild-shape"]}
    dru |= {"spells": ["healing-word"], "resources": {"slot-1": 1, "slot-3": 1}}
    creatures = {"dru": dru | {"max-hp": 90}, "orc": {"monster": "orc", "at": [6, 1]}}
    fight = {"rules": "srd5", "map": ["." * 8] * 4, "order": list(creatures)}
    gm = sit(serve(fight | {"creatures": creatures}).gm)
    gm.press("Healing word")
    gm.sees("level 1 slot")
    gm.press("Level 3")
    gm.sees("Costs bonus and level 3 slot")
    gm.press("Confirm")
    gm.reads("Dru casts healing word at level 3")
    gm.press("Wild shape")
    gm.page.get_by_label("Choice").select_option("giant-eagle")
    gm.press("Confirm")
    gm.reads("Dru takes the form of giant eagle")
