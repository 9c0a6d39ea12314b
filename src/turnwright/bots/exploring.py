"""The default bot's activity for a phase: mend if hurt, go with the others, or press on."""

from turnwright.bots.forecast import Forecast
from turnwright.engine import answers
from turnwright.engine.actions import intend
from turnwright.engine.choices import completions
from turnwright.engine.roster import party
from turnwright.engine.rules import AS_ACTIVITY
from turnwright.engine.sheets import AREA
from turnwright.engine.state import Creature, Frame, State


def activities(s: State, c: Creature) -> list[Frame]:
    listed = [action for action in s.rules.actions if action.timing == AS_ACTIVITY]
    return [f for action in listed for f in completions(s, intend(action, c.index))]


def state_activity(s: State, c: Creature) -> None:
    open_ = activities(s, c)
    forecasts = [Forecast(s, c.index, True).of(f) for f in open_]
    healing = [(-x.healing, n) for n, x in enumerate(forecasts) if x.healing > 0 and x.worth > 0]
    idle = [n for n, x in enumerate(forecasts) if not (x.asks or x.limited or x.worth < 0)]
    pick = open_[min(healing)[1]] if healing else journey(s, [open_[n] for n in idle])
    if pick is None and open_:
        plain = [n for n in idle if not open_[n].target and not open_[n].item]
        pick = open_[(plain or idle or [0])[0]]
    if pick is None or answers.act(s, pick) is not None:
        c.declared = True  # With nothing open to it, it lets the phase go by.


def journey(s: State, open_: list[Frame]) -> Frame | None:
    """Go where a companion is going. With no person to lead, try the areas in their order."""
    journeys = [f for f in open_ if s.things[f.item].spec.kind == AREA and not f.said]
    companions = [s.creatures[who] for who in party(s)]
    for other in companions:
        stated = other.activity
        if stated is not None:
            for f in journeys:
                if f.item == stated.item and f.action is stated.action:
                    return f
    if not journeys or not all(other.bot != "" for other in companions):
        return None
    onward = [f for f in journeys if f.item > s.area]
    return onward[0] if onward else journeys[s.phase % len(journeys)]
