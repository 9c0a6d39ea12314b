"""Seeing and playing the game. Each route answers through the view that its link holds."""

import time
from contextlib import suppress
from typing import Annotated, Any

import msgspec
from fastapi import APIRouter, Query, Response

from turnwright.lab.exact.odds import odds
from turnwright.table.errors import Refused
from turnwright.table.view import View
from turnwright.web import shapes
from turnwright.web.errors import Denied
from turnwright.web.routes.common import NARRATOR_ONLY, TheLink, TheRoom, as_json, as_picture
from turnwright.web.rulebook import describe

# Everyone's commands wait while odds are being found.
ODDS_SECONDS, HASTY_ODDS_SECONDS = 1.0, 0.1

router = APIRouter(tags=["playing"])


@router.get("/table", response_model=shapes.Update)
async def table(room: TheRoom, link: TheLink) -> Response:
    """The prompt, state and recent log. The WebSocket at /api/updates sends this as it changes."""
    return as_json(await room.read(lambda: room.update(link)))


@router.get("/game", response_model=shapes.About)
async def game(room: TheRoom, link: TheLink) -> Response:
    """The rule set's vocabulary and the map."""

    def about() -> dict[str, Any]:
        view = room.view(link)
        return {
            "id": room.game_id,
            # An encounter's title can give its surprise away.
            "title": view.title if link.role == "gm" else view.book.rules.title,
            "rules": describe(view.book, view.out_of_play()),
            "map": view.map,
            "picture": view.has_picture,
        }

    return as_json(await room.read(about))


@router.get("/seen", response_model=shapes.Seen, dependencies=NARRATOR_ONLY)
async def seen(room: TheRoom, who: str | None = None) -> Response:
    """The map and state that the party is shown, or the player of one creature."""

    def shown() -> dict[str, Any]:
        view = room.game.view(*filter(None, [who]))
        return {"map": view.map, "state": view.state}

    return as_json(await room.read(shown))


@router.get("/picture", response_class=Response)
async def picture(room: TheRoom, link: TheLink, party: bool = False) -> Response:
    """The map's picture, as far as it has been seen: for the game master, with `party`, by them."""
    borrowed = party and link.role == "gm"
    found = await room.read(lambda: (room.game.view() if borrowed else room.view(link)).picture)
    if found is None:
        raise Denied(404, "unknown", "The map has no picture.")
    return as_picture(found.data)


@router.post("/commands", response_model=shapes.Reply)
async def command(given: shapes.Command, room: TheRoom, link: TheLink) -> Response:
    """Carry out a command. One that the game refuses has status 200 and `ok` false."""
    if link.role == "screen":
        raise Denied(403, "not-allowed", "A shared screen only shows the game.")
    reply = await room.change(lambda: room.command(link, given.command, given.prompt, given.key))
    return as_json(reply)


@router.get("/actions", response_model=shapes.Offer)
async def actions(who: str, room: TheRoom, link: TheLink) -> Response:
    """A creature's actions, each with its options or its refusal, and where it can move."""

    def offer() -> dict[str, Any]:
        view = room.view(link)
        listed = [vars(each) | {"refusal": _said(each.refusal)} for each in view.actions(who)]
        return {"who": who, "actions": listed, "reachable": list(view.reachable(who))}

    return as_json(await room.read(offer))


@router.post("/preview", response_model=shapes.Outlook)
async def preview(given: shapes.Glance, room: TheRoom, link: TheLink) -> Response:
    """A command's cost, path, provocations, targets and odds. Nothing is changed or rolled."""

    def outlook() -> dict[str, Any]:
        view = room.view(link)
        try:
            seen = view.preview(given.command)
        except Refused as refusal:
            return {"refusal": _said(refusal)}
        # Odds would tell a player a monster's defense.
        wanted = link.role == "gm" and (seen.targets or seen.provokes)
        return msgspec.structs.asdict(seen) | {"odds": _odds(view, given) if wanted else None}

    return as_json(await room.read(outlook))


@router.get("/completions")
async def completions(line: str, room: TheRoom, link: TheLink) -> dict[str, list[str]]:
    """Whole words to put in place of the line's last one."""
    return {"words": await room.read(lambda: room.view(link).completions(line))}


@router.get("/log", response_model=shapes.Log)
async def log(
    room: TheRoom, link: TheLink, last: Annotated[int | None, Query(ge=1)] = None
) -> Response:
    """The log, or its last events."""
    return as_json({"events": await room.read(lambda: room.view(link).log(last))})


@router.get("/log.md", response_class=Response, dependencies=NARRATOR_ONLY)
async def log_as_markdown(room: TheRoom, narrator: bool = False) -> Response:
    """The whole log as a document: as the party knows it, or with `narrator` the secrets too."""
    text = await room.read(lambda: room.game.export(narrator=narrator))
    return Response(text, media_type="text/markdown")


def _said(refusal: Refused | None) -> dict[str, str | None] | None:
    if refusal is None:
        return None
    return {"code": refusal.code, "message": refusal.message, "rule": refusal.rule}


def _odds(view: View, given: shapes.Glance) -> dict[str, Any] | None:
    deadline = time.thread_time() + (HASTY_ODDS_SECONDS if given.hasty else ODDS_SECONDS)

    def watch_the_time(_done: int, _most: int) -> None:
        if time.thread_time() > deadline:
            raise TimeoutError

    with suppress(Refused, TimeoutError):
        return odds(view, given.command, watch_the_time).as_data()
    return None
