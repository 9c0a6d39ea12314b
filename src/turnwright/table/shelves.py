"""What a seat is shown of the shelves. Which entries are compiled would betray hidden creatures."""

import json

from turnwright.language.files.document import from_data
from turnwright.language.rules import Rulebook
from turnwright.language.rules.mentions import Mentions
from turnwright.language.rules.shelves import Place
from turnwright.model.rules import Action
from turnwright.model.state import State
from turnwright.table.seats import Seat


def out_of_play(book: Rulebook, s: State, seat: Seat) -> frozenset[Place]:
    """The compiled entries that no sheet which the seat may read, or condition it sees, names."""
    if book.taken == book.shelves.always:
        return frozenset()
    known = [c for c in s.creatures if seat.knows_of(s, c)]
    sources = {c.sheet.source for c in known if seat.shares(c)}
    said = Mentions().read(from_data([json.loads(source) for source in sources], ""))
    for spec in {s.things[item].spec for c in known if seat.shares(c) for item in c.things}:
        said.read(from_data({spec.name: json.loads(spec.source)["thing"]}, ""), "library")
    bearers = {c.index for c in known}
    shown = (e for e in s.effects if e.trait >= 0 and s.rules.conditions[e.trait].shown)
    said.places.update(("conditions", e.name) for e in shown if e.bearer in bearers)
    return book.taken - book.shelves.closure(book.shelves.always, said)


def in_play(book: Rulebook, s: State, seat: Seat, *timings: int) -> list[Action]:
    """The actions of these timings that can be listed or suggested to the seat."""
    unlisted = {".".join(place) for place in out_of_play(book, s, seat)}
    return [x for x in book.rules.actions if x.timing in timings and x.program.key not in unlisted]


def all_names(book: Rulebook, section: str) -> list[str]:
    """A section's names, the same whatever has been compiled."""
    shelved = book.shelves.sections.get(section, {})
    return [*(name for name in book.sections[section] if name not in shelved), *shelved]
