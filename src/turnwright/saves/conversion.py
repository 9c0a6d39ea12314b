"""The engine's objects as the schema's parts, and back.

A field of the schema is simply the engine's attribute of the same name, unless `FIELDS` says
otherwise. Fields are loaded in the schema's order, so each can rely on those before it.
"""

import json
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

import msgspec

from turnwright.board.grid import Grid
from turnwright.board.squares import NOWHERE, square, x_of, y_of
from turnwright.engine import roster
from turnwright.engine.events import PER_CREATURE
from turnwright.engine.schedules import meeting, order
from turnwright.engine.schedules.passing import PASS_ROUNDS
from turnwright.engine.steps import definition as beat
from turnwright.engine.steps.flow import Jump
from turnwright.importers.maps import grid_from_data
from turnwright.language.rules import Rulebook
from turnwright.language.rules.listeners import group_of
from turnwright.model import frames
from turnwright.model import rules as r
from turnwright.model import state as e
from turnwright.model.places import START, Place
from turnwright.model.records import Tally
from turnwright.model.rules import Number
from turnwright.model.sheets import RIDER, Sheet, Spec
from turnwright.model.zones import WHOM, Zone
from turnwright.saves import fog, schema
from turnwright.saves.addresses import address, step_number
from turnwright.saves.sources import Sources

TURNS = {e.WAITING: "waiting", e.ACTIVE: "active", e.ENDING: "ending", e.DONE: "done"}
ENDINGS = {
    r.NEVER: "never",
    r.AT_TURN_START: "turn-start",
    r.AT_TURN_END: "turn-end",
    r.AT_NEXT_TURN_END: "next-turn-end",
    r.AT_ROUND_START: "round-start",
    r.AT_ROUND_END: "round-end",
    r.AT_PHASE_END: "phase-end",
    r.AT_FIGHT_END: "fight-end",
    r.AT_SHORT_REST: "short-rest",
    r.AT_LONG_REST: "long-rest",
}
FACED = {
    meeting.UNMET: "unmet",
    meeting.WATCHING: "watching",
    meeting.FACED: "faced",
    meeting.AFAR: "afar",
}
STAGES = {
    order.OPENING: "opening",
    order.OPENED: "opened",
    order.NEW_ROUND: "new-round",
    order.NEXT_TURN: "next-turn",
    order.ACTING: "acting",
    order.TURN_OVER: "turn-over",
    order.ROUND_OVER: "round-over",
    order.DECLARING: "declaring",
    order.BEATS: "beats",
}
MOMENTS: dict[int, Any] = {n: n for n in range(1, 10)} | {
    0: "start",
    beat.MOVES: "moves",
    beat.ARRIVALS: "arrivals",
    beat.MENDING: "mending",
    beat.CHANGES: "changes",
    beat.HARM: "harm",
}
NOBODY, NOTHING = Sheet(""), Spec("", RIDER)


class Game(msgspec.Struct):
    """What a part is read against."""

    book: Rulebook
    sources: Sources
    state: e.State
    # For each creature and thing, its attributes and its text at the last snapshot. And the maps
    # and the places left, which never change, by their sources and the other way round.
    recent: dict[Any, Any]


class Coding(msgspec.Struct):
    """One value as it is saved, and back."""

    save: Callable[[Game, Any], Any]
    load: Callable[[Game, Any], Any]


class Field(msgspec.Struct):
    """One field of the schema: how to get it from an engine object, and how to put it there."""

    get: Callable[[Game, Any], Any]
    put: Callable[[Game, Any, Any], None]


def save(game: Game, kind: type[schema.Part], value: Any) -> Any:
    return kind(**{name: field.get(game, value) for name, field in _fields(kind)})


def load(game: Game, saved: schema.Part, blank: Any) -> Any:
    for name, field in _fields(type(saved)):
        field.put(game, blank, getattr(saved, name))
    return blank


