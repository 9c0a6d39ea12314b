"""all.move: going square by square, so that a reaction interrupts where it is triggered."""

from typing import Final

from mypy_extensions import i64

from turnwright.board.grid import NOWHERE
from turnwright.board.heights import is_aslant
from turnwright.engine import conditions, events, fog, heights, occupancy, zones
from turnwright.engine.expressions import types
from turnwright.engine.expressions.creatures import StatOf
from turnwright.engine.space import length_in_words, level, level_at, place_in_words
from turnwright.engine.stats import left, spend, stat_of
from turnwright.engine.steps.definition import ARRIVALS, MOVES, Reader, step
from turnwright.engine.steps.routing import JUMP, TELEPORT, WALK, Routed
from turnwright.model.frames import NO_ROUTE, Run
from turnwright.model.movement import HEIGHT_AFTER, HEIGHT_ASKED, HEIGHT_BEFORE
from turnwright.model.rules import ENTERED, FEET, LEAVING, SPEED
from turnwright.model.state import Creature, State

# In a simultaneous beat a move comes in parts, so that everyone is judged before anyone moves.
WHOLE: Final = 0
SET_OUT: Final = 1
ARRIVE: Final = 2
BE_SEEN: Final = 3
LEAPT_FROM: Final = "level leapt from"  # Among the frame's values.
STYLES: Final = ["walk", "jump", "teleport"]


