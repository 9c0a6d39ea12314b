"""`gm go`: the party moves to another map or encounter, or back."""

import base64
import json

from turnwright.board.grid import NOWHERE
from turnwright.encounters import Encounter
from turnwright.encounters.places import name_of, read_place
from turnwright.encounters.sheets.rolling import roll_hit_points
from turnwright.engine.schedules import meeting, phases
from turnwright.importers.maps import grid_to_data
from turnwright.language.files.document import from_data
from turnwright.language.files.mistakes import printable
from turnwright.model.places import FIRST, Place
from turnwright.model.state import State
from turnwright.model.wording import capitalised
from turnwright.table import travel
from turnwright.table.commands.edits import note_down
from turnwright.table.commands.names import Names
from turnwright.table.commands.words import Words
from turnwright.table.errors import Refused
from turnwright.table.narrator.fights import wait_for_calm

USAGE = "gm go back | PLACE | FILE [as NAME] [at SQUARE]"


def go(names: Names, words: Words) -> None:
    s = names.s
    wait_for_calm(s)
    words.accept("to")
    word = words.take("a place, a file or back").raw.strip('"\u201c\u201d\u201e')
    name = name_of(names.importer, word)
    if words.accept("as"):
        name = from_data(words.name("a name for the place"), "command").name()
    known = find(s, name)
    if not travel.travellers(s):
        raise Refused("not-allowed", "There is no party to move.", "all.between")
    if known is None:
        manual = s.creatures[0].manual
        encounter = read_place(names.book, names.importer, from_data(word, "command"), manual)
    there = known or encounter.state
    s.grid, here = there.grid, s.grid
    entry = names.square(words) if words.accept("at") else NOWHERE
    s.grid = here
    if s.phase and s.fighting:
        phases.end_fight(s)
    meeting.leave_fight(s)
    meeting.accept_company(s)
    others = [*(left for left in s.place.others if left is not known), travel.depart(names.book, s)]
    for c in travel.travellers(s):  # What was stated for this phase was about the place left.
        c.activity, c.last_activity, c.declared = None, None, False
    s.tell(None, "The party goes back." if known else "The party moves on.", "all.between")
    s.place = (known.place if known else describe(name, encounter)).beside(others)
    if known:
        travel.come_back(names.book, s, known, entry)
    else:
        open_place(names, encounter, entry)
    note_down(names, f"The party is in {s.place.name}, and has left {others[-1].place.name}.")


def find(s: State, name: str) -> State | None:
    """The game as it was when the party left the place of this name, if it has been there."""
    if s.place.is_called(name):
        message = f"The party is in {name} already. For another like it, add: as NAME"
        raise Refused("not-allowed", message, "all.between")
    if name == "back" and not s.place.others:
        raise Refused("not-now", "The party has been nowhere else.", "all.between")
    if name == "back":
        return s.place.others[-1]
    return next((left for left in s.place.others if left.place.is_called(name)), None)


def describe(name: str, encounter: Encounter) -> Place:
    grid, place = encounter.state.grid, Place(name or FIRST)
    place.title = printable(encounter.title)
    place.map = json.dumps(None if grid is None else grid_to_data(grid))
    if encounter.map and encounter.map.picture:
        place.picture = base64.b64encode(encounter.map.picture).decode()
        place.picture_type = encounter.map.picture_type
    return place


def open_place(names: Names, encounter: Encounter, entry: int) -> None:
    s, new = names.s, encounter.state
    known = len(s.creatures)
    waiting = travel.enter(s, new, entry)
    roll_hit_points(names.book, s, s.creatures[known:])
    notes = [" ".join(encounter.text.split()), *(each.cause for each in encounter.warnings)]
    if waiting:
        ids = ", ".join(c.sheet.id for c in waiting)
        notes.append(f"Its own party waits offstage, for gm spawn: {ids}.")
    for note in filter(None, notes):
        note_down(names, capitalised(note))
    if new.phase and not s.phase:
        phases.start(s)
        s.tell(None, "Phase 1 begins.", s.rules.phase_clause)
    elif not new.fighting:
        meeting.accept_company(s)
    elif s.phase:
        for c in meeting.strangers(s):
            c.faced = meeting.AFAR
