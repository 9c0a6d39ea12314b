"""Moving a zone of its own, such as a beam or a cloud, onto an enemy."""

from turnwright.bots.evaluate.forecast import Forecast
from turnwright.bots.tactics.targets import squares_apart
from turnwright.bots.tactics.turn import SHUT, Plan, Turn
from turnwright.engine import zones
from turnwright.model.rules import FEET
from turnwright.model.state import Creature, Effect


def weigh_shifts(turn: Turn) -> None:
    s, c = turn.s, turn.c
    own = [e for e in zones.all_zones(s) if e.source == c.index and not e.bearer and zones.acts(e)]
    for candidate in turn.kit.shifts if own else []:
        if turn.price(candidate) == SHUT:
            continue
        zone = own[-1]
        radius = max(0, zones.zone_of(zone).sphere) // FEET
        caught = zones.inside(s, zone)
        now = sum([worth_on(turn, zone, e) for e in turn.enemies if e in caught])
        friends = [x for x in turn.stakes.friends() if zones.is_for(s, zone, x)]
        for e in turn.enemies:
            if e not in caught and all(squares_apart(s, e, x) > radius for x in friends):
                near = [x for x in turn.enemies if x is e or squares_apart(s, e, x) <= radius]
                turn.add(
                    Plan(sum([worth_on(turn, zone, x) for x in near]) - now, candidate, e.index)
                )


def worth_on(turn: Turn, zone: Effect, e: Creature) -> int:
    s = turn.s
    if not zones.is_for(s, zone, e):
        return 0
    return Forecast(s, turn.c.index, True).of_stay(e, zones.stay_in(zone, e, False))