class Move(Routed):
    def __init__(self, part: int) -> None:
        super().__init__()
        self.part = part
        self.together = False  # A step that provokes is finished, whatever happens to the mover.

    def run(self, s: State, f: Run) -> bool:
        c = s.creatures[f.me]
        mapped = s.grid is not None and c.at != NOWHERE
        if self.part == ARRIVE:
            return self.arrive(s, f, c, mapped)
        if self.part == BE_SEEN:
            return events.announce(s, f, s.rules.events[ENTERED])
        if f.progress == 0 and not self.set_out(s, f, c, mapped):
            return False
        # `progress` is 1 + twice the steps taken, and 1 more once the next has been announced.
        steps = len(f.route.squares) if mapped else 1
        while f.progress <= 2 * steps:
            index = (f.progress - 1) >> 1
            if f.progress & 1:
                if self.part == WHOLE and index and not self.can_go_on(s, f, c, index):
                    break
                if mapped:
                    f.origin, f.square = (
                        f.route.squares[index - 1] if index else c.at,
                        f.route.squares[index],
                    )
                    if f.route.heights:
                        before = f.route.heights[index - 1] if index else c.height
                        after = f.route.heights[index]
                        f.values = f.values | {HEIGHT_BEFORE: before, HEIGHT_AFTER: after}
                f.progress += 1
                if self.provokes and announce_step(s, f, c, LEAVING, f.origin):
                    f.pc -= 1
                    return True
            elif self.part == SET_OUT:
                f.progress += 1
            elif self.take_step(s, f, c, index, mapped):
                f.progress += 1
                landed = self.style == WALK or index + 1 == steps
                if landed and announce_step(s, f, c, ENTERED, f.square):
                    f.pc -= 1
                    return True
            else:
                break
        self.finish(s, f, c, mapped, f.progress > 2 * steps)
        return False

    def account(self, s: State, f: Run) -> str:
        if self.style != TELEPORT or self.limit is None:
            return ""
        return f"{s.name(f.me)} teleports up to {length_in_words(s, self.limit.num(s, f))}"

    def set_out(self, s: State, f: Run, c: Creature, mapped: bool) -> bool:
        if not (f.route.squares or f.route.after or s.beat):
            refusal = self.plan(s, f)
            if refusal is not None:
                if s.talking:
                    s.tell(f, refusal.message, refusal.rule).keep_to_side()
                return False
        if mapped and not f.route.squares:
            return False
        if s.talking:
            verb = ("moves", "jumps", "teleports")[self.style]
            where = f"to {s.name(f.target)}" if f.target else "away"
            if mapped:
                far = self.in_words(s, c, sum(f.route.costs) * self.rate(s, f))
                height = f.route.heights[-1] if f.route.heights else 0
                height = f.values.get(HEIGHT_ASKED, 0) if self.style == JUMP else height
                where = f"to {place_in_words(s, f.route.squares[-1], height)} ({far})"
            s.tell(f, f"{c.sheet.name} {verb} {where}.", self.cite(s))
        f.progress = 1
        if self.style == JUMP and f.route.heights:
            f.values = f.values | {LEAPT_FROM: level(s, c)}
        if mapped and self.part == WHOLE and not f.route.heights:
            self.stride(s, f, c)
        return True

    def stride(self, s: State, f: Run, c: Creature) -> None:
        """Take at once the first steps, as many as nothing could notice or interrupt."""
        rules = s.rules
        leaving, entered = rules.events[LEAVING], rules.events[ENTERED]
        if s.present & rules.secret or s.alerted & leaving.bit or events.is_heard(s, entered):
            return
        if s.alternate or s.zoned:
            return
        # No person is there to catch a glimpse of a simulated bot.
        unwatched = c.bot != "" and not s.talking
        if (s.lurking and not unwatched) or (s.present & rules.watched and is_watched(s, c)):
            return
        steps = len(f.route.squares)
        if s.listening & leaving.bit and not events.is_local(s, leaving):
            return
        if s.listening & leaving.bit or s.lurking:
            steps = clear_steps(s, c, f.route.squares)
        if steps > 0:
            f.origin, f.square = (
                f.route.squares[steps - 2] if steps > 1 else c.at,
                f.route.squares[steps - 1],
            )
            f.progress += 2 * steps
            if self.budget is not None:
                squares = 0
                for index in range(steps):
                    squares += f.route.costs[index]
                self.pay(s, c, squares * self.rate(s, f))
            if s.lurking:
                show_way(s, c, f.route.squares, steps)
            occupancy.put(s, c, f.square)
            if not s.fog.clear:
                fog.look(s)  # While the route is still there to say what was passed.

    def pay(self, s: State, c: Creature, feet: int) -> None:
        budget = self.budget
        if budget is None:
            return
        before = c.budget[budget.index]
        spend(s, c, budget, feet)
        c.moved += feet
        if c.sheet.speeds and budget.live:  # A speed faster than the usual one overdraws it.
            c.budget[budget.index] = before - feet

    def set_down(self, s: State, f: Run, c: Creature, index: int) -> None:
        """At the route's square of this number. What a jump has risen, it comes down unhurt."""
        if f.route.heights:
            c.at = f.square
            occupancy.lift(s, c, f.route.heights[index])
            landing = self.style == JUMP and index + 1 == len(f.route.squares)
            if landing and heights.is_unsupported(s, c):
                risen = max(0, level(s, c) - f.values.get(LEAPT_FROM, 0))
                lower = max(0, c.height - FEET * risen)
                if occupancy.obstacle(s, c, c.at, True, lower) is None:
                    occupancy.lift(s, c, lower)
        occupancy.put(s, c, f.square)

    def can_go_on(self, s: State, f: Run, c: Creature, index: int) -> bool:
        barred = f.action is not None and not f.forced and c.conditions & f.action.forbidden_by != 0
        return c.up and not (f.cancelled or barred) and c.at == f.route.squares[index - 1]

    def take_step(self, s: State, f: Run, c: Creature, index: int, mapped: bool) -> bool:
        feet = self.rate(s, f) * (f.route.costs[index] if mapped else 1)
        if f.cancelled or (mapped and c.at != f.origin):
            return False
        if s.zoned and mapped:
            # The route knew only of those that were in view, and at the height that it set out at.
            height = height_at(f, c, index)
            if self.style == WALK and zones.is_difficult(s, c, f.square, height):
                feet = max(feet, 2 * self.rate(s, f))
            if not f.forced and (zones.bars(s, c, f.square, height) or self.lacks(s, f, c, feet)):
                return False
        # At the table, an edit can change things as much as a reaction can.
        if (f.reacted or s.talking) and not f.forced and not (self.together and not c.up):
            held = stat_of(s, f, c, s.rules.stats[SPEED]) <= 0 and self.style == WALK
            if not c.up or held or self.lacks(s, f, c, feet):
                return False
            if self.style == WALK and f.route.heights and is_brought_down(s, f, c, index):
                return False
        if not mapped:
            occupancy.set_neighbours(s, c, f.route.after)
            if s.zoned:
                zones.leave(s, c)
        elif self.is_blocked(s, f, c, index):
            return False
        else:
            if s.alternate:
                after = level_at(s, f.square, c.sheet.span, height_at(f, c, index))
                c.odd = c.odd != is_aslant(c.at, f.square, after - level(s, c))
            self.set_down(s, f, c, index)
        self.pay(s, c, feet)
        conditions.settle(s)
        return True

    def lacks(self, s: State, f: Run, c: Creature, feet: int) -> bool:
        if self.budget is None or self.is_unhurried(s, f, c):
            return False
        return (self.farthest(s, f, c) if c.sheet.speeds else left(s, c, self.budget)) < feet

    def is_blocked(self, s: State, f: Run, c: Creature, index: int) -> bool:
        """The route avoided all that the mover knew of then, but not what has changed or hides."""
        if not (f.reacted or s.talking or s.lurking or s.present & s.rules.secret):
            return False
        if self.style == WALK and c.height >= 0 and is_shut_out(s, c, f.square):
            return True
        last = index + 1 == len(f.route.squares)
        return occupancy.bumps(s, c, f.square, last, height_at(f, c, index))

    def finish(self, s: State, f: Run, c: Creature, mapped: bool, whole: bool) -> None:
        if not whole:
            if mapped and c.up and occupancy.obstacle(s, c, c.at, True) is not None:
                free = occupancy.free_square(s, c, c.at)
                occupancy.put(s, c, c.at if free == NOWHERE else free)
            if s.talking:
                where = f" at {place_in_words(s, c.at, c.height)}" if mapped else ""
                s.tell(f, f"{c.sheet.name}'s move stops{where}.", "all.move")
        f.progress, f.success, f.cancelled, f.reacted = 0, whole, False, False
        if self.part == WHOLE:
            f.route = NO_ROUTE

    def arrive(self, s: State, f: Run, c: Creature, mapped: bool) -> bool:
        if not mapped:
            others = [
                who for who in c.near if who not in f.route.before
            ]  # Those who came meanwhile.
            occupancy.set_neighbours(s, c, sorted({*f.route.after, *others}))
            zones.leave(s, c)
        elif f.route.squares:
            f.origin, f.square = c.at, f.route.squares[-1]
            self.set_down(s, f, c, len(f.route.squares) - 1)
        self.pay(s, c, self.rate(s, f) * (sum(f.route.costs) if mapped else 1))
        return False


