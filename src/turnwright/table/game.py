"""The Game: a rule set, a state and a history, with one loop of prompt and answer."""

import secrets
import zlib
from collections.abc import Iterable
from pathlib import Path
from typing import Self

import msgspec

from turnwright.bots import play as bots
from turnwright.engine import answers, loop, roster
from turnwright.engine.records import Tally
from turnwright.engine.state import RulesLoop, State
from turnwright.files.encounters import Encounter
from turnwright.files.encounters.creatures import BOTS
from turnwright.files.encounters.encounter import Importer
from turnwright.files.mistakes import InvalidFile, printable
from turnwright.files.rules import Rulebook
from turnwright.table import commands, snapshots
from turnwright.table.errors import Refused, SaveError
from turnwright.table.log import Record, events_for, record
from turnwright.table.names import Names
from turnwright.table.narrator import Narrator
from turnwright.table.saves import Entry, History
from turnwright.table.seats import NARRATOR, SCREEN, Seat
from turnwright.table.views import View
from turnwright.table.words import Words, unknown

DAMAGE = (
    KeyError,
    IndexError,
    TypeError,
    ValueError,
    AttributeError,
    zlib.error,
    msgspec.MsgspecError,
    InvalidFile,
)


class Game(View):
    """A game in play, as its narrator sees it. Make one with `turnwright.open` or `resume`."""

    def __init__(
        self, history: History, codec: snapshots.Codec, state: State, folder: Path | None
    ) -> None:
        super().__init__(self, NARRATOR)
        self.history = history
        self.codec = codec
        self.position = state  # The engine's own state. Copy it before running it.
        self.folder = folder  # Where `gm spawn ... from` looks; with None it can read no file.
        self.head, self.counters = history.cursor()
        self.title: str = history.about()["title"]
        self.warnings: list[str] = []

    @classmethod
    def start(
        cls,
        encounter: Encounter,
        seed: int | None = None,
        bot_players: Iterable[str] = (),
        folder: Path | None = None,
        fight: int = 0,
    ) -> Self:
        """Begin an encounter. `bot_players` names creatures or sides, `gm`, or `all`."""
        book, s = encounter.book, encounter.state.copy()
        s.seed = (secrets.randbits(32) if seed is None else seed) & 0xFFFFFFFF
        roster.reseed(s, s.seed, fight)
        for name in bot_players:
            hand_to_bots(s, name)
        about = {"title": encounter.title, **snapshots.describe(book, s.grid)}
        about["picture_type"] = encounter.map.picture_type if encounter.map else ""
        history = History.new(about, encounter.map.picture if encounter.map else None)
        game = cls(history, snapshots.Codec(book, s.grid), s, folder)
        game.warnings = [str(warning) for warning in encounter.warnings]
        s.talking = True
        if encounter.text:
            s.tell(None, " ".join(encounter.text.split()), "all.narrator").keep_to_narrator()
        with history.writing():
            game._play_on(s)
            entry = game._write(s, "", NARRATOR)
        game._arrive(s, entry.number)
        return game

    @classmethod
    def resume(cls, path: Path, folder: Path | None = None) -> Self:
        history = History.open(path)
        try:
            codec = snapshots.codec_for(history.about(), history.sources())
            game = cls(history, codec, State(codec.book.rules, Tally(codec.book.rules)), folder)
            game.position = game._load(game.head)
        except (*DAMAGE, SaveError):
            history.close()
            raise SaveError(f"{path}: this save is damaged. It has not been touched.") from None
        return game

    @property
    def book(self) -> Rulebook:
        return self.codec.book

    @property
    def path(self) -> Path | None:
        """Where the game is being saved, if it is."""
        return self.history.path

    def view(self, *players: str) -> View:
        """The game as the player of these creatures knows it; with none, as the party does."""
        names = Names(self.book, self.position, NARRATOR)
        own = [names.creature(Words(name), offstage=True) for name in players]
        if len({c.sheet.side for c in own}) > 1:
            raise Refused("not-allowed", "One player's creatures are of one side.", "all.refusal")
        return View(
            self, Seat(own[0].sheet.side, frozenset(c.index for c in own)) if own else SCREEN
        )

    def copy(self) -> Self:
        """An unsaved game that is the same so far, history and dice included."""
        codec = snapshots.Codec(self.book, self.codec.grid, self.codec.sources)
        codec.built = dict(self.codec.built)
        return type(self)(self.history.copy(), codec, self.position.copy(), self.folder)

    def save(self, path: str | Path) -> None:
        """Save to a new file, now and after each command from now on."""
        saved = self.history.copy(Path(path))
        self.history.close()
        self.history = saved

    def close(self) -> None:
        self.history.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def refresh(self) -> bool:
        """Catch up with what another process has done to the same save. True if it had."""
        head, counters = self.history.cursor()
        if (head, counters) == (self.head, self.counters):
            return False
        self.codec = snapshots.Codec(self.book, self.codec.grid, self.history.sources())
        self.position, self.head, self.counters = self._load(head), head, counters
        return True

    def prompt_id(self, seat: Seat) -> str:
        """It counts only what the seat has seen or sent, so it gives no secret away."""
        if seat.is_narrator:
            return str(self.counters.get("", 0))
        return f"{self.counters.get(f'side {seat.side}', 0)}.{self.counters.get(_key(seat), 0)}"

    def execute(self, seat: Seat, line: str, prompt_id: str | None) -> list[Record]:
        """Carry out a command for a seat, and return what it caused."""
        words = Words(line)
        if words.peek().startswith("@"):
            prompt_id = words.name("")[1:]
        with self.history.writing():
            self.refresh()
            if prompt_id is not None and prompt_id != self.prompt_id(seat):
                raise Refused("stale", "The game has moved on since that prompt.")
            if words.peek() in ("gm", "rule", "undo", "redo") and not seat.is_narrator:
                raise Refused("not-allowed", "That is for the narrator.", "all.narrator")
            if words.peek() in ("undo", "redo"):
                s, head, records = self._travel(words)
            else:
                s = self._carry_out(seat, words)
                entry = self._write(s, words.line.strip(), seat)
                head, records = entry.number, entry.records
        self._arrive(s, head)
        return records

    def rehearse(self, seat: Seat, line: str, start: State | None = None) -> State:
        """A copy of the state that has accepted the command, but has not been run."""
        return self._accept(seat, Words(line), start or self.position)

    def _accept(self, seat: Seat, words: Words, start: State) -> State:
        s = start.copy()
        s.talking = True
        names = Names(self.book, s, seat)
        words.position += words.peek().startswith("@")
        try:
            if not words:
                raise Refused("syntax", 'Type a command, or "help".')
            if words.accept("roll"):
                commands.give_roll(names, words)
            elif words.accept("rule"):
                commands.give_ruling(names, words)
            elif words.accept("gm"):
                Narrator(names, words, Importer(self.folder)).run()
            else:
                commands.command_creature(names, words)
        except InvalidFile as error:
            first = error.mistakes[0]
            code = "unknown" if first.cause.startswith("unknown") else "syntax"
            where = "" if first.file == "command" else f"{first.file}:{first.line}:{first.column}: "
            message = f"{where}{first.cause[:1].upper()}{first.cause[1:]}. {first.hint}"
            raise Refused(code, printable(message.strip())) from None
        except RulesLoop as error:
            raise Refused("not-allowed", str(error), "all.reactors") from None
        return s

    def _carry_out(self, seat: Seat, words: Words) -> State:
        before, is_edit = self.position, words.peek() == "gm"
        s = self._accept(seat, words, before)
        if not is_edit:
            s = self._claim_in_time(seat, words, s) or s
        self._play_on(s, before if is_edit else None)
        return s

    def _claim_in_time(self, seat: Seat, words: Words, s: State) -> State | None:
        """A quiet reaction that changes its trigger is taken back at that trigger.

        The command that set it off is played again, with the same dice, and this time asks.
        """
        top = s.stack[-1] if s.stack else None
        if (
            top is None
            or top.action is None
            or not top.action.alters
            or len(s.offers) >= len(self.position.offers)
        ):
            return None
        if top.cause != len(self.position.stack):
            return None
        for number in range(self.head, 0, -1):
            earlier = self._load(number - 1)
            if answers.claimable(earlier, top.me, top.action) is None or not earlier.stack:
                break
        else:
            return None
        try:
            again = self._accept(
                NARRATOR, Words(self.history.entries(number, number)[0].command), earlier
            )
            again.insist = top.me
            loop.run(again)
            claimed = self._accept(seat, Words(words.line), again)
        except (Refused, RulesLoop):
            return None
        text = f"{s.name(top.me)} claims {top.action.name}, so play goes back to its trigger."
        claimed.lines.insert(0, s.tell(top, text, "all.standing"))
        return claimed

    def _play_on(self, s: State, edited: State | None = None) -> None:
        """Run to the next prompt that awaits a person."""
        try:
            standing = [c.index for c in edited.creatures if c.up] if edited else []
            for _ in range(2 if edited else 1):  # An edit may take effect only once it has run.
                lost = [who for who in standing if not s.creatures[who].up]
                gone = [c.index for c in s.creatures if c.gone] if edited else []
                if (
                    edited
                    and (lost or gone)
                    and edited.stack + [f for p in edited.parked for f in p]
                ):
                    loop.drop_lost(s, lost + gone)
                standing = [who for who in standing if who not in lost]
                loop.run(s)
            last = s.round + s.phase + bots.ROUND_LIMIT
            while s.round + s.phase <= last and bots.answer(s):
                pass
        except RulesLoop as error:
            raise Refused("not-allowed", str(error), "all.reactors") from None

    def _write(self, s: State, command: str, seat: Seat) -> Entry:
        round_ = f"{s.phase}.{s.round}"
        at_rest = not (s.stack or s.parked)
        records = [record(line) for line in s.lines]
        entry = Entry(self.head + 1, command, records, round_, f"{round_}.{s.current}", at_rest)
        self.history.append(entry, self.codec.encode(s), self.codec.sources)
        self.history.move(entry.number, self._count(s, seat, records))
        return entry

    def _count(self, s: State, seat: Seat, records: list[Record]) -> dict[str, int]:
        sides = {c.sheet.side for c in s.creatures[1:]}
        told = [f"side {side}" for side in sides if events_for(Seat(side), records)]
        counters = dict(self.counters)
        for key in {"", _key(seat), *told}:
            counters[key] = counters.get(key, 0) + 1
        return counters

    def _arrive(self, s: State, head: int) -> None:
        s.talking, s.lines = False, []
        self.position, self.head, self.counters = s, head, self.history.cursor()[1]

    def _load(self, number: int) -> State:
        try:
            s = self.codec.decode(self.history.snapshot(number))
            s.talking = True
            loop.run(s)
        except DAMAGE:
            raise SaveError(f"{self.path}: this part of the save is damaged.") from None
        s.talking, s.lines = False, []
        return s

    def _travel(self, words: Words) -> tuple[State, int, list[Record]]:
        back = words.name("") == "undo"
        span = words.name("") if words and back else "line"
        words.finish()
        if span not in ("line", "action", "turn", "round"):
            raise unknown(span, "span to undo", ["action", "turn", "round"])
        head = self.head + 1
        if back:
            head = self.head - 1 if span == "line" else self.history.start_of(span, self.head)
        passed = self.history.entries(min(head, self.head) + 1, max(head, self.head))
        if head < 0 or not passed:
            raise Refused("not-now", f"There is nothing to {'undo' if back else 'redo'}.")
        s = self._load(head)
        records = [each for entry in passed for each in entry.records]
        self.history.move(head, self._count(s, NARRATOR, records))
        if not back:
            return s, head, records
        undone = "; ".join(entry.command for entry in reversed(passed))
        seen = tuple(
            side for side in {c.sheet.side for c in s.creatures} if events_for(Seat(side), records)
        )
        told = [
            Record("", "all.refusal", "The narrator takes that back.", "", side)
            for side in sorted(seen)
        ]
        return s, head, [Record(f"Undone: {undone}", "all.narrator", "", ""), *told]


def _key(seat: Seat) -> str:
    return " ".join(map(str, sorted(seat.creatures)))


def hand_to_bots(s: State, order: str) -> None:
    """`order` is a creature, a side, `gm` or `all`, and perhaps `=` and the bot's name."""
    name, _, bot = order.lower().partition("=")
    chosen = [c for c in s.creatures if name in ("all", c.sheet.id, c.sheet.side) and name]
    if not chosen:
        known = [word for c in s.creatures for word in (c.sheet.id, c.sheet.side) if word]
        raise unknown(name, "creature or side", ["all", *known])
    if bot and bot not in BOTS:
        raise unknown(bot, "bot", BOTS)
    for c in chosen:
        c.bot = bot or c.bot or "default"
    roster.take_stock(s)
