"""`turnwright serve`: the table in a browser."""

import os
import shlex
import subprocess
from contextlib import closing, suppress
from pathlib import Path
from urllib.parse import urlsplit

import turnwright
from turnwright.cli.flags import Flags, changes_in, from_zero
from turnwright.language.files.mistakes import printable
from turnwright.language.rules.layering.layers import is_file
from turnwright.saves.history import is_save
from turnwright.web.network import USUAL_PORT, Site, listen
from turnwright.web.room import Room

LAST_PORT = 65535


def serve(arguments: list[str]) -> None:
    about = "Serve the table to browsers and phones, and print the game master's link."
    parser = Flags("serve", about)
    add = parser.add
    add("file", nargs="?", metavar="FILE", help="an encounter or a save; or pick in the page")
    add("--port", type=from_zero, default=USUAL_PORT, help="%(default)s, or 0 for any free one")
    parser.switch("--lan", help="let phones on this network in")
    add("--url", help="the address that your proxy or tunnel gives the table")
    parser.for_a_new_game()
    parser.names("--manual", "WHO", "ask for the dice of this creature or side")
    flags = parser.read(arguments)
    file, url, save, dice, seed = flags.file, flags.url, flags.save, flags.dice, flags.seed
    resumed = file is not None and is_file(Path(file)) and is_save(Path(file))
    manual, bots, changes = flags.manual, flags.bot, changes_in(flags)
    if (file is None or resumed) and (save or manual or bots or dice != "auto"):
        parser.error("--save, --dice, --manual and --bot need an encounter to start.")
    if (file is None or resumed) and changes:
        parser.error("--rules and --set need an encounter to start.")
    if resumed and flags.no_save:
        parser.error("a save is kept up to date, so --no-save cannot go with one.")
    if flags.port > LAST_PORT:
        parser.error(f"--port is at most {LAST_PORT}.")
    if url is not None and not _is_origin(url):
        parser.error("--url is an address with no path, such as https://table.example.")
    from turnwright.web.app import make_server

    # Listening comes first, so that a busy port leaves no save behind.
    with listen(flags.port, flags.lan) as socket:
        game = None
        if file is not None and resumed:
            game = turnwright.resume(file)
        elif file is not None:
            game = turnwright.open(
                file, seed=seed, dice=dice, manual=manual, bots=bots, save=save, changes=changes
            )
        site = Site(socket.getsockname()[1], flags.lan, url)
        with closing(Room(game, resumed, not flags.no_save, seed)) as room:
            print(f"Game master's link: {site.local}/{room.links.narrator.token}/")
            print(_advice(site, game), flush=True)

            def say_how_to_go_on(present: turnwright.Game) -> None:
                nonlocal game
                game = present
                if present.path:
                    with suppress(OSError):  # Nobody may be reading any more.
                        print(_going_on(site, present.path), flush=True)

            room.on_host = say_how_to_go_on
            try:
                make_server(room, site).run([socket])
            finally:
                if game is not None:
                    say_how_to_go_on(game)


def _is_origin(url: str) -> bool:
    try:
        parts = urlsplit(url)
    except ValueError:
        return False
    whole = f"{parts.scheme}://{parts.netloc}" == url.rstrip("/")
    return whole and parts.scheme in ("http", "https") and bool(parts.hostname)


def _advice(site: Site, game: turnwright.Game | None) -> str:
    lines = ["Keep it to yourself. Its Players button has a QR code for each player."]
    if not site.is_shared:
        lines.append("Only this computer can connect. Add --lan for phones.")
    if game is not None:
        lines += [_going_on(site, game.path)] if game.path else []
        lines += game.warnings
    return "\n".join([*lines, "Press Ctrl+C to stop."])


def _going_on(site: Site, save: Path) -> str:
    """With the same address, since that is where the phones will look."""
    words = ["turnwright", "serve", str(save), *(["--lan"] if site.lan else [])]
    words += ["--port", str(site.port)] if site.port != USUAL_PORT else []
    words += ["--url", site.url] if site.url else []
    command = subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)
    return printable(f"This game is saved as it goes. To go on later: {command}")
