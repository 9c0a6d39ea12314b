"""What every request and socket passes first: Host, Origin, token, rate and size."""

import ipaddress
import time
from collections.abc import Collection
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from turnwright.importers.maps import MAP_LIMIT
from turnwright.web.errors import Denied
from turnwright.web.links import Link, Links

REQUESTS_A_SECOND = 30
BURST = 300
PLAYER_BYTES = 16_000
NARRATOR_BYTES = 8_000_000
UPLOAD_BYTES = MAP_LIMIT
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'"
    ),
    "Referrer-Policy": "no-referrer",  # The token is in the address.
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
}


class Allowance:
    """A token bucket."""

    def __init__(self) -> None:
        self.left = float(BURST)
        self.then = time.monotonic()

    def spend(self) -> bool:
        now = time.monotonic()
        self.left = min(BURST, self.left + (now - self.then) * REQUESTS_A_SECOND)
        self.then = now
        if self.left < 1:
            return False
        self.left -= 1
        return True


class Guard:
    """Serves `app` under /TOKEN/. `names` are the host names that it answers to."""

    def __init__(self, app: ASGIApp, links: Links, names: Collection[str], lan: bool) -> None:
        self.app = app
        self.links = links
        self.names = {"localhost", *(name.lower() for name in names)}
        self.lan = lan
        self.allowances: dict[str, Allowance] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self.app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(HEADERS)
                headers.setdefault("Cache-Control", "no-store")
            await send(message)

        app = self.app
        try:
            token, slash, path = scope["path"][1:].partition("/")
            link = self.admit(token, path, Headers(scope=scope))
            scope = {**scope, "root_path": f"/{token}", "state": {"link": link}}
            if not slash and scope["type"] == "http":
                app = RedirectResponse(f"/{token}/")
        except Denied as denial:
            if scope["type"] == "websocket":
                await send({"type": "websocket.close"})
                return
            app = _answer(denial, Headers(scope=scope))
        await app(scope, receive, send_with_headers)

    def admit(self, token: str, path: str, headers: Headers) -> Link:
        host = headers.get("host", "").lower()
        if not self.answers_to(host):
            raise Denied(403, "wrong-host", "The table is not served under that name.")
        origin = headers.get("origin")
        if origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}"):
            raise Denied(403, "wrong-origin", "Another site cannot use the table.")
        link = self.links.holding(token)
        if link is None:
            raise Denied(401, "no-link", "This link does not open the table. Ask for a new one.")
        allowance = self.allowances.setdefault(link.id, Allowance())
        if path.startswith("api/") and not allowance.spend():
            raise Denied(429, "too-fast", "That is too many requests. Wait a moment.")
        # With a stated length, the HTTP server reads no more than was stated.
        if "transfer-encoding" in headers:
            raise Denied(411, "no-length", "A request must state its Content-Length.")
        most = PLAYER_BYTES
        if link.role == "gm":
            most = UPLOAD_BYTES if path.startswith("api/uploads/") else NARRATOR_BYTES
        if int(headers.get("content-length", 0)) > most:
            raise Denied(413, "too-large", f"That is over the limit of {most:,} bytes.")
        return link

    def answers_to(self, host: str) -> bool:
        """Someone else can point a name at this machine (DNS rebinding), but not a number."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
            return name in self.names or ipaddress.ip_address(name).is_loopback or self.lan
        except ValueError:
            return False


def _answer(denial: Denied, headers: Headers) -> Response:
    if "text/html" in headers.get("accept", ""):  # A person is looking.
        return PlainTextResponse(denial.message, denial.status)
    return denial.response()
