"""Drafts on the server: no edit loses work, and what is set up is what is played."""

import io
import json
import random
import zipfile

import pytest
from PIL import Image

import turnwright
from turnwright.authoring.checking import check_file
from turnwright.encounters import bundled_examples
from turnwright.web.room import Room

WALLED = ["." * 16, *("......" + row for row in ["#" * 10, *["#........#"] * 3, "#" * 10])]


def png():
    Image.new("RGB", (40, 20), "teal").save(picture := io.BytesIO(), "png")
    return picture.getvalue()


class Draft:
    def __init__(self, gm, **origin):
        self.gm = gm
        self.id = gm.http.post("drafts", json=origin).raise_for_status().json()["id"]
        self.sheet = gm.get(f"drafts/{self.id}")

    def send(self, *edits, **more):
        return self.gm.http.post(f"drafts/{self.id}/edits", json={"edits": edits, **more})

    def do(self, do, stroke="", **keys):
        answer = self.send({"do": do, **keys}, stroke=stroke)
        assert answer.is_success, answer.text
        self.sheet = answer.json()
        return self.sheet

    def set(self, path, value, **more):
        return self.do("set", path=path.split("."), value=value, **more)

    def remove(self, path):
        return self.do("remove", path=path.split("."))

    def add(self, called, **creature):
        return self.do("add", name=called, creature=creature)["added"]

    @property
    def encounter(self):
        return self.sheet["encounter"]

    @property
    def mistakes(self):
        return {".".join(map(str, x["path"])): x["text"] for x in self.sheet["mistakes"]}

    def start(self):
        answer = self.gm.http.post(f"drafts/{self.id}/game", json={})
        assert answer.is_success, answer.text
        return self.gm.get("table")["state"]


def upload(gm, files, kind="files"):
    parts = [("files", (name, content)) for name, content in files.items()]
    answer = gm.http.post(f"uploads/{kind}", params={"name": next(iter(files))}, files=parts)
    assert answer.is_success, answer.text
    return answer.json()["id"]


def opened(gm, encounter):
    text = encounter if isinstance(encounter, str) else json.dumps(encounter)
    return Draft(gm, upload=upload(gm, {"fight.yaml": text}))


@pytest.fixture
def gm(serve):
    return serve().gm


@pytest.fixture
def draft(gm):
    return Draft(gm)


@pytest.mark.parametrize("example", bundled_examples())
def test_an_example_is_carried_whole(gm, example, tmp_path):
    draft = Draft(gm, example=example)
    assert draft.mistakes == {}
    assert gm.get(f"drafts/{draft.id}/forms")["shapes"]["creature"]
    (tmp_path / "copy.yaml").write_bytes(gm.http.get(f"drafts/{draft.id}/file").content)
    copy, original = (turnwright.open(each, seed=1) for each in (tmp_path / "copy.yaml", example))
    assert (copy.state, copy.map) == (original.state, original.map)


def test_a_draft_and_its_steps_outlast_the_server(serve):
    server = serve()
    draft = Draft(server.gm)
    for title in ("F", "Fo", "Ford"):
        draft.set("title", title, stroke="typing")
    draft.add("Wolf", monster="wolf")
    server.stop()
    server.__init__(Room())
    draft.gm = server.gm
    assert [each["name"] for each in server.gm.get("kept")["drafts"]] == ["Ford"]
    assert draft.do("undo")["encounter"]["creatures"] == {}
    assert "title" not in draft.do("undo")["encounter"]
    assert not draft.sheet["undo"]
    draft.do("redo")
    assert list(draft.do("redo")["cast"]) == ["wolf"]


def test_edits_that_are_sent_twice_are_done_once_and_refused_ones_not_at_all(draft):
    wolf = {"do": "add", "name": "Wolf", "creature": {"monster": "wolf"}}
    for _ in range(2):
        assert list(draft.send(wolf, key="k").json()["cast"]) == ["wolf"]
    assert draft.send(wolf, {"do": "rules", "id": "chess"}).status_code == 404
    assert list(draft.gm.get(f"drafts/{draft.id}")["cast"]) == ["wolf"]


