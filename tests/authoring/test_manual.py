"""The manual is current, complete, and its examples run."""

import re
import shlex
import textwrap
from pathlib import Path

import pytest

from turnwright.authoring import manual
from turnwright.engine.steps.catalogue import STEPS
from turnwright.language.rules.listeners import ROLES
from turnwright.language.syntax import keys, vocabulary
from turnwright.model.rules import BUILT_IN_EVENTS

DOCS = Path(__file__).parents[2] / "docs"
CHAPTERS = sorted(f"rule-language/{path.name}" for path in DOCS.glob("rule-language/*.md"))
PAGES = ["tutorial.md", "encounters.md", *CHAPTERS]
BLOCK = re.compile(r"^```(\w+)\n(.*?)^```", re.DOTALL | re.MULTILINE)


def read(name):
    return (DOCS / name).read_text(encoding="utf-8")


@pytest.mark.once
def test_generated_pages_are_current():
    pages = manual.generated(DOCS)
    stale = [p.name for p, text in pages.items() if not p.exists() or read(p) != text]
    stale += [p.name for p in (DOCS / "rules").glob("*.md") if p not in pages]
    assert not stale, "run: python -m turnwright.authoring.manual"


def test_the_reference_has_every_word_of_the_language():
    page = "".join(map(read, CHAPTERS))
    tables = [
        table
        for module in (keys, vocabulary)
        for name, table in vars(module).items()
        if name.isupper() and isinstance(table, dict) and table is not keys.THING
    ] + [STEPS]
    words = {word for table in tables for word in table} | {*BUILT_IN_EVENTS, *ROLES}
    assert [word for word in words if not re.search(rf"`{word}[`(]", page)] == []


def test_every_step_has_an_entry_with_an_example():
    entries = dict(
        re.findall(
            r"<!-- table: step (.*?) -->(.*?)(?=^## |\Z)", "".join(map(read, CHAPTERS)), re.S | re.M
        )
    )
    assert [
        name for name in STEPS if not re.search(rf"```yaml[^`]*\b{name}\b", entries.get(name, ""))
    ] == []


def block(page, name):
    return next(text for _, text in BLOCK.findall(read(page)) if text.startswith(f"# {name}\n"))


def try_steps(steps, run, write):
    """Put them in the action that the manual gives for that, and play it."""
    rules = block("rule-language/steps.md", "try.yaml").rpartition("do:")[0]
    write("tried.yaml", f"{rules}do:\n{textwrap.indent(steps, ' ' * 6)}")
    code, printed = run("check", "--strict", "tried.yaml")
    assert code == 0, printed
    return run(
        "test",
        write("a.txt", "@ yard.yaml seed 1\n== it plays\nana try orc"),
        "--rules",
        "tried.yaml",
    )


@pytest.mark.parametrize("page", PAGES)
@pytest.mark.once
def test_examples_run(page, run, write):
    """A block is saved under the name on its first line; a nameless scenario tests the last."""
    last, played = None, 0
    write("yard.yaml", block("rule-language/README.md", "yard.yaml"))
    for language, text in BLOCK.findall(read(page)):
        named = re.match(r"# ([\w-]+\.\w+)\n", text)
        if language == "console":
            for command, expected in re.findall(r"\$ turnwright (.*)\n((?:[^$].*\n)*)", text):
                printed = run(*shlex.split(command))[1].splitlines()
                assert [line for line in expected.splitlines() if line not in printed] == []
        elif text.startswith("- "):
            code, printed = try_steps(text, run, write)
            assert code == 0, printed
        elif language == "yaml":
            last = write(named[1], text)
            code, printed = run("check", "--strict", Path(last).resolve())
            assert code == (last == "slip.yaml"), printed
        else:
            rules = [] if named else ["--rules", last]
            code, printed = run("test", write(named[1] if named else "a.txt", text), *rules)
            assert code == 0, printed
            played += 1
    assert played or page in CHAPTERS
