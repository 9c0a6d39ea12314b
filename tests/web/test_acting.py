"""Taking actions by mouse and by finger."""

import re

from playwright.sync_api import expect
from web.seats import PHONE

SWORD = {"sword": {"bonus": 5, "damage": "1d8+3", "type": "slashing"}}
RAW = re.compile(r"[a-z]+-[a-z]+|\b[A-Z]{4,}\b \[|\bgm |Shift")


def field(**more):
    wizard = {"spells": ["fire-bolt", "fireball"], "resources": {"slot-3": 1, "slot-4": 1}}
    cast = {
        "ana": {"side": "party", "at": [0, 1], "hp": 30, "attacks": SWORD},
        "orc": {"at": [5, 1], "hp": 90, "attacks": SWORD},
        "bo": {"side": "party", "at": [0, 3], "hp": 30, "stats": {"int": 16}} | wizard,
    }
    fight = {"rules": "srd5", "map": ["." * 14] * 5, "order": list(cast), "creatures": cast}
    return fight | more


def drag(seat, start, end):
    start, end = seat.place(*start), seat.place(*end)
    seat.page.mouse.move(*start)
    seat.page.mouse.down()
    seat.page.mouse.move(*end, steps=2)
    seat.page.mouse.up()


def test_a_round_of_the_dragon_takes_fifteen_clicks(serve, sit):
    gm = sit(serve("dragon").gm)
    turns = {
        "Odo": [(6, 2), "Guiding bolt", (14, 2), "Confirm and end turn"],
        "Scavenger 2": [(6, 2), "End turn"],
        "Brann": [(7, 2), (14, 2), "End turn"],
        "Ilse": ["Fireball", "Confirm and end turn", "Pass"],
        "Drake": [(9, 2), "Cinder breath", "Confirm and end turn"],
    }
    for name, clicks in turns.items():
        gm.sees(f"It is {name}'s turn.")
        for click in clicks:
            if isinstance(click, str):
                gm.press(click, within=gm.dock)
            else:
                gm.point(*click)
    expect(gm.page.get_by_role("banner")).to_contain_text("Round 2")
    for deed in ("Drake with guiding bolt", "Odo with pick", "with longsword", "with javelin"):
        gm.reads(deed)
    gm.reads("Drake uses cinder breath")
    assert not RAW.search(gm.page.locator(".table").inner_text())


def test_a_click_on_a_far_foe_walks_up_and_strikes_once(serve, sit):
    server = serve(field(), dice="manual")
    gm = sit(server.gm)
    gm.page.mouse.dblclick(*gm.place(5, 1))
    gm.sees("Roll 1d20: Ana attacks Orc")
    gm.press("19")
    gm.sees("Roll 1d8")
    gm.press("4")
    blow = gm.log.get_by_role("listitem").last
    expect(blow).to_contain_text("24 against 10, a hit. Orc takes 7 damage, and has 83 hp.")
    blow.click()
    expect(blow).to_contain_text("1d8 typed: 4")
    assert server.room.game.creature("ana").at == (4, 1)


def test_tokens_are_dragged(serve, sit):
    server = serve(field())
    gm = sit(server.gm)
    drag(gm, (0, 1), (2, 0))
    gm.reads("Ana moves to 2,0 (10 ft).")
    drag(gm, (5, 1), (9, 4))
    gm.reads("Orc is placed at 9,4.")
    drag(gm, (2, 0), (13, 0))
    gm.press("Place there")
    gm.reads("Ana is placed at 13,0.")
    assert server.room.game.creature("ana").budget["move"] == 20


def test_a_turn_ends_after_the_dice_unless_that_is_undone(serve, sit):
    server = serve(field(), dice="manual")
    server.gm.do("gm set orc at 1,1", "gm add orc prone")
    gm = sit(server.gm)
    gm.press("Sword")
    gm.sees("Advantage prone")
    gm.press("Confirm and end turn")
    gm.sees("Then end the turn")
    gm.sees("Advantage: prone")
    server.gm.do("undo")
    gm.press("Sword", "Confirm and end turn")
    gm.sees("Roll 2d20")
    gm.type("1 1")
    gm.sees("It is Orc's turn.")
    gm.reads("a miss. advantage: prone")


def test_a_spent_turn_can_end_by_itself(serve, sit):
    gm = sit(serve(field()).gm)
    gm.press("Tools")
    gm.page.get_by_label("End a turn once its action is spent").check()
    gm.press("Close")
    gm.point(1, 1)
    gm.reads("Ana moves to 1,1")
    gm.press("Dodge")
    gm.sees("It is Orc's turn.")
    gm.page.evaluate("localStorage.clear()")


