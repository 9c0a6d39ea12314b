"""Tokens, roles, Host, Origin, limits, and the files that a request can never reach."""

import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed, InvalidStatus

from turnwright.web import guard
from turnwright.web.network import listen
from turnwright.web.routes import updates

OPEN_TO_PLAYERS = {
    "table",
    "game",
    "picture",
    "commands",
    "actions",
    "preview",
    "completions",
    "log",
    "story",
    "numbers",
    "questions",
    "portraits/x",
    "creatures/x/picture",
}


def routes(gm):
    for path, methods in gm.get("openapi.json")["paths"].items():
        for method in methods:
            yield method, re.sub(r"{\w+}", "x", path).removeprefix("/api/")


def closing_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        while True:
            socket.recv(30)
    return closed.value.rcvd.code


def test_it_listens_on_loopback_unless_asked():
    with listen(0, lan=False) as socket:
        assert socket.getsockname()[0] == "127.0.0.1"


def test_nothing_is_served_without_a_token(server, gm):
    paths = [("get", ""), ("get", "static/main.js"), ("get", "api/openapi.json")]
    paths += [(method, f"api/{path}") for method, path in routes(gm)]
    for prefix in ("", f"{gm.token[:-1]}/", "%C3%A9/"):
        for method, path in paths:
            answer = gm.http.request(method, f"{server.site.local}/{prefix}{path}")
            assert answer.status_code == 401, (prefix, path)
    with pytest.raises(InvalidStatus):
        server.client("wrong").listen()


def test_the_page_comes_under_a_strict_policy(gm):
    page = gm.http.get(gm.url.rstrip("/"), follow_redirects=True)
    policy = page.headers["content-security-policy"]
    assert "<title>Turnwright</title>" in page.text
    assert "default-src 'none'" in policy and "unsafe" not in policy
    assert page.headers["referrer-policy"] == "no-referrer"


@pytest.mark.parametrize("role", ["player", "screen"])
def test_every_other_route_is_the_game_masters(gm, role):
    other = gm.invite(*(["ana"] if role == "player" else []), role=role)
    closed = [(method, path) for method, path in routes(gm) if path not in OPEN_TO_PLAYERS]
    assert len(closed) > 10
    for method, path in closed:
        assert other.http.request(method, path).status_code == 403, path


def test_a_link_commands_only_its_own_creatures(gm):
    bo, screen = gm.invite("bo"), gm.invite(role="screen")
    before = gm.get("table")
    for command in ("ana dodge", "gm set bo hp 99", "gm force bo dodge", "undo", "rule yes"):
        assert bo.send(command)["error"]["code"] == "not-allowed"
    assert screen.http.post("commands", json={"command": "ana dodge"}).status_code == 403
    for who in ("ana", "orc", "gm"):
        assert bo.http.get("actions", params={"who": who}).status_code == 400
    assert gm.get("table") == before


@pytest.mark.parametrize(
    ("site", "host", "status"),
    [
        ({}, "localhost:1234", 200),
        ({}, "[::1]:1234", 200),
        ({}, "elsewhere.example", 403),
        ({}, "localhost.elsewhere.example", 403),
        ({}, "192.168.1.5", 403),
        ({}, "[", 403),
        ({"lan": True}, "192.168.1.5:8765", 200),
        ({"lan": True}, "elsewhere.example", 403),
        ({"url": "https://table.example"}, "table.example", 200),
    ],
)
def test_host_header(serve, site, host, status):
    assert serve(**site).gm.http.get("table", headers={"Host": host}).status_code == status


def test_origin_header(server, gm):
    for origin in ("http://elsewhere.example", "null", "http://127.0.0.1"):
        sent = gm.http.post("commands", json={"command": "ana dodge"}, headers={"Origin": origin})
        assert sent.json()["error"]["code"] == "wrong-origin"
        with pytest.raises(InvalidStatus):
            gm.listen(origin=origin)
    assert gm.listen(origin=server.site.local).update()["state"]["creatures"]["ana"]["budget"][
        "action"
    ]


def test_a_revoked_link_is_shut_out_at_once_and_after_a_restart(server, gm):
    ana, bo = gm.invite("ana"), gm.invite("bo")
    socket = ana.listen()
    assert gm.http.delete(f"links/{ana.id}").status_code == 204
    assert closing_code(socket) == updates.REVOKED
    assert ana.http.get("table").status_code == 401
    server.restart()
    assert server.client(ana.token).http.get("table").status_code == 401
    assert server.client(bo.token).get("table")["plays"] == ["bo"]
    assert server.gm.token == gm.token


def test_an_older_game_does_not_bring_a_revoked_link_back(gm):
    ana = gm.invite("ana")
    (first,) = gm.get("games")["recent"]
    gm.http.post("games", json={"example": "ambush"}).raise_for_status()
    gm.http.delete(f"links/{ana.id}").raise_for_status()
    gm.http.post("games", json={"save": first["id"]}).raise_for_status()
    assert ana.http.get("table").status_code == 401


