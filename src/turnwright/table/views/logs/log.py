"""The log: what each command caused, and how much of that each seat may read."""

import re
from collections.abc import Iterable
from functools import cached_property

import msgspec

from turnwright.board.grid import Grid, square
from turnwright.language.files.mistakes import printable
from turnwright.model import knowledge
from turnwright.model.records import Line
from turnwright.model.state import State
from turnwright.saves.records import Mention, Record
from turnwright.table.seats import Seat
from turnwright.table.views.logs.mentions import Cast, blank_out, first_of

ASIDE = "all.asking"  # A line that cites it is kept, but is no news.
HEADING = re.compile(r".+'s turn(?: comes up\..*)?\.|(?:Round|Phase) \d+ begins\.|Beat \d+\.")
SQUARE = r"(?<![\w,])(0|[1-9]\d{0,2}),(0|[1-9]\d{0,2})(?!\w|,\d)"
PLACE = re.compile(
    rf"(?:\b(?:to|at|from|on) )?{SQUARE}(?:,? (?:at )?height \d+(?: ft)?)?(?: \(\d+ ft\))?"
)


class Event(msgspec.Struct, frozen=True, omit_defaults=True):
    """Something that happened, as one seat is told of it."""

    text: str
    rule: str
    depth: int = 0  # How many reactions deep it happened.
    details: tuple[str, ...] = ()  # The dice and modifiers behind it.
    dice: tuple[int, ...] = ()
    typed: bool = False  # The dice were real ones.
    turn: str = ""  # The heading of a turn that it is the first sign of, as that of the dying.


def records_of(s: State) -> list[Record]:
    """The lines that the state has gathered, as they are saved."""
    cast = Cast(s)
    return [_record(cast, line) for line in _in_order(s)]


def _in_order(s: State) -> list[Line]:
    """Those whom a door shows are seen as it opens, which is before the rules say that it has."""
    lines, grid = list(s.lines), s.grid
    for n in range(len(lines) - 1 if grid and grid.doors else 0, 0, -1):
        seen, cause = lines[n - 1], lines[n]
        if grid is None or seen.text or seen.fog is not cause.fog:
            continue
        if any(grid.door_at(sq) >= 0 for sq in _squares_in(grid, cause.text)):
            lines[n - 1], lines[n] = cause, seen
    return lines


def _squares_in(grid: Grid, text: str) -> list[int]:
    named = [(int(x), int(y)) for x, y in re.findall(SQUARE, text)]
    return [square(x, y) for x, y in named if x < grid.width and y < grid.height]


def _record(cast: Cast, line: Line) -> Record:
    told = printable(" / ".join([line.own, line.public, *line.details]))
    told = told.replace(printable(line.quoted), "")
    return Record(
        printable(line.text),
        line.rule,
        None if line.own == line.text else printable(line.own),
        None if line.public == line.text else printable(line.public),
        line.side,
        line.depth,
        tuple(map(printable, line.details)),
        tuple(map(printable, line.secrets)),
        tuple(line.faces),
        line.typed,
        _mentions(cast, told, line),
        _out_of_view(cast.s, told, line),
    )


def _out_of_view(s: State, text: str, line: Line) -> tuple[str, ...]:
    """The sides that see some square of the line neither when it is told nor afterwards."""
    if s.fog.clear or s.grid is None:
        return ()
    squares = _squares_in(s.grid, text)

    def sees(side: str, sq: int) -> bool:
        return any(knowledge.in_view(s, fog, sq, side) for fog in (line.fog, s.fog))

    others = (side for side in s.fog.sides if side != line.side)
    return tuple(side for side in others if not all(sees(side, sq) for sq in squares))


def _mentions(cast: Cast, text: str, line: Line) -> tuple[Mention, ...]:
    s, involved = cast.s, line.involved
    called: dict[int, set[str]] = {who: set() for who in involved if who}
    for word, c in cast.find(text, involved):
        called.setdefault(c.index, set()).add(word)
    return tuple(
        Mention(
            who,
            tuple(sorted(words)),
            line.veils.get(who, knowledge.OPEN),
            s.creatures[who].sheet.side if who in line.veils else "",
            tuple(knowledge.unseen_by(line.fog, s.fog, who)),
        )
        for who, words in called.items()
    )


class Reader:
    """The log for one seat. What the narrator hides now is also kept out of what came before."""

    def __init__(self, s: State, seat: Seat) -> None:
        self._s, self.seat = s, seat
        self._hidden = seat.hidden_from(s)

    @property
    def basis(self) -> object:
        """Two readers whose bases are equal tell a record alike."""
        cast = [(c.sheet.id, c.sheet.name) for c in self._s.creatures] if self._hidden else None
        return self.seat, self._hidden, cast

    def events(self, records: Iterable[Record], asides: bool = False) -> list[Event]:
        """The log's main lines, and with `asides` those too that are no news."""
        told, turn = list[Event](), ""
        for record in records:
            is_aside, is_heading = record.rule == ASIDE, HEADING.fullmatch(record.text)
            if is_aside and not (asides or is_heading):
                continue
            event = self._event(record)
            if is_heading:
                turn = event.text if event and is_aside and not asides else ""
            if event and (asides or not is_aside):
                told.append(msgspec.structs.replace(event, turn=turn) if turn else event)
                turn = ""
        return told

    def _event(self, r: Record) -> Event | None:
        seat = self.seat
        if seat.is_narrator:
            event = Event(r.text, r.rule, r.depth, r.details + r.secrets, r.dice, r.typed)
            return event if r.text else None
        if any(side != seat.side for side in r.concealed) or set(r.hidden) - seat.creatures:
            return None
        ours = r.side == seat.side
        wording = r.own if ours else r.public
        text, details = r.text if wording is None else wording, r.details
        mentions = self._mentions_in(r)
        if veiled := [each for each in mentions if not self._knows(each)]:
            # The line is news only if it is about someone known, who is then named first.
            secret = {word for each in veiled for word in each.words}
            known = {word for each in mentions for word in each.words} - secret
            if first_of(text, secret | known) not in known:
                return None
            blanked = blank_out(text, secret, known)
            if blanked != text and not ours:
                return None
            text, details = blanked, tuple(blank_out(each, secret, known) for each in details)
        if seat.side in r.unseen_by:
            if not any(each.words and self._knows(each) for each in mentions):
                return None
            text = PLACE.sub("out of sight", text)
        if not text:
            return None
        if ours:
            return Event(text, r.rule, r.depth, details, r.dice, r.typed)
        return Event(text, r.rule, r.depth)

    def _knows(self, mention: Mention) -> bool:
        allied, played = mention.side == self.seat.side, self.seat.commands(mention.who)
        if self.seat.side in mention.unseen_by and not played:
            return False
        return mention.who not in self._hidden and knowledge.pierces(mention.veil, allied, played)

    def _mentions_in(self, r: Record) -> tuple[Mention, ...]:
        if r.mentions is not None or not self._hidden:
            return r.mentions or ()
        # An older save's line does not say who had a part, so anyone hidden may have.
        text = " / ".join([r.text, *r.details])
        line = Line(text, r.rule)
        line.involved = sorted(self._hidden)
        found = _mentions(self._cast, text, line)
        return tuple(each for each in found if each.words)

    @cached_property
    def _cast(self) -> Cast:
        return Cast(self._s)
