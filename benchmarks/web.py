"""How soon 50 clients on loopback see each update, and whether simultaneous commands are lost.

    python benchmarks/web.py [--clients 50] [--commands 100]

It starts `turnwright serve` on a free loopback port, with a save in a temporary folder. Each
client has a link of its own. An update's time runs from sending the command to the last client
having decoded it; the clients share one process, so their own decoding counts too.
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
from pathlib import Path

import httpx
import psutil
from websockets.asyncio.client import connect

from turnwright.build import BUILD

MOST_SECONDS = 180
PLAYERS = FOES = 6


def encounter():
    fighter = {
        "hp": 5000,
        "defense": 12,
        "attacks": {"bow": {"bonus": 4, "damage": "1d6", "range": 150}},
    }
    sides = {"hero": {"side": "party", "count": PLAYERS}, "orc": {"count": FOES}}
    creatures = {name: fighter | own for name, own in sides.items()}
    return {"rules": "psr", "map": ["." * 20] * 12, "creatures": creatures}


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


async def one_at_a_time(gm, sockets, prompt, commands):
    """A fight: each creature shoots and ends its turn."""
    times = []
    for n in range(commands):
        who = prompt["who"][0]
        target = "orc1" if who.startswith("hero") else "hero1"
        start = time.perf_counter()
        reply, *updates = await asyncio.gather(
            send(gm, f"{who} end" if n % 2 else f"{who} attack {target}"), *map(receive, sockets)
        )
        times.append(1000 * (time.perf_counter() - start))
        prompt = reply["prompt"]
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
        times = await one_at_a_time(gm, sockets, first["prompt"], commands)
        cpu = 1000 * (sum(server.cpu_times()[:2]) - before) / commands
        missed, seconds = await all_at_once(gm, sockets)
    print(f"{clients} clients, {PLAYERS + FOES} creatures, {commands} commands, {BUILD} build")
    print(
        f"until the last client has it: median {statistics.median(times):.0f} ms, "
        f"95th percentile {times[int(0.95 * (commands - 1))]:.0f} ms, worst {times[-1]:.0f} ms"
    )
    print(f"the server's CPU time: {cpu:.1f} ms a command")
    print(f"{clients} commands at once: all done in {seconds:.2f} s, {missed} updates missed")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--clients", type=int, choices=range(2, 101), default=50, metavar="2..100")
    parser.add_argument(
        "--commands", type=int, choices=range(1, 201), default=100, metavar="1..200"
    )
    flags = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "fight.json")
        path.write_text(json.dumps(encounter()), encoding="utf-8")
        launch = [sys.executable, "-c", "from turnwright.cli.main import main; main()", "serve"]
        with subprocess.Popen(
            [*launch, path, "--port", "0", "--seed", "1"],
            stdout=subprocess.PIPE,
            env=os.environ | {"TURNWRIGHT_HOME": folder},
        ) as server:
            try:
                link = re.search(r"http://\S+", server.stdout.readline().decode())[0]
                asyncio.run(
                    measure(link, psutil.Process(server.pid), flags.clients, flags.commands)
                )
            finally:
                server.terminate()


if __name__ == "__main__":
    main()
