"""A real server on a free loopback port, and clients for it."""

import json
import os
import shutil
import threading
from collections import defaultdict
from contextlib import ExitStack

import httpx
import pytest
from playwright.sync_api import sync_playwright
from web.seats import DESK, Seat
from websockets.sync.client import connect

import turnwright
from turnwright.web.app import make_server
from turnwright.web.network import Site, listen
from turnwright.web.room import Room

PATIENCE = 30  # Seconds. Only a failing test waits this long.
# There is no TLS here, and loading certificates for each client is slow.
OPTIONS = {"verify": False, "trust_env": False, "timeout": PATIENCE}
BROWSERS = ("chromium", "chromium-browser", "google-chrome")
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]
QUIET += ["--disable-component-update", "--disable-sync"]


class Client:
    """Whoever holds one link."""

    def __init__(self, server, token, link_id=None):
        self.server, self.token, self.id = server, token, link_id
        self.url = f"{server.site.local}/{token}/"
        self.http = server.closing.enter_context(
            httpx.Client(base_url=f"{self.url}api/", **OPTIONS)
        )

    def get(self, path, **params):
        return self.http.get(path, params=params or None).raise_for_status().json()

    def send(self, command, **more):
        return (
            self.http.post("commands", json={"command": command, **more}).raise_for_status().json()
        )

    def do(self, *commands):
        for command in commands:
            reply = self.send(command)
            assert reply["ok"], (command, reply["error"])
        return reply

    def invite(self, *creatures, role="player"):
        made = self.http.post("links", json={"role": role, "creatures": creatures})
        link = made.raise_for_status().json()
        return Client(self.server, link["token"], link["id"])

    def listen(self, **options):
        address = f"ws{self.url.removeprefix('http')}api/updates"
        socket = self.server.closing.enter_context(
            connect(address, proxy=None, max_queue=None, **options)
        )
        socket.update = lambda: json.loads(socket.recv(PATIENCE))
        return socket

    @property
    def received(self):
        """All that the server has sent to this link: headers, bodies and socket messages."""
        return b"\n".join(self.server.sent[self.token])


class Server:
    def __init__(self, room, port=0, **site):
        socket = listen(port, False)
        self.room, self.site = room, Site(socket.getsockname()[1], **site)
        self.closing, self.sent = ExitStack(), defaultdict(list)
        self.uvicorn = make_server(room, self.site)
        self.uvicorn.config.app = self._recording(self.uvicorn.config.app)
        self.thread = threading.Thread(target=self.uvicorn.run, args=([socket],), daemon=True)
        self.thread.start()
        self.gm = Client(self, room.links.narrator.token, room.links.narrator.id)

    def _recording(self, app):
        async def recorded(scope, receive, send):
            async def record(message):
                parts = [part for header in message.get("headers", ()) for part in header]
                parts += [message.get("body", b""), message.get("text", "").encode()]
                self.sent[scope.get("path", "/").split("/")[1]] += parts
                await send(message)

            await app(scope, receive, record)

        return recorded

    def client(self, token):
        return Client(self, token)

    def stop(self):
        self.closing.close()
        self.uvicorn.should_exit = True
        self.thread.join(PATIENCE)
        self.room.close()

    def restart(self, room=None):
        """Stop, and serve the same save, or else this room, on the same port."""
        path = self.room.game.path
        self.stop()
        self.__init__(room or Room(turnwright.resume(path), resumed=True), self.site.port)


def secret_encounter(rules="psr", secret="zq", number=7717, **more):
    """Two players and an orc. All that players must not learn has `secret` or `number` in it."""
    stats = {"initiative": 15} if rules == "systemrpg" else {}
    features = ["opportunity-attack"] if rules == "psr" else []

    def fighter(at, **own):
        sword = {"damage": "1d6"} | ({} if stats else {"bonus": 5})
        plain = {"hp": 40, "stats": stats, "features": features, "attacks": {"sword": sword}}
        return plain | {"at": at} | own

    return {
        "title": f"The {secret}title",
        "text": f"A {secret}briefing.",
        "rules": rules,
        "map": ["........", "........", "........", "......#."],
        "order": ["ana", "bo", "orc", f"{secret}lurker"],
        "creatures": {
            "ana": fighter([1, 1], side="party"),
            "bo": fighter([1, 3], side="party"),
            "orc": fighter(
                [2, 1],
                hp=int(f"{number}77799"),
                reactions={"default": "never"} if rules == "threat" else {},
                notes=f"A {secret}note.",
                items={f"{secret}poison": {}},
            ),
            f"{secret}lurker": fighter([7, 3], hidden=True),
        },
    } | more


@pytest.fixture
def encounter():
    return secret_encounter


@pytest.fixture
def serve(tmp_path, monkeypatch):
    monkeypatch.setenv("TURNWRIGHT_HOME", str(tmp_path / "home"))
    servers = []

    def start(encounter=None, dice="auto", manual=(), **site):
        game = encounter and turnwright.open(encounter, seed=1, dice=dice, manual=manual)
        servers.append(Server(Room(game, seed=1), **site))
        return servers[-1]

    yield start
    for server in servers:
        server.stop()


@pytest.fixture
def server(serve):
    return serve(secret_encounter())


@pytest.fixture
def gm(server):
    return server.gm


@pytest.fixture(scope="module")
def pages():
    """Gives idle pages, by whether they have touch. Opening one costs more than playing in it."""
    path = os.environ.get("TURNWRIGHT_BROWSER") or next(
        filter(None, map(shutil.which, BROWSERS)), None
    )
    if path == "none":
        pytest.skip("TURNWRIGHT_BROWSER is none")
    if path is None:
        pytest.skip("no Chromium on PATH: install it, or set TURNWRIGHT_BROWSER to one")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=QUIET)
        contexts = {
            touch: browser.new_context(reduced_motion="reduce", has_touch=touch)
            for touch in (False, True)
        }

        def idle(touch):
            blank = (page for page in contexts[touch].pages if page.url == "about:blank")
            return next(blank, None) or contexts[touch].new_page()

        yield idle


@pytest.fixture
def sit(pages):
    """Opens a link. Afterwards, no page has thrown or broken its content security policy."""
    used, faults = [], []

    def note(line):
        if "Content Security" in line.text:
            faults.append(line.text)

    def open_page(client, size=DESK, touch=False):
        page = pages(touch)
        used.append(page)
        page.on("console", note)
        page.set_viewport_size(size)
        page.goto(client.url)
        return Seat(page, client)

    yield open_page
    for page in used:
        page.remove_listener("console", note)
        if not page.is_closed():
            faults += [error.stack for error in page.page_errors()]
            page.unroute_all(behavior="ignoreErrors")
            page.goto("about:blank")
    assert faults == []
