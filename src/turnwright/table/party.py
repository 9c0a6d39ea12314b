"""Carrying the party over from one game to the start of the next."""

from collections.abc import Mapping
from contextlib import suppress

from turnwright.board.grid import NOWHERE, square, x_of
from turnwright.encounters.creatures import read_square
from turnwright.encounters.entrances import square_inside
from turnwright.engine import conditions, occupancy, roster, things
from turnwright.language.files.document import from_data
from turnwright.language.files.mistakes import InvalidFile
from turnwright.language.rules import Rulebook
from turnwright.model.rules import AT_SHORT_REST, MAX_HP, NEVER
from turnwright.model.sheets import PARTY, known_words
from turnwright.model.state import Creature, Effect, State, Thing
from turnwright.saves.sources import revised, spec_from
from turnwright.table.errors import Refused
from turnwright.table.growth import Data, Written, grown_sheet, raised, sheet_keys, written
from turnwright.table.travel import travellers

NOTHING: dict[str, Data] = {"sheet": {}, "things": {}, "counts": {}, "resources": {}}


def bring_party(
    book: Rulebook, s: State, old: State, before: Written, squares: Mapping[str, object]
) -> list[str]:
    """Each member takes the place and square of the creature with its id, or else joins in.

    `before` is what the earlier files said of the party, and `squares` is where those who join in
    are to stand. Returns what this file changes, in words.
    """
    old = old.copy()
    for e in old.effects:  # Forms and summoned creatures belong to the scene.
        if e.summons or e.former is not None:
            conditions.end(old, e, "")
    members = travellers(old)
    if not members:
        raise Refused("not-allowed", "That game has no party to carry over.", "all.refusal")
    places: dict[int, int] = {}
    items: dict[int, int] = {}
    given, notes = written(s), []
    for member in members:
        was, now = (each.get(member.sheet.id, NOTHING) for each in (before, given))
        keys = grown_sheet(s, member, old, was["sheet"], now["sheet"])
        c = _seat(book, s, member, keys)
        places[member.index] = c.index
        changes = _changes(sheet_keys(old, member), keys)
        items |= _equip(book, s, c, old, member, was, now, changes)
        # The counters that the rules keep to themselves belong to one fight.
        kept = {k: n for k, n in member.resources.items() if old.rules.counters.get(k, True)}
        c.resources = kept | {
            name: raised(kept.get(name, 0), was["resources"].get(name, 0), amount)
            for name, amount in now["resources"].items()
        }
        changes += _changes(kept, c.resources)
        c.most = member.most | {
            name: max(amount, member.most.get(name, 0)) for name, amount in now["resources"].items()
        }
        if changes:
            notes.append(f"This encounter gives {c.sheet.name}: {', '.join(changes)}.")
    _place([s.creatures[who] for who in places.values()], s, squares)
    # It starts as the file says, but whether it is down follows from the hit points that it brings.
    stated = [e for e in s.effects if e.bearer not in places.values() or s.creatures[e.bearer].hp]
    s.effects = stated.copy()
    for e in old.effects:
        if e.bearer in places and _lasts(old, e, places, items):
            carried = conditions.new_effect(s, e.name, places[e.bearer])
            carried.source, carried.item = places.get(e.source, 0), items.get(e.item, 0)
            carried.moment = e.moment
            carried.word, carried.text, carried.number = e.word, e.text, e.number
            carried.began = e.began - old.seconds + s.seconds
            carried.ends_at = e.ends_at - old.seconds + s.seconds if e.ends_at >= 0 else -1
            same = (carried.bearer, carried.name)
            s.effects = [x for x in s.effects if x not in stated or (x.bearer, x.name) != same]
            s.effects.append(carried)
    roster.take_stock(s)
    for member in members:
        c = s.creatures[places[member.index]]
        gained = c.sheet.stats[MAX_HP] - member.sheet.stats[MAX_HP]
        conditions.set_hp(s, c, member.hp + gained if member.hp else 0)
    return notes


