"""The encounters and scenarios on the pages for a game master run as they stand."""

import re
from pathlib import Path

import pytest

DOCS = Path(__file__).parents[2] / "docs"
PAGES = ["evening.md", "characters.md", "sight.md", "zones.md", "zone-maps.md"]
BLOCK = re.compile(r"^```(yaml|text)\n(.*?)^```", re.DOTALL | re.MULTILINE)


@pytest.mark.parametrize("page", PAGES)
def test_examples_run(page, run, write):
    blocks = BLOCK.findall((DOCS / page).read_text(encoding="utf-8"))
    whole = [each for each in blocks if re.search(r"^(rules:|extends:|@) ", each[1], re.MULTILINE)]
    assert whole
    for language, text in whole:
        named = re.match(r"# (\S+)\n", text)
        file = write(named[1] if named else "example.yaml", text)
        code, printed = run("check" if language == "yaml" else "test", file)
        assert code == 0, printed
