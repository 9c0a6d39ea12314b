"""`turnwright mcp`: its flags, and which game and seat it serves."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from turnwright.agents.extras import MissingExtra
from turnwright.files.encounters import load_encounter
from turnwright.files.mistakes import printable
from turnwright.table.game import Game
from turnwright.table.saves import new_save_path


class Dice(StrEnum):
    AUTO = "auto"
    MANUAL = "manual"


def mcp(
    file: Annotated[
        str | None, typer.Argument(help="An encounter file, or a bundled example's name.")
    ] = None,
    players: Annotated[
        list[str] | None,
        typer.Option("--as", metavar="CREATURE", help="Play this creature, and do not narrate."),
    ] = None,
    bots: Annotated[
        list[str] | None,
        typer.Option("--bot", metavar="WHO[=BOT]", help="Let a bot play a creature, side or gm."),
    ] = None,
    dice: Annotated[Dice, typer.Option(help="With manual, every die is asked for.")] = Dice.AUTO,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Roll from this seed.")] = None,
    save: Annotated[Path | None, typer.Option(help="Save to this new file.")] = None,
    no_save: Annotated[bool, typer.Option("--no-save", help="Keep it in memory only.")] = False,
    resume: Annotated[
        Path | None,
        typer.Option(help="Go on from this save. If there is none yet, start FILE and save here."),
    ] = None,
) -> None:
    """Serve a game to a language model over MCP, on standard input and output."""
    try:
        from turnwright.agents.server import build_server
    except MissingExtra as error:
        print(f"error: {error}", file=sys.stderr)
        raise typer.Exit(1) from None
    if (save is not None) + no_save + (resume is not None) > 1:
        raise typer.BadParameter("give only one of --save, --no-save and --resume.")
    # Neither game is given a folder, so a model's commands can name no file on this machine.
    if file is not None and not (resume and resume.exists()):
        game = Game.start(load_encounter(file, dice == Dice.MANUAL), seed, bots or ())
    elif resume is None:
        raise typer.BadParameter("name an encounter, such as ambush, or a save with --resume.")
    elif file is None and (bots or seed is not None or dice == Dice.MANUAL):
        raise typer.BadParameter("a save keeps its own bots, seed and dice.")
    else:
        game = Game.resume(resume)
    with game:
        view = game.view(*players) if players else game  # First, so a slip leaves no file.
        if game.path is None and not no_save:
            game.save(save or resume or new_save_path(game.title))
        if not players:  # They are about the encounter file, which is the narrator's.
            for warning in game.warnings:
                print(warning, file=sys.stderr)
        if game.path is not None:
            print(f"Saving to {printable(str(game.path))}", file=sys.stderr)
        build_server(game, view).run()
