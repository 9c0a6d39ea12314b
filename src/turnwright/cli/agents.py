"""`turnwright mcp`: its flags, and which game and seat it serves."""

import sys
from pathlib import Path

from turnwright.agents.extras import MissingExtra
from turnwright.api import prepare
from turnwright.cli.flags import ENCOUNTER, Flags, changes_in
from turnwright.language.files.mistakes import printable
from turnwright.saves.folder import new_save_path
from turnwright.table.game import Game


def mcp(arguments: list[str]) -> None:
    about = "Serve a game to a language model over MCP, on standard input and output."
    parser = Flags("mcp", about)
    parser.add("file", nargs="?", metavar="FILE", help=ENCOUNTER)
    parser.names("--as", "CREATURE", "play this creature, and do not narrate")
    parser.for_a_new_game()
    going_on = "go on from this save; if there is none yet, start FILE and save here"
    parser.add("--resume", type=Path, metavar="PATH", help=going_on)
    flags = parser.read(arguments)
    file, players, resume, seed = flags.file, getattr(flags, "as"), flags.resume, flags.seed
    manual = flags.dice == "manual"
    try:
        from turnwright.agents.server import build_server
    except MissingExtra as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(1)
    if resume and (flags.save or flags.no_save):
        parser.error("give only one of --save, --no-save and --resume.")
    # Neither game is given a folder, so a model's commands can name no file on this machine.
    if file is not None and not (resume and resume.exists()):
        game = Game.start(prepare(file, manual, changes_in(flags)), seed, flags.bot)
    elif resume is None:
        parser.error("name an encounter, such as ambush, or a save with --resume.")
    elif file is None and (flags.bot or seed is not None or manual or changes_in(flags)):
        parser.error("a save keeps its own bots, seed and dice, and its rules.")
    else:
        game = Game.resume(resume)
    with game:
        view = game.view(*players) if players else game  # First, so a slip leaves no file.
        if game.path is None and not flags.no_save:
            game.save(flags.save or resume or new_save_path(game.title))
        if not players:  # They are about the encounter file, which is the narrator's.
            for warning in game.warnings:
                print(warning, file=sys.stderr)
        if game.path is not None:
            print(f"Saving to {printable(str(game.path))}", file=sys.stderr)
        build_server(game, view).run()