def restore(
    book: Rulebook,
    sources: Sources,
    recent: dict[Any, Any],
    grid: Grid | None,
    saved: schema.Snapshot,
) -> e.State:
    """The whole state. `grid` is the map that the game began on."""
    s = e.State(book.rules, Tally(book.rules))
    s.grid = grid
    load(Game(book, sources, s, recent), saved, s)
    for index, c in enumerate(s.creatures):
        c.index = index
    for item, thing in enumerate(s.things):
        if thing.spec.kind != RIDER:
            for offset, rider in enumerate(thing.spec.riders, 1):
                s.things[item + offset].spec = rider
    roster.take_stock(s)
    return s


@cache
def _fields(kind: type[schema.Part]) -> list[tuple[str, Field]]:
    own = {name: field for base in kind.__mro__ for name, field in FIELDS.get(base, {}).items()}
    types = {n: t for base in kind.__mro__[:-2] for n, t in base.__annotations__.items()}
    return [
        (name, own.get(name) or attribute(name, NUMBER if types[name] is int else SAME))
        for name in kind.__struct_fields__
    ]


SAME = Coding(lambda _, value: value, lambda _, value: value)
NUMBER = Coding(lambda _, value: int(value), SAME.load)  # The rules can use a truth as a number.


def attribute(name: str, coding: Coding = SAME) -> Field:
    return Field(
        lambda game, holder: coding.save(game, getattr(holder, name)),
        (lambda _, holder, saved: setattr(holder, name, saved))
        if coding.load is SAME.load
        else lambda game, holder, saved: setattr(holder, name, coding.load(game, saved)),
    )


def optional(coding: Coding, nothing: int | None = None) -> Coding:
    return Coding(
        lambda game, value: None if value == nothing else coding.save(game, value),
        lambda game, saved: nothing if saved is None else coding.load(game, saved),
    )


def each(coding: Coding) -> Coding:
    return Coding(
        lambda game, values: [coding.save(game, value) for value in values],
        lambda game, saved: [coding.load(game, value) for value in saved],
    )


def named(names: Mapping[int, Any]) -> Coding:
    numbers = {name: number for number, name in names.items()}
    return Coding(lambda _, number: names[number], lambda _, name: numbers[name])


def listed(names: Callable[[Rulebook], list[str]]) -> Coding:
    """An index into something that the rule set declares."""
    return Coding(
        lambda game, index: names(game.book)[index], lambda game, name: names(game.book).index(name)
    )


def owned(shelf: str) -> Coding:
    """What the rule set, or else a thing, holds by its key in the dict of this name."""

    def find(game: Game, name: schema.Name) -> Any:
        if name == schema.Name(PASS_ROUNDS.key):
            return PASS_ROUNDS
        holder = game.book.rules if name.owner is None else game.sources.read(name.owner)
        if name.key not in getattr(holder, shelf):  # It may lie in one that is still unwritten.
            for program in list(game.book.rules.programs.values()):
                program.written()
        return getattr(holder, shelf)[name.key]

    return Coding(
        lambda game, it: schema.Name(it.key, game.sources.number(it.owner) if it.owner else None),
        find,
    )


def part(kind: type[schema.Part], blank: Callable[[], Any]) -> Coding:
    return Coding(
        lambda game, value: save(game, kind, value), lambda game, saved: load(game, saved, blank())
    )


def members(kind: type[schema.Part], blank: Callable[[], Any]) -> Coding:
    """Most creatures and things are as in the last snapshot, so their text is kept."""

    def text(game: Game, place: int, value: e.Creature | e.Thing) -> msgspec.Raw:
        kept: tuple[dict[str, Any], msgspec.Raw] | None = game.recent.get((kind, place))
        if kept is None or kept[0] != fields_of(value):
            raw = msgspec.Raw(msgspec.json.encode(save(game, kind, value)))
            kept = game.recent[kind, place] = fields_of(value.copy()), raw
        return kept[1]

    return Coding(
        lambda game, values: [text(game, place, value) for place, value in enumerate(values)],
        each(part(kind, blank)).load,
    )


