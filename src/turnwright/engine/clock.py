"""all.clock: one clock in seconds, under rounds, phases and long activities."""

from turnwright.engine import conditions
from turnwright.engine.stats import fill_budgets
from turnwright.model.rules import AT_FIGHT_END, AT_PHASE_END, DAY, NEVER
from turnwright.model.state import Effect, State


def span_of_time(seconds: int) -> str:
    """A length of time as a player says it: 1 h 10 min."""
    parts: list[str] = []
    for unit, size in (("days", DAY), ("h", 3600), ("min", 60), ("s", 1)):
        if seconds >= size:
            parts.append(f"{seconds // size} {'day' if seconds // DAY == 1 else unit}")
            seconds %= size
    return " ".join(parts) or "0 s"


def run_to(s: State, goal: int) -> None:
    """Move the clock on. It jumps from one ending to the next, so a year costs no more."""
    while s.seconds < goal:
        stop = goal
        for e in s.effects:
            if 0 <= e.ends_at < stop:
                stop = max(e.ends_at, s.seconds + 1)
        if s.burning:
            for thing in s.things:
                if thing.lit and thing.fuel >= 0:
                    stop = min(stop, s.seconds + max(thing.fuel, 1))
        passed = stop - s.seconds
        s.seconds = stop
        for e in s.effects:
            if 0 <= e.ends_at <= stop:
                end_on_time(s, e)
        if s.burning:
            burn(s, passed)
        conditions.settle(s)


def end_on_time(s: State, e: Effect) -> None:
    told = len(s.lines)
    conditions.end(s, e, "all.clock")
    if len(s.lines) > told:
        line = s.lines[-1]
        line.text = line.own = line.public = f"At {span_of_time(s.seconds)}: {line.text}"
        s.repeats = 0


def burn(s: State, seconds: int) -> None:
    for item in range(len(s.things)):
        if s.things[item].lit and s.things[item].fuel >= 0:
            thing = s.change(item)
            thing.fuel = max(0, thing.fuel - seconds)
            if thing.fuel == 0:
                thing.lit = False
                s.dirty = True
                s.repeats = 0
                if s.talking:
                    whose = f"{s.name(thing.owner)}'s" if thing.owner else "the"
                    text = f"At {span_of_time(s.seconds)}: {whose} {thing.spec.name} burns out."
                    s.tell(None, text, "all.clock", thing.owner)


def pass_round(s: State) -> None:
    goal = s.seconds + s.rules.round_seconds
    if s.phase:  # A fight fits inside its phase, however many rounds it takes.
        goal = min(goal, s.phase_start + s.rules.phase_seconds)
    run_to(s, goal)


def end_fight_effects(s: State) -> None:
    """With no more turns to come, whatever was waiting for one ends."""
    s.renew("fight")
    for e in s.effects:
        if e.moment != NEVER and e.moment != AT_PHASE_END and e.moment <= AT_FIGHT_END:
            conditions.end(s, e, "all.duration")


def skip(s: State, seconds: int) -> None:
    """Let time pass with no turns taken and no activities done."""
    goal = s.seconds + seconds
    if s.over or not s.fighting:
        end_fight_effects(s)
        for who in s.order:
            fill_budgets(s, s.creatures[who])
    run_through(s, goal)


def run_through(s: State, goal: int) -> None:
    """Move the clock on, through the ends of any phases on the way."""
    length = s.rules.phase_seconds
    while s.phase and s.phase_start + length <= goal:
        whole = (goal - s.phase_start) // length
        pass_phases(s, min([whole, *s.countdowns.values()]))
    run_to(s, goal)


def pass_phases(s: State, count: int) -> None:
    s.renew("fight")
    s.phase_start += count * s.rules.phase_seconds
    conditions.expire(s, AT_PHASE_END, -1)
    run_to(s, s.phase_start)
    s.phase += count
    remaining: dict[str, int] = {}
    for name, phases in s.countdowns.items():
        if phases > count:
            remaining[name] = phases - count
            continue
        s.repeats = 0
        if s.talking:
            text = f"The countdown has run out: {name}."
            s.tell(None, text, s.rules.countdown_clause).keep_to_narrator()
    s.countdowns = remaining
