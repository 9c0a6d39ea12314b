"""A save of each format, stopped in mid-reaction under each rule set, still opens and plays on.

If one fails, the engine's state or the steps that rules compile to have changed their meaning.
"""

import json
import runpy
import shutil
from pathlib import Path

import pytest

import turnwright
from turnwright.table.history import FORMAT

MAKER = runpy.run_path(str(Path(__file__).with_name("make_old_saves.py")))


@pytest.mark.parametrize("rules", MAKER["OPENINGS"])
@pytest.mark.parametrize("version", range(1, FORMAT + 1))
def test_an_old_save_plays_on_and_undoes(version, rules, tmp_path):
    path, standing = MAKER["SAVES"] / f"format-{version}-{rules}.turnwright", MAKER["standing"]
    expected = json.loads(path.with_suffix(".json").read_text())
    with turnwright.resume(shutil.copy(path, tmp_path)) as game:
        assert standing(game) == expected["before"]
        game.do(expected["answer"])
        assert standing(game) == expected["after"]
        while game.check("undo") is None:
            game.undo()
        assert game.creature("ana").items == ["sword"]
