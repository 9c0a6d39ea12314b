"""Carrying out one command, given in words, on a state."""

from msgspec.structs import replace

from turnwright.engine import answers
from turnwright.engine.actions import has_any
from turnwright.language.files.document import from_data
from turnwright.language.files.spelling import bare
from turnwright.model import rules as r
from turnwright.model.frames import NO_MARK, Command
from turnwright.model.sheets import ABILITY, KINDS, PARTY, SPELL, WEAPON
from turnwright.model.state import ACTIVITY, CHOICE, DECLARE, OVER, ROLL, Creature, Ruling, State
from turnwright.table import together
from turnwright.table.commands import forms
from turnwright.table.commands.edits import set_key
from turnwright.table.commands.names import Names
from turnwright.table.commands.words import Words, unknown
from turnwright.table.errors import Refused, raise_if

WITH_A_WEAPON = ["TARGET", "with", "WEAPON"]
CREATURE_COMMANDS = {
    "react": ("react NAME ...", "Take a reaction."),
    "pass": ("pass", "Decline to react."),
    "choose": ("choose OPTION", "Answer a choice."),
    "declare": ("declare ACTION; ACTION ... | declare nothing", "State a chain for this round."),
    "standing": ("standing REACTION|default ask|always|never|quiet", "Give a standing order."),
}
TABLE_COMMANDS = {
    "roll": (
        "roll [CREATURE] FACE ...",
        "Give the faces of the dice asked for, without modifiers.",
    ),
    "rule": ("rule yes|no | rule mark N | rule check STAT [SKILL] mark N", "Answer a ruling."),
    "undo": ("undo [action|turn|round]", "Take back one line, or go back to a start."),
    "redo": ("redo", "Restore the line that was taken back."),
}
OWN_TIMINGS = (r.ON_TURN, r.ANY_TIME, r.OUTSIDE_FIGHTS)


def give_roll(names: Names, words: Words, c: Creature | None = None) -> None:
    """Faces for the seat's rolls in order, or each creature's after its name."""
    s = names.s
    rolls = [each for each in together.awaited_rolls(s) if names.seat.commands(each.who)]
    if not rolls:
        raise Refused("not-now", "", s.rule)
    if c is None and (words.peek()[:1].isdigit() or not names.ahead(words)):
        together.give(s, rolls, _faces(names, words, False))
        return
    while c or words:
        who = names.commanded(c or names.creature(words)).index
        own = [each for each in rolls if each.who == who]
        if not own:
            raise Refused("not-now", f"{s.name(who)} has nothing to roll.", s.rule)
        together.give(s, own, _faces(names, words, True))
        c, rolls = None, [each for each in rolls if each.who != who]


def _faces(names: Names, words: Words, to_a_name: bool) -> list[int]:
    faces = []
    while words and not (to_a_name and not words.peek()[:1].isdigit() and names.ahead(words)):
        if words.kind() == "square":  # Faces with a comma between them look like one.
            faces += [Words(face).number("a face") for face in words.take("").value.split(",")]
        else:
            faces.append(words.number("the faces of the dice"))
    return faces


def give_ruling(names: Names, words: Words) -> None:
    verdict = words.name("yes, no, mark 15, or check dex mark 12")
    known = ["yes", "no", "mark", *names.s.rules.rolls]
    if verdict not in known:
        raise unknown(verdict, "ruling", known)
    stat = skill = ""
    if verdict in names.s.rules.rolls:
        stat = names.stat(words) if words.peek() != "mark" else ""
        skill = names.skill(words) if words.peek() != "mark" else ""
        if not words.accept("mark"):
            words.fail('"mark" and a number')
    mark = NO_MARK if verdict in ("yes", "no") else words.number("a mark")
    words.finish()
    raise_if(answers.give_ruling(names.s, Ruling(verdict, mark, stat, skill)))


def choose(names: Names, words: Words, who: int) -> None:
    s = names.s
    word = words.among("one of the choices", s.answers if s.asking == CHOICE else [])
    words.finish()
    raise_if(answers.give_choice(s, who, word))


def verbs(names: Names) -> list[str]:
    return [*CREATURE_COMMANDS, *names.suggested(*OWN_TIMINGS, r.AS_ACTIVITY)]


def _is_verb(names: Names, words: Words) -> bool:
    ahead = Words(words.line, words.words[words.position :])
    verb = forms.verb(names.s, ahead, "") if ahead.peek() else ""
    return verb in CREATURE_COMMANDS or bool(
        forms.named(names.s, verb, *OWN_TIMINGS, r.AS_ACTIVITY)
    )


