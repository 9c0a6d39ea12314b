"""Milliseconds for one command and its reply, through Python, JSON lines and MCP.

    python benchmarks/interfaces.py

Each plays the same commands in a saved game, small and large. The terminal's start is timed by
terminal.py, and the browser table by web.py.
"""

import asyncio
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from mcp import Client, StdioServerParameters
from peers import skirmish

import turnwright
from turnwright.build import BUILD

LAUNCH = ["-c", "from turnwright.cli.main import main; main()"]
COMMANDS = ["dodge", "end"] * 30


def timed(times: list[float]) -> Iterator[str]:
    for command in COMMANDS:
        start = time.perf_counter()
        yield command
        times.append(time.perf_counter() - start)


def through_python(file: Path, times: list[float]) -> None:
    with turnwright.open(file, seed=1, save=file.with_suffix(".save")) as game:
        for command in timed(times):
            assert game.reply(command)["ok"]


def through_json_lines(file: Path, times: list[float]) -> None:
    play = [sys.executable, *LAUNCH, "play", str(file), "--json", "--seed", "1"]
    with subprocess.Popen(play, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as child:
        child.stdout.readline()
        for command in timed(times):
            print(command, file=child.stdin, flush=True)
            assert json.loads(child.stdout.readline())["ok"]


def through_mcp(file: Path, times: list[float]) -> None:
    async def play() -> None:
        words = [*LAUNCH, "mcp", str(file), "--seed", "1"]
        server = StdioServerParameters(command=sys.executable, args=words, env=dict(os.environ))
        async with Client(server) as client:
            for command in timed(times):
                assert not (await client.call_tool("do", {"command": command})).is_error

    asyncio.run(play())


def main() -> None:
    print(f"{BUILD} build")
    with tempfile.TemporaryDirectory() as home:
        os.environ["TURNWRIGHT_HOME"] = home
        for creatures in (10, 100):
            file = Path(home, f"{creatures}.json")
            file.write_text(json.dumps(skirmish(creatures=creatures)), encoding="utf-8")
            for way in (through_python, through_json_lines, through_mcp):
                way(file, times := [])
                median, worst = statistics.median(times) * 1000, max(times) * 1000
                label = f"{creatures:3} creatures, {way.__name__}"
                print(f"{label:<34}{median:6.1f} ms, worst {worst:.1f}")


if __name__ == "__main__":
    main()
