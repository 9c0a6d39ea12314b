"""The WebSocket that tells a link's holder of each change."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from turnwright.web.guard import Allowance
from turnwright.web.room import Listener
from turnwright.web.routes.common import TheLink, TheRoom

SOCKETS_A_LINK = 100
REVOKED, MISUSED = 4401, 1008

router = APIRouter()


@router.websocket("/updates")
async def updates(socket: WebSocket, room: TheRoom, link: TheLink) -> None:
    if sum(each.link.id == link.id for each in room.listeners) >= SOCKETS_A_LINK:
        await socket.close()
        return
    listener = Listener(link)
    tasks: list[asyncio.Task[int | None]] = []
    try:
        await room.join(listener)
        await socket.accept()
        tasks += map(asyncio.create_task, (_tell(socket, listener), _listen(socket)))
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        if codes := [code for task in done if (code := task.result())]:
            with suppress(WebSocketDisconnect, RuntimeError):  # The other end closed it first.
                await socket.close(codes[0])
    finally:
        room.listeners.discard(listener)
        for task in tasks:
            task.cancel()


async def _tell(socket: WebSocket, listener: Listener) -> int | None:
    with suppress(WebSocketDisconnect, RuntimeError):
        while (update := await listener.queue.get()) is not None:
            await socket.send_text(update)
        return REVOKED
    return None


async def _listen(socket: WebSocket) -> int | None:
    """A page cannot send the protocol's own pings, so it says "ping" to learn if it is alive."""
    allowance = Allowance()
    with suppress(WebSocketDisconnect, RuntimeError):
        while (message := await socket.receive())["type"] == "websocket.receive":
            if message.get("text") != "ping" or not allowance.spend():
                return MISUSED
            await socket.send_text("pong")
    return None
