"""Filling in an action's arguments, to find the commands that would be accepted."""

from typing import Final

from turnwright.board.grid import NOWHERE
from turnwright.engine.actions import check, check_means, could_be_aimed, could_be_met, has_any
from turnwright.engine.linking import requirements_for
from turnwright.engine.space import distance, squares_around
from turnwright.engine.stats import left
from turnwright.model.frames import NO_NUMBERS, Command
from turnwright.model.knowledge import concealed_from
from turnwright.model.rules import CHOSEN_LEVEL, ON_TURN, Form
from turnwright.model.sheets import ACTIVITY, AREA
from turnwright.model.state import State

ITEM_SLOTS: Final = ("ITEM", "WEAPON", "SPELL", "ABILITY", "ACTIVITY", "AREA")
# In a crowd only the nearest are tried, and fewer still where each needs a route.
NEAREST_TARGETS: Final = 40
NEAREST_GOALS: Final = 12
# Stand-ins for arguments that have no list of values.
SOME_TEXT: Final = "..."
SOME_TIME: Final = 60
SOME_DISTANCE: Final = 100


def can_complete(s: State, f: Command) -> bool:
    """Whether some arguments would make the command acceptable."""
    action = f.action
    assert action is not None
    inner = f.inner
    if action.performs and inner is not None and inner.action is not None:
        if inner.action.planned is not None:  # It will be told where to go.
            return accepts(s, f.copy(), True)
    s.depth += 1  # As in any trial, routes are then found without weighing what they provoke.
    found = completions(s, f, 1)
    s.depth -= 1
    return len(found) > 0


def accepts(s: State, f: Command, means_only: bool = False) -> bool:
    talking, s.talking = s.talking, False
    refusal = check_means(s, f) if means_only else check(s, f)
    s.talking = talking
    return refusal is None


def completions(s: State, blank: Command, most: int = 100_000) -> list[Command]:
    """Acceptable commands that start from this one, each checked and ready to begin.

    Every creature and thing is tried. Squares, words and amounts get a few samples.
    """
    action = blank.action
    assert action is not None
    found: list[Command] = []
    several = len(action.forms) > 1 or len(action.forms[0].slots) > 0
    if several and all(way.general for way in action.ways):
        if not accepts(s, blank.copy(), True):
            return found
    seen: dict[int, list[Command]] = {}
    spent = NO_NUMBERS  # Things that there is no other way to aim.
    for form in action.forms:
        if s.creatures[blank.me].bot and most > 1 and is_short_for(form, action.forms):
            continue
        for f in fill(s, blank, form, spent):
            if f.item in spent or not accepts(s, f):
                continue
            if most == 1:
                return [f]
            if s.things[f.item].spec.shape == "aura" and not f.target and f.square == NOWHERE:
                spent = [*spent, f.item]
            aim = f.inner if f.inner is not None else f
            rivals = seen.setdefault((aim.square << 16 | aim.target) << 24 | aim.item, [])
            if not any(is_same(f, other) for other in rivals):
                rivals.append(f)
                found.append(f)
                if len(found) >= most:
                    return found
    return found


def is_short_for(form: Form, forms: list[Form]) -> bool:
    """Whether another form says the same with the weapon named. Only people prefer the shorter."""
    for other in forms:
        if len(other.slots) == len(form.slots) + 1 and other.slots[-1] == "WEAPON":
            if other.slots[:-1] == form.slots and other.flags == form.flags:
                return True
    return False


def is_same(a: Command, b: Command) -> bool:
    """Of two that have one aim."""
    deeds = (a.inner or a).deed is (b.inner or b).deed and a.amount == b.amount and a.said == b.said
    deeds = deeds and a.values == b.values
    return deeds and a.stat == b.stat and a.skill == b.skill and a.text == b.text and a.cue == b.cue


def fill(s: State, blank: Command, form: Form, spent: list[int] | None = None) -> list[Command]:
    """With `spent`, those things are left out, and so is any that no argument could make do."""
    first = blank.copy()
    first.said = form.flags
    frames = [first]
    for place, slot in enumerate(form.slots, 1):
        if spent is not None and slot in ITEM_SLOTS and not blank.forced:
            frames = [g for f in frames for g in with_likely_items(s, f, slot)]
        else:
            frames = [filled for f in frames for filled in fill_slot(s, f, slot)]
        if spent is not None and place < len(form.slots) and slot in ITEM_SLOTS:
            frames = [f for f in frames if f.item not in spent and may_do(s, f)]
        elif spent is not None and slot == "TARGET" and form.slots[place:] == ["WEAPON"]:
            frames = [f for f in frames if f.forced or could_be_aimed(s, f)]
    return frames


