"""Where to stand: out of reach and out of zones, at no needless cost."""

from typing import Final

from turnwright.board.grid import NOWHERE, PIT, TOTAL_COVER, gap, square, x_of, y_of
from turnwright.board.search import HARMFUL, TAKEN
from turnwright.board.treks import FLYING
from turnwright.bots.evaluate.candidates import Candidate, has_form
from turnwright.bots.evaluate.conditions import TURN
from turnwright.bots.evaluate.forecast import Forecast
from turnwright.bots.evaluate.kit import Kit, kit_of
from turnwright.bots.tactics.commands import attempt, attempt_candidate
from turnwright.bots.tactics.stakes import Stakes, burdens
from turnwright.bots.tactics.targets import is_quarry, squares_apart
from turnwright.dice.odds import CERTAIN
from turnwright.engine import zones
from turnwright.engine.choices import accepts
from turnwright.engine.heights import can_fly, speed_by
from turnwright.engine.occupancy import Crowd
from turnwright.engine.steps.routing import HEADINGS
from turnwright.engine.things import can_afford
from turnwright.model.frames import Command
from turnwright.model.movement import HEIGHT_ASKED
from turnwright.model.rules import FEET, MAX_HP, SPEED
from turnwright.model.state import Creature, State

MOST_TRIES: Final = 4
LEAST_RELIEF: Final = CERTAIN // 2


def can_pick_squares(s: State, c: Creature, kit: Kit) -> bool:
    walking = kit.walking
    mapped = s.grid is not None and c.at != NOWHERE
    return mapped and walking is not None and has_form(walking.action, "SQUARE")


def move_to(c: Creature, kit: Kit, at: int, height: int) -> Command:
    walking = kit.walking
    assert walking is not None
    f = walking.command(c.index, 0)
    f.square = at
    if height != c.height:
        f.values = {HEIGHT_ASKED: height}
    return f


def squares_round(s: State, c: Creature, crowd: Crowd, at: int, steps: list[int]) -> list[int]:
    """A sample of where it could stop: so many squares each way, or as far as the map goes."""
    grid, span = s.grid, c.sheet.span
    found: list[int] = []
    if grid is None or at == NOWHERE:
        return found
    x, y = int(x_of(at)), int(y_of(at))
    for step in steps:
        for east, south in HEADINGS:
            across = max(0, min(x + east * step, int(grid.width - span)))
            sq = square(across, max(0, min(y + south * step, int(grid.height - span))))
            if sq != c.at and sq not in found and grid.fits(sq, span):
                if grid.terrain(sq) != PIT and not crowd.passage(sq) & (TAKEN | HARMFUL):
                    found.append(sq)
    return found


def toll(s: State, c: Creature, f: Command) -> int:
    """What a checked move is likely to cost in blows from those it passes, and in zones."""
    if s.grid is None or c.at == NOWHERE:
        left = [s.creatures[who] for who in c.near if who not in f.route.after]
        return sum([kit_of(s, e).threat.blow for e in left if is_quarry(s, c, e)])
    crowd, route = Crowd(s, c, False), f.route
    crowd.hasty = True
    at, height, total = int(c.at), int(c.height), 0
    struck: list[int] = []
    met = [] if not s.zoned else zones.over(s, c, at, height)
    for index, sq in enumerate(route.squares):
        after = route.heights[index] if route.heights else 0
        for who in crowd.provoked(at, height, sq, after):
            if who not in struck:
                struck.append(who)
                total += kit_of(s, s.creatures[who]).threat.blow
        if crowd.marked and crowd.passage(sq) & HARMFUL:
            for e in zones.over(s, c, sq, after):
                if e not in met:
                    met.append(e)
                    stay = zones.stay_in(e, c, True)
                    total += max(0, -Forecast(s, c.index, True).of_stay(c, stay))
        at, height = sq, after
    return 3 * total if 2 * total > c.hp * CERTAIN else total


