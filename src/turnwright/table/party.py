"""Carrying the party over from one game to the start of the next."""

from turnwright.engine import conditions, roster, things
from turnwright.engine.grid import NOWHERE
from turnwright.engine.rules import MAX_HP, NEVER
from turnwright.engine.sheets import PARTY
from turnwright.engine.state import Creature, Effect, State
from turnwright.files.document import Report, from_data
from turnwright.files.encounters.creatures import Recruiter
from turnwright.files.encounters.encounter import Importer
from turnwright.files.rules import Rulebook
from turnwright.table.errors import Refused
from turnwright.table.snapshots import sheet_from, spec_from


def bring_party(book: Rulebook, s: State, old: State) -> None:
    """Each member takes the place and square of the creature with its id, or else joins in."""
    members = [
        c for c in old.creatures if c.sheet.side == PARTY and not (c.gone or c.sheet.is_object)
    ]
    if not members:
        raise Refused("not-allowed", "That game has no party to carry over.", "all.refusal")
    places: dict[int, int] = {}
    items: dict[int, int] = {}
    for member in members:
        c = _seat(book, s, member)
        places[member.index] = c.index
        items |= _equip(book, s, c, old, member)
        # The counters that the rules keep to themselves belong to one fight.
        kept = {k: n for k, n in member.resources.items() if old.rules.counters.get(k, True)}
        c.resources = kept
    s.effects = [e for e in s.effects if e.bearer not in places.values()]
    for e in old.effects:
        if e.bearer in places and _lasts(old, e, places, items):
            carried = conditions.new_effect(s, e.name, places[e.bearer])
            carried.source, carried.item = places.get(e.source, 0), items.get(e.item, 0)
            carried.word, carried.text, carried.number = e.word, e.text, e.number
            carried.ends_at = e.ends_at - old.seconds + s.seconds if e.ends_at >= 0 else -1
            s.effects.append(carried)
    roster.take_stock(s)
    for member in members:
        c = s.creatures[places[member.index]]
        conditions.set_hp(s, c, min(member.hp, c.sheet.stats[MAX_HP]))


def _seat(book: Rulebook, s: State, member: Creature) -> Creature:
    name = member.sheet.id
    sheet = sheet_from(book, member.sheet.source)
    c = next((c for c in s.creatures if c.sheet.id == name), None)
    if c is None:
        c = roster.add_creature(s, sheet)
        c.manual, s.order = s.creatures[0].manual, [*s.order, c.index]
    elif c.sheet.side != PARTY or c.sheet.is_object:
        message = f"The id \"{name}\" is both the party's and the encounter's. Rename one."
        raise Refused("not-allowed", message, "all.refusal")
    elif c.sheet.span != sheet.span:
        c.at = NOWHERE
    c.sheet = sheet
    roster.take_stock(s)
    Recruiter(book, Report(), s, Importer(None)).find_room(c, from_data(name, "party"))
    return c


def _equip(book: Rulebook, s: State, c: Creature, old: State, member: Creature) -> dict[int, int]:
    """Give it the member's things in place of its own. Returns each one's new number."""
    for item in c.things:
        things.use_up(s, item, s.things[item].count)
    items: dict[int, int] = {}
    for item in member.things:
        thing = old.things[item].copy()
        if thing.spec not in old.rules.innate:
            thing.spec, thing.owner = spec_from(book, thing.spec.source), c.index
            items[item] = roster.add_thing(s, thing.spec, c.index)
            s.things[items[item]] = thing
    own = {s.things[item].spec.name for item in c.things}
    for spec in s.rules.innate:
        if spec.name not in own:
            roster.add_thing(s, spec, c.index)
    return items


def _lasts(old: State, e: Effect, places: dict[int, int], items: dict[int, int]) -> bool:
    """Not if it waits for a turn, hides its bearer, or hangs on someone who is left behind."""
    if e.moment != NEVER or e.tie >= 0 or e.inner is not None:
        return False
    if e.trait < 0:
        return True
    trait = old.rules.conditions[e.trait]
    if trait.mask & (old.rules.secret | old.rules.riding):
        return False
    if not trait.shown or trait.progress:
        return e.item in items
    return trait.ends_when is None or not e.source or e.source in places
