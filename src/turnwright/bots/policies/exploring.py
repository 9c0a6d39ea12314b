"""The default bot's activity for a phase: mend if hurt, go with the others, or press on."""

from turnwright.bots.evaluate.candidates import candidates_for, has_form
from turnwright.bots.evaluate.forecast import Forecast
from turnwright.engine import answers
from turnwright.engine.choices import accepts, completions
from turnwright.engine.roster import party
from turnwright.model.frames import Command
from turnwright.model.rules import AS_ACTIVITY, MAX_HP, Action
from turnwright.model.sheets import AREA
from turnwright.model.state import Creature, State


def activities(s: State) -> list[Action]:
    return [action for action in s.rules.actions if action.timing == AS_ACTIVITY]


def options(s: State, c: Creature) -> list[Command]:
    """All but the activities that would be handed back, and so be picked again for ever."""
    kinds = [completions(s, Command(action, c.index)) for action in activities(s)]
    return [f for kind in kinds if kind and not is_handed_back(s, kind[0]) for f in kind]


def is_handed_back(s: State, f: Command) -> bool:
    return Forecast(s, f.me, True).of(f).refunds


def state_activity(s: State, c: Creature) -> None:
    hurt = 2 * c.hp < c.sheet.stats[MAX_HP]
    f = (mending(s, c) if hurt else None) or journey(s, c) or pastime(s, c)
    give_activity(s, c, f)


def give_activity(s: State, c: Creature, f: Command | None) -> None:
    if f is None or is_handed_back(s, f) or answers.act(s, f) is not None:
        c.declared = True  # With nothing open to it, it lets the phase go by.


def mending(s: State, c: Creature) -> Command | None:
    """What heals it the most, using nothing up if it can."""
    candidates = [
        candidate for action in activities(s) for candidate in candidates_for(s, c, action)
    ]
    found = [
        f
        for f in [candidate.command(c.index, c.index) for candidate in candidates]
        if accepts(s, f)
    ]
    forecasts = [Forecast(s, c.index, True).of(f) for f in found]
    ranked = [(int(x.limited), -x.healing, n) for n, x in enumerate(forecasts) if x.healing > 0]
    return found[min(ranked)[2]] if ranked else None


def journey(s: State, c: Creature) -> Command | None:
    """Go where a companion is going. With no person to lead, try the areas in their order."""
    areas = [item for item in s.creatures[0].things if s.things[item].spec.kind == AREA]
    journeys: list[Command] = []
    for action in activities(s):
        for area in areas if has_form(action, "AREA") else []:
            f = Command(action, c.index)
            f.item = area
            if accepts(s, f):
                journeys.append(f)
    companions = [s.creatures[who] for who in party(s)]
    for other in companions:
        stated = other.activity
        for f in journeys:
            if stated is not None and f.item == stated.item and f.action is stated.action:
                return f
    if not journeys or not all(other.bot != "" for other in companions):
        return None
    onward = [f for f in journeys if f.item > s.area]
    return onward[0] if onward else journeys[s.phase % len(journeys)]


def pastime(s: State, c: Creature) -> Command | None:
    """The first activity that is harmless and needs nothing said or ruled; else any."""
    for action in activities(s):
        f = Command(action, c.index)
        if not action.forms[0].parts and accepts(s, f):
            forecast = Forecast(s, c.index, True).of(f)
            if not (forecast.asks or forecast.limited or forecast.worth < 0):
                return f
    found = options(s, c)
    return found[0] if found else None