def with_likely_items(s: State, f: Command, slot: str) -> list[Command]:
    """Without those whose own keys rule them out, or that take time which is not left."""
    action, c = f.deed, s.creatures[f.me]
    timed = len(action.ways) > 0 and all(way.timed for way in action.ways)
    found: list[Command] = []
    for item in numbers_for(s, f, slot):
        spec = s.things[item].spec
        if timed and spec.budget is not None and left(s, c, spec.budget) < spec.spends:
            continue
        if not any(each.test.is_false() for each in requirements_for(spec, action)):
            found.append(f.copy())
            found[-1].item = item
    return found


def may_do(s: State, f: Command) -> bool:
    return f.forced or could_be_met(s, f)


def fill_slot(s: State, f: Command, slot: str) -> list[Command]:
    if slot == "ACTION":
        return [with_inner(f, inner) for inner in readiable(s, f.me)]
    if slot == "READIED":
        inner = f.inner
        if inner is None:
            return []
        return [with_inner(f, aimed) for aimed in aim_readied(s, inner)]
    filled: list[Command] = []
    for number in numbers_for(s, f, slot):
        g = f.copy()
        if slot.startswith("TARGET"):
            g.target = number
        elif slot == "SQUARE":
            g.square = number
        elif slot == "ITEMS":
            g.item, g.items = number, [number]
        elif slot in ITEM_SLOTS:
            g.item = number
        elif slot == "LEVEL":
            g.values = g.values | {CHOSEN_LEVEL: number}
        else:
            g.amount = number
        filled.append(g)
    for word in words_for(s, f, slot):
        g = f.copy()
        if slot == "STAT":
            g.stat = word
        elif slot == "SKILL":
            g.skill = word
        elif slot == "TRIGGER":
            g.cue = word
        else:
            g.text = word
        filled.append(g)
    return filled


def with_inner(f: Command, inner: Command) -> Command:
    g = f.copy()
    g.inner = inner
    return g


def numbers_for(s: State, f: Command, slot: str) -> list[int]:
    me = s.creatures[f.me]
    if slot.startswith("TARGET"):
        known = [c for c in s.creatures if c.index and not (c.gone or concealed_from(s, c, me))]
        routed = f.action is not None and f.action.planned is not None
        most = NEAREST_GOALS if routed else NEAREST_TARGETS
        if len(known) <= most:
            return [c.index for c in known]
        ranked = sorted([(distance(s, me, c), c.index) for c in known])
        return sorted([entry[1] for entry in ranked[:most]])
    if slot == "ACTIVITY" or slot == "AREA":
        kind = ACTIVITY if slot == "ACTIVITY" else AREA
        return [item for item in s.creatures[0].things if s.things[item].spec.kind == kind]
    if slot in ITEM_SLOTS or slot == "ITEMS":
        return me.things + [item for item in s.creatures[0].things if s.things[item].loose]
    if slot == "SQUARE":
        sites = None if s.grid is None or me.at == NOWHERE else s.grid.sites
        if sites is not None:
            ranked = sorted([(links, sq) for sq, links in enumerate(sites.apart[me.at])])
            return [entry[1] for entry in ranked[:NEAREST_TARGETS]]
        return squares_around(s, me.at, me.sheet.span)
    if slot == "LEVEL":  # The lowest needs no naming.
        return [level for level, name in f.deed.rungs.items() if me.resources.get(name, 0)][1:]
    if slot == "TIME":
        return [SOME_TIME]
    if slot == "DISTANCE":
        return [SOME_DISTANCE]
    return [1] if slot == "NUMBER" else []


def words_for(s: State, f: Command, slot: str) -> list[str]:
    if slot == "STAT":
        return [stat.name for stat in s.rules.stats if stat.rolled]
    if slot == "SKILL":
        return sorted(s.creatures[f.me].sheet.skills)
    if slot == "TRIGGER":
        return s.rules.cues
    return [SOME_TEXT] if slot == "TEXT" else []


def readiable(s: State, who: int) -> list[Command]:
    """Actions to ready that need nothing more said now."""
    found: list[Command] = []
    for action in s.rules.actions:
        if action.timing == ON_TURN and action.readiable and not action.performs:
            if action.shelved and not has_any(s.creatures[who], action.needs):
                continue
            if action.forms[0].slots == ["TARGET"] and action.default_item is not None:
                found.append(Command(action, who))
    return found


def aim_readied(s: State, inner: Command) -> list[Command]:
    action = inner.action
    assert action is not None
    slot = "SQUARE" if action.planned is not None and s.grid is not None else "TARGET"
    if any(part.startswith(slot) for form in action.forms for part in form.parts):
        return fill_slot(s, inner, slot)
    return []
