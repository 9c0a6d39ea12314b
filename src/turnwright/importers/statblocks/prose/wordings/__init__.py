"""Traits and actions that are known as a whole, by their telling phrases.

The YAML files beside this one list them. In an entry, each phrase of `says` must be found, and
any of `may say` can be. The other keys are what it becomes, with `$name` for what a phrase's
`<kind:name>` caught. In a phrase, `..` is any stretch of words with no number or advantage in it.
"""

import re
from collections.abc import Callable
from functools import cache
from importlib.resources import files
from typing import Any

from ruamel.yaml import YAML

from turnwright.importers.statblocks.block import Data
from turnwright.importers.statblocks.prose.phrases import count, dice, pattern, sentences

_SHORT = {
    " .. ": r"(?:(?!advantage)\D){0,200}? ",
    "<test>": "DC ?<n:mark> <ability:stat> <save>",
    "<ft> ": "<ft>[ -]",
    "<harm>": "<amount:harm> <type:kind> damage",
    "<halved>": "on a failed save, or half as much damage on a successful one",
    "<repeated>": "can repeat the <save> .. each of its turns, ending the effect .. success",
}
_SLOT = re.compile(r"<([a-z]+):([a-z]+)>")
_VALUES: dict[str, Callable[[str], object]] = {
    "n": int,
    "count": count,
    "time": lambda words: int(words.split()[0]) * (3600 if "hour" in words.lower() else 60),
    "amount": dice,
    "roll": dice,
    "ability": lambda word: word[:3].lower(),
}
_ATTACK_LINE = (
    r"^(?:melee|ranged) .{0,30}attack(?: roll)?:.*",
    r"^hit: (?:<amount> <type> damage(?: plus <amount> <type> damage)?)?",
)
_TELLING = r"\d|(?:dis)?advantage"
_PROVISO = r"\0,? (?:only |but |except|unless |while |if |when )[^\0]*$"  # After the last phrase.


@cache
def _table(name: str) -> list[Data]:
    entries: list[Data] = YAML(typ="safe").load((files(__name__) / f"{name}.yaml").read_bytes())
    return entries


def _tables(*names: str) -> list[Data]:
    return [entry for name in names for entry in _table(name)]


@cache
def _compiled(phrase: str) -> tuple[re.Pattern[str], dict[str, str]]:
    for _ in range(2):  # One short form is written with another.
        for short, long in _SHORT.items():
            phrase = phrase.replace(short, long)
    kinds = {name: kind for kind, name in _SLOT.findall(phrase)}
    return pattern(_SLOT.sub(r"\\b(?P<\2><\1>)", phrase)), kinds


def trait(text: str) -> Data | None:
    return _recognise(_tables("revised-traits", "traits", "fighting-traits"), text, ())


def action(text: str) -> Data | None:
    return _recognise(_tables("actions", "revised-actions"), text, ())


def attack(text: str) -> Data | None:
    """What an attack does, besides its bonus, its reach and its damage."""
    return _recognise(_table("attacks"), text, _ATTACK_LINE)


def _recognise(table: list[Data], text: str, granted: tuple[str, ...]) -> Data | None:
    parts = sentences(text)
    for entry in table:
        if all(any(map(_compiled(phrase)[0].search, parts)) for phrase in entry["says"]):
            caught = _catch([*entry["says"], *entry.get("may say", ()), *granted], parts)
            if caught is not None:
                outcome = {key: value for key, value in entry.items() if "say" not in key}
                filled: Data = _fill(outcome, caught)
                return filled
    return None


def _catch(phrases: list[str], parts: list[str]) -> Data | None:
    """None if a sentence, a number or an advantage is unaccounted for: it may mean anything."""
    caught: Data = {}
    for sentence in parts:
        rest = sentence
        for regex, kinds in map(_compiled, phrases):
            if found := regex.search(sentence):
                start, end = found.span()
                rest = rest[:start] + "\0" * (end - start) + rest[end:]
                for name, word in found.groupdict().items():
                    if word is not None:
                        caught.setdefault(name, _VALUES.get(kinds[name], str.lower)(word))
        if rest == sentence or pattern(_TELLING).search(rest):
            return None
        if not parts[1:] and pattern(_PROVISO).search(rest):
            return None
    return caught


def _fill(value: Any, caught: Data) -> Any:
    """What stands for a value that was not caught is left out."""
    if isinstance(value, dict):
        filled = {_fill(key, caught): _fill(each, caught) for key, each in value.items()}
        return {key: each for key, each in filled.items() if each is not None}
    if isinstance(value, list):
        return [each for part in value if (each := _fill(part, caught)) is not None]
    if not isinstance(value, str):
        return value
    if halved := re.fullmatch(r"\$([a-z]+) / 2", value):
        return caught[halved[1]] // 2
    if re.fullmatch(r"\$[a-z]+", value):
        return caught.get(value[1:])
    return re.sub(r"\$([a-z]+)", lambda slot: str(caught[slot[1]]), value)