def speaker(names: Names, words: Words) -> Creature:
    """The creature named first, or else the one whose answer is awaited."""
    s, seat = names.s, names.seat
    names.split_group(words, 1)
    first = words.peek()
    waiting = [who for who in answers.awaited(s) if who and seat.commands(who)]
    own = waiting or sorted(seat.creatures)
    powers = _powers(s, s.creatures[own[0]]) if len(own) == 1 else {}
    named, powered = words.span(names.spellings), words.span(set(map(bare, powers)))
    if first not in names.creatures and named < 2 and (powered or _is_verb(names, words)):
        if len(own) != 1:
            raise Refused("syntax", f'Say who does it: "NAME {first} ...".')
        return s.creatures[own[0]]
    if first and not named and not names.find(first):
        known = [*names.creatures, *verbs(names), *TABLE_COMMANDS, "gm", "help", "why"]
        raise unknown(first, "creature or command", known)
    return names.commanded(names.creature(words, leave=1))


def _verb(s: State, c: Creature, words: Words, what: str) -> str:
    """An action's name, or that of an ability or a spell, whose words are then made one."""
    start, powers = words.position, _powers(s, c)
    verb, end = forms.verb(s, words, what), words.position
    words.position = start
    power = words.among(what, powers)
    if power not in powers or words.position < end:
        words.position = end
        return verb
    words.words[start : words.position] = [replace(words.words[start], value=power)]
    words.position = start + 1
    return power


def _state_for_all(names: Names, words: Words) -> Creature | None:
    """`party travel to tomb`: one activity, for each of the seat's who has yet to state one."""
    s = names.s
    if s.asking != ACTIVITY or words.peek() != PARTY or PARTY in names.creatures:
        return None
    waiting = [s.creatures[who] for who in answers.awaited(s) if names.seat.commands(who)]
    if not waiting:
        raise Refused("not-now", "", s.rule)
    words.accept(PARTY)
    line = words.rest()
    for c in waiting:
        own = Words(line)
        verb = forms.verb(s, own, "an activity")
        if forms.named(s, verb, r.AS_ACTIVITY) is None:
            raise unknown(verb, "activity", names.suggested(r.AS_ACTIVITY))
        act(names, own, c, verb, False)
    return waiting[0]


def command_creature(names: Names, words: Words, forced: bool = False) -> Creature:
    if not forced and (first := _state_for_all(names, words)):
        return first
    s, c = names.s, speaker(names, words)
    rolling = s.asking == ROLL and not forms.named(s, words.peek(), *OWN_TIMINGS)
    if rolling and (words.accept("roll") or words.peek().isdecimal()):
        give_roll(names, words, c)
        return c
    verb = _verb(s, c, words, f"what {c.sheet.name} does")
    if c.sheet.is_object:
        raise Refused("not-allowed", f"{c.sheet.name} is an object.", "all.refusal")
    if verb == "pass":
        words.finish()
        raise_if(answers.decline(s, c.index))
    elif verb == "choose" and (s.asking == CHOICE or not forms.named(s, verb, *OWN_TIMINGS)):
        choose(names, words, c.index)
    elif verb == "react":
        react(names, words, c, forced)
    elif verb == "declare":
        declare(names, words, c, forced)
    elif verb == "standing":
        reaction = words.among("a reaction, or default", [a.name for a in forms.reactions(s)])
        order = words.name("ask, always, never or quiet")
        words.finish()
        set_key(names, c, ["reactions", reaction], from_data(order, "command"))
        text = f"{c.sheet.name}'s standing order for {reaction} is {order}."
        s.tell(None, text, "all.standing", c.index).keep_to_side()
    else:
        act(names, words, c, verb, forced)
    return c


def act(names: Names, words: Words, c: Creature, verb: str, forced: bool) -> None:
    s = names.s
    if verb == "end":
        words.accept("turn")
    exploring = s.phase and not s.fighting
    timings = (r.AS_ACTIVITY, *OWN_TIMINGS) if exploring else (*OWN_TIMINGS, r.AS_ACTIVITY)
    action = forms.named(s, verb, *timings)
    if action is None or (action.shelved and not has_any(c, action.needs)):
        action = _by_thing(names, words, c, verb, r.ON_TURN) or action
    if action is None and (action := _by_weapon(s, c, verb)):
        words = Words(f"{words.rest().removeprefix('at ')} with {verb}")
    if action is None and forms.named(s, verb, r.AS_REACTION):
        react(names, words, c, forced, verb)
        return
    if action is None and verb == "end" and s.asking == DECLARE:
        message = f'There are no turns here: "{c.sheet.id} declare nothing".'
        raise Refused("not-now", message, s.rule)
    if action is None and names.seat.is_narrator and forms.named(s, verb, r.BY_NARRATOR):
        raise Refused("unknown", f'That is a command of the narrator\'s: "gm {verb} ...".')
    if action is None:
        raise unknown(verb, "action", verbs(names))
    f = _as_its_own_action(s, forms.read(names, words, Command(action, c.index)))
    f.forced = forced
    if s.asking == DECLARE and action.timing == r.ON_TURN and not forced:
        message = f'Actions are declared here: "{c.sheet.id} declare {forms.write(s, f)}".'
        raise Refused("not-now", message, s.rule)
    if action.timing == r.AS_ACTIVITY and s.asking != ACTIVITY:
        raise Refused("not-now", "", s.rule)
    if action.timing == r.OUTSIDE_FIGHTS and s.asking not in (ACTIVITY, OVER) and not forced:
        raise Refused("not-now", f"Not now: {action.name} is for between fights.", action.clause)
    if f.item and len(set(f.targets)) < len(f.targets):
        spec = s.things[f.item].spec
        if "targets" in spec.stated and not spec.stated & {"times", "sequence"}:
            raise Refused("not-allowed", f"{spec.name} works only once on each target.")
    refusal = answers.act(s, f)
    if refusal and not refusal.message and s.asking == ACTIVITY and action.timing == r.ON_TURN:
        message = f"Not now: {action.name} is for a fight. The narrator starts one with gm fight."
        raise Refused("not-now", message, s.rule)
    raise_if(refusal)
    if action.timing == r.AS_ACTIVITY:
        s.tell(f, f"{c.sheet.name}'s activity: {forms.write(s, f)}.", s.rules.activity_clause)


