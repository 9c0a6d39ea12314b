import io
import json
import sys
from dataclasses import dataclass

import pytest

from turnwright.cli.main import main


@dataclass
class Ran:
    status: int
    out: str
    err: str

    @property
    def replies(self):
        return [json.loads(line) for line in self.out.splitlines()]

    def after(self, typed):
        """What was shown in answer to the last time that this line was typed."""
        _, found, rest = self.out.rpartition(f"> {typed}\n")
        assert found, self.out
        lines = rest.splitlines()
        return "\n".join(lines[: next(n for n, line in enumerate(lines) if _is_prompt(line))])


def _is_prompt(line):
    return line.partition(" ")[0].endswith(">")


@pytest.fixture
def run(monkeypatch, tmp_path):
    """Run the command line with these lines as its input, in a home of its own."""
    monkeypatch.setenv("TURNWRIGHT_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("COLUMNS", "100")
    monkeypatch.setenv("LINES", "40")

    def run(*arguments, lines=(), encoding="utf-8", keyboard=False):
        data = b"".join(
            (each if isinstance(each, bytes) else each.encode()) + b"\n" for each in lines
        )
        stdin = io.TextIOWrapper(io.BytesIO(data))
        stdin.isatty = lambda: keyboard
        out, err = (io.TextIOWrapper(io.BytesIO(), encoding, newline="") for _ in range(2))
        status = 0
        with monkeypatch.context() as patch:
            for name, stream in (("stdin", stdin), ("stdout", out), ("stderr", err)):
                patch.setattr(sys, name, stream)
            try:
                main([str(argument) for argument in arguments])
            except SystemExit as stopped:
                status = stopped.code
        return Ran(status, *(stream.detach().getvalue().decode(encoding) for stream in (out, err)))

    return run


@pytest.fixture
def encounter(tmp_path):
    """Write an encounter whose creatures act in the order given."""

    def encounter(rules, creatures, **keys):
        path = tmp_path / "encounter.json"
        data = {"rules": rules, "creatures": creatures, "order": list(creatures)}
        if any("at" in creature for creature in creatures.values()):
            data["map"] = "........\n" * 4
        path.write_text(json.dumps(data | keys), encoding="utf-8")
        return path

    return encounter
