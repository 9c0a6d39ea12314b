"""The one keeper of a game's state and history. Views ask it; nothing else writes."""

import re
from base64 import b64decode
from collections.abc import Callable

from turnwright.encounters.sources import Importer
from turnwright.engine import loop, roster
from turnwright.language.files.mistakes import InvalidFile
from turnwright.language.rules import Rulebook
from turnwright.language.rules.layering.mentions import Mentions, mentions_in_line
from turnwright.language.rules.layering.shelves import Shelved
from turnwright.model.state import RulesLoop, State
from turnwright.saves.history import Cursor, Entry, History
from turnwright.saves.packing import DAMAGE
from turnwright.saves.records import Record
from turnwright.saves.snapshots import Codec, codec_for
from turnwright.table import play
from turnwright.table.claims import Past
from turnwright.table.commands.words import Words, unknown
from turnwright.table.errors import Refused
from turnwright.table.seats import NARRATOR, Seat
from turnwright.table.views.logs.log import Reader, records_of

PROMPT_ID = re.compile(r"\s*@(\S*)")
NARRATORS_WORDS = ("gm", "rule", "undo", "redo")
SPANS = ("action", "turn", "round")
UNPLAYED = -1  # The entry before the first, from which that one can be played again.


class Referee:
    def __init__(self, history: History, codec: Codec, s: State, importer: Importer) -> None:
        self.history = history
        self.codec = codec
        self.position = s
        self.importer = importer
        self.cursor = history.cursor()
        self._title = history.title()
        self.cast: int = history.about().get("cast", 0)  # How many creatures the game began with.

    @classmethod
    def begin(cls, history: History, book: Rulebook, s: State, importer: Importer) -> "Referee":
        """Play a new state to its first prompt, and write that as entry 0."""
        referee = cls(history, Codec(book, s.grid), s, importer)
        with history.writing():
            codec = referee.codec
            history.append(Entry(UNPLAYED, 0, 0, 0, False, "", []), codec.encode(s), codec.sources)
            play.play_on(s)
            cursor, _ = referee._write(s, "", NARRATOR)
        referee._arrive(s, cursor)
        return referee

    @classmethod
    def resume(cls, history: History, importer: Importer) -> "Referee":
        with history.reading():
            history.verify()
            try:
                codec = codec_for(history.about(), history.sources())
            except (*DAMAGE, InvalidFile):
                raise history.damaged() from None
            return cls(history, codec, _load(history, codec, history.cursor().head), importer)

    def copy(self) -> "Referee":
        with self.history.reading():
            self.refresh()
            history = self.history.copy()
        return Referee(history, self.codec.copy(), self.position.copy(), self.importer)

    @property
    def title(self) -> str:
        return self.position.place.title or self._title

    def picture_type(self) -> str:
        place = self.position.place
        return place.picture_type if place.map else self.history.about()["picture_type"]

    def picture(self) -> bytes | None:
        """That of the map that the party is on."""
        place = self.position.place
        return b64decode(place.picture) if place.map else self.history.picture()

    @property
    def book(self) -> Rulebook:
        return self.codec.book

    def refresh(self) -> bool:
        """Catch up with what another process has done to the same save. True if it had."""
        if self.history.path is None:
            return False
        with self.history.reading():
            cursor = self.history.cursor()
            if cursor == self.cursor:
                return False
            self.codec = self.codec.copy(self.history.sources())
            self._arrive(self._state_after(cursor.head), cursor)
        return True

    def prompt_id(self, seat: Seat) -> str:
        """It counts only what the seat has seen or sent, so it gives no secret away."""
        keys = [""] if seat.is_narrator else [f"side {seat.side}", _key(seat)]
        return ".".join(str(self.cursor.counters.get(key, 0)) for key in keys)

    def execute(self, seat: Seat, line: str, prompt_id: str | None) -> list[Record]:
        """Carry out a command for a seat, and return what it caused."""
        with self.history.writing():
            self.refresh()
            words = self._admit(seat, line, prompt_id)
            if words.peek() in ("undo", "redo"):
                s, cursor, records = self._travel(words)
            else:
                past, head = (
                    Past(self.history.entry, self._state_after, self._accept),
                    self.cursor.head,
                )
                s = self._supplied(
                    words, lambda: past.carry_out(head, self.position, seat, words.line)
                )
                cursor, records = self._write(s, words.line, seat)
        self._arrive(s, cursor)
        return records

    def rehearse(self, seat: Seat, line: str) -> State:
        """A copy of the state that has accepted the command, but has not been run."""
        words = self._admit(seat, line, None)
        if words.peek() in ("undo", "redo"):
            self._destination(words)
            return self.position.copy()
        return self._supplied(words, lambda: self._accept(self.position, seat, words.line))

    def _supplied(self, words: Words, attempt: Callable[[], State]) -> State:
        """The attempt's result, once all that the command names is off the rules' shelves."""
        if not self.book.shelves.sources:
            return attempt()
        if words.peek() == "gm":  # A condition that the rules lack would pass as a mere label.
            self._take_down(mentions_in_line(words.line, skip=2))
        while True:
            try:
                return attempt()
            except Shelved as shelved:
                self._take_down(shelved.mentions)
            except Refused:
                if words.peek() == "gm" or not self._take_down(
                    mentions_in_line(words.line, skip=0)
                ):
                    raise

    def _take_down(self, said: Mentions) -> bool:
        with play.refusing():
            is_new = self.codec.take_down(said)
        if is_new:
            self.position = self._state_after(self.cursor.head)
        return is_new

    def _admit(self, seat: Seat, line: str, prompt_id: str | None) -> Words:
        """The command's own words, if it answers this prompt and is the seat's to give."""
        line = Words(line).line
        named = PROMPT_ID.match(line)
        for given in (prompt_id, named and named[1]):
            if given is not None and str(given) != self.prompt_id(seat):
                raise Refused("stale", "The game has moved on since that prompt.")
        words = Words(line[named.end() if named else 0 :].strip())
        if words.peek() in NARRATORS_WORDS and not seat.is_narrator:
            raise Refused("not-allowed", "That is for the narrator.", "all.narrator")
        return words

    def _accept(self, start: State, seat: Seat, line: str) -> State:
        if seat.is_narrator or start.fog.clear:
            return play.accept(self.book, start, seat, line, self.importer)
        s = play.accept(self.book, seat.planning(start), seat, line, self.importer)
        s.grid = start.grid
        if s.modifiers is not start.modifiers:  # Stock was taken, of only the map that it knows.
            roster.take_stock(s)
        return s

    def opening(self) -> State:
        """The state that the game began from, before it was run."""
        return self._state_after(UNPLAYED)

    def _state_after(self, number: int) -> State:
        return _load(self.history, self.codec, number)

    def _write(self, s: State, command: str, seat: Seat) -> tuple[Cursor, list[Record]]:
        number, records = self.cursor.head + 1, records_of(s)
        at_rest = not (s.stack or s.parked)
        entry = Entry(number, s.phase, s.round, s.current, at_rest, command, records)
        self.history.append(entry, self.codec.encode(s), self.codec.sources)
        return self._move(number, seat, _sides_told(self.position, s, records)), records

    def _move(self, head: int, seat: Seat, told: dict[str, int]) -> Cursor:
        counters = dict(self.cursor.counters)
        steps = {"": 1, _key(seat): 1} | {f"side {side}": n for side, n in told.items()}
        for key, step in steps.items():
            counters[key] = counters.get(key, 0) + step
        cursor = Cursor(head, counters)
        self.history.move(cursor)
        return cursor

    def _arrive(self, s: State, cursor: Cursor) -> None:
        s.talking, s.lines = False, []
        self.position, self.cursor = s, cursor

    def _destination(self, words: Words) -> tuple[int, list[Entry]]:
        """The entry that an undo or a redo leads to, and those that it passes."""
        verb, head = words.name(""), self.cursor.head
        goal = head - 1 if verb == "undo" else head + 1
        if verb == "undo" and words:
            span = words.name("")
            if span not in SPANS:
                raise unknown(span, "span to undo", SPANS)
            if not (self.position.fighting or self.position.phase):
                span = "action"  # With no turns, one would reach back to the last fight.
            goal = self.history.start_of(span, head)
        words.finish()
        passed = self.history.entries(min(goal, head) + 1, max(goal, head))
        if goal < 0 or not passed:
            raise Refused("not-now", f"There is nothing to {verb}.")
        return goal, passed

    def _travel(self, words: Words) -> tuple[State, Cursor, list[Record]]:
        goal, passed = self._destination(words)
        s = self._state_after(goal)
        records = [each for entry in passed for each in entry.records]
        told = _sides_told(self.position, s, records)
        if goal < self.cursor.head:
            undone = "; ".join(entry.command for entry in reversed(passed))
            records = [Record(f"Undone: {undone}", "all.narrator", "", "")]
            taken_back = "The narrator takes that back."
            records += [Record("", "all.narrator", taken_back, "", side) for side in told]
        return s, self._move(goal, NARRATOR, told), records


