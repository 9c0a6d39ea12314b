"""What each of a creature's strikes is worth against one stat block, at each distance."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from turnwright.bots.evaluate.candidates import ANY_GRIP, Candidate, rehearse
from turnwright.bots.evaluate.forecast import Forecast, Swing
from turnwright.bots.evaluate.rehearsal import ME, OTHER, Stage
from turnwright.dice.odds import CERTAIN
from turnwright.engine.space import reach_of
from turnwright.engine.stats import stat_of
from turnwright.engine.steps.moving import Move
from turnwright.model.frames import Command
from turnwright.model.rules import DEFENSE, FEET
from turnwright.model.sheets import Sheet

LONGEST_REACH: Final = 3  # In squares. What goes farther is a shot.


class Prospect:
    def __init__(
        self, candidate: Candidate, nearest: i64, farthest: i64, forecast: Forecast
    ) -> None:
        self.candidate = candidate
        self.nearest = nearest  # In squares.
        self.farthest = farthest
        self.worth = forecast.worth // forecast.turns
        self.harm = forecast.harm // forecast.turns
        self.swing = next((x for x in forecast.swings if x.who == OTHER), Swing(OTHER))
        self.rest = (forecast.worth - forecast.harm - self.swing.worth) // forecast.turns
        self.lays = forecast.lays
        self.lasts = forecast.lasts
        self.long = forecast.turns > 1
        self.parts_with = forecast.parts_with  # The weapon that it throws.
        self.disarms = False  # Without that weapon, its user would be the worse at close quarters.
        self.spares = False  # An area that does nothing to friends.
        # With none of these, there is nothing to look at but the cost and the distance.
        fussy = candidate.limited or candidate.free or candidate.needs_of_target != 0
        fussy = fussy or candidate.doubtful
        self.simple = not (fussy or self.parts_with != 0 or self.long or self.harm <= 0)
        self.gripped = candidate.grip != ANY_GRIP
        self.odds = forecast.odds  # That it hits, if it is an attack.
        self.roll, self.rolling = forecast.roll, forecast.rolling
        self.lands = forecast.lands or CERTAIN
        self.grants = forecast.grants
        self.blows = 1  # With those that it pays for, as a first attack does for a second.
        self.pressed = self.harm  # With an enemy at its user's elbow.
        self.sequel = 0  # The harm that it goes on doing, or lets its user do, in each later round.
        if forecast.ties and forecast.lasts and candidate.spec.shape == "aura":
            self.sequel = self.harm
        elif forecast.dwells and forecast.lasts:  # Some will stay in it, and others must go round.
            self.sequel = self.harm // 4


class Matchup:
    def __init__(self, sheet: Sheet, defense: int, prospects: list[Prospect]) -> None:
        self.sheet = sheet
        self.defense = defense  # That the forecasts met, which leaves out what is worn.
        self.prospects = prospects  # The best first.
        self.singles = [p for p in prospects if not p.candidate.spec.shape]
        self.areas = [p for p in prospects if p.candidate.spec.shape]
        mainstays = [p for p in self.singles if p.harm > 0 and not (p.candidate.limited or p.long)]
        # These never run out.
        self.mainstays = [p for p in mainstays if not (p.candidate.needs or p.parts_with)]
        self.ripostes: dict[Candidate, Prospect] = {}  # As they are needed.
        first = self.mainstays[0] if self.mainstays else None
        self.steady = 0 if first is None else first.harm
        self.slots = 0 if first is None else first.candidate.slots
        self.range: i64 = 1 if first is None else first.farthest
        # The best of them at close quarters, and from afar.
        self.close: Prospect | None = None
        self.shot: Prospect | None = None
        for p in reversed(self.mainstays):
            if p.farthest > LONGEST_REACH:
                self.shot = p
            elif p.nearest == 1:
                self.close = p


def match(stage: Stage, strikes: list[Candidate]) -> Matchup:
    found: list[Prospect] = []
    for candidate in strikes:
        stage.afflict(stage.other, candidate.needs_of_target)
        found += prospects_of(stage, candidate)
    stage.afflict(stage.other, 0)
    for prospect in found:
        prospect.disarms = prospect.parts_with != 0 and is_relied_on(stage, prospect, found)
        relate(prospect, found)
    # Of equals, the one that uses nothing up, and then the one listed first.
    ranks = sorted([(-p.worth, int(p.candidate.limited), n) for n, p in enumerate(found)])
    defense = stat_of(stage.s, stage.s.blank, stage.other, stage.s.rules.stats[DEFENSE])
    return Matchup(stage.other.sheet, defense, [found[rank[2]] for rank in ranks])


def relate(prospect: Prospect, prospects: list[Prospect]) -> None:
    """Note what a strike is worth that shows only beside the others."""
    own = prospect.candidate
    for p in prospects:
        other, cost = p.candidate, p.candidate.cost
        if other is own:
            continue
        if other.action is own.action and other.item == own.item:
            if cost is not None and int(cost.budget) in prospect.grants and not prospect.parts_with:
                prospect.blows = 1 + prospect.grants[int(cost.budget)]
        elif own.limited and other.needs & own.keeps and not other.limited:
            prospect.sequel = max(prospect.sequel, p.harm // 3 if other.main else p.harm)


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
        prospect = Prospect(candidate, nearest, farthest, foresee(stage, candidate, f))
        alike = found and (found[-1].worth, found[-1].parts_with) == (
            prospect.worth,
            prospect.parts_with,
        )
        if alike and found[-1].farthest + 1 == nearest:
            found[-1].farthest = farthest
        elif prospect.worth > 0:
            found.append(prospect)
            if nearest > 1 and prospect.odds and not candidate.spec.shape:
                stage.crowd()
                pressed = foresee(stage, candidate, f)
                prospect.pressed = min(prospect.harm, pressed.harm // pressed.turns)
                stage.uncrowd()
        nearest = farthest + 1
    stage.set_apart(1)
    if candidate.spec.shape:
        stage.set_friendly(True)
        spares = not Forecast(s, ME, False).of(f).friendly_fire
        stage.set_friendly(False)
        for prospect in found:
            prospect.spares = spares
    return found


def foresee(stage: Stage, candidate: Candidate, f: Command) -> Forecast:
    """A bot with nothing better presses on, so what harms a foe is always worth a little."""
    forecast = Forecast(stage.s, ME, False).of(f)
    if candidate.gropes and forecast.harm == 0:
        forecast.harm = forecast.touches * stage.other.hp // 10
        forecast.worth += forecast.harm
    if not forecast.limited:
        forecast.worth = (
            max(forecast.worth, forecast.harm // 8) if forecast.harm else forecast.worth
        )
    return forecast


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
