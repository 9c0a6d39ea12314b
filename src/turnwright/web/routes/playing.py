"""Seeing and playing the game. Each route answers through the view that its link holds."""

import time
from collections.abc import Callable
from contextlib import suppress
from typing import Annotated, Any

import msgspec
from fastapi import APIRouter, Query, Response

from turnwright.lab.exact.odds import odds
from turnwright.table.commands.words import Words
from turnwright.table.errors import Refused
from turnwright.table.view import View
from turnwright.table.views.logs.log import Event
from turnwright.table.views.logs.wording import Wording
from turnwright.table.views.options.uses import Use
from turnwright.web import shapes
from turnwright.web.drawing import dressed
from turnwright.web.errors import Denied
from turnwright.web.routes.common import NARRATOR_ONLY, TheLink, TheRoom, as_json, as_picture
from turnwright.web.rulebook import describe

# Everyone's commands wait while odds are being found.
ODDS_SECONDS, HASTY_ODDS_SECONDS, ASKED_ODDS_SECONDS = 1.0, 0.1, 3.0
# A move's part of a preview.
WALK = ("path", "feet", "distance", "provokes", "heights", "crosses")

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
        return {"map": view.map, "state": dressed(room.game.position, view.state)}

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

    def carry_out() -> Any:
        reply = room.command(link, given.command, given.prompt, given.key)
        if error := reply.get("error"):
            error["plain"] = room.view(link).wording().refusal(error["message"])
        return reply

    return as_json(await room.change(carry_out))


@router.post("/questions", response_model=shapes.Log)
async def question(given: shapes.Query, room: TheRoom, link: TheLink) -> Response:
    """The answer to `odds`, `help` or `why`, as the terminal gives it. Nothing is changed."""

    def answer() -> dict[str, Any]:
        view = room.view(link)
        told = _answer(view, given.command, given.plain)
        return {"events": list(map(view.wording().event, told)) if given.plain else told}

    return as_json(await room.read(answer))


@router.get("/actions", response_model=shapes.Offer)
async def actions(who: str, room: TheRoom, link: TheLink) -> Response:
    """A creature's actions, each with its options or its refusal, and where it can move."""

    def offer() -> dict[str, Any]:
        view = room.view(link)
        words, listed = view.wording(), []
        for action in view.actions(who):
            uses = [_worded_use(use, words) for use in action.uses]
            listed.append(vars(action) | {"refusal": _said(action.refusal, words), "uses": uses})
        clear = None if who == "gm" else view.clear_lines(who)
        reachable = list(view.reachable(who))
        return {"who": who, "actions": listed, "reachable": reachable, "clear": clear}

    return as_json(await room.read(offer))


@router.get("/numbers", response_model=shapes.Numbers)
async def numbers(who: str, room: TheRoom, link: TheLink) -> Response:
    """The bonus, dice and mark of each thing that a creature has, for its sheet."""
    return as_json({"things": await room.read(lambda: room.view(link).numbers(who))})


@router.post("/preview", response_model=shapes.Outlook)
async def preview(given: shapes.Glance, room: TheRoom, link: TheLink) -> Response:
    """A command's cost, path, provocations, targets and odds. Nothing is changed or rolled."""

    def outlook() -> dict[str, Any]:
        view = room.view(link)
        try:
            return _outlook(view, given, link.role == "gm")
        except Refused as refusal:
            with suppress(Refused):
                move = given.approach if refusal.code in ("out-of-range", "not-allowed") else None
                if move and (way := view.approach(given.command, move)):
                    step = msgspec.structs.asdict(view.preview(way[0]))
                    walk = {key: step[key] for key in WALK} | {"first": way[0]}
                    return _outlook(way[1], given, link.role == "gm") | walk
            return {"refusal": _said(refusal, view.wording())}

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


@router.get("/story", response_model=shapes.Story)
async def story(
    room: TheRoom, link: TheLink, last: Annotated[int | None, Query(ge=1)] = None
) -> Response:
    """The log as people read it, or its last passages."""
    return as_json({"passages": await room.read(lambda: room.view(link).story(last))})


@router.get("/log.md", response_class=Response, dependencies=NARRATOR_ONLY)
async def log_as_markdown(room: TheRoom, narrator: bool = False) -> Response:
    """The whole log as a document: as the party knows it, or with `narrator` the secrets too."""
    text = await room.read(lambda: room.game.export(narrator=narrator))
    return Response(text, media_type="text/markdown")


def _answer(view: View, question: str, plain: bool) -> list[Event]:
    words = Words(question)
    if words.peek() in ("help", "why"):
        return view.do(question)
    if not (words.accept("odds") and words):
        raise Refused("syntax", "Odds of what? The form is: odds ACTION ...")
    try:
        lines = str(odds(view, words.rest(), _watch(ASKED_ODDS_SECONDS))).splitlines()
    except TimeoutError:
        raise Refused("not-allowed", "Those odds take too long to work out here.") from None
    if plain:  # Its heading is the command, and its tables name creatures by id.
        lines = list(map(view.wording().command, lines))
    return [Event(x.strip(), "", int(x[:1] == " ")) for x in lines if x.strip()]


def _said(refusal: Refused | None, words: Wording) -> dict[str, str | None] | None:
    if refusal is None:
        return None
    said = {"code": refusal.code, "message": refusal.message, "rule": refusal.rule}
    return said | {"plain": words.refusal(refusal.message)}


def _worded_use(use: Use, words: Wording) -> dict[str, Any]:
    return msgspec.structs.asdict(use) | {"refusal": _said(use.refusal, words)}


def _outlook(view: View, given: shapes.Glance, is_narrator: bool) -> dict[str, Any]:
    seen, chances = view.preview(given.command), None
    # Odds would tell a player a monster's defense.
    if is_narrator and (seen.targets or seen.provokes):
        watch = _watch(HASTY_ODDS_SECONDS if given.hasty else ODDS_SECONDS)
        with suppress(Refused, TimeoutError):
            chances = odds(view, given.command, watch).as_data()
    edges = view.edges(given.command) if seen.targets else []
    return msgspec.structs.asdict(seen) | {"odds": chances, "edges": edges}


def _watch(seconds: float) -> Callable[[int, int], None]:
    deadline = time.thread_time() + seconds

    def watch_the_time(_done: int, _most: int) -> None:
        if time.thread_time() > deadline:
            raise TimeoutError

    return watch_the_time
