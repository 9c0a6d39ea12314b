"""Where to stand: out of reach, behind cover and apart from friends, at no needless cost."""

from typing import Final

from mypy_extensions import i64

from turnwright.board.grid import NOWHERE, THREE_QUARTERS_COVER, TOTAL_COVER
from turnwright.board.treks import FLYING
from turnwright.bots.evaluate.candidates import Candidate
from turnwright.bots.evaluate.conditions import TURN
from turnwright.bots.evaluate.kit import Kit, kit_of
from turnwright.bots.tactics.commands import attempt_candidate, commit
from turnwright.bots.tactics.places import (
    apart_from,
    can_pick_squares,
    is_free,
    move_to,
    stops_near,
    toll,
)
from turnwright.bots.tactics.stakes import WHOLE, burdens
from turnwright.bots.tactics.targets import squares_apart
from turnwright.bots.tactics.turn import SHUT, Turn
from turnwright.dice.odds import CERTAIN
from turnwright.engine.choices import accepts
from turnwright.engine.heights import can_fly, speed_by
from turnwright.engine.occupancy import Crowd
from turnwright.model.frames import Command
from turnwright.model.rules import FEET, MAX_HP, SPEED
from turnwright.model.state import Creature, State

MOST_TRIES: Final = 4
MOST_MENACES: Final = 5
LEAST_RELIEF: Final = CERTAIN // 3
USELESS: Final = 1000 * CERTAIN  # The cost of a square from which it could not fight.
BUNCHING: Final = 5  # A friend in the very next square costs one part in so many of a blast.
FAR: Final = 10_000
# The sixteenths of a shot that get past each degree of cover. The shooter can move, too.
EXPOSURE: Final = [16, 13, 11, 8]


