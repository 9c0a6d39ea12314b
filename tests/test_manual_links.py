"""The README and the manual: each link leads somewhere, and the README's example runs."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").rglob("*.md"))]
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```", re.DOTALL | re.MULTILINE)


def prose(page):
    return BLOCK.sub("", page.read_text(encoding="utf-8"))


def links(page):
    """The file and the anchor of each relative link."""
    found = re.findall(r"(?<!\\)\]\(([^)#]*)#?([^)]*)\)", re.sub(r"`[^`]*`", "", prose(page)))
    return [
        ((page.parent / name).resolve() if name else page, anchor)
        for name, anchor in found
        if "://" not in name
    ]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_links_lead_somewhere(page):
    assert [path for path, _ in links(page) if not path.exists()] == []
    assert [(path, to) for path, to in links(page) if to and to not in anchors(path)] == []


def test_every_page_of_the_manual_is_linked_to():
    linked = {path for page in PAGES for path, _ in links(page) if path != page}
    assert [page for page in PAGES if page.parent != ROOT and page.resolve() not in linked] == []


def test_the_readme_s_python_runs(capsys):
    blocks = BLOCK.findall((ROOT / "README.md").read_text(encoding="utf-8"))
    exec("".join(text for language, text in blocks if language == "python"), {})
    assert "Ana's turn" in capsys.readouterr().out