def test_rules_can_be_changed_and_mistaken_without_loss(gm, draft):
    draft.do("rules", id="psr")
    draft.set("options.danger", True)
    draft.do("rules-files", id=upload(gm, {"mine.yaml": "extends: psr\ntitle: Mine\n"}))
    assert draft.encounter["options"] == {"danger": True}
    faulty = upload(gm, {"bad.yaml": "extends: psr\nactions:\n  hop: {cost: actoin}\n"})
    message = draft.send({"do": "rules-files", "id": faulty}).json()["error"]["message"]
    assert message.startswith("bad.yaml:3:15: error:") and "hop: {cost: actoin}" in message
    assert gm.get(f"drafts/{draft.id}/forms")["title"] == "Mine"
    assert "options" not in draft.do("rules", id="threat")["encounter"]
    assert draft.do("rules", id="psr")["encounter"]["options"] == {"danger": True}


def test_rules_of_several_files_and_a_picture_survive_a_download(gm, draft, tmp_path):
    files = {
        "mine/index.yaml": "extends: psr\nchapters: [more/hops]\nshelves: [shelf]\n",
        "mine/more/hops.yaml": "actions:\n  hop: {cost: action}\n",
        "mine/shelf/beasts.yaml": "creatures:\n  toad: {hp: 3}\n",
        "mine/notes.txt": "Not a part of it.",
    }
    draft.do("rules-files", id=upload(gm, files))
    draft.do("map-file", id=upload(gm, {"cave.png": png()}))
    draft.add("Toad", monster="toad")
    content = gm.http.get(f"drafts/{draft.id}/file").content
    assert draft.sheet["download"] == "encounter.zip"
    assert len(zipfile.ZipFile(io.BytesIO(content)).namelist()) == 5
    (tmp_path / "toad.zip").write_bytes(content)
    assert check_file(str(tmp_path / "toad.zip")).errors == []
    sent = gm.http.post("uploads/files?name=encounter.zip", content=content).json()["id"]
    again = Draft(gm, upload=sent)
    assert (again.encounter, again.sheet["map"]["height"]) == (draft.encounter, 10)
    again.start()
    gm.do("toad hop")
    assert gm.http.get("picture").content == png()


