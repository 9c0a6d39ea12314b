"""The set-up's verdict, which is the lab's own, a part at a time."""

import re

import pytest
from playwright.sync_api import expect
from web.seats import PHONE

from turnwright import lab


def draft_of(gm, example):
    return gm.http.post("drafts", json={"example": example}).raise_for_status().json()["id"]


def ask(client, draft, **body):
    return client.http.post(f"drafts/{draft}/verdict", json=body, timeout=200)


def test_it_sharpens_and_agrees_with_the_lab(gm):
    draft = draft_of(gm, "duel")
    first, later = (ask(gm, draft).raise_for_status().json() for _ in range(2))
    assert 0 < first["fights"] < later["fights"] or first["fights"] == first["planned"]
    own = lab.verdict("duel", fights=first["fights"], seed=1, workers=1)
    assert first["sentences"] == own.summary()
    assert first["careless"]["death"]["share"] == own.careless.risks["death"].value


def test_one_that_opens_with_no_fight_on_is_played_as_a_fight(gm):
    found = ask(gm, draft_of(gm, "barrow")).raise_for_status().json()
    assert found["careful"]["wins"]["share"] + found["careful"]["defeat"]["share"] > 0


@pytest.mark.parametrize(
    ("path", "said"), [(["map"], "need a map"), (["creatures", "champion"], "two sides")]
)
def test_what_cannot_be_played_is_explained(gm, path, said):
    draft = draft_of(gm, "duel")
    gm.http.post(f"drafts/{draft}/edits", json={"edits": [{"do": "remove", "path": path}]})
    answer = ask(gm, draft, placings=said == "need a map")
    assert answer.is_client_error and said in answer.json()["error"]["message"]


def test_one_button_gives_the_verdict_with_a_chart(serve, sit):
    seat = sit(serve().gm, PHONE)
    page, draft = seat.page, draft_of(seat.client, "ambush")
    page.goto(f"{page.url.partition('#')[0]}#setup/{draft}")
    panel = page.get_by_role("region", name="Verdict")
    seat.press("How deadly is it?")
    expect(panel.get_by_role("status")).to_contain_text("with careless play", timeout=120_000)
    expect(panel.get_by_role("row", name="Bo dies")).to_contain_text(re.compile(r"%.*%", re.S))
    seat.is_usable()
    panel.get_by_label("Vary where they stand").check()
    expect(panel).to_contain_text("This was before your last change.")
    expect(panel.get_by_role("button")).to_have_text("How deadly is it?")
