"""Who and what is in the game, and the facts that are derived from that."""

from typing import Final

from mypy_extensions import i64

from turnwright.board.grid import MAX_SIDE
from turnwright.model.frames import Frame
from turnwright.model.rules import FEET, LARGEST, NEVER, REACH
from turnwright.model.sheets import PARTY, Sheet, Spec
from turnwright.model.state import ANYONE, NO_RIVALS, Creature, Effect, State, Thing

MOST_ALERTS: Final = 10_000


def add_creature(s: State, sheet: Sheet) -> Creature:
    c = Creature(sheet, len(s.creatures), [0] * len(s.rules.budgets))
    c.seed(s.seed, 0, sheet.stream)
    s.creatures.append(c)
    return c


def add_thing(s: State, spec: Spec, owner: int) -> int:
    index = len(s.things)
    s.things.append(Thing(spec, owner))
    for rider in spec.riders:
        s.things.append(Thing(rider, owner))
    s.outfitted = s.outfitted or spec.works != 0
    c = s.creatures[owner]
    c.things = [*c.things, index]
    return index


def reseed(s: State, seed: int, fight: int) -> None:
    """Give every creature the dice of one numbered fight."""
    for c in s.creatures:
        c.seed(seed, fight, c.sheet.stream)


def take_stock(s: State) -> None:
    """Work out again all that is derived, after a load or an edit."""
    teams: dict[str, int] = {}
    s.listening = s.overheard = 0
    s.resisting = bool(s.rules.taken.modifiers or s.rules.tracks)
    for c in s.creatures:
        if s.rules.giving:
            take_gifts(s, c)
        c.team = teams.setdefault(c.sheet.side, len(teams))
        c.conditions = 0
        if not c.gone:
            s.listening |= c.sheet.listening
            s.overheard |= c.sheet.overhearing
            s.resisting = s.resisting or bool(c.sheet.scales)
    present = 0
    s.tied = False
    for e in s.effects:
        if e.trait >= 0:
            mask = s.rules.conditions[e.trait].mask
            s.creatures[e.bearer].conditions |= 0 if is_suspended(s, e) else mask
            present |= mask
            if mask & s.rules.serving and e.source and not is_set_aside(s, e):
                s.creatures[e.bearer].team = s.creatures[e.source].team
        s.tied = s.tied or e.tie >= 0
    set_present(s, present)
    for c in s.creatures:
        c.up = is_up(s, c)
    s.blinded = any(c.up and c.conditions & s.rules.blind for c in s.creatures)
    s.burning = any(thing.lit for thing in s.things)
    s.outfitted = any(x.spec.works or x.spec.granter for x in s.things) or any(
        e.lent for e in s.effects
    )
    s.timed = sum({1 << e.moment for e in s.effects if e.moment != NEVER})
    s.rivals, s.stirred = NO_RIVALS, ANYONE
    s.lurking = any(c.hidden for c in s.creatures)
    raised = s.grid is not None and s.grid.has_floors and s.rules.movement.fall is not None
    s.uneven = raised or any(c.height for c in s.creatures)
    s.dirty = True
    count_sides(s)
    leave_out_needless(s)
    s.termed = False
    for e in s.effects:
        heed_terms(s, e)


def set_present(s: State, conditions: int) -> None:
    alerts = s.rules.alerts
    alerted = alerts.get(conditions)
    if alerted is None:
        if len(alerts) > MOST_ALERTS:
            alerts.clear()
        alerted = alerts[conditions] = sum(
            [event.bit for event in s.rules.events if event.conditions & conditions]
        )
    s.present, s.alerted = conditions, alerted


def take_gifts(s: State, c: Creature) -> None:
    """Give the creature the sheet that its conditions make of its own."""
    given, gifted = 0, s.rules.gifted
    for e in s.effects:
        if e.bearer == c.index and e.trait >= 0 and not is_set_aside(s, e):
            given |= s.rules.conditions[e.trait].mask & s.rules.giving
    if given != c.sheet.given and gifted is not None:
        c.sheet = gifted(c.sheet.source, given)


def is_suspended(s: State, e: Effect) -> bool:
    if e.trait >= 0 and s.creatures[e.bearer].sheet.suspended >> e.trait & 1:
        return True
    return is_set_aside(s, e)


