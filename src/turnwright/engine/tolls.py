"""What a finished fight has cost each creature, counted for the lab."""

from turnwright.engine import tracks
from turnwright.model.records import Toll
from turnwright.model.state import Creature, State


def is_dead(s: State, c: Creature, winner: int) -> bool:
    """Whoever is left lying on a beaten side is at the winners' mercy, and counts too."""
    if c.up or c.gone:
        return False
    if s.rules.survives is None or winner not in (0, c.team):
        return True
    f = s.blank.roles()
    f.me = c.index
    return not s.rules.survives.num(s, f)


def count_tolls(start: State, s: State, winner: int) -> None:
    """Summoned creatures came after the start, and are nobody's loss."""
    tally, bereaved = s.tally, 0
    while len(tally.tolls) < len(start.creatures):
        tally.tolls.append(Toll())
    for before in start.creatures:
        if before.sheet.is_object or before.gone:
            continue
        c, toll = s.creatures[before.index], tally.tolls[before.index]
        toll.hp_before += before.hp
        toll.hp += c.hp
        for track in s.rules.tracks:
            toll.tracks[track.name] = toll.tracks.get(track.name, 0) + tracks.marked(s, c, track)
        if c.gone:
            toll.flights += 1
        elif is_dead(s, c, winner):
            toll.deaths += 1
            bereaved |= 1 << before.team
        count_spending(start, s, before.index, toll)
    tally.bereaved.append(bereaved)


def count_spending(start: State, s: State, who: int, toll: Toll) -> None:
    before, c = start.creatures[who], s.creatures[who]
    if c.resources is not before.resources:
        for name, had in before.resources.items():
            if name not in s.rules.tallies:
                toll.spend(name, had - c.resources.get(name, 0))
    for item in before.things:
        was, now = start.things[item], s.things[item]
        if now is not was:
            lost = was.count - now.count
            if lost > 0:  # What has been thrown can be picked up again.
                later = s.things[len(start.things) :]
                lost = max(0, lost - sum([x.count for x in later if x.spec is was.spec]))
            toll.spend(was.spec.name, lost + now.used - was.used)