class Menace:
    """One enemy, as it bears on where to stand."""

    def __init__(self, s: State, e: Creature) -> None:
        threat = kit_of(s, e).threat
        helpless = e.conditions != 0 and burdens(s, e, e.conditions, 1, 0) >= TURN
        self.e = e
        self.reach = threat.reach
        self.flies = speed_by(s, e, FLYING) > 0
        self.stride = max(e.sheet.stats[SPEED], speed_by(s, e, FLYING)) // FEET
        # What it gains by getting close, and what it does anyway.
        self.close = 0 if helpless else max(0, threat.close - threat.shot // 2)


class Ground:
    """What each square would cost a creature that fights from afar."""

    def __init__(self, s: State, c: Creature, stakes: Stakes, range_: int) -> None:
        self.s = s
        self.c = c
        self.range = range_
        self.turn = stakes.kit.threat.steady
        self.menaces = [Menace(s, e) for e in stakes.enemies if e.at != NOWHERE]
        friends = [x for x in stakes.friends() if x is not c and x.at != NOWHERE]
        # One who has a nearer friend to deal with first is no reason to leave the fight.
        self.screened = [m.e for m in self.menaces if is_screened(s, c, m.e, friends)]

    def risk(self, at: int, height: int) -> int:
        s, span, total = self.s, self.c.sheet.span, 0
        grid, aimed = s.grid, False
        for menace in self.menaces:
            e = menace.e
            apart = int(gap(at, span, e.at, e.sheet.span, s.alternate))
            above = (height - int(e.height)) // FEET - int(e.sheet.span) + 1
            if menace.flies or above <= menace.reach:
                if apart <= menace.reach:
                    total += menace.close + self.turn // 4
                elif apart <= menace.reach + menace.stride and e not in self.screened:
                    total += menace.close * (16 - min(8, apart - menace.reach)) // 24
            if not aimed and max(apart, above) <= self.range:
                aimed = grid is None or grid.plain
                if grid is not None and not aimed:
                    aimed = grid.cover(at, span, e.at, e.sheet.span) < TOTAL_COVER
        return total if aimed else total + 1000 * CERTAIN  # It is there to fight.

    def ranked(self, steps: int, flying: bool) -> list[tuple[int, int, int, int]]:
        """The better places within so many steps: each one's gain, cost, square and height."""
        s, c = self.s, self.c
        now, own = self.risk(c.at, c.height), int(c.height)
        if now < LEAST_RELIEF:
            return []
        lengths = sorted({steps, (steps + 1) // 2, 1})
        places = [(at, own) for at in squares_round(s, c, Crowd(s, c, False), c.at, lengths)]
        if flying and self.menaces:
            top = max([m.e.height // FEET + m.e.sheet.span + m.reach for m in self.menaces])
            if 0 < top - own // FEET <= steps:
                places.append((int(c.at), FEET * int(top)))
        found: list[tuple[int, int, int, int]] = []
        for at, height in places:
            gain = now - self.risk(at, height)
            if gain >= LEAST_RELIEF:
                found.append((-gain, int(gap(at, 1, c.at, 1, False)), at, height))
        return sorted(found)


def is_screened(s: State, c: Creature, e: Creature, friends: list[Creature]) -> bool:
    own = squares_apart(s, c, e)
    for friend in friends:
        if squares_apart(s, friend, e) < own:
            return True
    return False


def keep_away(s: State, c: Creature, stakes: Stakes, range_: int, stride: int) -> bool:
    """Move to a safer square that still has an enemy in range, if that is worth the way there."""
    kit = stakes.kit
    if stride == 0 or not can_pick_squares(s, c, kit):
        return False
    flying = can_fly(s, c) and s.rules.movement.fall is not None
    for entry in Ground(s, c, stakes, range_).ranked(stride, flying)[:MOST_TRIES]:
        f = move_to(c, kit, entry[2], entry[3])
        if accepts(s, f):
            cost = toll(s, c, f)
            if cost > 0 and slip_away(s, c, kit, f, cost):
                return True
            # Whoever strikes at it as it leaves will most likely follow, too.
            if 3 * cost < -entry[0]:
                return attempt(s, move_to(c, kit, entry[2], entry[3]))
            if not flying:
                break
    return False


def slip_away(s: State, c: Creature, kit: Kit, move: Command, cost: int) -> bool:
    """Take what makes the move safer, if that costs no attack."""
    for candidate in kit.pauses:
        if candidate.keeps & ~c.conditions and not candidate.main and candidate.is_open(c):
            own, present = c.conditions, s.present
            c.conditions, s.present = own | candidate.keeps, present | candidate.keeps
            safer = toll(s, c, move) < cost
            c.conditions, s.present = own, present
            if safer and attempt_candidate(s, c, candidate, candidate.command(c.index, 0)):
                return True
    return False


def blink_away(s: State, c: Creature, stakes: Stakes, range_: int) -> bool:
    """Teleport out of a fight at close quarters that it would not last long in."""
    for candidate in stakes.kit.blinks:
        if is_ready(s, c, candidate) and c.at != NOWHERE:
            ground = Ground(s, c, stakes, range_)
            peril = ground.risk(c.at, c.height)
            if 2 * c.hp > c.sheet.stats[MAX_HP] and 2 * peril < c.hp * CERTAIN:
                return False
            price = stakes.price(candidate.spec, 0) if candidate.limited else 0
            for entry in ground.ranked(min(12, candidate.blink // FEET), False)[:MOST_TRIES]:
                f = candidate.command(c.index, 0)
                f.square = entry[2]
                if -entry[0] > price and attempt_candidate(s, c, candidate, f):
                    return True
    return False


def is_ready(s: State, c: Creature, candidate: Candidate) -> bool:
    return not candidate.main and candidate.is_open(c) and can_afford(s, c, candidate.item)
