"""The schedule of phases: each player states an activity, and then they are carried out."""

from turnwright.engine import clock
from turnwright.engine.actions import begin, check
from turnwright.engine.events import announce_for
from turnwright.engine.roster import party, take_stock
from turnwright.engine.schedules import meeting
from turnwright.engine.schedules.order import OPENING, close_fight
from turnwright.engine.schedules.passing import has_rounds, pass_time
from turnwright.engine.stats import fill_budgets
from turnwright.model.frames import NO_COMMANDS, Command
from turnwright.model.rules import PHASE_END
from turnwright.model.state import ACTIVITY, OVER, Creature, State


def start(s: State) -> None:
    """Begin exploring, from the time on the clock."""
    meeting.leave_fight(s)
    s.phase, s.phase_start = 1, s.seconds
    clock.end_fight_effects(s)
    for who in s.order:
        s.creatures[who].declared = False
        fill_budgets(s, s.creatures[who])


def undeclared(s: State) -> list[int]:
    return [who for who in party(s) if not s.creatures[who].declared]


def declare(c: Creature, f: Command) -> None:
    c.activity = c.last_activity = f
    c.declared = True


def advance(s: State) -> None:
    if s.phase_closing:
        remaining = s.phase_start + s.rules.phase_seconds - 1 - s.seconds
        if remaining > 0 and has_rounds(s):
            pass_time(s, remaining)
        else:
            close(s)
        return
    if not party(s):
        s.asking, s.asked, s.rule = OVER, 0, s.rules.phase_clause
        return
    if carry_out(s, True):
        return
    waiting = undeclared(s)
    if waiting and s.repeats:
        repeat(s, s.creatures[waiting[0]])
    elif waiting:
        s.asking, s.asked, s.rule = ACTIVITY, waiting[0], s.rules.activity_clause
    elif not carry_out(s, False):
        s.phase_closing = True
        announce_for(s, PHASE_END, 0)


def repeat(s: State, c: Creature) -> None:
    last = None if c.last_activity is None else c.last_activity.copy()
    if last is not None:
        last.forced = False  # The narrator allowed it once.
    refusal = None if last is None else check(s, last.copy())
    if last is not None and refusal is None:
        declare(c, last)
        return
    s.repeats = 0
    if s.talking and last is not None and refusal is not None:
        text = f"{c.sheet.name} cannot repeat {last.deed.name}. {refusal.message}"
        s.tell(last, text, refusal.rule).keep_to_side()


def carry_out(s: State, early: bool) -> bool:
    """Start the next stated activity, in the party's order."""
    for who in s.order:
        c = s.creatures[who]
        stated = c.activity
        if stated is None or stated.action is None or stated.action.early != early:
            continue
        c.activity = None
        f = stated.copy()
        refusal = check(s, f)
        if refusal is None:
            begin(s, f)
        else:
            c.declared, s.repeats = False, 0
            if s.talking and c.up:
                text = f"{c.sheet.name}'s {f.deed.name} is dropped. {refusal.message}"
                s.tell(f, text, refusal.rule).keep_to_side()
        return True
    return False


def close(s: State) -> None:
    s.phase_closing, s.strain = False, 0
    s.repeats = max(0, s.repeats - 1)
    clock.pass_phases(s, 1)
    for who in s.order:
        s.creatures[who].declared = False
    if s.talking:
        s.tell(None, f"Phase {s.phase} begins.", s.rules.phase_clause)


def start_fight(s: State, others: list[int]) -> None:
    """Fight inside this phase: the party and `others`, or with no others all who are here.

    If some of the party are among the others, the rest of it stays out.
    """
    if s.fighting:
        return
    s.outer_order = s.order
    allies = party(s)
    if others:
        team = s.creatures[allies[0]].team if allies else -1
        team = -1 if any(s.creatures[who].team == team for who in others) else team
        s.order = [who for who in s.order if s.creatures[who].team == team or who in others]
        s.order = s.order + [who for who in others if who not in s.order]
    meeting.bring_on(s, [s.creatures[who] for who in others])
    s.fighting, s.stage, s.repeats = True, OPENING, 0
    take_stock(s)
    if s.talking:
        s.tell(None, "A fight breaks out.", s.rules.fight_clause)


def end_fight(s: State) -> None:
    """Go back to the phase that the fight broke into."""
    close_fight(s)
    clock.end_fight_effects(s)
    for who in s.order:
        c = s.creatures[who]
        if s.rules.simultaneous:  # The fight has had `declared` for its own.
            c.plan, c.declared = NO_COMMANDS, c.activity is not None or s.phase_closing
        fill_budgets(s, c)
    if s.talking:
        s.tell(None, f"The fight is over, and phase {s.phase} goes on.", s.rules.fight_clause)
