"""Whether a game outlives kills, and how replies and saves grow.

    python benchmarks/trust.py [kills] [length] [crowd] [area] [--kills 200] [--commands 10000]

kills   `turnwright play --json` is killed at a random moment. The save must open, and hold every
        command that was answered. One kill in five is aimed at the making of the save.
length  One saved game is played for 10,000 commands. The 200 replies around the 100th are then
        timed in turn with the last 200, in CPU time and on the wall clock, which includes the disk.
crowd   Replies with 200 creatures on a 100 by 100 map, under each rule set, and the peak memory.
area    The same under one rule set, on that map and on one of ten times its area.

Every game has fog, and each creature now and then lays a zone or summons a servant.
"""

import argparse
import json
import random
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import turnwright
from turnwright.build import BUILD

RULES = ["psr", "fourslot", "threat", "systemrpg", "srd5"]
CLOCKS = {"CPU": time.process_time, "wall": time.perf_counter}
HOUND = {"hp": 5, "attacks": {"bite": {"bonus": 3, "damage": "1d4"}}}
STING = {"on": "round-start", "do": [{"damage": 1, "to": "self"}]}
MIST = {"zone": "mist", "obscures": True, "difficult": True, "triggers": [STING], "for": "1 min"}
POWERS = {
    "mist": {"area": "10 ft sphere", "range": 30, "do": [MIST]},
    "call": {"on-self": True, "do": [{"summon": "hound", "for": "1 min"}]},
}
PLAY = "from turnwright.cli.main import main; main()"


