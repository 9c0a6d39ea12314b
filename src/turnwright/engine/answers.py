"""Answering the prompt. People, bots and programs all come through here, and then call `run`.

Each function changes the state only if it returns no refusal, with one exception: `act` may leave
a fight that is over behind before it finds a reason to refuse.
"""

from turnwright.dice.roller import notation
from turnwright.engine import events
from turnwright.engine.actions import begin, check, check_means
from turnwright.engine.choices import completions
from turnwright.engine.roster import party
from turnwright.engine.schedules import beats, between, phases
from turnwright.model.frames import Command, Frame, Occurrence
from turnwright.model.rules import (
    ANY_TIME,
    AS_ACTIVITY,
    AS_REACTION,
    BY_NARRATOR,
    ON_TURN,
    OUTSIDE_FIGHTS,
    Action,
)
from turnwright.model.state import (
    ACTIVE,
    ACTIVITY,
    CHOICE,
    DECLARE,
    OVER,
    REACTION,
    ROLL,
    RULING,
    TURN,
    Refusal,
    Ruling,
    State,
)


def awaited(s: State) -> list[int]:
    """Those whose answer is awaited; 0 is the narrator."""
    if s.asking == DECLARE:
        return beats.undeclared(s)
    if s.asking == ACTIVITY:
        return phases.undeclared(s)
    if s.asking == TURN and s.rules.sides_together:
        return [w for w in s.order if s.creatures[w].turn == ACTIVE]
    return [] if s.asking == OVER else [s.asked]


def is_open(s: State, action: Action, who: int) -> bool:
    """Whether this is a moment for the creature to take the action."""
    timing, c = action.timing, s.creatures[who]
    if timing == ON_TURN:
        if s.asking == TURN:
            return c.turn == ACTIVE or (c.hidden and not c.bot)
        return action.small if s.asking == ACTIVITY else s.asking == OVER and s.rules.free_play
    if timing == OUTSIDE_FIGHTS:
        return s.asking == OVER or s.asking == ACTIVITY
    if timing == AS_ACTIVITY:
        return s.asking == ACTIVITY and who in party(s)
    return timing == ANY_TIME or timing == BY_NARRATOR


def not_now(s: State) -> Refusal:
    """The table adds what is awaited instead, as far as the reader may know it."""
    return Refusal("not-now", "", s.rule)


def act(s: State, f: Command) -> Refusal | None:
    """Take an action, state an activity, or give one of the narrator's commands."""
    action, c = f.action, s.creatures[f.me]
    assert action is not None
    if not f.forced and not is_open(s, action, f.me):
        return not_now(s)
    if action.timing == AS_ACTIVITY and c.declared and not f.forced:
        message = f"{c.sheet.name} has already stated an activity for this phase."
        return Refusal("no-budget", message, s.rules.activity_clause)
    at_peace = s.asking == OVER or (s.asking == ACTIVITY and action.small)
    if at_peace and not f.forced and action.timing != BY_NARRATOR:
        return between.act(s, f)
    refusal = check(s, f)
    if refusal is not None:
        return refusal
    if action.timing == AS_ACTIVITY:
        phases.declare(c, f)
    else:
        begin(s, f)
    return None


def declare(s: State, who: int, plan: list[Command]) -> Refusal | None:
    if s.asking != DECLARE:
        return not_now(s)
    c = s.creatures[who]
    refusal = beats.check_plan(s, c, plan)
    if refusal is None:
        beats.declare(s, c, plan)
    return refusal


def claimable(s: State, who: int, action: Action) -> Occurrence | None:
    """The record of the event for which the creature can still claim this quiet reaction."""
    for record in s.offers:
        answer = record.answer
        if answer is not None and answer.me == who and answer.action is action:
            return record
    return None


def triggered(s: State, who: int, action: Action) -> Command | None:
    """The reaction, without arguments, if the creature is being asked and this is its trigger."""
    if s.asking == REACTION and s.asked == who:
        window = s.window()
        for listener in events.triggered_for(s, window, s.creatures[who]):
            if listener.reaction is action:
                return events.blank_answer(s, window, who, listener)
    return None


def start_reaction(s: State, who: int, action: Action) -> Command:
    """The reaction, without arguments, to the prompt, to a quiet trigger, or to nothing."""
    f = triggered(s, who, action)
    if f is not None:
        return f
    record = claimable(s, who, action)
    if record is not None and record.answer is not None:
        f = record.answer.copy()
        f.cause = len(s.stack)  # Where `react` will put the record.
        return f
    return events.answer_to(s, Frame(s.current or who), -1, who, action, "")


