"""The application: the routes and the page, behind the guard."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from importlib.metadata import version
from pathlib import Path

import uvicorn
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from turnwright.language.files.mistakes import InvalidFile, Mistake, printable
from turnwright.model.wording import capitalised
from turnwright.saves.errors import SaveError
from turnwright.table.errors import Refused
from turnwright.web import shapes
from turnwright.web.errors import Denied
from turnwright.web.guard import Guard
from turnwright.web.network import Site
from turnwright.web.repeats import Repeats
from turnwright.web.room import Room
from turnwright.web.routes import hosting, inviting, playing, portraits, preparing, updates, verdict

STATIC = Path(__file__).parent / "static"
CATCH_UP_SECONDS = 1
SOCKET_MESSAGE_BYTES = 1000
MOST_MISTAKES = 10


def make_server(room: Room, site: Site) -> uvicorn.Server:
    """A server to `run` on a socket from `network.listen`."""
    config = uvicorn.Config(
        Guard(Repeats(make_app(room, site)), room.links, site.names, site.lan),
        log_level="error",
        access_log=False,  # It would print tokens.
        server_header=False,
        proxy_headers=False,
        ws_max_size=SOCKET_MESSAGE_BYTES,
        ws_per_message_deflate=False,  # It would compress each update again for each listener.
        timeout_graceful_shutdown=2,
    )
    return uvicorn.Server(config)


def make_app(room: Room, site: Site) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        watching = asyncio.create_task(_watch_the_save(room))
        yield
        watching.cancel()

    app = FastAPI(
        title="Turnwright",
        version=version("turnwright"),
        description="Every path follows a link's token, and answers for the role that it holds.",
        openapi_url="/api/openapi.json",
        docs_url=None,  # These pages load their scripts from the internet.
        redoc_url=None,
        lifespan=lifespan,
        responses={"4XX": {"model": shapes.Failure}},
    )
    app.state.room, app.state.site = room, site
    for routes in (playing, portraits, updates, inviting, hosting, preparing, verdict):
        app.include_router(routes.router, prefix="/api")
    for kind in (Denied, Refused, SaveError, InvalidFile, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _explain)

    # Windows may have been told otherwise, and a browser refuses a script of the wrong type.
    for ending, name in {
        ".js": "text/javascript",
        ".css": "text/css",
        ".svg": "image/svg+xml",
    }.items():
        mimetypes.add_type(name, ending)
    app.mount("/static", StaticFiles(directory=STATIC))

    @app.get("/", include_in_schema=False)
    async def page() -> Response:
        return FileResponse(STATIC / "index.html", media_type="text/html")

    return app


async def _watch_the_save(room: Room) -> None:
    while True:
        await asyncio.sleep(CATCH_UP_SECONDS)
        with suppress(SaveError):  # The next command will report it.
            await room.catch_up()


async def _explain(_: Request, error: Exception) -> Response:
    match error:
        case Denied():
            denial = error
        case Refused():
            denial = Denied(400, error.code, error.message)
        case InvalidFile():
            said = "\n".join(map(_in_words, error.mistakes[:MOST_MISTAKES]))
            denial = Denied(422, "invalid", said)
        case RequestValidationError():
            faults = [f"{'.'.join(map(str, e['loc']))}: {e['msg']}." for e in error.errors()]
            denial = Denied(422, "syntax", printable(" ".join(faults[:MOST_MISTAKES])))
        case HTTPException():
            denial = Denied(error.status_code, "unknown", f"{error.detail}.")
        case _:
            denial = Denied(409, "not-saved", printable(str(error)))
    return denial.response()


def _in_words(mistake: Mistake) -> str:
    """An encounter that came as data has no lines to point at."""
    place = "" if mistake.file == "encounter" else f"{mistake.file}:{mistake.line}: "
    cause = mistake.cause if place else capitalised(mistake.cause)
    return printable(f"{place}{cause}. {mistake.hint}".strip())
