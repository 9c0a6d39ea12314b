"""Filling in an action's arguments, to find the commands that would be accepted."""

from typing import Final, final

from turnwright.board.grid import NOWHERE
from turnwright.engine.actions import check, check_means, could_be_aimed, could_be_met, has_any
from turnwright.engine.linking import requirements_for
from turnwright.engine.space import distance, squares_around
from turnwright.engine.stats import left
from turnwright.model.frames import NO_COMMANDS, NO_NUMBERS, Command
from turnwright.model.knowledge import concealed_from
from turnwright.model.rules import CHOSEN_LEVEL, ON_TURN, Action, Form
from turnwright.model.sheets import ACTIVITY, AREA, Spec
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


def completions(
    s: State, blank: Command, most: int = 100_000, spent: list[int] = NO_NUMBERS
) -> list[Command]:
    """Acceptable commands that start from this one, each checked and ready to begin.

    Every creature is tried, and every thing but those `spent`. Squares, words and amounts get a
    few samples.
    """
    action, talking, s.talking = blank.deed, s.talking, False
    search, forms = Search(s, most, spent), action.forms
    if len(forms) == 1 and len(forms[0].slots) == 0:
        search.start(blank, forms[0])
    elif not is_paid_alike(action) or check_means(s, blank.copy()) is None:
        terse = most > 1 and s.creatures[blank.me].bot != ""
        for form in forms:
            if not (terse and is_short_for(form, forms)) and search.start(blank, form):
                break
    s.talking = talking
    return [] if search.found is NO_COMMANDS else search.found


def is_paid_alike(action: Action) -> bool:
    """Whether its arguments have no bearing on its cost."""
    for way in action.ways:
        if not way.general:
            return False
    return True


@final
class Search:
    """It fills one slot after another. Each method is True once enough have been found."""

    def __init__(self, s: State, most: int, spent: list[int]) -> None:
        self.s = s
        self.most = most
        self.spent = spent  # Things that there is no other way to aim.
        self.found = NO_COMMANDS
        self.seen: dict[int, list[Command]] | None = None  # By aim.

    def start(self, blank: Command, form: Form) -> bool:
        f = blank.copy()
        f.said = form.flags
        return self.fill(f, form.slots, 0)

    def fill(self, f: Command, slots: list[str], place: int) -> bool:
        if place == len(slots):
            return self.offer(f)
        s, slot, last = self.s, slots[place], place + 1 == len(slots)
        if slot in ITEM_SLOTS and not f.forced:
            for item in numbers_for(s, f, slot):
                if item not in self.spent and is_likely(s, f, item):
                    g = f.copy()
                    g.item = item
                    if (last or could_be_met(s, g)) and self.fill(g, slots, place + 1):
                        return True
            return False
        if slot == "SQUARE":  # Mostly the first will do.
            for at in numbers_for(s, f, slot):
                g = f.copy()
                g.square = at
                if self.fill(g, slots, place + 1):
                    return True
            return False
        armed = not (last or f.forced) and slot == "TARGET" and slots[place + 1 :] == ["WEAPON"]
        for g in fill_slot(s, f, slot):
            if (not armed or could_be_aimed(s, g)) and self.fill(g, slots, place + 1):
                return True
        return False

    def offer(self, f: Command) -> bool:
        s = self.s
        if f.item in self.spent or check(s, f) is not None:
            return False
        if self.most == 1:
            self.found = [f]
            return True
        if s.things[f.item].spec.shape == "aura" and not f.target and f.square == NOWHERE:
            self.spent = [*self.spent, f.item]
        if self.seen is None:
            self.found, self.seen = [], {}
        aim = f.inner if f.inner is not None else f
        rivals = self.seen.setdefault((aim.square << 16 | aim.target) << 24 | aim.item, [])
        if not any(is_same(f, other) for other in rivals):
            rivals.append(f)
            self.found.append(f)
        return len(self.found) >= self.most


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


def fill(s: State, blank: Command, form: Form) -> list[Command]:
    """Every way of filling the form, acceptable or not."""
    first = blank.copy()
    first.said = form.flags
    frames = [first]
    for slot in form.slots:
        frames = [filled for f in frames for filled in fill_slot(s, f, slot)]
    return frames


def is_likely(s: State, f: Command, item: int) -> bool:
    """False if the thing's own keys rule it out, or it takes time which is not left."""
    action, spec = f.deed, s.things[item].spec
    if spec.budget is not None and len(action.ways) > 0 and all(way.timed for way in action.ways):
        if left(s, s.creatures[f.me], spec.budget) < spec.spends:
            return False
    return suits(spec, action)


def suits(spec: Spec, action: Action) -> bool:
    for requirement in requirements_for(spec, action):
        if requirement.test.is_false():
            return False
    return True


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