class Menace:
    """One enemy, as it bears on where to stand."""

    def __init__(self, s: State, e: Creature, friends: list[Creature], worry: int) -> None:
        threat = kit_of(s, e).threat
        able = e.conditions == 0 or burdens(s, e, e.conditions, 1, 0) < TURN
        flight = speed_by(s, e, FLYING) if e.sheet.speeds else 0
        self.e = e
        self.reach: i64 = threat.reach
        self.flies = flight > 0
        self.stride: i64 = max(e.sheet.stats[SPEED], flight) // FEET
        self.range: i64 = threat.range + self.stride
        # What it gains by getting close, and the share of its shots that would come this way.
        self.close = max(0, threat.close - threat.shot // 2) if able else 0
        self.shot = threat.shot // min(2, 1 + len(friends)) if able else 0
        if able and threat.burst is not None and threat.is_primed(s, e):
            self.shot = max(self.shot, threat.burst.harm // min(2, 1 + len(friends)) // 2)
        self.close, self.shot = self.close * worry // WHOLE, self.shot * worry // WHOLE
        self.screen: i64 = FAR  # How near to it the nearest friend is.
        for friend in friends if self.close else []:
            self.screen = min(self.screen, squares_apart(s, friend, e))
        self.burst = 0  # What an area of its does to one,
        self.width: i64 = 0  # and across how many squares.
        burst = threat.burst
        if able and friends and burst is not None and threat.width and threat.is_primed(s, e):
            self.burst, self.width = burst.harm, threat.width


class Ground:
    """What each square would cost a creature that fights from afar."""

    def __init__(self, turn: Turn, range_: int, done: bool) -> None:
        """One who is `done` has struck, so a square need only let it strike next turn."""
        s, c = turn.s, turn.c
        self.s = s
        self.c = c
        self.range: i64 = range_
        self.done = done
        self.steady = turn.kit.threat.steady
        self.friends = [x for x in turn.stakes.friends() if x is not c and x.at != NOWHERE]
        worry = turn.stakes.worry()
        placed = [e for e in turn.enemies if e.at != NOWHERE][:MOST_MENACES]
        self.menaces = [Menace(s, e, self.friends, worry) for e in placed]
        self.burst = 0
        self.width: i64 = 0
        for menace in self.menaces:
            if menace.burst > self.burst:
                self.burst, self.width = menace.burst, menace.width
        self.lurks = done and any(candidate.is_open(c) for candidate in turn.kit.hides)

    def risk(self, at: i64, height: i64) -> int:
        s, c, total = self.s, self.c, 0
        grid, span = s.grid, c.sheet.span
        aimed, least = False, TOTAL_COVER
        for menace in self.menaces:
            e = menace.e
            apart = apart_from(s, c, at, e)
            above: i64 = (height - e.height) // FEET - e.sheet.span + 1 if height else 0
            if menace.flies or above <= menace.reach:
                if apart <= menace.reach:
                    total += menace.close + self.steady // 4
                elif apart <= menace.reach + menace.stride and apart <= menace.screen:
                    total += menace.close * (16 - min(8, int(apart - menace.reach))) // 24
            shelter = 0 if grid is None or grid.plain else grid.cover(e.at, e.sheet.span, at, span)
            least = min(least, shelter)
            if menace.shot and apart <= menace.range:
                total += menace.shot * EXPOSURE[shelter] // 16
            if apart <= self.range and above <= self.range:
                aimed = aimed or shelter < TOTAL_COVER or (self.done and self.is_by_corner(at, e))
        if self.burst:
            for friend in self.friends:
                spare = self.width - apart_from(s, c, at, friend)
                if spare >= 0:
                    total += self.burst * int(spare + 1) // int(BUNCHING * self.width)
        if self.lurks and least >= THREE_QUARTERS_COVER:
            total -= self.steady // 2
        return total if aimed else total + USELESS

    def is_by_corner(self, at: i64, e: Creature) -> bool:
        """Whether a few steps would bring it back to a square from which it sees the enemy."""
        s, c, grid = self.s, self.c, self.s.grid
        if grid is None or at == c.at or apart_from(s, c, at, c) > 2:
            return False
        return grid.cover(c.at, c.sheet.span, e.at, e.sheet.span) < TOTAL_COVER

    def ranked(self, steps: int, walks: bool, flies: bool) -> list[tuple[int, int, int]]:
        """The better places within so many steps, the best first: loss, square and height."""
        s, c = self.s, self.c
        now, own = self.risk(c.at, c.height), int(c.height)
        found: list[tuple[int, int, int]] = []
        if now < LEAST_RELIEF and not self.lurks:
            return found
        for stop in stops_near(s, c, steps, walks and not flies):
            loss = self.risk(stop.at, own) - now
            if loss <= -LEAST_RELIEF:
                found.append((loss + int(stop.cost), int(stop.at), own))
        if flies and self.menaces:
            top = max([int(m.e.height // FEET + m.e.sheet.span + m.reach) for m in self.menaces])
            loss = self.risk(c.at, FEET * top) - now
            if 0 < top - own // FEET <= steps and loss <= -LEAST_RELIEF:
                found.append((loss, int(c.at), FEET * top))
        if not found:
            return found
        crowd, free = Crowd(s, c, False), []
        for entry in sorted(found):
            if entry[1] == c.at or is_free(crowd, entry[1]):
                free.append(entry)
                if len(free) == MOST_TRIES:
                    break
        return free


# What comes of looking for a better place.
STAYED: Final = 0
MOVED: Final = 1
READIED: Final = 2  # It has done something to make the move safer, and has that still to make.


def keep_away(turn: Turn, range_: int, done: bool) -> int:
    """Move to a safer square that still has an enemy in range, if that is worth the way there."""
    s, c, kit = turn.s, turn.c, turn.kit
    if turn.stride == 0 or not can_pick_squares(s, c, kit):
        return STAYED
    flies = len(c.sheet.speeds) > 0 and can_fly(s, c) and s.rules.movement.fall is not None
    for loss, at, height in Ground(turn, range_, done).ranked(turn.stride, True, flies):
        f = move_to(c, kit, at, height)
        if accepts(s, f):
            cost = toll(s, c, f)
            if cost > 0 and slip_away(s, c, kit, f, cost, False):
                return READIED
            # Whoever strikes at it as it leaves will most likely follow, too.
            if 3 * cost < -loss:
                commit(s, f)
                return MOVED
            if not flies:
                break
    return STAYED


def safer_place(turn: Turn, range_: int) -> Command | None:
    """A move for later in a chain, if an enemy would otherwise be upon it next round."""
    s, c = turn.s, turn.c
    if turn.stride == 0 or turn.pressed or not can_pick_squares(s, c, turn.kit):
        return None
    for loss, at, height in Ground(turn, range_, False).ranked(turn.stride, True, False)[:1]:
        if -loss > turn.kit.threat.steady // 2:
            return move_to(c, turn.kit, at, height)
    return None


def slip_away(s: State, c: Creature, kit: Kit, move: Command, cost: int, dear: bool) -> bool:
    """Take what makes the move safer. Unless that may be `dear`, it must cost no attack."""
    for candidate in kit.pauses:
        if (
            candidate.keeps & ~c.conditions
            and (dear or not candidate.main)
            and candidate.is_open(c)
        ):
            own, present = c.conditions, s.present
            c.conditions, s.present = own | candidate.keeps, present | candidate.keeps
            safer = toll(s, c, move) < cost
            c.conditions, s.present = own, present
            if safer and attempt_candidate(s, c, candidate, candidate.command(c.index, 0)):
                return True
    return False


def blink_away(turn: Turn) -> bool:
    """Teleport out of a fight at close quarters that it would not last long in."""
    s, c = turn.s, turn.c
    for candidate in turn.kit.blinks:
        if is_ready(turn, candidate) and c.at != NOWHERE and s.grid is not None:
            ground = Ground(turn, turn.range, False)
            peril = sum([m.close for m in ground.menaces if squares_apart(s, c, m.e) <= m.reach])
            if 2 * c.hp > c.sheet.stats[MAX_HP] and 2 * peril < c.hp * CERTAIN:
                return False
            for loss, at, _ in ground.ranked(min(12, candidate.blink // FEET), False, False):
                f = candidate.command(c.index, 0)
                f.square = at
                if -loss > turn.price(candidate) and attempt_candidate(s, c, candidate, f):
                    return True
    return False


def is_ready(turn: Turn, candidate: Candidate) -> bool:
    return not candidate.main and turn.price(candidate) != SHUT


def clear_shot(turn: Turn, e: Creature, farthest: int) -> bool:
    """Step aside to where the target has no cover, if that is near and safe."""
    s, c, grid = turn.s, turn.c, turn.s.grid
    if grid is None or turn.pressed or turn.stride == 0 or not can_pick_squares(s, c, turn.kit):
        return False
    if c.conditions & s.rules.secret or grid.cover(c.at, c.sheet.span, e.at, e.sheet.span) == 0:
        return False
    tries = 2
    for stop in stops_near(s, c, turn.stride, True):
        if 2 * stop.cost > turn.stride + 1 or tries == 0:
            break
        if grid.cover(stop.at, c.sheet.span, e.at, e.sheet.span) == 0:
            near = any(apart_from(s, c, stop.at, x) <= 2 for x in turn.enemies if x.at != NOWHERE)
            if near or apart_from(s, c, stop.at, e) > farthest:
                continue
            # Once it has moved it gives up no other shot, or it would go to and fro between two.
            if c.moved == 0 or not loses_a_shot(turn, stop.at, farthest):
                f, tries = move_to(c, turn.kit, stop.at, c.height), tries - 1
                if accepts(s, f) and toll(s, c, f) == 0:
                    return commit(s, f)
    return False


def loses_a_shot(turn: Turn, at: int, farthest: int) -> bool:
    s, c, grid = turn.s, turn.c, turn.s.grid
    assert grid is not None
    for e in turn.enemies:
        if e.at != NOWHERE and apart_from(s, c, c.at, e) <= farthest:
            if grid.cover(c.at, c.sheet.span, e.at, e.sheet.span) == 0:
                far = apart_from(s, c, at, e) > farthest
                if far or grid.cover(at, c.sheet.span, e.at, e.sheet.span) > 0:
                    return True
    return False
