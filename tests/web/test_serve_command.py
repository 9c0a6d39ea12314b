"""`turnwright serve`, as a process."""

import re
import shlex
import subprocess
import sys
from contextlib import contextmanager

import httpx
import pytest

from turnwright.cli.main import main
from turnwright.web.network import listen


@contextmanager
def serving(*arguments):
    """Yields the printed link, and kills the server without warning at the end."""
    launch = [sys.executable, "-c", "from turnwright.cli.main import main; main()", "serve"]
    with subprocess.Popen([*launch, *arguments, "--port", "0"], stdout=subprocess.PIPE) as process:
        try:
            link = re.search(r"http://\S+", process.stdout.readline().decode())[0]
            with httpx.Client(base_url=link, trust_env=False, timeout=60) as client:
                client.output = process.stdout
                yield client
        finally:
            process.kill()


def test_a_killed_server_comes_back_with_its_game_and_its_link(tmp_path):
    save = str(tmp_path / "ford.turnwright")
    with serving("ambush", "--seed", "3", "--save", save) as first:
        assert first.base_url.host == "127.0.0.1"
        played = first.post("api/commands", json={"command": "dodge"}).json()
    with serving(save) as second:
        assert second.base_url.path == first.base_url.path
        assert played["ok"] and second.get("api/table").json()["state"] == played["state"]


def test_a_busy_port_is_reported_and_leaves_no_save(tmp_path, capsys):
    with listen(0, lan=False) as taken, pytest.raises(SystemExit):
        main(
            [
                "serve",
                "ambush",
                "--save",
                str(tmp_path / "a"),
                "--port",
                str(taken.getsockname()[1]),
            ]
        )
    assert "Pick another with --port" in capsys.readouterr().err
    assert not (tmp_path / "a").exists()


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["ambsh"], 'Did you mean "ambush"?'),
        (["--save", "a"], "need an encounter"),
        (["ambush", "--url", "table.example/x"], "with no path"),
    ],
)
def test_misuse_is_explained(arguments, said, capsys):
    with pytest.raises(SystemExit) as stopped:
        main(["serve", *arguments, "--port", "0"])
    assert stopped.value.code
    assert said in " ".join(capsys.readouterr().err.replace("│", " ").split())


def test_the_command_for_going_on_names_the_latest_game_and_its_port(tmp_path, monkeypatch):
    monkeypatch.setenv("TURNWRIGHT_HOME", str(tmp_path / "our games"))
    with serving("ambush") as first:
        first.post("api/games", json={"example": "dragon"}).raise_for_status()
        title = first.get("api/game").json()["title"]
        said = (line.decode() for line in first.output if b"To go on later" in line)
        next(said)
        _, _, save, *flags = shlex.split(next(said).partition("later: ")[2])
    assert flags == ["--port", str(first.base_url.port)]
    with serving(save) as second:
        assert second.base_url.path == first.base_url.path
        assert second.get("api/game").json()["title"] == title