def _as_its_own_action(s: State, f: Command) -> Command:
    """A spell that is named as a weapon means the action of its name, if one takes a target."""
    spec = s.things[f.item].spec
    own = forms.named(s, spec.base, r.ON_TURN) if spec.kind == SPELL and f.target else None
    if own is None or not any("WEAPON" in form.parts for form in f.deed.forms):
        return f
    if not any("TARGET" in form.parts for form in own.forms):
        return f
    meant = Command(own, f.me)
    meant.target = f.target
    return meant


def _by_thing(names: Names, words: Words, c: Creature, verb: str, timing: int) -> r.Action | None:
    """The action for one of the creature's abilities or spells, if that was named in its place."""
    s = names.s
    slot = _powers(s, c).get(verb)
    starts_so = [a for a in s.rules.actions if any(form.parts[:1] == [slot] for form in a.forms)]
    fitting = [action for action in starts_so if action.timing == timing]
    words.position -= bool(fitting)
    return min(fitting, key=lambda a: not answers.triggered(s, c.index, a), default=None)


def _by_weapon(s: State, c: Creature, verb: str) -> r.Action | None:
    """The first action that takes a target and a weapon, if the verb is one of its weapons."""
    specs = (s.things[item].spec for item in c.things)
    if not any(spec.kind == WEAPON and spec.name == verb for spec in specs):
        return None
    plain = (a for a in s.rules.actions if a.timing == r.ON_TURN and not a.needs)
    return next((a for a in plain if any(x.parts == WITH_A_WEAPON for x in a.forms)), None)


def _powers(s: State, c: Creature) -> dict[str, str]:
    """The creature's abilities and spells, each with the slot that names it in a form."""
    specs = [s.things[item].spec for item in c.things]
    return {spec.name: KINDS[spec.kind].upper() for spec in specs if spec.kind in (ABILITY, SPELL)}


def react(names: Names, words: Words, c: Creature, forced: bool, name: str = "") -> None:
    s = names.s
    reactions = forms.reactions(s)
    open_now = [action for action in reactions if answers.triggered(s, c.index, action)]
    if not (name or words) and len(open_now) == 1:
        name = open_now[0].name
    name = name or _verb(s, c, words, "the name of a reaction")
    action = forms.named(s, name, r.AS_REACTION)
    if action is None and forms.named(s, name, r.ANY_TIME):
        act(names, words, c, name, forced)
        return
    if action is None or (action.shelved and not has_any(c, action.needs)):
        action = _by_thing(names, words, c, name, r.AS_REACTION) or action
    if action is None:
        raise unknown(name, "reaction", names.suggested(r.AS_REACTION))
    f = forms.read(names, words, answers.start_reaction(s, c.index, action))
    f.forced = forced
    raise_if(answers.react(s, f))


def declare(names: Names, words: Words, c: Creature, forced: bool) -> None:
    s = names.s
    plan: list[Command] = []
    if words.accept("nothing"):
        words.finish()
    elif not words:
        words.fail('an action, or "nothing"')
    for part in filter(None, words.split(";")):
        verb = forms.verb(s, part, "an action")
        action = forms.named(s, verb, r.ON_TURN)
        if action is None:
            raise unknown(verb, "action", names.suggested(r.ON_TURN))
        plan.append(forms.read(names, part, Command(action, c.index)))
        plan[-1].forced = forced
    raise_if(answers.declare(s, c.index, plan))
    chain = "; ".join(forms.write(s, f) for f in plan) or "nothing"
    s.tell(None, f"{c.sheet.name} declares {chain}.", s.rules.round_clause).keep_to_narrator()
