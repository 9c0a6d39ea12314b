"""What every route starts from: the room, and the link that the guard admitted."""

from typing import Annotated, Any

import msgspec
from fastapi import Depends, Response
from starlette.requests import HTTPConnection

from turnwright.importers.maps import picture_type
from turnwright.web.errors import Denied
from turnwright.web.links import Link
from turnwright.web.room import Room


async def _room(connection: HTTPConnection) -> Room:
    room: Room = connection.app.state.room
    return room


async def _link(connection: HTTPConnection) -> Link:
    link: Link = connection.state.link
    return link


TheRoom = Annotated[Room, Depends(_room)]
TheLink = Annotated[Link, Depends(_link)]


async def _narrator_only(link: TheLink) -> None:
    if link.role != "gm":
        raise Denied(403, "not-allowed", "That is for the game master.")


NARRATOR_ONLY = [Depends(_narrator_only)]


def as_json(data: Any) -> Response:
    return Response(msgspec.json.encode(data), media_type="application/json")


def as_picture(data: bytes) -> Response:
    """Its type comes from its bytes, so no upload or save can make it a page or a script."""
    kind = picture_type(data)
    return Response(data, media_type=f"image/{kind}" if kind else "application/octet-stream")
