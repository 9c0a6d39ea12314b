"""Looking ahead: what bears on a roll that is still to be made, and where a move could stop."""

from collections.abc import Iterator

from turnwright.board.grid import x_of, y_of
from turnwright.engine import conditions, occupancy, roster
from turnwright.engine.linking import program_for
from turnwright.engine.modifiers import gather
from turnwright.engine.steps.rolls import Roll
from turnwright.model.frames import Frame, Run
from turnwright.model.rules import RollKind
from turnwright.model.state import RulesLoop, State
from turnwright.table.seats import Seat
from turnwright.table.views.logs.story import edges_in
from turnwright.table.views.options.numbers import makes_an_attack


def edges_awaited(at: State) -> list[str]:
    """Why the dice that are being asked for have advantage, or the like."""
    f = at.stack[-1]
    if not isinstance(f, Run):
        return []
    stop = program_for(at.things[f.item].spec, f.program).onward[f.pc]
    step = stop and stop.step
    notes = _notes(at.copy(), f, step.kind) if isinstance(step, Roll) else []
    return edges_in(notes, at.rules.edges)


def edges_ahead(s: State, seat: Seat) -> list[str]:
    """Every modifier of an attack that `s` has accepted and not run, by what the seat knows."""
    f = s.stack[-1] if s.stack else None
    kind = next((each for each in s.rules.rolls.values() if each.attack), None)
    if f is None or kind is None or not (f.target and f.item):
        return []
    if not makes_an_attack(s, s.creatures[f.me], f.item):
        return []
    s = seat.planning(s)
    if not seat.is_narrator:
        strangers = {c.index for c in s.creatures[1:] if not seat.shares(c)}
        s.effects = [e for e in s.effects if e.bearer not in strangers or conditions.is_shown(s, e)]
        for c in [c for c in s.creatures[1:] if not seat.knows_of(s, c)]:
            c.gone = True
        roster.take_stock(s)
    return list(dict.fromkeys(note.rpartition(" [")[0] for note in _notes(s, f, kind)))


def _notes(s: State, f: Frame, kind: RollKind) -> list[str]:
    s.talking = True
    try:
        return gather(s, f.roles(), kind).notes
    except RulesLoop:
        return []


def stops_along(moving: State, before: State) -> Iterator[tuple[tuple[int, int], State]]:
    """Each square of the move that has been accepted, with a copy in which the mover is there."""
    if len(moving.stack) <= len(before.stack):
        return
    f = moving.stack[-1]
    for at in f.route.squares:
        s = before.copy()
        occupancy.put(s, s.creatures[f.me], at)
        s.dirty = before.dirty
        yield (x_of(at), y_of(at)), s
