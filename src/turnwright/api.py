"""The public Python API. Each name in `__all__` is also `turnwright.NAME`."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, Literal

from turnwright.encounters import Encounter, find_encounter, load_encounter, read_encounter
from turnwright.encounters.sheets.rolling import average_hit_points
from turnwright.language.files.mistakes import InvalidFile, Mistake
from turnwright.saves.errors import SaveError
from turnwright.saves.folder import Save, recent_saves
from turnwright.table.errors import Refused
from turnwright.table.game import Game
from turnwright.table.view import View
from turnwright.table.views.logs.log import Event
from turnwright.table.views.options.menu import ActionView
from turnwright.table.views.options.moves import Preview
from turnwright.table.views.options.prompts import Option, Prompt
from turnwright.table.views.state import CreatureView

__all__ = [
    "ActionView",
    "CreatureView",
    "Event",
    "Game",
    "InvalidFile",
    "Mistake",
    "Option",
    "Preview",
    "Prompt",
    "Refused",
    "Save",
    "SaveError",
    "View",
    "open",
    "recent_saves",
    "resume",
]


def open(
    encounter: str | Path | dict[str, Any],
    *,
    seed: int | None = None,
    dice: Literal["auto", "manual"] = "auto",
    bots: Iterable[str] = (),
    manual: Iterable[str] = (),
    save: str | Path | None = None,
    party: str | Path | Game | None = None,
    fight: int | None = None,
    changes: Mapping[str, object] | Iterable[str] = (),
) -> Game:
    """Start an encounter: a path, a bundled example's name, or an encounter file's data.

    `bots` names creatures or sides for bots to play, or "all", and `manual` those whose dice
    are typed in. With `save`, the game is written
    to that new file now and after each command. `party` is an earlier game, or its save, whose
    party carries over. `fight` replays that fight of a simulation with the same seed.
    `changes` are made first, as in the lab: "rules=house.yaml", "goblin.count=6".
    """
    if dice not in ("auto", "manual"):
        raise ValueError('dice is "auto" or "manual"')
    if fight is not None and (seed is None or fight < 0):
        raise ValueError("fight is a number from 0, and needs the simulation's seed")
    folder = Path() if isinstance(encounter, dict) else find_encounter(encounter).parent
    read = prepare(encounter, dice == "manual", changes)
    if fight is not None:
        average_hit_points(read.book, read.state)
    played = [bots] if isinstance(bots, str) else list(bots)
    if isinstance(party, str | Path):
        party = resume(party)
        party.close()
    played = played or ["all"] * (fight is not None)
    typed = [manual] if isinstance(manual, str) else manual
    game = Game.start(read, seed, played, folder, fight or 0, party, typed)
    if save is not None:
        game.save(save)
    return game


def prepare(
    encounter: str | Path | dict[str, Any],
    manual: bool,
    changes: Mapping[str, object] | Iterable[str],
) -> Encounter:
    if changes:
        from turnwright.lab.variants import for_the_table  # Few games need the lab.

        return for_the_table(encounter, changes, manual)
    if isinstance(encounter, dict):
        return read_encounter(encounter, Path(), manual)
    return load_encounter(encounter, manual)


def resume(path: str | Path) -> Game:
    """Go on from a save, which is kept up to date."""
    return Game.resume(Path(path), Path())
