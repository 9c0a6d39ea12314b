"""Playing, listening and setting up, through HTTP and the WebSocket."""

import io
import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import segno

import turnwright
from turnwright.web import shapes

PNG = b"\x89PNG\r\n\x1a\n" + bytes(20)
ROSTER = b"name,hp,ac\nZed,12,13\nYara,9,11\n"


def test_answers_have_the_shapes_that_openapi_promises(gm):
    ask = {"command": "ana attack orc"}
    for shape, answer in (
        (shapes.Update, gm.get("table")),
        (shapes.About, gm.get("game")),
        (shapes.Offer, gm.get("actions", who="ana")),
        (shapes.Outlook, gm.http.post("preview", json=ask).json()),
        (shapes.Reply, gm.send(**ask)),
        (shapes.Log, gm.get("log")),
    ):
        shape.model_validate(answer, extra="forbid")
        assert shape.__name__ in gm.get("openapi.json")["components"]["schemas"]


def test_a_preview_shows_the_way_and_only_the_game_master_sees_odds(gm):
    ana = gm.invite("ana")
    move = ana.http.post("preview", json={"command": "ana move to 0,1"}).json()
    assert (move["feet"], move["path"]) == (5, [[0, 1]])
    assert move["provokes"] == [{"square": [1, 1], "who": ["orc"]}]
    attack = {"command": "ana attack orc"}
    assert ana.http.post("preview", json=attack).json()["odds"] is None
    (roll,) = gm.http.post("preview", json=attack).json()["odds"]["rolls"].values()
    assert roll["success"]["value"] == 0.8  # +5 against 10.


def test_a_command_sent_twice_acts_once(gm):
    prompt = gm.get("table")["prompt"]["id"]
    assert gm.send("end", prompt=prompt)["prompt"]["who"] == ["bo"]
    assert gm.send("end", prompt=prompt)["error"]["code"] == "stale"
    first, second = (gm.send("gm damage ana 3", key="click") for _ in range(2))
    assert second == first | {"repeated": True}
    assert second["state"]["creatures"]["ana"]["hp"] == 37


def test_why_explains_a_players_last_refusal(gm):
    bo = gm.invite("bo")
    refusal = bo.send("bo dodge")["error"]
    assert bo.send("why")["events"][0]["text"] == refusal["message"]


def test_fifty_listeners_see_each_of_many_simultaneous_commands(gm):
    links = [gm, gm.invite("ana"), gm.invite("bo"), gm.invite(role="screen")]
    sockets = [links[n % 4].listen() for n in range(50)]
    for socket in sockets:
        socket.update()
    with ThreadPoolExecutor(20) as pool:
        replies = list(pool.map(gm.send, ["gm damage ana 1"] * 20))
    assert all(reply["ok"] for reply in replies)
    for socket in sockets:
        seen = [socket.update()["state"]["creatures"]["ana"]["hp"] for _ in range(20)]
        assert seen == list(range(39, 19, -1))


def test_a_secret_command_sends_a_player_nothing_at_all(gm):
    socket = gm.invite("ana").listen()
    socket.update()
    gm.do('gm note "soon"', "gm set zqlurker at 7,0", "gm set orc hp 50", "undo", "ana dodge")
    assert "dodging" in socket.update()["state"]["creatures"]["ana"]["conditions"]


def test_two_games_that_differ_only_in_secrets_send_a_player_the_same_bytes(serve, encounter):
    def received(secret, number):
        gm = serve(encounter(secret=secret, number=number)).gm
        ana = gm.invite("ana")
        for who, command in (
            (ana, "ana attack zqlurker"),
            (ana, "ana attack orc"),
            (ana, "why"),
            (gm, f"gm set {secret}lurker at 7,0"),
            (ana, "ana end"),
            (gm, "undo"),
        ):
            who.send(command)
            for path in ("table", "game", "log", "actions?who=ana", "completions?line=ana+attack+"):
                ana.get(path)
            ana.http.post("preview", json={"command": "ana move to 7,2"})
        return ana.received.replace(gm.get("game")["id"].encode(), b"")

    assert received("zq", 7717) == received("xxw", 12)


def test_a_link_follows_a_rename_but_never_joins_another_side(gm):
    ana = gm.invite("ana")
    gm.do('gm rename ana "Anabel"')
    assert ana.get("table")["plays"] == ["anabel"]
    gm.do("undo", "gm set ana side foes")
    assert ana.get("table")["game"] is None
    assert b"7717" not in ana.received


