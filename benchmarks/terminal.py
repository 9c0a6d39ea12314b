"""How long `turnwright play` takes to start, against a bare Python start. Needs a pseudo-terminal.

Run it with the Python of the install to measure: python benchmarks/terminal.py [ENCOUNTER]

From the first prompt on, keys are kept for the line editor, which shows them once it has loaded.
"""

import os
import pty
import shutil
import statistics
import subprocess
import sys
import tempfile
import time

RUNS = 15
PLAY = [sys.executable, "-c", "from turnwright.cli.main import main; main()", "play"]


def seconds_until(command: list[str], sign: bytes, environment: dict[str, str]) -> float:
    """From the start of the process until it has written `sign` to its terminal."""
    near, far = pty.openpty()
    start, seen = time.perf_counter(), b""
    with subprocess.Popen(command, stdin=far, stdout=far, env=environment) as process:
        os.close(far)
        while sign not in seen:
            seen += os.read(near, 65536)
        taken = time.perf_counter() - start
        process.kill()
    os.close(near)
    return taken


def very_first(command: list[str], environment: dict[str, str]) -> float:
    """To the first prompt, with nothing in Turnwright's cache."""
    home = f"{environment['TURNWRIGHT_HOME']}/new"
    shutil.rmtree(home, ignore_errors=True)
    return seconds_until(command, b"> ", environment | {"TURNWRIGHT_HOME": home})


def main() -> None:
    play = [*PLAY, *(sys.argv[1:] or ["ambush"]), "--seed", "1"]
    cases = {
        "bare Python": ([sys.executable, "-c", "print('up')"], b"up"),
        "play --json, first reply": ([*play, "--json"], b"\n"),
        "play, first prompt": (play, b"> "),
        "play, line editor loaded": (play, b"\x1b[?2004h"),
    }
    with tempfile.TemporaryDirectory() as home:
        # As after an install, bytecode is cached: the first round writes it, and is not counted.
        environment = os.environ | {
            "TURNWRIGHT_HOME": home,
            "PYTHONPYCACHEPREFIX": home,
            "PYTHONDONTWRITEBYTECODE": "",
            "TERM": "xterm",
        }
        rounds = [
            [seconds_until(*case, environment) for case in cases.values()]
            + [very_first(play, environment)]
            for _ in range(RUNS + 1)
        ]
    medians = [statistics.median(times) for times in zip(*rounds[1:], strict=True)]
    for name, median in zip([*cases, "play, with an empty cache"], medians, strict=True):
        print(f"{name:<26}{median * 1000:6.0f} ms {median / medians[0]:6.1f}x")


if __name__ == "__main__":
    main()
