"""The game master's edits, and the command box."""

from playwright.sync_api import expect
from web.test_acting import field


def test_typed_damage_and_a_condition_that_lasts_to_anothers_turn(serve, sit):
    data = field()
    data["creatures"]["orc"]["resistances"] = ["fire"]
    gm = sit(serve(data).gm)
    orc = gm.card("Orc")
    orc.get_by_role("button").click()
    orc.get_by_label("Hit points").first.fill("10")
    orc.get_by_label("Damage type").select_option("fire")
    gm.press("Damage")
    expect(orc).to_contain_text("85/90 hp")
    orc.get_by_label("Condition").fill("hexed by Bo")
    orc.get_by_label("Lasting").select_option(label="To the end of the next turn")
    orc.get_by_label("Whose turn").select_option(label="Bo")
    gm.press("Add", within=orc)
    expect(orc).to_contain_text("Hexed by Bo ends at the end of Bo's next turn")
    gm.reads("Orc is hexed by Bo until")
    gm.is_usable()


def test_quick_clicks_on_undo_all_count(serve, sit):
    server = serve(field())
    server.gm.do(*["gm damage orc 1"] * 5)
    gm = sit(server.gm)
    gm.page.get_by_role("button", name="Undo").click(click_count=4)
    expect(gm.card("Orc")).to_contain_text("89/90 hp")


def test_the_command_box_takes_the_terminals_questions(serve, sit):
    server = serve(field())
    server.gm.do("gm set orc at 1,1")
    gm = sit(server.gm)
    answers = {
        "odds attack orc": "80%",
        "preview move to 2,0": "Costs 10 ft of move",
        "options attack": "ana attack orc",
        "log 2": "Orc is placed at 1,1.",
        "help prone": "prone",
    }
    for line, answer in answers.items():
        gm.type(line)
        expect(gm.page.get_by_role("dialog")).to_contain_text(answer)
        gm.press("Close")
    gm.type("look bo")
    expect(gm.card("Bo")).to_contain_text("Fireball")
    gm.type("look nobody")
    expect(gm.page.get_by_role("alert")).to_contain_text('no creature "nobody"')
    gm.type("dodge")
    gm.reads("Ana is dodging.")


def test_a_game_of_tracks_and_zones(serve, sit):
    server = serve("dice-pool-fight")
    gm = sit(server.gm)
    ana = gm.card("Ana")
    ana.get_by_role("button").click()
    gm.press("Raise wounds", "Raise wounds")
    expect(ana.get_by_role("img", name="wounds: 2 of 8")).to_be_visible()
    expect(ana).not_to_contain_text("hp")
    gm.page.locator("[data-token=bruiser] .body").click(force=True)
    gm.reads("Ana attacks Bruiser")


def pick(seat, label, words):
    seat.settle()
    seat.page.get_by_role("combobox", name=label).fill(words)
    seat.page.get_by_role("listbox").get_by_role("option").first.click()


def test_a_library_monster_and_a_character_join_with_their_rules(serve, sit):
    server = serve(field())
    gm = sit(server.gm)
    gm.press("Add a creature")
    pick(gm, "Add a monster", "troll")
    gm.point(9, 2)
    gm.press("Confirm")
    expect(gm.card("Troll")).to_contain_text("84/84 hp")
    assert server.room.game.creature("troll").at == (9, 2)
    gm.press("Add a creature")
    pick(gm, "Add a character", "fighter")
    gm.page.get_by_role("dialog").get_by_label("Level", exact=True).fill("2")
    gm.page.keyboard.press("Tab")
    gm.press("Bring it on", "Confirm")
    gm.card("Fighter").get_by_role("button").click()
    expect(gm.card("Fighter")).to_contain_text("Fighter 2")
    gm.page.get_by_text("Items, spells and features").click()
    pick(gm, "Teach a spell", "light")
    gm.reads("Fighter learns light.")

    server.gm.do("gm damage fighter 5", "gm force fighter second-wind")
    healing = gm.log.get_by_role("listitem").filter(has_text="Fighter regains")
    healing.click()
    expect(healing.locator(".clause").filter(has_text="Second wind.")).to_be_visible()
