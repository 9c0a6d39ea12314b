"""A game as one seat sees and plays it. Every interface goes through one of these."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import msgspec

from turnwright.table import explain
from turnwright.table.display import show_state
from turnwright.table.errors import Refused, SaveError
from turnwright.table.log import Event, events_for
from turnwright.table.prompts import Prompt
from turnwright.table.seats import Seat
from turnwright.table.words import Words, unknown

if TYPE_CHECKING:
    from turnwright.table.game import Game

WHY_LOOKS_BACK = 200  # Entries.


@dataclass(frozen=True)
class CreatureView:
    """A creature as a seat knows it. What the seat may not know is None, or empty."""

    id: str
    name: str
    side: str
    at: tuple[int, int] | None
    conditions: list[str]
    hp: int | None
    max_hp: int | None
    items: list[str]
    budget: dict[str, int]
    stats: dict[str, int]
    resources: dict[str, int]
    progress: dict[str, int]


class View:
    def __init__(self, game: "Game", seat: Seat) -> None:
        self._game = game
        self.seat = seat
        self._prompt: tuple[object, Prompt] | None = None
        self._refusal: Refused | None = None

    @property
    def prompt(self) -> Prompt:
        """Who decides now, and their options."""
        s = self._game.position
        if self._prompt is None or self._prompt[0] is not s:
            self._prompt = s, Prompt(s, self.seat, self._game.prompt_id(self.seat))
        return self._prompt[1]

    @property
    def state(self) -> dict[str, Any]:
        """The game as it stands, as plain data."""
        return show_state(self._game.position, self.seat)

    def creature(self, name: str) -> CreatureView:
        state = self.state
        known = state["creatures"] | state["objects"]
        if name.lower() not in known:
            raise unknown(name, "creature", known)
        c = known[name.lower()]
        return CreatureView(
            name.lower(),
            c["name"],
            c["side"],
            c["at"] and (c["at"][0], c["at"][1]),
            c["conditions"],
            c.get("hp"),
            c.get("max-hp"),
            c.get("items", []),
            *(c.get(key, {}) for key in ("budget", "stats", "resources", "progress")),
        )

    def log(self, last: int | None = None) -> list[Event]:
        """What has happened so far, or the last so many events of it."""
        game, found = self._game, list[Event]()
        end = game.head
        while end >= 0 and (last is None or len(found) < last):
            entries = game.history.entries(end - 49, end)
            found[:0] = events_for(self.seat, (each for entry in entries for each in entry.records))
            end -= 50
        return found if last is None else found[len(found) - min(last, len(found)) :]

    def do(self, command: str, prompt_id: str | None = None) -> list[Event]:
        """Carry out one command and return what happened, or raise Refused and change nothing."""
        try:
            words = Words(command)
            if words.accept("why"):
                return explain.why(self._game.book, self._refusal, self.log(WHY_LOOKS_BACK))
            if words.accept("help"):
                return explain.help_on(self._game.book, words.rest())
            events = events_for(self.seat, self._game.execute(self.seat, command, prompt_id))
        except Refused as refusal:
            self._refusal = self._complete(refusal)
            raise self._refusal from None
        self._refusal = None
        return events

    def check(self, command: str) -> Refused | None:
        """Why the command would be refused, or None. Nothing is changed, and nothing rolled."""
        try:
            self._game.rehearse(self.seat, command)
        except Refused as refusal:
            return self._complete(refusal)
        return None

    def _complete(self, refusal: Refused) -> Refused:
        if refusal.message:
            return refusal
        return Refused(refusal.code, f"Not now. {self.prompt.text}", self.prompt.rule)

    def undo(self, span: str = "") -> list[Event]:
        """Take back one command, or go back to the start of the "action", "turn" or "round"."""
        return self.do(f"undo {span}")

    def redo(self) -> list[Event]:
        return self.do("redo")

    def reply(self, command: str | None = None, prompt_id: str | None = None) -> dict[str, Any]:
        """The JSON reply to a command; with none, the reply that opens a session."""
        reply: dict[str, Any] = {"ok": True}
        events: list[Event] = []
        try:
            events = self._latest() if command is None else self.do(command, prompt_id)
        except Refused as refusal:
            error = {"code": refusal.code, "message": refusal.message}
            reply = {"ok": False, "error": error | ({"rule": refusal.rule} if refusal.rule else {})}
        except SaveError as error:
            reply = {"ok": False, "error": {"code": "not-saved", "message": str(error)}}
        return reply | {
            "events": msgspec.to_builtins(events),
            "prompt": self._asked(),
            "state": self.state,
        }

    def _latest(self) -> list[Event]:
        return self.log(20)

    def _asked(self) -> dict[str, Any]:
        prompt = self.prompt
        asked = {"kind": prompt.kind, "who": prompt.who, "id": prompt.id, "text": prompt.text}
        more = {
            "rule": prompt.rule,
            "dice": prompt.dice,
            "stack": prompt.stack,
            "claims": prompt.claims,
        }
        given = asked | {key: value for key, value in more.items() if value}
        plain: dict[str, Any] = msgspec.to_builtins(given | {"options": prompt.options})
        return plain
