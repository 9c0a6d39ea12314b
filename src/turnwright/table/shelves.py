"""What a seat is shown of the shelves. Which entries are compiled would betray hidden creatures."""

import json
from functools import lru_cache

from turnwright.language.files.document import from_data
from turnwright.language.rules import Rulebook
from turnwright.language.rules.layering.mentions import Mentions
from turnwright.language.rules.layering.shelves import Place, Shelves
from turnwright.model.rules import Action
from turnwright.model.state import State
from turnwright.table.seats import Seat


def out_of_play(book: Rulebook, s: State, seat: Seat) -> frozenset[Place]:
    """The compiled entries that no sheet which the seat may read, or condition it sees, names."""
    if book.taken == book.shelves.always:
        return frozenset()
    known = {c.index for c in s.creatures if seat.knows_of(s, c)}
    own = [c for c in s.creatures if c.index in known and seat.shares(c)]
    sources = {c.sheet.source for c in own} | {
        s.things[x].spec.source for c in own for x in c.things
    }
    shown = (e for e in s.effects if e.trait >= 0 and s.rules.conditions[e.trait].shown)
    borne = frozenset(("conditions", e.name) for e in shown if e.bearer in known)
    # Those that come with a class or a race are not in the sheet as it is written.
    features = (x for x in s.rules.features.values() if any(x.bit & c.sheet.features for c in own))
    borne |= {("features", feature.name) for feature in features}
    return book.taken - _named_by(book.shelves, frozenset(sources), borne)


@lru_cache(maxsize=64)
def _named_by(
    shelves: Shelves, sources: frozenset[str], places: frozenset[Place]
) -> frozenset[Place]:
    said = Mentions(places=set(places))
    for data in map(json.loads, sources):
        if "thing" in data:
            said.read(from_data({data["name"]: data["thing"]}, ""), "library")
        else:
            said.read(from_data(data["sheet"], ""))
    said.words.update(name for section, name in places if section == "features")
    return shelves.closure(shelves.always, said)


def in_play(book: Rulebook, s: State, seat: Seat, *timings: int) -> list[Action]:
    """The actions, of these timings or else of all, that can be listed or suggested to the seat."""
    unlisted = {".".join(place) for place in out_of_play(book, s, seat)}
    listed = (action for action in book.rules.actions if action.program.key not in unlisted)
    return [action for action in listed if not timings or action.timing in timings]


def all_names(book: Rulebook, section: str) -> list[str]:
    """A section's names, the same whatever has been compiled."""
    shelved = book.shelves.sections.get(section, {})
    return [*(name for name in book.sections[section] if name not in shelved), *shelved]
