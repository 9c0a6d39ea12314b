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
