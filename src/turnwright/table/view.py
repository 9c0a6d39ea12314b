"""A game as one seat sees and plays it. Every interface goes through one of these."""

from collections.abc import Iterator
from copy import copy
from itertools import islice
from typing import Any, Literal

import msgspec

from turnwright.board.grid import Grid
from turnwright.language.files import limits
from turnwright.language.rules import Rulebook
from turnwright.language.rules.layering.shelves import Place
from turnwright.model.state import Creature, State
from turnwright.saves.errors import SaveError
from turnwright.saves.history import Entry
from turnwright.saves.records import Record
from turnwright.table import shelves
from turnwright.table.commands.names import Names
from turnwright.table.commands.words import Words
from turnwright.table.errors import Refused
from turnwright.table.news import Bookmark
from turnwright.table.play import refusing
from turnwright.table.referee import Referee
from turnwright.table.seats import Seat
from turnwright.table.views import explain, maps
from turnwright.table.views.logs import export
from turnwright.table.views.logs.log import Event, Reader
from turnwright.table.views.logs.mentions import as_known, first_of, words_for
from turnwright.table.views.logs.retelling import Retelling
from turnwright.table.views.logs.story import Passage, passages
from turnwright.table.views.logs.wording import Wording
from turnwright.table.views.options import menu, moves
from turnwright.table.views.options.numbers import numbers_of
from turnwright.table.views.options.prompts import Prompt
from turnwright.table.views.options.prospects import edges_ahead, stops_along
from turnwright.table.views.pictures import Picture, seen_part
from turnwright.table.views.state import CreatureView, creature_view, show_state

OPENING_EVENTS = 20
PAGE = 50  # Entries read at a time.


