"""Past each limit comes a clear refusal, within a cap on memory and time."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import turnwright
from turnwright.model.rules import LARGEST

EXPECTED = {
    "file size": "2 MB",
    "aliases": "aliases",
    "nesting": "40 deep",
    "extends depth": "20 files",
    "extends ring": "extend each other",
    "expression depth": "60 deep",
    "expression length": "1000 characters",
    "formulas": "200,000 parts",
    "endless rules": "again -> again",
    "dice count": "200 dice",
    "dice sides": "1000 sides",
    "number": "is not a distance",
    "typed number": "1,000,000,000",
    "time": "Expected a time",
    "creatures": "1000 creatures",
    "map size": "500 each way",
    "name": "80 at most",
    "line length": "2000 characters",
    "command nesting": "40 deep",
    "form parts": "6 optional parts",
    "kinds of dice": "24 entries",
    "things": "500 things",
    "levels": "1 to 200",
    "zone size": "1000 ft",
    "named zones": "the limit is 200",
    "growing number": f"{LARGEST}}}",
}


@pytest.mark.skipif(os.name != "posix", reason="the caps are POSIX's")
def test_each_limit_is_named_when_it_is_passed(tmp_path):
    script = Path(__file__).with_name("past_limits.py")
    told = json.loads(subprocess.check_output([sys.executable, script, tmp_path]))
    assert set(told) == set(EXPECTED)
    assert {name: text for name, text in told.items() if EXPECTED[name] not in text} == {}


def test_a_stat_that_is_worked_out_from_itself_does_not_stop_the_game(brawl):
    tangled = {"modifiers": [{"stat": "reach", "add": "self.melee-reach"}]}
    game = turnwright.open(brawl({"extends": "psr", "conditions": {"tangled": tangled}}))
    assert game.reply("gm set orc at 7,5")["ok"]  # Against a neighbour, no reach is worked out.
    assert game.reply("gm add ana tangled")["ok"]
    assert "worked out from itself" in game.reply("ana attack orc")["error"]["message"]
    game.undo()
    assert game.reply("ana attack orc")["error"]["code"] == "out-of-range"


@pytest.mark.parametrize(
    ("count", "side", "told"),
    [(40, 8, "8 more cannot come: 32 at most"), (7, 3, "2 more cannot come: there is no room")],
)
def test_those_who_are_summoned_in_vain_are_told_of(brawl, count, side, told):
    call = {"call": {"do": [{"summon": "rat", "count": count}]}}
    rules = {"extends": "psr", "actions": call, "creatures": {"rat": {"hp": 1}}}
    game = turnwright.open(brawl(rules, map=["." * side] * side))
    assert game.do("ana call")[-1].text.startswith(told)
