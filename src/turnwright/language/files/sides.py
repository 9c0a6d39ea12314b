"""The words that people use for the two usual sides."""

from collections.abc import Collection

from turnwright.language.files.document import slug
from turnwright.model.sheets import PARTY

FOES = "foes"
# Not `heroes`: files have long used that for a side of its own, and programs read its wins by name.
_WORDS = {
    PARTY: """party pc pcs player players player-character player-characters
        adventurer adventurers ally allies allied friend friends friendly friendlies good-guys""",
    FOES: """foe foes enemy enemies monster monsters hostile hostiles opponent opponents opposition
        adversary adversaries villain villains baddies bad-guys""",
}
_USUAL = {word: side for side, words in _WORDS.items() for word in words.split()}


def usual_side(word: str, in_play: Collection[str] = ()) -> str:
    """`party` or `foes` if the word is an ordinary one for either, and else the word as a name.

    A side that is `in_play` keeps its name, since a saved game may hold one called `enemy`.
    """
    name = slug(word)
    return name if name in in_play else _USUAL.get(name.removeprefix("the-"), name)
