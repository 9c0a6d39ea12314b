"""The step that moves a fixed zone."""

from turnwright.board.grid import Grid
from turnwright.board.layouts import FARTHEST
from turnwright.board.squares import NOWHERE, x_of, y_of
from turnwright.engine import areas, conditions, zones
from turnwright.engine.expressions import types
from turnwright.engine.space import place_in_words, squares_around
from turnwright.engine.steps.definition import MOVES, Reader, step
from turnwright.model.frames import Run
from turnwright.model.rules import FEET, Expr, Unweighed
from turnwright.model.sheets import ABILITY, Spec
from turnwright.model.state import Creature, State
from turnwright.model.zones import Zone


class Shift(Unweighed):
    def __init__(self, item: Expr, to: Expr | None, away: Expr | None) -> None:
        super().__init__()
        self.item = item
        self.square = to
        self.away = away
        self.beside: Expr | None = None

    def run(self, s: State, f: Run) -> bool:
        item, grid, me = self.item.num(s, f), s.grid, s.creatures[f.me]
        for e in zones.all_zones(s):
            zone = zones.zone_of(e)
            if grid is None or e.item != item or zone.middle == NOWHERE:
                continue
            to = NOWHERE if self.square is None else self.square.num(s, f)
            if self.away is not None:
                to = drift(grid, me.at, zone.middle, self.away.num(s, f) // FEET)
            if self.beside is not None:
                to = next_to(s, grid, s.creatures[self.beside.num(s, f)], zone.middle)
            if to != NOWHERE and to != zone.middle:
                moved = e.copy()
                moved.zone = recentred(s, grid, me, zone, to)
                s.effects, s.dirty = [moved if old is e else old for old in s.effects], True
                if s.talking:
                    text = f"The {zones.title_of(e)} moves to {place_in_words(s, to)}."
                    conditions.tell_of_zone(s, e, text, self.cite(s))
        return False

    def account(self, s: State, f: Run) -> str:
        return "its area moves" + ("" if self.away is None else f" {self.away.num(s, f)} ft away")


def next_to(s: State, grid: Grid, c: Creature, start: int) -> int:
    """The square beside the creature that is nearest to `start`."""
    span = c.sheet.span
    around = squares_around(s, c.at, span)
    near = [sq for sq in around if grid.fits(sq, 1) and grid.gap(c.at, span, sq, 1) == 1]
    ranked = [((x_of(sq) - x_of(start)) ** 2 + (y_of(sq) - y_of(start)) ** 2, sq) for sq in near]
    return min(ranked)[1] if ranked else c.at


def drift(grid: Grid, origin: int, start: int, squares: int) -> int:
    """Straight on from `origin`, as far as walls and the edge of the map allow."""
    at = start
    for ahead in grid.layout.onward(origin, start, min(squares, FARTHEST)):
        if not grid.can_step(at, ahead, 1):
            break
        at = ahead
    return at


def recentred(s: State, grid: Grid, me: Creature, zone: Zone, to: int) -> Zone:
    moved, rise = zone.copy(), (grid.floor(to) - grid.floor(zone.middle)) // FEET
    moved.middle, moved.bottom, moved.top = to, zone.bottom + rise, zone.top + rise
    if zone.sphere >= 0:
        area = Spec("", ABILITY)
        area.shape, area.extent, area.spreads = "sphere", zone.sphere, zone.spreads
        moved.squares = areas.area_under(s, area, me, to).squares
    else:
        squares = [grid.layout.moved(sq, zone.middle, to) for sq in zone.squares]
        moved.squares = [sq for sq in squares if grid.fits(sq, 1)] or [to]
    return moved


@step(
    "shift",
    "expression",
    "Move the fixed zones of this item. Those whom they come over have not entered them.",
    {
        "to": ("expression", "The square that they are then aimed at."),
        "away": ("expression", "Or how many feet they go straight away from self."),
        "beside": ("expression", "Or the creature that they stop next to."),
    },
)
def write_shift(r: Reader) -> None:
    if [r.has("to"), r.has("away"), r.has("beside")].count(True) != 1:
        r.fail("shift", '"shift" needs one of "to", "away" and "beside"')
    r.hold_back(MOVES)
    to, away = r.optional("to", types.SQUARE), r.optional("away", types.NUMBER)
    shift = Shift(r.expr("shift", types.ITEM), to, away)
    shift.beside = r.optional("beside", types.CREATURE)
    r.emit(shift)
