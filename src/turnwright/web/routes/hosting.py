"""Choosing the game: an example, a recent game, or an encounter that the page has set up."""

from functools import cache
from pathlib import Path
from typing import Any

from fastapi import APIRouter

from turnwright.encounters import Encounter, bundled_examples, load_encounter, read_encounter
from turnwright.language.files.document import read_file
from turnwright.language.rules import bundled_rules
from turnwright.saves.folder import recent_saves
from turnwright.table.game import Game
from turnwright.web import shapes
from turnwright.web.errors import Denied
from turnwright.web.room import Room
from turnwright.web.routes.common import NARRATOR_ONLY, TheRoom
from turnwright.web.setup.starting import new_game, with_picture
from turnwright.web.uploads import fetch

router = APIRouter(tags=["games"], dependencies=NARRATOR_ONLY)


@router.get("/games")
def games() -> dict[str, Any]:
    """The bundled examples and rule sets, and the recent games."""
    recent = [
        {"id": save.path.name, "title": save.title, "when": save.when, "round": save.round}
        for save in recent_saves()
    ]
    rules = {name: _read(path) for name, path in bundled_rules().items()}
    homebrew = {name for name, path in bundled_rules().items() if path.parent.name == "homebrew"}
    examples = [(name, _read(path)) for name, path in bundled_examples().items()]
    return {
        # A group looks for a whole game first, and the small model games after.
        "examples": dict(sorted(examples, key=lambda each: each[1]["rules"] in homebrew)),
        # Those that do not introduce themselves are parts of the others.
        "rules": {name: data.get("title", name) for name, data in rules.items() if "text" in data},
        "recent": recent,
    }


@router.post("/games", status_code=201)
async def start(given: shapes.NewGame, room: TheRoom) -> dict[str, Any]:
    """Serve another game. The present one stays in its save."""
    if sum(each is not None for each in (given.example, given.save, given.encounter)) != 1:
        raise Denied(400, "syntax", 'Give one of "example", "save" and "encounter".')

    def host() -> dict[str, Any]:
        game = _start(given, room) if given.save is None else _resume(given.save)
        room.host(game, resumed=given.save is not None)
        return {"game": room.game_id, "warnings": game.warnings}

    return await room.change(host)


@cache
def _read(bundled: Path) -> Any:
    return read_file(bundled).plain()


def _resume(name: str) -> Game:
    """The name is only compared with those on offer. It never becomes a path."""
    for save in recent_saves():
        if save.path.name == name:
            return Game.resume(save.path)
    raise Denied(404, "unknown", "There is no such recent game.")


def _start(given: shapes.NewGame, room: Room) -> Game:
    encounter = _encounter(given)
    if given.picture is not None:
        encounter = with_picture(encounter, fetch(room.uploads.pictures, given.picture))
    dice = given.dice if "dice" in given.model_fields_set else ""
    seed = room.seed if given.seed is None else given.seed
    return new_game(room, encounter, seed, dice, room.game if given.party else None, {})


def _encounter(given: shapes.NewGame) -> Encounter:
    manual = given.dice == "manual"
    if given.encounter is not None:
        return read_encounter(given.encounter, None, manual)
    if given.example not in bundled_examples():
        raise Denied(404, "unknown", "There is no such example.")
    return load_encounter(bundled_examples()[given.example], manual)
