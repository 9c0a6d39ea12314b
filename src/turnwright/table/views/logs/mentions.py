"""Finding the creatures that a text names, and taking out those that its reader may not know."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from turnwright.language.files.mistakes import printable
from turnwright.model import knowledge
from turnwright.model.frames import Frame
from turnwright.model.sheets import Sheet
from turnwright.model.state import Creature, State
from turnwright.model.wording import capitalised
from turnwright.table.seats import Seat

UNKNOWN = "someone"


class Cast:
    """The creatures of one state, by the words that can name them."""

    def __init__(self, s: State) -> None:
        self.s = s
        self._named, self._pattern = _namings(tuple([c.sheet for c in s.creatures]))

    def find(self, text: str, involved: Iterable[int] = ()) -> Iterator[tuple[str, Creature]]:
        """Each naming in turn. An id may be an ordinary word, so only the involved's count."""
        parts = [self.s.creatures[who] for who in involved if who]
        own = {word: c for c in reversed(parts) for word in words_for(c)}
        for word in self._pattern.findall(text):
            if word in own:
                yield word, own[word]
            elif word in self._named:
                sharing = (self.s.creatures[who] for who in reversed(self._named[word]))
                yield word, max(sharing, key=self._plainness)

    def _plainness(self, c: Creature) -> tuple[bool, int, int]:
        """A name that several share stands for one that is in plain view, if any is."""
        s = self.s
        return (
            not c.gone,
            -knowledge.veil_of(s, c),
            -len(knowledge.unseen_by(s.fog, s.fog, c.index)),
        )


@lru_cache(maxsize=8)
def _namings(sheets: tuple[Sheet, ...]) -> tuple[dict[str, list[int]], re.Pattern[str]]:
    """The creatures that each word can name, and a pattern for all those words and their ids."""
    named: dict[str, list[int]] = {}
    for who, sheet in enumerate(sheets[1:], 1):
        for word in {*_names(sheet), f"{sheet.id}'s"}:
            named.setdefault(word, []).append(who)
    return named, _any_of(frozenset([*named, *(sheet.id for sheet in sheets[1:])]))


def words_for(c: Creature) -> tuple[str, ...]:
    return *_names(c.sheet), c.sheet.id


def _names(sheet: Sheet) -> tuple[str, str]:
    name = printable(sheet.name)
    return name, capitalised(name)


@lru_cache(maxsize=64)
def _any_of(words: frozenset[str]) -> re.Pattern[str]:
    longest_first = sorted(filter(None, words), key=len, reverse=True)
    return re.compile(rf"(?<![\w-])(?:{'|'.join(map(re.escape, longest_first))})(?![\w-])")


def first_of(text: str, words: Iterable[str]) -> str | None:
    words = frozenset(words)
    found = _any_of(words).search(text) if words else None
    return found[0] if found else None


def blank_out(text: str, secret: Iterable[str], known: Iterable[str]) -> str:
    """`known` names stay whole, even where a secret one is part of them."""
    secret = frozenset(secret)

    def replace(found: re.Match[str]) -> str:
        if found[0] not in secret:
            return found[0]
        word = UNKNOWN.capitalize() if found.start() == 0 and found[0][0].isupper() else UNKNOWN
        return word + "'s" * found[0].endswith("'s")

    return _any_of(secret.union(known)).sub(replace, text)


def as_known(s: State, seat: Seat, text: str, about: Frame | None = None) -> str:
    """Words about the present moment, without the names that are kept from the seat."""
    if seat.is_narrator or not knowledge.any_veiled(s):
        return text
    involved = knowledge.involved(about) if about else []
    found = dict(Cast(s).find(text, involved))
    return blank_out(text, [word for word, c in found.items() if not seat.pierces(s, c)], found)