class View:
    """What one seat may know and do. It follows the game as that goes on."""

    def __init__(self, referee: Referee, seat: Seat) -> None:
        self._referee = referee
        self._seat = seat
        creatures = referee.position.creatures
        self._latecomers = {n: creatures[n].sheet.id for n in seat.creatures if n >= referee.cast}
        self._prompt: tuple[State, Prompt] | None = None
        self._refusal: Refused | None = None
        self._hidden_then: set[int] = set()
        self._events, self._passages = Retelling[list[Event]](), Retelling[list[Passage]]()

    @property
    def seat(self) -> Seat:
        """Whose view this is."""
        # Once a creature's arrival has been undone, its number can go to a stranger.
        creatures = self._referee.position.creatures
        lost = {
            n
            for n, name in self._latecomers.items()
            if n >= len(creatures) or creatures[n].sheet.id != name
        }
        return Seat(self._seat.side, self._seat.creatures - lost) if lost else self._seat

    @property
    def title(self) -> str:
        """The encounter's, or the rule set's while that would name a hidden creature."""
        title = self._referee.title
        hidden = [self._referee.position.name(who).casefold() for who in self._hidden()]
        return self.book.rules.title if first_of(title.casefold(), hidden) else title

    @property
    def book(self) -> Rulebook:
        """The compiled rule set. Show a player none of it that is `out_of_play`."""
        return self._referee.book

    def out_of_play(self) -> frozenset[Place]:
        """The entries from the book's shelves that the seat has no cause to know are compiled."""
        return shelves.out_of_play(self.book, self._referee.position, self.seat)

    @property
    def prompt(self) -> Prompt:
        """Who decides now, and their options."""
        s = self._referee.position
        if self._prompt is None or self._prompt[0] is not s:
            prompt_id = self._referee.prompt_id(self.seat)
            self._prompt = s, Prompt(s, self.seat, prompt_id, self._heard_of)
        return self._prompt[1]

    @property
    def state(self) -> dict[str, Any]:
        """The game as it stands, as plain data."""
        return show_state(self._referee.position, self.seat)

    @property
    def map(self) -> dict[str, Any] | None:
        """The terrain, walls, doors and lights that the seat knows of, as plain data."""
        return maps.show_map(self._referee.position, self.seat)

    @property
    def grid(self) -> Grid | None:
        """The same, to draw from. Unseen squares are bare floor on it: see `sight` in the state."""
        return maps.known_grid(self._referee.position, self.seat)

    @property
    def has_picture(self) -> bool:
        return bool(self._referee.picture_type())

    @property
    def picture(self) -> Picture | None:
        """The map's picture, with the squares that the seat has not seen painted out."""
        data, s = self._referee.picture(), self._referee.position
        if data and s.grid and not (self.seat.is_narrator or s.fog.clear):
            return seen_part(data, s.grid.masks, maps.ground_of(s, self.seat, s.grid))
        return Picture(data, self._referee.picture_type()) if data else None

    def creature(self, name: str) -> CreatureView:
        names = self._names()
        return creature_view(names.s, self.seat, names.recalled(name) or names.called(name))

    def log(self, last: int | None = None) -> list[Event]:
        """What has happened so far, or the last so many events of it."""
        newest_first = (e for _, told in self._backwards() for e in reversed(told))
        return list(islice(newest_first, last if last is None else max(last, 0)))[::-1]

    def story(self, last: int | None = None) -> list[Passage]:
        """The log as people read it, or its last passages: a blow is one, and ids are words."""
        reader, words, edges = self._reader(), self.wording(), self.book.rules.edges
        tell = self._passages.of(
            lambda records: list(map(words.passage, passages(reader.events(records), edges))),
            (reader.basis, words.basis),
        )
        told: list[Passage] = []
        for records in self._runs_backwards():
            told[:0] = tell(records)
            if last is not None and len(told) >= last:
                break
        return told if last is None else told[max(len(told) - last, 0) :]

    def wording(self) -> Wording:
        """For putting the game's sentences as people write them."""
        return Wording(self.book, self._referee.position, self.seat)

    def bookmark(self) -> Bookmark:
        """The log's present end, from which to hear what others do to the same game."""
        return Bookmark(self._referee, self.seat)

    def export(self, form: export.Form = "markdown") -> str:
        """The whole log as a document."""
        if form not in ("markdown", "jsonl"):
            raise ValueError('the form is "markdown" or "jsonl"')
        entries = self._referee.history.entries(0, self._referee.cursor.head)
        if form == "jsonl":
            return export.as_jsonl(self._reader(), entries)
        return export.as_markdown(self._reader(), self.title, entries)

    def do(self, command: str, prompt_id: str | None = None) -> list[Event]:
        """Carry out one command and return what happened, or raise Refused and change nothing."""
        try:
            if (answer := self._explain(command)) is not None:
                return answer
            records = self._referee.execute(self.seat, command, prompt_id)
        except Refused as refusal:
            self._refusal, self._hidden_then = self._complete(refusal), self._hidden()
            raise self._refusal from None
        self._refusal = None
        return self._reader().events(records)

    def undo(self, span: Literal["", "action", "turn", "round"] = "") -> list[Event]:
        """Take back one command, or go back to the start of the action, turn or round."""
        return self.do(f"undo {span}")

    def redo(self) -> list[Event]:
        return self.do("redo")

    def refresh(self) -> bool:
        """Catch up with what another process has done to the same save. True if it had."""
        return self._referee.refresh()

    def reply(self, command: str | None = None, prompt_id: str | None = None) -> dict[str, Any]:
        """The JSON reply to a command; with none, the reply that opens a session."""
        reply: dict[str, Any] = {"ok": True}
        events: list[Event] = []
        try:
            events = self.log(OPENING_EVENTS) if command is None else self.do(command, prompt_id)
        except Refused as refusal:
            error = {"code": refusal.code, "message": refusal.message}
            reply = {"ok": False, "error": error | ({"rule": refusal.rule} if refusal.rule else {})}
        except SaveError as error:
            reply = {"ok": False, "error": {"code": "not-saved", "message": str(error)}}
        told = msgspec.to_builtins(events)
        return reply | {"events": told, "prompt": self.prompt.as_data(), "state": self.state}

    def check(self, command: str) -> Refused | None:
        """Why the command would be refused, or None. Nothing is changed, and nothing rolled."""
        try:
            self._rehearse(command)
        except Refused as refusal:
            return refusal
        return None

    def preview(self, command: str) -> moves.Preview:
        """The command's cost, path and targets, with nothing changed. It may raise Refused."""
        with refusing():
            return moves.preview(self._referee.position, self._rehearse(command), self.seat)

    def edges(self, command: str) -> list[str]:
        """What gives the command's attack advantage, a bonus or a penalty. It may raise Refused."""
        s = self._rehearse(command)
        with refusing():
            begun = len(s.stack) > len(self._referee.position.stack)
            return edges_ahead(s, self.seat) if begun else []

    def approach(self, command: str, move: str) -> "tuple[str, View] | None":
        """As much of a move as brings the command within range, and a view to preview it from.

        `move` is a creature's command that ends in `to TARGET`. None if no part of it will do.
        """
        with refusing():
            for at, s in stops_along(self._rehearse(move), self._referee.position):
                referee = copy(self._referee)
                referee.position = s
                there, step = View(referee, self.seat), f"{move.rpartition(' ')[0]} {at[0]},{at[1]}"
                if there.check(command) is None and self.check(step) is None:
                    return step, there
        return None

    def reachable(self, who: str) -> dict[moves.Square, int]:
        """The squares that one of the seat's creatures can move to now, with the feet to each."""
        with refusing():
            return moves.reachable(*self._own(who))

    def clear_lines(self, who: str) -> list[str] | None:
        """Rows with a 1 for each square that no known wall cuts off from a creature of the seat."""
        names = self._names()
        return maps.clear_lines(names.s, self.seat, names.commanded(names.called(who)))

    def actions(self, who: str) -> list[menu.ActionView]:
        """Every action of one of the seat's creatures, with its options or why it has none."""
        s, c = self._own(who)
        with refusing():
            found = menu.actions_of(self.book, s, self.seat, c, self._complete, self._heard_of)
        listed = {
            each.name for each in shelves.in_play(self.book, self._referee.position, self.seat)
        }
        return [each for each in found if each.options or each.name in listed]

    def numbers(self, who: str) -> dict[str, list[str]]:
        """The few numbers that matter most, for each thing of one of the seat's creatures."""
        s, c = self._own(who)
        return {s.things[item].spec.name: numbers_of(s, c, item) for item in c.things}

    def completions(self, line: str) -> list[str]:
        """Whole words to put in place of the line's last one, which is empty after a space."""
        if len(line) > limits.LINE_LENGTH:
            return []
        from turnwright.table.views.options.completion import completions

        return completions(self._names(), line, self._heard_of)

    def _backwards(self) -> Iterator[tuple[Entry, list[Event]]]:
        """Each entry with what the seat is told of it, the latest first."""
        reader = self._reader()
        tell = self._events.of(reader.events, reader.basis)
        for end in range(self._referee.cursor.head, -1, -PAGE):
            for entry in reversed(self._referee.history.entries(end - PAGE + 1, end)):
                yield entry, tell(entry.records)

    def _runs_backwards(self) -> Iterator[list[Record]]:
        """The lines of each action, however many commands it took, the latest first."""
        run: list[Record] = []
        for end in range(self._referee.cursor.head, -1, -PAGE):
            for entry in reversed(self._referee.history.entries(end - PAGE + 1, end)):
                if run and entry.at_rest:
                    yield run
                    run = []
                run = [*entry.records, *run]
        yield run

    def _last_action(self) -> list[Event]:
        """The events of the latest action that the seat was told anything of."""
        found: list[Event] = []
        for entry, told in self._backwards():
            if found and entry.at_rest:
                break
            found[:0] = told
        return found

    def _hidden(self) -> set[int]:
        return self.seat.hidden_from(self._referee.position)

    def _heard_of(self, name: str) -> bool:
        """Whether the seat has been told of a place, by getting there or by someone's saying so."""
        s = self._referee.position
        if self.seat.is_narrator or s.things[s.area].spec.name == name:
            return True
        return any(first_of(e.text, [name]) for _, told in self._backwards() for e in told)

    def _reader(self) -> Reader:
        return Reader(self._referee.position, self.seat)

    def _names(self) -> Names:
        return Names(self.book, self._referee.position, self.seat)

    def _own(self, who: str) -> tuple[State, Creature]:
        """A copy of the state to work on, and one of the seat's creatures in it."""
        names = self._names()
        s = self.seat.planning(names.s)
        index = 0 if who == "gm" and self.seat.is_narrator else names.called(who).index
        return s, names.commanded(s.creatures[index])

    def _explain(self, command: str) -> list[Event] | None:
        words = Words(command)
        words.position += words.peek().startswith("@")  # A question cannot be stale.
        if words.accept("why"):
            # The last refusal may name a creature that has vanished since.
            creatures = self._referee.position.creatures
            vanished = self._hidden() - self._hidden_then
            names = [word for who in vanished for word in words_for(creatures[who])]
            refusal = self._refusal
            if refusal and first_of(refusal.message, names):
                refusal = None
            return explain.why(self.book, refusal, self._last_action())
        return (
            explain.help_on(self.book, self._referee.position, self.seat, words.rest())
            if words.accept("help")
            else None
        )

    def _rehearse(self, command: str) -> State:
        try:
            if self._explain(command) is not None:
                return self._referee.position
            return self._referee.rehearse(self.seat, command)
        except Refused as refusal:
            raise self._complete(refusal) from None

    def _complete(self, refusal: Refused) -> Refused:
        """The refusal as the seat may know it. The engine leaves it to say what is awaited."""
        if not refusal.message:
            return Refused(refusal.code, f"Not now. {self.prompt.text}", self.prompt.rule)
        if refusal.code in ("unknown", "syntax"):  # Blanking a guessed name would confirm it.
            return refusal
        s = self._referee.position
        message = as_known(s, self.seat, maps.in_map_terms(s, refusal.message))
        return Refused(refusal.code, message, refusal.rule)
