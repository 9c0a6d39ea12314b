"""The pages on the Python API and on limits say what is so."""

import doctest
from pathlib import Path

import turnwright
from turnwright.language.files import limits

DOCS = Path(__file__).parents[2] / "docs"


def page(name):
    return (DOCS / name).read_text(encoding="utf-8")


def test_the_python_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = page("python.md").replace("```", "\n")
    examples = doctest.DocTestParser().get_doctest(text, {}, "python.md", None, 0)
    result = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert result.attempted > 20
    assert not result.failed


def test_every_public_name_is_documented():
    names = [*turnwright.__all__, *(name for name in dir(turnwright.Game) if name[0] != "_")]
    text = page("python.md").replace("`Game.", "`")
    assert [name for name in names if f"`{name}" not in text] == []
    assert all(getattr(turnwright, name) for name in turnwright.__all__)


def test_every_limit_is_documented():
    values = {name: value for name, value in vars(limits).items() if name.isupper()}
    text = page("limits.md")
    assert [name for name, value in values.items() if f"| {value:,} " not in text] == []
