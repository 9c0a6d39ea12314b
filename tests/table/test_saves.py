"""Nothing lost: kills, full disks, damage, and two processes."""

import os
import random
import runpy
import sqlite3
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path, PurePosixPath, PureWindowsPath

import pytest

import turnwright
from turnwright.language.files.writing import Output
from turnwright.saves.folder import new_save_path, recent_saves
from turnwright.saves.history import History, uri_of

BENCHMARK = Path(__file__).parents[2] / "benchmarks" / "trust.py"
posix_only = pytest.mark.skipif(os.name != "posix", reason="uses POSIX limits and permissions")


@pytest.fixture
def save(game, tmp_path):
    game.save(tmp_path / "game")
    for command in ("ana dodge", "ana end", "orc attack bo"):
        game.do(command)
    return game.path


def test_every_acknowledged_command_outlives_a_kill(tmp_path):
    kill_once = runpy.run_path(str(BENCHMARK))["kill_once"]
    for seed in range(3):
        assert kill_once(tmp_path / str(seed), random.Random(seed)) is not None


def test_a_kill_while_a_save_is_being_made_leaves_none(tmp_path):
    script = "import os, sys, turnwright; os.link = lambda *_: os._exit(9); "
    script += "turnwright.open('ambush', save=sys.argv[1])"
    assert subprocess.run([sys.executable, "-c", script, tmp_path / "game"]).returncode == 9
    assert not (tmp_path / "game").exists()
    assert recent_saves(folder=tmp_path) == []
    turnwright.open("ambush", save=tmp_path / "game").close()


def test_a_disk_with_no_links_still_saves_and_never_overwrites(game, tmp_path, monkeypatch):
    def refuse(*_):
        raise PermissionError

    monkeypatch.setattr(os, "link", refuse)
    game.save(tmp_path / "game")
    with pytest.raises(turnwright.SaveError, match="never overwritten"):
        game.save(tmp_path / "game")
    with turnwright.resume(tmp_path / "game") as resumed:
        assert resumed.state == game.state


def test_no_file_is_overwritten(game, tmp_path):
    (tmp_path / "notes").write_text("mine")
    with pytest.raises(turnwright.SaveError, match="never overwritten"):
        game.save(tmp_path / "notes")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


@posix_only
def test_a_full_disk_leaves_the_game_as_it_was(game, save, tmp_path):
    import resource

    before, usual = game.reply(), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (5000, usual[1]))
    try:
        reply = game.reply("gm spawn rat hp 2")
        with pytest.raises(turnwright.SaveError, match="disk is full"):
            game.save(tmp_path / "other")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    assert reply["error"]["code"] == "not-saved"
    assert "disk is full" in reply["error"]["message"]
    assert game.reply() == before
    game.do("gm spawn bat hp 3")
    assert list(tmp_path.iterdir()) == [save]
    with turnwright.resume(save) as resumed:
        assert resumed.reply() == game.reply()


@posix_only
def test_a_read_only_folder_leaves_the_game_as_it_was(game):
    with tempfile.TemporaryDirectory() as name:
        folder, user = Path(name), os.geteuid()
        game.save(folder / "game")
        before = game.reply()
        folder.chmod(0o555)
        os.seteuid(user or 65534)  # Root may write anywhere.
        try:
            reply = game.reply("ana end")
            with pytest.raises(turnwright.SaveError, match="cannot be saved"):
                game.save(folder / "other")
        finally:
            os.seteuid(user)
            folder.chmod(0o755)
        assert "read-only" in reply["error"]["message"]
        assert game.reply() == before
        game.do("ana end")


