"""No hidden name reaches a player's link, whenever the creature was hidden."""

import json

from hiding import play_with_hiding


def test_no_hidden_name_is_sent_to_a_player(serve):
    server = serve("tavern")
    ana = server.gm.invite("ana")
    for secret in play_with_hiding(server.room.game, 1, 25, server.gm.send):
        server.sent[ana.token].clear()
        for path in ("table", "game", "log", "actions?who=ana", "completions?line=ana+attack+"):
            ana.get(path)
        ana.send("why")
        update = ana.listen()
        sent = json.dumps(update.update()) + server.gm.http.get("log.md").text
        update.close()
        assert not secret.search(sent + ana.received.decode())


def test_the_log_holds_secrets_only_when_asked_to(gm):
    assert "zq" not in gm.http.get("log.md").text.partition("\n")[2]
    assert "zqbriefing" in gm.http.get("log.md?narrator=true").text


def test_traffic_is_the_same_whatever_lies_beyond_a_door(serve):
    heard = []
    for beyond, lurkers in (("....", 1), ("#w+*", 3)):
        cast = {"ana": {"side": "party", "hp": 9, "at": [1, 1]}}
        cast["lurker"] = {"hp": 9, "at": [5, 1], "count": lurkers}
        rows = [f"...#{beyond}", "...+....", "...#...."]
        gm = serve({"rules": "srd5", "map": rows, "order": list(cast), "creatures": cast}).gm
        ana = gm.invite("ana")
        socket = ana.listen()
        updates = [socket.update()]
        gm.do("gm add lurker1 prone" if lurkers > 1 else 'gm note "Nothing."')
        gm.send("gm door 6,0")
        replies = [ana.send(line) for line in ("move to 6,1", "move to 2,1")]
        updates.append(socket.update())
        asked = [ana.get("actions", who="ana"), ana.get("game")["map"], ana.get("log")]
        heard.append([[update | {"game": ""} for update in updates], replies, asked])
        assert gm.get("seen")["map"] == updates[-1]["map"]
        assert ana.http.get("seen").status_code == 403
    assert heard[0] == heard[1]