def encounter(rules: str, creatures: int, side: int, hp: int) -> dict:
    """Two lines that face each other across the middle of a map with scattered walls."""
    rng = random.Random(1)
    ranks = -(-creatures // 2 // (side // 2))
    clear = range(side // 2 - ranks - 1, side // 2 + ranks + 1)
    rows = [
        "".join("#" if y not in clear and rng.random() < 0.05 else "." for _ in range(side))
        for y in range(side)
    ]
    cast = {}
    for n in range(creatures):
        rank, file = divmod(n // 2, side // 2)
        cast[f"c{n}"] = {
            "side": "foes" if n % 2 else "party",
            "at": [2 * file, side // 2 + (rank if n % 2 else -1 - rank)],
            "hp": hp,
            "attacks": {
                "sword": {"bonus": 5, "damage": "1d8+3"},
                "bow": {"bonus": 4, "damage": "1d6", "range": 80},
            },
            "items": {"potion": {"heal": "2d4"}},
            "spells": POWERS,
        }
    return {
        "rules": {"extends": rules, "creatures": {"hound": HOUND}},
        "map": rows,
        "creatures": cast,
    }


def next_command(reply: dict, rng: random.Random) -> str:
    options = reply["prompt"]["options"]
    power = rng.choice([*POWERS]) if rng.random() < 0.06 else ""
    if fitting := [option for option in options if option.get("item") == power]:
        return rng.choice(fitting)["command"]
    for action in rng.choice([("attack", "end"), ("attack", "move"), ("end",)]):
        if fitting := [option for option in options if option["action"] == action]:
            return rng.choice(fitting)["command"]
    return options[-1]["command"]


def kill_once(folder: Path, rng: random.Random, at_birth: bool = False) -> int | None:
    """How many commands had been answered, or None if no save had been made. Fails on a loss."""
    folder.mkdir()
    save, fight = folder / "game", folder / ".fight.json"
    fight.write_text(json.dumps(encounter("psr", 4, 8, 10**6)))
    arguments = ["play", str(fight), "--json", "--seed", "1", "--save", str(save)]
    sent, answered = [], -1
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    with subprocess.Popen([sys.executable, "-c", PLAY, *arguments], **pipes) as process:
        killer = threading.Timer(rng.uniform(0, 0.004 if at_birth else 0.15), process.kill)
        while at_birth and len(list(folder.iterdir())) < 2 and process.poll() is None:
            time.sleep(0.0002)
        if at_birth:
            killer.start()
        with open(process.stdout.fileno(), "rb", closefd=False) as replies:
            while (line := replies.readline()).endswith(b"\n"):
                answered += 1
                if answered == 0 and not at_birth:
                    killer.start()
                sent.append(next_command(json.loads(line), rng))
                try:
                    process.stdin.write(f"{sent[-1]}\n".encode())
                except OSError:
                    break
    assert killer.ident is not None and process.returncode, "it ended before it was killed"
    if answered < 0 and not save.exists():
        return None
    twin = turnwright.open(fight, seed=1)
    for command in sent[: max(answered, 0)]:
        twin.do(command)
    with turnwright.resume(save) as game:
        if game.prompt.id != twin.prompt.id:  # Saved, but killed before it could answer.
            twin.do(sent[answered])
        assert (game.reply(), game.export("jsonl")) == (twin.reply(), twin.export("jsonl"))
        game.do("gm note alive")
    return max(answered, 0)


def kills(folder: Path, times: int) -> None:
    rng = random.Random(1)
    results = [kill_once(folder / f"kill-{n}", rng, n % 5 == 4) for n in range(times)]
    saved = [answered for answered in results if answered is not None]
    print(
        f"{times} kills: {len(saved)} saves opened, with all {sum(saved)} answered commands; "
        f"{times - len(saved)} came before the save was whole, and left none"
    )


class Player:
    def __init__(self, game: turnwright.Game) -> None:
        self.game, self.reply, self.rng = game, game.reply(), random.Random(1)

    def step(self) -> dict[str, float]:
        """Milliseconds from a command to its reply as JSON, by each clock."""
        command = next_command(self.reply, self.rng)
        start = {name: clock() for name, clock in CLOCKS.items()}
        self.reply = self.game.reply(command)
        json.dumps(self.reply)
        assert self.reply["ok"], self.reply["error"]
        return {name: 1000 * (clock() - start[name]) for name, clock in CLOCKS.items()}


def length(folder: Path, commands: int) -> None:
    fight = encounter("psr", 6, 12, 10**6)
    young, old = (Player(turnwright.open(fight, seed=1, save=folder / name)) for name in "ab")
    for n in range(1, commands - 199):
        old.step()
        if n % (commands // 5) == 0:
            print(f"after {n:>6} commands the save has {old.game.path.stat().st_size:>11,} bytes")
    pairs = [(young.step(), old.step()) for _ in range(200)]
    print(f"after {commands:>6} commands the save has {old.game.path.stat().st_size:>11,} bytes")
    for clock in CLOCKS:
        early, late = (statistics.median(pair[n][clock] for pair in pairs) for n in (0, 1))
        print(f"{clock} ms: command 100 {early:.2f}, the last {late:.2f}; ratio {late / early:.2f}")


def crowd(folder: Path, rules: str, side: int = 100) -> str:
    import resource

    fight, start = encounter(rules, 200, side, 40), time.process_time()
    player = Player(turnwright.open(fight, seed=1, save=tempfile.mkdtemp(dir=folder) + "/game"))
    opened = time.process_time() - start
    times = sorted(player.step()["CPU"] for _ in range(250))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (
        1e6 if sys.platform == "darwin" else 1e3
    )
    return (
        f"{rules:<10} {side} squares a side opens in {opened:.1f} s; CPU ms a reply: "
        f"median {times[125]:.1f}, 95th centile {times[237]:.1f}, "
        f"slowest {times[-1]:.1f}; peak {peak:.0f} MB"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", default=["kills", "length", "crowd", "area"])
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--commands", type=int, default=10_000)
    given = parser.parse_args()
    print(f"{BUILD} build")
    with tempfile.TemporaryDirectory() as name:
        runs = [(rules, 100) for rules in RULES if "crowd" in given.parts]
        runs += [(RULES[0], side) for side in (100, 316) if "area" in given.parts]
        with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
            for rules, side in runs:
                print(pool.submit(crowd, Path(name), rules, side).result(), flush=True)
        if "length" in given.parts:
            length(Path(name), given.commands)
        if "kills" in given.parts:
            kills(Path(name), given.kills)


if __name__ == "__main__":
    main()
