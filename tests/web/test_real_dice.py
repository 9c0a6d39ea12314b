"""Real dice stay on from one fight, place and game to the next."""

import pytest


def real(gm):
    creatures = gm.get("table")["state"]["creatures"]
    return {name for name, each in creatures.items() if each.get("dice") == "manual"}


def fight(*party, foe="orc"):
    creatures = {name: {"hp": 9, "side": "party"} for name in party} | {foe: {"hp": 9}}
    return {"rules": "psr", "creatures": creatures, "order": list(creatures)}


@pytest.mark.parametrize("bring", [False, True])
@pytest.mark.parametrize(
    ("before", "after"),
    [
        ({}, set()),
        ({"manual": ["ana"]}, {"ana"}),
        ({"manual": ["party"]}, {"ana", "bo", "cy"}),
        ({"manual": ["foes"]}, {"wolf"}),
        ({"dice": "manual"}, {"ana", "bo", "cy", "wolf"}),
    ],
)
def test_the_next_game_has_the_same_real_dice(serve, before, after, bring):
    gm = serve(fight("ana", "bo"), **before).gm
    given = {"encounter": fight("ana", "cy", foe="wolf"), "party": bring}
    gm.http.post("games", json=given).raise_for_status()
    assert real(gm) == (after if bring else after - {"bo"})
    gm.http.post("games", json=given | {"dice": "auto"}).raise_for_status()
    assert real(gm) == set()


def test_the_lobby_leaves_them_on(serve, sit):
    gm = serve("dragon").gm
    gm.do("gm set odo dice manual")
    seat = sit(gm)
    seat.press("Games")
    seat.page.get_by_label("party along").check()
    seat.press("Play", within=seat.page.get_by_role("region", name="The ember drake"))
    seat.page.get_by_role("region", name="Prompt").wait_for()
    assert real(gm) == {"odo"}