def is_set_aside(s: State, e: Effect) -> bool:
    """By a condition that `suspends` it. What only keeps other effects going is never."""
    if not s.rules.suspending or not e.item or e.summons or e.former is not None:
        return False
    traits = s.rules.conditions
    if e.trait >= 0 and (traits[e.trait].lapses or traits[e.trait].suspends is not None):
        return False
    for other in s.effects:
        if other.bearer == e.bearer and other.trait >= 0:
            test = traits[other.trait].suspends
            if test is not None and (e.item != other.item or e.source != other.source):
                f = Frame(e.bearer)
                f.source, f.kept = e.source, e.item
                if test.num(s, f):
                    return True
    return False


def heed_terms(s: State, e: Effect) -> None:
    """Give up the short cuts that the effect's own terms could make wrong."""
    terms, s.zoned = e.terms, s.zoned or e.zone is not None or e.within
    if terms is None:
        return
    s.termed = s.resisting = True
    s.burning = s.burning or terms.light + terms.dim > 0
    s.tied = s.tied or terms.ends_when is not None
    for listener in terms.listeners:
        s.listening |= listener.event.bit
        s.everywhere |= listener.event.bit
        s.overheard |= listener.event.bit
    if any(modifier.stat is s.rules.stats[REACH] for modifier in terms.modifiers):
        s.earshot = MAX_SIDE


def leave_out_needless(s: State) -> None:
    """Rules for what this game does not have, such as pits or bows, then cost nothing."""
    found: set[str] = set()
    grid = s.grid
    if grid is not None and grid.has_walls:
        found.add("walls")
    if grid is not None and grid.has_pits:
        found.add("pits")
    s.everywhere = sum([e.bit for e in s.rules.events if any(w in found for w in e.terrain)])
    s.listening |= s.everywhere
    reach = LARGEST if s.rules.stats[REACH].modified_by else s.rules.earshot
    for c in s.creatures:
        found.update(c.sheet.words)
        reach = max(reach, c.sheet.stats[REACH])
    for thing in s.things:
        reach = max(reach, thing.spec.reach)
        found.update(thing.spec.stated)
        found.update(thing.spec.tags)
    s.earshot = min(reach // FEET, MAX_SIDE)
    if grid is not None and not grid.squared:
        # It is measured as on squares. A big body on hexes can be nearer, and a site any nearer.
        s.earshot = MAX_SIDE if grid.hexes is None else s.earshot + 1
    s.modifiers = [
        [m for m in kind.modifiers if not m.needs or any(word in found for word in m.needs)]
        for kind in s.rules.modifiable()
    ]
    s.general = [[m for m in each if m.trait is None] for each in s.modifiers]


def is_up(s: State, c: Creature) -> bool:
    return c.index > 0 and not c.gone and not c.conditions & s.rules.out


def count_sides(s: State) -> None:
    """all.down: a fight is over when one side alone is standing, hidden or not."""
    standing = -1
    lurking = False
    for who in s.order:
        c = s.creatures[who]
        if not c.up:
            continue
        if c.hidden and not c.bot:
            lurking = True
        elif standing < 0:
            standing = c.team
        elif c.team != standing:
            s.over = False
            return
    s.over = not lurking or stands_alone(s) or fought_openly(s)


def stands_alone(s: State) -> bool:
    return len({s.creatures[who].team for who in s.order if s.creatures[who].up}) == 1


def fought_openly(s: State) -> bool:
    """Whether two sides have shown themselves.

    If so, hidden creatures do not keep the fight going, for that would give them away; it
    resumes when they are revealed. If not, the ambush is still to come.
    """
    return len({s.creatures[who].team for who in s.order if not s.creatures[who].hidden}) > 1


def party(s: State) -> list[int]:
    return [who for who in s.order if s.creatures[who].up and s.creatures[who].sheet.side == PARTY]


def rivals_of(s: State, c: Creature) -> list[Creature]:
    """Those who stand on any team but the creature's, objects too."""
    while len(s.rivals) <= c.team:
        team: i64 = len(s.rivals)
        s.rivals = [*s.rivals, [x for x in s.creatures if x.up and x.team != team]]
    return s.rivals[c.team]


def set_up(s: State, c: Creature, up: bool) -> None:
    """The creature has fallen, or is on its feet again."""
    c.up = up
    if up:
        s.rivals = NO_RIVALS
    for rivals in s.rivals:
        for place, other in enumerate(rivals):
            if other is c:
                del rivals[place]
                break
    count_sides(s)


def is_enemy(a: Creature, b: Creature) -> bool:
    return a.team != b.team and a.team != 0 and b.team != 0


def is_ally(a: Creature, b: Creature) -> bool:
    return a.team == b.team and a.team != 0 and a is not b
