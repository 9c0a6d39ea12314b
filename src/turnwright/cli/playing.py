"""`turnwright play`, `resume` and `log`: their flags, and which game and seat they open."""

import io
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

import turnwright
from turnwright.files.writing import Output
from turnwright.table.export import Form
from turnwright.table.game import Game
from turnwright.table.log import Event
from turnwright.table.saves import new_save_path
from turnwright.table.views import OPENING_EVENTS, View


def play(arguments: list[str]) -> None:
    parser = _table_parser("play", "Referee an encounter. With no file, list the examples.")
    add = parser.add_argument
    add("file", nargs="?", metavar="FILE", help="an encounter file, or a bundled example's name")
    add("--dice", choices=["auto", "manual"], default="auto", help="manual asks for every die")
    _add_names(parser, "--manual", "WHO", "ask for the dice of this creature or side")
    _add_names(parser, "--bot", "WHO[=BOT]", "let a bot play this creature or side, gm, or all")
    add("--seed", type=int, metavar="N", help="roll from this seed")
    add("--fight", type=_from_zero, metavar="K", help="replay this fight of a simulation's seed")
    add("--party", type=Path, metavar="SAVE", help="carry the party over from this game")
    saving = parser.add_mutually_exclusive_group().add_argument
    saving("--save", type=Path, metavar="PATH", help="save to this new file, not the data folder")
    saving("--no-save", action="store_true", help="keep the game in memory only")
    flags = parser.parse_args(arguments)
    if flags.file is None:
        from turnwright.cli.choosing import list_examples

        list_examples(flags.json)
        return
    if flags.fight is not None and flags.seed is None:
        parser.error("--fight needs the --seed of the simulation")
    with turnwright.open(
        flags.file,
        seed=flags.seed,
        dice=flags.dice,
        # A simulation's bots play everyone, and --bot then says which of them plays whom.
        bots=["all"] * (flags.fight is not None) + flags.bot,
        manual=flags.manual,
        party=flags.party,
        fight=flags.fight,
    ) as game:
        view = _seat(game, flags)  # Before saving, so that a mistyped name leaves no file.
        if not flags.no_save:
            game.save(flags.save or new_save_path(game.title))
        if view.seat.is_narrator:  # A warning can name what players must not know.
            for warning in game.warnings:  # Briefly: `check` shows each in its line.
                print(warning.partition("\n")[0], file=sys.stderr)
        _sit(game, view, view.log(), flags.json)


def resume(arguments: list[str]) -> None:
    parser = _table_parser("resume", "Go on from a save. With no path, offer recent games.")
    parser.add_argument("path", nargs="?", metavar="PATH", type=Path, help="a saved game")
    flags = parser.parse_args(arguments)
    path = flags.path
    if path is None:
        from turnwright.cli.choosing import choose_save

        path = choose_save(flags.json)
    if path is not None:
        with turnwright.resume(path) as game:
            view = _seat(game, flags)
            _sit(game, view, view.log(OPENING_EVENTS), flags.json)


def log(arguments: list[str]) -> None:
    parser = _parser("log", "Export a saved game's log, as the party knows it.")
    add = parser.add_argument
    add("path", metavar="SAVE", type=Path, help="a saved game")
    add(
        "--narrator",
        action="store_true",
        help="include the secrets: notes, hidden creatures, marks",
    )
    add("--format", choices=["markdown", "jsonl"], help="by default markdown, or jsonl for *.jsonl")
    add("--json", dest="format", action="store_const", const="jsonl", help="as --format jsonl")
    add("-o", "--output", type=Path, metavar="FILE", help="write to this file")
    flags = parser.parse_args(arguments)
    players = getattr(flags, "as")
    if flags.narrator and players:
        parser.error("give --narrator or --as, not both")
    by_name = flags.output and flags.output.suffix.lower() == ".jsonl"
    with turnwright.resume(flags.path) as game:
        form: Form = flags.format or ("jsonl" if by_name else "markdown")
        text = (
            game.export(form, narrator=True) if flags.narrator else game.view(*players).export(form)
        )
    if flags.output is None:
        sys.stdout.buffer.write(text.encode())  # A document is UTF-8, whatever the console is.
        return
    Output(flags.output, "log").write(text.encode())


def _parser(name: str, description: str) -> ArgumentParser:
    parser = ArgumentParser(f"turnwright {name}", description=description, allow_abbrev=False)
    _add_names(parser, "--as", "CREATURE", "show only what this creature's player may know")
    return parser


def _table_parser(name: str, description: str) -> ArgumentParser:
    parser = _parser(name, description)
    parser.add_argument("--json", action="store_true", help="answer each line with a line of JSON")
    return parser


def _add_names(parser: ArgumentParser, flag: str, metavar: str, text: str) -> None:
    """A flag that may be repeated, or given a list with commas."""
    parser.add_argument(flag, action="extend", type=_names, default=[], metavar=metavar, help=text)


def _names(text: str) -> list[str]:
    # An empty --as, from a variable that was not set, must not open the narrator's seat.
    names = [name.strip() for name in text.split(",")]
    if not all(names):
        raise ArgumentTypeError("a name is missing")
    return names


def _from_zero(text: str) -> int:
    if not text.isdecimal():
        raise ArgumentTypeError(f"{text!r} is not a whole number from 0")
    return int(text)


def _seat(game: Game, flags: Namespace) -> View:
    players = getattr(flags, "as")
    return game.view(*players) if players else game


def _sit(game: Game, view: View, opening: list[Event], as_json: bool) -> None:
    source = sys.stdin.buffer if sys.stdin else io.BytesIO()  # It is None if it was closed.
    if as_json:
        from turnwright.cli.protocol import converse

        converse(view, opening, source, sys.stdout.buffer)
    else:
        from turnwright.cli.terminal.session import Session

        Session(game, view).run(opening, source)