def height_at(f: Run, c: Creature, index: int) -> int:
    return f.route.heights[index] if f.route.heights else c.height


def is_watched(s: State, c: Creature) -> bool:
    """Whether an effect might end on the way. One that a fallen creature has by itself cannot."""
    if s.stirred == 0 and s.fog.clear:
        return False
    for e in s.effects:
        if e.trait >= 0 and s.rules.conditions[e.trait].mask & s.rules.watched:
            if s.creatures[e.bearer].up or (e.source != 0 and e.source != e.bearer):
                return True
    return False


def clear_steps(s: State, c: Creature, squares: list[int]) -> int:
    """How many of the first steps start out of every enemy's reach, and meet no shut door."""
    steps: i64 = 0
    at = c.at
    while steps < len(squares):
        room = occupancy.clearance(s, c, at)
        if room <= 0:
            break
        steps = min(steps + room, len(squares))
        at = squares[steps - 1]
    grid = s.grid
    if s.lurking and grid is not None and grid.doors:
        for index in range(steps):
            if not grid.can_step(
                squares[index - 1] if index else c.at, squares[index], c.sheet.span
            ):
                return index
    return steps


def show_way(s: State, c: Creature, squares: list[int], steps: int) -> None:
    """Let each side learn from a stride what it would from the single steps."""
    done = 0
    while (news := fog.first_news(s, c, squares, done, steps)) < steps:
        for index in range(max(done, news - 1), news + 1):
            occupancy.put(s, c, squares[index])
            conditions.settle(s)
        done = news + 1


