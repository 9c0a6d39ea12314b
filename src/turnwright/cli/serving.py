"""`turnwright serve`: the table in a browser."""

from contextlib import closing
from pathlib import Path
from typing import Annotated, Literal
from urllib.parse import urlsplit

import typer

import turnwright
from turnwright.files.mistakes import printable
from turnwright.files.rules.layers import is_file
from turnwright.table.history import is_save
from turnwright.web.network import USUAL_PORT, Site, listen
from turnwright.web.room import Room


def serve(
    file: Annotated[
        str | None,
        typer.Argument(
            help="An encounter, a bundled example or a save. With none, pick in the page."
        ),
    ] = None,
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="0 takes any free port.")
    ] = USUAL_PORT,
    lan: Annotated[bool, typer.Option("--lan", help="Let phones on this network in.")] = False,
    url: Annotated[
        str | None, typer.Option(help="The address that your proxy or tunnel gives the table.")
    ] = None,
    save: Annotated[Path | None, typer.Option(help="Save to this new file.")] = None,
    no_save: Annotated[
        bool, typer.Option("--no-save", help="Keep new games in memory only.")
    ] = False,
    seed: Annotated[int | None, typer.Option(help="Roll from this seed.")] = None,
    dice: Annotated[
        Literal["auto", "manual"], typer.Option(help="manual asks for every die.")
    ] = "auto",
    manual: Annotated[
        list[str] | None, typer.Option(help="A creature or side that rolls real dice.")
    ] = None,
    bot: Annotated[
        list[str] | None, typer.Option(help="A creature or side for bots to play.")
    ] = None,
) -> None:
    """Serve the table to browsers and phones, and print the game master's link."""
    from turnwright.web.app import make_server

    resumed = file is not None and is_file(Path(file)) and is_save(Path(file))
    if (file is None or resumed) and (save or manual or bot or dice != "auto"):
        raise typer.BadParameter("--save, --dice, --manual and --bot need an encounter to start.")
    if resumed and no_save:
        raise typer.BadParameter("A save is kept up to date, so --no-save cannot go with one.")
    if save and no_save:
        raise typer.BadParameter("Give --save or --no-save, not both.")
    if url is not None and not _is_origin(url):
        raise typer.BadParameter("--url is an address with no path, such as https://table.example.")

    with listen(port, lan) as socket:  # First, so that a busy port leaves no save behind.
        game = None
        if file is not None and resumed:
            game = turnwright.resume(file)
        elif file is not None:
            game = turnwright.open(
                file, seed=seed, dice=dice, manual=manual or (), bots=bot or (), save=save
            )
        site = Site(socket.getsockname()[1], lan, url)
        with closing(Room(game, resumed, not no_save, seed)) as room:
            print(f"Game master's link: {site.local}/{room.links.narrator.token}/")
            print(_advice(site, game), flush=True)
            make_server(room, site).run([socket])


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
        lines += (
            [printable(f"It is saved as it goes. To go on later: turnwright serve {game.path}")]
            if game.path
            else []
        )
        lines += game.warnings
    return "\n".join([*lines, "Press Ctrl+C to stop."])
