"""The things that come with a creature's class, race and features."""

from collections.abc import Collection, Iterator
from typing import Any

from turnwright.encounters.characters.gifts import Gifts, value_of
from turnwright.encounters.characters.plans import THINGS, amount_of
from turnwright.language.files.document import Fields, Node, from_data, slug
from turnwright.language.rules import Rulebook
from turnwright.language.syntax import vocabulary as v
from turnwright.model.sheets import Sheet
from turnwright.model.state import Creature, State

# By the creature's key and the thing's name, the thing's own keys.
Outfit = dict[tuple[str, str], Node]
AMOUNTS = ("uses", "count")


def gifts_of(book: Rulebook, sheet: Sheet) -> Gifts:
    written: dict[str, Any] = sheet.written()
    return Gifts(book, Fields(from_data(written, sheet.id).entries()), sheet)


def picked_beside(book: Rulebook, sheet: Sheet, feature: str) -> set[str]:
    """The features that were picked in the choices that have this one as an option."""
    picks = gifts_of(book, sheet).plan.picks
    return {word.name() for choice, words in picks if feature in choice.names for word in words}


def things_in(gifts: Gifts, row: Fields, found: Outfit) -> Outfit:
    """Add the row's things. Its keys go over those that an earlier row gave the same thing."""
    for key in THINGS:
        for word in row.words(key):
            named = word.value if isinstance(word.value, dict) else {word.text(): word.like({})}
            for name, node in named.items():
                own = dict(node.entries())
                test = own.pop("if", None)
                if slug(name) in gifts.without or (test and not gifts.value(test, v.TRUTH)):
                    continue
                for each in own.keys() & AMOUNTS:
                    own[each] = own[each].like(amount_of(own[each], gifts.value))
                earlier = found.get((key, slug(name)))
                found[key, slug(name)] = node.like((earlier.entries() if earlier else {}) | own)
    return found


def given_things(gifts: Gifts) -> Outfit:
    found: Outfit = {}
    for gift in gifts.all:
        things_in(gifts, gift, found)
    return found


def picked_spells(gifts: Gifts, given: Collection[tuple[str, str]]) -> Outfit:
    """Those that are given anyway take up no pick."""
    found: Outfit = {}
    for choice in gifts.plan.spells:
        had = {*given, *found}
        options = [word for word in choice.spread() if ("spells", word.name()) not in had]
        count = max(0, amount_of(choice.count, gifts.value, choice.level))
        found |= {("spells", word.name()): word.like({}) for word in gifts.kept(options[:count])}
    return found


def kit_of(gifts: Gifts, s: State, c: Creature, own: Fields) -> Iterator[Outfit]:
    """One group at a time, since each is chosen by what the creature has by then."""
    closed = {"attacks"} & own.keys()
    closed |= {"items"} if "items" in own and not own["items"].value else set()
    for group in gifts.plan.kit:
        for row in group:
            if "if" not in row or value_of(gifts.book, s, c.index, row["if"], v.TRUTH):
                yield things_in(gifts, Fields({k: row[k] for k in row.keys() - closed}), {})
                break
