"""What each of a creature's strikes is worth against one stat block, at each distance."""

from __future__ import annotations

from mypy_extensions import i64

from turnwright.bots.evaluate.candidates import ANY_GRIP, Candidate, rehearse
from turnwright.bots.evaluate.forecast import Forecast
from turnwright.bots.evaluate.rehearsal import ME, Stage
from turnwright.engine.space import reach_of
from turnwright.engine.steps.moving import Move
from turnwright.model.frames import Command
from turnwright.model.rules import FEET
from turnwright.model.sheets import Sheet


class Prospect:
    def __init__(
        self, candidate: Candidate, nearest: i64, farthest: i64, forecast: Forecast
    ) -> None:
        self.candidate = candidate
        self.nearest = nearest  # In squares.
        self.farthest = farthest
        self.worth = forecast.worth // forecast.turns
        self.harm = forecast.harm // forecast.turns
        self.lays = forecast.lays
        self.long = forecast.turns > 1
        self.parts_with = forecast.parts_with  # The weapon that it throws.
        self.disarms = False  # Without that weapon, its user would be the worse at close quarters.
        self.spares = False  # An area that does nothing to friends.
        # With none of these, there is nothing to look at but the cost and the distance.
        fussy = candidate.limited or candidate.free or candidate.needs_of_target != 0
        self.simple = not (fussy or self.parts_with != 0 or self.long or self.harm <= 0)
        self.gripped = candidate.grip != ANY_GRIP


class Matchup:
    def __init__(self, sheet: Sheet, prospects: list[Prospect]) -> None:
        self.sheet = sheet
        self.prospects = prospects  # The best first.
        self.singles = [p for p in prospects if not p.candidate.spec.shape]
        self.areas = [p for p in prospects if p.candidate.spec.shape]
        mainstays = [p for p in self.singles if p.harm > 0 and not (p.candidate.limited or p.long)]
        # These never run out.
        self.mainstays = [p for p in mainstays if not (p.candidate.needs or p.parts_with)]
        first = self.mainstays[0] if self.mainstays else None
        self.steady = 0 if first is None else first.harm
        self.slots = 0 if first is None else first.candidate.slots()
        self.range: i64 = 1 if first is None else first.farthest


def match(stage: Stage, strikes: list[Candidate]) -> Matchup:
    found: list[Prospect] = []
    for candidate in strikes:
        stage.afflict(stage.other, candidate.needs_of_target)
        found += prospects_of(stage, candidate)
    stage.afflict(stage.other, 0)
    for prospect in found:
        prospect.disarms = prospect.parts_with != 0 and is_relied_on(stage, prospect, found)
    # Of equals, the one that uses nothing up, and then the one listed first.
    ranks = sorted([(-p.worth, int(p.candidate.limited), n) for n, p in enumerate(found)])
    return Matchup(stage.other.sheet, [found[rank[2]] for rank in ranks])


def is_relied_on(stage: Stage, throw: Prospect, prospects: list[Prospect]) -> bool:
    """Whether no blow at close quarters does nearly as well without the weapon as with it."""
    name = stage.s.things[throw.parts_with].spec.name
    armed = unarmed = 0
    for p in prospects:
        if p.nearest == 1 and not (p.parts_with or p.candidate.limited):
            if p.candidate.item == throw.parts_with or name in p.candidate.spec.sequence:
                armed = max(armed, p.harm)
            else:
                unarmed = max(unarmed, p.harm)
    return 4 * unarmed < 3 * armed


def prospects_of(stage: Stage, candidate: Candidate) -> list[Prospect]:
    s = stage.s
    f = rehearse(stage, candidate)
    if not stage.allows(f, candidate.tests):
        return []
    gait = candidate.action.planned
    if isinstance(gait, Move):  # A charge: it needs a run-up, and strikes on arrival.
        run = gait.allowance(s, f, stage.me) // gait.rate(s, f)
        charge = Prospect(candidate, 2, 1 + run, Forecast(s, ME, False).of(f))
        return [charge] if charge.worth > 0 else []
    found: list[Prospect] = []
    nearest = 1
    for farthest in bands(stage, candidate, f):
        stage.set_apart(farthest)
        prospect = Prospect(candidate, nearest, farthest, Forecast(s, ME, False).of(f))
        alike = found and (found[-1].worth, found[-1].parts_with) == (
            prospect.worth,
            prospect.parts_with,
        )
        if alike and found[-1].farthest + 1 == nearest:
            found[-1].farthest = farthest
        elif prospect.worth > 0:
            found.append(prospect)
        nearest = farthest + 1
    stage.set_apart(1)
    if candidate.spec.shape:
        stage.set_friendly(True)
        spares = not Forecast(s, ME, False).of(f).friendly_fire
        stage.set_friendly(False)
        for prospect in found:
            prospect.spares = spares
    return found


def bands(stage: Stage, candidate: Candidate, f: Command) -> list[int]:
    """The distances beyond which its worth may change: a reach, a range, or its very limit."""
    s, me = stage.s, stage.me
    spec = s.things[f.item].spec
    limit = stage.reach(f, candidate.tests)
    own = [s.things[item].spec for item in me.things]
    edges = {1, limit}
    for part in [spec, *[each for each in own if each.name in spec.sequence]]:
        edges |= {part.range // FEET, reach_of(s, f, me, part) // FEET}
    return sorted([edge for edge in edges if 1 <= edge <= limit])
