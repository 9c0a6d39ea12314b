"""From a draft to a game."""

from dataclasses import replace

from turnwright.encounters import Encounter
from turnwright.importers.maps import MapFile, picture_type
from turnwright.model.sheets import PARTY
from turnwright.table.game import Game
from turnwright.web.dice import as_before
from turnwright.web.room import Room
from turnwright.web.setup import cast, parties
from turnwright.web.setup.draft import Data, Draft
from turnwright.web.setup.history import History, title_of
from turnwright.web.setup.reading import Traced, files_of


def read_draft(room: Room, draft: Draft) -> Encounter:
    store = room.uploads.store
    data = {"title": title_of(draft)} | cast.finished(draft)[0].encounter
    encounter = Traced(data, files_of(store, draft)).read(manual=draft.dice == "manual")
    return with_picture(encounter, store.blob(draft.picture)) if draft.picture else encounter


def encounter_of(room: Room, name: str) -> Encounter:
    """The draft as it would start, with any party that is brought along."""
    draft = History(room.uploads.store, name).draft
    encounter = read_draft(room, draft)
    if draft.bring:
        return parties.game_to_bring(room, draft.bring).brought_to(encounter, draft.arrivals)[0]
    return encounter


def with_picture(encounter: Encounter, picture: bytes) -> Encounter:
    grid = encounter.state.grid
    return replace(
        encounter,
        map=MapFile(grid, picture, picture_type(picture)) if grid and not grid.sites else None,
    )


def new_game(
    room: Room, encounter: Encounter, seed: int | None, dice: str, party: Game | None, at: Data
) -> Game:
    """With no word on the `dice`, those that are real now stay so."""
    has_party = party or any(c.sheet.side == PARTY for c in encounter.state.creatures)
    manual = [PARTY] if dice == "party" and has_party else []
    if not dice and room.has_game:
        whole = party.brought_to(encounter, at)[0] if party else encounter
        manual = as_before(room.game, whole, bringing_party=False)
    return Game.start(encounter, seed, party=party, manual=manual, squares=at)
