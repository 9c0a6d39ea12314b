"""No command replaces a file that is not its own earlier output."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

import turnwright
from turnwright import lab

posix_only = pytest.mark.skipif(os.name != "posix", reason="uses POSIX links and limits")
QUICK = "-n 3 --workers 1"
SIMULATE = f"simulate ambush {QUICK} --csv"
TABLES = [
    SIMULATE,
    f"compare ambush ana.hp=9 {QUICK} --csv",
    f"sweep ambush ana.name=A,B ana.hp=5,6 {QUICK} --csv",
    "odds apothecary ana attack thug --csv",
]
REPLACING = [*TABLES, f"simulate ambush {QUICK} --report", "log game -o", "log game --json -o"]
CREATING = ["new encounter", "play ambush --save", "mcp ambush --save"]
ROSTER = "Name,Side,HP\nAna,party,12\n"


@pytest.fixture
def write(run, tmp_path, monkeypatch):
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")
    turnwright.open("ambush", save="game").close()
    return lambda command, path: run(*command.split(), path)


def files():
    return {path: path.read_bytes() for path in Path().iterdir()}


@pytest.mark.parametrize("command", REPLACING + CREATING)
def test_no_roster_or_save_is_replaced(write, command):
    Path("party.csv").write_text(ROSTER)
    turnwright.open("ambush", save="old.turnwright").close()
    before = files()
    for name in ("party.csv", "old.turnwright"):
        ran = write(command.replace("-n 3", "-n 1000000000"), name)
        assert (ran.status, ran.out) == (1, "")
        assert name in ran.err
    assert files() == before


@pytest.mark.parametrize("command", REPLACING)
def test_a_rerun_replaces_its_own_output_until_that_is_edited(write, command):
    for _ in range(2):
        assert write(command, "out").status == 0
    assert set(files()) == {Path("game"), Path("out")}
    edited = Path("out").read_bytes().replace(b"a", b"e", 1)
    Path("out").write_bytes(edited)
    assert "not overwritten" in write(command, "out").err
    assert Path("out").read_bytes() == edited


@pytest.mark.parametrize("command", TABLES)
def test_no_table_can_be_read_as_a_roster_until_it_is_made_one(write, command):
    """This is why an output needs no comparing with the files that are read."""
    write(command, "out.csv")
    assert "no creature found" in write("import", "out.csv").err
    Path("out.csv").write_text(ROSTER)
    assert write(command, "out.csv").status == 1


def test_another_commands_output_is_kept(write):
    write(TABLES[2], "out.csv")
    before = files()
    assert "output of simulate --csv" in write(SIMULATE, "out.csv").err
    assert files() == before


def test_two_flags_cannot_name_one_file(write):
    assert "both write" in write(f"{SIMULATE} out --report", "../work/out").err
    assert not Path("out").exists()


def test_a_file_that_appears_during_the_work_is_kept(write, monkeypatch):
    def simulate(*arguments, real=lab.simulate, **keywords):
        Path("out.csv").write_text(ROSTER)
        return real(*arguments, **keywords)

    monkeypatch.setattr(lab, "simulate", simulate)
    ran = write(SIMULATE, "out.csv")
    assert (ran.status, Path("out.csv").read_text()) == (1, ROSTER)
    assert "won by" in ran.out


def test_python_keeps_the_same_rule(write):
    result, before = lab.simulate("ambush", fights=3, workers=1), files()
    with pytest.raises(FileExistsError, match="not overwritten"):
        result.report("game")
    assert files() == before
    Path("out.html").touch()  # As a temporary file is made.
    result.report("out.html")
    assert write(f"simulate ambush {QUICK} --report", "out.html").status == 0


@posix_only
def test_a_link_is_followed_and_stays_a_link(write):
    Path("to-save").symlink_to("game")
    Path("latest").symlink_to("out.csv")
    Path("loop").symlink_to("loop")
    assert [write(SIMULATE, name).status for name in ("to-save", "loop", "latest")] == [1, 1, 0]
    Path("out.csv").chmod(0o640)
    assert write(SIMULATE, "latest").status == 0
    assert Path("latest").is_symlink()
    assert Path("out.csv").stat().st_mode & 0o777 == 0o640


@posix_only
def test_a_pipe_is_written_to(write):
    command = [sys.executable, "-c", "from turnwright.cli.main import main; main()"]
    ran = subprocess.run([*command, "log", "game", "-o", "/dev/stdout"], capture_output=True)
    assert ran.stdout.startswith(b"# Ambush")


@posix_only
def test_a_full_disk_leaves_the_earlier_output_whole(write):
    import resource

    write(SIMULATE, "out.csv")
    before, usual = files(), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, usual[1]))
    try:
        ran = write(SIMULATE, "out.csv")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    assert "out.csv cannot be written" in ran.err
    assert files() == before
