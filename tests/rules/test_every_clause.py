"""Each shipped clause has a test, and the engine knows none of the games."""

import ast
import re
from pathlib import Path

import pytest

import turnwright
from turnwright.engine.steps.catalogue import STEPS
from turnwright.language.rules import bundled_rules

GAMES = ["psr", "fourslot", "threat", "systemrpg", "srd5", "srd52"]
COMPILED = ("board", "dice", "model", "engine", "bots")
SOURCE = Path(__file__).parents[2] / "src" / "turnwright"


def rules_of(name):
    return turnwright.open({"rules": name, "creatures": {"a": {"hp": 1}}}).book


def clauses_with_tests():
    found = set()
    for path in Path(__file__).parents[1].rglob("test_*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.FunctionDef):
                found.update((ast.get_docstring(node) or "").partition(":")[0].split(", "))
    return found


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.once
def test_every_shipped_clause_has_words_and_a_test(game):
    book = rules_of(game)
    written = {word for layer in book.layers for word in re.findall(r"[\w.-]*\w", layer.text)}
    shipped = {name: clause for name, clause in book.rules.clauses.items() if name in written}
    assert len(shipped) > 15
    assert [name for name, clause in shipped.items() if not (clause.text or clause.house)] == []
    assert sorted(shipped.keys() - clauses_with_tests()) == []


def test_the_engine_and_bots_name_no_game_action_or_condition():
    names = set(bundled_rules())
    for game in GAMES:
        rules = rules_of(game).rules
        names |= {action.name for action in rules.actions} | set(rules.condition_named)
        names |= set(rules.features)
    # Words that the rule language itself uses.
    names -= {"ability", "lit", "held", *STEPS}
    names -= {"charge"}  # A bot has that name too.
    names -= {
        word
        for step in STEPS.values()
        for word in (*step.keys, *step.needs, *step.holds.split("|"))
    }
    for path in (p for room in COMPILED for p in (SOURCE / room).rglob("*.py")):
        tree = ast.parse(path.read_text(encoding="utf-8"))
        strings = {node.value for node in ast.walk(tree) if isinstance(node, ast.Constant)}
        assert not strings & names, path