def test_phones_keep_their_links_from_one_fight_to_the_next(gm):
    ana, orc = gm.invite("ana"), gm.invite("orc")
    socket = ana.listen()
    first = socket.update()["game"]
    gm.do("gm damage ana 7")
    socket.update()
    gm.http.post("games", json={"example": "ambush", "party": True}).raise_for_status()
    update = socket.update()
    assert update["game"] != first
    assert update["state"]["creatures"]["ana"]["hp"] == 33
    assert orc.http.get("table").status_code == 401


def test_what_a_terminal_does_to_the_save_reaches_the_browsers(server, gm):
    socket = gm.listen()
    socket.update()
    with turnwright.resume(server.room.game.path) as game:
        game.do("ana end")
    assert socket.update()["prompt"]["who"] == ["bo"]


def test_a_qr_code_holds_the_players_link_at_the_shared_address(serve, encounter):
    gm = serve(encounter(), url="https://table.example").gm
    ana = gm.invite("ana")
    code = segno.make(f"https://table.example/{ana.token}/", error="m")
    code.save(drawn := io.BytesIO(), "svg", light="#fff", omitsize=True)
    assert gm.http.get(f"links/{ana.id}/qr.svg").content == drawn.getvalue()


def test_with_no_game_every_example_is_on_offer(serve):
    gm = serve().gm
    assert gm.get("table")["game"] is None
    assert gm.http.post("commands", json={"command": "undo"}).json()["error"]["code"] == "no-game"
    offered = gm.get("games")
    assert {"psr", "fourslot", "threat", "systemrpg", "srd5"} <= set(offered["rules"])
    for name, data in offered["examples"].items():
        assert gm.http.post("setup/check", json={"encounter": data}).status_code == 200, name
    gm.http.post("games", json={"example": "ambush", "dice": "party"}).raise_for_status()
    assert gm.get("table")["prompt"]["kind"] == "roll"


def test_an_uploaded_creature_can_arrive_in_mid_fight(gm):
    upload = gm.http.post("uploads/creatures?name=party.csv", content=ROSTER).json()
    assert list(upload["creatures"]) == ["zed", "yara"]
    reply = gm.do(f'gm spawn yara from {upload["id"]} "yara"')
    assert reply["state"]["creatures"]["yara"]["stats"]["defense"] == 11


def test_an_uploaded_picture_is_kept_in_the_save(server, gm, encounter):
    upload = gm.http.post("uploads/map?name=cave.png", content=PNG).json()
    gm.http.post("games", json={"encounter": encounter(fog=False), "picture": upload["picture"]})
    server.restart()
    picture = server.gm.invite("ana").http.get("picture")
    assert (picture.content, picture.headers["content-type"]) == (PNG, "image/png")


@pytest.mark.parametrize("rows", [["#......+", "........", "..~~....", "........"], None])
def test_a_downloaded_encounter_plays_as_it_was_set_up(gm, encounter, tmp_path, rows):
    uvtt = {"resolution": {"map_size": {"x": 8, "y": 4}, "map_origin": {"x": 0, "y": 0}}}
    read = gm.http.post("uploads/map?name=a.dd2vtt", content=json.dumps(uvtt)).json()
    data = encounter(map=rows or {"data": read["map"]}, title="Ça: yes # no")
    (tmp_path / "a.yaml").write_bytes(gm.http.post("setup/file", json={"encounter": data}).content)
    from_file, direct = (turnwright.open(each, seed=1) for each in (tmp_path / "a.yaml", data))
    assert (from_file.title, from_file.map, from_file.state) == (
        data["title"],
        direct.map,
        direct.state,
    )


def test_a_mistake_in_an_upload_names_its_place(gm):
    answer = gm.http.post("uploads/map?name=cave.txt", content=b"....\n..?.\n")
    assert answer.json()["error"]["message"].startswith("cave.txt:2: unknown map symbol")


def test_the_example_in_the_manual(gm, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    manual = (Path(__file__).parents[2] / "docs" / "http.md").read_text(encoding="utf-8")
    exec(manual.split("```python")[1].split("```")[0], names := {})
    assert names["end_the_turn"](gm.url) == "It is Bo's turn."


def test_null_in_an_upload_takes_a_rule_out_and_a_misspelt_spell_is_a_mistake(server):
    gm = server.gm
    text = "extends: srd5\nactions:\n  dodge: null\n  dash:\n"
    rules = gm.http.post("uploads/yaml?name=mine.yaml", content=text).json()
    creatures = {"ana": {"hp": 5, "side": "PC"}, "orc": {"hp": 5}}
    encounter = {"rules": rules, "creatures": creatures, "order": list(creatures)}
    game = turnwright.open(encounter)
    assert (game.check("ana dash"), game.check("ana dodge").code) == (None, "unknown")
    creatures["ana"]["spells"] = {"firebolt": {}}
    refused = gm.http.post("setup/check", json={"encounter": encounter})
    assert refused.is_client_error and "fire-bolt" in refused.text
