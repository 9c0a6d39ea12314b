"""Telling which name is meant, however it was typed."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

# Letters that Unicode does not take apart into a plain one and an accent.
PLAIN = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "æ": "ae", "œ": "oe"})


@lru_cache(maxsize=8192)
def bare(name: str) -> str:
    """Its letters and digits, with no case or accents. Two numbers stay apart."""
    text = unicodedata.normalize("NFKD", name).casefold().translate(PLAIN)
    spaced = "".join(c if c.isalnum() else " " for c in text if c != "\u02bc")
    return re.sub(r"(?<=\d) +(?=\d)", "-", spaced).replace(" ", "")


def meant(typed: str, known: Iterable[str]) -> str | None:
    """The name itself, or else the only one with the same letters and digits."""
    names, letters = set(known), bare(typed)
    alike = [typed] if typed in names else [name for name in names if bare(name) == letters != ""]
    return alike[0] if len(alike) == 1 else None