def fields_of(value: object) -> dict[str, Any]:
    """An object's attributes, in the compiled build and the pure one alike."""
    state: Any = value.__getstate__()
    return state  # type: ignore[no-any-return]


def _save_pending(game: Game, f: frames.Pending) -> Any:
    kind = schema.Window if isinstance(f, frames.Window) else schema.Event
    return save(game, schema.Running if isinstance(f, frames.Run) else kind, f)


def _load_pending(game: Game, saved: schema.Part) -> Any:
    if isinstance(saved, schema.Window):
        return load(game, saved, frames.Window(game.book.rules.events[0], saved.me, -1, []))
    is_run = isinstance(saved, schema.Running)
    return load(game, saved, frames.Run(order.ROLL_ORDER, 0) if is_run else frames.Occurrence(0))


def _load_command(game: Game, saved: schema.Command) -> Any:
    return load(game, saved, frames.Command(_find_action(game, saved.action or ""), 0))


def _drop_window(game: Game, window: frames.Window, dropped: bool) -> None:
    window.cancelled = dropped
    window.next = len(window.reactors) if dropped else window.next


def _find_action(game: Game, key: str) -> r.Action:
    return {action.program.key: action for action in game.book.rules.actions}[key]


def way_names(action: r.Action | None) -> list[str]:
    names = [way.name for way in action.ways] if action else []
    earlier = [names[:index].count(name) for index, name in enumerate(names)]
    return [f"{name} {n + 1}" if n else name for name, n in zip(names, earlier, strict=True)]


def _get_way(game: Game, f: frames.Frame) -> str | None:
    return way_names(f.action)[f.way] if f.way >= 0 and f.action and f.action.ways else None


def _put_way(game: Game, f: frames.Frame, name: str | None) -> None:
    f.way = -1 if name is None else way_names(f.action).index(name)


def _save_route(game: Game, route: frames.Course) -> schema.Route | schema.Regrouping | None:
    if route.squares:
        return schema.Route(each(SQUARE).save(game, route.squares), route.costs, route.heights)
    return schema.Regrouping(route.before, route.after) if route.before or route.after else None


def _load_route(game: Game, route: schema.Route | schema.Regrouping | None) -> frames.Course:
    if isinstance(route, schema.Route):
        return frames.across(each(SQUARE).load(game, route.squares), route.costs, route.heights)
    return frames.NO_ROUTE if route is None else frames.Course([], [], route.before, route.after)


def _places(program: r.Program) -> list[str]:
    pairs = zip(program.written(), program.places, strict=True)
    return ["" if isinstance(step, Jump) else place for step, place in pairs]


def _budgets(live: bool) -> Field:
    def get(game: Game, c: e.Creature) -> dict[str, int]:
        pairs = zip(game.book.rules.budgets, c.budget, strict=True)
        return {budget.name: int(left) for budget, left in pairs if left and budget.live == live}

    def put(game: Game, c: e.Creature, saved: dict[str, int]) -> None:
        c.budget = c.budget or [0] * len(game.book.rules.budgets)
        for name, left in saved.items():
            c.budget[game.book.budgets[name].index] = left

    return Field(get, put)


def _put_dice(game: Game, c: e.Creature, dice: tuple[int, int, int, int]) -> None:
    c.s0, c.s1, c.s2, c.s3 = dice


def _put_made_up(game: Game, effect: e.Effect, made_up: bool) -> None:
    effect.trait = -1 if made_up else game.book.rules.condition_named[effect.name].index


def _doors(place: int) -> Field:
    """The doors that are open, locked or secret."""

    def masks(grid: Grid) -> list[int]:
        return [grid.open_doors, grid.locked, grid.secret]

    def put(game: Game, s: e.State, doors: list[int]) -> None:
        if s.grid is not None:
            latches = masks(s.grid)
            latches[place] = fog.mask_of(doors, len(s.grid.doors))
            s.grid = s.grid.with_latches(*latches)

    return Field(lambda _, s: fog.indexes(masks(s.grid)[place]) if s.grid else [], put)


