"""Small turns of phrase, for the log and for whatever else is told in sentences."""

from collections.abc import Sequence


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the names in the text as they are."""
    return text[:1].upper() + text[1:]


def listed(words: Sequence[str]) -> str:
    return " and ".join([each for each in [", ".join(words[:-1]), *words[-1:]] if each])


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
