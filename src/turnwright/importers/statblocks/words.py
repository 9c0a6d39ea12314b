"""The vocabulary of stat blocks, and tidying their typography."""

import html
import re
import unicodedata
from collections.abc import Container

ABILITIES = {
    "str": "strength",
    "dex": "dexterity",
    "con": "constitution",
    "int": "intelligence",
    "wis": "wisdom",
    "cha": "charisma",
}
PHYSICAL = ("bludgeoning", "piercing", "slashing")
DAMAGE_TYPES = (
    *PHYSICAL,
    *("acid", "cold", "fire", "force", "lightning"),
    *("necrotic", "poison", "psychic", "radiant", "thunder"),
)
CREATURE_TYPES = (
    *("aberration", "beast", "celestial", "construct", "dragon", "elemental", "fey"),
    *("fiend", "giant", "humanoid", "monstrosity", "ooze", "plant", "undead"),
)
CONDITIONS = (
    *("blinded", "charmed", "deafened", "exhaustion", "frightened"),
    *("grappled", "incapacitated", "invisible", "paralyzed", "petrified"),
    *("poisoned", "prone", "restrained", "stunned", "unconscious"),
)
SKILLS = {
    "acrobatics": "dex",
    "animal-handling": "wis",
    "arcana": "int",
    "athletics": "str",
    "deception": "cha",
    "history": "int",
    "insight": "wis",
    "intimidation": "cha",
    "investigation": "int",
    "medicine": "wis",
    "nature": "int",
    "perception": "wis",
    "performance": "cha",
    "persuasion": "cha",
    "religion": "int",
    "sleight-of-hand": "dex",
    "stealth": "dex",
    "survival": "wis",
}
COUNTS = {
    word: number
    for number, word in enumerate(
        ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"), 1
    )
}

_TYPOGRAPHY = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
    | dict.fromkeys("\u2018\u2019\u02bc", "'")
    | dict.fromkeys("\u201c\u201d", '"')
    | dict.fromkeys("\u00ad\u200b\u200c\u200d\u2060\ufeff", "")
    | {"\u2044": "/"}
)
_BREAK = re.compile(r"</(?:p|li|div|h\d|tr)>|<br ?/?>", re.I)
_TAG = re.compile(r"</?[a-z][^<>]{0,300}>", re.I)
_LINK = re.compile(
    r"\[\[(?:[^][|]{0,200}\|)?([^][|]{1,200})\]\]|\[([^][]{1,200})\]\([^()]{0,400}\)"
)
_EMPHASIS = re.compile(r"[*`]+|(?<![^\W_])_+|_(?![^\W_])")
_CONTROL = re.compile(r"\x1b\[[\d;]{0,20}m|[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff]")


def plain(text: str) -> str:
    """The text with one kind of dash, quote and space, and no control characters."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).translate(_TYPOGRAPHY)
    return _CONTROL.sub("", text)


def tidy(text: str) -> str:
    """The plain text without HTML or Markdown, with one paragraph a line."""
    if "<" in text:
        text = _TAG.sub("", _BREAK.sub("\n", text))
    text = plain(html.unescape(text))
    if "[" in text:
        text = _LINK.sub(lambda link: link[1] or link[2], text)
    lines = (" ".join(line.split()) for line in _EMPHASIS.sub("", text).splitlines())
    return "\n".join(filter(None, lines))


def slug(name: str) -> str:
    """ "Will-o'-Wisp" as `will-o-wisp`."""
    return "-".join(re.findall(r"[^\W_]+", plain(name).lower().replace("'", "")))


def unsigned(spell: str) -> str:
    """A spell's name without the wizard's, which the SRD leaves out."""
    return slug(re.sub(r"^\s*\w+'s ", "", plain(spell)))


def ability(word: str) -> str | None:
    """`dex` for "Dexterity" or "DEX"."""
    word = word.lower()
    return word[:3] if word in ABILITIES or word in ABILITIES.values() else None


class Namer:
    """Hands out `name`, `name-2`, `name-3`, without counting from the start each time."""

    def __init__(self, taken: Container[str]) -> None:
        self._taken = taken
        self._last: dict[str, int] = {}

    def free(self, name: str) -> str:
        candidate = name
        while candidate in self._taken:
            self._last[name] = self._last.get(name, 1) + 1
            candidate = f"{name}-{self._last[name]}"
        return candidate