def is_brought_down(s: State, f: Run, c: Creature, index: int) -> bool:
    aloft = c.height > 0 or f.route.heights[index] > 0
    return c.height != f.values[HEIGHT_BEFORE] or (aloft and heights.is_grounded(s, c))


def is_shut_out(s: State, c: Creature, to: int) -> bool:
    """all.sight: a route can lead through a door that was open when the mover last saw it."""
    grid = s.grid
    if not s.fog.on or grid is None or not grid.doors:
        return False
    span = max(1, c.sheet.span - int(s.rules.movement.squeeze >= 0))
    if grid.can_step(c.at, to, span):
        return False
    return grid.with_latches((1 << len(grid.doors)) - 1, 0, 0).can_step(c.at, to, span)


def announce_step(s: State, f: Run, c: Creature, index: int, at: int) -> bool:
    event = s.rules.events[index]
    return occupancy.is_heard_at(s, event, c, at) and events.announce(s, f, event)


@step(
    "move",
    "|".join(STYLES),
    "Go to the square, toward the target, or away. It announces `leaving` and `entered`.",
    {
        "paying": ("text", "The budget that pays for it."),
        "up to": ("expression", "The most feet."),
        "rise": ("expression", "For a jump, the most feet upward, if fewer than across."),
        "times": ("expression", "How many times over each foot counts."),
        "away": ("flag", "Walk as far from the target as that allows."),
        "provokes": ("flag", "False does not announce `leaving`."),
        "together": ("flag", "A step that provokes is finished even if the mover falls."),
        "toward": ("expression", "Walk as near as can be to this square."),
        "heading": ("expression", "Walk straight on: 1 is up the map, and so clockwise to 8."),
    },
    gives="success origin square",
    announces="leaving entered",
)
def write_move(r: Reader) -> None:
    parts = [(WHOLE, 0, "move")]
    if r.rules.simultaneous and not r.flag("at once"):
        parts = [(SET_OUT, 0, "move"), (ARRIVE, MOVES, "get-there"), (BE_SEEN, ARRIVALS, "be-seen")]
    for part, moment, name in parts:
        move = Move(part)
        move.style = STYLES.index(r.choice("move", STYLES, "way of moving"))
        move.budget = r.budget("paying") if r.has("paying") else None
        move.limit = r.optional("up to", types.NUMBER)
        move.by_speed = isinstance(move.limit, StatOf) and move.limit.stat.index == SPEED
        move.rise = r.optional("rise", types.NUMBER)
        if move.rise is not None and move.style != JUMP:
            r.fail("rise", 'only a jump has a "rise"')
        move.times = r.optional("times", types.NUMBER)
        move.provokes = r.flag("provokes", move.style != TELEPORT)
        move.together, move.flees = r.flag("together"), r.flag("away")
        if move.flees and (move.style != WALK or (move.limit is None and move.budget is None)):
            r.fail("away", '"away" is for a walk with "up to" or "paying"')
        move.seeks = r.optional("toward", types.SQUARE)
        move.heading = r.optional("heading", types.NUMBER)
        goals = [key for key in ("away", "toward", "heading") if r.has(key)]
        if goals and (goals[1:] or move.style != WALK):
            r.fail(goals[-1], 'only a walk has "away", "toward" or "heading", and only one')
        if moment:
            r.hold_back(moment)
        r.emit(move, name)
        r.plans(move)
