"""`turnwright play`, `resume` and `log`: their flags, and which game and seat they open."""

import sys
import time
from argparse import ArgumentParser, Namespace
from itertools import count
from pathlib import Path

import turnwright
from turnwright.files.document import slug
from turnwright.files.folders import saves_folder
from turnwright.table.game import Game
from turnwright.table.views import View


def play(arguments: list[str]) -> None:
    parser = _parser("play", "Referee an encounter.")
    add = parser.add_argument
    add("file", metavar="FILE", help="an encounter file, or a bundled example's name")
    add("--dice", choices=["auto", "manual"], default="auto", help="manual asks for every die")
    add("--seed", type=int, metavar="N", help="roll from this seed")
    add("--bot", action="append", default=[], metavar="WHO[=BOT]")
    saving = parser.add_mutually_exclusive_group()
    saving.add_argument("--save", type=Path, metavar="PATH", help="save to this new file")
    saving.add_argument("--no-save", action="store_true", help="keep the game in memory only")
    flags = parser.parse_args(arguments)
    with turnwright.open(flags.file, seed=flags.seed, dice=flags.dice, bots=flags.bot) as game:
        view = _seat(game, flags)  # Before saving, so that a mistyped name leaves no file.
        if not flags.no_save:
            game.save(flags.save or _new_save(Path(flags.file).stem))
        _sit(game, view, flags)


def resume(arguments: list[str]) -> None:
    parser = _parser("resume", "Go on from a save.")
    parser.add_argument("path", metavar="PATH", type=Path)
    flags = parser.parse_args(arguments)
    with turnwright.resume(flags.path) as game:
        _sit(game, _seat(game, flags), flags)


def _parser(name: str, description: str) -> ArgumentParser:
    parser = ArgumentParser(f"turnwright {name}", description=description, allow_abbrev=False)
    parser.add_argument("--json", action="store_true", help="one JSON reply a line")
    parser.add_argument("--as", dest="players", action="append", default=[], metavar="CREATURE")
    return parser


def _seat(game: Game, flags: Namespace) -> View:
    return game.view(*flags.players) if flags.players else game


def _new_save(name: str) -> Path:
    stem = f"{slug(name)[:60]}-{time.strftime('%Y%m%d-%H%M%S')}"
    paths = (saves_folder() / f"{stem}{f'-{n}' if n > 1 else ''}.tw" for n in count(1))
    return next(path for path in paths if not path.exists())


def _sit(game: Game, view: View, flags: Namespace) -> None:
    from turnwright.cli.protocol import converse

    converse(view, sys.stdin.buffer, sys.stdout.buffer)