def react(s: State, f: Command) -> Refusal | None:
    """Take a reaction that `start_reaction` began."""
    action = f.action
    assert action is not None
    record = claimable(s, f.me, action) if f.cause == len(s.stack) else None
    if record is not None:
        s.stack.append(record.copy())
    if f.cause < 0 and not action.unprovoked and not (f.forced and needs_no_event(f, action)):
        refusal = None if f.forced else check_means(s, f)
        if refusal is None:
            message = f"Nothing has triggered {s.name(f.me)}'s {action.name}."
            refusal = Refusal("not-now", message, action.clause)
    else:
        refusal = check(s, f)
    if refusal is not None:
        if record is not None:
            s.stack.pop()
        return refusal
    if record is not None:
        s.offers = [other for other in s.offers if other is not record]
    if record is None and f.cause >= 0:
        events.react(s, s.window(), f)
    else:
        begin(s, f)
    return None


def needs_no_event(f: Command, action: Action) -> bool:
    """Whether a reaction has something to work on besides its trigger, so that it can be forced."""
    if action.alters:
        return False
    if action.default_target is not None and not f.target:
        return f.actor != f.me
    return action.performs or action.default_item is not None or f.target != 0 or f.item != 0


def decline(s: State, who: int) -> Refusal | None:
    if s.asking != REACTION or s.asked != who:
        return not_now(s)
    if s.talking:
        rule = "all.asking" if s.rules.asking.quiet else "all.reactors"
        s.tell(None, f"{s.name(who)} does not react.", rule, who).keep_to_side()
    events.move_on(s, s.window())
    return None


def give_faces(s: State, faces: list[int]) -> Refusal | None:
    if s.asking != ROLL:
        return not_now(s)
    if len(faces) != len(s.dice):
        wanted = "1 face" if len(s.dice) == 1 else f"{len(s.dice)} faces"
        message = f"The roll is {notation(s.dice)}: give {wanted}, without modifiers."
        return Refusal("bad-roll", message, s.rule)
    for index, face in enumerate(faces):
        if not 1 <= face <= s.dice[index]:
            return Refusal("bad-roll", f"A d{s.dice[index]} has no face {face}.", s.rule)
    s.faces = faces
    return None


def give_ruling(s: State, ruling: Ruling) -> Refusal | None:
    if s.asking != RULING:
        return not_now(s)
    if ("roll" if ruling.verdict in s.rules.rolls else ruling.verdict) not in s.answers:
        message = f"This ruling takes: {', '.join(s.answers)}."
        return Refusal("not-allowed", message, s.rule)
    s.ruling = ruling
    return None


def give_choice(s: State, who: int, word: str) -> Refusal | None:
    if s.asking != CHOICE or s.asked != who:
        return not_now(s)
    if word not in s.answers:
        return Refusal("not-allowed", f"The choices are: {', '.join(s.answers)}.", s.rule)
    s.choice = s.answers.index(word)
    return None


def outlook(s: State, who: int) -> State:
    """The state to judge its options on. Between fights, what it has spent is no bar."""
    return between.afresh(s, who) if (s.asking == OVER or s.asking == ACTIVITY) and who else s


def legal(s: State, who: int) -> list[Command]:
    """What the creature could do now; at a declaration, what it could declare first."""
    found: list[Command] = []
    s = outlook(s, who)
    c = s.creatures[who]
    for action in s.rules.actions:
        if action.timing == AS_REACTION:
            found += legal_reactions(s, who, action)
        elif action.timing == ON_TURN and s.asking == DECLARE:
            if beats.longest_chain(s, c) > 0:
                found += completions(s, Command(action, who))
        elif action.timing != BY_NARRATOR and is_open(s, action, who):
            if not (action.timing == AS_ACTIVITY and c.declared):
                found += completions(s, Command(action, who))
    return found


def legal_reactions(s: State, who: int, action: Action) -> list[Command]:
    f = start_reaction(s, who, action)
    if f.cause < 0 and not action.unprovoked:
        return []
    record = claimable(s, who, action) if f.cause == len(s.stack) else None
    if record is None:
        return completions(s, f)
    s.stack.append(record.copy())
    found = completions(s, f)
    s.stack.pop()
    return found
