"""The game as a player could set it up for themselves. Odds on the real one would tell secrets.

A chance to hit gives a defense away, and a chance to fell gives hit points away.
"""

from turnwright.board.grid import NOWHERE
from turnwright.encounters.sheets.reading import read_sheet
from turnwright.engine import conditions, roster
from turnwright.language.files.document import Report, from_data
from turnwright.language.rules import Rulebook
from turnwright.model.frames import NO_COMMANDS, NO_VALUES
from turnwright.model.rules import MAX_HP
from turnwright.model.sheets import SIZES
from turnwright.model.state import Creature, Effect, State
from turnwright.table.seats import Seat

HIT_POINTS = 1_000_000


def with_stand_ins(book: Rulebook, real: State, seat: Seat, stats: dict[str, int]) -> State:
    """Strangers have only what the seat can see, and `stats`. Those unknown to it are gone."""
    s = real.copy()
    known = {c.index for c in real.creatures if seat.knows_of(real, c)}
    friends = {who for who in known if seat.shares(real.creatures[who])}
    for c in s.creatures[1:]:
        if c.index not in friends:
            s.creatures[c.index] = c = _stand_in(book, c, c.index in known, stats)
        elif not seat.commands(c.index):
            c.plan = NO_COMMANDS
        c.near = [who for who in c.near if who in known]
    s.order = [who for who in s.order if who in known]
    s.things = [t if t.owner in friends or t.loose else s.things[0] for t in s.things]
    s.effects = [
        _as_seen(e, e.source in friends, e.source in known)
        for e in s.effects
        if e.bearer in friends or (e.bearer in known and conditions.is_shown(s, e))
        if e.bearer in friends or e.inner is None
    ]
    s.offers, s.countdowns = [f for f in s.offers if f.answer and f.answer.me in friends], NO_VALUES
    roster.take_stock(s)
    return s


def _stand_in(book: Rulebook, real: Creature, known: bool, stats: dict[str, int]) -> Creature:
    sheet, report = real.sheet, Report()
    seen: dict[str, object] = {
        "name": sheet.name,
        "size": SIZES[sheet.size],
        "stats": {track.size.name: HIT_POINTS for track in book.rules.tracks} | stats,
    }
    seen |= {"max-hp": HIT_POINTS} if book.rules.has_hp else {}
    seen |= {"reactions": {"default": "never"}} | ({"side": sheet.side} if sheet.side else {})
    fields = from_data(seen, "odds").entries()
    blank = read_sheet(book, report, sheet.id, fields, [], sheet.is_object)
    report.close()
    c = Creature(blank, real.index, [0] * len(real.budget))
    c.hp, c.gone = blank.stats[MAX_HP] * 9 // 10, not known  # There is room to heal it, too.
    c.resources = {track.name: blank.stats[track.size.index] // 10 for track in book.rules.tracks}
    if known:
        c.at, c.height, c.near, c.turn = real.at, real.height, real.near, real.turn
    else:
        c.at = NOWHERE
    return c


def _as_seen(e: Effect, ours: bool, source_known: bool) -> Effect:
    seen = e.copy()
    if e.source and not ours:
        seen.item, seen.number, seen.tie = 0, 0, -1
        seen.source = e.source if source_known else 0
    return seen
