"""Making, showing and revoking links."""

import io
from typing import Any

import msgspec
import segno
from fastapi import APIRouter, Request, Response

from turnwright.web import shapes
from turnwright.web.errors import Denied
from turnwright.web.links import Link
from turnwright.web.network import Site
from turnwright.web.room import Room
from turnwright.web.routes.common import NARRATOR_ONLY, TheRoom

MOST_LINKS = 200

router = APIRouter(tags=["links"], dependencies=NARRATOR_ONLY)


@router.get("/links")
async def links(request: Request, room: TheRoom) -> dict[str, Any]:
    """Every link, and the addresses that a token can follow."""
    site: Site = request.app.state.site
    listed = msgspec.to_builtins(room.links.all)
    return {"links": listed, "addresses": site.addresses, "lan": site.is_shared}


@router.post("/links", status_code=201)
async def invite(given: shapes.NewLink, room: TheRoom) -> dict[str, Any]:
    """Make a link that holds one role."""
    link = Link(given.role, given.creatures)

    def add() -> None:
        if (link.role == "player") != bool(link.creatures):
            raise Denied(400, "syntax", "A player's link names creatures, and no other link does.")
        if len(room.links.all) >= MOST_LINKS:
            raise Denied(400, "not-allowed", f"A table can have at most {MOST_LINKS} links.")
        if link.creatures:
            seat, everyone = room.game.view(*link.creatures).seat, room.game.position.creatures
            link.creatures = [everyone[who].sheet.id for who in sorted(seat.creatures)]
            link.side = seat.side
        room.links.replace([*room.links.all, link])

    await room.read(add)
    return msgspec.structs.asdict(link)


@router.delete("/links/{link_id}", status_code=204)
async def revoke(link_id: str, room: TheRoom) -> None:
    """Revoke a link, and close its sockets."""

    def take_out() -> None:
        link = _find(room, link_id)
        left = [each for each in room.links.all if each is not link]
        if all(each.role != "gm" for each in left):
            raise Denied(400, "not-allowed", "Make another game master's link first.")
        room.links.replace(left)

    await room.change(take_out)


@router.get("/links/{link_id}/qr.svg", response_class=Response)
async def qr_code(link_id: str, request: Request, room: TheRoom, address: str = "") -> Response:
    """The link as a QR code. `address` is one of the table's addresses."""
    known = request.app.state.site.addresses
    url = f"{address if address in known else known[0]}/{_find(room, link_id).token}/"
    segno.make(url, error="m").save(drawn := io.BytesIO(), "svg", light="#fff", omitsize=True)
    return Response(drawn.getvalue(), media_type="image/svg+xml")


def _find(room: Room, link_id: str) -> Link:
    for link in room.links.all:
        if link.id == link_id:
            return link
    raise Denied(404, "unknown", "There is no such link.")
