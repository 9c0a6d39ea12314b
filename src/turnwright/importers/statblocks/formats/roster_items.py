"""What a roster's row carries."""

import re
from collections.abc import Container

from turnwright.importers.statblocks.block import Data
from turnwright.importers.statblocks.prose.phrases import count, pattern
from turnwright.importers.statblocks.words import slug

_TIMES = "[x\u00d7]"
_COUNTED = (
    re.compile(rf"(?P<name>.+?)(?: {_TIMES} ?| ?[:\u00d7] ?| - | )(?P<count>\d{{1,6}})", re.I),
    re.compile(rf"(?P<name>.+?) ?[(\[]{_TIMES}? ?(?P<count>\d{{1,6}}) ?{_TIMES}?[)\]]", re.I),
    re.compile(rf"(?P<name>.+?) (?P<count>\d{{1,6}}) ?{_TIMES}", re.I),
    re.compile(
        rf"(?P<count>\d{{1,6}})(?: ?{_TIMES})? (?!(?:ft|feet|foot|m|lbs?)\b)(?P<name>.+)", re.I
    ),
)
_HEALING_POTION = re.compile(r"(?:an?-)?(?:potions?-(?:of-)?healing|(?:healing|health)-potions?)")


def listed(cell: str) -> list[str]:
    """The parts of a list. A comma in brackets, or in 1,000, does not end one."""
    cell = re.sub(r"(?<=\d),(?=\d{3}\b)", "", cell)
    return [part.strip(" .") for part in re.findall(r"(?:\([^()]*\)|[^,;|\n])+", cell)]


def read_items(cell: str, weapons: Container[str]) -> dict[str, Data]:
    """Only their names are known, so each is the narrator's unless the rules have it."""
    counts: dict[str, int] = {}
    for entry in listed(pattern(r" ?\(<roll>[ a-z]*\)").sub("", cell)):
        part = pattern(r"^<count>(?= )").sub(lambda word: str(count(word[0])), entry)
        counted = next(filter(None, (form.fullmatch(part[:200]) for form in _COUNTED)), None)
        name = slug(counted["name"] if counted else part)[:60].rstrip("-")
        name = "potion-of-healing" if _HEALING_POTION.fullmatch(name) else name
        counts[name] = counts.get(name, 0) + (int(counted["count"]) if counted else 1)
    return {
        name: {"by-name": True} | ({"count": many} if many > 1 else {})
        for name, many in counts.items()
        if name and many and name not in weapons
    }
