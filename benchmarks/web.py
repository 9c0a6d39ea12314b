"""How soon 50 clients on loopback see each update, and whether simultaneous commands are lost.

    python benchmarks/web.py [--clients 50] [--commands 100] [--against PYTHON]

It starts `turnwright serve` on a free loopback port, with a save in a temporary folder. Each
client has a link of its own. An update's time runs from sending the command to the last client
having decoded it; the clients share one process, so their own decoding counts too.

Fog is on, in a dungeon of rooms. `--against` takes turns with the version that another Python
has installed, and gives the ratio. One that has no fog plays the same fight without it.
"""

import argparse
import asyncio
import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import AsyncExitStack
from itertools import chain
from pathlib import Path

import httpx
import psutil
from websockets.asyncio.client import connect

MOST_SECONDS = 180
PLAYERS = FOES = 6
ROUNDS = 3
LAUNCH = """from turnwright.build import BUILD
from turnwright.cli.main import main
print(BUILD)
main()"""


def encounter():
    fighter = {
        "hp": 5000,
        "defense": 12,
        "attacks": {"bow": {"bonus": 4, "damage": "1d6", "range": 150}},
    }
    creatures = {
        f"{name}{n + 1}": fighter | {"side": side, "at": [column, 2 + n]}
        for name, side, column, count in (("hero", "party", 2, PLAYERS), ("orc", "foes", 9, FOES))
        for n in range(count)
    }
    # Nine rooms with open doorways, so that a step changes what is in sight.
    rows = [
        "".join(
            "#" if (x % 13 == 0 and y % 10 not in (4, 5)) or (y % 10 == 0 and x % 13 != 6) else "."
            for x in range(40)
        )
        for y in range(31)
    ]
    return {"rules": "psr", "map": rows, "creatures": creatures}


async def receive(socket):
    return json.loads(await socket.recv())


async def seat_everyone(stack, gm, link, clients):
    """The game master, a shared screen, and players who take the heroes in turn."""
    base, token = link.rstrip("/").rsplit("/", 1)
    heroes = [{"role": "player", "creatures": [f"hero{n % PLAYERS + 1}"]} for n in range(clients)]
    tokens = [token]
    for role in [{"role": "screen"}, *heroes][: clients - 1]:
        tokens.append((await gm.post("links", json=role)).raise_for_status().json()["token"])
    address = f"ws{base.removeprefix('http')}/{{}}/api/updates"
    return [await stack.enter_async_context(connect(address.format(t), proxy=None)) for t in tokens]


async def send(gm, command):
    reply = (await gm.post("commands", json={"command": command})).raise_for_status().json()
    assert reply["ok"], reply["error"]
    return reply


async def one_at_a_time(gm, sockets, first, commands):
    """A fight: each creature steps, shoots and ends its turn."""
    times, prompt, state = [], first["prompt"], first["state"]
    for n in range(commands):
        who = prompt["who"][0]
        target = "orc1" if who.startswith("hero") else "hero1"
        x, y = state["creatures"][who]["at"]
        command = (f"move to {x ^ 1},{y}", f"attack {target}", "end")[n % 3]
        start = time.perf_counter()
        reply, *updates = await asyncio.gather(send(gm, f"{who} {command}"), *map(receive, sockets))
        times.append(1000 * (time.perf_counter() - start))
        prompt, state = reply["prompt"], reply["state"]
        assert all(update["prompt"]["who"] == prompt["who"] for update in updates)
    return sorted(times)


async def all_at_once(gm, sockets):
    """As many commands as clients. Returns how many updates were missed, and the time."""
    hp, count = (await gm.get("table")).json()["state"]["creatures"]["hero2"]["hp"], len(sockets)

    async def missed(socket):
        seen = set()
        while hp - count not in seen:
            seen.add((await receive(socket))["state"]["creatures"]["hero2"]["hp"])
        return count - len(seen)

    start = time.perf_counter()
    sending = asyncio.gather(*(send(gm, "gm damage hero2 1") for _ in range(count)))
    _, *misses = await asyncio.gather(sending, *map(missed, sockets))
    return sum(misses), time.perf_counter() - start


async def measure(link, server, clients, commands):
    async with asyncio.timeout(MOST_SECONDS), AsyncExitStack() as stack:
        client = httpx.AsyncClient(base_url=f"{link}api/", trust_env=False, timeout=MOST_SECONDS)
        gm = await stack.enter_async_context(client)
        sockets = await seat_everyone(stack, gm, link, clients)
        first, *_ = await asyncio.gather(*map(receive, sockets))
        before = sum(server.cpu_times()[:2])
        times = await one_at_a_time(gm, sockets, first, commands)
        cpu = 1000 * (sum(server.cpu_times()[:2]) - before) / commands
        missed, seconds = await all_at_once(gm, sockets)
    return times, cpu, missed, seconds


def run(python, clients, commands):
    """One server's figures, and its build."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "fight.json")
        path.write_text(json.dumps(encounter()), encoding="utf-8")
        with subprocess.Popen(
            [python, "-c", LAUNCH, "serve", path, "--port", "0", "--seed", "1"],
            stdout=subprocess.PIPE,
            env=os.environ | {"TURNWRIGHT_HOME": folder},
        ) as server:
            try:
                build = server.stdout.readline().decode().strip()
                link = re.search(r"http://\S+", server.stdout.readline().decode())[0]
                figures = measure(link, psutil.Process(server.pid), clients, commands)
                return build, *asyncio.run(figures)
            finally:
                server.terminate()


def report(name, runs, clients):
    """Returns the median time and the server's CPU time."""
    builds, times, cpu, missed, seconds = zip(*runs, strict=True)
    times = sorted(chain(*times))
    print(f"{name}, {builds[0]} build")
    print(
        f"  until the last client has it: median {statistics.median(times):.0f} ms, "
        f"95th percentile {times[int(0.95 * (len(times) - 1))]:.0f} ms, worst {times[-1]:.0f} ms"
    )
    print(f"  the server's CPU time: {statistics.mean(cpu):.1f} ms a command")
    print(
        f"  {clients} commands at once: done in {max(seconds):.2f} s, {sum(missed)} updates missed"
    )
    return statistics.median(times), statistics.mean(cpu)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--clients", type=int, choices=range(2, 101), default=50, metavar="2..100")
    parser.add_argument(
        "--commands", type=int, choices=range(1, 201), default=100, metavar="1..200"
    )
    parser.add_argument("--against", metavar="PYTHON", help="one that has another version")
    flags = parser.parse_args()
    runs = {None: []} | ({flags.against: []} if flags.against else {})
    for _ in range(ROUNDS if flags.against else 1):
        for python, done in runs.items():
            done.append(run(python or sys.executable, flags.clients, flags.commands))
    print(f"{flags.clients} clients, {PLAYERS + FOES} creatures, {flags.commands} commands")
    own, *others = (report(name or "This version", x, flags.clients) for name, x in runs.items())
    for median, cpu in others:
        print(f"Ratio: {own[0] / median:.2f} for the median, {own[1] / cpu:.2f} for CPU time")


if __name__ == "__main__":
    main()
