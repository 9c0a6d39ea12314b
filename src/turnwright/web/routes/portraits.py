"""The pictures on tokens."""

from fastapi import APIRouter, Response
from pydantic import Field

from turnwright.web import shapes
from turnwright.web.drawing import name_of, portraits
from turnwright.web.errors import Denied
from turnwright.web.links import Link
from turnwright.web.room import Room
from turnwright.web.routes.common import TheLink, TheRoom, as_picture

SENT_AS = "new"

router = APIRouter(tags=["playing"])


class Portrait(shapes.Request):
    picture: str = Field(pattern="^data:", description="A PNG, JPEG or WebP, as a `data:` address.")


@router.get("/portraits/{name}", response_class=Response)
async def portrait(name: str, room: TheRoom, link: TheLink) -> Response:
    """The picture that a creature in the link's `state` has as its `picture`."""

    def find() -> bytes | None:
        shown = room.view(link).state
        return next(
            (x for _, x in portraits(room.game.position, shown) if name_of(x) == name), None
        )

    if (found := await room.read(find)) is None:
        raise Denied(404, "unknown", "There is no such picture.")
    response = as_picture(found)
    response.headers["Cache-Control"] = "private, max-age=86400, immutable"
    return response


@router.put("/creatures/{who}/picture", status_code=204)
async def give_picture(who: str, given: Portrait, room: TheRoom, link: TheLink) -> None:
    """Give a creature a picture. A player can, for its own. `undo` takes it back."""
    await room.change(lambda: _set(room, link, who, given.picture))


@router.delete("/creatures/{who}/picture", status_code=204)
async def take_picture(who: str, room: TheRoom, link: TheLink) -> None:
    """Leave a creature with its initials."""
    await room.change(lambda: _set(room, link, who, None))


def _set(room: Room, link: Link, who: str, picture: str | None) -> None:
    state = room.view(link).state
    if link.role != "gm" and who not in link.creatures:
        raise Denied(403, "not-allowed", "That creature is not yours.")
    if who not in state["creatures"] | state["objects"]:
        raise Denied(404, "unknown", "There is no such creature.")
    # It is too long for a command's line.
    room.uploads.sent[SENT_AS] = SENT_AS, (picture or "").encode()
    try:
        room.game.do(f"gm set {who} picture {SENT_AS if picture else 'null'}")
    finally:
        del room.uploads.sent[SENT_AS]
