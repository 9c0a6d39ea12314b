"""Pictures on tokens: where they come from, where they go, and who gets to see them."""

import random
from base64 import b64encode
from io import BytesIO

import pytest
from PIL import Image

import turnwright
from turnwright.language.files.mistakes import InvalidFile


def png(side=8):
    Image.new("1", (side, side)).save(saved := BytesIO(), "png")
    return saved.getvalue()


def address(data):
    return f"data:image/png;base64,{b64encode(data).decode()}"


def give(client, who, data):
    return client.http.put(f"creatures/{who}/picture", json={"picture": address(data)})


def picture(client, who):
    shown = client.get("table")["state"]["creatures"][who].get("picture")
    return shown and client.http.get(shown.removeprefix("api/")).raise_for_status().content


def test_a_picture_is_saved_undone_and_brought_along(server, encounter):
    give(server.gm.invite("ana"), "ana", png()).raise_for_status()
    server.restart()
    gm = server.gm
    gm.http.delete("creatures/ana/picture").raise_for_status()
    assert picture(gm, "ana") is None
    gm.do("undo", "gm set ana defense 3")
    gm.http.post("games", json={"encounter": encounter(), "party": True}).raise_for_status()
    assert picture(gm, "ana") == png()


def test_a_player_changes_only_its_own(gm):
    ana = gm.invite("ana")
    assert {give(ana, who, png()).status_code for who in ("bo", "zqlurker", "nobody")} == {403}
    assert give(gm.invite(role="screen"), "ana", png()).status_code == 403
    assert give(gm, "ana picture x; bo", png()).status_code == 404


def test_a_hidden_creatures_picture_is_a_secret(gm):
    ana = gm.invite("ana")
    give(gm, "zqlurker", png()).raise_for_status()
    path = gm.get("table")["state"]["creatures"]["zqlurker"]["picture"].removeprefix("api/")
    assert ana.http.get(path).status_code == 404
    gm.do("gm reveal zqlurker")
    assert picture(ana, "zqlurker") == png()


@pytest.mark.parametrize("data", [b"<svg onload=alert(1)>", png()[:40], png(7100)], ids=len)
def test_what_is_no_picture_is_refused(gm, data):
    refused = give(gm, "ana", data)
    assert refused.is_client_error and "picture" in refused.json()["error"]["message"]
    assert picture(gm, "ana") is None


def test_a_file_is_shrunk_into_the_game(serve, tmp_path):
    noise = Image.frombytes("RGBA", (300, 400), random.Random(1).randbytes(480_000))
    noise.save(tmp_path / "wolf.png")
    path = tmp_path / "pack.yaml"
    path.write_text("rules: psr\ncreatures: {wolf: {hp: 5, count: 2, picture: wolf.png}}\n")
    gm = serve(path).gm
    (tmp_path / "wolf.png").unlink()
    small = picture(gm, "wolf2")
    assert Image.open(BytesIO(small)).size == (160, 160) and len(small) <= 12_000
    with pytest.raises(InvalidFile, match=r"pack.yaml:2.*no file \"wolf.png\""):
        turnwright.open(path)
    assert not gm.send(f"gm set wolf1 picture {path}")["ok"]