def _put_fog(game: Game, s: e.State, saved: fog.Fog | None) -> None:
    s.fog = fog.load(saved, len(s.grid.doors) if s.grid else 0, len(s.creatures))


def _get_place(game: Game, s: e.State) -> schema.Place | None:
    place, number = s.place, game.sources.number
    if place is START:
        return None
    for left in place.others:
        if left not in game.recent:
            snapshot = save(msgspec.structs.replace(game, state=left), schema.Snapshot, left)
            game.recent[left] = msgspec.json.encode(snapshot).decode()
    others = [number(game.recent[left]) for left in place.others]
    drawn, picture = (number(text) if text else None for text in (place.map, place.picture))
    return schema.Place(place.name, place.title, drawn, picture, place.picture_type, others)


def _put_place(game: Game, s: e.State, saved: schema.Place | None) -> None:
    if saved is None:
        return
    s.place, texts = Place(saved.name), game.sources.texts
    for text in (texts[number] for number in saved.others):
        if text not in game.recent:
            snapshot = msgspec.json.decode(text, type=schema.Snapshot)
            left = restore(game.book, game.sources, game.recent, s.grid, snapshot)
            game.recent[text], game.recent[left] = left, text
        s.place.others.append(game.recent[text])
    s.place.title, s.place.picture_type = saved.title, saved.picture_type
    s.place.picture = "" if saved.picture is None else texts[saved.picture]
    if saved.map is not None:
        text = s.place.map = texts[saved.map]
        if text not in game.recent:
            game.recent[text] = (data := json.loads(text)) and grid_from_data(data)
        s.grid = game.recent[text]


