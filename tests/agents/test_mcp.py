"""`turnwright mcp`, through the SDK's own client."""

import asyncio
import json
import os
import subprocess
import sys

import pytest
from hiding import play_with_hiding
from mcp import Client, StdioServerParameters
from tabletop import FIELD, fighter

import turnwright
from turnwright.agents.server import build_server
from turnwright.cli.main import main
from turnwright.language.files.folders import saves_folder
from turnwright.saves.folder import SUFFIX

ENCOUNTER = {
    "title": "Cellar",
    "rules": "psr",
    "map": FIELD,
    "order": ["ana", "orc", "lurker"],
    "creatures": {
        "ana": fighter("party", (1, 1)),
        "orc": fighter("foes", (2, 1), hp=777),
        "lurker": fighter("foes", (9, 6), hidden=True),
    },
}
LAUNCH = "from turnwright.cli.main import main; main()"


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "cellar.json"
    path.write_text(json.dumps(ENCOUNTER), encoding="utf-8")
    return path


def over_stdio(*arguments, **keys):
    words = ["-c", LAUNCH, "mcp", *map(str, arguments)]
    server = StdioServerParameters(command=sys.executable, args=words, env=dict(os.environ))
    return Client(server, **keys)


async def call(client, tool, failing=False, **arguments):
    result = await client.call_tool(tool, arguments)
    text = result.content[0].text
    assert result.is_error == failing, text
    return text


def test_a_narrator_runs_a_fight_that_is_saved(file):
    async def narrate():
        async with over_stdio(file, "--dice", "manual") as client:
            tools = {tool.name: tool for tool in (await client.list_tools()).tools}
            assert set(tools) == {"look", "do", "options", "explain", "log", "wait"}
            assert "narrator" in client.instructions
            board = await call(client, "look")
            assert "hp 777/777" in board and "lurker" in board
            assert "ana attack orc with sword" in await call(client, "options", action="attack")
            assert "Roll 1d20" in await call(client, "do", command="ana attack orc")
            await call(client, "do", command="roll 15")
            hit = await call(client, "do", command="roll 4")
            assert "hp 770/777" in hit and "lurker" not in hit
            assert "+5" in await call(client, "explain", topic="why")
            refusal = await call(client, "do", failing=True, command="ana dodge")
            assert "Refused (no-budget" in refusal and "ana can: end, move" in refusal
            far = await call(client, "do", failing=True, command="ana move to 15,7")
            assert "Legal instead: ana move to " in far
            spawn = f'gm spawn spy from "{file.name}"'
            assert "no file can be named" in (await call(client, "do", True, command=spawn)).lower()

    asyncio.run(narrate())
    (save,) = saves_folder().glob(f"cellar*{SUFFIX}")
    with turnwright.resume(save) as game:
        assert game.creature("orc").hp == 770


def test_a_player_sees_and_does_only_their_part_of_a_shared_save(file, tmp_path):
    save = tmp_path / "shared.tw"

    async def play():
        async with over_stdio(file, "--resume", save, "--as", "ana", mode="legacy") as client:
            heard = [client.instructions]
            heard += [await call(client, tool) for tool in ("look", "options", "log", "explain")]
            heard.append(await call(client, "look", creature="orc"))
            for command in ("orc end", "gm set ana hp 1", "undo", "rule yes", "ana attack lurk"):
                heard.append(await call(client, "do", failing=True, command=command))
            heard.append(await call(client, "look", failing=True, creature="lurk"))
            heard.append(await call(client, "do", command="ana end"))
            waiting = asyncio.create_task(call(client, "wait"))
            with turnwright.resume(save) as narrator:
                for command in ("gm set lurker hp 3", "orc dodge", "orc end"):
                    narrator.do(command)
            heard.append(await waiting)
            assert "Orc is dodging." in heard[-1] and "It is Ana's turn" in heard[-1]
            assert not [text for text in heard if "lurker" in text.lower() or "777" in text]
        async with over_stdio(file, "--resume", save, "--as", "ana") as client:
            assert "Round 2. Order" in await call(client, "look")

    asyncio.run(play())


def test_a_command_for_a_game_that_has_moved_on_is_refused_with_the_news():
    game = turnwright.open(ENCOUNTER, seed=1)

    async def play():
        async with Client(build_server(game, game.view("ana"))) as client:
            await call(client, "look")
            game.do("gm set lurker hp 3")  # A secret edit does not show, even as staleness.
            await call(client, "do", command="ana move to 1,2")
            game.do("gm add ana prone")
            stale = await call(client, "do", failing=True, command="ana dodge")
            assert "stale" in stale and "prone" in stale
            assert "dodging" in await call(client, "do", command="ana dodge")
            game.undo()
            assert "Taken back" in await call(client, "look")

    asyncio.run(play())


def test_bad_arguments_are_explained_and_change_nothing():
    game = turnwright.open(ENCOUNTER, seed=1)
    before = game.state

    async def fumble():
        async with Client(build_server(game, game)) as client:
            for command in ("", '"', "x" * 100_000, "\x1b[2J", "ana attack \ud7ff"):
                text = await call(client, "do", failing=True, command=command)
                assert text.startswith("Refused") and "\x1b" not in text and len(text) < 1000
            assert "attack" in await call(client, "options", failing=True, action="atack")
            assert "dodge" in await call(client, "explain", failing=True, topic="dodeg")
            assert "last" in await call(client, "log", failing=True, last=-1)

    asyncio.run(fumble())
    assert game.state == before


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "name an encounter"),
        (["ambush", "--save", "x.tw", "--no-save"], "not allowed with"),
        (["ambush", "--save", "x.tw", "--as", "anna"], "ana"),
        (["--resume", "x.tw"], "no such save"),
        (["--resume", "x.tw", "--bot", "foes"], "keeps its own"),
    ],
)
def test_bad_flags_are_explained_and_leave_no_file(arguments, cause, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(SystemExit) as stopped:
        main(["mcp", *arguments])
    printed = capsys.readouterr()
    assert stopped.value.code and cause in printed.err
    assert not printed.out and not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("extra", "code"), [("mcp", LAUNCH), ("pettingzoo", "import turnwright.agents.environment")]
)
def test_without_its_extra_each_says_what_to_install(extra, code):
    program = f"import sys; sys.modules[{extra!r}] = None; {code}"
    command = [sys.executable, "-c", program, "mcp", "ambush"]
    done = subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL)
    assert done.returncode == 1
    assert f'pip install "turnwright[{extra}]"' in done.stderr
    assert extra != "mcp" or "Traceback" not in done.stderr


def test_no_hidden_name_is_told_to_a_player_and_hiding_takes_nothing_back():
    game = turnwright.open("tavern", seed=3)
    given = []

    async def play():
        async with Client(build_server(game, game.view("ana"))) as client:
            await call(client, "look")
            for secret in play_with_hiding(game, 3, 30, lambda c: (given.append(c), game.reply(c))):
                heard = [await call(client, tool) for tool in ("look", "options", "log")]
                heard.append(await call(client, "explain", topic="why"))
                assert not secret.search(" ".join(heard))
                assert "Taken back" not in heard[0] or given[-1] == "undo"

    asyncio.run(play())