def _changes(old: Data, new: Data) -> list[str]:
    changed = {key: value for key, value in new.items() if value != old.get(key, 0)}
    return [f"{key} {n}" if isinstance(n, int) else f"new {key}" for key, n in changed.items()]


def _seat(book: Rulebook, s: State, member: Creature, keys: Data) -> Creature:
    name = member.sheet.id
    sheet = revised(book, member.sheet, sheet=keys)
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
    return c


def _place(party: list[Creature], s: State, squares: Mapping[str, object]) -> None:
    """Those with no square gather round the others, or else come in across from the foes."""
    if s.grid is None:
        return
    for c in (c for c in party if c.at == NOWHERE and c.sheet.id in squares):
        with suppress(InvalidFile):  # The map has shrunk since.
            occupancy.make_room(s, c, read_square(s, from_data(squares[c.sheet.id], "party")))
    for c in (c for c in party if c.at == NOWHERE):
        placed = [other for other in s.creatures if other.at != NOWHERE and not other.gone]
        if friend := next((other for other in placed if other.sheet.side == PARTY), None):
            at = occupancy.free_square(s, c, friend.at)
        else:
            is_left = 2 * sum(x_of(other.at) for other in placed) < len(placed) * s.grid.width
            across = square(s.grid.width * (3 if is_left else 1) // 4, s.grid.height // 2)
            at = square_inside(s, c, across)
        if at == NOWHERE:
            raise Refused("not-allowed", f"There is no room for {c.sheet.name}.", "all.grid")
        occupancy.put(s, c, at)


def _equip(
    book: Rulebook,
    s: State,
    c: Creature,
    old: State,
    member: Creature,
    was: dict[str, Data],
    now: dict[str, Data],
    changes: list[str],
) -> dict[int, int]:
    """Give it the member's things, and what is new in the file. Returns each one's new number."""
    listed = {s.things[item].spec.name: s.things[item].copy() for item in c.things}
    for item in c.things:
        things.use_up(s, item, s.things[item].count)
    items: dict[int, int] = {}

    def add(thing: Thing) -> int:
        thing.attuned = c.index if thing.attuned == thing.owner else 0
        thing.owner, item = c.index, roster.add_thing(s, thing.spec, c.index)
        s.things[item] = thing
        return item

    counts = dict(now["counts"])
    for item in member.things:
        thing = old.things[item].copy()
        name, has = thing.spec.name, thing.count
        if thing.spec in old.rules.innate:
            continue
        keys = now["things"].get(name)
        if keys and keys != was["things"].get(name):
            thing.spec = listed[name].spec
        else:
            thing.spec = spec_from(book, thing.spec.source)
        thing.count = raised(has, was["counts"].get(name, 0), counts.pop(name, 0))
        if thing.count != has or thing.spec.source != old.things[item].spec.source:
            changes.append(name)
        items[item] = add(thing)
    for name, count in counts.items():
        thing = listed[name]
        thing.count = raised(0, was["counts"].get(name, 0), count)
        if thing.count:
            thing.held = thing.held and not any(s.things[item].held for item in items.values())
            changes.append(name)
            add(thing)
    specs = [s.things[item].spec for item in c.things]
    c.sheet = revised(book, c.sheet, knows=known_words(specs))
    own = {s.things[item].spec.name for item in c.things}
    for spec in s.rules.innate:
        if spec.name not in own:
            roster.add_thing(s, spec, c.index)
    return items


def _lasts(old: State, e: Effect, places: dict[int, int], items: dict[int, int]) -> bool:
    """Not if it waits for a turn, hides its bearer, or hangs on someone who is left behind."""
    if NEVER < e.moment < AT_SHORT_REST or e.tie >= 0 or e.inner is not None or e.terms is not None:
        return False
    if e.trait < 0:
        return e.zone is None and not (e.within or e.lent)
    trait = old.rules.conditions[e.trait]
    if trait.mask & (old.rules.secret | old.rules.riding):
        return False
    if not trait.shown or trait.progress:
        return e.item in items
    return trait.ends_when is None or not e.source or e.source in places
