"""The manual is current, complete, and its examples run."""

import re
import shlex
from pathlib import Path

import pytest

from turnwright.authoring import manual
from turnwright.engine.steps.catalogue import STEPS
from turnwright.language.rules.listeners import ROLES
from turnwright.language.syntax import keys, vocabulary
from turnwright.model.rules import BUILT_IN_EVENTS

DOCS = Path(__file__).parents[2] / "docs"
PAGES = ["tutorial.md", "rule-language.md", "encounters.md"]
BLOCK = re.compile(r"^```(\w+)\n(.*?)^```", re.DOTALL | re.MULTILINE)


def read(name):
    return (DOCS / name).read_text(encoding="utf-8")


def test_generated_pages_are_current():
    pages = manual.generated(DOCS)
    stale = [p.name for p, text in pages.items() if not p.exists() or read(p) != text]
    stale += [p.name for p in (DOCS / "rules").glob("*.md") if p not in pages]
    assert not stale, "run: python -m turnwright.authoring.manual"


def test_the_reference_has_every_word_of_the_language():
    page = read("rule-language.md")
    tables = [
        table
        for module in (keys, vocabulary)
        for name, table in vars(module).items()
        if name.isupper() and isinstance(table, dict) and table is not keys.THING
    ] + [STEPS]
    words = {word for table in tables for word in table} | {*BUILT_IN_EVENTS, *ROLES}
    assert [word for word in words if not re.search(rf"`{word}[`(]", page)] == []


@pytest.mark.parametrize("page", PAGES)
def test_examples_run(page, run, write):
    """A block is saved under the name on its first line; a nameless scenario tests the last."""
    last, played = None, 0
    for language, text in BLOCK.findall(read(page)):
        named = re.match(r"# ([\w-]+\.\w+)\n", text)
        if language == "console":
            for command, expected in re.findall(r"\$ turnwright (.*)\n((?:[^$].*\n)*)", text):
                printed = run(*shlex.split(command))[1].splitlines()
                assert [line for line in expected.splitlines() if line not in printed] == []
        elif language == "yaml":
            last = write(named[1], text)
            code, printed = run("check", "--strict", Path(last).resolve())
            assert code == (last == "slip.yaml"), printed
        else:
            rules = [] if named else ["--rules", last]
            code, printed = run("test", write(named[1] if named else "a.txt", text), *rules)
            assert code == 0, printed
            played += 1
    assert played