def test_a_phone_keeps_the_map_and_the_choices_in_view(serve, sit):
    server = serve(field(order=["bo", "ana", "orc"]))
    bo = sit(server.gm.invite("bo"), PHONE, touch=True)
    expect(bo.dock.get_by_role("button", name="Fireball")).to_contain_text("8d6 fire")
    bo.press("Fireball")
    bo.tap(3, 1)
    bo.sees("Own side Bo, Ana")
    bo.tap(9, 1)
    bo.press("Level 4")
    bo.sees("Costs action and level 4 slot")
    confirm = bo.dock.get_by_role("button", name="Confirm", exact=True)
    for part in (bo.page.locator(".area.aimed"), bo.dock.get_by_role("status"), confirm):
        expect(part).to_be_in_viewport(ratio=0.9)
    bo.press("Confirm")
    bo.reads("Bo casts fireball at level 4.")
    bo.press("Move")
    bo.page.get_by_text("Height, waypoints").click()
    assert not RAW.search(bo.page.locator(".table").inner_text())
    bo.press("Cancel", "Sheet", "Fire bolt")
    expect(bo.page.get_by_role("dialog")).to_contain_text("1d10 fire")
    bo.is_usable()


def test_a_spell_is_readied_with_pickers(serve, sit):
    server = serve(field(order=["bo", "orc", "ana"]))
    gm = sit(server.gm)
    gm.press("Ready", "Fire bolt", "Enemy moves", "Confirm and end turn", within=gm.dock)
    expect(gm.card("Bo")).to_contain_text("cast fire bolt when enemy moves")
    gm.sees("It is Orc's turn.")
    gm.point(7, 1)
    gm.sees("Bo may react")
    gm.press("Readied fire bolt at Orc")
    gm.reads("Bo attacks Orc with fire bolt")


def test_pass_keeps_its_place(serve, sit):
    data = field(order=["orc", "ana", "bo"])
    data["creatures"]["orc"]["at"] = [1, 2]
    data["creatures"]["bo"]["attacks"] = {"quarterstaff-of-many-names": SWORD["sword"]}
    server = serve(data)
    gm = sit(server.gm, PHONE)
    server.gm.do("orc move to 4,2")
    places = []
    for name in ("Ana", "Bo"):
        gm.sees(f"{name} may react")
        places.append(gm.dock.get_by_role("button", name="Pass").bounding_box())
        gm.press("Pass")
    gm.reads("Orc moves to 4,2")
    assert places[0] == places[1]


def test_a_half_built_chain_survives_a_reload(serve, sit):
    ana = sit(serve("duel").gm.invite("ana"), PHONE)
    ana.press("Defend")
    ana.page.reload()
    expect(ana.dock.get_by_role("button", name="Take out defend")).to_be_visible()
    ana.press("Declare")
    ana.sees("Declared: defend")


def test_a_player_opens_a_door_by_tapping_it(serve, sit):
    ana = sit(serve(field(map=[".+" + "." * 12] + ["." * 14] * 4)).gm.invite("ana"), PHONE, True)
    ana.tap(1, 0)
    ana.press("Confirm")
    ana.reads("opens")


def test_a_weapon_is_not_aimed_again_at_one_who_has_fallen(serve, sit):
    server = serve(field())
    server.gm.do("gm set orc at 1,1", "gm spawn imp at 1,0 hp 9")
    gm = sit(server.gm)
    gm.point(1, 1)
    gm.reads("Ana attacks Orc")
    server.gm.do("ana end", "gm set orc hp 0", "bo end", "imp end")
    expect(gm.page.get_by_role("banner")).to_contain_text("Round 2")
    gm.press("Sword", "Confirm")
    gm.reads("Ana attacks Imp")


def test_a_suggested_friend_stays_when_another_is_picked(serve, sit):
    fight = field(order=["bo", "ana", "orc"])
    fight["creatures"]["bo"]["spells"] = ["bless"]
    gm = sit(serve(fight).gm)
    gm.press("Bless")
    other = gm.dock.get_by_role("button", name=re.compile("^(Ana|Bo)$"), pressed=False)
    expect(other).to_have_count(1)
    other.click()
    gm.press("Confirm")
    for name in ("Ana", "Bo"):
        gm.reads(f"{name} is blessed.")
