"""Taking the party from one place to another, in one game.

Everyone keeps its number, so seats and the log hold. While the party is elsewhere, a place's own
creatures, things and effects are in the copy of the game that was kept on leaving it, and blanks
stand in for them.
"""

from turnwright.board.grid import NOWHERE, square
from turnwright.encounters.entrances import square_inside
from turnwright.encounters.sheets.reading import read_sheet
from turnwright.engine import conditions, occupancy, roster
from turnwright.engine.expressions.types import CREATURE, ITEM
from turnwright.engine.schedules.passing import rest_up
from turnwright.language.files import limits
from turnwright.language.files.document import Report, from_data
from turnwright.language.rules import Rulebook
from turnwright.model.sheets import AREA, PARTY
from turnwright.model.state import Creature, Effect, State
from turnwright.saves import fog
from turnwright.table.errors import Refused


def travellers(s: State) -> list[Creature]:
    return [c for c in s.creatures if c.sheet.side == PARTY and not (c.gone or c.sheet.is_object)]


def residents(s: State) -> list[Creature]:
    party = travellers(s)
    return [c for c in s.creatures[1:] if not c.away and c not in party]


def local_things(s: State) -> list[int]:
    return [item for c in [s.creatures[0], *residents(s)] for item in c.things]


def local_effects(s: State) -> list[Effect]:
    """Those on its ground and creatures, and those that tie the party to its areas."""
    party = {c.index for c in travellers(s)}
    borne = [e for e in s.effects if not e.within]
    return [e for e in borne if e.bearer not in party or s.things[e.item].spec.kind == AREA]


def local_counters(book: Rulebook, s: State, who: int) -> dict[str, int]:
    """All of the narrator's, and those of a traveller's that hold something of this place."""
    local = {ITEM: local_things(s), CREATURE: [c.index for c in residents(s)]}
    held = s.creatures[who].resources.items()
    return {k: n for k, n in held if not who or n in local.get(book.counters.get(k, ""), ())}


def depart(book: Rulebook, s: State) -> State:
    """Clear the stage of all but the party. Returns the game as it was, to come back to."""
    left = s.copy()
    left.place = s.place.beside([])
    local = local_effects(s)
    s.effects = [e for e in s.effects if e not in local and not e.within]
    causes = {e.item for e in s.effects}  # A poison still works when its dagger is far away.
    for item in local_things(s):
        thing = s.change(item)
        thing.count, thing.loose, thing.lit = 0, False, False
        if item not in causes:
            s.things[item] = s.things[0]
    for c in [s.creatures[0], *travellers(s)]:
        local_ones = local_counters(book, left, c.index)
        c.resources = {k: n for k, n in c.resources.items() if k not in local_ones}
    s.creatures[0].things = []
    name = {"name": from_data("Someone elsewhere", "")}
    for c in residents(s):
        sheet = read_sheet(book, Report(), f"elsewhere-{c.index}", name, [], True)
        blank = s.creatures[c.index] = Creature(sheet, c.index, [0] * len(c.budget))
        blank.gone, blank.away, blank.hidden = True, True, c.hidden
    for c in travellers(s):
        c.at, c.height, c.near, c.idle = NOWHERE, 0, [], 0
    s.order = [who for who in s.order if not s.creatures[who].gone]
    return left


def come_back(book: Rulebook, s: State, left: State, entry: int) -> None:
    """Everything is as it was left, but for what has run out meanwhile."""
    set_scene(s, left)
    for c in residents(left):
        if not is_taken(s, c):
            s.creatures[c.index] = c.copy()
    for item in local_things(left):
        end = item + 1 + len(left.things[item].spec.riders)
        s.things[item:end] = left.things[item:end]
    s.creatures[0].things, s.area = left.creatures[0].things, left.area
    s.entries = left.entries
    for who in [0, *(c.index for c in travellers(left))]:
        s.creatures[who].resources = s.creatures[who].resources | local_counters(book, left, who)
    s.effects = s.effects + local_effects(left)
    here = [who for who in left.order if not s.creatures[who].away]
    s.order = here + [who for who in s.order if who not in here]
    roster.take_stock(s)
    s.talking = False  # Nobody saw these end.
    for e in s.effects:
        if 0 <= e.ends_at <= s.seconds:
            conditions.end(s, e, "")
    s.talking = True
    marks = {c.index: c for c in travellers(left)} if entry == NOWHERE else {}
    arrive(s, marks, entry)


