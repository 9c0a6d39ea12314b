"""Splitting prose into sentences, and the phrases that patterns for them are built from."""

import re
from functools import cache

from turnwright.importers.statblocks.words import (
    ABILITIES,
    CONDITIONS,
    COUNTS,
    CREATURE_TYPES,
    DAMAGE_TYPES,
)
from turnwright.model.sheets import SIZES

# The creature's name for itself cannot be known ("the dragon", in Paarthurnax's block), so any
# few words will do, as long as none of them could change what the sentence means.
_NAME_WORD = (
    r"(?!(?:target|creature|can|and|or|is|if|must|then|that|only|not|never|also|while|until)\b)"
    r"[a-z][\w'-]{0,30}"
)
_ROLL = r"\d{1,3}d[1-9]\d{0,2}(?: ?[+-] ?\d{1,3}(?:d[1-9]\d{0,2})?){0,4}"

_PHRASES = {
    "me": rf"(?:the {_NAME_WORD}(?: {_NAME_WORD}){{0,2}}?"
    rf"|(?!(?:the|a|an|each|one)\b){_NAME_WORD}(?-i: [A-Z][a-z]{{1,30}}){{0,2}})",
    "my": r"(?:its|her|his|their)",
    "them": r"(?:(?:the|that|a|each) (?:[a-z]+ed )?(?:target|creature)|it)",
    "ft": r"(?:[ -]?(?:feet|foot|ft\b\.?))",
    "n": r"\d{1,4}",
    "roll": _ROLL,
    "amount": rf"(?:\d{{1,4}} ?\( ?{_ROLL} ?\)|{_ROLL}(?: \(\d{{1,4}}\))?|\d{{1,4}}(?: \(\d\))?)",
    "type": f"(?:{'|'.join(DAMAGE_TYPES)})",
    "size": f"(?:{'|'.join(SIZES)})",
    "ability": f"(?:{'|'.join([*ABILITIES.values(), *ABILITIES])})",
    "condition": f"(?:{'|'.join(name for name in CONDITIONS if name != 'exhaustion')})",
    "kind": f"(?:{'|'.join(CREATURE_TYPES)})",
    "count": rf"(?:[1-9]\d?|{'|'.join(COUNTS)})",
    "save": r"(?:saving throw|save)",
    "time": r"\d{1,3} (?:minute|hour)s?",
    "word": r"[a-z]{1,30}",
    "words": r"[a-z][a-z' -]{0,40}?",
}
SAME_IN_EACH_FORM = r"<my> statistics are the same in each form$"
_SLOT = re.compile(r"(?<!\?P)<([a-z]+)>")
# "ft." ends a sentence only before a capitalised word.
_SENTENCE_END = re.compile(
    r"\n|(?<=[.!?])(?<!\b[fF][tT]\.) |(?<=\b[fF][tT]\.) (?=[A-Z][a-z ]|[hH][iI][tT]:)"
)


@cache
def pattern(template: str) -> re.Pattern[str]:
    """A regular expression in which `<me>`, `<amount>` and the like stand for phrases."""
    return re.compile(_SLOT.sub(lambda slot: _PHRASES[slot[1]], template), re.I)


def sentences(text: str) -> list[str]:
    """The text's sentences, without their full stops."""
    text = re.sub(r" (?=[.,](?!\d))", "", text)
    text = re.sub(r"(?<=[a-z])[.,]? ?(?:Hit:|\bHit(?= \d)) ?", ". Hit: ", text)
    return [part for raw in _SENTENCE_END.split(text) if (part := raw.strip(" .!"))]


def joined(parts: list[str]) -> str:
    """Sentences, or the ends of sentences, as a paragraph."""
    return " ".join(f"{part[0].upper()}{part[1:]}." for part in parts if part)


def dice(amount: str) -> str | int:
    """`2d6+3` from "10 (2d6 + 3)", and 1 from "1"."""
    if roll := pattern("<roll>").search(amount):
        return roll[0].replace(" ", "").lower()
    return int(amount.split()[0])


def count(word: str) -> int:
    return COUNTS.get(word.lower()) or int(word)


def span(number: str, unit: str) -> str:
    """`1 min` from "one" and "minute"."""
    short = {"round": "rounds", "minute": "min", "hour": "h", "day": "days"}[unit.lower()]
    return f"{number if number.isdigit() else 1} {short}"


def creature_types(text: str) -> list[str]:
    """The types in "an elf or undead"; none if it has any other word."""
    words = [word for word in re.findall(r"\w+", text.lower()) if word not in ("a", "an", "or")]
    return words if all(word in (*CREATURE_TYPES, "elf") for word in words) else []


def mean(roll: str) -> float:
    terms = re.findall(r"([+-]?\d+)(?:d(\d+))?", roll.replace(" ", "").lower())
    return sum(int(count) * (int(faces or 1) + 1) / 2 for count, faces in terms)


def wrong_averages(text: str) -> list[str]:
    """Each "10 (2d6 + 5)" whose dice do not give its average, which betrays a misprint."""
    amounts = pattern(r"\b(<n>) ?\( ?(<roll>) ?\)").finditer(text)
    return [stated[0] for stated in amounts if abs(mean(stated[2]) - int(stated[1])) > 1]
