"""Requests that come twice, and servers that stop."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from turnwright.web.room import Room


def hp(gm):
    return gm.get("table")["state"]["creatures"]["ana"]["hp"]


def test_a_key_outlasts_restarts(serve, encounter):
    server = serve(encounter())
    assert server.gm.send("gm damage ana 3", key="first")["ok"]
    assert not server.gm.send("gm damage nobody 3", key="refused")["ok"]
    server.gm.do("gm damage ana 1")
    assert server.gm.send("gm damage ana 5", key="last")["ok"]
    assert not server.gm.send("gm damage nobody 3", key="refused last")["ok"]
    for _ in range(2):
        server.restart()
        assert server.gm.send("gm damage ana 3", key="first")["repeated"]
        assert server.gm.send("gm damage ana 5", key="last")["repeated"]
        assert hp(server.gm) == 31
    for key in ("refused", "refused last"):
        assert "repeated" not in server.gm.send("gm damage ana 1", key=key)
    assert hp(server.gm) == 29


@pytest.mark.parametrize("saved", [False, True])
def test_a_kill_in_mid_command_leaves_it_done_once(server, monkeypatch, saved):
    room, game = server.room, server.room.game
    reply = game.reply

    def killed(*given):
        if saved:
            reply(*given)
        raise KeyboardInterrupt

    monkeypatch.setattr(game, "reply", killed)
    with pytest.raises(KeyboardInterrupt):
        room.command(room.links.narrator, "gm damage ana 3", None, "k")
    server.restart()
    assert server.gm.send("gm damage ana 3", key="k").get("repeated", False) == saved
    assert hp(server.gm) == 37


def test_a_restart_keeps_the_games_id(server):
    before = server.gm.get("table")["game"]
    server.restart()
    assert server.gm.get("table")["game"] == before


def test_picking_a_recent_game_brings_back_the_game_masters_link(server):
    token, path = server.gm.token, server.room.game.path
    server.restart(Room())
    assert server.client(token).http.get("table").status_code == 401
    server.gm.http.post("games", json={"save": path.name}).raise_for_status()
    assert server.client(token).get("table")["role"] == "gm"


def test_any_request_is_done_once_under_an_idempotency_key(gm):
    def invite(key, who="ana"):
        body = {"role": "player", "creatures": [who]}
        return gm.http.post("links", json=body, headers={"Idempotency-Key": key})

    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(invite, ["same"] * 4))
    assert {(each.status_code, each.text) for each in answers} == {(201, answers[0].text)}
    assert len(gm.get("links")["links"]) == 2
    assert invite("other", "nobody").status_code == 400
    assert invite("other").json() != answers[0].json()
    assert invite("k" * 101).status_code == 400


def test_one_link_never_gets_anothers_answer(gm):
    asked = {"json": {"command": "why"}, "headers": {"Idempotency-Key": "k"}}
    assert "zqlurker" in gm.http.post("commands", **asked).text
    assert "zq" not in gm.invite("ana").http.post("commands", **asked).text