def test_a_damaged_save_is_refused_or_right_and_is_never_touched(game, save, tmp_path):
    whole, rng, broken = save.read_bytes(), random.Random(1), tmp_path / "broken"
    expected = game.reply(), game.export("jsonl", narrator=True)
    variants = [b"", b"not a save", whole[:100], whole[: len(whole) // 2], whole[:-1000]]
    used = [at for at, byte in enumerate(whole) if byte]
    for at in rng.sample(used, 25) + rng.sample(used[:900], 25):
        variants.append(whole[:at] + bytes([whole[at] ^ 1 << rng.randrange(8)]) + whole[at + 1 :])
    refused = 0
    for data in variants:
        broken.write_bytes(data)
        try:
            with turnwright.resume(broken) as resumed:
                assert (resumed.reply(), resumed.export("jsonl", narrator=True)) == expected
        except turnwright.SaveError as error:
            refused += str(broken) in str(error)
        assert broken.read_bytes() == data
    assert refused > len(variants) / 2


def test_a_save_from_a_newer_release_is_refused_and_not_touched(save):
    with closing(sqlite3.connect(save)) as db:
        db.execute("PRAGMA user_version = 99")
    before = save.read_bytes()
    with pytest.raises(turnwright.SaveError, match="newer Turnwright"):
        turnwright.resume(save)
    assert save.read_bytes() == before


def another_process_can_write(path):
    script = "import sqlite3, sys; sqlite3.connect(sys.argv[1], 0).execute('BEGIN IMMEDIATE')"
    ran = subprocess.run([sys.executable, "-c", script, path], capture_output=True, text=True)
    assert ran.returncode == 0 or "locked" in ran.stderr
    return ran.returncode == 0


def test_looking_at_a_save_on_another_thread_keeps_a_second_writer_out(save):
    def look():
        assert [each.path for each in recent_saves(folder=save.parent)] == [save]
        turnwright.resume(save).close()
        with pytest.raises(FileExistsError):
            Output(save, "log")

    with closing(History.open(save)) as history, history.writing(), ThreadPoolExecutor() as pool:
        pool.submit(look).result()
        assert not another_process_can_write(save)
    assert another_process_can_write(save)


def kill_in_mid_commit(path):
    """Leave a hot journal, and a header that counts more pages than the file has."""
    script = """if True:
        import os, sqlite3, sys
        db = sqlite3.connect(sys.argv[1])
        db.execute("PRAGMA cache_size = 1")
        db.execute("INSERT INTO sources VALUES (999, zeroblob(500000))")
        os._exit(0)"""
    subprocess.run([sys.executable, "-c", script, path], check=True)
    data = path.read_bytes()
    path.write_bytes(data[:28] + (9999).to_bytes(4) + data[32:])


def test_a_save_killed_in_mid_commit_is_mended(game, save):
    expected = game.reply()
    game.close()
    kill_in_mid_commit(save)
    with turnwright.resume(save) as resumed:
        assert resumed.reply() == expected


def test_a_strangers_database_is_left_as_it_is(tmp_path):
    with closing(sqlite3.connect(path := tmp_path / "other.db")) as db:
        db.execute("CREATE TABLE sources (a, b)")
    kill_in_mid_commit(path)
    before = {each: each.read_bytes() for each in tmp_path.iterdir()}
    with pytest.raises(turnwright.SaveError, match="not a save"):
        turnwright.resume(path)
    assert len(before) == 2
    assert {each: each.read_bytes() for each in tmp_path.iterdir()} == before


@pytest.mark.parametrize("ending", ["-journal", "-wal"])
def test_notes_named_like_a_journal_are_not_deleted(game, save, tmp_path, ending):
    notes = [tmp_path / f"{name}{ending}" for name in (save.name, "next")]
    for path in notes:
        path.write_text("Day one: we set out.")
    for attempt in (lambda: turnwright.resume(save), lambda: game.do("orc end"), game.log):
        with pytest.raises(turnwright.SaveError, match=f"game{ending}"):
            attempt()
    with pytest.raises(turnwright.SaveError, match=f"next{ending}"):
        turnwright.open("ambush", save=tmp_path / "next")
    assert [path.read_text() for path in notes] == ["Day one: we set out."] * 2


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"\\nas\games\my game"), "file:////nas/games/my%20game"),
        (PureWindowsPath(r"C:\Zoë\a#1"), "file:///C:/Zo%C3%AB/a%231"),
        (PurePosixPath("/home/50%?"), "file:///home/50%25%3F"),
    ],
)
def test_a_path_becomes_a_uri_with_no_host(path, uri):
    assert uri_of(path) == uri


def test_a_second_process_catches_up_and_its_old_prompt_is_stale(game, save):
    with turnwright.resume(save) as other:
        old = other.prompt.id
        game.do("gm spawn rat hp 2")
        assert other.reply("orc end", old)["error"]["code"] == "stale"
        other.do("gm spawn bat hp 3")
        assert game.refresh()
        assert game.reply() == other.reply()
        assert {"rat", "bat"} < set(game.state["creatures"])


def test_two_processes_writing_at_once_lose_nothing(game, save):
    script = "import sys, turnwright; game = turnwright.resume(sys.argv[1]); print(flush=True)\n"
    script += "for n in range(30): game.do(f'gm give bo gem{n}')"
    with subprocess.Popen([sys.executable, "-c", script, save], stdout=subprocess.PIPE) as other:
        other.stdout.readline()
        for n in range(30):
            game.do(f"gm give ana coin{n}")
    assert other.returncode == 0
    with turnwright.resume(save) as resumed:
        assert len(resumed.creature("ana").items) == len(resumed.creature("bo").items) == 31


def test_a_save_outlives_its_rules_and_its_encounter(tmp_path):
    (tmp_path / "house.yaml").write_text("extends: psr\nstats: {speed: 45}")
    creatures = "{ana: {side: party, hp: 5}, orc: {hp: 5}}"
    (tmp_path / "fight.yaml").write_text(f"rules: house.yaml\ncreatures: {creatures}")
    turnwright.open(tmp_path / "fight.yaml", save=tmp_path / "game").close()
    for path in tmp_path.glob("*.yaml"):
        path.unlink()
    with turnwright.resume(tmp_path / "game") as resumed:
        assert resumed.creature("ana").stats["speed"] == 45


def test_undo_and_redo_outlive_the_process(game, save):
    after = game.state
    game.undo()
    with turnwright.resume(save) as resumed:
        resumed.redo()
        assert resumed.state == after


def test_recent_saves_come_latest_first_without_the_damaged(game, tmp_path, monkeypatch):
    monkeypatch.setenv("TURNWRIGHT_HOME", str(tmp_path))
    assert recent_saves() == []
    paths = []
    for when in (2e9, 1e9):
        paths.append(new_save_path("../A title?"))
        game.save(paths[-1])
        os.utime(paths[-1], (when, when))
    new_save_path("").write_text("junk")
    assert [(s.path, s.title, s.round) for s in recent_saves()] == [
        (path, game.title, 1) for path in paths
    ]
    assert {path.parent for path in paths} == {tmp_path / "saves"}


@pytest.mark.parametrize("players", [None, ("ana",)])
def test_a_command_sent_twice_with_its_prompt_id_happens_once(game, players):
    view = game if players is None else game.view(*players)
    asked = view.prompt.id
    view.do("ana move to 0,1" if players else "gm damage ana 1", asked)
    once = game.state
    assert view.reply("ana say hello", asked)["error"]["code"] == "stale"
    assert view.reply(f"@{asked} ana say hello")["error"]["code"] == "stale"
    assert game.state == once
    game.undo()
    assert view.prompt.id != asked
    assert view.reply(f"@{view.prompt.id} ana end")["ok"]
