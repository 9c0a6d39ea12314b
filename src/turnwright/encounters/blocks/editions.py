"""Saying, once, what in a game has the numbers of another edition than the game's own."""

from functools import lru_cache

from turnwright.language.files.document import Fields, Node, Report, slug
from turnwright.language.rules import Rulebook
from turnwright.language.rules.layering.layers import SHELF
from turnwright.language.rules.layering.shelves import Shelves
from turnwright.language.rules.things import in_library
from turnwright.model.sheets import SPELL

MAX_NAMED = 8
FIRST = "2014"  # The stat blocks whose words a game has, if it names no edition.
LEVEL = "character-level"
# A spell that gives one of these has its own numbers, whatever the library says.
_OWN_NUMBERS = ("damage", "heal", "do", "text")


class Editions:
    """Collects the creatures and spells of other editions, while an encounter is read."""

    def __init__(self) -> None:
        self._first: Node | None = None
        self._strangers: dict[str, list[str]] = {}  # By edition.
        self._lent: list[str] = []  # The game's own spells, in a stranger's hands.
        self._trained = False  # A stranger has a class, and so features that the game's rules run.

    def note(
        self,
        book: Rulebook,
        name: str,
        node: Node,
        fields: Fields,
        stock: Node | None,
        spells: list[tuple[str, Fields]],
    ) -> None:
        """`stock` is the rule set's own creature that it starts from."""
        game = edition_of(book)
        if not game:
            return
        own = fields.text("edition", "")
        if not own and stock is not None:
            own = edition_of(book, stock)
        elif not own and "class" in fields and book.classes:
            given = fields["class"]
            first = next(iter(given.value)) if isinstance(given.value, dict) else given.text()
            if slug(first) in book.classes:
                own = edition_of(book, book.classes[slug(first)])
        self._add(node, name, own, game)
        stats = fields["stats"].entries() if "stats" in fields else {}
        self._trained |= own not in ("", game) and ("class" in fields or LEVEL in stats)
        for spell, keys in spells:
            listed = in_library(book, keys.text("base", spell), SPELL)
            if listed and not _is_restated(keys, book.library[listed]):
                theirs = edition_of(book, book.library[listed])
                self._add(node, f"the spell {listed}", theirs, game)
                if own not in ("", game) and theirs == game and listed not in self._lent:
                    self._lent.append(listed)

    def _add(self, node: Node, what: str, edition: str, game: str) -> None:
        if edition not in ("", game) and what not in self._strangers.setdefault(edition, []):
            self._strangers[edition].append(what)
            self._first = self._first or node.label

    def warn(self, book: Rulebook, report: Report) -> None:
        if self._first is None:
            return
        game = edition_of(book)
        parts = [
            f"these keep the numbers of the {edition} edition: {_some(names)}"
            for edition, names in self._strangers.items()
        ]
        if self._lent:
            parts.append(f"but these spells of theirs have the {game} numbers: {_some(self._lent)}")
        if self._trained:
            parts.append(f"class features that both editions have work as in {game}")
        report.warn(self._first, f"this game is of the {game} edition, and {'; '.join(parts)}")
        self._first, self._strangers, self._lent, self._trained = None, {}, [], False


def edition_of(book: Rulebook, entry: Node | None = None) -> str:
    """The game's edition, or that of the rule set whose file has this entry."""
    editions = _by_file(book.shelves)
    game = next(reversed(editions.values()))
    return editions.get(entry.source.name, game) if entry is not None else game


def is_later(edition: str, book: Rulebook) -> bool:
    return edition.isdecimal() and edition > (edition_of(book) or FIRST)


@lru_cache(maxsize=16)
def _by_file(shelves: Shelves) -> dict[str, str]:
    edition, found = "", {}
    for layer in shelves.layers:
        edition = next((word.text() for word in layer.listed("edition")), edition)
        found[layer.name.removesuffix(SHELF)] = edition
    return found


def _is_restated(keys: Fields, entry: Node) -> bool:
    return any(key in keys and keys[key].source.name != entry.source.name for key in _OWN_NUMBERS)


def _some(names: list[str]) -> str:
    more = f" and {len(names) - MAX_NAMED} more" if len(names) > MAX_NAMED else ""
    return ", ".join(names[:MAX_NAMED]) + more
