"""The room: the game being served, who may see it, and telling them when it changes."""

import asyncio
import json
import secrets
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import lru_cache
from hashlib import sha256
from typing import Any, TypeVar

import msgspec

from turnwright.language.rules.layering.shelves import Place
from turnwright.model.sheets import PARTY
from turnwright.saves.folder import new_save_path
from turnwright.table.errors import Refused
from turnwright.table.game import Game
from turnwright.table.view import View
from turnwright.web.drawing import dressed
from turnwright.web.errors import Denied
from turnwright.web.keys import Keys, Note
from turnwright.web.links import Link, Links, kept_for, keys_file
from turnwright.web.uploads import Uploads

T = TypeVar("T")

LOG_LINES, STORY_LINES = 80, 50
BACKLOG = 64  # Updates for a slow listener. Each is whole, so the oldest can be dropped.
EARLIER_NARRATORS = 4  # Each start with no save makes one more link for the game master.


@dataclass(eq=False)
class Listener:
    """An open socket. None in its queue means that its link was revoked."""

    link: Link
    queue: asyncio.Queue[str | None] = field(default_factory=asyncio.Queue)
    last: str | None = ""

    def post(self, update: str | None) -> None:
        # An update that shows nothing new would still betray that something secret happened.
        if update != self.last:
            self.last = update
            if self.queue.qsize() >= BACKLOG:
                self.queue.get_nowait()
            self.queue.put_nowait(update)


