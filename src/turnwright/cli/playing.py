"""`turnwright play`, `resume` and `log`: their flags, and which game and seat they open."""

import io
import sys
from argparse import Namespace
from pathlib import Path

import turnwright
from turnwright.cli.flags import ENCOUNTER, Flags, changes_in, from_zero
from turnwright.language.files.writing import Output
from turnwright.saves.folder import new_save_path
from turnwright.table.game import Game
from turnwright.table.view import OPENING_EVENTS, View
from turnwright.table.views.logs.export import Form
from turnwright.table.views.logs.log import Event


def play(arguments: list[str]) -> None:
    parser = _table_parser("play", "Referee an encounter. With no file, list the examples.")
    add = parser.add
    add("file", nargs="?", metavar="FILE", help=ENCOUNTER)
    parser.for_a_new_game()
    parser.names("--manual", "WHO", "ask for the dice of this creature or side")
    add("--fight", type=from_zero, metavar="K", help="replay this fight of a simulation's seed")
    add("--party", type=Path, metavar="SAVE", help="carry the party over from this game")
    flags = parser.read(arguments)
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
        changes=changes_in(flags),
    ) as game:
        view = _seat(game, flags)  # Before saving, so that a mistyped name leaves no file.
        if not flags.no_save:
            game.save(flags.save or new_save_path(game.title))
        if view.seat.is_narrator:  # A warning can name what players must not know.
            for warning in game.warnings:  # Briefly: `check` shows each in its line.
                print(warning.partition("\n")[0], file=sys.stderr)
        opening = view.log()
        if game.tips and view.seat.is_narrator and not flags.json:
            opening.append(Event(game.tips, "all.narrator"))
        _sit(game, view, opening, flags.json)


def resume(arguments: list[str]) -> None:
    parser = _table_parser("resume", "Go on from a save. With no path, offer recent games.")
    parser.add("path", nargs="?", metavar="PATH", type=Path, help="a saved game")
    flags = parser.read(arguments)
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
    add = parser.add
    add("path", metavar="SAVE", type=Path, help="a saved game")
    parser.switch("--narrator", help="include the secrets: notes, hidden creatures, marks")
    add("--format", choices=["markdown", "jsonl"], help="by default markdown, or jsonl for *.jsonl")
    add("--json", dest="format", action="store_const", const="jsonl", help="as --format jsonl")
    add("-o", "--output", type=Path, metavar="FILE", help="write to this file")
    flags = parser.read(arguments)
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
    # The narrator's export must not take the place of one that the players are reading.
    Output(flags.output, "log --narrator" if flags.narrator else "log").write(text.encode())


def _parser(name: str, description: str) -> Flags:
    parser = Flags(name, description)
    parser.names("--as", "CREATURE", "show only what this creature's player may know")
    return parser


def _table_parser(name: str, description: str) -> Flags:
    parser = _parser(name, description)
    parser.switch("--json", help="answer each line with a line of JSON")
    return parser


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