SQUARE = Coding(lambda _, sq: (x_of(sq), y_of(sq)), lambda _, xy: square(*xy))
ANYWHERE = optional(SQUARE, NOWHERE)
MOMENT = named(MOMENTS)
SOURCE = Coding(lambda game, value: game.sources.keep(value), lambda game, n: game.sources.read(n))
ACTION = Coding(lambda _, action: action.program.key, _find_action)
EVENT = Coding(lambda _, event: event.name, lambda game, name: game.book.events[name])
CONDITION = listed(lambda book: [trait.name for trait in book.rules.conditions])
CUE_GROUP = listed(lambda book: ["", *(group_of(book, cue) for cue in book.sections["cues"])])
ASKED = Coding(
    lambda game, n: (n // PER_CREATURE, CUE_GROUP.save(game, n % PER_CREATURE)),
    lambda game, pair: pair[0] * PER_CREATURE + CUE_GROUP.load(game, pair[1]),
)
EDGES = Coding(
    lambda game, mask: [name for name, edge in game.book.rules.edges.items() if mask & edge.bit],
    lambda game, names: sum(game.book.rules.edges[name].bit for name in set(names)),
)
TERM = Coding(
    lambda game, t: (t.count, t.sides, int(t.bonus.num(game.state, game.state.blank)), t.kind),
    lambda _, saved: r.Term(saved[0], saved[1], Number(saved[2]), saved[3]),
)
PROGRAM = owned("programs")
SPENT = Coding(
    lambda game, pair: (pair[0], PROGRAM.save(game, pair[1])),
    lambda game, pair: (pair[0], PROGRAM.load(game, pair[1])),
)
COMMAND = Coding(lambda game, f: save(game, schema.Command, f), _load_command)
STACK = each(Coding(_save_pending, _load_pending))
INNER = attribute("inner", optional(COMMAND))

FIELDS: dict[type, dict[str, Field]] = {
    schema.Roles: {
        "action": attribute("action", optional(ACTION)),
        "way": Field(_get_way, _put_way),
        "cause": attribute("cause", optional(NUMBER, -1)),
        "square": attribute("square", ANYWHERE),
        "origin": attribute("origin", ANYWHERE),
        "via": attribute("via", each(SQUARE)),
        "mark": attribute("mark", optional(NUMBER, frames.NO_MARK)),
        "route": attribute("route", Coding(_save_route, _load_route)),
    },
    schema.Command: {"inner": INNER},
    schema.Happening: {
        "inner": INNER,
        "edges": attribute("edges", EDGES),
        "extra": attribute("extra", each(TERM)),
        "asked": attribute("asked", each(ASKED)),
    },
    schema.Running: {
        "program": attribute("program", PROGRAM),
        "step": Field(
            lambda _, f: schema.Address(**address(_places(f.program), f.pc, f.cancelled)),
            lambda _, f, step: setattr(f, "pc", step_number(_places(f.program), step)),
        ),
    },
    schema.Event: {"answer": attribute("answer", optional(COMMAND))},
    schema.Window: {
        "event": attribute("event", EVENT),
        "taken": attribute("taken", each(SPENT)),
        "dropped": Field(lambda _, window: window.cancelled, _drop_window),
    },
    schema.Parked: {"until": attribute("moment", MOMENT), "stack": attribute("stack", STACK)},
    schema.Creature: {
        "sheet": attribute("sheet", SOURCE),
        "dice": Field(lambda _, c: (c.s0, c.s1, c.s2, c.s3), _put_dice),
        "at": attribute("at", ANYWHERE),
        "budgets": _budgets(live=False),
        "live_budgets": _budgets(live=True),
        "turn": attribute("turn", named(TURNS)),
        "faced": attribute("faced", named(FACED)),
        "plan": attribute("plan", each(COMMAND)),
        "activity": attribute("activity", optional(COMMAND)),
        "last_activity": attribute("last_activity", optional(COMMAND)),
    },
    schema.Thing: {
        "spec": attribute("spec", SOURCE),
        "at": attribute("at", ANYWHERE),
        "fuel": attribute("fuel", optional(NUMBER, -1)),
    },
    schema.Former: {"sheet": attribute("sheet", SOURCE)},
    schema.Zone: {
        "squares": attribute("squares", each(SQUARE)),
        "middle": attribute("middle", optional(SQUARE, NOWHERE)),
        "whom": attribute("whom", named(dict(enumerate(WHOM)))),
    },
    schema.Effect: {
        "zone": attribute("zone", optional(part(schema.Zone, Zone))),
        "made_up": Field(lambda _, effect: effect.trait < 0, _put_made_up),
        "ending": attribute("moment", named(ENDINGS)),
        "ends_at": attribute("ends_at", optional(NUMBER, -1)),
        "tie": attribute("tie", optional(CONDITION, -1)),
        "former": attribute(
            "former", optional(part(schema.Former, lambda: e.Former(NOBODY, 0, [])))
        ),
        "terms": attribute("terms", optional(owned("terms"))),
        "inner": INNER,
    },
    schema.Snapshot: {
        "format": Field(lambda *_: schema.FORMAT, lambda *_: None),
        "creatures": attribute(
            "creatures", members(schema.Creature, lambda: e.Creature(NOBODY, 0, []))
        ),
        "things": attribute("things", members(schema.Thing, lambda: e.Thing(NOTHING, 0))),
        "effects": attribute("effects", each(part(schema.Effect, lambda: e.Effect("", 0)))),
        "unshelved": Field(lambda game, _: game.sources.unshelved(), lambda *_: None),
        "place": Field(_get_place, _put_place),
        "open_doors": _doors(0),
        "locked_doors": _doors(1),
        "secret_doors": _doors(2),
        "fog": Field(lambda _, s: fog.save(s.fog), _put_fog),
        "stack": attribute("stack", STACK),
        "parked": attribute("parked", each(part(schema.Parked, lambda: frames.Parked([], 0, 0)))),
        "later": attribute("later", STACK),
        "spent": attribute("spent", each(SPENT)),
        "offers": attribute("offers", STACK),
        "entries": attribute("entries", each(part(schema.Entry, lambda: e.Entry("", 0, "")))),
        "stage": attribute("stage", named(STAGES)),
        "moment": attribute("moment", MOMENT),
    },
}