def test_the_game_masters_link_can_be_replaced_but_not_lost(gm):
    assert gm.http.delete(f"links/{gm.id}").status_code == 400
    fresh = gm.invite(role="gm")
    fresh.http.delete(f"links/{gm.id}").raise_for_status()
    assert (gm.http.get("table").status_code, fresh.get("table")["role"]) == (401, "gm")


def test_a_save_holds_no_token(server, gm):
    ana = gm.invite("ana")
    saved = server.room.game.path.read_bytes()
    assert ana.token.encode() not in saved and gm.token.encode() not in saved


def test_sizes_are_limited(gm, monkeypatch):
    ana = gm.invite("ana")
    assert ana.http.post("commands", json={"command": "x" * guard.PLAYER_BYTES}).status_code == 413
    assert ana.http.post("commands", content=iter([b"{}"])).status_code == 411
    monkeypatch.setattr(guard, "UPLOAD_BYTES", 100)
    assert gm.http.post("uploads/map?name=a.txt", content=b"." * 100).status_code == 200
    assert gm.http.post("uploads/map?name=a.txt", content=b"." * 101).status_code == 413
    socket = ana.listen()
    socket.send("x" * 2000)
    assert closing_code(socket) == 1009


def test_one_links_haste_does_not_slow_another(gm, monkeypatch):
    ana, bo = gm.invite("ana"), gm.invite("bo")
    monkeypatch.setattr(guard, "BURST", 3)
    monkeypatch.setattr(guard, "REQUESTS_A_SECOND", 0)
    assert [ana.http.get("table").status_code for _ in range(4)] == [200, 200, 200, 429]
    socket = bo.listen()
    for _ in range(4):
        socket.send("ping")
    assert closing_code(socket) == updates.MISUSED
    assert bo.get("table")["role"] == "player"


def test_a_link_has_only_so_many_sockets(gm, monkeypatch):
    monkeypatch.setattr(updates, "SOCKETS_A_LINK", 1)
    gm.listen()
    with pytest.raises(InvalidStatus):
        gm.listen()


def test_no_request_reads_a_file(serve, encounter, tmp_path, monkeypatch):
    """Each file is valid, so the request would succeed if it were read."""
    files = {
        "rules.yaml": "extends: psr",
        "map.txt": "........\n" * 4,
        "party.csv": "name,hp,ac\nZed,12,12\n",
        "fight.yaml": json.dumps(encounter()),
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    server = serve(tmp_path / "fight.yaml")
    gm, before = server.gm, server.gm.get("table")
    for folder in ("", f"{tmp_path.as_posix()}/"):
        for change in (
            {"rules": f"{folder}rules.yaml"},
            {"rules": {"extends": f"{folder}rules.yaml"}},
            {"map": {"file": f"{folder}map.txt"}},
            {"creatures": {"zed": {"from": {"file": f"{folder}party.csv"}}}, "order": ["zed"]},
        ):
            for path in ("games", "setup/check", "setup/file"):
                sent = gm.http.post(path, json={"encounter": encounter() | change})
                assert sent.status_code == 422, (path, change)
        for command in (
            f'gm spawn zed from "{folder}party.csv"',
            f"gm spawn zed {{from: {{file: {folder}party.csv}}}}",
        ):
            assert "no file can be named" in gm.send(command)["error"]["message"].lower()
            assert gm.http.post("preview", json={"command": command}).json()["refusal"]
        assert gm.http.post("games", json={"example": f"{folder}fight.yaml"}).status_code == 404
    assert gm.http.post("games", json={"save": str(server.room.game.path)}).status_code == 404
    assert gm.http.get(f"{gm.url}static/%2e%2e/app.py").status_code == 404
    assert gm.get("table") == before


def test_bad_input_gets_a_reason_and_never_a_fault(gm, encounter, monkeypatch):
    monkeypatch.setattr(guard, "BURST", 10_000)
    words = st.text(st.characters(), max_size=8) | st.sampled_from(["psr", "ana", "\ud800", "."])
    leaves = st.none() | st.booleans() | st.integers() | st.floats() | words
    data = st.recursive(leaves, lambda x: st.lists(x) | st.dictionaries(words, x), max_leaves=4)
    broken = st.builds(
        lambda key, value: {"encounter": encounter() | {key: value}},
        st.sampled_from(list(encounter())),
        data,
    )
    keys = st.sampled_from(["command", "prompt", "key", "role", "creatures", "example", "save"])
    requests = st.tuples(st.sampled_from(["setup/check", "setup/file"]), broken) | st.tuples(
        st.sampled_from([path for method, path in routes(gm) if method == "post"]),
        data | st.dictionaries(keys, words | data, max_size=2),
    )

    @settings(max_examples=60)
    @given(requests)
    def check(request):
        path, body = request
        kind = {"Content-Type": "application/json"}
        answer = gm.http.post(f"{path}?name=a.json", content=json.dumps(body), headers=kind)
        assert answer.status_code < 500
        assert answer.is_success or answer.json()["error"]["message"]

    check()


def test_a_player_gets_no_numbers_of_another_side(gm):
    ana = gm.invite("ana")
    assert "sword" in ana.http.get("numbers", params={"who": "ana"}).text
    for who in ("orc", "zqlurker"):
        assert "sword" not in ana.http.get("numbers", params={"who": who}).text