def _load(history: History, codec: Codec, number: int) -> State:
    try:
        s = codec.decode(history.snapshot(number))
        s.talking = True  # The prompt's question is worded as it is raised.
        if number != UNPLAYED:
            loop.run(s)
    except (*DAMAGE, InvalidFile, RulesLoop):
        raise history.damaged() from None
    s.talking, s.lines = False, []
    return s


def _sides_told(before: State, s: State, records: list[Record]) -> dict[str, int]:
    """How much news each side has: lines to read, or creatures or ground that come or go.

    In fog each line counts, since unseen turns decide how the lines fall among the commands.
    """

    def in_view(each: State, side: str) -> object:
        seat, outlook = Seat(side), each.fog.of(side)
        known = [c.index for c in each.creatures if seat.knows_of(each, c)]
        return known, outlook.ground, outlook.view

    def news(side: str) -> int:
        lines = len(Reader(s, Seat(side)).events(records, asides=True))
        lines = min(lines, 1) if s.fog.clear else lines
        return lines or int(in_view(before, side) != in_view(s, side))

    sides = sorted({c.sheet.side for c in s.creatures[1:]})
    return {side: count for side in sides if (count := news(side))}


def _key(seat: Seat) -> str:
    return "" if seat.is_narrator else f"seat {sorted(seat.creatures)}"