def enter(s: State, new: State, entry: int) -> list[Creature]:
    """Add a place that has just been read. Its own party only marks where ours arrives.

    Returns those of its party who are not in ours. They wait offstage.
    """
    if len(s.creatures) + len(new.creatures) > limits.CREATURES + 2:
        message = f"A game can have at most {limits.CREATURES} creatures and objects."
        raise Refused("not-allowed", message, "all.refusal")
    ours, theirs = {c.sheet.id: c for c in travellers(s)}, travellers(new)
    strangers = [c for c in theirs if c.sheet.id not in ours]
    marks = {ours[c.sheet.id].index: c for c in theirs if c.sheet.id in ours}
    marks |= zip([c.index for c in ours.values() if c.index not in marks], strangers, strict=False)
    numbers = {0: 0} | {mark.index: who for who, mark in marks.items()}
    order = [numbers.get(who, 0) for who in new.order]
    set_scene(s, new)
    added = [c for c in new.creatures[1:] if c in strangers or c not in theirs]
    added = [c for c in added if not is_taken(s, c)]
    own = {c.index: len(s.creatures) + place for place, c in enumerate(added)}
    adopt(s, new, added, own)
    order = [stand_in or own.get(who, 0) for who, stand_in in zip(new.order, order, strict=True)]
    for c in strangers:
        s.creatures[own[c.index]].gone = True
    order = [who for who in order if who and not s.creatures[who].gone]
    ahead = order if new.fixed_order else s.order
    s.order = list(dict.fromkeys([*ahead, *order, *s.order]))
    for c in added:
        s.creatures[own[c.index]].near = [own[who] for who in c.near if who in own]
    s.entries = [each.had_in(0) for each in new.entries]
    for each in s.entries:
        each.after = numbers.get(each.after) or own.get(each.after, 0)
    s.sharing = list(dict.fromkeys(s.sharing + new.sharing))
    s.countdowns = s.countdowns | new.countdowns
    s.options = s.options | {k: n for k, n in new.options.items() if n != s.rules.options[k]}
    s.alternate = s.alternate or new.alternate
    roster.take_stock(s)
    arrive(s, marks if entry == NOWHERE else {}, entry)
    return [s.creatures[own[c.index]] for c in strangers]


def adopt(s: State, new: State, added: list[Creature], own: dict[int, int]) -> None:
    """Number the newcomers, their things and their effects on from the game's own."""
    items: dict[int, int] = {0: 0}
    for c in [new.creatures[0], *added]:
        twin = c.copy() if c.index else s.creatures[0]
        if c.index:
            twin.index = own[c.index]
            twin.seed(s.seed, twin.index, twin.sheet.stream)
            twin.bot = c.bot or bot_for(s, c.sheet.side)
            rest_up(new, c)
            twin.budget = c.budget
            s.creatures.append(twin)
        twin.things = []
        for item in c.things:
            items[item] = roster.add_thing(s, new.things[item].spec, twin.index)
            s.things[items[item]] = new.things[item].copy()
            s.things[items[item]].owner = twin.index
            s.things[items[item]].attuned = twin.index if new.things[item].attuned else 0
    for e in new.effects:
        if e.bearer in own and not e.lent:
            effect = e.copy()
            effect.bearer, effect.source = own[e.bearer], own.get(e.source, 0)
            s.effects.append(effect)
    s.area = items[new.area]


def bot_for(s: State, side: str) -> str:
    """A side that bots have played so far is theirs in the next place too."""
    bots = {c.bot for left in s.place.others for c in left.creatures if c.sheet.side == side}
    return bots.pop() if len(bots) == 1 else ""


def is_taken(s: State, c: Creature) -> bool:
    """Whether one of the party has its id. One who is offstage then gives way."""
    taken = any(each.sheet.id == c.sheet.id for each in travellers(s))
    if taken and not c.gone:
        message = f"The id \"{c.sheet.id}\" is both the party's and that place's. Use gm rename."
        raise Refused("not-allowed", message, "all.refusal")
    return taken


def set_scene(s: State, there: State) -> None:
    s.grid, s.dark, s.dim, s.murk, s.haze = there.grid, there.dark, there.dim, 0, 0
    s.fixed_order = there.fixed_order
    # Only what a save would keep of it, so that a game that was resumed goes on alike.
    doors = len(there.grid.doors) if there.grid else 0
    s.fog = fog.load(fog.save(there.fog), doors, len(there.creatures))


def arrive(s: State, marks: dict[int, Creature], entry: int) -> None:
    """Each of the party stands on its mark. The others gather round the first, or the entry."""
    grid, party = s.grid, travellers(s)
    if grid is not None:
        squares = [mark.at for mark in marks.values() if mark.at != NOWHERE]
        entry = next(iter(squares), NOWHERE) if entry == NOWHERE else entry
        if entry == NOWHERE and party:
            entry = square_inside(s, party[0], square(0, grid.height // 2))
        for c in sorted(party, key=lambda c: c.index not in marks):
            at = marks[c.index].at if c.index in marks else NOWHERE
            c.at = occupancy.free_square(s, c, entry if at == NOWHERE else at)
            if c.at == NOWHERE:
                raise Refused("not-allowed", f"There is no room for {c.sheet.name}.", "all.grid")
        for c in party:
            occupancy.put(s, c, c.at)  # Riders go with their mounts.
    s.dirty = True
    conditions.settle(s)
