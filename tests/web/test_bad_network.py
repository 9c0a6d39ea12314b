"""Dropped, late and repeated requests, and restarts, as a person at a browser meets them."""

import pytest
from playwright.sync_api import expect
from web.networks import Faults
from web.seats import PHONE

from turnwright.web.room import Room


def attacks(gm):
    return sum(e["text"].startswith("Ana attacks") for e in gm.get("log")["events"])


def turn(gm):
    return gm.get("table")["prompt"]["who"]


def button(seat, name):
    return seat.page.get_by_role("button", name=name, exact=True)


def tap(seat, name):
    """As a finger would: at once, whether or not the button is ready."""
    box = button(seat, name).bounding_box()
    seat.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


@pytest.fixture
def ana(gm, sit):
    seat = sit(gm.invite("ana"), PHONE)
    expect(button(seat, "End turn")).to_be_visible()
    seat.settle()
    return seat


@pytest.fixture
def veteran(serve, encounter):
    """The rules would allow a second attack, so only the page can keep it from being made."""
    given = encounter("srd5")
    given["creatures"]["ana"]["features"] = ["extra-attack"]
    return serve(given)


@pytest.mark.parametrize("fault", ["drop", "hang"])
def test_a_phone_gets_its_actions_though_the_request_fails(gm, sit, fault):
    ana = sit(gm.invite("ana"), PHONE)
    faults = Faults(ana.page)
    getattr(faults, fault)("actions")
    faults.drop("game")
    ana.page.reload()
    expect(button(ana, "Dodge")).to_be_visible()
    assert faults.met == 2


@pytest.mark.parametrize("part", ["shared/words.js", "table/dock.css"])
def test_a_page_loads_whole_though_a_part_is_dropped(ana, part):
    ana.page.route(f"**/{part}", lambda route: route.abort(), times=1)
    with ana.page.expect_response(f"**/{part}"):
        ana.page.reload()
    expect(button(ana, "End turn")).to_be_visible()


@pytest.mark.parametrize("fault", ["drop", "hang", "lose_reply", "hang_reply", "repeat"])
def test_an_attack_is_made_once(veteran, sit, fault):
    gm = veteran.gm
    seat = sit(gm)
    seat.press("Sword")
    faults = Faults(seat.page)
    getattr(faults, fault)("commands")
    seat.press("Confirm")
    faults.wait()
    if fault.startswith("hang"):
        tap(seat, "Confirm")
    expect(button(seat, "Confirm")).to_have_count(0)
    seat.reads("Ana attacks")
    assert attacks(gm) == 1
    expect(seat.page.get_by_role("alert")).to_have_count(0)


def test_a_request_that_comes_late_is_not_done_again(gm, ana):
    faults = Faults(ana.page)
    faults.hang("commands")
    ana.press("End turn")
    expect(button(ana, "End turn")).to_have_count(0)
    gm.do("undo")
    late = ana.client.http.post("commands", json=faults.held[0].request.post_data_json)
    assert late.json()["repeated"] and turn(gm) == ["ana"]


def test_a_command_that_was_given_up_can_be_pressed_again(veteran, sit):
    gm = veteran.gm
    seat = sit(gm)
    seat.press("Sword")
    faults = Faults(seat.page)
    faults.lose_reply("commands", times=7)
    seat.settle()
    seat.page.evaluate("""() => {
        const wait = setTimeout;
        const hurried = (time) => (time <= 3000 ? time / 5 : time);
        window.setTimeout = (job, time, ...more) => wait(job, hurried(time), ...more);
    }""")
    seat.press("Confirm")
    expect(seat.page.get_by_role("alert")).to_contain_text("will not be done twice")
    expect(seat.page.get_by_role("alert")).to_be_in_viewport()
    seat.press("Confirm")
    expect(button(seat, "Confirm")).to_have_count(0)
    assert attacks(gm) == 1


def test_a_reply_lost_in_a_restart_is_not_done_again(veteran, sit):
    seat = sit(veteran.gm)
    seat.press("Sword")
    Faults(seat.page).lose_reply("commands", then=veteran.restart)
    seat.press("Confirm")
    expect(button(seat, "Confirm")).to_have_count(0)
    assert attacks(veteran.gm) == 1


def test_two_taps_on_end_turn_end_one_turn(gm, sit):
    seat = sit(gm)
    # The second tap falls just as the next creature's button appears.
    seat.page.evaluate("""() => new MutationObserver((_, watcher) => {
        if (!document.querySelector("[aria-label=Prompt] h2")?.textContent.includes("Bo")) return;
        watcher.disconnect();
        const buttons = [...document.querySelectorAll("button")];
        buttons.find((b) => b.textContent.trim() === "End turn").click();
    }).observe(document.body, {subtree: true, childList: true, characterData: true})""")
    seat.press("End turn")
    seat.sees("Bo")
    expect(button(seat, "End turn")).to_be_enabled()
    assert turn(gm) == ["bo"]
    seat.press("End turn")
    seat.sees("Orc")


def test_quick_undos_all_count_on_a_slow_network(gm, sit):
    gm.do("ana end", "bo end", "orc dodge")
    seat = sit(gm)
    seat.sees("Orc")
    Faults(seat.page).lose_reply("commands")
    button(seat, "Undo").click(click_count=3)
    seat.sees("Ana")
    assert turn(gm) == ["ana"]


def test_a_phone_waits_until_its_game_is_reopened(server, ana):
    save = server.room.game.path.name
    server.restart(Room())
    expect(ana.page.get_by_role("status")).to_contain_text("Still trying")
    server.gm.http.post("games", json={"save": save}).raise_for_status()
    ana.press("End turn")
    expect(button(ana, "End turn")).to_have_count(0)
    assert turn(server.gm) == ["bo"]


def test_a_half_made_command_outlasts_a_restart(server, ana):
    ana.press("Sword")
    expect(button(ana, "Confirm")).to_be_enabled()
    server.restart()
    ana.press("Confirm")
    expect(button(ana, "Confirm")).to_have_count(0)
    assert attacks(server.gm) == 1


def test_play_goes_on_where_no_socket_gets_through(gm, ana):
    ana.page.route_web_socket("**/api/updates", lambda socket: socket.close())
    ana.page.reload()
    ana.press("End turn")
    expect(button(ana, "End turn")).to_have_count(0)
    gm.do("undo")
    expect(button(ana, "End turn")).to_be_visible()
    ana.page.close()  # Nothing else takes a socket's route off.
