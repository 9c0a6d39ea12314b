"""The public Python API. Each name here is also `turnwright.NAME`."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any, Literal

from turnwright.files.encounters import find_encounter, load_encounter, read_encounter
from turnwright.files.mistakes import InvalidFile, Mistake
from turnwright.table.errors import Refused, SaveError
from turnwright.table.game import Game
from turnwright.table.log import Event
from turnwright.table.prompts import Option, Prompt
from turnwright.table.views import CreatureView, View

__all__ = [
    "CreatureView",
    "Event",
    "Game",
    "InvalidFile",
    "Mistake",
    "Option",
    "Prompt",
    "Refused",
    "SaveError",
    "View",
    "open",
    "resume",
]


def open(
    encounter: str | Path | dict[str, Any],
    *,
    seed: int | None = None,
    dice: Literal["auto", "manual"] = "auto",
    bots: Iterable[str] = (),
    save: str | Path | None = None,
) -> Game:
    """Start an encounter: a path, a bundled example's name, or an encounter file's data.

    `bots` names creatures or sides for bots to play, or "all". With `save`, the game is written
    to that new file now and after each command.
    """
    if dice not in ("auto", "manual"):
        raise ValueError('dice is "auto" or "manual"')
    if isinstance(encounter, dict):
        folder = Path()
        read = read_encounter(encounter, folder, dice == "manual")
    else:
        folder = find_encounter(encounter).parent
        read = load_encounter(encounter, dice == "manual")
    game = Game.start(read, seed, [bots] if isinstance(bots, str) else bots, folder)
    if save is not None:
        game.save(save)
    return game


def resume(path: str | Path) -> Game:
    """Go on from a save, which is kept up to date."""
    return Game.resume(Path(path), Path())