class Room:
    """Once the server runs, the game is touched only through `read` and `change`."""

    def __init__(
        self,
        game: Game | None = None,
        resumed: bool = False,
        saving: bool = True,
        seed: int | None = None,
    ) -> None:
        self.saving = saving
        self.seed = seed  # For the games that the page starts.
        kept = kept_for(game.path) if game and game.path and resumed else []
        self.links = Links([link for link in kept if link.role == "gm"] or [Link("gm")])
        self.uploads = Uploads(saving)
        self.listeners: set[Listener] = set()
        self._game_id = self._salt = ""
        self.on_host: Callable[[Game], None] = lambda _: None
        self._game: Game | None = None
        self._ids: list[str] = []
        self._views: dict[str, View] = {}
        self._keys = Keys()
        # One thread puts commands in a line, and keeps a slow one from stalling the sockets.
        self._worker = ThreadPoolExecutor(1)
        if game is not None:
            self.host(game, resumed)

    @property
    def has_game(self) -> bool:
        return self._game is not None

    @property
    def game(self) -> Game:
        if self._game is None:
            raise Denied(409, "no-game", "No game has been started yet.")
        return self._game

    @property
    def game_id(self) -> str:
        """It changes with the map, which a page then asks for again. It tells nothing of that."""
        place = self._game.position.place if self._game else None
        if place is None or not place.map:
            return self._game_id
        named = json.dumps([self._salt, place.name, place.title, place.map, len(place.picture)])
        return f"{self._game_id}-{sha256(named.encode()).hexdigest()[:12]}"

    def host(self, game: Game, resumed: bool = False) -> None:
        """Serve this game. The party's phones keep their links, and a save's come back."""
        if self.saving and game.path is None:
            game.save(new_save_path(game.title))
        links = [link for link in self.links.all if link.side == PARTY]
        kept = kept_for(game.path) if resumed and game.path else []
        tokens = {link.token for link in links}
        kept = [link for link in kept if link.token not in tokens]
        links += [link for link in kept if link.role == "gm"][:EARLIER_NARRATORS]
        links += [link for link in kept if link.role != "gm"]
        self.links.move_to(game.path, links)
        if self._game is not None:
            self._game.close()
        game.importer = self.uploads
        # A restart gives the same id, so a page keeps the command that it was putting together.
        place = bytes(game.path.resolve()) if game.path else secrets.token_bytes()
        named = sha256(self.links.narrator.token.encode() + place).hexdigest()
        self._game, self._game_id, self._salt = game, named[:16], named[16:]
        self._ids, self._views = [], {}
        self._keys.move_to(keys_file(game.path) if game.path else None, int(game.prompt.id))
        self._follow_renames()
        self.on_host(game)

    def close(self) -> None:
        self._worker.shutdown()
        self.uploads.close()
        if self._game is not None:
            self._game.close()

    async def read(self, job: Callable[[], T]) -> T:
        return await asyncio.wrap_future(self._worker.submit(job))

    async def change(self, job: Callable[[], T]) -> T:
        """Do the job, and tell every listener what it now sees."""
        loop = asyncio.get_running_loop()

        def work() -> T:
            result = job()
            self._follow_renames()
            loop.call_soon_threadsafe(_deliver, self._updates(list(self.listeners)))
            return result

        return await self.read(work)

    async def join(self, listener: Listener) -> None:
        loop = asyncio.get_running_loop()
        self.listeners.add(listener)
        await self.read(lambda: loop.call_soon_threadsafe(_deliver, self._updates([listener])))

    async def catch_up(self) -> None:
        """Show what a terminal has done to the same save."""
        if await self.read(lambda: self._game is not None and self._game.refresh()):
            await self.change(lambda: None)

    def view(self, link: Link) -> View:
        if link.role == "gm":
            return self.game
        try:
            view = self.game.view(*link.creatures)
        except Refused:
            raise Denied(409, "no-game", "Your character is not in this game.") from None
        if view.seat.side != link.side:
            raise Denied(409, "no-game", "Your character is on another side now.")
        kept = self._views.get(link.id)  # It remembers its last refusal, for `why`.
        if kept is None or kept.seat != view.seat:
            kept = self._views[link.id] = view
        return kept

    def command(self, link: Link, line: str, prompt_id: str | None, key: str | None) -> Any:
        """The reply to a command. One that is sent again under its key is not done again."""
        view = self.view(link)
        if (events := self._keys.events_of(link.id, key)) is not None:
            return view.reply() | {"events": events, "repeated": True}
        self._keys.note(note := Note(int(self.game.prompt.id), link.id, key))
        reply = view.reply(line, prompt_id)
        if reply["ok"]:
            self._keys.remember(note, reply["events"])
        return reply

    def update(self, link: Link) -> dict[str, Any]:
        """All that the link's holder sees now."""
        seat: dict[str, Any] = {"role": link.role, "plays": link.creatures}
        try:
            view = self.view(link)
        except Denied as denial:
            return seat | {"game": None, "waiting": denial.message}
        shown: dict[str, Any] = {"prompt": view.prompt.as_data()}
        shown["state"] = dressed(self.game.position, view.state)
        shown["log"], shown["story"] = view.log(LOG_LINES), view.story(STORY_LINES)
        shown["asked"] = view.wording().sentence(view.prompt.text)
        shown["edition"] = _edition(view.book.taken - view.out_of_play())
        if link.role != "gm":
            shown["map"] = view.map
        else:
            gone = [c.sheet for c in self.game.position.creatures if c.gone and not c.away]
            shown["offstage"] = {sheet.id: sheet.name for sheet in gone}
        return seat | {"game": self.game_id} | shown

    def _updates(self, listeners: list[Listener]) -> list[tuple[Listener, str | None]]:
        by_seat: dict[tuple[str | None, ...], str] = {}
        updates: list[tuple[Listener, str | None]] = []
        for listener in listeners:
            link = self.links.holding(listener.link.token)
            if link is None:
                updates.append((listener, None))
                continue
            seat = link.role, link.side, *link.creatures
            if seat not in by_seat:
                by_seat[seat] = msgspec.json.encode(self.update(link)).decode()
            updates.append((listener, by_seat[seat]))
        return updates

    def _follow_renames(self) -> None:
        if self._game is None:
            return
        ids = [c.sheet.id for c in self._game.position.creatures]
        renamed = {old: new for old, new in zip(self._ids, ids, strict=False) if old != new}
        self._ids = ids
        if renamed:
            self.links.replace(
                [
                    msgspec.structs.replace(x, creatures=[renamed.get(c, c) for c in x.creatures])
                    for x in self.links.all
                ]
            )


@lru_cache(maxsize=64)
def _edition(in_play: frozenset[Place]) -> str:
    return sha256(repr(sorted(in_play)).encode()).hexdigest()[:12]


def _deliver(updates: list[tuple[Listener, str | None]]) -> None:
    for listener, update in updates:
        listener.post(update)