def test_an_upload_can_name_only_the_files_that_came_with_it(gm, tmp_path, monkeypatch):
    (tmp_path / "near.yaml").write_text("extends: psr\n", encoding="utf-8")
    (tmp_path / "near.csv").write_text("name,hp\nZed,3\n", encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    for folder in ("", f"{tmp_path.as_posix()}/", f"../{tmp_path.name}/"):
        for change in (
            {"rules": f"{folder}near.yaml"},
            {"rules": {"extends": f"{folder}near.yaml"}},
            {"map": {"file": f"{folder}near.csv"}},
            {"creatures": {"zed": {"from": f"{folder}near.csv"}}},
        ):
            text = json.dumps({"rules": "psr", "creatures": {}} | change)
            sent = upload(gm, {"fight.yaml": text, "other.txt": ""})
            assert gm.http.post("drafts", json={"upload": sent}).status_code == 422, change
        for key in ("extends", "chapters", "shelves"):
            sent = upload(gm, {"mine.yaml": f"{key}: ['{folder}near.yaml']"})
            assert Draft(gm).send({"do": "rules-files", "id": sent}).status_code == 422


def test_an_encounter_opens_with_the_files_that_it_names(gm):
    fight = "rules: house/mine.yaml\nmap: {file: cave.txt}\ncreatures:\n  zed: {from: party.csv}\n"
    files = {"fight.yaml": fight, "mine.yaml": "extends: psr", "cave.txt": "..+\n.w#\n"}
    draft = Draft(gm, upload=upload(gm, files | {"party.csv": "name,hp,ac\nZed,12,14\n"}))
    assert draft.encounter["map"] == {"rows": ["..+", ".w#"]}
    assert draft.start()["creatures"]["zed"]["stats"]["defense"] == 14


def test_a_smaller_map_hides_walls_and_squares_and_a_larger_one_brings_them_back(gm):
    draft = opened(gm, {"rules": "psr", "map": WALLED, "creatures": {"ogre": {"at": [9, 2]}}})
    before = draft.encounter
    draft.do("resize", width=1, height=6)
    draft.do("resize", width=4, height=2)
    assert "at" not in draft.encounter["creatures"]["ogre"]
    assert draft.do("resize", width=16, height=6)["encounter"] == before


def test_two_wolves_are_numbered_and_keep_their_places_in_the_order(gm):
    cast = {"ana": {"hp": 9, "side": "party", "next-to": "Wolf"}, "wolf": None}
    draft = opened(gm, {"rules": "srd5", "map": WALLED, "order": "Wolf, Ana", "creatures": cast})
    draft.add("Wolf", monster="wolf")
    draft.do("place", token="wolf2", at=[9, 3])
    assert [each["name"] for each in draft.sheet["cast"].values()] == ["Ana", "Wolf 1", "Wolf 2"]
    assert draft.encounter["order"] == ["wolf1", "ana", "wolf2"]
    draft.remove("creatures.wolf1")
    assert "next-to" not in draft.encounter["creatures"]["ana"]
    state = draft.start()
    assert (state["order"], state["creatures"]["wolf2"]["at"]) == (["ana", "wolf2"], [9, 3])


def test_one_of_a_group_can_be_placed_apart(gm):
    cast = {"rat": {"name": "Rat", "hp": 2, "count": 3, "at": [1, 1]}}
    draft = opened(gm, {"rules": "psr", "map": WALLED, "order": ["rat"], "creatures": cast})
    before = {name: each["at"] for name, each in draft.sheet["tokens"].items()}
    draft.do("place", token="rat2", at=[9, 3])
    state = draft.start()
    assert {x: c["at"] for x, c in state["creatures"].items()} == before | {"rat2": [9, 3]}
    assert [c["name"] for c in state["creatures"].values()] == ["Rat 1", "Rat 2", "Rat 3"]


def test_removing_an_attack_mends_the_multiattack(draft):
    draft.add("Troll", monster="troll")
    things = draft.remove("creatures.troll.attacks.bite")["cast"]["troll"]["things"]
    assert things["abilities"]["multiattack"]["sequence"] == ["claw", "claw"]
    things = draft.remove("creatures.troll.attacks.claw")["cast"]["troll"]["things"]
    assert (things["attacks"], "multiattack" in things["abilities"]) == ({}, False)
    assert draft.mistakes == {}


def test_a_character_keeps_what_its_class_picked_when_more_is_added(draft):
    draft.add("Cleric", side="party", level=3, **{"class": "cleric"})
    had = draft.sheet["cast"]["cleric"]["things"]
    draft.set("creatures.cleric.spells.fire-bolt", {})
    draft.set("creatures.cleric.attacks.mace.damage", "1d8")
    draft.remove("creatures.cleric.spells.bless")
    has = draft.sheet["cast"]["cleric"]["things"]
    assert has["spells"].keys() == had["spells"].keys() - {"bless"} | {"fire-bolt"}
    assert has["attacks"].keys() == had["attacks"].keys()
    assert has["attacks"]["mace"]["type"] == "bludgeoning"
    draft.set("creatures.cleric.name", "Sister Ilse")
    assert draft.start()["creatures"]["sister-ilse"]["name"] == "Sister Ilse"


def test_mistakes_are_at_their_keys_and_the_rest_still_shows(gm):
    text = "rules: srd5\nmap: [..., ...]\ncreatures:\n  ana: {hp: 5, at: [1, 1], spells: }\n  bo:\n"
    draft = opened(gm, text)
    draft.set("creatures.ana.attacks.club.damage", "1d")
    draft.set("creatures.ana.max-hp", "lots")
    assert "creatures.ana.max-hp" in draft.mistakes
    assert draft.mistakes["creatures.bo.hp"].startswith("It needs hit points.")
    draft.set("creatures.ana.max-hp", None)
    assert set(draft.mistakes) == {"creatures.ana.attacks.club.damage", "creatures.bo.hp"}
    assert (draft.sheet["tokens"]["ana"]["at"], draft.sheet["ready"]) == ([1, 1], False)
    assert gm.http.post(f"drafts/{draft.id}/game", json={}).status_code == 422


def test_imports_are_kept_and_each_creature_keeps_its_own_warnings(serve):
    server = serve()
    rosters = {f"{x}.csv": f"name,hp,weapon,damage\n{x},9,Sling,1d4\n" for x in ("Ana", "Bo")}
    upload(server.gm, rosters, "creatures")
    server.stop()
    server.__init__(Room())
    (kept,) = server.gm.get("kept")["imports"]
    draft = Draft(server.gm)
    for name, each in kept["creatures"].items():
        draft.add(each["name"], **{"from": {"file": kept["id"], "name": name}})
    assert [x["path"] for x in draft.sheet["warnings"]] == [["creatures", x] for x in ("ana", "bo")]
    assert len(draft.remove("creatures.ana")["warnings"]) == 1


def test_a_party_is_kept_when_it_starts_and_follows_its_levels(gm, draft):
    draft.add("Fighter", side="party", **{"class": "fighter"})
    draft.set("creatures.fighter.name", "Brom")
    draft.add("Wolf", monster="wolf")
    draft.start()
    (party,) = gm.get("kept")["parties"]
    second = Draft(gm)
    assert list(second.do("party", id=party["id"])["cast"]) == ["brom"]
    second.set("creatures.brom.level", 2)
    second.start()
    (party,) = gm.get("kept")["parties"]
    assert (party["name"], party["members"]["brom"]["level"]) == ("Brom", 2)


@pytest.mark.parametrize("foe", [{"at": [8, 3]}, {"at": [14, 2]}])
@pytest.mark.parametrize("source", ["present", "save"])
def test_a_party_that_is_brought_along_stands_inside_the_walls(server, foe, source):
    gm = server.gm
    gm.do("gm damage ana 7")
    draft = opened(gm, {"rules": "psr", "map": WALLED, "creatures": {"goblin": foe}})
    draft.do("bring", id=source if source == "present" else gm.get("games")["recent"][0]["id"])
    for name in draft.sheet["brought"]:
        x, y = draft.sheet["tokens"][name]["at"]
        assert 7 <= x <= 14 and 2 <= y <= 4
    draft.do("place", token="bo", at=[11, 4])
    party = draft.start()["creatures"]
    assert (party["bo"]["at"], party["ana"]["hp"]) == ([11, 4], 33)
    assert party["ana"]["at"] == draft.sheet["tokens"]["ana"]["at"]


def test_no_edit_faults_and_undo_takes_every_one_back(gm):
    rng, draft = random.Random(20), Draft(gm, example="barrow")
    before = draft.encounter
    values = [None, 0, -3, 2, True, "", "rat", "1d", [], ["ana"], [[]], {}, {"a": {}}, {"a": None}]

    def paths(data, path=()):
        inside = data.items() if isinstance(data, dict) else ()
        for key, value in enumerate(data) if isinstance(data, list) else inside:
            yield [*path, key]
            yield from paths(value, (*path, key))

    for _ in range(80):
        path = rng.choice([*paths(draft.encounter), ["map"], ["order"], ["initiative"]])
        name = rng.choice([*draft.sheet["cast"], "nobody"])
        edit = rng.choice(
            [
                *[{"do": "set", "path": path, "value": rng.choice(values)}] * 4,
                {"do": "remove", "path": path},
                {"do": rng.choice(["copy", "separate"]), "name": name},
                {"do": "place", "token": name, "at": [1, 1]},
                {"do": "resize", "width": 3, "height": 3},
            ]
        )
        answer = draft.send(edit)
        assert answer.status_code < 500, edit
        draft.sheet = answer.json() if answer.is_success else draft.sheet
    assert gm.http.get(f"drafts/{draft.id}/file").is_success
    assert draft.send(*[{"do": "undo"}] * 80).json()["encounter"] == before


def test_a_creature_is_not_put_in_a_wall_or_on_another(gm):
    cast = {"ana": {"hp": 5, "at": [1, 1]}, "bo": {"hp": 5, "at": [2, 1]}}
    draft = opened(gm, {"rules": "psr", "map": WALLED, "creatures": cast})
    for token, at in (("ana", [6, 1]), ("ana", [2, 1]), ("bo", [1, 1])):
        assert draft.send({"do": "place", "token": token, "at": at}).status_code == 409
    assert not gm.get(f"drafts/{draft.id}")["undo"]


def test_one_who_has_been_named_gives_up_its_kind(draft):
    draft.add("Wolf", monster="wolf")
    draft.set("creatures.wolf.name", "Fang")
    draft.add("Wolf", monster="wolf")
    draft.do("copy", name="fang")
    assert [each["name"] for each in draft.sheet["cast"].values()] == ["Fang 1", "Wolf", "Fang 2"]


@pytest.mark.parametrize(("level", "styles"), [(5, 1), (10, 2)])
def test_a_class_offers_each_pick_that_its_level_has(draft, level, styles):
    draft.add("Fighter", level=level, **{"class": "fighter"})
    picked = [x for each in draft.sheet["cast"]["fighter"]["choices"] for x in each["picked"]]
    assert len(picked) == len(set(picked)) == styles


def test_a_party_does_not_change_the_rules_that_it_is_added_to(gm, draft):
    draft.add("Ana", side="party", hp=9)
    party = gm.http.post(f"drafts/{draft.id}/party").json()["id"]
    other = Draft(gm)
    other.do("rules", id="psr")
    assert other.do("party", id=party)["encounter"]["rules"] == "psr"
    assert Draft(gm, party=party).encounter == other.encounter | {"rules": "srd5"}


def test_a_renamed_attack_keeps_its_numbers_and_its_place(draft):
    draft.add("Troll", monster="troll")
    draft.add("Fighter", **{"class": "fighter"})
    before = draft.sheet["cast"]
    draft.do("rename", path=["creatures", "troll", "attacks", "claw"], name="Talon")
    draft.do("rename", path=["creatures", "fighter", "attacks", "longsword"], name="Old faithful")
    troll, fighter = draft.sheet["cast"].values()
    assert troll["things"]["abilities"]["multiattack"]["sequence"] == ["bite", "talon", "talon"]
    assert troll["things"]["attacks"]["talon"] == before["troll"]["things"]["attacks"]["claw"]
    assert next(iter(fighter["told"]["attacks"].items())) == (
        "old-faithful",
        before["fighter"]["told"]["attacks"]["longsword"],
    )


def test_placing_one_moves_nobody_else(gm):
    cast = {"knight": {}, "wolf": {}, "goblin": {}}
    draft = opened(gm, {"rules": "psr", "map": ["." * 12] * 8, "creatures": cast})
    before = {name: each["at"] for name, each in draft.sheet["tokens"].items()}
    after = draft.do("place", token="wolf", at=[0, 0])["tokens"]
    assert {name: each["at"] for name, each in after.items()} == before | {"wolf": [0, 0]}


def test_rules_with_a_faulty_creature_are_refused(gm, draft):
    sent = upload(gm, {"mine.yaml": "extends: psr\ncreatures:\n  toad: {hp: many}\n"})
    refusal = draft.send({"do": "rules-files", "id": sent}).json()["error"]["message"]
    assert refusal.startswith("mine.yaml:3:")


@pytest.mark.parametrize("content", [b"Goblin: small: sly\n\tAC 15", b"\x89PNG\0\1\2" * 40])
def test_a_file_that_is_no_encounter_is_named_as_that(gm, content):
    answer = gm.http.post("drafts", json={"upload": upload(gm, {"notes.txt": content})})
    assert answer.json()["error"]["message"].startswith("notes.txt is not an encounter")
