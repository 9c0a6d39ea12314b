"""The examples of docs/agents.md run as they stand."""

import os
import re
import sysconfig
from pathlib import Path

import pytest

PAGE = (Path(__file__).parents[2] / "docs" / "agents.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)


@pytest.mark.parametrize(
    ("code", "printed"),
    list(zip(EXAMPLES, ["Refused (", "ana gets", ""], strict=True)),
    ids=["mcp", "episode", "observation"],
)
def test_example(code, printed, monkeypatch, capfd):
    monkeypatch.setenv("PATH", sysconfig.get_path("scripts"), prepend=os.pathsep)
    exec(code, {})
    assert printed in capfd.readouterr().out
